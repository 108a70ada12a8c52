"""Between a guarded node's models and the graph's streams: only what has passed goes through."""

import asyncio
import json
import threading
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any
from uuid import UUID

from langchain_core.callbacks import (
    BaseCallbackHandler,
    BaseCallbackManager,
    CallbackManager,
    CallbackManagerForLLMRun,
)
from langchain_core.messages import AIMessage, AIMessageChunk, BaseMessage, ToolMessage
from langchain_core.messages.tool import tool_call_chunk
from langchain_core.outputs import ChatGeneration, ChatGenerationChunk, LLMResult
from langchain_core.runnables import RunnableConfig
from langgraph.constants import TAG_NOSTREAM

from tilsit.application.guard.gate import Gate, Stream
from tilsit.application.guard.stopping import Stopped, ran_to_its_end
from tilsit.domain.case import Case
from tilsit.domain.result import new_id
from tilsit.graph.actions import message_in
from tilsit.graph.models import is_structured, offers_tools

# The handlers that show a model's tokens to a caller. LangChain has no public name for them.
_MESSAGES = "StreamMessagesHandler"
_EVENTS = ("_AstreamEventsCallbackHandler", "LogStreamCallbackHandler")
_BY_THE_TOKEN = (_MESSAGES, *_EVENTS, "Tap")


def without_streaming(config: RunnableConfig, *own: BaseCallbackHandler) -> RunnableConfig:
    """The same run for tracers, with nothing in a stream of messages, events or logs."""
    given = config.get("callbacks")
    callbacks = given.copy() if isinstance(given, BaseCallbackManager) else CallbackManager([])
    for handler in list(callbacks.handlers):
        if type(handler).__name__.startswith(_BY_THE_TOKEN):
            callbacks.remove_handler(handler)
    for handler in own:
        callbacks.add_handler(handler)
    return {**config, "callbacks": callbacks, "run_name": "tilsit_draft"}


class Audience:
    """The run's streams. They are shown one message at a time, as if a model wrote it there."""

    def __init__(self, config: RunnableConfig) -> None:
        run = config.get("callbacks")
        self._run = run if isinstance(run, BaseCallbackManager) else CallbackManager([])
        self._handlers = [it for it in self._run.handlers if type(it).__name__ in _BY_THE_TOKEN]
        self._call: CallbackManagerForLLMRun | None = None
        self.started: dict[str, Any] = {}
        #: The message under way.
        self.id: str | None = None
        self.said = ""

    def __bool__(self) -> bool:
        return bool(self._handlers)

    def say(self, text: str, message_id: str | None, **fields: Any) -> None:
        if text or fields.get("tool_call_chunks"):
            if self._call is None:
                self._call, self.id = self._start(self._handlers), message_id or new_id()
            self.said += text
            chunk = ChatGenerationChunk(message=AIMessageChunk(content=text, id=self.id, **fields))
            self._call.on_llm_new_token(text, chunk=chunk)

    def end(self, message: BaseMessage | None = None) -> None:
        if self._call is not None:
            whole = (message or AIMessage(self.said)).model_copy(update={"id": self.id})
            self._call.on_llm_end(_result_of(whole))
        self._call, self.id, self.said = None, None, ""

    def show(self, message: BaseMessage) -> None:
        """A message that no model streamed. LangGraph shows it once, by its id."""
        handlers = [it for it in self._handlers if type(it).__name__ == _MESSAGES]
        self._start(handlers).on_llm_end(_result_of(message))

    def announce(self, message: AIMessage) -> None:
        """The same for events, where a chat page looks only at tokens."""
        call = self._start([it for it in self._handlers if type(it).__name__ != _MESSAGES])
        chunk = ChatGenerationChunk(message=AIMessageChunk(content=message.content, id=message.id))
        call.on_llm_new_token(chunk.text, chunk=chunk)
        call.on_llm_end(_result_of(message))

    def _start(self, handlers: list[BaseCallbackHandler]) -> CallbackManagerForLLMRun:
        """It has the model's name and tags, and the guarded node's place in the graph."""
        manager = CallbackManager(
            handlers,
            parent_run_id=self._run.parent_run_id,
            tags=self.started.get("tags"),
            metadata={**(self.started.get("metadata") or {}), **self._run.metadata},
        )
        [call] = manager.on_chat_model_start({}, [[]], name=self.started.get("name") or "tilsit")
        return call


class Tap(BaseCallbackHandler):
    """Feeds the tokens of a node's models to the guard, one model's run at a time.

    `case` reads a prompt. `may_stop` says whether a retry would run the generator afresh, and
    `screened` takes what leaks out of a message that calls a tool.
    """

    run_inline = True

    def __init__(
        self,
        stream: Stream,
        audience: Audience,
        *,
        case: Callable[[list[BaseMessage] | None], Case | None],
        may_stop: Callable[[], bool],
        screened: Callable[[AIMessage], AIMessage],
    ) -> None:
        #: Whether the node answers in its model's words, which are then shown from here.
        self.has_the_answer = True
        self.shown: set[str | None] = set()
        self._stream, self._audience = stream, audience
        self._case, self._may_stop, self._screened = case, may_stop, screened
        self._lock = threading.RLock()
        self._run: UUID | None = None
        self._message_id: str | None = None
        self._awaited: set[str | None] = set()
        self._task: asyncio.Future[Any] | None = None
        #: The loop on which the model's tokens come, unless it blocks.
        self._loop: asyncio.AbstractEventLoop | None = None

    async def until_stopped(self, generation: Awaitable[Any]) -> Any:
        """Its output, or None. An async model is cancelled, as LangChain mishandles `Stopped`."""
        self._task = asyncio.ensure_future(generation)
        is_complete = await ran_to_its_end(self._task, lambda: self._is_stopped)
        return self._task.result() if is_complete else None

    def tap_output_iter(self, run_id: UUID, output: Any) -> Any:
        """Pass the output on. LangChain streams a model only if a handler has these two methods."""
        return output

    tap_output_aiter = tap_output_iter

    def on_chat_model_start(
        self,
        serialized: dict[str, Any],
        messages: list[list[BaseMessage]],
        *,
        run_id: UUID,
        **kwargs: Any,
    ) -> None:
        with self._lock:
            if self._run or TAG_NOSTREAM in (kwargs.get("tags") or ()) or _gives_data(kwargs):
                return
            self._run, self._message_id = run_id, None
            self._open(messages[0], offers_tools(kwargs.get("invocation_params") or {}))
            self._audience.started = kwargs | {"name": kwargs.get("name") or serialized.get("name")}
            for message in messages[0]:
                if isinstance(message, ToolMessage) and message.tool_call_id in self._awaited:
                    self._audience.show(message)

    def on_llm_new_token(
        self, token: Any, *, run_id: UUID, chunk: Any = None, **kwargs: Any
    ) -> None:
        if run_id == self._run and (gate := self._stream.gate) and chunk is not None:
            self._message_id = self._message_id or chunk.message.id
            self._loop = _running_loop()
            try:
                gate.feed(str(chunk.message.text))
            except Stopped:
                if self._loop is None:
                    raise
                self._cancel(run_id)
            if getattr(chunk.message, "tool_call_chunks", None):
                gate.pause(calls_a_tool=True)

    def on_llm_end(self, response: LLMResult, *, run_id: UUID, **kwargs: Any) -> None:
        with self._lock:
            if run_id != self._run:
                return
            self._run, message = None, message_in(response)
            if message and message.tool_calls and not self._is_stopped:
                self._stream.drop_gate()
                self._show_call(self._screened(message))

    def on_llm_error(self, error: BaseException, *, run_id: UUID, **kwargs: Any) -> None:
        if run_id == self._run:
            self._run = None

    def catch_up(self, answer: str) -> None:
        """Once the node returns, feed the gate what its answer has beyond its model's text."""
        with self._lock:
            gate, self._run = self._stream.gate, None
            written = gate.text if gate else ""
            if gate and written and answer.strip().startswith(written.strip()):
                self.has_the_answer, gate.is_stopped = True, False  # it had ended before the stop
                gate.feed(answer.lstrip()[len(written.lstrip()) :])
            elif self._stream.released:
                self._open(None).feed(answer)
            else:
                self.has_the_answer = False
                self._stream.drop_gate()
                self._audience.end()

    def drop(self) -> None:
        """The node gave no answer."""
        with self._lock:
            self._stream.drop_gate()

    @property
    def _is_stopped(self) -> bool:
        return self._stream.gate is not None and self._stream.gate.is_stopped

    def _cancel(self, run_id: UUID | None) -> None:
        """Cancel the node only while its model is writing, so that no later code is cut off."""
        task, gate = self._task, self._stream.gate
        if task and gate and self._run == run_id and task.get_loop() is _running_loop():
            gate.is_stopped = True
            task.cancel()

    def _open(self, prompt: list[BaseMessage] | None, may_call_tools: bool = False) -> Gate:
        def emit(text: str, _settled: int) -> None:
            with self._lock:
                if not gate.is_abandoned:
                    self._audience.say(text, self._message_id)

        def may_stop(will_retry: bool) -> bool:
            run_id = self._run
            stops = will_retry and run_id is not None and self._may_stop()
            if stops and self._loop is not None:
                with suppress(RuntimeError):  # a node's own loop may have closed
                    self._loop.call_soon_threadsafe(self._cancel, run_id)
            return stops

        if self._audience.said != self._stream.released:
            self._audience.end()
        gate = self._stream.open(
            lambda: self._case(prompt), emit, may_call_tools=may_call_tools, may_stop=may_stop
        )
        return gate

    def _show_call(self, message: AIMessage) -> None:
        audience = self._audience
        if not message.text.startswith(audience.said):
            audience.end()
        calls = [
            tool_call_chunk(name=it["name"], args=json.dumps(it["args"]), id=it["id"], index=n)
            for n, it in enumerate(message.tool_calls)
        ]
        audience.say(message.text[len(audience.said) :], message.id, tool_call_chunks=calls)
        audience.end(message)
        self.shown.add(message.id)
        self._awaited.update(call["id"] for call in message.tool_calls)


def _running_loop() -> asyncio.AbstractEventLoop | None:
    with suppress(RuntimeError):
        return asyncio.get_running_loop()
    return None


def _gives_data(started: dict[str, Any]) -> bool:
    """Whether a model's run writes JSON, which can't be mended a sentence at a time."""
    return is_structured(started) or "response_format" in (started.get("invocation_params") or {})


def _result_of(message: BaseMessage) -> LLMResult:
    return LLMResult(generations=[[ChatGeneration(message=message)]])
