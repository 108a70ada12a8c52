"""The values in the sources, read with what their records say about them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from tilsit.application.judges.local.calling_off import while_wanted
from tilsit.application.judges.local.values import phrases
from tilsit.text.scripts import has_cjk
from tilsit.text.values import Value, values_in
from tilsit.text.values.meanings import Clock, Code, Day, Meaning, Quantity, Unit
from tilsit.text.values.units import PERCENT
from tilsit.text.values.vocabulary import Vocabulary, minor_unit, vocabulary

_KEY = re.compile(r"(?:^|[:;] )([^:;.]{1,40}): $|\b(\w{1,40})(?:=|\": ?\"?)$")
_CURRENCY = re.compile(r"\b(?:currency|ccy)(?: code)?\"?: \"?([a-z]{3})\b", re.IGNORECASE)
_MINOR = frozenset({"cents", "cent", "pence", "minor", "pennies", "paise"})
_MINOR_RECORD = re.compile(r"[^:;]{0,40}\b(?:minor|cents): [^:;]{1,40}: ")
_PRICED = re.compile(r"amount|price|total|balance|fee|cost|fare|refund|charge|due|paid|tax")
_UNIX_SECONDS = (9e8, 2.5e9)


@dataclass(frozen=True, slots=True)
class Place:
    """A span in one of the lines."""

    line: int
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Fact:
    """One meaning of a value in the sources. A value of the claim itself has no place."""

    meaning: Meaning
    place: Place | None
    text: str
    #: The key of the record's field that it opens.
    key: str = ""
    #: Fit to calculate with: the likeliest meaning of a value that is surely one.
    operand: bool = True
    #: 0 for a value's likeliest meaning, 1 for the next.
    rank: int = 0
    #: It can only multiply, like "half" or "double".
    factor: bool = False
    #: It is a bare number before a word for nights, in a language other than English.
    counts_nights: bool = False


@dataclass(frozen=True, slots=True)
class Derivation:
    working: str
    operands: tuple[Fact, ...]


def read_values(lines: Sequence[str], locales: Sequence[str]) -> list[list[Value]]:
    return [values_in(line, locales[n]) for n, line in enumerate(while_wanted(lines))]


def also_in(locale: str, line: str, english: list[Value]) -> list[Value]:
    """The values of a line that counts as English, with those that only `locale` can explain.

    A record's numbers are written as in English, but its strings may be in any language.
    """
    covered = {at: value for value in english for at in range(value.start, value.end)}
    others: list[Value] = []
    replaced: set[Value] = set()
    for value in values_in(line, locale):
        under = {covered[at] for at in range(value.start, value.end) if at in covered}
        if _says_more(value, under):
            others.append(value)
            if not value.text.replace(" ", "").isdigit():  # "3 100" may be two numbers
                replaced |= under
    kept = (value for value in english if value not in replaced)
    return sorted((*kept, *others), key=lambda value: value.start)


def _says_more(value: Value, english: set[Value]) -> bool:
    first = value.meanings[0]
    if any(it.start < value.start or it.end > value.end for it in english):
        return False
    if not english:  # "once" is eleven in Spanish
        return not value.tentative and (value.kind == "date" or " " in value.text)
    same = next((it for it in english if it.text == value.text), None)
    if same is None:
        return True
    theirs = same.meanings[0]
    if isinstance(first, Quantity) and isinstance(theirs, Quantity):  # "1.500 €"
        return value.text.endswith("€") and theirs.step == 0.001
    return isinstance(first, Clock) and isinstance(theirs, Quantity)  # "15h30"


def read_facts(lines: Sequence[str], values: Sequence[Sequence[Value]]) -> list[list[Fact]]:
    """The facts of each line, from its values."""
    words = vocabulary("en")
    named = [_currencies(line, words) for line in lines]
    anywhere = sorted({code for codes in named for code in codes})
    return [
        [
            fact
            for value in values[n]
            for fact in _facts(value, n, line, named[n] or anywhere, words)
        ]
        for n, line in enumerate(while_wanted(lines))
    ]


def counts_nights(value: Value, text: str) -> bool:
    return bool(phrases.NIGHTS.match(text, value.end) or phrases.NIGHTS.match(value.text[-1]))


def fact_of(value: Value, place: Place | None) -> Fact:
    """Its likeliest meaning. Of the tentative values, "a week" and "half" can be operands."""
    meaning = value.meanings[0]
    if not value.tentative or not isinstance(meaning, Quantity):
        return Fact(meaning, place, value.text, operand=not value.tentative or value.kind == "date")
    factor = not meaning.units and meaning.amount not in (0, 1)
    length = bool(meaning.units) and (" " in value.text or _is_one_in_cjk(value.text))
    return Fact(meaning, place, value.text, operand=factor or length, factor=factor)


def _is_one_in_cjk(text: str) -> bool:
    """As 一周 or 일주일 is, and 毎週 ("weekly") isn't."""
    return has_cjk(text) and text[0] in "1１一한하일"


def _currencies(line: str, words: Vocabulary) -> list[str]:
    return sorted({code.upper() for code in _CURRENCY.findall(line)} & words.currencies)


def _facts(
    value: Value, n: int, line: str, currencies: list[str], words: Vocabulary
) -> Iterator[Fact]:
    place = Place(n, value.start, value.end)
    field = _KEY.search(line, max(0, value.start - 46), value.start)
    key = (field[1] or field[2]).lower() if field else ""
    meanings, operands = list(value.meanings), 1
    # In "totals minor: may: 412000", the record's name says how its fields count.
    scope = " minor" if key and _MINOR_RECORD.match(line) else ""
    first = meanings[0]
    if isinstance(first, Quantity) and not first.units and not value.tentative:
        if instant := _unix_time(first.amount):
            meanings, operands = [*instant, first], 2
        elif key:
            meanings, operands = _by_key(first, key + scope, currencies, words)
            meanings += value.meanings[1:]
    elif isinstance(first, Clock) and key and len(value.text) == 5 and value.text[2] == ":":
        # A record's 11:15 is on the 24-hour clock.
        meanings = [first, *(each for each in meanings if isinstance(each, Quantity))]
    elif isinstance(first, Clock):
        # "18h" may be a length of time too, where "1:30" hardly is.
        operands = sum(isinstance(each, Clock) or _is_a_length(each) for each in meanings)
    if value.tentative:
        yield fact_of(value, place)
    else:
        nights = counts_nights(value, line) and line[value.end + 1 : value.end + 3].lower() != "ni"
        yield Fact(meanings[0], place, value.text, key, counts_nights=nights)
    for rank, meaning in enumerate(meanings[1:], 1):
        yield Fact(meaning, place, value.text, key, rank < operands, rank)
    if isinstance(first, Code) and not re.search(r"[@/\[]", value.text):
        # "ORD-4821" may come back as "order 4821".
        for run in re.finditer(r"(?<!\d)\d{1,14}(?:\.\d{1,4})?(?!\d)", value.text[:60]):
            part = Place(n, value.start + run.start(), value.start + run.end())
            yield Fact(Quantity(float(run[0]), step=0), part, run[0], operand=False)


def _is_a_length(meaning: Meaning) -> bool:
    return isinstance(meaning, Quantity) and meaning.family == "duration" and bool(meaning.step)


def _unix_time(amount: float) -> list[Meaning]:
    low, high = _UNIX_SECONDS
    for seconds in (amount, amount / 1000):
        if low < seconds < high:
            at = datetime.fromtimestamp(seconds, UTC)
            return [Day(at.year, at.month, at.day), Clock(at.hour * 60 + at.minute)]
    return []


def _by_key(
    number: Quantity, key: str, currencies: list[str], words: Vocabulary
) -> tuple[list[Meaning], int]:
    """What a field's bare number means, and how many of those meanings are operands."""
    parts = re.findall(r"[^\W_]+|[%$€£]", key)
    named = [p.upper() for p in parts if p.upper() in words.currencies and p not in ("all", "top")]
    money = tuple(map(Unit, named or currencies))
    if _MINOR.intersection(parts):
        stated = next((words.units[part] for part in parts if part == "pence"), ())
        minor = tuple(map(minor_unit, named or currencies)) or stated or words.units["cents"]
        if not (named or currencies or stated):
            minor += words.units["pence"]
        return [_in_major_units(number, minor), replace(number, units=minor)], 1
    if money and (named or _PRICED.search(key)):
        major = replace(number, units=money)
        if named or number.step < 1 or number.amount < 100:
            return [major], 1
        minor = tuple(minor_unit(unit.dimension) for unit in money)
        return [_in_major_units(number, minor), major], 2
    if {"percentage", "percent", "pct"}.intersection(parts):
        share = replace(number, amount=number.amount * 100, units=(PERCENT,))
        return [replace(number, units=(PERCENT,)), *[share] * (number.amount < 1)], 1
    return [replace(number, units=_unit_of(parts, words))], 1


def _unit_of(key: list[str], words: Vocabulary) -> tuple[Unit, ...]:
    """The unit in a key such as "weight kg", "days left" or "km per day"."""
    key = key[: key.index("per")] if "per" in key else key
    if len(key) > 1 and (units := words.units.get(" ".join(key[-2:]))):  # "sq ft"
        return units
    for part in reversed(key):
        units = words.units.get(part, ())
        if not units or (units[0].dimension.isupper() and part.isalpha()):
            continue
        # "day: 3" and "min age: 3" name no unit, but "days: 3" and "duration min: 3" do.
        last = part == key[-1]
        if units[0].dimension != "duration" and (len(part) > 1 or last):
            return units
        if (part.endswith("s") and len(part) > 1) or (last and len(key) > 1):
            return units
    return ()


def _in_major_units(number: Quantity, minor: tuple[Unit, ...]) -> Quantity:
    size = minor[0].size
    units = tuple(Unit(unit.dimension) for unit in minor if unit.size == size)
    return Quantity(round(number.amount * size, 6), units, number.step * size)
