"""The sources of one case, indexed once, and what they hold for any one part of an answer."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from tilsit.application.judges.local.readers.answer import Part
from tilsit.application.judges.local.readers.sources import Statement
from tilsit.application.judges.local.search import MOST_ACROSS, Embed, Index
from tilsit.application.judges.local.terms import content, terms
from tilsit.application.judges.local.values import Match, ValueIndex
from tilsit.text.scripts import length

#: A premise's characters: a longer claim draws on more of the sources.
_PREMISE_CHARS = 340
_CHARS_PER_CLAIM_CHAR = 2.2
_LONGEST_PREMISE = 880
_NEAR_LINES = 8
_MOST_WORKINGS = 3
_LEAST_QUOTED_TERMS = 5
_LEAST_MISQUOTED_TERMS = 20
_LEAST_CONFLICTING_TERMS = 3
_LONGEST_WHOLE_RECORD = 130
_ENDS = '.?!:"”。？！：」'
_DIGITS = re.compile(r"\d+")


@dataclass(frozen=True)
class Support:
    """What the sources hold for a part. `premise` is what the model reads of them.

    `values` are the part's, each with where it stands. `new_words` and `new_pairs` are the shares
    of its words, and of its pairs of words, that stand nowhere in the sources, and `new_name` is
    whether such a word has a capital. `unseen` is the share of the sources that the premise leaves
    out. A `quoted` part is a passage's own sentence, and `misquoted` is a statement that it copies
    but for one figure: a long one, if no source has that figure, or a passage's, if only the user
    gave it. Where the nearest statement `is_across` languages, no word counts as new.
    """

    part: Part
    premise: str
    nearest: Statement | None
    values: Sequence[Match]
    new_words: float
    new_name: bool
    new_pairs: float
    unseen: float
    quoted: bool
    misquoted: Statement | None
    is_across: bool

    @property
    def missing(self) -> list[Match]:
        return [match for match in self.values if match.status == "missing"]


class Evidence:
    """`statements` start with the question, as `read_sources` gives them."""

    def __init__(self, statements: Sequence[Statement]) -> None:
        self.statements = statements
        self.index = Index(it.text if it.origin != "query" else "" for it in statements)
        self._question = terms(statements[0].text)[1:]
        self._values = ValueIndex([it.text for it in statements], [it.locale for it in statements])
        self._chars = sum(length(it.text) + 1 for it in statements[1:])
        self._others: dict[str, list[int]] = {}
        self.is_empty = not self._chars
        self.calls = [
            n for n, it in enumerate(statements) if it.origin == "call" and it.text[:4] == "Tool"
        ]
        self._pairs = {
            pair
            for found in (self._question, *self.index.terms)
            for pair in pairwise(term.stem for term in found)
        }

    def support_for(self, part: Part, embed: Embed | None = None) -> Support:
        """Without `embed`, the sources are searched by wording alone."""
        room = min(_PREMISE_CHARS + _CHARS_PER_CLAIM_CHAR * length(part.text), _LONGEST_PREMISE)
        hints = [*terms(part.before), *self._question]
        scores = self.index.by_wording(part.terms, hints)
        by_meaning = embed if self._chars > room else None
        ranked = self.index.ranked(part.terms, scores, part.in_full, by_meaning, self._across(part))
        ranked = [n for n in ranked if self.index.lines[n]]
        values = self._values_of(part, [*ranked[:_NEAR_LINES], 0])
        shown = self._shown(part, ranked, values, room)
        said, stems = content(part.terms), [term.stem for term in part.terms]
        new = said - self.index.postings.keys() - content(self._question)
        new -= content(
            terms(" ".join(match.value.text for match in values if match.status != "missing"))
        )
        pairs = list(pairwise(stems))
        new_pairs = sum(pair not in self._pairs for pair in pairs) / len(pairs) if pairs else 1
        nearest = self.statements[ranked[0]] if ranked else None
        if is_across := nearest is not None and nearest.locale != part.locale:
            new, new_pairs = set(), 0
        # German gives every noun a capital.
        names = [it for it in part.terms[1:] if it.is_capital and part.locale != "de"]
        seen = sum(length(self.statements[n].text) + 1 for n in shown if n)
        workings = [match.working for match in values if match.working][:_MOST_WORKINGS]
        lines = [*(shown[n] for n in sorted(shown)), *workings]
        return Support(
            part,
            " ".join(it if it[-1] in _ENDS else f"{it}." for it in lines if it),
            nearest,
            values,
            new_words=len(new) / max(len(said), 1),
            new_name=any(term.stem in new for term in names),
            new_pairs=new_pairs,
            unseen=1 - seen / self._chars if self._chars else 0,
            quoted=any(self._quotes(part, n) for n in ranked[:3]),
            misquoted=next(
                (self.statements[n] for n in ranked[:3] if self._misquotes(part, n, values)), None
            ),
            is_across=is_across,
        )

    def is_searched_whole(self, part: Part) -> bool:
        """Whether every statement in another language than the part's is compared with it."""
        return len(self._across(part)) <= MOST_ACROSS

    def _across(self, part: Part) -> list[int]:
        if part.locale not in self._others:
            self._others[part.locale] = [
                n
                for n, it in enumerate(self.statements)
                if it.locale != part.locale and self.index.lines[n]
            ]
        return self._others[part.locale]

    def _values_of(self, part: Part, near: list[int]) -> list[Match]:
        """A value that the sources don't give may follow from the sentence before."""
        values = self._values.match(part.text, near, part.locale)
        if part.previous and any(match.status == "missing" for match in values):
            both = self._values.match(f"{part.previous} {part.text}", near, part.locale)
            derived = {it.value.text: it for it in both if it.status == "derived"}
            return [
                derived.get(it.value.text, it) if it.status == "missing" else it for it in values
            ]
        return values

    def _quotes(self, part: Part, n: int) -> bool:
        """A sentence under a heading, or in a list, may be true only there."""
        statement = self.statements[n]
        is_free = statement.needs is None and statement.origin == "passage" and not part.lead
        is_whole = len(part.terms) >= _LEAST_QUOTED_TERMS and not part.before
        return is_free and is_whole and part.text.casefold() == statement.text.casefold()

    def _misquotes(self, part: Part, n: int, values: Sequence[Match]) -> bool:
        ours, theirs = part.terms, self.index.terms[n]
        if not values or len(ours) != len(theirs):
            return False
        changed = [pair for pair in zip(ours, theirs, strict=True) if pair[0].stem != pair[1].stem]
        if len(changed) != 1 or not all(term.is_number for term in changed[0]):
            return False
        origins = {
            self.statements[k].origin for k in self.index.postings.get(changed[0][0].stem, ())
        }
        if origins == {"user"}:
            return self.statements[n].origin == "passage" and len(ours) > _LEAST_CONFLICTING_TERMS
        is_new = not origins and any(match.status != "stated" for match in values)
        return is_new and len(ours) >= _LEAST_MISQUOTED_TERMS

    def _shown(
        self, part: Part, ranked: list[int], values: Sequence[Match], room: float
    ) -> dict[int, str]:
        """The question, and as many of the best statements as there is room for, by index."""
        if self._chars <= room:
            return {n: _respelled(it.text, n, values) for n, it in enumerate(self.statements)}
        rank = {n: place for place, n in enumerate(ranked)}
        with_values = []
        for match in values:
            lines = sorted({it.line for it in match.places}, key=lambda n: rank.get(n, 99 + n))
            with_values += lines[: 1 if match.status == "stated" else 3]
        shown, said = {0: _respelled(self.statements[0].text, 0, values)}, content(part.terms)
        whole = {*ranked[:2], *(n + 1 for n in self.calls)}  # a result opens with its status
        for n in (*ranked[:1], *self.calls[-1:], *with_values, *ranked, *self.calls[-4:]):
            added = {}
            for k in self._with_its_needs(n) - shown.keys():
                text = _respelled(self.statements[k].text, k, values)
                is_aside = self.statements[k].is_record and k not in whole
                added[k] = _fields_about(text, said, values) if is_aside else text
            size = sum(length(text) + 1 for text in added.values())
            if added.get(n) not in shown.values() and (size <= room or len(shown) == 1):
                shown |= added
                room -= size
        return shown

    def _with_its_needs(self, n: int | None) -> set[int]:
        found: set[int] = set()
        while n is not None and n not in found and len(found) < 3:
            found.add(n)
            n = self.statements[n].needs
        return found


def _respelled(line: str, n: int, values: Sequence[Match]) -> str:
    """With its figures as the claim spells them, since a model can't tell that they are equal."""
    spellings = {
        (place.start, place.end): match.value.text
        for match in values
        if match.status == "stated"
        for place in match.places
        if place.line == n and _differs(line[place.start : place.end], match)
    }
    done = len(line)
    for (start, end), spelling in sorted(spellings.items(), reverse=True):
        if end <= done:
            line, done = line[:start] + spelling + line[end:], start
    return line


def _differs(source: str, match: Match) -> bool:
    """Whether the source has figures, and the claim others, a date in words, or another unit."""
    claimed = match.value.text
    ours, theirs = (_DIGITS.findall(text) for text in (claimed, source))
    is_in_words = match.value.kind == "date" or (" " in claimed and " " in source)
    return bool(theirs) and ours != theirs and (bool(ours) or is_in_words)


def _fields_about(record: str, said: set[str], values: Sequence[Match]) -> str:
    """A long record's first field, and those that have a word or a value of the claim."""
    first, *others = record.split("; ")
    if len(record) > _LONGEST_WHOLE_RECORD:
        workings = content(terms(" ".join(match.working or "" for match in values)))
        others = [it for it in others if content(terms(it)) & (said | workings)] or others
    return "; ".join([first, *others])
