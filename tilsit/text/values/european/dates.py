"""Dates, weekdays and the days around today, in Spanish, German and French."""

import re
from dataclasses import dataclass
from functools import lru_cache

from tilsit.text.patterns import any_of
from tilsit.text.values.dates import year_in
from tilsit.text.values.european.phrases import LEADS_TO_A_DAY, THROUGH
from tilsit.text.values.european.words import Words, by_word, words_of
from tilsit.text.values.meanings import Day, RelativeDay, Weekday
from tilsit.text.values.scan import Scan
from tilsit.text.values.vocabulary import Vocabulary

#: German "am 4.3." and "vom 4. bis 6.3.".
_DOTTED = re.compile(r"(?<![\w.,:])(\d\d?)\.(\d\d?)\.(?!\d)")
_LEADS_TO_A_MONTH = re.compile(
    r"\b(?:en|de|desde|hasta|para|im|ab|bis|seit|ende|anfang|mitte|fin|début|depuis|dès|d')[ -]?$"
)
#: "La mañana" and "guten Morgen" are no "tomorrow".
_BEFORE_A_MORNING = re.compile(r"\b(?:la|esta|cada|una|guten|am|heute|jeden|nächsten) $")


@dataclass(frozen=True)
class _Patterns:
    day_first: re.Pattern[str]
    month_first: re.Pattern[str]
    month: re.Pattern[str]
    name: re.Pattern[str]
    days: dict[str, int]
    relative: dict[str, int]


@lru_cache(maxsize=16)
def _patterns(words: Words) -> _Patterns:
    days = {word: n for word, n in (words.cardinals | words.ordinals).items() if 1 <= n <= 31}
    days = {word: n for word, n in days.items() if word not in words.phrases.articles.split()}
    relative = by_word(words.phrases.relative_days)
    month = rf"(?P<month>{any_of(words.months)})\b"
    day = rf"(?:(?:3[01]|[12]\d|0?[1-9])(?:\.?[º°]|er|ᵉʳ|ro|\.)?|{any_of(days)})"
    year = r"(?:\.?(?:,? |-| del? )(?P<year>(?:1[0-9]|2[01])\d\d)\b(?![:.,]\d))?"
    full = any_of(name for name in words.weekdays if name in words.full_names)
    short = any_of(name for name in words.weekdays if name not in words.full_names)
    return _Patterns(
        day_first=re.compile(
            rf"(?<![\w:.,$])(?:(?P<other>{day})(?:{THROUGH}))?(?P<day>{day})"
            rf"(?: de | |-|(?<=\.)){month}{year}"
        ),
        month_first=re.compile(
            rf"\b{month} (?P<day>3[01]|[12]\d|0?[1-9])\b(?=,? (?:de )?\d{{4}}){year}"
        ),
        month=re.compile(rf"\b{month}"),
        name=re.compile(
            rf"\b(?:(?P<first>{short})\.?(?:{THROUGH}|[,/] ?)(?P<last>{short})\b|{month}{year}"
            rf"|(?P<weekday>{full})(?:s?\b|(?=(?:vor|nach)?mittag|morgen|abend|nacht))"
            rf"|(?P<relative>{any_of(relative)})\b|(?P<short>{short})"
            r"(?=\.?[,:]? (?:\0|\d\d?(?:[:h]|(?:\.\d\d)? ?(?:-\d|- |uhr|bis|[aà] )))))"
        ),
        days=days,
        relative=relative,
    )


def take_dates(scan: Scan, known: Vocabulary) -> None:
    words = words_of(known)
    patterns = _patterns(words)
    for match in scan.find(_DOTTED) if known.language == "de" else ():
        day = Day(None, int(match[2]), int(match[1]))
        before = scan.before(match.start())
        is_led = LEADS_TO_A_DAY.search(before) or before.endswith(("bis ", "ab ", ", ", "-"))
        if day.on_calendar(2000) and (is_led or len(match[0]) == 6):
            scan.take(match.span(), "date", day)
    if patterns.month.search(scan.rest):
        for pattern in (patterns.day_first, patterns.month_first):
            for match in scan.find(pattern):
                _take_days(match, scan, words)
    for match in scan.find(patterns.name):
        _take_name(match, scan, words)


def _take_days(match: re.Match[str], scan: Scan, words: Words) -> None:
    groups = [group for group in ("other", "day") if match.groupdict().get(group)]
    if match["day"].isalpha() and match["month"] not in words.full_names:
        return
    spans = [match.span()]
    if len(groups) == 2:
        spans = [match.span("other"), (match.start("day"), match.end())]
    for span, group in zip(spans, groups, strict=True):
        day = _patterns(words).days.get(match[group]) or int(re.sub(r"\D", "", match[group]))
        scan.take(span, "date", Day(year_in(match), words.months[match["month"]], day))


def _take_name(match: re.Match[str], scan: Scan, words: Words) -> None:
    before = scan.before(match.start())
    if name := match["relative"]:
        if not _BEFORE_A_MORNING.search(before):
            scan.take(
                match.span(), "date", RelativeDay(_patterns(words).relative[name]), tentative=True
            )
    elif name := match["weekday"]:
        scan.take(match.span(), "date", Weekday(words.weekdays[name]))
    elif name := match["month"]:
        if match["year"] or name in words.full_names:
            sure = bool(match["year"] or _LEADS_TO_A_MONTH.search(before))
            scan.take(
                match.span(), "date", Day(year_in(match), words.months[name]), tentative=not sure
            )
    else:
        for group in ("first", "last", "short"):
            if match[group]:
                scan.take(
                    match.span(group), "date", Weekday(words.weekdays[match[group]]), tentative=True
                )
