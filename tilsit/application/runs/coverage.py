"""Whether enough of a run, and of its baseline, was measured for a pass to mean something."""

from collections.abc import Iterator
from typing import NamedTuple

from tilsit.application.runs.catalogue import describe_metric
from tilsit.application.runs.model import Run, RunStatus
from tilsit.application.runs.pairing import Columns, Pairing
from tilsit.metrics.estimates import Estimate, mean

_MOST_LOST = 0.25


class Shortfall(NamedTuple):
    """What was asked, what is so instead, and the figures."""

    rule: str
    problem: str
    detail: str


def scored_rate(run: Run, columns: Columns) -> Estimate:
    """Of all the file's rows. An unreadable one is unscored, whichever version made the run."""
    shares = [columns.scored(place) for place in range(len(columns.keys))]
    return mean([*shares, *[0.0] * run.dataset.bad_rows], 0, 1)


def failed_metrics(columns: Columns) -> Iterator[tuple[str, str]]:
    """Each metric that failed on more cases than it measured, and why."""
    for name, (failures, reason) in columns.failures.items():
        if name != "score" and failures > (measured := columns.count(name)):
            yield name, f"it failed on {failures} cases, and measured {measured}: {reason}"


def baseline_shortfalls(run: Run, baseline: Run, pairing: Pairing) -> Iterator[Shortfall]:
    """What keeps the baseline from standing for the run's cases."""
    if baseline.status is not RunStatus.FINISHED:
        why = baseline.reason or baseline.status
        yield Shortfall("the baseline finished", "the baseline was stopped before its end", why)
    shared, options = len(pairing.places), run.options
    is_a_part = options.quick or options.tag or options.split or options.variant
    cases = run.dataset.cases if is_a_part else max(run.dataset.cases, baseline.dataset.cases)
    scored = sum(pairing.before.scored(place) > 0 for place in pairing.places)
    if 2 * scored < cases:
        yield Shortfall(
            "the baseline scored half of the cases",
            "the baseline scored under half of the cases" if shared else "the runs share no case",
            f"the runs have {shared} of {cases} cases in common, and the baseline scored {scored}",
        )


def judge_shortfalls(run: Run, baseline: Run) -> Iterator[Shortfall]:
    """Another model's scores are on another scale, and a laxer one would hide a fall."""
    now, before = ({judge.model for judge in each.judges} for each in (run, baseline))
    if now and before and now.isdisjoint(before):
        models = (", ".join(sorted(each)) for each in (before, now))
        yield Shortfall(
            "the same judge graded both runs",
            "another judge graded the baseline",
            "{} graded the baseline, and {} this run".format(*models),
        )


def lost_cases(metric: str, pairing: Pairing) -> str | None:
    """Says so if the run lacks the metric on many of the shared cases that had it."""
    if describe_metric(metric).may_lapse:
        return None
    had = sum(pairing.before.value(metric, place) is not None for place in pairing.places)
    has = sum(pairing.after.value(metric, place) is not None for place in pairing.places.values())
    if had - has > max(had * _MOST_LOST, 1 if has else 0):
        return f"the baseline has a value for {had} of the cases, and this run for {has}"
    return None
