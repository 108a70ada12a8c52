"""The leases on the requests that are being judged. Times are on the database's clock."""

from contextlib import suppress
from typing import Any

import sqlalchemy as sa

from tilsit.application.grading.ports import ReplayLease
from tilsit.domain.case import Case
from tilsit.domain.errors import StoreUnavailable
from tilsit.domain.record import Record
from tilsit.domain.result import Status
from tilsit.infrastructure.sql.batches import BatchStatement, run_statements
from tilsit.infrastructure.sql.database import Database
from tilsit.infrastructure.sql.engine import database_now, metadata, upsert
from tilsit.infrastructure.sql.erased import key_of
from tilsit.infrastructure.sql.grades import grades, is_pending
from tilsit.infrastructure.sql.locks import of_requests

replay_leases = sa.Table(
    "claims",
    metadata,
    sa.Column("replay_key", sa.Text, primary_key=True),
    sa.Column("grade_id", sa.Text, nullable=False),
    sa.Column("expires_at", sa.Double, nullable=False),
    # With these, feedback and erasure know of a grade that is not stored yet.
    sa.Column("request_id", sa.Text),
    sa.Column("session_key", sa.Text),
)

_SECONDS = sa.column("seconds", sa.Double)
_Row = dict[str, Any]


def is_live(dialect: str) -> sa.ColumnElement[bool]:
    return replay_leases.c.expires_at >= database_now(dialect)


def releasing(dialect: sa.Dialect) -> BatchStatement:
    """Deletes the leases of grades that are stored. Its rows have `replay_key` and `id`."""

    def build(given: sa.FromClause) -> sa.Delete:
        stored = sa.select(given.c.replay_key, given.c.id).where(
            sa.exists().where(grades.c.id == given.c.id)
        )
        return replay_leases.delete().where(
            sa.tuple_(replay_leases.c.replay_key, replay_leases.c.grade_id).in_(stored)
        )

    return BatchStatement(dialect, [replay_leases.c.replay_key, grades.c.id], build)


class SqlReplayLeases:
    def __init__(self, database: Database) -> None:
        self._database = database
        dialect, column = database.engine.dialect, replay_leases.c
        key = [column.replay_key]
        turn = [column.grade_id, column.request_id, column.session_key]
        self._take = BatchStatement(dialect, [*key, *turn, _SECONDS], self._taking)
        self._find = BatchStatement(dialect, key, _finding)
        self._renew = BatchStatement(dialect, [*key, column.grade_id, _SECONDS], self._renewing)

    async def claim(
        self, replay_key: str, grade_id: str, seconds: float, case: Case | None = None
    ) -> ReplayLease:
        session_id = case.session_id if case else None
        row = {
            "replay_key": replay_key,
            "grade_id": grade_id,
            "seconds": seconds,
            "request_id": case.request_id if case else None,
            "session_key": None if session_id is None else key_of("session", session_id),
        }
        return await self._database.send(self._claim_all, row)

    def renew(self, replay_key: str, grade_id: str, seconds: float) -> None:
        row = {"replay_key": replay_key, "grade_id": grade_id, "seconds": seconds}
        with suppress(StoreUnavailable):
            self._database.start_sending(self._renew_all, row)

    def _claim_all(self, connection: sa.Connection, rows: list[_Row]) -> list[ReplayLease]:
        first = {row["replay_key"]: row for row in reversed(rows)}
        asked = list(first.values())
        taken, found = run_statements(
            connection, self._take(asked), locks=of_requests(*first), then=self._find(asked)
        )
        held = {key for (key,) in taken}
        # A result comes after a pending record of the same request, and takes its place here.
        earlier = {key: Record.model_validate_json(document) for key, document in found}
        leases = []
        for row in rows:
            record = earlier.get(key := row["replay_key"])
            if record is not None and record.status is not Status.PENDING:
                leases.append(ReplayLease(verdict=record))
            else:
                leases.append(ReplayLease(held=key in held and row is first[key], pending=record))
        return leases

    def _renew_all(self, connection: sa.Connection, rows: list[_Row]) -> list[None]:
        each = {row["replay_key"]: row for row in rows}
        run_statements(connection, self._renew(list(each.values())), locks=of_requests(*each))
        return [None] * len(rows)

    def _taking(self, given: sa.FromClause) -> sa.Insert:
        dialect, of_request = self._database.dialect, grades.c.replay_key == given.c.replay_key
        pending_id = sa.select(sa.func.min(grades.c.id)).where(of_request).scalar_subquery()
        new = sa.select(
            given.c.replay_key,
            sa.func.coalesce(pending_id, given.c.grade_id),
            database_now(dialect) + given.c.seconds,
            given.c.request_id,
            given.c.session_key,
        ).where(~sa.exists().where(of_request, ~is_pending))
        insert = upsert(dialect, replay_leases).from_select(list(replay_leases.c), new)
        return insert.on_conflict_do_update(
            index_elements=["replay_key"],
            set_={name: new for name, new in insert.excluded.items() if name != "replay_key"},
            where=~is_live(dialect),
        ).returning(replay_leases.c.replay_key)

    def _renewing(self, given: sa.FromClause) -> sa.Update:
        return (
            replay_leases.update()
            .where(
                replay_leases.c.replay_key == given.c.replay_key,
                replay_leases.c.grade_id == given.c.grade_id,
            )
            .values(expires_at=database_now(self._database.dialect) + given.c.seconds)
        )


def _finding(given: sa.FromClause) -> sa.Select[str, str]:
    found = sa.select(grades.c.replay_key, grades.c.document)
    return found.where(grades.c.replay_key == given.c.replay_key).order_by(~is_pending)
