"""A row of a file, or an item of a posted list: a case, and its other columns."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from tilsit.domain.base import describe
from tilsit.domain.case import ALIASES, MAX_BODY_BYTES, Case
from tilsit.domain.cell_readers import as_text, means_nothing, read_cell
from tilsit.domain.cells import is_blank
from tilsit.domain.columns import (
    CASE_FIELDS,
    GENERATION_NUMBERS,
    OBJECTS,
    ColumnMap,
    field_name,
    listed,
)
from tilsit.domain.faults import wording_of
from tilsit.domain.gathering import gather
from tilsit.domain.json_data import require_json
from tilsit.domain.limits import require_small
from tilsit.domain.row_conversation import can_be_graded, read_conversations
from tilsit.text.encoding import well_formed_data

#: What the graded system gave. An empty cell here says that it gave nothing.
_MAY_BE_EMPTY = {"retrieved", "citations", "keywords"}
#: Without one of these a row would get another grade, or escape its session's erasure.
_ESSENTIAL = {
    *("query", "answer", "contexts", "history", "messages", "system", "tool_calls"),
    *("profile", "session_id"),
}
NO_MAP = ColumnMap()


@dataclass(frozen=True, slots=True)
class Row:
    """A case with its other columns.

    `line` is where the row starts in its file, or its place in a list, from 1. An answer or
    reference that was an object or a list is JSON text in `case`. Unless `has_answer`,
    `case.answer` is an empty stand-in. `unused` has the headers that nothing reads, and `left_out`
    says why each unreadable optional value was dropped.
    """

    line: int
    case: Case
    columns: dict[str, Any] = field(default_factory=dict)
    has_answer: bool = True
    unused: tuple[str, ...] = field(default=(), compare=False)
    left_out: dict[str, str] = field(default_factory=dict, compare=False)


@dataclass(frozen=True, slots=True)
class BadRow:
    line: int
    cause: str

    def __str__(self) -> str:
        return f"line {self.line}: {self.cause}"


class _Missing(ValueError):
    """The row has no value for the field that this names."""


def read_row(
    mapping: object,
    line: int,
    *,
    needs_answer: bool = True,
    for_target: bool = False,
    mapped: ColumnMap = NO_MAP,
) -> Row | BadRow:
    """Read a case under any of its fields' names. Column names come back in snake_case.

    A conversation that doesn't end with the assistant is graded at its last assistant turn. With
    `for_target`, its last user message is the question instead.
    """
    if not isinstance(mapping, Mapping):
        return BadRow(line, "a row must be an object with named fields")
    try:
        require_small(mapping, MAX_BODY_BYTES, "a row")
        given, unused = gather(well_formed_data(mapping), mapped, for_target=for_target)
        left_out: dict[str, str] = {}
        columns = _parsed(given, left_out)
        fields = _case_fields(columns, left_out)
        has_answer = _settle_answer(given, fields, columns, for_target)
        if needs_answer and not has_answer:
            raise _Missing("answer")
        case = _validated(fields, left_out)
    except _Missing as missing:
        name, found = str(missing), listed(well_formed_data(list(map(str, mapping))))
        return BadRow(
            line,
            f"no {name}: fill in `{name}` (or {', '.join(ALIASES[name])}), or map a column with "
            f"--column {name}=NAME. The row has {found}",
        )
    except ValidationError as error:
        return BadRow(line, describe(error))
    except ValueError as error:
        return BadRow(line, str(error))
    except RecursionError:
        return BadRow(line, "the data is nested too deeply")
    if "model" in columns:
        unused += [header for header in map(str, mapping) if field_name(header) == "model"]
    return Row(line, case, columns, has_answer, tuple(unused), left_out)


def _parsed(given: dict[str, Any], left_out: dict[str, str]) -> dict[str, Any]:
    """Drop empty cells, fold dotted columns into objects, and read what cells spell."""
    values: dict[str, Any] = {}
    spread: dict[str, dict[str, Any]] = {}
    for name, value in given.items():
        parent, _, key = name.partition(".")
        if is_blank(value) or means_nothing(name, value):
            if name in _MAY_BE_EMPTY and isinstance(value, str):
                values[name] = []
        elif key and parent in OBJECTS:
            spread.setdefault(parent, {})[key] = value
        else:
            values[name] = value
    if twice := sorted(spread.keys() & values.keys()):
        raise ValueError(f"`{twice[0]}` is given both whole and in dotted columns: keep one")
    return _read_cells(values | spread, left_out)


def _read_cells(cells: dict[str, Any], left_out: dict[str, str]) -> dict[str, Any]:
    values = {}
    for name, cell in cells.items():
        try:
            value = read_cell(name, cell)
            if isinstance(cell, str | dict) and value is not cell:
                value = well_formed_data(value)  # JSON in a cell has escapes
            require_json(value)
            values[name] = value
        except (ValueError, RecursionError) as error:
            if name in _ESSENTIAL:
                raise ValueError(f"{name}: {error}") from None
            left_out[name] = str(error)
    return values


def _case_fields(columns: dict[str, Any], left_out: dict[str, str]) -> dict[str, Any]:
    """Take the case's own fields out of the columns."""
    fields = {name: columns.pop(name) for name in CASE_FIELDS & columns.keys()}
    if isinstance(own := fields.get("generation"), dict):
        numbers = {name: own[name] for name in GENERATION_NUMBERS if name in own}
        rest = {name: value for name, value in own.items() if name not in numbers}
        error = {"error": as_text(own["error"])} if own.get("error") else {}
        fields["generation"] = rest | error | _parsed(numbers, left_out)
    if flat := {name: columns.pop(name) for name in GENERATION_NUMBERS if name in columns}:
        if "model" in columns:
            flat["model"] = columns.pop("model")
        fields["generation"] = flat | (fields["generation"] if isinstance(own, dict) else {})
    if "relevant" in columns and fields.get("contexts") == []:
        columns.setdefault("retrieved", [])  # a miss, which no context's id could tell of
    return fields


def _settle_answer(
    given: dict[str, Any], fields: dict[str, Any], columns: dict[str, Any], for_target: bool
) -> bool:
    """Whether the row has an answer to grade. If it has none, an empty one stands in."""
    is_prompt = read_conversations(fields, columns)
    if "query" not in fields and "messages" not in fields:
        raise _Missing("query")
    if "answer" in fields:
        return True
    answered_nothing = _answered_nothing(given, fields)
    goes_on = is_prompt or answered_nothing or (for_target and not columns.get("must_fail"))
    if "messages" in fields and can_be_graded(fields["messages"], only_at_the_end=goes_on):
        return True
    fields["answer"] = ""
    if given.get("answer", "") is None and given.get("reference", "") is None:
        fields["reference"] = ""  # null was expected, and null came
    return answered_nothing


def _answered_nothing(given: dict[str, Any], fields: dict[str, Any]) -> bool:
    """An empty answer is one to grade. So is a null where a reference or an error goes with it."""
    generation = fields.get("generation")
    if isinstance(generation, dict) and generation.get("error"):
        return True
    return "answer" in given and (isinstance(given["answer"], str) or "reference" in given)


def _validated(fields: dict[str, Any], left_out: dict[str, str]) -> Case:
    """The case, without the optional values that it can't take."""
    try:
        return Case.model_validate(fields)
    except ValidationError as error:
        faults = error.errors(include_url=False, include_input=False)
        if any(not f["loc"] or f["loc"][0] in _ESSENTIAL for f in faults):
            raise
    for fault in faults:
        name, *inner = map(str, fault["loc"])
        holder = fields
        if name == "generation" and inner:
            holder, name = fields[name], inner[0]
        holder.pop(name, None)
        left_out[name] = wording_of(fault)
    return Case.model_validate(fields)
