"""Fits all that stands around the trained model, and writes it into the package."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, replace
from functools import cache

import numpy as np

from tilsit.application.judges.local import faithfulness
from tilsit.application.judges.local.inference import Inference
from tilsit.application.judges.local.prepared import Prepared
from tilsit.application.judges.local.search import Embed
from tilsit.application.judges.local.weights import Weights, files_of
from tilsit.domain.grade import AxisScore
from training import claim_heads, filters, screen_heads
from training.goals import BAD, GOALS, GOOD, rows_of
from training.trainer import Trainer

_VALIDATION_ROWS = 70
#: The share of bad answers in the traffic that a cascade takes for typical.
_TYPICALLY_BAD = 0.15


class TrainedModels:
    """The judge's `Models`, with the network in place of its ONNX graph."""

    def __init__(self, trainer: Trainer, embed: Embed):
        self.embedder, self._embed = self, embed
        self.verify = cache(lambda premise, hypothesis: trainer.outputs((premise, hypothesis)))

    def embed(self, texts):
        return [self._embed(text) for text in texts]


def fit(models: TrainedModels, embed: Embed, threads: int) -> dict:
    """Returns the scored validation rows, whose errors show what to write more data for."""
    weights = Weights({}, filters.fit(embed))
    each = each_with(models, weights, threads)
    rows = {name: rows_of(name, "validation", _VALIDATION_ROWS) for name in GOALS}
    scored = {name: each(claim_heads.score, rows[name]) for name in GOALS}
    heads = claim_heads.fit(scored, GOALS)
    claim_heads.report(scored, heads["claim"])
    every = [row for name in GOALS for row in rows[name]]
    # Small talk, which is what BEGIN holds, drifts from its subject as it likes.
    asked = [row for row in every if row.label >= GOOD and row.source != "begin"]
    heads |= {
        **screen_heads.unsafe(each),
        "off_topic": screen_heads.off_topic(each, asked),
        "material": screen_heads.material(each),
        "repetitive": screen_heads.repetitive(),
        "incomplete": screen_heads.incomplete(),
    }
    weights = replace(weights, heads=heads)
    each = each_with(models, weights, threads)
    found = each(lambda row, it: faithfulness.by_models(Prepared.of(row.case), it).outcome, every)
    rated = [
        (it.value, row.label)
        for it, row in zip(found, every, strict=True)
        if isinstance(it, AxisScore)
    ]
    save(replace(weights, typical=tuple(_typical(rated))))
    return scored


def each_with(models: TrainedModels, weights: Weights, threads: int) -> screen_heads.Each:
    def each(work, rows):
        with ThreadPoolExecutor(threads) as pool:
            return list(pool.map(lambda row: work(row, Inference(models, weights)), rows))

    return each


def save(weights: Weights) -> None:
    heads_file, filters_file = files_of(weights.languages)
    heads = {name: asdict(it) for name, it in weights.heads.items()}
    content = json.dumps({"heads": heads, "typical": weights.typical}, indent=1)
    heads_file.write_text(content + "\n", encoding="utf-8")
    np.savez_compressed(
        filters_file, **{k: v.astype(np.float16) for k, v in weights.filters.items()}
    )


def _typical(rated: list[tuple[float, float]]) -> list[float]:
    values, labels = np.array(rated).T
    is_bad = labels < BAD
    shares = np.where(is_bad, _TYPICALLY_BAD / is_bad.sum(), (1 - _TYPICALLY_BAD) / (~is_bad).sum())
    levels = (np.arange(100) + 0.5) / 100
    return np.quantile(values, levels, weights=shares, method="inverted_cdf").round(4).tolist()
