"""A reader of the manual, who types in one page's blocks from top to bottom.

bash runs each command, so it is read as a user's shell would read it. A `tilsit` command is handed
back: a server or a worker is forked, and any other runs in this process, which has the models
loaded already. Python blocks run here too. Every address is replaced by one on loopback.
"""

import io
import json
import os
import re
import shlex
import subprocess
import sys
from contextlib import ExitStack, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory

from click.testing import CliRunner

import tilsit
from tests.support.manual import ROOT
from tests.support.server import Server, eventually, start_tilsit
from tilsit.cli import main

_SHELL = """\
set -a -o pipefail
tilsit() { printf '%s\\0' "$@" >"$READER_NOTES/arguments"; env -0 >"$READER_NOTES/its-variables"; }
curl() { command curl --fail-with-body --show-error --noproxy '*' "$@"; }
make() {  # the target's own recipe, as if it had installed already
    unset ARGS MAKEFLAGS  # those of `make test`
    eval "$(command make -sn -C "$READER_ROOT" -o .venv/serve.installed "$@" | sed s,.venv/bin/,,)"
}
trap 'env -0 >"$READER_NOTES/variables"' EXIT
"""
_SHELLS_OWN = re.compile(r"_|SHLVL|OLDPWD|READER_\w+|BASH_FUNC_.*")
_ADDRESS = re.compile(r"\w+://[^\s\"']+|localhost:\d+")


def _commands(script):
    """Each command, which may take several lines."""
    command = ""
    for line in script.splitlines(keepends=True):
        command += line
        try:
            words = shlex.split(command, comments=True)
        except ValueError:  # a quote is open
            continue
        if words and not line.rstrip().endswith(("|", "\\")):
            yield command
            command = ""
    assert not command.strip()


def _variables(path):
    pairs = (entry.split("=", 1) for entry in path.read_text().split("\0") if entry)
    return {name: value for name, value in pairs if not _SHELLS_OWN.fullmatch(name)}


def part_of(whole, shown):
    """The fields of JSON data that `shown` has."""
    if isinstance(whole, dict) and isinstance(shown, dict):
        return {name: part_of(whole[name], it) for name, it in shown.items() if name in whole}
    return whole


class Reader(ExitStack):
    """`stand_ins` maps an address in the manual to what gives the one to use in its place."""

    def __init__(self, server, stand_ins, monkeypatch):
        super().__init__()
        self._server, self._monkeypatch = server, monkeypatch
        self._stand_ins = stand_ins | {"localhost:8000": lambda: f"127.0.0.1:{self._server.port}"}
        self._names = {}
        self._printed = ""

    def follow(self, block):
        if block.marker == "file":
            Path(block.value).write_text(self._local(block.text), encoding="utf-8")
        elif block.is_command:
            run = self._python if block.language == "python" else self._script
            self._printed = run(self._local(block.text))
        elif block.is_output and block.language == "json":
            shown = json.loads(block.text)
            assert part_of(json.loads(self._printed), shown) == shown, self._printed
        elif block.is_output:
            assert " ".join(block.text.split()) in " ".join(self._printed.split())

    def _local(self, text):
        for address, stand_in in self._stand_ins.items():
            if address in text:
                text = text.replace(address, stand_in())
        assert all("127.0.0.1" in address for address in _ADDRESS.findall(text)), text
        return text

    def _python(self, source):
        before = dict(self._names)
        with redirect_stdout(io.StringIO()) as printed:
            try:
                exec(source, self._names)
            finally:
                new = {name: it for name, it in self._names.items() if it is not before.get(name)}
                for each in new.values():
                    if isinstance(each, tilsit.Grader | tilsit.Client):
                        self.callback(each.close)
            for name, each in new.items():
                if name.startswith("test_"):
                    each()
        return printed.getvalue()

    def _script(self, script):
        """What its last command prints. A comment names any exit code but 0."""
        for command in _commands(script):
            code, printed = self._command(command)
            expected = re.search(r"# exits with (\d)", command)
            assert code == (int(expected[1]) if expected else 0), f"{command}{printed}"
        return printed

    def _command(self, command):
        with TemporaryDirectory() as folder:
            notes = Path(folder)
            path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
            own = {"READER_NOTES": folder, "READER_ROOT": str(ROOT), "PATH": path}
            done = subprocess.run(
                ["bash", "-c", _SHELL + command],
                env=os.environ | own,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
            )
            variables = _variables(notes / "variables")
            self._monkeypatch.chdir(variables.pop("PWD"))
            for name, value in variables.items() - os.environ.items():
                self._monkeypatch.setenv(name, value)
            if not (notes / "arguments").exists():
                return done.returncode, done.stdout
            with self._monkeypatch.context() as patch:
                for name, value in _variables(notes / "its-variables").items():
                    patch.setenv(name, value)
                return self._tilsit(*(notes / "arguments").read_text().split("\0")[:-1])

    def _tilsit(self, command, *arguments):
        if command == "serve":
            self._server = Server(Path.cwd(), *arguments).__enter__()
            self.callback(self._server.http.close)
            self.callback(self._server.kill)  # stopping would wait for its models to load
        elif command == "worker":
            self._start_worker(arguments)
        else:
            done = CliRunner().invoke(main, [command, *arguments], catch_exceptions=False)
            return done.exit_code, done.output
        return 0, ""

    def _start_worker(self, arguments):
        path = Path("worker.log")
        with path.open("w") as log:
            worker = start_tilsit(["worker", *arguments], {}, stdout=log, stderr=log)
        self.callback(worker.wait)
        self.callback(worker.kill)
        eventually(lambda: "Waiting for jobs" in path.read_text() or worker.poll() is not None)
        assert worker.poll() is None, path.read_text()
