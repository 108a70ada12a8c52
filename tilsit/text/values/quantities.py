"""Numbers in English, with their currency or unit and any word that loosens them."""

import re
import unicodedata
from functools import lru_cache

from tilsit.text.number_words import (
    CARDINALS,
    ENGLISH_SCALES,
    ORDINALS,
    SCALES,
    TENS,
    spelled_value,
)
from tilsit.text.numbers import reading
from tilsit.text.patterns import any_of
from tilsit.text.values.meanings import Hedge, Quantity, Unit
from tilsit.text.values.ranges import FoundQuantity
from tilsit.text.values.scan import Scan
from tilsit.text.values.units import PERCENT, UNITS
from tilsit.text.values.vocabulary import Vocabulary

_DIGIT = any_of(word for word, n in (CARDINALS | ORDINALS).items() if 0 < n < 10)
_SMALL = rf"(?:{any_of(TENS)}[ -]{_DIGIT}|{any_of(CARDINALS | ORDINALS)})\b"
_SCALE = rf"{any_of(ENGLISH_SCALES)}\b"
#: A whole number in words, such as "a dozen" or "two hundred and fifty-first".
_SPELLED = rf"(?:{_SMALL}|a(?= {_SCALE}))(?:[ -]{_SCALE}(?:(?: and)? {_SMALL})?){{0,4}}"
_SHORT_SCALES = ("k", "m", "mn", "b", "bn")
_LONG_SCALES = ENGLISH_SCALES | {word: scale for word, scale in SCALES.items() if len(word) > 3}
_HEDGE = re.compile(
    r"(?:\b(?:(?P<about>about|around|roughly|approx(?:imately|\.)?|nearly|almost|close to|some)"
    r"|(?P<over>over|more than|above|at least|upwards of|exceed(?:s|ing))"
    r"|(?P<under>under|less than|fewer than|below)) |[~≈] ?)\**$"
)
_LEADS_TO_A_LENGTH = re.compile(r"\b(?:for|within|in|to|after|about|than|over|under|takes?) $")
_BEFORE_A_UNIT = "(?:more|extra|additional|full|whole|working|business|calendar|paid)"
_FRACTIONS = {"half": 2, "third": 3, "quarter": 4, "fifth": 5}
#: Words that imply a figure without stating one.
IMPLIED = {
    **dict.fromkeys(("once", "single"), Quantity(1)),
    **dict.fromkeys(("twice", "double", "both", "couple", "pair"), Quantity(2)),
    "triple": Quantity(3),
    "halve": Quantity(0.5),
    "time and a half": Quantity(1.5),
    "free": Quantity(0),
    **dict.fromkeys(("annual", "annually", "yearly"), Quantity(1, (UNITS["duration-year"],))),
    "quarterly": Quantity(3, (UNITS["duration-month"],)),
    "monthly": Quantity(1, (UNITS["duration-month"],)),
    **dict.fromkeys(("fortnight", "fortnightly"), Quantity(2, (UNITS["duration-week"],))),
    "weekly": Quantity(1, (UNITS["duration-week"],)),
    "daily": Quantity(1, (UNITS["duration-day"],)),
    "hourly": Quantity(1, (UNITS["duration-hour"],)),
}
_DIGITS = sorted((word for word, n in CARDINALS.items() if n < 10), key=CARDINALS.__getitem__)
_HOURS_AND_MINUTES = re.compile(r"\b(\d\d?)h([0-5]\d)(?:m|min)?\b")
_ONE_IN = re.compile(
    rf"\b({any_of(_DIGITS[1:])}|[1-9]) in (three|four|five|ten|twenty|10)\b"
    r"(?![ -](?:day|week|month|minute|hour|year|second))"
)
_DIGIT_BY_DIGIT = re.compile(rf"\b{any_of(_DIGITS)}(?: {any_of(_DIGITS)}\b){{3,11}}")
_IMPLYING = re.compile(rf"\b{any_of(IMPLIED)}\b")


@lru_cache(maxsize=32)
def _pattern(words: Vocabulary) -> re.Pattern[str]:
    groups = r"[.,']\d++" if words.language == "en" else r"[.,']\d++| \d{3}\b"
    durations = any_of(
        name for name, units in words.units.items()
        if len(name) > 2 and units[0].dimension == "duration"
    )  # fmt: skip
    return re.compile(
        r"(?:(?<![\w\0%°)\"'-])(?<![\d%] )(?P<minus>-))?"
        rf"(?:(?<![a-z])(?P<sign>{any_of(words.signs)})\.? ?(?=[\d.]))?"
        r"(?:(?:(?P<whole>\d{1,4})(?: |(?=[¼-¾⅓-⅞])))?"
        r"(?P<fraction>[1-7]/[2348](?![\d/])|[¼-¾⅓-⅞])"
        rf"|(?P<digits>\d++(?:{groups})*+|(?<![\w.])\.\d++)(?P<nth>(?:st|nd|rd|th)\b)?"
        r"|\b(?:(?P<parts>a|one|two|three)[ -](?P<part>third|quarter|fifth)s?\b(?: of an?\b)?"
        r"|(?P<half>(?:a |one[ -])?half\b(?: an?\b)?)"
        rf"|(?P<spelled>{_SPELLED})|(?P<article>an?)(?= (?:full |whole )?{durations}\b)"
        r"(?: full| whole)?))"
        r"(?P<and_half>[ -]and[ -]a[ -](?:half|quarter)\b)?"
        rf"(?:[ -]?(?P<scale>{any_of(_LONG_SCALES)})\b"
        rf"|(?P<short>{any_of(_SHORT_SCALES)})\b(?!/[sh]\b))?"
        rf"(?P<plus>\+(?!\d))?(?P<measure>[ -]?(?:{_BEFORE_A_UNIT} )?"
        rf"(?P<unit>{any_of(words.units)})(?:(?<![a-z])|(?![a-z]|'t)))?"
        r"(?P<then_half> and a half\b)?"
    )


def find_quantities(scan: Scan, words: Vocabulary) -> list[FoundQuantity]:
    """Take the set phrases, and return the other quantities, which may yet be joined up."""
    for match in scan.find(_IMPLYING):
        scan.take(match.span(), "number", IMPLIED[match[0]], tentative=True)
    for match in scan.find(_ONE_IN):
        part, whole = (CARDINALS.get(word) or int(word) for word in match.groups())
        if part < whole:
            scan.take(match.span(), "number", Quantity(100 * part / whole, (PERCENT,), 1, "about"))
    for match in scan.find(_DIGIT_BY_DIGIT):
        digits = "".join(str(CARDINALS[word]) for word in match[0].split())
        scan.take(match.span(), "number", Quantity(int(digits)))
    for match in scan.find(_HOURS_AND_MINUTES):
        minutes = int(match[1]) * 60 + int(match[2])
        scan.take(match.span(), "number", Quantity(minutes, (UNITS["duration-minute"],)))
    found: list[FoundQuantity] = []
    for match in scan.find(_pattern(words)):
        for each in _read(match, scan, words):
            scan.skip((each.start, each.end))
            found.append(each)
    return found


def _read(match: re.Match[str], scan: Scan, words: Vocabulary) -> list[FoundQuantity]:
    start, end = match.span()
    amounts = _amounts(match, words)
    if not amounts:
        return list_numbers(scan, start, end)
    sign, unit = match["sign"], match["unit"]
    if sign and not _is_meant(match, "sign", scan, words):
        sign, start = None, match.end("sign") + (scan.rest[match.end("sign")] == ".")
        start += scan.rest[start] == " "
    ordinal = bool(match["nth"]) or re.split("[ -]", match["spelled"] or "")[-1] in ORDINALS
    if unit and (ordinal or not _is_meant(match, "unit", scan, words, signed=bool(sign))):
        unit, end = None, match.start("measure")
    units: tuple[Unit, ...] = words.signs[sign] if sign else ()
    if unit:
        units = tuple(u for u in words.units[unit] if not sign or u in units) or units
    scale = _LONG_SCALES.get(match["scale"]) or SCALES.get(match["short"], 1)
    half = 0.5 if match["and_half"] or match["then_half"] else 0
    if (match["and_half"] or "").endswith("quarter"):
        half = 0.25
    hedged = _HEDGE.search(scan.before(start))
    hedge: Hedge | None = "over" if match["plus"] else None
    if hedged:
        hedge = "over" if hedged["over"] else "under" if hedged["under"] else "about"
    direction = -1 if match["minus"] and start == match.start() else 1
    quantities = [
        Quantity(direction * (amount + half) * scale, units, (half or step) * scale, hedge, ordinal)
        for amount, step in amounts
    ]
    if match["short"] == "m" and not units:  # metres, minutes or millions
        amount, step = amounts[0]
        metric = Quantity(amount, words.units["m"], step, hedge)
        quantities.insert(scan.text[match.start("short")] == "M", metric)
    if units and units[0].name == "week" and re.search("working|business", match[0]):
        quantities.append(Quantity(quantities[0].amount * 5, (UNITS["duration-day"],), 1, hedge))
    if not units and (match["fraction"] or match["part"] or match["half"]):
        quantities.append(Quantity(amounts[0][0] * 100, (PERCENT,), 1, hedge))
    return [FoundQuantity(start, end, quantities, _is_tentative(match, scan, units), scale)]


def list_numbers(scan: Scan, start: int, end: int) -> list[FoundQuantity]:
    """The numbers of a list with no spaces, such as 1,2,3."""
    return [
        FoundQuantity(*part.span(), [Quantity(float(part[0]))], tentative=False)
        for part in re.compile(r"\d{1,15}(?:\.\d{1,9})?").finditer(scan.rest, start, end)
    ]


def _amounts(match: re.Match[str], words: Vocabulary) -> list[tuple[float, float]]:
    """Each amount that it can be, with the place value of its last digit."""
    if digits := match["digits"]:
        exact = reading(digits, words.decimal_mark) if len(digits) <= 40 else None
        return [] if exact is None else [(float(exact), 10.0 ** int(exact.as_tuple().exponent))]
    if fraction := match["fraction"]:
        part = int(fraction[0]) / int(fraction[2]) if "/" in fraction else None
        return [(int(match["whole"] or 0) + (part or unicodedata.numeric(fraction)), 0.01)]
    if match["part"]:
        return [(spelled_value(match["parts"]) / _FRACTIONS[match["part"]], 0.01)]
    if match["spelled"]:
        return [(spelled_value(match["spelled"]), 1)]
    return [(0.5, 0.01) if match["half"] else (1, 1)]


def _is_meant(
    match: re.Match[str], group: str, scan: Scan, words: Vocabulary, signed: bool = False
) -> bool:
    """Whether a sign or unit is one: "all 3" is no Albanian money, nor "$5 months" a duration."""
    key, written = match[group], scan.text[slice(*match.span(group))]
    if signed and words.units[key][-1].dimension.islower():
        return False
    if key.upper() in words.currencies and words.units[key][0].dimension.isupper():
        return written.isupper() or key in ("usd", "eur", "gbp")
    if group == "unit" and not key[-1].isalpha():  # the $ of "2 $5 coupons"
        return not scan.after(match.end(), 1).isdigit()
    return len(key) > 1 or not key.isalpha() or bool(match["digits"])


def _is_tentative(match: re.Match[str], scan: Scan, units: tuple[Unit, ...]) -> bool:
    if match[0] in ("5", "five", "10", "ten") and scan.before(match.start()).endswith("out of "):
        return True  # a rating's scale
    if match.start() < 3 and scan.rest[0] == "|" and re.fullmatch(r"\d\d?", match[0]):
        return scan.after(match.end(), 2).lstrip().startswith("|")  # a row's number
    if match["article"]:
        led = _LEADS_TO_A_LENGTH.search(scan.before(match.start()))
        return not led or match["unit"] == "second"
    if match["half"] or match["part"]:
        return not units
    if match["spelled"] == "one":
        return not units or match[0] == "one day"
    if match["spelled"] == "third" and scan.after(match.end(), 5)[1:] == "part":
        return True
    if match["spelled"] in ("first", "second", "zero"):
        return True
    # "Third, ..." and "Step 3" count the answer's own parts.
    opens = not scan.before(match.start(), 3).strip("*-#> ")
    if opens and match["spelled"] in ORDINALS:
        return True
    return bool(
        re.search(r"\b(?:step|option|question|passages?|source|tip) $", scan.before(match.start()))
    )
