"""The history of runs, and the journals of those under way."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Any

import sqlalchemy as sa

from tilsit.application.runs.erasure import CANCELLED_BY_ERASURE
from tilsit.application.runs.history import JOB
from tilsit.application.runs.model import CaseResult, Run, RunPage, RunStatus
from tilsit.domain.errors import Conflict, StoreUnavailable
from tilsit.domain.result import utc_now
from tilsit.infrastructure.sql.database import Database
from tilsit.infrastructure.sql.engine import Serial, cause_of, metadata, upsert
from tilsit.infrastructure.sql.erased import erased_among, is_erased_since
from tilsit.infrastructure.sql.jobs import add_job
from tilsit.infrastructure.sql.locks import against_erasure, of_run
from tilsit.infrastructure.sql.pages import read_page
from tilsit.infrastructure.sql.sqlite_files import ErasableText
from tilsit.infrastructure.sql.statements import replacing

_PAGE = 100
_ERASED_MEANWHILE = "a session in the run was deleted while it was being imported"

runs = sa.Table(
    "runs",
    metadata,
    sa.Column("seq", Serial, primary_key=True),
    sa.Column("id", sa.Text, nullable=False, unique=True),
    sa.Column("is_over", sa.Boolean, nullable=False),
    sa.Column("beats", sa.BigInteger, nullable=False),
    sa.Column("document", sa.Text, nullable=False),
    # NULL once retention has taken its text.
    sa.Column("text_since", sa.Double),
    # The document that it will have once its journal is gone.
    sa.Column("ending", sa.Text),
)

run_cases = sa.Table(
    "run_cases",
    metadata,
    sa.Column("run_id", sa.Text, primary_key=True),
    sa.Column("place", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("document", ErasableText, nullable=False),
)

run_steps = sa.Table(
    "run_steps",
    metadata,
    sa.Column("run_id", sa.Text, primary_key=True),
    sa.Column("step", sa.Text, primary_key=True),
    sa.Column("document", ErasableText, nullable=False),
)

run_sessions = sa.Table(
    "run_sessions",
    metadata,
    sa.Column("run_id", sa.Text, primary_key=True),
    sa.Column("place", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("session_id", sa.Text, nullable=False, index=True),
)

_BEATS = sa.select(runs.c.beats).where(runs.c.id == sa.bindparam("id"), ~runs.c.is_over)


class SqlRuns:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._put_case = replacing(database.dialect, run_cases)
        self._put_step = replacing(database.dialect, run_steps)

    async def create(self, run: Run) -> bool:
        row = {"id": run.id, "beats": 0, "text_since": run.created_at.timestamp(), **_columns(run)}
        insert = upsert(self._database.dialect, runs).values(row)
        query = insert.on_conflict_do_nothing().returning(runs.c.id)

        def job(connection: sa.Connection) -> bool:
            is_new = bool(connection.execute(query).all())
            if is_new and not run.status.is_over:
                add_job(connection, JOB, run.id)
            return is_new

        return await self._database.write(job, of_run(run.id))

    async def update(self, run: Run) -> bool:
        """A run shows as over only once its journal, which has the rows as they came, is gone.

        If that was interrupted, the next update completes it.
        """
        this, is_over = runs.update().where(runs.c.id == run.id), run.status.is_over
        document = {"ending" if is_over else "document": run.model_dump_json()}
        change = this.where(~runs.c.is_over).values(beats=runs.c.beats + 1, is_over=is_over)
        changed = await self._changes(run.id, change.values(document))
        is_ending = runs.c.ending.is_not(None)
        ending = sa.select(runs.c.id).where(runs.c.id == run.id, is_ending)
        if (is_over or not changed) and await self._database.read(lambda c: c.scalar(ending)):
            await self.tidy(run.id, keep_cases=True)
            await self._changes(
                run.id, this.where(is_ending).values(document=runs.c.ending, ending=None)
            )
        return changed

    async def beats(self, run_id: str) -> int | None:
        beats: int | None = await self._database.read(lambda c: c.scalar(_BEATS, {"id": run_id}))
        return beats

    async def get(self, run_id: str) -> Run | None:
        query = sa.select(runs.c.document).where(runs.c.id == run_id)
        document = await self._database.read(lambda connection: connection.scalar(query))
        return None if document is None else Run.model_validate_json(document)

    async def page(self, limit: int, cursor: str | None) -> RunPage:
        query = sa.select(runs.c.seq, runs.c.document).order_by(runs.c.seq.desc())
        if cursor is not None:
            query = query.where(runs.c.seq < int(cursor))

        def job(connection: sa.Connection) -> RunPage:
            rows, has_more = read_page(connection, query, limit)
            return RunPage(
                items=tuple(Run.model_validate_json(row.document) for row in rows),
                next_cursor=str(rows[-1].seq) if has_more else None,
            )

        return await self._database.read(job)

    async def put_cases(self, run_id: str, first: int, cases: Sequence[CaseResult]) -> None:
        """A run that is over takes no more. An import of a session erased midway is a Conflict."""
        rows = [_row(run_id, *each) for each in enumerate(cases, first)]
        sessions = {at: case.session_id for at, case in enumerate(cases, first) if case.session_id}
        known = sa.select(run_sessions.c.place).where(
            run_sessions.c.run_id == run_id, run_sessions.c.place.in_(sessions)
        )

        def job(connection: sa.Connection) -> None:
            is_over = connection.scalar(sa.select(runs.c.is_over).filter_by(id=run_id))
            if is_over is None:
                forgotten = sessions.keys() - set(connection.scalars(known))
                if erased_among(connection, (sessions[place] for place in forgotten)):
                    raise Conflict(_ERASED_MEANWHILE)
            if not is_over:
                connection.execute(self._put_case, rows)

        await self._database.write(job, of_run(run_id))

    def cases(self, run_id: str, first: int = 0) -> Iterator[CaseResult]:
        """A page at a time, so that a slow download holds no connection."""
        query = sa.select(run_cases.c.document).where(run_cases.c.run_id == run_id)
        while True:
            page = query.where(run_cases.c.place >= first).order_by(run_cases.c.place)
            try:
                with self._database.engine.connect() as connection:
                    rows, has_more = read_page(connection, page, _PAGE)
            except sa.exc.SQLAlchemyError as error:
                raise StoreUnavailable(cause_of(error)) from error
            yield from (CaseResult.model_validate_json(row.document) for row in rows)
            if not has_more:
                return
            first += len(rows)

    def journal(self, run_id: str) -> "_Journal":
        return _Journal(self._database, self._put_step, run_id)

    async def put_sessions(
        self, run_id: str, sessions: Mapping[int, str], began: datetime | None = None
    ) -> None:
        """If one has been erased since the upload `began`, the run is cancelled.

        For an import, which has no run yet, that is a Conflict.
        """
        put, began = replacing(self._database.dialect, run_sessions), began or utc_now()
        rows: list[dict[str, Any]] = [
            {"run_id": run_id, "place": at, "session_id": id} for at, id in sessions.items()
        ]

        def job(some: list[dict[str, Any]], connection: sa.Connection) -> bool:
            stored = connection.execute(runs.select().filter_by(id=run_id)).first()
            if stored is not None and stored.is_over:
                return False
            lately = erased_among(connection, (row["session_id"] for row in some))
            if not any(is_erased_since(connection, session, began) for session in lately):
                connection.execute(put, some)
                return True
            if stored is None:
                raise Conflict(_ERASED_MEANWHILE)
            ending = {
                "status": RunStatus.CANCELLED,
                "reason": CANCELLED_BY_ERASURE,
                "finished_at": utc_now(),
            }
            run = Run.model_validate_json(stored.document).model_copy(update=ending)
            connection.execute(runs.update().filter_by(id=run_id).values(_columns(run)))
            return False

        for first in range(0, len(rows), _PAGE):
            some = rows[first : first + _PAGE]
            theirs = against_erasure(*(row["session_id"] for row in some))
            if not await self._database.write(partial(job, some), of_run(run_id), *theirs):
                await self.tidy(run_id, keep_cases=False)
                return

    async def places_of(self, session_id: str) -> dict[str, list[int]]:
        query = sa.select(run_sessions).filter_by(session_id=session_id)
        places: dict[str, list[int]] = {}
        for row in await self._database.read(lambda connection: connection.execute(query).all()):
            places.setdefault(row.run_id, []).append(row.place)
        return places

    async def strip_cases(
        self, run_id: str, places: Sequence[int], strip: Callable[[CaseResult], CaseResult]
    ) -> None:
        def chosen(table: sa.Table) -> sa.ColumnElement[bool]:
            return (table.c.run_id == run_id) & table.c.place.in_(places)

        def job(connection: sa.Connection) -> None:
            for row in connection.execute(run_cases.select().where(chosen(run_cases))).all():
                case = strip(CaseResult.model_validate_json(row.document))
                connection.execute(self._put_case, _row(run_id, row.place, case))
            connection.execute(run_sessions.delete().where(chosen(run_sessions)))

        await self._database.write(job, of_run(run_id))

    async def rewrite(self, run: Run) -> None:
        await self._changes(run.id, runs.update().filter_by(id=run.id).values(_columns(run)))

    async def with_text_before(self, cutoff: datetime) -> list[str]:
        query = sa.select(runs.c.id).where(runs.c.is_over, runs.c.text_since < cutoff.timestamp())
        return await self._database.read(lambda connection: list(connection.scalars(query)))

    async def mark_textless(self, run_id: str) -> None:
        await self._changes(run_id, runs.update().filter_by(id=run_id).values(text_since=None))

    async def tidy(self, run_id: str, *, keep_cases: bool) -> None:
        of_cases = [] if keep_cases else [run_cases.c.place, run_sessions.c.place]
        deleted = False
        for key in [run_steps.c.step, *of_cases]:
            its = key.table.c.run_id == run_id
            some = key.in_(sa.select(key).where(its).limit(_PAGE).correlate(None))
            while await self._changes(run_id, sa.delete(key.table).where(its, some)):
                deleted = True
        if deleted:
            await self._database.purge_soon(rewrite=True)

    async def delete(self, run_id: str) -> None:
        """The run itself goes last, or an interruption would leave text that nothing leads to."""
        await self.tidy(run_id, keep_cases=False)
        await self._changes(run_id, runs.delete().where(runs.c.id == run_id))

    async def _changes(self, run_id: str, statement: sa.Update | sa.Delete) -> bool:
        return await self._database.write(
            lambda c: c.execute(statement).rowcount > 0, of_run(run_id)
        )


@dataclass(frozen=True)
class _Journal:
    database: Database
    put: sa.Insert
    run_id: str

    async def recall(self, key: str) -> str | None:
        query = sa.select(run_steps.c.document).filter_by(run_id=self.run_id, step=key)
        document: str | None = await self.database.read(lambda connection: connection.scalar(query))
        return document

    async def keep(self, key: str, document: str) -> None:
        row = {"run_id": self.run_id, "step": key, "document": document}

        def job(connection: sa.Connection) -> None:
            if connection.scalar(_BEATS, {"id": self.run_id}) is not None:
                connection.execute(self.put, row)

        await self.database.write(job, of_run(self.run_id))


def _row(run_id: str, place: int, case: CaseResult) -> dict[str, Any]:
    return {"run_id": run_id, "place": place, "document": case.model_dump_json()}


def _columns(run: Run) -> dict[str, Any]:
    return {"is_over": run.status.is_over, "document": run.model_dump_json()}
