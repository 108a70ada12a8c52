"""One spelling for texts that say the same: letter case, numbers, units and invisible marks."""

import unicodedata
from decimal import Decimal

import regex

from tilsit.text.numbers import NUMERAL, reading

_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_EDGES = "\"'“”‘’«»*` "
_PUNCTUATION = str.maketrans("‐‑‒–−‘’“”", "-----''\"\"")
_NUMBER = regex.compile(r"(?P<sign>[+-])?(?P<numeral>[\d,.]+)(?P<power>e[+-]?\d{1,3})?")
_DIGITS = rf"(?P<numeral>{NUMERAL})(?![.,:/]?\d)"

_SAME_UNIT = {
    **dict.fromkeys(("usd", "us$", "dollar", "dollars"), "$"),
    **dict.fromkeys(("eur", "euro", "euros"), "€"),
    "gbp": "£",
    "inr": "₹",
    **dict.fromkeys(("percent", "per cent", "pct"), "%"),
}
_CURRENCY = r"us\$|\p{Sc}|usd|eur|gbp|inr|chf|jpy|cny|cad|aud|nzd|sek|nok|dkk|pln|krw|brl|mxn"
_UNIT = (
    r"%|‰|per ?cent|pct|dollars?|euros?|° ?[cf]?|[kmcμn]?m[23]?|km/h|m/s|mph|[kmμ]?g|[mcd]?l|lbs?"
    r"|oz|ft|mi|[mμn]?s|min|h|hrs?|[kmgt]i?b|[kmg]?hz|[kmg]?wh?|mah|[km]?v|kcal|[km]?pa|px|元|円|원"
)
_START, _END = r"(?<![a-z\d.,:/])(?P<sign>[+-])?", r"(?![a-z\d])"
_PRICE = regex.compile(rf"{_START}(?P<unit>{_CURRENCY}) ?(?P<inner>-)?{_DIGITS}{_END}")
_MEASURE = regex.compile(rf"{_START}{_DIGITS} ?(?P<unit>{_CURRENCY}|{_UNIT}){_END}")
_IS_CURRENCY = regex.compile(_CURRENCY)
_COUNT = regex.compile(rf"(?P<sign>[+-])?(?P<numeral>{NUMERAL})(?P<words>(?: \p{{L}}+){{0,3}})")


def visible(text: str) -> str:
    """The text without zero-width spaces, soft hyphens, direction marks and their like."""
    return text if text.isascii() else _INVISIBLE.sub("", text)


def normalise(value: object) -> str:
    """Fold case, width, spacing, surrounding quotes, a closing stop and a number's spelling.

    Signs and inner punctuation stay, so -5 is not 5 and C++ is not C. So do leading zeros. Within
    a sentence a number is folded only beside a currency or a unit: version 3.10 is not 3.1.
    """
    text = unicodedata.normalize("NFKC", visible(str(value))).casefold().translate(_PUNCTUATION)
    text = " ".join(text.split())
    text = text.strip(_EDGES).rstrip(".!。").strip(_EDGES) or text
    if (alone := _NUMBER.fullmatch(text)) and (number := _number(alone, bare=True)):
        return number
    if not any(map(str.isdigit, text)):
        return text
    text = _MEASURE.sub(_quantity, _PRICE.sub(_quantity, text))
    count = _COUNT.fullmatch(text)
    return f"{number}{count['words']}" if count and (number := _number(count, bare=True)) else text


def _number(match: regex.Match[str], bare: bool = False) -> str | None:
    """A number's shortest spelling. If `bare`, `1,5` may be a list and `1.200.300` a version."""
    parts = match.groupdict()
    numeral = parts["numeral"]
    value = reading(numeral)
    if value is None or regex.match(r"0\d", numeral):
        return None
    if bare and (numeral.count(".") > 1 or regex.search(r",\d\d?$", numeral)):
        return None
    sign = "-" if value and "-" in (parts["sign"], parts.get("inner")) else ""
    digits = f"{Decimal(f'{sign}{value:f}' + (parts.get('power') or '')):f}"
    return digits.rstrip("0").rstrip(".") if "." in digits else digits


def _quantity(match: regex.Match[str]) -> str:
    """`$18`, `35%` or `18 kg`."""
    number, unit = _number(match), _SAME_UNIT.get(match["unit"], match["unit"]).replace(" ", "")
    if number is None:
        return str(match[0])
    if _IS_CURRENCY.fullmatch(unit) and len(unit) == 1:
        return unit + number
    return f"{number}{'' if unit[0] in '%‰°' else ' '}{unit}"
