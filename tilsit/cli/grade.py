"""`tilsit grade`."""

import asyncio
import json
import sys
import tempfile
from collections.abc import Iterable
from contextlib import ExitStack, aclosing
from pathlib import Path
from typing import IO

import click

from tilsit.application.llm.run_cap import RunCap
from tilsit.application.runs.batch import in_order
from tilsit.application.runs.checkpoints import Checkpoints
from tilsit.application.runs.masking import Masking
from tilsit.application.runs.plan import digest
from tilsit.bootstrap import runs
from tilsit.bootstrap.service import Service, open_service
from tilsit.cli.options import column_option
from tilsit.cli.outputs import journal_beside, require_free
from tilsit.cli.tally import GradeTotals
from tilsit.cli.terminal import console, progress_bar
from tilsit.domain.errors import BadInput
from tilsit.domain.reading import ReadingNotes
from tilsit.domain.result import Reason, Result, Source
from tilsit.domain.row import BadRow, Row
from tilsit.infrastructure.files import read_rows
from tilsit.infrastructure.files.journal import FileJournal
from tilsit.infrastructure.files.output import is_standard_output, require_writable, write_whole
from tilsit.settings import load_settings
from tilsit.text.printing import printable


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--out",
    type=click.Path(dir_okay=False, allow_dash=True, path_type=Path),
    help="Write a result a line, in the file's order. - is standard output.",
)
@click.option("--concurrency", default=8, show_default=True, type=click.IntRange(1, 1000))
@column_option
def grade(file: Path, out: Path | None, concurrency: int, column: tuple[str, ...]) -> None:
    """Grade every case in FILE: JSON Lines, JSON, YAML, CSV, TSV or xlsx.

    The exit code is 1 if the judge scored nothing or the money ran out. A bad row is named and the
    others go on; the exit code is then 2.
    """
    settings, errors = load_settings(), console(stderr=True)
    is_printed = str(out) == "-" or is_standard_output(out)
    out = None if is_printed else out
    partial = journal_beside(out)
    require_free([out], [file], settings, partial)
    if out is not None:
        require_writable(out, make_folder=False)
    notes, masking = ReadingNotes(), runs.masking_of(settings)
    total = sum(1 for _ in read_rows(file, notes, columns=column))
    for note in notes.sentences:  # before any row is paid for
        errors.print(printable(f"Note: {masking.text(note)}"), soft_wrap=True)
    with ExitStack() as stack:
        service = open_service(settings)
        stack.enter_context(service.grader)
        journal = stack.enter_context(FileJournal(partial))
        if not journal.is_empty:
            errors.print(f"Resuming from {partial}; delete it to start afresh.", soft_wrap=True)
        results: IO[str] | None = sys.stdout if is_printed else None
        if out is not None:
            results = stack.enter_context(tempfile.TemporaryFile("w+", encoding="utf-8"))
        kept = Checkpoints(journal, masking)
        rows = read_rows(file, columns=column)
        cap = RunCap()
        work = _grade_all(service, kept, cap, file, rows, total, results, concurrency)
        tally = service.core.loop_thread.run_sync(work)
        if out is not None and results is not None:
            results.seek(0)
            write_whole(out, results)
        is_short = Reason.BUDGET_EXHAUSTED in tally.unscored.reasons
        journal.is_needed = is_short or cap.stopped_by is not None
    tally.show(console(stderr=is_printed))
    complaint = tally.unscored.complaint(has_judge=settings.judge_kind != "none")
    if cap.stopped_by is not None:
        complaint = f"Stopped: {cap.stopped_by.detail}."
    elif is_short:
        complaint = complaint or "Stopped: the day's budget has no room for another call."
    if complaint:
        errors.print(printable(complaint), soft_wrap=True)
    if tally.bad_rows or complaint:
        raise SystemExit(2 if tally.bad_rows else 1)


async def _grade_all(
    service: Service,
    kept: Checkpoints,
    cap: RunCap,
    file: Path,
    rows: Iterable[Row | BadRow],
    total: int,
    results: IO[str] | None,
    concurrency: int,
) -> GradeTotals:
    async def grade_row(row: Row | BadRow) -> Result | BadRow:
        if isinstance(row, BadRow):
            return row
        try:
            key = digest("stored", row.line, row.case, runs.judge_version(service, row.case))
            if earlier := await kept.verdict(key):
                return earlier
            grading = service.grader.run(service.grader.begin(row.case, Source.RUN), cap)
            # After Ctrl-C, only a grade that a repeat can find by its id is worth finishing.
            result = await (asyncio.shield(grading) if row.case.request_id else grading)
        except BadInput as error:
            return BadRow(row.line, str(error))
        return await kept.keep_verdict(key, result, row.case)

    tally = GradeTotals()
    with progress_bar() as bar:
        task = bar.add_task("Grading", total=total)
        async with aclosing(in_order(rows, grade_row, concurrency)) as graded:
            async for row, outcome in graded:
                bar.advance(task)
                if isinstance(outcome, BadRow):
                    tally.bad_rows += 1
                    fault = kept.masking.text(str(outcome))
                    bar.console.print(printable(f"{file}, {fault}"), soft_wrap=True)
                    continue
                tally.add(row.line, outcome)
                if results is not None and isinstance(row, Row):
                    print(_line(row, outcome, kept.masking), file=results)
    return tally


def _line(row: Row, result: Result, masking: Masking) -> str:
    """The row's other columns follow the result's. One of the same name gets `input_` before it."""
    fields = result.model_dump(mode="json")
    along = row.case.model_dump(include={"variant", "intent"}, exclude_none=True)
    along |= masking.columns(row) if row.columns else {}
    fields |= {f"input_{name}" if name in fields else name: cell for name, cell in along.items()}
    return json.dumps(fields)
