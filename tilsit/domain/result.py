"""A result: what the caller learns about an answer."""

import secrets
from datetime import UTC, datetime
from enum import StrEnum
from typing import Literal, Self

from pydantic import Field

from tilsit.domain.base import Frozen
from tilsit.domain.claim import Claim, ClaimKind
from tilsit.domain.delivery import Delivery
from tilsit.domain.finding import CheckResult
from tilsit.domain.grade import AxisScore, EvalGrade

#: The score of a result with no verdict. Its grade is B, which lets the answer through.
PLACEHOLDER_SCORE = 65.0


class Status(StrEnum):
    GRADED = "graded"
    DEGRADED = "degraded"
    SKIPPED = "skipped"
    FAILED_OPEN = "failed_open"
    PENDING = "pending"


class Reason(StrEnum):
    """Why a result is not an ordinary verdict."""

    BLOCKED = "blocked"
    CONTENT_FILTER = "content_filter"

    DISABLED = "disabled"
    SAMPLED_OUT = "sampled_out"
    BUDGET_EXHAUSTED = "budget_exhausted"
    COST_LIMIT = "cost_limit"
    NOTHING_TO_JUDGE = "nothing_to_judge"

    TIMEOUT = "timeout"
    RATE_LIMITED = "rate_limited"
    JUDGE_ERROR = "judge_error"
    INVALID_REPLY = "invalid_reply"
    TRUNCATED = "truncated"
    REFUSAL = "refusal"
    CIRCUIT_OPEN = "circuit_open"
    OVERLOADED = "overloaded"
    LEDGER_UNAVAILABLE = "ledger_unavailable"
    INTERNAL_ERROR = "internal_error"
    UNREACHABLE = "unreachable"

    @property
    def status(self) -> Status:
        """The status of a result that has no verdict for this reason."""
        return Status.SKIPPED if self in _ON_PURPOSE else Status.FAILED_OPEN


_ON_PURPOSE = {
    Reason.DISABLED,
    Reason.SAMPLED_OUT,
    Reason.BUDGET_EXHAUSTED,
    Reason.COST_LIMIT,
    Reason.NOTHING_TO_JUDGE,
}


class Source(StrEnum):
    """Where a case came from."""

    LIVE = "live"
    SHADOW = "shadow"
    RUN = "run"
    PLAYGROUND = "playground"
    PROBE = "probe"

    @property
    def is_traffic(self) -> bool:
        """Whether it is live or shadow, which alone are sampled and feed statistics and drift."""
        return self in (Source.LIVE, Source.SHADOW)


class Span(Frozen):
    """A stretch of the answer that the contexts don't support. Offsets count code points."""

    start: int
    end: int
    text: str
    context: int | None = Field(None, description="The index of the nearest passage.")
    nearest: str | None = Field(None, description="What that passage says instead.")

    @classmethod
    def of(cls, claim: Claim, answer: str) -> Self:
        text = answer[claim.start : claim.end]
        return cls(text=text, **claim.model_dump(exclude={"verdict", "kind"}))


class JudgeInfo(Frozen):
    """Who judged. Verdicts are comparable only within one `version`."""

    kind: Literal["llm", "local"]
    model: str
    version: str = Field(description="A hash of the prompts, the profile and the judge's settings.")
    route: Literal["local", "escalated", "audit"] | None = Field(
        None, description="In a cascade: settled locally, sent on, or passed locally and audited."
    )


class Usage(Frozen):
    """What grading took. A call that timed out is in `cost_usd` at its worst case."""

    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cost_usd: float = 0.0


class Latency(Frozen):
    """Milliseconds until the verdict, and in two of the stages."""

    total: float = 0.0
    checks: float = 0.0
    judge: float = 0.0


def utc_now() -> datetime:
    return datetime.now(UTC)


def new_id() -> str:
    return secrets.token_hex(16)


class Result(Frozen):
    """A grade with its reasons. Unless `has_verdict`, the grade and score are a placeholder."""

    id: str = Field(default_factory=new_id)
    case_id: str | None = None
    created_at: datetime = Field(default_factory=utc_now)
    status: Status
    reason: Reason | None = None
    stored: bool = False
    grade: EvalGrade = EvalGrade.B
    score: float = PLACEHOLDER_SCORE
    margin: float | None = Field(None, description="Points to the nearest other grade.")
    regenerate: bool = False
    feedback: str | None = Field(None, description="Text to hand to the generator.")
    source: Source = Source.LIVE
    language: str | None = Field(
        None,
        description="The answer's, as an ISO 639-1 code, or the user's if the answer is too short.",
    )
    axes: dict[str, AxisScore] = Field(default_factory=dict)
    unjudged: dict[str, str] = Field(default_factory=dict, description="Axis to reason.")
    partial: bool = Field(
        False,
        description="The judge could not check all that a pass needs, so it could only reject.",
        exclude_if=lambda partial: not partial,
    )
    failures: tuple[str, ...] = Field(
        (),
        description="Why it is a C, in names such as `claim:date`, `check:format`, `axis:safety`.",
        exclude_if=lambda failures: not failures,
    )
    checks: tuple[CheckResult, ...] = ()
    unsupported: tuple[Span, ...] = ()
    claims: tuple[Claim, ...] = Field(
        (),
        description="The parts of the answer that have a verdict. `unsupported` has the faulty.",
        exclude_if=lambda claims: not claims,
    )
    notes: tuple[str, ...] = Field((), description="What limited the verdict, in sentences.")
    delivery: Delivery | None = Field(
        None, description="What a guard made of the answer.", exclude_if=lambda it: it is None
    )
    traceparent: str | None = Field(
        None,
        description="The caller's span that the grade is about, as W3C Trace Context writes it.",
        exclude_if=lambda it: it is None,
    )
    judge: JudgeInfo | None = None
    usage: Usage = Field(default_factory=Usage)
    latency_ms: Latency = Field(default_factory=Latency)

    @classmethod
    def unjudged_for(cls, reason: Reason, *notes: str) -> Self:
        """The placeholder that lets an answer through, where no pipeline could be asked."""
        return cls(status=reason.status, reason=reason, notes=notes)

    @property
    def has_verdict(self) -> bool:
        """Whether the grade and the score are real, and no placeholder."""
        return self.status in (Status.GRADED, Status.DEGRADED)

    @property
    def is_replayed(self) -> bool:
        """Whether a repeat of its request gets this result, and is not judged afresh."""
        is_unasked = self.reason in (Reason.SAMPLED_OUT, Reason.NOTHING_TO_JUDGE) and not self.judge
        return is_unasked or self.status in (Status.GRADED, Status.PENDING)

    @property
    def counts_in_means(self) -> bool:
        """Whether the score may enter a mean, a pass rate or a drift monitor.

        A `partial` rejection is real, but its like could never have passed, so it would bias them.
        """
        return self.has_verdict and not self.partial

    @property
    def facts_unchecked(self) -> bool:
        """Whether it passed with no rating of faithfulness, as an answer with no context does."""
        passed = self.has_verdict and self.grade is not EvalGrade.C
        return passed and "faithfulness" not in self.axes

    @property
    def fault_kinds(self) -> list[ClaimKind]:
        """The kind of each faulty claim."""
        return [claim.kind or ClaimKind.OTHER for claim in self.claims if claim.is_faulty]
