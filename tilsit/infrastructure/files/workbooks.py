"""xlsx workbooks, read as a spreadsheet displays them."""

import itertools
import math
import zipfile
import zlib
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import lru_cache
from pathlib import Path
from xml.parsers import expat

from tilsit.domain.cells import Displayed
from tilsit.domain.columns import ColumnMap
from tilsit.domain.errors import BadInput
from tilsit.domain.reading import Entry
from tilsit.domain.row import BadRow
from tilsit.infrastructure.files.header import HEADER_WITHIN, Header, likeliest_header, no_header
from tilsit.infrastructure.files.source import require_room
from tilsit.infrastructure.files.xlsx import Cell, Damaged, Merge, Workbook

#: Excel's built-in dates, which each reader sees in their own locale's order.
_LOCAL_DATES = ("mm-dd-yy", "m/d/yy h:mm")
_UNSAVED = "is a formula with no saved value: make it text, or save it from a spreadsheet"
_MISFIT = "is damaged, as what it holds doesn't fit its type: type it in again"
_TEXT_KINDS = ("s", "str", "inlineStr", "e")
#: The characters that take as long to read as one cell does, even an empty one.
_CELL_CHARS = 32
_DAMAGE = (
    *(Damaged, zipfile.BadZipFile, zlib.error, expat.ExpatError),
    *(EOFError, LookupError, NotImplementedError, OverflowError, ValueError),
)


class _Unreadable(ValueError):
    """A cell can't be read. The message is the cause of the bad row."""


def workbook(path: Path, mapped: ColumnMap) -> Iterator[Entry]:
    """The one visible sheet that has a header. A formula gives the value that was last saved."""
    try:
        with zipfile.ZipFile(path) as archive:
            book = Workbook(archive, path.stat().st_size)
            yield from _entries(book, *_sheet_of_cases(book, mapped))
    except BadInput:
        raise
    except _DAMAGE as error:
        raise BadInput("not an xlsx workbook, or one that is damaged or has a password") from error


def _sheet_of_cases(book: Workbook, mapped: ColumnMap) -> tuple[str, int, list[str]]:
    """Its part, the number of its header's row, and the header."""
    headed = []
    widest: list[str] = []
    for part in book.sheets:
        rows = itertools.islice(book.rows(part), HEADER_WITHIN)
        top = {n: _names(book, n, cells) for n, cells in rows if n <= HEADER_WITHIN}
        filled = [list(names.values()) for names in top.values()]
        fit, index = likeliest_header(filled, mapped)
        widest = max([widest, *filled], key=len)
        if fit.known:
            line, names = list(top.items())[index]
            headed.append((fit, part, line, [names.get(n + 1, "") for n in range(max(names))]))
    if not headed:
        raise no_header([widest], mapped)
    headed = [each for each in headed if each[0].is_sure] or headed
    if len(headed) > 1:
        titles = ", ".join(book.sheets[each[1]] for each in headed[:10])
        raise BadInput(f"the sheets {titles} all hold cases: hide all but one")
    return headed[0][1:]


def _names(book: Workbook, line: int, cells: list[Cell]) -> dict[int, str]:
    """The texts of a row that may be the header, by column."""
    names = {}
    for cell in cells:
        try:
            names[cell.column] = _shown(book, line, cell._replace(value=(cell.value or "")[:1000]))
        except _Unreadable:
            continue
    return {column: name for column, name in names.items() if name}


def _entries(book: Workbook, part: str, header_line: int, names: list[str]) -> Iterator[Entry]:
    header, width = Header(names), len(names)
    named = [column for column, name in enumerate(names, 1) if name.strip()]
    merges = (m for m in _merges(book, part, width) if m.top > header_line and m.left <= width)
    waiting = sorted(merges, key=lambda merge: -merge.top)
    filling: dict[int, tuple[int, str]] = {}  # a column's index: the last row to fill, and the text
    size = 0
    for line, cells in book.rows(part):
        cells = [cell for cell in cells if cell.column <= width]  # not a note beside the table
        if line <= header_line or not cells:
            continue
        shown, fault = [""] * width, None
        for cell in cells:
            try:
                shown[cell.column - 1] = _shown(book, line, cell)
            except _Unreadable as error:
                fault = fault or str(error)
        has_own_cells = any(shown)
        while waiting and waiting[-1].top <= line:
            merge = waiting.pop()
            if merge.left <= named[0] < named[-1] <= merge.right:
                has_own_cells &= merge.top < line  # or it is a heading across the whole table
                continue
            text = shown[merge.left - 1] if merge.top == line else ""
            for index in range(merge.left - 1, min(merge.right, width)):
                filling[index] = merge.bottom, text
        if fault:
            yield BadRow(line, fault)
        elif has_own_cells:
            for index, (bottom, text) in filling.items():
                shown[index] = text if line <= bottom else shown[index]
            require_room(size := size + sum(map(len, shown)))
            yield from header.entries(line, shown)


def _merges(book: Workbook, part: str, width: int) -> list[Merge]:
    """This reads the sheet through, so that one past a limit is refused before its first row."""
    book.admit(part)
    merges: list[Merge] = []
    size = 0
    for _, cells in book.rows(part, merges):
        if cells:
            size += width * _CELL_CHARS + sum(len(cell.value or "") for cell in cells)
            require_room(size)
    require_room(size + _CELL_CHARS * sum(max(min(m.right, width) - m.left, 0) for m in merges))
    return merges


def _shown(book: Workbook, line: int, cell: Cell) -> str:
    """The cell as the sheet displays it: £5.50 and 02134, not 5.5 and 2134."""
    from openpyxl.utils import datetime as dates
    from openpyxl.utils import escape, get_column_letter

    if cell.kind == "too_long":
        raise _Unreadable(cell.value)
    if not cell.value:
        if cell.is_formula and cell.kind == "n":
            raise _Unreadable(f"{get_column_letter(cell.column)}{line} {_UNSAVED}")
        return ""
    if cell.kind in _TEXT_KINDS:
        return str(escape.unescape(cell.value)).replace("\r\n", "\n")
    code = book.format_of(cell)
    try:
        if cell.kind == "b":
            return "TRUE" if int(cell.value) else "FALSE"
        if cell.kind == "d":
            return _moment(dates.from_ISO8601(cell.value), code)
        if cell.kind == "n" and math.isfinite(number := float(cell.value)):
            if not _is_a_date(code):
                is_whole = cell.value.removeprefix("-").isdigit()
                return _number(int(cell.value) if is_whole else number, code)
            epoch = dates.MAC_EPOCH if book.counts_from_1904 else dates.WINDOWS_EPOCH
            return _moment(dates.from_excel(number, epoch, timedelta=_is_a_duration(code)), code)
    except OverflowError:
        return "#VALUE!"  # a number that no date has
    except ValueError:
        pass
    raise _Unreadable(f"{get_column_letter(cell.column)}{line} {_MISFIT}")


@lru_cache(256)
def _is_a_date(code: str) -> bool:
    from openpyxl.styles.numbers import is_date_format

    return bool(is_date_format(code))


def _is_a_duration(code: str) -> bool:
    from openpyxl.styles.numbers import is_timedelta_format

    return bool(is_timedelta_format(code))


def _moment(value: object, code: str) -> str:
    if isinstance(value, datetime) and code in _LOCAL_DATES:
        return value.isoformat(" ", "minutes")[: 16 if "h" in code else 10]
    if isinstance(value, timedelta):  # which a sheet counts in days
        return _formatted(value / timedelta(days=1), code) or str(value)
    return _formatted(value, code) or str(value)


def _number(value: float, code: str) -> Displayed:
    plain = f"{value:.15g}" if isinstance(value, float) else str(value)
    shown = Displayed(plain if code in ("General", "@") else _formatted(value, code) or plain)
    shown.number = value
    return shown


def _formatted(value: object, code: str) -> str | None:
    """Without the spaces that align a column. None where the format can't show the value."""
    from xlfmt import format_value

    try:
        text = " ".join(format_value(value, code).split())
    except (ValueError, ArithmeticError, LookupError, TypeError):
        return None
    return text if text.strip("#") else None
