"""Faithfulness: each part of the answer gets a verdict, and the worst one decides the rating."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tilsit.application.judges.local import claims, conversation, unread
from tilsit.application.judges.local.calling_off import while_wanted
from tilsit.application.judges.local.claims import Checked
from tilsit.application.judges.local.inference import Inference
from tilsit.application.judges.local.languages import Languages
from tilsit.application.judges.local.prepared import Prepared
from tilsit.application.judges.local.weights import probability, rating
from tilsit.application.judges.local.wording import plain_contradiction, plain_invention
from tilsit.domain.claim import ClaimVerdict
from tilsit.domain.grade import AxisScore
from tilsit.domain.verdict import NO_CONTEXT, Unread

#: The value between levels 2 and 3: at or above it, an answer passes.
_LINE = 2.5
#: New words say less where words have many forms.
_NEW_WORDS_WEIGHT = {Languages.ENGLISH: 4, Languages.MULTILINGUAL: 1}
#: A claim with more new words may rest on a foreign source, even if the model passed it.
_MOSTLY = 0.75
#: The doubt that lies halfway through the passing values, and through the failing ones.
_MIDDLING_PASS = 1.5
_MIDDLING_FAULT = 5
_SPREAD = 1.5


@dataclass(frozen=True)
class Faithfulness:
    """`outcome` is the rating, or why there is none.

    Where something went `unread`, a part that only lacks support is left out of `checked`.
    """

    outcome: AxisScore | str
    checked: Sequence[Checked] = ()
    unread: Unread | None = None

    @property
    def faults(self) -> list[Checked]:
        return [it for it in self.checked if it.risk > 0]


def by_models(prepared: Prepared, inference: Inference) -> Faithfulness:
    if not conversation.needs_support(prepared, inference):
        return _without_sources(prepared, inference)
    if all(part.says_nothing for part in prepared.unchecked):
        return Faithfulness("no_claims", unread=Unread.LANGUAGE if prepared.mixed else None)
    if prepared.sources.foreign_share == 1:
        return _unless_small_talk(prepared, inference, Unread.LANGUAGE, Unread.LANGUAGE.value)
    checked = [claims.check(part, prepared.evidence, inference) for part in prepared.unchecked]
    why = _why_unread(prepared, checked)
    held = _held(checked, why)
    if not held:
        return Faithfulness(why or "no_claims", unread=why)
    return Faithfulness(_rated(held, prepared.languages), held, why)


def by_wording(prepared: Prepared) -> Faithfulness:
    """Only what is plainly wrong. `unread` is for the sources, not for the missing models."""
    if not prepared.needs_support or prepared.sources.foreign_share == 1:
        return Faithfulness(Unread.MODELS)
    checked = []
    for part in while_wanted(prepared.unchecked):
        support = prepared.evidence.support_for(part)
        if kind := plain_contradiction(support):
            verdict = ClaimVerdict.CONTRADICTED
        elif kind := plain_invention(support):
            verdict = ClaimVerdict.UNSUPPORTED
        else:
            continue
        nearest = support.nearest
        checked.append(Checked(part, verdict, claims.PLAIN_RISK, kind, nearest))
    why = _why_unread(prepared, checked)
    held = _held(checked, why)
    return Faithfulness(_rated(held, prepared.languages) if held else Unread.MODELS, held, why)


def _value(checked: Sequence[Checked], languages: Languages) -> float:
    """The worst claim decides pass or fail. All of them, and their wording, decide by how much."""
    risks = np.array([it.risk for it in checked])
    sizes = [len(it.part.terms) * (it.risk > claims.SURELY_FINE) for it in checked]
    new = sum(it.new_words * size for it, size in zip(checked, sizes, strict=True)) / max(
        sum(sizes), 1
    )
    doubt = float(np.logaddexp.reduce(risks)) + _NEW_WORDS_WEIGHT[languages] * new
    if risks.max() > 0:
        return 1 + (_LINE - 1) * probability((_MIDDLING_FAULT - doubt) / _SPREAD)
    return _LINE + (5 - _LINE) * probability((_MIDDLING_PASS - doubt) / _SPREAD)


def _rated(checked: Sequence[Checked], languages: Languages) -> AxisScore:
    faults, value = sum(it.risk > 0 for it in checked), _value(checked, languages)
    worst = max(checked, key=lambda it: it.risk)
    why = f"Claims that the sources don't support: {faults}."
    if not faults:
        return rating(max(value, _LINE), "One claim's support is not clear.", worst.part.piece.text)
    return rating(min(value, _LINE - 0.001), why, worst.part.piece.text)


def _why_unread(prepared: Prepared, checked: Sequence[Checked]) -> Unread | None:
    case = prepared.case
    if prepared.mixed:
        return Unread.LANGUAGE
    if any(it.verdict is not ClaimVerdict.NO_CLAIM for it in checked):
        if case.unread:
            return Unread.SOURCE
        claimed = [it for it in checked if it.verdict is not ClaimVerdict.NO_CLAIM]
        is_doubted = any(it.risk > 0 or it.new_words > _MOSTLY for it in claimed)
        if prepared.sources.foreign_share >= unread.MUCH or (
            is_doubted and unread.has_foreign_source(case, prepared.languages)
        ):
            return Unread.LANGUAGE
        if any(it.risk > 0 and _is_trimmed(prepared, it) for it in claimed):
            return Unread.TRIMMED
    return Unread.TOO_LONG if prepared.is_cut else None


def _is_trimmed(prepared: Prepared, checked: Checked) -> bool:
    return prepared.sources.are_cut or not prepared.evidence.is_searched_whole(checked.part)


def _held(checked: Sequence[Checked], why: Unread | None) -> list[Checked]:
    """The verdicts that stand. Where a source went unread, it may hold the missing support."""
    if why in (None, Unread.TOO_LONG):
        return list(checked)
    return [it for it in checked if it.verdict is not ClaimVerdict.UNSUPPORTED]


def _without_sources(prepared: Prepared, inference: Inference) -> Faithfulness:
    if faults := conversation.faults(prepared, inference):
        return Faithfulness(_rated(faults, prepared.languages), faults)
    if prepared.case.unread:
        return _unless_small_talk(prepared, inference, Unread.SOURCE, NO_CONTEXT)
    material = prepared.material
    given = [*material.presented, *material.briefed] if material else []
    if unread.has_foreign_stretch(given, prepared.languages):
        return _unless_small_talk(prepared, inference, Unread.LANGUAGE, NO_CONTEXT)
    return Faithfulness(NO_CONTEXT)


def _unless_small_talk(
    prepared: Prepared, inference: Inference, why: Unread, reason: str
) -> Faithfulness:
    """No source could be read, which matters only if the answer asserts something."""
    checked = (claims.check(part, prepared.evidence, inference) for part in prepared.unchecked)
    asserts = prepared.mixed or any(it.verdict is not ClaimVerdict.NO_CLAIM for it in checked)
    return Faithfulness(reason, unread=why if asserts else None)
