"""Whether the judge scored anything of a run or a file, and if not, why."""

from collections import Counter

from tilsit.application.runs.catalogue import describe_metric
from tilsit.application.runs.formatting import plural
from tilsit.application.runs.model import Run, Try
from tilsit.domain.result import Reason, Result

_CAUSES_SHOWN = 3
#: The judge works, and can read the answer, but has nothing to hold it against.
_NOTHING_TO_GO_BY = {"no_context", "no_claims", "no_reference", "nothing_else_judged"}
_CAUSES: dict[Reason | None, str] = {
    Reason.CONTENT_FILTER: "the provider's content filter refused it",
    Reason.DISABLED: "TILSIT_ENABLED switches grading off",
    Reason.BUDGET_EXHAUSTED: "the money ran out",
    Reason.COST_LIMIT: "it could have cost more than TILSIT_MAX_COST_USD",
    Reason.NOTHING_TO_JUDGE: "too little could be checked for a grade",
    Reason.TIMEOUT: "the judge did not answer in time",
    Reason.RATE_LIMITED: "the judge's provider was limiting requests",
    Reason.JUDGE_ERROR: "the judge's endpoint failed",
    Reason.INVALID_REPLY: "the judge's reply could not be read",
    Reason.TRUNCATED: "the judge's reply was cut off",
    Reason.REFUSAL: "the judge refused to rate it",
    Reason.CIRCUIT_OPEN: "the judge kept failing, and was not asked",
    Reason.LEDGER_UNAVAILABLE: "the budget's ledger could not be reached",
}


def cause_of(reason: Reason | None) -> str:
    """Why a case went unscored: in words, and then by the name that the manual and the logs use."""
    return f"{_CAUSES.get(reason, 'there is no verdict')} ({reason})"


def explain(result: Result) -> str:
    """All that a result says of why it has no verdict, beyond its `reason`."""
    causes = [why for why in dict.fromkeys(result.unjudged.values()) if why != result.reason]
    return " ".join([*([f"Not judged: {', '.join(causes)}."] if causes else []), *result.notes])


class Unscored:
    """Counts results as they pass. An answer that a check blocked says nothing of the judge."""

    def __init__(self) -> None:
        self.reasons: Counter[Reason | None] = Counter()
        self._judged = 0
        self._has_answers = False
        self._has_failed = False
        self._explanation = ""

    def add(self, result: Result) -> None:
        if result.has_verdict:
            self._judged += result.reason is not Reason.BLOCKED
            return
        self.reasons[result.reason] += 1
        causes = set(result.unjudged.values())
        self._has_failed |= not causes or not causes <= _NOTHING_TO_GO_BY
        self._explanation = self._explanation or explain(result)

    def add_try(self, each: Try) -> None:
        """A reply that is only a tool call needs no verdict if its expected calls scored it."""
        self._has_answers |= each.result is not None
        if each.result and (each.result.has_verdict or not each.metrics.get("scored_rate")):
            self.add(each.result)

    def complaint(self, *, has_judge: bool, has_metrics: bool = False) -> str | None:
        """None if the judge scored a case, was asked for none, or left them all to the metrics."""
        is_left = not has_judge or (has_metrics and not self._has_failed)
        is_chosen = is_left and self.reasons.keys() == {Reason.NOTHING_TO_JUDGE}
        if self._judged or not self.reasons or is_chosen:
            return None
        commonest = self.reasons.most_common(_CAUSES_SHOWN)
        causes = "; ".join(f"for {plural(n, 'answer')}, {cause_of(why)}" for why, n in commonest)
        return f"The judge scored nothing: {causes}. {self._explanation}".rstrip()

    def complaint_about(self, run: Run, *, has_judge: bool) -> str | None:
        """The same for a run whose tries were added, which may also have had nothing to grade."""
        if self._has_answers:
            has_metrics = any(describe_metric(m).stage != "grade" for m in run.quality_metrics)
            return self.complaint(has_judge=has_judge, has_metrics=has_metrics)
        if (rate := run.summary.get("error_rate")) and rate.value == 1:
            return "Nothing was scored: every request failed."
        if run.quality_metrics:
            return None
        return (
            "Nothing was scored: no case has an answer, or ids and `relevant` to measure them by."
        )
