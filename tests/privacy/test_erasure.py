from datetime import timedelta

import sqlalchemy as sa

from tests.support.cases import a_body, a_case
from tests.support.retention import retention_of
from tests.support.server import eventually
from tilsit.domain.record import GradeFilter, Record
from tilsit.domain.result import utc_now
from tilsit.infrastructure.sql.grades import grades, row_of
from tilsit.infrastructure.sql.locks import STATISTICS
from tilsit.infrastructure.sql.replay_leases import replay_leases


def put(core, count=1, *, days_old=0, tallied=True, status="graded", **fields):
    when = utc_now() - timedelta(days_old)
    records = [Record(status=status, created_at=when, case=a_case(**fields)) for _ in range(count)]
    rows = [row_of(record) | {"tallied": tallied} for record in records]
    core.loop_thread.run_sync(
        core.database.write(lambda c: c.execute(grades.insert(), rows), STATISTICS)
    )


def sessions_in(core):
    page = core.loop_thread.run_sync(core.grades.page(GradeFilter(limit=500)))
    return sorted(record.case.session_id for record in page.items)


def test_old_grades_go_but_for_those_that_are_not_counted_or_graded_yet(core):
    put(core, 250, days_old=31, session_id="old")
    put(core, days_old=29, session_id="recent")
    put(core, days_old=31, tallied=False, session_id="uncounted")
    put(core, days_old=31, status="pending", session_id="queued")
    assert core.loop_thread.run_sync(retention_of(core).rows.expire(30)) == 250
    assert sessions_in(core) == ["queued", "recent", "uncounted"]


def test_only_dead_claims_go(core):
    for key, seconds in (("dead", -1), ("alive", 600)):
        core.loop_thread.run_sync(core.grades.claim(key, "g", seconds))
    core.loop_thread.run_sync(retention_of(core).rows.expire_leases())
    with core.database.engine.connect() as connection:
        assert connection.scalars(sa.select(replay_leases.c.replay_key)).all() == ["alive"]


def test_a_session_larger_than_a_batch_goes_whole(core):
    put(core, 200, session_id="long")
    put(core, session_id="longer")
    assert core.loop_thread.run_sync(retention_of(core).rows.erase_session("long"))["grades"] == 200
    assert sessions_in(core) == ["longer"]


def test_deleting_a_session_leaves_no_word_of_it_in_any_table(
    all_rows, database_url, serve, endpoint
):
    server = serve(**endpoint.settings, database_url=database_url, run_jobs=False)
    for session in ("ann/1", "bob/1"):
        body = a_body(query=f"Hello from {session}", session_id=session)
        said = {"grade_id": server.grade(body)["id"], "thumbs": "down", "comment": f"By {session}"}
        server.grade(body | {"mode": "async"})
        for path, posted in {
            "/feedback": said,
            "/surveys": {"session_id": session, "questions": {"why": f"Because {session}"}},
            "/calibration/samples": [body],
        }.items():
            server.http.post(path, json=posted).raise_for_status()
    spent = server.http.get("/cost").json()["spent_usd"]
    deleted = server.http.delete("/sessions/ann/1").json()["deleted"]
    assert (deleted["grades"], deleted["queued_cases"], deleted["calibration_samples"]) == (2, 1, 1)
    left = all_rows()
    assert "ann/1" not in left
    assert all(f"{words} bob/1" in left for words in ("Hello from", "By", "Because"))
    assert server.http.get("/cost").json()["spent_usd"] >= spent > 0
    assert not any(server.http.delete("/sessions/ann/1").json()["deleted"].values())


def test_a_server_expires_by_itself_and_the_days_totals_stay(
    all_rows, database_url, serve, endpoint
):
    settings = endpoint.settings | {"database_url": database_url}
    first = serve(**settings)
    said = {"grade_id": first.grade(a_body())["id"], "comment": "Fine words", "thumbs": "up"}
    first.http.post("/feedback", json=said).raise_for_status()
    totals = first.http.get("/stats").json()["total"], first.http.get("/cost").json()
    first.stop()
    second = serve(**settings, retention_days=1e-6)
    eventually(lambda: second.http.get("/grades").json()["items"] == [])
    assert (second.http.get("/stats").json()["total"], second.http.get("/cost").json()) == totals
    assert "Fine words" not in all_rows()


def test_a_library_expires_once_it_has_traffic(core, database_url, make_grader):
    put(core, days_old=2, session_id="old")
    grader = make_grader(judge="none", database_url=database_url, retention_days=1)
    grader.grade_sync(a_case(session_id="new"))
    eventually(lambda: sessions_in(core) == ["new"])
