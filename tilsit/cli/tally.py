"""The summary that `tilsit grade` prints."""

import heapq
from collections import Counter

from rich.console import Console
from rich.table import Table

from tilsit.application.runs.unscored import Unscored
from tilsit.domain.grade import EvalGrade
from tilsit.domain.result import Result
from tilsit.text.printing import printable

_WORST_SHOWN = 5
_NOTES_SHOWN = 3


class GradeTotals:
    """Counts results as they pass, and keeps none. Placeholders are in no mean."""

    def __init__(self) -> None:
        self.bad_rows = 0
        self._grades: Counter[EvalGrade] = Counter()
        self.unscored = Unscored()
        self._points = 0.0
        self._in_mean = 0
        self._facts_unchecked = 0
        self._cost_usd = 0.0
        self._levels: dict[str, Counter[int]] = {}
        self._without_verdict: Counter[str] = Counter()
        self._unjudged: Counter[str] = Counter()
        self._failed_checks: Counter[str] = Counter()
        self._notes: dict[str, None] = {}
        self._worst: list[tuple[float, int, str]] = []

    @property
    def cases(self) -> int:
        return self._grades.total() + self._without_verdict.total()

    def add(self, line: int, result: Result) -> None:
        self.unscored.add(result)
        self._cost_usd += result.usage.cost_usd
        self._failed_checks.update(check.name for check in result.checks if check.passed is False)
        if len(self._notes) < _NOTES_SHOWN:
            self._notes |= dict.fromkeys(result.notes)
        if not result.has_verdict:
            self._without_verdict[f"{result.status} ({result.reason})"] += 1
            return
        self._grades[result.grade] += 1
        self._facts_unchecked += result.facts_unchecked
        if result.counts_in_means:
            self._in_mean += 1
            self._points += result.score
            for axis, rating in result.axes.items():
                self._levels.setdefault(axis, Counter())[rating.score] += 1
        if result.axes:
            self._unjudged.update(f"{axis} ({why})" for axis, why in result.unjudged.items())
        if result.grade is EvalGrade.C:
            fault = (result.feedback or "").partition("\n- ")[2].partition("\n")[0]
            name = f"line {line}" + (f" ({result.case_id})" if result.case_id else "")
            worst = [*self._worst, (result.score, line, f"{name}: {fault}")]
            self._worst = heapq.nsmallest(_WORST_SHOWN, worst)

    def show(self, console: Console) -> None:
        scored = self._grades.total()
        mean = f", mean score {self._points / self._in_mean:.1f}" if self._in_mean else ""
        console.print(f"{scored} of {self.cases} cases scored{mean}, cost ${self._cost_usd:.4f}")
        if scored:
            console.print("  ".join(f"{grade}: {self._grades[grade]}" for grade in EvalGrade))
        if self._facts_unchecked:
            console.print(f"{self._facts_unchecked} passed with no fact checked, so may be wrong")
        if self._levels:
            table = Table("Axis", "Mean", "1", "2", "3", "4", "5", box=None, padding=(0, 2, 0, 0))
            for axis, counts in self._levels.items():
                level = sum(level * count for level, count in counts.items()) / counts.total()
                table.add_row(axis, f"{level:.2f}", *(str(counts[n]) for n in range(1, 6)))
            console.print("", table, "")
        for title, counted in (
            ("Not scored", self._without_verdict),
            ("Not judged", self._unjudged),
            ("Failed checks", self._failed_checks),
        ):
            if counted:
                console.print(
                    f"{title}: " + ", ".join(f"{n} {k}" for k, n in counted.most_common())
                )
        if self._worst:
            console.print("Worst:")
        for score, _, text in self._worst:
            line = printable(f"  {score:4.1f}  {text}")
            console.print(line, no_wrap=True, overflow="ellipsis")
        for note in self._notes:
            console.print(f"Note: {note}")
        if self.bad_rows:
            console.print(f"{self.bad_rows} rows could not be graded: see above.")
