"""Numbers that follow from others.

Enough operands give any number by chance. So units must fit, the likeliest calculations are tried
first, and the search ends once they would explain too many of the numbers like the claim.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain

from tilsit.application.judges.local.values.equality import close, in_units_of, rounds_to
from tilsit.application.judges.local.values.facts import Derivation, Fact
from tilsit.application.judges.local.values.formulas import (
    LONGEST_SUM,
    Calculation,
    of_one,
    of_three,
    of_two,
    with_totals,
)
from tilsit.application.judges.local.values.operands import (
    Operand,
    all_terms,
    is_count,
    line_of,
    nearest_terms,
)
from tilsit.text.values.meanings import Quantity

_MOST_FOR_THREE = 8
_MOST_FIELDS = 12
_MOST_CHANCE = 0.15


def conversion(claim: Quantity, spelling: str, facts: Sequence[Fact]) -> Derivation | None:
    for fact in facts:
        source = fact.meaning
        if isinstance(source, Quantity) and fact.operand and claim.units and source.units:
            for amount in in_units_of(claim, source):
                if amount != source.amount and rounds_to(claim, amount):
                    unit = source.units[0].name.replace("-", " ")
                    return Derivation(f"{_written(source.amount)} {unit} = {spelling}", (fact,))
        # Settings give a length of time as a bare count of seconds or milliseconds.
        if isinstance(source, Quantity) and claim.family == "duration" and not source.units:
            seconds = claim.amount * claim.units[0].size
            name, size = ("seconds", 1) if claim.units[0].size >= 60 else ("ms", 0.001)
            if fact.operand and seconds > 60 * size and close(source.amount * size, seconds):
                return Derivation(f"{fact.text} {name} = {spelling}", (fact,))
    return None


def calculation(
    claim: Quantity, spelling: str, own: Sequence[Fact], near: Sequence[Fact]
) -> Derivation | None:
    """`own` are the sentence's other values, and `near` those of the lines, best first."""
    terms = nearest_terms(claim, own, near)
    results = [*of_one(claim, terms), *of_two(claim, terms)]
    results += with_totals(claim, terms, near)
    if not any(_gives(claim, result) for result in results):
        results += of_three(claim, terms[:_MOST_FOR_THREE])
    fitting = [
        r for r in results if _gives(claim, r) and _has_unit(claim, r) and _is_coherent(claim, r)
    ]
    if not fitting:
        return None
    best = min(fitting, key=_cost)
    rivals = [result.amount for result in results if _cost(result) <= _cost(best)]
    return _derivation(best, spelling) if _chance(claim, rivals) <= _MOST_CHANCE else None


def total(claim: Quantity, spelling: str, lines: Sequence[Sequence[Fact]]) -> Derivation | None:
    """The sum of one key over records, alone or times a count in each, or of one line's amounts."""
    columns: dict[tuple[object, ...], list[tuple[Operand, ...]]] = defaultdict(list)
    for n, facts in enumerate(lines):
        terms = list(all_terms(claim, facts[:_MOST_FIELDS]))
        counts = [term for term in terms if term.fact.key and is_count(term)]
        for term in terms:
            if term.like is None:
                continue
            key, family = term.fact.key, term.quantity.family
            columns["line", n, family, term.fact.rank].append((term,))
            columns["key", key, family, term.fact.rank].append((term,))
            for count in counts:
                if key and count.fact.key != key:
                    columns["product", key, count.fact.key, term.fact.rank].append((count, term))
    for (kind, *_), rows in columns.items():
        if len(rows) > (2 if kind == "line" else 1):
            for result in _totals(rows, with_mean=kind == "key" and _is_rounded(claim)):
                if _gives(claim, result):
                    return _derivation(result, spelling)
    return None


def _totals(rows: list[tuple[Operand, ...]], with_mean: bool) -> Iterator[Calculation]:
    terms = tuple(chain.from_iterable(rows))
    factors = [(*(term.amount for term in row[:-1]), row[-1].like or 0) for row in rows]
    amount = abs(sum(row[0] * row[1] if row[1:] else row[0] for row in factors))
    formula = " + ".join([" × ".join(["{}"] * len(rows[0]))] * len(rows))
    numbers = tuple(chain.from_iterable(factors))
    if len(rows) > LONGEST_SUM:
        formula, numbers = "sum of all {}", (len(rows),)
    yield Calculation(amount, formula, numbers, terms)
    if with_mean and len(rows) > 2 and terms[0].fact.key:
        yield Calculation(amount / len(rows), f"({formula}) ÷ {len(rows)}", numbers, terms)


def _cost(result: Calculation) -> float:
    """Operands of one line, or of one key, belong together."""
    lines = {line_of(term) for term in result.terms if term.cost}
    keys = {term.fact.key for term in result.terms}
    apart = len(lines) > 1 and (len(keys) > 1 or keys == {""})
    return result.cost + sum(term.cost for term in result.terms) + 0.5 * apart


def _is_coherent(claim: Quantity, result: Calculation) -> bool:
    """Bare fields are added only to their like: a rating and a count of beds have no sum."""
    added = [term for term in result.terms if term.like is not None]
    bare = [term for term in added if not term.quantity.units]
    if len(added) < 2 or not any(term.fact.key for term in bare):
        return True
    if len({term.fact.key for term in added}) == 1:
        return True
    if len({term.amount % 1 == 0 for term in added}) > 1 and min(t.amount for t in bare) < 10:
        return False
    return claim.amount >= 20 or len({line_of(term) for term in added if term.cost}) < 2


def _has_unit(claim: Quantity, result: Calculation) -> bool:
    """Bare numbers in prose add up to no price, length or percentage."""
    is_a_ratio = claim.family == "percent" and "÷" in result.formula
    known = (term.quantity.units or term.fact.key for term in result.terms)
    return claim.family is None or is_a_ratio or any(known)


def _is_rounded(claim: Quantity) -> bool:
    """Only a hedge, decimals or a percentage allow for rounding: 7 ÷ 2 is not "4"."""
    return claim.hedge is not None or claim.step != 1 or claim.family == "percent"


def _gives(claim: Quantity, result: Calculation) -> bool:
    size = abs(claim.amount)
    if not size / 2 <= result.amount <= size * 2 + 1e-9:
        return False
    return close(result.amount, size) or (_is_rounded(claim) and rounds_to(claim, result.amount))


def _chance(claim: Quantity, amounts: Sequence[float]) -> float:
    """The share of the numbers like the claim, from half of it to double, that others give."""
    size = abs(claim.amount)
    grain = max(claim.step, 0.01)
    if size == round(size):  # a made-up number is often a round one
        grain = max(
            grain, *(g for g in (1, 5, 50, 500) if g == 1 or (size % g == 0 < size - 3 * g))
        )
    loose = claim.hedge is not None or (_is_rounded(claim) and grain == claim.step)
    hits = {
        round(amount / grain)
        for amount in amounts
        if size / 2 <= amount <= size * 2
        and (loose or close(amount / grain, round(amount / grain)))
    }
    # One other is allowed, or no small number could ever be derived.
    return (len(hits - {round(size / grain)}) - 1) / max(1.5 * size / grain, 1)


def _derivation(result: Calculation, spelling: str) -> Derivation:
    working = result.formula.format(*map(_written, result.numbers))
    return Derivation(f"{working} = {spelling}", tuple(term.fact for term in result.terms))


def _written(amount: float) -> str:
    return f"{amount:.4f}".rstrip("0").rstrip(".")
