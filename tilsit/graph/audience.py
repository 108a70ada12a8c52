"""A graph run's streams: keeping drafts out of them, and writing to them what has passed."""

from typing import Any

from langchain_core.callbacks import (
    BaseCallbackHandler,
    BaseCallbackManager,
    CallbackManager,
    CallbackManagerForLLMRun,
)
from langchain_core.messages import AIMessage, AIMessageChunk, BaseMessage
from langchain_core.outputs import ChatGeneration, ChatGenerationChunk, LLMResult
from langchain_core.runnables import RunnableConfig

from tilsit.domain.result import new_id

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


def _result_of(message: BaseMessage) -> LLMResult:
    return LLMResult(generations=[[ChatGeneration(message=message)]])
