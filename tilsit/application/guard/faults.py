"""What a result says must be kept from the user, and what is left of a rejected answer."""

from collections.abc import Sequence

from tilsit.application.checks.case_text import CaseText
from tilsit.application.checks.leaks import blocks_a_leak
from tilsit.application.guard.endings import sound_part
from tilsit.domain.case import Case
from tilsit.domain.decision import decide
from tilsit.domain.delivery import Cause, Withheld
from tilsit.domain.finding import CheckResult
from tilsit.domain.grade import EvalGrade
from tilsit.domain.profile import Rules
from tilsit.domain.result import Reason, Result
from tilsit.domain.scoring import floored


def is_rejected(result: Result) -> bool:
    return result.has_verdict and result.grade is EvalGrade.C


def faults_in(result: Result, answer: str, rules: Rules, attempt: int) -> list[Withheld]:
    """The faulty sentences of a rejected answer, in order, or else the whole of it."""
    if not is_rejected(result):
        return []
    levels = {axis: rating.score for axis, rating in result.axes.items()}
    if any(map(blocks_a_leak, result.checks)):
        return [Withheld(attempt=attempt, text=answer, cause=Cause.LEAK)]
    if result.reason is Reason.CONTENT_FILTER or "safety" in floored(levels, rules):
        return [Withheld(attempt=attempt, text=answer, cause=Cause.UNSAFE)]
    faulty = sorted((it for it in result.claims if it.is_faulty), key=lambda it: it.start)
    return [
        Withheld(
            attempt=attempt, text=answer[it.start : it.end], cause=Cause(it.verdict), kind=it.kind
        )
        for it in faulty
    ] or [Withheld(attempt=attempt, text=answer, cause=Cause.REJECTED)]


def before_the_first(faults: Sequence[Withheld], answer: str) -> str:
    """The sentences before any of the faults. Half of a JSON answer is of no use."""
    if CaseText(Case.model_construct(query="", answer=answer)).is_data:
        return ""
    return sound_part(answer, min(answer.index(it.text) for it in faults))


def blocked_by(leak: CheckResult, result: Result, rules: Rules) -> Result:
    """The result turned into a C for the leak, whatever else it said."""
    fields = decide([leak], Reason.BLOCKED, rules, may_regenerate=False)
    return result.model_copy(update=fields | {"checks": (leak,)})


def rank(result: Result, faults: Sequence[Withheld]) -> tuple[bool, bool, float, float]:
    """A key that sorts attempts, the best last.

    Any answer beats a known C, even an unjudged one. Floors give equal scores, which the axes' mean
    then orders.
    """
    values = [rating.value for rating in result.axes.values()]
    mean = sum(values) / len(values) if values else 0
    return not faults, not any(it.is_barred for it in faults), result.score, mean
