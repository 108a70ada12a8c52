"""The guard around a Python program's own call to its model."""

import inspect
from collections.abc import AsyncIterable, Callable, Mapping
from contextlib import aclosing, closing, suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from tilsit.application.guard.examiner import LocalExaminer
from tilsit.application.guard.gate import Stream
from tilsit.application.guard.generated import chunks_in, chunks_in_async, read_reply
from tilsit.application.guard.loop import Guard
from tilsit.application.guard.retry import Retry
from tilsit.application.guard.stopping import Stopped
from tilsit.application.guard.terms import Terms
from tilsit.application.guard.writer import Draft, NoAnswer, answered
from tilsit.domain.case import Case, as_case
from tilsit.domain.errors import BadInput
from tilsit.domain.messages import read_messages
from tilsit.domain.result import Result, new_id

if TYPE_CHECKING:
    from tilsit.application.grading.grader import Grader

#: The host's call. It is given None at first, and then what to mend.
Generate = Callable[[Retry | None], Any]


@dataclass(frozen=True)
class Reply:
    """A guard's answer.

    `text` is for the user. `result` is its attempt's grade, with the guard's `delivery`.
    """

    text: str
    result: Result


class GuardedCall:
    """One guarded answer. It raises BadInput for the fields at once, before anything is paid."""

    usage_estimated = False
    passes_on: tuple[type[Exception], ...] = ()

    def __init__(
        self, grader: "Grader", generate: Generate, fields: Mapping[str, Any], *, blocking: bool
    ) -> None:
        if "answer" in fields:
            raise BadInput("answer: it comes from `generate`")
        self.notes: list[str] = []
        self._grader, self._generate, self._blocking = grader, generate, blocking
        self._fields = {**fields, "request_id": fields.get("request_id") or new_id()}
        self._case = case = _unanswered(self._fields)
        self._is_read_again = False
        grader.begin(case)
        policy, profiles = grader.pipeline.policy, grader.pipeline.profiles
        self._terms = Terms.of(policy, profiles, case.profile, case.intent, case.mode)
        self._emit: Callable[[str], object] | None = None
        self._is_left = False

    async def run(self, emit: Callable[[str], object] | None = None) -> Reply:
        """With `emit`, `generate` streams, and the text for the user goes there as it passes."""
        self._emit, terms = emit, self._terms
        examiner = LocalExaminer(self._grader, blocking=self._blocking, stream=emit is not None)
        stream = Stream(examiner, terms) if emit and terms.enforced else None
        outcome = await Guard(self, examiner, terms, stream).run()
        if emit and stream and (rest := outcome.text[len(outcome.released) :]):
            emit(rest)
        assert outcome.result is not None
        return Reply(outcome.text, outcome.result)

    def leave(self) -> None:
        """Note that a blocking stream's reader has gone, so that it ends at its next chunk."""
        self._is_left = True

    async def write(self, retry: Retry | None, stream: Stream | None) -> Draft[None]:
        self._unless_left()
        if self._emit is not None:
            return await self._streamed(retry, stream, self._emit)
        text, calls_a_tool = read_reply(await self._generated(retry))
        self._sources()
        if retry and calls_a_tool and not text.strip():
            raise NoAnswer("the model only called a tool")
        return Draft(text, None, calls_a_tool=calls_a_tool and not retry)

    def case(self, answer: str, draft: Draft[None] | None) -> Case:
        return answered(self._case, answer)

    def why_no_retry(self) -> None:
        return None

    def _sources(self) -> Case:
        """The case, read again once, since `generate` may have added its tools' results."""
        if not self._is_read_again:
            self._is_read_again = True
            try:
                self._case = _unanswered(self._fields)
            except BadInput as error:
                unread = (*self._case.unread, f"what `generate` added ({error})"[:256])
                self._case = self._case.model_copy(update={"unread": unread})
        return self._case

    async def _generated(self, retry: Retry | None) -> Any:
        output = self._generate(retry)
        if self._blocking and (inspect.isawaitable(output) or isinstance(output, AsyncIterable)):
            if inspect.iscoroutine(output):
                output.close()
            raise BadInput("`generate` is async: use `guard` or `guard_stream`")
        return await output if inspect.isawaitable(output) else output

    async def _streamed(
        self, retry: Retry | None, stream: Stream | None, emit: Callable[[str], object]
    ) -> Draft[None]:
        gate = stream and stream.open(self._sources, lambda text, _: text and emit(text))
        written: list[str] = []

        def take(text: str) -> None:
            self._unless_left()
            written.append(text)
            (gate.feed if gate else emit)(text)

        async def read() -> None:
            output = await self._generated(retry)
            if self._blocking:
                with closing(chunks_in(output)) as chunks:
                    for text in chunks:
                        take(text)
            else:
                async with aclosing(chunks_in_async(output)) as later_chunks:
                    async for text in later_chunks:
                        take(text)

        is_complete = False
        if gate and not self._blocking:
            is_complete = await gate.until_stopped(read())
        else:
            with suppress(Stopped):
                await read()
                is_complete = True
        self._sources()
        return Draft("".join(written), None, is_complete)

    def _unless_left(self) -> None:
        if self._is_left:
            raise GeneratorExit


def _unanswered(fields: Mapping[str, Any]) -> Case:
    """The case with an empty answer, also where the host has put its answer in `messages`."""
    messages = fields.get("messages")
    if isinstance(messages, list | tuple) and messages:
        with suppress(ValueError):  # `as_case` says what is wrong
            last = read_messages(messages[-1:])[-1]
            if last.role == "assistant" and not last.content.results:
                fields = {**fields, "messages": messages[:-1]}
    return as_case(None, {**fields, "answer": ""})
