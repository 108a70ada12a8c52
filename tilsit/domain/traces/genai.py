"""The content of a span, by OpenTelemetry's GenAI conventions."""

from collections.abc import Mapping
from typing import Any

from tilsit.domain.blocks import first_of
from tilsit.domain.cells import data_or_text
from tilsit.domain.exports.outputs import answer_in, question_in
from tilsit.domain.traces.attributes import as_text, items_under, list_under
from tilsit.domain.traces.step import Attributes, StepKind

_KINDS = {
    **dict.fromkeys(("chat", "generate_content", "text_completion"), StepKind.MODEL),
    "retrieval": StepKind.RETRIEVAL,
    "execute_tool": StepKind.TOOL,
    "invoke_agent": StepKind.AGENT,
    "invoke_workflow": StepKind.CHAIN,
}
_INPUT, _OUTPUT = "gen_ai.input.messages", "gen_ai.output.messages"
#: A document that has only these keys says where a passage is, and not what it says.
_POINTER_KEYS = {"id", "score", "metadata"}


def kind_of(attributes: Attributes) -> StepKind | None:
    """None for a span of other conventions. Older instrumentations name no operation."""
    if operation := attributes.get("gen_ai.operation.name"):
        return _KINDS.get(str(operation), StepKind.OTHER)
    is_a_call = first_of(attributes, _OUTPUT, "gen_ai.completion.0.role", "gen_ai.response.id")
    return StepKind.MODEL if is_a_call else None


def content_of(kind: StepKind, attributes: Attributes) -> dict[str, Any]:
    """A step's fields."""
    if kind is StepKind.RETRIEVAL:
        asked = as_text(attributes.get("gen_ai.retrieval.query.text"))
        return {"asked": asked, "passages": _passages(attributes)}
    if kind is StepKind.TOOL:
        names = {"name": "name", "call_id": "call.id"}
        names |= {"arguments": "call.arguments", "result": "call.result"}
        return {field: as_text(attributes.get(f"gen_ai.tool.{it}")) for field, it in names.items()}
    prompt = list_under(attributes, _INPUT) or _flattened(attributes, "gen_ai.prompt")
    reply = list_under(attributes, _OUTPUT) or _flattened(attributes, "gen_ai.completion")
    reply = [_as_the_assistants(message) for message in reply]
    if prompt and (system := data_or_text(attributes.get("gen_ai.system_instructions"))):
        prompt = [{"role": "system", "content": system}, *prompt]
    if kind.is_flow:
        return {"prompt": prompt, "asked": question_in(prompt), "said": answer_in(reply)}
    return {
        "prompt": prompt,
        "reply": reply[:1],  # each is one of several choices
        "tools": list_under(attributes, "gen_ai.tool.definitions"),
        "model": first_of(attributes, "gen_ai.response.model", "gen_ai.request.model"),
        "input_tokens": _tokens(attributes, "input", "prompt"),
        "output_tokens": _tokens(attributes, "output", "completion"),
        "response_id": as_text(attributes.get("gen_ai.response.id")),
        "is_continued": "gen_ai.request.previous_response.id" in attributes,
    }


def _as_the_assistants(message: Any) -> Any:
    """An instrumentation leaves the role empty where the endpoint has sent none."""
    is_unnamed = isinstance(message, Mapping) and not message.get("role")
    return {**message, "role": "assistant"} if is_unnamed else message


def _flattened(attributes: Attributes, name: str) -> list[Any]:
    """Messages as they were written before the conventions had `parts`."""
    return [
        {
            "role": item.get("role"),
            "content": item.get("content", ""),
            "tool_call_id": item.get("tool_call_id"),
            "tool_calls": items_under(item, "tool_calls"),
        }
        for item in items_under(attributes, name)
        if any(key.startswith(("content", "tool_calls.")) for key in item)
    ]


def _tokens(attributes: Attributes, *names: str) -> Any:
    return first_of(attributes, *(f"gen_ai.usage.{name}_tokens" for name in names))


def _passages(attributes: Attributes) -> list[Any] | None:
    documents = list_under(attributes, "gen_ai.retrieval.documents")
    if not documents:
        return documents
    return [it for it in documents if not _is_a_pointer(it)] or None


def _is_a_pointer(document: Any) -> bool:
    if not isinstance(document, Mapping):
        return not document
    return {key for key, value in document.items() if value is not None} <= _POINTER_KEYS
