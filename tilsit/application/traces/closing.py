"""Closing the traces that have fallen quiet: their answers are queued, and their text goes."""

import asyncio
import hashlib
import logging
import time
from collections.abc import Callable
from datetime import UTC, datetime

from tilsit.application.grading.pipeline import Pipeline
from tilsit.application.grading.ports import GradeStore
from tilsit.application.traces.answers import Answer, final_answers
from tilsit.application.traces.cases import case_of, names_of
from tilsit.application.traces.ports import DueTrace, LateSessions, WaitingSpans
from tilsit.application.traces.receiver import LONGEST_WAIT_S
from tilsit.application.traces.tree import Tree
from tilsit.domain.errors import BadInput, StoreUnavailable
from tilsit.domain.result import Reason, Result, Source
from tilsit.domain.traces.step import StepKind

log = logging.getLogger(__name__)

#: A trace that lacks a span or an answer is waited for so many times as long as a whole one.
_PATIENCE = 6
#: How long a process has to close the traces that it took, before another may take them.
_LEASE_S = 60.0
_AT_ONCE = 8


class TraceCloser:
    """Closes the traces that are due.

    Any replica may close any trace. A span's grade has one id, so a second try adds none.
    """

    def __init__(
        self,
        store: WaitingSpans,
        sessions: LateSessions,
        pipeline: Pipeline,
        grades: GradeStore,
        wait_s: float,
        now: Callable[[], float] = time.time,
    ) -> None:
        self._store = store
        self._sessions = sessions
        self._pipeline = pipeline
        self._grades = grades
        self._wait_s = wait_s
        self._now = now
        self._profiles = {rules.profile for rules in pipeline.profiles.all_rules()}
        self._room = asyncio.Semaphore(_AT_ONCE)

    async def close_due(self) -> None:
        while due := await self._store.take_due(self._now(), self._now() + _LEASE_S):
            if any(await asyncio.gather(*map(self._try, due))):
                await self._store.purge()

    async def _try(self, trace: DueTrace) -> bool:
        """Whether text was deleted."""
        try:
            async with self._room:
                return await self._close(trace)
        except StoreUnavailable as error:
            log.warning("Putting off trace %s: %s", trace.id, error)
        except Exception:  # it would fail again, and its text must not stay
            log.exception("Trace %s could not be graded", trace.id)
            await self._store.forget(trace)
            return True
        return False

    async def _close(self, trace: DueTrace) -> bool:
        steps = await self._store.steps_of(trace.id)
        if len(steps) != trace.spans:  # it has just gained one, or been erased
            return False
        tree = Tree(steps)
        of_note = [step for step in steps if step.kind not in (StepKind.OTHER, StepKind.ASIDE)]
        waiting = [step for step in of_note if not step.closed]
        answers = await asyncio.to_thread(final_answers, tree) if waiting else []
        give_up_at = min(trace.last_at + _PATIENCE * self._wait_s, trace.opened_at + LONGEST_WAIT_S)
        if not (answers and tree.is_whole) and self._now() < give_up_at:
            await self._store.put_off(trace, give_up_at)
            return False
        if not of_note:
            await self._store.forget(trace)
            return False
        for answer in answers:
            await self._queue(trace, answer, tree)
        graded = {step.id for it in answers for step in (it.draft.step, it.draft.flow) if step}
        outlines = [step.without_text(closed=True, graded=step.id in graded) for step in waiting]
        # A span may have named the session while the answers were being queued.
        await self._sessions.name(await self._store.close(trace, outlines))
        return bool(waiting)

    async def _queue(self, trace: DueTrace, answer: Answer, tree: Tree) -> None:
        span_id = answer.draft.step.id
        grade_id = hashlib.sha256(f"{trace.id} {span_id}".encode()).hexdigest()[:32]
        if await self._grades.get(grade_id):
            return
        # It is dated by its arrival, so that an erasure since then keeps it from being stored.
        own = {
            "id": grade_id,
            "created_at": datetime.fromtimestamp(trace.last_at, UTC),
            "traceparent": f"00-{trace.id}-{span_id}-01",
        }
        names = names_of(trace.id, answer, tree, self._profiles)
        try:
            state = self._pipeline.begin(await asyncio.to_thread(case_of, answer, names, tree))
        except BadInput as error:
            why = f"The traced answer can't be graded: {error}."
            result = Result.unjudged_for(Reason.NOTHING_TO_JUDGE, why)
            result = result.model_copy(update=own | {"source": Source.SHADOW, "case_id": span_id})
            if names.profile not in self._profiles:
                names = names.model_copy(update={"profile": None})
            is_stored = (await self._pipeline.keep(result, names)).stored
        else:
            state = await self._pipeline.check(state.advance(**own))
            self._pipeline.announce(state)
            is_stored = state.result is not None
        if not is_stored:
            raise StoreUnavailable("its answer could not be queued")
