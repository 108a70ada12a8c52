"""The stores that the pipeline needs. Only `bootstrap` picks the adapters."""

from dataclasses import dataclass
from typing import Protocol

from tilsit.application.grading.state import HostPolicy
from tilsit.domain.case import Case
from tilsit.domain.record import GradeCount, GradeCriteria, GradeFilter, GradePage, Record


@dataclass(frozen=True)
class ReplayLease:
    """The answer to a grade that asks to judge a request.

    The lease is this grade's if `held`, and else another's until there is a `verdict`. Where the
    request is queued, whoever judges it does so under the id of its `pending` record.
    """

    held: bool = False
    verdict: Record | None = None
    pending: Record | None = None


class GradeStore(Protocol):
    """The grades. It raises StoreUnavailable where it can't answer."""

    async def save(self, record: Record, replay_key: str | None = None) -> Record | None:
        """Store the record durably and release its lease, or give the record that conflicts.

        That is the result that its id or its request has already, or a pending record, which only a
        result of the same id that `is_replayed` replaces. A record that began before its session
        was erased is refused, with StoreUnavailable.
        """

    async def claim(
        self, replay_key: str, grade_id: str, seconds: float, case: Case | None = None
    ) -> ReplayLease:
        """Find the request's stored verdict, or else try to take its lease for `seconds`.

        `case` tells feedback and erasure whose grade is in flight.
        """

    def renew(self, replay_key: str, grade_id: str, seconds: float) -> None:
        """Extend a lease, if it is still this grade's. It neither waits nor raises."""

    async def get(self, grade_id: str) -> Record | None: ...

    async def page(self, wanted: GradeFilter) -> GradePage: ...

    async def count(self, wanted: GradeCriteria) -> GradeCount: ...


class Backlog(Protocol):
    """Cases that are graded after the reply."""

    async def defer(
        self,
        pending: Record,
        replay_key: str | None,
        policy: HostPolicy | None = None,
        hold_s: float = 0,
    ) -> Record:
        """Put the case on disk, with a job to grade it, or raise StoreUnavailable.

        The reply is `pending` itself, or the record that a request with the same key already has.
        If such a request is being judged, the case is queued under that grade's id.
        No worker takes the job for `hold_s` seconds, unless it is released sooner.
        """

    async def release(self, pending: Record) -> None:
        """Replace a case whose job is still held, and let a worker take it."""
