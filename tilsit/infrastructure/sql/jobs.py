"""The jobs that are still to be done, and the workers that are alive to do them."""

import time
from collections.abc import Callable, Collection, Sequence
from typing import Any

import sqlalchemy as sa

from tilsit.application.jobs.ports import Job
from tilsit.domain.result import new_id
from tilsit.infrastructure.sql.database import Database
from tilsit.infrastructure.sql.engine import metadata, upsert
from tilsit.infrastructure.sql.locks import JOBS, WORKERS

jobs = sa.Table(
    "jobs",
    metadata,
    sa.Column("kind", sa.Text, primary_key=True),
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("ticket", sa.Text, nullable=False, unique=True),
    sa.Column("failures", sa.Integer, nullable=False),
    # NULL while the dispatcher has it.
    sa.Column("due_at", sa.Double, index=True),
)

workers = sa.Table(
    "workers",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("alive_until", sa.Double, nullable=False),
)

_AT_ONCE = 100
#: How long a process has to hand over the jobs that it took, before another may take them.
_HANDING_S = 10.0

_ADD = {name: upsert(name, jobs).on_conflict_do_nothing() for name in ("sqlite", "postgresql")}
_JOBS = sa.select(jobs.c.ticket, jobs.c.kind, jobs.c.id, jobs.c.failures)
_OF_KINDS = jobs.c.kind.in_(sa.bindparam("kinds"))
_IS_DUE = jobs.c.due_at <= sa.bindparam("now")
_DUE = _JOBS.where(_OF_KINDS, _IS_DUE).order_by(jobs.c.due_at).limit(_AT_ONCE)
_ANY_WORK = _JOBS.where(_OF_KINDS, _IS_DUE | jobs.c.due_at.is_(None)).limit(1)
_ANY_UNTRIED = _JOBS.where(_OF_KINDS, jobs.c.failures == 0).limit(1)
_GET = _JOBS.where(jobs.c.ticket == sa.bindparam("ticket"))
_REMOVE = jobs.delete().where(jobs.c.ticket.in_(sa.bindparam("tickets")))
_CHANGE = jobs.update().where(jobs.c.ticket.in_(sa.bindparam("tickets")))


def job_row(kind: str, id: str, due_at: float | None = None) -> dict[str, Any]:
    due_at = due_at or time.time()
    return {"kind": kind, "id": id, "ticket": new_id(), "failures": 0, "due_at": due_at}


def add_job(connection: sa.Connection, kind: str, id: str, due_at: float | None = None) -> None:
    """Enqueue inside the caller's write job, so that a job is stored with its data, or neither."""
    add_jobs(connection, [job_row(kind, id, due_at)])


def add_jobs(connection: sa.Connection, rows: Sequence[dict[str, Any]]) -> None:
    if rows:
        connection.execute(_ADD[connection.dialect.name], rows)


def make_due(connection: sa.Connection, kind: str, id: str) -> bool:
    """Bring a job forward, in the caller's write job. False unless it was due later."""
    now = time.time()
    later = jobs.update().where(jobs.c.kind == kind, jobs.c.id == id, jobs.c.due_at > now)
    return connection.execute(later.where(jobs.c.failures == 0), {"due_at": now}).rowcount > 0


def _remove_all(connection: sa.Connection, tickets: list[str]) -> list[None]:
    connection.execute(_REMOVE, {"tickets": tickets})
    return [None] * len(tickets)


class SqlJobs:
    def __init__(self, database: Database, now: Callable[[], float] = time.time) -> None:
        self._database = database
        self._now = now

    async def schedule(self, kind: str, every_s: float) -> None:
        def job(connection: sa.Connection) -> None:
            add_job(connection, kind, "", self._now())
            latest = self._now() + every_s  # the period may have been shortened
            too_late = jobs.update().where(jobs.c.kind == kind, jobs.c.due_at > latest)
            connection.execute(too_late, {"due_at": latest})

        await self._database.write(job, JOBS)

    async def has_work(self, kinds: Collection[str], *, untried: bool = False) -> bool:
        query = _ANY_UNTRIED if untried else _ANY_WORK
        wanted = {"kinds": list(kinds), "now": self._now()}
        return await self._database.read(lambda c: c.execute(query, wanted).first() is not None)

    async def count(self) -> dict[str, int]:
        query = sa.select(jobs.c.kind, sa.func.count()).where(jobs.c.id != "").group_by(jobs.c.kind)
        return await self._database.read(lambda c: dict(c.execute(query).all()))

    async def unattended(self, kinds: Collection[str], seconds: float) -> int:
        now = self._now()
        is_late = jobs.c.due_at.is_(None) | (jobs.c.due_at < now - seconds)
        is_nobody_there = ~sa.exists().where(workers.c.alive_until >= now)
        query = sa.select(sa.func.count()).where(jobs.c.kind.in_(kinds), is_late, is_nobody_there)
        return await self._database.read(lambda connection: connection.scalar(query)) or 0

    async def take_due(self, kinds: Collection[str]) -> list[Job]:
        def due(connection: sa.Connection) -> list[Job]:
            rows = connection.execute(_DUE, {"kinds": list(kinds), "now": self._now()})
            return [Job(*row) for row in rows]

        def job(connection: sa.Connection) -> list[Job]:
            taken = due(connection)
            tickets = [job.ticket for job in taken]
            connection.execute(_CHANGE, {"tickets": tickets, "due_at": self._now() + _HANDING_S})
            return taken

        return await self._database.write(job, JOBS) if await self._database.read(due) else []

    async def handed_over(self, tickets: Collection[str]) -> None:
        change = {"tickets": list(tickets), "due_at": None}
        await self._database.write(lambda connection: connection.execute(_CHANGE, change), JOBS)

    async def get(self, ticket: str) -> Job | None:
        row = await self._database.read(lambda c: c.execute(_GET, {"ticket": ticket}).first())
        return None if row is None else Job(*row)

    async def put_off(self, ticket: str, seconds: float, failures: int) -> None:
        again = {"ticket": new_id(), "due_at": self._now() + seconds, "failures": failures}
        change = again | {"tickets": [ticket]}
        await self._database.write(lambda c: c.execute(_CHANGE, change), JOBS.shared)

    async def remove(self, ticket: str) -> None:
        await self._database.write_together(_remove_all, ticket, JOBS.shared)

    async def beat(self, worker: str, seconds: float) -> set[str]:
        def job(connection: sa.Connection) -> set[str]:
            now = self._now()
            connection.execute(
                workers.delete().where((workers.c.alive_until < now) | (workers.c.id == worker))
            )
            if seconds:
                connection.execute(workers.insert(), {"id": worker, "alive_until": now + seconds})
            return set(connection.scalars(sa.select(workers.c.id)))

        return await self._database.write(job, WORKERS)
