"""`/health` names what is wrong and its remedy, and a degraded server stays ready."""

import asyncio
import resource
from pathlib import Path

import pytest
import sqlalchemy as sa
from fastapi.testclient import TestClient

from tests.support.cases import a_body
from tests.support.endpoint import refuse
from tests.support.server import eventually
from tests.support.site import a_record
from tilsit.application.jobs.queue import JobKind
from tilsit.bootstrap.core import open_store
from tilsit.bootstrap.server import create_server
from tilsit.domain.errors import StoreUnavailable
from tilsit.domain.result import new_id
from tilsit.infrastructure.sql.engine import open_engine
from tilsit.infrastructure.sql.jobs import add_job
from tilsit.infrastructure.sql.locks import JOBS
from tilsit.settings import load_settings


def in_process(**settings):
    app = create_server(load_settings(**{"calibrate_every": 0} | settings))
    return TestClient(app, base_url="http://127.0.0.1")


def problem(http, part):
    health = http.get("/health").json()
    assert health["status"] == "degraded" or not health[part]["problem"]
    assert http.get("/ready").status_code == 200
    return health[part]["problem"]


def test_a_full_disk_shows_until_there_is_room_again(serve):
    """A limit on the size of its files stands for the disk."""
    server, unlimited = serve(judge="none"), resource.RLIM_INFINITY
    size = Path("tilsit.db-wal").stat().st_size
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size + 20_000, unlimited))
    eventually(lambda: not server.grade(a_body())["stored"])
    assert server.grade(a_body(answer=""))["grade"] == "C"
    assert "free space" in problem(server.http, "store")
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
    eventually(lambda: not problem(server.http, "store"))
    assert server.grade(a_body())["stored"]


@pytest.mark.parametrize(("code", "remedy"), [("53100", "free space"), ("25006", "the primary")])
async def test_postgresql_that_refuses_rows_stays_a_problem_though_it_answers(
    postgres_url, code, remedy
):
    core, engine = open_store(load_settings(database_url=postgres_url)), open_engine(postgres_url)
    with engine.connect() as connection:
        body = f"BEGIN RAISE 'no' USING ERRCODE = '{code}'; END"
        connection.execute(
            sa.text(f"CREATE FUNCTION no() RETURNS trigger LANGUAGE plpgsql AS $${body}$$")
        )
        for table in ("grades", "drift_state"):
            connection.exec_driver_sql(
                f"CREATE TRIGGER no BEFORE INSERT ON {table} EXECUTE FUNCTION no()"
            )
        with pytest.raises(StoreUnavailable):
            await core.grades.save(a_record())
        await core.database.check()
        assert remedy in core.database.problem and core.database.outage is None
        connection.execute(sa.text("DROP FUNCTION no CASCADE"))
    await core.database.check()
    assert core.database.problem is None
    await core.aclose()
    engine.dispose()


async def test_a_revoked_privilege_shows_until_it_is_granted_again(postgres_url):
    engine, role = open_engine(postgres_url), f"role_{new_id()}"
    with engine.connect() as connection:
        connection.exec_driver_sql(f"CREATE ROLE {role} LOGIN")
        connection.exec_driver_sql(f"GRANT ALL ON SCHEMA public TO {role}")
        core = open_store(load_settings(database_url=postgres_url.replace("tilsit@", f"{role}@")))
        connection.exec_driver_sql(f"REVOKE INSERT ON grades FROM {role}")
        with pytest.raises(StoreUnavailable):
            await core.grades.save(a_record())
        await core.database.check()
        assert "grant" in core.database.problem and core.database.outage is None
        connection.exec_driver_sql(f"GRANT INSERT ON grades TO {role}")
    await core.database.check()
    assert core.database.problem is None
    await core.grades.save(a_record())
    await core.aclose()
    engine.dispose()


@pytest.mark.parametrize("use", ["read", "write"])
async def test_a_damaged_file_stays_a_problem_though_other_tables_answer(use):
    core, record = open_store(load_settings()), a_record()
    await core.grades.save(record)
    root = sa.text("SELECT rootpage FROM sqlite_master WHERE name = 'grades'")
    page = await core.database.read(lambda connection: connection.scalar(root))
    await core.aclose()
    with open("tilsit.db", "r+b") as file:  # noqa: ASYNC230
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    core = open_store(load_settings())
    with pytest.raises(StoreUnavailable):
        await (core.grades.get(record.id) if use == "read" else core.grades.save(a_record()))
    await core.database.check()
    assert "restore a backup" in core.database.problem
    await core.aclose()


def test_a_spent_budget_shows_at_once_and_after_a_restart_until_it_is_raised(endpoint):
    settings = endpoint.settings | {"daily_budget_usd": 0.05}
    with in_process(**settings) as http:
        assert not problem(http, "budget")
        eventually(lambda: http.post("/grade", json=a_body()).json()["reason"])
        assert "raise TILSIT_DAILY_BUDGET_USD" in problem(http, "budget")
        spent = http.get("/cost").json()["spent_usd"]
    with in_process(**settings | {"daily_budget_usd": spent}) as http:
        eventually(lambda: problem(http, "budget"))
    with in_process(**settings | {"daily_budget_usd": 5}) as http:
        assert http.post("/grade", json=a_body()).json()["status"] == "graded"
        assert not problem(http, "budget")


def test_spent_credit_shows_and_names_billing(endpoint):
    endpoint.script = lambda _: refuse(429, "You exceeded your quota.", type="insufficient_quota")
    with in_process(**endpoint.settings) as http:
        http.post("/grade", json=a_body())
        assert "billing" in problem(http, "judge")


def test_jobs_with_no_worker_show_until_one_has_done_them(endpoint, llm_grader, monkeypatch):
    with in_process(**endpoint.settings, run_jobs=False) as http:
        with monkeypatch.context() as patch:
            patch.setattr("tilsit.application.jobs.queue.DEAD_AFTER_S", 0)
            http.post("/grade", json=a_body(mode="async"))
            assert "1 job waits" in eventually(lambda: problem(http, "jobs"))
            assert "tilsit worker" in problem(http, "jobs")
        with llm_grader() as worker:
            worker.grade_sync(**a_body(mode="async"))
        eventually(lambda: not problem(http, "jobs"))


async def test_a_job_left_by_a_setting_that_is_gone_is_no_problem():
    core = open_store(load_settings())
    await core.database.write(lambda c: add_job(c, "retention", "", due_at=1), JOBS)
    await core.jobs.check()
    assert core.jobs.problem is None
    core.jobs.register(JobKind("retention", asyncio.sleep))
    await core.jobs.check()
    assert "1 job waits" in core.jobs.problem
    await core.aclose()
