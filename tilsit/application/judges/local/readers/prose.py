"""Reads Markdown or plain text as sentences, list items, table rows and code."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest
from typing import Literal

from tilsit.application.judges.local.calling_off import while_wanted
from tilsit.text.markdown import Block, blocks, plain
from tilsit.text.pieces import pieces
from tilsit.text.scripts import CJK, length

_LONGEST_CODE = 300
_LONGEST_ROW = 400
#: By `length`, a longer line is no heading, even in bold or before a colon.
_LONGEST_LEAD = 120
#: Bullets that aren't Markdown's, and a quotation's marks after its first line.
_MARKER = re.compile(
    rf"""(?:[•·▪‣–>・･ㆍ●○◦■□◆◇▶►※①-⑳❶-❿]\s*)+
      | (?:\d\d?[.．、)）]|[(（]\d\d?[)）]|[一二三四五六七八九十]、|[가나다라마바][.)]\s|[-－])
        \s*(?=[*「“]*(?![一二三四五六七八九十])[{CJK}])""",
    re.VERBOSE,
)
_BOLD_LINE = re.compile(r"\*\*[^*]+\*\*:?|【[^【】\d][^【】]*】|[■◆][^。]+")
_COLONS = (":", "：")


@dataclass(frozen=True, slots=True)
class Piece:
    """It stands at `[start:end]`, and `text` is how it reads.

    `under` is the index of the piece that gives its subject: its heading, the line that
    introduces its list, or the item that it is nested in.
    """

    kind: Literal["sentence", "item", "heading", "header", "row", "code"]
    start: int
    end: int
    text: str
    under: int | None = None


def read_prose(text: str) -> list[Piece]:
    found: list[Piece] = []
    #: What the next piece at each depth of list would stand under.
    leads: list[int | None] = [None]
    heading: int | None = None
    header: tuple[str, ...] = ()
    for block in while_wanted(blocks(text)):
        if block.kind == "heading":
            heading = len(found)
            leads = [heading]
            for it in pieces(text[block.start : block.end]):
                start, end = block.start + it.start, block.start + it.end
                found.append(Piece("heading", start, end, plain(it.text)))
        elif block.kind == "code":
            found += _code(text, block, leads[-1])
        elif block.kind == "header":
            header = tuple(map(plain, block.cells))
            found.append(Piece("header", block.start, block.end, ", ".join(header)))
        elif block.kind == "row":
            found += [
                Piece("row", block.start, block.end, it, leads[0]) for it in _row(header, block)
            ]
        else:
            leads = _add_paragraph(found, text, block, leads, heading)
    return found


def _add_paragraph(
    found: list[Piece], text: str, block: Block, leads: list[int | None], heading: int | None
) -> list[int | None]:
    """Returns the leads for what follows it."""
    under = leads[min(block.depth, len(leads)) - 1] if block.depth else heading
    first = len(found)
    for sentence in pieces(text[block.start : block.end]):
        marker = _MARKER.match(sentence.text)
        skipped = marker.end() if marker else 0
        if not (said := plain(sentence.text[skipped:])):
            continue
        start, end = block.start + sentence.start + skipped, block.start + sentence.end
        is_lead = length(said) <= _LONGEST_LEAD and (
            said.endswith(_COLONS) or _BOLD_LINE.fullmatch(sentence.text) is not None
        )
        is_item = block.depth > 0 or marker is not None
        found.append(Piece("item" if is_item else "sentence", start, end, said, under))
        is_labelled = any(colon in said[:40] for colon in _COLONS)
        if is_lead or (block.depth and len(found) == first + 1 and is_labelled):
            under = len(found) - 1
    if not block.depth:
        return [under]
    return [*leads[: block.depth], first if len(found) > first else under]


def _row(header: tuple[str, ...], block: Block) -> Iterator[str]:
    """Each cell with its column. A long row comes in parts, which each repeat its first cell."""
    cells = [
        f"{name}: {it.text}" if name else it.text
        for name, cell in zip_longest(header, block.cells, fillvalue="")
        for it in pieces(plain(cell))
    ]
    part: list[str] = []
    for cell in cells:
        if part and sum(map(length, part)) + length(cell) > _LONGEST_ROW:
            yield "; ".join(part)
            part = [cells[0][:60]]
        part.append(cell)
    if part:
        yield "; ".join(part)


def _code(text: str, block: Block, under: int | None) -> Iterator[Piece]:
    """Whole lines, as many as fit in one piece."""
    start = block.start
    while start < block.end:
        end = min(start + _LONGEST_CODE, block.end)
        if end < block.end and (line_end := text.rfind("\n", start, end)) > start:
            end = line_end
        if said := text[start:end].strip():
            first = text.index(said, start)
            yield Piece("code", first, first + len(said), " ".join(said.split()), under)
        start = end
