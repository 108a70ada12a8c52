"""The gate that a model's streamed text passes through, a sentence at a time."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from tilsit.application.guard.cutter import Cutter, Segment
from tilsit.application.guard.endings import gap_before, space_after
from tilsit.application.guard.examiner import LocalExaminer
from tilsit.application.guard.faults import blocked_by, faults_in
from tilsit.application.guard.leaks import LeakScreen
from tilsit.application.guard.stopping import Stopped, ran_to_its_end
from tilsit.application.guard.terms import Terms
from tilsit.domain.case import Case
from tilsit.domain.claim import ClaimKind
from tilsit.domain.delivery import Withheld
from tilsit.domain.result import Reason, Result
from tilsit.text.typography import fold

#: Takes text for the user, and how much of the model's own text is settled with it. It is called
#: on the grader's loop, and must not block.
Emit = Callable[[str, int], object]

#: How long a faulty sentence waits to see if a tool call follows, which a retry would lose.
_CALL_WAIT_S = 2.0
_CALL_WAIT_CHARS = 300


class Fault(NamedTuple):
    """A streamed sentence that failed. `text` is as it would have been released."""

    text: str
    withheld: Withheld
    result: Result


@dataclass
class Stream:
    """One streamed answer, over all its attempts. `gate` is the latest model call's.

    Where it isn't `judged`, only leaks are looked for. `released` is what earlier attempts gave.
    """

    examiner: LocalExaminer
    terms: Terms
    judged: bool = True
    attempt: int = 0
    released: str = ""
    gap: str = ""
    may_retry: Callable[[], bool] = lambda: False
    gate: "Gate | None" = None
    known: dict[str, Fault] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.checks = self.examiner.sentence_checks(self.terms)

    def open(
        self,
        case: Callable[[], Case | None],
        emit: Emit,
        *,
        may_call_tools: bool = False,
        may_stop: Callable[[bool], bool] = lambda _will_retry: True,
    ) -> "Gate":
        """Open a gate for a model call. `case` gives its sources, once its text has begun."""
        self.drop_gate()
        self.gate = Gate(self, case, emit, may_call_tools, may_stop)
        return self.gate

    def drop_gate(self) -> None:
        if self.gate is not None:
            self.gate.abandon()
        self.gate = None

    def close(self) -> None:
        """Drop the gate and the reference to the guard, so a large request is freed at once."""
        self.drop_gate()
        self.may_retry = lambda: False


class Gate:
    """Checks one model call's streamed text, and releases each sentence that passes.

    It is fed from any one thread and checks on the grader's loop, so reading the model never waits.
    It releases nothing after a `fault`, and may then stop the generation.
    """

    def __init__(
        self,
        stream: Stream,
        case: Callable[[], Case | None],
        emit: Emit,
        may_call_tools: bool,
        may_stop: Callable[[bool], bool],
    ) -> None:
        self.released = stream.released
        self.fault: Fault | None = None
        self.is_stopped = self.has_begun = False
        self.emit = emit
        self._stream, self._find_case = stream, case
        self._may_call_tools, self._may_stop = may_call_tools, may_stop
        self._case: Case | None = None
        self._screen = LeakScreen(stream.terms.rules, None)
        self._cutter = Cutter(stream.terms.rules.checks.banned_phrases)
        self._is_judged = self._calls_a_tool = self._has_ended = self._is_waiting = False
        judges = stream.examiner.grader.sentence_judges
        self._needs_the_whole = stream.judged and judges.need_the_whole(stream.terms.rules)
        self._is_joining = bool(stream.released)
        self._chunks: list[str] = []
        self._fed = self._settled = 0
        #: Each with when it was complete, on `time.monotonic`.
        self._segments: deque[tuple[Segment, float]] = deque()
        self._worker: asyncio.Task[None] | None = None
        self._changed = asyncio.Event()
        self._on_stop: Callable[[], object] = lambda: None
        self.is_abandoned = self._is_halted = False

    @property
    def text(self) -> str:
        """All that it was fed."""
        return "".join(self._chunks)

    def feed(self, text: str) -> None:
        """Raises Stopped once the generation is to end."""
        if self.is_stopped:
            raise Stopped
        self._chunks.append(text)
        self._fed += len(text)
        if self._needs_the_whole:
            return
        for segment in self._cutter.feed(text):
            self._submit(segment)
        if self._is_waiting:
            self._stream.examiner.soon(self._changed.set)

    def pause(self, *, calls_a_tool: bool = False) -> None:
        """Note that the model has turned from text to something else, such as a tool call.

        Held text that ends like a sentence is checked now.
        """
        self._calls_a_tool |= calls_a_tool
        if self._cutter.is_at_a_stop:
            self._submit(self._cutter.rest())
        self._stream.examiner.soon(self._changed.set)

    async def until_stopped(self, generation: Coroutine[Any, Any, None]) -> bool:
        """Whether the generation ran to its end. A stop cancels it, even while it is silent."""
        task, loop = asyncio.ensure_future(generation), asyncio.get_running_loop()
        self._on_stop = partial(loop.call_soon_threadsafe, task.cancel)
        try:
            return await ran_to_its_end(task, lambda: self.is_stopped)
        finally:
            self._on_stop = lambda: None
            del task  # its error's traceback refers back to this frame

    async def settle(self, *, calls_a_tool: bool = False) -> None:
        """The generation is over. Wait until its text is released or a fault is found."""
        self._calls_a_tool |= calls_a_tool
        self._has_ended = True
        if (rest := self._cutter.rest()).text and not self.is_stopped:
            self._submit(rest)
        await self._stream.examiner.wait(self._until_idle())

    async def resume(self) -> None:
        """Go on from the fault, now that no retry is left to hold it for."""
        self.fault = None
        await self._stream.examiner.wait(self._until_idle())

    def abandon(self) -> None:
        self.is_abandoned = True
        self.halt()

    def halt(self) -> None:
        """Release nothing more of what it was fed."""
        self._is_halted = True
        if self._worker is not None and not self._worker.done():
            self._stream.examiner.soon(self._worker.cancel)

    def _submit(self, segment: Segment) -> None:
        if not self.has_begun:
            self.has_begun = True
            self._read_case()
        self._segments.append((segment, time.monotonic()))
        self._stream.examiner.soon(self._start)

    def _read_case(self) -> None:
        stream = self._stream
        with suppress(Exception):  # the whole answer's grade says what is wrong with it
            self._case = self._find_case()
        self._screen = LeakScreen(stream.terms.rules, self._case)
        if self._case is not None and stream.judged:
            self._is_judged = stream.examiner.grader.pipeline.is_sampled(self._case)

    def _start(self) -> None:
        is_idle = self._worker is None or self._worker.done()
        if is_idle and self._segments and not (self.fault or self._is_halted):
            self._worker = self._stream.examiner.grader.start(self._work())

    async def _until_idle(self) -> None:
        self._changed.set()
        self._start()
        if self._worker is not None:
            await self._worker

    async def _work(self) -> None:
        while self._segments and not self._is_halted:
            segment, arrived = self._segments[0]
            text = self._joined(segment.text)
            fault = await self._check(text, segment.ahead, arrived) if text.strip() else None
            if fault and self._may_call_tools:
                await self._wait_for_a_call(self._settled + len(segment.text))
            if self._is_halted or (fault and self._holds(fault)):
                return
            self._segments.popleft()
            self._is_joining &= not text
            self._settled += len(segment.text)
            self.released += text
            self.emit(text, self._settled)

    def _joined(self, text: str) -> str:
        """The text as it follows what is released. Empty if a retry only repeats that."""
        if not self._is_joining:
            return text
        if fold(text) in fold(self.released):
            return ""
        gap = self._stream.gap or space_after(self.released)
        return text if "\n" in gap_before(text) else gap + text.lstrip()

    async def _check(self, text: str, ahead: str, arrived: float) -> Fault | None:
        stream, rules = self._stream, self._stream.terms.rules
        if leak := self._screen.find(text, self.released, ahead):
            result = blocked_by(leak, Result.unjudged_for(Reason.BLOCKED), rules)
            masked = self._screen.masked(text, self.released, ahead)
            return Fault(text, faults_in(result, masked.strip(), rules, stream.attempt)[0], result)
        if known := stream.known.get(fold(text)):
            withheld = known.withheld.model_copy(update={"attempt": stream.attempt})
            return Fault(text, withheld, known.result)
        if self._case is None or not self._is_judged:
            return None
        policy, answer = stream.examiner.grader.pipeline.policy, self.released + text
        seconds = (self._case.deadline_ms or policy.deadline_ms) / 1000 + arrived - time.monotonic()
        deadline = asyncio.get_running_loop().time() + seconds
        found = await stream.checks.rejection(self._case, answer, len(self.released), deadline)
        if found is None:
            return None
        worst = max(faults_in(found, answer, rules, stream.attempt), key=lambda it: it.is_false)
        fault = Fault(text, worst.model_copy(update={"text": text.strip()}), found)
        stream.known[fold(text)] = fault
        return fault

    async def _wait_for_a_call(self, end: int) -> None:
        self._is_waiting = True
        with suppress(TimeoutError):
            async with asyncio.timeout(_CALL_WAIT_S):
                while not (
                    self._calls_a_tool or self._has_ended or self._fed > end + _CALL_WAIT_CHARS
                ):
                    self._changed.clear()
                    await self._changed.wait()
        self._is_waiting = False

    def _holds(self, fault: Fault) -> bool:
        """Whether the text ends here. If so the generation is stopped, where it may be."""
        if self._calls_a_tool:
            self.fault = fault if is_withheld_beside_a_call(fault.withheld) else None
            return self.fault is not None
        will_retry = self._stream.may_retry()
        if not (will_retry or self._stream.terms.withholds(fault.withheld)):
            return False
        self.fault = fault
        if not self._has_ended and self._may_stop(will_retry):
            self.is_stopped = True
            self._on_stop()
        return True


def is_withheld_beside_a_call(fault: Withheld) -> bool:
    """Whether a fault is withheld from a message that also calls a tool.

    A reported action is not, since it may be the very one that the call takes.
    """
    return fault.is_barred or (fault.is_false and fault.kind is not ClaimKind.ACTION)
