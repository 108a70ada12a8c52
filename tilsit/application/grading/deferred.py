"""Grading after the reply, in `async` and `shadow` mode, and telling the operator's webhook."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import NamedTuple, Protocol

from tilsit.application.call_context import Priority
from tilsit.application.checks import UNFINISHED, Checks
from tilsit.application.grading.pipeline import Pipeline
from tilsit.application.grading.ports import GradeStore
from tilsit.application.grading.replay import may_replay, with_replay
from tilsit.application.grading.state import GradingState, HostPolicy
from tilsit.application.jobs.queue import TryLater, retry_until_store_is_up
from tilsit.domain.errors import BadInput
from tilsit.domain.event import DeliveryFailed, Event
from tilsit.domain.record import Record
from tilsit.domain.result import Reason, Source, Status

log = logging.getLogger(__name__)

#: The names of the jobs, which are stored.
GRADE = "grade"
WEBHOOK = "webhook"

#: The judge was never asked, so another try costs nothing.
_WORTH_WAITING_OUT = (Reason.CIRCUIT_OPEN, Reason.LEDGER_UNAVAILABLE)


class QueuedTerms(NamedTuple):
    """What a case was queued under. `policy` is None for one that version 0.1 queued."""

    policy: HostPolicy | None
    replay_key: str | None


class QueuedCases(Protocol):
    """The cases as they came, until they are graded."""

    async def get(self, grade_id: str) -> Record | None:
        """The pending record, or the result if `finish` was interrupted."""

    async def terms(self, grade_id: str) -> QueuedTerms: ...

    async def finish(self, record: Record, then: str | None) -> bool:
        """Store the result, drop the case and add a job of the kind `then`, all or nothing.

        False, and nothing is stored, if another worker was first or the case has been deleted.
        """

    async def publish(self, kept: Record, then: str | None) -> bool:
        """Complete an interrupted `finish`, with the result that `get` gave."""


class _JudgeAway(TryLater):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


class BackgroundGrading:
    """The `grade` job. With `notify`, a live case's result is followed by a `webhook` job."""

    def __init__(self, pipeline: Pipeline, cases: QueuedCases, notify: bool) -> None:
        self._pipeline = pipeline
        self._cases = cases
        self._notify = notify

    async def grade(self, grade_id: str) -> None:
        if (state := await self._resume(grade_id)) is None:
            return
        try:
            state = await self._pipeline.judge(await self._check(state))
            if isinstance(state.outcome, Reason) and state.outcome in _WORTH_WAITING_OUT:
                raise _JudgeAway(state.outcome)
            await self._finish(state)
        finally:
            self._pipeline.replays.let_lapse(grade_id)

    async def give_up(self, grade_id: str, error: Exception | None) -> None:
        """Fail open, so that no case stays pending and no raw text stays behind."""
        if state := await self._resume(grade_id):
            reason = error.reason if isinstance(error, _JudgeAway) else Reason.INTERNAL_ERROR
            await self._finish(state.advance(outcome=state.outcome or reason))

    async def _resume(self, grade_id: str) -> GradingState | None:
        pending = await self._cases.get(grade_id)
        if pending is None:
            return None
        if pending.status is not Status.PENDING:
            await self._cases.publish(pending, self._next_job(pending))
            return None
        policy, replay_key = await self._cases.terms(grade_id)
        return self._state_of(pending, policy).advance(replay_key=replay_key)

    def _state_of(self, pending: Record, policy: HostPolicy | None) -> GradingState:
        """The state of a queued case, with its host's checks.

        With no `policy` this process's own applies. If it lacks the case's profile, the checks
        can still reject the answer, but no judge is asked.
        """
        state = GradingState(
            case=pending.case,
            source=pending.source,
            seconds=None,
            priority=Priority.BATCH,
            id=pending.id,
            created_at=pending.created_at,
            traceparent=pending.traceparent,
            language=pending.language,
            store=False,
            host_policy=policy,
            checks=pending.checks,
            checks_ms=pending.latency_ms.checks,
            notes=tuple(note for note in pending.notes if note not in pending.case.notes),
        )
        try:
            self._pipeline.rules_of(state)
        except BadInput as error:
            log.warning("Queued case %s can't be judged here: %s", pending.id, error)
            state = state.advance(
                host_policy=self._pipeline.policy_to_queue(self._pipeline.profiles.rules_for()),
                outcome=Reason.INTERNAL_ERROR,
                notes=(*state.notes, "The process that took this case lacks its profile."),
            )
        return state.with_any_block()

    async def _check(self, state: GradingState) -> GradingState:
        """L1 for a queued case, which a retry in `sync` mode may have judged, or be judging.

        It runs any built-in check that the host had no time for. This process's custom checks
        never run, as they are not the host's.
        """
        if state.needs_judge and any(check.detail == UNFINISHED for check in state.checks):
            found = await asyncio.to_thread(
                Checks().run, state.case, self._pipeline.rules_of(state).checks
            )
            anew = {check.name: check for check in found}
            checks = (anew.get(c.name, c) if c.detail == UNFINISHED else c for c in state.checks)
            state = state.advance(checks=tuple(checks)).with_any_block()
        earlier = await self._pipeline.replays.claim(state) if state.replay_key else None
        if earlier and may_replay(earlier, state):
            return with_replay(state, earlier)
        return state

    async def _finish(self, state: GradingState) -> None:
        state = await self._pipeline.decide(state)
        assert state.result is not None
        result = state.result.model_copy(update={"id": state.id, "stored": True})
        record = Record.of(result, state.case)
        then = self._next_job(record)
        # The verdict is paid for, so an outage is waited out here and the job isn't done again.
        if await retry_until_store_is_up(lambda: self._cases.finish(record, then)):
            self._pipeline.announce(state.advance(result=result))

    def _next_job(self, record: Record) -> str | None:
        return WEBHOOK if self._notify and record.source is Source.LIVE else None


async def send_result(
    grades: GradeStore, send: Callable[[Event], Awaitable[None]], grade_id: str
) -> None:
    """The `webhook` job. It sends the result as it is stored, so redacted, and not the case."""
    if (record := await grades.get(grade_id)) is None:
        return
    data = record.result.model_dump(mode="json")
    data |= record.case.model_dump(include={"request_id", "session_id", "attempt"})
    try:
        await send(
            Event(id=grade_id, type="grade.completed", timestamp=record.created_at, data=data)
        )
    except DeliveryFailed as failure:
        if not failure.final:
            raise TryLater(str(failure)) from failure
