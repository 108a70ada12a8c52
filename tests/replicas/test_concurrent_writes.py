"""Writes that run side by side on PostgreSQL."""

import asyncio
import random
from collections import Counter
from contextlib import suppress

import pytest
import sqlalchemy as sa

from tests.support.ledger import TODAY, a_reservation
from tests.support.relay import Relay
from tests.support.retention import retention_of
from tests.support.site import a_record
from tests.support.stored import stored_text
from tilsit.application.budget.ledger import Charge
from tilsit.application.statistics.service import StatsQuery
from tilsit.bootstrap.statistics import statistics_of
from tilsit.domain.errors import Conflict
from tilsit.domain.feedback.reactions import Feedback
from tilsit.domain.result import Status, utc_now
from tilsit.infrastructure.sql import locks
from tilsit.infrastructure.sql.backlog import SqlBacklog
from tilsit.infrastructure.sql.erased import SessionErased
from tilsit.infrastructure.sql.feedback import SqlFeedback
from tilsit.infrastructure.sql.grades import take_unseen

SUBJECTS = [lock for lock in vars(locks).values() if isinstance(lock, locks.Lock)]


@pytest.fixture
async def replicas(store, postgres_url):
    return [store(database_url=postgres_url, daily_budget_usd=1000) for _ in range(2)]


async def grade(core, name):
    """The writes that a reply waits for."""
    record = a_record(request_id=name, session_id=name)
    assert (await core.grades.claim(name, record.id, 60, record.case)).held
    assert await core.ledger.reserve(a_reservation(amount=1))
    assert await core.grades.save(record, name) is None


async def test_a_reply_waits_for_no_lock_but_its_own_requests_and_sessions(replicas):
    core, other = replicas
    others = [locks.erasing("another"), *locks.of_requests("another")]
    with other.database.engine.connect() as held, locks.writing(held, *SUBJECTS, *others):
        await grade(core, "one")
        queued = a_record(None, status=Status.PENDING, session_id="one")
        assert await SqlBacklog(core.database, core.grades, lambda: None).defer(queued, "two")
        assert held.scalar(sa.select(1))  # so it wasn't evicted


async def test_a_grade_takes_three_round_trips_and_many_take_few_more(store, postgres_url):
    with Relay(postgres_url) as relay:
        core = store(database_url=relay.url, daily_budget_usd=1000)

        async def round_trips(*names):
            before = relay.round_trips
            await asyncio.gather(*(grade(core, name) for name in names))
            return relay.round_trips - before

        relay.delay_s = 0.05
        await round_trips(*"abcdefgh")  # which opens the connections
        # A batch that is slow to leave may be answered in part, and counted twice.
        assert min([await round_trips(name) for name in "xyz"]) == 3
        assert await round_trips(*map(str, range(64))) < 64


async def test_a_grade_that_is_committed_after_a_later_one_is_still_counted(replicas):
    core, other = replicas
    slow, quick = a_record(), a_record()

    def take():
        return core.database.write(lambda c: take_unseen(c, "tallied", 10)[0], locks.STATISTICS)

    with other.database.engine.connect() as connection, locks.writing(connection):
        other.grades.replace(connection, [other.grades.row(slow)])
        await core.grades.save(quick)
        assert await take() == [quick]
    assert await take() == [slow]


async def test_two_writes_that_deadlock_are_both_done(replicas):
    def update(*rows):
        def job(connection):
            for row in rows:
                connection.exec_driver_sql(f"UPDATE pair SET n = n + 1 WHERE id = {row}")
                connection.exec_driver_sql("SELECT pg_sleep(0.1)")

        return job

    with replicas[0].database.engine.connect() as connection:
        connection.exec_driver_sql("CREATE TABLE pair AS SELECT generate_series(1, 2) id, 0 n")
        orders = zip(replicas, [(1, 2), (2, 1)], strict=True)
        await asyncio.gather(*(c.database.write(update(*o), locks.JOBS.shared) for c, o in orders))
        assert connection.scalars(sa.text("SELECT n FROM pair")).all() == [2, 2]


async def test_a_reservation_that_stalls_while_others_spend_the_budget_is_withdrawn(
    replicas, until
):
    slow, quick = replicas
    with quick.database.engine.connect() as gate:
        gate.exec_driver_sql(
            "CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql SET lock_timeout = 0 AS "
            "'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END'; "
            "CREATE TRIGGER stall AFTER INSERT ON reservations FOR EACH ROW "
            "WHEN (new.model = 'slow') EXECUTE FUNCTION stall(); SELECT pg_advisory_lock(1)"
        )
        stalled = asyncio.create_task(slow.ledger.reserve(a_reservation(model="slow")))
        waiting = sa.text("SELECT count(*) FROM pg_locks WHERE objid = 1 AND NOT granted")
        await until(lambda: quick.database.read(lambda c: c.scalar(waiting)))
        assert await quick.ledger.reserve(a_reservation(amount=1000 * 10**9))
        gate.exec_driver_sql("SELECT pg_advisory_unlock(1)")
    assert not await stalled
    assert (await slow.ledger.days(TODAY, TODAY))[0].reserved_usd == 1000


async def test_a_reservation_whose_caller_left_is_refunded_after_it_is_written(replicas, until):
    core, other = replicas
    held = a_reservation()
    with other.database.engine.connect() as connection, locks.writing(connection):
        connection.exec_driver_sql("LOCK TABLE spend")
        reserving = asyncio.create_task(core.ledger.reserve(held))
        waiting = sa.text("SELECT count(*) FROM pg_locks WHERE NOT granted")
        await until(lambda: other.database.read(lambda c: c.scalar(waiting)))
        reserving.cancel()
        await asyncio.wait([reserving])
        core.ledger.settle(held, Charge())
    await asyncio.to_thread(core.database.close)
    assert (await other.ledger.days(TODAY, TODAY))[0].reserved_usd == 0


async def test_grades_feedback_counting_and_erasure_at_once_leave_sums_that_are_right(
    replicas, postgres_url
):
    chance, stored = random.Random(7), Counter()
    retention = retention_of(replicas[0])

    async def turn(number):
        core, session = replicas[number % 2], f"person/{number % 8}"
        names = {"request_id": f"turn-{number}", "session_id": session}
        record = a_record(query=f"From {session}", created_at=began, **names)

        async def save():
            await asyncio.sleep(chance.random() / 2)
            await core.grades.save(record, record.id)
            stored[session] += 1

        async def react():
            await asyncio.sleep(chance.random() / 2)
            said = Feedback(thumbs="up", comment=f"Said by {session}", **names)
            await SqlFeedback(chance.choice(replicas).database, 0).put(said, began)

        for outcome in await asyncio.gather(save(), react(), return_exceptions=True):
            assert outcome is None or isinstance(outcome, SessionErased | Conflict)

    async def erase():
        await asyncio.sleep(0.25)
        await retention.erase_session("person/0")

    async def keep_counting(core):
        while True:
            await statistics_of(core).catch_up()

    began = utc_now()
    counting = asyncio.gather(*map(keep_counting, replicas))
    await asyncio.gather(erase(), *map(turn, range(160)))
    counting.cancel()
    with suppress(asyncio.CancelledError):
        await counting
    await statistics_of(replicas[0]).catch_up(float("inf"))
    total = (await statistics_of(replicas[0]).stats(StatsQuery())).total
    assert [stored[f"person/{n}"] for n in range(1, 8)] == [20] * 7
    assert 140 <= total.grades <= stored.total()  # an erased grade stays in them once counted
    with replicas[0].database.engine.connect() as connection:
        counts = [f"SELECT count(*) FROM {table}" for table in ("grades", "feedback")]
        assert [connection.scalar(sa.text(count)) for count in counts] == [140, 140]
    assert 140 <= total.feedback.up <= 160
    assert "person/0" not in stored_text(postgres_url)
