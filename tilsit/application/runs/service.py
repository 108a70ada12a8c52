"""Runs on the server. Their state is in the database, so any process can take one up."""

import asyncio
import contextvars
import io
import logging
import tempfile
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from typing import IO

from tilsit.application.jobs.queue import retry_until_store_is_up
from tilsit.application.runs.catalogue import select_metrics
from tilsit.application.runs.checkpoints import Checkpoints, Journal
from tilsit.application.runs.history import BATCH, History
from tilsit.application.runs.model import CaseResult, Run, RunOptions, RunProgress, RunStatus
from tilsit.application.runs.plan import Plan, ReadRows, make_plan
from tilsit.application.runs.runner import RunDeps, Runner, new_run
from tilsit.application.runs.targets import Target
from tilsit.domain.errors import BadInput, TilsitError
from tilsit.domain.result import Usage, utc_now

log = logging.getLogger(__name__)

#: How often progress is written, and a cancellation noticed.
TICK_S = 0.25
#: The process that has a run's rows is dead if it has not touched the run for this long.
_SILENCE_S = 30.0
_PART_BYTES = 128 * 1024


@dataclass
class _MemoryJournal:
    steps: dict[str, str] = field(default_factory=dict)

    async def recall(self, key: str) -> str | None:
        return self.steps.get(key)

    async def keep(self, key: str, document: str) -> None:
        self.steps[key] = document


class RunService:
    """Every run has a durable job, which calls `carry_out`; `wake` says that there is a new one.

    A run's rows wait in its journal, which is deleted when the run is over. Where no text may be
    stored the journal is in memory: the process that took the upload then does the work, and the
    job only watches for its death.
    """

    def __init__(
        self,
        deps: RunDeps,
        history: History,
        targets: Mapping[str, Callable[[], Target]],
        wake: Callable[[], None],
        *,
        stores_text: bool,
    ) -> None:
        self.history = history
        self.targets = targets
        self._deps = deps
        self._store = history.store
        self._wake = wake
        self._stores_text = stores_text
        self._in_memory: dict[str, asyncio.Task[None]] = {}

    async def start(self, name: str, read: ReadRows, options: RunOptions) -> Run:
        began = utc_now()
        select_metrics(options.metrics)
        self._require_target(options)
        profiles = self._deps.grader.pipeline.profiles
        with self._spool() as spool:
            plan = await asyncio.to_thread(make_plan, name, read, options, profiles, spool)
            run = new_run(plan, options)
            sessions = await asyncio.to_thread(_sessions_in, plan)
            await self._store.create(run)
            await self._store.put_sessions(run.id, sessions, began)
            journal = self._store.journal(run.id) if self._stores_text else _MemoryJournal()
            spool.seek(0)
            parts = 0
            while lines := spool.readlines(_PART_BYTES):
                await journal.keep(f"rows {parts}", b"".join(lines).decode())
                await self._store.update(run)
                parts += 1
            await journal.keep("parts", str(parts))
        if not self._stores_text:
            work = self._carry_out_here(run.id, journal)
            self._in_memory[run.id] = asyncio.create_task(work, context=contextvars.Context())
        self._wake()
        return run

    async def carry_out(self, run_id: str) -> None:
        """Safe to call again after any interruption."""
        journal = self._store.journal(run_id)
        beats, heard_at = None, time.monotonic()
        while await journal.recall("parts") is None:
            if (latest := await self._store.beats(run_id)) is None:
                break
            if latest != beats:
                beats, heard_at = latest, time.monotonic()
            elif time.monotonic() - heard_at > _SILENCE_S:
                await self.give_up(run_id, None)
            await asyncio.sleep(TICK_S)
        await self._finish(run_id, journal)

    async def give_up(self, run_id: str, error: Exception | None) -> None:
        reason = "the process that had the run ended" if error is None else "an internal error"
        await self.history.end(
            run_id, RunStatus.FAILED, str(error) if isinstance(error, TilsitError) else reason
        )

    async def aclose(self) -> None:
        """The runs that are in memory alone end with the process."""
        for run_id, task in list(self._in_memory.items()):
            task.cancel()
            await asyncio.wait([task])
            await asyncio.gather(self.give_up(run_id, None), return_exceptions=True)

    async def _carry_out_here(self, run_id: str, journal: Journal) -> None:
        try:
            await retry_until_store_is_up(lambda: self._finish(run_id, journal))
        except Exception as error:
            log.exception("Run %s failed", run_id)
            await self.give_up(run_id, error)
        finally:
            del self._in_memory[run_id]

    async def _finish(self, run_id: str, journal: Journal) -> None:
        run = await self._store.get(run_id)
        if run is not None and not run.status.is_over:
            reporter = _Reporter(self.history, run)
            try:
                ended = await reporter.watch(self._work(run, journal, reporter))
            except BadInput as error:  # a target or a profile has gone since the run began
                await self.give_up(run_id, error)
                return
            if ended is not None:
                await self._store.update(self.history.scrubber.run(ended))
            run = await self._store.get(run_id)
            if run is not None and run.status is RunStatus.CANCELLED:
                # The calls that the cancellation cut off have only now been charged.
                await self._store.rewrite(run.model_copy(update={"usage": reporter.usage()}))
        await self._store.tidy(run_id, keep_cases=run is not None and run.status.has_results)

    async def _work(self, run: Run, journal: Journal, reporter: "_Reporter") -> Run:
        self._require_target(run.options)
        async with AsyncExitStack() as stack:
            spool = stack.enter_context(self._spool())
            for part in range(int(await journal.recall("parts") or 0)):
                spool.write((await journal.recall(f"rows {part}") or "").encode())
            target = None
            if run.options.target is not None:
                target = await asyncio.to_thread(self.targets[run.options.target])
                stack.push_async_callback(target.aclose)
            runner = Runner(self._deps, run, Plan(run.dataset, spool), Checkpoints(journal))
            reporter.runner = runner
            ended = await runner.run(target, reporter)
        await reporter.flush()
        return ended

    def _spool(self) -> IO[bytes]:
        return tempfile.TemporaryFile() if self._stores_text else io.BytesIO()

    def _require_target(self, options: RunOptions) -> None:
        if options.target is not None and options.target not in self.targets:
            raise BadInput(
                "a target must be one that TILSIT_RUN_TARGETS names; "
                f"there are {', '.join(self.targets) or 'none'}"
            )


def _sessions_in(plan: Plan) -> dict[int, str]:
    sessions = (row.case.session_id for row in plan.rows())
    return {place: session for place, session in enumerate(sessions) if session}


class _Reporter:
    """Writes a run's cases, progress and spend to the database."""

    def __init__(self, history: History, run: Run) -> None:
        self.run = run.model_copy(update={"status": RunStatus.RUNNING})
        self.runner: Runner | None = None
        self._history = history
        self._waiting: list[CaseResult] = []
        self._written = 0

    def usage(self) -> Usage:
        """A run that was taken up again keeps its old figures until the new ones pass them."""
        latest = self.runner.usage if self.runner else self.run.usage
        return max(latest, self.run.usage, key=lambda usage: usage.cost_usd)

    async def watch(self, work: Awaitable[Run]) -> Run | None:
        """None if the run was cancelled."""
        task = asyncio.ensure_future(work)
        try:
            while await self._save():
                if (await asyncio.wait([task], timeout=TICK_S))[0]:
                    return task.result()
            return None
        finally:
            task.cancel()
            await asyncio.gather(task, return_exceptions=True)

    async def _save(self) -> bool:
        return await self._history.store.update(self.run.model_copy(update={"usage": self.usage()}))

    async def advance(self, progress: RunProgress) -> None:
        """A run that was taken up again passes its old cases first. That is not going back."""
        now, before = ((p.stage == "grading", p.done) for p in (progress, self.run.progress))
        if now > before:
            self.run = self.run.model_copy(update={"progress": progress})

    async def add(self, case: CaseResult) -> None:
        self._waiting.append(self._history.scrubber.case(case))
        if len(self._waiting) >= BATCH:
            await self.flush()

    async def flush(self) -> None:
        if self._waiting:
            await self._history.store.put_cases(self.run.id, self._written, self._waiting)
            self._written += len(self._waiting)
            self._waiting = []
