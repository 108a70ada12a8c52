"""How a locale writes months, weekdays, currencies and units, from Babel's copy of CLDR."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from babel import Locale, UnknownLocaleError
from babel.core import get_global
from babel.numbers import get_currency_precision, get_decimal_symbol

from tilsit.text.values.meanings import Unit
from tilsit.text.values.units import UNITS

#: Spellings in common use that CLDR lacks.
_INFORMAL_UNITS = {
    "hrs": "duration-hour", "mins": "duration-minute", "secs": "duration-second",
    "mo": "duration-month", "lbs": "mass-pound", "kilo": "mass-kilogram",
    "kilos": "mass-kilogram", "kph": "speed-kilometer-per-hour", "sqft": "area-square-foot",
    "pct": "concentr-percent", "degrees c": "temperature-celsius",
    "degrees f": "temperature-fahrenheit", "percentage points": "concentr-percent",
}  # fmt: skip
_INFORMAL_MONEY = {
    "buck": ("dollar", 1), "bucks": ("dollar", 1), "quid": ("£", 1), "cent": ("$ €", 0.01),
    "cents": ("$ €", 0.01), "¢": ("$", 0.01), "pence": ("£", 0.01), "rs": ("rupee", 1),
}  # fmt: skip
#: Abbreviations that are more often something else, such as a word or a quotation mark.
_NOT_UNITS = frozenset({"in", "c", "t", "b", "y", "a", "'", '"', "#", "°", "mark", "real", "sol"})


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """All keys are in lower case, with no final full stop."""

    language: str
    months: dict[str, int]
    weekdays: dict[str, int]
    #: Names of months and weekdays that are not abbreviated.
    full_names: frozenset[str]
    month_first: bool
    decimal_mark: str
    #: What can follow a number, and what can stand before one.
    units: dict[str, tuple[Unit, ...]]
    signs: dict[str, tuple[Unit, ...]]
    #: ISO codes, in upper case, of the currencies in use.
    currencies: frozenset[str]


@lru_cache(maxsize=32)
def vocabulary(locale: str) -> Vocabulary:
    """English spellings are always known, since records use them. An unknown locale is English."""
    try:
        own = Locale.parse(locale.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        own = Locale("en")
    if own.language in ("ja", "ko", "zh"):  # their own words are read in any locale
        return vocabulary("en")
    locales = (Locale("en"), Locale("en", "GB"), own)
    months, weekdays, full_names = {"sept": 9}, {"tues": 1, "thur": 3, "thurs": 3}, set()
    for each in locales:
        for names, found in ((each.months, months), (each.days, weekdays)):
            for context in ("format", "stand-alone"):
                for width in ("abbreviated", "wide"):
                    found |= {_key(name): n for n, name in names[context][width].items()}
                full_names |= {_key(name) for name in names[context]["wide"].values()}
    currencies = frozenset(
        code
        for history in get_global("territory_currencies").values()
        for code, _, until, tender in history
        if tender and until is None
    )
    signs, names_of_money = _money(locales, currencies)
    units: dict[str, tuple[Unit, ...]] = defaultdict(tuple)
    informal = ((spelling, UNITS[name]) for spelling, name in _INFORMAL_UNITS.items())
    for spelling, unit in (*unit_spellings(locales), *informal):
        if unit not in units[spelling]:
            units[spelling] += (unit,)
    for spelling, money in names_of_money.items():
        units[spelling] += money
    order = own.date_formats["short"].pattern
    return Vocabulary(
        language=own.language,
        months={name: n for name, n in months.items() if not name[0].isdigit()},
        weekdays=weekdays,
        full_names=frozenset(full_names),
        month_first=order.find("M") < order.find("d"),
        decimal_mark=get_decimal_symbol(own),
        units={key: found for key, found in units.items() if key and key not in _NOT_UNITS},
        signs=signs,
        currencies=currencies,
    )


def minor_unit(currency: str) -> Unit:
    """What payment systems count in: a cent for USD, and a whole yen for JPY."""
    return Unit(currency, 10.0 ** -get_currency_precision(currency))


def by_spelling(table: dict[str, str]) -> dict[str, tuple[Unit, ...]]:
    """Units by spelling, from rows of spellings.

    A row's key lists units by CLDR name, or by what English calls them: "USD", "$" or "cents".
    """
    english = vocabulary("en").units
    return {
        spelling.replace("_", " "): tuple(
            unit
            for name in names.split()
            for unit in ((UNITS[name],) if name in UNITS else english[name.lower()])
        )
        for names, row in table.items()
        for spelling in row.split()
    }


def _key(name: str) -> str:
    return " ".join(name.lower().split()).rstrip(".")


def unit_spellings(locales: Sequence[Locale], rates: bool = True) -> Iterator[tuple[str, Unit]]:
    """What follows a number in each unit. `rates` are the forms such as "per day"."""
    for width in ("long", "short", "narrow"):
        for locale in locales:
            # Babel can format a unit, but has no public way to list its spellings.
            patterns = locale._data["unit_patterns"]
            for name, unit in UNITS.items():
                for form, pattern in patterns.get(name, {}).get(width, {}).items():
                    if pattern.startswith("{0}") and (rates or form != "per"):
                        yield _key(pattern[3:]), unit


def _money(
    locales: Iterable[Locale], currencies: frozenset[str]
) -> tuple[dict[str, tuple[Unit, ...]], dict[str, tuple[Unit, ...]]]:
    """The signs that stand before an amount, and the signs and names that follow one."""
    signs: dict[str, set[str]] = defaultdict(set)
    names: dict[str, set[str]] = defaultdict(set)
    for locale in locales:
        for code in currencies:
            symbol = locale.currency_symbols.get(code, code).lower()
            signs[symbol].add(code)
            signs[code.lower()].add(code)
            if unicodedata.category(symbol[-1]) == "Sc":
                signs[symbol[-1]].add(code)
            for name in locale._data["currency_names_plural"].get(code, {}).values():
                names[_key(name)].add(code)
                if locale.language == "en":
                    names[_key(name).split()[-1]].add(code)
    signs["$"] |= names["dollar"] | names["peso"]
    # The last word of most names is a common word too: "won", "marks", "crowns".
    known = set().union(*(codes for sign, codes in signs.items() if not sign.isalpha()))
    names = {n: c for n, c in names.items() if (" " in n or c & known or len(c) > 2) and n != "won"}
    after = {key: tuple(map(Unit, sorted(codes))) for key, codes in (names | signs).items()}
    for word, (like, size) in _INFORMAL_MONEY.items():
        after[word] = tuple(Unit(u.dimension, size) for key in like.split() for u in after[key])
    return {key: after[key] for key in (*signs, "rs")}, after
