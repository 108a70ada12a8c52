"""Text cut into the pieces that are checked one at a time."""

import re
from collections.abc import Iterator

from tilsit.text.sentences import Sentence, sentences

# A line break ends a sentence unless it only wraps one. So does a stop in uncapitalised text.
_BREAK = re.compile(r"\n(?![a-z])|\n(?<=[.!?:;\n]\n)|(?<=[a-z]{4}[.!?]) (?=[a-z])|(?<= [.!?]) ")
_TITLE = re.compile(r"\b(?:Dr|Mrs?|Ms|Prof|St|Mt|No|vs|[A-Z])\.$")
_LONGEST = 400


def pieces(text: str) -> Iterator[Sentence]:
    """Sentences, list items and table rows. A run with no stop, such as JSON, is cut up."""
    start = 0
    for end in [*(found.end() for found in _BREAK.finditer(text)), len(text)]:
        opened = None
        found = sentences(text[start:end])
        for sentence in found:
            opened = start + sentence.start if opened is None else opened
            if sentence is found[-1] or not _TITLE.search(sentence.text[-6:]):
                yield from _cut(text, opened, start + sentence.end)
                opened = None
        start = end


def _cut(text: str, start: int, end: int) -> Iterator[Sentence]:
    while end - start > _LONGEST:
        middle = start + _LONGEST // 2
        stop = text.find(" ", middle, start + _LONGEST)
        yield Sentence(start, max(stop, middle), text[start : max(stop, middle)])
        start = max(stop + 1, middle)
    yield Sentence(start, end, text[start:end])
