"""The calculations that an answer is likely to make, each with how unusual it is."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from typing import NamedTuple

from tilsit.application.judges.local.values.equality import in_units_of
from tilsit.application.judges.local.values.facts import Fact
from tilsit.application.judges.local.values.operands import (
    Operand,
    all_terms,
    is_count,
    is_factor,
    line_of,
    share_of,
)
from tilsit.text.values.meanings import Quantity

LONGEST_SUM = 6
_MOST_NEAR = 100


class Calculation(NamedTuple):
    amount: float
    #: With a {} for each of the numbers.
    formula: str
    numbers: tuple[float, ...]
    terms: tuple[Operand, ...]
    #: How unusual the calculation is.
    cost: float = 0


def of_one(claim: Quantity, terms: Sequence[Operand]) -> Iterator[Calculation]:
    """Calculations from one operand and an implied number: a whole, two ways, twelve months."""
    for a in terms:
        if a.like is not None and claim.family == a.quantity.family == "percent":
            yield Calculation(100 - a.like, "100% - {}%", (a.like,), (a,), 1)
        elif a.like is not None and claim.family == "money":
            yield Calculation(a.like * 2, "2 × {}", (a.like,), (a,), 3)
            yield Calculation(a.like * 12, "12 × {}", (a.like,), (a,), 3)
            yield Calculation(a.like / 12, "{} ÷ 12", (a.like,), (a,), 3)


def of_two(claim: Quantity, terms: Sequence[Operand]) -> Iterator[Calculation]:
    for a, b in combinations(terms, 2):
        if a.like is not None and b.like is not None:
            x, y, cost = a.like, b.like, 0
        elif claim.family is None and a.quantity.units and a.quantity.units == b.quantity.units:
            x, y, cost = a.quantity.amount, b.quantity.amount, 1
        else:
            continue
        high, low = sorted((abs(x), abs(y)), reverse=True)
        yield Calculation(high + low, "{} + {}", (high, low), (a, b), cost)
        yield Calculation(high - low, "{} - {}", (high, low), (a, b), cost)
    for a, b in permutations(terms, 2):
        if a.like is not None:
            yield from _scaled(claim, a, abs(a.like), b)
        if a.quantity.family == b.quantity.family and not (a.fact.factor or b.fact.factor):
            yield from _ratios(claim, a, b)


def _scaled(claim: Quantity, a: Operand, x: float, b: Operand) -> Iterator[Calculation]:
    if is_factor(claim, b):
        numbers = (x, b.amount) if is_count(a) and not is_count(b) else (b.amount, x)
        yield Calculation(x * b.amount, "{} × {}", numbers, (a, b), 0.25)
        yield Calculation(x / b.amount, "{} ÷ {}", (x, b.amount), (a, b), 1)
    if claim.family == "money" and b.quantity.units and b.quantity.units[0].name == "week":
        yield Calculation(x * b.amount * 7, "{} × {}", (b.amount * 7, x), (a, b), 1)
    if (share := share_of(b)) and claim.family != "percent":
        yield Calculation(x * share / 100, "{}% of {}", (share, x), (a, b))
        yield Calculation(x * (1 - share / 100), "{} - {}%", (x, share), (a, b), 0.25)
        yield Calculation(x * (1 + share / 100), "{} + {}%", (x, share), (a, b), 0.5)


def _ratios(claim: Quantity, a: Operand, b: Operand) -> Iterator[Calculation]:
    x, y = a.amount, abs(next(in_units_of(a.quantity, b.quantity), 0))
    if y and claim.family == "percent" and a.quantity.family != "percent":
        if x < y:
            yield Calculation(x / y * 100, "{} ÷ {}", (x, y), (a, b))
        numbers = (max(x, y), min(x, y), y)
        yield Calculation(abs(x - y) / y * 100, "({} - {}) ÷ {}", numbers, (a, b), 0.5)
    elif y and a.quantity.family and claim.family in (None, "duration") and a.like is None:
        yield Calculation(x / y, "{} ÷ {}", (x, y), (a, b), 1)


def with_totals(
    claim: Quantity, terms: Sequence[Operand], near: Sequence[Fact]
) -> Iterator[Calculation]:
    """What is left after a key's total, and a share of that total."""
    columns: dict[tuple[object, ...], list[Operand]] = defaultdict(list)
    for term in all_terms(claim, near[:_MOST_NEAR]):
        if not term.fact.rank and not term.fact.factor:
            columns["key", term.fact.key, term.quantity.family].append(term)
            columns["line", line_of(term), term.quantity.family].append(term)
    for column in columns.values():
        if not 2 < len(column) <= LONGEST_SUM:
            continue
        numbers = tuple(term.amount for term in column)
        whole, added = sum(numbers), " + ".join(["{}"] * len(column))
        for a in terms:
            used = (a, *column)
            if claim.family == "percent" and a.amount in numbers and a.quantity.family != "percent":
                yield Calculation(
                    a.amount / whole * 100, f"{{}} ÷ ({added})", (a.amount, *numbers), used, 1
                )
            elif a.like == a.amount and column[0].like == numbers[0] and a.amount not in numbers:
                formula = f"{{}} - ({added})" if a.amount > whole else f"{added} - {{}}"
                ordered = (a.amount, *numbers) if a.amount > whole else (*numbers, a.amount)
                yield Calculation(abs(a.amount - whole), formula, ordered, used, 3)


def of_three(claim: Quantity, terms: Sequence[Operand]) -> Iterator[Calculation]:
    alike = [(term, abs(term.like)) for term in terms if term.like is not None]
    factors = [term for term in terms if is_factor(claim, term)]
    shares = [(term, share) for term in terms if (share := share_of(term))]
    for (a, x), (b, y) in permutations(alike, 2):
        for c, z in alike:
            if c is not a and c is not b and x >= y:
                yield Calculation(x + y - z, "{} + {} - {}", (x, y, z), (a, b, c), 2)
                if y >= z:
                    yield Calculation(x + y + z, "{} + {} + {}", (x, y, z), (a, b, c), 1)
                    yield Calculation(x - y - z, "{} - {} - {}", (x, y, z), (a, b, c), 1)
        for c in factors:
            if c is not a and c is not b:
                n, used = c.amount, (c, a, b)
                yield Calculation(n * x + y, "{} × {} + {}", (n, x, y), used, 1)
                yield Calculation(abs(n * x - y), "{} × {} - {}", (n, x, y), used, 2)
                if x > y:
                    yield Calculation(n * (x + y), "{} × ({} + {})", (n, x, y), used, 2)
                    yield Calculation(n * (x - y), "{} × ({} - {})", (n, x, y), used, 2)
        for c, share in shares:
            if x > y and c is not a and c is not b and claim.family == "money":
                yield Calculation(
                    (x - y) * share / 100, "{}% of ({} - {})", (share, x, y), (c, a, b), 2
                )
    for a, x in alike:
        for b, c in combinations(factors, 2):
            if a is not b and a is not c:
                n, m = max(b.amount, c.amount), min(b.amount, c.amount)
                yield Calculation(n * m * x, "{} × {} × {}", (n, m, x), (b, c, a), 1)
                if b.quantity.family == c.quantity.family:
                    yield Calculation((n - m) * x, "({} - {}) × {}", (n, m, x), (b, c, a), 1.5)
                    yield Calculation(x * n / m, "{} × {} ÷ {}", (x, n, m), (a, b, c), 2)
                    yield Calculation(x * m / n, "{} × {} ÷ {}", (x, m, n), (a, b, c), 2)
