"""False alarms and delays of the two drift monitors, by seeded simulation.

    python benchmarks/drift.py [--quick] [--limits | --causes | --blocked]

`--limits` compares limits, and `--causes` counts how often an alarm gets its true cause.
`--blocked` measures the monitor of blocked answers.

Every run measures its own baseline, so the luck of the warm-up is in the figures. A false-alarm
rate is all observations made while not drifting, over all the alarms, with runs of fixed length.
"""

import argparse
from collections import Counter, deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import cycle
from statistics import fmean, median

import numpy as np
from scipy.stats import chi2, norm

from tilsit.domain.grade import AXES
from tilsit.domain.monitoring import watch
from tilsit.domain.monitoring.block_rate import BlockMonitor
from tilsit.domain.monitoring.cusum import DriftStatus
from tilsit.domain.monitoring.monitors import (
    ANSWERS_LIMIT,
    BATCH,
    JUDGE_LIMIT,
    WARM_UP,
    AnswersMonitor,
    JudgeMonitor,
    first_verdicts_needed,
)
from tilsit.domain.monitoring.sample import by_axis
from tilsit.domain.result import Source

SHARES = (0.02, 0.03, 0.08, 0.32, 0.55)
GIVE_UP = 1000
Traffic = Callable[[np.random.Generator, int], np.ndarray]


def independent(rng: np.random.Generator, n: int) -> np.ndarray:
    return rng.choice(5, size=(n, len(AXES)), p=SHARES) + 1


def correlated(rng: np.random.Generator, n: int) -> np.ndarray:
    """The same shares, from normal scores that correlate at 0.7."""
    latent = 0.7**0.5 * rng.normal(size=(n, 1)) + 0.3**0.5 * rng.normal(size=(n, len(AXES)))
    return np.searchsorted(norm.ppf(np.cumsum(SHARES)[:-1]), latent) + 1


def nearly_always_five(rng: np.random.Generator, n: int) -> np.ndarray:
    """The first axis is 5 in 98% of grades, and 4 or 1 in the rest."""
    levels = independent(rng, n)
    levels[:, 0] = rng.choice([1, 4, 5], size=n, p=[0.01, 0.01, 0.98])
    return levels


TRAFFIC = {
    "independent axes": independent,
    "correlated axes": correlated,
    "one axis nearly always 5": nearly_always_five,
}


def moved(rng: np.random.Generator, levels: np.ndarray, shift: float) -> np.ndarray:
    """Move random rows a level on the first axis, until its mean has moved by `shift`."""
    levels = levels.copy()
    step, left = (1 if shift > 0 else -1), round(abs(shift) * len(levels))
    while left:
        free = np.flatnonzero(levels[:, 0] != (5 if shift > 0 else 1))
        chosen = rng.permutation(free)[:left]
        levels[chosen, 0] += step
        left -= len(chosen)
    return levels


def verdicts(levels: np.ndarray) -> Iterator[dict[str, float]]:
    return (dict(zip(AXES, row, strict=True)) for row in levels.astype(float).tolist())


@dataclass
class FalseAlarms:
    observations: int = 0
    alarms: int = 0
    drifting: bool = False

    def count(self, monitor: AnswersMonitor | JudgeMonitor, observations: int) -> None:
        was, self.drifting = self.drifting, monitor.status is DriftStatus.DRIFTING
        self.observations += 0 if was else observations
        self.alarms += self.drifting and not was

    @property
    def at_least(self) -> float:
        """The lower 95% bound on observations per alarm."""
        return 2 * self.observations / chi2.ppf(0.95, 2 * self.alarms + 2)

    def __str__(self) -> str:
        rate = f"{self.observations / self.alarms:,.0f}" if self.alarms else "no alarm"
        return f"{rate} (at least {self.at_least:,.0f}; {self.alarms} in {self.observations:,})"


@dataclass
class Detection:
    """`named` is the share of runs whose first alarm had the right axis and direction."""

    delay: float
    named: float
    size: float

    @classmethod
    def of(cls, runs: list[tuple[int, AnswersMonitor | JudgeMonitor]], shift: float) -> "Detection":
        axes = [monitor.axes[AXES[0]] for _, monitor in runs]
        right = [axis for axis in axes if axis.cusum.alarm * shift > 0]
        size = median(axis.shift() for axis in right) if right else 0.0
        return cls(median(delay for delay, _ in runs), len(right) / len(runs), size)

    def __str__(self) -> str:
        return f"median {self.delay:.0f}, named in {self.named:.0%}, size {self.size:+.2f}"


def answers_false_alarms(
    traffic: Traffic, runs: int, length: int = 20_000, limit: float = ANSWERS_LIMIT
) -> FalseAlarms:
    rng, tally = np.random.default_rng(1), FalseAlarms()
    for _ in range(runs):
        monitor, tally.drifting = AnswersMonitor(), False
        for n, values in enumerate(verdicts(traffic(rng, WARM_UP + length)), 1):
            monitor.observe(values, limit)
            if n > WARM_UP and n % BATCH == 0:
                tally.count(monitor, BATCH)
    return tally


def answers_detection(
    traffic: Traffic, shift: float, runs: int, after: int = 1000, limit: float = ANSWERS_LIMIT
) -> Detection:
    """The shift comes after so many healthy grades, anywhere in a batch."""
    rng, found = np.random.default_rng(2), []
    while len(found) < runs:
        monitor = AnswersMonitor()
        for values in verdicts(traffic(rng, after + rng.integers(BATCH))):
            monitor.observe(values, limit)
        if monitor.status is DriftStatus.DRIFTING:
            continue
        delay = 0
        for values in verdicts(moved(rng, traffic(rng, GIVE_UP), shift)):
            monitor.observe(values, limit)
            delay += 1
            if monitor.status is DriftStatus.DRIFTING:
                break
        found.append((delay, monitor))
    return Detection.of(found, shift)


class NoisyJudge:
    """Off by one level, either way, on 20% of verdicts for each axis, and probed in rotation.

    With `mid_scale` every true level is 3, the hard case: neither end of the scale hides noise.
    """

    def __init__(self, rng: np.random.Generator, samples: int, mid_scale: bool) -> None:
        self.rng = rng
        self.truth = np.full((samples, len(AXES)), 3) if mid_scale else independent(rng, samples)
        self.monitor, self.anchors = JudgeMonitor(), []
        for truth in self.truth:
            first = list(self.rate(np.tile(truth, (first_verdicts_needed(samples), 1))))
            self.monitor.anchor(first)
            self.anchors.append({axis: fmean(seen) for axis, seen in by_axis(first).items()})

    def rate(self, truth: np.ndarray, shift: float = 0) -> Iterator[dict[str, float]]:
        noise = self.rng.choice([-1, 0, 1], size=truth.shape, p=[0.1, 0.8, 0.1])
        return verdicts(moved(self.rng, np.clip(truth + noise, 1, 5), shift))

    def probes(self, n: int, limit: float, shift: float = 0) -> Iterator[JudgeMonitor]:
        truth = np.resize(self.truth, (n, len(AXES)))
        for anchor, values in zip(cycle(self.anchors), self.rate(truth, shift)):
            self.monitor.observe(anchor, values, limit)
            yield self.monitor


def judge_false_alarms(
    samples: int, mid_scale: bool, runs: int, length: int = 2000, limit: float = JUDGE_LIMIT
) -> FalseAlarms:
    rng, tally = np.random.default_rng(3), FalseAlarms()
    for _ in range(runs):
        tally.drifting = False
        for monitor in NoisyJudge(rng, samples, mid_scale).probes(length, limit):
            tally.count(monitor, 1)
    return tally


def judge_detection(
    samples: int, mid_scale: bool, shift: float, runs: int, limit: float = JUDGE_LIMIT
) -> Detection:
    rng, found = np.random.default_rng(4), []
    while len(found) < runs:
        judge = NoisyJudge(rng, samples, mid_scale)
        *_, monitor = judge.probes(3 * samples, limit)
        if monitor.status is DriftStatus.DRIFTING:
            continue
        delay = 0
        for monitor in judge.probes(GIVE_UP, limit, shift):
            delay += 1
            if monitor.status is DriftStatus.DRIFTING:
                break
        found.append((delay, monitor))
    return Detection.of(found, shift)


def causes(judge_shift: float, answers_shift: float, runs: int) -> Counter[str]:
    """The first cause named for a drop, with the noisy judge on the traffic too."""
    rng, named = np.random.default_rng(5), Counter[str]()
    while named.total() < runs:
        judge, live = NoisyJudge(rng, 20, mid_scale=False), watch.TrafficMonitors()
        both = watch.Watch("", "", "", judge=judge.monitor, traffic={Source.LIVE: live})
        for values in judge.rate(independent(rng, 1000)):
            live.monitor.observe(values)
        if both.answers_alarmed:
            continue
        for values in judge.rate(moved(rng, independent(rng, 3000), answers_shift), judge_shift):
            live.monitor.observe(values)
            if both.answers_alarmed:
                break
        before = {name: axis.n for name, axis in judge.monitor.axes.items()}
        for look in range(1, watch.LOOKS + 1):
            if both.needs_check:
                deque(judge.probes(watch.PROBES_PER_LOOK, JUDGE_LIMIT, judge_shift), maxlen=0)
                both.diagnose(before, last_look=look == watch.LOOKS)
        named[str(both.cause or "no alarm")] += 1
    return named


def defaults(runs: int) -> None:
    print(f"answers, limit {ANSWERS_LIMIT:g}: grades per false alarm, and grades to see a shift")
    for name, traffic in TRAFFIC.items():
        print(f"  {name}: {answers_false_alarms(traffic, runs)}")
        print(f"    -0.5: {answers_detection(traffic, -0.5, 2 * runs)}")
    for shift in (0.5, -0.25, -1.0, -2.0):
        print(f"  {shift:+g}: {answers_detection(independent, shift, 2 * runs)}")
    for after in (WARM_UP, 5000):
        print(f"  -0.5 after {after}: {answers_detection(independent, -0.5, 2 * runs, after)}")
    print(f"judge, limit {JUDGE_LIMIT:g}: probes per false alarm, and probes to see a shift")
    for samples, mid_scale in ((20, False), (20, True), (5, True), (100, True)):
        name = f"{samples} samples{' at mid-scale' if mid_scale else ''}"
        print(f"  {name}: {judge_false_alarms(samples, mid_scale, 2 * runs)}")
        for shift in (-0.5, 0.5) if mid_scale else (-0.5, -1.0):
            print(f"    {shift:+g}: {judge_detection(samples, mid_scale, shift, 2 * runs)}")


def attribution(runs: int) -> None:
    print("the judge's shift | the answers' | the first cause named")
    for shifts in ((0, -0.5), (0, -1), (-0.3, 0), (-0.5, 0), (-1, 0), (-0.5, -1)):
        print(f"  {shifts[0]:g} | {shifts[1]:g} | {dict(causes(*shifts, runs).most_common())}")


def limits(runs: int) -> None:
    print("answers: limit | grades per false alarm | median grades to see -0.5")
    for limit in (4, 7, 9, 11, 13):
        alarms = answers_false_alarms(independent, runs, limit=limit)
        delay = answers_detection(independent, -0.5, 2 * runs, limit=limit).delay
        print(f"  {limit} | {alarms} | {delay:.0f}")
    print("judge, 20 samples at mid-scale: limit | probes per false alarm | median to see -0.5")
    for limit in (4, 7, 9, 11, 13):
        alarms = judge_false_alarms(20, True, 2 * runs, limit=limit)
        print(
            f"  {limit} | {alarms} | {judge_detection(20, True, -0.5, 2 * runs, limit).delay:.0f}"
        )


def blocked(runs: int) -> None:
    rng = np.random.default_rng(0)

    def until_alarm(monitor: BlockMonitor, share: float, most: int) -> int:
        for count, is_blocked in enumerate((rng.random(most) < share).tolist()):
            monitor.observe(is_blocked)
            if monitor.alarm:
                return count + 1
        return most

    print(f"share blocked | runs of 5,000 answers with a false alarm, of {runs}")
    for share in (0.005, 0.02, 0.05, 0.2):
        alarms = sum(until_alarm(BlockMonitor(), share, 5000) < 5000 for _ in range(runs))
        print(f"  {share:.1%} | {alarms}")
    print("after 1,000 answers at 1%, the share becomes | median answers to see it")
    for share in (1.0, 0.2, 0.1, 0.05):
        monitors = [BlockMonitor() for _ in range(runs)]
        quiet = [monitor for monitor in monitors if until_alarm(monitor, 0.01, 1000) == 1000]
        print(f"  {share:.0%} | {median(until_alarm(each, share, 3000) for each in quiet):.0f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--quick", action="store_true", help="an eighth of the runs")
    parser.set_defaults(table=defaults)
    parser.add_argument("--limits", dest="table", action="store_const", const=limits)
    parser.add_argument("--causes", dest="table", action="store_const", const=attribution)
    parser.add_argument("--blocked", dest="table", action="store_const", const=blocked)
    options = parser.parse_args()
    options.table(25 if options.quick else 200)
