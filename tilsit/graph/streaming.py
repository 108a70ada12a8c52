"""Feeds the tokens of a guarded node's models to the guard's gate."""

import asyncio
import json
import threading
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any
from uuid import UUID

from langchain_core.callbacks import (
    BaseCallbackHandler,
)
from langchain_core.messages import AIMessage, BaseMessage, ToolMessage
from langchain_core.messages.tool import tool_call_chunk
from langchain_core.outputs import LLMResult
from langgraph.constants import TAG_NOSTREAM

from tilsit.application.guard.gate import Gate, Stream
from tilsit.application.guard.stopping import Stopped, ran_to_its_end
from tilsit.domain.case import Case
from tilsit.graph.actions import message_in
from tilsit.graph.audience import Audience
from tilsit.graph.models import is_structured, offers_tools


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
