"""Answers that are one of a set of labels."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from tilsit.metrics.matching import label_among
from tilsit.metrics.spelling import normalise

Average = Literal["micro", "macro", "weighted"]


def accuracy(answers: Sequence[object], references: Sequence[object]) -> float | None:
    """The share of answers whose label is the reference's. With one label each it is micro F1."""
    return f1(answers, references, "micro")


def f1(
    answers: Sequence[object], references: Sequence[object], average: Average = "macro"
) -> float | None:
    """F1 over every class that is among the answers or the references, as in scikit-learn."""
    if len(answers) != len(references):
        raise ValueError("there must be as many answers as references")
    if not len(references):
        return None
    codes: dict[str, int] = {}
    labels = (*map(normalise, answers), *map(label_among, references, answers))
    coded = [codes.setdefault(label, len(codes)) for label in labels]
    return f1_of_codes(coded[: len(answers)], coded[len(answers) :])[average]


def f1_of_codes(
    answers: ArrayLike, references: ArrayLike, weights: ArrayLike | None = None
) -> dict[Average, float]:
    """All three averages over numbered classes, quick enough to be resampled for an interval."""
    given, wanted = np.asarray(answers), np.asarray(references)
    counts = np.ones(len(wanted)) if weights is None else np.asarray(weights)
    classes = int(max(given.max(), wanted.max())) + 1
    hits = np.bincount(wanted, counts * (given == wanted), classes)
    support = np.bincount(wanted, counts, classes)
    mentions = support + np.bincount(given, counts, classes)
    seen = mentions > 0
    scores = 2 * hits[seen] / mentions[seen]
    return {
        "micro": float(hits.sum() / support.sum()),
        "macro": float(scores.mean()),
        "weighted": float(scores @ support[seen] / support.sum()),
    }


def class_report(
    answers: Sequence[object], references: Sequence[object]
) -> dict[str, dict[str, float | None]]:
    """Each class's `precision`, `recall`, `f1` and `support`. A ratio over nothing is None."""
    if not len(references):
        return {}
    if len(answers) != len(references):
        raise ValueError("there must be as many answers as references")
    pairs = [(normalise(a), label_among(r, a)) for a, r in zip(answers, references, strict=True)]
    given = Counter(answer for answer, _ in pairs)
    wanted = Counter(reference for _, reference in pairs)
    hits = Counter(answer for answer, reference in pairs if answer == reference)
    return {
        label: {
            "precision": hits[label] / given[label] if given[label] else None,
            "recall": hits[label] / wanted[label] if wanted[label] else None,
            "f1": 2 * hits[label] / (given[label] + wanted[label]),
            "support": wanted[label],
        }
        for label in sorted({*given, *wanted})
    }
