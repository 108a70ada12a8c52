"""Drawing a golden set from stored grades: no duplicates, and spread over intents and grades."""

import asyncio
import json
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from itertools import islice
from typing import Literal, TypeVar

from pydantic import Field

from tilsit.application.datasets.inspection import gist
from tilsit.application.grading.ports import GradeStore
from tilsit.application.grading.scan import GradeScan
from tilsit.application.runs.plan import digest
from tilsit.domain.base import Frozen
from tilsit.domain.errors import NotFound
from tilsit.domain.golden import golden_row, grade_tag, why_no_case
from tilsit.domain.record import GradeFilter, Record

T = TypeVar("T")

MOST_CASES = 5_000


class ExportOptions(Frozen):
    limit: int = Field(200, ge=1, le=MOST_CASES, description="The most cases.")
    distinct: Literal["question", "answer"] = Field(
        "question", description="One case for each question, or for each answer to it."
    )


class GoldenExport:
    """Chooses a golden set's grades.

    It keeps only ids and hashes, and reads the chosen ones again.
    """

    def __init__(self, store: GradeStore, options: ExportOptions) -> None:
        self._store = store
        self._options = options
        self._read = 0
        self._left_out: Counter[str] = Counter()
        self._has_older = False
        #: By intent, grade and the hash of what makes a duplicate: the newest such grade's id.
        self._strata: dict[str | None, dict[str, dict[str, str]]] = defaultdict(
            lambda: defaultdict(dict)
        )
        self._chosen: list[str] = []
        self.summary = ""

    async def among_matches(self, wanted: GradeFilter) -> None:
        """Raises NotFound if no case can be made."""
        scan = GradeScan(self._store, wanted)
        async for records in scan:
            await asyncio.to_thread(self._add, records)
        self._has_older = scan.has_older
        self._choose()

    async def among(self, grade_ids: Iterable[str]) -> None:
        """As `among_matches`."""
        for grade_id in grade_ids:
            if record := await self._store.get(grade_id):
                self._add([record])
        self._choose()

    async def lines(self, *tags: str) -> AsyncIterator[str]:
        """JSON Lines, in ASCII so that no answer's character ends a line."""
        for grade_id in self._chosen:
            if record := await self._store.get(grade_id):  # unless it was erased meanwhile
                yield json.dumps(golden_row(record, *tags)) + "\n"

    def _add(self, records: Sequence[Record]) -> None:
        for record in records:
            self._read += 1
            if why := why_no_case(record):
                self._left_out[why] += 1
                continue
            case = record.case
            said = [gist(turn.content) for turn in case.history if turn.role != "system"]
            answer = gist(case.answer) if self._options.distinct == "answer" else None
            key = digest(gist(case.query), said, answer)
            self._strata[case.intent][grade_tag(record)].setdefault(key, record.id)

    def _choose(self) -> None:
        """Intents take turns, and within each its grades do. The rarest goes first."""
        taken: set[str] = set()

        def untaken(stratum: dict[str, str]) -> Iterator[str]:
            for key in sorted(stratum):  # by hash, which is as good as by chance and repeatable
                if key not in taken:
                    taken.add(key)
                    yield stratum[key]

        intents = sorted(self._strata.values(), key=lambda grades: sum(map(len, grades.values())))
        turns = _in_turn(_in_turn(map(untaken, sorted(it.values(), key=len))) for it in intents)
        self._chosen = list(islice(turns, self._options.limit))
        distinct = len({key for grades in intents for keys in grades.values() for key in keys})
        self._left_out[f"repeating the same {self._options.distinct}"] = (
            self._read - self._left_out.total() - distinct
        )
        self._left_out[f"past the limit of {self._options.limit:,}"] = distinct - len(self._chosen)
        self.summary = self._summary()
        if not self._chosen:
            raise NotFound(self.summary)

    def _summary(self) -> str:
        cases = len(self._chosen)
        sentences = [
            f"{cases:,} case{'s' * (cases != 1)} from {self._read:,} stored "
            f"grade{'s' * (self._read != 1)}."
            if self._read
            else "No stored grade matches."
        ]
        if left_out := [f"{n:,} {why}" for why, n in self._left_out.items() if n]:
            sentences.append(f"Left out: {'; '.join(left_out)}.")
        if self._has_older:
            sentences.append("Older grades were not read: choose an earlier period for those.")
        return " ".join(sentences)


def _in_turn(sources: Iterable[Iterator[T]]) -> Iterator[T]:
    """One from each, round after round. Nothing is taken from a source before it is needed."""
    left = list(sources)
    while left:
        this_round, left = left, []
        for source in this_round:
            for item in islice(source, 1):
                left.append(source)
                yield item
