"""The port to a chat model: one request, one reply, and the ways in which that fails."""

import json
import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from tilsit.domain.result import Reason
from tilsit.domain.verdict import JudgeFailed

#: What a chat template adds around two messages, with room for a server's own preamble.
_FRAMING_TOKENS = 128


@dataclass(frozen=True)
class Prompt:
    """One structured request. `system` is the part that providers can cache."""

    system: str
    user: str
    schema: dict[str, Any]
    is_repair: bool = False

    @property
    def size(self) -> int:
        """UTF-8 bytes, the schema's included, as some providers bill it as input."""
        return len(self.system.encode()) + len(self.user.encode()) + len(json.dumps(self.schema))

    @property
    def most_tokens(self) -> int:
        """An upper bound: no tokeniser makes more than one token of a byte."""
        return self.size + _FRAMING_TOKENS


@dataclass(frozen=True)
class Tokens:
    """A call's tokens. `output` includes thinking, and `input` includes the cache's.

    `cached` were read from the provider's cache and `written` were put into it, some of those
    `written_for_an_hour`, which costs more. `apart` were left out of its count of the prompt.
    """

    input: int
    output: int
    cached: int = 0
    written: int = 0
    written_for_an_hour: int = 0
    apart: int = 0

    @property
    def as_plain_input(self) -> int:
        """The input to charge where only its plain price is known.

        OpenAI and Anthropic bill a write at 1.25 times that price, and one for an hour at twice.
        """
        return self.input + math.ceil(0.25 * self.written + 0.75 * self.written_for_an_hour)

    @property
    def counted(self) -> int:
        """The provider's own count of the prompt."""
        return self.input - self.apart

    @property
    def most_read(self) -> int:
        """The prompt's tokens if all of the cache's come on top of that count."""
        return self.counted + self.cached + self.written


#: The cost of a call, in nanodollars.
Pricing = Callable[[Tokens], int]


@dataclass(frozen=True)
class ModelReply:
    """What the model wrote. `tokens` is None if the provider didn't say.

    `fault` is set where it stopped short (truncated, refusal or content_filter), or where the
    provider withheld what wasn't JSON (invalid_reply).
    """

    text: str
    tokens: Tokens | None
    fault: Reason | None = None

    @property
    def is_from_a_model(self) -> bool:
        """A proxy's sign-in page or a gateway's error has neither text nor usage."""
        return bool(self.text or self.tokens or self.fault)


class CallFailed(JudgeFailed):
    """A call that got no reply.

    `billable`: the provider may have done the work, and `used` is how much, if it said. `outage`:
    the next call would fail too. `retry_after`: the seconds that the provider asked for, 0 if it
    named none, and None if trying again is pointless.
    """

    def __init__(
        self,
        reason: Reason,
        detail: str,
        *,
        billable: bool = False,
        outage: bool = False,
        retry_after: float | None = None,
    ) -> None:
        super().__init__(reason, detail)
        self.billable = billable
        self.used: Tokens | None = None
        self.outage = outage
        self.retry_after = retry_after


class CreditSpent(CallFailed):
    """The account's credit, spend limit or quota for the day is used up. No retry mends that.

    `was_asked` is False where an earlier call of the same run had found it out.
    """

    def __init__(self, reason: Reason, detail: str, *, was_asked: bool = True) -> None:
        super().__init__(reason, detail, outage=True)
        self.was_asked = was_asked


class UnsupportedParameter(CallFailed):
    """The endpoint refused a parameter, and the next request will do without it."""

    def __init__(self, detail: str) -> None:
        super().__init__(Reason.JUDGE_ERROR, detail)


class PromptTooLong(CallFailed):
    """The prompt doesn't fit the model's window.

    `fits` is the share of the prompt that the window has room for, if the error told. Where that is
    only an estimate, `surely_fits` is the share that does under any tokeniser.
    """

    def __init__(self, fits: float | None, surely_fits: float | None = None) -> None:
        super().__init__(Reason.JUDGE_ERROR, "the case is too long for the model's window")
        self.fits = fits
        self.surely_fits = surely_fits


class PromptCut(PromptTooLong):
    """The endpoint replied, and charged, but had dropped part of the prompt without saying so."""


class ChatModel(Protocol):
    name: str
    max_tokens: int

    async def complete(self, prompt: Prompt) -> ModelReply:
        """Make exactly one request, or raise CallFailed. Cancelling closes the connection."""
