"""A Responses stream as the caller gets it. Its closing events repeat only what was released."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import Any

from tilsit.application.proxy.dialect import (
    LeakFinder,
    Outgoing,
    UpstreamReply,
    annotations_within,
    shared_start,
    tokens_within,
)
from tilsit.application.proxy.events import Json, StreamEvent, object_in, objects_in
from tilsit.domain.result import new_id

TEXT = "output_text"
#: The events that carry text for the user, with the type of the part that it belongs to.
DELTAS = {
    "response.output_text.delta": TEXT,
    "response.refusal.delta": "refusal",
    "response.reasoning_text.delta": "reasoning_text",
    "response.reasoning.delta": "reasoning_text",
    "response.reasoning_summary_text.delta": "summary_text",
    "response.audio.transcript.delta": "transcript",
}
ENDINGS = ("response.completed", "response.incomplete", "response.failed")

_DONE = {name.removesuffix("delta") + "done": kind for name, kind in DELTAS.items()}
_WHERE = ("item_id", "output_index", "content_index")

#: An item's id or else its index, the part's type, and the part's index.
Place = tuple[str, str, str]


def place_of(data: Json, kind: object) -> Place:
    number = data.get("content_index") or data.get("summary_index") or 0
    return str(data.get("item_id") or data.get("output_index") or 0), str(kind), str(number)


def texts_in(item: Json) -> Iterator[tuple[Json, str, str, int]]:
    """Each part of an item with the key of its text, its type and its index."""
    if item.get("type") in ("message", "reasoning"):
        for parts in (item.get("content"), item.get("summary")):
            for number, part in enumerate(objects_in(parts)):
                if key := _text_key(part):
                    yield part, key, str(part.get("type")), number


def trim(part: Json, kept: str) -> None:
    for key, within in (("logprobs", tokens_within), ("annotations", annotations_within)):
        if part.get(key):
            part[key] = within(part[key], kept)


def new_message(status: str) -> Json:
    fields = {"type": "message", "role": "assistant", "status": status}
    return {"id": f"msg_{new_id()}", **fields, "content": []}


class ResponseOutgoing(Outgoing):
    def __init__(self, first: UpstreamReply, leaks: LeakFinder) -> None:
        self._first, self._leaks = first, leaks
        self._sent: dict[Place, list[str]] = defaultdict(list)
        self._sequence: int | None = None
        self._has_lost_text = False
        #: By id, each item as it was last told of, and of those not yet done, their index.
        self._items: dict[str, Json] = {}
        self._open: dict[str, Any] = {}
        #: Where the answer's text goes on, if a part is open for it.
        self._where: Json | None = None

    def forward(self, event: StreamEvent, lost_text: bool) -> bytes:
        if (data := event.data) is None:
            return bytes(event)
        kind = str(data.get("type"))
        self._has_lost_text |= lost_text
        event.is_changed |= self._add_indexes(data, kind)
        if kind in DELTAS and isinstance(data.get("delta"), str):
            self._sent[place_of(data, DELTAS[kind])].append(data["delta"])
            if DELTAS[kind] == TEXT:
                self._where = _where_in(data)
            if lost_text and "logprobs" in data:
                data["logprobs"] = []
            return b"" if lost_text and not data["delta"] else self._numbered(event)
        if self._has_lost_text and kind.endswith((".annotation.added", ".audio.delta")):
            return b""
        event.is_changed |= self._match(data, kind)
        self._follow(data, kind)
        return self._numbered(event)

    def say(self, text: str, logprobs: Sequence[Json], like: StreamEvent | None) -> bytes:
        opening = b""
        if like is not None and like.data is not None:
            like.is_changed |= self._add_indexes(like.data, "response.output_text.delta")
            self._where = _where_in(like.data)
        elif self._where is None:
            message, index = new_message("in_progress"), len(self._items)
            where = {"item_id": message["id"], "output_index": index, "content_index": 0}
            opening = self._own("response.output_item.added", output_index=index, item=message)
            opening += self._own("response.content_part.added", **where, part=_part(""))
        delta = (self._where or {}) | {"delta": text, "logprobs": list(logprobs)}
        return opening + self._own("response.output_text.delta", **delta)

    def close(self, last: UpstreamReply, *, is_cut: bool) -> bytes:
        ending = b""
        if (where := self._where) is not None:
            text = "".join(self._sent[place_of(where, TEXT)])
            ending += self._own("response.output_text.done", **where, text=text, logprobs=[])
            ending += self._own("response.content_part.done", **where, part=_part(text))
        for name, index in list(self._open.items()):
            item = self._items[name] | {"status": "completed"}
            if item.get("type") == "message":
                texts = [it for at, it in self._sent.items() if at[:2] == (name, TEXT)]
                item["content"] = [_part("".join(text)) for text in texts]
            ending += self._own("response.output_item.done", output_index=index, item=item)
        is_short = not is_cut and last.whole.get("status") == "incomplete"
        response = self._first.whole | {
            "status": "incomplete" if is_short else "completed",
            "incomplete_details": last.whole.get("incomplete_details") if is_short else None,
            "output": list(self._items.values()),
            "usage": self.usage or last.usage,
        }
        return ending + self._own(f"response.{response['status']}", response=response)

    def _own(self, kind: str, **fields: Any) -> bytes:
        data = {"type": kind, **deepcopy(fields), "sequence_number": 0}
        return self.forward(StreamEvent(name=kind.encode(), data=data), lost_text=False)

    def _numbered(self, event: StreamEvent) -> bytes:
        assert event.data is not None
        if isinstance(number := event.data.get("sequence_number"), int):
            if self._sequence is not None and number <= self._sequence:
                number = event.data["sequence_number"] = self._sequence + 1
                event.is_changed = True
            self._sequence = number
        return bytes(event)

    def _add_indexes(self, data: Json, kind: str) -> bool:
        """llama.cpp leaves them out, and the SDK's stream helper can't do without them."""
        size, item = len(data), object_in(data.get("item"))
        name = data.get("item_id") or item.get("id") or item.get("call_id")
        if name and "output_index" not in data:
            data["output_index"] = [*self._items, str(name)].index(str(name))
        if name and kind.startswith(("response.content_part.", "response.output_text.")):
            data.setdefault("content_index", 0)
        return len(data) > size

    def _follow(self, data: Json, kind: str) -> None:
        if item := object_in(data.get("item")):
            index = data.get("output_index", len(self._items))
            name = str(item.get("id") or item.get("call_id") or index)
            self._items[name] = item
            if kind.endswith(".added"):
                self._open[name] = index
            else:
                self._open.pop(name, None)
                self._where = None if item.get("type") == "message" else self._where
        elif (
            kind == "response.content_part.added"
            and object_in(data.get("part")).get("type") == TEXT
        ):
            self._where = _where_in(data)
        elif _DONE.get(kind) == TEXT:
            self._where = None

    def _match(self, data: Json, kind: str) -> bool:
        """Make an event that repeats text say what was released. True if that changed it."""
        found: list[tuple[Json, str, list[Place]]] = []
        holder = data if kind in _DONE else object_in(data.get("part"))
        if key := _text_key(holder):
            found.append((holder, key, [place_of(data, _DONE.get(kind) or holder.get("type"))]))
        response = object_in(data.get("response"))
        items = [(data.get("output_index"), it) for it in objects_in([data.get("item")])]
        for index, item in [*items, *enumerate(objects_in(response.get("output")))]:
            for part, key, part_kind, number in texts_in(item):
                names = (item.get("id"), index)
                found.append((part, key, [(str(it), part_kind, str(number)) for it in names]))
        is_changed = any([self._put(*it) for it in found])  # noqa: C419
        if is_changed and "output_text" in response:
            answer = (it for place, it in self._sent.items() if place[1] == TEXT)
            response["output_text"] = "".join(map("".join, answer))
        if self.usage and response.get("usage"):
            response["usage"], is_changed = self.usage, True
        return is_changed

    def _put(self, holder: Json, key: str, places: list[Place]) -> bool:
        """Text that came in no delta hasn't been screened yet."""
        written = holder[key]
        if place := next((it for it in places if it in self._sent), None):
            holder[key] = "".join(self._sent[place])
        elif self._has_lost_text or self._leaks.in_text(written):
            holder[key] = ""
        if holder[key] != written:
            trim(holder, shared_start(written, holder[key]))
        return bool(holder[key] != written)


def _where_in(data: Json) -> Json:
    return {key: data[key] for key in _WHERE if key in data}


def _text_key(part: Json) -> str | None:
    return next((key for key in ("text", "refusal") if isinstance(part.get(key), str)), None)


def _part(text: str) -> Json:
    return {"type": TEXT, "text": text, "annotations": [], "logprobs": []}
