"""Text as terms that can be compared: "07:30" is "7.30", and "opens" is "opening"."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from tilsit.text.function_words import FUNCTION_WORDS
from tilsit.text.scripts import CJK, HIRAGANA

NEGATIONS = frozenset(["not", "no", "never", "none", "nor", "neither", "without", "nobody"])

_COUNTS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
fifteen sixteen seventeen eighteen nineteen twenty"""
_ORDINALS = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth"
_TENS = "thirty forty fifty sixty seventy eighty ninety"
_SPELLED = {
    **{word: str(n) for n, word in enumerate(_COUNTS.split()) if word != "one"},
    **{word: str(n) for n, word in enumerate(_ORDINALS.split()) if word != "first"},
    **{word: str(30 + 10 * n) for n, word in enumerate(_TENS.split())},
}

_TOKEN = re.compile(
    rf"\d+(?:,\d{{3}})*(?:[.:]\d+)?(?:(?:st|nd|rd|th)\b)?|[^\W\d_{CJK}]+|%|[{CJK}]+"
)
_IS_CJK = re.compile(f"[{CJK}]").match
#: Japanese particles and endings.
_IS_GRAMMAR = re.compile(f"[{HIRAGANA}]").search
_CONTRACTED = re.compile(r"(?i)\b(?:can ?['’]t|cannot|won ?['’]t)\b|n ?['’]t\b")
_SUFFIX = re.compile(r"(?<=...)(?:ations?|ings?|ions?|ers?|ie[sd]|ed|ly|es|(?<!s)s|e|y)$")
_ACCENTS = re.compile("[\u0300-\u036f]")


class Term(NamedTuple):
    stem: str
    is_content: bool
    is_number: bool
    is_capital: bool


def terms(text: str) -> list[Term]:
    """Words are cut to their stems by English rules, which serve other Latin scripts roughly.

    In Chinese, Japanese and Korean, each pair of characters is a term.
    """
    if text.isascii():
        return [_term(token[:40]) for token in _TOKEN.findall(_CONTRACTED.sub(" not", text))]
    text = unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFKD", text)))
    found: list[Term] = []
    for token in _TOKEN.findall(_CONTRACTED.sub(" not", text)):
        if _IS_CJK(token):
            pairs = [token[n : n + 2] for n in range(len(token) - 1)] or [token]
            found += [Term(it, not _IS_GRAMMAR(it), False, False) for it in pairs]
        else:
            found.append(_term(token[:40]))
    return found


@lru_cache(maxsize=50_000)
def _term(token: str) -> Term:
    word = "percent" if token == "%" else token.lower()
    word = _SPELLED.get(word, word)
    if word[0].isdigit():
        whole, _, fraction = word.rstrip("stndrh").replace(",", "").replace(":", ".").partition(".")
        number = f"{whole.lstrip('0') or 0}.{fraction}".rstrip("0").rstrip(".")
        return Term(number, True, True, False)
    if word in NEGATIONS:
        return Term("not", False, False, False)
    if word in FUNCTION_WORDS:
        return Term(word, False, False, False)
    return Term(_SUFFIX.sub("", word)[:7], len(word) > 1, False, token[0].isupper())


def content(found: Iterable[Term]) -> set[str]:
    """The stems that aren't function words."""
    return {term.stem for term in found if term.is_content}
