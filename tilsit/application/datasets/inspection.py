"""What is wrong with a golden set, before anything is run."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from tilsit.application.runs.plan import digest
from tilsit.domain.row import BadRow, Row
from tilsit.text.sentences import words

#: The usual shares of a golden set, and how far from them a set may be unremarked.
MIX = {"typical": 0.7, "edge": 0.2, "adversarial": 0.1}
_MIX_SLACK = 0.1
_ENOUGH_CASES = 50
_LINES_NAMED = 5
_FIELDS = ("id", "answer", "contexts", "reference", "relevant", "tags", "split")


@dataclass
class DatasetReport:
    """An error would make a run's figures wrong, and a warning makes them worth less."""

    cases: int = 0
    tags: Counter[str] = field(default_factory=Counter)
    splits: Counter[str] = field(default_factory=Counter)
    errors: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def check_dataset(rows: Iterable[Row | BadRow]) -> DatasetReport:
    inspection = _Inspection()
    for row in rows:
        if isinstance(row, BadRow):
            inspection.report.errors.append(str(row))
        else:
            inspection.add(row)
    inspection.report.warnings += [*inspection.gaps(), *inspection.imbalances()]
    return inspection.report


class _Inspection:
    """Checks a set's rows one by one. It keeps hashes and line numbers, and no text."""

    def __init__(self) -> None:
        self.report = DatasetReport()
        self._first: dict[str, tuple[int, str | None]] = {}
        self._missing: defaultdict[str, list[int]] = defaultdict(list)

    def add(self, row: Row) -> None:
        case, split = row.case, row.columns.get("split")
        self.report.cases += 1
        self.report.tags.update(set(row.columns.get("tags", ())))
        self.report.splits.update([split] if split else [])
        given = {name for name in _FIELDS if row.columns.get(name) is not None}
        own = {"id": case.case_id, "answer": row.has_answer, "contexts": case.contexts}
        given |= {name for name, value in own.items() if value}
        given |= set() if case.reference is None else {"reference"}
        for name in set(_FIELDS) - given:
            self._missing[name].append(row.line)
        if fault := self._fault(row):
            self.report.errors.append(f"line {row.line}: {fault}")

    def _fault(self, row: Row) -> str | None:
        """Several answers to one question are no fault: they may be variants, or good and bad."""
        case, split = row.case, row.columns.get("split")
        question = (gist(case.query), [gist(turn.content) for turn in case.history])
        same_id = case.case_id and self._earlier(row, "id", case.case_id, case.variant)
        twin = self._earlier(row, "case", question, case.answer, case.contexts, case.variant)
        for what, key in (("question", question), ("group", row.columns.get("group"))):
            if split and key and (other := self._earlier(row, what, key)) and other[1] != split:
                return f"a leak into {split}: line {other[0]} has the same {what} in {other[1]}"
        if twin:
            return f"a duplicate of line {twin[0]}"
        if same_id:
            return f"the id {case.case_id} is on line {same_id[0]} too"
        return None

    def _earlier(self, row: Row, *key: object) -> tuple[int, str | None] | None:
        """The line and split of the first row with this key, unless it is this row."""
        own = (row.line, row.columns.get("split"))
        first = self._first.setdefault(digest(*key), own)
        return None if first is own else first

    def gaps(self) -> Iterator[str]:
        """A field that no row has is taken to be left out on purpose, but for the reference."""
        cases = self.report.cases
        for name in _FIELDS:
            if 0 < len(lines := self._missing[name]) < cases:
                named = ", ".join(map(str, lines[:_LINES_NAMED]))
                more = "..." if lines[_LINES_NAMED:] else ""
                yield f"`{name}` is missing from {len(lines)} of {cases} cases: line {named}{more}"
        if cases and len(self._missing["reference"]) == len(self._missing["relevant"]) == cases:
            yield "no case has a `reference` or `relevant` ids to be measured against"

    def imbalances(self) -> Iterator[str]:
        cases, tags = self.report.cases, self.report.tags
        if cases < _ENOUGH_CASES:
            yield f"{cases} cases give wide intervals: aim for {_ENOUGH_CASES} or more"
        if not tags.keys() & MIX.keys():
            yield f"no case is tagged {', '.join(MIX)}"
            return
        for tag, usual in MIX.items():
            if not tags[tag] or round(abs(tags[tag] / cases - usual), 9) > _MIX_SLACK:
                yield f"{tags[tag] / cases:.0%} of the cases are {tag}; the usual is {usual:.0%}"


def gist(text: str) -> str:
    """The words alone: a copy may differ in case, spacing and punctuation."""
    return " ".join(words(text)) or text
