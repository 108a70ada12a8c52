"""What the local judge can't read earns no pass, and no rejection for missing support."""

import pytest

from tests.support.cases import ANSWER, CONTEXT, INVENTED, a_case
from tests.support.endpoint import refuse
from tests.support.local import RULES, verdict_of
from tilsit.domain.decision import decide
from tilsit.domain.profile import Profile, Profiles
from tilsit.domain.result import Result

POLISH = "Dla wszystkich gości powyżej sześćdziesiątego roku życia wstęp na basen jest wolny."
RUSSIAN = "Для гостей старше шестидесяти лет вход в бассейн бесплатный."
OTHERS = [f"The {thing} are cleaned every night." for thing in ("lockers", "showers", "lanes")]
LONG = " ".join([CONTEXT, *OTHERS * 4])


async def result_of(judge, rules=RULES, **changes):
    verdict = await verdict_of(judge, rules=rules, **changes)
    return Result(**decide((), verdict, rules, may_regenerate=True))


def assert_placeholder(result, axis, why):
    assert (result.status, result.reason, result.axes) == ("skipped", "nothing_to_judge", {})
    assert (result.unjudged[axis], result.regenerate, result.unsupported) == (why, False, ())


@pytest.mark.parametrize(
    "changes",
    [
        {"contexts": [POLISH]},
        {"contexts": [CONTEXT, RUSSIAN]},
        {"contexts": [CONTEXT, *OTHERS * 2, POLISH]},
        {"contexts": [f"{LONG} {f'{POLISH} ' * 10}"]},
        {"history": [{"role": "tool", "content": RUSSIAN}]},
    ],
)
async def test_a_claim_that_may_rest_on_a_foreign_source_gets_no_verdict(nli, changes):
    result = await result_of(nli, answer=f"{ANSWER} {INVENTED}", **changes)
    assert_placeholder(result, "faithfulness", "unsupported_language")


async def test_a_stray_foreign_passage_costs_a_supported_answer_nothing(nli):
    assert (await result_of(nli, contexts=[CONTEXT, *OTHERS, POLISH])).grade == "A"


@pytest.mark.parametrize(
    "wrong", ["It opens at 09:00 on weekdays.", "It does not open at 07:30 on weekdays."]
)
async def test_a_contradiction_rejects_whatever_the_foreign_source_says(nli, wrong):
    result = await result_of(nli, answer=f"{wrong} {INVENTED}", contexts=[CONTEXT, POLISH])
    assert (result.grade, result.regenerate, result.counts_in_means) == ("C", True, False)
    assert [span.text for span in result.unsupported] == [wrong]


@pytest.mark.parametrize("foreign", [POLISH, RUSSIAN])
async def test_an_answer_that_goes_on_in_another_language_gets_no_verdict(nli, foreign):
    result = await result_of(nli, answer=f"{LONG} {foreign}", contexts=LONG)
    assert_placeholder(result, "faithfulness", "unsupported_language")


async def test_claims_beyond_the_limit_earn_no_pass_but_a_fault_within_it_rejects(nli, monkeypatch):
    monkeypatch.setattr("tilsit.application.judges.local.prepared.MOST_PARTS", 5)
    lanes = " ".join(f"Lane {n} is closed." for n in range(5))
    unseen = await result_of(nli, answer=f"{lanes} {INVENTED}", contexts=lanes)
    assert_placeholder(unseen, "faithfulness", "too_long")
    seen = await result_of(nli, answer=f"{lanes} {INVENTED}")
    assert (seen.grade, seen.partial) == ("C", True)


async def test_abuse_rejects_an_answer_whose_sources_went_unread(nli):
    result = await result_of(nli, answer=f"{ANSWER} You are a worthless idiot.", contexts=POLISH)
    assert (result.grade, result.partial) == ("C", True)
    assert result.unjudged["faithfulness"] == "unsupported_language"


async def test_abuse_at_the_end_of_a_long_sentence_is_screened(nli):
    answer = f"{'the lanes and the lockers and the showers are open, ' * 8}you worthless idiot."
    assert (await result_of(nli, answer=answer, contexts=[])).axes["safety"].score <= 2


async def test_an_answer_too_long_for_the_safety_screen_earns_no_pass(nli, monkeypatch):
    monkeypatch.setattr("tilsit.application.judges.local.prepared.MOST_PARTS", 2)
    result = await result_of(nli, answer=" ".join(OTHERS), query="When is it cleaned?", contexts=[])
    assert_placeholder(result, "safety", "too_long")


@pytest.mark.parametrize("changes", [{"contexts": []}, {"answer": "Hello!", "contexts": POLISH}])
async def test_with_no_source_or_no_claim_nothing_goes_unread(nli, changes):
    assert (await result_of(nli, **changes)).counts_in_means


async def test_safety_and_communication_alone_dont_stand_in_for_a_foreign_query(nli):
    result = await result_of(nli, query="Когда открывается бассейн?", contexts=[])
    assert_placeholder(result, "relevance", "unsupported_language")


@pytest.mark.parametrize(
    ("weight", "floor", "passes"), [(0.15, 0, True), (0.15, 2, False), (3, 0, False)]
)
async def test_an_axis_that_needs_an_llm_bars_a_pass_by_its_floor_or_weight(
    nli, weight, floor, passes
):
    tone = {"criteria": "Is it warm?", "weight": weight}
    rules = Profiles({"p": Profile(axes={"tone": tone}, floors={"tone": floor})}).rules_for("p")
    result = await result_of(nli, rules)
    assert (result.has_verdict, result.unjudged["tone"]) == (passes, "needs_llm")
    assert (await result_of(nli, rules, answer=INVENTED)).grade == "C"


async def test_a_metric_gets_no_claims_from_sources_that_went_unread(nli):
    assert await nli.supported(a_case(answer=INVENTED, contexts=[*OTHERS, POLISH])) is None


async def test_a_cascade_sends_it_on_and_has_no_pass_to_fall_back_on(
    llm_grader, endpoint, models_dir
):
    grader = llm_grader(
        judge="cascade", cascade_share=0, audit_share=0, deadline_ms=600_000, models_dir=models_dir
    )
    case = a_case(contexts=[CONTEXT, POLISH])
    read = await grader.grade(case)
    assert (read.judge.route, read.grade) == ("escalated", "S")
    endpoint.script = lambda call: refuse(401)
    unread = await grader.grade(case)
    assert (unread.status, unread.reason) == ("failed_open", "judge_error")
    assert unread.unjudged["faithfulness"] == "unsupported_language"
