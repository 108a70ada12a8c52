"""Watches the tools that a guarded node calls, so that a retry repeats no action."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from typing import Any
from uuid import UUID

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.documents import Document
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.outputs import LLMResult

from tilsit.domain.messages import read_messages
from tilsit.graph.models import discard_calls, is_structured


class ToolStopped(BaseException):
    """Raised in place of a tool's run. No `except Exception` may turn it into the tool's result."""


class ToolWatch(BaseCallbackHandler):
    """A callback that notes the tools that a node calls, and stops those that a retry would repeat.

    It also keeps what the last answering model was given: its `prompt`, and any `documents`.
    """

    run_inline = True

    def __init__(self, repeatable: Collection[str]) -> None:
        self.repeatable = repeatable
        self.prompt: list[BaseMessage] = []
        self.documents: list[Document] = []
        self.has_discarded = False
        self._called: set[str] = set()
        self._prompts: dict[UUID, list[BaseMessage]] = {}
        self._is_retry = self._is_after_a_stop = self._has_answered = False

    @property
    def acted(self) -> list[str]:
        """The tools that were called and may not be again."""
        return sorted(self._called.difference(self.repeatable))

    def begin_retry(self, *, after_a_stop: bool) -> None:
        """Begin a retry.

        A stopped run never reached its code after the answer, so after one the retry may call tools
        there.
        """
        self._is_retry, self._is_after_a_stop, self._has_answered = True, after_a_stop, False

    def see(self, messages: Iterable[Any]) -> None:
        """A node's own code may run a tool, which then shows only in its messages."""
        for message in messages:
            with suppress(ValueError):
                [*_, read] = read_messages([message])
                self._called.update(call.name for call in read.content.calls)
                if read.role == "tool" and not self._called:
                    self._called.update(it.name or "a tool" for it in read.content.results)

    def on_tool_start(self, serialized: dict[str, Any], input_str: str, **kwargs: Any) -> None:
        name = serialized["name"]
        is_first_time = self._is_after_a_stop and self._has_answered
        if self._is_retry and name not in self.repeatable and not is_first_time:
            raise ToolStopped(name)
        self._called.add(name)

    def on_retriever_end(self, documents: Sequence[Document], **kwargs: Any) -> None:
        self.documents += documents

    def on_chat_model_start(
        self,
        serialized: dict[str, Any],
        messages: list[list[BaseMessage]],
        *,
        run_id: UUID,
        **kwargs: Any,
    ) -> None:
        if not is_structured(kwargs):
            self._prompts[run_id] = messages[0]

    def on_llm_end(self, response: LLMResult, *, run_id: UUID, **kwargs: Any) -> None:
        message = message_in(response)
        if (prompt := self._prompts.pop(run_id, None)) is None or message is None:
            return
        if self._is_retry:
            self.has_discarded = any(it["name"] not in self.repeatable for it in message.tool_calls)
            discard_calls(message, but=self.repeatable)
        else:
            self.prompt = prompt
        self.see([message])
        self._has_answered = bool(message.text) and not message.tool_calls


def message_in(response: LLMResult) -> AIMessage | None:
    first = next((it for candidates in response.generations for it in candidates), None)
    message = getattr(first, "message", None)
    return message if isinstance(message, AIMessage) else None
