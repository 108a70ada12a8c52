"""Bounds what a process takes on: requests in flight, their bodies, and the wait for the CPU."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from fastapi import HTTPException
from starlette.requests import ClientDisconnect
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tilsit.api.middleware.access import role_for
from tilsit.api.middleware.load_shedder import LoadShedder
from tilsit.api.routing import allow_size, header, refusal
from tilsit.application.request_context import note_grade
from tilsit.domain.access import Role
from tilsit.domain.case import MAX_BODY_BYTES, MAX_DEADLINE_MS
from tilsit.domain.limits import MAX_VALUES, MB, require_few_values
from tilsit.domain.result import Reason, Result
from tilsit.text.encoding import parse_json

#: The other routes have room of their own, so that an overload of grades can still be looked at.
_MOST_OTHERS = 512
#: The proxy forwards unjudged what is past the limits, until it holds so many times as much.
_PROXY_HEADROOM = 16
#: A larger grade goes on in threads, where the turns of the event loop don't show its work.
_LARGE_BODY = 64 * 1024
#: What a slow core checks, judges, masks and stores of such grades in a second.
_LARGE_BYTES_A_SECOND = MB * 3 // 4


@dataclass(frozen=True)
class AdmissionLimits:
    requests: int
    body_bytes: int
    body_timeout_s: float
    deadline_ms: int


class _Capacity:
    """A limit on the requests in flight and on their bytes.

    A lone body always fits, since its route has a size limit of its own.
    """

    def __init__(self, requests: int, size: int) -> None:
        self._most_requests, self._most_size = requests, size
        self._requests = self._size = 0

    def enter(self) -> bool:
        fits = self._requests < self._most_requests
        self._requests += fits
        return fits

    def grow(self, held: int, more: int) -> bool:
        fits = not more or self._size == held or self._size + more <= self._most_size
        self._size += more if fits else 0
        return fits

    def is_past(self, requests: int, size: int, held: int) -> bool:
        return self._requests > requests or (self._size > size and self._size != held)

    def leave(self, held: int) -> None:
        self._requests -= 1
        self._size -= held


class _Overloaded(HTTPException):
    def __init__(self) -> None:
        super().__init__(503, "the server is too busy", {"Retry-After": "1"})


class _Body:
    """A request's `receive`, which counts the bytes as they come and won't wait for ever."""

    def __init__(self, receive: Receive, capacity: _Capacity, seconds: float) -> None:
        self.size = 0
        self._receive = receive
        self._capacity = capacity
        self._until: float | None = asyncio.get_running_loop().time() + seconds

    async def __call__(self) -> Message:
        try:
            async with asyncio.timeout_at(self._until):
                message = await self._receive()
        except TimeoutError:
            raise HTTPException(408, "the body came too slowly", {"Connection": "close"}) from None
        more = len(message.get("body", b""))
        if not self._capacity.grow(self.size, more):
            raise _Overloaded
        self.size += more
        if not message.get("more_body"):
            self._until = None  # what is received from here on is the client's leaving
        return message

    async def whole(self) -> bytes:
        chunks = []
        while self._until is not None:
            message = await self()
            if message["type"] == "http.disconnect":
                raise ClientDisconnect
            allow_size(self.size, MAX_BODY_BYTES)
            chunks.append(message.get("body", b""))
        return b"".join(chunks)


class Admission:
    """Admits requests while there is capacity.

    Past it, a grade gets the placeholder without being parsed, a proxied call is forwarded
    unjudged, and any other request gets a 503.
    """

    def __init__(self, app: ASGIApp, limits: AdmissionLimits, on_shed: Callable[[], None]) -> None:
        self._app = app
        self._limits = limits
        self._on_shed = on_shed
        self._grades = _Capacity(limits.requests, limits.body_bytes)
        self._others = _Capacity(_MOST_OTHERS, limits.body_bytes)
        self._proxied = _Capacity(
            limits.requests * _PROXY_HEADROOM, limits.body_bytes * _PROXY_HEADROOM
        )
        self._shedder = LoadShedder(limits.deadline_ms / 2000)
        self._large_bytes = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # The open routes read no body, and must not let a stranger take up the room of the others.
        role = role_for(scope["method"], scope["path"]) if scope["type"] == "http" else Role.OPEN
        if role is Role.OPEN:
            return await self._app(scope, receive, send)
        is_grade = scope["path"] == "/grade" and scope["method"] == "POST"
        others = self._proxied if role is Role.PROXY else self._others
        capacity = self._grades if is_grade else others
        try:
            if is_grade:
                scope["tilsit.route"] = "/grade"
                allow_size(int(header(scope, b"content-length") or 0), MAX_BODY_BYTES)
            if not capacity.enter():
                raise _Overloaded
            body = _Body(receive, capacity, self._limits.body_timeout_s)
            if role is Role.PROXY:
                scope["tilsit.is_shed"] = partial(self._is_shed, body)
            try:
                await (self._grade(scope, body, send) if is_grade else self._app(scope, body, send))
            finally:
                capacity.leave(body.size)
                scope.pop("tilsit.is_shed", None)  # it refers back to the scope
        except HTTPException as error:
            if is_grade and isinstance(error, _Overloaded):
                return await self._shed()(scope, receive, send)
            await refusal(error.status_code, error.detail, error.headers)(scope, receive, send)
        except ClientDisconnect:
            pass

    def _is_shed(self, body: _Body) -> bool:
        """For a proxied call whose body has been read."""
        return self._proxied.is_past(self._limits.requests, self._limits.body_bytes, body.size)

    async def _grade(self, scope: Scope, body: _Body, send: Send) -> None:
        """Read a grade's body, and wait up to half of its deadline for the CPU.

        A large one is shed at once if it and the large ones in flight need more time than it has.
        """
        content = await body.whole()

        def seconds() -> float:
            return (_deadline_ms(content) or self._limits.deadline_ms) / 1000

        large = len(content) if len(content) > _LARGE_BODY else 0
        is_one_of_many = large and self._large_bytes
        if is_one_of_many and self._large_bytes + large > seconds() * _LARGE_BYTES_A_SECOND:
            raise _Overloaded
        unread: list[Message] = [{"type": "http.request", "body": content}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await body()

        self._large_bytes += large
        try:
            if not self._shedder.try_pass():
                waited = time.monotonic() - scope["tilsit.arrived"]
                if not await self._shedder.wait(seconds() / 2 - waited):
                    raise _Overloaded
            await self._app(scope, receive_again, send)
        finally:
            self._large_bytes -= large

    def _shed(self) -> Response:
        self._on_shed()
        result = Result.unjudged_for(Reason.OVERLOADED)
        note_grade(result)
        return Response(result.model_dump_json(), media_type="application/json")


def _deadline_ms(content: bytes) -> int | None:
    """The case's `deadline_ms`, if it can be read. The route reports a faulty body."""
    if b'"deadline_ms"' not in content:
        return None
    try:
        require_few_values(content, MAX_VALUES, "a body")
        return min(int(parse_json(content)["deadline_ms"]), MAX_DEADLINE_MS)
    except (ValueError, TypeError, KeyError, OverflowError):
        return None
