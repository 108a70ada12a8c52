"""Quantities that stand together: the ends of a range, and the parts of "1 hour 30 minutes"."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from tilsit.text.numbers import ascii_digits
from tilsit.text.values.meanings import Day, Meaning, Quantity, Unit
from tilsit.text.values.scan import Scan

_TO = re.compile(r" ?- ?|-? (?:to|and|or|x|×|by) |-to-| ?[x×] ?")
_TO_ELSEWHERE = re.compile(
    rf"{_TO.pattern}|-? (?:a|à|o|u|ou|y|et|bis|oder|und) | ?(?:[~到至或]|から|에서|내지) ?"
)
_AND = (" and ", " y ", " et ", " und ")
_BETWEEN = ("between ", "entre ", "zwischen ")
#: In "1日8時間" and "1주 40시간", the second length is a rate, and no part of the first.
_PARTS_OF_A_LENGTH = {("year", "month"), ("hour", "minute"), ("minute", "second")}
_YEAR = re.compile(r"(?:1[6-9]|20)\d\d")


@dataclass
class FoundQuantity:
    start: int
    end: int
    quantities: list[Quantity]
    tentative: bool
    scale: float = 1
    #: The day of the month that it may be instead.
    day: int | None = None


def take_found(scan: Scan, found: Iterable[FoundQuantity], english: bool) -> None:
    """Take the quantities, which are in order, each with what its neighbours say of it."""
    joined: list[FoundQuantity] = []
    for each in found:
        if not (joined and _join(joined[-1], each, scan, english)):
            joined.append(each)
    for each in joined:
        first = each.quantities[0]
        meanings: list[Meaning] = [*each.quantities]
        span = (each.start, each.end)
        if each.day:
            meanings.append(Day(day=each.day))
        if not first.units and _YEAR.fullmatch(ascii_digits(scan.text[slice(*span)])):
            scan.take(span, "date", *meanings, Day(int(first.amount)))
        else:
            scan.take(span, "number", *meanings, tentative=each.tentative)


def _join(left: FoundQuantity, right: FoundQuantity, scan: Scan, english: bool) -> bool:
    """Share a unit across a range, or take "1 hour 30 minutes" into `left` and say so."""
    if right.start - left.end > 6:
        return False
    gap = scan.script[left.end : right.start]
    a, b = left.quantities[0], right.quantities[0]
    if a.units and b.units and gap in ("", " ", " con ", *_AND):
        large = a.units[0]
        small = next((u for u in b.units if u.dimension == large.dimension), large)
        if 0 < b.amount * small.size < large.size and _is_a_part(small, large, scan):
            amount = a.amount * large.size / small.size + b.amount
            left.quantities = [Quantity(amount, (small,), b.step, a.hedge)]
            left.end, left.tentative, left.day = right.end, False, None
            return True
    if (_TO if english else _TO_ELSEWHERE).fullmatch(gap) and not a.ordinal and not b.ordinal:
        if gap in _AND and not scan.before(left.start, 9).endswith(_BETWEEN):
            return False
        if "~" in gap and b.hedge == "about":
            right.quantities = [replace(each, hedge=None) for each in right.quantities]
        may_scale = left.scale == 1 and right.scale > 100 and (english or not a.units)
        if may_scale and a.amount * right.scale < b.amount:
            step = a.step * right.scale if english else b.step
            a = replace(a, amount=a.amount * right.scale, step=step)
            left.quantities = [a]
        if b.units and not a.units:
            left.quantities = [replace(a, units=b.units, step=a.step or 1)]
            left.day = int(a.amount) if right.day and 1 <= a.amount <= 31 else None
        elif a.family == "money" and not b.units and gap.strip() in ("-", "~"):
            right.quantities = [replace(b, units=a.units)]
    return False


def _is_a_part(small: Unit, large: Unit, scan: Scan) -> bool:
    if scan.has_cjk and large.dimension == "duration":
        return (large.name, small.name) in _PARTS_OF_A_LENGTH
    return small != large
