"""Stored grades as a golden set."""

from typing import Annotated, Any

from fastapi import APIRouter, Query
from fastapi.responses import StreamingResponse

from tilsit.api.routing import new_router, problems
from tilsit.application.datasets.export import ExportOptions, GoldenExport
from tilsit.application.grading.ports import GradeStore
from tilsit.domain.record import GradeFilter

JSON_LINES = "application/x-ndjson"
_SUMMARY = "X-Tilsit-Summary"
RESPONSES: dict[int | str, dict[str, Any]] = {
    200: {
        "content": {JSON_LINES: {}},
        "headers": {
            _SUMMARY: {"description": "What was drawn and left out.", "schema": {"type": "string"}}
        },
    },
    **problems(404),
}


class GoldenQuery(ExportOptions, GradeFilter):
    pass


def as_file(export: GoldenExport, name: str, *tags: str) -> StreamingResponse:
    headers = {"Content-Disposition": f'attachment; filename="{name}"', _SUMMARY: export.summary}
    return StreamingResponse(export.lines(*tags), media_type=JSON_LINES, headers=headers)


def router(store: GradeStore) -> APIRouter:
    routes = new_router("grades")

    @routes.get("/golden", response_class=StreamingResponse, responses=RESPONSES)
    async def export_grades(wanted: Annotated[GoldenQuery, Query()]) -> StreamingResponse:
        """A golden set for `tilsit run`, from the grades that match the filters of `/grades`.

        It has no duplicates, and is spread over intents and grades.
        """
        export = GoldenExport(store, wanted)
        await export.among_matches(wanted)
        return as_file(export, "golden.jsonl")

    return routes
