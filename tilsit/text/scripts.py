"""Chinese, Japanese and Korean characters, which each say more than a Latin letter does."""

import re

#: The insides of character classes.
HIRAGANA = "\u3041-\u3096"
CJK = f"{HIRAGANA}\u30a1-\u30fa\u30fc\u3005\u3400-\u9fff\uf900-\ufaff\uac00-\ud7a3"

_RUN = re.compile(f"[{CJK}]+")
#: About as many characters of English say what one such character does, and take as many tokens.
_WEIGHT = 3
_LETTERS_IN_A_WORD = 6


def has_cjk(text: str) -> bool:
    return not text.isascii() and _RUN.search(text) is not None


def length(text: str) -> int:
    """The text's length in characters, where a Chinese, Japanese or Korean one counts as three."""
    if text.isascii():
        return len(text)
    return len(text) + (_WEIGHT - 1) * sum(map(len, _RUN.findall(text)))


def opening(text: str, most: int) -> str:
    """About as much of its start as has that `length`."""
    text = text[:most]
    return text[: most * len(text) // max(length(text), 1)]


def word_count(text: str) -> int:
    """Its words or, in those scripts, about as many as it would take in English."""
    return -(-length(text) // _LETTERS_IN_A_WORD) if has_cjk(text) else len(text.split())
