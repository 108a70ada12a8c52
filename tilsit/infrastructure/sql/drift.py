"""The monitors' state, their episodes, and the alerts that wait to be sent."""

from collections.abc import Callable, Collection, Mapping
from datetime import datetime
from functools import cache
from typing import Any, TypeVar

import sqlalchemy as sa
from pydantic import TypeAdapter

from tilsit.application.monitoring.alerts import KEPT_FOR
from tilsit.application.monitoring.ports import DriftSnapshot, DriftTransaction, TakenAlert
from tilsit.domain.event import Event
from tilsit.domain.monitoring.drift import DriftChanges, DriftState
from tilsit.domain.monitoring.drift_report import Episode
from tilsit.domain.monitoring.sample import SampleReading
from tilsit.domain.record import Record
from tilsit.infrastructure.sql import samples
from tilsit.infrastructure.sql.database import Database
from tilsit.infrastructure.sql.engine import Serial, metadata
from tilsit.infrastructure.sql.grades import grades, take_unseen, to_micros
from tilsit.infrastructure.sql.locks import ALERTS, MONITORING
from tilsit.infrastructure.sql.statements import replacing

T = TypeVar("T")

#: One row. `revision` counts its changes, so that a reader needn't parse what it has already.
drift_state = sa.Table(
    "drift_state",
    metadata,
    sa.Column("revision", sa.BigInteger, nullable=False),
    sa.Column("document", sa.Text, nullable=False),
)

drift_episodes = sa.Table(
    "drift_episodes",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("started_us", sa.BigInteger, nullable=False, index=True),
    sa.Column("ended_us", sa.BigInteger),
    sa.Column("document", sa.Text, nullable=False),
)

alerts = sa.Table(
    "alerts",
    metadata,
    sa.Column("seq", Serial, primary_key=True),
    sa.Column("id", sa.Text, nullable=False, unique=True),
    sa.Column("created_us", sa.BigInteger, nullable=False),
    sa.Column("attempts", sa.Integer, nullable=False),
    sa.Column("due_at", sa.Double, nullable=False),
    sa.Column("document", sa.Text, nullable=False),
)

_SNAPSHOT = sa.select(
    drift_state.c.revision,
    sa.select(sa.func.min(grades.c.seq)).where(~grades.c.observed).scalar_subquery(),
)
_STATE, _KEEP_STATE = sa.select(drift_state), drift_state.update()
_OLDEST_ALERT = sa.select(alerts).order_by(alerts.c.seq).limit(1)


@cache
def _codec() -> TypeAdapter[DriftState]:
    return TypeAdapter(DriftState)


class _Transaction:
    def __init__(self, connection: sa.Connection, state: DriftState) -> None:
        self.state = state
        self.changes = DriftChanges()
        self._connection = connection

    def take_grades(self, limit: int) -> tuple[list[Record], bool]:
        return take_unseen(self._connection, "observed", limit)

    def readings(self, version: str, ids: Collection[str]) -> dict[str, SampleReading]:
        return samples.get_readings(self._connection, version, ids)

    def put_readings(
        self, version: str, readings: Mapping[str, SampleReading], now: datetime
    ) -> None:
        samples.put_readings(self._connection, version, readings, now)


class SqlDrift:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: tuple[int, DriftState] | None = None

    async def snapshot(self) -> DriftSnapshot:
        def job(connection: sa.Connection) -> DriftSnapshot:
            revision, unseen = connection.execute(_SNAPSHOT).one()
            known = self._known
            if known is None or known[0] != revision:
                row = connection.execute(_STATE).one()
                known = self._known = row.revision, _codec().validate_json(row.document)
            return DriftSnapshot(known[1], unseen is not None)

        return await self._database.read(job)

    async def update(self, change: Callable[[DriftTransaction], T]) -> T:
        def job(connection: sa.Connection) -> tuple[T, tuple[int, DriftState]]:
            row = connection.execute(_STATE).one()
            transaction = _Transaction(connection, _codec().validate_json(row.document))
            outcome = change(transaction)
            document = _codec().dump_json(transaction.state).decode()
            revision = row.revision + (document != row.document)
            if revision != row.revision:
                connection.execute(_KEEP_STATE, {"revision": revision, "document": document})
            for episode in transaction.changes.episodes:
                _put_episode(connection, episode)
            for event in transaction.changes.events:
                _post(connection, event)
            return outcome, (revision, transaction.state)

        outcome, self._known = await self._database.write(job, MONITORING)
        return outcome

    async def episodes(
        self, since: datetime | None, until: datetime | None, limit: int
    ) -> list[Episode]:
        column = drift_episodes.c
        query = sa.select(column.document).order_by(column.started_us.desc()).limit(limit)
        if since is not None:
            query = query.where(column.ended_us.is_(None) | (column.ended_us >= to_micros(since)))
        if until is not None:
            query = query.where(column.started_us < to_micros(until))
        documents = await self._database.read(lambda connection: connection.scalars(query).all())
        return [Episode.model_validate_json(document) for document in documents]


def _put_episode(connection: sa.Connection, episode: Episode) -> None:
    row = {
        "id": episode.id,
        "started_us": to_micros(episode.started_at),
        "ended_us": episode.ended_at and to_micros(episode.ended_at),
        "document": episode.model_dump_json(),
    }
    connection.execute(replacing(connection.dialect.name, drift_episodes), row)


def _post(connection: sa.Connection, event: Event) -> None:
    """Alerts are queued even with no webhook set, as another process may have one."""
    too_old = alerts.c.created_us < to_micros(event.timestamp - KEPT_FOR)
    connection.execute(alerts.delete().where(too_old))
    row = {"id": event.id, "created_us": to_micros(event.timestamp), "attempts": 0, "due_at": 0}
    connection.execute(alerts.insert(), row | {"document": event.model_dump_json()})


class SqlOutbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def take(self, now: float, seconds: float) -> TakenAlert | None:
        def due(connection: sa.Connection) -> sa.Row[*tuple[Any, ...]] | None:
            row = connection.execute(_OLDEST_ALERT).first()
            return row if row and row.due_at <= now else None

        def job(connection: sa.Connection) -> TakenAlert | None:
            if (row := due(connection)) is None:
                return None
            taken = {"attempts": row.attempts + 1, "due_at": now + seconds}
            connection.execute(alerts.update().where(alerts.c.id == row.id), taken)
            return TakenAlert(Event.model_validate_json(row.document), row.attempts)

        return await self._database.write(job, ALERTS) if await self._database.read(due) else None

    async def put_off(self, event: Event, until: float) -> None:
        later = alerts.update().where(alerts.c.id == event.id).values(due_at=until)
        await self._database.write(lambda connection: connection.execute(later), ALERTS)

    async def remove(self, event: Event) -> None:
        gone = alerts.delete().where(alerts.c.id == event.id)
        await self._database.write(lambda connection: connection.execute(gone), ALERTS)
