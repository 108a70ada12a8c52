"""Deletes by age and by session, in batches that never hold up the other writes for long."""

import asyncio
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Self

import sqlalchemy as sa

from tilsit.domain.result import Status, utc_now
from tilsit.infrastructure.sql.database import Database
from tilsit.infrastructure.sql.early_feedback import close_grades
from tilsit.infrastructure.sql.erased import REMEMBERED_FOR, erased, key_of, remember
from tilsit.infrastructure.sql.feedback import withdraw_guesses
from tilsit.infrastructure.sql.grades import grades, to_micros
from tilsit.infrastructure.sql.locks import MONITORING, STATISTICS, erasing
from tilsit.infrastructure.sql.replay_leases import is_live, replay_leases
from tilsit.infrastructure.sql.statements import some_rows

#: Another table's deletions, inside a write job. Each says how many rows went.
BySession = Callable[[sa.Connection, str], int]
ByAge = Callable[[sa.Connection, datetime, int], int]

#: The count that feedback belongs to.
FEEDBACK = "feedback_and_reviews"

_AT_ONCE = 100
#: No grade is counted, and no feedback, review or sample is written, beside a deletion.
_DERIVED = (STATISTICS, MONITORING)
#: Between batches, so that other processes get their turn at the locks.
_PAUSE_S = 0.01


@dataclass(frozen=True)
class Eraser:
    """How a feature's tables lose a session's rows, and old ones, inside a write job.

    `counted_as` is the key of the erasure's reply that its rows add to. `by_age` takes a cut-off
    and a limit, and is called until it returns 0. Whoever adds a session's rows holds STATISTICS,
    MONITORING or `against_erasure`, and first asks `is_erased_since`.
    """

    tables: Sequence[str]
    counted_as: str
    by_session: BySession
    by_age: ByAge | None = None

    @classmethod
    def of_rows(cls, table: sa.Table, counted_as: str) -> Self:
        """For a table whose rows go whole, by `session_id` and `created_us`."""

        def by_session(connection: sa.Connection, session_id: str) -> int:
            return connection.execute(table.delete().filter_by(session_id=session_id)).rowcount

        def by_age(connection: sa.Connection, cutoff: datetime, limit: int) -> int:
            old = some_rows(table, table.c.created_us < to_micros(cutoff), limit)
            return connection.execute(table.delete().where(old)).rowcount

        return cls([table.name], counted_as, by_session, by_age)


class SqlErasure:
    """Deletes grades, and runs the erasers. The daily totals of spend and statistics stay."""

    #: What it erases by itself.
    TABLES = (grades.name, replay_leases.name)

    def __init__(
        self,
        database: Database,
        erasers: Sequence[Eraser],
        now: Callable[[], datetime] = utc_now,
    ) -> None:
        self._database = database
        self._erasers = erasers
        self._now = now

    async def erase_session(self, session_id: str) -> dict[str, int]:
        """Delete a session. The erasers run with each batch, as counting a grade may add rows."""
        deleted: Counter[str] = Counter()

        def job(connection: sa.Connection) -> dict[str, int]:
            counts: Counter[str] = Counter()
            for eraser in self._erasers:
                counts[eraser.counted_as] += eraser.by_session(connection, session_id)
            remember(connection, session_id, [("session", session_id)])
            count, feedback = _delete_grades(connection, session_id)
            return {"grades": count, **counts, FEEDBACK: counts[FEEDBACK] + feedback}

        while True:
            deleted.update(batch := await self._database.write(job, *_DERIVED, erasing(session_id)))
            if batch["grades"] < _AT_ONCE:
                return dict(deleted)
            await asyncio.sleep(_PAUSE_S)

    async def expire_leases(self) -> None:
        """Delete the leases that a killed process left behind."""
        await self._all(_delete_some, replay_leases.c.replay_key, ~is_live(self._database.dialect))

    async def forget_erasures(self) -> None:
        """Forget the erasures that nothing under way can be older than."""
        old = erased.c.erased_at < (self._now() - REMEMBERED_FOR).timestamp()
        await self._all(_delete_some, erased.c.key, old)

    async def expire(self, days: float) -> int:
        """Delete what is older than this, and give the number of rows.

        A grade stays until the statistics have counted it, and a queued one until it is graded.
        """
        cutoff = self._now() - timedelta(days)
        others = [await self._all(e.by_age, cutoff, _AT_ONCE) for e in self._erasers if e.by_age]
        old = sa.and_(
            grades.c.created_us < to_micros(cutoff),
            grades.c.tallied,
            grades.c.status != Status.PENDING.value,
        )
        return sum(others) + await self._all(_delete_some, grades.c.seq, old)

    async def _all(self, batch: Callable[..., int], *arguments: object) -> int:
        total = 0
        while count := await self._database.write(lambda c: batch(c, *arguments), *_DERIVED):
            total += count
            await asyncio.sleep(_PAUSE_S)
        return total


def _delete_grades(connection: sa.Connection, session_id: str) -> tuple[int, int]:
    """A batch of grades, and the leases of those in flight. Counts grades, and their feedback."""
    some = sa.select(grades.c.seq).filter_by(session_id=session_id).limit(_AT_ONCE).correlate(None)
    stored = grades.delete().where(grades.c.seq.in_(some))
    in_flight = replay_leases.delete().filter_by(session_key=key_of("session", session_id))
    gone = connection.execute(stored.returning(grades.c.id, grades.c.request_id)).all()
    coming = connection.execute(
        in_flight.returning(replay_leases.c.grade_id, replay_leases.c.request_id)
    ).all()
    ids = [(grade_id, request_id) for grade_id, request_id in (*gone, *coming)]
    feedback = close_grades(connection, session_id, ids)
    if withdraw_guesses(connection, [request_id for _, request_id in ids if request_id]):
        feedback += close_grades(connection, session_id, ids)  # which may be this session's
    return len(gone), feedback


def _delete_some(
    connection: sa.Connection, key: sa.Column[Any], which: sa.ColumnElement[bool]
) -> int:
    some = sa.select(key).where(which).limit(_AT_ONCE).correlate(None)
    return connection.execute(key.table.delete().where(key.in_(some), which)).rowcount
