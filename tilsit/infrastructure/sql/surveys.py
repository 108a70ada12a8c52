"""Survey responses."""

import json
from datetime import datetime

import sqlalchemy as sa

from tilsit.domain.errors import Conflict
from tilsit.domain.feedback.surveys import StoredSurvey, Survey
from tilsit.domain.statistics.period import Period
from tilsit.infrastructure.sql.database import Database
from tilsit.infrastructure.sql.engine import metadata
from tilsit.infrastructure.sql.erased import is_erased_since
from tilsit.infrastructure.sql.grades import to_micros
from tilsit.infrastructure.sql.locks import STATISTICS
from tilsit.infrastructure.sql.sqlite_files import ErasableText
from tilsit.infrastructure.sql.statements import replacing, some_rows, within

surveys = sa.Table(
    "surveys",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("variant", sa.Text),
    # Retention clears these two, and leaves the numbers.
    sa.Column("texts", ErasableText),
    sa.Column("session_id", sa.Text, index=True),
    sa.Column("created_us", sa.BigInteger, nullable=False, index=True),
    sa.Column("document", sa.Text, nullable=False),
)


class SqlSurveys:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def put(self, survey: Survey, response: StoredSurvey, now: datetime) -> None:
        row = {
            "id": survey.id,
            "variant": survey.variant,
            "texts": json.dumps(response.texts) if response.texts else None,
            "session_id": survey.session_id,
            "created_us": to_micros(now),
            "document": response.model_dump_json(exclude={"texts"}),
        }
        insert = replacing(self._database.dialect, surveys)

        def job(connection: sa.Connection) -> None:
            if is_erased_since(connection, survey.session_id, now):
                raise Conflict("the session was deleted while this was under way")
            connection.execute(insert, row)

        await self._database.write(job, STATISTICS)

    async def responses(self, period: Period, variant: str | None) -> list[StoredSurvey]:
        when = surveys.c.created_us
        query = (
            sa.select(surveys.c.document, surveys.c.texts)
            .where(within(when, period))
            .order_by(when.desc())
        )
        if variant is not None:
            query = query.where(surveys.c.variant == variant)

        def job(connection: sa.Connection) -> list[StoredSurvey]:
            return [
                StoredSurvey(**json.loads(document), texts=json.loads(texts or "{}"))
                for document, texts in connection.execute(query)
            ]

        return await self._database.read(job)


def delete_session(connection: sa.Connection, session_id: str) -> int:
    return connection.execute(surveys.delete().where(surveys.c.session_id == session_id)).rowcount


def clear_before(connection: sa.Connection, cutoff: datetime, limit: int) -> int:
    """Retention, for up to `limit` surveys. Their numbers stay, without their text and session."""
    personal = surveys.c.texts.is_not(None) | surveys.c.session_id.is_not(None)
    old = some_rows(surveys, personal & (surveys.c.created_us < to_micros(cutoff)), limit)
    cleared = surveys.update().where(old).values(texts=None, session_id=None)
    return connection.execute(cleared).rowcount
