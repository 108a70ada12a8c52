"""Times of day."""

import re

from tilsit.text.number_words import CARDINALS, TENS
from tilsit.text.patterns import any_of
from tilsit.text.values.meanings import Clock, Meaning, Quantity
from tilsit.text.values.scan import Scan
from tilsit.text.values.units import UNITS

_HOURS = {word: n for word, n in CARDINALS.items() if 1 <= n <= 12}
_SPOKEN = {word: n for word, n in CARDINALS.items() if n >= 10} | {
    f"{ten}{gap}{word}": tens + n
    for ten, tens in (TENS | {"oh": 0}).items()
    for word, n in CARDINALS.items()
    for gap in " -"
    if 0 < n < 10
}
_OFFSETS = {"half": 30, "quarter": 15} | {
    word: n for word, n in (CARDINALS | _SPOKEN).items() if 0 < n < 30
}
_STAMP = re.compile(
    r"[t ]((\d\d):(\d\d)(?::\d\d(?:\.\d{1,9})?)?)(?! ?[ap]\.?m\b)"
    r"(?:z\b|(?<=:\d\d:\d\d)[+-]\d\d:?\d\d|\+\d\d:?\d\d)?"
)
_TIME = re.compile(
    r"(?<![\w.,$£€])(?<!\d:)(?:(?P<named>(?:12 |half past )?(?:noon|midday|midnight))\b|"
    r"(?:(?P<early>morning|afternoon|evening|night) (?:at )?)?"
    rf"(?:(?:a )?(?P<offset>{any_of(_OFFSETS)})(?: minutes)? (?P<way>past|after|to) )?"
    rf"(?P<hour>2[0-4]|[01]?\d|{any_of(_HOURS)})"
    r"(?:(?P<mark>[:.])(?P<minute>[0-5]\d|(?<=:)0)(?P<second>:[0-5]\d)?"
    rf"|(?<=[a-z]) (?P<spoken>{any_of(_SPOKEN)})\b(?![ -](?:hundred|thousand|minute|day|second)))?"
    r"(?!\d)"
    r"(?P<oclock> ?o['\" ]?clock| uhr)?"
    r"(?: ?(?P<half>[ap])(?:\.m\.|\.?m\b)"
    r"| (?:in the|at|this) (?P<late>morning|afternoon|evening|night)\b| (?P<tonight>tonight))?"
    r"(?![a-gi-y]|[:.,]\d))"
)
_TO = re.compile(r" ?- ?| (?:to|and|or|until|till) ")
_HALF_DAY = 720


def take_timestamp_time(scan: Scan, position: int) -> None:
    """The time that follows an ISO date. Its zone is passed over."""
    match = _STAMP.match(scan.rest, position)
    if match and int(match[2]) <= 24 and int(match[3]) < 60:
        scan.take(match.span(1), "date", Clock((int(match[2]) * 60 + int(match[3])) % 1440))
        scan.skip(match.span())


def take_times(scan: Scan) -> None:
    previous: re.Match[str] | None = None
    for match in scan.find(_TIME):
        minutes = _minutes(match)
        if match["offset"] and match["way"] != "past" and _is_a_range(match, scan):
            for group in ("offset", "hour") if _half_of_day(match) or match["oclock"] else ():
                _take_end_of_spelled_range(match, group, scan)
            previous = None
        elif minutes and _is_a_time(match):
            if previous and _TO.fullmatch(scan.rest, previous.end(), match.start()):
                _take_start_of_range(previous, match, scan)
            meanings: list[Meaning] = [Clock(each) for each in minutes]
            if match["minute"] and not _half_of_day(match):  # "1:30" may be a length of time
                length = (
                    int(match["hour"]) * 60 + int(match["minute"])
                    if _hour_is_in_digits(match)
                    else 0
                )
                meanings.append(Quantity(length, (UNITS["duration-minute"],), step=0))
            if match["spoken"]:  # "three ninety-nine" is a price
                cents = _SPOKEN[match["spoken"]]
                price = Quantity(round(_hour(match) + cents / 100, 2), step=0.01)
                meanings = [*meanings, price] if cents < 60 else [price]
            scan.take(
                match.span(), "date" if isinstance(meanings[0], Clock) else "number", *meanings
            )
            previous = None
        else:
            previous = match if minutes else None


def hours_around(hour: int, middle: float | None) -> list[int]:
    """What an hour can be on the 24-hour clock. `middle` is that of its part of the day."""
    if hour > 12 or (hour == 0 and middle is None):
        return [hour % 24]
    both = [hour, (hour + 12) % 24]
    if middle is None or (hour, middle) == (12, 6):  # "12 in the morning" is said of both
        return both
    return [min(both, key=lambda each: min((each - middle) % 24, (middle - each) % 24))]


def _take_start_of_range(start: re.Match[str], end: re.Match[str], scan: Scan) -> None:
    """The 9 of "9-5pm" is the last 9 o'clock before 5 pm."""
    if _half_of_day(end) or end["named"]:
        until = _minutes(end)[0]
        minutes = min(_minutes(start), key=lambda each: (until - each - 1) % 1440)
        scan.take(start.span(), "date", Clock(minutes))


def _is_a_range(match: re.Match[str], scan: Scan) -> bool:
    """ "Nine to five" is a range, and "at five to eight" a time."""
    if match["offset"] not in _HOURS or "minutes" in match[0]:
        return False
    return not (_HOURS[match["offset"]] % 5 == 0 and scan.before(match.start()).endswith("at "))


def _take_end_of_spelled_range(match: re.Match[str], group: str, scan: Scan) -> None:
    hour = (_HOURS.get(match[group]) or int(match[group])) % 12
    if group == "hour" and _half_of_day(match):
        minutes = (hour + 12 * (_half_of_day(match) == "p")) * 60 + int(match["minute"] or 0)
        scan.take((match.start(group), match.end()), "date", Clock(minutes))
    else:
        scan.take(match.span(group), "date", Clock(hour * 60), Clock(hour * 60 + _HALF_DAY))


def _hour(match: re.Match[str]) -> int:
    return _HOURS.get(match["hour"]) or int(match["hour"])


def _hour_is_in_digits(match: re.Match[str]) -> bool:
    return match["hour"].isdigit()


def _half_of_day(match: re.Match[str]) -> str | None:
    """ "a" or "p", where the text says which half of the day it is."""
    period = match["late"] or match["early"] or match["tonight"]
    if match["half"] or not period:
        return match["half"]
    small_hours = period == "night" and match["hour"] in ("12", "1", "2", "3", "4")
    return "a" if period == "morning" or small_hours else "p"


def _is_a_time(match: re.Match[str]) -> bool:
    if match["early"] and not re.search(r" at |:", match[0]) and not match["half"]:
        return bool(match["oclock"])  # "the morning one"
    if match["named"] or match["oclock"] or _half_of_day(match) or match["way"] == "past":
        return True
    if match["spoken"] or match["offset"] in ("quarter", "five", "ten"):
        return not _hour_is_in_digits(match) or match["offset"] == "quarter"
    # "16:9" has failed already, and "1:0" is a score.
    return match["mark"] == ":" and (len(match["minute"]) == 2 or match["hour"] not in "1234")


def _minutes(match: re.Match[str]) -> list[int]:
    if match["named"]:
        return [(0 if "midnight" in match["named"] else _HALF_DAY) + 30 * ("past" in match[0])]
    hour = _hour(match)
    minute = _SPOKEN.get(match["spoken"]) or int(match["minute"] or 0)
    if match["offset"]:
        minute += _OFFSETS[match["offset"]] * (-1 if match["way"] == "to" else 1)
    half = _half_of_day(match)
    if hour > 12 or hour == 0:
        hours = [hour]
    elif half:
        hours = [hour % 12 + 12 * (half == "p")]
    elif match["hour"][0] == "0" or match["second"] or match["minute"] == "0":
        hours = [hour]
    else:
        hours = [hour, (hour + 12) % 24]
    return [(each * 60 + minute) % 1440 for each in hours]
