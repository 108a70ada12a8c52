"""The OTLP receiver."""

import asyncio
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import (
    ExportTraceServiceRequest,
    ExportTraceServiceResponse,
)
from pydantic import Field

from tilsit.api import otlp
from tilsit.api.routing import BINARY_BODY, new_router
from tilsit.application.traces.receiver import Receiver
from tilsit.domain.base import Frozen
from tilsit.domain.errors import Conflict

#: A small body may unpack to the limit, so only so many are held unpacked.
_AT_ONCE = 4
_SPANS = {"type": "array", "items": {"type": "object"}}
_REQUEST = {"type": "object", "properties": {"resourceSpans": _SPANS}}
_TEXT = {"type": "string"}
_PARTIAL = {"type": "object", "properties": {"rejectedSpans": _TEXT, "errorMessage": _TEXT}}
_REPLY = {"type": "object", "properties": {"partialSuccess": _PARTIAL}}


class OtlpStatus(Frozen):
    """The body of the OTLP route's errors."""

    message: str = Field(description="What is wrong.")


def router(receiver: Receiver | str) -> APIRouter:
    """In place of a receiver, it takes the reason why this server can have none."""
    routes = new_router("traces", max_body=otlp.MAX_BYTES)
    routes.responses = {status: {"model": OtlpStatus} for status in (400, 408, 409, 413, 415, 503)}
    room = asyncio.Semaphore(_AT_ONCE)

    @routes.post(
        otlp.PATH,
        responses={200: _either(_REPLY)},
        openapi_extra={"requestBody": {"required": True, **_either(_REQUEST)}},
    )
    async def receive_traces(request: Request) -> Response:
        """Take OTLP spans, and grade each trace's final answers in shadow.

        The body is an `ExportTraceServiceRequest`, as protobuf or JSON, and may be gzipped.
        """
        if isinstance(receiver, str):
            raise Conflict(receiver)
        media_type = otlp.media_type_of(request.headers.get("content-type"))
        if media_type not in (otlp.PROTOBUF, otlp.JSON):
            raise HTTPException(415, f"Content-Type must be {otlp.PROTOBUF} or {otlp.JSON}")
        body, encoding = await request.body(), request.headers.get("content-encoding")

        def read() -> ExportTraceServiceRequest:
            return otlp.decoded(otlp.unpacked(body, encoding), media_type)

        async with room:
            receipt = await receiver.receive(otlp.spans_in(await asyncio.to_thread(read)))
        response = ExportTraceServiceResponse()
        if receipt.rejected:
            response.partial_success.rejected_spans = receipt.rejected
            response.partial_success.error_message = receipt.message
        return otlp.reply(response, media_type)

    return routes


def _either(schema: dict[str, Any]) -> dict[str, Any]:
    return {"content": {otlp.JSON: {"schema": schema}, otlp.PROTOBUF: BINARY_BODY}}
