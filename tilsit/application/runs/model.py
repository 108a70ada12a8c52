"""A run as it is written to `run.json` and kept in the history."""

import statistics
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Annotated, Any, Literal

from pydantic import Field, field_validator

from tilsit.application.runs.catalogue import describe_metric
from tilsit.domain.base import Frozen, Label
from tilsit.domain.case import Context, Generation
from tilsit.domain.result import JudgeInfo, Result, Usage, new_id, utc_now
from tilsit.metrics.estimates import Estimate
from tilsit.version import __version__

FORMAT = 1

Summary = dict[str, Estimate]
Labels = Annotated[tuple[Label, ...], Field(max_length=100)]

#: Unicode counts these as letters or symbols, but they are drawn as blanks.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


def _visible(name: str) -> str | None:
    """The name without the space around it, or None if nothing of it would show."""
    shows = any(unicodedata.category(c)[0] in "LNPS" and c not in _BLANKS for c in name)
    return name.strip() if shows else None


class RunOptions(Frozen):
    """What to run, and how. Empty `tag`, `split` and `variant` mean all of them."""

    name: Label | None = None
    metrics: Labels = Field((), description="By default, the free ones that the columns allow.")
    target: Label | None = Field(None, description="What answers. None grades stored answers.")
    concurrency: int = Field(8, ge=1, le=1000)
    rate: float | None = Field(None, ge=0.001, description="Requests a second to the target.")
    timeout_s: float = Field(60, gt=0, le=3600, description="For one request to the target.")
    warm_up: int = Field(0, ge=0, description="The first so many requests are not timed.")
    repeat: int = Field(1, ge=1, le=100, description="Tries at each case.")
    quick: int | None = Field(None, ge=1, description="Only so many cases, drawn by `seed`.")
    seed: int = 0
    holdout: bool = Field(False, description="Run the rows of the split `holdout` too.")
    tag: Labels = ()
    split: Labels = ()
    variant: Labels = ()
    max_cost_usd: float | None = Field(None, ge=0, le=1e9, description="The judge's, in all.")
    count_tools: Labels = Field(
        (),
        description="The tools whose calls are compared with the expected ones. By default, all.",
        exclude_if=lambda names: not names,
    )
    column: Labels = Field(
        (),
        description="`FIELD=NAME`: read the column NAME, or a dotted path into one, as FIELD.",
        exclude_if=lambda pairs: not pairs,
    )

    @field_validator("name")
    @classmethod
    def _blank_is_none(cls, name: str | None) -> str | None:
        return _visible(name or "")

    @field_validator("column", mode="before")
    @classmethod
    def _may_be_one_or_an_object(cls, pairs: object) -> object:
        if isinstance(pairs, dict):
            return [f"{field}={name}" for field, name in pairs.items()]
        return [pairs] if isinstance(pairs, str) else pairs

    @field_validator("metrics", "count_tools", mode="before")
    @classmethod
    def _may_have_commas(cls, metrics: object) -> object:
        given = [metrics] if isinstance(metrics, str) else metrics
        if not isinstance(given, list | tuple):
            return metrics
        return [name.strip() for each in given for name in str(each).split(",") if name.strip()]


class Dataset(Frozen):
    """The rows that were chosen. `hash` covers their masked content, and not the file's format."""

    name: Label
    hash: str
    cases: int
    held_out: int = 0
    bad_rows: int = 0
    not_chosen: int = Field(0, description="Left out by `quick`, `tag`, `split` or `variant`.")
    unused_columns: int = Field(0, description="The run's `notes` name them.")
    faults: tuple[str, ...] = Field((), description="The first bad rows, by line and cause.")


class RunStatus(StrEnum):
    QUEUED = "queued"
    RUNNING = "running"
    FINISHED = "finished"
    STOPPED = "stopped"
    CANCELLED = "cancelled"
    FAILED = "failed"

    @property
    def is_over(self) -> bool:
        return self not in (RunStatus.QUEUED, RunStatus.RUNNING)

    @property
    def has_results(self) -> bool:
        """A run that was stopped for money has them, with the cases that it left unscored."""
        return self in (RunStatus.FINISHED, RunStatus.STOPPED)


Stage = Literal["answering", "grading"]


class RunProgress(Frozen):
    """Cases done in this stage. A target answers them all before any is graded."""

    stage: Stage = "grading"
    done: int = 0
    total: int = 0


class Run(Frozen):
    """All of `run.json` but its `cases`."""

    format: Literal[1] = 1
    id: str = Field(default_factory=new_id, pattern=r"^[0-9a-f]{32}$")
    name: Label
    status: RunStatus = RunStatus.QUEUED
    reason: str | None = Field(None, description="Why it stopped, failed or scored nothing.")
    created_at: datetime = Field(default_factory=utc_now)
    finished_at: datetime | None = None
    tilsit: str = Field(__version__, description="The version that ran it.")
    dataset: Dataset
    options: RunOptions = Field(default_factory=RunOptions)
    progress: RunProgress = Field(default_factory=RunProgress)
    judges: tuple[JudgeInfo, ...] = Field((), description="Each that gave a verdict.")
    usage: Usage = Field(default_factory=Usage, description="What judging has taken so far.")
    summary: Summary = Field(default_factory=dict)
    by_tag: dict[str, Summary] = Field(default_factory=dict)
    by_split: dict[str, Summary] = Field(default_factory=dict)
    details: dict[str, Any] = Field(default_factory=dict)
    notes: tuple[str, ...] = ()

    @field_validator("name")
    @classmethod
    def _can_be_seen(cls, name: str) -> str:
        return _visible(name) or "Unnamed run"

    @property
    def quality_metrics(self) -> list[str]:
        """Those that have a value, and say how good the outputs are."""
        measured = (name for name, each in self.summary.items() if each.value is not None)
        return [name for name in measured if describe_metric(name).is_quality]

    def summary_of(self, tag: str | None = None, split: str | None = None) -> Summary:
        if tag is not None:
            return self.by_tag.get(tag, {})
        return self.summary if split is None else self.by_split.get(split, {})


class Try(Frozen):
    """One answer to a case. `result` is None where there was no answer to grade."""

    answer: str | None = None
    contexts: tuple[Context, ...] | None = Field(
        None,
        description="Its passages. Absent where they are the first try's, and in older runs.",
        exclude_if=lambda contexts: contexts is None,
    )
    outputs: dict[str, Any] = Field(default_factory=dict, description="Such as `retrieved`.")
    generation: Generation | None = None
    result: Result | None = None
    metrics: dict[str, float] = Field(default_factory=dict)
    missing: dict[str, str] = Field(default_factory=dict, description="Metric to reason.")

    @property
    def error(self) -> str | None:
        """What the graded system failed with."""
        return self.generation.error or None if self.generation else None


class CaseResult(Frozen):
    """A case with its tries.

    `question` is a hash of the masked query and history, by which runs are paired.
    """

    line: int
    case_id: str | None = None
    session_id: Label | None = None
    question: str
    query: str
    reference: str | None = None
    intent: str | None = None
    variant: str | None = None
    tags: tuple[str, ...] = ()
    split: str | None = None
    tries: tuple[Try, ...] = Field(min_length=1)

    def means(self) -> dict[str, float]:
        """Each metric, over the tries that have it."""
        if len(self.tries) == 1:
            return self.tries[0].metrics
        names = {name for each in self.tries for name in each.metrics}
        return {
            name: statistics.fmean(t.metrics[name] for t in self.tries if name in t.metrics)
            for name in names
        }


@dataclass(frozen=True)
class Recorded:
    """A run that has results. `cases` reads them afresh, one at a time, and may block."""

    run: Run
    cases: Callable[[], Iterable[CaseResult]]


class RunPage(Frozen):
    items: tuple[Run, ...]
    next_cursor: str | None = Field(description="Null on the last page.")
