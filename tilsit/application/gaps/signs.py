"""The signs, in a stored grade, that the sources lacked what was asked."""

from typing import Literal

from tilsit.application.gaps.abstentions import ABSTAINS
from tilsit.domain.claim import ClaimKind, ClaimVerdict
from tilsit.domain.delivery import Cause
from tilsit.domain.record import Record
from tilsit.domain.sources import is_question
from tilsit.text.scripts import has_cjk
from tilsit.text.subjects import subject_words

Sign = Literal["unsupported", "abstained"]

#: An abstention comes first. Later in an answer, the same words only qualify it.
_OPENING_CHARS = 300


def sign_in(record: Record) -> Sign | None:
    """A contradiction is none, since the sources had the fact. Nor is an action not taken."""
    if _is_unsupported(record):
        return "unsupported"
    return "abstained" if _abstains(record) else None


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
    opening = answer[:_OPENING_CHARS]
    if ABSTAINS.search(opening[: _OPENING_CHARS // 3] if has_cjk(opening) else opening):
        return True
    verdicts = {claim.verdict for claim in record.claims}
    is_claimless = verdicts == {ClaimVerdict.NO_CLAIM} or (
        record.unjudged.get("faithfulness") == "no_claims"
    )
    # In any language: a real question got no claim in reply, and no question back either.
    return (
        is_claimless
        and is_question(query)
        and len(subject_words(query[-_OPENING_CHARS:])) > 1
        and bool(answer.strip())
        and not is_question(answer)
    )
