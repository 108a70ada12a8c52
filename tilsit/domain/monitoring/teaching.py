"""A set of corrections in the LLM judge's prompt, and the trial that it has to pass first."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from math import comb
from statistics import fmean
from typing import Literal, NamedTuple, Self

from pydantic import Field

from tilsit.domain.base import Frozen
from tilsit.domain.grade import EvalGrade
from tilsit.domain.profile import Rules
from tilsit.domain.scoring import score_levels

#: How often examples that change nothing may seem to help, on a judge whose verdicts vary.
_RISK = 0.05
#: In levels: the error of an axis that the judge no longer rates.
_WORST_ERROR = 4


class TriedSample(NamedTuple):
    """One sample's labels, and the judge's levels without the new examples and with them."""

    labels: Mapping[str, int]
    before: Mapping[str, int]
    after: Mapping[str, int]
    rules: Rules

    @property
    def axes(self) -> list[str]:
        return [axis for axis in self.labels if axis in self.before]

    def error(self, levels: Mapping[str, int]) -> float:
        return fmean(
            abs(levels[axis] - self.labels[axis]) if axis in levels else _WORST_ERROR
            for axis in self.axes
        )

    def rejects(self, levels: Mapping[str, int]) -> bool | None:
        """Whether the labelled axes alone give a C. None if they aren't all rated."""
        if any(axis not in levels for axis in self.axes):
            return None
        own = {axis: levels[axis] for axis in self.axes}
        return score_levels(own, self.rules).grade is EvalGrade.C


class Agreement(Frozen):
    """The judge against people on some samples. Each pair is before the examples, and with them."""

    samples: int
    left_out: int = Field(description="The judge as it is rated none of their labelled axes.")
    mean_error: tuple[float, float] = Field(description="In levels.")
    agreed: tuple[int, int] = Field(description="Samples that both pass, or both fail.")
    bad: int = Field(description="Samples that people fail.")
    caught: tuple[int, int] = Field(description="Those of them that the judge rejects.")
    better: int = Field(description="Samples whose error the examples lower.")
    worse: int

    @classmethod
    def of(cls, compared: Sequence[TriedSample]) -> Self:
        """Sum up the samples, of which at least one must have `axes`."""
        rated = [each for each in compared if each.axes]
        errors = [(each.error(each.before), each.error(each.after)) for each in rated]
        calls = [[c.rejects(levels) for levels in (c.labels, c.before, c.after)] for c in rated]
        return cls.model_validate(
            {
                "samples": len(rated),
                "left_out": len(compared) - len(rated),
                "mean_error": [round(fmean(side), 6) for side in zip(*errors, strict=True)],
                "agreed": [sum(call[0] == call[side] for call in calls) for side in (1, 2)],
                "bad": sum(call[0] is True for call in calls),
                "caught": [sum(bool(call[0] and call[side]) for call in calls) for side in (1, 2)],
                "better": sum(after < before for before, after in errors),
                "worse": sum(after > before for before, after in errors),
            }
        )

    @property
    def falls(self) -> bool:
        return self.mean_error[1] > self.mean_error[0] or self.agreed[1] < self.agreed[0]

    @property
    def rises(self) -> bool:
        """Whether more samples got better than chance explains, by a one-sided sign test."""
        changed = self.better + self.worse
        ways = sum(comb(changed, worse) for worse in range(self.worse + 1))
        return ways / (1 << changed) <= _RISK and not self.falls

    def sentence(self, about: str) -> str:
        left_out = f" ({self.left_out} more got no rating)" if self.left_out else ""
        return (
            f"On {self.samples} {about}{left_out}, the mean error went from "
            f"{self.mean_error[0]:.2f} to {self.mean_error[1]:.2f} levels, and agreement on pass "
            f"or fail from {self.agreed[0]} to {self.agreed[1]}: {self.better} got better and "
            f"{self.worse} worse."
        )


class Trial(Frozen):
    held_out: Agreement = Field(description="Corrections that are no examples.")
    others: Agreement = Field(description="A random sample of the labels that are no corrections.")

    @property
    def objection(self) -> str | None:
        """Why the examples are not to be adopted, if they aren't."""
        if self.others.falls:
            return "agreement falls on the other labels"
        if self.others.caught[1] < self.others.caught[0]:
            return "the judge catches fewer of the other bad answers"
        if not self.held_out.rises:
            return "agreement doesn't clearly rise on the held-out corrections"
        return None

    @property
    def summary(self) -> str:
        held_out = self.held_out.sentence("held-out corrections")
        blind = " People fail none of those, so a more lenient judge would not show there."
        return f"{held_out} {self.others.sentence('other labels')}{blind * (not self.others.bad)}"


class Teaching(Frozen):
    """A numbered set of examples. A profile's latest that isn't rolled back is in force."""

    format: Literal[1] = 1
    number: int
    profile: str
    created_at: datetime
    rolled_back_at: datetime | None = None
    judge_version: str = Field(
        description="The LLM judge's, with no examples. It teaches no other."
    )
    grade_ids: tuple[str, ...] = Field(description="The corrected grades that were adopted.")
    sample_ids: tuple[str, ...] = Field(description="Their samples, which the report leaves out.")
    examples: int = Field(description="How many are left, as erasure and retention remove them.")
    trial: Trial


class Example(NamedTuple):
    """A correction as the prompt has it."""

    correction_id: str
    grade_id: str
    sample_id: str
    text: str


class ExampleSet(NamedTuple):
    """The texts of the examples that are in force for one profile."""

    judge_version: str
    texts: tuple[str, ...]
