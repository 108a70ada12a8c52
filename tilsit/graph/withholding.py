"""Putting the text that a guard delivers into a draft's messages and other values."""

import dataclasses
import logging
import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from langchain_core.documents import Document
from langchain_core.messages import AIMessage, BaseMessage
from pydantic import BaseModel

from tilsit.application.guard.leaks import WITHHELD, LeakScreen
from tilsit.domain.marks import rewritten
from tilsit.domain.messages import is_message
from tilsit.graph.state import as_messages, is_answer

log = logging.getLogger(__name__)

_REASONING_KEYS = ("reasoning", "reasoning_content")
#: Where a provider's response is kept, which still holds the draft.
_OF_THE_DRAFT = ("logprobs", "id")


@dataclass
class Withholding:
    """The `delivered` text takes the place of the `answer`, and other text that leaks goes.

    `message_id` is the id under which the answer has been streamed.
    """

    screen: LeakScreen
    fallback_for: Callable[[str], str]
    answer: str | None = None
    delivered: str = ""
    message_id: str | None = None
    found_a_leak: bool = False

    @property
    def is_changed(self) -> bool:
        return self.answer is not None and self.answer.strip() != self.delivered.strip()

    def from_message(self, message: Any, *, is_last: bool = False) -> Any:
        """The message, or one of the same form with other text. Tool calls stay."""
        read = _as_message(message)
        if not isinstance(read, AIMessage):
            return message
        said = str(read.text)
        if said == self.answer and is_answer(read) and (said or is_last):
            if is_last and self.message_id and isinstance(message, BaseMessage):
                message = message.model_copy(update={"id": self.message_id})
            if self.is_changed:
                return _with_text(message, self.delivered)
        elif self._leaks(said):
            return _with_text(message, self.fallback_for(said) if is_answer(read) else "")
        elif self.is_changed and self.answer and self.answer in said:
            return _with_text(message, said.replace(self.answer, self.delivered))
        thoughts = [block.get("reasoning", "") for block in read.content_blocks]
        thoughts += [read.additional_kwargs.get(key, "") for key in _REASONING_KEYS]
        return (
            _with_text(message, said) if any(self._leaks(str(it)) for it in thoughts) else message
        )

    def from_value(self, value: Any) -> Any:
        """Any other part of a node's update, where the answer may stand again, or its fields."""
        answer = (self.answer or "").strip()

        def change(text: str) -> str:
            if not (self.is_changed and answer):
                return text
            if answer in text:
                return text.replace(answer, self.delivered.strip())
            is_leak = text.strip() in answer and self._leaks(text)
            return self.fallback_for(answer) if is_leak else text

        return self._with_texts(value, change)

    def _with_texts(self, value: Any, change: Callable[[str], str]) -> Any:
        if isinstance(value, str):
            return change(value)
        if isinstance(value, Document):
            return value
        if isinstance(value, BaseMessage) or (isinstance(value, dict) and is_message(value)):
            return self.from_message(value)
        if isinstance(value, BaseModel):
            return rewritten(value, change) if self.is_changed else value
        if type(value) in (list, tuple):
            items = [self._with_texts(item, change) for item in value]
            return value if all(map(operator.is_, items, value)) else type(value)(items)
        if type(value) is dict or _is_a_dataclass(value):
            old = value if type(value) is dict else _fields_of(value)
            new = {name: self._with_texts(item, change) for name, item in old.items()}
            if not all(map(operator.is_, new.values(), old.values())):
                return new if type(value) is dict else dataclasses.replace(value, **new)
        return value

    def _leaks(self, text: str) -> bool:
        leaks = self.screen.find(text) is not None
        if leaks and not self.found_a_leak:
            self.found_a_leak = True
            log.warning(WITHHELD)
        return leaks


def _is_a_dataclass(value: object) -> bool:
    return dataclasses.is_dataclass(value) and not isinstance(value, type)


def _fields_of(value: Any) -> dict[str, Any]:
    return {it.name: getattr(value, it.name) for it in dataclasses.fields(value) if it.init}


def _as_message(message: Any) -> BaseMessage | None:
    try:
        return as_messages([message])[0]
    except (ValueError, NotImplementedError):
        return None


def _with_text(message: Any, text: str) -> Any:
    if isinstance(message, BaseMessage):
        extra = _without(message.additional_kwargs, _REASONING_KEYS)
        metadata = _without(message.response_metadata, _OF_THE_DRAFT)
        changes = {"content": text, "additional_kwargs": extra, "response_metadata": metadata}
        return message.model_copy(update=changes)
    if isinstance(message, Mapping):
        return _without(message, _REASONING_KEYS) | {"content": text}
    return type(message)([message[0], text])


def _without(fields: Mapping[str, Any], names: tuple[str, ...]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if name not in names}
