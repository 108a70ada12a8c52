"""A case: one answer to grade, with all that the generator had before it."""

import math
from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AliasChoices,
    BeforeValidator,
    ConfigDict,
    FailFast,
    Field,
    PlainSerializer,
    ValidationError,
    field_validator,
    model_validator,
)

from tilsit.domain.base import Frozen, Label, Strict, as_name, describe
from tilsit.domain.blocks import Content
from tilsit.domain.conversation import MAX_CONTEXTS, TOO_MANY_CONTEXTS, unfold
from tilsit.domain.errors import BadInput
from tilsit.domain.json_data import MAX_NESTING, as_json
from tilsit.domain.limits import MB, require_small
from tilsit.domain.marks import Mark, decisive_size
from tilsit.domain.messages import role_of
from tilsit.domain.tools import MAX_TOOL_CALLS, MAX_TOOLS, Tool, ToolCall
from tilsit.text.encoding import well_formed

MAX_BODY_BYTES = 2 * MB
#: In a case that is given in Python or through the proxy, where images may be among its messages.
MAX_CASE_CHARS = 32 * MB
MAX_ANSWER_CHARS = 100_000
MAX_DEADLINE_MS = 600_000
#: Work on a case with more characters than this runs in a thread, or it would hold up others.
LARGE_CASE = 50_000

#: Other tools' names for a case's fields.
ALIASES = {
    "query": ("question", "input", "user_input"),
    "answer": ("response", "output", "actual_output"),
    "contexts": ("context", "retrieved_contexts", "retrieval_context"),
    "reference": ("expected_output", "expected", "ground_truth"),
}
#: The fields that Tilsit fills while it reads a conversation. No host or file names them.
DERIVED = ("later", "unread", "ignored")
_OTHER_NAMES = frozenset(name for names in ALIASES.values() for name in names)


def _as_text(content: object) -> object:
    """Blocks are left only in a field that takes no conversation, such as `reference`."""
    text = Content().read(content).lines if isinstance(content, list) else content
    return well_formed(text) if isinstance(text, str) else text


def _unless_empty(description: str) -> Any:
    """A field that is left out of JSON when empty, since the first release's client refuses it."""
    return Field((), description=description, exclude_if=lambda value: not value)


def _as_place(place: object) -> object:
    """A passage's id or page, whatever a retriever keeps there: a path, a key or a list."""
    if place is None or isinstance(place, int | dict):
        return place
    if isinstance(place, float):
        return place if math.isfinite(place) else None
    return as_name(place if isinstance(place, str) else str(place))


def _as_label(place: str) -> str:
    """The first release's client refuses a longer one in a stored case."""
    place = place.replace("\0", "\ufffd")
    return place if len(place) <= 256 else f"{place[:127]}…{place[-128:]}"


Text = Annotated[str, Field(max_length=MAX_BODY_BYTES), BeforeValidator(_as_text)]
#: Longer than a label, since it is often a URL.
Place = Annotated[str, Field(max_length=4096), PlainSerializer(_as_label, when_used="json")]
Count = Annotated[int, Field(ge=0, le=10**9)]
Milliseconds = Annotated[float, Field(ge=0, le=1e9)]


class Mode(StrEnum):
    """`sync` grades before replying. `async` grades afterwards.

    `shadow` does too, but sends no alert or webhook.
    """

    SYNC = "sync"
    ASYNC = "async"
    SHADOW = "shadow"


class Context(Frozen):
    """A retrieved passage. A retriever's other keys (a score, a source) are ignored."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: Annotated[Place | None, BeforeValidator(_as_place), Mark.TEXT] = None
    text: Annotated[Text, Mark.TEXT]
    page: Annotated[int | Place | None, BeforeValidator(_as_place), Mark.TEXT] = None
    call: Annotated[int | None, Mark.IDENTIFIER] = Field(
        None,
        ge=0,
        description="For a tool's result, the index of its call in `tool_calls`.",
        exclude_if=lambda call: call is None,
    )


_ContextsAsSent = list[str | Context | dict[str, Any]] | str | None


class Turn(Frozen):
    """An earlier message of the conversation."""

    role: Annotated[
        Literal["user", "assistant", "system", "tool"], BeforeValidator(role_of), Mark.IDENTIFIER
    ]
    content: Annotated[Text, Mark.TEXT]


class Generation(Strict):
    """What producing the answer took, by the host's own account."""

    model: Annotated[Label | None, Mark.IDENTIFIER] = None
    input_tokens: Annotated[Count | None, Mark.IDENTIFIER] = None
    output_tokens: Annotated[Count | None, Mark.IDENTIFIER] = None
    latency_ms: Annotated[Milliseconds | None, Mark.IDENTIFIER] = None
    node_latency_ms: Annotated[dict[Label, Milliseconds], Mark.IDENTIFIER] = Field(
        default_factory=dict, max_length=200
    )
    retries: Annotated[Count | None, Mark.IDENTIFIER] = None
    error: Annotated[Text | None, Mark.TEXT] = None


def _names(field: str) -> AliasChoices:
    return AliasChoices(field, *ALIASES[field])


class Case(Strict):
    """One answer to grade. An unknown field is refused: a misspelt one would change the grade."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    query: Annotated[Text, Mark.TEXT] = Field(
        validation_alias=_names("query"), description="The user's message."
    )
    answer: Annotated[
        str, Field(max_length=MAX_ANSWER_CHARS), BeforeValidator(_as_text), Mark.TEXT
    ] = Field(validation_alias=_names("answer"), description="The text to grade. It may be empty.")
    contexts: Annotated[
        tuple[Context, ...],
        FailFast(),
        BeforeValidator(tuple, json_schema_input_type=_ContextsAsSent),
        Mark.TEXT,
    ] = Field((), validation_alias=_names("contexts"), description="Passages and tool results.")
    history: Annotated[
        tuple[Turn, ...],
        FailFast(),
        BeforeValidator(lambda turns: () if turns is None else turns),
        Mark.TEXT,
    ] = ()
    reference: Annotated[Text | None, Mark.TEXT] = Field(
        None, validation_alias=_names("reference"), description="A known good answer."
    )
    tools: Annotated[
        tuple[Tool, ...],
        Field(max_length=MAX_TOOLS),
        BeforeValidator(
            lambda tools: tools or (), json_schema_input_type=list[dict[str, Any] | str]
        ),
        Mark.TEXT,
    ] = _unless_empty("The tools that the model was offered, in any SDK's shape.")
    tool_calls: Annotated[tuple[ToolCall, ...], Field(max_length=MAX_TOOL_CALLS), Mark.TEXT] = (
        _unless_empty("The calls that it made, in order. `messages` gives these too.")
    )
    later: Annotated[tuple[Turn, ...], FailFast(), Mark.TEXT, Mark.INCIDENTAL] = _unless_empty(
        "The messages after the answer. No judge sees them."
    )
    unread: Annotated[tuple[Label, ...], FailFast(), Mark.TEXT] = _unless_empty(
        "What may have been a source and can't be read, such as an image."
    )
    ignored: Annotated[tuple[Label, ...], FailFast(), Mark.TEXT, Mark.INCIDENTAL] = _unless_empty(
        "What was sent and no judge needs, such as the model's reasoning."
    )
    intent: Annotated[Label | None, Mark.IDENTIFIER] = None
    profile: Annotated[Label | None, Mark.IDENTIFIER] = None
    mode: Annotated[Mode | None, Mark.IDENTIFIER, Mark.INCIDENTAL] = None
    deadline_ms: Annotated[int | None, Mark.IDENTIFIER, Mark.INCIDENTAL] = Field(
        None, gt=0, le=MAX_DEADLINE_MS
    )
    attempt: Annotated[int, Mark.IDENTIFIER] = Field(
        0, ge=0, le=1000, description="0 at first, 1 after one regeneration."
    )
    request_id: Annotated[Label | None, Mark.IDENTIFIER] = Field(
        None, description="The same id and content again gets the stored verdict, unpaid."
    )
    case_id: Annotated[Label | None, Mark.IDENTIFIER, Mark.INCIDENTAL] = Field(
        None, description="Comes back in the result."
    )
    session_id: Annotated[Label | None, Mark.IDENTIFIER] = None
    variant: Annotated[Label | None, Mark.IDENTIFIER] = None
    metadata: Annotated[dict[str, Any], Mark.TEXT, Mark.INCIDENTAL] = Field(
        default_factory=dict, description="Never shown to a judge."
    )
    generation: Annotated[Generation | None, Mark.NESTED, Mark.INCIDENTAL] = None

    @model_validator(mode="before")
    @classmethod
    def _unfold(cls, data: Any) -> Any:
        if not isinstance(data, Mapping):
            return data
        fields = dict(data)
        for field, aliases in ALIASES.items() if _OTHER_NAMES & fields.keys() else ():
            given = [name for name in (field, *aliases) if name in fields]
            if len(given) > 1:
                raise ValueError(f"`{given[0]}` and `{given[1]}` are one field: give it once")
            if given:
                fields[field] = fields.pop(given[0])
        contexts = fields.get("contexts")
        if isinstance(contexts, list | tuple) and len(contexts) > MAX_CONTEXTS:
            raise ValueError(TOO_MANY_CONTEXTS)
        return unfold(fields)

    @model_validator(mode="after")
    def _has_few_enough_contexts(self) -> Self:
        if len(self.contexts) > MAX_CONTEXTS:
            raise ValueError(TOO_MANY_CONTEXTS)
        return self

    @field_validator("metadata", mode="before")
    @classmethod
    def _only_json(cls, metadata: object) -> object:
        return {} if metadata is None else as_json(metadata, levels=MAX_NESTING - 1)

    @property
    def has_context(self) -> bool:
        """Whether there is any passage to be faithful to. Blank ones don't count."""
        return any(context.text.strip() for context in self.contexts)

    @property
    def is_only_a_tool_call(self) -> bool:
        """Whether the graded message calls a tool and says nothing, which is no empty answer."""
        return not self.answer.strip() and any(c.made == "in_answer" for c in self.tool_calls)

    @property
    def notes(self) -> tuple[str, ...]:
        """What was sent and reaches no judge, in sentences for the result."""
        lists = {"Could not be read": self.unread, "Not shown to the judge": self.ignored}
        return tuple(f"{why}: {'; '.join(what)}." for why, what in lists.items() if what)

    def call_of(self, context: Context) -> ToolCall | None:
        """The call that a context is the result of."""
        is_known = context.call is not None and context.call < len(self.tool_calls)
        return self.tool_calls[context.call or 0] if is_known else None

    @property
    def size(self) -> int:
        """The characters that a judge may be shown."""
        return decisive_size(self)


def as_case(case: Case | None, fields: Mapping[str, Any]) -> Case:
    """What `grade(case)` or `grade(query=..., answer=...)` meant. Given both, the keywords win."""
    require_small(fields or case, MAX_CASE_CHARS, "a case")
    try:
        return Case.model_validate({**dict(case or {}), **fields} if fields else case)
    except ValidationError as error:
        raise BadInput(describe(error)) from None
