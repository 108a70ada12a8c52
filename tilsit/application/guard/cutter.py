"""Cuts a stream of text into sentences, list items, table rows and stretches of code.

Where it cuts depends on the text alone, and not on the chunks that it came in.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from tilsit.text.markdown import outside_fences
from tilsit.text.pieces import pieces
from tilsit.text.typography import fold, plain

#: Text with no end in so many characters is cut anyway, and the last of them stay held.
MOST_HELD = 800
_HELD_BACK = 200
_CODE_CHARS = 300
#: What is kept of the text that has been cut, to know the line that it was in.
_LOOK_BACK = 1000
_WIDE_STOPS = "。！？"
_MAY_END = re.compile(
    rf"""\n | [.!?]["'”’)*_]*+(?:\[\d+\])*+(?=\s) | [{_WIDE_STOPS}]++[」』”）]*+(?=[\s\S])""",
    re.VERBOSE,
)
_FENCE = re.compile(r"[ \t>]*+(`{3,}+(?!.*`)|~{3,}+)(.*)")
_LIST_NUMBER = re.compile(r"[ \t>#*_]*+\d{1,3}\.[*_]*")
_NEXT_MARK = re.compile(r"[^\S\n]*+([\S\n])")
_LAST_SPACE = re.compile(r"\s\S*+\Z")


class Unit(NamedTuple):
    """`text` has the white space before it. After a forced cut, `ahead` is what follows."""

    text: str
    ahead: str = ""


class Cutter:
    """It never cuts inside one of the `banned` phrases, unless it is forced to."""

    def __init__(self, banned: Sequence[str] = ()) -> None:
        self._openings = _openings(tuple(banned))
        self._text = ""
        self._start = self._at = 0
        self._fence = ""

    def feed(self, text: str) -> list[Unit]:
        units = []
        for first in range(0, len(text), MOST_HELD):
            self._text += text[first : first + MOST_HELD]
            while unit := self._next():
                units.append(unit)
        return units

    def rest(self) -> Unit:
        """Take all that is held."""
        return self._cut(len(self._text))

    @property
    def is_at_a_stop(self) -> bool:
        """Whether what is held ends as a sentence does, so that no word is under way."""
        held = self._text[self._start :].rstrip()
        return held.endswith((*".!?:…", *_WIDE_STOPS)) and not self._opens_a_phrase(held)

    def _next(self) -> Unit | None:
        text = self._text[: self._start + MOST_HELD]
        while found := _MAY_END.search(text, self._at):
            is_break = found[0] == "\n"
            end = found.start() if is_break else found.end()
            is_end = self._ends_line(text, end) if is_break else self._ends_sentence(text, end)
            if is_end is None:
                break
            self._at = found.end()
            held = text[self._start : end].rstrip()
            if is_end and any(map(str.isalnum, held)) and not self._opens_a_phrase(held):
                return self._cut(self._start + len(held))
        if len(text) - self._start < MOST_HELD:
            return None
        latest = len(text) - _HELD_BACK
        space = _LAST_SPACE.search(text, latest - _HELD_BACK, latest)
        end = space.start() if space else latest
        word = _LAST_SPACE.search(text, end + 1)  # it may be unfinished
        return self._cut(end, text[end : word.start() if word else None])

    def _cut(self, end: int, ahead: str = "") -> Unit:
        unit, dropped = Unit(self._text[self._start : end], ahead), max(end - _LOOK_BACK, 0)
        self._text = self._text[dropped:]
        self._start, self._at = end - dropped, max(self._at, end) - dropped
        return unit

    def _ends_line(self, text: str, end: int) -> bool | None:
        """None where only the text to come can tell."""
        previous, line = _lines_before(text, end)
        if fence := _FENCE.match(line):
            if not self._fence:
                self._fence = fence[1]
                return False
            if fence[1].startswith(self._fence) and not fence[2].strip():
                self._fence = ""
                return True
        if self._fence:
            return end - self._start >= _CODE_CHARS
        if "|" in line:  # a table's header waits for the rule under it
            return "|" in previous
        if not line.strip() or line.rstrip().endswith(tuple(".!?:;")) or line.startswith("#"):
            return True
        return not text[end + 1].islower() if end + 1 < len(text) else None

    def _ends_sentence(self, text: str, end: int) -> bool | None:
        previous, line = _lines_before(text, end)
        is_row = line.lstrip().startswith("|") or ("|" in line and "|" in previous)
        if self._fence or is_row or _LIST_NUMBER.fullmatch(line):
            return False
        if not set(_WIDE_STOPS).isdisjoint(line[-3:]) or _ends_before(line, "the"):
            return True
        following = _NEXT_MARK.match(text, end)
        return following and following[1] != "\n" and _ends_before(line, following[1])

    def _opens_a_phrase(self, held: str) -> bool:
        if not self._openings:
            return False
        return fold(plain(self._text[: self._start] + held)).endswith(self._openings)


def sound_part(answer: str, fault_at: int) -> str:
    """The answer as far as a stream would have released it, with a fault at that offset."""
    end = 0
    for unit in Cutter().feed(answer[: fault_at + MOST_HELD]):
        if unit.ahead or end + len(unit.text) > fault_at:
            break
        end += len(unit.text)
    return answer[:end]


def ending(kept: str, withheld: str, fallback_text: str) -> str:
    """The fallback text, set apart from what is `kept` as the `withheld` text would have been."""
    if not kept.strip():
        return fallback_text
    if outside_fences(kept)[1]:
        fences = [it[1] for it in map(_FENCE.match, kept.splitlines()) if it]
        return f"\n{fences[-1] if fences else '```'}\n\n{fallback_text}"
    is_inline = gap_before(withheld) == " " and kept[-1] in ".!?"
    return (" " if is_inline else "\n\n") + fallback_text


def gap_before(text: str) -> str:
    return text[: len(text) - len(text.lstrip())]


def _lines_before(text: str, end: int) -> tuple[str, str]:
    earlier, _, line = text[:end].rpartition("\n")
    return earlier.rpartition("\n")[2], line


def _ends_before(line: str, word: str) -> bool:
    said = line[-80:]
    return any(it.start > len(said) for it in pieces(f"{said} {word}"))


@cache
def _openings(phrases: tuple[str, ...]) -> tuple[str, ...]:
    """Each start of a phrase after which a sentence or a line could end."""

    def starts(phrase: str) -> Iterator[str]:
        for at in range(1, len(phrase)):
            if phrase[at] == " " or phrase[at - 1] in f"{_WIDE_STOPS}!?":
                yield phrase[:at]

    return tuple(start for phrase in phrases for start in starts(fold(plain(phrase))))
