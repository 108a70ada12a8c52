"""Text in plain characters, so that two spellings of it can be compared."""

import re
import unicodedata

_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2064\ufeff]")
#: Unicode's own plain form of "①30日" is "130日".
_CIRCLED = re.compile("[①-⑳]")
_DASH = re.compile("[\u2010-\u2012\u2212]")


def plain(text: str) -> str:
    """Undo typography: full-width forms, special spaces and hyphens, invisible characters."""
    if text.isascii():
        return text
    text = _CIRCLED.sub(lambda it: f"({unicodedata.numeric(it[0]):.0f}) ", text)
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))
    return _DASH.sub("-", text).replace("’", "'")


def fold(text: str) -> str:
    """Drop case, Markdown emphasis and the difference between kinds of white space."""
    return " ".join(text.casefold().replace("*", "").split())
