"""A span as it arrives, and the step that is kept of it until its trace is graded."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Self

from pydantic import Field

from tilsit.domain.base import Frozen, Label
from tilsit.domain.case import Generation

Attributes = Mapping[str, Any]


@dataclass(frozen=True)
class SentSpan:
    """A span as it was received.

    Ids are in hex, and times in nanoseconds since 1970. `is_entry` marks a span that begins a
    process's work: a root, or the child of a remote span. `is_cut` marks one from which the
    sender's limits removed attributes.
    """

    trace_id: str
    id: str
    parent: str | None
    name: str
    start: int
    end: int
    is_entry: bool
    failed: bool
    is_cut: bool
    scope: str
    attributes: Attributes
    resource: Attributes


class StepKind(StrEnum):
    MODEL = "model"
    RETRIEVAL = "retrieval"
    TOOL = "tool"
    AGENT = "agent"
    CHAIN = "chain"
    #: No answer is written in it or under it: an evaluator, a guardrail, or Tilsit itself.
    ASIDE = "aside"
    #: It only connects other spans.
    OTHER = "other"

    @property
    def is_source(self) -> bool:
        return self in (StepKind.RETRIEVAL, StepKind.TOOL)

    @property
    def is_flow(self) -> bool:
        """Whether it wraps other steps, and may state their question and their answer."""
        return self in (StepKind.AGENT, StepKind.CHAIN)


class Outline(Frozen):
    """A span's place in its trace, with none of its text.

    `labels` are the span's own session, profile and so on, and `defaults` those of its resource.
    A `closed` step has been looked at, and has lost its text.
    """

    id: str
    parent: str | None = None
    start: int
    end: int
    kind: StepKind = StepKind.OTHER
    is_entry: bool = False
    failed: bool = False
    labels: dict[str, Label] = Field(default_factory=dict)
    defaults: dict[str, Label] = Field(default_factory=dict)
    closed: bool = False
    graded: bool = False

    @property
    def session_id(self) -> str | None:
        return self.labels.get("session_id") or self.defaults.get("session_id")


class Step(Outline):
    """What grading needs of a span. Messages are in any shape that the normaliser reads.

    A model has a `prompt` and a `reply`. A flow has what it was `asked` and what it `said`, and in
    `returned` the digests of the other texts in its output. A retrieval has `passages`, and a tool
    a `result`. Either is None where the span doesn't hold it.
    """

    name: str = ""
    prompt: list[Any] = Field(default_factory=list)
    reply: list[Any] = Field(default_factory=list)
    tools: list[Any] = Field(default_factory=list)
    generation: Generation | None = None
    response_id: str | None = None
    asked: str | None = None
    said: str | None = None
    returned: tuple[str, ...] = ()
    passages: list[Any] | None = None
    call_id: str | None = None
    arguments: str | None = None
    result: str | None = None
    unread: tuple[str, ...] = ()

    @property
    def has_text(self) -> bool:
        return not self.model_fields_set <= Outline.model_fields.keys()

    def without_text(self, **changes: Any) -> Self:
        outline = {name: getattr(self, name) for name in Outline.model_fields}
        return type(self)(**outline | changes)
