"""Grouping questions by topic, by average linkage: on their meaning, or else on their wording."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

import numpy as np

from tilsit.application.judges.local.ports import Floats
from tilsit.text.language import is_not_english
from tilsit.text.sentences import words
from tilsit.text.subjects import subject_words

#: Gives a unit vector for each text, or None with no model. It blocks.
Embed = Callable[[Sequence[str]], Floats | None]

#: The mean similarity from which two groups are one topic, chosen on tests/gaps/tuning.toml.
_SAME_MEANING, _SAME_WORDING = 0.28, 0.18
#: The length of the mean vector of questions on many topics. A longer one is itself a topic.
_MOST_IN_COMMON = 0.35
_STEM = 5


def features(question: str) -> set[str]:
    """The starts of its words, which stand for stems. Unspaced scripts give pairs of characters."""
    found = subject_words(question)
    pairs = {a + b for a, b in pairwise(found) if len(a) == len(b) == 1}
    return pairs | {word.removesuffix("s")[:_STEM] for word in found if len(word) > 1}


class Rarity:
    """How rare each feature is among all questions, since what all of them say names no topic."""

    def __init__(self) -> None:
        self._questions = 0
        self._counts: Counter[str] = Counter()

    def add(self, question_features: Iterable[str]) -> None:
        self._questions += 1
        self._counts.update(question_features)

    def of(self, feature: str) -> float:
        # Smoothed, or a word that is asked once would outweigh the one that a topic shares.
        return math.log(1 + (self._questions + 1) / (self._counts[feature] + 5))


def meanings(questions: Sequence[str], embed: Embed) -> Floats | None:
    """Unit vectors that weigh a question's subject above its form, less what all have in common."""
    if not questions:
        return None
    subjects = [" ".join(subject_words(question)) for question in questions]
    both = embed([*(f"{' '.join(words(question))}?" for question in questions), *subjects])
    if both is None:
        return None
    vectors = _unit(both[: len(questions)] + both[len(questions) :])
    common = vectors.mean(axis=0)
    return _unit(vectors - common * min(1, _MOST_IN_COMMON / float(np.linalg.norm(common))))


def _unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    return scaled


def topics(questions: Sequence[str], rarity: Rarity, vectors: Floats | None) -> list[list[int]]:
    """The indexes of each topic's questions, the most typical first. Memory is quadratic."""
    from scipy.cluster.hierarchy import fcluster, linkage
    from scipy.spatial.distance import squareform

    if len(questions) < 2:
        return [[0]] if questions else []
    similarity = _similarity(questions, rarity, vectors)
    tree = linkage(squareform(np.maximum(1 - similarity, 0), checks=False), "average")
    least = _SAME_WORDING if vectors is None else _SAME_MEANING
    labels = fcluster(tree, 1 - least, "distance")
    groups = [np.flatnonzero(labels == label) for label in np.unique(labels)]
    return [
        group[np.argsort(-similarity[np.ix_(group, group)].sum(axis=1), kind="stable")].tolist()
        for group in groups
    ]


def _similarity(questions: Sequence[str], rarity: Rarity, vectors: Floats | None) -> Floats:
    wording = _by_wording(questions, rarity)
    if vectors is None:
        return wording
    # The model reads only English, and finds all text in one other language alike.
    foreign = np.array([is_not_english(question) for question in questions])
    rescaled = np.minimum(wording * (_SAME_MEANING / _SAME_WORDING), 1)
    return np.where(foreign[:, None] | foreign, rescaled, vectors @ vectors.T)


def _by_wording(questions: Sequence[str], rarity: Rarity) -> Floats:
    """The cosines of their features, weighted by rarity."""
    from scipy.sparse import csr_array

    columns: dict[str, int] = {}
    weights: list[float] = []
    places: list[int] = []
    starts = [0]
    for question in questions:
        own = {feature: rarity.of(feature) for feature in sorted(features(question))}
        length = math.hypot(*own.values())
        weights += [weight / length for weight in own.values()]
        places += [columns.setdefault(feature, len(columns)) for feature in own]
        starts.append(len(places))
    rows = csr_array((weights, places, starts), (len(questions), len(columns) + 1), np.float32)
    cosines: Floats = (rows @ rows.T).toarray()
    return cosines
