"""A case on its way through the pipeline."""

import time
from datetime import datetime

from pydantic import Field

from tilsit.application.call_context import Priority
from tilsit.domain.base import Frozen
from tilsit.domain.case import Case
from tilsit.domain.finding import CheckResult
from tilsit.domain.profile import Rules
from tilsit.domain.result import Latency, Reason, Result, Source, Usage, new_id, utc_now
from tilsit.domain.scoring import is_blocked
from tilsit.domain.verdict import Verdict


class HostPolicy(Frozen):
    """What the process that queues a case would grade it by. It is stored with the case."""

    rules: Rules
    sample_rate: float
    max_regenerations: int


class GradingState(Frozen):
    """What each stage hands to the next. It survives a round trip through JSON.

    `started` is on `time.monotonic`. `seconds` is the deadline, or None where there is none.
    `outcome` is set once the judge has spoken or won't be asked, and `result` once all is decided.
    `host_policy` is set on a case from the queue, and takes the place of this process's settings.
    A `held` result is stored and announced only when its guard calls `keep`.
    """

    case: Case
    source: Source
    seconds: float | None
    priority: Priority = Priority.INTERACTIVE
    store: bool = True
    held: bool = False
    background: bool = False
    host_policy: HostPolicy | None = None
    id: str = Field(default_factory=new_id)
    created_at: datetime = Field(default_factory=utc_now)
    started: float = Field(default_factory=time.monotonic)
    traceparent: str | None = None
    language: str | None = None
    replay_key: str | None = None
    is_replay: bool = False
    checks: tuple[CheckResult, ...] = ()
    notes: tuple[str, ...] = ()
    checks_ms: float = 0.0
    judge_ms: float = 0.0
    usage: Usage = Field(default_factory=Usage)
    outcome: Verdict | Reason | None = None
    result: Result | None = None

    @property
    def needs_judge(self) -> bool:
        return self.outcome is None and self.result is None

    @property
    def is_new(self) -> bool:
        """Whether the result was made here, and not replayed from an earlier request."""
        return self.result is not None and not self.is_replay

    def seconds_left(self) -> float:
        if self.seconds is None:
            return float("inf")
        return self.started + self.seconds - time.monotonic()

    def advance(self, **changes: object) -> "GradingState":
        return self.model_copy(update=changes)

    def with_any_block(self) -> "GradingState":
        """A blocking check decides a `sync` grade, whatever else has failed."""
        if is_blocked(self.checks) and not self.background:
            return self.advance(outcome=Reason.BLOCKED)
        return self

    def as_result(self, notes: tuple[str, ...] = (), **fields: object) -> Result:
        """The result with these fields, and with what the stages have found and used."""
        total = ms_since(self.started)
        return Result.model_validate(
            {
                "id": self.id,
                "case_id": self.case.case_id,
                "created_at": self.created_at,
                "source": self.source,
                "language": self.language,
                "traceparent": self.traceparent,
                "checks": self.checks,
                "notes": (*self.notes, *self.case.notes, *notes),
                "usage": self.usage,
                "latency_ms": Latency(total=total, checks=self.checks_ms, judge=self.judge_ms),
                **fields,
            }
        )


def ms_since(started: float) -> float:
    return round((time.monotonic() - started) * 1000, 2)
