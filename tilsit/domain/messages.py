"""Messages in any SDK's shape, as typed messages.

It reads OpenAI's Chat Completions and Responses, Anthropic's Messages, LangChain's messages and
OpenTelemetry's GenAI parts, as dicts or as the SDKs' own objects. It imports none of the SDKs.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from tilsit.domain.blocks import Block, Content, SentCall, ToolResult, call_in, first_of, named
from tilsit.domain.json_data import as_object, json_text

ROLES = ("user", "assistant", "system", "tool")

_ROLE_SPELLINGS = {
    "human": "user",
    "ai": "assistant",
    "model": "assistant",
    "chatbot": "assistant",
    "developer": "system",
    "function": "tool",
}
ROLE_NAMES = (*ROLES, *_ROLE_SPELLINGS)
_REASONING_KEYS = ("reasoning", "reasoning_content", "reasoning_details")
#: The Responses API's items that are read as the blocks of the same name are.
_SAID = ("reasoning", "function_call", "custom_tool_call")
_RETURNED = ("function_call_output", "custom_tool_call_output")
#: Its items that set a call up, and tell the model nothing that an answer could rest on.
_SET_UP = (
    *("mcp_list_tools", "mcp_approval_request", "mcp_approval_response"),
    *("additional_tools", "compaction_trigger"),
)
_HOSTED_ARGUMENTS = ("arguments", "queries", "action", "code", "operation")
_HOSTED_RESULTS = ("results", "outputs", "output", "error")


@dataclass
class Message:
    """A message in typed form.

    `is_item` marks a part of a Responses API reply, which joins the assistant's message.
    """

    role: str
    content: Content
    is_item: bool = False

    @property
    def text(self) -> str:
        """Citations split an assistant's sentence into blocks, so those are joined as they are."""
        return "".join(self.content.pieces) if self.role == "assistant" else self.content.lines

    @property
    def calls_a_tool(self) -> bool:
        """Whether the host has to run a tool, so that the turn isn't over."""
        return any(not call.hosted for call in self.content.calls)


def role_of(role: object) -> object:
    """Map the SDKs' spellings, and LangChain's class names, onto the four `ROLES`."""
    role = getattr(role, "value", role)
    if not isinstance(role, str):
        return role
    name = role.lower().removesuffix("chunk").removesuffix("message")
    return _ROLE_SPELLINGS.get(name, name)


def is_message(item: object) -> bool:
    """Whether it is a message or a whole reply, and not a content block or a user's own data."""
    if isinstance(item, tuple):
        return len(item) == 2 and role_of(item[0]) in ROLES
    if (fields := as_object(item)) is None:
        return False
    fields = _unwrapped(fields)
    has_body = any(key in fields for key in ("content", "parts", "tool_calls", "function_call"))
    return (has_body and _role_in(fields) in ROLES) or _replies_in(fields) is not None


def read_messages(items: object) -> list[Message]:
    """Raises ValueError, with the message's place, for one that can't be read."""
    if not isinstance(items, list | tuple):
        raise ValueError("messages must be a list of {role, content} objects")
    messages: list[Message] = []
    for number, item in enumerate(items, 1):
        try:
            for message in _read(item):
                _append(messages, message)
        except ValueError as error:
            raise ValueError(f"message {number}: {error}") from None
    return messages


def _append(messages: list[Message], message: Message) -> None:
    """One reply of the Responses API is several items: its reasoning, its text and each call."""
    last = messages[-1] if messages else None
    if last and last.role == message.role == "assistant":
        is_more = message.is_item and (last.is_item or bool(message.content.calls))
        if is_more or (last.is_item and not last.text):
            for name in ("pieces", "passages", "calls", "results", "unread", "ignored"):
                getattr(last.content, name).extend(getattr(message.content, name))
            last.is_item = message.is_item
            return
    messages.append(message)


def _read(item: object) -> Iterator[Message]:
    if isinstance(item, tuple | list) and len(item) == 2 and isinstance(item[0], str):
        item = {"role": item[0], "content": item[1]}
    if (fields := as_object(item)) is None:
        raise ValueError("it must be an object such as {role, content}")
    fields = _unwrapped(fields)
    role, kind = _role_in(fields), fields.get("type")
    if (replies := _replies_in(fields)) is not None:
        for reply in replies[:1] if "choices" in fields else replies:
            for message in _read(reply):
                if "choices" in fields and len(replies) > 1:
                    message.content.ignored.append("the choices after the first")
                yield message
    elif role in ROLES and kind not in _SET_UP:
        yield _message(str(role), fields)
    elif "role" not in fields and isinstance(kind, str):
        yield _item(kind, fields)
    elif kind in _SET_UP:
        yield _item(str(kind), fields)
    else:
        raise ValueError(f"the role must be user, assistant, system or tool, not {named(role)}")


def _unwrapped(fields: Block) -> Block:
    """LangChain's two stored forms: that of `messages_to_dict`, and that of `dumpd`."""
    if "lc" in fields and isinstance(inner := fields.get("kwargs"), Mapping):
        path = fields.get("id")
        return {"type": path[-1] if isinstance(path, list) and path else None, **inner}
    if isinstance(inner := fields.get("data"), Mapping) and "content" in inner:
        return {"type": fields.get("type"), **inner}
    return fields


def _role_in(fields: Block) -> object:
    return role_of(fields.get("role") or fields.get("type"))


def _replies_in(fields: Block) -> list[Any] | None:
    """The messages of a whole reply: a chat completion, one of its choices, or a response."""
    if "role" in fields:
        return None
    if isinstance(choices := fields.get("choices"), list):
        found = [(as_object(choice) or {}).get("message") for choice in choices]
        return found if found and all(found) else None
    if "finish_reason" in fields and as_object(fields.get("message")):
        return [fields["message"]]
    output = fields.get("output")
    return output if fields.get("object") == "response" and isinstance(output, list) else None


def _message(role: str, fields: Block) -> Message:
    extra = as_object(fields.get("additional_kwargs")) or {}
    given = {key: value for key, value in fields.items() if not _is_absent(value)}
    body = first_of(given, "content", "parts", "blocks")
    body, content = fields.get("content") if body is None else body, Content()
    fields = {**extra, **given}
    if role == "tool":
        result = ToolResult([], first_of(fields, "tool_call_id", "call_id"), fields.get("name"))
        result.failed = fields.get("status") == "error" or bool(fields.get("is_error"))
        is_data = isinstance(body, Mapping) and body.get("type") != "text"
        content.add_result(json_text(body) if is_data else body, result)
        content.ignored += ["a tool's artifact"] if "artifact" in fields else []
        return Message(role, content)
    content.read(body).read(fields.get("refusal"))
    if audio := as_object(fields.get("audio")):
        content.read(audio.get("transcript") or {"type": "audio"})
    if any(fields.get(key) for key in _REASONING_KEYS):
        content.read({"type": "reasoning"})
    _add_calls(content, fields)
    is_results_only = content.results and not (content.lines or content.passages)
    return Message("tool" if role == "user" and is_results_only else role, content)


def _is_absent(value: object) -> bool:
    return value is None or (isinstance(value, list) and not value)


def _add_calls(content: Content, fields: Block) -> None:
    """LangChain repeats, under `tool_calls`, the calls that the provider's blocks hold."""
    listed = [fields.get(key, []) for key in ("tool_calls", "invalid_tool_calls")]
    if not all(isinstance(calls, list | tuple) for calls in listed):
        raise ValueError("`tool_calls` must be a list")
    given = [*listed[0], *listed[1]] or [fields[key] for key in ("function_call",) if key in fields]
    blocks = list(map(as_object, given))
    if None in blocks:
        raise ValueError("a tool call must be an object with a name and arguments")
    calls = [call_in(block) for block in blocks if block is not None]
    if calls:
        ids = {str(call.id) for call in calls}
        content.calls = [c for c in content.calls if c.id and str(c.id) not in ids] + calls


def _item(kind: str, fields: Block) -> Message:
    """An item of the Responses API other than a message."""
    content = Content()
    if kind in (*_SAID, *_RETURNED):
        return Message("assistant" if kind in _SAID else "tool", content.read(fields), is_item=True)
    call_id = first_of(fields, "call_id", "id")
    if kind.endswith("_call_output"):
        content.read({**fields, "type": "function_call_output"})
        return Message("tool", content)
    if kind.endswith("_call"):
        key = next((key for key in _HOSTED_ARGUMENTS if fields.get(key) is not None), None)
        arguments = fields[key] if key == "arguments" else {key: fields[key]} if key else {}
        name = fields.get("name") or kind.removesuffix("_call")
        call: SentCall = call_in({"name": name, "arguments": arguments, "id": call_id}, hosted=True)
        content.calls.append(call)
        if "call_id" not in fields:  # with one, its output is an item of its own
            _add_hosted_result(content, kind, fields)
        return Message("assistant", content, is_item=True)
    if kind in _SET_UP:
        content.ignored.append(f"an item of type {named(kind)}")
    else:
        content.unread.append(f"an item of type {named(kind)}")
    return Message("system", content)


def _add_hosted_result(content: Content, kind: str, fields: Block) -> None:
    """The provider sends what its own tool found only where the request asks for that."""
    found = first_of(fields, *_HOSTED_RESULTS)
    if found is None:
        content.unread.append(f"the results of a {named(kind)}")
        return
    if kind == "file_search_call":
        hits = (as_object(hit) or {} for hit in found)
        found = [
            {"type": "search_result", "source": hit.get("filename"), "text": hit.get("text")}
            for hit in hits
        ]
    failed = bool(fields.get("error")) or fields.get("status") == "failed"
    content.read(
        {"type": "tool_result", "id": fields.get("id"), "output": found, "is_error": failed}
    )
