"""Cuts a stream of text into sentences, list items, table rows and stretches of code.

Where it cuts depends on the text alone, and not on the chunks that it came in.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from tilsit.text.pieces import pieces
from tilsit.text.scripts import CJK
from tilsit.text.stops import (
    CITATION,
    CLOSERS,
    WIDE_STOP,
    WIDE_STOPS,
    depends_on_the_next_word,
    is_in_a_quotation,
    read_stops,
)
from tilsit.text.typography import fold, plain

#: Text with no end in so many characters is cut anyway, and the last of them stay held.
MOST_HELD = 800
_HELD_BACK = 200
_CODE_CHARS = 300
#: What is kept of the text that has been cut, to know the line that it was in.
_LOOK_BACK = 1000
_MAY_END = re.compile(
    rf"""\n | (?P<wide>{WIDE_STOP})(?=[\s\S])
      | [.!?]["'”’)*_]*+(?:\[\d+\])*+(?=\s) | »(?:(?<=[.!?]»)|(?<=[.!?]\s»))(?=\s)""",
    re.VERBOSE,
)
#: Enough of the text after a wide stop to tell where its sentence ends. That is one character,
#: unless it may be a closing mark or a citation, which a particle may follow.
_AFTER_A_WIDE_STOP = re.compile(
    rf"""[^{CLOSERS}*"\[［【]
      | (?:[{CLOSERS}*"]|{CITATION})*+
        (?:\n|[^\[［【\n][\s\S]|[\[［【](?:[^\d^]|[^\n]{{34}}|[^\n]{{0,33}}+\n))""",
    re.VERBOSE,
)
FENCE = re.compile(r"[ \t>]*+(`{3,}+(?!.*`)|~{3,}+)(.*)")
_LIST_NUMBER = re.compile(r"[ \t>#*_]*+\d{1,3}\.[*_]*")
_NEXT_MARK = re.compile(r"[^\S\n]*+([\S\n])")
#: A month's number is taken with the day after it, for "2026. 3. 4.".
_NEXT_WORD = re.compile(r"[^\S\n]*+(\n|(?:\d\d?\. )?+(?:\S{12}|\S*+(?=\s)))")
_ENDS_ITS_LINE = re.compile(rf"[.!?:;：{WIDE_STOPS}{CJK}]\Z")
_LAST_SPACE = re.compile(r"\s\S*+\Z")


class Segment(NamedTuple):
    """A piece of a stream that is checked as one, such as a sentence.

    `text` has the white space before it. After a forced cut, `ahead` is what follows.
    """

    text: str
    ahead: str = ""


class Cutter:
    """Cuts streamed text into pieces, and inside a `banned` phrase only if it is forced to."""

    def __init__(self, banned: Sequence[str] = ()) -> None:
        self._openings = _openings(tuple(banned))
        self._text = ""
        self._start = self._at = 0
        self._fence = ""

    def feed(self, text: str) -> list[Segment]:
        segments = []
        for first in range(0, len(text), MOST_HELD):
            self._text += text[first : first + MOST_HELD]
            while segment := self._next():
                segments.append(segment)
        return segments

    def rest(self) -> Segment:
        """Take all that is held."""
        return self._cut(len(self._text))

    @property
    def is_at_a_stop(self) -> bool:
        """Whether what is held ends as a sentence does, so that no word is under way."""
        held = self._text[self._start :].rstrip()
        return held.endswith((*".!?:：…", *WIDE_STOPS)) and not self._opens_a_phrase(held)

    def _next(self) -> Segment | None:
        text = self._text[: self._start + MOST_HELD]
        while found := _MAY_END.search(text, self._at):
            if found[0] == "\n":
                end, is_end = found.start(), self._ends_line(text, found.start())
            elif found["wide"]:
                end, is_end = self._wide_end(text, found.end())
            else:
                end, is_end = found.end(), self._ends_sentence(text, found.end())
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

    def _cut(self, end: int, ahead: str = "") -> Segment:
        segment, dropped = Segment(self._text[self._start : end], ahead), max(end - _LOOK_BACK, 0)
        self._text = self._text[dropped:]
        self._start, self._at = end - dropped, max(self._at, end) - dropped
        return segment

    def _ends_line(self, text: str, end: int) -> bool | None:
        """Whether a piece ends at this line break. None where only the text to come can tell."""
        previous, line = _lines_before(text, end)
        if fence := FENCE.match(line):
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
        if not line.strip() or _ENDS_ITS_LINE.search(line.rstrip()[-1:]) or line.startswith("#"):
            return True
        return not text[end + 1].islower() if end + 1 < len(text) else None

    def _ends_sentence(self, text: str, end: int) -> bool | None:
        previous, line = _lines_before(text, end)
        if self._is_held_whole(previous, line) or _LIST_NUMBER.fullmatch(line):
            return False
        needs_a_word = depends_on_the_next_word(line)
        if not needs_a_word and _ends_before(line, "the"):
            return True
        following = (_NEXT_WORD if needs_a_word else _NEXT_MARK).match(text, end)
        return following and following[1] != "\n" and _ends_before(line, following[1])

    def _wide_end(self, text: str, stop: int) -> tuple[int, bool | None]:
        """Where the sentence would end, with its closing marks, and whether it does."""
        if not (following := _AFTER_A_WIDE_STOP.match(text, stop)):
            return stop, None
        previous, line = _lines_before(text, stop)
        held = line[-(stop - self._start) :]
        if line[: -len(held)].count("**") % 2:  # an emphasis that an earlier sentence opened
            held = f"**{held}"
        ends = (stop - len(held) + it for it in read_stops(held + following[0])[1])
        end = next((it for it in ends if stop <= it < following.end()), None)
        if end is None:
            return stop, False
        return end, not self._is_held_whole(previous, line + text[stop:end])

    def _is_held_whole(self, previous: str, line: str) -> bool:
        """Whether the line ends inside code, a table's row or a quotation."""
        is_row = line.lstrip().startswith("|") or ("|" in line and "|" in previous)
        return bool(self._fence) or is_row or is_in_a_quotation(line)

    def _opens_a_phrase(self, held: str) -> bool:
        if not self._openings:
            return False
        return fold(plain(self._text[: self._start] + held)).endswith(self._openings)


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
            if phrase[at] == " " or phrase[at - 1] in f"{WIDE_STOPS}!?":
                yield phrase[:at]

    return tuple(start for phrase in phrases for start in starts(fold(plain(phrase))))
