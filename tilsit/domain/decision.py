"""From the checks and the judge's outcome to a status, a grade and the call to regenerate.

No pass without a check: that rule is applied here and nowhere else. A judge only reports what it
didn't read, in `Verdict.unread`.
"""

from collections.abc import Sequence
from typing import Any

from tilsit.domain.advice import FILTERED, feedback_for
from tilsit.domain.failures import failures_in
from tilsit.domain.finding import CheckResult
from tilsit.domain.grade import ContinuousScore, EvalGrade
from tilsit.domain.profile import Rules
from tilsit.domain.result import Reason, Status
from tilsit.domain.scoring import count_advisories, floored, score_levels
from tilsit.domain.verdict import NEEDS_LLM, Unread, Verdict

#: The reasons for which an axis that applies to the case is beyond the judge.
_BEYOND_THE_JUDGE = (NEEDS_LLM, Unread.LANGUAGE, Unread.MODELS)
#: An answer may seem to fail these only because the question was about an image or a file.
_REST_ON_THE_QUESTION = ("relevance", "completeness")


def decide(
    checks: Sequence[CheckResult],
    outcome: Verdict | Reason,
    rules: Rules,
    *,
    may_regenerate: bool,
    unreadable: bool = False,
) -> dict[str, Any]:
    """The fields of the result that follow from the outcome. The others keep their defaults.

    `unreadable` is for a blocked answer, which no judge sees: it could not have passed anyway.
    """
    fields: dict[str, Any]
    score = ContinuousScore(points=0, cutoffs=rules.cutoffs)
    if isinstance(outcome, Reason):
        fields = {"reason": outcome, "unjudged": dict.fromkeys(rules.weights, outcome.value)}
        if outcome is Reason.BLOCKED:
            fields["feedback"] = feedback_for(checks, {}, (), (), rejected=True)
            fields["partial"] = unreadable
        elif outcome is Reason.CONTENT_FILTER and rules.on_content_filter == "reject":
            fields["feedback"] = FILTERED
        else:
            return fields | {"status": outcome.status}
    else:
        partial = not can_pass(outcome, rules)
        if partial:
            outcome = _as_far_as_checked(outcome, rules)
        fields = {"judge": outcome.judge, "unjudged": outcome.unjudged, "notes": outcome.notes}
        if not outcome.axes:
            reason = outcome.degraded or Reason.NOTHING_TO_JUDGE
            return fields | {"status": reason.status, "reason": reason}
        levels = {axis: rating.score for axis, rating in outcome.axes.items()}
        local = outcome.judge.kind == "local"
        score = score_levels(levels, rules, advisories=count_advisories(checks), local=local)
        fields |= {
            "reason": outcome.degraded,
            "partial": partial,
            "axes": outcome.axes,
            "unsupported": outcome.unsupported,
            "claims": outcome.claims,
            "feedback": feedback_for(
                checks,
                outcome.axes,
                outcome.unsupported,
                outcome.claims,
                rejected=score.grade is EvalGrade.C,
            ),
        }
    if score.grade is EvalGrade.C:
        axes, claims = fields.get("axes", {}), fields.get("claims", ())
        fields["failures"] = failures_in(fields["reason"], checks, axes, claims, rules.floors)
    degraded = isinstance(outcome, Verdict) and outcome.degraded is not None
    return fields | {
        "status": Status.DEGRADED if degraded else Status.GRADED,
        "grade": score.grade,
        "score": score.points,
        "margin": score.margin,
        "regenerate": score.grade is EvalGrade.C and may_regenerate and not degraded,
    }


def can_pass(verdict: Verdict, rules: Rules) -> bool:
    """Whether the judge checked enough to earn the answer a pass.

    It didn't if anything went unread, if an axis of the profile's own has a floor that it can't
    test, or if the axes that are beyond it weigh as much as those that it rated.
    """
    beyond = [axis for axis, why in verdict.unjudged.items() if why in _BEYOND_THE_JUDGE]
    if verdict.unread or any(
        verdict.unjudged[a] == NEEDS_LLM and rules.floors.get(a) for a in beyond
    ):
        return False
    missed, rated = (sum(rules.weights[a] for a in axes) for axes in (beyond, verdict.axes))
    return round(missed - rated, 9) < 0


def _as_far_as_checked(verdict: Verdict, rules: Rules) -> Verdict:
    """The ratings that reject the answer whatever went unchecked, or else none at all.

    An axis at its floor rejects it. But low faithfulness does so only if it is `refuted`, since
    missing support may stand in what went unread.
    """
    axes, causes = dict(verdict.axes), dict(verdict.unread)
    if Unread.SOURCE in causes.values():
        for axis in _REST_ON_THE_QUESTION:
            if axis in axes and floored({axis: axes[axis].score}, rules):
                del axes[axis]
                causes[axis] = Unread.SOURCE
    if "faithfulness" in verdict.unread and not verdict.refuted:
        axes.pop("faithfulness", None)
    if not floored({axis: rating.score for axis, rating in axes.items()}, rules):
        axes = {}
    unread = {axis: cause.value for axis, cause in causes.items() if axis not in axes}
    return verdict.model_copy(
        update={
            "axes": axes,
            "unjudged": verdict.unjudged | unread,
            "unsupported": verdict.unsupported if "faithfulness" in axes else (),
            "claims": verdict.claims if "faithfulness" in axes else (),
        }
    )
