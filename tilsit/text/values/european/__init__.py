"""Values as Spanish, German and French write them."""

import re

from tilsit.text.values.codes import code_key
from tilsit.text.values.european.dates import take_dates
from tilsit.text.values.european.phrases import LEADS_TO_A_DAY, PHRASES
from tilsit.text.values.european.quantities import find_quantities
from tilsit.text.values.european.times import take_times
from tilsit.text.values.meanings import Code, Meaning, Quantity
from tilsit.text.values.scan import Scan
from tilsit.text.values.vocabulary import Vocabulary

__all__ = [
    "LANGUAGES",
    "LEADS_TO_A_DAY",
    "find_quantities",
    "take_dates",
    "take_phones_and_idioms",
    "take_times",
]

LANGUAGES = frozenset(PHRASES)

#: French "24h/24" and "7j/7".
_ALWAYS = re.compile(r"\b(?:24 ?(?:h|heures)? ?(?:/|sur) ?24|7 ?(?:j|jours)? ?(?:/|sur) ?7)\b")
#: National numbers, whose groups would pass for thousands.
_PHONE = re.compile(
    r"(?<![\w.,+-])(?<!\d )(?:0[1-9](?:[ .]\d\d){4}"
    r"|\(?0[1-9]\d{0,4}\)?(?: ?/ ?|[ -])\d{2,8}(?:[ -]\d{2,5}){0,3}"
    r"|[6-9]\d\d(?: \d{3} \d{3}|(?: \d\d){3})|9\d \d{3} \d\d \d\d|\d\d \d{4} \d{4})(?!\w|[.,:]\d)"
)
_LEAST_PHONE_DIGITS = 8


def take_phones_and_idioms(scan: Scan, words: Vocabulary) -> None:
    for match in scan.find(_ALWAYS):
        scan.skip(match.span())
    for match in scan.find(_PHONE):
        key = code_key(match[0])
        unit = scan.after(match.end()).strip().partition(" ")[0].rstrip(".,")
        if len(key) >= _LEAST_PHONE_DIGITS and (key[0] == "0" or unit not in words.units):
            meanings: list[Meaning] = [Code(key), *[Quantity(int(key))] * (key[0] != "0")]
            scan.take(match.span(), "name", *meanings)
