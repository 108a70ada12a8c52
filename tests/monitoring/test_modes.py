"""Shadow traffic is silent, and must never silence an alarm on live traffic."""

from datetime import timedelta

import pytest

from tests.monitoring.test_alerts import NOON, deliver, spent, types
from tests.support.cases import a_case
from tests.support.endpoint import rate, refuse
from tests.support.server import eventually
from tilsit.application.budget.watch import WatchedLedger
from tilsit.application.monitoring.conditions import Conditions
from tilsit.bootstrap.service import open_service
from tilsit.domain.monitoring.alerts import BudgetAlerts
from tilsit.domain.monitoring.watch import shows_the_judge
from tilsit.domain.record import Record
from tilsit.domain.result import Reason, Source, utc_now
from tilsit.settings import load_settings

pytestmark = pytest.mark.slow

SHADOW = Source.SHADOW


@pytest.fixture
async def shadowed(open_rig):
    """A server in shadow mode, with its baselines."""
    rig = open_rig(mode="shadow")
    await rig.traffic(600, SHADOW)
    return rig


@pytest.mark.parametrize("live_before", [0, 20])
async def test_the_baseline_carries_over_to_sync_and_the_alert_is_sent(
    shadowed, open_rig, receiver, live_before
):
    await shadowed.store(live_before)
    assert (await shadowed.traffic(100, SHADOW, safety=-2)).status == "drifting"
    restarted = open_rig(shadowed.judge)
    for _ in range(12):
        await restarted.store(7, faithfulness=-3)
        await restarted.store(3)
    report = await restarted.work()
    assert (report.status, report.answers.source, report.cause) == ("drifting", "live", "answers")
    assert "shadow" not in report.summary
    assert await deliver(restarted, receiver) == ["drift.started"]
    assert "in live traffic, faithfulness down" in receiver.events[0]["text"]


async def test_healthy_live_traffic_ends_a_shadow_alarm_and_alerts_nobody(shadowed, receiver):
    await shadowed.traffic(100, SHADOW, safety=-2)
    report = await shadowed.traffic(60)
    assert (report.answers.status, report.answers.source) == ("stable", "live")
    assert [episode.outcome for episode in report.episodes] == ["traffic_ended"]
    assert await deliver(shadowed, receiver) == []


async def test_a_few_live_requests_amid_drifting_shadow_traffic_are_alerted_on(shadowed, receiver):
    for _ in range(8):
        await shadowed.store(20, SHADOW, safety=-2)
        await shadowed.traffic(5, safety=-2)
    assert await deliver(shadowed, receiver) == ["drift.started"]


async def test_a_warm_up_carries_over_too(rig):
    await rig.traffic(300, SHADOW)
    assert (await rig.traffic(250)).answers.status == "stable"


async def test_traffic_that_differed_all_along_keeps_a_baseline_of_its_own(rig):
    for _ in range(14):
        await rig.store(40, SHADOW)
        await rig.store(15, safety=-1)
    report = await rig.work()
    assert (report.answers.axes["safety"].status, report.episodes) == ("warming_up", ())


async def test_a_lasting_shadow_alarm_hides_neither_a_recovery_nor_the_next_alarm(warm, receiver):
    for rounds, change in ((2, -2), (8, 0), (2, -2)):
        for _ in range(rounds):
            await warm.store(10, SHADOW, relevance=-2)
            await warm.traffic(30, safety=change)
    assert await deliver(warm, receiver) == ["drift.started", "drift.ended", "drift.started"]


async def test_an_alarm_whose_traffic_stops_is_not_called_a_recovery(warm, receiver):
    await warm.traffic(100, safety=-2)
    report = await warm.traffic(1000, SHADOW, safety=-2)
    assert (report.status, report.answers.source) == ("drifting", "shadow")
    assert await deliver(warm, receiver) == ["drift.started", "drift.ended"]
    assert receiver.events[1]["data"]["outcome"] == "traffic_ended"


async def test_an_alarm_on_a_rise_does_not_hide_a_later_fall(warm, receiver):
    await warm.traffic(200, relevance=2)
    await warm.traffic(200, relevance=2, safety=-2)
    assert await deliver(warm, receiver) == ["drift.started"] * 2
    assert ["safety down" in event["text"] for event in receiver.events] == [False, True]


async def test_an_alarm_that_no_process_checks_is_sent_without_a_cause(warm, receiver):
    await warm.store(100, safety=-2)
    await warm.monitor.catch_up()
    assert await deliver(warm, receiver) == []
    warm.monitor.now = lambda: utc_now() + timedelta(minutes=6)
    await warm.monitor.catch_up()
    assert await deliver(warm, receiver) == ["drift.started"]


async def test_partial_rejections_stay_out_of_drift(rig):
    (record,) = await rig.store(1)
    partial = record.model_copy(update={"id": "0" * 32, "partial": True})
    await rig.put([partial])
    assert (shows_the_judge(record), shows_the_judge(partial)) == (True, False)
    assert (await rig.work()).answers.axes["safety"].n == 1


async def test_an_open_breaker_and_a_spent_budget_alert_in_shadow_mode(open_rig, receiver):
    rig, reason = open_rig(mode="shadow"), Reason.BUDGET_EXHAUSTED
    await rig.put([Record(status=reason.status, reason=reason, source=SHADOW, case=a_case())])
    await rig.traffic(5, SHADOW)
    ledger = WatchedLedger(rig.core.ledger, ["default"], least_call=0)
    conditions = Conditions(rig.monitor, ledger, lambda: "<!channel> & co")
    await conditions.review_breaker()
    await conditions.review_budget()
    assert await deliver(rig, receiver) == ["breaker.opened", "budget.exhausted"]
    assert "&lt;!channel&gt; &amp; co" in receiver.events[0]["text"]


def test_an_outage_that_only_shadow_traffic_meets_is_an_alert(endpoint, caplog):
    endpoint.script = lambda _: refuse(401)
    settings = {"mode": "shadow", "breaker_failures": 2, "calibrate_every": 0}
    service = open_service(load_settings(**endpoint.settings | settings))
    with service.grader as grader:
        for _ in range(2):
            grader.grade_sync(a_case())
        eventually(lambda: "keep failing: the judge's endpoint answered 401" in caplog.text)
        endpoint.script = rate()
        grader.grade_sync(a_case())
        eventually(lambda: service.core.model.outage() is None)


def test_a_mark_that_the_first_release_kept_quiet_about_is_sent_once():
    alerts = BudgetAlerts(day=NOON.date(), budget_usd=10, level=100, alerted=False, told=0)
    assert types(alerts.review(spent(10), NOON)) == ["budget.warning", "budget.exhausted"]
    assert alerts.review(spent(10), NOON) == []
