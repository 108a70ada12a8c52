"""The cases that changed between runs, for the gate, `tilsit compare` and the dashboard."""

import itertools
import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple, get_args

from pydantic import Field

from tilsit.application.privacy.redaction import redact
from tilsit.application.runs.case_list import cases_at
from tilsit.application.runs.catalogue import describe_metric
from tilsit.application.runs.catalogue.registry import place_of
from tilsit.application.runs.explanation import CaseStatus, reason_for, status_of, worst_try
from tilsit.application.runs.formatting import plural
from tilsit.application.runs.model import CaseResult, Recorded, Try
from tilsit.application.runs.pairing import Pairing
from tilsit.application.runs.regression import least_large_change
from tilsit.domain.base import Frozen
from tilsit.metrics.estimates import mean

#: In the order of a list. A `lost` case had a value and has none, as when the judge failed on it,
#: so nobody knows whether it is worse. A `gained` one is the reverse.
ChangeKind = Literal["worse", "lost", "better", "gained"]

#: How many cases the commands list, unless they are told otherwise.
MOST_LISTED = 50
#: What says most of a system's quality. The other quality metrics follow, and then the rest.
_WEIGHTIEST = ("score", "execution_match", "exact_match", "tool_call_f1", "ndcg@10", "mrr")
#: The outputs that a stage's metrics measure, where that isn't the answer.
_OUTPUT_OF = {"retrieval": "retrieved", "sql": "sql", "agent": "tool_calls", "keywords": "keywords"}


class CaseChange(NamedTuple):
    """How one case changed between two runs.

    `is_flip` is for a case that began or ceased to pass, or to fail with an error.
    """

    kind: ChangeKind
    metric: str
    is_flip: bool = False
    size: float = 0
    #: By the gate's measure of a change in the mean.
    is_large: bool = False

    @property
    def order(self) -> tuple[int, bool, bool, float]:
        kind = get_args(ChangeKind).index(self.kind)
        return kind, not self.is_flip, self.metric != "score", -self.size


class Paired(NamedTuple):
    """A case to describe: the metric to show, and its place and its change in each run."""

    metric: str
    places: Sequence[int | None]
    changes: Sequence[ChangeKind | None]


class ChangeCounts(Frozen):
    """The cases that a run shares with the first one. Each is in one of the six other counts."""

    shared: int
    worse: int
    lost: int
    better: int
    gained: int
    same: int
    unmeasured: int = Field(description="With no value in either run.")
    summary: str = Field(description="The same in a sentence.")


class ChangedCase(Frozen):
    """A case as a comparison shows it.

    Each list has an item for each run, which is None where the run has none. With repeats, the
    value is the mean of the tries, and the rest is of the worst try.
    """

    case_id: str | None
    line: int
    query: str
    reference: str | None = None
    metric: str = Field(description="That of `values`. It is another where the score is the same.")
    changes: tuple[ChangeKind | None, ...] = Field(description="From the first run.")
    lines: tuple[int | None, ...]
    values: tuple[float | None, ...]
    statuses: tuple[CaseStatus | None, ...]
    answers: tuple[str | None, ...]
    outputs: tuple[str | None, ...] = Field(description="Such as the retrieved ids, as JSON.")
    reasons: tuple[str | None, ...] = Field(description="The judge's faults, or the error.")

    def masked(self) -> "ChangedCase":
        """A run's file may hold unmasked text, and a report is often posted."""
        lists = {
            name: tuple(text and redact(text) for text in getattr(self, name))
            for name in ("answers", "outputs", "reasons")
        }
        texts = {
            "query": redact(self.query),
            "reference": self.reference and redact(self.reference),
        }
        return self.model_copy(update=lists | texts)


def in_precedence(metrics: Iterable[str]) -> list[str]:
    """Those first that say most of a system's quality."""

    def precedence(name: str) -> tuple[object, ...]:
        first = _WEIGHTIEST.index(name) if name in _WEIGHTIEST else len(_WEIGHTIEST)
        return first, not describe_metric(name).is_quality, place_of(name)

    return sorted(metrics, key=precedence)


def find_changes(pairing: Pairing, metric: str) -> dict[int, CaseChange]:
    """By the case's place in the earlier run: worse first, and within a kind the largest first.

    A score has steps and caps, so it can hide a change. Where a case's score is the same, the other
    quality metrics decide: a large change counts, in a metric in which the two runs clearly differ.
    """
    others = _clearly_moved(pairing) if metric == "score" else []
    changed = {}
    for first, second in pairing.places.items():
        change = _change(pairing, metric, first, second)
        if change is None and pairing.before.value(metric, first) is not None:
            found = (_change(pairing, name, first, second) for name in others)
            change = next((each for each in found if each and each.is_large), None)
        if change is not None:
            changed[first] = change
    return dict(sorted(changed.items(), key=lambda item: (item[1].order, item[0])))


def _clearly_moved(pairing: Pairing) -> list[str]:
    names = in_precedence(n for n in pairing.before.metrics if describe_metric(n).is_quality)
    moves = {name: mean(step for *_, step in pairing.differences(name)) for name in names}
    return [name for name, move in moves.items() if (move.low or 0) > 0 or (move.high or 0) < 0]


def _change(pairing: Pairing, metric: str, first: int, second: int) -> CaseChange | None:
    """A new error is worse by any metric. By the score, passing or not outweighs the points."""

    def gain(name: str) -> float:
        old, new = pairing.before.value(name, first), pairing.after.value(name, second)
        sign = 1 if describe_metric(name).higher_is_better else -1
        return 0 if old is None or new is None else sign * round(new - old, 9)

    old, new = pairing.before.value(metric, first), pairing.after.value(metric, second)
    had, has = old is not None, new is not None
    step = gain(metric)
    if describe_metric(metric).name.partition(":")[0] in ("score", "axis"):
        step *= -1 if pairing.after.value("block_rate", second) is not None else 1  # it must fail
    flip = pairing.before.errors.get(first, 0) - pairing.after.errors.get(second, 0)
    if flip > 0 and (not has or pairing.after.value("pass_rate", second) == 0):
        flip = 0  # the error gave way to a rejected answer, or to one that nobody scored
    if metric == "score":
        flip = flip or gain("pass_rate") or gain("block_rate")
    if flip or step:
        largest = max(old or 0, new or 0)
        is_large = abs(step) > least_large_change(describe_metric(metric), largest)
        kind: ChangeKind = "worse" if (flip or step) < 0 else "better"
        return CaseChange(kind, metric, bool(flip), abs(step), is_large)
    return None if had == has else CaseChange("lost" if had else "gained", metric)


def count_changes(pairing: Pairing, metric: str, changes: Mapping[int, CaseChange]) -> ChangeCounts:
    kinds = Counter[str](change.kind for change in changes.values())
    for place in pairing.places.keys() - changes.keys():
        kinds["unmeasured" if pairing.before.value(metric, place) is None else "same"] += 1
    errors = sum(
        pairing.after.errors.get(at, 0) > pairing.before.errors.get(first, 0)
        for first, at in pairing.places.items()
    )

    def remarks(kind: ChangeKind, errors: int = 0) -> str:
        ties = sum(each.kind == kind and each.metric != metric for each in changes.values())
        counts = (errors, "to an error"), (ties, "only in another metric")
        said = ", ".join(f"{count} {what}" for count, what in counts if count)
        return said and f" ({said})"

    phrases = {
        "worse": "got worse" + remarks("worse", errors),
        "lost": "lost " + ("its value" if kinds["lost"] == 1 else "their value"),
        "better": "got better" + remarks("better"),
        "gained": "gained a value",
        "same": "stayed the same",
        "unmeasured": "had no value in either run",
    }
    parts = ", ".join(f"{kinds[kind]} {phrase}" for kind, phrase in phrases.items() if kinds[kind])
    shared = len(pairing.places)
    summary = f"By {metric}, of {plural(shared, 'case')} in both runs, {parts}."
    return ChangeCounts(
        shared=shared,
        summary=summary if shared else "The runs have no case in common, so none was compared.",
        **{kind: kinds[kind] for kind in phrases},
    )


class _Side(NamedTuple):
    """What is shown of one run's case. The names are those of `ChangedCase`."""

    lines: int | None = None
    values: float | None = None
    statuses: CaseStatus | None = None
    answers: str | None = None
    outputs: str | None = None
    reasons: str | None = None


def describe_cases(runs: Sequence[Recorded], cases: Sequence[Paired]) -> tuple[ChangedCase, ...]:
    """Their text is fetched in a pass of its own, so that no other case's is ever held."""
    asked: dict[int, dict[str, object]] = {}
    sides = [[_Side()] * len(runs) for _ in cases]
    for column, run in enumerate(runs):
        rows = {
            at: row for row, each in enumerate(cases) if (at := each.places[column]) is not None
        }
        for place, case in cases_at(run, rows):
            row = rows[place]
            sides[row][column] = _side(case, cases[row].metric)
            asked.setdefault(
                row, case.model_dump(include={"case_id", "line", "query", "reference"})
            )

    def described(row: int, case: Paired) -> ChangedCase:
        lists = dict(zip(_Side._fields, zip(*sides[row], strict=True), strict=True))
        return ChangedCase.model_validate({**asked[row], **lists, **case._asdict()})

    return tuple(itertools.starmap(described, enumerate(cases)))


def _side(case: CaseResult, metric: str) -> _Side:
    shown = worst_try(case, metric)
    return _Side(
        case.line,
        case.means().get(metric),
        status_of(shown),
        shown.answer,
        _outputs(case, shown, metric),
        reason_for(shown) or shown.missing.get(metric),
    )


def _outputs(case: CaseResult, shown: Try, metric: str) -> str | None:
    """What the metric measured, if not the answer. With no answer, all that the system gave."""
    passages = case.tries[0].contexts if shown.contexts is None else shown.contexts
    ids = [each.id for each in passages or () if each.id]
    outputs = ({"retrieved": ids} if ids else {}) | shown.outputs
    if shown.answer or shown.error:
        name = _OUTPUT_OF.get(describe_metric(metric).stage)
        outputs = {name: outputs[name]} if name and name in outputs and not shown.error else {}
    return json.dumps(outputs, ensure_ascii=False) if outputs else None
