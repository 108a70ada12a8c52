"""What the finders of sensitive values share: plain characters, hints and cue words.

Every pattern starts only at the edge of a token and never gives back what it has read, or reads a
bounded stretch, so the time is linear in the text. A slow pattern is tried only near a hint that is
quick to find: an at sign, six digits, a long token or the stem of a cue word.
"""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Iterator

#: A start and an end, in code points.
Stretch = tuple[int, int]

#: Chinese, Japanese and Korean letters and punctuation, for a character class.
CJK = "\u2e80-\ud7ff"
#: The particles that join a name to its value as "is" does, for a character class.
PARTICLES = "은는は是为為"
#: What may stand between a name and its value: "is", a particle, a colon, quotes.
IS = (
    r"(?:[ ](?:is|was|ist|lautet|es(?:[ ]el)?|est(?:[ ]le)?|é))?"
    rf"""[ :=#*`"'\\「『【«이가が{PARTICLES}]{{0,6}}+"""
)

#: How far a match may begin before its hint, and how far past it a pattern may look.
_REACH = (66, 32)
_NOT_DIGITS = bytes(byte for byte in range(128) if not chr(byte).isdigit())
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_TYPOGRAPHY = re.compile(
    r"[\u00a0\u00b7\u0130\u2000-\u200a\u2010-\u2015\u2018\u2019\u201c\u201d\u202f\u205f\u2212\u3000"
    r"\ufe58\ufe63\uff01-\uff5e]"
)
_OTHER_DIGIT = re.compile(r"[^\D0-9]")
#: Japanese keyboards give the mark of a long vowel for a hyphen, and Korean ones a vowel or a rule.
_LONG_VOWEL = re.compile(r"[\u30fc\uff70\u3161\u2500](?<=\d.)(?=\d)")
_UP_TO_LAST_DIGIT = re.compile(r"\A.*\d", re.DOTALL)
# U+0130 is the one letter whose lower case is longer than itself.
_PLAIN = {"\u00b7": ".", "\u0130": "I", "‘": "'", "’": "'", "“": '"', "”": '"'}
# A full-width comma has no space after it, so as an ASCII one it would join two numbers.
_PLAIN["，"] = "、"
_SIX_DIGITS = re.compile(r"[0-9](?:[ ()./-]{0,3}+[0-9]){5,}+")
_ISO_DATE = re.compile(r"(?:19|20)\d\d-[01]\d-[0-3]\d(?: [0-2]\d)?")


class PlainText:
    """A text with ASCII digits, hyphens, spaces and quotes, and with no invisible characters."""

    def __init__(self, original: str) -> None:
        self.text = original
        #: For each character that was taken out, its place in `text`.
        self._gaps: list[int] = []
        if not original.isascii():
            hidden = enumerate(_INVISIBLE.finditer(original))
            self._gaps = [found.start() - earlier for earlier, found in hidden]
            visible = _INVISIBLE.sub("", original) if self._gaps else original
            for odd in (_TYPOGRAPHY, _OTHER_DIGIT, _LONG_VOWEL):
                visible = odd.sub(_plain_character, visible)
            self.text = visible

    def in_original(self, start: int, end: int) -> Stretch:
        return start + bisect_right(self._gaps, start), end + bisect_right(self._gaps, end - 1)


def _plain_character(found: re.Match[str]) -> str:
    char = found[0]
    if char.isdecimal():
        return str(int(char))
    if char in _PLAIN:
        return _PLAIN[char]
    folded = unicodedata.normalize("NFKC", char)
    return folded if folded.isascii() else "-"


def digits_of(text: str) -> str:
    """The digits alone, in ASCII whatever their script."""
    if text.isascii():
        return text.encode().translate(None, _NOT_DIGITS).decode()
    return "".join(str(int(char)) for char in text if char.isdecimal())


def around(hints: Iterable[re.Match[str] | re.Match[bytes]]) -> list[Stretch]:
    """The windows in which a pattern is worth trying."""
    before, after = _REACH
    windows: list[Stretch] = []
    for hint in hints:
        start = max(hint.start() - before, 0)
        if windows and start <= windows[-1][1]:
            start = windows.pop()[0]
        windows.append((start, hint.end() + after))
    return windows


def around_numbers(text: str) -> list[Stretch]:
    return around(run for run in _SIX_DIGITS.finditer(text) if not _ISO_DATE.fullmatch(run[0]))


def within(windows: list[Stretch], pattern: re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    for start, end in windows:
        yield from pattern.finditer(text, start, end)


def at_stems(
    stems: Iterable[str], pattern: re.Pattern[str], lowered: str
) -> Iterator[re.Match[str]]:
    """The matches that begin with one of the stems, in no order."""
    for stem in stems:
        at = lowered.find(stem)
        while at >= 0:
            if match := pattern.match(lowered, at):
                yield match
            at = lowered.find(stem, at + len(stem))


def lead_up(text: str, start: int, reach: int = 48) -> str:
    """The words before `start`, where a cue would be: back to the last digit, in lower case."""
    return _UP_TO_LAST_DIGIT.sub("", text[max(start - reach, 0) : start]).lower()
