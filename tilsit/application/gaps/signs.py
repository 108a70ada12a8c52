"""The signs, in a stored grade, that the sources lacked what was asked."""

from typing import Literal

from tilsit.domain.claim import ClaimKind, ClaimVerdict
from tilsit.domain.delivery import Cause
from tilsit.domain.record import Record
from tilsit.text.function_words import FUNCTION_WORDS
from tilsit.text.patterns import pattern
from tilsit.text.sentences import words

Sign = Literal["unsupported", "abstained"]

#: An abstention comes first. Later in an answer, the same words only qualify it.
_OPENING_CHARS = 300
_QUESTION_MARKS = ("?", "？", "؟")
_SOURCE = """(?:context|passage|source|document|documentation|article|material|text|information|
    knowledge.base|database|help.(?:page|cent(?:er|re))|faq)s?"""
_KNOWLEDGE = "(?:information|info|details|specifics|data|knowledge|mention|answer|idea)"
_NOT = r"(?:n['’]?t|\bnot|\bcannot|\bunable)"
_FEW_WORDS = r"\b(?: [\w'’]+){0,4}? ?"
#: Many answers are never judged claim by claim, so an English abstention is known by grammar too.
_ABSTAINS = pattern(
    rf"""
    \b(?:I|we){_FEW_WORDS}(?:['’]\w+ )?\w*{_NOT}(?: able)?(?: to)?(?: \w+ly)? (?:
        know|sure|certain|aware|answer|say|tell|confirm|determine|(?:find|locate)(?! your)|
        (?:have|see|provide|give|offer){_FEW_WORDS}{_KNOWLEDGE})\b|
    \bunable to (?:answer|determine)|
    \b(?:no|not enough|insufficient|lack)(?: \w+){{0,2}}? {_KNOWLEDGE} (?:
        about|on|of|regarding|is|in)\b|
    \b{_SOURCE}{_FEW_WORDS}\w*{_NOT}(?: \w+ly)? (?:
        mention|say|contain|provide|include|specify|cover|state|address|answer)|
    (?:{_NOT}|\bnothing){_FEW_WORDS}\b(?:in|by|from) (?:
        the|my|our|these)(?: \w+){{0,2}}? {_SOURCE}\b
""".strip()
)


def sign_in(record: Record) -> Sign | None:
    """A contradiction is none, since the sources had the fact. Nor is an action not taken."""
    if _is_unsupported(record):
        return "unsupported"
    return "abstained" if _abstains(record) else None


def subject_words(question: str) -> list[str]:
    return [word for word in words(question) if word not in FUNCTION_WORDS]


def _is_unsupported(record: Record) -> bool:
    withheld = record.delivery.withheld if record.delivery else ()
    kinds = [it.kind for it in withheld if it.cause is Cause.UNSUPPORTED]
    kinds += [it.kind for it in record.claims if it.verdict is ClaimVerdict.UNSUPPORTED]
    if any(kind is not ClaimKind.ACTION for kind in kinds):
        return True
    # A judge that quotes nothing, and the first release, leave no claims to tell the faults apart.
    faithfulness = record.axes.get("faithfulness")
    return bool(faithfulness and faithfulness.score <= 2 and not record.fault_kinds)


def _abstains(record: Record) -> bool:
    query, answer = record.case.query, record.case.answer
    if _ABSTAINS.search(answer, 0, _OPENING_CHARS):
        return True
    verdicts = {claim.verdict for claim in record.claims}
    is_claimless = verdicts == {ClaimVerdict.NO_CLAIM} or (
        record.unjudged.get("faithfulness") == "no_claims"
    )
    # In any language: a real question got no claim in reply, and no question back either.
    return (
        is_claimless
        and query.rstrip().endswith(_QUESTION_MARKS)
        and len(subject_words(query[-_OPENING_CHARS:])) > 1
        and bool(answer.strip())
        and not answer.rstrip().endswith(_QUESTION_MARKS)
    )
