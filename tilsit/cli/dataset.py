"""`tilsit dataset`."""

from collections.abc import Iterator
from math import inf
from pathlib import Path

import click
from pydantic import ValidationError

from tilsit.application.datasets.export import ExportOptions, GoldenExport
from tilsit.application.datasets.inspection import check_dataset
from tilsit.cli.options import column_option
from tilsit.domain.errors import BadInput
from tilsit.domain.faults import describe_faults
from tilsit.domain.reading import ReadingNotes
from tilsit.domain.record import GradeFilter
from tilsit.infrastructure.files import read_rows
from tilsit.text.printing import printable

_GROUPS_SHOWN = 12
_FILTERS = [name for name in GradeFilter.model_fields if name not in ("limit", "cursor")]


@click.group()
def dataset() -> None:
    """Work with a golden set."""


@dataset.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--strict", is_flag=True, help="Fail on a warning too.")
@column_option
def check(file: Path, strict: bool, column: tuple[str, ...]) -> None:
    """Look in FILE for bad rows, duplicates, leaks between splits, gaps and a lopsided mix of tags.

    The exit code is 1 if there is an error, and 2 if the file can't be read.
    """
    notes = ReadingNotes()
    report = check_dataset(
        read_rows(file, notes, needs_answer=False, for_target=True, columns=column)
    )
    report.warnings += notes.warnings
    lines = []
    for title, counts in (("Tags", report.tags), ("Splits", report.splits)):
        if common := counts.most_common(_GROUPS_SHOWN):
            shares = (f"{name} {n} ({n / report.cases:.0%})" for name, n in common)
            lines.append(f"{title}: {', '.join(shares)}")
    lines += [f"Error: {error}" for error in report.errors]
    lines += [f"Warning: {warning}" for warning in report.warnings]
    lines += [f"Note: {remark}" for remark in notes.remarks]
    lines.append(
        f"{report.cases} cases, {len(report.errors)} errors, {len(report.warnings)} warnings"
    )
    click.echo("\n".join(map(printable, lines)))
    if report.errors or (strict and report.warnings):
        raise SystemExit(1)


@dataset.command()
@click.option("--out", required=True, type=click.Path(dir_okay=False, path_type=Path))
def export(out: Path, **options: str | None) -> None:
    """Draw a golden set from the stored grades, and write it to a .jsonl file.

    It has no duplicates, and is spread over intents and grades. The filters are those of
    GET /grades. The exit code is 2 if no case can be made.
    """
    from tilsit.bootstrap.commands import require_database
    from tilsit.bootstrap.core import open_store
    from tilsit.bootstrap.statistics import statistics_of
    from tilsit.cli.outputs import require_free
    from tilsit.infrastructure.files.output import is_stream, require_writable, write_whole
    from tilsit.settings import load_settings

    if out.suffix.lower() not in (".jsonl", ".ndjson") and not is_stream(out):
        raise BadInput(f"{out}: the set is JSON Lines, so its name must end in .jsonl")
    given = {name: value for name, value in options.items() if value is not None}
    try:
        drawing = ExportOptions.model_validate(given)
        wanted = GradeFilter.model_validate({name: given[name] for name in given.keys() & _FILTERS})
    except ValidationError as error:
        faults = [
            {**it, "loc": [_flag(str(name)) for name in it["loc"][:1]]} for it in error.errors()
        ]
        raise BadInput(describe_faults(faults)) from None
    settings = load_settings()
    require_free([out], [], settings)
    require_writable(out, make_folder=False)
    require_database(settings)
    with open_store(settings) as core:
        run, export = core.loop_thread.run_sync, GoldenExport(core.grades, drawing)
        if wanted.traits:  # which are indexed as the grades are counted
            run(statistics_of(core).catch_up(inf))
        run(export.among_matches(wanted))
        lines = export.lines()

        async def next_line() -> str:
            return await anext(lines, "")

        write_whole(out, iter(lambda: run(next_line()), ""))
    click.echo(export.summary, err=True)


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _options() -> Iterator[click.Option]:
    """An option for each parameter of GET /golden, so that the two always agree."""
    for model, names in ((ExportOptions, ExportOptions.model_fields), (GradeFilter, _FILTERS)):
        fields = model.model_json_schema()
        for name in names:
            field = fields["properties"][name]
            kind = field.get("anyOf", [field])[0]
            kind = fields["$defs"][kind["$ref"].rpartition("/")[2]] if "$ref" in kind else kind
            choices = ["true", "false"] if kind["type"] == "boolean" else kind.get("enum", ())
            default = f"  [default: {field['default']}]" if field["default"] else ""
            yield click.Option(
                [_flag(name)],
                metavar="|".join(choices) if 0 < len(choices) < 6 else "VALUE",
                help=field.get("description", "") + default,
            )


export.params += _options()
