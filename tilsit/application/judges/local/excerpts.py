"""Sources that would take too long to read whole, cut down to what bears on the answer.

The limit is on the work, and not on the time, so that no verdict depends on the load.
"""

import heapq
import math
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, pairwise, zip_longest

from tilsit.application.judges.local.calling_off import while_wanted
from tilsit.application.judges.local.readers.records import as_data, read_records
from tilsit.domain.case import Case
from tilsit.text.sentences import words

#: Work is counted in bytes of prose. Sources of up to this much are read whole.
MOST_WORK = 1_000_000
_EXCERPT_WORK = 100_000
#: What a digit, a table's cell and a line each add.
_DEARER = {**dict.fromkeys("0123456789", 8), "|": 10, "\n": 40}
_STRETCH_CHARS = 600
_LONGEST_LINE = 2_400
#: For each claim: the rarest of its words and pairs of words that are sought, and the finds kept.
_MOST_SOUGHT, _MOST_FOUND = 12, 30
_HEADING = re.compile(r"^#{1,6} .{1,200}\n", re.MULTILINE)
_TABLE_RULE = re.compile(r"^(?=[ \t|:]*+-)(?=[ \t:-]*+\|)[ \t|:-]++\r?\n", re.MULTILINE)
_BLANK_LINE = re.compile(r"\n[ \t\r]*+\n")


def work_of(case: Case) -> int:
    """The work of reading all the case's sources."""
    return _work("\n".join(_sources(case)))


def expected_work(case: Case) -> int:
    """The work of reading the sources, or of choosing and reading their excerpts."""
    work = work_of(case)
    return work if work <= MOST_WORK else _EXCERPT_WORK + case.size // 8


def excerpted(case: Case, claims: Sequence[str]) -> Case:
    """The case with the stretches of its sources that share the rarest words with the claims.

    Every passage keeps its place, even if nothing of it is left.
    """
    sources = [_Source(text) for text in _sources(case)]
    stretches = [(source, n) for source in sources for n in range(len(source.stretches))]
    ranked = _ranked([source.stretches[n] for source, n in stretches], claims)
    room = _EXCERPT_WORK
    for at in dict.fromkeys(chain(ranked, range(len(stretches)))):
        source, n = stretches[at]
        if (room := room - _work(source.stretches[n]) - _DEARER["\n"]) < 0:
            break
        source.kept.add(n)
    query, *rest = (source.excerpt() for source in sources)
    if not sources[0].is_whole:  # the question stands at one of its ends
        query = "\n\n".join((case.query[:_STRETCH_CHARS], query, case.query[-_STRETCH_CHARS:]))
    texts = iter(rest)
    return case.model_copy(
        update={
            "query": query if len(case.query) > _STRETCH_CHARS else case.query,
            "contexts": tuple(it.model_copy(update={"text": next(texts)}) for it in case.contexts),
            "tool_calls": tuple(
                it.model_copy(update={"arguments": next(texts) or None}) for it in case.tool_calls
            ),
            "history": tuple(
                it.model_copy(update={"content": text})
                for it, text in zip(case.history, texts, strict=True)
                if text
            ),
        }
    )


def _sources(case: Case) -> list[str]:
    return [
        case.query,
        *(context.text for context in case.contexts),
        *(call.arguments or "" for call in case.tool_calls),
        *(turn.content for turn in case.history),
    ]


def _work(text: str) -> int:
    return len(text.encode()) + sum(text.count(mark) * cost for mark, cost in _DEARER.items())


def _ranked(stretches: Sequence[str], claims: Sequence[str]) -> Iterator[int]:
    """Each claim's best stretch, then each one's second best, and so on."""
    sought = [set(_terms(claim)) for claim in claims]
    wanted = set[object]().union(*sought)
    holders: dict[object, list[int]] = defaultdict(list)
    for n, stretch in enumerate(while_wanted(stretches)):
        for term in wanted.intersection(_terms(stretch)):
            holders[term].append(n)
    found = []
    for terms in while_wanted(sought):
        scores: dict[int, float] = defaultdict(float)
        rarest = sorted(terms & holders.keys(), key=lambda term: (len(holders[term]), str(term)))
        for term in rarest[:_MOST_SOUGHT]:
            rarity = math.log((1 + len(stretches)) / len(holders[term]))
            for n in holders[term]:
                scores[n] += rarity
        found.append(heapq.nlargest(_MOST_FOUND, scores, key=scores.__getitem__))
    return (n for places in zip_longest(*found) for n in places if n is not None)


def _terms(text: str) -> Iterator[object]:
    """Pairs tell "route 7" and "08:15" from a table's other sevens and fifteens."""
    found = words(text)
    return chain(found, pairwise(found))


class _Source:
    """A text in stretches. Data is put into words first, so that a value keeps its key."""

    def __init__(self, text: str) -> None:
        self._original = text
        if len(text) > _STRETCH_CHARS and (data := as_data(text)) is not None:
            text = "\n\n".join(while_wanted(read_records(data)))
        self._text = text
        self.stretches = list(_stretches(text))
        self.kept: set[int] = set()

    @property
    def is_whole(self) -> bool:
        return len(self.kept) == len(self.stretches)

    def excerpt(self) -> str:
        """After a gap, a stretch comes with the heading and the table header that it is under."""
        if self.is_whole or not self.kept:
            return self._original if self.kept else ""
        starts = list(accumulate(map(len, self.stretches), initial=0))
        headings, rules = (list(it.finditer(self._text)) for it in (_HEADING, _TABLE_RULE))
        parts = []
        for n in sorted(self.kept):
            if n and n - 1 not in self.kept:
                heading, rule = _last(headings, starts[n]), _last(rules, starts[n])
                parts += ["\n\n", heading[0] if heading else ""]
                if rule and not _BLANK_LINE.search(self._text, rule.end() - 1, starts[n] + 1):
                    header = self._text.rfind("\n", 0, max(rule.start() - 1, 0)) + 1
                    parts.append(self._text[header : rule.end()][-_LONGEST_LINE:])
            parts.append(self.stretches[n])
        return "".join(parts)


def _last(found: list[re.Match[str]], before: int) -> re.Match[str] | None:
    count = bisect_right(found, before, key=lambda match: match.end())
    return found[count - 1] if count else None


def _stretches(text: str) -> Iterator[str]:
    """Whole lines, or else whole sentences or words. Joined, they are the text."""
    start = 0
    while len(text) - start > _STRETCH_CHARS:
        least, most = start + _STRETCH_CHARS, start + _LONGEST_LINE
        ends = (text.find(gap, least, most) + len(gap) for gap in ("\n", ". ", "。", " "))
        end = next((end for end in ends if end > least), least)
        yield text[start:end]
        start = end
    if start < len(text):
        yield text[start:]
