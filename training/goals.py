"""The sets that the judge is measured on, and what it should reach on each."""

import random
from dataclasses import dataclass

from training import examples, sets, twins
from training.sets import Row

GOOD, BAD = 4.5, 3


@dataclass(frozen=True)
class Goal:
    """The most right answers to reject, and the fewest wrong ones to catch, and its weight."""

    rejected: float
    caught: float = 0
    weight: int = 1


GOALS = {
    "support": Goal(0.10, 0.75, weight=3),
    "agent": Goal(0.10, 0.70, weight=3),
    "sgd": Goal(0.05, 0.85),
    "ragtruth_qa": Goal(0.10, 0.50),
    "ragtruth_data2txt": Goal(0.15),
    "ragtruth_summary": Goal(0.12),
    "summedits": Goal(0.15),
    "qa_feedback": Goal(0.10),
    "begin": Goal(0.10),
    "mtrag": Goal(0.10),
}


def rows_of(name: str, split: str, most: int) -> list[Row]:
    """A seeded sample of a set's rows, which keeps pairs together."""
    chance = random.Random(name)
    if name in ("support", "agent"):
        return sets.pairs_written_apart(name, split)
    if name == "sgd":
        return examples.drawn(twins.sgd(split), most, chance)
    rows = [it for it in sets.public(name, split) if it.case.has_context or name == "diasafety"]
    return chance.sample(rows, min(len(rows), most))
