"""Finds the statements that bear on a claim, however many there are."""

import heapq
import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import islice

from tilsit.application.judges.local.calling_off import while_wanted
from tilsit.application.judges.local.ports import Floats
from tilsit.application.judges.local.terms import Term, content, terms

Embed = Callable[[str], Floats]

#: These bound the work for one claim: the words looked up, and the lines for each word.
_MOST_SOUGHT = 40
_MOST_POSTINGS = 100
_MOST_COVERING = 5
#: The lines that are compared with a claim by meaning too.
_MOST_COMPARED = 10
#: The lines in another language that are compared with it.
MOST_ACROSS = 120
_HINT_WEIGHT = 0.3


class Index:
    """Lines by their words. It is built once, and doesn't change with the claims that it serves."""

    def __init__(self, lines: Iterable[str]) -> None:
        self.lines = list(lines)
        self.terms = [terms(line) for line in while_wanted(self.lines)]
        self.stems = [content(found) for found in self.terms]
        self.postings: dict[str, list[int]] = {}
        for n, stems in enumerate(self.stems):
            for stem in stems:
                self.postings.setdefault(stem, []).append(n)

    def by_wording(self, claim: Sequence[Term], hints: Sequence[Term] = ()) -> dict[int, float]:
        """Each line's share of the claim's words, weighted by rarity. `hints` count for less."""
        weights = {s: w * _HINT_WEIGHT for s, w in self._weights(hints).items()}
        weights |= self._weights(claim)
        total = sum(weights.values()) or 1
        return {n: score / total for n, score in self._scores(weights).items()}

    def ranked(
        self,
        claim: Sequence[Term],
        scores: dict[int, float],
        text: str,
        embed: Embed | None,
        across: Sequence[int] = (),
    ) -> list[int]:
        """The best line, then those that cover most of the rest, then the others that come near.

        `scores` are those by wording, to which the likeliest lines' closeness to `text` is added.
        The lines `across` are in another language, where wording finds little, so they are all
        compared by meaning.
        """
        scores = dict.fromkeys(range(min(len(self.lines), _MOST_COMPARED)), 0.0) | scores
        compared = heapq.nlargest(_MOST_COMPARED, scores, key=scores.__getitem__)
        if embed is not None:
            likeliest = heapq.nlargest(MOST_ACROSS, across, key=lambda n: scores.get(n, 0))
            compared = list(dict.fromkeys([*compared, *likeliest]))
            for n in compared:
                scores.setdefault(n, 0)
                scores[n] += max(float(embed(self.lines[n]) @ embed(text)), 0)
        if not compared:
            return []
        best = max(compared, key=scores.__getitem__)
        for n, bonus in ((best - 1, 0.25), (best + 1, 0.25), (best + 2, 0.1)):
            if 0 <= n < len(self.lines):  # a neighbour often has the subject, or the exception
                scores[n] = scores.get(n, 0) + bonus
        covering, wanted = [best], self._weights(claim)
        while len(covering) < _MOST_COVERING:
            wanted = {s: w for s, w in wanted.items() if s not in self.stems[covering[-1]]}
            if not (gains := self._scores(wanted)):
                break
            covering.append(max(gains, key=lambda n: gains[n] + 3 * scores.get(n, 0)))
        others = heapq.nlargest(2 * _MOST_COMPARED, scores, key=scores.__getitem__)
        return list(dict.fromkeys([best, *covering[1:3], *others[:2], *covering, *others]))

    def _weights(self, found: Sequence[Term]) -> dict[str, float]:
        return {
            term.stem: math.log(1 + len(self.lines) / len(self.postings[term.stem]))
            for term in found
            if term.is_content and term.stem in self.postings
        }

    def _scores(self, weights: dict[str, float]) -> dict[int, float]:
        """Rare words find lines. A word that is in very many only adds to lines already found."""
        scores: dict[int, float] = defaultdict(float)
        for stem in sorted(weights, key=lambda stem: len(self.postings[stem]))[:_MOST_SOUGHT]:
            holders = self.postings[stem]
            if len(holders) > _MOST_POSTINGS:
                found = [n for n in islice(scores, _MOST_POSTINGS) if stem in self.stems[n]]
                holders = found or holders[:_MOST_POSTINGS]
            for n in holders:
                scores[n] += weights[stem]
        return scores
