"""Values that name something: addresses, phone numbers, versions, ids and masks."""

import re

from tilsit.text.values.meanings import Code, Quantity
from tilsit.text.values.scan import Scan
from tilsit.text.values.vocabulary import Vocabulary

_ADDRESS = re.compile(
    r"(?<![\w.+@-])(?:[\w.+-]{1,64}+@[\w-]{1,63}+(?:\.[\w-]{1,63}+){1,8}"
    r"|(?:https?://|www\.)[^\s<>\"'`)\]|*\x00\x01]+"
    r"|(?:[a-z0-9-]{1,63}+\.){1,6}(?:com|org|net|io|gov|edu|dev|app|co|uk|example)\b(?![.-]\w)"
    r"(?:/[^\s<>\"'`)\]|*\x00\x01]*)?)"
)
_MASK = re.compile(r"\[[a-z_ ]{2,20}\](?:[a-z]{1,3}(?=\*))?\*+|•[a-z]{1,3}•+")
_DIGIT_GROUPS = re.compile(
    r"(?<![\w.,$-])(?:\+\d{1,3}(?:[ .-]?\(?\d{1,5}\)?){2,6}"
    r"|(?:1[ .-])?(?:\(\d{3}\) ?|\d{3}[ .-])\d{3}[ .-]\d{4}"
    r"|0\d{2,4}[ -]\d{3,4}[ -]?\d{3,4}|\d{4}(?:[ -]\d{4}){2,3}|\d{3}-0\d{3}|555-\d{4}"
    r"|v?\d{1,4}(?:\.\d{1,4}){2,3}(?<!\.\d{3})|v\d{1,4}(?:\.\d{1,4}){0,3})(?!\w|[.,-]\d)"
)
_TOKEN = re.compile(r"(?<![a-z0-9_])[a-z0-9]++(?:[_-][a-z0-9]++|(?<=\d)\.\d++)*+")
_DIGIT = re.compile(r"\d")
#: "30-day", "3-5", "8GB", "2x4" and "under-18s" are numbers with words around them.
_NUMBERS_AND_WORDS = re.compile(
    r"(?:[a-z]{2,}-)*+\d[\d.]*+([a-z]*+)(?:(?:-to-|-|(?<=x))\d[\d.]*+[a-z]*+){0,2}(?:-[a-z]++)*+"
)
_TRAILING_WORD = re.compile(r"-[a-z]{4,20}$")
#: German joins a code to its noun: "5G-Netz".
_TRAILING_NOUNS = re.compile(r"(?<=[A-Z\d])(?:-[A-Z][a-zäöüß]{2,30}){1,3}(?![\w-])")
_DURATION = re.compile(r"\d+h\d+(?:m|min)?")


def code_key(text: str) -> str:
    """What is left of a code without its case, its separators and a URL's scheme."""
    text = re.sub(r"^(?:https?://)?(?:www\.)?", "", text.lower())
    return "".join(filter(str.isalnum, re.sub(r"^v(?=\d)", "", text)))


def take_addresses(scan: Scan) -> None:
    for match in scan.find(_MASK):
        scan.take(match.span(), "name", Code(match[0].rstrip("*•")))
    for match in scan.find(_ADDRESS):
        address = match[0].rstrip(".,;:!?")
        scan.take((match.start(), match.start() + len(address)), "name", Code(code_key(address)))


def take_digit_groups(scan: Scan) -> None:
    """Phone numbers, card numbers and versions."""
    for match in scan.find(_DIGIT_GROUPS):
        key = code_key(match[0])
        if match[0][0] == "+" and len(key) < 8:
            continue
        if re.fullmatch(r"v\d+(\.\d+)?", match[0]):
            scan.take(match.span(), "name", Code(key), Quantity(float(match[0][1:]), step=0))
        else:
            scan.take(match.span(), "name", Code(key))


def take_ids(scan: Scan, words: Vocabulary) -> None:
    """Tokens that mix letters and digits, and runs of digits too long to be a quantity."""
    for match in scan.find(_TOKEN):
        token = match[0]
        if not token.isalpha() and _DIGIT.search(token) and _is_id(match, scan, words):
            start, end = match.span()
            if word := _TRAILING_WORD.search(scan.text, start, end):  # "IP68-rated"
                end = word.start() if scan.text[start : word.start()].isupper() else end
            elif words.language == "de" and (
                nouns := _TRAILING_NOUNS.search(scan.text, start, end + 30)
            ):
                end = min(end, nouns.start())
            scan.take((start, end), "name", Code(code_key(scan.rest[start:end])))


def _is_id(match: re.Match[str], scan: Scan, words: Vocabulary) -> bool:
    token, written = match[0], scan.text[match.start() : match.end()]
    if token.isdigit():
        return len(token) > 14 and scan.before(match.start(), 1) != "."
    if _DURATION.fullmatch(token) or re.fullmatch(r"x\d{1,2}", written):
        return False
    if token[:3].upper() in words.currencies and re.fullmatch(r"[\d.]+", token[3:]):
        return False
    shape = _NUMBERS_AND_WORDS.fullmatch(token)
    if shape is None:
        return True
    if token[0].isalpha():
        return written[:2].isupper() or bool(re.search(r"\d{4}", token))
    if token.replace("-", "").isdigit():
        return token.count("-") > 1 or (token[0] == "0" and token[1] != "-")
    suffix = shape[1]
    if len(suffix) == 1 and suffix not in "kmwlx" and written[shape.start(1)].isupper():
        return scan.before(match.start(), 1) not in ("$", "£", "€", ",") and "." not in token
    return False
