"""Figures that an answer worked out rightly: sums, conversions, counts and spans of time.

The local judge's code does the arithmetic, with no model, so that the two agree.
"""

import re
from collections.abc import Iterator
from itertools import islice

from tilsit.application.checks import foreign_figures
from tilsit.application.judges.local.readers.records import as_data, read_records
from tilsit.application.judges.local.values import ValueIndex
from tilsit.domain.case import LARGE_CASE, Case
from tilsit.text.language import language_of
from tilsit.text.numbers import plain_figures
from tilsit.text.pieces import pieces
from tilsit.text.subjects import subject_words
from tilsit.text.values import european

#: Those whose values are read in their own way. Chinese and Korean are read under any.
_LOCALES = (*european.LANGUAGES, "ja")
_LINE_END = re.compile(r"\n|(?<=[.!?]) |(?<=。)")
_DIGIT = re.compile(r"\d")
#: A small case is checked on the event loop, so the work is bounded.
_MOST_SENTENCES, _MOST_LINES, _NEAR_LINES, _LINE_CHARS = 6, 1000, 8, 400


def without_worked_out(text: str, missing: list[str], case: Case) -> str:
    """The text with blanks for those of its `missing` figures that follow from the inputs."""
    lines = list(islice(_lines_with_figures(case), _MOST_LINES))
    language = language_of(text, case.query)
    locale = language if language in _LOCALES else "en"
    for start, end in islice(_stretches_with(missing, text), _MOST_SENTENCES):
        said = text[start:end]
        near = [*_nearest(lines, f"{said} {case.query[-_LINE_CHARS:]}"), case.query[-_LINE_CHARS:]]
        for match in ValueIndex(near, [locale] * len(near)).match(said, range(len(near)), locale):
            if match.status == "derived":
                at, to = start + match.value.start, start + match.value.end
                text = text[:at] + " " * (to - at) + text[to:]
    return text


def _stretches_with(missing: list[str], text: str) -> Iterator[tuple[int, int]]:
    """Each sentence that has one of them, with the one before it, which may hold an operand."""
    wanted, before = [figure.lower() for figure in missing[: 4 * _MOST_SENTENCES]], None
    for sentence in pieces(text):
        written = foreign_figures.rewritten(plain_figures(sentence.text.lower()))
        if any(figure in written for figure in wanted):
            yield (before or sentence).start, sentence.end
        before = sentence


def _lines_with_figures(case: Case) -> Iterator[str]:
    """The assistant's own earlier words are no operands."""
    said = [turn.content for turn in reversed(case.history) if turn.role != "assistant"]
    pasted = case.query[:-_LINE_CHARS]
    for text in (*(context.text for context in case.contexts), pasted, *said):
        data = as_data(text) if len(text) <= LARGE_CASE else None
        lines = _LINE_END.split(text) if data is None else read_records(data)
        yield from (line[:_LINE_CHARS] for line in lines if _DIGIT.search(line))


def _nearest(lines: list[str], said: str) -> list[str]:
    words = list(dict.fromkeys(subject_words(said)))[:30]

    def shared(line: str) -> int:
        return sum(map(line.lower().__contains__, words))

    return sorted(lines, key=shared, reverse=True)[:_NEAR_LINES]
