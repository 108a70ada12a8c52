"""The proxy's two sides: the caller that it serves, and the upstream that it calls."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import Protocol

from tilsit.domain.errors import TilsitError

#: Names are in lower case.
Headers = list[tuple[str, str]]

#: The headers that the operator's key for the upstream takes the place of.
KEY_HEADERS = ("authorization", "api-key", "x-api-key")

#: With so much unsent, the upstream is no longer read.
_MOST_UNSENT_BYTES = 64 * 1024


@dataclass(frozen=True)
class Request:
    """A request to the upstream.

    `path` follows the base URL. Both it and `query` are percent-encoded. One that `may_repeat`
    takes no action, even if the upstream gets it twice.
    """

    method: str
    path: str
    query: str
    headers: Headers
    body: bytes
    may_repeat: bool = False


class UpstreamFailed(TilsitError):
    """The connection failed or timed out. `status` stands in for it, if no reply has begun."""

    def __init__(self, message: str, status: int = 502) -> None:
        super().__init__(message)
        self.status = status


class Received(Protocol):
    """The upstream's reply. Reading it may raise UpstreamFailed."""

    status: int
    headers: Headers
    is_a_stream: bool

    def chunks(self) -> AsyncIterator[bytes]: ...

    async def body(self) -> bytes: ...

    def close(self) -> None:
        """If it hasn't been read to its end, this cancels the call."""


class Upstream(Protocol):
    def send(self, request: Request) -> AbstractAsyncContextManager[Received]:
        """Raises UpstreamFailed."""

    def without_key(self, error: bytes) -> bytes:
        """An error may quote the operator's key."""


class Caller(Protocol):
    async def start(self, status: int, headers: Headers) -> None: ...

    async def write(self, data: bytes, *, is_last: bool = False) -> None:
        """It waits for a slow reader."""

    async def reply(self, status: int, headers: Headers, body: bytes) -> None: ...

    def has_it_all(self) -> None:
        """Note that the caller has the whole answer, so that its leaving now cancels nothing."""


class SendBuffer:
    """Takes bytes without waiting, and writes them to the caller in order."""

    def __init__(self, caller: Caller) -> None:
        self._caller = caller
        self._unsent = bytearray()
        self._writing: asyncio.Task[None] | None = None

    def put(self, data: bytes) -> None:
        self._unsent += data
        if self._unsent and (self._writing is None or self._writing.done()):
            self._writing = asyncio.create_task(self._write())

    async def make_room(self) -> None:
        if len(self._unsent) > _MOST_UNSENT_BYTES:
            await self.flush()

    async def flush(self) -> None:
        if self._writing is not None:
            await asyncio.shield(self._writing)

    def drop(self) -> None:
        if self._writing is not None:
            self._writing.cancel()

    async def _write(self) -> None:
        while self._unsent:
            data, self._unsent = bytes(self._unsent), bytearray()
            await self._caller.write(data)
