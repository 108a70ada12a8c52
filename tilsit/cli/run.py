"""`tilsit run`."""

import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from inspect import ismodule
from pathlib import Path
from typing import IO, Any

import click
from pydantic import ValidationError

from tilsit.application.runs.catalogue import select_metrics
from tilsit.application.runs.checkpoints import Checkpoints
from tilsit.application.runs.export import as_json, as_table
from tilsit.application.runs.masking import Masking
from tilsit.application.runs.model import (
    CaseResult,
    Recorded,
    RunOptions,
    RunProgress,
    RunStatus,
)
from tilsit.application.runs.plan import Plan, make_plan
from tilsit.application.runs.runner import Runner, new_run
from tilsit.application.runs.targets import Target
from tilsit.bootstrap import runs
from tilsit.bootstrap.run_history import history_of
from tilsit.bootstrap.service import Service, open_service
from tilsit.cli.options import FILE, column_option
from tilsit.cli.outputs import journal_beside, require_free
from tilsit.cli.run_tables import show_run
from tilsit.cli.terminal import console, progress_bar
from tilsit.domain.base import describe
from tilsit.domain.errors import BadInput
from tilsit.domain.profile import Profiles
from tilsit.domain.row import BadRow
from tilsit.infrastructure.files import csv_lines, read_rows
from tilsit.infrastructure.files.journal import FileJournal
from tilsit.infrastructure.files.output import is_standard_output, require_writable, write_whole
from tilsit.settings import load_settings
from tilsit.settings.profiles import read_profiles
from tilsit.text.printing import printable

_RESUMING = "Resuming from {}; --no-resume starts afresh."
_ASKING_AGAIN = "Asking the target afresh: the replies in {} are reused only with --resume."


@click.command(context_settings={"show_default": True})
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--out", type=FILE, default="run.json", help="Where to write the run.")
@click.option("--csv", type=FILE, help="Write a table too, with a row for each try.")
@click.option("--name", help="The run's name in comparisons and in the history.")
@click.option("--metrics", multiple=True, help="Names, between commas. By default, the free ones.")
@click.option(
    "--count-tools",
    multiple=True,
    help="Compare only these tools' calls with the expected ones. Names, between commas.",
)
@column_option
@click.option("--target", help="What answers: a URL, module:function, or module:graph.")
@click.option("--header", multiple=True, help="'Name: value', for a target that is a URL.")
@click.option("--concurrency", default=8, help="Requests, and then grades, at once.")
@click.option("--rate", type=float, help="Requests a second to the target, at most.")
@click.option("--timeout", "timeout_s", default=60.0, help="Seconds for one reply of the target.")
@click.option("--warm-up", default=0, help="Leave the first so many requests out of the timings.")
@click.option("--repeat", default=1, help="Tries at each case.")
@click.option("--quick", type=int, help="Run only so many cases, drawn by the seed.")
@click.option("--seed", default=0)
@click.option("--holdout", is_flag=True, help="Run the rows of the split `holdout` too.")
@click.option("--tag", multiple=True, help="Run only the rows with this tag.")
@click.option("--split", multiple=True, help="Run only the rows of this split.")
@click.option("--variant", multiple=True, help="Run only the rows of this variant.")
@click.option("--max-cost", "max_cost_usd", type=float, help="Dollars that judging may cost.")
@click.option("--estimate", is_flag=True, help="Print the likely cost, and run nothing.")
@click.option(
    "--resume/--no-resume",
    default=None,
    help="Keep an unfinished run's replies too, or nothing of it. By default, its verdicts.",
)
@click.option("--save", is_flag=True, help="Add the run to the history in the database.")
def run(
    file: Path,
    out: Path,
    csv: Path | None,
    target: str | None,
    header: tuple[str, ...],
    estimate: bool,
    resume: bool | None,
    save: bool,
    **given: Any,
) -> None:
    """Grade and measure the cases in FILE, on their stored answers or a target's.

    The exit code is 1 if the money ran out or nothing was scored, and 2 if a row was bad.
    """
    options = _options(given | {"target": target and runs.target_name(target)})
    settings, errors = load_settings(), console(stderr=True)
    system = runs.open_target(target, _headers(header)) if target else None
    journal_file = journal_beside(out)
    require_free([out, csv], [file, *_imported_files()], settings, journal_file)
    masking = runs.masking_of(settings, target, _headers(header))

    def complain(row: BadRow) -> None:
        errors.print(printable(f"{file}, {masking.text(str(row))}"), soft_wrap=True)

    with ExitStack() as stack:
        profiles = read_profiles(settings.profiles) if settings.profiles else Profiles()
        spool = stack.enter_context(tempfile.TemporaryFile())
        read = partial(
            read_rows, file, needs_answer=False, for_target=bool(target), columns=options.column
        )
        plan = make_plan(printable(file.name), read, options, profiles, spool, complain)
        cost = runs.cost_estimate(settings, profiles, plan, options)
        if estimate:  # otherwise they come with the results
            for note in plan.notes:
                errors.print(printable(f"Note: {masking.text(note)}"), soft_wrap=True)
        if cost or estimate:
            line = f"Judging {plan.dataset.cases} cases will cost about ${cost:.4f}."
            (console() if estimate else errors).print(line)
        if estimate:
            return

        for path in filter(None, [out, csv]):
            require_writable(path)
        service = open_service(settings)
        stack.enter_context(service.grader)
        wait_for = service.core.loop_thread.run_sync
        journal = stack.enter_context(FileJournal(journal_file, resume=resume is not False))
        kept = Checkpoints(journal, masking, stack.enter_context(FileJournal(None)))
        asks_afresh = system is not None and (journal.is_empty or not resume)
        if not journal.is_empty:
            errors.print(
                (_ASKING_AGAIN if asks_afresh else _RESUMING).format(journal.path), soft_wrap=True
            )
        if asks_afresh:
            wait_for(kept.forget_replies())
        cases = _Spool(stack.enter_context(tempfile.TemporaryFile()), masking)
        recorded = wait_for(_carry_out(service, plan, options, system, kept, cases))
        write_whole(out, as_json(recorded))
        if csv is not None:
            write_whole(csv, csv_lines(*as_table(recorded)))
        if save:
            wait_for(history_of(service.core).add(recorded))
        journal.is_needed = recorded.run.status is not RunStatus.FINISHED
        show_run(console(stderr=any(map(is_standard_output, [out, csv]))), recorded)
    if not journal.is_needed and recorded.run.reason:
        errors.print(printable(recorded.run.reason), soft_wrap=True)
    if plan.dataset.bad_rows:
        raise SystemExit(2)
    if recorded.run.reason:
        raise SystemExit(1)


def _imported_files() -> list[Path]:
    """The files of the imported modules, which include a Python target's own code."""
    files = (vars(each).get("__file__") for each in list(sys.modules.values()) if ismodule(each))
    return [Path(file) for file in files if isinstance(file, str)]


def _options(given: dict[str, Any]) -> RunOptions:
    try:
        options = RunOptions.model_validate(given)
    except ValidationError as error:
        raise BadInput(describe(error)) from None
    select_metrics(options.metrics)
    return options


def _headers(lines: tuple[str, ...]) -> dict[str, str]:
    parts = [line.partition(":") for line in lines]
    if not all(name.strip() and colon for name, colon, _ in parts):
        raise BadInput("a --header must be 'Name: value'")
    return {name.strip(): value.strip() for name, _, value in parts}


class _Spool:
    """Holds the cases on disk, masked, until the summary, which comes before them, is known."""

    def __init__(self, file: IO[bytes], masking: Masking) -> None:
        self.bar = progress_bar()
        self._file = file
        self._masking = masking
        self._task = self.bar.add_task("Starting")

    async def advance(self, progress: RunProgress) -> None:
        stage = progress.stage.capitalize()
        self.bar.update(
            self._task, description=stage, completed=progress.done, total=progress.total
        )

    async def add(self, case: CaseResult) -> None:
        self._file.write(self._masking.case(case).model_dump_json().encode() + b"\n")

    def cases(self) -> Iterator[CaseResult]:
        self._file.seek(0)
        return map(CaseResult.model_validate_json, self._file)


async def _carry_out(
    service: Service,
    plan: Plan,
    options: RunOptions,
    target: Target | None,
    kept: Checkpoints,
    spool: _Spool,
) -> Recorded:
    runner = Runner(runs.run_deps(service), new_run(plan, options), plan, kept)
    try:
        with spool.bar:
            return Recorded(kept.masking.run(await runner.run(target, spool)), spool.cases)
    finally:
        if target is not None:
            await target.aclose()
