"""Which span of a trace is graded, and with what."""

import json

import pytest

from tests.traces.spans import ANSWER, PASSAGE, QUERY, Trace, remote, said
from tilsit.application.guard.retry import WRITE_AGAIN
from tilsit.domain.profile import Profiles
from tilsit.prompts import questions
from tilsit.prompts.rubric import system_prompt

CALL = {"role": "assistant", "parts": [{"type": "tool_call", "id": "1", "name": "hours"}]}
SUNDAYS = "It is closed on Sundays."


@pytest.fixture
def trace():
    return Trace()


def answers(cases):
    return {id: case["answer"] for id, case in cases.items()}


def passages(case):
    return [context["text"] for context in case["contexts"]]


def test_the_answer_is_graded_with_its_passages_and_the_rewritten_question_is_not(replica, trace):
    final = trace.rag(**{"session.id": "ann", "tilsit.variant": "warm"})
    [(span_id, case)] = replica.graded(trace, **{"service.name": "pools"}).items()
    assert (span_id, case["query"], case["answer"]) == (final["spanId"], QUERY, ANSWER)
    assert case["contexts"] == [{"id": "hours", "text": PASSAGE, "page": None}]
    assert (case["session_id"], case["variant"], case["profile"]) == ("ann", "warm", "pools")


@pytest.mark.parametrize(
    "remark", ["yes", "Pool opening hours", '{"grounded": true}', CALL], ids=str
)
def test_a_verdict_on_the_answer_or_its_title_is_no_answer(replica, trace, remark):
    final = trace.rag()
    trace.chat(trace.spans[0], remark, f"Look at this reply: {ANSWER}")
    assert answers(replica.graded(trace)) == {final["spanId"]: ANSWER}


@pytest.mark.parametrize(
    ("order", "reply", "is_graded"),
    [
        ("Given the chat, formulate a standalone question.", QUERY, False),
        ("Rephrase the follow-up question so that it needs no history.", QUERY, False),
        ("Your task is to generate three search queries.", "pool hours\nElm Street times", False),
        ("Classify the message as billing, hours or other.", "hours", False),
        ("Write a short title for this conversation.", "Pool opening hours", False),
        ("Write a short answer to the question.", "At 07:30", True),
        ("If it is unclear, ask the user to rephrase the question.", "Which pool?", True),
        ("Rephrase the question, and then answer it.", ANSWER, True),
        ("Route complaints to the desk.", "Half past seven", True),
    ],
)
def test_a_call_with_no_span_around_it_is_graded_unless_it_only_prepares_an_answer(
    replica, trace, order, reply, is_graded
):
    trace.chat(None, reply, "And when does it open?", [said("system", order)])
    assert list(answers(replica.graded(trace)).values()) == [reply] * is_graded


def test_a_one_word_answer_to_a_rewritten_question_is_the_answer(replica, trace):
    root = trace.span()
    trace.chat(root, "Is the Elm Street pool open on Mondays?", "Rewrite: And on Mondays?")
    final = trace.chat(root, "Yes.", "Is the Elm Street pool open on Mondays?")
    assert answers(replica.graded(trace)) == {final["spanId"]: "Yes."}


@pytest.mark.parametrize(
    "output",
    [
        ANSWER,
        {"question": QUERY, "generation": ANSWER, "grade": "yes"},
        {"topic": "pools", "what_we_told_them": ANSWER},
        {"messages": [["user", QUERY], ["ai", ANSWER]]},
        {"messages": [["user", QUERY]], "answer": ANSWER},
    ],
    ids=str,
)
def test_a_flows_output_says_which_call_wrote_the_answer(replica, trace, output):
    flow = trace.chain(None, output)
    final = trace.chat(flow, query=f"Context: {PASSAGE}\nQuestion: {QUERY}")
    trace.chat(flow, "The user asked about a pool, and was told its hours.", "Summarise the chat.")
    [(span_id, case)] = replica.graded(trace).items()
    assert (span_id, case["query"], case["answer"]) == (final["spanId"], QUERY, ANSWER)
    assert PASSAGE in case["history"][0]["content"]


def test_what_the_host_made_of_the_models_text_is_graded(replica, trace):
    final = trace.chat(trace.chain(None, f"{ANSWER}\n\nSource: hours"))
    assert answers(replica.graded(trace)) == {final["spanId"]: f"{ANSWER}\n\nSource: hours"}


def test_of_two_chains_in_one_request_only_the_later_answers(replica, trace):
    root = trace.span()
    trace.chat(trace.chain(root, "The user wants opening hours."), "The user wants opening hours.")
    trace.retrieval(trace.chain(root, f"[1] {PASSAGE}"))
    final = trace.chat(trace.chain(root, ANSWER))
    [(span_id, case)] = replica.graded(trace).items()
    assert (span_id, passages(case)) == (final["spanId"], [PASSAGE])


@pytest.mark.parametrize("shape", ["turns", "questions", "flows", "requests"])
def test_each_of_several_answers_is_graded_with_its_own_passages(replica, trace, shape):
    root = remote() if shape == "requests" else trace.span()
    before, wanted = [said("system", "You know the pools.")] if shape == "questions" else [], {}
    for query, answer in ((QUERY, ANSWER), ("And on Sundays?", SUNDAYS)):
        parent = trace.chain(root, answer, query) if shape == "flows" else root
        parent = trace.span(root, kind=2) if shape == "requests" else parent
        trace.retrieval(parent, {"content": f"Note: {answer}"}, query=query)
        wanted[trace.chat(parent, answer, query, before)["spanId"]] = [f"Note: {answer}"]
        before = [said("user", query), said("assistant", answer)] if shape == "turns" else before
    assert {id: passages(case) for id, case in replica.graded(trace).items()} == wanted


def test_an_agent_inside_a_tool_gives_a_source_and_no_answer(replica, trace):
    root = trace.span()
    trace.chat(root, CALL)
    trace.chat(trace.span(trace.tool(root, PASSAGE)), PASSAGE)
    final = trace.chat(root)
    trace.tool(root, "The reply was logged.")
    [(span_id, case)] = replica.graded(trace).items()
    assert (span_id, passages(case)) == (final["spanId"], [PASSAGE])
    assert [call["name"] for call in case["tool_calls"]] == ["hours"]


@pytest.mark.parametrize("end", ["a tool call", "a failure", "a search", "a route"])
def test_a_trace_that_ends_before_its_answer_has_none(replica, trace, end):
    root = trace.span()
    trace.chat(root, "When does the pool on Elm Street open?", f"Rewrite: {QUERY}")
    if end == "a search":
        trace.retrieval(root, query="When does the pool on Elm Street open?")
    elif end == "a failure":
        trace.span(root, {"gen_ai.operation.name": "chat"}, status={"code": 2})
    else:
        trace.chat(root, CALL if end == "a tool call" else '{"route": "pools"}')
    assert replica.graded(trace) == {}


def test_a_gateways_span_of_the_same_call_adds_no_grade(replica, trace):
    final = trace.chat(None)
    trace.chat(trace.span(final, kind=2))
    assert list(replica.graded(trace)) == [final["spanId"]]


def test_a_draft_that_a_guard_rejected_is_no_answer(replica, trace):
    root = trace.span()
    trace.chat(root, "It opens at 09:00.")
    before = [said("user", QUERY), said("assistant", "It opens at 09:00.")]
    final = trace.chat(root, query=f"A time is wrong.\n\n{WRITE_AGAIN}", before=before)
    [(span_id, case)] = replica.graded(trace).items()
    assert (span_id, case["query"], case["history"]) == (final["spanId"], QUERY, [])


def test_evaluators_and_tilsits_own_work_are_never_graded(replica, trace):
    final, verdict = trace.rag(), "The answer is faithful to its sources."
    root = trace.spans[0]
    for prompt in (system_prompt(Profiles().rules_for()), questions.CHECK_CLAIMS):
        trace.chat(root, verdict, before=[said("system", prompt)])
    trace.chat(trace.span(root, {"gen_ai.request.model": "m"}, name="tilsit.judge"), verdict)
    trace.chat(trace.span(root, {"openinference.span.kind": "EVALUATOR"}), verdict)
    trace.chat(trace.span(root, {"metadata": {"tilsit.skip": True}}), verdict)
    assert list(replica.graded(trace)) == [final["spanId"]]


@pytest.mark.parametrize("is_pasted", [False, True])
def test_passages_that_the_trace_only_names_are_unread_unless_the_prompt_has_them(
    replica, trace, is_pasted
):
    root = trace.span()
    trace.retrieval(root, {"id": "hours", "score": 0.9})
    trace.chat(root, before=[said("system", f"Context:\n{PASSAGE}" if is_pasted else "Be kind.")])
    [case] = replica.graded(trace).values()
    assert (case["contexts"], "unread" in case) == ([], not is_pasted)


@pytest.mark.parametrize(
    "lack", [{"droppedAttributesCount": 3}, {"more": {"gen_ai.request.previous_response.id": "r"}}]
)
def test_a_prompt_that_is_not_whole_is_marked_as_unread(replica, trace, lack):
    trace.chat(None, **lack)
    [case] = replica.graded(trace).values()
    assert len(case["unread"]) == 1


def test_a_call_that_sends_only_a_tools_result_has_the_question_of_the_one_before(replica, trace):
    root, result = trace.span(), {"type": "tool_call_response", "id": "1", "response": PASSAGE}
    trace.chat(root, CALL)
    messages = {"gen_ai.input.messages": [{"role": "tool", "parts": [result]}]}
    trace.chat(root, more=messages | {"gen_ai.request.previous_response.id": "r"})
    [case] = replica.graded(trace).values()
    assert (case["query"], passages(case), "unread" in case) == (QUERY, [PASSAGE], False)


def test_a_text_that_the_host_put_in_the_models_place_is_graded_on_its_flow(replica, trace):
    flow = trace.chain(None, "Sorry, I can't help with that.")
    trace.chat(flow, before=[said("system", "Be kind.")])
    [(span_id, case)] = replica.graded(trace).items()
    assert (span_id, case["answer"]) == (flow["spanId"], "Sorry, I can't help with that.")
    assert case["history"] == [{"role": "system", "content": "Be kind."}]


def test_a_remote_agents_own_messages_are_graded(replica, trace):
    final = trace.chat(None, more={"gen_ai.operation.name": "invoke_agent"})
    assert answers(replica.graded(trace)) == {final["spanId"]: ANSWER}


@pytest.mark.parametrize(
    "attributes",
    [
        {
            "openinference.span.kind": "LLM",
            "llm.input_messages.0.message.role": "user",
            "llm.input_messages.0.message.contents.0.message_content.type": "text",
            "llm.input_messages.0.message.contents.0.message_content.text": QUERY,
            "llm.output_messages.0.message.role": "assistant",
            "llm.output_messages.0.message.content": ANSWER,
        },
        {"openinference.span.kind": "LLM", "input.value": QUERY, "output.value": ANSWER},
        {
            "gen_ai.prompt.0.role": "user",
            "gen_ai.prompt.0.content": QUERY,
            "gen_ai.completion.0.role": "assistant",
            "gen_ai.completion.0.content": ANSWER,
        },
    ],
    ids=["messages", "values", "older GenAI"],
)
def test_other_spellings_of_a_call_give_the_same_case(replica, trace, attributes):
    trace.span(None, attributes)
    [case] = replica.graded(trace).values()
    assert (case["query"], case["answer"]) == (QUERY, ANSWER)


@pytest.mark.parametrize(
    "attributes, why",
    [
        ({}, "content capture"),
        ({"gen_ai.input.messages": json.dumps([said("user", QUERY)])[:20]}, "is not JSON"),
        ({"gen_ai.input.messages": [said("narrator", QUERY)]}, "the role must be"),
    ],
)
def test_a_call_that_cannot_be_read_is_reported_and_no_earlier_one_takes_its_place(
    replica, trace, attributes, why
):
    root = trace.span()
    trace.chat(root, "The user wants opening hours.")
    trace.span(root, {"gen_ai.operation.name": "chat", **attributes})
    partial = replica.send(*trace.spans)
    assert partial["rejectedSpans"] == "1" and why in partial["errorMessage"]
    assert not replica.after(70).keys() & {span["spanId"] for span in trace.spans}


def test_an_answer_that_is_no_valid_case_is_stored_as_skipped_with_the_reason(replica, trace):
    final = trace.rag(**{"tilsit.profile": "pols", "session.id": "bob"})
    replica.send(*trace.spans)
    grade = replica.after(11)[final["spanId"]]
    assert (grade["status"], grade["case"]["session_id"]) == ("skipped", "bob")
    assert "unknown profile 'pols'" in grade["notes"][0]


def test_spans_that_name_each_other_as_parents_end_no_other_trace(replica, trace):
    first = trace.span()
    trace.chat(first)
    first["parentSpanId"] = trace.spans[1]["spanId"]
    replica.send(*trace.spans)
    other = Trace()
    final = other.rag()
    assert list(replica.graded(other)) == [final["spanId"]]
