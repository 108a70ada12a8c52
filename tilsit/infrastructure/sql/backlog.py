"""Cases that wait to be graded. Only here is their text kept as it came, and only until then."""

import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

import sqlalchemy as sa

from tilsit.application.grading.deferred import GRADE, QueuedTerms
from tilsit.application.grading.state import HostPolicy
from tilsit.domain.record import Record
from tilsit.infrastructure.sql.batches import BatchStatement, BoundStatement, run_statements
from tilsit.infrastructure.sql.database import Database
from tilsit.infrastructure.sql.engine import metadata, upsert
from tilsit.infrastructure.sql.grade_store import Row, SqlGrades
from tilsit.infrastructure.sql.grades import grades, is_pending
from tilsit.infrastructure.sql.jobs import add_jobs, job_row, jobs, make_due
from tilsit.infrastructure.sql.locks import JOBS
from tilsit.infrastructure.sql.replay_leases import is_live, replay_leases
from tilsit.infrastructure.sql.sqlite_files import padded

queued_cases = sa.Table(
    "queued_cases",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("session_id", sa.Text, index=True),
    sa.Column("replay_key", sa.Text, index=True),
    sa.Column("document", sa.Text, nullable=False),
    # NULL for a case that version 0.1 queued.
    sa.Column("host_policy", sa.Text),
)

_IT = queued_cases.c.id == sa.bindparam("id")
_GET = sa.select(queued_cases.c.document).where(_IT)
_GET_TERMS = sa.select(queued_cases.c.host_policy, queued_cases.c.replay_key).where(_IT)
_REPLACE = queued_cases.update().where(queued_cases.c.id == sa.bindparam("grade_id"))
_DROP = (
    queued_cases.delete()
    .where(queued_cases.c.id.in_(sa.bindparam("ids", expanding=True)))
    .returning(queued_cases.c.id, queued_cases.c.replay_key, queued_cases.c.session_id)
)


class _Rows(NamedTuple):
    """What is stored for a case that is queued."""

    grade: Row
    case: Row
    job: Row


class _Ending(NamedTuple):
    kept: Record
    then: str | None


class SqlBacklog:
    """The queued cases.

    `on_queued` is called whenever a job has been added. Finishing a case and erasing it both begin
    by deleting its row here, so only one of them does.
    """

    def __init__(self, database: Database, store: SqlGrades, on_queued: Callable[[], None]) -> None:
        self._database = database
        self._store = store
        self._on_queued = on_queued
        self._add_case, self._add_job = (self._adding(table) for table in (queued_cases, jobs))

    async def defer(
        self,
        pending: Record,
        replay_key: str | None,
        policy: HostPolicy | None = None,
        hold_s: float = 0,
    ) -> Record:
        kept = await self._store.scrubbed(pending)

        def rows_of(pending: Record, kept: Record) -> _Rows:
            case = {
                "id": pending.id,
                "session_id": pending.case.session_id,
                "replay_key": replay_key,
                "document": self._document(pending, kept),
                "host_policy": policy and policy.model_dump_json(),
            }
            job = job_row(GRADE, pending.id, time.time() + hold_s)
            return _Rows(self._store.row(kept, replay_key), case, job)

        def unless_it_is_there(connection: sa.Connection) -> Record:
            # The lease is read first: a grade loses it only when it is stored.
            of_request = (replay_leases.c.replay_key == replay_key) & is_live(
                connection.dialect.name
            )
            in_flight = connection.scalar(sa.select(replay_leases.c.grade_id).where(of_request))
            if earlier := self._store.earlier(connection, rows.grade):
                return pending if earlier.id == pending.id else earlier
            own, masked = (r.model_copy(update={"id": in_flight or r.id}) for r in (pending, kept))
            again = rows_of(own, masked)
            self._store.replace(connection, [again.grade | {"request_key": None}])
            run_statements(connection, *self._queueing([again]))
            return own

        rows = rows_of(pending, kept)
        queued: Record | None = pending
        if not await self._database.send(self._queue_new, rows):
            queued = await self._store.write_unless_erased(kept, rows.grade, unless_it_is_there)
        assert queued is not None
        self._on_queued()
        return queued

    async def release(self, pending: Record) -> None:
        document = self._document(pending, await self._store.scrubbed(pending))

        def job(connection: sa.Connection) -> None:
            if make_due(connection, GRADE, pending.id):
                connection.execute(_REPLACE, {"grade_id": pending.id, "document": document})

        await self._database.write(job, JOBS.shared)
        self._on_queued()

    async def terms(self, grade_id: str) -> QueuedTerms:
        row = await self._database.read(lambda c: c.execute(_GET_TERMS, {"id": grade_id}).first())
        policy, replay_key = row or (None, None)
        return QueuedTerms(HostPolicy.model_validate_json(policy) if policy else None, replay_key)

    async def get(self, grade_id: str) -> Record | None:
        document = await self._database.read(lambda c: c.scalar(_GET, {"id": grade_id}))
        return None if document is None else Record.model_validate_json(document)

    async def finish(self, record: Record, then: str | None) -> bool:
        """Where something is masked, the raw text leaves SQLite's files before the result shows."""
        kept = await self._store.scrubbed(record)
        if not self._needs_purge(record, kept):
            return await self._store_result(kept, then)
        masked = {"grade_id": kept.id, "document": kept.model_dump_json()}
        await self._database.write(lambda c: c.execute(_REPLACE, masked).close(), JOBS.shared)
        return await self.publish(kept, then)

    async def publish(self, kept: Record, then: str | None) -> bool:
        await self._database.purge_soon()
        return await self._store_result(kept, then)

    async def _store_result(self, kept: Record, then: str | None) -> bool:
        ending = _Ending(kept, then)
        return await self._database.write_together(self._store_results, ending, JOBS.shared)

    def _store_results(self, connection: sa.Connection, endings: list[_Ending]) -> list[bool]:
        ids = [ending.kept.id for ending in endings]
        queued = {row.id: row for row in connection.execute(_DROP, {"ids": ids})}
        is_first = [id in queued and id not in ids[:place] for place, id in enumerate(ids)]
        wanted = [ending for ending, first in zip(endings, is_first, strict=True) if first]

        def row_of(kept: Record) -> Row:
            _, replay_key, session_id = queued[kept.id]
            is_late = session_id and not kept.case.session_id  # its trace has named it since
            return self._store.row(kept.in_session(session_id) if is_late else kept, replay_key)

        self._store.replace(connection, [row_of(ending.kept) for ending in wanted])
        add_jobs(connection, [job_row(e.then, e.kept.id) for e in wanted if e.then])
        return is_first

    def _queue_new(self, connection: sa.Connection, each: list[_Rows]) -> list[bool]:
        return self._store.add_new(connection, [rows.grade for rows in each], *self._queueing(each))

    def _queueing(self, each: Sequence[_Rows]) -> list[BoundStatement]:
        return [self._add_case([r.case for r in each]), self._add_job([r.job for r in each])]

    def _adding(self, table: sa.Table) -> BatchStatement:
        """Adds the rows whose `id` is that of a pending grade."""

        def build(given: sa.FromClause) -> sa.Insert:
            rows = sa.select(given).where(sa.exists().where(grades.c.id == given.c.id, is_pending))
            insert = upsert(self._database.dialect, table).from_select(list(table.c), rows)
            return insert.on_conflict_do_nothing()

        return BatchStatement(self._database.engine.dialect, table.c, build)

    def _document(self, pending: Record, kept: Record) -> str:
        document = pending.model_dump_json()
        return padded(document) if self._needs_purge(pending, kept) else document

    def _needs_purge(self, record: Record, kept: Record) -> bool:
        return self._database.dialect == "sqlite" and kept != record


def delete_session(connection: sa.Connection, session_id: str) -> int:
    """Drop a session's queued cases, in the write job that deletes its grades, and count them.

    The result of one that is being graded just then is thrown away.
    """
    theirs = queued_cases.c.session_id == session_id
    return connection.execute(queued_cases.delete().where(theirs)).rowcount
