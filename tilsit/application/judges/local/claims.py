"""The verdict on one part of an answer: code compares its values, and the model reads the rest."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from tilsit.application.judges.local.evidence import Evidence, Support
from tilsit.application.judges.local.inference import Inference
from tilsit.application.judges.local.ports import Floats
from tilsit.application.judges.local.readers.answer import Part
from tilsit.application.judges.local.readers.sources import Statement
from tilsit.application.judges.local.search import Embed
from tilsit.application.judges.local.terms import terms
from tilsit.application.judges.local.weights import Features, Head, probability
from tilsit.application.judges.local.wording import denies_a_passage, plain_contradiction
from tilsit.domain.claim import Claim, ClaimKind, ClaimVerdict
from tilsit.text.scripts import length

#: The risk of a part that the model needn't read.
SURELY_FINE = -8.0
#: The risk of a fault that wording shows, and no model weighed.
PLAIN_RISK = 1.5
_LONGEST_PLEASANTRY = 120
#: A lead-in of so few words, like "Run:", is checked only with what stands under it.
_LONGEST_LABEL = 2
_BRIEF_TERMS = 10
#: In English, and in the other languages.
_BRIEF_OPENING_RISKS = 2.0, 1.0
_BUCKETS = 4096
_RUN_WEIGHT = 0.3


@dataclass(frozen=True)
class Checked:
    """A part with its verdict. It is faulty if, and only if, its `risk` is above 0."""

    part: Part
    verdict: ClaimVerdict
    risk: float
    kind: ClaimKind | None = None
    nearest: Statement | None = None
    new_words: float = 0

    @property
    def claim(self) -> Claim:
        return Claim(
            start=self.part.piece.start,
            end=self.part.piece.end,
            verdict=self.verdict,
            kind=self.kind,
            context=self.nearest.context if self.nearest else None,
            nearest=self.nearest.text.removeprefix("User: ") if self.nearest else None,
        )


def check(part: Part, evidence: Evidence, inference: Inference) -> Checked:
    """The verdict depends on no other part's, so a sentence can be checked as it arrives."""
    if is_surely_no_claim(part, inference):
        return Checked(part, ClaimVerdict.NO_CLAIM, SURELY_FINE)
    support = evidence.support_for(part, inference.embed)
    if support.quoted:
        return Checked(part, ClaimVerdict.SUPPORTED, SURELY_FINE)
    if support.misquoted:
        verdict = ClaimVerdict.CONTRADICTED
        return Checked(part, verdict, PLAIN_RISK, ClaimKind.NUMBER, support.misquoted)
    outputs = inference.verify(support.premise, part.in_full)
    heads = inference.weights.heads
    risk = risk_of(heads["claim"], support, outputs)
    is_aside = outputs["no_claim"] > 0 or (
        not support.values and inference.weights.filter("abstains", inference.embed(part.text)) > 0
    )
    is_denied = outputs["contradicted"] > 0 and denies_a_passage(support)
    is_new = bool(support.missing or support.new_words)
    if is_denied or (evidence.is_empty and is_new and not is_aside):
        risk = max(risk, PLAIN_RISK)
    if risk <= 0:
        return Checked(
            part,
            ClaimVerdict.NO_CLAIM if is_aside else ClaimVerdict.SUPPORTED,
            risk,
            new_words=support.new_words,
        )
    if kind := plain_contradiction(support):
        return Checked(
            part, ClaimVerdict.CONTRADICTED, risk, kind, support.nearest, support.new_words
        )
    # A guard withholds a contradiction and a false action, so both must be beyond doubt.
    found = {**outputs, "risk": risk}
    is_contradicted, kind = heads["contradicted"](found) > 0, _kind(support, outputs)
    if kind is ClaimKind.ACTION and heads["action"](found) <= 0:
        kind = ClaimKind.OTHER
    if not evidence.calls and _reports_an_action(part, inference):
        kind = ClaimKind.ACTION
    verdict = ClaimVerdict.CONTRADICTED if is_contradicted else ClaimVerdict.UNSUPPORTED
    return Checked(part, verdict, risk, kind, support.nearest, support.new_words)


def is_surely_no_claim(part: Part, inference: Inference) -> bool:
    """Whether the small model is enough, as it is for most greetings and offers of help."""
    if part.says_nothing:
        return True
    if part.piece.kind != "sentence" or length(part.text) > _LONGEST_PLEASANTRY:
        return False
    has_figure = any(term.is_number for term in part.terms)
    if has_figure:
        return False
    is_label = part.text.endswith((":", "：")) and len(part.terms) <= _LONGEST_LABEL
    return is_label or inference.weights.filter("no_claim", inference.embed(part.text)) > 0


def risk_of(head: Head, support: Support, outputs: Mapping[str, float]) -> float:
    """The part's risk of being faulty, in log-odds above the threshold.

    The threshold is high, to hold down the false rejections of long answers. It is lower for a
    brief opening sentence: an answer has only one, and it is seldom misjudged.
    """
    is_brief_opening = not support.part.previous and len(support.part.terms) <= _BRIEF_TERMS
    risk = head(features_of(support, outputs))
    stricter = risk + _BRIEF_OPENING_RISKS[support.part.locale != "en"] * is_brief_opening
    return stricter if stricter > 0 else risk


def features_of(support: Support, outputs: Mapping[str, float]) -> Features:
    """New words and values count only as far as the part asserts anything."""
    asserts = 1 - probability(outputs["no_claim"])
    return {
        "faulty": outputs["faulty"],
        "missing_value": asserts * bool(support.missing),
        "new_words": asserts * support.new_words,
        "new_name": asserts * support.new_name,
        "new_pairs": asserts * support.new_pairs,
        "across": asserts * support.is_across,
        "unseen": support.unseen,
    }


def _reports_an_action(part: Part, inference: Inference) -> bool:
    """With no call to hold a report against, the model often misses that it is one."""
    if any(term.stem == "not" for term in part.terms):
        return False
    return inference.weights.filter("reports", report_input(part.text, inference.embed)) > 0


def report_input(text: str, embed: Embed) -> Floats:
    """For the filter that knows a report of an action: its embedding, and hashed runs of words."""
    stems, runs = ["^", *(term.stem for term in terms(text))], np.zeros(_BUCKETS, np.float32)
    for run in (*stems, *map(" ".join, pairwise(stems))):
        runs[zlib.crc32(run.encode()) % _BUCKETS] = _RUN_WEIGHT
    return np.concatenate([embed(text), runs])


def _kind(support: Support, outputs: Mapping[str, float]) -> ClaimKind:
    likeliest = max(ClaimKind, key=outputs.__getitem__)
    if support.missing and likeliest is not ClaimKind.ACTION:
        return ClaimKind(support.missing[0].value.kind)
    return likeliest
