"""Telling an error's kind, from the provider's own words alone."""

import json

import pytest

from tests.llm.provider_errors import (
    ERRORS,
    FLAGGED,
    LOW_BALANCE,
    anthropic,
    by_litellm,
    by_openrouter,
    gemini,
    geminis_quota,
    litellm,
    openai,
    openrouter,
    vllm,
)
from tilsit.application.llm.chat import Prompt
from tilsit.infrastructure.llm.dialect import Quirk, quirk_in
from tilsit.infrastructure.llm.error_body import read_error
from tilsit.infrastructure.llm.error_kinds import ErrorKind, kind_of
from tilsit.prompts.fence import fence

WEATHER = "The temperature is not supported by the system: your input was too long, the prompt is"


def read(error, text=WEATHER, headers=None):
    return read_error(*error, headers or {}, Prompt("Rate it.", fence([("answer", text)]), {}))


@pytest.mark.parametrize("kind", ERRORS)
@pytest.mark.parametrize("passed_on", [lambda error: error, by_openrouter, by_litellm])
def test_each_providers_error_has_its_kind_also_through_a_gateway(kind, passed_on):
    found = [(kind_of(read(passed_on(error))).name, error) for error in ERRORS[kind]]
    assert found == [(kind, error) for error in ERRORS[kind]]


@pytest.mark.parametrize(
    "text",
    [
        "temperature",
        "insufficient_quota",
        "Insufficient credits",
        "The temperature is not supported.",
        "It's \"odd\":\nmy café's credit balance is too low, and response_format is not supported",
        "Your input was flagged",
        "This model's maximum context length is 4096 tokens",
        "API key not valid",
        '{"error": {"code": "content_filter", "message": "rate limit exceeded"}}',
    ],
)
def test_nothing_is_concluded_from_text_that_an_error_quotes(text):
    invalid = {"type": "string_type", "loc": ["body", "messages"], "msg": "Bad.", "input": text}
    for error in (
        openai(400, f"Could not process: {text}"),
        openai(400, f"The content {text!r} could not be processed."),
        openai(400, f"{json.dumps(text)} could not be processed."),
        openai(400, f"Bad input near ...{text}"),
        openai(400, "No.", details={"reason": f"Found: {text}"}),
        openai(400, "No.", request={"message": text}),
        (422, {"detail": [invalid]}),
        vllm(str([invalid])),
        openai(400, "Bad value [type=string_type, input_value='the temperature must be 1']"),
        openai(400, "No good. Model output: the temperature is not supported, insufficient funds"),
    ):
        for said in map(read, (error, by_openrouter(error), by_litellm(error)), [text] * 3):
            assert (kind_of(said), quirk_in(said, frozenset())) == (ErrorKind.BAD_REQUEST, None), (
                said
            )


@pytest.mark.parametrize(
    ("error", "kind"),
    [
        (LOW_BALANCE, ErrorKind.CREDIT_SPENT),
        (FLAGGED, ErrorKind.FILTERED),
        (openrouter(403, "Your input was flagged"), ErrorKind.FILTERED),
        (openai(400, "This model's maximum context length is 8192 tokens."), ErrorKind.TOO_LONG),
    ],
)
def test_a_case_about_an_error_does_not_hide_the_real_one(error, kind):
    assert kind_of(read(error, f"Why do I get {error[1]['error']['message']}?")) is kind


@pytest.mark.parametrize(
    ("error", "quirk"),
    [
        (openai(400, "Unsupported value: 'temperature' can't be 0.1."), Quirk.NO_TEMPERATURE),
        (openai(400, "No.", param="temperature"), Quirk.NO_TEMPERATURE),
        (anthropic(400, "x", "`temperature` is deprecated for this model."), Quirk.NO_TEMPERATURE),
        (litellm(400, "o does not support parameters: ['temperature']"), Quirk.NO_TEMPERATURE),
        (
            (422, {"detail": [{"loc": ["body", "max_tokens"], "msg": "Extra inputs"}]}),
            Quirk.MAX_COMPLETION_TOKENS,
        ),
        (gemini(400, "X", 'Unknown name "maxLength": Cannot find field.'), Quirk.NO_MAX_LENGTH),
        (openai(400, "This response_format type is unavailable now"), Quirk.NO_JSON_SCHEMA),
        (vllm("The JSON schema has features not supported by xgrammar."), Quirk.NO_JSON_SCHEMA),
        ((400, {"error": "'response_format.type' must be 'text'"}), Quirk.NO_JSON_SCHEMA),
        (vllm("System role not supported"), Quirk.NO_SYSTEM_MESSAGE),
        (gemini(400, "X", "Developer instruction is not enabled for m"), Quirk.NO_SYSTEM_MESSAGE),
        (openai(400, "The call with temperature=0.1 and max_tokens=1000 failed."), None),
    ],
)
def test_a_refused_parameter_is_learnt_even_from_a_case_that_mentions_it(error, quirk):
    said = read(error)
    assert (kind_of(said), quirk_in(said, frozenset())) == (ErrorKind.BAD_REQUEST, quirk)


@pytest.mark.parametrize(
    ("error", "headers", "seconds"),
    [
        (geminis_quota(), {}, 38),
        (by_litellm(geminis_quota()), {}, 38),
        (openai(429, "Please try again in 9m38.5s."), {}, 578.5),
        (openai(429, "Please try again in 250ms."), {}, 0.25),
        (openai(429, "Please retry after 6 seconds."), {}, 6),
        (openai(429, "Please retry after 6 seconds."), {"retry-after": "2"}, 2),
        (openai(429, "Please try again in a while."), {}, 0),
    ],
)
def test_the_wait_is_the_headers_or_else_the_messages(error, headers, seconds):
    assert read(error, headers=headers).wait_s == seconds


def test_a_word_that_an_outage_shares_with_the_case_is_no_quote():
    text = "The error message has a type, a title and a body."
    assert not any(read(by_litellm(error), text).has_quote for error in ERRORS["SERVER"])
    assert read(openai(500, f"Could not read: {text}"), text).has_quote
