"""Server-sent events, each with the bytes that it came as."""

import re
from dataclasses import dataclass
from typing import Any, Self

from pydantic_core import to_json

from tilsit.text.encoding import parse_json

Json = dict[str, Any]

_BLANK_LINE = re.compile(rb"(?:\r\n|\n|\r(?!\n)){2}")


@dataclass(slots=True)
class StreamEvent:
    """One server-sent event.

    `payload` is None for a comment, and `data` is None unless the payload is a JSON object. An
    event that `is_changed` is written from its data.
    """

    raw: bytes = b""
    name: bytes | None = None
    payload: bytes | None = None
    data: Json | None = None
    is_changed: bool = False

    @classmethod
    def parse(cls, raw: bytes) -> Self:
        name, lines = None, []
        for line in raw.splitlines():
            field, _, value = line.partition(b":")
            if field == b"data":
                lines.append(value.removeprefix(b" "))
            elif field == b"event":
                name = value.strip()
        payload = b"\n".join(lines) if lines else None
        return cls(raw, name, payload, json_object(payload) if payload else None)

    @property
    def is_done(self) -> bool:
        return (self.payload or b"").startswith(b"[DONE]")

    def __bytes__(self) -> bytes:
        if self.raw and not self.is_changed:
            return self.raw
        name = b"event: %b\n" % self.name if self.name else b""
        return b"%bdata: %b\n\n" % (name, to_json(self.data))


class EventReader:
    def __init__(self) -> None:
        self._held = bytearray()

    def feed(self, chunk: bytes) -> list[StreamEvent]:
        events, start, at = [], 0, max(len(self._held) - 3, 0)
        self._held += chunk
        while end := _BLANK_LINE.search(self._held, at):
            events.append(StreamEvent.parse(bytes(self._held[start : end.end()])))
            start = at = end.end()
        del self._held[:start]
        return events

    def rest(self) -> list[StreamEvent]:
        """A last event with no blank line after it, which some clients read all the same."""
        return [StreamEvent.parse(bytes(self._held))] if self._held else []


def json_object(document: bytes) -> Json | None:
    try:
        data = parse_json(document.removeprefix(b"\xef\xbb\xbf"), allow_inf_nan=True)
    except ValueError:
        return None
    return data if isinstance(data, dict) else None


def object_in(value: object) -> Json:
    """The value if it is an object, else an empty one: an upstream may send any shape."""
    return value if isinstance(value, dict) else {}


def objects_in(value: object) -> list[Json]:
    return [it for it in value if isinstance(it, dict)] if isinstance(value, list) else []
