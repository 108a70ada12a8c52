"""Reads an answer as the parts that are checked one by one."""

import re
from dataclasses import dataclass

from tilsit.application.judges.local.languages import Languages
from tilsit.application.judges.local.readers.prose import Piece, read_prose
from tilsit.application.judges.local.terms import Term, terms
from tilsit.text.citations import without_citations
from tilsit.text.scripts import word_count

#: An opening sentence of this many words or fewer is read with the question: "Yes, they are."
_SHORT_WORDS = 6
_OPENING_SENTENCES = 3
_LEAD_CHARS = 90
_LABEL_CHARS = 40
_LABEL = re.compile("(.*?)(?:: |：)", re.DOTALL)
_STOPS, _COLONS = tuple(".?!。？！"), tuple(":：")
_POINTS_BACK = re.compile(
    r"(?:it|its|they|their|this|that|these|those|he|she|his|her|both)\b", re.I
)


@dataclass(frozen=True, slots=True)
class Part:
    """A sentence, list item, table row or piece of code, without its markup and citations.

    `lead` is what must be read before it to know its subject. `before` is earlier text that helps
    to find its sources, and `previous` the part before it, whose figures it may build on. None of
    them depends on what follows it in the answer, nor does `locale`, its language.
    """

    piece: Piece
    text: str
    terms: list[Term]
    lead: str = ""
    before: str = ""
    previous: str = ""
    locale: str = "en"

    @property
    def in_full(self) -> str:
        return f"{self.lead} {self.text}".strip()

    @property
    def says_nothing(self) -> bool:
        """A table's header, a rule, an emoji or a bare citation."""
        return self.piece.kind == "header" or not any(map(str.isalnum, self.text))


def read_answer(answer: str, question: str, languages: Languages = Languages.ENGLISH) -> list[Part]:
    parts: list[Part] = []
    for piece in read_prose(answer):
        text = piece.text if piece.kind == "code" else without_citations(piece.text).strip()
        before = previous = parts[-1].text if parts else ""
        if piece.kind != "sentence" and piece.under is not None:
            lead = before = _as_lead(parts[piece.under].text)
        elif len(parts) < _OPENING_SENTENCES and _is_short_reply(piece, text):
            lead = question if question.endswith(_STOPS) else f"{question}?"
        else:
            lead = ""
        locale = languages.locale_of(text, previous, question)
        if piece.kind == "sentence" and locale == "en" and not _POINTS_BACK.match(text):
            before = ""  # it names its subject, which other languages often leave out
        parts.append(Part(piece, text, terms(text), lead, before, previous, locale))
    return parts


def _as_lead(text: str) -> str:
    """The label of "Basic: $5 a month", or else the text's last words."""
    label = _LABEL.match(text[:_LABEL_CHARS])
    if label and not text.endswith(_COLONS):
        return f"{label[1]}:"
    if len(text) > _LEAD_CHARS:
        text = text[-_LEAD_CHARS:].split(" ", 1)[-1]
    return text if text.endswith(_COLONS + _STOPS) else f"{text}:"


def _is_short_reply(piece: Piece, text: str) -> bool:
    is_short = word_count(text) <= _SHORT_WORDS and not text.endswith(("?", "？", *_COLONS))
    return piece.kind == "code" or (piece.kind == "sentence" and is_short)
