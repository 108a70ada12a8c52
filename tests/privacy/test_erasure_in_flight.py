"""Erasure, while the session's grades, feedback, samples and runs are still on their way."""

import asyncio
import random
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta
from functools import partial

import pytest

from tests.support.cases import a_case
from tests.support.retention import retention_of
from tests.support.runs import scores
from tests.support.server import eventually
from tests.support.site import a_record
from tests.support.stored import stored_text
from tilsit.application.grading.deferred import BackgroundGrading
from tilsit.application.runs.model import RunStatus
from tilsit.bootstrap.core import open_store
from tilsit.bootstrap.run_history import history_of
from tilsit.domain.errors import Conflict, StoreUnavailable
from tilsit.domain.feedback.reactions import Feedback
from tilsit.domain.feedback.surveys import StoredSurvey, Survey
from tilsit.domain.monitoring.sample import varied
from tilsit.domain.result import Status, utc_now
from tilsit.domain.reviews import Rating, Review, ReviewReason
from tilsit.infrastructure.sql.backlog import SqlBacklog
from tilsit.infrastructure.sql.erased import SessionErased, erased
from tilsit.infrastructure.sql.erasure import SqlErasure
from tilsit.infrastructure.sql.feedback import SqlFeedback
from tilsit.infrastructure.sql.samples import SqlSamples
from tilsit.infrastructure.sql.surveys import SqlSurveys
from tilsit.settings import load_settings

ANN = {"session_id": "ann/1", "query": "Hello from ann/1"}
SQLITE = "sqlite:///tilsit.db"


def erase(core, session_id="ann/1"):
    return core.loop_thread.run_sync(retention_of(core).erase_session(session_id))


def backlog_of(core):
    return SqlBacklog(core.database, core.grades, lambda: None)


@pytest.fixture
def sqlite_core():
    with open_store(load_settings(database_url=SQLITE)) as opened:
        yield opened


def test_a_grade_in_flight_in_another_replica_is_not_stored_but_the_next_one_is(
    core, database_url, llm_grader, endpoint, hold
):
    grader = llm_grader(database_url=database_url, self_consistency="off")
    assert grader.grade_sync(a_case(**ANN)).stored and "ann/1" in stored_text(database_url)
    release, feedback = hold(endpoint), SqlFeedback(core.database, 0)
    cases = [a_case(**ANN), a_case(**ANN, request_id="turn"), a_case(session_id="bob/1")]
    with ThreadPoolExecutor() as threads:
        results = threads.map(grader.grade_sync, cases)
        eventually(lambda: endpoint.in_flight == 3)
        said = Feedback(request_id="turn", comment="Said by ann/1")
        assert not core.loop_thread.run_sync(feedback.put(said, utc_now())).matched
        erase(core)
        left = stored_text(database_url)
        release()
    assert "ann/1" not in left
    assert [(r.status, r.stored) for r in results] == [("graded", s) for s in (False, False, True)]
    assert "ann/1" not in stored_text(database_url)
    assert grader.grade_sync(cases[1]).stored


@pytest.mark.parametrize("source", ["live", "shadow"])
def test_a_case_is_neither_queued_nor_finished_once_its_session_is_erased(
    core, database_url, source
):
    backlog, wait = backlog_of(core), core.loop_thread.run_sync
    queued, late = (a_record(None, status=Status.PENDING, source=source, **ANN) for _ in range(2))
    wait(backlog.defer(queued, None))
    erase(core)
    with pytest.raises(SessionErased):
        wait(backlog.defer(late, None))
    assert not wait(backlog.finish(a_record(id=queued.id, **ANN), None))
    assert "ann/1" not in stored_text(database_url)
    afterwards = a_record(None, status=Status.PENDING, source=source, **ANN)
    assert wait(backlog.defer(afterwards, None)) == afterwards


@pytest.mark.parametrize("ahead", [timedelta(hours=1), timedelta(hours=-1)])
def test_a_replica_whose_clock_is_wrong_still_tells_before_from_after(
    postgres_url, monkeypatch, ahead
):
    with open_store(load_settings(database_url=postgres_url)) as core:
        before = a_record(created_at=utc_now() + ahead - timedelta(seconds=30), **ANN)
        erase(core)
        monkeypatch.setattr("tilsit.infrastructure.sql.erased.utc_now", lambda: utc_now() + ahead)
        with pytest.raises(SessionErased):
            core.loop_thread.run_sync(core.grades.save(before))
        after = a_record(created_at=utc_now() + ahead + timedelta(seconds=30), **ANN)
        core.loop_thread.run_sync(core.grades.save(after))
        assert core.loop_thread.run_sync(core.grades.get(after.id))


def test_feedback_surveys_and_samples_that_were_on_their_way_are_not_stored(core, database_url):
    wait, began, record = core.loop_thread.run_sync, utc_now(), a_record(**ANN)
    rules = core.profiles.rules_for(None)
    review = Review.of(a_record(**ANN, answer="No."), ReviewReason.RANDOM)
    rating = Rating(reviewer="r", levels=dict.fromkeys(review.axes(rules), 3))
    from_traffic = [*varied([record], 1, set()), review.rated(rating, rules, 1, began).sample]
    erase(core)
    with pytest.raises(Conflict, match="deleted"):
        said = Feedback(request_id="turn", session_id="ann/1", thumbs="up")
        wait(SqlFeedback(core.database, 0).put(said, began))
    with pytest.raises(Conflict, match="deleted"):
        survey = Survey(session_id="ann/1", questions={"trust": 1})
        wait(SqlSurveys(core.database).put(survey, StoredSurvey(), began))
    samples = SqlSamples(core.database)
    assert wait(samples.add(from_traffic, 10)) == (0, 0)
    assert "ann/1" not in stored_text(database_url)
    assert wait(samples.add(varied([a_record(**ANN)], 1, set()), 10)) == (1, 1)


def test_a_run_that_was_being_uploaded_is_cancelled_and_takes_no_more(core, database_url):
    store, wait, began = history_of(core).store, core.loop_thread.run_sync, utc_now()
    recorded = scores(range(3), session_id=lambda _: "ann/1")
    run = recorded.run.model_copy(update={"status": RunStatus.QUEUED})
    erase(core)
    wait(store.create(run))
    wait(store.put_sessions(run.id, {0: "ann/1"}, began))
    wait(store.journal(run.id).keep("rows 0", "Hello from ann/1"))
    wait(store.put_cases(run.id, 0, list(recorded.cases())))
    assert wait(store.get(run.id)).status == "cancelled"
    assert "ann/1" not in stored_text(database_url)


def test_an_import_that_an_erasure_overtakes_is_refused(core, database_url):
    store, wait, began = history_of(core).store, core.loop_thread.run_sync, utc_now()
    cases = list(scores(range(1), session_id=lambda _: "ann/1").cases())
    wait(store.put_sessions("import", {0: "ann/1"}, began))
    erase(core)
    for late in (
        store.put_cases("import", 0, cases),
        store.put_sessions("import", {1: "ann/1"}, began),
    ):
        with pytest.raises(Conflict, match="deleted while it was being imported"):
            wait(late)
    assert "ann/1" not in stored_text(database_url)


def test_an_erasure_is_remembered_for_a_day(core):
    def left_after(hours):
        later = SqlErasure(core.database, [], lambda: utc_now() + timedelta(hours=hours))
        core.loop_thread.run_sync(later.forget_erasures())
        return len(
            core.loop_thread.run_sync(
                core.database.read(lambda c: c.execute(erased.select()).all())
            )
        )

    core.loop_thread.run_sync(core.grades.save(a_record(**ANN, request_id="turn")))
    erase(core)
    assert (left_after(23), left_after(25)) == (3, 0)


def test_an_erasure_fails_while_a_reader_holds_sqlites_log_and_is_completed_later(sqlite_core):
    database, wait = sqlite_core.database, sqlite_core.loop_thread.run_sync
    wait(sqlite_core.grades.save(a_record(**ANN)))
    with closing(sqlite3.connect("tilsit.db")) as backup:
        backup.executescript("BEGIN; SELECT count(*) FROM grades")
        database.purge = partial(database.purge, seconds=0)
        with pytest.raises(StoreUnavailable, match="stays in SQLite's log"):
            erase(sqlite_core)
        assert "ann/1" in stored_text(SQLITE)
    wait(database.purge_if_owed())
    assert "ann/1" not in stored_text(SQLITE)


def test_no_copy_is_left_of_rows_that_sqlite_has_moved_between_pages(sqlite_core):
    def copies():
        return gone & set(re.findall(r"row-\d+\.", stored_text(SQLITE)))

    rng, live, gone = random.Random(1), [], set()
    with closing(sqlite3.connect("tilsit.db", isolation_level=None)) as other:
        other.executescript("PRAGMA secure_delete = ON; PRAGMA synchronous = OFF")
        other.execute("CREATE TABLE notes (id TEXT PRIMARY KEY, note TEXT)")
        for n in range(20_000):
            live.append(f"row-{n}.")
            note = live[-1].ljust(57) * rng.randint(2, 7)
            other.execute("INSERT INTO notes VALUES (?, ?)", (live[-1], note))
            if n > 200:
                gone.add(oldest := live.pop(rng.randrange(30)))
                other.execute("DELETE FROM notes WHERE id = ?", (oldest,))
            if (
                n % 50 == 0
                and other.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
                and copies()
            ):
                break
    assert copies()
    erase(sqlite_core)
    assert not copies()


def test_the_raw_text_of_queued_cases_has_left_sqlites_files_when_their_results_show(sqlite_core):
    backlog, rng = backlog_of(sqlite_core), random.Random(1)
    queries = [f"Mail user{n}@elm.org. {'Thanks. ' * rng.randrange(40)}" for n in range(400)]
    pending = [a_record(None, status=Status.PENDING, query=query) for query in queries]

    async def queue_and_grade():
        await asyncio.gather(*(backlog.defer(record, None) for record in pending))
        assert "user399@elm.org" in stored_text(SQLITE)
        results = (a_record(id=p.id, query=p.case.query) for p in rng.sample(pending[1:], 399))
        return await asyncio.gather(*(backlog.finish(result, None) for result in results))

    assert all(sqlite_core.loop_thread.run_sync(queue_and_grade()))
    assert re.findall(r"user\d+@elm", stored_text(SQLITE)) == ["user0@elm"]


async def killed(**_):
    raise KeyError("killed")


def test_a_verdict_is_not_lost_if_its_worker_dies_while_the_log_is_emptied(
    sqlite_core, monkeypatch
):
    backlog, wait = backlog_of(sqlite_core), sqlite_core.loop_thread.run_sync
    pending = a_record(None, status=Status.PENDING, query="Mail ann@elm.org")
    wait(backlog.defer(pending, None))
    with monkeypatch.context() as patch, pytest.raises(KeyError):
        patch.setattr(sqlite_core.database, "purge_soon", killed)
        wait(backlog.finish(a_record(91, id=pending.id, query=pending.case.query), None))
    wait(BackgroundGrading(None, backlog, notify=False).grade(pending.id))
    assert wait(sqlite_core.grades.get(pending.id)).score == 91
    assert "ann@elm" not in stored_text(SQLITE)


def test_a_run_shows_as_over_only_once_its_rows_are_gone_even_if_its_worker_dies(
    core, database_url, monkeypatch
):
    store, wait, finished = history_of(core).store, core.loop_thread.run_sync, scores(range(3)).run
    running = finished.model_copy(update={"status": RunStatus.RUNNING})
    wait(store.create(running))
    wait(store.journal(running.id).keep("rows 0", "Mail ann@elm.org"))
    with monkeypatch.context() as patch, pytest.raises(KeyError):
        patch.setattr(store, "tidy", lambda *_, **__: killed())
        wait(store.update(finished))
    assert wait(store.get(running.id)) == running
    assert not wait(store.update(running))
    assert wait(store.get(running.id)) == finished
    assert "ann@elm" not in stored_text(database_url)
