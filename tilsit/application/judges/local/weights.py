"""The weights that `python -m training` fits around the trained model, and ratings from them."""

import hashlib
import json
import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from tilsit.application.judges.local.languages import Languages
from tilsit.application.judges.local.ports import Floats
from tilsit.domain.grade import AxisScore

Features = Mapping[str, float]


@dataclass(frozen=True)
class Head:
    """A linear model of risk, in log-odds. Its bias puts the threshold for a fault at 0."""

    weights: Mapping[str, float]
    bias: float

    def __call__(self, features: Features) -> float:
        return self.bias + sum(weight * features[name] for name, weight in self.weights.items())


@dataclass(frozen=True)
class Weights:
    """`filters` are linear models on embeddings, each with its bias last. They are cheap, and
    spare the trained model what is easy.

    `typical` holds the percentiles of faithfulness `value` where 15% of answers are bad.
    """

    heads: Mapping[str, Head]
    filters: Mapping[str, Floats]
    typical: tuple[float, ...] = ()
    digest: str = ""
    languages: Languages = Languages.ENGLISH

    def filter(self, name: str, vector: Floats) -> float:
        return float(vector @ self.filters[name][:-1] + self.filters[name][-1])


def files_of(languages: Languages) -> tuple[Path, Path]:
    """Where the heads and the filters are kept."""
    folder = Path(__file__).with_name("fitted")
    return folder / f"{languages}.json", folder / f"{languages}.npz"


@cache
def fitted(languages: Languages = Languages.ENGLISH) -> Weights:
    heads_file, filters_file = files_of(languages)
    written = heads_file.read_text(encoding="utf-8")
    data = json.loads(written)
    with np.load(filters_file, allow_pickle=False) as arrays:
        filters = {name: arrays[name].astype(np.float32) for name in arrays.files}
    return Weights(
        {name: Head(**head) for name, head in data["heads"].items()},
        filters,
        tuple(data["typical"]),
        hashlib.sha256(written.encode() + filters_file.read_bytes()).hexdigest(),
        languages,
    )


def probability(log_odds: float) -> float:
    return 1 / (1 + math.exp(-min(max(log_odds, -30), 30)))


def value_at(risk: float, edge: float = 2.5) -> float:
    """Map a risk onto the scale from 5 down to 1, so that it passes `edge` at the threshold."""
    odds = (edge - 1) / (5 - edge) * math.exp(-min(max(risk, -30), 30))
    return 1 + 4 * odds / (1 + odds)


def rating(value: float, fault: str, evidence: str | None = None) -> AxisScore:
    """The `fault` and its `evidence` are given only with a level of 3 or less."""
    value = round(min(max(value, 1), 5), 5)
    level = math.floor(value + 0.5)
    if level > 3:
        return AxisScore(score=level, value=value)
    return AxisScore(score=level, value=value, reasoning=fault, evidence=evidence)
