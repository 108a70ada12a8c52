"""The review queue, and the true failure rate that its random draws give."""

from typing import Annotated

from fastapi import APIRouter, Path, Query
from fastapi.responses import StreamingResponse

from tilsit.api.routes.golden import JSON_LINES
from tilsit.api.routing import new_router, problems
from tilsit.application.feedback.service import CURSOR
from tilsit.application.reviews.failure_rate import FailureRate, FailureRates
from tilsit.application.reviews.service import (
    QueueQuery,
    RatingReceipt,
    ReviewPage,
    ReviewQueue,
    Reviews,
)
from tilsit.application.statistics.service import Statistics
from tilsit.domain.base import Label
from tilsit.domain.reviews import Rating
from tilsit.domain.statistics.period import ProfileQuery


def router(reviews: Reviews, rates: FailureRates, statistics: Statistics) -> APIRouter:
    routes = new_router("review")

    @routes.get("/reviews/queue")
    async def get_review_queue(query: Annotated[QueueQuery, Query()]) -> ReviewQueue:
        """What this reviewer has yet to rate, with no hint of the judge's verdict.

        With a period, a source or a profile, it has only the random draws from there.
        """
        return await reviews.queue(query)

    @routes.get("/reviews/failure-rate")
    async def get_failure_rate(query: Annotated[ProfileQuery, Query()]) -> FailureRate:
        """The share of answers that people would fail, by the reviews that were drawn at random."""
        return await rates.figures(query)

    @routes.post("/reviews/{id}/ratings", responses=problems(404, 409))
    async def rate_review(
        id: Annotated[str, Path(pattern=r"^[0-9a-f]{32}$")], rating: Rating
    ) -> RatingReceipt:
        """Rate a review. Two ratings that agree settle it, and a third settles a disagreement."""
        return await reviews.rate(id, rating)

    @routes.get("/reviews")
    async def list_reviews(
        profile: Label | None = None,
        cursor: Annotated[str | None, Query(pattern=CURSOR)] = None,
        limit: Annotated[int, Query(ge=1, le=200)] = 50,
    ) -> ReviewPage:
        """The settled reviews, beside the judge's verdicts."""
        await statistics.require(profile)
        return await reviews.page(profile, cursor, limit)

    @routes.get(
        "/reviews/golden",
        response_class=StreamingResponse,
        responses={200: {"content": {JSON_LINES: {}}}},
    )
    async def export_golden_cases(profile: Label | None = None) -> StreamingResponse:
        """The settled reviews as a golden set that `tilsit run` reads."""
        await statistics.require(profile)
        download = {"Content-Disposition": 'attachment; filename="reviewed.jsonl"'}
        return StreamingResponse(
            reviews.golden_lines(profile), media_type=JSON_LINES, headers=download
        )

    return routes
