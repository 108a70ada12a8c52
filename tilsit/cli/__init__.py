"""The `tilsit` command. A subcommand's module is loaded only when it is run."""

import errno
import signal
import threading
from importlib import import_module
from typing import Any

import click

from tilsit.domain.errors import TilsitError
from tilsit.version import __version__

#: Each is the function of that name in the module of that name, with its line for `--help`.
COMMANDS = {
    "serve": "Serve the API and the dashboard.",
    "demo": "Serve the dashboard over freshly graded example data.",
    "worker": "Do background jobs, with no API.",
    "grade": "Grade every case in a file.",
    "run": "Run a golden set, and write its metrics.",
    "compare": "Put runs side by side.",
    "gate": "Pass or fail a run, for CI.",
    "dataset": "Export a golden set from stored grades, or check one.",
    "calibrate": "Import labelled samples, and measure the judge against them.",
    "drift": "Say whether the judge or the answers have drifted.",
    "alerts": "Send a test alert.",
    "cost": "Show spend against the budget.",
    "report": "Write the report on a period.",
    "models": "Fetch the local judge's models.",
}
_WRITE_FILES = ("grade", "run", "gate", "report", "dataset")
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class _Refused(click.ClickException):
    exit_code = 2


class _Tilsit(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"tilsit.cli.{cmd_name}"), cmd_name)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except TilsitError as error:
            raise _Refused(str(error)) from None
        except OSError as error:
            if error.errno not in _NO_ROOM:
                raise
            raise _Refused(f"can't write {error.filename or 'a file'}: {error.strerror}") from None


@click.group(cls=_Tilsit, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="tilsit")
@click.pass_context
def main(ctx: click.Context) -> None:
    """Grade chatbot and RAG answers. Settings come from TILSIT_ variables and .env."""
    is_main_thread = threading.current_thread() is threading.main_thread()
    if ctx.invoked_subcommand in _WRITE_FILES and is_main_thread:
        before = signal.signal(signal.SIGTERM, _unwind)
        ctx.call_on_close(lambda: signal.signal(signal.SIGTERM, before))


def _unwind(number: int, _frame: object) -> None:
    """Stop as on Ctrl-C, so that unfinished files are removed and journals closed."""
    raise SystemExit(128 + number)
