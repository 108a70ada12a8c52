"""Every paid call goes through here: breaker, slot, reservation, deadline, retry and repair."""

import asyncio
import logging
import random
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from pydantic import ValidationError

from tilsit.application.budget.ledger import Reservation
from tilsit.application.budget.spending import Budget
from tilsit.application.call_context import CallContext
from tilsit.application.llm import silent_cut
from tilsit.application.llm.breaker import Breaker
from tilsit.application.llm.chat import (
    CallFailed,
    ChatModel,
    CreditSpent,
    ModelReply,
    Prompt,
    PromptCut,
    PromptTooLong,
    Tokens,
    UnsupportedParameter,
)
from tilsit.application.llm.limiter import ConcurrencyLimiter
from tilsit.application.llm.reply_json import json_in
from tilsit.application.llm.run_cap import RunCap
from tilsit.application.llm.worst_case import WorstCase
from tilsit.domain.base import describe
from tilsit.domain.result import Reason
from tilsit.domain.verdict import JudgeFailed

log = logging.getLogger(__name__)
T = TypeVar("T")

_RETRIES = 1
_BATCH_RATE_LIMIT_RETRIES = 8
#: So many paid questions in a row with no usable answer are the operator's concern.
_MANY_UNUSABLE = 5
_UNUSABLE = (Reason.INVALID_REPLY, Reason.TRUNCATED, Reason.REFUSAL)
_NO_COMPLETION = "the judge's endpoint answered 200 with no completion: check TILSIT_JUDGE_BASE_URL"
_TRUNCATED = "the model reached its limit on tokens: raise TILSIT_JUDGE_MAX_TOKENS"
_BREAKER_OPEN = "the breaker is open, so live answers go unjudged until a probe succeeds"
_LONGEST_INTERACTIVE_PAUSE_S = 1.0
_LONGEST_BATCH_PAUSE_S = 300.0


class MeteredModel:
    """A chat model that keeps to the deadline and the budget of each call's context."""

    def __init__(
        self,
        model: ChatModel,
        budget: Budget,
        breaker: Breaker,
        limiter: ConcurrencyLimiter,
        worst_case: WorstCase,
        jitter: Callable[[], float] = random.random,
    ) -> None:
        self.name = model.name
        self.max_tokens = model.max_tokens
        self.breaker = breaker
        self._model = model
        self._budget = budget
        self._limiter = limiter
        self._jitter = jitter
        self._problem: str | None = None
        self._unusable: list[Reason] = []
        self._worst_case = worst_case
        self._is_out_of_credit = False

    async def ask(self, prompt: Prompt, call_context: CallContext, read: Callable[[Any], T]) -> T:
        """Have `read` make something of the JSON that the model replies, or raise JudgeFailed.

        Where `read` raises ValueError, the model is told why and gets one more try. A reply to a
        prompt that the endpoint cut is never read: that raises PromptCut.
        """
        try:
            answer = await self._ask(prompt, call_context, read)
        except JudgeFailed as failure:
            if failure.reason in _UNUSABLE:
                self._unusable = [*self._unusable, failure.reason][-_MANY_UNUSABLE:]
            raise
        self._unusable = []
        return answer

    def has_time_for_another(self, call_context: CallContext) -> bool:
        """Whether a call of the usual length would be back by the deadline."""
        return self._limiter.has_time_for_another(call_context)

    @property
    def problem(self) -> str | None:
        """What is wrong now, and the remedy. The next good reply clears it."""
        problem = self._problem
        if problem is None and len(self._unusable) == _MANY_UNUSABLE:
            reason = self._unusable[-1]
            remedy = _TRUNCATED if reason is Reason.TRUNCATED else "try another TILSIT_JUDGE_MODEL"
            problem = f"the judge's latest replies hold no verdict ({reason}): {remedy}"
        if self.breaker.state == "closed":
            return problem
        return f"{problem}; {_BREAKER_OPEN}" if problem else _BREAKER_OPEN

    def outage(self) -> str | None:
        """The `problem`, while calls keep failing. Queued traffic alone may open no breaker."""
        return self.problem if self.breaker.is_failing else None

    def health(self) -> dict[str, Any]:
        return {"model": self.name, "breaker": self.breaker.state, "problem": self.problem}

    async def _ask(self, prompt: Prompt, call_context: CallContext, read: Callable[[Any], T]) -> T:
        keys = prompt.schema.get("required", ())
        try:
            return read(json_in(await self._reply(prompt, call_context), keys))
        except ValueError as error:
            fault = _fault(error)
        if self.has_time_for_another(call_context):
            hint = f"\n\nYour last reply was unusable ({fault}). Send only the JSON asked for."
            try:
                repair = replace(prompt, user=prompt.user + hint, is_repair=True)
                return read(json_in(await self._reply(repair, call_context), keys))
            except ValueError as error:
                fault = _fault(error)
            except JudgeFailed as failure:
                is_filtered = failure.reason is Reason.CONTENT_FILTER
                if is_filtered or isinstance(failure, PromptTooLong | CreditSpent):
                    raise
        raise JudgeFailed(Reason.INVALID_REPLY, fault)

    async def _reply(self, prompt: Prompt, call_context: CallContext) -> str:
        reply = await self._with_retries(prompt, call_context)
        tokens = None if reply.fault is Reason.CONTENT_FILTER else reply.tokens
        if tokens and await self._was_cut(prompt, tokens, call_context):
            log.warning(
                "The judge's endpoint read only %d tokens of a longer prompt: give the model a "
                "larger window, or set TILSIT_JUDGE_WINDOW_TOKENS",
                tokens.counted,
            )
            raise PromptCut(silent_cut.share_that_fits(prompt, tokens))
        if reply.fault is Reason.TRUNCATED:
            raise JudgeFailed(reply.fault, _TRUNCATED)
        if reply.fault not in (None, Reason.INVALID_REPLY):  # that has no text, and gets a repair
            raise JudgeFailed(reply.fault)
        return reply.text

    async def _was_cut(self, prompt: Prompt, tokens: Tokens, call_context: CallContext) -> bool:
        """Whether the endpoint cut the prompt.

        If in doubt it makes one more call. Where that can't be made, the prompt counts as cut.
        """
        if not silent_cut.may_be_cut(prompt, tokens, self.max_tokens):
            return False
        if silent_cut.is_surely_cut(prompt, tokens, self.max_tokens):
            return True
        if not self.has_time_for_another(call_context):
            return True
        try:
            again = await self._with_retries(silent_cut.padded(prompt), call_context)
        except PromptTooLong:  # an endpoint that refuses a long prompt doesn't cut one
            return False
        except CreditSpent:
            raise
        except JudgeFailed:
            return True
        return again.tokens is None or not silent_cut.was_read_whole(prompt, tokens, again.tokens)

    async def _with_retries(self, prompt: Prompt, call_context: CallContext) -> ModelReply:
        retries = 0
        while True:
            try:
                return await self._attempt(prompt, call_context)
            except UnsupportedParameter as refusal:  # this ends, as each try has one fewer
                log.info("Adapting to the judge's endpoint: %s", refusal.detail)
            except CallFailed as failure:
                pause = self._pause_before_retry(failure, retries, call_context)
                if pause is None:
                    raise
                retries += 1
                await asyncio.sleep(pause)

    def _pause_before_retry(
        self, failure: CallFailed, retries: int, call_context: CallContext
    ) -> float | None:
        """Seconds, or None to give up."""
        if failure.retry_after is None or self.breaker.state == "open":
            return None
        waits_out = call_context.is_batch and failure.reason is Reason.RATE_LIMITED
        backoff = (1.0 if waits_out else 0.1) * 2.0**retries * (0.5 + self._jitter() / 2)
        pause = max(failure.retry_after, backoff)
        longest = _LONGEST_BATCH_PAUSE_S if call_context.is_batch else _LONGEST_INTERACTIVE_PAUSE_S
        allowed = _BATCH_RATE_LIMIT_RETRIES if waits_out else _RETRIES
        return (
            pause
            if retries < allowed and pause <= min(longest, call_context.seconds_left() / 2)
            else None
        )

    async def _attempt(self, prompt: Prompt, call_context: CallContext) -> ModelReply:
        async with self._limiter.take(call_context):
            seconds = self._limiter.seconds_for(call_context)
            if seconds <= 0:
                raise JudgeFailed(Reason.TIMEOUT, "no time was left for a call")
            ticket, healthy = self._admit(call_context), None
            try:
                reply = await self._paid_call(prompt, call_context, seconds)
            except CallFailed as failure:
                if _concerns_the_operator(failure):
                    self._problem = failure.detail
                    self._is_out_of_credit = isinstance(failure, CreditSpent)
                if isinstance(failure, CreditSpent) and isinstance(call_context.cap, RunCap):
                    call_context.cap.stopped_by = failure
                # In a batch nobody is kept waiting, so only what costs money opens the breaker.
                if failure.outage and (failure.billable or not call_context.is_batch):
                    healthy = False
                elif failure.outage and call_context.source.is_traffic:
                    self.breaker.tolerate()
                raise
            else:
                if reply.is_from_a_model:
                    healthy, self._problem, self._is_out_of_credit = True, None, False
                elif not prompt.is_repair:  # which would count one grade twice
                    healthy, self._problem = False, _NO_COMPLETION
                return reply
            finally:
                self.breaker.report(ticket, healthy)

    def _admit(self, call_context: CallContext) -> object:
        """A ticket from the breaker.

        Where spent credit opened it, a batch call goes ahead: a job would otherwise be put off
        and tried again, and a run that follows a top-up would fail.
        """
        if isinstance(call_context.cap, RunCap) and (spent := call_context.cap.stopped_by):
            raise CreditSpent(spent.reason, spent.detail, was_asked=False)
        if call_context.is_batch and self._is_out_of_credit:
            return object()
        if (ticket := self.breaker.admit()) is None:
            raise JudgeFailed(Reason.CIRCUIT_OPEN)
        return ticket

    async def _reserve(
        self, prompt: Prompt, call_context: CallContext, seconds: float
    ) -> Reservation:
        worst = self._worst_case.of(prompt)
        try:
            return await self._budget.reserve(call_context, self.name, worst, seconds)
        except JudgeFailed as failure:
            if failure.reason is not Reason.COST_LIMIT:
                raise
        worst = self._worst_case.without_guesses(prompt, is_first_call=not call_context.calls)
        return await self._budget.reserve(call_context, self.name, worst, seconds)

    async def _paid_call(
        self, prompt: Prompt, call_context: CallContext, seconds: float
    ) -> ModelReply:
        reservation = await self._reserve(prompt, call_context, seconds)
        used, billable = None, True
        try:
            async with self._limiter.clock(call_context):
                reply = await self._model.complete(prompt)
            used = reply.tokens
            return reply
        except TimeoutError:
            # A short deadline is the caller's doing, and no outage.
            raise CallFailed(
                Reason.TIMEOUT,
                f"the judge's endpoint gave no reply in {seconds:.1f} s",
                billable=True,
                outage=seconds >= self._limiter.usual_s / 2,
            ) from None
        except CallFailed as failure:
            used, billable = failure.used, failure.billable
            raise
        finally:
            if used is not None:
                self._worst_case.note(used)
            if billable:
                self._budget.settle(call_context, reservation, used)
            else:
                self._budget.refund(call_context, reservation)


def _concerns_the_operator(failure: CallFailed) -> bool:
    """Whether `/health` should name it: it is neither one case's own nor mended by the next try."""
    if isinstance(failure, UnsupportedParameter | PromptTooLong):
        return False
    return failure.outage or failure.reason in (Reason.JUDGE_ERROR, Reason.RATE_LIMITED)


def _fault(error: ValueError) -> str:
    return describe(error) if isinstance(error, ValidationError) else str(error)
