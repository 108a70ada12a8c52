"""A graph's generator as the guard's writer: it drafts out of sight, and repeats no action."""

from collections.abc import Callable, Collection
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, Protocol, TypeVar

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.runnables import Runnable, RunnableConfig, RunnableLambda
from langgraph.errors import GraphBubbleUp

from tilsit.application.guard.examiner import LocalExaminer
from tilsit.application.guard.gate import Stream
from tilsit.application.guard.leaks import WITHHELD, LeakScreen
from tilsit.application.guard.loop import Guard, Outcome
from tilsit.application.guard.retry import Retry
from tilsit.application.guard.stopping import Stopped
from tilsit.application.guard.writer import Draft, NoAnswer, answered
from tilsit.domain.case import Case
from tilsit.graph.actions import ToolStopped, ToolWatch
from tilsit.graph.audience import Audience, without_streaming
from tilsit.graph.grading import StateGrader, TurnPosition, as_grade
from tilsit.graph.models import discard_calls, without_tools
from tilsit.graph.state import Grade, text_of
from tilsit.graph.streaming import Tap
from tilsit.graph.tracker import generation_in
from tilsit.graph.withholding import Withholding

D = TypeVar("D")

_ACTED = (
    "The answer was not written again, as that could repeat a call to {}. "
    "Name the tool in `repeatable_tools=`, or give a model as `rewrite=`."
)


class Drafting(Protocol[D]):
    """How one host's generator is asked, and what its drafts mean.

    Where Tilsit `makes_the_call` to the model, a retry's tools are off.
    """

    makes_the_call: bool

    def request(self, retry: Retry | None, last: D | None, grade: Grade | None) -> Any:
        """The generator's input: at first, or after the `last` draft got that `grade`."""

    def draft(self, output: Any) -> D: ...

    def blank(self) -> D | None:
        """A draft for the answer of a generator that was stopped, if there can be one."""

    def is_data(self, draft: D) -> bool: ...

    def state_with(self, draft: D | None) -> Any:
        """The state as it would be if this draft were delivered."""

    def added(self, draft: D) -> list[Any]:
        """The messages that this draft adds to the conversation."""

    def delivered(self, draft: D, withholding: Withholding) -> D: ...


@dataclass(frozen=True)
class Actions:
    """How a node that has called a tool may still have its answer written again."""

    repeatable_tools: Collection[str] = ()
    rewrite: Runnable[Any, Any] | None = None


class Attempts(Generic[D]):
    """The guard's writer for a graph's node.

    Drafts are kept only here, so no state, stream or checkpoint ever holds a rejected one.
    """

    usage_estimated = False
    passes_on: tuple[type[Exception], ...] = (GraphBubbleUp,)

    def __init__(
        self,
        grading: StateGrader,
        drafting: Drafting[D],
        generator: Runnable[Any, Any],
        config: RunnableConfig,
        actions: Actions,
        *,
        blocking: bool,
    ) -> None:
        self.notes: list[str] = []
        self._grading, self._drafting, self._generator = grading, drafting, generator
        self._config, self._actions, self._blocking = config, actions, blocking
        self._terms = grading.terms(drafting.state_with(None))
        self._watch = ToolWatch(actions.repeatable_tools)
        self._audience = Audience(config)
        self._tap: Tap | None = None
        self._last: D | None = None
        self._place: TurnPosition | None = None
        self._prompted: Case | None = None
        self._is_retry = self._is_rewriting = self._was_stopped = False
        self._grading_time = ExitStack()

    async def run(self) -> tuple[D, Grade | None]:
        streams = self._terms.enforced and bool(self._audience)
        examiner = self._grading.examiner(blocking=self._blocking, stream=streams)
        stream = None
        if streams and isinstance(examiner, LocalExaminer):
            stream = Stream(examiner, self._terms)
            self._tap = Tap(
                stream,
                self._audience,
                case=self._case_of_prompt,
                may_stop=self._may_stop,
                screened=lambda message: self._withholding(None).from_message(message),
            )
        try:
            with self._grading_time:
                outcome = await Guard(self, examiner, self._terms, stream).run()
            return self._deliver(outcome, is_followed=bool(self._tap and self._tap.has_the_answer))
        finally:
            self._audience.end()

    async def write(self, retry: Retry | None, stream: Stream | None) -> Draft[D]:
        self._grading_time.close()
        if retry is None:
            return await self._generated(None, stream)
        self._is_retry = True
        if self._is_rewriting or (self._watch.acted and not self._drafting.makes_the_call):
            return await self._rewritten(retry, stream)
        self._watch.begin_retry(after_a_stop=self._was_stopped)
        try:
            return await self._generated(retry, stream)
        except (ToolStopped, NoAnswer) as error:
            if self._actions.rewrite is not None:
                return await self._rewritten(retry, stream)
            if isinstance(error, NoAnswer):
                raise
            raise NoAnswer(
                f"the node called {error}, which is not in `repeatable_tools=`"
            ) from None

    def case(self, answer: str, draft: Draft[D] | None) -> Case | None:
        if draft is not None and draft.calls_a_tool:
            return None
        timing = generation_in(self._config, generated_here=True)
        generation = self._grading_time.enter_context(timing) if draft else None
        state = self._drafting.state_with(draft.output if draft else self._last)
        return answered(self._placed(state, generation=generation), answer)

    def why_no_retry(self) -> str | None:
        if self._drafting.makes_the_call or self._actions.rewrite or not self._watch.acted:
            return None
        return _ACTED.format(", ".join(self._watch.acted))

    async def _generated(self, retry: Retry | None, stream: Stream | None) -> Draft[D]:
        drafting, grade = self._drafting, None
        if retry is not None:
            place = self._place and self._place._replace(attempt=retry.attempt - 1)
            grade = as_grade(retry.result, place) | {"regenerate": True}
        request = drafting.request(retry, self._last, grade)
        output = await self._called(self._generator, request, stream)
        if self._was_stopped:
            return self._stopped()
        draft = drafting.draft(output)
        added = drafting.added(draft)
        if retry and added:
            discard_calls(added[-1], but=self._watch.repeatable)
        self._watch.see(added)
        answer = self._grading.answer_in(drafting.state_with(draft))
        is_empty = answer is not None and not answer.strip()
        if retry and is_empty and (self._watch.has_discarded or not retry.released):
            raise NoAnswer("the new attempt had no text")
        self._last = draft
        if self._tap:
            self._tap.drop() if answer is None else self._tap.catch_up(answer)
        is_data = drafting.is_data(draft)
        return Draft(answer or "", draft, calls_a_tool=answer is None, fixed=is_data)

    async def _rewritten(self, retry: Retry, stream: Stream | None) -> Draft[D]:
        """The node's update stays, with other words for its answer."""
        assert self._actions.rewrite is not None
        self._is_rewriting = True
        self._watch.begin_retry(after_a_stop=False)
        prompt = self._watch.prompt or self._grading.prompt_in(
            self._drafting.state_with(self._last)
        )
        model = without_tools(self._actions.rewrite)
        rewriter: Runnable[Any, Any] = RunnableLambda(model.invoke, model.ainvoke)
        output = await self._called(rewriter, [*prompt, *retry.messages], stream)
        if self._was_stopped:
            return self._stopped()
        if not ((text := text_of(output) or "").strip() or retry.released):
            raise NoAnswer("the rewrite had no text")
        if self._tap:
            self._tap.catch_up(text)
        return Draft(text, self._stopped().output)

    async def _called(
        self, generator: Runnable[Any, Any], given: Any, stream: Stream | None
    ) -> Any:
        config, output = self._config, None
        if self._terms.enforced:
            own: list[BaseCallbackHandler] = [self._watch, *filter(None, [self._tap])]
            config = without_streaming(config, *own)
        with suppress(Stopped):
            if self._blocking:
                output = generator.invoke(given, config)
            else:
                generation = generator.ainvoke(given, config)
                output = await (self._tap.until_stopped(generation) if self._tap else generation)
        gate = stream.gate if stream else None
        self._was_stopped = bool(gate and gate.is_stopped and output is None)
        return output

    def _stopped(self) -> Draft[D]:
        output = self._last or self._drafting.blank()
        assert output is not None
        return Draft("", output, complete=False)

    def _may_stop(self) -> bool:
        """A node that won't run again must run to its end, or the rest of its update is lost."""
        if self._is_rewriting or self._drafting.makes_the_call:
            return True
        return not self._watch.acted and self._drafting.blank() is not None

    def _placed(self, state: Any, **given: Any) -> Case:
        """All attempts share the first one's `request_id`, and count on from its `attempt`."""
        found = self._grading.case(state, self._config, answer="", **given)
        assert found is not None
        case, place = found
        place = self._place = self._place or place
        return case.model_copy(update={"request_id": place.request_id, "attempt": place.attempt})

    def _case_of_prompt(self, prompt: list[BaseMessage] | None) -> Case | None:
        """While it streams, an answer's sources are what its model was given."""
        if prompt is None or self._is_retry:
            return self._prompted or self.case("", None)
        state = self._drafting.state_with(None)
        with suppress(Exception):
            self._placed(state)  # the turn is named after the user's own words
        self._prompted = self._placed(state, messages=prompt, documents=self._watch.documents)
        return self._prompted

    def _withholding(self, case: Case | None) -> Withholding:
        asked = case or self._grading.asked_in(self._drafting.state_with(None))
        fallback_for = partial(self._terms.fallback_for, asked)
        return Withholding(LeakScreen(self._terms.rules, asked), fallback_for)

    def _deliver(self, outcome: Outcome[D], *, is_followed: bool) -> tuple[D, Grade | None]:
        drafting, draft, grade = self._drafting, outcome.draft.output, None
        if outcome.result is not None:
            place = self._place if outcome.case else None
            if place and outcome.case:
                place = place._replace(attempt=outcome.case.attempt)
            grade = as_grade(outcome.result, place)
        if not (self._terms.enforced and self._grading.terms(drafting.state_with(None)).enforced):
            return draft, grade  # a server's reply may have told of another mode
        withholding = self._withholding(outcome.case)
        if not outcome.draft.calls_a_tool:
            withholding.answer = self._grading.answer_in(drafting.state_with(draft))
            withholding.delivered = outcome.text
            if is_followed:
                added = drafting.added(draft)
                message_id = getattr(added[-1], "id", None) if added else None
                self._audience.say(outcome.text[len(outcome.released) :], message_id)
                withholding.message_id = self._audience.id
        draft = drafting.delivered(draft, withholding)
        self._show(drafting.added(draft), withholding.message_id)
        if grade and withholding.found_a_leak and WITHHELD not in grade["notes"]:
            grade["notes"].append(WITHHELD)
        return draft, grade

    def _show(self, added: list[Any], streamed_id: str | None) -> None:
        shown: Callable[[object], bool] = (self._tap.shown if self._tap else set()).__contains__
        for message in added if self._audience else ():
            if isinstance(message, AIMessage) and streamed_id and message.id == streamed_id:
                self._audience.end(message)
            elif isinstance(message, AIMessage) and not shown(message.id):
                self._audience.announce(message)
