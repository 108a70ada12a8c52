"""How every route reads a request: known parameters only, and strict JSON within a size limit."""

from collections.abc import AsyncGenerator, Callable, Coroutine, Mapping
from functools import cached_property
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.openapi.utils import get_openapi
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute
from starlette.types import Scope

from tilsit.domain.base import Frozen
from tilsit.domain.case import MAX_BODY_BYTES
from tilsit.domain.errors import BadInput
from tilsit.domain.limits import (
    MAX_SET_VALUES,
    MAX_VALUES,
    require_few_values,
    require_shallow,
    too_long,
)
from tilsit.text.encoding import parse_json

#: Routes that ignore unknown parameters: a load balancer may add its own, and they filter nothing.
_PROBES = ("/health", "/ready")
_LONGEST_DETAIL = 4_000
#: A file or other bytes, in the OpenAPI document.
BINARY_BODY = {"schema": {"type": "string", "format": "binary"}}


class Problem(Frozen):
    """The body of every error."""

    detail: str


def problems(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """A route's `responses` entries for these error statuses."""
    return {status: {"model": Problem} for status in statuses}


def refusal(status: int, detail: str, headers: Mapping[str, str] | None = None) -> Response:
    return JSONResponse({"detail": detail[:_LONGEST_DETAIL]}, status, headers)


def header(scope: Scope, name: bytes) -> str | None:
    for given, value in scope["headers"]:
        if given == name:
            return str(value, "latin-1")
    return None


def allow_size(size: int, most: int) -> None:
    if size > most:
        raise HTTPException(413, str(too_long("a body", most)))


def new_router(tag: str, *, max_body: int = MAX_BODY_BYTES) -> APIRouter:
    """A router whose routes take at most `max_body` bytes."""

    class Route(_Route):
        def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
            handle = super().get_route_handler()

            async def handle_strictly(request: Request) -> Response:
                if request.scope["query_string"] and self.path not in _PROBES:
                    self.check_parameters(request)
                return await handle(_StrictRequest(request, max_body))

            return handle_strictly

    return APIRouter(tags=[tag], route_class=Route, responses=problems(408, 413, 422, 503))


class _Route(APIRoute):
    def check_parameters(self, request: Request) -> None:
        """Refuse an unknown or repeated parameter. A dropped filter would give everyone's data."""
        for name in request.query_params:
            if name not in self._takes_a_list:
                known = ", ".join(self._takes_a_list) or "none"
                raise HTTPException(422, f"unknown parameter {name[:80]!r}; this route has {known}")
            if not self._takes_a_list[name] and len(request.query_params.getlist(name)) > 1:
                raise HTTPException(422, f"{name} is given more than once")

    @cached_property
    def _takes_a_list(self) -> dict[str, bool]:
        """Each query parameter in the route's schema, with whether it takes a list."""
        [operations] = get_openapi(title="-", version="-", routes=[self])["paths"].values()
        return {
            parameter["name"]: any(
                option.get("type") == "array"
                for option in parameter["schema"].get("anyOf", [parameter["schema"]])
            )
            for operation in operations.values()
            for parameter in operation.get("parameters", ())
            if parameter["in"] == "query"
        }


class _StrictRequest(Request):
    def __init__(self, request: Request, max_body: int) -> None:
        super().__init__(request.scope, request.receive)
        self._max_body = max_body

    async def stream(self) -> AsyncGenerator[bytes, None]:
        """Refuse a declared length unread, and an undeclared one as soon as it is too long."""
        allow_size(int(self.headers.get("content-length", 0)), self._max_body)
        size = 0
        async for chunk in super().stream():
            size += len(chunk)
            allow_size(size, self._max_body)
            yield chunk

    async def json(self) -> Any:
        body = (await self.body()).removeprefix(b"\xef\xbb\xbf")
        most = MAX_SET_VALUES if self._max_body > MAX_BODY_BYTES else MAX_VALUES
        try:
            require_few_values(body, most, "a body")
            data = parse_json(body)
            require_shallow(body, "a body")
        except BadInput as error:
            raise HTTPException(422, str(error)) from None
        except ValueError as error:
            raise HTTPException(422, f"the body is not usable JSON: {error}") from None
        return data
