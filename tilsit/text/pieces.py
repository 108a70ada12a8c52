"""Text cut into the pieces that are checked one at a time."""

import re
from collections.abc import Iterator

from tilsit.text.scripts import CJK, length
from tilsit.text.sentences import Sentence, sentences
from tilsit.text.stops import read_stops

# A line break ends a sentence unless it only wraps one. So does a stop in uncapitalised text.
_BREAK = re.compile(
    rf"\n(?![a-zà-ÿ])|\n(?<=[.!?:：;\n{CJK}]\n)|(?<=[a-z]{{4}}[.!?]) (?=[a-z])|(?<= [.!?]) (?!»\W)"
)
_TITLE = re.compile(r"\b(?:Dr|Mrs?|Ms|Prof|St|Mt|No|vs|[A-Z])\.$")
#: The longest piece, as `length` measures it.
_LONGEST = 400
_COMMA = re.compile(rf"[，、；]|(?<=[{CJK}])[,;]")


def pieces(text: str) -> Iterator[Sentence]:
    """Sentences, list items and table rows. A run with no stop, such as JSON, is cut up."""
    read, ends = read_stops(text)
    start = 0
    for end in sorted({*ends, *(found.end() for found in _BREAK.finditer(read)), len(text)}):
        opened = None
        found = sentences(read[start:end])
        for sentence in found:
            opened = start + sentence.start if opened is None else opened
            if sentence is found[-1] or not _TITLE.search(sentence.text[-6:]):
                yield from _cut(text, opened, start + sentence.end)
                opened = None
        start = end


def _cut(text: str, start: int, end: int) -> Iterator[Sentence]:
    """Cut at a comma in Chinese, Japanese and Korean, or else at a space, or else anywhere."""
    while end - start > (most := _most_characters(text[start : min(start + _LONGEST, end)])):
        middle = start + most // 2
        if comma := _COMMA.search(text, middle, start + most) or _COMMA.search(
            text, start + most // 5, middle
        ):
            stop, following = comma.end(), comma.end() + text.startswith(" ", comma.end())
        else:
            space = text.find(" ", middle, start + most)
            stop, following = max(space, middle), max(space + 1, middle)
        yield Sentence(start, stop, text[start:stop])
        start = following
    yield Sentence(start, end, text[start:end])


def _most_characters(sample: str) -> int:
    return _LONGEST * len(sample) // length(sample) if sample else _LONGEST
