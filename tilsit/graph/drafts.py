"""A guarded node's drafts: its updates, and the state that it is given for another."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, RemoveMessage

from tilsit.application.guard.retry import Retry
from tilsit.domain.case import ALIASES
from tilsit.domain.messages import read_messages
from tilsit.domain.result import new_id
from tilsit.graph.state import GRADE, Fields, Grade, Keys, as_list, as_messages, changed, values_of
from tilsit.graph.updates import Update
from tilsit.graph.withholding import Withholding

_SOURCES = ("contexts", *ALIASES["contexts"], GRADE)


class NodeDrafting:
    """Builds a guarded node's input for each attempt, and reads its updates.

    `rest` is the graph's whole state, where the node's input may be only a part of it. Whether the
    node returns only its new messages or the whole list, the update has the same shape, since only
    the host knows its reducer. The rejected answer and the feedback are left out.
    """

    def __init__(
        self, state: Any, rest: Mapping[str, Any], fields: Fields, *, makes_the_call: bool
    ) -> None:
        self.makes_the_call, self.is_retry = makes_the_call, False
        self.key = key if isinstance(key := fields.get("messages"), str) else "messages"
        self._answer_key, self._contexts_key = fields.get("answer"), fields.get("contexts")
        self._input = state
        is_part = not rest.keys() <= values_of(state).keys()
        self._state = Keys({**rest, **values_of(state)}) if is_part else state
        self._messages = as_list(values_of(self._state).get(self.key))
        self._has_messages = isinstance(values_of(state).get(self.key), list)
        #: Whether the host keeps dicts or tuples, which it may hand to an SDK as they are.
        self._is_plain = bool(self._messages) and not isinstance(self._messages[-1], BaseMessage)
        self._steps: list[Any] = []
        self._review: list[Any] = []

    def request(self, retry: Retry | None, last: Update | None, grade: Grade | None) -> Any:
        changes: dict[str, Any] = {GRADE: grade} if retry else {}
        if retry is not None and self._has_messages:
            self.is_retry = True
            self._steps = list(filter(_is_a_step, self.added(last)[:-1])) if last else []
            self._review = retry.messages
            if not self._is_plain:
                self._review = as_messages([it | {"id": new_id()} for it in retry.messages])
        if self._has_messages:  # a new list, as the node may append to it
            changes[self.key] = [*self._messages, *self._steps, *self._review]
        return changed(self._input, changes)

    def draft(self, output: Any) -> Update:
        update = Update.of(output, self.key, is_root=isinstance(self._input, list))
        if not self._review:
            return update
        asked = _content(self._review[-1])
        steps = [] if update.overwrites or asked in map(_content, update.messages) else self._steps

        def without_review(messages: list[Any]) -> list[Any]:
            nonlocal steps
            ours = {at for at, it in enumerate(messages) if _content(it) == asked}
            ours |= {at - 1 for at in ours if len(self._review) > 1}
            kept, steps = [*steps, *(it for at, it in enumerate(messages) if at not in ours)], []
            return kept

        return update.with_messages(without_review)

    def blank(self) -> Update | None:
        if not self._has_messages or self._answer_key is not None:
            return None
        message = {"role": "assistant", "content": ""} if self._is_plain else AIMessage("")
        is_root = isinstance(self._input, list)
        return Update.of([message] if is_root else {self.key: [message]}, self.key, is_root=is_root)

    def is_data(self, draft: Update) -> bool:
        return draft.values.get("structured_response") is not None

    def added(self, draft: Update) -> list[Any]:
        given = {_identity(message): message for message in self._messages}
        return [
            message
            for message in draft.messages
            if given.get(_identity(message)) != message and not isinstance(message, RemoveMessage)
        ]

    def state_with(self, draft: Update | None) -> Any:
        if draft is None:
            return self._state
        messages = [*self._messages, *self.added(draft)]
        values = {name: it for name, it in draft.values.items() if name != GRADE}
        return changed(self._state, values | {self.key: messages})

    def delivered(self, draft: Update, withholding: Withholding) -> Update:
        added = list(map(id, self.added(draft)))

        def message(it: Any) -> Any:
            is_added = id(it) in added
            return withholding.from_message(it, is_last=id(it) == added[-1]) if is_added else it

        def value(name: str, it: Any) -> Any:
            if name == self._answer_key and it == withholding.answer and withholding.is_changed:
                return withholding.delivered
            return it if name in (*_SOURCES, self._contexts_key) else withholding.from_value(it)

        return draft.with_messages(lambda messages: list(map(message, messages))).with_values(value)


def _is_a_step(message: Any) -> bool:
    """A tool's call or result, which stays. The node adds any other message again."""
    with suppress(ValueError):
        read = read_messages([message])[-1]
        return read.role == "tool" or read.calls_a_tool
    return False


def _identity(message: Any) -> object:
    return getattr(message, "id", None) or id(message)


def _content(message: Any) -> object:
    return message.get("content") if isinstance(message, dict) else getattr(message, "content", "")
