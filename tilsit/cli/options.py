"""Options that several commands share."""

from pathlib import Path

import click

FILE = click.Path(dir_okay=False, path_type=Path)

column_option = click.option(
    "--column",
    multiple=True,
    metavar="FIELD=NAME",
    help="Read the column NAME, or a dotted path into one, as FIELD.",
)
