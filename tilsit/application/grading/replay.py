"""A repeated request gets the first one's verdict, also when both arrive at once."""

import asyncio
import hashlib

from tilsit.application.grading.ports import GradeStore
from tilsit.application.grading.state import GradingState
from tilsit.application.privacy.hashing import safe_to_hash
from tilsit.domain.case import Case
from tilsit.domain.errors import StoreUnavailable
from tilsit.domain.grade import EvalGrade
from tilsit.domain.marks import decisive_fields
from tilsit.domain.record import Record
from tilsit.domain.result import Source, Status
from tilsit.domain.scoring import is_blocked

#: A lease lapses after a fifth of the deadline unless it is renewed, so that a retry after a crash
#: has time to judge. These are the bounds.
_SHORTEST_LEASE_S, _LONGEST_LEASE_S = 0.2, 5.0
_RENEWALS_TO_A_LEASE = 3
#: How long a grade with no deadline keeps its lease.
_LONGEST_HOLD_S = 600.0
_CLAIM_LIMIT_S = 10.0


def replay_key(case: Case, source: Source, version: str) -> str | None:
    """None without a `request_id`. Another judge or profile `version` judges afresh.

    It is stored, so it covers the masked text. That takes time on a large case.
    """
    if not case.request_id:
        return None
    fields = set(decisive_fields(Case))
    content = safe_to_hash(case).model_dump_json(include=fields, exclude_defaults=True)
    return hashlib.sha256(f"{source} {version} {content}".encode()).hexdigest()


class Replays:
    """Takes the leases on requests for this process's grades, and keeps renewing them."""

    def __init__(self, store: GradeStore) -> None:
        self._store = store
        self._renewals: dict[str, asyncio.TimerHandle] = {}

    async def claim(self, state: GradingState) -> Record | None:
        """Wait until this grade is the one to judge its request, or another has.

        Gives the request's stored record: its result, or else its pending one if it is queued.
        """
        assert state.replay_key is not None
        fifth = _LONGEST_LEASE_S if state.seconds is None else state.seconds / 5
        lease_s, pause = min(max(fifth, _SHORTEST_LEASE_S), _LONGEST_LEASE_S), 0.01
        while True:
            try:
                async with asyncio.timeout(state.seconds / 3 if state.seconds else _CLAIM_LIMIT_S):
                    lease = await self._store.claim(state.replay_key, state.id, lease_s, state.case)
            except (TimeoutError, StoreUnavailable):
                return None  # a judge that costs nothing can still answer
            if lease.verdict is not None:
                return lease.verdict
            if lease.held:
                until = asyncio.get_running_loop().time()
                until += min(state.seconds_left(), _LONGEST_HOLD_S)
                grade_id = lease.pending.id if lease.pending else state.id
                self._renew_later(state.replay_key, grade_id, lease_s, until)
                return lease.pending
            await asyncio.sleep(pause)
            pause = min(2 * pause, 0.1)

    def let_lapse(self, grade_id: str) -> None:
        """Stop renewing this grade's lease. Storing the grade ends it at once."""
        if renewal := self._renewals.pop(grade_id, None):
            renewal.cancel()

    def _renew_later(self, key: str, grade_id: str, lease_s: float, until: float) -> None:
        """Renew at a multiple of the interval, so that many grades' renewals share a write."""
        loop, every_s = asyncio.get_running_loop(), lease_s / _RENEWALS_TO_A_LEASE

        def renew() -> None:
            self._store.renew(key, grade_id, lease_s)
            self._renew_later(key, grade_id, lease_s, until)

        self.let_lapse(grade_id)
        if (when := round(loop.time() / every_s + 1) * every_s) < until:
            self._renewals[grade_id] = loop.call_at(when, renew)


def may_replay(earlier: Record, state: GradingState) -> bool:
    """Whether the earlier result may be reused.

    A pass may not, if a check now blocks the answer.
    """
    is_overruled = earlier.grade is not EvalGrade.C and is_blocked(state.checks)
    return earlier.status is not Status.PENDING and not is_overruled


def with_replay(state: GradingState, earlier: Record) -> GradingState:
    """Take the earlier record's result, with its spans cut from the answer as it came, unmasked.

    A shadow verdict asks for no regeneration, as it must change nothing that users see.
    """
    case = state.case
    spans = tuple(
        span.model_copy(update={"text": case.answer[span.start : span.end]})
        for span in earlier.unsupported
    )
    regenerate = earlier.regenerate and earlier.source is not Source.SHADOW
    changes = {"unsupported": spans, "case_id": case.case_id, "regenerate": regenerate}
    return state.advance(result=earlier.result.model_copy(update=changes), is_replay=True)
