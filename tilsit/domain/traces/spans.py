"""Reading a span as a step, in whichever conventions it follows."""

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from tilsit.domain.base import describe
from tilsit.domain.blocks import first_of
from tilsit.domain.cells import data_or_text
from tilsit.domain.errors import BadInput
from tilsit.domain.json_data import as_json
from tilsit.domain.messages import read_messages
from tilsit.domain.traces import genai, openinference
from tilsit.domain.traces.step import Attributes, SentSpan, Step, StepKind

#: The starts of the names of the attributes that are read.
READ = (
    *("gen_ai.", "openinference.", "llm.", "retrieval.", "reranker.output", "tool."),
    *("input.value", "output.value", "metadata", "session.id", "service.name", "tilsit."),
)
_NO_CONTENT = (
    "a model's span has no input or no output messages, so switch its content capture on "
    "(OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT=SPAN_ONLY, and no OPENINFERENCE_HIDE_ "
    "variable)"
)
_CUT = (
    "the sender's limit on attributes has removed a model's messages, so raise "
    "OTEL_SPAN_ATTRIBUTE_COUNT_LIMIT"
)
EARLIER_TURNS = "the earlier turns, which the provider keeps"

_LABELS = {
    "session_id": ("session.id", "gen_ai.conversation.id"),
    **{name: (f"tilsit.{name}",) for name in ("profile", "intent", "variant")},
    "agent": ("gen_ai.agent.name",),
    "project": ("openinference.project.name",),
    "service": ("service.name",),
}
_GENERATION = ("model", "input_tokens", "output_tokens")
_LONGEST_CALL_MS = 1e9


def outline_of(span: SentSpan) -> Step:
    """The step without its text. Raises BadInput for an id or a label that can't be one."""
    if len(span.trace_id) != 32 or len(span.id) != 16 or not span.trace_id.strip("0"):
        raise BadInput("a trace id must have 16 bytes, not all zero, and a span id 8")
    attributes = _with_metadata(span.attributes)
    is_own = span.scope == "tilsit" or span.name.startswith("tilsit.")
    if is_own or attributes.get("tilsit.skip") in (True, "true"):
        kind = StepKind.ASIDE
    else:
        kinds = (genai.kind_of(attributes), openinference.kind_of(attributes))
        kind = (
            next((it for it in kinds if it not in (None, StepKind.OTHER)), None) or StepKind.OTHER
        )
    place = ("id", "parent", "start", "end", "is_entry", "failed")
    fields = {name: getattr(span, name) for name in place}
    labels = {"labels": _labels_in(attributes), "defaults": _labels_in(span.resource)}
    return _step(fields | labels | {"kind": kind})


def with_content(outline: Step, span: SentSpan) -> Step:
    """Raises BadInput where the content can't be read, or a model's has been left out."""
    kind = outline.kind
    if kind in (StepKind.ASIDE, StepKind.OTHER) or (span.failed and kind is not StepKind.TOOL):
        return outline
    try:
        fields: dict[str, Any] = {"name": span.name}
        for conventions in (openinference, genai):  # a span may follow both
            if conventions.kind_of(span.attributes) is not None:
                found = conventions.content_of(kind, span.attributes)
                fields |= {name: it for name, it in found.items() if it or name not in fields}
        fields = as_json({name: it for name, it in fields.items() if it is not None})
        for name in ("prompt", "reply"):
            read_messages(fields.get(name, []))
    except (ValueError, RecursionError) as error:
        raise BadInput(f"a span's content can't be read: {error}") from None
    unread = fields.pop("unread", [])
    if span.is_cut and kind in (StepKind.MODEL, StepKind.RETRIEVAL):
        unread.append("attributes that the sender's limit on their number removed")
    if fields.pop("is_continued", False):
        unread.append(EARLIER_TURNS)
    if kind is StepKind.MODEL:
        if not (fields.get("prompt") and fields.get("reply")):
            raise BadInput(_CUT if span.is_cut else _NO_CONTENT)
        latency_ms = min(max(span.end - span.start, 0) / 1e6, _LONGEST_CALL_MS)
        fields["generation"] = {name: fields.pop(name, None) for name in _GENERATION}
        fields["generation"]["latency_ms"] = round(latency_ms, 2)
    failed = fields.pop("failed", False) or outline.failed
    own = outline.model_dump(exclude_unset=True)
    return _step(fields | own | {"unread": unread, "failed": failed})


def _step(fields: dict[str, Any]) -> Step:
    try:
        return Step.model_validate(fields)
    except ValidationError as error:
        raise BadInput(f"a span can't be read: {describe(error)}") from None


def _with_metadata(attributes: Attributes) -> Attributes:
    """A LangChain host can't set attributes, but OpenInference passes on its `metadata`."""
    metadata = attributes.get("metadata")
    if not (isinstance(metadata, str) and '"tilsit.' in metadata):
        return attributes
    found = data_or_text(metadata)
    own = found.items() if isinstance(found, Mapping) else ()
    return {key: value for key, value in own if str(key).startswith("tilsit.")} | dict(attributes)


def _labels_in(attributes: Attributes) -> dict[str, str]:
    found = {label: first_of(attributes, *names) for label, names in _LABELS.items()}
    return {label: str(value) for label, value in found.items() if value not in (None, "")}
