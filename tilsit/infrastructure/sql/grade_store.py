"""Stores grades, and reads them back.

Nearly every grade is new: no other has its id or its request, and its session hasn't been erased.
Those are stored in batches, each in one round trip. The rest get a transaction of their own.
"""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any

import sqlalchemy as sa
from pydantic_core import to_json

from tilsit.domain.case import LARGE_CASE
from tilsit.domain.record import GradeCount, GradeCriteria, GradeFilter, GradePage, Record
from tilsit.domain.result import Status
from tilsit.infrastructure.sql import locks
from tilsit.infrastructure.sql.batches import BatchStatement, BoundStatement, run_statements
from tilsit.infrastructure.sql.database import Database
from tilsit.infrastructure.sql.early_feedback import close_grades
from tilsit.infrastructure.sql.engine import upsert
from tilsit.infrastructure.sql.erased import SessionErased, erased, is_erased_since, key_of
from tilsit.infrastructure.sql.grade_search import count_matches, find_page
from tilsit.infrastructure.sql.grades import grades, is_pending, keep_at_hand, row_of
from tilsit.infrastructure.sql.replay_leases import (
    SqlReplayLeases,
    is_live,
    releasing,
    replay_leases,
)
from tilsit.infrastructure.sql.sqlite_files import padded

Row = dict[str, Any]

_COLUMNS = [column for column in grades.c if column.name != "seq"]
_CONDITIONS = [sa.column(name, sa.Text) for name in ("request_key", "session_key")]
_EARLIER = (
    sa.select(grades.c.document)
    .where((grades.c.replay_key == sa.bindparam("key")) | (grades.c.id == sa.bindparam("id")))
    .order_by(is_pending)
    .limit(1)
)


class SqlGrades:
    """The stored grades.

    `scrub` takes out of a record what may not be stored. One page of a search reads at most
    `searched` grades.
    """

    def __init__(
        self,
        database: Database,
        scrub: Callable[[Record], Record] = lambda record: record,
        searched: int = 5000,
    ) -> None:
        self._searched = searched
        self._database = database
        self._scrub = scrub
        self._saving: set[asyncio.Task[Record | None]] = set()
        dialect = database.engine.dialect
        self._add_new = BatchStatement(dialect, [*_COLUMNS, *_CONDITIONS], self._adding_new)
        self._replace = BatchStatement(dialect, _COLUMNS, self._replacing)
        self._release = releasing(dialect)
        requests = SqlReplayLeases(database)
        self.claim, self.renew = requests.claim, requests.renew

    async def save(self, record: Record, replay_key: str | None = None) -> Record | None:
        """Raises SessionErased if the grade began before its session was erased."""
        kept = await self.scrubbed(record)
        row = self.row(kept, replay_key)
        # A caller who can wait no longer is told `stored: false`, but the grade is still kept.
        is_new = asyncio.wrap_future(self._database.start_sending(self._save_new, row))
        saving = asyncio.create_task(self._finish_saving(is_new, kept, row))
        self._saving.add(saving)
        saving.add_done_callback(self._forget)
        return await asyncio.shield(saving)

    async def scrubbed(self, record: Record) -> Record:
        case = record.case
        is_large = case.size > LARGE_CASE or len(to_json(case.metadata)) > LARGE_CASE
        return await asyncio.to_thread(self._scrub, record) if is_large else self._scrub(record)

    async def get(self, grade_id: str) -> Record | None:
        query = sa.select(grades.c.document).where(grades.c.id == grade_id)
        document = await self._database.read(lambda connection: connection.scalar(query))
        return None if document is None else Record.model_validate_json(document)

    async def page(self, wanted: GradeFilter) -> GradePage:
        return await self._database.read(lambda c: find_page(c, wanted, self._searched))

    async def count(self, wanted: GradeCriteria) -> GradeCount:
        return await self._database.read(lambda c: count_matches(c, wanted, self._searched))

    def row(self, kept: Record, replay_key: str | None = None) -> Row:
        """The row of a record that is `scrubbed`, with the keys that tell whether it is new."""
        row, session_id = row_of(kept, replay_key), kept.case.session_id
        keep_at_hand(self._database.engine, row, kept)
        # Retention frees whole pages, so only a session's rows can leave a copy among the others.
        may_be_erased = session_id or kept.traceparent  # a trace may name its session later
        if may_be_erased and self._database.dialect == "sqlite" and row["search_text"] != "\n":
            row["search_text"] = padded(row["search_text"], row["document"])
        session_key = None if session_id is None else key_of("session", session_id)
        return row | {"request_key": replay_key, "session_key": session_key}

    def add_new(
        self, connection: sa.Connection, rows: Sequence[Row], *more: BoundStatement
    ) -> list[bool]:
        """Store those that are new, with `more` in the same transaction, and say which."""
        firsts = {row["request_key"] or row["id"]: row for row in reversed(rows)}
        chosen = list(reversed(firsts.values()))
        needed = [
            *locks.against_erasure(*(row["session_id"] for row in chosen)),
            *locks.of_requests(*firsts),
        ]
        added, *_ = run_statements(connection, self._add_new(chosen), *more, locks=needed)
        ids = {grade_id for (grade_id,) in added}
        new = {id(row) for row in chosen if row["id"] in ids}
        return [id(row) in new for row in rows]

    def replace(self, connection: sa.Connection, rows: Sequence[Row]) -> None:
        """Store them in the caller's write job, each in place of any pending record of its id."""
        run_statements(connection, self._replace(rows), self._releasing(rows))

    def earlier(self, connection: sa.Connection, row: Row) -> Record | None:
        """The stored record of this request or id: its result, or else its pending record."""
        document = connection.scalar(_EARLIER, {"key": row["request_key"], "id": row["id"]})
        return None if document is None else Record.model_validate_json(document)

    async def write_unless_erased(
        self, kept: Record, row: Row, job: Callable[[sa.Connection], Record | None]
    ) -> Record | None:
        """Do a job for a record that isn't new, with its request to itself."""
        session_id = kept.case.session_id

        def guarded(connection: sa.Connection) -> Record | None:
            if is_erased_since(connection, session_id, kept.created_at):
                raise SessionErased
            return job(connection)

        def close(connection: sa.Connection) -> None:
            assert session_id is not None
            connection.execute(replay_leases.delete().where(replay_leases.c.grade_id == kept.id))
            close_grades(connection, session_id, [(kept.id, kept.case.request_id)])

        needed = locks.of_requests(row["request_key"] or row["id"])
        try:
            return await self._database.write(guarded, *needed, *locks.against_erasure(session_id))
        except SessionErased:
            await self._database.write(close, locks.STATISTICS)
            raise

    async def _finish_saving(
        self, is_new: asyncio.Future[bool], kept: Record, row: Row
    ) -> Record | None:
        def job(connection: sa.Connection) -> Record | None:
            earlier = self.earlier(connection, row)
            is_awaited = earlier and earlier.id == kept.id and earlier.status is Status.PENDING
            if earlier is None or (is_awaited and kept.is_replayed):
                self.replace(connection, [row])
                return None
            connection.execute(replay_leases.delete().where(replay_leases.c.grade_id == kept.id))
            # It is this very record if the connection broke after its commit.
            return None if earlier.model_dump_json() == row["document"] else earlier

        return None if await is_new else await self.write_unless_erased(kept, row, job)

    def _forget(self, saving: asyncio.Task[Record | None]) -> None:
        self._saving.discard(saving)
        if not saving.cancelled():
            saving.exception()  # so that asyncio doesn't log one that nobody is waiting for

    def _save_new(self, connection: sa.Connection, rows: list[Row]) -> list[bool]:
        return self.add_new(connection, rows, self._releasing(rows))

    def _releasing(self, rows: Sequence[Row]) -> BoundStatement:
        claimed = (row for row in rows if row["request_key"])
        return self._release([{"replay_key": r["request_key"], "id": r["id"]} for r in claimed])

    def _adding_new(self, given: sa.FromClause) -> sa.Insert:
        dialect = self._database.dialect
        is_being_judged = sa.exists().where(
            replay_leases.c.replay_key == given.c.request_key, is_live(dialect)
        )
        new = sa.select(*(given.c[column.name] for column in _COLUMNS)).where(
            ~sa.exists().where(erased.c.key == given.c.session_key),
            ~sa.exists().where(grades.c.replay_key == given.c.request_key),
            (given.c.status != Status.PENDING.value) | ~is_being_judged,
        )
        insert = upsert(dialect, grades).from_select(_COLUMNS, new).inline()
        return insert.on_conflict_do_nothing(index_elements=["id"]).returning(grades.c.id)

    def _replacing(self, given: sa.FromClause) -> sa.Insert:
        # SQLite needs a WHERE, to tell the conflict's ON from a join's.
        rows = sa.select(*given.c).where(given.c.id.is_not(None))
        insert = upsert(self._database.dialect, grades).from_select(_COLUMNS, rows).inline()
        new = {column.name: insert.excluded[column.name] for column in _COLUMNS}
        return insert.on_conflict_do_update(index_elements=["id"], set_=new, where=is_pending)
