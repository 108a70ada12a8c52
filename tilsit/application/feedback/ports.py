"""The store of feedback and surveys. It raises StoreUnavailable if it can't answer."""

from datetime import datetime
from typing import Protocol, Self

from pydantic import Field

from tilsit.domain.base import Frozen, Label
from tilsit.domain.feedback.reactions import Feedback, FeedbackReceipt, GivenFeedback, Thumbs
from tilsit.domain.feedback.surveys import StoredSurvey, Survey
from tilsit.domain.grade import EvalGrade
from tilsit.domain.record import Record
from tilsit.domain.statistics.period import Period

_FIRST_CHARS = 240


class FeedbackFilter(Frozen):
    """These narrow `items` and `total`. Only `profile` narrows `figures` too."""

    profile: Label | None = Field(None, min_length=1)
    thumbs: Thumbs | None = None
    rating: int | None = Field(None, ge=1, le=5)
    commented: bool | None = None
    grade: EvalGrade | None = Field(None, description="The answer's. Placeholders are no B here.")
    limit: int = Field(50, ge=1, le=500)
    cursor: str | None = None


class FeedbackItem(GivenFeedback):
    """Feedback, with the first words of the question and of the answer that the user got."""

    query: str = ""
    answer: str = ""
    language: str | None = None
    session_id: str | None = None
    facts_unchecked: bool = Field(False, description="The answer passed with no fact checked.")

    @classmethod
    def of(cls, given: GivenFeedback, record: Record | None) -> Self:
        if record is None:
            return cls(**dict(given))
        case, altered = record.case, record.delivery and record.delivery.text
        return cls(
            **dict(given),
            query=case.query[:_FIRST_CHARS],
            answer=(altered or case.answer)[:_FIRST_CHARS],
            language=record.language,
            session_id=case.session_id if record.source.is_traffic else None,
            facts_unchecked=record.facts_unchecked,
        )


class FeedbackList(Frozen):
    total: int = Field(description="All that match, on every page.")
    items: tuple[FeedbackItem, ...]
    next_cursor: str | None = Field(description="Null on the last page.")


class FeedbackListing(Protocol):
    async def page(self, source: str, period: Period, wanted: FeedbackFilter) -> FeedbackList:
        """The newest answer first."""


class FeedbackStore(Protocol):
    async def put(self, feedback: Feedback, now: datetime) -> FeedbackReceipt:
        """Store feedback in place of any earlier on that answer, or keep it until its grade comes.

        It raises Conflict where the answer may be another session's, or has been erased.
        """

    async def unmatched(self) -> int: ...


class SurveyStore(Protocol):
    async def put(self, survey: Survey, response: StoredSurvey, now: datetime) -> None:
        """Store a survey, or raise Conflict if its session has been erased since `now`."""

    async def responses(self, period: Period, variant: str | None) -> list[StoredSurvey]:
        """Newest first."""
