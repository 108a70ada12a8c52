"""What the sources lack."""

from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.responses import StreamingResponse

from tilsit.api.routes import golden
from tilsit.api.routing import new_router, problems
from tilsit.application.datasets.export import MOST_CASES, ExportOptions, GoldenExport
from tilsit.application.gaps.service import (
    GapPage,
    GapQuery,
    Gaps,
    GapScope,
    GapsQuery,
    GapsReport,
)
from tilsit.domain.base import Label


def router(gaps: Gaps) -> APIRouter:
    routes = new_router("statistics")

    @routes.get("/gaps")
    async def list_gaps(query: Annotated[GapsQuery, Query()]) -> GapsReport:
        """Questions whose answers were unsupported or abstained, by topic, the most asked first."""
        return await gaps.report(query)

    @routes.get("/gaps/{id}", responses=problems(404))
    async def get_gap(id: Label, query: Annotated[GapQuery, Query()]) -> GapPage:
        """A topic's answers. Give the filters and the `as_of` of the list that named it."""
        return await gaps.page(id, query)

    @routes.get("/gaps/{id}/golden", response_class=StreamingResponse, responses=golden.RESPONSES)
    async def export_gap(id: Label, query: Annotated[GapScope, Query()]) -> StreamingResponse:
        """A topic's questions as a golden set for `tilsit run`, each once."""
        export = GoldenExport(gaps.store, ExportOptions(limit=MOST_CASES))
        await export.among(answer.grade_id for answer in (await gaps.group(id, query)).answers)
        return golden.as_file(export, "gap.jsonl", "gap")

    return routes
