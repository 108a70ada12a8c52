"""Several answers to one question, graded side by side."""

import asyncio

from fastapi import APIRouter
from pydantic import Field

from tilsit.api.routing import new_router
from tilsit.application.grading.grader import Grader
from tilsit.domain.base import Frozen, Label, Strict
from tilsit.domain.case import as_case
from tilsit.domain.conversation import MAX_CONTEXTS
from tilsit.domain.result import Result, Source

MAX_ANSWERS = 4


class PlaygroundRequest(Strict):
    """A question with answers to compare. The fields and their limits are those of a case."""

    query: str
    answers: tuple[str, ...] = Field(min_length=1, max_length=MAX_ANSWERS)
    contexts: tuple[str, ...] = Field((), max_length=MAX_CONTEXTS)
    reference: str | None = None
    intent: Label | None = None
    profile: Label | None = None


class PlaygroundResults(Frozen):
    results: tuple[Result, ...] = Field(description="In the order of `answers`.")


def router(grader: Grader) -> APIRouter:
    routes = new_router("grades")

    @routes.post("/playground")
    async def try_answers(asked: PlaygroundRequest) -> PlaygroundResults:
        """Grade one to four answers now, in any mode and with no sampling.

        They are paid from the budget and stored with the source `playground`, which keeps them
        out of the statistics and the drift monitors.
        """
        shared = asked.model_dump(exclude={"answers"})
        cases = [as_case(None, {**shared, "answer": answer}) for answer in asked.answers]
        begun = [grader.begin(case, Source.PLAYGROUND) for case in cases]
        return PlaygroundResults(results=tuple(await asyncio.gather(*map(grader.run, begun))))

    return routes
