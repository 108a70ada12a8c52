"""The grades that were stored before the roll-ups were kept by profile and by reason of failure.

A migration lists them, and they are counted into those a batch at a time, the newest first.
"""

import sqlalchemy as sa

from tilsit.domain.record import Record
from tilsit.infrastructure.sql.engine import metadata
from tilsit.infrastructure.sql.grades import grades, to_micros
from tilsit.infrastructure.sql.pages import next_batch

unsplit = sa.Table(
    "unsplit_grades",
    metadata,
    sa.Column("created_us", sa.BigInteger, primary_key=True),
    sa.Column("grade_id", sa.Text, primary_key=True),
    # A grade that wasn't tallied yet is counted whole, but its feedback may be counted already.
    sa.Column("was_tallied", sa.Boolean, nullable=False),
)

_KEY = sa.tuple_(unsplit.c.created_us, unsplit.c.grade_id)
_NEWEST = (
    unsplit.select()
    .outerjoin(grades, grades.c.id == unsplit.c.grade_id)
    .order_by(unsplit.c.created_us.desc(), unsplit.c.grade_id.desc())
)
_IT = unsplit.select().where(sa.tuple_(sa.bindparam("created_us"), sa.bindparam("id")) == _KEY)


def is_unsplit(connection: sa.Connection, record: Record) -> bool:
    key = {"created_us": to_micros(record.created_at), "id": record.id}
    return connection.execute(_IT, key).first() is not None


def take_unsplit(connection: sa.Connection, limit: int) -> tuple[dict[str, bool], bool]:
    """Take the newest off the list. Gives by id whether each was counted, and whether more wait."""
    rows, has_more = next_batch(connection, _NEWEST, grades.c.document, limit)
    if rows:
        oldest = sa.tuple_(sa.literal(rows[-1].created_us, sa.BigInteger), rows[-1].grade_id)
        connection.execute(unsplit.delete().where(oldest <= _KEY))
    return {row.grade_id: row.was_tallied for row in rows}, has_more
