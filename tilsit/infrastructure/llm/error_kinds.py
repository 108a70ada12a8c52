"""The kinds of error that providers give, and the table of how each provider spells them.

A status says little: spent credit comes as 400, 402, 403, 422 or 429, and a 403 may be about the
key or about one user's text. Gateways pass on other providers' errors, so every row is tried on
every endpoint.
"""

import re
from collections.abc import Container
from dataclasses import dataclass
from enum import Enum, auto

from tilsit.infrastructure.llm.error_body import ProviderError


class ErrorKind(Enum):
    FILTERED = auto()
    REFUSAL = auto()
    TRUNCATED = auto()
    #: The model wrote something, and the provider found that it wasn't the JSON asked for.
    NOT_JSON = auto()
    TOO_LONG = auto()
    MAX_TOKENS_TOO_HIGH = auto()
    CREDIT_SPENT = auto()
    DAILY_QUOTA = auto()
    RATE_LIMIT = auto()
    BAD_KEY = auto()
    NO_ACCESS = auto()
    #: A 403 that gives no cause, as a firewall's does for one request's text.
    FORBIDDEN = auto()
    NO_MODEL = auto()
    SERVER = auto()
    BAD_REQUEST = auto()


_ANY = range(1000)
_5XX = range(500, 600)
#: The statuses with which one request's text or size is refused, also by a gateway.
_OWN = frozenset([400, 403, 413, 422, 424, 446, 451, *_5XX])


@dataclass(frozen=True)
class _Row:
    kind: ErrorKind
    statuses: Container[int]
    spelling: re.Pattern[str]


def _row(kind: ErrorKind, statuses: Container[int], *spellings: str) -> _Row:
    return _Row(kind, statuses, re.compile("|".join(spellings)))


#: The first row that fits decides. A row with no spelling goes by the status alone. Spellings are
#: searched in `ProviderError.text`, which is in lower case and has a line `name=value` for a code.
_TABLE = (
    # These come first, since the rest of their message may be the model's own.
    _row(
        ErrorKind.TRUNCATED,
        _ANY,
        "could not finish the message because max_tokens",  # OpenAI, Azure
        "max_tokens or model output limit was reached",
        "max completion tokens reached before",  # Groq
        "=max_tokens_exceeded",  # OpenRouter
    ),
    _row(
        ErrorKind.NOT_JSON,
        _ANY,
        "json_validate_failed|tool_use_failed|output_parse_failed|failed_generation",  # Groq
        "failed to (generate|validate) json|generated json does not match",
        "jsonschemavalidationerror",  # LiteLLM
        "failed to parse input at pos|model produced output that does not match",  # llama.cpp
    ),
    # These read like a filter or like spent credit, and are neither.
    _row(
        ErrorKind.NO_ACCESS,
        _ANY,
        "resource has been temporarily blocked",  # Azure
        "access_terminated|access was terminated|account_deactivated",  # OpenAI
        "organization_restricted|organization has been (restricted|disabled)",  # Groq, Anthropic
    ),
    _row(
        ErrorKind.NO_ACCESS, [403], r"\bmodel\b.{0,80}(not allowed|allowlist)"
    ),  # a gateway's guardrail
    _row(
        ErrorKind.SERVER,
        _5XX,
        "content_filter_error",  # Azure: the filter itself is down
        r"(filter|moderation|guardrail)\w*( \w+){0,3} (unavailable|unreachable|timed out|failed)",
    ),
    _row(
        ErrorKind.RATE_LIMIT,
        _ANY,
        "in_flight_budget",  # OpenRouter's 402, while other calls hold the credit
        "#token-limit|allocated quota exceeded",  # Alibaba's insufficient_quota, for a minute
    ),
    # One request is over a whole minute's tokens, which no waiting mends.
    _row(ErrorKind.TOO_LONG, _ANY, "request too large"),  # OpenAI's 429, Groq's 413
    _row(
        ErrorKind.CREDIT_SPENT,
        _ANY,
        "insufficient_(user_)?quota|credit_balance|billing_(hard_limit|not_active)",  # OpenAI
        "(spend|usage)_limit_(exceeded|reached)|billing hard limit",  # OpenAI, Anthropic
        # LiteLLM passes on only the message of these.
        r"no credits remain|credit balance (is |has been )?(exhausted|depleted)",
        r"reached (its|your) (\w+ ){0,3}monthly usage limit",
        "credit balance is too low|billing_error",  # Anthropic
        r"reached your (\w+ ){0,2}api usage limits",
        r"credits are depleted|spend(ing)? (cap|limit)|billing_disabled|enable billing",  # Gemini
        r"requires billing|billing (account )?(\w+ ){0,4}(disabled|not (active|enabled))",
        "invalid_payment_instrument",  # Bedrock
        r"insufficient[ _](account )?(balance|credit|fund)",  # DeepSeek, OpenRouter
        "blocked_api_access|spend alert",  # Groq
        "payment[ _]required|requires more credits|key limit exceeded",  # OpenRouter
        r"budget limit exceeded|limit_source=openrouter_(\w+_budget|key_limit|credits)",
        "error_type=token_limit_exceeded",
        "budget_?exceeded|budget has been exceeded|exceeded ?budget|crossed budget",  # LiteLLM
        "used all available credits|(n't|not) have any credits|out of credits",  # xAI
        "exceeded_current_quota|arrearage|credit limit exceeded",  # Moonshot, Alibaba, Together
        "exceeded your monthly included credits|balance is insufficient",  # Hugging Face, others
    ),
    _row(ErrorKind.CREDIT_SPENT, [402]),
    _row(
        ErrorKind.FILTERED,
        _OWN,
        r"content_filter(ed)?\b|responsibleaipolicyviolation|contentfiltered",  # Azure
        "content management policy|response was filtered",
        r"content_?policy_?violation|code=invalid_prompt\b|=(cyber|bio)_policy",  # OpenAI, LiteLLM
        r"violat\w+ (\w+ ){0,4}(usage|safety|content|moderation|guardrail) (polic|guideline)",
        "result of (our|the) safety system|limited access to this content for safety",
        "flagged_input|requires moderation",  # OpenRouter
        "(input|prompt|content|request|message|text|output|response) (was |is |has been )?flagged",
        "request blocked: |prompt injection (patterns )?detected",
        r"(blocked|rejected|filtered) (by|due to|for) (\w+ ){0,4}"  # Anthropic, Gemini, Bedrock
        "(content (filter|polic|moderation)|guardrail|moderation|safety)",
        r"prohibited_content|block_?reason|(code|reason)=(safety|blocklist|spii)\b",  # Gemini
        "response was blocked",
        "guardrail_?intervened",  # Bedrock
        r"violated (\w+ ){1,4}(policy|threshold)|blocked entity detected",  # LiteLLM's guardrails
        "content blocked",
        "content exists risk",  # DeepSeek
        "safety_check_type",  # xAI
        "data_?inspection_?failed|inappropriate content",  # Alibaba
        r"considered high risk|unsafe or sensitive content|code=1301\b",  # Moonshot, Z.ai
        "moderation_blocked|(prompt|response) blocked due to security",  # Cloudflare's gateway
    ),
    _row(ErrorKind.REFUSAL, _ANY, r"error_type=refusal"),  # OpenRouter
    _row(
        ErrorKind.DAILY_QUOTA,
        _ANY,
        r"quota_?id\W+\w*perday|quota exceeded for .{0,120}per[ _]day",  # Gemini
        "too many tokens per day",  # Bedrock
        "free-models-per-day|per day limit exceeded",  # OpenRouter, Cerebras
        r"per day.{0,200}try again in (\d+h|([5-9]|\d\d)m(?!s))",  # Groq, OpenAI: unless it is soon
        "out of (call volume|bandwidth) quota|token quota is exceeded",  # Azure's gateway
    ),
    # Gemini has OpenAI's sentence on billing even for a minute's quota.
    _row(
        ErrorKind.RATE_LIMIT,
        _ANY,
        r"resource_exhausted|perminute|per min|gemini-api/docs/rate-limits",
    ),
    _row(ErrorKind.CREDIT_SPENT, _ANY, "exceeded your current quota"),  # OpenAI, through a gateway
    _row(ErrorKind.RATE_LIMIT, [429, 498]),  # 498 is Groq's flex tier, when it is full
    _row(
        ErrorKind.RATE_LIMIT,
        _ANY,
        r"rate[ _]?limit(error|_error|[ _](is )?(exceeded|reached)|ed)|too many requests",
        "throttling|servicequotaexceeded|too many tokens, please wait",  # Bedrock
    ),
    _row(
        ErrorKind.MAX_TOKENS_TOO_HIGH,
        _OWN,
        r"supports at most \d+ completion tokens",  # OpenAI, Azure
        "maximum allowed number of output tokens",  # Anthropic
        "maximum tokens you requested exceeds",  # Bedrock
        "valid range of max_tokens",  # DeepSeek
        r"max_(completion_)?tokens\S* (must be less than|cannot be greater than)",  # Groq, vLLM
    ),
    _row(
        ErrorKind.TOO_LONG,
        _OWN,
        r"context[ _]?(length|size|window|limit)",  # OpenAI, OpenRouter, LiteLLM, vLLM, llama.cpp
        "input tokens exceed|string_above_max_length|=string_too_long",  # OpenAI, OpenRouter
        r"(prompt|input)( \(\d+ tokens\))? (is )?too long|request_too_large",  # Anthropic, Bedrock
        "input token count",  # Gemini
        "too many (input |total )?(tokens|text bytes)",  # Bedrock, Cohere
        "reduce the length of the (messages|input|prompt)",  # Groq, Cerebras
        "maximum (allowed )?(model|prompt|input) length",  # vLLM, xAI
        r"max_new_tokens\W+must be|exceeded model token limit",  # TGI, Moonshot
        "range of input length|prompt exceeds max length",  # Alibaba, Z.ai
    ),
    _row(ErrorKind.TOO_LONG, [413]),
    _row(ErrorKind.BAD_KEY, [401]),
    _row(
        ErrorKind.BAD_KEY,
        _ANY,
        "api key (not valid|expired)|api_key_invalid|pass a valid api key",  # Gemini's 400
        "invalid[ _]api[ _]key|incorrect api key|authentication_?error",  # OpenAI, Anthropic, xAI
        "security token included in the request is|unrecognizedclient|expiredtoken",  # Bedrock
        "expired_key|token_not_found_in_db",  # LiteLLM
    ),
    _row(ErrorKind.NO_MODEL, [404]),
    _row(
        ErrorKind.NO_MODEL,
        _ANY,
        "model_not_found|decommissioned|deploymentnotfound",  # OpenAI, Groq, Azure
        "model identifier is invalid|model not exist",  # Bedrock, DeepSeek
        "not a valid model id|invalid model name",  # OpenRouter, LiteLLM
    ),
    _row(ErrorKind.NO_ACCESS, _ANY, "user location is not supported"),  # Gemini's 400
    _row(
        ErrorKind.NO_ACCESS,
        [403],
        r"permission|access_?denied|(have|to) access|not (allowed|authori[sz]ed)|\bkey\b",
        "country|region|virtual network",  # OpenAI, Azure
    ),
    _row(ErrorKind.FORBIDDEN, [403]),
    _row(ErrorKind.SERVER, frozenset([408, 409, 424, 499, *_5XX])),
    _row(ErrorKind.SERVER, _ANY, "overloaded"),
)


def kind_of(error: ProviderError) -> ErrorKind:
    text = error.text
    fitting = (row for row in _TABLE if error.status in row.statuses and row.spelling.search(text))
    return next((row.kind for row in fitting), ErrorKind.BAD_REQUEST)


#: The same for a choice's `finish_reason`, in lower case. Any other means that the model finished.
FINISH_REASONS = {
    reason: kind
    for kind, reasons in {
        ErrorKind.TRUNCATED: "length max_tokens max_output_tokens model_length "
        "model_context_window_exceeded",
        ErrorKind.FILTERED: "content_filter content_filtered guardrail_intervened safety blocklist "
        "prohibited_content spii recitation sensitive error_toxic",
        ErrorKind.REFUSAL: "refusal",
        ErrorKind.SERVER: "error insufficient_system_resource network_error abort",
    }.items()
    for reason in reasons.split()
}
