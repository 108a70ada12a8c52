"""`tilsit compare`."""

from dataclasses import replace
from pathlib import Path

import click

from tilsit.application.runs import compare as comparing
from tilsit.application.runs.changes import MOST_LISTED
from tilsit.application.runs.document import as_markdown, as_text
from tilsit.application.runs.model import Recorded
from tilsit.application.runs.reports import comparison_document
from tilsit.cli.options import FILE
from tilsit.cli.terminal import console
from tilsit.infrastructure.files.run_file import read_run


@click.command(context_settings={"show_default": True})
@click.argument("runs", nargs=-1, required=True, type=FILE)
@click.option("--by", help="The metric to rank by, and to find changed cases by.  [default: score]")
@click.option("--changed", default=MOST_LISTED, type=click.IntRange(0), help="Cases to list.")
@click.option("--format", "form", type=click.Choice(["table", "markdown", "json"]), default="table")
def compare(runs: tuple[Path, ...], by: str | None, changed: int, form: str) -> None:
    """Put RUNS side by side, each against the first, with paired 95% intervals."""
    listing = comparing.Listing(changed=changed)
    comparison = comparing.compare([_named(path) for path in runs], by, listing)
    masked = tuple(case.masked() for case in comparison.changed)
    comparison = comparison.model_copy(update={"changed": masked})
    if form == "json":  # the escape keeps a CI runner from taking `##[` for a command
        click.echo(comparison.model_dump_json(indent=2).replace("##", "#\\u0023"))
    elif form == "markdown":
        click.echo(as_markdown(comparison_document(comparison)), nl=False)
    else:
        console().print(as_text(comparison_document(comparison)), soft_wrap=True)


def _named(path: Path) -> Recorded:
    """A run that was given no name goes by its file's."""
    recorded = read_run(path)
    name = recorded.run.options.name or path.stem
    return replace(recorded, run=recorded.run.model_copy(update={"name": name}))
