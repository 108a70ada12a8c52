"""Dates, times and lengths of time that follow from others."""

import re
from calendar import monthrange
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import combinations, pairwise

from tilsit.application.judges.local.values import phrases
from tilsit.application.judges.local.values.equality import close, rounds_to, same_day
from tilsit.application.judges.local.values.facts import Derivation, Fact
from tilsit.text.scripts import has_cjk
from tilsit.text.values.meanings import Clock, Day, Meaning, Quantity, RelativeDay, Unit, Weekday
from tilsit.text.values.units import UNITS

_DAY = 86_400
_MOST_OPERANDS = 8
#: A year for dates that have none. It isn't a leap year, as most aren't.
_ANY_YEAR = 2001
_A_MONDAY = date(_ANY_YEAR, 1, 1)


class Calendar:
    """Calculates with the dates of one case, which may say what day it is."""

    def __init__(self, lines: Sequence[str], facts: Sequence[Sequence[Fact]]) -> None:
        self._lines, self._facts = lines, facts
        self._dates = [f for line in facts for f in line if isinstance(f.meaning, Day)]
        self._today = next(self._todays(), None)
        days = [f.meaning for f in (self._today, *self._dates) if f]
        self._year = next((d.year for d in days if isinstance(d, Day) and d.year), None)

    def derive(
        self, claim: Meaning, spelling: str, own: Sequence[Fact], near: Sequence[Fact]
    ) -> Derivation | None:
        facts = [fact for fact in (*own, *near) if fact.operand]
        found: Iterator[Derivation]
        match claim:
            case Weekday():
                found = self._weekday(claim, spelling, own, facts)
            case RelativeDay():
                found = self._relative(claim, spelling, facts)
            case Day():
                found = self._day(claim, spelling, facts, near)
            case Clock():
                found = _time(claim, spelling, facts)
            case Quantity() if claim.family in (None, "duration") and not claim.ordinal:
                found = self._span(claim, spelling, facts)
            case Quantity(ordinal=True) if 1 <= claim.amount <= 31:
                found = self._day(Day(day=int(claim.amount)), spelling, facts, near)
            case _:
                return None
        return next(found, None)

    def spans(self, facts: Sequence[Fact]) -> Iterator[Fact]:
        """The days or hours between the only two dates or times, as for a stay or a shift."""
        operands = [fact for fact in facts if fact.operand]
        dated = [pair for pair in self._dated(operands) if pair[0] is not self._today]
        if len(dated) == 2:
            days = abs((dated[0][1] - dated[1][1]).days)
            yield Fact(Quantity(days, (UNITS["duration-day"],)), dated[0][0].place, str(days))
        if len(clocks := _clocks(operands)) == 2:
            hours = (clocks[1][1] - clocks[0][1]) % 1440 / 60
            yield Fact(Quantity(hours, (UNITS["duration-hour"],)), clocks[0][0].place, str(hours))

    def _counts_working_days(self, length: Fact) -> bool:
        """Korean says so before the number: "영업일 기준 3일"."""
        text = length.text
        if length.place and has_cjk(text):
            text = self._lines[length.place.line][: length.place.end][-len(text) - 10 :]
        return phrases.WORKING_DAYS.search(text) is not None

    def _todays(self) -> Iterator[Fact]:
        for fact in self._dates:
            if fact.place and _date(fact, None):
                lead = self._lines[fact.place.line][: fact.place.start][-32:].lower()
                if phrases.TODAY.search(lead):
                    yield fact

    def _dated(self, facts: Sequence[Fact]) -> list[tuple[Fact, date]]:
        found: dict[date, Fact] = {}
        for fact in (*facts, *filter(None, [self._today])):
            if day := _date(fact, self._year or _ANY_YEAR):
                found.setdefault(day, fact)
        return [(fact, day) for day, fact in found.items()][:_MOST_OPERANDS]

    def _weekday(
        self, claim: Weekday, spelling: str, own: Sequence[Fact], facts: Sequence[Fact]
    ) -> Iterator[Derivation]:
        beside = [fact for fact in own if _date(fact, self._year)]
        for fact in beside or facts:
            day = _date(fact, self._year)
            if day and day.weekday() == claim.number:
                yield Derivation(f"{day} is a {spelling}", (fact,))
        for facts_of_line, line in zip(self._facts, self._lines, strict=True):
            for a, b in pairwise(facts_of_line):
                if isinstance(a.meaning, Weekday) and isinstance(b.meaning, Weekday):
                    first, last = a.meaning.number, b.meaning.number
                    inside = (claim.number - first) % 7 <= (last - first) % 7
                    if inside and _joined(a, b, line):
                        yield Derivation(f"{a.text} to {b.text} includes {spelling}", (a, b))
            for span in phrases.SPANS_OF_DAYS.finditer(line):
                other = "rest" if claim.number < 5 else "work"
                if not (span[other] or span[f"cjk_{other}"]):
                    yield Derivation(f'"{span[0]}" includes {spelling}', ())
        for start in [fact for fact in facts if isinstance(fact.meaning, Weekday)][:2]:
            for n in dict.fromkeys(fact.place.line for fact in facts if fact.place):
                if isinstance(start.meaning, Weekday) and (
                    beside_it := phrases.NEXT_TO.search(self._lines[n])
                ):
                    way, step = ("before", -1) if beside_it["before"] else ("after", 1)
                    if (start.meaning.number + step) % 7 == claim.number:
                        yield Derivation(f"the day {way} {start.text} is {spelling}", (start,))
            for length, amount, unit in _lengths(facts):
                if isinstance(start.meaning, Weekday) and unit.size == _DAY and amount < 7:
                    day = _A_MONDAY + timedelta(start.meaning.number)
                    day = _shifted(day, amount, unit, self._counts_working_days(length))
                    if day and day.weekday() == claim.number:
                        working = f"{start.text} + {_length(length)} = {spelling}"
                        yield Derivation(working, (start, length))
        today = self._today and _date(self._today, None)
        for fact in facts:
            if not (today and isinstance(fact.meaning, RelativeDay)):
                continue
            if (today.weekday() + fact.meaning.offset) % 7 == claim.number:
                yield Derivation(f"{fact.text} is {spelling}", (fact,))

    def _relative(
        self, claim: RelativeDay, spelling: str, facts: Sequence[Fact]
    ) -> Iterator[Derivation]:
        if self._today and (today := _date(self._today, None)):
            for fact, day in self._dated(facts):
                if (day - today).days == claim.offset and fact is not self._today:
                    yield Derivation(f"{day} is {spelling}", (fact, self._today))

    def _day(
        self, claim: Day, spelling: str, facts: Sequence[Fact], near: Sequence[Fact]
    ) -> Iterator[Derivation]:
        def fits(day: date | None) -> bool:
            return day is not None and same_day(claim, Day(day.year, day.month, day.day))

        for start, day in self._dated(facts):
            for length, amount, unit in _lengths(facts):
                if unit.size >= _DAY and (claim.day or unit.size >= 30 * _DAY):
                    for sign, way in (("+", 1), ("-", -1)):
                        if fits(
                            _shifted(day, way * amount, unit, self._counts_working_days(length))
                        ):
                            working = f"{start.text} {sign} {_length(length)} = {spelling}"
                            yield Derivation(working, (start, length))
        if claim.day and self._today and (today := _date(self._today, None)):
            for fact in near:
                offsets: list[int] = []
                if isinstance(fact.meaning, RelativeDay):
                    offsets = [fact.meaning.offset]
                elif isinstance(fact.meaning, Weekday) and fact.place and self._today.place:
                    ahead = (fact.meaning.number - today.weekday()) % 7
                    if fact.place.line != self._today.place.line:
                        offsets = [ahead, ahead + 7]
                if any(fits(today + timedelta(offset)) for offset in offsets):
                    yield Derivation(f"{fact.text} is {spelling}", (fact, self._today))

    def _span(self, claim: Quantity, spelling: str, facts: Sequence[Fact]) -> Iterator[Derivation]:
        def fits(seconds: float, unit: Unit | None) -> bool:
            amount = seconds / (unit.size if unit else _DAY)
            return close(claim.amount, amount) or bool(claim.hedge and rounds_to(claim, amount))

        unit = claim.units[0] if claim.units else None
        if unit is None or unit.size >= 3600:
            for (a, first), (b, last) in combinations(sorted(self._dated(facts), key=_second), 2):
                seconds = (last - first).days * _DAY
                if unit and unit.size >= 30 * _DAY:
                    months = (last.year - first.year) * 12 + last.month - first.month
                    whole = months - (last.day < first.day)
                    seconds = whole * 30 * _DAY // int(unit.size) * int(unit.size)
                inclusive = unit and unit.size == _DAY and fits(seconds + _DAY, unit)
                if seconds and (fits(seconds, unit) or inclusive):
                    yield Derivation(f"{a.text} to {b.text} = {spelling}", (a, b))
        if unit and unit.name in ("year", "decade"):
            for (a, start), (b, end) in combinations(_years(facts), 2):
                if fits((end - start) * UNITS["duration-year"].size, unit):
                    yield Derivation(f"{end} - {start} = {spelling}", (a, b))
        if unit and unit.size < _DAY:
            for (a, start), (b, end) in combinations(_clocks(facts), 2):
                if fits((end - start) % 1440 * 60, unit):
                    yield Derivation(f"{a.text} to {b.text} = {spelling}", (a, b))
                elif fits((start - end) % 1440 * 60, unit):
                    yield Derivation(f"{b.text} to {a.text} = {spelling}", (b, a))


def _time(claim: Clock, spelling: str, facts: Sequence[Fact]) -> Iterator[Derivation]:
    for start, minutes in _clocks(facts):
        for length, amount, unit in _lengths(facts):
            shift = amount * unit.size / 60
            for sign, way in (("+", 1), ("-", -1)):
                if shift < 1440 and close((minutes + way * shift) % 1440, claim.minutes):
                    working = f"{start.text} {sign} {_length(length)} = {spelling}"
                    yield Derivation(working, (start, length))


def _second(pair: tuple[Fact, date]) -> date:
    return pair[1]


def _joined(a: Fact, b: Fact, line: str) -> bool:
    return bool(a.place and b.place and phrases.THROUGH.fullmatch(line, a.place.end, b.place.start))


def _date(fact: Fact, year: int | None) -> date | None:
    return fact.meaning.on_calendar(year) if isinstance(fact.meaning, Day) else None


def _clocks(facts: Sequence[Fact]) -> list[tuple[Fact, int]]:
    return [(f, f.meaning.minutes) for f in facts if isinstance(f.meaning, Clock)][:_MOST_OPERANDS]


def _years(facts: Sequence[Fact]) -> list[tuple[Fact, int]]:
    found: dict[int, Fact] = {}
    for fact in facts:
        if isinstance(fact.meaning, Day) and fact.meaning.year:
            found.setdefault(fact.meaning.year, fact)
        elif isinstance(fact.meaning, Quantity) and _is_a_year(fact.meaning, fact.text):
            found.setdefault(int(fact.text if fact.text.isdigit() else fact.meaning.amount), fact)
    return [(found[year], year) for year in sorted(list(found)[:_MOST_OPERANDS])]


def _is_a_year(number: Quantity, text: str) -> bool:
    return bool(re.fullmatch(r"[12]\d{3}", text)) or (text[-1] in "年년" and not number.units)


def _lengths(facts: Sequence[Fact]) -> list[tuple[Fact, float, Unit]]:
    found = []
    for fact in facts:
        if isinstance(fact.meaning, Quantity):
            amount = fact.meaning.amount
            for unit in fact.meaning.units[:3]:
                if unit.dimension == "duration":
                    whole_days = unit.size < _DAY and amount * unit.size % _DAY == 0
                    days = (amount * unit.size / _DAY, Unit("duration", _DAY))
                    found.append((fact, *(days if whole_days else (amount, unit))))
            if "nights" in fact.key or fact.counts_nights:
                found.append((fact, amount, Unit("duration", _DAY)))
    return found[:_MOST_OPERANDS]


def _length(fact: Fact) -> str:
    """A length as it was written, with the unit that its key gave it."""
    return (
        f"{fact.text} {fact.key.split()[-1]}"
        if fact.text.isdigit() and fact.key.strip()
        else fact.text
    )


def _shifted(day: date, amount: float, unit: Unit, working: bool) -> date | None:
    if abs(amount * unit.size) > 200 * 360 * _DAY or not 300 < day.year < 9000:
        return None
    if unit.size >= 30 * _DAY:
        months = day.year * 12 + day.month - 1 + round(amount * unit.size / (30 * _DAY))
        year, month = months // 12, months % 12 + 1
        return date(year, month, min(day.day, monthrange(year, month)[1]))
    days = round(amount * unit.size / _DAY)
    if not working or abs(days) > 60:
        return day + timedelta(days)
    for _ in range(abs(days)):
        day += timedelta(1 if days > 0 else -1)
        while day.weekday() > 4:
            day += timedelta(1 if days > 0 else -1)
    return day
