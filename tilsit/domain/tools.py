"""The tools that a model was offered, and the calls that it made."""

import json
import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, model_validator

from tilsit.domain.base import Frozen, Label
from tilsit.domain.blocks import first_of
from tilsit.domain.json_data import as_json, as_object
from tilsit.domain.marks import Mark
from tilsit.text.encoding import well_formed

MAX_TOOLS = 1_000
MAX_TOOL_CALLS = 1_000

_Text = Annotated[str, BeforeValidator(lambda v: well_formed(v) if isinstance(v, str) else v)]
_SCHEMA_KEYS = ("parameters", "input_schema", "inputSchema", "tool_call_schema", "args_schema")

_SAYS_ERROR = re.compile(r"(?:fehler|erreur|오류|에러|エラー|错误|錯誤)\s?[:：]", re.IGNORECASE)


class Tool(Frozen):
    """A tool's definition, as OpenAI, Anthropic, LangChain or MCP writes it, or just its name."""

    name: Annotated[Label, Mark.TEXT]
    description: Annotated[_Text | None, Mark.TEXT] = None
    parameters: Annotated[dict[str, Any] | None, Mark.TEXT] = Field(
        None, description="The JSON Schema of its arguments."
    )

    @model_validator(mode="before")
    @classmethod
    def _from_any_shape(cls, tool: Any) -> Any:
        if isinstance(tool, str):
            return {"name": tool}
        if hasattr(tool, "tool_call_schema"):  # LangChain's, whose fields include functions
            tool = {key: getattr(tool, key) for key in ("name", "description", "tool_call_schema")}
        elif isinstance(tool, type) and hasattr(tool, "model_json_schema"):
            tool = {"name": tool.__name__, "parameters": tool}
        elif callable(tool):
            return {"name": getattr(tool, "__name__", None), "description": tool.__doc__}
        if (outer := as_object(tool)) is None:
            return tool
        fields = as_object(first_of(outer, "function", "custom")) or outer
        schema = first_of(fields, *_SCHEMA_KEYS)
        if hasattr(schema, "model_json_schema"):
            schema = schema.model_json_schema()
        return {
            "name": fields.get("name") or outer.get("type"),  # a provider's own tool has none
            "description": fields.get("description"),
            "parameters": as_json(schema),
        }


class ToolCall(Frozen):
    """A call that the model made. Its result is the contexts whose `call` is its index."""

    name: Annotated[_Text, Mark.TEXT]
    arguments: Annotated[_Text | None, Mark.TEXT] = Field(
        None, description="JSON text, unless the model wrote something else. Null if not known."
    )
    made: Annotated[Literal["earlier", "before_answer", "in_answer"], Mark.IDENTIFIER] = Field(
        "before_answer",
        description="Before the query; since then; or by the graded message itself.",
    )
    step: Annotated[int | None, Mark.IDENTIFIER] = Field(
        None, ge=0, description="Which of the assistant's messages made it, from 0."
    )
    failed: Annotated[bool, Mark.IDENTIFIER] = False
    hosted: Annotated[bool, Mark.IDENTIFIER] = Field(False, description="The provider ran it.")

    @property
    def signature(self) -> str:
        """As a judge reads it: `book({"people": 4})`."""
        return f"{self.name}({self.arguments or ''})"


def reports_an_error(result: str) -> bool:
    """Whether a result that no SDK flagged says that its tool failed, as most tools do."""
    text = result.lstrip()
    if text[:6].lower() in ("error:", "error ") or _SAYS_ERROR.match(text):
        return True
    if not text.startswith("{") or '"error"' not in text:
        return False
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        return False
    return isinstance(data, Mapping) and (bool(data.get("error")) or data.get("status") == "error")
