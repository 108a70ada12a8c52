"""What a gate found: each rule's result, and each broken rule as a plain statement."""

from typing import Literal

from pydantic import Field

from tilsit.application.runs.changes import ChangeCounts, ChangedCase
from tilsit.application.runs.formatting import figure
from tilsit.application.runs.rules import Rule
from tilsit.domain.base import Frozen

#: These open a report, in this order. The rates among them are said as percentages.
_IN_WORDS = {
    "scored_rate": "the share of cases scored",
    "score": "the mean score",
    "pass_rate": "the pass rate",
    "block_rate": "the share of bad answers caught",
    "error_rate": "the error rate",
}
_MOST_IN_HEADLINE = 2


class RuleResult(Frozen):
    rule: str = Field(description="What must hold.")
    status: Literal["passed", "failed", "skipped"]
    detail: str
    problem: str | None = Field(None, description="For a failure, what is so instead.")
    is_routine: bool = Field(False, description="A default that was skipped, or saw no movement.")
    about: Rule | None = Field(None, description="Its metric, its tag or split, and its limit.")


class CaseGroup(Frozen):
    """The cases behind a broken rule.

    `cases` are the first of `total`. With one run to a case, they fall short of a limit.
    """

    title: str
    total: int
    cases: tuple[ChangedCase, ...]


class GateReport(Frozen):
    outcomes: tuple[RuleResult, ...]
    notes: tuple[str, ...] = ()
    counts: ChangeCounts | None = None
    groups: tuple[CaseGroup, ...] = ()

    @property
    def failures(self) -> list[RuleResult]:
        """First those that put the figures in doubt, and then the figures that say most."""
        order = [None, *_IN_WORDS]

        def place(outcome: RuleResult) -> int:
            metric = outcome.about and outcome.about.metric
            return order.index(metric) if metric in order else len(order)

        return sorted((each for each in self.outcomes if each.status == "failed"), key=place)

    @property
    def verdict(self) -> str:
        applied = sum(outcome.status != "skipped" for outcome in self.outcomes)
        if self.failures:
            return f"Gate failed: {len(self.failures)} of {applied} rules broken"
        return f"Gate passed: {applied} of {applied} rules held"

    @property
    def headline(self) -> str:
        problems = [str(each.problem) for each in self.failures]
        if not problems:
            return f"{self.verdict}."
        said = f"Gate failed: {', and '.join(problems[:_MOST_IN_HEADLINE])}."
        more = len(problems) - _MOST_IN_HEADLINE
        rest = f" {more} more {'rule is' if more == 1 else 'rules are'} broken."
        return said + rest if more > 0 else said


def subject_of(rule: Rule) -> str:
    name, group = _IN_WORDS.get(rule.metric, rule.metric), rule.tag or rule.split
    return name if group is None else f"{name} of the {group} cases"


def out_of_bounds(rule: Rule, limit: str, value: float) -> str:
    """`the pass rate is 25% (it must be at least 50%)`."""
    shown, bound = _amounts(rule.metric, value, rule.limits[limit])
    side = "least" if limit == "min" else "most"
    return f"{subject_of(rule)} is {shown} (it must be at {side} {bound})"


def moved(rule: Rule, limit: str, start: float, change: float) -> str:
    """`the mean score fell from 96.9 to 88.1`, with the most that it may move, if that is set."""
    old, new = _amounts(rule.metric, start, start + change)
    said = f"{subject_of(rule)} {'fell' if change < 0 else 'rose'} from {old} to {new}"
    if limit == "not_significantly_worse":
        return said
    most = rule.limits[limit]
    if limit.endswith("percent"):
        return f"{said} (the limit is {most:g}% of the baseline)"
    points = f"{most * 100:g} points" if _is_a_percentage(rule.metric) else f"{most:g}"
    return f"{said} (the limit is a change of {points})"


def _is_a_percentage(metric: str) -> bool:
    return metric in _IN_WORDS and metric != "score"


def _amounts(metric: str, *values: float) -> list[str]:
    """With more digits where rounding would make them look the same."""
    if _is_a_percentage(metric):
        usual = [f"{round(value * 100, 1) + 0:g}%" for value in values]
        exact = [f"{value * 100:.6g}%" for value in values]
    else:
        usual, exact = [figure(value) for value in values], [f"{value:.6g}" for value in values]
    return usual if len(set(usual)) == len(values) else exact
