"""Other tools' turns, calls and passages, in shapes that the normaliser reads."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from tilsit.domain.blocks import call_in, first_of
from tilsit.domain.cells import data_or_text, is_blank
from tilsit.domain.messages import is_message, role_of
from tilsit.text.encoding import well_formed_data

#: Where DeepEval and Azure keep what was retrieved for a turn, and the calls made for it.
_TURN_PASSAGES = ("retrieval_context", "retrievalContext", "context", "contexts")
_TURN_CALLS = ("tools_called", "toolsCalled", "mcp_tools_called", "mcpToolsCalled")
_TURN_RESOURCES = ("mcp_resources_called", "mcp_prompts_called")
_SPEAKERS = {"system", "user", "assistant", "human", "ai"}
_ITEMS = ("function_call", "function_call_output", "custom_tool_call", "reasoning")
_SOURCE_MARKER = re.compile(r"deepeval_source=(.*?),deepeval_context=(.*)", re.DOTALL)


@dataclass
class Conversation:
    """The messages in an export's row.

    `contexts` were kept beside the turns. `settings` has a request's `tools` and `system`.
    """

    messages: list[Any] = field(default_factory=list)
    contexts: list[Any] = field(default_factory=list)
    settings: dict[str, Any] = field(default_factory=dict)


def conversation_in(cell: Any, *, pairs: bool = False) -> Conversation | None:
    """The messages that a value holds, or None if it is text or the user's own data.

    `pairs` is for a column that can only hold messages. There [question, answer] counts too, as
    in LangChain's `chat_history`, and so does promptfoo's {"user": text}.
    """
    data = data_or_text(cell)
    if not isinstance(data, list | Mapping):
        return None
    data = data if data is cell else well_formed_data(data)
    found = Conversation()
    if isinstance(data, Mapping) and isinstance(data.get("messages"), list):
        found.contexts += _listed_passages(data.get("context"))
        found.settings = {name: data[name] for name in ("tools", "system") if data.get(name)}
        data = data["messages"]
    elif isinstance(data, Mapping):
        data = data.get("generations", [data])
    if isinstance(data, list) and len(data) == 1 and _is_batch(data[0]):
        data = data[0]
    if not isinstance(data, list):
        return None
    turns = [turn for item in data for turn in _turns(item, pairs)]
    if not any(is_message(turn) or _is_item(turn) or _is_bare_turn(turn) for turn in turns):
        return None
    for number, turn in enumerate(turns):
        _add_turn(found, turn, number)
    return found


def _is_batch(item: object) -> bool:
    """LangSmith wraps a model's messages, and its generations, in one more list."""
    return isinstance(item, list) and bool(item) and not isinstance(item[0], str)


def _is_item(turn: object) -> bool:
    """One of the Responses API's items, which a reply that only calls a tool is made of."""
    return isinstance(turn, Mapping) and turn.get("type") in _ITEMS and "call_id" in turn


def _is_bare_turn(turn: object) -> bool:
    """Whatever its role: the normaliser refuses an unknown one by name."""
    return isinstance(turn, Mapping) and turn.keys() == {"role", "content"}


def _turns(item: Any, pairs: bool) -> Iterator[Any]:
    if isinstance(item, list) and len(item) == 2 and all(isinstance(part, str) for part in item):
        if role_of(item[0]) in ("user", "assistant", "system"):
            yield {"role": item[0], "content": item[1]}
            return
        if pairs:
            yield from (
                {"role": "user", "content": item[0]},
                {"role": "assistant", "content": item[1]},
            )
            return
    if pairs and isinstance(item, Mapping) and item and item.keys() <= _SPEAKERS:
        yield from ({"role": role, "content": text} for role, text in item.items())
        return
    if isinstance(item, Mapping) and isinstance(role := item.get("role"), str):
        typed = unicodedata.normalize("NFKC", role).strip(" .:")
        item = {**item, "role": typed} if typed != role else item
    if not isinstance(item, Mapping):
        yield item
    elif "role" not in item and "text" in item and is_message(item.get("message")):
        yield item["message"]  # a LangChain generation
    elif "generation_info" in item and "text" in item:
        yield {"role": "assistant", "content": item["text"]}
    elif "role" in item and isinstance(blocks := first_of(item, "blocks", "content"), list):
        yield {**item, "content": [_block(block) for block in blocks]}
    else:
        yield item


def _block(block: Any) -> Any:
    if not isinstance(block, Mapping):
        return block
    if "block_type" in block:  # LlamaIndex
        return {"type": block["block_type"], "arguments": block.get("tool_kwargs"), **block}
    if isinstance(call := block.get("tool_call"), Mapping):  # Azure's older form
        return {**call, "type": "tool_call"}
    return block


def _add_turn(found: Conversation, turn: Any, number: int) -> None:
    if isinstance(turn, Mapping):
        if turn.get("role") == "tool" and _is_definition(turn.get("content")):
            found.settings.setdefault("tools", []).append(turn["content"])
            return
        for key in _TURN_PASSAGES:
            found.contexts += _listed_passages(turn.get(key))
        for key in _TURN_RESOURCES:
            found.contexts += _listed_passages(turn.get(key))
        calls = [call for key in _TURN_CALLS if turn.get(key) for call in calls_in(turn[key])]
        for place, call in enumerate(calls):
            call_id = f"turn {number} call {place}"
            found.messages.append({"role": "assistant", "tool_calls": [call | {"id": call_id}]})
            if (output := call.get("output")) is not None:
                result = {"type": "tool_result", "id": call_id, "output": output}
                found.messages.append({"role": "tool", "content": [result]})
    found.messages.append(turn)


def _is_definition(content: object) -> bool:
    """Langfuse's LangChain handler logs each tool that was offered as a tool's message."""
    return isinstance(content, Mapping) and content.keys() == {"type", "function"}


def calls_in(data: Any) -> list[dict[str, Any]]:
    """A list of tool calls, each with a `name`, and `arguments` and `output` where it has them."""
    calls = []
    for item in data if isinstance(data, list) else [data]:
        if isinstance(item, str):
            calls.append({"name": item})
            continue
        if not isinstance(item, Mapping):
            raise ValueError("a tool call must be a name, or an object with a name and arguments")
        if "made" in item:  # as Tilsit itself writes one
            calls.append(dict(item))
            continue
        call = call_in({"input_parameters": item.get("inputParameters"), **_block(item)})
        fields = {
            "name": call.name,
            "arguments": data_or_text(call.arguments),
            "output": first_of(item, "result", "output", "tool_result"),
            **{flag: item.get(flag) for flag in ("failed", "hosted")},
        }
        calls.append({name: value for name, value in fields.items() if value is not None})
    return calls


def passages_in(data: Any) -> list[Any] | None:
    """The passages in a list or an object, or None if it is one text or one record."""
    if isinstance(data, Mapping):
        if isinstance(data.get("citations"), list):  # Azure
            others = {name: item for name, item in data.items() if item and name != "citations"}
            return [*map(_passage, data["citations"]), *([others] if others else [])]
        return [_passage(data)] if data.keys() & {"text", "page_content", "node"} else None
    if isinstance(data, list):
        return [_passage(item) for item in data if not (is_blank(item) and item != "")]
    return [_passage(data)] if isinstance(data, str) and _SOURCE_MARKER.match(data) else None


def _listed_passages(cell: Any) -> list[Any]:
    if is_blank(cell) or cell == {}:
        return []
    passages = passages_in(data_or_text(cell))
    return [cell] if passages is None else passages


def _passage(item: Any) -> Any:
    if isinstance(item, int | float):
        return str(item)
    if isinstance(item, str):
        marked = _SOURCE_MARKER.match(item)
        return {"id": marked[1], "text": marked[2]} if marked else item
    if not isinstance(item, Mapping):
        return item
    if isinstance(node := item.get("node"), Mapping):  # LlamaIndex
        resource = node.get("text_resource")
        text = resource.get("text") if isinstance(resource, Mapping) else node.get("text")
        return item if text is None else {"id": first_of(node, "id_", "node_id"), "text": text}
    if "lc" in item and isinstance(item.get("kwargs"), Mapping):
        return item["kwargs"]
    if "pageContent" in item:  # LangChain.js
        return {"id": item.get("id"), "text": item["pageContent"]}
    if item.keys() == {"context", "source"}:  # DeepEval
        return {"id": item["source"], "text": item["context"]}
    return item
