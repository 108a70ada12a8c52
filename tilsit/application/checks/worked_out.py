"""Figures that an answer worked out rightly: sums, conversions, counts and spans of time.

The local judge's code does the arithmetic, with no model, so that the two agree.
"""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from tilsit.application.checks import foreign_figures
from tilsit.application.judges.local.readers.records import as_data, read_records
from tilsit.application.judges.local.values import Match, ValueIndex
from tilsit.domain.case import LARGE_CASE, Case
from tilsit.text.language import language_of
from tilsit.text.numbers import plain_figures
from tilsit.text.pieces import pieces
from tilsit.text.subjects import subject_words
from tilsit.text.values import european
from tilsit.text.values.meanings import Quantity

#: The locales that have a reader of their own. Chinese and Korean are read under any.
_LOCALES = (*european.LANGUAGES, "ja")
_LINE_END = re.compile(r"\n|(?<=[.!?]) |(?<=。)")
_DIGIT = re.compile(r"\d")
#: A small case is checked on the event loop, so the work is bounded.
_MOST_SENTENCES, _MOST_LINES, _LINE_CHARS = 6, 1000, 400
_NEAR_LINES, _LINES_IN_WORDS = 8, 3


class _Line(NamedTuple):
    text: str
    locale: str


def without_worked_out(text: str, missing: list[str], case: Case) -> str:
    """The text with blanks for those of its `missing` figures that follow from the inputs."""
    language = language_of(text, case.query)
    locale = language if language in _LOCALES else "en"
    lines = list(islice(_lines_of(case, locale), _MOST_LINES))
    asked = _Line(case.query[-_LINE_CHARS:], locale)
    for start, end in islice(_stretches_with(missing, text), _MOST_SENTENCES):
        said = text[start:end]
        near = [*_nearest(lines, f"{said} {asked.text}"), asked]
        index = ValueIndex([line.text for line in near], [line.locale for line in near])
        for match in index.match(said, range(len(near)), locale):
            if _follows(match):
                at, to = start + match.value.start, start + match.value.end
                text = text[:at] + " " * (to - at) + text[to:]
    return text


def _follows(match: Match) -> bool:
    """Whether it is derived, or is a source's amount in another unit, as 600 ml is 0.6 litres."""
    meaning = match.value.meanings[0]
    has_a_unit = isinstance(meaning, Quantity) and bool(meaning.units)
    return match.status == "derived" or (match.status == "stated" and has_a_unit)


def _stretches_with(missing: list[str], text: str) -> Iterator[tuple[int, int]]:
    """Each sentence that has one of them, with the one before it, which may hold an operand."""
    wanted, before = [figure.lower() for figure in missing[: 4 * _MOST_SENTENCES]], None
    for sentence in pieces(text):
        written = foreign_figures.rewritten(plain_figures(sentence.text.lower()))
        if any(figure in written for figure in wanted):
            yield (before or sentence).start, sentence.end
        before = sentence


def _lines_of(case: Case, locale: str) -> Iterator[_Line]:
    """The assistant's own earlier words are no operands. JSON writes numbers as English does."""
    said = [turn.content for turn in reversed(case.history) if turn.role != "assistant"]
    pasted = case.query[:-_LINE_CHARS]
    for text in (*(context.text for context in case.contexts), pasted, *said):
        data = as_data(text) if len(text) <= LARGE_CASE else None
        for line in filter(None, _LINE_END.split(text) if data is None else read_records(data)):
            yield _Line(line[:_LINE_CHARS], locale if data is None else "en")


def _nearest(lines: list[_Line], said: str) -> list[_Line]:
    """Those with digits, and a few more, whose figures may be in words."""
    words = list(dict.fromkeys(subject_words(said)))[:30]
    ranked = sorted(lines, key=lambda line: -sum(map(line.text.lower().__contains__, words)))
    with_digits = [line for line in ranked if _DIGIT.search(line.text)]
    return list(dict.fromkeys([*with_digits[:_NEAR_LINES], *ranked[:_LINES_IN_WORDS]]))
