"""`tilsit calibrate`."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tilsit.cli.options import column_option

if TYPE_CHECKING:
    from tilsit.application.grading.grader import Grader
    from tilsit.application.monitoring.teacher import Teacher
    from tilsit.bootstrap.monitoring import Monitoring


@click.command()
@click.argument("file", type=click.Path(path_type=Path), required=False)
@click.option("--apply", is_flag=True, help="Recalibrate the judge, on the axes where it helps.")
@click.option(
    "--allow-weak", is_flag=True, help="With --apply: also where raters agree too little."
)
@click.option(
    "--teach", is_flag=True, help="Give the LLM judge corrections as examples, if they help."
)
@click.option("--profile", help="With --teach: only this profile.  [default: all with corrections]")
@click.option(
    "--rollback",
    is_flag=True,
    help="Withdraw the latest recalibration or examples. With --teach, the latest examples.",
)
@click.option("--json", "as_json", is_flag=True, help="Print what GET /calibration gives.")
@column_option
def calibrate(
    file: Path | None,
    apply: bool,
    allow_weak: bool,
    teach: bool,
    profile: str | None,
    rollback: bool,
    as_json: bool,
    column: tuple[str, ...],
) -> None:
    """Import FILE's rows as samples, judge the whole set, and report on the judge against people.

    With no FILE, it reports on the verdicts that are stored, and judges only for --teach. The exit
    code is 1 if judging stopped early or scored nothing, and 2 if a change is refused.
    """
    from rich.console import Console
    from rich.progress import Progress, SpinnerColumn, TextColumn

    from tilsit.bootstrap.commands import count_rated_samples, require_database
    from tilsit.bootstrap.service import open_service
    from tilsit.cli.calibration_tables import show
    from tilsit.domain.errors import Conflict
    from tilsit.domain.reading import ReadingNotes
    from tilsit.infrastructure.files import read_rows
    from tilsit.settings import load_settings
    from tilsit.text.printing import printable

    if apply and rollback:
        raise click.UsageError("give --apply or --rollback, not both")
    if apply and teach:
        raise click.UsageError("give --teach first, and --apply once the taught judge is checked")
    if profile is not None and not teach:
        raise click.UsageError("--profile goes with --teach")
    if allow_weak and not apply:
        raise click.UsageError("--allow-weak goes with --apply")
    if column and file is None:
        raise click.UsageError("--column goes with a FILE")
    aside = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)
    settings = load_settings()
    if file is None:
        require_database(settings)
    else:
        notes = ReadingNotes()
        for _ in read_rows(file, notes, columns=column):
            pass  # so that a file that can't be read makes no database
        for note in notes.sentences:
            aside.print(printable(f"Note: {note}"))
    service = open_service(settings)
    run, monitoring = service.core.loop_thread.run_sync, service.monitoring
    calibration, refusal = monitoring.calibration, None
    with service.grader:
        if file is not None:
            added = run(calibration.add_rows(read_rows(file, columns=column)))
            aside.print(f"Samples added: {added.added}. There already: {added.updated}.")
            columns = SpinnerColumn(), TextColumn("Judging: {task.completed} verdicts")
            with Progress(*columns, console=aside, transient=True) as progress:
                task = progress.add_task("", total=None)
                stops = run(monitoring.prober.check(ticker=lambda n: progress.advance(task, n)))
            for reason in stops:
                aside.print(f"Judging stopped early: {reason}.")
        try:
            if apply:
                run(calibration.recalibrate(allow_weak=allow_weak))
            elif rollback:
                aside.print(run(_roll_back(monitoring, profile, only_examples=teach)))
            elif teach:
                with aside.status("Trying the examples"):
                    run(_teach(monitoring.teacher, profile, aside.print))
        except Conflict as error:
            refusal = error  # the report says why, so it is printed all the same
        report = run(calibration.report())
        complaint = None
        if file is not None and not run(count_rated_samples(service, report)):
            complaint = ", ".join(sorted(stops)) or _why_unscored(service.grader, file, column)
    if as_json:
        click.echo(report.model_dump_json(indent=2))
    else:
        show(report, Console(markup=False, highlight=False, emoji=False))
    if complaint:
        aside.print(f"The judge scored nothing: {complaint}")
        raise SystemExit(1)
    if refusal is not None:
        raise refusal
    if file is not None and stops:
        raise SystemExit(1)


async def _teach(teacher: "Teacher", profile: str | None, say: Callable[[str], None]) -> None:
    """Try each profile's corrections as examples. Raises Conflict, at the end, for any refused."""
    from tilsit.domain.errors import Conflict

    profiles = await teacher.corrected_profiles() if profile is None else [profile]
    if not profiles:
        raise Conflict(
            "there are no corrections to teach with: correct some grades on their pages, "
            "or with POST /grades/{id}/corrections"
        )
    refusals = []
    for name in profiles:
        try:
            teaching = await teacher.teach(name)
        except Conflict as refusal:
            refusals.append(str(refusal))
        else:
            say(
                f"Teaching {teaching.number} is adopted for profile {name}, with "
                f"{teaching.examples} examples. {teaching.trial.summary}"
            )
    if refusals:
        raise Conflict(" Also, ".join(refusals))


async def _roll_back(monitoring: "Monitoring", profile: str | None, *, only_examples: bool) -> str:
    maps = [m for m in await monitoring.calibration.recalibrations() if m.rolled_back_at is None]
    taught = await monitoring.teacher.in_force()
    if only_examples or (taught and not (maps and maps[0].created_at > taught[0].created_at)):
        return f"Teaching {(await monitoring.teacher.roll_back(profile)).number} is withdrawn."
    return f"Recalibration {(await monitoring.calibration.roll_back()).number} is withdrawn."


def _why_unscored(grader: "Grader", file: Path, column: tuple[str, ...]) -> str:
    """A sample keeps no reason, so the first that no check blocks is judged once more."""
    from tilsit.application.runs.unscored import explain
    from tilsit.domain.result import Reason, Source
    from tilsit.domain.row import Row
    from tilsit.infrastructure.files import read_rows

    for case in (row.case for row in read_rows(file, columns=column) if isinstance(row, Row)):
        result = grader.loop_thread.run_sync(grader.grade(case, source=Source.PROBE, store=False))
        if result.reason is not Reason.BLOCKED:
            return f"{result.reason or 'it failed, and has since recovered'}. {explain(result)}"
    return "a check blocked every sample."
