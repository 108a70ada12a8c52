"""Getting answers from the system under test: paced, retried after a rate limit, and timed."""

import asyncio
import random
import time
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, Protocol

from tilsit.application.privacy.redaction import redact
from tilsit.application.runs.model import RunOptions
from tilsit.application.runs.plan import untimed
from tilsit.application.runs.replies import before_the_answer, read_reply
from tilsit.domain.case import Case, Generation
from tilsit.domain.row import Row
from tilsit.metrics.estimates import Estimate, throughput
from tilsit.text.encoding import well_formed

_RETRIES = 8
_FIRST_PAUSE_S = 0.5
_LONGEST_PAUSE_S = 300.0
_ERROR_CHARS = 500
_OFFERED = {"case_id", "query", "history", "contexts", "tools", "intent", "metadata"}


class TargetFailed(Exception):
    """The message is `Type: detail`. `retry_after` is set for a rate limit, 0 if unnamed."""

    def __init__(self, message: str, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class TargetReply(NamedTuple):
    """What a target replied.

    `fields` are as `read_reply` takes them. `seconds` is set where the target timed itself.
    """

    fields: Mapping[str, Any]
    seconds: float | None = None


class Target(Protocol):
    async def ask(self, question: Mapping[str, Any]) -> TargetReply:
        """Make one request, or raise TargetFailed."""

    async def aclose(self) -> None: ...


def is_for_target(row: Row) -> bool:
    """A stored answer that must fail tests the grader, so no target replaces it."""
    return not (row.columns.get("must_fail") and row.has_answer)


class TargetClient:
    """One run's requests. A failure is a reply too, with its cause in `generation.error`."""

    def __init__(
        self, target: Target, options: RunOptions, jitter: Callable[[], float] = random.random
    ) -> None:
        self._target = target
        self._options = options
        self._jitter = jitter
        self._warming = asyncio.Lock()
        self._cold = options.warm_up
        self._turn = asyncio.Lock()
        self._not_before = 0.0
        self._answered = 0
        self._timed = 0
        self._began: float | None = None
        self._ended = 0.0

    async def ask(self, row: Row) -> Row:
        async with self._warming:  # the others wait, or they would meet the cold start too
            if self._cold:
                self._cold -= 1
                return untimed(await self._reply(row))
        self._began = self._began or time.perf_counter()
        reply = await self._reply(row)
        self._timed += not has_failed(reply)
        self._ended = time.perf_counter()
        return reply

    def throughput(self) -> Estimate:
        """Replies a second since the warm-up, pacing and pauses included."""
        return throughput(self._timed, self._ended - (self._began or self._ended))

    async def _reply(self, row: Row) -> Row:
        question = before_the_answer(row.case).model_dump(mode="json", include=_OFFERED)
        retries = in_vain = 0
        while True:
            answered = self._answered
            await self._wait_for_turn()
            started = time.perf_counter()
            try:
                async with asyncio.timeout(self._options.timeout_s):
                    reply = await self._target.ask(question)
                seconds = reply.seconds or time.perf_counter() - started
                self._answered += 1
                return _read(reply, row, round(seconds * 1000, 3), retries)
            except TimeoutError:
                return _failure(f"Timeout: no reply in {self._options.timeout_s:g} s", retries)
            except TargetFailed as failure:
                # A target that answers others meanwhile is working through our queue.
                in_vain = in_vain + 1 if self._answered == answered else 1
                asked_for = failure.retry_after
                if asked_for is None or asked_for > _LONGEST_PAUSE_S or in_vain > _RETRIES:
                    return _failure(str(failure), retries)
            retries += 1
            backoff = _FIRST_PAUSE_S * 2 ** (in_vain - 1) * (0.5 + self._jitter() / 2)
            self._not_before = max(self._not_before, time.monotonic() + asked_for)
            await asyncio.sleep(backoff)

    async def _wait_for_turn(self) -> None:
        async with self._turn:
            while (wait := self._not_before - time.monotonic()) > 0:  # noqa: ASYNC110
                await asyncio.sleep(wait)
            if self._options.rate is not None:
                self._not_before = time.monotonic() + 1 / self._options.rate


def has_failed(row: Row) -> bool:
    """Whether the graded system gave an error in place of an answer."""
    return bool(row.case.generation and row.case.generation.error and not row.case.answer)


def _read(reply: TargetReply, asked: Row, milliseconds: float, retries: int) -> Row:
    try:
        return read_reply(reply.fields, asked, milliseconds, retries)
    except (ValueError, TypeError) as error:
        raise TargetFailed(f"BadReply: {error}") from None


def _failure(error: str, retries: int) -> Row:
    """The error is masked before it is cut, since half a key would not be known for one."""
    error = redact(well_formed(error[: _ERROR_CHARS * 10]))[:_ERROR_CHARS]
    generation = Generation(error=error, retries=retries)
    return Row(0, Case(query="?", answer="", generation=generation), has_answer=False)
