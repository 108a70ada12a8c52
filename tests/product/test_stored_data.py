"""What an earlier release stored still opens, whole.

Each format's folder in tests/fixtures has what `fill.py` had that release store, on SQLite and on
PostgreSQL, until it was killed in mid-work; what its routes then replied; and a `run.json`.
"""

import json
import shutil
import sys
from pathlib import Path

import pytest
import sqlalchemy as sa

from tests.support import server
from tests.support.release import RELEASES
from tests.support.server import eventually, run_tilsit
from tilsit import CalibrationSample, Case
from tilsit.application.grading.replay import replay_key
from tilsit.infrastructure.sql.engine import open_engine
from tilsit.infrastructure.sql.migrate import migrate

FORMATS = [Path(__file__).parents[1] / "fixtures" / f"format-{version}" for version in RELEASES]
every_format = pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
#: The command, but reviews and feedback that wait in a fixture never grow too old to be kept.
AGELESS = """
from tilsit.bootstrap import statistics
from tilsit.cli import main
statistics.STALE_AFTER *= 1000
main()
"""


FORMAT_1_TABLES = (
    *("grades", "claims", "reservations", "spend", "jobs", "workers", "queued_cases", "deployment"),
    *("calibration_samples", "calibration_readings", "recalibrations", "drift_state"),
    *("drift_episodes", "alerts", "runs", "run_cases", "run_steps", "run_sessions", "rollups"),
    *("session_visits", "feedback", "early_feedback", "surveys", "experiments"),
    *("experiment_sessions", "reviews"),
)


def only_what_was(then, now):
    """`now`, less the fields that have been added since."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: only_what_was(then[key], now[key]) for key in then if key in now}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return [only_what_was(*pair) for pair in zip(then, now, strict=True)]
    return now


@pytest.fixture
def stored(folder, database_url):
    """The URL of a copy of the format's database, of each kind."""
    if database_url.startswith("sqlite"):
        shutil.copy(folder / "tilsit.db", ".")
    else:
        with pytest.importorskip("psycopg").connect(database_url) as connection:
            connection.execute((folder / "postgresql.sql").read_bytes())
    return database_url


@every_format
def test_every_row_of_every_table_survives_the_migrations(stored):
    engine, found = open_engine(stored), sa.MetaData()
    found.reflect(engine)
    ours = [table for table in found.sorted_tables if table.name in FORMAT_1_TABLES]

    def rows():
        with engine.connect() as connection:
            return {t.name: sorted(connection.execute(t.select()), key=repr) for t in ours}

    before = rows()
    migrate(engine)
    after = rows()
    engine.dispose()
    assert [name for name in FORMAT_1_TABLES if not before[name]] == []
    after["rollups"] = [row for row in after["rollups"] if row.dimension != "language"]  # added
    assert after == before


@every_format
def test_a_stored_database_gives_the_same_replies(folder, stored, serve, monkeypatch):
    monkeypatch.setattr(server, "TILSIT", [sys.executable, "-c", AGELESS])
    replies = folder / ("replies.json" if "sqlite" in stored else "replies-postgresql.json")
    http = serve(database_url=stored, judge="none", run_jobs=False).http
    for path, then in json.loads(replies.read_text(encoding="utf-8")).items():
        assert only_what_was(then, http.get(path).json()) == then, path


@every_format
def test_stored_grades_are_split_by_profile_and_reason_and_have_no_language(
    folder, stored, make_site
):
    paths = json.loads((folder / "replies.json").read_text(encoding="utf-8"))
    day = next(path for path in paths if path.startswith("/cost?day=")).partition("=")[2]
    site, period = make_site(database_url=stored), {"from": day, "to": day}
    own, everyones = site.total(profile="default", **period), site.total(**period)
    assert own.pop("grader")["cost_usd"] == everyones.pop("grader")["cost_usd"]  # means may round
    assert own == everyones
    for scope in ({}, {"profile": "default"}):
        stats = site.get("/stats", group_by="language", **period, **scope)
        assert stats["groups"] == [stats["total"] | {"key": None, "others": False}]
    unknown = site.get("/grades/count", without="language", source="live", pending=False)
    assert unknown["count"] == own["grades"] > 0
    found = site.get("/stats/failures", **period)
    assert (found["unsplit"], found["total"]["unexplained"]) == (0, 0)
    assert found["total"]["failures"] == {"axis:faithfulness": 1, "check:format": 1}
    assert site.get("/grades/count", failure="check:format")["count"] == 1


@every_format
def test_the_work_that_was_under_way_is_finished(stored, endpoint, serve):
    http = serve(database_url=stored, **endpoint.settings).http
    eventually(lambda: not http.get("/grades?status=pending").json()["items"])
    assert http.get("/grades?request_id=queued").json()["items"][0]["grade"] == "S"
    eventually(lambda: {run["status"] for run in http.get("/runs").json()["items"]} == {"finished"})


def test_replay_keys_and_sample_ids_are_those_of_the_first_release():
    case = Case(
        query="q",
        answer="a",
        reference="f",
        intent="i",
        attempt=1,
        request_id="r",
        session_id="s",
        variant="v",
        contexts=["c", {"id": "i", "text": "t", "page": 2}],
        history=[{"role": "user", "content": "h"}],
    )
    assert replay_key(case, "live", "v").startswith("aaaafd20995d634cb1b1353334ddbf1e")
    assert CalibrationSample(case=case).id == "5e240b2dc92938c2bc10cc5013418bc9"


@every_format
def test_a_stored_run_can_be_gated_compared_and_imported(folder, serve):
    run = folder / "run.json"
    assert run_tilsit("gate", run, "--baseline", run).returncode == 0
    assert run_tilsit("compare", run, run).returncode == 0
    imported = serve().http.post("/runs/import", content=run.read_bytes()).json()
    then = json.loads(run.read_bytes())["summary"]
    assert only_what_was(then, imported["summary"]) == then
