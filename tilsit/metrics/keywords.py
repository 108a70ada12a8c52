"""The keywords that a system drew from a query, against the expected ones."""

import math
import statistics
from collections.abc import Iterable, Sequence

from rapidfuzz.distance import Levenshtein

from tilsit.metrics.spelling import normalise


def _distinct(keywords: Iterable[str]) -> set[str]:
    return {normalise(keyword) for keyword in keywords} - {""}


def oov_rate(keywords: Iterable[str], vocabulary: Iterable[str]) -> float | None:
    """The share of the keywords that are not in the vocabulary. None if there are none."""
    given = _distinct(keywords)
    return len(given - _distinct(vocabulary)) / len(given) if given else None


def keyword_edit_distance(keywords: Iterable[str], expected: Iterable[str]) -> float | None:
    """The mean Levenshtein distance to the nearest expected keyword. None if either is empty."""
    given, wanted = _distinct(keywords), _distinct(expected)
    if not given or not wanted:
        return None
    return statistics.fmean(min(Levenshtein.distance(g, w) for w in wanted) for g in given)


def keyword_overlap(keywords: Iterable[str], expected: Iterable[str]) -> float | None:
    """The Jaccard index of the two sets. None if nothing is expected."""
    given, wanted = _distinct(keywords), _distinct(expected)
    return len(given & wanted) / len(given | wanted) if wanted else None


def cosine(left: Sequence[float], right: Sequence[float]) -> float | None:
    """Cosine similarity, from -1 to 1. None if either vector is zero."""
    lengths = math.hypot(*left) * math.hypot(*right)
    if not lengths:
        return None
    product = math.fsum(a * b for a, b in zip(left, right, strict=True))
    return max(-1.0, min(1.0, product / lengths))
