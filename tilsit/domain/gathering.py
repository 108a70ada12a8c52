"""Putting a record's values under the names of their fields."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from tilsit.domain.cell_readers import means_nothing
from tilsit.domain.cells import data_in, data_or_text, is_blank
from tilsit.domain.columns import (
    FALLBACK,
    FIELDS,
    MAPPED,
    WRAPPERS,
    ColumnMap,
    column_name,
    is_field,
    meaning_of,
)
from tilsit.domain.exports.records import in_plain_columns
from tilsit.domain.exports.turns import conversation_in

_NUMBERED_PASSAGE = re.compile(r"(retrieved_)?(context|passage|chunk|document)_?\d{1,3}")
#: A link, a file's name or an id, which says where a passage is and is not its text.
_POINTER = re.compile(r"[!-~]*|[!-~]+(\s*[,;|\n]\s*[!-~]+){1,50}|.{1,200}\.[a-z]{2,4}x?")
#: A row that has only these is not yet known to wrap fields: it may be a structured answer.
_COMMON_WORDS = {"model", "sql", "reference_sql", "dialect", "expected_score", "system", "tools"}


class Column(NamedTuple):
    """One value of a record. `header` is its name as the file spells it."""

    header: str
    name: str
    value: Any
    rank: int


class Gathered(NamedTuple):
    """A record's values by field.

    `unused` has the headers of the values that are under no field's name.
    """

    values: dict[str, Any]
    unused: list[str]


def gather(record: Mapping[Any, Any], mapped: ColumnMap, *, for_target: bool) -> Gathered:
    """Where two columns compete for a field, the loser keeps its own name."""
    found, record = mapped.take(record)
    rivals: dict[str, list[Column]] = {}
    spare: list[Column] = []
    for header, name, value in _opened(in_plain_columns(record, for_target=for_target)):
        field, rank = meaning_of(name)
        column = Column(header, name, value, rank)
        (rivals.setdefault(field, []) if _fits(field, column) else spare).append(column)
    for field, value in _mapped_values(mapped, found).items():
        rivals.setdefault(field, []).append(Column(field, field, value, MAPPED))
    _join_numbered_passages(rivals)
    spare += _beside_a_conversation(rivals)

    values, unused = {}, []
    for field, given in rivals.items():
        winner, *losers = _ranked(given)
        values[field] = winner.value
        if not is_field(field) and _has_value(winner):
            unused.append(winner.header)
        for loser in losers:
            if loser.value != winner.value:
                if loser.rank == winner.rank < FALLBACK:
                    raise ValueError(
                        f"`{winner.name}` and `{loser.name}` both give `{field}`: "
                        f"keep one, or choose with --column {field}=NAME"
                    )
                spare.append(loser)
    for column in filter(_has_value, spare):
        unused.append(column.header)
        values.setdefault(
            f"other_{column.name}" if column.name in FIELDS else column.name, column.value
        )
    return Gathered(values, unused)


def _has_value(column: Column) -> bool:
    return not is_blank(column.value) and column.value not in ([], {})


def _ranked(given: list[Column]) -> list[Column]:
    if len(given) > 1:
        filled = [c for c in given if c.rank == MAPPED or not (is_blank(c.value) or c.value == {})]
        given = filled or given[:1]
    return sorted(given, key=lambda column: column.rank)


def _opened(record: Mapping[str, Any]) -> Iterator[tuple[str, str, Any]]:
    """Each column's header, name and value, with those inside `inputs` and `outputs`."""
    for header, value in record.items():
        name = column_name(header)
        inner = data_or_text(value) if name in WRAPPERS else None
        if not isinstance(inner, Mapping) or "role" in inner:
            yield header, name, value
            continue
        columns = [(f"{header}.{k}", column_name(f"{name}.{k}"), v) for k, v in inner.items()]
        meanings = [meaning_of(name) for _, name, _ in columns]
        is_sure = any(f in FIELDS - _COMMON_WORDS and rank < FALLBACK for f, rank in meanings)
        is_likely = any(field == WRAPPERS[name] for field, _ in meanings) and (
            name == "inputs" or all(field in FIELDS for field, _ in meanings)
        )
        if is_sure or is_likely or ("messages" in inner and conversation_in(inner)):
            yield from columns
        else:  # the object is itself the query, answer or reference
            yield header, name, inner


def _fits(field: str, column: Column) -> bool:
    """Whether a value is of its field's kind, where the name alone could mean something else."""
    value = column.value
    if is_blank(value) or means_nothing(field, value):
        return column.rank < FALLBACK or field == "answer"
    if field in ("tools", "tool_calls"):  # or a count, or a remark
        return isinstance(value, list | dict) or str(value).lstrip().startswith(("[", "{"))
    if column.name == "system" and isinstance(value, str):  # or the name of the graded system
        return (
            len(value.split()) > 3 or value.rstrip().endswith((".", "!", "。")) or len(value) > 40
        )
    if column.rank < FALLBACK:
        return True
    if field in ("messages", "history"):
        return conversation_in(value, pairs=True) is not None
    if field == "contexts":
        data = data_or_text(value)
        items = data if isinstance(data, list) else [data]
        return not items or not all(map(_is_pointer, items))
    return True


def _is_pointer(item: object) -> bool:
    if isinstance(item, str):
        return len(item) < 1000 and bool(_POINTER.fullmatch(item.strip()))
    return not isinstance(item, dict | list)


def _mapped_values(mapped: ColumnMap, found: dict[str, Any]) -> dict[str, Any]:
    values = {field: found.get(path) for field, path in mapped.pairs}
    if len(paths := [path for field, path in mapped.pairs if field == "contexts"]) > 1:
        values["contexts"] = _joined([found.get(path) for path in paths])
    return values


def _joined(cells: list[Any]) -> list[Any]:
    filled = (data_in(c) for c in cells if not (is_blank(c) or means_nothing("contexts", c)))
    return [item for cell in filled for item in (cell if isinstance(cell, list) else [cell])]


def _join_numbered_passages(rivals: dict[str, list[Column]]) -> None:
    """`Context 1`, `Context 2` and so on are the contexts, where no other column gives them."""
    if "contexts" not in rivals and (names := list(filter(_NUMBERED_PASSAGE.fullmatch, rivals))):
        passages = _joined([rivals[name][0].value for name in names])
        if not all(map(_is_pointer, passages)):
            rivals["contexts"] = [Column("contexts", "contexts", passages, FALLBACK)]
            for name in names:
                del rivals[name]


def _beside_a_conversation(rivals: dict[str, list[Column]]) -> list[Column]:
    """Take out what loses where a row has both a conversation and a query."""
    best = {
        field: min(ranks)
        for field in ("messages", "query", "history")
        if (ranks := [column.rank for column in rivals.get(field, ()) if _has_value(column)])
    }
    if "messages" not in best:
        return []
    if best.get("query", 99 * FALLBACK) < best["messages"]:
        return rivals.pop("messages")
    is_chosen = best["messages"] == MAPPED
    losers = [f for f in ("query", "history") if f in best and (is_chosen or best[f] >= FALLBACK)]
    return [column for field in losers for column in rivals.pop(field)]
