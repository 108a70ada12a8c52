"""Spans that wait for the rest of their traces. Their text is kept as it came, until then.

A closed trace keeps its outline for an hour, by which a late or a repeated span is known.
"""

import asyncio
from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple

import sqlalchemy as sa

from tilsit.application.traces.ports import MOST_SPANS, MOST_TRACE_MB, Dropped, DueTrace, Owners
from tilsit.domain.errors import StoreUnavailable
from tilsit.domain.traces.step import Step
from tilsit.infrastructure.sql.database import Database
from tilsit.infrastructure.sql.engine import metadata
from tilsit.infrastructure.sql.erased import erased_among, is_erased_since
from tilsit.infrastructure.sql.locks import subject
from tilsit.infrastructure.sql.sqlite_files import padded
from tilsit.infrastructure.sql.statements import replacing

traces = sa.Table(
    "traces",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("spans", sa.Integer, nullable=False),
    # The bytes that are waiting.
    sa.Column("size", sa.BigInteger, nullable=False),
    sa.Column("opened_at", sa.Double, nullable=False),
    sa.Column("last_at", sa.Double, nullable=False, index=True),
    # NULL while nothing is waiting.
    sa.Column("due_at", sa.Double, index=True),
    sa.Column("dropped", sa.Text),
)

trace_spans = sa.Table(
    "trace_spans",
    metadata,
    sa.Column("trace_id", sa.Text, primary_key=True),
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("session_id", sa.Text, index=True),
    sa.Column("document", sa.Text, nullable=False),
)

REMEMBERED_S = 3600.0

_LOCK = subject("traces")
_AT_ONCE = 100
#: A request is stored in several writes, so that none holds up the grades for long.
_WRITE_SPANS, _WRITE_BYTES = 500, 4 * 2**20
_WAITING = sa.select(sa.func.sum(traces.c.size)).where(traces.c.due_at > 0)
_REPLACE = trace_spans.update().where(
    trace_spans.c.trace_id == sa.bindparam("of_trace"), trace_spans.c.id == sa.bindparam("of_span")
)


class _Row(NamedTuple):
    trace_id: str
    step: Step
    document: str
    size: int


class SqlTraces:
    """The spans that wait. No more is taken in while `most_bytes` are waiting."""

    def __init__(self, database: Database, most_bytes: int) -> None:
        self._database = database
        self._most_bytes = most_bytes

    async def add(
        self, sent: Mapping[str, Sequence[Step]], now: float, due_at: float, latest: float
    ) -> dict[str, Dropped]:
        dropped: dict[str, Dropped] = {}
        for number, rows in enumerate(await asyncio.to_thread(list, self._in_parts(sent))):
            most = None if number else self._most_bytes  # a request is taken whole, or not at all
            job = partial(_add, rows=rows, now=now, due_at=due_at, latest=latest, most_bytes=most)
            if (found := await self._database.write(job, _LOCK)) is None:
                raise StoreUnavailable("too many spans are waiting for their traces to end")
            dropped |= found
        if dropped:
            await self.purge()
        return dropped

    async def take_due(self, now: float, until: float) -> list[DueTrace]:
        columns = traces.c
        due = sa.select(columns.id, columns.spans, columns.opened_at, columns.last_at)
        due = due.where(columns.due_at <= now).order_by(columns.due_at).limit(_AT_ONCE)

        def job(connection: sa.Connection) -> list[DueTrace]:
            taken = [DueTrace(*row) for row in connection.execute(due)]
            theirs = columns.id.in_([trace.id for trace in taken])
            connection.execute(traces.update().where(theirs), {"due_at": until})
            return taken

        if not await self._database.read(lambda connection: connection.execute(due).first()):
            return []
        return await self._database.write(job, _LOCK)

    async def steps_of(self, trace_id: str) -> list[Step]:
        query = sa.select(trace_spans.c.document).filter_by(trace_id=trace_id)
        return await self._database.read(
            lambda connection: list(map(Step.model_validate_json, connection.scalars(query)))
        )

    async def put_off(self, trace: DueTrace, due_at: float) -> None:
        change = traces.update().where(_is_unchanged(trace)).values(due_at=due_at)
        await self._database.write(lambda connection: connection.execute(change).close(), _LOCK)

    async def close(self, trace: DueTrace, outlines: Sequence[Step]) -> Owners:
        rows = [{"of_trace": trace.id, "of_span": it.id, "document": _json(it)} for it in outlines]

        def job(connection: sa.Connection) -> Owners:
            if rows:
                connection.execute(_REPLACE, rows)
            connection.execute(
                traces.update().where(_is_unchanged(trace)).values(due_at=None, size=0)
            )
            return _owner_of(connection, trace.id)

        return await self._database.write(job, _LOCK)

    async def forget(self, trace: DueTrace) -> None:
        await self._database.write(partial(_delete_some, which=_is_unchanged(trace)), _LOCK)

    async def purge(self) -> None:
        await self._database.purge_soon()

    async def forget_closed(self, now: float) -> None:
        await self._delete(traces.c.due_at.is_(None) & (traces.c.last_at < now - REMEMBERED_S))

    async def expire(self, days: float) -> int:
        """Delete what has waited longer than retention allows, as when no server has run.

        It gives 0, as the count is one of runs.
        """
        await self._delete(traces.c.last_at < datetime.now(UTC).timestamp() - days * 86_400)
        await self.purge()
        return 0

    async def erase_session(self, session_id: str) -> int:
        """Delete every span of the traces in which any names the session, and count them."""
        theirs = sa.select(trace_spans.c.trace_id).filter_by(session_id=session_id).distinct()

        def job(connection: sa.Connection) -> int:
            ids = connection.scalars(theirs.limit(_AT_ONCE)).all()
            gone = {"spans": 0, "size": 0, "due_at": None, "dropped": Dropped.ERASED.value}
            connection.execute(traces.update().where(traces.c.id.in_(ids)), gone)
            return _delete_spans(connection, ids)

        total = 0
        while count := await self._database.write(job, _LOCK):
            total += count
        return total

    async def _delete(self, which: sa.ColumnElement[bool]) -> None:
        while await self._database.write(partial(_delete_some, which=which), _LOCK) == _AT_ONCE:
            pass

    def _in_parts(self, sent: Mapping[str, Sequence[Step]]) -> Iterator[list[_Row]]:
        part: list[_Row] = []
        size = 0
        for trace_id, steps in sent.items():
            for step in {step.id: step for step in steps}.values():
                document = _json(step)
                if step.has_text and self._database.dialect == "sqlite":
                    document = padded(document)
                part.append(row := _Row(trace_id, step, document, len(document.encode())))
                if (size := size + row.size) >= _WRITE_BYTES or len(part) == _WRITE_SPANS:
                    yield part
                    part, size = [], 0
        if part:
            yield part


def _add(
    connection: sa.Connection,
    rows: list[_Row],
    now: float,
    due_at: float,
    latest: float,
    most_bytes: int | None,
) -> dict[str, Dropped] | None:
    """The traces that take no spans. None, and nothing is stored, if there is no room."""
    ids = {row.trace_id for row in rows}
    found = connection.execute(traces.select().where(traces.c.id.in_(ids))).mappings()
    known = {trace["id"]: dict(trace) for trace in found}
    seen = sa.select(trace_spans.c.trace_id, trace_spans.c.id).where(
        trace_spans.c.trace_id.in_(known), trace_spans.c.id.in_({row.step.id for row in rows})
    )
    stored = set(map(tuple, connection.execute(seen)))
    dropped = {id: Dropped(trace["dropped"]) for id, trace in known.items() if trace["dropped"]}
    new = [
        it for it in rows if it.trace_id not in dropped and (it.trace_id, it.step.id) not in stored
    ]
    if not new:
        return dropped
    if most_bytes is not None and (connection.scalar(_WAITING) or 0) >= most_bytes:
        return None
    erased, changed = _erased_traces(connection, new), []
    for trace_id, group in groupby(new, lambda row: row.trace_id):
        sizes = [row.size for row in group]
        trace: dict[str, Any] = known.get(trace_id, {"spans": 0, "size": 0, "due_at": None})
        opened_at = now if trace["due_at"] is None else trace["opened_at"]
        trace = {"spans": trace["spans"] + len(sizes), "size": trace["size"] + sum(sizes)}
        trace |= {"due_at": min(due_at, opened_at + latest), "dropped": None}
        if trace_id in erased or trace["spans"] > MOST_SPANS or trace["size"] > MOST_TRACE_MB << 20:
            dropped[trace_id] = why = Dropped.ERASED if trace_id in erased else Dropped.TOO_LARGE
            trace = {"spans": 0, "size": 0, "due_at": None, "dropped": why.value}
        changed.append(trace | {"id": trace_id, "opened_at": opened_at, "last_at": now})
    connection.execute(replacing(connection.dialect.name, traces), changed)
    if dropped:
        _delete_spans(connection, dropped.keys())
    spans = [
        {"trace_id": trace_id, "id": step.id, "session_id": step.session_id, "document": document}
        for trace_id, step, document, _ in new
        if trace_id not in dropped
    ]
    if spans:
        connection.execute(trace_spans.insert(), spans)
    return dropped


def _erased_traces(connection: sa.Connection, rows: list[_Row]) -> set[str]:
    """Those with a span that was under way, or with its exporter, when its session was erased."""
    lately = erased_among(connection, {row.step.session_id for row in rows})
    return {
        trace_id
        for trace_id, step, *_ in rows
        if step.session_id in lately
        and is_erased_since(
            connection, step.session_id, datetime.fromtimestamp(step.start / 1e9, UTC)
        )
    }


def _owner_of(connection: sa.Connection, trace_id: str) -> Owners:
    of_spans = sa.select(trace_spans.c.session_id).filter_by(trace_id=trace_id)
    if session_id := next(filter(None, connection.scalars(of_spans).all()), None):
        return {trace_id: session_id}
    dropped = connection.scalar(sa.select(traces.c.dropped).filter_by(id=trace_id))
    return {trace_id: None} if dropped == Dropped.ERASED else {}


def _json(step: Step) -> str:
    return step.model_dump_json(exclude_defaults=True)


def _is_unchanged(trace: DueTrace) -> sa.ColumnElement[bool]:
    return (traces.c.id == trace.id) & (traces.c.spans == trace.spans)


def _delete_some(connection: sa.Connection, which: sa.ColumnElement[bool]) -> int:
    ids = connection.scalars(sa.select(traces.c.id).where(which).limit(_AT_ONCE)).all()
    _delete_spans(connection, ids)
    return connection.execute(traces.delete().where(traces.c.id.in_(ids))).rowcount


def _delete_spans(connection: sa.Connection, trace_ids: Collection[str]) -> int:
    theirs = trace_spans.c.trace_id.in_(list(trace_ids))
    return connection.execute(trace_spans.delete().where(theirs)).rowcount
