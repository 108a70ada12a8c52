"""The parts of an xlsx file, read as streams.

A small file can unpack to gigabytes, and openpyxl's reader builds whatever it finds, so only what
a table of cases needs is kept here, and each such thing has a limit.
"""

import posixpath
import re
import zipfile
from collections.abc import Iterator
from typing import NamedTuple
from xml.parsers import expat

from tilsit.domain.case import MAX_BODY_BYTES
from tilsit.domain.errors import BadInput
from tilsit.domain.limits import MB, megabytes
from tilsit.infrastructure.files.source import ROW_TOO_LONG

LAST_ROW, LAST_COLUMN = 1_048_576, 16_384

#: A file may unpack to so many times its size, within these two sizes. Text packs about 5 to 1.
_MOST_RATIO, _ALWAYS_UNPACKED, _MOST_UNPACKED = 100, 16 * MB, 256 * MB
_MOST_SHEETS, _MOST_STYLES, _MOST_MERGES, _MOST_TEXTS = 1_000, 100_000, 200_000, 2_000_000
_DEEPEST, _LONGEST_TAG, _LONGEST_FORMAT = 64, MB, 255
_CHUNK = 16 * 1024
_PLACE = re.compile(r"\$?([A-Za-z]{1,3})\$?([0-9]{1,18})")


class Damaged(Exception):
    """The file is no workbook as the format describes one."""


class Cell(NamedTuple):
    """A cell as the file has it.

    `kind` is the format's own letter for the type. `value` is None where none was saved.
    """

    column: int
    kind: str
    value: str | None
    style: int
    is_formula: bool


class Merge(NamedTuple):
    """A range of merged cells. Columns and rows count from 1."""

    left: int
    top: int
    right: int
    bottom: int


class _Element(NamedTuple):
    parent: str
    name: str
    attributes: dict[str, str]
    text: str


class Workbook:
    """An open xlsx file.

    `sheets` has the title of each visible worksheet, by the name of its part.
    """

    def __init__(self, archive: zipfile.ZipFile, size: int) -> None:
        self._archive = archive
        self._most = min(max(_MOST_RATIO * size, _ALWAYS_UNPACKED), _MOST_UNPACKED)
        self._unpacked: dict[str, int] = {}
        self._total = 0
        self.sheets: dict[str, str] = {}
        self.counts_from_1904 = False
        main = _part_of(self._links(""), "officeDocument")
        if main is None:
            raise Damaged
        links = self._links(main)
        self._read_sheets(main, links)
        self._texts = self._read_texts(_part_of(links, "sharedStrings"))
        self._formats = self._read_formats(_part_of(links, "styles"))

    def format_of(self, cell: Cell) -> str:
        return self._formats[cell.style] if 0 <= cell.style < len(self._formats) else "General"

    def rows(
        self, part: str, merges: list[Merge] | None = None
    ) -> Iterator[tuple[int, list[Cell]]]:
        """Each row's number and its cells that hold something.

        Merged ranges are listed after the rows, and are added to `merges`.
        """
        number = column = size = 0
        cells: list[Cell] = []
        pieces: list[str] = []
        is_formula = False
        for parent, name, attributes, text in self._elements(part):
            if (name == "v" and parent == "c" and text) or (name == "t" and parent in ("is", "r")):
                size += len(text)
                pieces += [text] * bool(text and size <= 2 * MAX_BODY_BYTES)
            elif name == "f" and parent == "c":
                is_formula = True
            elif name == "c":
                column = _place(attributes["r"])[0] if "r" in attributes else column + 1
                if pieces or is_formula:
                    cells.append(self._cell(column, attributes, pieces, is_formula))
                    pieces, is_formula = [], False
                if max(column, len(cells)) > LAST_COLUMN:
                    raise BadInput(f"a sheet has at most {LAST_COLUMN:,} columns")
            elif name == "row" and parent == "sheetData":
                number = _row_number(float(attributes.get("r", number + 1)))
                if size > 2 * MAX_BODY_BYTES:
                    cells = [Cell(1, "too_long", ROW_TOO_LONG, 0, False)]
                yield number, cells
                cells, column, size = [], 0, 0
            elif name == "mergeCell" and merges is not None:
                first, _, last = attributes["ref"].partition(":")
                if _PLACE.fullmatch(first) and _PLACE.fullmatch(last):  # not whole columns or rows
                    merges.append(Merge(*_place(first), *_place(last)))
                _at_most(len(merges), _MOST_MERGES, "merged ranges in a sheet")

    def admit(self, part: str) -> None:
        """Raise BadInput if there is no room to read this part to its end."""
        self._count(part, self._archive.getinfo(part).file_size)

    def _cell(
        self, column: int, given: dict[str, str], pieces: list[str], is_formula: bool
    ) -> Cell:
        kind, value = given.get("t", "n"), "".join(pieces) or None
        if kind == "s" and value is not None:
            is_known = value.isdecimal() and len(value) < 10 and int(value) < len(self._texts)
            kind, value = (kind, self._texts[int(value)]) if is_known else ("lost", value)
        return Cell(column, kind, value, int(given.get("s") or 0), is_formula)

    def _links(self, part: str) -> dict[str, tuple[str, str]]:
        """The kind and the name of each part that this one refers to, by id."""
        folder, name = posixpath.split(part)
        links = {}
        for link in self._whole(posixpath.join(folder, "_rels", f"{name}.rels")):
            if link.name == "Relationship":
                target = posixpath.normpath(posixpath.join("/", folder, link.attributes["Target"]))
                kind = link.attributes["Type"].rpartition("/")[2]
                links[link.attributes["Id"]] = kind, target.lstrip("/")
                _at_most(len(links), 10 * _MOST_SHEETS, "parts")
        return links

    def _read_sheets(self, main: str, links: dict[str, tuple[str, str]]) -> None:
        saved = set(self._archive.namelist())
        for _, name, attributes, _ in self._whole(main):
            if name == "workbookPr":
                self.counts_from_1904 |= attributes.get("date1904") in ("1", "true")
            elif name == "sheet" and attributes.get("state", "visible") == "visible":
                link = next((it for key, it in attributes.items() if key.endswith(":id")), "")
                kind, part = links.get(link, ("", ""))
                if kind == "worksheet" and part in saved:
                    self.sheets[part] = attributes["name"][:60]
                    _at_most(len(self.sheets), _MOST_SHEETS, "visible sheets")

    def _read_texts(self, part: str | None) -> list[str]:
        """A text's phonetic guide is no part of it."""
        texts: list[str] = []
        pieces: list[str] = []
        size = 0
        for parent, name, _, text in self._whole(part):
            if name == "t" and parent in ("si", "r") and text and size <= MAX_BODY_BYTES:
                pieces.append(text)
                size += len(text)
            elif name == "si":
                texts.append("".join(pieces))
                pieces, size = [], 0
                _at_most(len(texts), _MOST_TEXTS, "different texts")
        return texts

    def _read_formats(self, part: str | None) -> list[str]:
        """The number format of each style."""
        from openpyxl.styles.numbers import BUILTIN_FORMATS

        codes, used = dict(BUILTIN_FORMATS), []
        for parent, name, attributes, _ in self._whole(part):
            if name == "numFmt" and parent == "numFmts":
                if len(code := attributes.get("formatCode", "General")) <= _LONGEST_FORMAT:
                    codes[int(attributes["numFmtId"])] = code
            elif name == "xf" and parent == "cellXfs":
                used.append(int(attributes.get("numFmtId", 0)))
            _at_most(max(len(codes), len(used)), _MOST_STYLES, "styles")
        return [codes.get(number, "General") for number in used]

    def _whole(self, part: str | None) -> Iterator[_Element]:
        """Nothing for a part that is referred to and wasn't saved."""
        if part is not None and part in self._archive.NameToInfo:
            self.admit(part)
            yield from self._elements(part)

    def _count(self, part: str, size: int) -> None:
        if (more := size - self._unpacked.get(part, 0)) > 0:
            self._unpacked[part], self._total = size, self._total + more
        if self._total > self._most:
            raise BadInput(
                f"it unpacks to more than {megabytes(self._most)}, the most for a workbook of its "
                "size: save the sheet as CSV"
            )

    def _elements(self, part: str) -> Iterator[_Element]:
        """Each as it ends, under its name with no prefix. Only `v` and `t` have their text."""
        info = self._archive.getinfo(part)
        # Python unpacks the other methods with no limit, and no spreadsheet writes them.
        if (
            info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
            or info.flag_bits & 1
        ):
            raise Damaged
        reader, size = _Reader(), 0
        with self._archive.open(info) as source:
            while chunk := source.read(_CHUNK):
                self._count(part, size := size + len(chunk))
                yield from reader.feed(chunk, size)
        yield from reader.feed(b"", size)


class _Reader:
    def __init__(self) -> None:
        self._open: list[tuple[str, dict[str, str]]] = [("", {})]
        self._ended: list[_Element] = []
        self._text: list[str] = []
        self._room = 0
        self._parser = parser = expat.ParserCreate(intern=None)
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = self._add, self._refuse

    def feed(self, chunk: bytes, size: int) -> list[_Element]:
        """`size` is of all the chunks so far. An empty one ends the part."""
        self._parser.Parse(chunk, not chunk)
        if chunk and size - self._parser.CurrentByteIndex > _LONGEST_TAG:
            raise Damaged
        ended, self._ended = self._ended, []
        return ended

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        name = tag.rpartition(":")[2]
        self._open.append((name, attributes))
        if name in ("v", "t"):
            self._room = MAX_BODY_BYTES + 1
        if len(self._open) > _DEEPEST:
            raise Damaged

    def _add(self, text: str) -> None:
        if self._room > 0:
            self._text.append(text)
            self._room -= len(text)

    def _end(self, _tag: str) -> None:
        name, attributes = self._open.pop()
        self._ended.append(_Element(self._open[-1][0], name, attributes, "".join(self._text)))
        self._text, self._room = [], 0

    def _refuse(self, *_: object) -> None:
        """A document type could define entities, which grow as they are read."""
        raise Damaged


def _part_of(links: dict[str, tuple[str, str]], wanted: str) -> str | None:
    return next((part for kind, part in links.values() if kind == wanted), None)


def _place(reference: str) -> tuple[int, int]:
    """The column and the row of `B7`."""
    if not (found := _PLACE.fullmatch(reference)):
        raise Damaged
    column = 0
    for letter in found[1].upper():
        column = 26 * column + ord(letter) - ord("A") + 1
    return column, _row_number(int(found[2]))


def _row_number(number: float) -> int:
    if number > LAST_ROW:
        raise BadInput(f"there is a row {number:,.0f}, and a sheet has at most {LAST_ROW:,} rows")
    return int(number)


def _at_most(count: int, most: int, what: str) -> None:
    if count > most:
        raise BadInput(f"a workbook may have at most {most:,} {what}")
