"""The content of a span, by the OpenInference conventions."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from tilsit.domain.blocks import first_of
from tilsit.domain.cells import data_or_text
from tilsit.domain.exports.outputs import answer_in, found_in, question_in
from tilsit.domain.exports.turns import conversation_in, passages_in
from tilsit.domain.messages import is_message, read_messages
from tilsit.domain.traces.attributes import HIDDEN, as_text, digest, items_under, shown
from tilsit.domain.traces.step import Attributes, StepKind

KIND = "openinference.span.kind"

_KINDS = {
    "LLM": StepKind.MODEL,
    "RETRIEVER": StepKind.RETRIEVAL,
    "RERANKER": StepKind.RETRIEVAL,
    "TOOL": StepKind.TOOL,
    "AGENT": StepKind.AGENT,
    "CHAIN": StepKind.CHAIN,
    "GUARDRAIL": StepKind.ASIDE,
    "EVALUATOR": StepKind.ASIDE,
}
_TELLING = {
    "llm.input_messages.": StepKind.MODEL,
    "llm.output_messages.": StepKind.MODEL,
    "retrieval.documents.": StepKind.RETRIEVAL,
    "tool.name": StepKind.TOOL,
}
_MOST_RETURNED = 100


def kind_of(attributes: Attributes) -> StepKind | None:
    """None for a span of other conventions.

    The LangChain instrumentation takes anything with "agent" in its name for an agent, and the
    kind is the first attribute that an SDK's limit removes. Other attributes then tell it.
    """
    stated = str(attributes.get(KIND, "")).upper()
    if stated in ("", "AGENT"):
        for start, kind in _TELLING.items():
            is_an_agents_own = (
                stated and kind is StepKind.MODEL and "llm.provider" not in attributes
            )
            if not is_an_agents_own and any(key.startswith(start) for key in attributes):
                return kind
    if stated:
        return _KINDS.get(stated, StepKind.OTHER)
    return StepKind.CHAIN if "output.value" in attributes else None


def content_of(kind: StepKind, attributes: Attributes) -> dict[str, Any]:
    """A step's fields."""
    given, output = (shown(attributes.get(f"{side}.value")) for side in ("input", "output"))
    if kind is StepKind.MODEL:
        return _model(attributes, given, output)
    if kind is StepKind.RETRIEVAL:
        return {"asked": question_in(given), "passages": _passages(attributes, output)}
    if kind is StepKind.TOOL:
        return _tool(attributes, given, output)
    state = data_or_text(output)
    values = state.values() if isinstance(state, Mapping) else [output]
    return {
        "prompt": _conversation(given) if kind is StepKind.AGENT else [],
        "asked": question_in(given),
        "said": answer_in(state),
        "returned": [digest(it) for it in values if isinstance(it, str)][:_MOST_RETURNED],
    }


def _model(attributes: Attributes, given: Any, output: Any) -> dict[str, Any]:
    listed, replies = (
        items_under(attributes, f"llm.{side}_messages") for side in ("input", "output")
    )
    if any(HIDDEN in message.values() for message in (*listed, *replies)):
        return {}
    prompt = [_message(item) for item in listed if "message.role" in item]
    # The call's own input also has the blocks that flattening leaves out, such as documents.
    prompt = max(_conversation(given), prompt, key=len)
    reply = [_message({"message.role": "assistant"} | item) for item in replies]
    options = data_or_text(attributes.get("llm.invocation_parameters"))
    options = options if isinstance(options, Mapping) else {}
    if options.get("n") not in (None, 1):
        reply = reply[:1]
    prompts = attributes.get("llm.prompts")
    texts = prompts if isinstance(prompts, list) else _values(attributes, "prompts", "prompt.text")
    choices = _values(attributes, "choices", "completion.text")
    hosted = any("tool_calls" in message for message in reply[:-1])
    return {
        "prompt": prompt or _as_message("user", [*texts, data_or_text(given)]),
        "reply": reply or _conversation(output) or _as_message("assistant", [*choices, output]),
        "tools": list(map(data_or_text, _values(attributes, "tools", "tool.json_schema"))),
        "model": first_of(attributes, "llm.model_name", "llm.response.model_name"),
        "input_tokens": attributes.get("llm.token_count.prompt"),
        "output_tokens": attributes.get("llm.token_count.completion"),
        "is_continued": bool(first_of(options, "previous_response_id", "conversation")),
        "unread": ["the results of the provider's own tools"] if hosted else [],
    }


def _values(attributes: Attributes, name: str, key: str) -> list[Any]:
    return [item[key] for item in items_under(attributes, f"llm.{name}") if key in item]


def _as_message(role: str, choices: list[Any]) -> list[Any]:
    """The first of them that is a text."""
    return [{"role": role, "content": it} for it in choices if isinstance(shown(it), str)][:1]


def _conversation(value: Any) -> list[Any]:
    """The messages in a span's input or output, if all of them can be read."""
    with suppress(ValueError):
        if found := conversation_in(value):
            system = found.settings.get("system")
            messages = [{"role": "system", "content": system}] if system else []
            read_messages(messages := messages + found.messages)
            return messages
    return []


def _message(item: Attributes) -> dict[str, Any]:
    blocks = [_block(block) for block in items_under(item, "message.contents")]
    calls = [
        {
            "id": call.get("tool_call.id"),
            "name": call.get("tool_call.function.name"),
            "arguments": call.get("tool_call.function.arguments"),
        }
        for call in items_under(item, "message.tool_calls")
    ]
    if name := item.get("message.function_call_name"):
        calls.append({"name": name, "arguments": item.get("message.function_call_arguments_json")})
    fields = {
        "role": item["message.role"],
        "content": blocks or item.get("message.content"),
        "name": item.get("message.name"),
        "tool_call_id": item.get("message.tool_call_id"),
        "tool_calls": calls,
    }
    return {"content": ""} | {name: value for name, value in fields.items() if value}


def _block(block: Attributes) -> dict[str, Any]:
    kind = block.get("message_content.type", "text")
    if kind == "tool_use":  # the call is among the message's own too
        return {"type": "text", "text": ""}
    text = first_of(block, "message_content.text", "message_content.document.document.content")
    return {"type": kind, "text": "" if text is None and kind == "text" else text}


def _passages(attributes: Attributes, output: Any) -> list[Any] | None:
    documents = items_under(attributes, "retrieval.documents")
    documents = documents or items_under(attributes, "reranker.output_documents")
    if not documents:
        found = found_in(data_or_text(output))
        passages = passages_in(found)
        return [as_text(found)] if passages is None and found is not None else passages
    if not any(shown(document.get("document.content")) for document in documents):
        return None
    return [_passage(it) for it in documents if shown(it.get("document.content"))]


def _passage(document: Attributes) -> dict[str, Any]:
    metadata = data_or_text(document.get("document.metadata"))
    return {
        "id": document.get("document.id"),
        "text": document["document.content"],
        "page": metadata.get("page") if isinstance(metadata, Mapping) else None,
    }


def _tool(attributes: Attributes, given: Any, output: Any) -> dict[str, Any]:
    fields = {
        "name": attributes.get("tool.name"),
        "call_id": as_text(attributes.get("tool.id")),
        "arguments": as_text(data_or_text(given)),
        "result": as_text(output),
    }
    if is_message(message := data_or_text(output)):  # LangChain's tools return one
        for result in read_messages([message])[-1].content.results[:1]:
            text = "\n".join(passage.text for passage in result.passages)
            fields |= {"call_id": as_text(result.call_id), "result": text, "failed": result.failed}
    return fields
