"""The numbers, dates and codes in a text, with what each stands for."""

import re

from tilsit.text.citations import citation_spans
from tilsit.text.values import cjk, codes, dates, european, quantities, times
from tilsit.text.values.meanings import Value
from tilsit.text.values.ranges import FoundQuantity, take_found
from tilsit.text.values.scan import Scan
from tilsit.text.values.vocabulary import Vocabulary, vocabulary

__all__ = ["Value", "values_in"]

#: List numbering, "24/7" and emoji such as `:star2:`.
_NO_VALUE = re.compile(
    r"(?m:^[ >#*-]{0,8}\(?\d{1,2}[.)]\**(?=[ \x01]|$))|(?<!\S)\(\d\)(?= \w)"
    r"|(?<!\S):[a-z+][a-z0-9_]{1,30}:|\b24[/x]7(?:/365)?\b"
)


def values_in(text: str, locale: str = "en") -> list[Value]:
    """Each value, in order and with no overlap. The time taken is linear in the text's length.

    A timestamp is two values, a date and a time, and so is each end of a range. What is written
    in Chinese, Japanese or Korean is read whatever the locale.
    """
    words = vocabulary(locale)
    scan = Scan(text)
    for span in citation_spans(text):
        scan.skip(span)
    scan.blank()
    codes.take_addresses(scan)
    in_cjk = scan.has_cjk or locale.startswith(("ja", "ko", "zh"))
    japanese = in_cjk and cjk.is_japanese(text, locale)
    if in_cjk:
        cjk.take_dates_and_times(scan, japanese)
    if words.language in european.LANGUAGES:
        _take_european(scan, words)
    else:
        _take_english(scan, words)
    if in_cjk:
        cjk.take_data_sizes(scan)
    codes.take_ids(scan, words)
    found: list[FoundQuantity] = cjk.find_quantities(scan, japanese) if in_cjk else []
    if words.language in european.LANGUAGES:
        found += european.find_quantities(scan, words)
    else:
        found += quantities.find_quantities(scan, words)
    if in_cjk:
        found = cjk.in_context(scan, found)
    take_found(scan, found, english=words.language == "en" and not in_cjk)
    return sorted(scan.values, key=lambda value: value.start)


def _take_english(scan: Scan, words: Vocabulary) -> None:
    """Dates, times and groups of digits. A locale with no reader of its own is read so too."""
    for match in scan.find(_NO_VALUE):
        word = scan.after(match.end()).strip().partition(" ")[0]
        if words.language == "en" or word not in words.months:  # "14. mars"
            scan.skip(match.span())
    dates.take_numeric_dates(scan, words)
    codes.take_digit_groups(scan)
    dates.take_named_dates(scan, words)
    times.take_times(scan)
    dates.take_slashed(scan, words)


def _take_european(scan: Scan, words: Vocabulary) -> None:
    dates.take_numeric_dates(scan, words)
    european.take_dates(scan, words)
    european.take_phones_and_idioms(scan, words)
    for match in scan.find(_NO_VALUE):
        scan.skip(match.span())
    codes.take_digit_groups(scan)
    european.take_times(scan, words)
    dates.take_slashed(scan, words, european.LEADS_TO_A_DAY)
