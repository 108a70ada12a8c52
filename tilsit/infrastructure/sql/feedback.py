"""Users' feedback: a row for each answer, and finding the answer that it is about."""

from collections.abc import Collection, Sequence
from datetime import datetime

import sqlalchemy as sa

from tilsit.domain.errors import Conflict
from tilsit.domain.experiments import reaction_measures
from tilsit.domain.feedback.reactions import (
    Feedback,
    FeedbackReceipt,
    GivenFeedback,
    Reaction,
)
from tilsit.domain.record import Record
from tilsit.domain.result import Status, utc_now
from tilsit.domain.reviews import ReviewReason, is_good
from tilsit.domain.statistics.rollup import OVERALL_CELLS
from tilsit.infrastructure.sql.database import Database
from tilsit.infrastructure.sql.early_feedback import early
from tilsit.infrastructure.sql.engine import metadata
from tilsit.infrastructure.sql.erased import erased_owners, is_erased_since, key_of
from tilsit.infrastructure.sql.experiments import Enrolling
from tilsit.infrastructure.sql.grades import TRAFFIC, document_by_id, grades, to_micros
from tilsit.infrastructure.sql.locks import STATISTICS
from tilsit.infrastructure.sql.replay_leases import replay_leases
from tilsit.infrastructure.sql.reviews import enqueue
from tilsit.infrastructure.sql.rollups import RollupBatch
from tilsit.infrastructure.sql.sqlite_files import ErasableText
from tilsit.infrastructure.sql.statements import replacing
from tilsit.infrastructure.sql.unsplit import is_unsplit

feedback = sa.Table(
    "feedback",
    metadata,
    sa.Column("grade_id", sa.Text, primary_key=True),
    sa.Column("source", sa.Text, nullable=False),
    sa.Column("thumbs", sa.Text),
    sa.Column("session_id", sa.Text, index=True),
    # The grade's time, so that the two expire together.
    sa.Column("created_us", sa.BigInteger, nullable=False, index=True),
    sa.Column("document", ErasableText, nullable=False),
    # For feedback that came before its grade and named no session: the fields that it gave, which
    # stand only until a second session turns out to have that `request_id`.
    sa.Column("request_id", sa.Text, index=True),
    sa.Column("guessed", sa.Text),
)

_WAITING = (
    sa.select(early.c.seq, early.c.document)
    .where(
        early.c.grade_id.in_(sa.bindparam("ids", expanding=True))
        | early.c.request_id.in_(sa.bindparam("requests", expanding=True))
    )
    .order_by(early.c.seq)
)
_EARLIER = feedback.select().where(feedback.c.grade_id == sa.bindparam("id"))
_GUESSES = feedback.select().where(feedback.c.request_id.in_(sa.bindparam("requests")))
_OF_REQUEST = (grades.c.request_id == sa.bindparam("request_id")) & (
    (grades.c.source + "").in_(TRAFFIC)  # keeps the planner off the source's index
)
_SESSIONS = sa.select(grades.c.session_id).where(_OF_REQUEST).distinct().limit(3)
_SESSIONS_IN_FLIGHT = sa.select(replay_leases.c.session_key).where(
    replay_leases.c.request_id == sa.bindparam("request_id")
)
_LATEST = (
    sa.select(grades.c.document).where(_OF_REQUEST).order_by(grades.c.created_us.desc()).limit(1)
)

_AMBIGUOUS = "`request_id` is ambiguous, as several sessions have used it: give `session_id` too"
_ANOTHERS = "that grade belongs to another session"
_ERASED = "that answer's session has been deleted"


def match_early(connection: sa.Connection, records: Sequence[Record], room: int) -> None:
    """Count the feedback that was waiting for these grades, in the order in which it came.

    What may be another session's goes on waiting, until it is erased with either, or given up.
    """
    requests = [record.case.request_id for record in records if record.case.request_id]
    withdraw_guesses(connection, requests)
    names = {"ids": [record.id for record in records], "requests": requests}
    for seq, document in connection.execute(_WAITING, names).all():
        given = Feedback.model_validate_json(document)
        try:
            record = _answer(connection, given)
        except Conflict:
            continue
        if record is not None and record.status is not Status.PENDING:
            connection.execute(early.delete().where(early.c.seq == seq))
            is_guess = given.grade_id is None and given.session_id is None
            _count(connection, record, given, room, is_guess=is_guess)


def withdraw_guesses(connection: sa.Connection, request_ids: Collection[str]) -> bool:
    """Have feedback wait again, if it came early and a second session has used its `request_id`.

    Returns whether there was any.
    """
    if not request_ids:
        return False
    found = False
    for row in connection.execute(_GUESSES, {"requests": list(request_ids)}).all():
        record = _record(connection.scalar(document_by_id, {"id": row.grade_id}))
        if record is not None and len(_owners(connection, row.request_id)) > 1:
            parts, said = row.guessed.split(), GivenFeedback.model_validate_json(row.document)
            _count(connection, record, Feedback(grade_id=record.id, **dict.fromkeys(parts)), 0)
            given = Feedback(request_id=row.request_id, **said.model_dump(include=set(parts)))
            _keep_waiting(connection, given, None, utc_now())
            found = True
    return found


def _owners(connection: sa.Connection, request_id: str) -> set[str | None]:
    """The keys of its sessions: in flight, stored or lately erased. None is no session.

    They are read in that order, which is a grade's own, so one that is stored meanwhile is seen.
    """
    request = {"request_id": request_id}
    in_flight = connection.scalars(_SESSIONS_IN_FLIGHT, request).all()
    stored = connection.scalars(_SESSIONS, request).all()
    return {
        *in_flight,
        *(None if session is None else key_of("session", session) for session in stored),
        *erased_owners(connection, "request", request_id),
    }


def _answer(connection: sa.Connection, given: Feedback) -> Record | None:
    """None if it isn't stored yet. Raises Conflict if it may be another's, or has been erased."""
    if given.grade_id is not None:
        record = _record(connection.scalar(document_by_id, {"id": given.grade_id}))
        if record is None and erased_owners(connection, "grade", given.grade_id):
            raise Conflict(_ERASED)
        if record is not None and not _may_speak_of(connection, given, record):
            raise Conflict(_ANOTHERS)
        return record
    assert given.request_id is not None
    request = {"request_id": given.request_id}
    # Before the owners, so that they include this grade's session.
    latest = _record(connection.scalar(_LATEST, request))
    if given.session_id is None:
        if len(_owners(connection, given.request_id)) > 1:
            raise Conflict(_AMBIGUOUS)
        return latest
    # Some hosts number the turns of each session from 1, and some name a session only here.
    own = _record(connection.scalar(_LATEST.filter_by(session_id=given.session_id), request))
    if own is not None or _owners(connection, given.request_id) != {None}:
        return own
    return latest if latest and _may_speak_of(connection, given, latest) else None


def _may_speak_of(connection: sa.Connection, given: Feedback, record: Record) -> bool:
    """A grade with no session belongs to the first that gives feedback on it."""
    if given.session_id is None:
        return True
    owner = record.case.session_id
    if not owner and (earlier := connection.execute(_EARLIER, {"id": record.id}).first()):
        owner = earlier.session_id
    return not owner or owner == given.session_id


def _record(document: str | None) -> Record | None:
    return None if document is None else Record.model_validate_json(document)


def _keep_waiting(
    connection: sa.Connection, given: Feedback, session_id: str | None, now: datetime
) -> None:
    row = {
        "grade_id": given.grade_id,
        "request_id": None if given.grade_id else given.request_id,
        "session_id": session_id,
        "created_us": to_micros(now),
        "document": given.model_dump_json(exclude_unset=True),
    }
    connection.execute(early.insert(), row)


def _count(
    connection: sa.Connection, record: Record, given: Feedback, room: int, *, is_guess: bool = False
) -> None:
    earlier = connection.execute(_EARLIER, {"id": record.id}).first()
    before = Reaction() if earlier is None else GivenFeedback.model_validate_json(earlier.document)
    now = given.after(before)
    guessed = set((earlier.guessed or "").split()) if earlier else set()
    guessed = guessed | given.parts if is_guess else guessed - given.parts
    if now.is_empty:
        connection.execute(feedback.delete().where(feedback.c.grade_id == record.id))
    else:
        named = given.session_id or (earlier.session_id if earlier else None)
        row = {
            "grade_id": record.id,
            "source": record.source.value,
            "thumbs": now.thumbs,
            "session_id": record.case.session_id or named,
            "created_us": to_micros(record.created_at),
            "document": GivenFeedback.on(record, now).model_dump_json(),
            "request_id": record.case.request_id if guessed else None,
            "guessed": " ".join(sorted(guessed)) or None,
        }
        connection.execute(replacing(connection.dialect.name, feedback), row)
    if not record.source.is_traffic:
        return
    batch, enrolling = RollupBatch(connection, [record]), Enrolling(connection, [record])
    # An unsplit grade's feedback reaches its profile with the grade, as it then stands.
    cells = batch.cells[0][: OVERALL_CELLS if is_unsplit(connection, record) else None]
    for reaction, sign in ((before, -1), (now, 1)):
        counts = {name: sign * amount for name, amount in reaction.counts(record).items()}
        for cell in cells:
            batch.sums[cell].add(counts)
        enrolling.add(record, reaction_measures(reaction), sign=sign)
    batch.save()
    enrolling.save()
    if now.thumbs == "down" and is_good(record):
        enqueue(connection, [(record, ReviewReason.THUMBS_DOWN)], room)


def _awaits_only_the_erased(connection: sa.Connection, given: Feedback) -> bool:
    """Whether its request was an erased session's, and has not been made again since."""
    if given.grade_id is not None or given.request_id is None:
        return False
    coming = set(connection.scalars(_SESSIONS_IN_FLIGHT, {"request_id": given.request_id}))
    gone = erased_owners(connection, "request", given.request_id) - coming
    return bool(gone) if given.session_id is None else key_of("session", given.session_id) in gone


class SqlFeedback:
    """Stores feedback.

    `room` is that of the review queue, which a thumbs-down on a good grade joins.
    """

    def __init__(self, database: Database, room: int) -> None:
        self._database = database
        self._room = room

    async def put(self, given: Feedback, now: datetime) -> FeedbackReceipt:
        def job(connection: sa.Connection) -> FeedbackReceipt:
            record = _answer(connection, given)
            if is_erased_since(connection, given.session_id, now) or (
                record is None and _awaits_only_the_erased(connection, given)
            ):
                raise Conflict(_ERASED)
            if record is not None and record.status is not Status.PENDING:
                match_early(connection, [record], self._room)  # or it would overwrite this later
                _count(connection, record, given, self._room)
                return FeedbackReceipt(grade_id=record.id, matched=True)
            waiting = given.model_copy(update={"grade_id": record.id}) if record else given
            owner = (record and record.case.session_id) or waiting.session_id
            _keep_waiting(connection, waiting, owner, now)
            return FeedbackReceipt(grade_id=waiting.grade_id, matched=False)

        return await self._database.write(job, STATISTICS)

    async def unmatched(self) -> int:
        query = sa.select(sa.func.count()).select_from(early)
        return await self._database.read(lambda connection: connection.scalar(query)) or 0
