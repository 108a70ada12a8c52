"""The case that a final answer makes."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from tilsit.application.traces.answers import Answer
from tilsit.application.traces.tree import Tree
from tilsit.domain.case import MAX_BODY_BYTES, Case, Mode, as_case
from tilsit.domain.errors import BadInput
from tilsit.domain.material import needs_support
from tilsit.domain.messages import read_messages
from tilsit.domain.traces.step import Step, StepKind

_NOT_HELD = "sources whose text is not in the trace"


def names_of(trace_id: str, answer: Answer, tree: Tree, profiles: Collection[str]) -> Case:
    """A case with the answer's identifiers, and no text."""
    step = answer.draft.step
    labels = tree.labels_of(step)
    metadata = {"service": labels.get("service"), "response_id": step.response_id}
    fields = {name: labels.get(name) for name in ("session_id", "intent", "variant")} | {
        "profile": _profile_in(labels, profiles),
        "request_id": trace_id,
        "case_id": step.id,
        "mode": Mode.SHADOW,
        "generation": step.generation,
        "metadata": {name: value for name, value in metadata.items() if value},
    }
    return as_case(None, {"query": "", "answer": "", **fields})


def case_of(answer: Answer, names: Case, tree: Tree) -> Case:
    """The writer's prompt, with what the retrievers and the tools returned. Raises BadInput."""
    draft, step = answer.draft, answer.draft.step
    asked = draft.flow.asked if draft.flow else None
    opening = [] if draft.query else [{"role": "user", "content": asked or ""}]
    tools = [
        it for it in answer.sources if it.kind is StepKind.TOOL and not _is_in_prompt(it, answer)
    ]
    messages = [*opening, *draft.prompt, *(it for tool in tools for it in _as_messages(tool))]
    is_unchanged = bool(step.reply) and read_messages(step.reply)[-1].text == draft.text
    messages += step.reply if is_unchanged else [{"role": "assistant", "content": draft.text}]
    retrievals = [it for it in answer.sources if _is_outermost_retrieval(it, tree)]
    passages = {repr(it): it for retrieval in retrievals for it in retrieval.passages or ()}
    unread = [*draft.unread, *(what for retrieval in retrievals for what in retrieval.unread)]
    found = {
        "messages": messages,
        "contexts": list(passages.values()),
        "tools": step.tools,
        "unread": unread + ([] if draft.query or asked else ["the user's question"]),
    }
    own = names.model_dump(exclude={"query", "answer"}, exclude_defaults=True)
    case = as_case(None, own | found)
    if case.size > MAX_BODY_BYTES:
        raise BadInput(f"it has more than {MAX_BODY_BYTES} characters")
    if asked and asked != case.query and draft.has_read(asked):
        wrapped = {"role": "user", "content": case.query}  # it may hold the passages
        case = as_case(case, {"query": asked, "history": [*case.history, wrapped]})
    lacking = [it for it in (*retrievals, *tools) if it.passages is None and it.result is None]
    lacks_text = any(not source.failed for source in lacking)
    if step.kind is StepKind.MODEL:  # its prompt has all that it was told, if that was any material
        is_unread = lacks_text and not needs_support(case, "auto")
    else:
        is_unread = lacks_text or (draft.lacks_prompt and not case.has_context)
    return case.model_copy(update={"unread": (*case.unread, _NOT_HELD)}) if is_unread else case


def _profile_in(labels: Mapping[str, str], profiles: Collection[str]) -> str | None:
    """The one that the host asks for, or else one that has its agent's or its product's name."""
    names = (labels.get(label) for label in ("agent", "project", "service"))
    return labels.get("profile") or next((name for name in names if name in profiles), None)


def _is_in_prompt(tool: Step, answer: Answer) -> bool:
    calls = [call for message in answer.draft.messages for call in message.content.calls]
    if tool.call_id is None:
        return any(call.name == tool.name for call in calls)
    return any(str(call.id) == tool.call_id for call in calls)


def _as_messages(tool: Step) -> Iterator[dict[str, Any]]:
    """A call that the host's own code made, or that has been trimmed from the prompt."""
    if not tool.closed:
        call = {"id": tool.id, "name": tool.name, "arguments": tool.arguments}
        yield {"role": "assistant", "tool_calls": [call]}
        if tool.result is not None or tool.failed:
            result = {"tool_call_id": tool.id, "is_error": tool.failed}
            yield {"role": "tool", "content": tool.result or "", **result}


def _is_outermost_retrieval(step: Step, tree: Tree) -> bool:
    """A retriever inside another only gives it passages to choose from."""
    is_inner = any(it.kind is StepKind.RETRIEVAL and it.passages for it in tree.above(step))
    return step.kind is StepKind.RETRIEVAL and not is_inner
