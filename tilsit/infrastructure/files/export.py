"""CSV in which text stays text when a spreadsheet opens it."""

import csv
import io
import itertools
import json
import re
from collections.abc import Iterable, Iterator, Sequence

_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
#: The columns by which a run's own table is known.
_OWN_COLUMNS = {"case_id", "line", "try"}
#: As in "'-ing' is a suffix".
_QUOTATION = re.compile(r"'[^'\n]*[^'\s]'(?!\w)")


def csv_lines(header: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[str]:
    """The file, a record at a time. It starts with a BOM, without which Excel misreads UTF-8.

    Numbers stay numbers, None is an empty cell, and lists and objects are JSON. Text is always
    quoted, so that no other separator splits it, and gets a leading `'` if it could run as a
    formula.
    """
    buffer = io.StringIO()
    buffer.write("\ufeff")
    writer = csv.writer(buffer, quoting=csv.QUOTE_NONNUMERIC)
    for row in itertools.chain([header], rows):
        writer.writerow([_cell(value) for value in row])
        yield buffer.getvalue()
        buffer.seek(0)
        buffer.truncate()


def _cell(value: object) -> object:
    if value is None or isinstance(value, int | float):
        return value
    if isinstance(value, list | tuple | dict):
        return json.dumps(value, ensure_ascii=False)
    text = str(value).replace("\x00", "\ufffd")
    return "'" + text if _needs_protecting(text) else text


def _needs_protecting(text: str) -> bool:
    """Whether a cell needs a leading `'`.

    A formula does, and so does text that only looks protected, or reading it back would take its
    own `'` off.
    """
    text = text.lstrip("'")
    return text.startswith(("\t", "\r", "\n")) or text.lstrip().startswith(_FORMULA_STARTS)


def is_own_table(header: Iterable[str]) -> bool:
    return _OWN_COLUMNS.issubset(header)


def unprotected(cell: str, *, is_own: bool) -> str:
    """A cell without the `'` that kept it from running as a formula.

    Other tools protect cells the same way, but in their tables the `'` may open a quotation.
    """
    if cell.startswith("'") and _needs_protecting(cell) and (is_own or not _QUOTATION.match(cell)):
        return cell[1:]
    return cell
