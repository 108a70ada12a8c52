"""Reads JSON and delimited tables as short lines, in which a value keeps its key and record."""

import ast
import csv
import json
import re
import warnings
from collections.abc import Iterator, Mapping
from typing import Any

from tilsit.text.pieces import pieces

_LONGEST_LINE = 200
#: A longer string is read as sentences of its own.
_LONGEST_VALUE = 140
_DEEPEST = 30
#: Python's parser takes far more memory than JSON's.
_LONGEST_REPR = 100_000
_WORD_BREAK = re.compile(r"_+|(?<=[a-z\d])(?=[A-Z])")
#: The key whose value names a record, by preference.
_NAMING_KEYS = [re.compile(it) for it in (r"(?:name|title)$", r"\b(?:id|number|date|day|time)\b")]
_FIGURE = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")
_SPELLED = {True: "yes", False: "no", None: "not given"}


def as_data(text: str) -> dict[Any, Any] | list[Any] | None:
    """The records in JSON, JSON Lines, a Python literal or a delimited table; None for prose."""
    text = text.strip()
    if text[:1] not in ("{", "["):
        return _table(text)
    readers = [_json, lambda lines: [_json(line) for line in lines.splitlines() if line.strip()]]
    for read in (*readers, _literal):
        try:
            data = read(text)
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            continue
        return data if isinstance(data, dict | list) else None
    return None


def _json(text: str) -> Any:
    """Numbers stay as they were written: 12.50 is not 12.5."""
    return json.loads(text, parse_float=str, parse_int=str, strict=False)


def _literal(text: str) -> Any:
    with warnings.catch_warnings(action="ignore"):  # of a bad escape in a string
        return ast.literal_eval(text) if len(text) <= _LONGEST_REPR else None


def _table(text: str) -> list[dict[str, str]] | None:
    """A header of short names, then rows that all have as many cells."""
    header, _, rest = text.partition("\n")
    for delimiter in ",;\t" if rest else "":
        names = header.split(delimiter)
        if len(names) > 1 and all(0 < len(it) <= 30 and it[0] != " " for it in names):
            try:
                rows = [row for row in csv.reader(rest.splitlines(), delimiter=delimiter) if row]
            except csv.Error:
                continue
            if len(set(names)) == len(names) and all(len(row) == len(names) for row in rows):
                return [dict(zip(names, row, strict=True)) for row in rows]
    return None


def as_words(key: object) -> str:
    """`orderId` and `order_id` as "order id"."""
    return _WORD_BREAK.sub(" ", str(key)).strip().lower()


def read_records(data: Any, path: str = "", depth: int = 0) -> Iterator[str]:
    """Lines such as `items: name: Socks; qty: 2`. A list of records is also counted."""
    prefix = f"{path}: " if path else ""
    if isinstance(data, Mapping) and depth < _DEEPEST:
        yield from _record(data, path, depth)
    elif isinstance(data, list) and depth < _DEEPEST:
        if len(data) != 1:
            yield f"{path or 'results'}: {len(data)} in all" if data else f"{prefix}none found"
        for item in data:
            yield from read_records(item, path, depth + 1)
    elif isinstance(data, str) and data[:1] in ("{", "[") and (inner := as_data(data)):
        yield from read_records(inner, path, depth + 1)
    elif isinstance(data, str) and len(data) < _LONGEST_VALUE and _FIGURE.fullmatch(data):
        yield prefix + data  # a long list of them needs no search for sentences
    else:
        yield from (prefix + " ".join(it.text.split()) for it in pieces(_spelled(data)))


def _record(record: Mapping[Any, Any], path: str, depth: int) -> Iterator[str]:
    fields, nested = [], []
    for key, value in record.items():
        if (short := _short(value)) is None:
            nested.append((as_words(key), value))
        else:
            fields.append((as_words(key), short))
    named = (it for key in _NAMING_KEYS for it in fields if key.search(it[0]))
    name = next(named, None)
    prefix, subject = f"{path}: " if path else "", f"{name[0]}: {name[1][:50]}" if name else ""
    line: list[str] = []
    for field in (f"{key}: {value}" for key, value in fields):
        if line and sum(map(len, line)) + len(field) > _LONGEST_LINE:
            yield prefix + "; ".join(line if not subject or subject in line else [subject, *line])
            line = []
        line.append(field)
    if line:
        yield prefix + "; ".join(line if not subject or subject in line else [subject, *line])
    owner = " ".join(filter(None, (path, name[1][:50] if name and depth else "")))[-80:]
    for key, value in nested:
        yield from read_records(value, f"{owner} {key}".strip(), depth + 1)


def _short(value: Any, depth: int = 0) -> str | None:
    """A value that fits within its record's line: a scalar, or a few of them."""
    if not isinstance(value, list | Mapping):
        text = " ".join(_spelled(value).split())
    elif depth or len(value) > (12 if isinstance(value, list) else 4):
        return None
    else:
        inner = [_short(it, 1) for it in (value if isinstance(value, list) else value.values())]
        if None in inner:
            return None
        if isinstance(value, Mapping):
            inner = [f"{as_words(key)} {it}" for key, it in zip(value, inner, strict=True)]
        text = ", ".join(map(str, inner)) or "none"
    return text if len(text) <= _LONGEST_VALUE else None


def _spelled(value: Any) -> str:
    if value is None or isinstance(value, bool):
        return _SPELLED[value]
    return {"True": "yes", "False": "no", "": "none"}.get(text := str(value), text)
