"""Times of day in Spanish, German and French."""

import re
from functools import lru_cache
from itertools import pairwise

from tilsit.text.patterns import any_of
from tilsit.text.values.european.phrases import THROUGH
from tilsit.text.values.european.words import Words, by_word, words_of
from tilsit.text.values.meanings import Clock, Kind, Meaning, Quantity
from tilsit.text.values.scan import Scan
from tilsit.text.values.times import hours_around
from tilsit.text.values.units import UNITS
from tilsit.text.values.vocabulary import Vocabulary

_THROUGH = re.compile(THROUGH)
#: "18 h" and "2 heures" are times or lengths of time, as the words before them show.
_LEADS_TO_A_TIME = re.compile(
    r"\b(?:(?:a|hasta|desde|de|sobre|entre|y|son|para|es) las?|um|ab|gegen|dès|vers|avant|après"
    r"|partir de|(?<!\d )(?<!jusqu')à) $"
)
_MAY_LEAD_TO_A_TIME = re.compile(r"(?:\b(?:de|à|a|entre|et|y|las|pour|est)|[-:(,]) ?$")
_LEADS_TO_A_LENGTH = re.compile(
    r"\b(?:sous|en|pendant|durant|dure\w*|dans|les|environ|moins|durée de|délai de|bout de|plus de"
    r"|moins de|compte[rz]|dura\w*|cada|tarda\w*|unas|plazo de|innerhalb von|nach|alle|für) $"
)
#: What makes "a las 6" a time, where "a las 6 personas" is none.
_AFTER_AN_HOUR = re.compile(
    r"$|[^ \w]| (?:y|o|a|de|del|en|el|los|para|con|por|si|que|pero|hasta|se|al|[^\w])(?!\w)"
)


@lru_cache(maxsize=16)
def _pattern(words: Words) -> re.Pattern[str]:
    phrases = words.phrases
    periods = any_of(by_word(phrases.periods))
    hours = any_of(word for word, n in words.cardinals.items() if 1 <= n <= 24)
    minutes = any_of(word for word, n in words.cardinals.items() if n % 5 == 0 and 0 < n < 60)
    before, after = (
        any_of(by_word(rows)) or "(?!)"
        for rows in (phrases.before_the_hour, phrases.after_the_hour)
    )
    return re.compile(
        r"(?<![\w.,$£€])(?<!\d:)(?<!après-)(?:"
        rf"(?:(?P<early>{periods}) (?:um|ab|gegen|bis|à|dès|a las?) )?(?:(?P<before>{before}) )?"
        rf"(?P<hour>2[0-4]|[01]?\d|{hours})"
        r"(?:(?P<mark>[:.]| ?h ?)(?P<minute>[0-5]\d)(?::[0-5]\d|(?<![:.]\d\d) ?min)?)?(?!\d)"
        r"(?: ?(?P<suffix>uhr|heures?|horas?|hrs?|hs?)\b"
        r"(?: (?P<then>[0-5]\d)\b(?![.,:]\d| ?(?:[%€]|min|\w+e?s\b)))?)?"
        rf"|(?P<named>{any_of(by_word(phrases.named_times))}))"
        rf"(?: (?P<after>{after})\b| (?P<way>y|menos|moins) (?P<offset>{minutes})\b)?"
        rf"(?:\.? ?(?P<late>{periods}))?(?!\w|[:.,]\d)"
    )


def take_times(scan: Scan, known: Vocabulary) -> None:
    words = words_of(known)
    matches = list(_pattern(words).finditer(scan.rest))
    joined = [bool(_THROUGH.fullmatch(scan.rest, a.end(), b.start())) for a, b in pairwise(matches)]
    # The end of a range says what its start is: "9 bis 18 Uhr".
    following: list[Meaning] = []
    for n in reversed(range(len(matches))):
        match = matches[n]
        opens_a_range = n < len(joined) and joined[n]
        meanings = _meanings(match, scan, words, ends_a_range=n > 0 and joined[n - 1])
        if opens_a_range and following and isinstance(following[0], Clock):
            meanings = _as_a_start(match, words, meanings, following)
        if meanings:
            kind: Kind = "date" if isinstance(meanings[0], Clock) else "number"
            tentative = match["named"] in ("mittag", "mittags", "mediodía", "midi")
            scan.take(match.span(), kind, *meanings, tentative=tentative)
        following = meanings
    scan.blank()


def _meanings(match: re.Match[str], scan: Scan, words: Words, ends_a_range: bool) -> list[Meaning]:
    """Nothing, if it is a number or a length of time, as the reader of quantities will find."""
    clocks, before = _clocks(match, words), scan.before(match.start())
    if match["named"] or match["suffix"] == "uhr" or match["late"] or match["early"]:
        is_an_article = not match["suffix"] and match["hour"] in ("un", "une", "ein", "eine")
        return [] if is_an_article else clocks
    is_led = bool(_LEADS_TO_A_TIME.search(before))
    if match["before"] or match["mark"] == ":":
        return [*clocks, *_lengths(match, words, step=0)]
    if not (match["suffix"] or "h" in (match["mark"] or "")):
        if match["after"] in ("y media", "y cuarto", "menos cuarto") and not is_led:
            number = _hour(match, words) + _minute(match, words) / 60
            return [*clocks, Quantity(number, step=0.25)]
        is_spanish = before.endswith(("las ", "la ")) and is_led
        if is_spanish and (match["after"] or match["way"] or match["minute"]):
            return clocks
        if is_spanish and _AFTER_AN_HOUR.match(scan.after(match.end())):
            return [*clocks, Quantity(_hour(match, words))]
        return []
    lengths, hour = _lengths(match, words), _hour(match, words)
    if match["mark"] == ".":
        hours = Quantity(hour + int(match["minute"]) / 100, (UNITS["duration-hour"],), 0.01)
        return [*clocks, hours]
    is_short = len(match["suffix"] or "h") < 4
    is_a_length = _LEADS_TO_A_LENGTH.search(before) or (hour == 24 and not is_led)
    if is_a_length or not (is_led or is_short or _MAY_LEAD_TO_A_TIME.search(before)):
        return lengths if match["minute"] or match["then"] else []
    if is_led or (is_short and hour >= 6) or (ends_a_range and hour > 12):
        return [*clocks, *lengths]
    return [*lengths, *clocks] if is_short or hour >= 6 else []


def _as_a_start(
    match: re.Match[str], words: Words, own: list[Meaning], end: list[Meaning]
) -> list[Meaning]:
    """The start of a range is a time as its end is, and may be a length if that may."""
    if own and isinstance(own[0], Clock):
        return own
    has_length = any(isinstance(each, Quantity) and each.units and each.step for each in end)
    return [*_clocks(match, words), *(_lengths(match, words) if has_length else ())]


def _hour(match: re.Match[str], words: Words) -> int:
    return words.cardinals.get(match["hour"]) or int(match["hour"])


def _minute(match: re.Match[str], words: Words) -> int:
    phrases = words.phrases
    minute = int(match["minute"] or match["then"] or 0)
    if match["offset"]:
        minute += words.cardinals[match["offset"]] * (1 if match["way"] == "y" else -1)
    if match["before"]:
        minute += by_word(phrases.before_the_hour)[match["before"]]
    return minute + (by_word(phrases.after_the_hour)[match["after"]] if match["after"] else 0)


def _clocks(match: re.Match[str], words: Words) -> list[Meaning]:
    minute = _minute(match, words)
    if match["named"]:
        return [Clock((by_word(words.phrases.named_times)[match["named"]] + minute) % 1440)]
    period = match["late"] or match["early"]
    hours = hours_around(
        _hour(match, words), by_word(words.phrases.periods)[period] if period else None
    )
    if match["hour"] == "12" and (period or "").startswith(("a.", "am")) and len(period) < 6:
        hours = [0]
    elif match["hour"][0] == "0" and not period:
        hours = hours[:1]
    return [Clock((hour * 60 + minute) % 1440) for hour in hours]


def _lengths(match: re.Match[str], words: Words, step: float = 1) -> list[Meaning]:
    hour, minute = _hour(match, words), _minute(match, words)
    if match["before"]:
        return []
    if not (minute or match["minute"]):
        return [Quantity(hour, (UNITS["duration-hour"],), step)]
    return [Quantity(hour * 60 + minute, (UNITS["duration-minute"],), step)]
