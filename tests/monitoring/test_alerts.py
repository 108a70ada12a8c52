"""Alerts: one per episode and one at its end, signed, in order, and from one process only."""

import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from tests.support.receiver import KEY, SECRET
from tilsit.application.monitoring.alerts import AlertSender
from tilsit.domain.errors import ConfigError
from tilsit.domain.event import DeliveryFailed, Event
from tilsit.domain.money import DayCost
from tilsit.domain.monitoring.alerts import BreakerAlerts, BudgetAlerts
from tilsit.domain.result import Reason, Source, utc_now
from tilsit.infrastructure.sql.drift import SqlOutbox
from tilsit.infrastructure.webhook import Webhook
from tilsit.settings import load_settings

pytestmark = pytest.mark.slow

NOON = datetime(2026, 3, 2, 12, tzinfo=UTC)


async def deliver(rig, receiver, now=None):
    webhook = Webhook(receiver.url, KEY, pauses=())
    await AlertSender(SqlOutbox(rig.core.database), webhook, lambda: now or utc_now()).deliver()
    return receiver.types


def an_event():
    return Event(type="test.sent", timestamp=NOON, data={"text": "señal"})


async def test_a_webhook_is_retried_under_one_id_and_passes_the_reference_verifier(receiver):
    receiver.statuses = [503, 302]
    event = an_event()
    await Webhook(receiver.url, KEY, pauses=(0, 0)).send(event)
    assert receiver.ids == [event.id] * 3
    assert receiver.events == [
        {"type": "test.sent", "timestamp": "2026-03-02T12:00:00Z", "data": {"text": "señal"}}
    ]


async def test_a_receiver_that_is_gone_is_not_asked_again(receiver):
    receiver.statuses = [410]
    with pytest.raises(DeliveryFailed) as failure:
        await Webhook(receiver.url, KEY, pauses=(0, 0)).send(an_event())
    assert (failure.value.final, len(receiver.ids)) == (True, 1)


async def test_a_failure_does_not_repeat_the_url(receiver):
    receiver.statuses = [None]
    with pytest.raises(DeliveryFailed, match="no reply") as failure:
        await Webhook(receiver.url + "/hush", KEY, pauses=()).send(an_event())
    assert "hush" not in str(failure.value)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"alert_webhook_url": "http://127.0.0.1/hush"}, "needs TILSIT_WEBHOOK_SECRET"),
        ({"alert_webhook_url": "hush", "webhook_secret": SECRET}, "http or https"),
        ({"alert_webhook_url": "http://127.0.0.1:hush", "webhook_secret": SECRET}, "http or https"),
        ({"webhook_secret": "whsec_hush"}, "at least 24 bytes"),
        ({"webhook_secret": "hush hush!"}, "at least 24 bytes"),
    ],
)
def test_bad_webhook_settings_stop_start_up_without_showing_the_secret(settings, message):
    with pytest.raises(ConfigError, match=message) as error:
        load_settings(**settings)
    assert "hush" not in str(error.value)


async def test_an_episode_gives_one_alert_with_its_cause_and_one_on_recovery(warm, receiver):
    await warm.store(100, safety=-1)
    await warm.monitor.catch_up()
    assert await deliver(warm, receiver) == []
    await warm.traffic(300, safety=-1, relevance=-1)
    await warm.traffic(400)
    assert await deliver(warm, receiver) == ["drift.started", "drift.ended"]
    started, ended = (event["data"] for event in receiver.events)
    assert (started["cause"], ended["outcome"]) == ("answers", "recovered")
    assert started["id"] == ended["id"]
    assert "safety down" in receiver.events[0]["text"]


async def test_alerts_outlast_a_restart_and_an_outage_and_keep_their_order(
    warm, open_rig, receiver
):
    await warm.traffic(100, safety=-1)
    await warm.prober.rebaseline()
    receiver.statuses, now = [500], utc_now()
    assert await deliver(warm, receiver, now) == await deliver(warm, receiver, now) == []
    assert len(receiver.ids) == 1
    replicas, later = [open_rig(), open_rig()], now + timedelta(seconds=10)
    await asyncio.gather(*(deliver(rig, receiver, later) for rig in replicas))
    assert receiver.types == ["drift.started", "drift.ended"]
    assert receiver.ids[0] == receiver.ids[1]


async def test_an_alarm_whose_check_fails_is_sent_without_a_cause(warm, receiver):
    await warm.store(100, safety=-1)
    warm.judge.failure = Reason.BUDGET_EXHAUSTED
    await warm.work()
    assert await deliver(warm, receiver) == ["drift.started"]
    assert receiver.events[0]["data"]["cause"] is None


async def test_an_alert_that_is_a_day_old_is_dropped(warm, receiver):
    await warm.traffic(100, safety=-1)
    assert await deliver(warm, receiver, utc_now() + timedelta(hours=25)) == []
    assert await deliver(warm, receiver) == []


async def test_shadow_traffic_feeds_the_monitor_and_raises_no_alert(rig, receiver):
    await rig.traffic(600, Source.SHADOW)
    assert (await rig.traffic(100, Source.SHADOW, safety=-2)).cause == "answers"
    rig.judge.bias = {"relevance": -1}
    assert (await rig.traffic(100, Source.SHADOW, safety=-2)).cause == "both"
    await rig.prober.rebaseline()
    assert await deliver(rig, receiver) == []


async def test_shadow_traffic_beside_live_traffic_raises_no_alert_either(warm, receiver):
    await warm.traffic(600, Source.SHADOW)
    report = await warm.traffic(100, Source.SHADOW, safety=-2)
    assert (report.cause, report.answers.source) == ("answers", "shadow")
    assert await deliver(warm, receiver) == []


def spent(usd, budget=10, days=0, unconfirmed=0):
    return DayCost(
        day=NOON.date() + timedelta(days),
        budget_usd=budget,
        spent_usd=usd,
        unconfirmed_usd=unconfirmed,
        reserved_usd=0,
        remaining_usd=0,
        by_model={},
        by_purpose={},
    )


def types(events):
    return [event.type for event in events]


@pytest.mark.parametrize("renewed", [spent(0, days=1), spent(9.9, budget=20)])
def test_the_budget_alerts_once_at_each_mark_and_once_when_there_is_more(renewed):
    alerts = BudgetAlerts()

    def review(cost):
        return types(alerts.review(cost, NOON))

    assert review(spent(7.9)) == []
    assert review(spent(7, unconfirmed=1)) == ["budget.warning"]
    assert review(spent(9.9)) == []
    alerts.refused_at = NOON
    assert review(spent(9.9)) == ["budget.exhausted"]
    assert review(spent(9.9)) == []
    assert review(renewed) == ["budget.recovered"]
    assert review(renewed) == []


def test_a_replica_that_is_behind_the_times_does_not_raise_the_old_alert_again():
    alerts = BudgetAlerts()
    alerts.review(spent(9), NOON)
    for renewed in (spent(9, budget=20), spent(0, budget=20, days=1)):
        alerts.review(renewed, NOON)
        assert alerts.review(spent(9), NOON) == []


def test_the_breaker_is_one_episode_for_as_long_as_any_replicas_is_open():
    alerts, seen = BreakerAlerts(), []
    for second in range(0, 120, 2):
        now = NOON + timedelta(seconds=second)
        seen += alerts.review("it replied 503" if second < 60 else None, now)
        seen += alerts.review(None, now)
    assert types(seen) == ["breaker.opened", "breaker.closed"]
    assert "it replied 503" in seen[0].text
