"""How phone numbers are written at home in East Asia, Spain, Mexico and central Europe."""

from collections.abc import Callable

import phonenumbers

from tilsit.text.sensitive.layouts import EAST_ASIAN, KOREAN, SPANISH, Layout, Layouts
from tilsit.text.sensitive.scanning import digits_of

#: An area code with its trunk prefix. German print may space it: 0 62 21.
_AREA = r"0 ?[1-9](?: ?\d){0,4}"
#: What follows the area code, with any extension.
_LOCAL = r"(?:\d{5,9}(?:-\d{1,4})?|\d{2,4}(?:[ -]\d{2,5}){1,3}(?:-\d)?|\d{3,4})"
#: Two digits and then a day or a year are a date.
_NO_DATE = r"(?!\d\d ?[ /-] ?(?:\d\d|(?:19|20)\d\d)(?!\d))"
#: Spanish groups a count in threes too. Only the service numbers, 90x, are often round.
_NO_COUNT = r"(?<! de )(?<![Hh]ay )(?<![Uu]n[oa]s )(?!(?!90)\d{3} \d{3} 000|\d{3} 000 000)"
_BY_ITSELF = r"(?<!\d )(?:{})(?! \d{{3}})"


def is_in_plan(number: str, region: str | None = None) -> bool:
    """Whether the region's numbering plan has the number. With none, it needs a plus sign."""
    try:
        return phonenumbers.is_valid_number(phonenumbers.parse(number, region))
    except phonenumbers.NumberParseException:
        return False


def _in_plan_of(region: str) -> Callable[[str], bool]:
    return lambda number: is_in_plan(digits_of(number), region)


def _is_international(number: str) -> bool:
    digits = digits_of(number).removeprefix("00")
    return 10 <= len(digits) <= 15 and is_in_plan(f"+{digits}")


def _has_full_length(number: str) -> bool:
    return 9 <= len(digits_of(number)) <= 14


def _is_korean_service(number: str) -> bool:
    """Such as 1588-1234, but not the years 1644-1912."""
    return not number[:4] < number[5:] < "2100" and is_in_plan(number, "KR")


NATIONAL_LAYOUTS = Layouts(
    # A comma or a slash with no space may part two numbers, and "TEL" may touch one.
    r"(?=[(\d])(?:(?<![\dA-Za-z_+$€£¥₩￥#])|(?<=(?i:tel|fax)))(?<!\d[.-])"
    r"(?:(?<!\d[,/])|(?<=\d{4}[,/]))",
    r"(?![\dA-Za-z%]|[.:-]\d|,\d{1,3}(?![\d-]))",
    # (030) 12 34 56; 030/1234567 and 02)123-4567; 030 123456-78; 03(1234)5678; 010 - 1234 - 5678
    Layout(rf"\({_AREA}\)[ -]?{_LOCAL}", _has_full_length),
    Layout(rf"{_NO_DATE}{_AREA}(?: ?/ ?| - |\) ?){_LOCAL}", _has_full_length),
    Layout(rf"(?<!\d ){_NO_DATE}0[1-9]\d{{0,4}}[ -]{_LOCAL}", _has_full_length),
    Layout(r"0[1-9]\d{0,3} ?\(\d{1,4}\) ?\d{3,4}", _has_full_length),
    Layout(r"0[1-9]\d{0,3}(?: - |\. )\d{3,4}(?: - |\. )\d{3,4}", _has_full_length),
    Layout(r"0[1-9]\d{0,3}-\d{2,4}-\d{4}|0[1-9]\d{8,9}", _has_full_length),
    # A country code after 00, or after nothing
    Layout(r"00 ?[1-9]\d{0,2}[ -](?:\(0\) ?)?\d{1,11}(?:[ ./-]\d{2,8}){0,4}", _is_international),
    Layout(r"00[1-9]\d{9,12}", _is_international, is_common=True),
    Layout(r"(?:8[126]|886)[ -]\d{1,11}(?:[ -]\d{3,8}){0,2}", _is_international, EAST_ASIAN),
    # France and Germany
    Layout(r"0 8\d\d(?: \d{3} \d{3}|(?: \d\d){3})|0[1-9](?:/\d\d){4}"),
    Layout(r"01[5-7]\d{9}", _in_plan_of("DE"), is_common=True),
    # Korea
    Layout(r"1[568]\d\d-\d{4}", _is_korean_service, KOREAN),
    Layout(r"02\d{7}|050\d{9}", _in_plan_of("KR"), KOREAN, is_common=True),
    # China
    Layout(r"(?:86)?1[3-9]\d{9}|1[3-9]\d[ -]\d{8}|400-\d{4}-\d{3}", _in_plan_of("CN"), EAST_ASIAN),
    Layout(r"0[3-9]\d{10}|400\d{7}", _in_plan_of("CN"), EAST_ASIAN, is_common=True),
    # Spain and Mexico
    Layout(
        _BY_ITSELF.format(r"(?:[6-9]\d\d[ .-]\d\d|[89]\d[ .-]\d{3})(?:[ .-]\d\d){2}"),
        _in_plan_of("ES"),
    ),
    Layout(
        _BY_ITSELF.format(_NO_COUNT + r"[6-9]\d\d[ -]\d{3}[ -]\d{3}"), _in_plan_of("ES"), SPANISH
    ),
    Layout(r"[6-9]\d{4}(?!0000)\d{4}", _in_plan_of("ES"), SPANISH, is_common=True),
    Layout(_BY_ITSELF.format(r"(?:33|5[56]|81)[ .-]\d{4}[ .-]\d{4}"), _in_plan_of("MX")),
    Layout(r"(?:\(\d{3}\) ?|(?<!\d )\d{3}[ -])\d{3}[ -]\d\d[ -]\d\d", _in_plan_of("MX"), SPANISH),
    Layout(r"[2-9]\d{5}(?!0000)\d{4}", _in_plan_of("MX"), SPANISH, is_common=True),
)
