import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.cases import ANSWER, INVENTED, a_body, a_case
from tests.support.endpoint import in_turn, rate, refuse
from tilsit import Finding
from tilsit.application.checks import Checks
from tilsit.application.grading.pipeline import Pipeline
from tilsit.application.grading.policy import Policy
from tilsit.domain.profile import Profiles
from tilsit.domain.result import JudgeInfo
from tilsit.testing import assert_score


async def test_until_it_has_its_models_an_install_only_rejects_and_says_why(make_grader):
    grader = make_grader()
    good, bad = await grader.grade(a_case()), await grader.grade(a_case(), answer=INVENTED)
    assert (good.status, good.unjudged["faithfulness"]) == ("skipped", "needs_models")
    assert (bad.grade, bad.regenerate, bad.partial) == ("C", True, True)
    with pytest.raises(AssertionError, match="tilsit models pull"):
        assert_score(good)


@pytest.mark.usefixtures("with_models")
async def test_a_fresh_install_grades_with_no_key_and_says_what_it_did_not_judge(
    make_grader, monkeypatch
):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-stray")
    grader = make_grader()
    good, bad = await grader.grade(**a_body()), await grader.grade(a_case(), answer=INVENTED)
    assert (good.grade, good.judge.kind, good.usage.calls) == ("A", "local", 0)
    assert "completeness" in good.unjudged
    assert (bad.grade, bad.regenerate) == ("C", True)


def test_switched_off_it_does_no_work_and_makes_no_file(endpoint, llm_grader):
    result = llm_grader(enabled=False).grade_sync(a_case(answer="", mode="async"))
    assert (result.status, result.reason, result.grade) == ("skipped", "disabled", "B")
    assert (result.checks, result.stored, endpoint.calls) == ((), False, [])
    assert not Path("tilsit.db").exists()


async def test_with_no_judge_the_checks_alone_decide(make_grader):
    grader = make_grader(judge="none")
    assert (await grader.grade(a_case())).reason == "nothing_to_judge"
    assert (await grader.grade(a_case(answer=""))).regenerate


async def test_only_traffic_is_sampled_and_the_checks_always_run(endpoint, llm_grader):
    grader = llm_grader(sample_rate=0)
    skipped = await grader.grade(a_case())
    assert (skipped.reason, len(skipped.checks), endpoint.calls) == ("sampled_out", 6, [])
    assert (await grader.grade(a_case(answer=""))).grade == "C"
    assert (await grader.grade(a_case(), source="playground")).grade == "S"


@pytest.mark.slow
async def test_all_attempts_at_a_turn_are_sampled_together(llm_grader):
    grader = llm_grader(sample_rate=0.3)
    judged = [
        [
            (await grader.grade(a_case(request_id=n, attempt=attempt))).has_verdict
            for n in range(200)
        ]
        for attempt in (0, 1)
    ]
    assert judged[0] == judged[1]
    assert 45 <= sum(judged[0]) <= 75


async def test_the_same_request_is_judged_once_even_side_by_side(endpoint, llm_grader):
    endpoint.script = rate(faithfulness=3, evidence=INVENTED, delay=0.2)
    case = a_case(answer=f"{ANSWER} {INVENTED}", request_id="turn-1", deadline_ms=60_000)
    graders = [llm_grader(), llm_grader()]
    results = await asyncio.gather(*(grader.grade(case) for grader in graders * 3))
    assert len(endpoint.calls) == 1
    assert len({(result.id, result.score, result.unsupported) for result in results}) == 1
    assert [len(claims) for claims in {result.claims for result in results}] == [1]


async def test_the_same_id_with_other_content_is_judged_anew(endpoint, llm_grader):
    grader = llm_grader()
    texts = ({}, {"answer": "At 07:30."}, {"attempt": 1}, {"contexts": ["07:30."]})
    for changes in (*texts, {"session_id": "another"}, {"variant": "b"}):
        await grader.grade(a_case(request_id="turn-1", **changes))
    assert len(endpoint.calls) == 6


async def test_a_failure_is_never_replayed(endpoint, llm_grader):
    endpoint.script = in_turn(lambda call: refuse(401), rate())
    grader = llm_grader()
    statuses = [(await grader.grade(a_case(request_id="turn-1"))).status for _ in range(2)]
    assert statuses == ["failed_open", "graded"]


@pytest.mark.parametrize(
    ("judge", "outcome"),
    [("local", ("graded", None)), ("llm", ("failed_open", "ledger_unavailable"))],
)
async def test_with_the_store_down_a_result_comes_unstored_and_nothing_is_paid(
    endpoint, llm_grader, clock, judge, outcome
):
    grader = llm_grader(judge=judge)
    case = a_case(answer=INVENTED, deadline_ms=1500, request_id="turn-1")
    with closing(sqlite3.connect("tilsit.db", isolation_level=None, timeout=30)) as other:
        other.execute("BEGIN EXCLUSIVE")
        result = await clock.outcome(grader.grade(case), within=1.5)
    assert (result.status, result.reason) == outcome
    assert (result.stored, endpoint.calls) == (False, [])


async def test_a_check_of_ones_own_is_one_callable(make_grader):
    def mentions_order(case):
        order = case.metadata.get("order_id")
        if order is None:
            return Finding.skipped("no order_id given")
        return Finding(passed=order in case.answer, blocking=True, detail="Name the order.")

    grader = make_grader(checks=[mentions_order])
    assert (await grader.grade(a_case())).checks[-1].passed is None
    failed = await grader.grade(a_case(metadata={"order_id": "A-17"}))
    assert (failed.grade, "Name the order." in failed.feedback) == ("C", True)


class BrokenJudge:
    def __init__(self, work):
        self.judge = work

    def info(self, rules):
        return JudgeInfo(kind="llm", model="broken", version="1")


class BrokenStore:
    async def save(self, record, replay_key=None):
        raise OSError("the disk is gone")


async def crash(request):
    raise ZeroDivisionError


async def ignore_the_deadline(request):
    await asyncio.Event().wait()


@pytest.mark.parametrize(
    ("work", "reason"), [(crash, "internal_error"), (ignore_the_deadline, "timeout")]
)
async def test_a_broken_judge_store_and_listener_still_give_a_result(work, reason):
    pipeline = Pipeline(Policy(), Profiles(), Checks(), BrokenJudge(work), BrokenStore())
    pipeline.listeners.append(lambda record: 1 / 0)
    result = await pipeline.run(pipeline.begin(a_case(deadline_ms=200)))
    assert (result.status, result.reason, result.stored) == ("failed_open", reason, False)


@pytest.mark.parametrize(
    ("context", "counts"),
    [
        ("Basen jest otwarty w dni powszednie od rana.", False),
        ("Das Bad öffnet werktags um halb acht.", True),
        (ANSWER, True),
    ],
)
async def test_a_block_is_counted_apart_where_no_answer_could_pass(make_grader, context, counts):
    result = await make_grader(judge="local").grade(a_case(answer="", contexts=context))
    assert (result.reason, result.grade, result.counts_in_means) == ("blocked", "C", counts)
