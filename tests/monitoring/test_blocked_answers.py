"""Answers that a check blocks have no levels, and are watched as a share of the traffic."""

import random

import pytest

from tests.support.cases import a_case
from tilsit.domain.monitoring.block_rate import BlockMonitor
from tilsit.domain.record import Record
from tilsit.domain.result import Reason, Source, new_id

LEAK = "Use the key ghp_" + "Zq81LmN4vB7cX2aS9dF6gH3jK5pO0iU8yT1r for that."


async def mixed(rig, count, every, answer="", source=Source.LIVE):
    """So many answers, of which every `every`th is this one, which a check blocks."""
    case = a_case(answer=answer)
    result = await rig.pipeline.run(rig.pipeline.begin(case, store=False))
    assert result.reason is Reason.BLOCKED
    for _ in range(count // every):
        await rig.store(every - 1, source)
        fields = {"id": new_id(), "source": source}
        await rig.put([Record.of(result.model_copy(update=fields), case)])
    await rig.monitor.catch_up()
    return await rig.monitor.report()


@pytest.mark.parametrize(
    ("answer", "every", "count"), [("", 1, 20), (LEAK, 4, 160)], ids=["empty", "leaks"]
)
async def test_a_rise_in_blocked_answers_is_drift_until_it_is_mended(rig, answer, every, count):
    await rig.store(120)
    report = await mixed(rig, count, every, answer)
    assert (report.status, report.cause, report.answers.status) == (
        ("drifting", "answers", "drifting")
    )
    assert "blocked answers up" in report.summary
    assert report.answers.blocked.share == pytest.approx(1 / every, abs=0.05)
    assert report.episodes[0].alerted

    await rig.store(210)
    await rig.monitor.catch_up()
    report = await rig.monitor.report()
    assert (report.answers.blocked.status, report.episodes[0].outcome) == ("stable", "recovered")


async def test_rebaselining_accepts_the_new_share(rig):
    await rig.store(120)
    assert (await mixed(rig, 60, 2)).status == "drifting"
    await rig.prober.rebaseline()
    report = await mixed(rig, 60, 2)
    assert (report.answers.blocked.status, report.episodes[0].outcome) == ("stable", "rebaselined")


async def test_blocks_in_shadow_traffic_show_and_send_no_alert(rig):
    await rig.store(120, Source.SHADOW)
    report = await mixed(rig, 20, 1, source=Source.SHADOW)
    assert (report.status, report.episodes[0].alerted) == ("drifting", False)


async def test_an_unchanged_share_raises_no_alarm_while_the_judge_is_down(rig):
    await mixed(rig, 200, 20)
    rig.judge.failure = Reason.JUDGE_ERROR
    report = await mixed(rig, 400, 20)
    assert (report.answers.blocked.status, report.episodes) == ("stable", ())
    assert report.answers.blocked.share == pytest.approx(0.05)


async def test_a_bot_that_is_always_blocked_is_never_stable(rig):
    await rig.store(1)
    assert (await mixed(rig, 120, 1)).status == "warming_up"


@pytest.mark.parametrize("share", [0.005, 0.03, 0.1])
def test_an_unchanged_share_at_random_raises_no_alarm(share):
    rng = random.Random(share)
    for _ in range(5):
        monitor = BlockMonitor()
        for _ in range(4000):
            monitor.observe(rng.random() < share)
            assert not monitor.alarm
