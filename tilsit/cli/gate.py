"""`tilsit gate`."""

from pathlib import Path

import click

from tilsit.application.runs import gate as gating
from tilsit.application.runs.changes import MOST_LISTED
from tilsit.application.runs.document import as_markdown, as_text
from tilsit.application.runs.reports import gate_document
from tilsit.cli.options import FILE
from tilsit.cli.terminal import console
from tilsit.domain.errors import ConfigError
from tilsit.infrastructure.files.gate_files import junit_xml, read_rules
from tilsit.infrastructure.files.output import write_whole
from tilsit.infrastructure.files.run_file import read_run


@click.command()
@click.argument("run", type=FILE)
@click.option("--baseline", type=FILE, help="The run to measure changes from.")
@click.option("--rules", type=FILE, help="A TOML file of rules, besides the defaults.")
@click.option("--junit", type=FILE, help="Write the report as JUnit XML.")
@click.option("--markdown", type=FILE, help="Write the report as Markdown.")
@click.option(
    "--changed",
    default=MOST_LISTED,
    type=click.IntRange(0),
    show_default=True,
    help="Cases to list.",
)
@click.option("--all", "every_rule", is_flag=True, help="Print the rules that saw no change too.")
def gate(
    run: Path,
    baseline: Path | None,
    rules: Path | None,
    junit: Path | None,
    markdown: Path | None,
    changed: int,
    every_rule: bool,
) -> None:
    """Pass or fail RUN. The exit code is 0 for a pass, 1 for a fail, and 2 for bad input."""
    if junit or markdown:
        _require_free([junit, markdown], [run, baseline, rules])
    runs = read_run(run), read_run(baseline) if baseline else None
    report = gating.gate(*runs, read_rules(rules), changed)
    document = list(gate_document(report, every_rule=every_rule))
    console().print(as_text(document), soft_wrap=True)
    if junit is not None:
        write_whole(junit, [junit_xml(report)])
    if markdown is not None:
        write_whole(markdown, [as_markdown(document)])
    if report.failures:
        raise SystemExit(1)


def _require_free(outputs: list[Path | None], inputs: list[Path | None]) -> None:
    from tilsit.cli.outputs import require_free
    from tilsit.settings import load_settings

    try:
        settings = load_settings()
    except ConfigError:  # a gate needs none: its job in CI may have a model's name and no key
        settings = None
    require_free(outputs, inputs, settings)
