"""Grading, and reading grades back."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Query, Request, Response

from tilsit.api.routing import new_router, problems
from tilsit.application.grading.grader import Grader
from tilsit.application.grading.ports import GradeStore
from tilsit.application.statistics.service import Statistics
from tilsit.domain.base import Label
from tilsit.domain.case import Case
from tilsit.domain.errors import NotFound
from tilsit.domain.record import GradeCount, GradeCriteria, GradeFilter, GradePage, Record
from tilsit.domain.result import Result, Status

_QUERY = "When does the Elm Street pool open?"
_PASSAGE = "The Elm Street pool opens at 07:30 on weekdays."
_ANSWER = "It opens at 07:30 on weekdays."
_EXAMPLES: dict[str, Any] = {
    "faithful": {
        "summary": "A faithful answer",
        "value": {"query": _QUERY, "answer": _ANSWER, "contexts": [_PASSAGE]},
    },
    "invented": {
        "summary": "An answer with an invented sentence",
        "value": {
            "query": _QUERY,
            "answer": f"{_ANSWER} Entry is free for over-60s.",
            "contexts": [{"id": "opening-hours", "text": _PASSAGE, "page": 2}],
        },
    },
    "messages": {
        "summary": "A conversation with a tool result",
        "value": {
            "messages": [
                {"role": "user", "content": _QUERY},
                {"role": "tool", "content": _PASSAGE},
                {"role": "assistant", "content": _ANSWER},
            ]
        },
    },
}


def router(grader: Grader, store: GradeStore, statistics: Statistics) -> APIRouter:
    routes = new_router("grades")

    @routes.post(
        "/grade",
        response_model=Result,
        responses={202: {"model": Result, "description": "Queued, in async or shadow mode."}},
    )
    async def grade(
        case: Annotated[Case, Body(openapi_examples=_EXAMPLES)], request: Request
    ) -> Response:
        """Grade one answer. A valid request gets a result by its deadline, whatever goes wrong."""
        state = grader.begin(case, arrived=request.scope.get("tilsit.arrived"))
        result = await grader.run(state)
        status = 202 if result.status is Status.PENDING else 200
        return Response(result.model_dump_json(), status, media_type="application/json")

    @routes.get("/grades/count")
    async def count_grades(wanted: Annotated[GradeCriteria, Query()]) -> GradeCount:
        """How many stored grades `GET /grades` would list with these filters."""
        is_indexed = not wanted.traits or await statistics.catch_up()
        found = await store.count(wanted)
        if not found.count:
            await statistics.require(wanted.profile)
        return GradeCount(count=found.count, exact=found.exact and is_indexed)

    @routes.get("/grades/{id}", responses=problems(404))
    async def get_grade(id: Label) -> Record:
        """A result, with its case as it was stored."""
        record = await store.get(id)
        if record is None:
            raise NotFound("no grade has that id")
        return record

    @routes.get("/grades")
    async def list_grades(wanted: Annotated[GradeFilter, Query()]) -> GradePage:
        """Stored grades, newest first. Pass `next_cursor` as `cursor` for the next page."""
        if wanted.traits:
            await statistics.catch_up()
        page = await store.page(wanted)
        if not (page.items or wanted.cursor):
            await statistics.require(wanted.profile)
        return page

    return routes
