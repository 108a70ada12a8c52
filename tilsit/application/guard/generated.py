"""The text in what a host's `generate` gives: strings, or an SDK's own replies and chunks."""

import asyncio
import inspect
from collections.abc import AsyncGenerator, AsyncIterable, Generator, Iterable
from typing import Any

from tilsit.domain.errors import BadInput
from tilsit.domain.messages import is_message, read_messages
from tilsit.threads import Workers


def read_reply(reply: object) -> tuple[str, bool]:
    """Its text, and whether it calls a tool."""
    if reply is None or isinstance(reply, str):
        return reply or "", False
    if not is_message(reply):
        raise BadInput(f"`generate` must give text or a message, not {type(reply).__name__}")
    last = read_messages([reply])[-1]
    return last.text, last.calls_a_tool


def chunks_in(output: Any) -> Generator[str, None, None]:
    """The text of each chunk. Closing this closes the output, which ends the model's call."""
    if isinstance(output, str) or is_message(output) or not isinstance(output, Iterable):
        output = [read_reply(output)[0]]
    try:
        yield from filter(None, map(_text_in, output))
    finally:
        if close := getattr(output, "close", None):
            close()


async def chunks_in_async(output: Any) -> AsyncGenerator[str, None]:
    """`chunks_in`, for an async caller. A blocking iterator is read in a thread."""
    if not isinstance(output, AsyncIterable):
        chunks, thread = chunks_in(output), Workers(1, "tilsit-guard")
        try:
            while text := await asyncio.wrap_future(thread.submit(next, chunks, "")):
                yield text
        finally:
            thread.submit(chunks.close)
            thread.shutdown(wait=False)
        return
    try:
        async for chunk in output:
            if text := _text_in(chunk):
                yield text
    finally:
        close = getattr(output, "aclose", None) or getattr(output, "close", None)
        if close and inspect.isawaitable(closing := close()):
            await closing


def _text_in(chunk: Any) -> str:
    """The text, if any, in a chunk of Chat Completions, Responses, Anthropic or LangChain."""
    if chunk is None or isinstance(chunk, str):
        return chunk or ""
    if (choices := getattr(chunk, "choices", None)) is not None:
        return "".join(it.delta.content or "" for it in choices if it.delta and not it.index)
    if is_message(chunk):
        return read_reply(chunk)[0]
    if (kind := getattr(chunk, "type", None)) is None:
        raise BadInput(f"`generate` must yield text, not {type(chunk).__name__}")
    if kind == "content_block_delta":
        return str(getattr(chunk.delta, "text", ""))
    return str(chunk.delta) if kind == "response.output_text.delta" else ""
