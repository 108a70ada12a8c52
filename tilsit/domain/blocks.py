"""Reading a message's content: the blocks or parts of each SDK, as text, calls and passages."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from tilsit.domain.json_data import MAX_NESTING, as_object, json_text

Block = Mapping[str, Any]

_ARGUMENT_KEYS = ("arguments", "args", "input", "input_parameters", "kwargs")
_RESULT_KEYS = (
    "content",
    "output",
    "response",
    "result",
    "tool_result",
    "server_tool_call_response",
)
#: Bedrock and Gemini name a block by its only key.
_UNTYPED = {
    **{key: key for key in ("text", "json")},
    **dict.fromkeys(("toolUse", "functionCall", "function_call"), "tool_call"),
    **dict.fromkeys(("toolResult", "functionResponse", "function_response"), "tool_result"),
    **dict.fromkeys(("image", "document", "video", "inlineData", "inline_data"), "file"),
    "reasoningContent": "reasoning",
    "cachePoint": "cache_point",
}
_TEXT_TYPES = {"text", "input_text", "output_text", "refusal"}


@dataclass
class SentCall:
    """A tool call as a message has it.

    `arguments` is None where they weren't given. `hosted` is a tool that the provider runs.
    """

    name: str
    arguments: str | None
    id: object = None
    hosted: bool = False


@dataclass
class Passage:
    text: str
    id: object = None


@dataclass
class ToolResult:
    passages: list[Passage]
    call_id: object = None
    name: str | None = None
    failed: bool = False


@dataclass
class Content:
    """What a message holds.

    `unread` names what could have been a source and can't be read, and `ignored` what no judge
    needs. `data` is true inside a tool's result, where an object with no `type` is just data.
    """

    pieces: list[str] = field(default_factory=list)
    passages: list[Passage] = field(default_factory=list)
    calls: list[SentCall] = field(default_factory=list)
    results: list[ToolResult] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)
    data: bool = False
    depth: int = 0

    @property
    def lines(self) -> str:
        """The pieces as one text, with a line break where two words would otherwise meet."""
        joined: list[str] = []
        for piece in filter(None, self.pieces):
            if joined and not (joined[-1][-1].isspace() or piece[0].isspace()):
                joined.append("\n")
            joined.append(piece)
        return "".join(joined)

    def read(self, content: object) -> "Content":
        """Add a text, a block, or a list of either."""
        if self.depth > MAX_NESTING:
            raise ValueError(f"at most {MAX_NESTING} levels of nesting")
        if isinstance(content, list | tuple):
            if self.data and not any(map(_is_block_or_text, content)):
                self.pieces += [json_text(content)] if content else ["[]"]
                return self
            for item in content:
                self._read_one(item)
        else:
            self._read_one(content)
        return self

    def add_result(self, content: object, result: ToolResult) -> None:
        inner = Content(data=True, depth=self.depth + 1).read(content)
        result.passages = inner.all_passages() or ([] if inner.results else [Passage("")])
        for nested in inner.results:  # a tool's message that holds a result block
            nested.call_id = nested.call_id or result.call_id
            nested.name = nested.name or result.name
            nested.failed |= result.failed
        self.results += [*([result] if result.passages else []), *inner.results]
        self.calls += inner.calls
        self.unread += inner.unread
        self.ignored += inner.ignored

    def all_passages(self) -> list[Passage]:
        """Its loose text as one passage, and then those that came as blocks of their own."""
        return [*([Passage(self.lines)] if self.lines else []), *self.passages]

    def _read_one(self, item: object) -> None:
        if item is None or isinstance(item, str):
            self.pieces.append(item or "")
        elif hasattr(item, "page_content"):  # a LangChain Document
            self.passages.append(Passage(item.page_content, getattr(item, "id", None)))
        elif typed := _typed(item):
            kind, block = typed
            (_reader_of(kind) or _unread)(self, kind, block)
        elif self.data or isinstance(item, int | float):
            self.pieces.append(json_text(item))
        else:
            raise ValueError("a content block is a string, or an object with a `type`")


def is_known_block(item: object) -> bool:
    typed = _typed(item)
    return typed is not None and _reader_of(typed[0]) is not None


def call_in(block: Block, hosted: bool = False) -> SentCall:
    """A tool call, as any SDK writes it."""
    nested = (as_object(block.get(key)) for key in ("function", "custom", "server_tool_call"))
    inner = next(filter(None, nested), block)
    arguments = first_of(inner, *_ARGUMENT_KEYS)
    if "custom" in str(block.get("type")):  # such a tool takes free text
        arguments = {"input": arguments}
    return SentCall(
        name=str(inner.get("name") or block.get("name") or block.get("tool_name") or ""),
        arguments=_arguments_text(arguments),
        id=first_of(block, "call_id", "tool_call_id", "toolUseId", "id"),
        hosted=hosted,
    )


def first_of(block: Block, *keys: str) -> Any:
    return next((block[key] for key in keys if block.get(key) is not None), None)


def named(kind: object) -> str:
    """A type's name, fit to stand in a note."""
    return "`" + re.sub(r"[^\w.-]", "?", str(kind)[:40]) + "`"


def _arguments_text(arguments: object) -> str | None:
    """JSON in one spelling, however it came. Text that isn't JSON stays as it is."""
    if isinstance(arguments, str):
        try:
            return json_text(json.loads(arguments.strip() or "{}"))
        except (ValueError, RecursionError):
            return arguments
    return None if arguments is None else json_text(arguments)


def _typed(item: object) -> tuple[str, Block] | None:
    if (block := as_object(item)) is None:
        return None
    if isinstance(kind := block.get("type"), str):
        return kind, block
    keys = [key for key, value in block.items() if value is not None]
    if len(keys) != 1 or keys[0] not in _UNTYPED:
        return None
    kind, inner = _UNTYPED[keys[0]], as_object(block[keys[0]])
    if kind == "text":
        return (kind, block) if isinstance(block["text"], str) else None
    return (kind, block) if kind == "json" else None if inner is None else (kind, inner)


def _is_block_or_text(item: object) -> bool:
    return isinstance(item, str) or hasattr(item, "page_content") or _typed(item) is not None


def _text(content: Content, _kind: str, block: Block) -> None:
    text = first_of(block, "text", "refusal", "content")
    if isinstance(text, Mapping):  # the Assistants API
        text = text.get("value")
    if not isinstance(text, str):
        raise ValueError("a text block needs a string in `text`")
    content.pieces.append(text)


def _json(content: Content, _kind: str, block: Block) -> None:
    content.pieces.append(json_text(first_of(block, "json", "value", "data", "content")))


def _reasoning(content: Content, _kind: str, _block: Block) -> None:
    content.ignored.append("the model's reasoning")


def _call(content: Content, kind: str, block: Block) -> None:
    content.calls.append(call_in(block, hosted=kind.startswith(("server_", "mcp_"))))


def _result(content: Content, _kind: str, block: Block) -> None:
    value = first_of(block, *_RESULT_KEYS)
    if "content" not in block and not _holds_blocks(value):  # any data, whatever keys it has
        value = value if value is None or isinstance(value, str) else json_text(value)
    result = ToolResult(
        passages=[],
        call_id=first_of(block, "tool_use_id", "tool_call_id", "call_id", "toolUseId", "id"),
        name=block.get("name") or block.get("tool_name"),
        failed=bool(block.get("is_error")) or block.get("status") in ("error", "failed"),
    )
    content.add_result(value, result)


def _holds_blocks(value: object) -> bool:
    items = value if isinstance(value, list | tuple) else [value]
    return bool(items) and all(map(is_known_block, items))


def _document(content: Content, kind: str, block: Block) -> None:
    """Anthropic's documents and search results, and the plain-text files of LangChain and MCP."""
    source = as_object(first_of(block, "source", "resource")) or block
    body = source.get("data") if source.get("type") == "text" else None
    body = first_of(source, "text", "content") if body is None else body
    if body is None:
        return _unread(content, kind, block)
    inner = Content(data=True, depth=content.depth + 1)
    inner.read(block.get("title")).read(block.get("context")).read(body)
    place = first_of(block, "url", "source") if source is block else source.get("uri")
    content.passages += [
        Passage(passage.text, passage.id or place) for passage in inner.all_passages()
    ]
    content.unread += inner.unread
    return None


def _output(content: Content, kind: str, block: Block) -> None:
    """What a provider's own tool gave back, such as a program's output or an error code."""
    content.pieces.append(json_text({k: v for k, v in block.items() if v not in (None, [])}))
    if first_of(block, "encrypted_content", "encrypted_stdout"):
        content.pieces.pop()
        _unread(content, kind, block)


def _wrapped(content: Content, _kind: str, block: Block) -> None:
    """LangChain's wrapper for a provider's own block."""
    content.depth += 1
    content.read(block.get("value"))
    content.depth -= 1


def _nothing(_content: Content, _kind: str, _block: Block) -> None:
    """A marker that holds no text."""


def _unread(content: Content, kind: str, _block: Block) -> None:
    content.unread.append(f"a block of type {named(kind)}")


_Reader = Callable[[Content, str, Block], None]
_READERS: dict[str, _Reader] = {
    **dict.fromkeys(_TEXT_TYPES, _text),
    "json": _json,
    **dict.fromkeys(("thinking", "redacted_thinking", "reasoning", "reasoning_text"), _reasoning),
    **dict.fromkeys(
        (
            *(
                "tool_use",
                "tool_call",
                "tool-call",
                "function",
                "function_call",
                "custom_tool_call",
            ),
            *("tool_call_chunk", "invalid_tool_call"),
            *("server_tool_use", "server_tool_call", "mcp_tool_use"),
        ),
        _call,
    ),
    **dict.fromkeys(
        (
            *("tool_result", "tool-result", "tool_call_response", "server_tool_call_response"),
            *("function_call_output", "custom_tool_call_output"),
        ),
        _result,
    ),
    **dict.fromkeys(
        ("document", "search_result", "web_fetch_result", "text-plain", "file", "resource"),
        _document,
    ),
    **dict.fromkeys(
        ("image", "image_url", "input_image", "audio", "input_audio", "video"), _unread
    ),
    **dict.fromkeys(("input_file", "blob", "uri"), _unread),
    "non_standard": _wrapped,
    "cache_point": _nothing,
}


def _reader_of(kind: str) -> _Reader | None:
    if kind in _READERS:
        return _READERS[kind]
    if kind.endswith("_tool_result"):
        return _result
    return _output if kind.endswith(("_execution_result", "_tool_result_error")) else None
