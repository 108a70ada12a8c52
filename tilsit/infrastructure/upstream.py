"""The provider that the proxy forwards to, and which headers pass each way."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from types import SimpleNamespace
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
from yarl import URL

from tilsit.application.proxy.http import KEY_HEADERS, Headers, Request, UpstreamFailed

_HOP_BY_HOP = {
    *("connection", "keep-alive", "te", "trailer", "transfer-encoding", "upgrade"),
    *("proxy-authenticate", "proxy-authorization", "proxy-connection", "content-length"),
}
_NOT_SENT = _HOP_BY_HOP | {"host", "expect", "accept-encoding", "cookie", "origin", "referer"}
#: These would speak for Tilsit's own address. A redirect would take the caller's keys elsewhere.
_NOT_RETURNED = _HOP_BY_HOP | {
    *("content-encoding", "date", "server", "set-cookie", "location", "alt-svc"),
    *("strict-transport-security", "content-security-policy"),
}
#: A shorter key is a local server's placeholder, such as `none`, which any error might hold.
_SHORTEST_SECRET = 8
_CONNECT_S = 30
_MOST_STALE = 2


class HttpUpstream:
    """The upstream, over HTTP.

    With an `api_key`, that takes the place of the caller's. `timeout_s` limits a silence.
    """

    def __init__(self, base_url: str, api_key: str | None, timeout_s: float) -> None:
        self._base, self._key = URL(base_url), api_key
        self._timeout = aiohttp.ClientTimeout(
            total=None, sock_connect=min(_CONNECT_S, timeout_s), sock_read=timeout_s
        )
        place = urlsplit(base_url)
        self._proxy = None if proxy_bypass(place.netloc) else getproxies().get(place.scheme)
        self._session: aiohttp.ClientSession | None = None

    @asynccontextmanager
    async def send(self, request: Request) -> AsyncIterator["_Received"]:
        with _translated():
            response = await self._response_to(request, _MOST_STALE if request.may_repeat else 0)
        received = _Received(response, self._returned(response))
        try:
            yield received
        finally:
            received.close()

    def without_key(self, error: bytes) -> bytes:
        if self._key is None or len(self._key) < _SHORTEST_SECRET:
            return error
        return error.replace(self._key.encode(), b"[secret]")

    async def aclose(self) -> None:
        if self._session is not None:
            await self._session.close()

    async def _response_to(self, request: Request, more_tries: int) -> aiohttp.ClientResponse:
        """A kept connection may have been closed just now: llama.cpp does so after a stream."""
        self._session = self._session or _new_session(self._timeout)
        reused: list[bool] = []
        try:
            return await self._session.request(
                request.method,
                self._url_for(request),
                headers=self._headers_for(request),
                data=request.body or None,
                allow_redirects=False,
                proxy=self._proxy,
                trace_request_ctx=reused,
            )
        except (aiohttp.ServerDisconnectedError, aiohttp.ClientOSError):
            if not (reused and more_tries):
                raise
        return await self._response_to(request, more_tries - 1)

    def _url_for(self, request: Request) -> URL:
        base = self._base
        query = "&".join(filter(None, [base.raw_query_string, request.query]))
        path = base.raw_path.rstrip("/") + request.path
        return URL(f"{base.origin()}{path}{'?' if query else ''}{query}", encoded=True)

    def _headers_for(self, request: Request) -> Headers:
        left_out = _NOT_SENT | _named_in_connection(request.headers)
        left_out |= set(KEY_HEADERS if self._key else ())
        headers = [
            (name, value)
            for name, value in request.headers
            if name not in left_out and not name.startswith("x-tilsit-")
        ]
        return [*headers, ("authorization", f"Bearer {self._key}")] if self._key else headers

    def _returned(self, response: aiohttp.ClientResponse) -> Headers:
        headers = [
            (name.decode("latin-1").lower(), self.without_key(value).decode("latin-1"))
            for name, value in response.raw_headers
        ]
        left_out = _NOT_RETURNED | _named_in_connection(headers)
        return [
            (name, value)
            for name, value in headers
            if name not in left_out and not name.startswith(("access-control-", "x-tilsit-"))
        ]


class _Received:
    def __init__(self, response: aiohttp.ClientResponse, headers: Headers) -> None:
        self.status, self.headers = response.status, headers
        self.is_a_stream = response.content_type == "text/event-stream"
        self._response = response

    def chunks(self) -> "_Received":
        return self

    def __aiter__(self) -> "_Received":
        return self

    async def __anext__(self) -> bytes:
        with _translated():
            chunk = await self._response.content.readany()
        if not chunk:
            raise StopAsyncIteration
        return chunk

    async def body(self) -> bytes:
        with _translated():
            return await self._response.read()

    def close(self) -> None:
        """A reply that was read to its end has given its connection back already."""
        self._response.close()


def _new_session(timeout: aiohttp.ClientTimeout) -> aiohttp.ClientSession:
    async def note_reuse(_session: object, context: SimpleNamespace, _details: object) -> None:
        context.trace_request_ctx.append(True)

    tracing = aiohttp.TraceConfig()
    tracing.on_connection_reuseconn.append(note_reuse)
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0),
        cookie_jar=aiohttp.DummyCookieJar(),
        timeout=timeout,
        skip_auto_headers=("content-type",),
        trace_configs=[tracing],
    )


def _named_in_connection(headers: Headers) -> set[str]:
    listed = ",".join(value for name, value in headers if name == "connection")
    return {name.strip().lower() for name in listed.split(",")}


@contextmanager
def _translated() -> Iterator[None]:
    """aiohttp's own messages may quote the URL, and a key in its query."""
    try:
        yield
    except TimeoutError:
        raise UpstreamFailed("the upstream timed out", 504) from None
    except aiohttp.ClientError as error:
        raise UpstreamFailed(f"the upstream's connection failed ({type(error).__name__})") from None
