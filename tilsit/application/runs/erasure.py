"""Takes users' text out of the history, and leaves the figures that baselines rest on."""

from collections.abc import Callable
from datetime import datetime, timedelta

from tilsit.application.runs.history import BATCH, History
from tilsit.application.runs.model import CaseResult, RunStatus
from tilsit.application.runs.privacy import NO_TEXT
from tilsit.domain.result import utc_now

CANCELLED_BY_ERASURE = "a session in it was deleted"
_ERASED = "A session's text has been deleted from this run."
_EXPIRED = "This run's text has passed the retention period, and has been deleted."


class RunErasure:
    """Deletes text from stored runs.

    What leads to the text goes last, so that a second call finishes an interrupted one.
    """

    def __init__(self, history: History, now: Callable[[], datetime] = utc_now) -> None:
        self._history = history
        self._store = history.store
        self._now = now

    async def erase_session(self, session_id: str) -> int:
        """Gives the number of its cases. A run that has one, and is under way, is cancelled."""
        found = await self._store.places_of(session_id)
        for run_id, places in found.items():
            await self._history.end(run_id, RunStatus.CANCELLED, CANCELLED_BY_ERASURE)
            await self._strip(run_id, places, _ERASED)
        return sum(map(len, found.values()))

    async def expire(self, days: float) -> int:
        """Gives the number of runs. One that is under way keeps its text until it is over."""
        old = await self._store.with_text_before(self._now() - timedelta(days))
        for run_id in old:
            await self._strip(run_id, None, _EXPIRED)
            await self._store.mark_textless(run_id)
        return len(old)

    async def _strip(self, run_id: str, places: list[int] | None, note: str) -> None:
        """With no `places`, every case."""
        if (run := await self._store.get(run_id)) is None:  # an import that never ended
            await self._store.strip_cases(run_id, places or [], _bare)
            return
        if run.status.has_results:
            noted = run.model_copy(update={"notes": tuple(dict.fromkeys((*run.notes, note)))})
            await self._store.rewrite(NO_TEXT.run(noted))
            chosen = places or range(run.dataset.cases)
            for first in range(0, len(chosen), BATCH):
                await self._store.strip_cases(run_id, chosen[first : first + BATCH], _bare)
        await self._store.tidy(run_id, keep_cases=run.status.has_results)


def _bare(case: CaseResult) -> CaseResult:
    return NO_TEXT.case(case).model_copy(update={"session_id": None})
