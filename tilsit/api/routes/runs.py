"""Starting a run, following it, and the history."""

import asyncio
import itertools
import tempfile
from collections.abc import AsyncIterable, AsyncIterator, Callable, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Annotated, Any
from urllib.parse import quote

from fastapi import APIRouter, Depends, Query, Request
from fastapi.responses import StreamingResponse
from fastapi.sse import EventSourceResponse, ServerSentEvent
from pydantic import ConfigDict, Field, ValidationError

from tilsit.api.routing import BINARY_BODY, new_router, problems
from tilsit.application.runs.case_list import CasePage, CaseQuery, cases_in_order, find_cases
from tilsit.application.runs.changes import ChangeKind
from tilsit.application.runs.compare import Comparison, Listing, compare
from tilsit.application.runs.export import as_json, as_table, changes_as_table, file_stem
from tilsit.application.runs.model import CaseResult, Recorded, Run, RunOptions, RunPage
from tilsit.application.runs.plan import ReadRows
from tilsit.application.runs.service import TICK_S, RunService
from tilsit.domain.base import Label, describe
from tilsit.domain.columns import ColumnMap
from tilsit.domain.errors import BadInput, StoreUnavailable
from tilsit.domain.limits import MAX_SET_VALUES, require_few_values
from tilsit.domain.reading import ReadingNotes, read_records
from tilsit.domain.row import BadRow, Row
from tilsit.text.encoding import parse_json

MOST_COMPARED = 20

_Compared = Annotated[list[Label], Query(min_length=2, max_length=MOST_COMPARED)]

_TABLE: dict[int | str, dict[str, Any]] = problems(404, 409) | {200: {"content": {"text/csv": {}}}}
_EXAMPLE = {
    "query": "When does the Elm Street pool open?",
    "answer": "It opens at 07:30 on weekdays.",
    "contexts": ["The Elm Street pool opens at 07:30 on weekdays."],
}


@dataclass(frozen=True)
class Formats:
    """The readers and the writer of files. `read_run` is told what to call its file."""

    read_rows: Callable[..., Iterable[Row | BadRow]]
    read_run: Callable[[Path, str], Recorded]
    csv_lines: Callable[[Sequence[str], Iterable[Sequence[object]]], Iterator[str]]


class RunRequest(RunOptions):
    model_config = ConfigDict(extra="forbid")

    concurrency: int = Field(8, ge=1, le=64)
    filename: Label | None = Field(None, description="Makes the body a file of that name.")


class _RunBody(RunRequest):
    """Cases, each read like a row of a file, with the run's options beside them."""

    cases: list[dict[str, Any]]


class RunFile(Run):
    """A run with its cases."""

    cases: tuple[CaseResult, ...]


def _json_body() -> dict[str, Any]:
    whole = _RunBody.model_json_schema()
    return {"schema": {"anyOf": [{**whole["properties"]["cases"]}, whole]}, "example": [_EXAMPLE]}


def router(service: RunService, formats: Formats, max_body: int) -> APIRouter:
    routes = new_router("runs", max_body=max_body)
    history = service.history

    async def existing(id: Label) -> Run:
        return await history.get(id)

    @routes.post(
        "/runs",
        status_code=202,
        openapi_extra=_body(
            {"application/json": _json_body(), "application/octet-stream": BINARY_BODY}
        ),
    )
    async def start_run(request: Request, asked: Annotated[RunRequest, Query()]) -> Run:
        """Start a run on a JSON list of cases, or with `filename` on a file in any format.

        The options may also stand in the body, beside `cases`.
        """
        async with _received(request, asked.filename or "") as path:
            if asked.filename is None:
                read, asked = await asyncio.to_thread(_posted_cases, path, asked)
            else:
                read = _uploaded_rows(formats, path, asked.filename, asked)
            options = RunOptions.model_validate(asked.model_dump())
            return await service.start(asked.filename or "cases", read, options)

    @routes.get("/runs")
    async def list_runs(
        limit: Annotated[int, Query(ge=1, le=100)] = 20,
        cursor: Annotated[str | None, Query(pattern=r"^[0-9]{1,18}$")] = None,
    ) -> RunPage:
        """The history, last added first. Pass `next_cursor` as `cursor` for the next page."""
        return await history.store.page(limit, cursor)

    @routes.post(
        "/runs/import",
        status_code=201,
        responses=problems(409),
        openapi_extra=_body({"application/octet-stream": BINARY_BODY}),
    )
    async def import_run(request: Request) -> Run:
        """Add a `run.json` to the history."""
        async with _received(request, "run.json") as path:
            return await history.add(await asyncio.to_thread(formats.read_run, path, "the body"))

    @routes.get("/runs/targets")
    async def list_targets() -> list[str]:
        """The names that a run's `target` may have."""
        return list(service.targets)

    @routes.get("/runs/compare", responses=problems(404, 409))
    async def compare_runs(
        id: _Compared,
        by: Label | None = None,
        changed: Annotated[int, Query(ge=0, le=100)] = 10,
        offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
        change: ChangeKind | None = None,
        run: Annotated[int | None, Query(ge=1, lt=MOST_COMPARED)] = None,
    ) -> Comparison:
        """Each run against the first. `by` is the metric to rank and to find changed cases by.

        It lists `changed` of those cases from `offset` on, worse first. `change` keeps one kind,
        and `run` the changes of the run at that place among the ids, which count from 0.
        """
        runs = [await history.recorded(each) for each in id]
        listing = Listing(changed=changed, offset=offset, change=change, run=run)
        return await asyncio.to_thread(compare, runs, by, listing)

    @routes.get("/runs/compare.csv", response_class=StreamingResponse, responses=_TABLE)
    async def download_changes(id: _Compared, by: Label | None = None) -> StreamingResponse:
        """Every changed case, worse first, with its old and new answer and the judge's reason."""
        runs = [await history.recorded(each) for each in id]
        comparison = await asyncio.to_thread(compare, runs, by, Listing(changed=None))
        lines = formats.csv_lines(*changes_as_table(comparison))
        return _download(lines, f"{file_stem(*(each.run for each in runs))}.csv", "text/csv")

    @routes.get("/runs/{id}", responses=problems(404))
    async def get_run(run: Annotated[Run, Depends(existing)]) -> Run:
        """Its status and progress, and once it has finished its summaries."""
        return run

    @routes.get("/runs/{id}/events", response_class=EventSourceResponse, responses=problems(404))
    async def follow_run(run: Annotated[Run, Depends(existing)]) -> AsyncIterable[ServerSentEvent]:
        """`progress` at once and at each change, then one `end` with the run. It only reads."""
        latest: Run | None = run
        told = None
        while latest is not None:
            state = {"status": latest.status, **latest.progress.model_dump()}
            state["cost_usd"] = latest.usage.cost_usd
            if state != told:
                yield ServerSentEvent(event="progress", data=(told := state))
            if latest.status.is_over:
                yield ServerSentEvent(event="end", data=latest)
                return
            await asyncio.sleep(TICK_S)
            with suppress(StoreUnavailable):
                latest = await history.store.get(run.id)

    @routes.get("/runs/{id}/cases", responses=problems(404, 409))
    async def list_cases(id: Label, query: Annotated[CaseQuery, Query()]) -> CasePage:
        """Each case's results, in the file's order unless they are sorted.

        Pass `next_offset` as `offset` for the next page.
        """
        recorded = await history.recorded(id)
        if query.needs_every_case:
            return await asyncio.to_thread(find_cases, recorded, query)
        cases, total = history.store.cases(id, query.offset), recorded.run.dataset.cases
        return await asyncio.to_thread(cases_in_order, cases, total, query)

    @routes.get("/runs/{id}/run.json", response_model=RunFile, responses=problems(404, 409))
    async def download_run(id: Label) -> StreamingResponse:
        """The file that `tilsit compare` and `tilsit gate` read."""
        recorded = await history.recorded(id)
        return _download(as_json(recorded), f"{file_stem(recorded.run)}.json", "application/json")

    @routes.get("/runs/{id}/run.csv", response_class=StreamingResponse, responses=_TABLE)
    async def download_table(id: Label) -> StreamingResponse:
        """A row for each try, safe to open in a spreadsheet."""
        recorded = await history.recorded(id)
        lines = formats.csv_lines(*as_table(recorded))
        return _download(lines, f"{file_stem(recorded.run)}.csv", "text/csv")

    @routes.post("/runs/{id}/cancel", responses=problems(404, 409))
    async def cancel_run(id: Label) -> Run:
        """Stop a run, and drop what it has done."""
        return await history.cancel(id)

    @routes.delete("/runs/{id}", status_code=204, responses=problems(404, 409))
    async def delete_run(id: Label) -> None:
        """Take a run that is over out of the history."""
        await history.delete(id)

    return routes


def _body(content: dict[str, Any]) -> dict[str, Any]:
    return {"requestBody": {"required": True, "content": content}}


@asynccontextmanager
async def _received(request: Request, filename: str) -> AsyncIterator[Path]:
    """The body on disk. Of the sender's name for it, only the extension is used."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "upload" + PurePosixPath(filename).suffix[:10])
        with await asyncio.to_thread(path.open, "wb") as file:
            async for chunk in request.stream():
                file.write(chunk)
        yield path


def _uploaded_rows(formats: Formats, path: Path, filename: str, asked: RunOptions) -> ReadRows:
    def read(notes: ReadingNotes) -> Iterator[Row | BadRow]:
        try:
            yield from formats.read_rows(
                path, notes, for_target=bool(asked.target), columns=asked.column
            )
        except BadInput as error:
            raise BadInput(str(error).replace(str(path), filename)) from None

    return read


def _posted_cases(path: Path, asked: RunRequest) -> tuple[ReadRows, RunRequest]:
    body = path.read_bytes().removeprefix(b"\xef\xbb\xbf")
    require_few_values(body, MAX_SET_VALUES, "a body")
    try:
        cases = parse_json(body, allow_inf_nan=True)
    except ValueError as error:
        raise BadInput(f"the body is not JSON ({error}); for a file, give `filename`") from None
    if isinstance(cases, dict) and "cases" in cases:
        options = asked.model_dump(exclude_defaults=True) | cases
        cases = options.pop("cases")
        try:
            asked = RunRequest.model_validate(options)
        except ValidationError as error:
            raise BadInput(describe(error)) from None
    if not isinstance(cases, list) or not cases:
        raise BadInput("the body must be a list of cases, or an object with one in `cases`")
    mapped, for_target = ColumnMap(asked.column), bool(asked.target)

    def read(notes: ReadingNotes) -> Iterator[Row | BadRow]:
        records = enumerate(cases, 1)
        return read_records(
            records, needs_answer=False, for_target=for_target, mapped=mapped, notes=notes
        )

    return read, asked


def _download(pieces: Iterator[str], filename: str, media_type: str) -> StreamingResponse:
    """Many pieces to a chunk, since each chunk costs a hop to a thread."""
    chunks = iter(lambda: "".join(itertools.islice(pieces, 100)), "")
    plain = filename.encode("ascii", "replace").decode().replace("?", "_")  # which curl -OJ reads
    named = f"attachment; filename=\"{plain}\"; filename*=UTF-8''{quote(filename)}"
    headers = {"Content-Disposition": named}
    return StreamingResponse(chunks, media_type=media_type, headers=headers)
