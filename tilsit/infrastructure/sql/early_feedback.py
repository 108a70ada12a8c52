"""Feedback that is waiting for its grade."""

from collections.abc import Iterable

import sqlalchemy as sa

from tilsit.infrastructure.sql.engine import Serial, metadata
from tilsit.infrastructure.sql.erased import Kind, remember
from tilsit.infrastructure.sql.sqlite_files import ErasableText

early = sa.Table(
    "early_feedback",
    metadata,
    sa.Column("seq", Serial, primary_key=True),
    sa.Column("grade_id", sa.Text, index=True),
    sa.Column("request_id", sa.Text, index=True),
    sa.Column("session_id", sa.Text, index=True),
    sa.Column("created_us", sa.BigInteger, nullable=False, index=True),
    sa.Column("document", ErasableText, nullable=False),
)


def close_grades(
    connection: sa.Connection, session_id: str, ids: Iterable[tuple[str, str | None]]
) -> int:
    """Drop the feedback that waits for an erased session's grades, and admit no more for them.

    `ids` has each one's id and `request_id`. Returns how much feedback there was.
    """
    request_of = dict(ids)
    requests = [request for request in request_of.values() if request]
    closed: list[tuple[Kind, str]] = [("grade", grade_id) for grade_id in request_of]
    closed += [("request", request) for request in requests]
    remember(connection, session_id, closed)
    unnamed = early.c.request_id.in_(requests) & early.c.session_id.is_(None)
    return connection.execute(
        early.delete().where(early.c.grade_id.in_(request_of) | unnamed)
    ).rowcount
