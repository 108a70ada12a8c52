"""What the proxy needs to know of an API: where its text stands, and how its streams end."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rapidfuzz.distance import Prefix

from tilsit.application.guard.retry import Retry
from tilsit.application.proxy.events import Json, StreamEvent, objects_in
from tilsit.text.scripts import length

#: A choice's number, and which of its texts this is.
Channel = tuple[int, Hashable]
ANSWER: Channel = (0, "content")

#: The tools that the caller runs. The upstream runs any other kind itself.
_OWN_TOOLS = ("function", "custom")
NEVER_REPAIRED = "The answer was not written again, as {}."


@dataclass(slots=True)
class Slot:
    """A place in a reply that holds text for the user. A `gap` goes before it in the answer."""

    holder: Json
    key: str
    channel: Channel
    gap: str = ""

    @property
    def text(self) -> str:
        return str(self.holder.get(self.key) or "")

    @text.setter
    def text(self, text: str) -> None:
        self.holder[self.key] = text


class EventTexts(NamedTuple):
    """The texts in one event.

    An event that `closes` the answer is held until the guard ends. One that `turns` to something
    else ends the reasoning before it.
    """

    slots: Sequence[Slot] = ()
    closes: bool = False
    turns: bool = False
    logprobs: Sequence[Json] = ()


@dataclass
class UpstreamReply(ABC):
    """What one attempt has said so far. `whole` is a reply that wasn't streamed, or a last event's.

    It `declines` with a refusal or a filter, which no retry should get round.
    """

    whole: Json = field(default_factory=dict)
    slots: list[Slot] = field(default_factory=list)
    pieces: list[str] = field(default_factory=list)
    characters: int = 0
    id: Any = None
    model: Any = None
    usage: Json | None = None
    calls_a_tool: bool = False
    has_acted: bool = False
    declines: bool = False
    has_failed: bool = False
    has_ended: bool = False
    was_stopped: bool = False

    @property
    def text(self) -> str:
        return "".join(self.pieces)

    @abstractmethod
    def read_whole(self, body: Json) -> bool:
        """Whether it is a finished reply of this API's."""

    @abstractmethod
    def read_event(self, event: StreamEvent) -> EventTexts: ...

    @abstractmethod
    def steps(self) -> list[Json]:
        """Its tool calls, with their results if the upstream ran them, as conversation items."""

    @abstractmethod
    def discard_calls(self) -> None: ...

    @abstractmethod
    def new_slot(self) -> Slot:
        """For a whole reply that has no text."""

    @abstractmethod
    def mend(self, slot: Slot, kept: str) -> None:
        """Cut a whole reply's logprobs and annotations for this slot to the `kept` text."""

    def take(self, slots: Sequence[Slot]) -> None:
        for slot in slots:
            self.characters += length(slot.text)
            if slot.channel == ANSWER:
                self.pieces += [slot.gap, slot.text]


class Outgoing(ABC):
    """The stream as the caller gets it: one reply, under its first attempt's id.

    `usage` is set where the first attempt's own isn't the whole.
    """

    usage: Json | None = None

    @abstractmethod
    def forward(self, event: StreamEvent, lost_text: bool) -> bytes:
        """One of the first attempt's events."""

    @abstractmethod
    def say(self, text: str, logprobs: Sequence[Json], like: StreamEvent | None) -> bytes:
        """More of the answer, at the place of an event that is `like` it."""

    @abstractmethod
    def close(self, last: UpstreamReply, *, is_cut: bool) -> bytes:
        """End a stream whose own ending isn't the answer's."""


class Dialect(ABC):
    """One request to an API."""

    #: The names of the input and output tokens in its usage.
    tokens: tuple[str, str]

    def __init__(self, body: Json) -> None:
        self.body = body

    @property
    def is_remembered(self) -> bool:
        """Whether a later call may name the reply's id in place of the conversation."""
        return False

    @property
    def offers_tools(self) -> bool:
        is_offered = self.body.get("tools") or self.body.get("functions")
        return bool(is_offered) and self.body.get("tool_choice") != "none"

    @property
    def has_hosted_tools(self) -> bool:
        tools = objects_in(self.body.get("tools"))
        return any(it.get("type", "function") not in _OWN_TOOLS for it in tools)

    @abstractmethod
    def conversation(self) -> dict[str, Any]:
        """A case's `messages`, `system`, `tools` and `unread`."""

    @abstractmethod
    def why_fixed(self) -> str | None:
        """Why the answer is graded and never repaired, to complete `NEVER_REPAIRED`."""

    @abstractmethod
    def for_a_retry(self, retry: Retry) -> Json:
        """The body, with the feedback and with its tools off."""

    @abstractmethod
    def new_reply(self) -> UpstreamReply: ...

    @abstractmethod
    def outgoing(self, first: UpstreamReply, leaks: "LeakFinder") -> Outgoing: ...

    def restore(self, whole: Json) -> None:  # noqa: B027
        """Put the caller's own request back into a retry's reply, where that repeats it."""


class LeakFinder(ABC):
    @abstractmethod
    def in_text(self, text: str, before: str = "", ahead: str = "") -> bool: ...

    @abstractmethod
    def fallback_for(self, draft: str, kept: str) -> str:
        """What takes the place of an answer that leaks, after the part of it that is `kept`."""


def shared_start(one: str, other: str) -> str:
    return one[: Prefix.similarity(one, other)]


def tokens_within(logprobs: object, kept: str) -> list[Json]:
    """The log probabilities of the tokens that spell the start of `kept`."""
    within, at, wanted = [], 0, kept.encode()
    for entry in objects_in(logprobs):
        try:
            token = bytes(entry.get("bytes") or str(entry.get("token")).encode())
        except (TypeError, ValueError):
            break
        if not wanted.startswith(token, at):
            break
        within.append(entry)
        at += len(token)
    return within


def annotations_within(annotations: object, kept: str) -> list[Json]:
    def end_of(annotation: Json) -> object:
        place = annotation.get("url_citation") or annotation
        return place.get("end_index", place.get("index")) if isinstance(place, dict) else None

    ends = [(it, end_of(it)) for it in objects_in(annotations)]
    return [it for it, end in ends if isinstance(end, int) and end <= len(kept)]
