"""How often the true failure rate's interval covers the truth, and how wide it is.

python benchmarks/failure_rate.py [--runs N]

Each run makes up traffic and a judge, draws 100 reviews as the queue does, and estimates as the API
does. The interval's form and the strata's shares were chosen on other judges and seeds.
"""

import argparse
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tilsit.domain.draws import Candidate, Draw, DrawQueue, Scope, StratumCounts
from tilsit.domain.result import utc_now
from tilsit.metrics.stratified import Stratum, failure_rate

REVIEWS = 100
RATES = (0.02, 0.05, 0.2)


class Judge(NamedTuple):
    """The shares of bad and of good answers that it rejects."""

    recall: float
    false_alarms: float


class Stretch(NamedTuple):
    """Some traffic, with its failure rate against the usual, and the reviews that follow it."""

    answers: int
    times_the_rate: float
    reviews: int


class Outcome(NamedTuple):
    """`jeffreys` is the width of that interval on the same reviews, and `halves` on 50 and 50."""

    covered: float
    width: float
    jeffreys: float
    halves: float


JUDGES = {
    "good": Judge(0.93, 0.02),
    "middling": Judge(0.68, 0.06),
    "harsh": Judge(0.86, 0.14),
    "lenient": Judge(0.42, 0.02),
}
STEADY = (Stretch(20_000, 1, REVIEWS),)
#: A quiet stretch that is reviewed closely, and then a burst that fails five times as often.
CHANGING = (Stretch(4_000, 0.25, 50), Stretch(16_000, 1.25, 50))
_SCOPE = Scope(since=utc_now(), until=utc_now())


def drawn(
    chance: np.random.Generator, rejected: np.ndarray, stretches: Sequence[Stretch]
) -> dict[int, float]:
    """The answers that reviewers rate, each with the probability that their ratings reached."""
    priorities = chance.integers(1 << 52, size=len(rejected))
    order, end = np.argsort(priorities), 0
    probabilities: dict[int, float] = {}
    for stretch in stretches:
        end += stretch.answers
        unrated = order[(order < end) & ~np.isin(order, [*probabilities])]
        lowest = [unrated[rejected[unrated] == side][: stretch.reviews + 1] for side in (1, 0)]
        places = {f"{priorities[n]:013x}": int(n) for n in np.concatenate(lowest)}
        candidates = [Candidate(key, bool(rejected[n])) for key, n in places.items()]
        counts = StratumCounts(int(rejected[:end].sum()), int((~rejected[:end]).sum()))
        line = DrawQueue(candidates, counts, _SCOPE, stretch.reviews)
        reach = line.reach_of(stretch.reviews - 1)
        for n in [*probabilities, *(places[each.grade_id] for each in line.candidates)]:
            reached = reach.rejected if rejected[n] else reach.passed
            probabilities[n] = max(probabilities.get(n, 0), reached)
    return probabilities


def jeffreys_width(
    chance: np.random.Generator, share: float, labels: Sequence[np.ndarray]
) -> float:
    """Of the equal-tailed stratified interval, by sampling each stratum's posterior."""
    rates = [chance.beta(own.sum() + 0.5, (~own).sum() + 0.5, 2000) for own in labels]
    low, high = np.quantile(share * rates[0] + (1 - share) * rates[1], [0.025, 0.975])
    return float(high - low)


def simulate(
    runs: int, rate: float, judge: Judge, stretches: Sequence[Stretch] = STEADY, seed: int = 2025
) -> Outcome:
    chance, rows = np.random.default_rng([seed + len(stretches) - 1, round(1000 * rate)]), []
    odds = np.concatenate([np.full(s.answers, rate * s.times_the_rate) for s in stretches])
    for _ in range(runs):
        bad = chance.random(len(odds)) < odds
        rejected = chance.random(len(odds)) < np.where(bad, *judge)
        probabilities = drawn(chance, rejected, stretches)
        sides = [[n for n in probabilities if rejected[n] == side] for side in (True, False)]
        strata = [
            Stratum.of(
                int((rejected == side).sum()),
                [Draw(side, probabilities[n], float(bad[n])) for n in own],
            )
            for side, own in zip((True, False), sides, strict=True)
        ]
        found = failure_rate(*strata)
        assert found.low is not None and found.high is not None and found.n == REVIEWS
        halves = [chance.choice(bad[rejected == side], REVIEWS // 2) for side in (True, False)]
        rows.append(
            (
                found.low <= bad.mean() <= found.high,
                found.high - found.low,
                jeffreys_width(chance, rejected.mean(), [bad[own] for own in sides]),
                jeffreys_width(chance, rejected.mean(), halves),
            )
        )
    return Outcome(*np.mean(rows, axis=0))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=2000)
    runs = parser.parse_args().runs
    print("True rate  Judge     Traffic   Covered  Width  Jeffreys  Jeffreys on 50 and 50")
    cases = [(name, "steady", STEADY) for name in JUDGES] + [("middling", "changing", CHANGING)]
    for rate in RATES:
        for name, traffic, stretches in cases:
            found = simulate(runs, rate, JUDGES[name], stretches)
            widths = "".join(f"{100 * width:8.2f}" for width in found[1:])
            print(f"{rate:9.0%}  {name:9} {traffic:9} {found.covered:6.1%}{widths}", flush=True)


if __name__ == "__main__":
    main()
