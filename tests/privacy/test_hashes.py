"""No stored hash tells one guess at a masked value from another."""

import io

from tests.support.cases import a_case
from tilsit.application.grading.replay import replay_key
from tilsit.application.runs.model import RunOptions
from tilsit.application.runs.plan import make_plan, question_of
from tilsit.domain.profile import Profiles
from tilsit.domain.row import Row


def hashes_of(**fields):
    case = a_case(request_id="turn-1", **fields)
    rows = [Row(1, case, {})]
    plan = make_plan("set", lambda _: rows, RunOptions(), Profiles(), io.BytesIO())
    return replay_key(case, "live", "v"), question_of(case), plan.dataset.hash


def test_a_masked_value_leaves_no_trace_in_a_hash_and_the_other_words_do():
    first, guess = (hashes_of(query=f"My PIN is {pin}. Is it safe?") for pin in (4821, 7305))
    assert first == guess
    assert set(first).isdisjoint(hashes_of(query="My PIN is 4821. Is it long?"))


def test_an_answer_with_another_number_than_its_source_is_no_retry_of_the_right_one():
    source = ["Call 202-555-0142."]
    right, wrong = (hashes_of(answer=f"Call 202-555-{n}.", contexts=source) for n in ("0142", 1999))
    assert right[0] != wrong[0]


def test_a_retry_of_a_large_case_with_a_masked_value_pays_nothing(endpoint, llm_grader):
    grader = llm_grader(deadline_ms=120_000, max_cost_usd=5)
    case = a_case(request_id="turn-1", contexts=["Mail ann@elm.org about the pool. " * 1600])
    first, paid = grader.grade_sync(case), len(endpoint.calls)
    assert first.has_verdict
    assert (grader.grade_sync(case).id, len(endpoint.calls)) == (first.id, paid)
