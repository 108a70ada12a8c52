"""Daily roll-ups of traffic: counts and histograms, with no text, that can be added up."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from functools import cache, lru_cache
from itertools import repeat
from typing import Literal, NamedTuple

from tilsit.domain.case import Generation
from tilsit.domain.failures import failures_of
from tilsit.domain.grade import EvalGrade
from tilsit.domain.money import to_nanos
from tilsit.domain.profile import DEFAULT_PROFILE
from tilsit.domain.record import SLOW_S, WEAK_LEVEL, Record
from tilsit.domain.statistics.histogram import Histogram, bucket_of
from tilsit.domain.statistics.period import Period

#: The labels of one dimension on one day. Later ones are counted together, under OTHERS.
MAX_LABELS = 50
#: The host's nodes that one roll-up times. Later ones are left out.
MAX_NODES = 50
_NOT_NODES = frozenset(("total", "checks", "judge", "host"))

#: A user's label is stored after NAMED, so that none can be taken for the other two.
NAMED, UNLABELLED, OTHERS = "=", "", "+"
ALL, PROFILE, LANGUAGE = "all", "profile", "language"
_LABELLED = (LANGUAGE, "intent", "variant", "model")
#: So many of a grade's cells hold all profiles together. The rest are its own profile's.
OVERALL_CELLS = 1 + len(_LABELLED)

PARTIAL = "partial_rejections"
#: The counts by which grades can be listed: see `traits_in`.
_TRAITS = (
    *("failure:", "alone:", "check:", "weak:", "slow:", "delivered"),
    *(PARTIAL, "regenerate", "facts_unchecked"),
)

Counts = dict[str, float]
#: A timing's name, its milliseconds and their bucket.
Timing = tuple[str, float, int]


class Cell(NamedTuple):
    """The key of a roll-up: a day, a source, and either all its traffic or one label's.

    The labels within one profile have a dimension of their own: see `profile_dimension`.
    """

    day: date
    source: str
    dimension: str
    label: str


def profile_dimension(profile: str | None, dimension: str) -> str:
    return dimension if profile is None else f"{dimension}/{profile}"


def cells_of(record: Record) -> list[Cell]:
    """The cells that a grade counts in: all, one for each of its labels, then its profile's."""
    case, day, source = record.case, record.created_at.date(), record.source.value
    model = case.generation.model if case.generation else None
    profile = case.profile or DEFAULT_PROFILE
    labels = (record.language, case.intent, case.variant, model)
    dimensions = (
        ALL,
        *_LABELLED,
        PROFILE,
        *(profile_dimension(profile, name) for name in _LABELLED),
    )
    labelled = (None, *labels, profile, *labels)
    return list(map(_cell, repeat(day), repeat(source), dimensions, labelled))


@lru_cache(maxsize=1024)
def _cell(day: date, source: str, dimension: str, label: str | None) -> Cell:
    return Cell(day, source, dimension, UNLABELLED if label is None else NAMED + label)


@dataclass(slots=True)
class Sums:
    """The counts and timings of one roll-up, or of several added up.

    The names in `counts` and `timings` are a stored format: add to them, but rename none.

    `family:member` counts one of several, and a mean is kept as `name#n`, `name#sum` and
    `name#squares`.
    """

    format: Literal[1] = 1
    counts: Counts = field(default_factory=dict)
    timings: dict[str, Histogram] = field(default_factory=dict)

    def add(self, counts: Counts) -> None:
        own = self.counts
        for name, amount in counts.items():
            own[name] = own.get(name, 0.0) + amount

    def time(self, timings: list[Timing]) -> None:
        own = self.timings
        for name, ms, bucket in timings:
            if (histogram := own.get(name)) is not None or (histogram := self._begin(name)):
                histogram.add(ms, bucket)

    def merge(self, other: "Sums") -> None:
        self.add(other.counts)
        for name, theirs in other.timings.items():
            if histogram := self.timings.get(name) or self._begin(name):
                histogram.merge(theirs)

    def count(self, name: str) -> int:
        return round(self.counts.get(name, 0))

    def family(self, family: str) -> dict[str, int]:
        """The counts of a family's members, the commonest first, without the zeros."""
        prefix = f"{family}:"
        found = (name for name in self.counts if name.startswith(prefix))
        counts = {name.removeprefix(prefix): n for name in found if (n := self.count(name))}
        return dict(sorted(counts.items(), key=lambda pair: (-pair[1], pair[0])))

    def moments(self, name: str) -> tuple[int, float, float]:
        """How many values, their sum, and the sum of their squares."""
        n, total, squares = (self.counts.get(part, 0.0) for part in _moment_names(name))
        return round(n), total, squares

    def sessions(self, period: Period) -> int:
        """The distinct sessions, where these are the sums of that period: see `visit`."""
        repeats = 0
        for days, count in self.family("returns").items():
            earlier, later = map(date.fromordinal, map(int, days.split("-")))
            repeats += count * (period.first <= earlier and later <= period.last)
        return self.count("visits") - repeats

    def _begin(self, name: str) -> Histogram | None:
        nodes = len(self.timings) - sum(other in self.timings for other in _NOT_NODES)
        if nodes >= MAX_NODES and name not in _NOT_NODES:
            return None
        return self.timings.setdefault(name, Histogram())


def observed(name: str, value: float) -> Counts:
    """The counts that add one value to a mean."""
    n, total, squares = _moment_names(name)
    return {n: 1.0, total: value, squares: value * value}


@cache
def _moment_names(name: str) -> tuple[str, str, str]:
    return f"{name}#n", f"{name}#sum", f"{name}#squares"


def counts_of(record: Record, model: str, rejected_score: float | None) -> Counts:
    """What a grade adds. A placeholder or a `partial` rejection adds to no score, letter or axis.

    `model` is the label that the day keeps for the host's model, and `rejected_score` that of the
    answer which this one was written to replace.
    """
    case, usage = record.case, record.usage
    is_first = case.attempt == 0
    counts: Counts = {"grades": 1, "turns": is_first, f"status:{record.status.value}": 1}
    counts |= later_counts_of(record)
    if record.reason:
        counts[f"reason:{record.reason.value}"] = 1
    for check in record.checks:
        if check.passed is False:
            counts[f"check:{check.name}"] = 1
    for kind in record.fault_kinds:
        counts[f"fault:{kind.value}"] = counts.get(f"fault:{kind.value}", 0) + 1
    if usage.calls or usage.cost_usd:
        counts["calls"], counts["nanos"] = usage.calls, to_nanos(usage.cost_usd)
        counts["input_tokens"], counts["output_tokens"] = usage.input_tokens, usage.output_tokens
    if case.generation:
        counts.update(_host_counts(case.generation, model))
    if record.delivery:
        counts[f"delivered:{record.delivery.outcome.value}"] = 1
        counts["delivered_unjudged"] = not record.has_verdict
    if record.partial:
        counts[PARTIAL] = 1
    if not record.counts_in_means:
        return counts
    counts[f"grade:{record.grade.value}"] = 1
    counts |= observed("score", record.score)
    for axis, rating in record.axes.items():
        counts |= observed(f"axis:{axis}", rating.value)
    if is_first:
        counts["judged_turns"], counts["regenerate"] = 1, record.regenerate
    if rejected_score is not None:
        counts |= observed("gain", record.score - rejected_score)
        counts["helped"] = record.score > rejected_score
        counts["passed"] = record.grade is not EvalGrade.C
    return counts


def later_counts_of(record: Record) -> Counts:
    """The counts that the first release lacked. `split` counts the grades that have them."""
    counts: Counts = {"split": 1}
    if failures := failures_of(record):
        counts |= {"explained": 1} | {f"failure:{name}": 1 for name in failures}
        if len(failures) == 1:
            counts[f"alone:{failures[0]}"] = 1
    for seconds in SLOW_S:
        if record.latency_ms.total >= 1000 * seconds:
            counts[f"slow:{seconds}"] = 1
    if record.counts_in_means:
        counts |= {f"weak:{axis}": 1 for axis, it in record.axes.items() if it.score <= WEAK_LEVEL}
        if record.facts_unchecked:
            counts["facts_unchecked"] = 1
    return counts


def traits_in(counts: Counts) -> list[str]:
    """The names under which a grade is indexed. A figure and its list thus can't disagree."""
    return [name for name, amount in counts.items() if amount and name.startswith(_TRAITS)]


def _host_counts(generation: Generation, model: str) -> Iterator[tuple[str, float]]:
    yield "host", 1
    if generation.error:
        yield "host_errors", 1
    if generation.retries:
        yield "host_retried", 1
        yield "host_retries", generation.retries
    if generation.input_tokens is not None or generation.output_tokens is not None:
        yield f"host_metered:{model}", 1
        yield f"host_input:{model}", generation.input_tokens or 0
        yield f"host_output:{model}", generation.output_tokens or 0


def timings_of(record: Record) -> list[Timing]:
    """A grade's timings. The judge's stage is timed only where it ran."""
    latency, generation = record.latency_ms, record.case.generation
    times = [("total", latency.total), ("checks", latency.checks)]
    if latency.judge:
        times.append(("judge", latency.judge))
    if generation:
        if generation.latency_ms is not None:
            times.append(("host", generation.latency_ms))
        times += [(f"node:{node}", ms) for node, ms in generation.node_latency_ms.items()]
    return [(name, ms, bucket_of(ms)) for name, ms in times]


def visit(seen: list[int], day: date) -> Counts:
    """Put `day` among the days on which a session was seen, and say what that adds to the day.

    Distinct sessions don't add up over days, but this does: in any period, they are the days
    visited, less the pairs of successive visits that both fall in it. A day that is counted late
    splits such a pair in two.
    """
    number = day.toordinal()
    place = bisect_left(seen, number)
    if seen[place : place + 1] == [number]:
        return {}
    counts: Counts = {"visits": 1}
    before, after = seen[place - 1] if place else None, seen[place] if place < len(seen) else None
    for earlier, later, step in ((before, number, 1), (number, after, 1), (before, after, -1)):
        if earlier and later:
            counts[f"returns:{earlier}-{later}"] = step
    seen.insert(place, number)
    return counts
