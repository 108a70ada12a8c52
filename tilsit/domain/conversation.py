"""Finding a case's fields in a conversation. Every way into Tilsit comes through here."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from tilsit.domain.blocks import Content, SentCall, ToolResult, call_in, first_of, is_known_block
from tilsit.domain.json_data import as_object, json_text
from tilsit.domain.messages import Message, is_message, read_messages
from tilsit.domain.tools import MAX_TOOL_CALLS, ToolCall, reports_an_error

#: How many different things a case names as unread, and as ignored.
MOST_NAMED = 20
MAX_CONTEXTS = 1_000
TOO_MANY_CONTEXTS = f"at most {MAX_CONTEXTS} contexts, tool results included"

_TEXT_KEYS = ("text", "page_content", "content")
_PLACE_KEYS = {"id", "page", "score", "source", "metadata", "text"}
_PLAIN_TURN = {"role", "content"}


def unfold(fields: dict[str, Any]) -> dict[str, Any]:
    """A case's fields with every message, block and call taken apart, under their own names."""
    if _is_plain(fields):
        return fields | {"contexts": [{"text": text} for text in fields["contexts"]]}
    fields = dict(fields)
    system, calls = fields.pop("system", None), fields.pop("tool_calls", None) or []
    found = _Found(fields)
    found.add_contexts(fields.get("contexts"))
    if (messages := _messages_in(fields)) is not None:
        found.add_conversation(messages)
    if system is not None:
        found.add_system(Message("system", Content().read(system)))
    if not isinstance(calls, list | tuple):
        raise ValueError("`tool_calls` must be a list")
    if calls and any(call["made"] != "earlier" for call in found.calls):
        raise ValueError("`tool_calls` is given twice: by itself and in `messages`")
    for call in calls:
        found.add_listed_call(call)
    return found.as_fields()


def _is_plain(fields: dict[str, Any]) -> bool:
    """The usual case: a query, an answer and passages, all strings."""
    return (
        type(fields.get("query")) is type(fields.get("answer")) is str
        and type(contexts := fields.get("contexts")) is list
        and set(map(type, contexts)) <= {str}
        and fields.keys().isdisjoint(("messages", "system", "tool_calls", "history"))
    )


def _messages_in(fields: dict[str, Any]) -> list[Message] | None:
    """Take the conversation out of the fields. None where they are plain text already."""
    if (given := fields.pop("messages", None)) is not None:
        messages = read_messages(given)
        for name in ("query", "history"):
            if fields.pop(name, None) is not None:
                raise ValueError(f"`{name}` is given twice: by itself and in `messages`")
        if (answer := fields.pop("answer", None)) is None:
            return messages
        if messages and messages[-1].role == "assistant" and not messages[-1].calls_a_tool:
            raise ValueError("`answer` is given twice: by itself and in `messages`")
        return [*messages, *_as_messages(answer, "assistant")]
    history, query, answer = (fields.get(name) for name in ("history", "query", "answer"))
    is_plain = not (_has_parts(query) or _has_parts(answer)) and _is_plain_history(history)
    if is_plain or query is None or answer is None:
        return None
    earlier = read_messages(fields.pop("history", None) or [])
    asked, answered = _as_messages(query, "user"), _as_messages(answer, "assistant")
    return [*earlier, *asked, *answered]


def _has_parts(value: object) -> bool:
    if value is None or isinstance(value, str):
        return False
    return isinstance(value, list) or is_message(value) or is_known_block(value)


def _is_plain_history(history: object) -> bool:
    if not isinstance(history, list | tuple):
        return True  # for validation to judge
    for turn in history:
        fields = as_object(turn)
        if fields is None or fields.keys() != _PLAIN_TURN or not isinstance(fields["content"], str):
            return False
    return True


def _as_messages(value: object, role: str) -> list[Message]:
    """A query or an answer: text, blocks, a message, or a list of messages."""
    if is_message(value):
        return read_messages([value])
    if isinstance(value, list) and any(map(is_message, value)):
        return read_messages(value)
    return read_messages([{"role": role, "content": value}])


class _Found:
    """A case's fields, as they are collected."""

    def __init__(self, fields: dict[str, Any]) -> None:
        self.calls: list[Any] = []
        self._fields = fields
        self._contexts: list[Any] = []
        self._named = {name: _texts_in(fields, name) for name in ("unread", "ignored")}
        self._results = 0
        #: The calls that have no result yet, by index.
        self._open: dict[int, SentCall] = {}
        self._by_id: dict[str, list[int]] = defaultdict(list)

    def as_fields(self) -> dict[str, Any]:
        """A field that was neither given nor found stays unset, which differs from empty."""
        found = {key: list(dict.fromkeys(all_))[:MOST_NAMED] for key, all_ in self._named.items()}
        found |= {"contexts": self._contexts, "tool_calls": self.calls}
        return self._fields | {k: v for k, v in found.items() if v or k in self._fields}

    def add_contexts(self, contexts: object) -> None:
        for item in contexts if isinstance(contexts, list | tuple) else [contexts]:
            if isinstance(item, str):
                self._contexts.append({"text": item})
            elif item is not None:
                self._add_context(item)

    def add_system(self, message: Message) -> None:
        history = self._fields.get("history") or []
        if message.text and isinstance(history, list | tuple):
            self._fields["history"] = [{"role": "system", "content": message.text}, *history]
        self._add_sources(message.content)

    def add_conversation(self, messages: Sequence[Message]) -> None:
        """The answer is the assistant's last message, and the query the user's last before it.

        Every tool result is a context, earlier turns' too, as a follow-up may rest on them.
        """
        answered, asked = _last(messages, "assistant", len(messages)), None
        if answered is not None:
            asked = _last(messages, "user", answered)
        if not any(message.role == "user" for message in messages):
            raise ValueError("messages has no user message to take as the query")
        if answered is None or asked is None:
            raise ValueError("messages must end with the assistant's answer")
        turn_began = asked
        while asked and not messages[asked].text and messages[asked - 1].role == "user":
            asked -= 1  # an attachment that follows the question
        history, later, step = [], [], 0
        for at, message in enumerate(messages):
            made = "earlier" if at < turn_began else "in_answer" if at == answered else None
            for call in message.content.calls:
                is_own = made == "in_answer" and call.hosted
                self._add_call(call, step, "before_answer" if is_own or not made else made)
            step += message.role == "assistant"
            if at > answered:
                later += self._add_later(message)
                continue
            self._add_sources(message.content, made or "before_answer")
            if message.text and at not in (asked, answered):
                history.append({"role": message.role, "content": message.text})
        query, answer = messages[asked].text, messages[answered].text
        self._fields |= {"query": query, "answer": answer, "history": history, "later": later}

    def add_listed_call(self, item: object) -> None:
        """One of the case's own `tool_calls`, which may hold its result."""
        if (fields := as_object(item)) is None:
            raise ValueError("a tool call must be an object with a name and arguments")
        if isinstance(item, ToolCall) or not fields.keys().isdisjoint({"made", "step"}):
            self.calls.append(item)  # it has been read before
            return
        result = first_of(fields, "result", "output")
        has_result = result is not None or any(
            context.get("call") == len(self.calls) for context in self._contexts
        )
        is_answer = not (has_result or str(self._fields.get("answer") or "").strip())
        call = call_in(fields, hosted=fields.get("hosted") is True)
        call.id = object()
        self._add_call(call, None, "in_answer" if is_answer else "before_answer")
        self.calls[-1]["failed"] = fields.get("failed") is True
        if result is not None:
            content = Content().read({"type": "tool_result", "id": call.id, "output": result})
            self._add_sources(content)

    def _add_context(self, item: Any) -> None:
        fields = as_object(item) or {}
        text = first_of(fields, *_TEXT_KEYS)
        is_text = isinstance(text, str | int | float)
        has_blocks = isinstance(text, list) and any(map(is_known_block, text))
        if hasattr(item, "page_content"):  # a LangChain Document
            place = {"id": getattr(item, "id", None), "page": item.metadata.get("page")}
            self._contexts.append({"text": item.page_content, **place})
        elif is_text or (fields and text is None and fields.keys() <= _PLACE_KEYS):
            self._contexts.append({**fields, "text": text})
        elif has_blocks or is_known_block(item):
            content = Content(data=True).read(item if is_known_block(item) else text)
            content.passages = content.all_passages()
            for passage in content.passages:
                passage.id = fields.get("id", passage.id)
            self._add_sources(content)
        else:  # a record, all of which is the passage
            self._contexts.append({"id": fields.get("id"), "text": json_text(item)})

    def _add_later(self, message: Message) -> list[dict[str, str]]:
        """What follows the answer is kept, and supports nothing. It tells whether a call failed."""
        turns = [{"role": message.role, "content": message.text}] if message.text else []
        for result in message.content.results:
            self._settle(result, None)
            turns += [{"role": "tool", "content": passage.text} for passage in result.passages]
        turns += [{"role": message.role, "content": p.text} for p in message.content.passages]
        self._named["ignored"] += ["the messages after the answer"]
        return turns

    def _add_sources(self, content: Content, made: str = "before_answer") -> None:
        self._contexts += [{"id": p.id, "text": p.text} for p in content.passages]
        for result in content.results:
            call = self._settle(result, made)
            self._contexts += [{"id": p.id, "text": p.text, "call": call} for p in result.passages]
        if len(self._contexts) > MAX_CONTEXTS:
            raise ValueError(TOO_MANY_CONTEXTS)
        self._name(content)

    def _name(self, content: Content) -> None:
        self._named["unread"] += content.unread
        self._named["ignored"] += content.ignored

    def _add_call(self, call: SentCall, step: int | None, made: str) -> None:
        if len(self.calls) == MAX_TOOL_CALLS:
            raise ValueError(f"at most {MAX_TOOL_CALLS} tool calls")
        self._open[len(self.calls)] = call
        self._by_id[str(call.id)].append(len(self.calls))
        fields = {"name": call.name, "arguments": call.arguments, "hosted": call.hosted}
        self.calls.append(fields | {"made": made, "step": step, "failed": False})

    def _settle(self, result: ToolResult, made: str | None) -> int | None:
        """The index of the call that it answers: by id, or else by name, or else in order."""
        self._results += 1
        if self._results > 2 * MAX_CONTEXTS:  # as many again may follow the answer
            raise ValueError(TOO_MANY_CONTEXTS)
        same_id = self._by_id.get(str(result.call_id), []) if result.call_id is not None else []
        index = next((at for at in same_id if at in self._open), same_id[-1] if same_id else None)
        if index is None:
            fitting = (
                at
                for at, call in self._open.items()
                if result.name in (None, call.name) and None in (call.id, result.call_id)
            )
            index = next(fitting, None)
        if index is None and result.name and made:  # the call itself wasn't sent
            index = len(self.calls)
            self._add_call(SentCall(str(result.name), None), None, made)
        if index is not None:
            self._open.pop(index, None)
            failed = result.failed or any(reports_an_error(p.text) for p in result.passages[:1])
            self.calls[index]["failed"] |= failed
        return index


def _texts_in(fields: dict[str, Any], name: str) -> list[str]:
    given = fields.get(name) or ()
    if not isinstance(given, list | tuple) or not all(isinstance(it, str) for it in given):
        raise ValueError(f"`{name}` must be a list of texts")
    return list(given)


def _last(messages: Sequence[Message], role: str, before: int) -> int | None:
    return next((at for at in reversed(range(before)) if messages[at].role == role), None)
