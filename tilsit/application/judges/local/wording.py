"""Faults so plain that wording and values show them. With no models, these alone reject."""

from tilsit.application.judges.local.evidence import Support
from tilsit.application.judges.local.terms import Term, content, terms
from tilsit.domain.claim import ClaimKind
from tilsit.text.values import values_in

_LEAST_WORDS = 2
#: A line with many more words than the claim may deny or count something else.
_MOST_OTHER_WORDS = 5


def plain_contradiction(support: Support) -> ClaimKind | None:
    """The kind of fault, if the part repeats a source but for one value or a negation."""
    part, nearest = support.part, support.nearest
    if nearest is None or nearest.origin in ("user", "call") or part.text.endswith("?"):
        return None
    said, source = _words(support), terms(nearest.text)
    if not said or not said <= content(source):
        return None
    is_denied = _denials(part.terms) != _denials(source)
    if support.missing:
        kind = support.missing[0].value.kind
        has_another = any(value.kind == kind for value in values_in(nearest.text, nearest.locale))
        return ClaimKind(kind) if has_another and not is_denied else None
    others = content(source) - content(part.terms)
    is_close = len(content(part.terms)) >= _LEAST_WORDS and len(others) <= _MOST_OTHER_WORDS
    return ClaimKind.NEGATION if is_denied and is_close and _same_run(part.terms, source) else None


def denies_a_passage(support: Support) -> bool:
    """Whether the part puts a negation into a passage's own words. The model must agree."""
    nearest = support.nearest
    if nearest is None or nearest.origin != "passage" or support.part.text.endswith("?"):
        return False
    if {support.part.locale, nearest.locale} != {"en"}:  # only English negations are known
        return False
    source = terms(nearest.text)
    is_denied = _denials(support.part.terms) and not any(term.stem == "not" for term in source)
    ours, theirs = (
        [term.stem for term in it if term.is_content and term.stem != "not"]
        for it in (support.part.terms, source)
    )
    is_a_run = any(theirs[at : at + len(ours)] == ours for at in range(len(theirs)))
    return bool(is_denied) and len(ours) >= _LEAST_WORDS and is_a_run


def plain_invention(support: Support) -> ClaimKind | None:
    """The kind of value, if the sources have neither it nor any other word of the part."""
    is_statement = support.part.piece.kind == "sentence" and not support.part.text.endswith("?")
    is_new = support.new_words == 1 and len(_words(support)) >= _LEAST_WORDS
    if support.missing and is_statement and is_new:
        return ClaimKind(support.missing[0].value.kind)
    return None


def _words(support: Support) -> set[str]:
    """The part's content words, less its values."""
    in_values = content(term for it in support.values for term in terms(it.value.text))
    return content(support.part.terms) - in_values


def _denials(found: list[Term]) -> int:
    return sum(term.stem == "not" for term in found) % 2


def _same_run(said: list[Term], source: list[Term]) -> bool:
    """Whether the source ends in the same content words, so that no condition follows them."""
    ours, theirs = ([t.stem for t in it if t.is_content] for it in (said, source))
    return theirs[-len(ours) :] == ours
