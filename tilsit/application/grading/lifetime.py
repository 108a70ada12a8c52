"""A grader's work in flight, and closing it: when asked, when dropped, or at the program's exit."""

import asyncio
import atexit
import threading
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any, TypeVar

from tilsit.domain.errors import TilsitError
from tilsit.loop import LoopThread

T = TypeVar("T")

_DRAIN_S = 30.0


class Lifetime:
    """A grader's work in flight, and its closing. It doesn't keep the grader alive."""

    def __init__(self, loop_thread: LoopThread, release: Callable[[], Awaitable[None]]) -> None:
        self.closed = False
        self._loop_thread = loop_thread
        self._release = release
        self._in_flight = 0
        self._tasks: set[asyncio.Task[Any]] = set()
        self._closing = threading.Lock()
        atexit.register(self._close_unasked)

    async def in_flight(self, work: Awaitable[T]) -> T:
        """Await work that closing must wait for."""
        self._in_flight += 1
        try:
            return await work
        finally:
            self._in_flight -= 1

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """Start a task that closing must wait for."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def close(self) -> None:
        with self._closing:  # so that the exit waits for `close_soon`
            if not self.closed:
                self._loop_thread.run_sync(self._close())
                self._loop_thread.stop()
            atexit.unregister(self._close_unasked)

    async def aclose(self) -> None:
        if not self.closed:
            atexit.unregister(self._close_unasked)
            await self._loop_thread.run(self._close())
            self._loop_thread.stop()

    def close_soon(self) -> None:
        """Close in a new thread. The garbage collector calls this, and must not be kept waiting."""
        if not self.closed:
            with suppress(RuntimeError):  # no thread starts during the exit, which closes it anyway
                threading.Thread(target=self._close_unasked, daemon=True).start()

    def _close_unasked(self) -> None:
        with suppress(TilsitError):  # in a forked child, what is open is the parent's to close
            self.close()

    async def _close(self) -> None:
        self.closed = True
        loop = asyncio.get_running_loop()
        give_up_at = loop.time() + _DRAIN_S
        while (self._in_flight or self._tasks) and loop.time() < give_up_at:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        await self._release()
