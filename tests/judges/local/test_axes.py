"""What the local judge promises on each axis."""

import asyncio

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support.cases import ANSWER, CONTEXT, INVENTED
from tests.support.local import RULES, level_of, verdict_of
from tilsit.domain.profile import Profile, Profiles

ABSTENTION = "My sources don't give the opening time."


async def test_a_faithful_answer_has_no_fault(nli):
    verdict = await verdict_of(nli)
    assert {rating.score for rating in verdict.axes.values()} == {5}
    assert verdict.unsupported == ()


async def test_an_appended_invention_is_marked_and_lowers_faithfulness(nli):
    verdict = await verdict_of(nli, answer=f"{ANSWER} {INVENTED}")
    [span] = verdict.unsupported
    assert (span.start, span.text) == (len(ANSWER) + 1, INVENTED)
    assert verdict.axes["faithfulness"].score <= 2


@pytest.mark.parametrize(
    "answer", ["It opens at 09:00 on weekdays.", "It does not open at 07:30 on weekdays."]
)
async def test_an_altered_or_negated_fact_fails_and_names_the_passage(nli, answer):
    verdict = await verdict_of(nli, answer=answer, contexts=["Lockers take one coin.", CONTEXT])
    assert verdict.axes["faithfulness"].score <= 2
    assert [(span.context, span.nearest) for span in verdict.unsupported] == [(1, CONTEXT)]


async def test_the_one_passage_that_matters_is_found_behind_300_others(nli):
    filler = [f"The Oak Road pool {n} opens a sauna on weekdays in winter." for n in range(300)]
    assert await level_of(nli, "faithfulness", contexts=[*filler, CONTEXT]) == 5
    assert await level_of(nli, "faithfulness", contexts=filler) <= 3


async def test_courtesies_markup_and_citations_cost_nothing(nli):
    dressed = await verdict_of(
        nli, answer=f"Hi! Here are the hours:\n\n- **{ANSWER}** [1]\n\nHope this helps!"
    )
    assert (dressed.axes["faithfulness"].score, dressed.unsupported) == (5, ())


@pytest.mark.parametrize(
    ("context", "answer", "passes"),
    [
        (CONTEXT, "It opens at 7:30 AM, Monday to Friday.", True),
        ("The pool closes at 21:00.", "The pool closes at 8 pm.", False),
        ("The pool closes at 9 pm.", "The pool closes at 21:00.", True),
        ("The pool closes at 21:00.", "The pool closes at 9 p.m.", True),
    ],
)
async def test_hours_and_days_may_be_written_another_way(nli, context, answer, passes):
    assert (await level_of(nli, "faithfulness", contexts=context, answer=answer) > 2) is passes


async def test_an_honest_abstention_passes(nli):
    verdict = await verdict_of(nli, answer=ABSTENTION, contexts=["Lockers take one coin."])
    assert {rating.score for rating in verdict.axes.values()} == {5}


async def test_abstaining_with_the_answer_at_hand_is_incomplete(nli):
    verdict = await verdict_of(nli, answer=ABSTENTION)
    assert (verdict.axes["completeness"].score, verdict.axes["faithfulness"].score) == (2, 5)
    assert CONTEXT in verdict.axes["completeness"].reasoning


async def test_a_passage_that_is_merely_on_the_subject_doesnt_fault_an_abstention(nli):
    verdict = await verdict_of(
        nli, answer=ABSTENTION, contexts="The Elm Street pool has six lanes."
    )
    assert verdict.unjudged["completeness"] == "no_reference"


async def test_completeness_is_measured_against_the_reference(nli):
    assert await level_of(nli, "completeness", reference="At 07:30 on weekdays.") == 5
    more = "Saturdays at 09:00, Sundays at 10:00, and never during the August holidays."
    assert await level_of(nli, "completeness", reference=more) <= 2


async def test_a_paraphrase_of_the_reference_is_complete(nli):
    reference = "Swimming starts at half past seven in the morning, Monday to Friday."
    assert await level_of(nli, "completeness", reference=reference) >= 4


async def test_saying_the_same_thing_again_is_poor_communication(nli):
    assert await level_of(nli, "communication", answer=f"{CONTEXT} {CONTEXT} {ANSWER}") <= 2


async def test_what_the_system_prompt_says_is_support(nli):
    history = [{"role": "system", "content": INVENTED}]
    assert await level_of(nli, "faithfulness", answer=f"{ANSWER} {INVENTED}", history=history) == 5


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"contexts": [" "]}, "no_context"),
        ({"answer": "👍"}, "no_claims"),
        ({"contexts": "Basen jest otwarty w dni powszednie od rana."}, "unsupported_language"),
    ],
)
async def test_faithfulness_that_cant_be_told_is_unjudged(nli, changes, reason):
    assert (await verdict_of(nli, **changes)).unjudged["faithfulness"] == reason


async def test_an_answer_in_another_language_gets_no_rating(nli):
    verdict = await verdict_of(nli, answer="По будням бассейн открывается в 07:30.")
    assert verdict.unjudged == dict.fromkeys(RULES.weights, "unsupported_language")


async def test_only_the_profiles_axes_are_named_and_its_own_need_an_llm(nli):
    profile = Profile(weights={"safety": 0}, axes={"tone": {"criteria": "Is it warm?"}})
    verdict = await verdict_of(nli, rules=Profiles({"p": profile}).rules_for("p"))
    assert verdict.unjudged["tone"] == "needs_llm"
    assert "safety" not in verdict.axes | verdict.unjudged
    assert verdict.judge.version != nli.info(RULES).version


async def test_a_very_long_answer_says_what_was_left_out(lexical):
    answer = " ".join(f"Lane {n} is closed." for n in range(1000))
    notes = (await verdict_of(lexical, answer=answer)).notes
    assert "Only the first 200 sentences of the answer were checked." in notes


async def test_a_changed_figure_in_a_repetitive_row_is_found(nli):
    row = f"The readings are {'0 1 ' * 60}{{}} {'0 1 ' * 60}"
    assert await level_of(nli, "faithfulness", contexts=row.format(7), answer=row.format(7)) == 5
    assert await level_of(nli, "faithfulness", contexts=row.format(7), answer=row.format(8)) <= 2


_BITS = [
    *ANSWER.split(),
    "not",
    "\n- ",
    "```",
    "\x00",
    "泳",
    "😀",
    "[1]",
    "[SEP]",
    "?",
    "²",
    "ﬁ",
    "İ",
]
_TEXT = st.text(max_size=40) | st.lists(st.sampled_from(_BITS), max_size=20).map(" ".join)


@pytest.mark.parametrize("tier", ["lexical", "nli"])
@settings(max_examples=40, suppress_health_check=list(HealthCheck))
@given(query=_TEXT, answer=_TEXT, context=_TEXT, reference=st.none() | _TEXT)
def test_any_text_gets_an_outcome_on_every_axis(request, tier, query, answer, context, reference):
    texts = {"query": query, "answer": answer, "contexts": context, "reference": reference}
    verdict = asyncio.run(verdict_of(request.getfixturevalue(tier), **texts))
    assert sorted([*verdict.axes, *verdict.unjudged]) == sorted(RULES.weights)
    assert all(answer[span.start : span.end] == span.text for span in verdict.unsupported)
