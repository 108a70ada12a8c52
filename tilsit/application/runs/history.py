"""The runs that a database holds."""

import asyncio
import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import datetime
from typing import Protocol

from tilsit.application.runs.checkpoints import Journal
from tilsit.application.runs.model import CaseResult, Recorded, Run, RunPage, RunStatus
from tilsit.application.runs.privacy import Scrubber
from tilsit.domain.errors import Conflict, NotFound
from tilsit.domain.result import utc_now

JOB = "run"
#: Cases in one write, which must not hold up the ledger's.
BATCH = 20


class RunStore(Protocol):
    """The stored runs. It raises StoreUnavailable where it can't answer."""

    async def create(self, run: Run) -> bool:
        """With a job to carry it out, unless it is over. False if the id is taken."""

    async def update(self, run: Run) -> bool:
        """False, and nothing changes, if the stored run is over or gone."""

    async def beats(self, run_id: str) -> int | None:
        """How often a run has been updated. None if it is over or gone."""

    async def get(self, run_id: str) -> Run | None: ...

    async def page(self, limit: int, cursor: str | None) -> RunPage: ...

    async def put_cases(self, run_id: str, first: int, cases: Sequence[CaseResult]) -> None:
        """At the places from `first` on, over any that are there."""

    def cases(self, run_id: str, first: int = 0) -> Iterator[CaseResult]:
        """In order. This one blocks."""

    def journal(self, run_id: str) -> Journal:
        """It keeps nothing once the run is over or gone."""

    async def put_sessions(
        self, run_id: str, sessions: Mapping[int, str], began: datetime | None = None
    ) -> None:
        """The `session_id` of the case at each place that has one.

        If one has been erased since `began`, the run is cancelled, or an import is a Conflict.
        """

    async def places_of(self, session_id: str) -> dict[str, list[int]]:
        """A session's cases, by run."""

    async def strip_cases(
        self, run_id: str, places: Sequence[int], strip: Callable[[CaseResult], CaseResult]
    ) -> None:
        """Rewrite these cases, and forget their sessions."""

    async def rewrite(self, run: Run) -> None:
        """Change a run that is over."""

    async def with_text_before(self, cutoff: datetime) -> list[str]:
        """The runs that were begun by then, are over, and are not marked as textless."""

    async def mark_textless(self, run_id: str) -> None: ...

    async def tidy(self, run_id: str, *, keep_cases: bool) -> None:
        """Delete a run's journal, and perhaps its cases and their sessions."""

    async def delete(self, run_id: str) -> None: ...


class History:
    def __init__(self, store: RunStore, scrubber: Scrubber) -> None:
        self.store = store
        self.scrubber = scrubber

    async def get(self, run_id: str) -> Run:
        run = await self.store.get(run_id)
        if run is None:
            raise NotFound("no run has that id")
        return run

    async def recorded(self, run_id: str) -> Recorded:
        run = await self.get(run_id)
        if not run.status.has_results:
            raise Conflict(f"the run has no results: it is {run.status}")
        return Recorded(run, lambda: self.store.cases(run_id))

    async def add(self, recorded: Recorded) -> Run:
        """A run that was made elsewhere. It shows only once all its cases are in."""
        began = utc_now()
        run = self.scrubber.run(recorded.run)
        taken = Conflict("the history has this run already")
        if await self.store.get(run.id) is not None:
            raise taken
        cases, count = map(self.scrubber.case, recorded.cases()), 0
        try:
            while batch := await asyncio.to_thread(list, itertools.islice(cases, BATCH)):
                sessions = {at: c.session_id for at, c in enumerate(batch, count) if c.session_id}
                await self.store.put_sessions(run.id, sessions, began)
                await self.store.put_cases(run.id, count, batch)
                count += len(batch)
        except BaseException:
            if await self.store.get(run.id) is None:  # else another import of it has succeeded
                await self.store.tidy(run.id, keep_cases=False)
            raise
        if not await self.store.create(run):
            raise taken
        return run

    async def end(self, run_id: str, status: RunStatus, reason: str | None = None) -> bool:
        """End a run with no results, unless it is over. Whoever has it stops within a second."""
        run = await self.store.get(run_id)
        ending = {"status": status, "reason": reason, "finished_at": utc_now()}
        if run is None:
            return False
        if not await self.store.update(self.scrubber.run(run.model_copy(update=ending))):
            return False
        await self.store.tidy(run_id, keep_cases=False)
        return True

    async def cancel(self, run_id: str) -> Run:
        ended = await self.end(run_id, RunStatus.CANCELLED)
        run = await self.get(run_id)
        if not ended:
            raise Conflict(f"the run is already {run.status}")
        return run

    async def delete(self, run_id: str) -> None:
        if not (await self.get(run_id)).status.is_over:
            raise Conflict("the run is under way: cancel it first")
        await self.store.delete(run_id)
