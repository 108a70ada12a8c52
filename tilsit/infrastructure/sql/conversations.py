"""A session's grades with their feedback, by the index on the session."""

import sqlalchemy as sa

from tilsit.application.conversations import ConversationPage, ConversationQuery, GradedTurn
from tilsit.domain.errors import NotFound
from tilsit.domain.feedback.reactions import Reaction
from tilsit.domain.record import Record
from tilsit.infrastructure.sql.database import Database
from tilsit.infrastructure.sql.feedback import feedback
from tilsit.infrastructure.sql.grades import TRAFFIC, grades
from tilsit.infrastructure.sql.pages import read_page

#: The answers that a page shows before the one that it is `at`.
_LEAD = 4
#: A run's grades may have a session's id too. `+ ""` keeps the planner off the source's index.
_IS_TRAFFIC = (grades.c.source + "").in_(TRAFFIC)


class SqlConversations:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def page(self, query: ConversationQuery) -> ConversationPage:
        page = await self._database.read(lambda connection: _page(connection, query))
        if not page.total:
            raise NotFound("no answer is stored under that session: it may have been erased")
        return page


def _page(connection: sa.Connection, query: ConversationQuery) -> ConversationPage:
    column = grades.c
    own = (column.session_id == query.session_id) & _IS_TRAFFIC
    count = sa.select(sa.func.count()).where(own)
    total, offset = connection.execute(count).scalar_one(), query.offset
    place = sa.select(column.created_us).where(column.id == query.at)
    if query.at and (moment := connection.scalar(place)):
        earlier = connection.execute(count.where(column.created_us < moment)).scalar_one()
        offset = max(earlier - min(_LEAD, query.limit - 1), 0)
    in_order = (column.created_us, column.seq)
    chosen = sa.select(column.seq).where(own).order_by(*in_order).offset(offset).limit(query.limit)
    turns = (
        sa.select(column.document, feedback.c.document.label("said"))
        .outerjoin_from(grades, feedback, feedback.c.grade_id == column.id)
        .where(column.seq.in_(connection.scalars(chosen).all()))
        .order_by(*in_order)
    )
    rows, _ = read_page(connection, turns, query.limit)
    items = tuple(
        GradedTurn(
            grade=Record.model_validate_json(document),
            feedback=said and Reaction.model_validate_json(said),
        )
        for document, said in rows
    )
    end = offset + len(items)
    return ConversationPage(
        total=total, offset=offset, items=items, next_offset=end if end < total else None
    )
