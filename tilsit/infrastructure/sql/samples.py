"""Calibration samples, and what each judge version has made of them."""

import asyncio
from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from functools import partial
from typing import Any

import sqlalchemy as sa

from tilsit.application.monitoring.ports import Roster
from tilsit.domain.errors import BadInput
from tilsit.domain.monitoring.sample import (
    Assessed,
    CalibrationSample,
    Opinion,
    Origin,
    SampleReading,
)
from tilsit.domain.monitoring.watch import Watch
from tilsit.domain.result import utc_now
from tilsit.infrastructure.sql.database import Database
from tilsit.infrastructure.sql.engine import metadata
from tilsit.infrastructure.sql.erased import erased_among, is_erased_since
from tilsit.infrastructure.sql.grades import to_micros
from tilsit.infrastructure.sql.locks import MONITORING
from tilsit.infrastructure.sql.pages import read_page
from tilsit.infrastructure.sql.sqlite_files import ErasableText
from tilsit.infrastructure.sql.statements import replacing

samples = sa.Table(
    "calibration_samples",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("origin", sa.Text, nullable=False),
    sa.Column("profile", sa.Text, nullable=False),
    sa.Column("intent", sa.Text),
    sa.Column("session_id", sa.Text, index=True),
    # With these two, a report needn't read the text.
    sa.Column("length", sa.Integer, nullable=False),
    sa.Column("opinion", sa.Text, nullable=False),
    sa.Column("document", ErasableText, nullable=False),
    # When its answer was given. NULL if the operator has loaded it, and it never expires.
    sa.Column("graded_us", sa.BigInteger),
)

readings = sa.Table(
    "calibration_readings",
    metadata,
    sa.Column("sample_id", sa.Text, primary_key=True),
    sa.Column("version", sa.Text, primary_key=True),
    # The baseline whose first verdicts are complete here, and whether any of them shows the judge.
    sa.Column("baseline", sa.Text),
    sa.Column("watched", sa.Boolean, nullable=False),
    sa.Column("tried_us", sa.BigInteger, nullable=False),
    sa.Column("document", sa.Text, nullable=False),
)

#: Rows to a transaction, which on SQLite holds up the grades' writes while it lasts.
_AT_ONCE = 200


def _with_readings(versions: Collection[str]) -> sa.Join:
    mine = (readings.c.sample_id == samples.c.id) & readings.c.version.in_(versions)
    return samples.outerjoin(readings, mine)


def _reading(document: str | None) -> SampleReading:
    return SampleReading.model_validate_json(document) if document else SampleReading()


def _row(sample: CalibrationSample, now: datetime) -> dict[str, Any]:
    return {
        "id": sample.id,
        "origin": sample.origin.value,
        "profile": sample.profile,
        "intent": sample.case.intent,
        "session_id": sample.case.session_id,
        "length": len(sample.case.answer),
        "opinion": sample.opinion.model_dump_json(),
        "document": sample.model_dump_json(exclude_defaults=True),
        "graded_us": None if sample.origin is Origin.LOADED else to_micros(sample.graded_at or now),
    }


class SqlSamples:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._replace = replacing(database.dialect, samples)

    async def add(self, new: Sequence[CalibrationSample], most: int) -> tuple[int, int]:
        """One whose session has been erased since its answer, or since this call, is left out."""
        now, ids = utc_now(), sa.select(samples.c.id, samples.c.graded_us.is_not(None))
        expires = dict(await self._database.read(lambda connection: connection.execute(ids).all()))
        adopted: set[str] = set()

        def changes() -> list[tuple[dict[str, Any], datetime]]:
            chosen: dict[str, CalibrationSample] = {}
            for sample in new:
                id_ = sample.id
                if sample.labels or sample.ratings or not (id_ in expires or id_ in chosen):
                    chosen[id_] = sample
                elif sample.origin is Origin.LOADED and expires.get(id_):
                    adopted.add(id_)
            rows = [(_row(sample, now), sample.graded_at or now) for sample in chosen.values()]
            for row, _ in rows:
                if not expires.get(row["id"], True):
                    row["graded_us"] = None
            return rows

        rows = await asyncio.to_thread(changes)
        total = len(expires.keys() | {row["id"] for row, _ in rows})
        if total > most:
            raise BadInput(f"there may be at most {most:,} samples, and these would make {total:,}")
        for start in range(0, len(rows), _AT_ONCE):
            left_out = await self._database.write(
                partial(self._put, rows[start : start + _AT_ONCE]), MONITORING
            )
            total -= len(left_out - expires.keys())
        if adopted:
            keep = samples.update().where(samples.c.id.in_(adopted)).values(graded_us=None)
            await self._database.write(lambda c: c.execute(keep).close(), MONITORING)
        return total - len(expires), total

    def _put(
        self, rows: list[tuple[dict[str, Any], datetime]], connection: sa.Connection
    ) -> set[str]:
        """Returns the ids that were left out."""
        lately = erased_among(connection, (row["session_id"] for row, _ in rows))
        left_out = {
            row["id"]
            for row, began in rows
            if row["session_id"] in lately and is_erased_since(connection, row["session_id"], began)
        }
        if kept := [row for row, _ in rows if row["id"] not in left_out]:
            connection.execute(self._replace, kept)
        return left_out

    async def get(self, ids: Collection[str]) -> dict[str, CalibrationSample]:
        found = await self._select(sa.select(samples.c.document).where(samples.c.id.in_(ids)))
        return {sample.id: sample for sample in found}

    async def page(self, after: str, limit: int) -> tuple[list[CalibrationSample], bool]:
        later = sa.select(samples.c.document).where(samples.c.id > after).order_by(samples.c.id)

        def job(connection: sa.Connection) -> tuple[list[CalibrationSample], bool]:
            rows, has_more = read_page(connection, later, limit)
            return [CalibrationSample.model_validate_json(row.document) for row in rows], has_more

        return await self._database.read(job)

    async def _select(self, query: sa.Select[str]) -> list[CalibrationSample]:
        return await self._database.read(
            lambda connection: [
                *map(CalibrationSample.model_validate_json, connection.scalars(query))
            ]
        )

    async def delete(self, sample_id: str) -> bool:
        which = samples.c.id == sample_id
        if found := await self._database.write(lambda c: _delete(c, which), MONITORING) > 0:
            await self._database.purge_soon()
        return found

    async def roster(self, watch: Watch) -> Roster:
        query = (
            sa.select(samples.c.id, samples.c.origin, readings.c.baseline, readings.c.watched)
            .select_from(_with_readings([watch.version]))
            .where(samples.c.profile == watch.profile)
            .order_by(sa.func.coalesce(readings.c.tried_us, 0), samples.c.id)
        )

        def job(connection: sa.Connection) -> Roster:
            roster = Roster([], [], [], set())
            for sample_id, origin, baseline, watched in connection.execute(query):
                anchored = roster.watched if watched else roster.idle
                (anchored if baseline == watch.baseline else roster.fresh).append(sample_id)
                roster.origins.add(Origin(origin))
            return roster

        return await self._database.read(job)

    async def assessed(self, versions: Collection[str]) -> list[Assessed]:
        names = ("id", "origin", "profile", "intent", "length", "opinion")
        brief = (samples.c[name] for name in names)
        query = (
            sa.select(*brief, readings.c.document)
            .select_from(_with_readings(versions))
            .order_by(samples.c.id)
        )

        def job(connection: sa.Connection) -> list[Assessed]:
            return [
                Assessed(
                    id=row.id,
                    origin=row.origin,
                    profile=row.profile,
                    intent=row.intent,
                    length=row.length,
                    opinion=Opinion.model_validate_json(row.opinion),
                    reading=_reading(row.document),
                )
                for row in connection.execute(query)
            ]

        return await self._database.read(job)


def delete_session(connection: sa.Connection, session_id: str) -> int:
    """Remove a session's samples, in the caller's write job. Returns how many there were."""
    return _delete(connection, samples.c.session_id == session_id)


def delete_before(connection: sa.Connection, cutoff: datetime, limit: int) -> int:
    """Retention, for up to `limit` samples from traffic. Call it until it returns 0."""
    old = sa.select(samples.c.id).where(samples.c.graded_us < to_micros(cutoff)).limit(limit)
    return _delete(connection, samples.c.id.in_(connection.scalars(old).all()))


def _delete(connection: sa.Connection, which: sa.ColumnElement[bool]) -> int:
    theirs = readings.c.sample_id.in_(sa.select(samples.c.id).where(which))
    connection.execute(readings.delete().where(theirs))
    return connection.execute(samples.delete().where(which)).rowcount


def get_readings(
    connection: sa.Connection, version: str, ids: Collection[str]
) -> dict[str, SampleReading]:
    query = sa.select(samples.c.id, readings.c.document).select_from(_with_readings([version]))
    rows = connection.execute(query.where(samples.c.id.in_(ids)))
    return {sample_id: _reading(document) for sample_id, document in rows}


def put_readings(
    connection: sa.Connection, version: str, given: Mapping[str, SampleReading], now: datetime
) -> None:
    rows = [
        {
            "sample_id": sample_id,
            "version": version,
            "baseline": reading.baseline if reading.anchored else None,
            "watched": bool(reading.first),
            "tried_us": to_micros(now),
            "document": reading.model_dump_json(),
        }
        for sample_id, reading in given.items()
    ]
    if rows:
        connection.execute(replacing(connection.dialect.name, readings), rows)
