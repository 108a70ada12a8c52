"""Each product's budget, inside the overall one."""

import asyncio
import time
from collections import Counter
from pathlib import Path

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.support.cases import a_body
from tests.support.endpoint import rate
from tests.support.ledger import TODAY, a_reservation
from tests.support.receiver import SECRET, Receiver
from tests.support.server import eventually, post_at_once
from tilsit.application.budget.ledger import Charge
from tilsit.application.budget.watch import WatchedLedger
from tilsit.application.monitoring.conditions import Conditions
from tilsit.bootstrap.monitoring import monitor_of
from tilsit.domain.money import Limits
from tilsit.domain.result import utc_now
from tilsit.infrastructure.sql.drift import SqlOutbox


def profiles(**budgets):
    tables = (f"[{name}]\ndaily_budget_usd = {usd}\n" for name, usd in budgets.items())
    Path("profiles.toml").write_text("".join(tables))
    return "profiles.toml"


@pytest.mark.parametrize(
    ("own", "committed", "rooms"),
    [
        ({"shop": 3}, {"default": 5, "help": 1}, {"shop": 3, "default": 1, "help": 1}),
        ({"shop": 3}, {"shop": 3}, {"shop": 0, "default": 7}),
        ({"shop": 8, "help": 8}, {"shop": 7, "default": 1}, {"shop": 1, "help": 2, "default": 2}),
        ({"shop": 50}, {}, {"shop": 10, "default": 10}),
        ({"shop": 0}, {}, {"shop": 0, "default": 10}),
    ],
)
def test_a_profiles_budget_is_kept_for_it_unless_that_would_leave_others_none(
    own, committed, rooms
):
    assert {name: Limits(10, own).room(name, committed) for name in rooms} == rooms


@pytest.mark.parametrize("redis", ["alone", "redis"])
async def test_each_gets_its_whole_budget_and_no_more(store, database_url, until, redis, request):
    settings = {"database_url": database_url, "profiles": profiles(shop=200, help=50)}
    if redis == "redis":
        settings["redis_url"] = request.getfixturevalue("redis_server").url
    ledgers = [store(**settings, daily_budget_usd=400).ledger for _ in range(2)]
    granted = Counter()

    async def ask(ledger, profile):
        if await ledger.reserve(a_reservation(profile=profile)):
            granted[profile] += 1

    async def all_is_taken():
        before = granted.total()
        names = ["default"] * 20 + ["shop"] * 10 + ["help"] * 2
        await asyncio.gather(*(ask(ledger, name) for ledger in ledgers for name in names))
        return granted.total() == before >= 400

    await until(all_is_taken)
    assert granted == {"shop": 200, "help": 50, "default": 150}
    overall, by_profile = await ledgers[0].standing(TODAY, granted)
    assert {name: cost.reserved_usd for name, cost in by_profile.items()} == granted
    assert (overall.reserved_usd, by_profile["help"].budget_usd) == (400, 50)


async def test_profiles_that_share_a_budget_are_warned_once_by_their_total(store):
    core = store(profiles=profiles(shop=5), daily_budget_usd=10)
    monitor = monitor_of(core)
    ledger = WatchedLedger(core.ledger, core.profiles.by_name, least_call=0)
    conditions, alerts = Conditions(monitor, ledger, lambda: None), SqlOutbox(core.database)
    for profile in ("default", "help", "shop") * 2:
        await core.ledger.reserve(call := a_reservation(profile=profile))
        core.ledger.settle(call, Charge(calls=1, spent=call.amount))
        await conditions.review_budget()
    warning = (await alerts.take(time.time(), 60)).event
    assert (warning.type, warning.data["profile"]) == ("budget.warning", "(shared)")
    assert (warning.data["used_usd"], warning.data["budget_usd"]) == (4, 5)
    await alerts.remove(warning)
    assert await alerts.take(time.time(), 60) is None

    await monitor.change(lambda it: it.state.refusals.update(default=utc_now(), help=utc_now()))
    await conditions.review_budget()
    spent = (await alerts.take(time.time(), 60)).event
    assert (spent.type, spent.data["profile"]) == ("budget.exhausted", "(shared)")
    await alerts.remove(spent)
    assert await alerts.take(time.time(), 60) is None


def test_in_a_burst_on_two_replicas_none_passes_its_budget_or_starves_another(
    endpoint, serve, postgres_url
):
    budgets, requests = (
        {"shop": 0.4, "help": 0.3, "docs": 0.5},
        {"shop": 200, "help": 100, "docs": 12},
    )
    endpoint.script = rate(delay=0.02)
    with Receiver() as receiver:
        settings = endpoint.settings | {
            "database_url": postgres_url,
            "profiles": profiles(**budgets),
            "daily_budget_usd": 1.2,
            "judge_concurrency": 2,
            "calibrate_every": 0,
            "alert_webhook_url": receiver.url,
            "webhook_secret": SECRET,
        }
        replicas = [serve(**settings) for _ in range(2)]
        names = list(Counter(requests).elements())
        replies = post_at_once(
            (f"{replicas[n % 2].url}/grade", a_body(profile=name)) for n, name in enumerate(names)
        )
        eventually(lambda: receiver.types.count("budget.exhausted") >= 2)
    exhausted = [event["data"] for event in receiver.events if event["type"] == "budget.exhausted"]
    assert sorted(data["profile"] for data in exhausted) == ["help", "shop"]

    judged = Counter(n for n, (_, r, _) in zip(names, replies, strict=True) if not r["reason"])
    assert judged["docs"] == 12
    http = replicas[0].http
    eventually(lambda: not http.get("/cost").json()["reserved_usd"])
    total = http.get("/cost").json()
    for name, budget in budgets.items():
        cost = http.get("/cost", params={"profile": name}).json()
        assert (
            cost["spent_usd"]
            == pytest.approx(judged[name] * 0.005)
            == total["by_profile"][name]["spent_usd"]
        )
        assert cost["spent_usd"] <= cost["budget_usd"] == budget
        assert name == "docs" or cost["spent_usd"] > budget / 2
    assert total["spent_usd"] == pytest.approx(len(endpoint.calls) * 0.005)
    assert total["spent_usd"] == pytest.approx(
        sum(c["spent_usd"] for c in total["by_profile"].values())
    )

    page = http.get("/metrics", params={"profile": "docs"}).text
    samples = [s for family in text_string_to_metric_families(page) for s in family.samples]
    assert {sample.labels["profile"] for sample in samples} == {"docs"}
    spend = {s.labels["state"]: s.value for s in samples if s.name == "tilsit_profile_spend_usd"}
    assert spend["confirmed"] == pytest.approx(0.06)
