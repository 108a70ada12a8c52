"""`tilsit models`."""

from pathlib import Path

import click


@click.group()
def models() -> None:
    """Fetch the local judge's models."""


@models.command()
@click.option(
    "--from",
    "source",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Convert copies of the hub's repositories, each in a subfolder of its name.",
)
@click.option("--english-only", is_flag=True, help="Leave out the multilingual models (1.1 GB).")
def pull(source: Path | None, english_only: bool) -> None:
    """Download the models (1.6 GB) and convert them into TILSIT_MODELS_DIR.

    Models that are there already are checked, and built again if they are damaged.
    """
    from tilsit.bootstrap.local import pull_models
    from tilsit.settings import load_settings

    settings = load_settings()
    pull_models(settings, source, click.echo, english_only=english_only)
    click.echo(f"The models are ready in {settings.models_dir}")
