"""Several processes' worth of monitoring on one database, SQLite and PostgreSQL alike."""

import asyncio
from datetime import timedelta

import pytest

from tests.support.monitoring import ReadingJudge, answer_with, levels_in
from tests.support.receiver import KEY
from tilsit.application.monitoring.alerts import AlertSender
from tilsit.domain.result import utc_now
from tilsit.infrastructure.sql.drift import SqlOutbox
from tilsit.infrastructure.sql.locks import MONITORING
from tilsit.infrastructure.sql.samples import delete_session
from tilsit.infrastructure.webhook import Webhook

pytestmark = pytest.mark.slow


@pytest.fixture
def replicas(open_rig, database_url):
    judge = ReadingJudge()
    return [open_rig(judge, database_url=database_url) for _ in range(3)]


async def test_each_grade_round_and_alert_happens_once(replicas, receiver):
    first = replicas[0]

    async def hundred(**changes):
        await first.store(100, **changes)
        await asyncio.gather(*(rig.work() for rig in replicas))
        return await first.monitor.report()

    for _ in range(6):
        report = await hundred()
    assert {axis.n for axis in report.answers.axes.values()} == {600}
    assert first.judge.probes == 20 * 3 + 5 * 3

    report = await hundred(safety=-1)
    assert (report.cause, len(report.episodes)) == ("answers", 1)
    assert first.judge.probes == 75 + 40
    webhook = Webhook(receiver.url, KEY)
    await asyncio.gather(
        *(AlertSender(SqlOutbox(r.core.database), webhook).deliver() for r in replicas)
    )
    assert (receiver.types, len(receiver.ids)) == (["drift.started"], 1)

    await replicas[1].prober.rebaseline()
    assert [await rig.monitor.episodes(utc_now()) for rig in replicas] == [[]] * 3
    assert [(await rig.monitor.profiles())[0].status for rig in replicas] == ["stable"] * 3


async def test_samples_and_maps_are_shared(replicas):
    first, second, third = replicas
    answers = [answer_with(*[2 + n % 4] * 5) for n in range(40)]
    await first.load(
        {"answer": answer, "query": "When\0?", "labels": levels_in(answer), "session_id": answer}
        for answer in answers
    )
    second.judge.bias = {"safety": -1}
    await second.prober.check()
    applied = await third.calibration.recalibrate()
    assert (await first.calibration.report()).recalibration == applied
    assert (await second.calibration.roll_back()).number == applied.number
    assert await third.core.database.write(lambda c: delete_session(c, answers[0]), MONITORING) == 1
    assert (await first.calibration.report()).samples.judged == 39


async def test_a_round_whose_process_hangs_is_taken_over_when_its_lease_lapses(open_rig):
    class Hanging(ReadingJudge):
        async def judge(self, assignment):
            asked.set()
            await asyncio.Event().wait()

    asked, healthy, stuck = asyncio.Event(), open_rig(), open_rig(Hanging())
    await healthy.traffic(600)
    await healthy.store(100, safety=-1)
    turn = asyncio.create_task(stuck.work())
    await asked.wait()
    assert (await healthy.work()).cause is None
    healthy.monitor.now = lambda: utc_now() + timedelta(minutes=3)
    assert (await healthy.work()).cause == "answers"
    turn.cancel()
    await asyncio.gather(turn, return_exceptions=True)


async def test_replicas_with_different_judges_do_not_fight_over_the_report(open_rig):
    old, new = open_rig(), open_rig(ReadingJudge("two"))
    rules = old.core.profiles.rules_for()
    for _ in range(2):
        for rig in (old, new):
            await rig.monitor.announce({"default": rig.judge.info(rules)})
    await old.monitor.announce({"default": old.judge.info(rules)})
    assert (await old.traffic(50)).judge.model == "two"
    assert (await old.traffic(50)).judge.model == "one"  # the new one was rolled back
