"""A chat model behind an OpenAI-compatible endpoint. The SDK's errors stop here."""

from urllib.parse import urlsplit

import aiohttp
import openai
from pydantic_core import to_json

from tilsit.application.llm.chat import (
    CallFailed,
    CreditSpent,
    ModelReply,
    Prompt,
    UnsupportedParameter,
)
from tilsit.domain.result import Reason
from tilsit.infrastructure.llm.completion import Completion, read_completion
from tilsit.infrastructure.llm.dialect import Quirk, quirk_in, request_body
from tilsit.infrastructure.llm.error_body import ProviderError, read_error
from tilsit.infrastructure.llm.error_kinds import ErrorKind, kind_of
from tilsit.infrastructure.llm.too_long import too_long
from tilsit.infrastructure.telemetry.traces import uninstrumented
from tilsit.version import __version__

#: The model has run, so these are replies, and are charged, whatever status they come with.
_FAULTS = {
    ErrorKind.TRUNCATED: Reason.TRUNCATED,
    ErrorKind.REFUSAL: Reason.REFUSAL,
    ErrorKind.NOT_JSON: Reason.INVALID_REPLY,
}
_REMEDIES = {
    ErrorKind.CREDIT_SPENT: "the account's credit or spend limit is used up, so check its billing",
    ErrorKind.DAILY_QUOTA: (
        "the account's quota is used up, so wait for its reset or check its billing"
    ),
    ErrorKind.RATE_LIMIT: "lower TILSIT_JUDGE_CONCURRENCY, or raise the account's rate limit",
    ErrorKind.MAX_TOKENS_TOO_HIGH: "lower TILSIT_JUDGE_MAX_TOKENS",
    ErrorKind.BAD_KEY: "check TILSIT_JUDGE_API_KEY",
    ErrorKind.NO_ACCESS: "the key may not use this model",
    ErrorKind.FORBIDDEN: "the key may not use this model, or a firewall stopped the request",
    ErrorKind.NO_MODEL: "check TILSIT_JUDGE_MODEL and TILSIT_JUDGE_BASE_URL",
}


class _ClientForOthers(openai.AsyncOpenAI):
    """Sends none of the headers that the SDK takes from `OPENAI_*` variables: they are OpenAI's."""

    @property
    def default_headers(self) -> dict[str, str | openai.Omit]:
        json = "application/json"
        return {"Accept": json, "Content-Type": json, "User-Agent": f"tilsit/{__version__}"}


class OpenAIEndpoint:
    """Makes one request for each call. The caller does the retries and timeouts, not the SDK."""

    def __init__(
        self,
        model: str,
        base_url: str,
        api_key: str | None,
        *,
        is_openai: bool,
        temperature: float,
        max_tokens: int,
        connections: int,
    ) -> None:
        self.name = model
        self.max_tokens = max_tokens
        self._temperature = temperature
        self._quirks: frozenset[Quirk] = frozenset()
        limits = type(openai.DEFAULT_CONNECTION_LIMITS)(max_connections=connections)
        self._client = (openai.AsyncOpenAI if is_openai else _ClientForOthers)(
            # Given no key, the SDK would send OpenAI's from the environment to any endpoint.
            api_key=api_key or "none",
            admin_api_key="",
            base_url=base_url,
            max_retries=0,
            timeout=None,
            http_client=openai.DefaultAioHttpClient(limits=limits),
        )
        # Joined here: the SDK would do it for every call, and put the path after a query.
        base = urlsplit(base_url)
        self._url = base._replace(path=f"{base.path.rstrip('/')}/chat/completions").geturl()

    async def complete(self, prompt: Prompt) -> ModelReply:
        quirks = self._quirks
        body = request_body(prompt, self.name, self._temperature, self.max_tokens, quirks)
        try:
            # Not `create`: its typed layers cost CPU, and trust the reply's shape.
            with uninstrumented():
                raw = await self._client.post(self._url, content=to_json(body), cast_to=bytes)
        except openai.APIStatusError as refused:
            error = read_error(refused.status_code, refused.body, refused.response.headers, prompt)
        except (openai.APIError, aiohttp.ClientError) as cause:
            raise _lost(cause) from None
        else:
            return self._reply(read_completion(raw), prompt, quirks)
        # Raised out here, a failure doesn't carry the SDK's error, which may quote the case.
        return self._outcome(error, Completion(), prompt, quirks)

    async def aclose(self) -> None:
        await self._client.close()

    def _reply(
        self, completion: Completion, prompt: Prompt, quirks: frozenset[Quirk]
    ) -> ModelReply:
        """A 200 may hold an error, which counts as it would with its own status."""
        if completion.stopped is ErrorKind.FILTERED:
            return ModelReply("", completion.tokens, Reason.CONTENT_FILTER)
        if completion.error is not None or completion.stopped is ErrorKind.SERVER:
            error = read_error(None, completion.error, {}, prompt)
            return self._outcome(error, completion, prompt, quirks)
        fault = _FAULTS[completion.stopped] if completion.stopped else None
        return ModelReply(completion.text, completion.tokens, fault)

    def _outcome(
        self, error: ProviderError, done: Completion, prompt: Prompt, quirks: frozenset[Quirk]
    ) -> ModelReply:
        """Raise the error's CallFailed, unless it is a reply. `done` came with the error."""
        kind = kind_of(error)
        if kind in _FAULTS:
            return ModelReply("", done.tokens, _FAULTS[kind])
        failure: CallFailed
        if kind is ErrorKind.TOO_LONG:
            failure = too_long(error.text, prompt, self.max_tokens)
        elif kind is ErrorKind.BAD_REQUEST and (quirk := quirk_in(error, quirks)):
            self._quirks |= {quirk}
            failure = UnsupportedParameter(quirk)
        else:
            failure = _failure(kind, error)
        failure.billable, failure.used = bool(done.text or done.tokens), done.tokens
        raise failure


def _failure(kind: ErrorKind, error: ProviderError) -> CallFailed:
    # The message may quote the key or the graded text, so only its code is passed on.
    detail = f"the judge's endpoint answered {error.status}"
    detail += f" ({error.code})" if error.code else ""
    detail += f": {_REMEDIES[kind]}" if kind in _REMEDIES else ""
    match kind:
        case ErrorKind.FILTERED:
            return CallFailed(Reason.CONTENT_FILTER, detail)
        case ErrorKind.CREDIT_SPENT:
            return CreditSpent(Reason.JUDGE_ERROR, detail)
        case ErrorKind.DAILY_QUOTA:
            return CreditSpent(Reason.RATE_LIMITED, detail)
        case ErrorKind.RATE_LIMIT:
            return CallFailed(Reason.RATE_LIMITED, detail, retry_after=error.wait_s)
        case ErrorKind.BAD_KEY | ErrorKind.NO_MODEL:
            return CallFailed(Reason.JUDGE_ERROR, detail, outage=True)
        # An error that quotes the case is about that case, and says nothing of the next.
        case ErrorKind.NO_ACCESS:
            return CallFailed(Reason.JUDGE_ERROR, detail, outage=not error.has_quote)
        case ErrorKind.SERVER:
            outage = not error.has_quote
            return CallFailed(Reason.JUDGE_ERROR, detail, outage=outage, retry_after=error.wait_s)
    return CallFailed(Reason.JUDGE_ERROR, detail)


def _lost(error: BaseException) -> CallFailed:
    """The error for a lost connection.

    It is told by its cause, since the transport reports a dropped one as a connect timeout.
    """
    cause: BaseException | None = error
    while cause is not None and not isinstance(cause, aiohttp.ClientConnectorError):
        cause = cause.__cause__
    detail = (
        "the connection to the judge's endpoint was lost"
        if cause is None
        else f"the judge's endpoint can't be reached ({type(cause).__name__})"
    )
    return CallFailed(
        Reason.JUDGE_ERROR, detail, billable=cause is None, outage=True, retry_after=0
    )
