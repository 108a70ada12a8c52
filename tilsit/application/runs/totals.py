"""A run's summaries, added up as its cases pass."""

from collections.abc import Sequence
from typing import Any

from tilsit.application.runs.catalogue import Measured, Selection, Tally
from tilsit.application.runs.model import CaseResult
from tilsit.domain.result import JudgeInfo, Usage

MAX_GROUPS = 100
_MAX_NOTES = 10
_TOO_MANY_GROUPS = f"Only the first {MAX_GROUPS} tags or splits have a summary."


class Totals:
    def __init__(self, selection: Selection) -> None:
        self._selection = selection
        self._whole = Tally(selection)
        self._by_tag: dict[str, Tally] = {}
        self._by_split: dict[str, Tally] = {}
        self._judges: dict[str, JudgeInfo] = {}
        self._usage = dict.fromkeys(Usage.model_fields, 0.0)
        self._notes: dict[str, None] = {}
        #: Each column that could not be read: the first such line, and how many cases.
        self._malformed: dict[str, tuple[int, int]] = {}

    def add(self, case: CaseResult, tries: Sequence[Measured]) -> None:
        self._whole.add(*tries)
        for column in sorted({column for each in tries for column in each.malformed}):
            line, count = self._malformed.get(column, (case.line, 0))
            self._malformed[column] = (line, count + 1)
        splits = [case.split] if case.split else []
        for groups, names in ((self._by_tag, case.tags), (self._by_split, splits)):
            for name in names:
                if name not in groups and len(groups) < MAX_GROUPS:
                    groups[name] = Tally(self._selection)
                if name in groups:
                    groups[name].add(*tries)
                else:
                    self._notes[_TOO_MANY_GROUPS] = None
        for result in (each.result for each in case.tries if each.result):
            if result.judge is not None and result.judge.version not in self._judges:
                self._judges[result.judge.version] = result.judge.model_copy(update={"route": None})
            if len(self._notes) < _MAX_NOTES:
                self._notes |= dict.fromkeys(result.notes)

    def add_unreadable(self, rows: int) -> None:
        """Count unreadable rows as unscored, in a run that has a `scored_rate`."""
        for _ in range(rows if self._whole.has("scored_rate") else 0):
            self._whole.add(Measured(values={"scored_rate": 0}))

    def charge(self, usage: Usage) -> None:
        for name, amount in usage:
            self._usage[name] += amount

    @property
    def usage(self) -> Usage:
        return Usage.model_validate({name: round(sum, 9) for name, sum in self._usage.items()})

    def fields(self) -> dict[str, Any]:
        """Those of a `Run`. It bootstraps intervals, so call it off the event loop."""
        unread = (
            f"`{column}` can't be read in {count} of the cases, first on line {line}. "
            "Its metrics leave them out, and each case's `missing` says why."
            for column, (line, count) in self._malformed.items()
        )
        return {
            "summary": self._whole.summary(),
            "by_tag": {name: tally.summary() for name, tally in self._by_tag.items()},
            "by_split": {name: tally.summary() for name, tally in self._by_split.items()},
            "details": self._whole.details(),
            "judges": tuple(self._judges.values()),
            "usage": self.usage,
            "notes": (*self._notes, *unread),
        }
