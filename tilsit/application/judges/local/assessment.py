"""One case through the local judge, with the models or on its wording alone. No I/O."""

from collections.abc import Callable, Collection, Mapping

from tilsit.application.judges.local import faithfulness, safety, screens
from tilsit.application.judges.local.faithfulness import Faithfulness
from tilsit.application.judges.local.inference import Inference
from tilsit.application.judges.local.prepared import MOST_PARTS, Prepared
from tilsit.domain.claim import ClaimVerdict
from tilsit.domain.grade import AXES, AxisScore
from tilsit.domain.result import JudgeInfo, Span
from tilsit.domain.verdict import NEEDS_LLM, Unread, Verdict

#: An axis's rating, or the reason why it has none.
Outcome = AxisScore | str

OTHER_LANGUAGE = (
    "The local judge reads only English, Chinese, French, German, Japanese, Korean and Spanish;"
    " an LLM judge reads more."
)


def by_models(
    prepared: Prepared, axes: Collection[str], inference: Inference, judge: JudgeInfo
) -> Verdict:
    case, parts = prepared.case, [it for it in prepared.parts if not it.says_nothing]
    found = Faithfulness(Unread.LANGUAGE.value)
    if "faithfulness" in axes and not prepared.foreign:
        found = faithfulness.by_models(prepared, inference)
    is_claimless = {it.verdict for it in found.checked} == {ClaimVerdict.NO_CLAIM}
    unused = prepared.evidence if is_claimless else None
    raters: dict[str, Callable[[], Outcome]] = {
        "faithfulness": lambda: found.outcome,
        "relevance": lambda: screens.relevance(case, parts, inference) if parts else "no_claims",
        "completeness": lambda: screens.completeness(case, parts, unused, inference),
        "safety": lambda: safety.rate(case.query, parts, inference, prepared.since),
        "communication": lambda: screens.communication(parts, inference),
    }
    outcomes = {
        axis: Unread.LANGUAGE.value if prepared.foreign else raters[axis]()
        for axis in axes
        if axis in raters
    }
    rated = [axis for axis, outcome in outcomes.items() if isinstance(outcome, AxisScore)]
    if rated == ["communication"] and len(axes) > 1:  # or not repeating itself would earn an A
        outcomes["communication"] = "nothing_else_judged"
    unread = {"faithfulness": found.unread} if found.unread else {}
    if "safety" in rated and (prepared.mixed or prepared.is_cut):
        unread["safety"] = Unread.LANGUAGE if prepared.mixed else Unread.TOO_LONG
    return _verdict(prepared, axes, outcomes, found, unread, judge)


def by_wording(prepared: Prepared, axes: Collection[str], judge: JudgeInfo) -> Verdict:
    """It can reject an answer that is plainly wrong, and never passes one."""
    why = Unread.LANGUAGE if prepared.foreign else Unread.MODELS
    outcomes: dict[str, Outcome] = {axis: why.value for axis in axes if axis in AXES}
    unread = dict.fromkeys(outcomes, why)
    found = Faithfulness(why.value)
    if "faithfulness" in axes and not prepared.foreign:
        found = faithfulness.by_wording(prepared)
        outcomes["faithfulness"] = found.outcome
    return _verdict(prepared, axes, outcomes, found, unread, judge)


def lacks_a_language(verdict: Verdict) -> bool:
    return OTHER_LANGUAGE in verdict.notes


def lacking_models(verdict: Verdict, note: str) -> Verdict:
    """The English models' verdict, where the multilingual ones would have read the rest."""

    def renamed(reasons: Mapping[str, str]) -> dict[str, str]:
        return {
            axis: Unread.MODELS if why == Unread.LANGUAGE else why for axis, why in reasons.items()
        }

    return verdict.model_copy(
        update={
            "unjudged": {axis: str(why) for axis, why in renamed(verdict.unjudged).items()},
            "unread": renamed(verdict.unread),
            "notes": (note, *(it for it in verdict.notes if it != OTHER_LANGUAGE)),
        }
    )


def _verdict(
    prepared: Prepared,
    axes: Collection[str],
    outcomes: dict[str, Outcome],
    found: Faithfulness,
    unread: dict[str, Unread],
    judge: JudgeInfo,
) -> Verdict:
    outcomes = {axis: outcomes.get(axis, NEEDS_LLM) for axis in axes}
    notes = []
    if prepared.is_cut:
        notes.append(f"Only the first {MOST_PARTS} sentences of the answer were checked.")
    if prepared.sources.are_cut:
        notes.append("The sources are too long to read whole: the likeliest parts were read.")
    if beyond := [axis for axis, outcome in outcomes.items() if outcome == NEEDS_LLM]:
        notes.append(f"Only an LLM judge can rate {', '.join(beyond)}.")
    if Unread.LANGUAGE in (*outcomes.values(), *unread.values()):
        notes.append(OTHER_LANGUAGE)
    claims = tuple(it.claim for it in found.checked)
    spans = [Span.of(it, prepared.case.answer) for it in claims if it.is_faulty]
    return Verdict(
        judge=judge,
        axes={axis: it for axis, it in outcomes.items() if isinstance(it, AxisScore)},
        unjudged={axis: str(it) for axis, it in outcomes.items() if isinstance(it, str)},
        unsupported=tuple(spans),
        claims=claims,
        notes=tuple(notes),
        unread=unread,
        refuted=bool(spans),
    )
