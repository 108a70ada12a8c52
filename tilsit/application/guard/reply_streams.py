"""What `guard_stream` returns: the text for the user as it passes, and then the result."""

import asyncio
import contextvars
import queue
import threading
from collections.abc import AsyncGenerator, Generator
from typing import Self

from tilsit.application.guard.calls import GuardedCall, Reply
from tilsit.application.guard.examiner import run_blocking
from tilsit.domain.result import Result


class _Streamed:
    #: Both are set once the stream has ended.
    text: str | None = None
    result: Result | None = None

    def _end(self, reply: Reply) -> None:
        self.text, self.result = reply.text, reply.result


class AsyncReplyStream(_Streamed):
    """The text for the user, as it passes. Closing it cancels the generation."""

    def __init__(self, call: GuardedCall) -> None:
        self._texts = self._read(call)

    def __aiter__(self) -> AsyncGenerator[str, None]:
        return self._texts

    async def __anext__(self) -> str:
        return await anext(self._texts)

    async def aclose(self) -> None:
        await self._texts.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    async def _read(self, call: GuardedCall) -> AsyncGenerator[str, None]:
        texts: asyncio.Queue[str | None] = asyncio.Queue()
        loop = asyncio.get_running_loop()
        guard = loop.create_task(
            call.run(lambda it: loop.call_soon_threadsafe(texts.put_nowait, it))
        )
        guard.add_done_callback(lambda _: texts.put_nowait(None))
        try:
            while (text := await texts.get()) is not None:
                yield text
            self._end(guard.result())
        finally:
            guard.cancel()
            await asyncio.gather(guard, return_exceptions=True)


class ReplyStream(_Streamed):
    """`AsyncReplyStream`, blocking. `generate` runs in a thread, with the reader's context."""

    def __init__(self, call: GuardedCall) -> None:
        self._texts = self._read(call)

    def __iter__(self) -> Generator[str, None, None]:
        return self._texts

    def __next__(self) -> str:
        return next(self._texts)

    def close(self) -> None:
        self._texts.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _read(self, call: GuardedCall) -> Generator[str, None, None]:
        found: queue.SimpleQueue[str | Reply | BaseException] = queue.SimpleQueue()

        def guard() -> None:
            try:
                found.put(run_blocking(call.run(found.put)))
            except BaseException as error:
                found.put(error)

        context = contextvars.copy_context()
        threading.Thread(target=context.run, args=[guard], name="tilsit-guard", daemon=True).start()
        try:
            while isinstance(item := found.get(), str):
                yield item
        finally:
            call.leave()
        if isinstance(item, BaseException):
            raise item
        self._end(item)
