"""Write docs/reference.md from the settings, routes, commands and metrics themselves.

python scripts/reference.py
"""

import asyncio
import math
import tempfile
from pathlib import Path

import click
from pydantic import SecretStr

from tilsit.application.runs.catalogue.registry import by_stage
from tilsit.application.statistics import goals
from tilsit.bootstrap.server import create_server
from tilsit.cli import main
from tilsit.settings import Settings, load_settings

PAGE = Path(__file__).parents[1] / "docs" / "reference.md"
INTRODUCTION = """\
# Reference

This page lists every [setting](#settings), [route](#routes), [command](#commands),
[metric](#metrics), [report target](#report-targets) and [JSON field](#json-fields).
`python scripts/reference.py` writes it from the code.

## Settings

Set these as environment variables with the prefix `TILSIT_`, or as lines of a `.env` file.
`tilsit.create_grader` takes the same names as keywords, in lower case and with no prefix. A bad
value or an unknown name stops start-up with one line that names it.
"""
ROUTES = """\
## Routes

A running server describes every parameter and field at `/docs`, with examples to try. An unknown
query parameter is refused with a 422. [The proxy](proxy.md) has routes of its own.
"""
METRICS = """\
## Metrics

These are [the metrics of a run](metrics.md). A `k` stands for a number, by default 1, 3, 5 and 10.
`--metrics` takes their names, or a stage's. "Columns" are those that a metric reads beside a case's
own fields.
"""
TARGETS = """\
## Report targets

These are the names in [a report's targets](statistics.md#write-a-report). A share runs from 0 to 1,
points from 0 to 100, and a level from 1 to 5.
"""
FIELDS = """\
## JSON fields

These are the objects that the routes take and give, each with its fields or its possible values.
"""


def api_spec():
    with tempfile.TemporaryDirectory() as folder:
        app = create_server(load_settings(database_url=f"sqlite:///{folder}/t.db", judge="none"))

        async def read():
            async with app.router.lifespan_context(app):
                return app.openapi()

        return asyncio.run(read())


def commands(group=main, prefix="tilsit"):
    """Each command that can be run, under its whole name."""
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        if isinstance(command, click.Group):
            yield from commands(command, f"{prefix} {name}")
        else:
            yield f"{prefix} {name}", command


def table(header, rows):
    lines = [header, ["---"] * len(header), *rows]
    cells = ([" ".join(cell.split()).replace("|", "\\|") for cell in line] for line in lines)
    return "\n".join(f"| {' | '.join(line)} |" for line in cells) + "\n"


def default_of(field):
    if field.default_factory is not None or field.default in (None, ""):
        return ""
    default = field.default
    shown = default.get_secret_value() if isinstance(default, SecretStr) else str(default)
    return f"`{shown.lower() if isinstance(default, bool) else shown}`"


def in_code(names):
    return ", ".join(f"`{name}`" for name in dict.fromkeys(names))


def setting_rows():
    for name, field in Settings.model_fields.items():
        yield [f"`{name.upper()}`", default_of(field), field.description]


def route_rows(spec):
    for path, operations in spec["paths"].items():
        for method, operation in operations.items():
            summary = operation.get("description", "").partition("\n\n")[0]
            names = [it["name"] for it in operation.get("parameters", ()) if it["in"] == "query"]
            yield [f"`{method.upper()} {path}`", summary, in_code(names)]


def metric_rows():
    for metric in by_stage():
        sentences = [metric.description]
        if not metric.higher_is_better:
            sentences.append("Lower is better.")
        if not metric.default:
            sentences.append("It is measured only if named.")
        most = "or more" if metric.most == math.inf else f"to {metric.most:g}"
        columns = in_code(column for each in metric.inputs for column in each.columns)
        row = [metric.stage, " ".join(sentences), f"{metric.least:g} {most}", columns]
        yield [f"`{metric.name}`", *row]


def target_rows():
    figures = goals.TRAFFIC | goals.GUARD | goals.OVERALL
    for name, figure in figures.items():
        yield [f"`{name}`", figure.title, figure.unit.name.lower()]
    yield ["`axis:NAME`", "The mean of an axis", goals.Unit.LEVEL.name.lower()]


def field_rows(spec):
    """An object that differs between a request and a reply has one row for both."""
    objects = {}
    for name, schema in spec["components"]["schemas"].items():
        names = schema.get("properties") or schema.get("enum", ())
        objects.setdefault(schema.get("title", name), []).extend(names)
    return [[name, in_code(names)] for name, names in sorted(objects.items()) if names]


def command_sections():
    for name, command in commands():
        context = click.Context(command)
        usage = " ".join([name, *command.collect_usage_pieces(context)[1:]])
        yield f"### `{usage}`\n\n{command.get_short_help_str(200)}\n"
        options = [
            p.get_help_record(context) for p in command.params if isinstance(p, click.Option)
        ]
        if options:
            yield table(["Option", "Meaning"], [[f"`{o}`", text] for o, text in options])


def page(spec):
    parts = [
        INTRODUCTION,
        table(["Name", "Default", "Meaning"], setting_rows()),
        ROUTES,
        table(["Route", "Does", "Query parameters"], route_rows(spec)),
        "## Commands\n\nEach exits with 2, and prints one line, on bad use or input.\n",
        *command_sections(),
        METRICS,
        table(["Name", "Stage", "Meaning", "Range", "Columns"], metric_rows()),
        TARGETS,
        table(["Name", "Meaning", "Unit"], target_rows()),
        FIELDS,
        table(["Object", "Fields or values"], field_rows(spec)),
    ]
    return "\n".join(parts)


if __name__ == "__main__":
    PAGE.write_text(page(api_spec()), encoding="utf-8")
