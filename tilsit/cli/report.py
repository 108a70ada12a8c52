"""`tilsit report`."""

import tomllib
from datetime import datetime
from pathlib import Path

import click
from pydantic import ValidationError

from tilsit.application.statistics.goals import Goal, targets_in
from tilsit.cli.options import FILE
from tilsit.domain.base import describe
from tilsit.domain.errors import BadInput
from tilsit.domain.profile import Profiles
from tilsit.domain.result import utc_now
from tilsit.domain.statistics.period import DEFAULT_DAYS, MAX_DAYS, PeriodQuery


@click.command()
@click.option("--days", default=DEFAULT_DAYS, show_default=True, type=click.IntRange(1, MAX_DAYS))
@click.option(
    "--to", "last", type=click.DateTime(["%Y-%m-%d"]), help="The last UTC day.  [default: today]"
)
@click.option("--profile", help="Report on this profile alone.")
@click.option("--out", type=FILE, help="Write it here, in place of standard output.")
@click.option(
    "--format",
    "form",
    type=click.Choice(["markdown", "html"]),
    help="[default: html if --out ends in .html, else markdown]",
)
@click.option("--targets", type=FILE, help="A TOML file.  [default: TILSIT_REPORT_TARGETS]")
@click.option(
    "--worst", default=5, show_default=True, type=click.IntRange(0, 100), help="Answers to show."
)
def report(
    days: int,
    last: datetime | None,
    profile: str | None,
    out: Path | None,
    form: str | None,
    targets: Path | None,
    worst: int,
) -> None:
    """Write the figures on a period against the one before and your targets, with why answers
    fail, the episodes of drift and the worst answers.
    """
    from tilsit.application.statistics.rendering import render
    from tilsit.bootstrap.commands import require_database
    from tilsit.bootstrap.core import open_store
    from tilsit.bootstrap.statistics import reporter_of
    from tilsit.cli.outputs import require_free
    from tilsit.infrastructure.files.output import require_writable, write_whole
    from tilsit.settings import load_settings
    from tilsit.settings.profiles import read_profiles

    try:
        asked = PeriodQuery.model_validate({"days": days, "to": last and last.date()})
    except ValidationError as error:
        raise BadInput(describe(error)) from None
    settings = load_settings()
    require_free([out], [targets], settings)
    if out is not None:
        require_writable(out, make_folder=False)
    profiles = read_profiles(settings.profiles) if settings.profiles else Profiles()
    aims = _read_targets(targets or settings.report_targets, profiles)
    require_database(settings)
    with open_store(settings) as core:
        period = asked.period(utc_now().date())
        made = core.loop_thread.run_sync(reporter_of(core).report(period, aims, worst, profile))
    is_html = form == "html" if form else bool(out and out.suffix.lower() in (".html", ".htm"))
    written = render(made, "html" if is_html else "markdown")
    if out is None:
        click.echo(written.encode(), nl=False)
    else:
        write_whole(out, [written])


def _read_targets(path: Path | None, profiles: Profiles) -> dict[str, Goal]:
    if path is None:
        return {}
    axes = {axis for rules in profiles.all_rules() for axis in rules.weights}
    try:
        return targets_in(tomllib.loads(path.read_text(encoding="utf-8-sig")), axes)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from None
    except ValueError as error:
        raise BadInput(f"{path}: {error}") from None
