"""Numbers that count records or the items of a list."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property

from tilsit.application.judges.local.values import phrases
from tilsit.application.judges.local.values.facts import Derivation, Fact, Place
from tilsit.text.scripts import has_cjk
from tilsit.text.values.meanings import Day, Quantity, Weekday

_FIELD = re.compile(r"(?:^|(?<=[:;] ))([^:;]{1,40}): ([^:;]{1,60})(?=;|$)")
_CLAUSE_END = re.compile(r"[:;.(] |[：；。（]")
_COMMA = re.compile(r", |[、・·]")
_FLAGS = frozenset({"true", "false", "yes", "no", "0"})
_LONGEST_ITEM = 6
_NEAREST = 3


class Counts:
    def __init__(self, lines: Sequence[str], facts: Sequence[Sequence[Fact]]) -> None:
        self._lines, self._facts = lines, facts

    @cached_property
    def _fields(self) -> list[dict[str, str]]:
        return [dict(_FIELD.findall(line)) for line in self._lines]

    def derive(
        self, claim: Quantity, spelling: str, sentence: str, near: Sequence[int]
    ) -> Derivation | None:
        if claim.ordinal or claim.amount < 2 or claim.amount % 1:
            return None
        if claim.family is None:
            counts = self._of_things(claim, spelling, sentence, near[:_NEAREST])
        elif claim.units[0].name == "day":
            counts = self._of_days()
        else:
            return None
        others = re.search(phrases.OTHERS + re.escape(spelling), sentence)
        for what, count, operands in counts:
            if count == claim.amount:
                return Derivation(f"count of {what} = {spelling}", operands)
            if others and count - 1 == claim.amount:
                return Derivation(f"{count} - 1 = {spelling}", operands)
        return None

    def _of_things(
        self, claim: Quantity, spelling: str, sentence: str, near: Sequence[int]
    ) -> Iterator[tuple[str, int, tuple[Fact, ...]]]:
        """Records with a value that the sentence names, all like a near one, and near lists."""
        said = sentence.lower()
        shared = Counter(field for fields in self._fields for field in fields.items())
        for (key, value), count in shared.items():
            named = key if value.lower() in _FLAGS else value
            if (
                count > 1
                and not named[:1].isdigit()
                and any(word[:4] in said for word in re.findall(r"\w{3,}", named.lower()))
            ):
                yield f"{key} {value}", count, ()
        for n in near:
            for key in list(self._fields[n])[:1]:
                yield "records", sum(key in fields for fields in self._fields), ()
        may_count = spelling.isalpha()  # a figure seldom counts a list
        if has_cjk(sentence):
            counter = spelling[-2:] + sentence.partition(spelling)[2][:3]
            may_count = claim.amount > 2 or phrases.KINDS.search(counter) is not None
        for n in near if may_count else ():
            line = self._lines[n]
            for length in _list_lengths(line):
                yield "those listed", length, (Fact(claim, Place(n, 0, len(line)), line),)
        rest = sentence.partition(spelling)[2]
        if may_count or ": " in rest:
            # Japanese and Korean put the count after the list.
            for length in _list_lengths(sentence if has_cjk(sentence) else rest):
                yield "those listed", length, ()

    def _of_days(self) -> Iterator[tuple[str, int, tuple[Fact, ...]]]:
        meanings = {fact.meaning for facts in self._facts for fact in facts if fact.operand}
        yield "days named", sum(isinstance(meaning, Weekday) for meaning in meanings), ()
        dates = sum(isinstance(meaning, Day) and bool(meaning.day) for meaning in meanings)
        if dates > 2:
            yield "dates", dates, ()


def _list_lengths(text: str) -> list[int]:
    """The length of each list like "a, b and c", or of a field like "a, b, c"."""
    lengths = []
    for clause in _CLAUSE_END.split(text[:1000]):
        items = _COMMA.split(clause) if has_cjk(clause) else clause.split(", ")
        if len(items) > 2 and has_cjk(clause):  # such a list needs no "and"
            lengths.append(len(items))
        items[-1:] = phrases.LAST_ITEM.split(items[-1].removeprefix("and "))
        if all(len(item.split()) <= _LONGEST_ITEM for item in items[1:-1]):
            lengths.append(len(items))
    return lengths
