"""Counts new grades into the roll-ups, experiments and reviews."""

from datetime import datetime

import sqlalchemy as sa

from tilsit.domain.experiments import grade_measures
from tilsit.domain.feedback.reactions import GivenFeedback
from tilsit.domain.grade import EvalGrade
from tilsit.domain.record import Record
from tilsit.domain.reviews import ReviewPolicy
from tilsit.domain.statistics.period import Period
from tilsit.domain.statistics.rollup import (
    ALL,
    OVERALL_CELLS,
    Cell,
    Sums,
    counts_of,
    later_counts_of,
    timings_of,
    traits_in,
)
from tilsit.infrastructure.sql import experiments
from tilsit.infrastructure.sql.database import Database
from tilsit.infrastructure.sql.early_feedback import early
from tilsit.infrastructure.sql.feedback import feedback, match_early
from tilsit.infrastructure.sql.grades import grades, take_unseen, to_micros
from tilsit.infrastructure.sql.locks import STATISTICS
from tilsit.infrastructure.sql.reviews import enqueue, is_unrated, reviews
from tilsit.infrastructure.sql.rollups import (
    RollupBatch,
    read_profiles,
    read_sums,
    session_key,
    visits,
)
from tilsit.infrastructure.sql.statements import some_rows, within
from tilsit.infrastructure.sql.traits import add_traits
from tilsit.infrastructure.sql.unsplit import take_unsplit, unsplit

_HAS_UNTALLIED = sa.select(sa.exists().where(~grades.c.tallied) | sa.exists().select_from(unsplit))
_WITH_FEEDBACK = (
    sa.select(grades.c.document, feedback.c.document)
    .outerjoin(feedback, feedback.c.grade_id == grades.c.id)
    .where(grades.c.id.in_(sa.bindparam("ids", expanding=True)))
)
# The session is compared through a function, so that only the request's index can be chosen.
_ATTEMPT_BEFORE = (
    sa.select(grades.c.score, grades.c.regenerate, grades.c.source)
    .where(
        grades.c.request_id == sa.bindparam("request_id"),
        grades.c.created_us < sa.bindparam("created_us"),
        sa.func.coalesce(grades.c.session_id, "") == sa.bindparam("session_id"),
    )
    .order_by(grades.c.created_us.desc())
    .limit(1)
)
#: Rows to a transaction, which holds up feedback while it lasts, and on SQLite every write.
_AT_ONCE = 200


def tally(connection: sa.Connection, limit: int, policy: ReviewPolicy) -> bool:
    """Count a batch of the oldest uncounted grades, then of unsplit ones. Say if more wait."""
    records, has_more = take_unseen(connection, "tallied", limit)
    if records:
        _tally_new(connection, records, policy)
    if not has_more:
        was_tallied, has_more = take_unsplit(connection, limit)
        if was_tallied:
            _split(connection, was_tallied)
    return has_more


def _tally_new(connection: sa.Connection, records: list[Record], policy: ReviewPolicy) -> None:
    batch, enrolling = RollupBatch(connection, records), experiments.Enrolling(connection, records)
    traits = {}
    for record, cells in zip(records, batch.cells, strict=True):
        traits[record.id] = _add(connection, batch, record, cells)
        if enrolling.experiments:
            enrolling.add(record, grade_measures(record), grades=1)
    batch.count_sessions()
    batch.save()
    enrolling.save()
    add_traits(connection, traits)
    doubtful = [(record, reason) for record in records if (reason := policy.reason_for(record))]
    enqueue(connection, doubtful, policy.room)
    match_early(connection, records, policy.room)


def _split(connection: sa.Connection, was_tallied: dict[str, bool]) -> None:
    """Count old grades into all that didn't exist when they were first counted."""
    records, reactions = [], {}
    for document, given in connection.execute(_WITH_FEEDBACK, {"ids": list(was_tallied)}):
        record = Record.model_validate_json(document)
        records.append(record)
        if given is not None:
            reactions[record.id] = GivenFeedback.model_validate_json(given).counts(record)
    if not records:
        return
    batch, traits = RollupBatch(connection, records), {}
    for record, cells in zip(records, batch.cells, strict=True):
        for cell in cells[OVERALL_CELLS:]:
            batch.sums[cell].add(reactions.get(record.id, {}))
        if was_tallied[record.id]:
            traits[record.id] = _add(connection, batch, record, cells, OVERALL_CELLS)
            counts = later_counts_of(record)
            for cell in cells[:OVERALL_CELLS]:
                batch.sums[cell].add(counts)
    batch.count_sessions(OVERALL_CELLS)
    batch.save()
    add_traits(connection, traits)


def _add(
    connection: sa.Connection,
    batch: RollupBatch,
    record: Record,
    cells: list[Cell],
    first_cell: int = 0,
) -> list[str]:
    """Add a grade to its cells, from that one on, and give its traits."""
    model = cells[OVERALL_CELLS - 1].label
    counts = counts_of(record, model, _rejected_score(connection, record))
    timings = timings_of(record)
    for cell in cells[first_cell:]:
        sums = batch.sums[cell]
        sums.add(counts)
        sums.time(timings)
    return traits_in(counts)


def _rejected_score(connection: sa.Connection, record: Record) -> float | None:
    """That of the attempt before this one, if it asked for a regeneration."""
    case = record.case
    if not (case.attempt and case.request_id and record.has_verdict):
        return None
    turn = {
        "request_id": case.request_id,
        "session_id": case.session_id or "",
        "created_us": to_micros(record.created_at),
    }
    before = connection.execute(_ATTEMPT_BEFORE, turn).first()
    return before.score if before and before.regenerate and before.source == record.source else None


class SqlStats:
    def __init__(self, database: Database, policy: ReviewPolicy) -> None:
        self._database = database
        self._policy = policy

    async def has_untallied(self) -> bool:
        return bool(await self._database.read(lambda c: c.scalar(_HAS_UNTALLIED)))

    async def tally(self, limit: int) -> bool:
        return await self._database.write(lambda c: tally(c, limit, self._policy), STATISTICS)

    async def days(
        self,
        source: str,
        period: Period,
        profile: str | None = None,
        *,
        timed: bool = False,
        language: str | None = None,
    ) -> dict[str, Sums]:
        return await self._database.read(
            lambda c: read_sums(c, source, period, ALL, "day", profile, timed, language)
        )

    async def labels(
        self,
        source: str,
        period: Period,
        dimension: str,
        profile: str | None = None,
        *,
        timed: bool = False,
    ) -> dict[str, Sums]:
        return await self._database.read(
            lambda c: read_sums(c, source, period, dimension, "label", profile, timed)
        )

    async def profiles(self) -> list[str]:
        return await self._database.read(read_profiles)

    async def worst(
        self, source: str, period: Period, limit: int, profile: str | None = None
    ) -> list[Record]:
        """A letter at a time, from C up: letters have an index, and most answers are good."""
        column = grades.c
        lowest = (
            sa.select(column.document)
            .where(
                column.source + "" == source,  # keeps the planner off the source's index
                within(column.created_us, period),
                *([] if profile is None else [column.profile + "" == profile]),
            )
            .order_by(column.score, column.created_us.desc())
        )

        def job(connection: sa.Connection) -> list[Record]:
            found: list[str] = []
            for grade in reversed(EvalGrade):
                if len(found) < limit:
                    query = lowest.where(column.grade == grade.value).limit(limit - len(found))
                    found += connection.scalars(query)
            return [Record.model_validate_json(document) for document in found]

        return await self._database.read(job)

    async def drop_stale(self, cutoff: datetime) -> None:
        """Give up on feedback whose grade never came, and on reviews that nobody began."""

        def job(connection: sa.Connection) -> int:
            lost = _delete(connection, early, _older(early, cutoff), _AT_ONCE)
            return lost + _delete(
                connection, reviews, is_unrated & _older(reviews, cutoff), _AT_ONCE
            )

        while await self._database.write(job, STATISTICS):
            pass


def _older(table: sa.Table, cutoff: datetime) -> sa.ColumnElement[bool]:
    return table.c.created_us < to_micros(cutoff)


def _delete(
    connection: sa.Connection, table: sa.Table, where: sa.ColumnElement[bool], limit: int
) -> int:
    return connection.execute(table.delete().where(some_rows(table, where, limit))).rowcount


def delete_visits(connection: sa.Connection, session_id: str) -> int:
    """Remove a session's visits, in the caller's write job. No roll-up leads to a session."""
    theirs = visits.c.session_key == session_key(session_id)
    return connection.execute(visits.delete().where(theirs)).rowcount


def delete_visits_before(connection: sa.Connection, cutoff: datetime, limit: int) -> int:
    return _delete(connection, visits, visits.c.last_day < cutoff.date(), limit)
