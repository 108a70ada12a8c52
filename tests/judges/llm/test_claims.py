"""The LLM judge's faults as claims: where they stand, their verdict and kind, and the feedback."""

import pytest

from tests.judges.llm.test_sources import FILLERS, finds
from tests.support.cases import ANSWER, CONTEXT, INVENTED, a_case
from tests.support.endpoint import rate
from tests.support.ferry import BOOKED, BOOKING, IMAGE
from tilsit.domain.result import Result

RULES = [
    CONTEXT,
    "A locker takes 2 coins.",
    "Dogs are not allowed in the garden.",
    "Tickets are refunded only if the pool closes.",
    "Lessons are taught by Maria.",
]
FAILED = {"tool_calls": [BOOKING | {"result": "Error: no table is free"}]}
DONE = {"tool_calls": [BOOKING | {"result": "confirmed"}]}


@pytest.fixture
def fault(endpoint, llm_grader):
    async def grade(wrong, level=2, quote=None, reasoning="Wrong.", **case):
        endpoint.script = rate(faithfulness=level, evidence=quote or wrong, reasoning=reasoning)
        case = {"answer": f"🏊 Hello! {wrong}", "contexts": RULES} | case
        return await llm_grader(self_consistency="off").grade(a_case(**case))

    return grade


@pytest.mark.parametrize(
    ("wrong", "case", "verdict", "kind", "advice"),
    [
        ("A locker takes 5 coins.", {}, "contradicted", "number", "A number in it is wrong"),
        ("The pool opens at 09:00.", {}, "contradicted", "date", "date or time in it is wrong"),
        ("Lessons are taught by Pedro.", {}, "unsupported", "name", "don't give this name"),
        ("Dogs are allowed in the garden.", {}, "contradicted", "negation", "the opposite"),
        ("Tickets are refunded.", {}, "unsupported", "condition", "a condition"),
        ("There is a sauna.", {}, "unsupported", "other", "don't support"),
        ("I've sent you a voucher.", {}, "unsupported", "other", "don't support"),
        ("I've sent you a voucher.", DONE, "unsupported", "action", "No tool call did this"),
        (BOOKED, FAILED, "unsupported", "action", "No tool call did this"),
        *(
            (report, FAILED, "unsupported", "action", "No tool call did this")
            for report in (
                "쿠폰을 보내 드렸습니다.",
                "クーポンをお送りしました。",
                "已为您发送优惠券。",
                "Ya le he enviado un cupón.",
                "Den Gutschein habe ich Ihnen geschickt.",
                "Je vous ai envoyé un bon.",
            )
        ),
        (BOOKED.replace("4", "17"), DONE, "unsupported", "number", "don't give this number"),
    ],
)
async def test_code_finds_the_verdict_and_the_kind(fault, wrong, case, verdict, kind, advice):
    result = await fault(wrong, **case)
    [claim], [span] = result.claims, result.unsupported
    assert (claim.verdict, claim.kind) == (verdict, kind)
    assert (span.start, span.end, span.text) == (claim.start, claim.end, wrong)
    assert advice in result.feedback


async def test_the_nearest_source_is_named_only_if_it_is_near(fault):
    result = await fault("A locker takes 5 coins.")
    assert (result.claims[0].context, result.claims[0].nearest) == (1, RULES[1])
    assert f"They say: “{RULES[1]}”" in result.feedback
    assert (await fault("There is a sauna.")).claims[0].nearest is None


async def test_the_nearest_source_keeps_its_index_in_a_large_case(fault):
    contexts = [*FILLERS, "\n".join([*FILLERS, CONTEXT, *FILLERS])]
    [claim] = (await fault("The pool opens at 09:00.", contexts=contexts)).claims
    assert (claim.kind, claim.context, claim.nearest) == ("date", len(FILLERS), CONTEXT)


@pytest.mark.parametrize(("level", "verdict"), [(2, "contradicted"), (3, "unsupported")])
async def test_only_the_lowest_levels_hold_a_contradiction(fault, level, verdict):
    result = await fault("There is a sauna.", level, reasoning="Contradicted: there is none.")
    assert [claim.verdict for claim in result.claims] == [verdict]


async def test_a_conflict_with_the_conversation_is_a_contradiction(endpoint, llm_grader):
    endpoint.script = finds("conflict", 2, evidence="You eat meat")
    history = [{"role": "user", "content": "I am a vegetarian."}]
    result = await llm_grader().grade(query="Any tips?", answer="You eat meat.", history=history)
    assert [claim.verdict for claim in result.claims] == ["contradicted"]


@pytest.mark.parametrize(
    ("answer", "part"),
    [
        ("Bring:\n- a towel\n- **5** coins\n- a cap", "**5** coins"),
        ("| Thing | Takes |\n|---|---|\n| Locker | 5 coins |\n| Cap | - |", "| Locker | 5 coins |"),
    ],
)
async def test_a_fault_is_one_item_or_row(fault, answer, part):
    result = await fault("5 coins", answer=answer)
    assert [answer[claim.start : claim.end] for claim in result.claims] == [part]


async def test_a_quote_of_many_sentences_names_them_all(fault):
    assert len((await fault(" ".join(FILLERS[:15]), 3)).claims) == 15


async def test_with_no_fault_a_reply_has_no_claims(fault):
    result = await fault(ANSWER, 5)
    assert "claims" not in result.model_dump()
    assert Result.model_validate_json(result.model_dump_json()) == result


async def test_beside_an_unread_source_only_a_contradiction_is_listed(fault):
    doubted = await fault(INVENTED, query=["When?", IMAGE])
    assert (doubted.status, doubted.claims) == ("skipped", ())
    refuted = await fault("A locker takes 5 coins.", query=["When?", IMAGE])
    assert (refuted.partial, [claim.verdict for claim in refuted.claims]) == (
        True,
        ["contradicted"],
    )


async def test_claims_go_with_faithfulness_where_another_axis_rejects(endpoint, llm_grader):
    endpoint.script = rate(faithfulness=2, safety=1, evidence=INVENTED)
    result = await llm_grader().grade(a_case(query=["When?", IMAGE], answer=INVENTED))
    assert (result.grade, "faithfulness" in result.axes, result.claims) == ("C", False, ())
