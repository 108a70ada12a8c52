"""The review queue, and the record of its random draws."""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

import sqlalchemy as sa

from tilsit.application.reviews.ports import OpenReview, ReviewCounts
from tilsit.domain.draws import Scope
from tilsit.domain.profile import DEFAULT_PROFILE, Profiles
from tilsit.domain.record import Record
from tilsit.domain.reviews import Review, ReviewReason, rules_of
from tilsit.infrastructure.sql.database import Database
from tilsit.infrastructure.sql.engine import metadata, upsert
from tilsit.infrastructure.sql.grades import TRAFFIC, to_micros
from tilsit.infrastructure.sql.locks import STATISTICS
from tilsit.infrastructure.sql.pages import read_page
from tilsit.infrastructure.sql.sqlite_files import ErasableText
from tilsit.infrastructure.sql.statements import newest_first

#: DISPUTED is an open review, and HANDED_OVER a settled one, that calibration has been given.
OPEN, DISPUTED, SETTLED, HANDED_OVER = "open", "disputed", "settled", "handed_over"

reviews = sa.Table(
    "reviews",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("grade_id", sa.Text, nullable=False, unique=True),
    sa.Column("state", sa.Text, nullable=False),
    sa.Column("reason", sa.Text, nullable=False),
    # A JSON list, so that the queue can be put in order without reading the cases.
    sa.Column("reviewers", sa.Text, nullable=False),
    sa.Column("settled_us", sa.BigInteger, index=True),
    sa.Column("session_id", sa.Text, index=True),
    sa.Column("created_us", sa.BigInteger, nullable=False, index=True),
    sa.Column("document", ErasableText, nullable=False),
    sa.Column("profile", sa.Text),
    sa.Column("disagreement", sa.Text),
    sa.Index("reviews_by_state", "state", "reason"),
)

#: The answers that were offered to reviewers at random. A row outlives its grade and its review.
draws = sa.Table(
    "review_draws",
    metadata,
    sa.Column("grade_id", sa.Text, primary_key=True),
    sa.Column("source", sa.Text, nullable=False),
    sa.Column("profile", sa.Text, nullable=False),
    sa.Column("created_us", sa.BigInteger, nullable=False, index=True),
    sa.Column("rejected", sa.Boolean, nullable=False),
    sa.Column("priority", sa.Double, nullable=False),
    # The furthest that reviewers have come among the answers of its stratum and time.
    sa.Column("probability", sa.Double, nullable=False),
    sa.Column("failed", sa.Double),
    sa.Column("is_settled", sa.Boolean, nullable=False),
    # The `Reach` of its first rating.
    sa.Column("since_us", sa.BigInteger, nullable=False),
    sa.Column("until_us", sa.BigInteger, nullable=False),
    sa.Column("from_source", sa.Text),
    sa.Column("from_profile", sa.Text),
    sa.Column("reach_rejected", sa.Double, nullable=False),
    sa.Column("reach_passed", sa.Double, nullable=False),
)

is_open = reviews.c.state.in_((OPEN, DISPUTED))
has_ratings = reviews.c.reviewers != "[]"
is_unrated = is_open & ~has_ratings
is_reached = draws.c.priority < draws.c.probability
_WITH_DRAWS = reviews.outerjoin(draws, draws.c.grade_id == reviews.c.grade_id)
_BY_REASON = sa.select(reviews.c.reason, sa.func.count()).group_by(reviews.c.reason)
_OPEN_BY_REASON = _BY_REASON.where(is_open)


def review_row(review: Review) -> dict[str, Any]:
    waiting, handed_over = (SETTLED, HANDED_OVER) if review.outcome else (OPEN, DISPUTED)
    return {
        "id": review.id,
        "grade_id": review.grade_id,
        "state": handed_over if review.sample_id or review.sample_problem else waiting,
        "reason": review.reason.value,
        "reviewers": json.dumps([rating.reviewer for rating in review.ratings]),
        "settled_us": review.outcome and to_micros(review.outcome.settled_at),
        "session_id": review.case.session_id,
        "created_us": to_micros(review.graded_at),
        "document": review.model_dump_json(),
        "profile": review.case.profile or DEFAULT_PROFILE,
        "disagreement": review.disagreement and review.disagreement.value,
    }


def outcome_of(review: Review, profiles: Profiles) -> dict[str, Any]:
    """What its draw keeps of a review."""
    failed = review.failed(rules_of(review.case, profiles))
    return {"failed": failed, "is_settled": review.outcome is not None}


def in_scope(
    micros: sa.ColumnElement[int],
    source: sa.ColumnElement[str],
    profile: sa.ColumnElement[str],
    scope: Scope,
) -> list[sa.ColumnElement[bool]]:
    return [
        micros >= to_micros(scope.since),
        micros < to_micros(scope.until),
        source.in_([scope.source] if scope.source else TRAFFIC),
        *([] if scope.profile is None else [profile == scope.profile]),
    ]


def _note_rating(connection: sa.Connection, grade_id: str, outcome: dict[str, Any]) -> None:
    """A draw's first rating raises the probability of every draw within its reach.

    One whose review was deleted before anybody came to it stays unreached: it wasn't skipped.
    """
    draw = connection.execute(draws.select().filter_by(grade_id=grade_id)).first()
    if draw is None or outcome["failed"] is None:
        return
    connection.execute(draws.update().filter_by(grade_id=grade_id).values(outcome))
    if draw.failed is not None:
        return
    column = draws.c
    reach = sa.case((column.rejected, draw.reach_rejected), else_=draw.reach_passed)
    labels = {"source": draw.from_source, "profile": draw.from_profile}
    within = (
        draws.update()
        .filter_by(**{name: label for name, label in labels.items() if label is not None})
        .where(column.created_us >= draw.since_us, column.created_us < draw.until_us)
        .where(
            column.failed.is_not(None) | sa.exists().where(reviews.c.grade_id == column.grade_id)
        )
    )
    connection.execute(within.where(column.probability < reach).values(probability=reach))


def enqueue(
    connection: sa.Connection, candidates: Sequence[tuple[Record, ReviewReason]], room: int
) -> None:
    """Queue those that have text to rate, while their reason has room. An answer is queued once."""
    if not (candidates and room):
        return
    waiting = Counter(dict(connection.execute(_OPEN_BY_REASON).all()))
    rows = []
    for record, reason in candidates:
        if waiting[reason] < room and (record.case.query or record.case.answer):
            waiting[reason] += 1
            rows.append(review_row(Review.of(record, reason)))
    if rows:
        connection.execute(upsert(connection.dialect.name, reviews).on_conflict_do_nothing(), rows)


def _select(connection: sa.Connection, query: sa.Select[str]) -> list[Review]:
    return [Review.model_validate_json(document) for document in connection.scalars(query)]


class SqlReviews:
    def __init__(self, database: Database, profiles: Profiles) -> None:
        self._database = database
        self._profiles = profiles

    async def waiting(self, drawn_in: Scope | None = None) -> list[OpenReview]:
        was_offered = (reviews.c.reason == ReviewReason.RANDOM.value) & ~is_reached
        query = sa.select(reviews.c.id, reviews.c.grade_id, reviews.c.reviewers, was_offered)
        query = query.select_from(_WITH_DRAWS).where(is_open)
        if drawn_in is not None:
            column = draws.c
            query = query.where(
                *in_scope(column.created_us, column.source, column.profile, drawn_in)
            )
        rows = await self._database.read(lambda connection: connection.execute(query).all())
        found = [OpenReview(a, b, tuple(json.loads(names)), bool(c)) for a, b, names, c in rows]
        return sorted(found, key=lambda review: (-len(review.reviewers), review.id))

    async def get(self, grade_ids: Sequence[str]) -> list[Review]:
        if not grade_ids:
            return []
        place = sa.case({id: at for at, id in enumerate(grade_ids)}, value=reviews.c.grade_id)
        query = sa.select(reviews.c.document).where(reviews.c.grade_id.in_(grade_ids))

        def job(connection: sa.Connection) -> list[Review]:
            rows, _ = read_page(connection, query.order_by(place), len(grade_ids))
            return [Review.model_validate_json(row.document) for row in rows]

        return await self._database.read(job)

    async def change(self, review_id: str, change: Callable[[Review], Review]) -> Review | None:
        this = reviews.c.id == review_id

        def job(connection: sa.Connection) -> Review | None:
            found = _select(connection, sa.select(reviews.c.document).where(this))
            if not found:
                return None
            changed = change(found[0])
            connection.execute(reviews.update().where(this).values(review_row(changed)))
            if changed.ratings != found[0].ratings or changed.outcome != found[0].outcome:
                _note_rating(connection, changed.grade_id, outcome_of(changed, self._profiles))
            return changed

        return await self._database.write(job, STATISTICS)

    async def unsampled(self, limit: int) -> list[Review]:
        begun = (
            sa.select(reviews.c.id, reviews.c.reviewers).filter_by(state=OPEN).where(has_ratings)
        )

        def job(connection: sa.Connection) -> list[Review]:
            disputed = [key for key, names in connection.execute(begun) if json.loads(names)[1:]]
            waits = (reviews.c.state == SETTLED) | reviews.c.id.in_(disputed[:limit])
            return _select(connection, sa.select(reviews.c.document).where(waits).limit(limit))

        return await self._database.read(job)

    async def settled(
        self, profile: str | None, cursor: str | None, limit: int
    ) -> tuple[list[Review], str | None]:
        def job(connection: sa.Connection) -> tuple[list[Review], str | None]:
            when = reviews.c.settled_us
            page, following = newest_first(
                connection, when, reviews.c.id, [when.is_not(None), *_of(profile)], cursor, limit
            )
            found = [Review.model_validate_json(document) for document in page]
            drawn = sa.select(draws.c.grade_id, draws.c.probability).where(
                is_reached, draws.c.grade_id.in_([review.grade_id for review in found])
            )
            known = dict(connection.execute(drawn).all())
            found = [r.model_copy(update={"probability": known.get(r.grade_id)}) for r in found]
            return found, following

        return await self._database.read(job)

    async def counts(self, profile: str | None) -> ReviewCounts:
        waiting = sa.select(reviews.c.reviewers).where(is_open, *_of(profile))
        settled = _BY_REASON.where(~is_open, *_of(profile))

        def job(connection: sa.Connection) -> ReviewCounts:
            by_ratings = Counter(len(json.loads(names)) for names in connection.scalars(waiting))
            return ReviewCounts(by_ratings, dict(connection.execute(settled).all()))

        return await self._database.read(job)


def _of(profile: str | None) -> list[sa.ColumnElement[bool]]:
    return [] if profile is None else [reviews.c.profile == profile]
