"""The Chat Completions API."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from tilsit.application.guard.retry import Retry
from tilsit.application.proxy.dialect import (
    ANSWER,
    Dialect,
    EventTexts,
    LeakFinder,
    Outgoing,
    Slot,
    UpstreamReply,
    annotations_within,
    tokens_within,
)
from tilsit.application.proxy.events import Json, StreamEvent, object_in, objects_in
from tilsit.text.scripts import length

#: The keys, at any depth of a message, under which providers put text that a user may be shown.
_TEXTS = {
    *("content", "text", "refusal", "transcript"),
    *("reasoning", "reasoning_content", "thinking", "summary"),
}
_NOT_SHOWN = {"tool_calls", "function_call", "annotations"}
_CALLS = ("tool_calls", "function_call")
_ENVELOPE = ("id", "object", "created", "model", "system_fingerprint", "service_tier")


class Chat(Dialect):
    tokens = ("prompt_tokens", "completion_tokens")

    @property
    def has_hosted_tools(self) -> bool:
        return super().has_hosted_tools or self.body.get("web_search_options") is not None

    @property
    def has_choices(self) -> bool:
        return self.body.get("n") not in (None, 1)

    def conversation(self) -> dict[str, Any]:
        return {
            "messages": self.body.get("messages"),
            "tools": self.body.get("tools") or self.body.get("functions"),
            "unread": ["what the upstream's own tools found"] if self.has_hosted_tools else [],
            "ignored": ["the choices after the first"] if self.has_choices else [],
        }

    def why_fixed(self) -> str | None:
        if self.has_hosted_tools:
            return "the upstream's own tools may have acted"
        if object_in(self.body.get("response_format")).get("type", "text") != "text":
            return "it has a JSON format"
        if self.body.get("audio"):
            return "it is audio"
        return "it has several choices" if self.has_choices else None

    def for_a_retry(self, retry: Retry) -> Json:
        """The tools stay defined, as some providers refuse a history of calls without them."""
        choices = {"tools": "tool_choice", "functions": "function_call"}
        off = {choice: "none" for offered, choice in choices.items() if self.body.get(offered)}
        return self.body | off | {"messages": [*self.body["messages"], *retry.messages]}

    def new_reply(self) -> "ChatReply":
        return ChatReply(has_choices=self.has_choices)

    def outgoing(self, first: UpstreamReply, leaks: LeakFinder) -> Outgoing:
        assert isinstance(first, ChatReply)
        wants_usage = bool(object_in(self.body.get("stream_options")).get("include_usage"))
        return _ChatOutgoing(first, wants_usage)


@dataclass
class ChatReply(UpstreamReply):
    has_choices: bool = False
    envelope: Json = field(default_factory=dict)
    finish_reason: Any = None
    calls: dict[str, Json] = field(default_factory=dict)

    def read_whole(self, body: Json) -> bool:
        self.whole, self.slots = body, list(self._read(body, "message").slots)
        return isinstance(body.get("choices"), list)

    def read_event(self, event: StreamEvent) -> EventTexts:
        if event.data is None:
            self.has_ended |= event.is_done
            return EventTexts(closes=event.is_done)
        if not self.envelope.get("id"):  # Azure's first chunk has none
            self.envelope = {key: event.data[key] for key in _ENVELOPE if key in event.data}
        self.has_failed |= bool(event.data.get("error"))
        return self._read(event.data, "delta")

    def steps(self) -> list[Json]:
        calls = list(self.calls.values())
        return [{"role": "assistant", "content": "", "tool_calls": calls}] if calls else []

    def discard_calls(self) -> None:
        self.calls, self.calls_a_tool = {}, False
        if self.finish_reason in _CALLS:
            self.finish_reason = "stop"
        for choice in objects_in(self.whole.get("choices")):
            choice["finish_reason"] = self.finish_reason
            for key in _CALLS:
                object_in(choice.get("message")).pop(key, None)

    def new_slot(self) -> Slot:
        choices = self.whole["choices"] = objects_in(self.whole["choices"]) or [{"index": 0}]
        message = choices[0]["message"] = object_in(choices[0].get("message"))
        message.setdefault("role", "assistant")
        return Slot(message, "content", ANSWER)

    def mend(self, slot: Slot, kept: str) -> None:
        number, key = slot.channel
        choice = next(it for at, it in _numbered(self.whole) if at == number)
        message = object_in(choice.get("message"))
        if isinstance(key, str) and (logprobs := object_in(choice.get("logprobs"))).get(key):
            logprobs[key] = tokens_within(logprobs[key], kept)
        if key == "content":
            if message.get("annotations"):
                message["annotations"] = annotations_within(message["annotations"], kept)
            if choice.get("finish_reason") == "length":
                choice["finish_reason"] = "stop"
        elif key == ("audio", "transcript"):
            message["audio"] = None

    def _read(self, data: Json, key: str) -> EventTexts:
        self.id, self.model = self.id or data.get("id"), self.model or data.get("model")
        self.usage = object_in(data.get("usage")) or self.usage
        slots: list[Slot] = []
        turns, logprobs = False, []
        for number, choice in _numbered(data):
            message = object_in(choice.get(key))
            slots += _slots_in(message, number)
            if number == 0:
                turns = self._add_calls(message) or bool(choice.get("finish_reason"))
                self.finish_reason = choice.get("finish_reason") or self.finish_reason
                self.declines |= bool(message.get("refusal") or message.get("audio"))
                logprobs = objects_in(object_in(choice.get("logprobs")).get("content"))
        self.declines |= self.finish_reason == "content_filter"
        self.take(slots)
        is_over = bool(self.finish_reason) and not self.has_choices
        closes = is_over or self.has_failed or (bool(data.get("usage")) and not data.get("choices"))
        return EventTexts(slots, closes, turns, logprobs)

    def _add_calls(self, message: Json) -> bool:
        legacy = [{"function": it} for it in objects_in([message.get("function_call")])]
        pieces = objects_in(message.get("tool_calls")) or legacy
        for piece in pieces:
            kind = "custom" if piece.get("custom") else "function"
            place = str(piece.get("index", piece.get("id")))
            call = self.calls.setdefault(place, {"id": piece.get("id"), "type": kind})
            inner = call.setdefault(kind, {})
            for name, text in object_in(piece.get(kind)).items():
                is_more = isinstance(text, str) and isinstance(inner.get(name), str)
                inner[name] = inner[name] + text if is_more else text or inner.get(name)
                self.characters += length(text) if isinstance(text, str) else 0
            self.calls_a_tool = True
        return bool(pieces)


class _ChatOutgoing(Outgoing):
    def __init__(self, first: ChatReply, wants_usage: bool) -> None:
        self._first, self._wants_usage = first, wants_usage
        self._has_a_role = self._gave_the_role = False

    def forward(self, event: StreamEvent, lost_text: bool) -> bytes:
        data = event.data or {}
        for number, choice in _numbered(data):
            delta = object_in(choice.get("delta"))
            if number == 0 and self._gave_the_role and delta.pop("role", None):
                event.is_changed = True  # the SDK would join the two
            self._has_a_role |= number == 0 and bool(delta.get("role"))
            if lost_text:
                choice["logprobs"] = None
                delta.pop("audio", None)
        if self.usage and data.get("usage"):
            data["usage"], event.is_changed = self.usage, True
        return bytes(event)

    def say(self, text: str, logprobs: Sequence[Json], like: StreamEvent | None) -> bytes:
        role = {} if self._has_a_role else {"role": "assistant"}
        self._has_a_role, self._gave_the_role = True, self._gave_the_role or bool(role)
        given = {"content": list(logprobs), "refusal": None} if logprobs else None
        return self._chunk(delta=role | {"content": text}, logprobs=given, finish_reason=None)

    def close(self, last: UpstreamReply, *, is_cut: bool) -> bytes:
        assert isinstance(last, ChatReply)
        finish_reason = (not is_cut and last.finish_reason) or "stop"
        ending = self._chunk(delta={}, logprobs=None, finish_reason=finish_reason)
        if self._wants_usage:
            usage: Json = self._first.envelope | {"choices": [], "usage": self.usage or last.usage}
            ending += bytes(StreamEvent(data=usage))
        return ending + b"data: [DONE]\n\n"

    def _chunk(self, **choice: Any) -> bytes:
        return bytes(StreamEvent(data=self._first.envelope | {"choices": [{"index": 0, **choice}]}))


def _numbered(data: Json) -> Iterator[tuple[int, Json]]:
    for at, choice in enumerate(objects_in(data.get("choices"))):
        yield (number if isinstance(number := choice.get("index"), int) else at), choice


def _slots_in(holder: Json, number: int, path: tuple[str, ...] = ()) -> Iterator[Slot]:
    """Content may be a list of parts, of which those with `text` are the answer."""
    for key, value in holder.items():
        if isinstance(value, str):
            if value and key in _TEXTS:
                name = (*path, key) if path else key
                is_a_part = name == ("content", "text")
                yield Slot(holder, key, (number, "content" if is_a_part else name))
        elif value and key not in _NOT_SHOWN:
            for inner in objects_in([value] if isinstance(value, dict) else value):
                yield from _slots_in(inner, number, (*path, key))
