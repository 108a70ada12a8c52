"""Numerals: the values that digits and their separators can stand for."""

import re
import unicodedata
from decimal import Decimal

#: A pattern for what may be one numeral. `readings` says whether it is.
NUMERAL = r"(?:\d{1,3}(?: \d{3}(?!\d)){1,9}(?:[.,]\d{1,30})?|\.?\d{1,30}(?:[.,']\d{1,30}){0,10})"

_OTHER_DIGIT = re.compile(r"[^\D0-9]")
_BARE_FRACTION = re.compile(r"\.(?<=[\s$(]\.)(?=[0-9])")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:([,.' ])\d{3}(?:\1\d{3})*+|(?:,\d\d){1,8},\d{3})")


def ascii_digits(text: str) -> str:
    """Write Arabic, Devanagari and other digits as 0 to 9, each in its own place."""
    if text.isascii():
        return text
    text = text.replace("٫", ".").replace("٬", ",")
    return _OTHER_DIGIT.sub(lambda digit: str(unicodedata.decimal(digit[0])), text)


def plain_figures(text: str) -> str:
    """Rewrite figures so that each starts with an ASCII digit: `.5` as 0.5."""
    return _BARE_FRACTION.sub("0.", ascii_digits(text))


def readings(numeral: str) -> list[tuple[float, int]]:
    """Each value that the numeral has in some locale, with its decimal places.

    `1,500` is 1500 or 1.5. There is none for a date, a version or a list.
    """
    return [(float(plain), len(plain.partition(".")[2])) for plain in _plain_forms(numeral)]


def reading(numeral: str, decimal_mark: str = ".") -> Decimal | None:
    """The numeral's one value, with the places that it was written with.

    The locale's decimal mark settles `1,500`. The other mark is decimal too before one or two
    digits, but `90000,104000` is a list.
    """
    forms = _plain_forms("0" + numeral if numeral.startswith(".") else numeral)
    if len(forms) == 2:
        return Decimal(forms[decimal_mark in numeral])
    if not forms:
        return None
    places = len(forms[0].partition(".")[2])
    is_a_list = decimal_mark == "." and places > 2 and numeral[-places - 1] == ","
    return None if is_a_list else Decimal(forms[0])


def _plain_forms(numeral: str) -> list[str]:
    if numeral.isdigit():
        return [numeral]
    found = [_digits(numeral)] if _GROUPED.fullmatch(numeral) else []
    point = max(numeral.rfind("."), numeral.rfind(","))
    whole, fraction = numeral[:point], numeral[point + 1 :]
    if (
        point > 0
        and fraction.isdigit()
        and (whole.isdigit() or (numeral[point] not in whole and _GROUPED.fullmatch(whole)))
    ):
        found.append(f"{_digits(whole)}.{fraction}")
    return found


def _digits(numeral: str) -> str:
    return "".join(filter(str.isdigit, numeral))
