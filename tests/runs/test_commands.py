"""What every command promises of its files and its exit code."""

import errno
import json
import os
import signal
import sqlite3
import stat
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.cases import a_body
from tests.support.endpoint import hang, rate, refuse
from tests.support.runs import load, questions, rows, saved, scores, write_rows
from tests.support.server import TILSIT, environment, eventually, free_port

pytestmark = pytest.mark.usefixtures("scripted_judge")

POLISH = {
    "query": "O której godzinie odpływa dzisiaj prom?",
    "answer": "Prom odpływa dzisiaj z portu o ósmej rano.",
    "contexts": ["Prom odpływa dzisiaj z portu o ósmej rano."],
    "reference": "O ósmej rano.",
    "labels": {"faithfulness": 5},
}
WRITERS = [
    ("grade", "cases.jsonl", "--out"),
    ("run", "cases.jsonl", "--out"),
    ("run", "cases.jsonl", "--csv"),
    ("gate", "base.json", "--baseline", "base.json", "--junit"),
    ("gate", "base.json", "--baseline", "base.json", "--markdown"),
    ("report", "--out"),
]


def files():
    return {path.name: path.read_bytes() for path in Path().iterdir() if path.is_file()}


@pytest.fixture
def project(tilsit):
    saved(scores([80, 70], "base"))
    Path(".env").write_text("TILSIT_PROFILES=profiles.toml\n")
    Path("profiles.toml").write_text("")
    tilsit("grade", write_rows(rows(2)))


@pytest.mark.parametrize("command", ["grade", "run", "calibrate"])
def test_a_judge_that_is_down_is_exit_code_1_with_the_cause(tilsit, endpoint, command):
    endpoint.script = lambda call: refuse(400)
    file = write_rows([a_body(labels={"faithfulness": 5}), a_body(answer="")])
    output = tilsit(command, file, exits=1, **endpoint.settings)
    assert "judge_error" in output.partition("The judge scored nothing")[2]


@pytest.mark.parametrize("command", ["grade", "run", "calibrate"])
@pytest.mark.usefixtures("with_models")
def test_a_language_that_the_judge_cannot_read_is_exit_code_1_with_the_cause(tilsit, command):
    output = tilsit(command, write_rows([POLISH]), exits=1, judge="local")
    assert "English" in output.partition("The judge scored nothing")[2]
    tilsit(command, write_rows([POLISH, a_body()]), judge="local")


@pytest.mark.parametrize("command", ["grade", "run", "calibrate"])
def test_a_local_judge_with_no_models_is_exit_code_1_and_says_how_to_get_them(tilsit, command):
    file = write_rows([a_body(reference="At 07:30.", labels={"faithfulness": 5})])
    output = " ".join(tilsit(command, file, exits=1, judge="local").split())
    assert "`tilsit models pull`" in output.partition("The judge scored nothing")[2]


def test_the_demo_with_no_models_and_no_downloads_says_how_to_get_them(tilsit):
    assert "`tilsit models pull`" in tilsit("demo", "--port", free_port(), exits=2)


@pytest.mark.parametrize("command", ["grade", "run"])
def test_a_grader_that_is_switched_off_is_exit_code_1(tilsit, command):
    assert "disabled" in tilsit(command, write_rows(rows(1)), exits=1, enabled=False)


@pytest.mark.parametrize(
    "command", [["cost"], ["drift"], ["report", "--out", "report.md"], ["calibrate"]]
)
def test_a_command_that_only_reads_makes_no_database(tilsit, command):
    assert f"no database of Tilsit's at {Path.cwd()}/tilsit.db" in tilsit(*command, exits=2)
    assert not files()
    with closing(sqlite3.connect("shop.db")) as other:
        other.execute("CREATE TABLE orders (id)")
    before = files()
    assert "shop.db" in tilsit(*command, exits=2, database_url="sqlite:///shop.db")
    assert files() == before


def test_an_estimate_or_a_missing_file_makes_no_database(tilsit):
    tilsit("run", write_rows(rows(1)), "--estimate")
    tilsit("calibrate", "absent.jsonl", exits=2)
    assert list(files()) == ["cases.jsonl"]


@pytest.mark.parametrize("command", WRITERS)
def test_no_output_may_name_a_file_in_use(tilsit, project, command):
    Path("link").symlink_to("tilsit.db")
    os.link("profiles.toml", "twin")
    Path("copy.db").write_bytes(Path("tilsit.db").read_bytes())
    before = files()
    own = [name for name in command[1:2] if Path(name).exists()]
    for name in (
        "tilsit.db",
        "tilsit.db-wal",
        "link",
        "twin",
        "copy.db",
        ".env",
        "absent/../.env",
        *own,
    ):
        assert "overwrite" in tilsit(*command, name, exits=2)
    assert files() == before


def test_a_run_overwrites_neither_its_targets_code_nor_its_own_journal(tilsit):
    Path("own_bot.py").write_text("def ask(query): return 'Yes.'")
    arguments = "run", write_rows(questions(1)), "--target", "own_bot:ask"
    assert "overwrite" in tilsit(*arguments, "--out", "own_bot.py", exits=2)
    assert "overwrite" in tilsit(*arguments, "--csv", "run.json.partial", exits=2)


@pytest.mark.parametrize("command", WRITERS)
def test_an_output_is_private_and_survives_a_full_disk(tilsit, project, monkeypatch, command):
    Path("out").write_text("old")
    Path("out").chmod(0o644)
    tilsit(*command, "out")
    assert stat.S_IMODE(Path("out").stat().st_mode) == 0o600
    whole = Path("out").read_bytes()

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("tilsit.infrastructure.files.output.os.fsync", full)
    assert "No space left" in tilsit(*command, "out", exits=2)
    assert Path("out").read_bytes() == whole
    assert not list(Path().glob(".tilsit*"))


def test_standard_output_gets_the_run_alone_and_is_added_to():
    Path("log").write_text("\n\n")
    with Path("log").open("a") as log:
        command = [*TILSIT, "run", write_rows(rows(1)), "--out", "/dev/stdout"]
        subprocess.run(command, stdout=log, env=environment({}), check=True)
    assert Path("log").read_text().startswith("\n\n{")
    assert load("log")["status"] == "finished"


def test_a_pipe_is_written_as_it_is(tilsit):
    reader, writer = os.pipe()
    tilsit("grade", write_rows(rows(1)), "--out", f"/dev/fd/{writer}")
    os.close(writer)
    with open(reader) as pipe:
        assert json.loads(pipe.read())["case_id"] == "c0"


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_grade_leaves_the_old_file_and_keeps_what_it_paid_for(
    tilsit, endpoint, stop
):
    Path("out.jsonl").write_text("old")
    arguments = ["grade", write_rows(rows(8)), "--out", "out.jsonl", "--concurrency", "1"]
    endpoint.script = lambda call: rate()(call) if len(endpoint.calls) <= 5 else hang(call)
    with subprocess.Popen(
        [*TILSIT, *arguments],
        env=environment(endpoint.settings | {"deadline_ms": 600_000}),
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a shell's `&` ignores it
    ) as process:
        try:
            eventually(lambda: len(endpoint.calls) == 6, 120)
            modes = {stat.S_IMODE(path.stat().st_mode) for path in Path().glob("*.partial*")}
            process.send_signal(stop)
            complaint = process.communicate(timeout=120)[1]
        finally:
            process.kill()
    assert (modes, process.returncode > 0, b"Traceback" in complaint) == ({0o600}, True, False)
    assert Path("out.jsonl").read_text() == "old"
    endpoint.script = rate()
    assert "8 of 8 cases scored" in tilsit(*arguments, **endpoint.settings)
    assert len(endpoint.calls) == 8 + 1, "only the call that was in flight is made again"
    assert len(Path("out.jsonl").read_text().splitlines()) == 8
    assert not list(Path().glob("*.partial*"))


def test_a_grade_that_runs_out_of_money_fails_and_later_goes_on(tilsit, endpoint):
    arguments = "grade", write_rows(rows(10)), "--out", "out.jsonl", "--concurrency", 1
    assert "budget" in tilsit(*arguments, exits=1, daily_budget_usd=0.04, **endpoint.settings)
    assert "10 of 10" in tilsit(*arguments, **endpoint.settings)
    assert len(endpoint.calls) == 10
