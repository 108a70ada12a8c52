"""Whether each value of a sentence stands in the sources, follows from them, or neither."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from tilsit.application.judges.local.calling_off import while_wanted
from tilsit.application.judges.local.values import arithmetic, phrases, zones
from tilsit.application.judges.local.values.calendar import Calendar
from tilsit.application.judges.local.values.counts import Counts
from tilsit.application.judges.local.values.equality import equal, in_units_of, rounds_to, same_day
from tilsit.application.judges.local.values.facts import (
    Derivation,
    Fact,
    Place,
    also_in,
    counts_nights,
    fact_of,
    read_facts,
    read_values,
)
from tilsit.text.numbers import ascii_digits
from tilsit.text.values import Value, european, values_in
from tilsit.text.values.meanings import Clock, Code, Day, Meaning, Quantity
from tilsit.text.values.scan import Scan, plain_lower

#: Calculations are tried for this many values of a sentence.
_MOST_DERIVED = 12
#: What "24/7" comes to, by unit.
_ALWAYS = {(24, "hour"), (7, "day"), (365, "day")}


@dataclass(frozen=True)
class Match:
    value: Value
    status: Literal["stated", "derived", "missing"]
    #: Where an equal value stands, or the operands of a derived one.
    places: tuple[Place, ...] = ()
    #: How a derived value follows. It ends in the claim's own spelling.
    working: str | None = None


class ValueIndex:
    """The values in a case's source lines, read once for all of its sentences.

    `locales` has one for each line. Without it, all are English.
    """

    def __init__(self, lines: Sequence[str], locales: Sequence[str] = ()) -> None:
        self._lines, self._locales = lines, locales or ["en"] * len(lines)
        self._values = read_values(lines, self._locales)
        self._sources: dict[str, _Sources] = {}

    def match(self, sentence: str, near: Sequence[int] = (), locale: str = "en") -> list[Match]:
        """A match for each value, in order. `near` are the lines to calculate from, best first.

        `locale` is the sentence's. A tentative value, such as "one" or "tomorrow", is left out
        where it would be missing.
        """
        values = values_in(sentence, locale)
        return self._sources_for(locale).match(sentence, values, near) if values else []

    def _sources_for(self, locale: str) -> "_Sources":
        if locale not in self._sources:
            values = list(self._values)
            for n, line in enumerate(while_wanted(self._lines)):
                if locale in european.LANGUAGES and self._locales[n] == "en":
                    values[n] = also_in(locale, line, values[n])
            self._sources[locale] = _Sources(self._lines, self._locales, values, locale)
        return self._sources[locale]


class _Sources:
    """The facts of the lines, as a claim in one locale may have read them."""

    def __init__(
        self, lines: Sequence[str], locales: Sequence[str], values: list[list[Value]], locale: str
    ) -> None:
        self._lines, self._locales, self._locale = lines, locales, locale
        self._facts = read_facts(lines, values)
        self._by_type: dict[type, list[Fact]] = defaultdict(list)
        for facts in self._facts:
            for fact in facts:
                self._by_type[type(fact.meaning)].append(fact)
        days = (fact.meaning for fact in self._by_type[Day])
        self._years = {day.year for day in days if isinstance(day, Day)}
        self._counts = Counts(lines, self._facts)
        self._calendar = Calendar(lines, self._facts)

    def match(self, sentence: str, values: list[Value], near: Sequence[int]) -> list[Match]:
        values = [value for value in values if not _is_an_article(value)]
        matches: dict[Value, Match] = {}
        own: list[Fact] = []
        stated: dict[tuple[object, ...], tuple[Place, ...]] = {}
        for value in while_wanted(values):
            alike = (value.text, value.meanings, value.tentative)
            if alike not in stated:
                stated[alike] = self._stated(value, sentence)
            places = stated[alike]
            if zone := _zone_of(value, sentence):
                places = tuple(it for it in places if zones.may_be_in(zone, self._lines, it))
            if places:
                matches[value] = Match(value, "stated", places)
                own.append(fact_of(value, places[0]))
        nearby = [fact for n in near for fact in self._facts[n]]
        pending = [value for value in values if value not in matches][:_MOST_DERIVED]
        for _ in range(2):  # one result may be an operand of another
            for value in while_wanted(pending):
                if found := self._derived(value, sentence, own, nearby, near):
                    places = tuple(dict.fromkeys(f.place for f in found.operands if f.place))
                    matches[value] = Match(value, "derived", places, found.working)
                    own.append(Fact(value.meanings[0], None, value.text))
            if not any(value in matches for value in pending):
                break
            pending = [value for value in pending if value not in matches]
        return [
            matches.get(value) or Match(value, "missing")
            for value in values
            if value in matches or not value.tentative
        ]

    def _stated(self, value: Value, sentence: str) -> tuple[Place, ...]:
        for search in (self._equal, self._in_another_form):
            places = [p for meaning in value.meanings for p in search(meaning, value, sentence)]
            if places:
                return tuple(dict.fromkeys(places))
        return ()

    def _equal(self, claim: Meaning, value: Value, sentence: str) -> Iterator[Place]:
        for fact in self._by_type[type(claim)]:
            source = fact.meaning
            if isinstance(claim, Quantity) and isinstance(source, Quantity):
                # A step of 0 marks a side meaning, such as the digits of an id.
                same = equal(claim, source) and bool(
                    source.step or (claim.step and (not claim.units or source.units))
                )
                same = same and not self._mistakes_a_discount(claim, value, sentence, fact)
            elif isinstance(claim, Day) and isinstance(source, Day):
                same = same_day(claim, source) and self._knows_year(claim, source)
            else:
                same = claim == source
            if same and fact.place:
                yield _narrowed(fact.place, fact.text, claim)

    def _mistakes_a_discount(
        self, claim: Quantity, value: Value, sentence: str, fact: Fact
    ) -> bool:
        """八折 means that 80% is paid. It is neither "80% off" nor 二折."""
        claims_a_share = value.text[-1] == "折" and claim != value.meanings[0]
        if claims_a_share == (fact.text[-1] == "折" and fact.rank > 0):
            return False
        if value.text[-1] == fact.text[-1]:
            return True
        other = self._lines[fact.place.line] if claims_a_share and fact.place else sentence
        return phrases.DISCOUNT.search(other) is not None

    def _knows_year(self, claim: Day, source: Day) -> bool:
        """A year that the source's date lacks must stand somewhere else."""
        return bool(source.year or not claim.year) or claim.year in self._years

    def _in_another_form(self, claim: Meaning, value: Value, sentence: str) -> Iterator[Place]:
        if isinstance(claim, Code):
            yield from self._spelled_out(claim)
            return
        if value.tentative or value.text[-1] == "折":
            return
        for facts in self._facts:
            for fact in facts:
                if fact.place and self._is_a_form_of(claim, value, sentence, fact, fact.place):
                    yield fact.place
        if len(value.text) == 4 and value.text.isdigit():  # the end of a card's number
            for n, line in enumerate(self._lines):
                digits = ascii_digits(value.text)
                for end in re.finditer(rf"(?<=\d{{4}}){digits}(?!\d)", ascii_digits(line)):
                    yield Place(n, *end.span())

    def _is_a_form_of(
        self, claim: Meaning, value: Value, sentence: str, fact: Fact, place: Place
    ) -> bool:
        match claim, fact.meaning:
            case Quantity(), Quantity() as source if source.step and fact.text[-1] != "折":
                same_unit = not claim.units or not source.units or claim.units[0] in source.units
                amounts = in_units_of(claim, source)
                return (same_unit or claim.family == "money") and any(
                    rounds_to(claim, amount) for amount in amounts
                )
            case Quantity(ordinal=True) as number, Day() as day:
                return number.amount == day.day
            case Day() as day, Quantity(ordinal=True) as number:
                return number.amount == day.day
            case Quantity() as number, Clock() as clock:
                return _is_hour(number, clock, sentence, value.start, self._locale)
            case Clock() as clock, Quantity() as number:
                line, locale = self._lines[place.line], self._locales[place.line]
                return _is_hour(number, clock, line, place.start, locale)
        return False

    @cached_property
    def _squeezed(self) -> list[str]:
        return ["".join(filter(str.isalnum, plain_lower(line))) for line in self._lines]

    def _spelled_out(self, code: Code) -> Iterator[Place]:
        """The code's characters with other separators, or a phone number with no country code."""
        keys = [code.key]
        if code.key.isdigit() and len(code.key) > 10:
            keys.append(code.key[-10:])
        # Outside North America, the 0 that opens a number gives way to the country code.
        national = self._locale != "en" and code.key.isdigit() and len(code.key) >= 9
        if national:
            keys.append(code.key[-9:].lstrip("0"))
        for key in keys:
            holding = [n for n, squeezed in enumerate(self._squeezed) if key in squeezed]
            if holding and key.isalnum() and 0 < len(key) <= 200:
                is_an_end = key.isdigit() and (national or len(key) >= 10)
                start = "" if is_an_end else r"(?<![^\W_])"
                pattern = re.compile(start + r"[\W_]{0,3}".join(key) + r"(?![^\W_])")
                for n in holding:
                    for found in pattern.finditer(Scan(self._lines[n]).rest):
                        yield Place(n, *found.span())

    def _derived(
        self, value: Value, sentence: str, own: list[Fact], nearby: list[Fact], near: Sequence[int]
    ) -> Derivation | None:
        claim, text = value.meanings[0], value.text
        if isinstance(claim, Quantity) and (value.tentative or text[-1] == "折"):
            return None
        zone = _zone_of(value, sentence)
        if zone and (found := zones.conversion(value, zone, self._lines, self._by_type[Clock])):
            return found
        for meaning in value.meanings:
            if isinstance(meaning, Quantity) and not _may_be_of_time(meaning, value, sentence):
                continue
            if found := self._calendar.derive(meaning, text, own, nearby):
                return found
        if not isinstance(claim, Quantity) or claim.ordinal or value.kind == "name":
            return None
        return (
            self._always(claim, text)
            or arithmetic.conversion(claim, text, [*own, *nearby])
            or arithmetic.total(claim, text, self._facts)
            or self._counts.derive(claim, text, sentence, near)
            or arithmetic.calculation(claim, text, own, [*nearby, *self._calendar.spans(nearby)])
        )

    def _always(self, claim: Quantity, spelling: str) -> Derivation | None:
        """Most languages put "24/7" as hours and days."""
        if claim.units and (claim.amount, claim.units[0].name) in _ALWAYS:
            for n, line in enumerate(self._lines):
                in_english = self._locale == self._locales[n] == "en"
                if not in_english and (found := phrases.ALWAYS.search(line)):
                    fact = Fact(claim, Place(n, *found.span()), found[0])
                    return Derivation(f"{found[0]} = {spelling}", (fact,))
        return None


def _is_an_article(value: Value) -> bool:
    """ "Un", "eine" and 一个 can bear out a claim of one, but claim nothing themselves."""
    first = value.meanings[0]
    return value.tentative and isinstance(first, Quantity) and not first.step


def _zone_of(value: Value, sentence: str) -> zones.Zone | None:
    is_a_time = isinstance(value.meanings[0], Clock)
    return zones.zone_of(sentence, value.start, value.end) if is_a_time else None


def _may_be_of_time(number: Quantity, value: Value, sentence: str) -> bool:
    is_a_length = number.units or number.ordinal or counts_nights(value, sentence)
    return value.kind == "number" and bool(is_a_length)


def _is_hour(number: Quantity, clock: Clock, text: str, start: int, locale: str) -> bool:
    if number.units:
        return False
    lead = text[max(0, start - 12) : start].lower()
    is_led = phrases.LEADS_TO_AN_HOUR.search(lead) or phrases.OPENS_A_RANGE.match(text, start)
    if locale != "en":
        is_led = is_led or phrases.LEADS_TO_A_LATE_HOUR.search(lead)
        if 12 < number.amount <= 24:
            return bool(is_led) and number.amount % 24 * 60 == clock.minutes
    return (
        bool(is_led) and 1 <= number.amount <= 12 and number.amount % 12 * 60 == clock.minutes % 720
    )


def _narrowed(place: Place, text: str, claim: Meaning) -> Place:
    """A bare year is matched by the year of a date, not by all of it."""
    if (
        isinstance(claim, Day)
        and not claim.month
        and (at := ascii_digits(text).find(str(claim.year))) >= 0
    ):
        return Place(place.line, place.start + at, place.start + at + 4)
    return place
