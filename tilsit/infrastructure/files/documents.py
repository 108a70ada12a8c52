"""JSON Lines and JSON."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tilsit.domain.case import MAX_BODY_BYTES
from tilsit.domain.columns import ColumnMap
from tilsit.domain.errors import BadInput
from tilsit.domain.exports.documents import key_of_rows, rows_of_export
from tilsit.domain.limits import MAX_SET_VALUES, MAX_VALUES, require_few_values
from tilsit.domain.reading import Entry
from tilsit.domain.row import BadRow
from tilsit.infrastructure.files.source import FENCE, ROW_TOO_LONG, TOO_DEEP, lines_of, open_text

_SPACE = re.compile(r"\s*")
_GAP = re.compile(r"[\s,:]*")
_TOO_MANY_DIGITS = "a number has too many digits"
#: A large JSON file may hold a value for so many of its bytes.
_BYTES_A_VALUE = 16


def json_lines(path: Path, mapped: ColumnMap) -> Iterator[Entry]:
    with open_text(path) as file:
        is_first = True
        for number, line in enumerate(lines_of(file), 1):
            if is_first and line.strip() in ("[", "{"):  # indented JSON under the wrong name
                yield from json_document(path, mapped)
                return
            is_first = is_first and not line.strip()
            if len(line) > MAX_BODY_BYTES:
                yield BadRow(number, ROW_TOO_LONG)
                continue
            text = line.lstrip("\ufeff").strip()  # joined files keep their BOMs
            if text and not FENCE.fullmatch(text):
                yield _json_line(text.removesuffix(","), number)


def _json_line(text: str, number: int) -> Entry:
    try:
        require_few_values(text.encode(), MAX_VALUES, "a row")
        return number, json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        return BadRow(number, f"not JSON: {error.msg}: column {error.colno}")
    except BadInput as error:
        return BadRow(number, str(error))
    except ValueError:
        return BadRow(number, _TOO_MANY_DIGITS)
    except RecursionError:
        return BadRow(number, TOO_DEEP)


def _whole_text(path: Path) -> str:
    with open_text(path) as file:
        text = file.read()
    most = max(MAX_SET_VALUES, len(text) // _BYTES_A_VALUE)
    try:
        require_few_values(text.encode(), most, "a JSON file of this size")
    except BadInput as error:
        raise BadInput(f"{error}: save a larger set as JSON Lines") from None
    return text


def exported_rows(document: object) -> list[Entry] | None:
    """The rows of an export, numbered from 1, since they have no line of their own."""
    rows = rows_of_export(document) if isinstance(document, dict) else None
    return None if rows is None else list(enumerate(rows, 1))


def json_document(path: Path, mapped: ColumnMap) -> Iterator[Entry]:
    """A list of rows, an object that holds such a list, or rows one after another."""
    text = _whole_text(path)
    decoder = json.JSONDecoder(strict=False)

    def skip(pattern: re.Pattern[str], offset: int) -> int:
        match = pattern.match(text, offset)
        return match.end() if match else offset

    def members(opening: int) -> Iterator[tuple[int, Any]]:
        """The offset and value of all that a list holds, or of an object's keys and values."""
        offset = skip(_GAP, opening + 1)
        while text[offset] not in "]}":
            value, end = decoder.raw_decode(text, offset)
            yield offset, value
            offset = skip(_GAP, end)

    found: list[tuple[int, Any]] = []
    start = skip(_SPACE, 0)
    try:
        while start < len(text):
            document, end = decoder.raw_decode(text, start)
            if isinstance(document, list):
                document.clear()  # or every row would be held twice
                found += members(start)
            elif not found and skip(_SPACE, end) == len(text) and (rows := exported_rows(document)):
                yield from rows
            elif isinstance(document, dict) and (key := key_of_rows(document, mapped)):
                offsets = [offset for offset, value in members(start) if value == document[key]]
                found += members(offsets[0])
            else:
                found.append((start, document))
            start = skip(_SPACE, end)
    except json.JSONDecodeError as error:
        raise BadInput(
            f"line {error.lineno}: not JSON: {error.msg}: column {error.colno}"
        ) from None
    except RecursionError:
        raise BadInput(TOO_DEEP) from None
    except BadInput:
        raise
    except ValueError:
        raise BadInput(_TOO_MANY_DIGITS) from None

    if len(found) == 1 and (rows := exported_rows(found[0][1])):  # an export inside a list
        yield from rows
        return
    line, counted = 1, 0
    for offset, row in found:
        line, counted = line + text.count("\n", counted, offset), offset
        yield line, row
