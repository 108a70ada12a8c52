"""The numbers that a claim may be calculated from."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from tilsit.application.judges.local.values.equality import in_units_of
from tilsit.application.judges.local.values.facts import Fact
from tilsit.text.values.meanings import Quantity

_MOST_OPERANDS = 16


@dataclass(frozen=True, slots=True)
class Operand:
    fact: Fact
    quantity: Quantity
    #: Its amount in the claim's unit, if it can be added to the claim.
    like: float | None
    #: How far from the sentence it stands.
    cost: float = 0

    @property
    def amount(self) -> float:
        return abs(self.quantity.amount)


def all_terms(claim: Quantity, facts: Iterable[Fact]) -> Iterator[Operand]:
    for fact in facts:
        source = fact.meaning
        if fact.operand and isinstance(source, Quantity) and source.amount and not source.ordinal:
            like = None
            if source.family in (claim.family, None) and not fact.factor:
                like = next(in_units_of(claim, source), None)
            yield Operand(fact, source, like)


def nearest_terms(claim: Quantity, own: Sequence[Fact], near: Sequence[Fact]) -> list[Operand]:
    """The distinct operands, the nearest first."""
    terms: dict[tuple[float, str | None, bool], Operand] = {}
    lines: dict[int | None, int] = {}
    for facts in (own, near):
        for term in all_terms(claim, facts):
            if term.like is None and term.quantity.family == "money" and _is_a_measure(claim):
                continue
            rank = 0 if facts is own else lines.setdefault(line_of(term), len(lines) + 1)
            # A bare number is less likely to be an amount of money than one with a sign.
            bare = claim.family and not term.quantity.family and not term.fact.key
            cost = min(rank, 1) + rank / 4 + 0.5 * bool(bare) + term.fact.rank
            identity = (term.amount, term.quantity.family, term.fact.factor)
            terms.setdefault(identity, Operand(term.fact, term.quantity, term.like, cost))
            if len(terms) == _MOST_OPERANDS:
                break
    return list(terms.values())[:_MOST_OPERANDS]


def _is_a_measure(claim: Quantity) -> bool:
    """A weight or a distance, which never follows from a price."""
    return claim.family not in (None, "money", "percent", "duration")


def line_of(term: Operand) -> int | None:
    return term.fact.place.line if term.fact.place else None


def is_count(term: Operand) -> bool:
    return term.quantity.family is None and term.quantity.step == 1 and term.amount < 1000


def is_factor(claim: Quantity, term: Operand) -> bool:
    """A price is multiplied by a count, a time or a distance, but not by another price."""
    family = term.quantity.family
    if family == claim.family == "duration":  # hours a day, times days
        return term.amount != 1 and term.quantity.units[0].size > claim.units[0].size
    return term.amount != 1 and (family is None or family not in ("percent", "money", claim.family))


def share_of(term: Operand) -> float | None:
    if term.quantity.family == "percent":
        return term.amount
    return term.amount * 100 if term.quantity.family is None and term.amount < 1 else None
