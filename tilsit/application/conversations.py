"""A session's stored turns, in order, each with its user's feedback."""

from typing import Protocol

from pydantic import Field

from tilsit.domain.base import Frozen, Label
from tilsit.domain.feedback.reactions import Reaction
from tilsit.domain.record import Record


class ConversationQuery(Frozen):
    session_id: Label
    offset: int = Field(0, ge=0, le=10**9, description="How many answers to skip.")
    at: Label | None = Field(None, description="A grade's id. The page begins shortly before it.")
    limit: int = Field(50, ge=1, le=200)


class GradedTurn(Frozen):
    """One attempt at an answer, with its feedback. A turn's attempts share `case.request_id`."""

    grade: Record
    feedback: Reaction | None


class ConversationPage(Frozen):
    total: int = Field(description="The session's live and shadow answers.")
    offset: int = Field(description="How many of them come before this page.")
    items: tuple[GradedTurn, ...] = Field(description="Oldest first.")
    next_offset: int | None = Field(description="Null on the last page.")


class Conversations(Protocol):
    async def page(self, query: ConversationQuery) -> ConversationPage:
        """Raises NotFound if the session has no stored answer."""
