"""Gives a trace's grades the session that it names only after they were stored.

Erasure goes by the session, so whatever has been made of such a grade gets it too.
"""

from collections.abc import Awaitable, Callable
from functools import partial

import sqlalchemy as sa

from tilsit.application.traces.ports import Owners
from tilsit.domain.corrections import Judgement
from tilsit.domain.monitoring.sample import CalibrationSample
from tilsit.domain.record import Record
from tilsit.domain.result import Source
from tilsit.domain.reviews import Review
from tilsit.infrastructure.sql.backlog import queued_cases
from tilsit.infrastructure.sql.corrections import corrections, examples
from tilsit.infrastructure.sql.database import Database
from tilsit.infrastructure.sql.erased import is_erased_since
from tilsit.infrastructure.sql.feedback import feedback
from tilsit.infrastructure.sql.grades import grades
from tilsit.infrastructure.sql.locks import MONITORING, STATISTICS
from tilsit.infrastructure.sql.reviews import review_row, reviews
from tilsit.infrastructure.sql.samples import samples

#: With a trace's id, the session of its grades while they are being erased. Erasing their real
#: session again would also take what has been graded in it since.
_ERASED = "erased trace "
_AT_ONCE = 500
_UNNAMED = sa.select(grades.c.id, grades.c.request_id).where(
    grades.c.request_id.in_(sa.bindparam("traces", expanding=True)),
    grades.c.source + "" == Source.SHADOW.value,  # keeps the planner off the source's index
    sa.func.coalesce(grades.c.session_id, _ERASED).startswith(_ERASED),
)


class SqlLateSessions:
    """Sets the session of grades that are already stored.

    `erase` deletes a session from every table.
    """

    def __init__(self, database: Database, erase: Callable[[str], Awaitable[object]]) -> None:
        self._database = database
        self._erase = erase

    async def name(self, owners: Owners) -> None:
        if not owners:
            return
        to_erase = set()
        for grade_id, trace_id in await self._database.read(partial(_unnamed, list(owners))):
            stand_in = _ERASED + trace_id
            job = partial(_name, grade_id, owners[trace_id] or stand_in, stand_in)
            if await self._database.write(job, STATISTICS, MONITORING) == stand_in:
                to_erase.add(stand_in)
        for stand_in in to_erase:
            await self._erase(stand_in)


def _unnamed(trace_ids: list[str], connection: sa.Connection) -> list[tuple[str, str]]:
    """The id of each such grade, and of its trace."""
    return [
        (grade_id, trace_id)
        for at in range(0, len(trace_ids), _AT_ONCE)
        for grade_id, trace_id in connection.execute(
            _UNNAMED, {"traces": trace_ids[at : at + _AT_ONCE]}
        )
    ]


def _name(grade_id: str, session_id: str, stand_in: str, connection: sa.Connection) -> str | None:
    """The session that the grade has now, which is `stand_in` if its own has been erased."""
    # A worker stores a result by deleting this row, so with it locked the grade stays as it is.
    connection.execute(sa.select(queued_cases.c.id).filter_by(id=grade_id).with_for_update())
    if (document := connection.scalar(sa.select(grades.c.document).filter_by(id=grade_id))) is None:
        return None
    record = Record.model_validate_json(document)
    if record.case.session_id is not None:
        return record.case.session_id
    if is_erased_since(connection, session_id, record.created_at):
        session_id = stand_in
    named = {"session_id": session_id}
    document = record.in_session(session_id).model_dump_json()
    connection.execute(grades.update().filter_by(id=grade_id).values(document=document, **named))
    connection.execute(queued_cases.update().filter_by(id=grade_id).values(named))
    for table in (feedback, corrections, examples):
        connection.execute(table.update().filter_by(grade_id=grade_id).values(named))

    sample_ids: list[str | None] = [CalibrationSample.pinned(record).id]
    if document := connection.scalar(sa.select(reviews.c.document).filter_by(grade_id=grade_id)):
        review = Review.model_validate_json(document)
        review = review.model_copy(update={"case": review.case.model_copy(update=named)})
        connection.execute(reviews.update().filter_by(id=review.id).values(review_row(review)))
        sample_ids.append(review.sample_id)
    correction = sa.select(corrections.c.document).filter_by(grade_id=grade_id)
    if document := connection.scalar(correction):
        sample_ids.append(Judgement.model_validate_json(document).sample_id)
    theirs = samples.c.id.in_(list(filter(None, sample_ids))) & samples.c.session_id.is_(None)
    from_traffic = samples.c.graded_us.is_not(None)
    connection.execute(samples.update().where(theirs, from_traffic).values(named))
    return session_id
