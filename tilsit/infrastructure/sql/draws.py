"""Finding the answers to draw for review, and reading what became of the draws."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import Any

import sqlalchemy as sa

from tilsit.application.reviews.ports import Rated
from tilsit.domain.draws import Candidate, Draw, Reach, Scope, StratumCounts, priority_of
from tilsit.domain.profile import Profiles
from tilsit.domain.record import Record
from tilsit.domain.reviews import Review, ReviewReason
from tilsit.domain.statistics.rollup import PARTIAL
from tilsit.infrastructure.sql.database import Database
from tilsit.infrastructure.sql.engine import upsert
from tilsit.infrastructure.sql.grades import document_by_id, grades, to_micros
from tilsit.infrastructure.sql.locks import STATISTICS
from tilsit.infrastructure.sql.reviews import (
    draws,
    has_ratings,
    in_scope,
    is_reached,
    outcome_of,
    review_row,
    reviews,
)
from tilsit.infrastructure.sql.traits import has_trait

#: A stratum with fewer answers is sorted. In a larger one, going by id soon finds enough.
_FEW = 5000
_EPOCH = datetime.fromtimestamp(0, UTC)
_REACH = ("since_us", "until_us", "from_source", "from_profile", "reach_rejected", "reach_passed")
_IS_RATED_DRAW = sa.exists().where(draws.c.grade_id == grades.c.id, draws.c.failed.is_not(None))
_IS_RATED = sa.exists().where(reviews.c.grade_id == grades.c.id, has_ratings)


def _of_stratum(scope: Scope, rejected: bool) -> list[sa.ColumnElement[bool]]:
    """The answers that the roll-ups count as verdicts. `+ ""` keeps off the source's index."""
    column = grades.c
    return [
        *in_scope(column.created_us, column.source + "", column.profile, scope),
        column.grade == "C" if rejected else column.grade != "C",
        column.tallied,
        *([~has_trait(PARTIAL)] if rejected else []),
    ]


def _lowest(scope: Scope, rejected: bool, size: int, dialect: str) -> sa.Select[str, bool]:
    conditions = [*_of_stratum(scope, rejected), grades.c.search_text != "\n"]
    order: sa.ColumnElement[str] = grades.c.id + ""
    if size >= _FEW:
        order = grades.c.id
        if dialect == "sqlite":  # which keeps no statistics, and uses no index inside a function
            conditions = [sa.func.coalesce(each, False) for each in conditions]
    return sa.select(grades.c.id, _IS_RATED).where(*conditions, ~_IS_RATED_DRAW).order_by(order)


def _moment(micros: int) -> datetime:
    return _EPOCH + timedelta(microseconds=micros)


def _of(scope: Scope) -> list[sa.ColumnElement[bool]]:
    return in_scope(draws.c.created_us, draws.c.source, draws.c.profile, scope)


class SqlDraws:
    def __init__(self, database: Database, profiles: Profiles) -> None:
        self._database = database
        self._profiles = profiles
        insert = upsert(database.dialect, draws)
        self._offer = insert.on_conflict_do_update(
            index_elements=["grade_id"],
            set_={name: insert.excluded[name] for name in _REACH},
            where=draws.c.failed.is_(None),
        )

    async def oldest(self) -> datetime | None:
        query = sa.select(sa.func.min(grades.c.created_us))
        micros = await self._database.read(lambda connection: connection.scalar(query))
        return None if micros is None else _moment(micros)

    async def candidates(self, scope: Scope, counts: StratumCounts, limit: int) -> list[Candidate]:
        def job(connection: sa.Connection) -> list[Candidate]:
            return [
                Candidate(grade_id, rejected, bool(is_rated))
                for rejected, size in ((True, counts.rejected), (False, counts.passed))
                for grade_id, is_rated in connection.execute(
                    _lowest(scope, rejected, size, connection.dialect.name).limit(limit)
                )
            ]

        return await self._database.read(job)

    async def offer(self, offered: Sequence[tuple[Candidate, Reach]]) -> None:
        ids = [candidate.grade_id for candidate, _ in offered]
        has_review = sa.exists().where(reviews.c.grade_id == grades.c.id)
        new = sa.select(grades.c.id).where(grades.c.id.in_(ids), ~has_review)
        begun = sa.select(reviews.c.document).where(reviews.c.grade_id.in_(ids), has_ratings)
        brief = (grades.c[name] for name in ("source", "profile", "created_us"))
        stored = sa.select(grades.c.id.label("grade_id"), *brief).where(grades.c.id.in_(ids))

        def job(connection: sa.Connection) -> None:
            for grade_id in connection.scalars(new).all():
                document = connection.execute(document_by_id, {"id": grade_id}).scalar_one()
                review = Review.of(Record.model_validate_json(document), ReviewReason.RANDOM)
                connection.execute(reviews.insert(), review_row(review))
            rated = map(Review.model_validate_json, connection.scalars(begun))
            outcomes = {review.grade_id: outcome_of(review, self._profiles) for review in rated}
            found = {row.grade_id: row._asdict() for row in connection.execute(stored)}
            rows = [
                found[each.grade_id] | _unrated(each, reach) | outcomes.get(each.grade_id, {})
                for each, reach in offered
                if each.grade_id in found
            ]
            if rows:
                connection.execute(self._offer, rows)

        await self._database.write(job, STATISTICS)

    async def rated(self, scope: Scope) -> Rated:
        count = sa.select(sa.func.count())
        drawn = count.select_from(draws).where(*_of(scope), draws.c.failed.is_not(None))
        others = count.select_from(reviews).where(
            reviews.c.created_us >= to_micros(scope.since),
            has_ratings,
            ~sa.exists().where(draws.c.grade_id == reviews.c.grade_id),
        )
        both = sa.select(drawn.scalar_subquery(), others.scalar_subquery())
        return Rated(*await self._database.read(lambda c: c.execute(both).one()))

    async def reached(self, scope: Scope) -> list[Draw]:
        query = sa.select(*(draws.c[name] for name in Draw._fields)).where(*_of(scope), is_reached)
        return await self._database.read(lambda c: [Draw(*row) for row in c.execute(query)])

    async def covered(self, scope: Scope) -> list[Scope]:
        column = draws.c
        query = (
            sa.select(column.since_us, column.from_profile, sa.func.max(column.until_us))
            .where(
                is_reached,
                column.failed.is_not(None),
                column.since_us < to_micros(scope.until),
                column.until_us > to_micros(scope.since),
                column.from_source.is_(None) | (column.from_source == scope.source),
            )
            .group_by(column.since_us, column.from_profile)
        )
        rows = await self._database.read(lambda connection: connection.execute(query).all())
        return [
            Scope(since=_moment(since), until=_moment(until), source=scope.source, profile=profile)
            for since, profile, until in rows
            if None in (profile, scope.profile) or profile == scope.profile
        ]

    async def count(self, scope: Scope) -> StratumCounts:
        count = sa.select(sa.func.count()).select_from(grades)
        strata = (count.where(*_of_stratum(scope, rejected)) for rejected in (True, False))
        both = sa.select(*(each.scalar_subquery() for each in strata))
        return StratumCounts(*await self._database.read(lambda c: c.execute(both).one()))


def _unrated(candidate: Candidate, reach: Reach) -> dict[str, Any]:
    scope = reach.scope
    reached = (to_micros(scope.since), to_micros(scope.until), scope.source, scope.profile)
    return {
        "rejected": candidate.rejected,
        "priority": priority_of(candidate.grade_id),
        "probability": 0.0,
        "failed": None,
        "is_settled": False,
        **dict(zip(_REACH, (*reached, reach.rejected, reach.passed), strict=True)),
    }
