"""Runs side by side: what is better, what is worse, and what is noise."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from pydantic import Field

from tilsit.application.runs.catalogue import describe_metric
from tilsit.application.runs.catalogue.registry import place_of
from tilsit.application.runs.changes import (
    MOST_LISTED,
    CaseChange,
    ChangeCounts,
    ChangedCase,
    ChangeKind,
    Paired,
    count_changes,
    describe_cases,
    find_changes,
    in_precedence,
)
from tilsit.application.runs.formatting import plural
from tilsit.application.runs.model import Recorded, Run, RunStatus
from tilsit.application.runs.pairing import Columns, Pairing
from tilsit.domain.base import Frozen
from tilsit.domain.errors import BadInput
from tilsit.metrics.estimates import Estimate

Direction = Literal["better", "worse", "unclear"]

_ABSENT = Estimate(reason="not measured")


class Change(Estimate):
    """A difference. It is `better` or `worse` only where its whole interval is."""

    direction: Direction = "unclear"


class MetricRow(Frozen):
    """A value for each run, and its change from the first run, which itself has None."""

    metric: str
    stage: str
    higher_is_better: bool
    values: tuple[Estimate, ...]
    changes: tuple[Change | None, ...]

    @property
    def has_moved(self) -> bool:
        return any(change and change.direction != "unclear" for change in self.changes)


class Rank(Frozen):
    """A run's rank.

    `run` is a place in `names`. `gap` is its change from the run ranked just above.
    """

    run: int
    value: Estimate
    gap: Change | None = None


class Listing(Frozen):
    """Which of the changed cases to give. `changed` is how many, and None is all."""

    changed: int | None = MOST_LISTED
    offset: int = 0
    change: ChangeKind | None = None
    run: int | None = Field(None, description="Only the changes in the run at this place.")


class Comparison(Frozen):
    ids: tuple[str, ...]
    names: tuple[str, ...]
    metrics: tuple[MetricRow, ...]
    by: str = Field(description="The metric of `ranking`.")
    ranking: tuple[Rank, ...] = Field(description="Best first.")
    changed_by: str = Field(description="The metric of `counts` and `changed`.")
    counts: tuple[ChangeCounts | None, ...] = Field(description="The first run itself has None.")
    changed: tuple[ChangedCase, ...] = Field(description="Worse first, then by size.")
    changed_total: int = Field(description="How many there are, on all pages.")
    notes: tuple[str, ...]


def directed(metric: str, change: Estimate) -> Change:
    rose = change.low is not None and change.low > 0
    fell = change.high is not None and change.high < 0
    direction: Direction = "unclear"
    if rose or fell:
        direction = "better" if rose == describe_metric(metric).higher_is_better else "worse"
    return Change(**dict(change), direction=direction)


def caveats(before: Run, after: Run, pairing: Pairing) -> Iterator[str]:
    """What makes two runs less comparable than they look."""
    if len({frozenset(j.version for j in run.judges) for run in (before, after) if run.judges}) > 1:
        yield "The judge or its profile differs, so the scores are not comparable."
    shared, sizes = len(pairing.places), (before.dataset.cases, after.dataset.cases)
    if shared < max(sizes):
        yield f"The runs have {sizes[0]} and {sizes[1]} cases, and {shared} in common."
    if pairing.reworded:
        yield f"{pairing.reworded} cases have the same id but another question."


def left_out(run: Run) -> Iterator[str]:
    """What a run's figures don't stand for."""
    dataset = run.dataset
    for count, why in (
        (dataset.bad_rows, "could not be read, and went unscored"),
        (dataset.held_out, "did not run, being held out"),
        (dataset.not_chosen, "did not run, being outside the run's options"),
    ):
        if count:
            yield f"{plural(count, 'row')} {why}."
    if dataset.unused_columns:
        yield f"{plural(dataset.unused_columns, 'column')} of the file went unused."
    if run.status is RunStatus.STOPPED:
        yield f"The run was stopped: {run.reason}."
    elif run.reason:
        yield run.reason


def telling_metric(runs: Sequence[Run], pairings: Sequence[Pairing]) -> str:
    """The score, or else the first of the runs' quality metrics in which any case changed."""
    names = in_precedence({name for run in runs for name in run.quality_metrics})
    if any("score" in run.summary for run in runs):
        names.insert(0, "score")
    sources = [describe_metric(name).source or name for name in names]
    changed = (name for name in sources if any(find_changes(each, name) for each in pairings))
    return next(changed, sources[0] if sources else "score")


def compare(
    runs: Sequence[Recorded], by: str | None = None, listing: Listing | None = None
) -> Comparison:
    """Each run against the first. `by` is the score, or else a metric that tells the runs apart.

    Runs that tie are ranked by the other quality metrics.
    """
    if len(runs) < 2:
        raise BadInput("a comparison needs at least two runs")
    summaries = [each.run.summary for each in runs]
    measured = [{name for name, e in s.items() if e.value is not None} for s in summaries]
    shared, chosen = in_precedence(set.intersection(*measured)), by
    quality = [name for name in shared if describe_metric(name).is_quality]
    if by is None:
        telling = [n for n in quality if n == "score" or len({s[n].value for s in summaries}) > 1]
        by = next(iter(telling or shared), "score")
    elif not any(by in names for names in measured):
        raise BadInput(f"none of the runs has {describe_metric(by).name}")
    columns = [Columns(each.cases()) for each in runs]
    pairings = [Pairing(columns[0], other) for other in columns]

    def change(metric: str, pairing: Pairing, first: int, second: int) -> Change:
        ends = (summaries[place].get(metric, _ABSENT) for place in (first, second))
        return directed(metric, pairing.change(metric, next(ends), next(ends))[1])

    rows = []
    for name in sorted(set().union(*summaries), key=place_of):
        metric = describe_metric(name)
        changes = (change(name, pairings[place], 0, place) for place in range(1, len(runs)))
        rows.append(
            MetricRow(
                metric=name,
                stage=metric.stage,
                higher_is_better=metric.higher_is_better,
                values=tuple(summary.get(name, _ABSENT) for summary in summaries),
                changes=(None, *changes),
            )
        )

    ranked = [place for place, names in enumerate(measured) if by in names]
    ranked.sort(key=lambda p: [_badness(name, summaries[p][name]) for name in (by, *quality)])
    gaps = {
        below: change(by, Pairing(columns[above], columns[below]), above, below)
        for above, below in itertools.pairwise(ranked)
    }
    names = _distinct([each.run.name for each in runs])
    if chosen is None:
        changed_by = telling_metric([each.run for each in runs], pairings[1:])
    else:
        changed_by = describe_metric(chosen).source or chosen
    moves = [{}, *(find_changes(pairing, changed_by) for pairing in pairings[1:])]
    counts = (count_changes(pairings[n], changed_by, moves[n]) for n in range(1, len(runs)))
    changed, total = _listed(runs, pairings, moves, listing or Listing())
    return Comparison(
        ids=tuple(each.run.id for each in runs),
        names=names,
        metrics=tuple(rows),
        by=by,
        ranking=tuple(Rank(run=p, value=summaries[p][by], gap=gaps.get(p)) for p in ranked),
        changed_by=changed_by,
        counts=(None, *counts),
        changed=changed,
        changed_total=total,
        notes=tuple(_notes([each.run for each in runs], names, pairings)),
    )


def _notes(runs: Sequence[Run], names: Sequence[str], pairings: Sequence[Pairing]) -> Iterator[str]:
    for place in range(1, len(runs)):
        for caveat in caveats(runs[0], runs[place], pairings[place]):
            yield f"{names[0]} and {names[place]}: {caveat}"
    names_by_sentence = defaultdict(list)
    for name, run in zip(names, runs, strict=True):
        for sentence in left_out(run):
            names_by_sentence[sentence].append(name)
    for sentence, own in names_by_sentence.items():
        yield f"{'Each run' if len(own) == len(runs) else ', '.join(own)}: {sentence}"


def _badness(name: str, estimate: Estimate) -> float:
    return (estimate.value or 0) * (-1 if describe_metric(name).higher_is_better else 1)


def _distinct(names: list[str]) -> tuple[str, ...]:
    counts = Counter(names)
    return tuple(f"{n} ({place})" if counts[n] > 1 else n for place, n in enumerate(names, 1))


def _listed(
    runs: Sequence[Recorded],
    pairings: Sequence[Pairing],
    changes: Sequence[Mapping[int, CaseChange]],
    listing: Listing,
) -> tuple[tuple[ChangedCase, ...], int]:
    """A page, and the total. A case that changed in several runs stands by its worst change."""
    wanted = (
        (change.order, place, change.metric)
        for number, own in enumerate(changes)
        for place, change in own.items()
        if listing.run in (None, number) and listing.change in (None, change.kind)
    )
    metrics: dict[int, str] = {}
    for _, place, metric in sorted(wanted):
        metrics.setdefault(place, metric)
    page = [
        Paired(
            metrics[place],
            [pairing.places.get(place) for pairing in pairings],
            [own[place].kind if place in own else None for own in changes],
        )
        for place in list(metrics)[listing.offset :][: listing.changed]
    ]
    return describe_cases(runs, page), len(metrics)
