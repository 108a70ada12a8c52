"""The review queue: blind ratings in, calibration samples and golden cases out."""

import asyncio
import heapq
import json
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Self

from pydantic import Field

from tilsit.application.privacy.redaction import Scrub
from tilsit.application.reviews.drawing import Drawing
from tilsit.application.reviews.ports import Rated, ReviewStore
from tilsit.application.statistics.service import Statistics
from tilsit.domain.base import Frozen
from tilsit.domain.case import MAX_ANSWER_CHARS, Context, Turn
from tilsit.domain.errors import BadInput, NotFound, StoreUnavailable
from tilsit.domain.monitoring.sample import CalibrationSample
from tilsit.domain.profile import Profiles, Rules
from tilsit.domain.reviews import Rating, Review, Reviewer, rules_of
from tilsit.domain.statistics.period import MAX_DAYS, ProfileQuery, Traffic
from tilsit.domain.tools import Tool, ToolCall
from tilsit.prompts.rubric import rubric_of

_AT_ONCE = 50
#: While both kinds wait, so many random draws come to each doubtful answer.
_DRAWS_TO_A_DOUBT = 3


class Scale(Frozen):
    """An axis's question and anchors, as the judge's prompt has them."""

    axis: str
    question: str
    anchors: tuple[str, ...] = Field(description="Levels 1 to 5, in that order.")

    @classmethod
    def of(cls, axis: str, rules: Rules) -> Self:
        rubric = rubric_of(axis, rules.custom_axes.get(axis))
        return cls(axis=axis, question=rubric.question, anchors=rubric.anchors)


class ReviewTask(Frozen):
    """All that a reviewer sees: no verdict, no reason for the review, and nobody else's rating."""

    id: str
    query: str
    answer: str
    language: str | None
    contexts: tuple[Context, ...]
    history: tuple[Turn, ...]
    reference: str | None
    tools: tuple[Tool, ...]
    tool_calls: tuple[ToolCall, ...]
    unread: tuple[str, ...]
    scales: tuple[Scale, ...]


class QueueQuery(ProfileQuery):
    """With a period, a source or a profile, the queue has only the random draws from there."""

    reviewer: Reviewer
    days: int | None = Field(None, ge=1, le=MAX_DAYS, description="Ending at `to`. 14 by default.")
    source: Traffic | None = Field(None, description="Both by default.")
    offset: int = Field(0, ge=0, description="How many to skip.")
    limit: int = Field(10, ge=1, le=50)

    @property
    def is_narrowed(self) -> bool:
        return any((self.days, self.first, self.last, self.source, self.profile))


class ReviewQueue(Frozen):
    waiting: int = Field(description="What this reviewer has yet to rate. More may be drawn.")
    items: tuple[ReviewTask, ...]
    next_offset: int | None = Field(description="Null on the last page.")


class RatingReceipt(Frozen):
    settled: bool
    review: Review | None = Field(description="With the judge's verdict, once it is settled.")


class ReviewPage(Frozen):
    open: int = Field(description="Without the draws that nobody has been shown yet.")
    rated_once: int = Field(description="Open ones that wait for a second rating.")
    disputed: int = Field(description="Open ones that wait for a third.")
    settled: int
    settled_by_reason: dict[str, int]
    items: tuple[Review, ...] = Field(description="Settled ones only, the latest first.")
    next_cursor: str | None = Field(description="Null on the last page.")


class Reviews:
    """Serves the queue and takes ratings.

    `raters` is how many must agree to settle a review. `calibrate` adds a sample to the
    calibration set, and gives its id.
    """

    def __init__(
        self,
        store: ReviewStore,
        drawing: Drawing,
        statistics: Statistics,
        profiles: Profiles,
        raters: int,
        scrub: Scrub,
        calibrate: Callable[[CalibrationSample], Awaitable[str]],
    ) -> None:
        self._store = store
        self._drawing = drawing
        self._statistics = statistics
        self._profiles = profiles
        self._raters = raters
        self._scrub = scrub
        self._calibrate = calibrate

    async def queue(self, query: QueueQuery) -> ReviewQueue:
        """First the reviews that others have begun, and then random draws and doubts in turn."""
        await self._statistics.catch_up()
        scope = await self._drawing.scope_of(query)
        line, rated = await self._drawing.line(scope)
        drawn = dict.fromkeys(each.grade_id for each in line.candidates if not each.is_rated)
        begun, doubts = [], []
        for review in await self._store.waiting(scope if query.is_narrowed else None):
            if review.reviewers:
                drawn.pop(review.grade_id, None)
                begun += [review.grade_id] * (query.reviewer not in review.reviewers)
            elif not (query.is_narrowed or review.was_offered or review.grade_id in drawn):
                doubts.append(review.grade_id)
        waiting = [*begun, *_in_turn([*drawn], doubts, rated)]
        page = waiting[query.offset : query.offset + query.limit]
        await self._drawing.offer(line, drawn.keys() & page)
        reviews = await self._store.get(page)
        end = query.offset + (page.index(reviews[-1].grade_id) + 1 if reviews else len(page))
        return ReviewQueue(
            waiting=len(waiting),
            items=tuple(map(self._task, reviews)),
            next_offset=end if end < len(waiting) else None,
        )

    async def rate(self, review_id: str, rating: Rating) -> RatingReceipt:
        if rating.reference:
            kept = await asyncio.to_thread(self._scrub, rating.reference)
            rating = rating.model_copy(update={"reference": kept[:MAX_ANSWER_CHARS]})
        now = self._statistics.now()
        review = await self._store.change(
            review_id, lambda review: review.rated(rating, self._rules(review), self._raters, now)
        )
        if review is None:
            raise NotFound("no review has that id")
        if review.awaits_sample:
            with suppress(StoreUnavailable):  # the rating is safe, and `hand_over` will try again
                review = await self._sample(review)
        if review.outcome is None:
            return RatingReceipt(settled=False, review=None)
        return RatingReceipt(settled=True, review=review)

    async def hand_over(self) -> None:
        """Make samples of the reviews that a crash or an outage left without one."""
        for review in await self._store.unsampled(_AT_ONCE):
            await self._sample(review)

    async def page(self, profile: str | None, cursor: str | None, limit: int) -> ReviewPage:
        await self._statistics.catch_up()
        items, next_cursor = await self._store.settled(profile, cursor, limit)
        still_open, settled = await self._store.counts(profile)
        return ReviewPage(
            open=sum(still_open.values()),
            rated_once=still_open.get(1, 0),
            disputed=still_open.get(2, 0),
            settled=sum(settled.values()),
            settled_by_reason=settled,
            items=tuple(items),
            next_cursor=next_cursor,
        )

    async def golden_lines(self, profile: str | None) -> AsyncIterator[str]:
        """The settled reviews as JSON Lines, in ASCII so that no answer's character ends a line."""
        cursor = None
        while True:
            reviews, cursor = await self._store.settled(profile, cursor, _AT_ONCE)
            yield "".join(json.dumps(review.golden_row) + "\n" for review in reviews)
            if cursor is None:
                return

    async def _sample(self, review: Review) -> Review:
        update: dict[str, str | None]
        try:
            update = {"sample_id": await self._calibrate(review.sample)}
        except BadInput as error:
            update = {"sample_problem": str(error)}

        def note(stored: Review) -> Review:
            # If it has been rated again meanwhile, this older sample may have been written last.
            is_current = stored.ratings == review.ratings
            return stored.model_copy(update=update if is_current else {"sample_id": None})

        return await self._store.change(review.id, note) or review

    def _task(self, review: Review) -> ReviewTask:
        case, rules = review.case, self._rules(review)
        return ReviewTask(
            id=review.id,
            query=case.query,
            answer=case.answer,
            language=review.language,
            contexts=case.contexts,
            history=case.history,
            reference=case.reference,
            tools=case.tools,
            tool_calls=case.tool_calls,
            unread=case.unread,
            scales=tuple(Scale.of(axis, rules) for axis in review.axes(rules)),
        )

    def _rules(self, review: Review) -> Rules:
        return rules_of(review.case, self._profiles)


def _in_turn(draws: Sequence[str], doubts: Sequence[str], rated: Rated) -> list[str]:
    """Mix them so that the ratings, with those given so far, keep to their shares."""
    kinds = ((draws, rated.draws, _DRAWS_TO_A_DOUBT), (doubts, rated.others, 1))
    turns = [
        [(turn / pace, grade_id) for turn, grade_id in enumerate(ids, done + 1)]
        for ids, done, pace in kinds
    ]
    return [grade_id for _, grade_id in heapq.merge(*turns)]
