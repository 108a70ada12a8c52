"""Why answers fail: the reasons in rank, over time and by label."""

from collections.abc import Mapping
from datetime import date
from typing import Literal, Self

from pydantic import Field

from tilsit.domain.base import Frozen
from tilsit.domain.failures import Explanation, explain
from tilsit.domain.statistics.period import Traffic
from tilsit.domain.statistics.rollup import NAMED, OTHERS, PARTIAL, Sums

Dimension = Literal["profile", "intent", "variant", "language"]
DIMENSIONS: tuple[Dimension, ...] = ("profile", "intent", "variant", "language")


class Rejections(Frozen):
    """The counts of rejected answers.

    Each attempt at an answer counts, and one may fail for several reasons.
    """

    judged: int = Field(description="Answers with a verdict, `partial` rejections included.")
    rejected: int = Field(description="The Cs among them.")
    partial: int = Field(description="Those of the Cs that are in no mean or pass rate.")
    unjudged: int = Field(description="Answers with no verdict, which may have failed unseen.")
    unexplained: int = Field(description="Cs from before reasons were kept, and in no reason.")
    failures: dict[str, int] = Field(description="Answers by reason, the commonest first.")

    @classmethod
    def of(cls, sums: Sums, **more: object) -> Self:
        rejected = sums.count("grade:C") + sums.count(PARTIAL)
        judged = sums.count("score#n") + sums.count(PARTIAL)
        counts = {
            "judged": judged,
            "partial": sums.count(PARTIAL),
            "unjudged": sums.count("grades") - judged,
            "rejected": rejected,
            "unexplained": rejected - sums.count("explained"),
            "failures": sums.family("failure"),
        }
        return cls.model_validate(counts | more)


class Slice(Rejections):
    key: str | None = Field(description="The day or the label. Null for answers without one.")
    others: bool = Field(False, description="It holds the labels that a day had no room for.")


class FailureReason(Explanation):
    name: str = Field(description="The `failure` of `GET /grades`.")
    answers: int
    alone: int = Field(description="Those that had no other reason.")
    rate: float = Field(description="`answers`, as a share of the judged.")
    rate_before: float | None = Field(
        description="That of the period before. Null if it had no verdict, or lacks reasons."
    )


class Failures(Frozen):
    first: date = Field(serialization_alias="from")
    last: date = Field(serialization_alias="to")
    source: Traffic
    profile: str | None
    caught_up: bool = Field(description="False while stored grades are waiting to be counted.")
    unsplit: int = Field(description="As in `GET /stats`: the grades that are in no profile.")
    total: Rejections
    reasons: tuple[FailureReason, ...] = Field(description="The commonest first.")
    days: tuple[Slice, ...]
    by: dict[Dimension, tuple[Slice, ...]] = Field(
        description="The labels that have a rejection, the one with the most first."
    )
    left_out: dict[Dimension, int] = Field(description="How many more labels have one.")


def reasons_in(now: Sums, before: Sums) -> tuple[FailureReason, ...]:
    total, earlier = Rejections.of(now), Rejections.of(before)
    is_known = earlier.judged > 0 and not earlier.unexplained
    return tuple(
        FailureReason(
            **dict(explain(name)),
            name=name,
            answers=answers,
            alone=now.count(f"alone:{name}"),
            rate=answers / total.judged,
            rate_before=earlier.failures.get(name, 0) / earlier.judged if is_known else None,
        )
        for name, answers in total.failures.items()
    )


def slices_of(labels: Mapping[str, Sums]) -> list[Slice]:
    slices = (
        Slice.of(sums, key=label[1:] if label.startswith(NAMED) else None, others=label == OTHERS)
        for label, sums in sorted(labels.items())
    )
    return sorted((each for each in slices if each.rejected), key=lambda each: -each.rejected)
