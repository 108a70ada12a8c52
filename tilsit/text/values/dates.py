"""Dates, weekdays and the days around today."""

import re
from dataclasses import dataclass
from functools import lru_cache

from tilsit.text.number_words import ORDINALS, TENS
from tilsit.text.patterns import any_of
from tilsit.text.values.meanings import Day, Meaning, Quantity, RelativeDay, Weekday
from tilsit.text.values.scan import Scan
from tilsit.text.values.times import take_timestamp_time
from tilsit.text.values.vocabulary import Vocabulary

_ISO = re.compile(
    r"(?<![\w./-])((?:1[6-9]|2[01])\d\d)([-/.])(\d\d?)\2(\d\d?)(?![\d]|[a-su-z_]|-\d(?!\d{3}-))"
)
_ISO_MONTH = re.compile(r"(?<![\w./-])((?:19|20)\d\d)-(0[1-9]|1[0-2])(?![\w-])")
_NUMERIC = re.compile(r"(?<![\w./-])(\d\d?)([/.-])(\d\d?)\2((?:19|20)\d\d|\d\d)(?![\w/]|[.-]\d)")
_SLASHED = re.compile(r"(?<![\w./$])(\d\d?)/(\d\d?|20\d\d)(?![\w/]|\.\d)")
_RELATIVE = {
    "today": 0, "tonight": 0, "tomorrow": 1, "yesterday": -1, "day after tomorrow": 2,
}  # fmt: skip
_LEADS_TO_A_DATE = re.compile(
    r"\b(?:in|of|since|until|till|by|from|through|to|on|early|late|mid|last|next|this)[ -]$"
)
_DAY_WORDS = {word: n for word, n in ORDINALS.items() if n <= 30} | {
    f"{ten}{gap}{word}": tens + n
    for ten, tens in TENS.items()
    for word, n in ORDINALS.items()
    for gap in " -"
    if n < 10 and tens + n <= 31
}


@dataclass(frozen=True)
class _Patterns:
    month_first: re.Pattern[str]
    day_first: re.Pattern[str]
    name: re.Pattern[str]


@lru_cache(maxsize=32)
def _patterns(words: Vocabulary) -> _Patterns:
    month = rf"(?P<month>{any_of(words.months)})\b"
    day = rf"(?:(?:3[01]|[12]\d|0?[1-9])(?:st|nd|rd|th|er)?|{any_of(_DAY_WORDS)})\b"
    year = r"(?:\.?(?:,? |-| of | de )(?P<year>(?:1[0-9]|2[01])\d\d)\b(?![:.,]\d))?"
    to = r"(?: ?- ?| (?:to|and|or|through|until|&) (?:the )?)"
    no_count = rf"(?![:.,]\d|%| ?[ap]\.?m\b| (?:{any_of(u for u in words.units if len(u) > 3)})\b)"
    return _Patterns(
        month_first=re.compile(
            rf"\b{month}\.? (?:the )?(?P<day>{day}){no_count}"
            rf"(?:{to}(?P<other>{day}){no_count}(?! {any_of(words.months)}\b))?{year}"
        ),
        day_first=re.compile(
            rf"(?<![\w:.,$])(?:(?P<other>{day}){to})?(?P<day>{day})"
            rf"(?:\.? | of | de |-){month}(?! \d\d?(?:st|nd|rd|th)\b){year}"
        ),
        name=re.compile(
            rf"\b(?:{month}{year}|(?P<weekday>{any_of(words.weekdays)})s?\b"
            rf"|(?P<relative>{any_of(_RELATIVE)})\b)"
        ),
    )


def take_numeric_dates(scan: Scan, words: Vocabulary) -> None:
    for match in scan.find(_ISO):
        if days := _existing(Day(int(match[1]), int(match[3]), int(match[4]))):
            scan.take(match.span(), "date", *days)
            take_timestamp_time(scan, match.end())
    for match in scan.find(_ISO_MONTH):
        scan.take(match.span(), "date", Day(int(match[1]), int(match[2])))
    for match in scan.find(_NUMERIC):
        if len(match[4]) == 2 and match[2] != "/" and not _is_dotted(match, words):
            continue
        year = int(match[4]) if len(match[4]) == 4 else 2000 + int(match[4])
        if days := _either_order(year, int(match[1]), int(match[3]), words):
            scan.take(match.span(), "date", *days)


def take_named_dates(scan: Scan, words: Vocabulary) -> None:
    patterns = _patterns(words)
    if not patterns.name.search(scan.rest):
        return
    for pattern in (patterns.day_first, patterns.month_first):
        for match in scan.find(pattern):
            if _is_a_verb(match, scan):
                continue
            year, month = year_in(match), words.months[match["month"]]
            parts = sorted(match.span(g) for g in ("day", "other") if match[g])
            spans = [match.span()]
            if len(parts) == 2:
                spans = [(match.start(), parts[0][1]), (parts[1][0], match.end())]
            for span, (start, end) in zip(spans, parts, strict=True):
                written = scan.rest[start:end]
                day = _DAY_WORDS.get(written) or int(written.rstrip("stndrhe"))
                scan.take(span, "date", Day(year, month, day))
    for match in scan.find(patterns.name):
        _take_name(match, scan, words)


def take_slashed(scan: Scan, words: Vocabulary, leads: re.Pattern[str] = _LEADS_TO_A_DATE) -> None:
    """`3/4` is a date, a fraction or a score, and `09/27` may be a card's expiry."""
    for match in scan.find(_SLASHED):
        first, second = int(match[1]), int(match[2])
        days: list[Meaning] = [*_either_order(None, first, second, words)]
        if 1 <= first <= 12 and second > 20:
            days.append(Day(second if second > 99 else 2000 + second, first))
        dated = leads.search(scan.before(match.start())) or match[1][0] == "0"
        if 0 < first <= second and second in (2, 3, 4, 5, 8, 10) and not dated:
            if second in (5, 10):
                scan.take(match.span(), "number", Quantity(first), *days)
            # A fraction is left to be read with its unit.
        elif days:
            scan.take(match.span(), "date", *days)


def _is_dotted(match: re.Match[str], words: Vocabulary) -> bool:
    """`04.03.26` is a date in German and French, and `4.3.26` may be a version."""
    return words.language in ("de", "fr") and match[2] == "." and len(match[0]) == 8


def _take_name(match: re.Match[str], scan: Scan, words: Vocabulary) -> None:
    if match["relative"]:
        scan.take(match.span(), "date", RelativeDay(_RELATIVE[match[0]]), tentative=True)
        return
    name = match["month"] or match["weekday"]
    capital = scan.text[match.start()].isupper()
    full = name in words.full_names
    if match["weekday"]:
        # "Sun" and "sat" are words too.
        if full or match[0] == name:
            scan.take(match.span(), "date", Weekday(words.weekdays[name]), tentative=not full)
        return
    led = bool(_LEADS_TO_A_DATE.search(scan.before(match.start())))
    if match["year"] or capital or (full and name != "may") or led:
        sure = bool(match["year"]) or (led and capital)
        scan.take(match.span(), "date", Day(year_in(match), words.months[name]), tentative=not sure)


def _is_a_verb(match: re.Match[str], scan: Scan) -> bool:
    """As in "under 18 may enter" and "you may first try"."""
    if match["month"] != "may" or scan.text[match.start("month")] == "M" or match["year"]:
        return False
    if match.start("month") == match.start():
        return match["day"].isalpha()
    return " of " not in match[0] and bool(re.match(r" [a-z]", scan.after(match.end())))


def year_in(match: re.Match[str]) -> int | None:
    return int(match["year"]) if match["year"] else None


def _either_order(year: int | None, first: int, second: int, words: Vocabulary) -> list[Day]:
    days = [Day(year, first, second), Day(year, second, first)]
    return _existing(*(days if words.month_first else reversed(days)))


def _existing(*days: Day) -> list[Day]:
    return [day for day in days if day.on_calendar(2000)]
