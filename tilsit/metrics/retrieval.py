"""Ranked retrieval, as trec_eval defines it.

`relevant` is ids, id to gain, or objects with both, where a gain above 0 is relevant. A repeated id
takes up its rank and gains nothing. With no relevant id there is nothing to find, so every metric
is None where trec_eval would say 0.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from tilsit.domain.blocks import first_of

Id = str | int
Relevant = Mapping[str, float] | Mapping[int, float] | Iterable[Id | Mapping[str, Any]]

_ID_KEYS = ("id", "doc_id", "document_id", "docid", "corpus-id", "corpus_id")
_GAIN_KEYS = (
    *("gain", "relevance", "relevant", "is_relevant", "rel", "grade", "label", "rating"),
    *("relevance_score", "relevance_label", "score"),
)


def id_of(item: Any) -> Any:
    """The id of a retriever's hit. A spreadsheet or pandas may have made 7.0 of the id 7."""
    if isinstance(item, Mapping) and (found := first_of(item, *_ID_KEYS)) is not None:
        item = found
    elif isinstance(item, list | tuple) and len(item) == 2:
        item = item[0]
    return int(item) if isinstance(item, float) and item.is_integer() else item


def gains_of(relevant: Iterable[Any]) -> dict[str, Any]:
    """Id to gain, from ids, `(id, gain)` pairs, or objects with an id and maybe a gain."""
    gains = {}
    for item in relevant:
        gain = first_of(item, *_GAIN_KEYS) if isinstance(item, Mapping) else None
        if isinstance(item, list | tuple) and len(item) == 2:
            gain = item[1]
        if isinstance(name := id_of(item), Mapping):
            raise ValueError("an object among the relevant ids needs an `id`")
        gains[str(name)] = 1 if gain is None else gain
    return gains


def _gains(
    retrieved: Sequence[Id], relevant: Relevant, k: int | None = None
) -> tuple[list[float], list[float]]:
    """The gain at each rank, and every relevant id's gain, best first."""
    if k is not None and k < 1:
        raise ValueError("k must be at least 1")
    if isinstance(retrieved, str) or isinstance(relevant, str):
        raise TypeError("give a list of ids, not one string")
    judged = relevant if isinstance(relevant, Mapping) else gains_of(relevant)
    unfound = {str(id_): float(gain) for id_, gain in judged.items() if gain > 0}
    ideal = sorted(unfound.values(), reverse=True)
    return [unfound.pop(str(id_), 0.0) for id_ in retrieved[:k]], ideal


def _discounted(gains: Iterable[float]) -> float:
    return math.fsum(gain / math.log2(rank + 1) for rank, gain in enumerate(gains, 1))


def hit_at_k(retrieved: Sequence[Id], relevant: Relevant, k: int) -> float | None:
    gains, ideal = _gains(retrieved, relevant, k)
    return float(any(gains)) if ideal else None


def precision_at_k(retrieved: Sequence[Id], relevant: Relevant, k: int) -> float | None:
    """The relevant ids among the first `k`, out of `k`, even if fewer were retrieved."""
    gains, ideal = _gains(retrieved, relevant, k)
    return sum(map(bool, gains)) / k if ideal else None


def recall_at_k(retrieved: Sequence[Id], relevant: Relevant, k: int) -> float | None:
    gains, ideal = _gains(retrieved, relevant, k)
    return sum(map(bool, gains)) / len(ideal) if ideal else None


def cg_at_k(retrieved: Sequence[Id], relevant: Relevant, k: int) -> float | None:
    gains, ideal = _gains(retrieved, relevant, k)
    return math.fsum(gains) if ideal else None


def dcg_at_k(retrieved: Sequence[Id], relevant: Relevant, k: int) -> float | None:
    """Gains are linear, and divided by log2(rank + 1)."""
    gains, ideal = _gains(retrieved, relevant, k)
    return _discounted(gains) if ideal else None


def ndcg_at_k(retrieved: Sequence[Id], relevant: Relevant, k: int) -> float | None:
    """The ideal ranking is of all the relevant ids, retrieved or not."""
    gains, ideal = _gains(retrieved, relevant, k)
    return _discounted(gains) / _discounted(ideal[:k]) if ideal else None


def reciprocal_rank(retrieved: Sequence[Id], relevant: Relevant) -> float | None:
    """1 over the rank of the first relevant id. Its mean over queries is MRR."""
    gains, ideal = _gains(retrieved, relevant)
    return next((1 / rank for rank, gain in enumerate(gains, 1) if gain), 0.0) if ideal else None


def average_precision(retrieved: Sequence[Id], relevant: Relevant) -> float | None:
    """Its mean over queries is MAP. A relevant id that was never retrieved counts as 0."""
    gains, ideal = _gains(retrieved, relevant)
    ranks = [rank for rank, gain in enumerate(gains, 1) if gain]
    precisions = [found / rank for found, rank in enumerate(ranks, 1)]
    return math.fsum(precisions) / len(ideal) if ideal else None
