"""Markdown: its blocks with their places, and its text without the markup."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, islice, pairwise
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, blockquote
from markdown_it.token import Token

from tilsit.text.scripts import CJK, has_cjk

#: Stands where code was, so that the words on either side of it don't meet.
CODE = "\ufffc"

#: A fence's marks wherever they stand, with the rest of the line if that only names a language.
_FENCE_MARKS = re.compile(
    r"(`{3,}+|^[ \t]*+~{3,}+|(?<![\s~])~{3,}+(?=\s*?$))"
    r"([ \t]*+\w[\w+#.-]*+(?:[ \t]++(?:\w++=|\{)[^\n`]*+)?[ \t]*+\r?\n)?",
    re.MULTILINE,
)
_FENCED_IN_A_LINE = re.compile(r"(?<!`)(`{3,}+)([^`\n]++)\1(?!`)")
_ENDS_IN_A_FENCE = re.compile(r"[^\s`]```\s*?\n")
_INLINE_CODE = re.compile(r"(?<!`)(`{1,3})[^`\n]++\1")
_LIST_NUMBER = re.compile(
    rf"""^[ \t>#*_]*+(?:
        \d{{1,3}}(?:\.\d{{1,2}}){{0,3}}[.)][*_]*+(?=\s) | \d{{1,3}}、 | \(\d{{1,3}}\)
      | \d\d?[.)](?=[{CJK}]) | (?<=\#\ )\d{{1,3}}(?:\.\d{{1,2}}){{0,3}}(?=\s)
    )""",
    re.VERBOSE | re.MULTILINE,
)
#: Past this many quotations in a text, each takes in only so many lines that lack its `>`.
_MANY_QUOTATIONS = 32
_MOST_UNMARKED_LINES = 4
_MAY_BE_MARKED = re.compile(r"^[ \t]*+(?:[-+*#>`~]|\d++[.)])|\|", re.MULTILINE)
_INLINE_MARKUP = re.compile(r"[*`]|\]\(|(?<!\w)_|&\w+;")
#: Markdown sees no emphasis where its marks touch a letter, as they must in text with no spaces.
_UNSPACED_EMPHASIS = re.compile(
    rf"(?<![*_`\\])(\*{{1,3}}+|__)(?=[^*_]{{0,80}}?[{CJK}])([^\s*_`][^*_`]{{0,200}}+)(?<!\s)\1"
)


def _quotation(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """The parser's own rule looks ahead to a blank line each time, which takes quadratic time.

    This limits that, and so may split a paragraph in a text of many quotations.
    """

    def is_marked(n: int) -> bool:
        is_inside = state.sCount[n] >= state.blkIndent
        return is_inside and state.src.startswith(">", state.bMarks[n] + state.tShift[n])

    if not silent and is_marked(start):
        state.env["quotations"] = state.env.get("quotations", 0) + 1
        if state.env["quotations"] > _MANY_QUOTATIONS:
            unmarked = (n for n in range(start, end) if not is_marked(n))
            end = next(islice(unmarked, _MOST_UNMARKED_LINES, None), end)
    return blockquote(state, start, end, silent)


#: Indented text is prose, and "[1]: …" is a line like any other.
_PARSER = MarkdownIt(options_update={"html": False}).enable("table")
_PARSER.disable(["code", "lheading", "reference"])
_PARSER.block.ruler.at("blockquote", _quotation, {"alt": ["paragraph", "blockquote", "list"]})


def without_inline_markup(text: str) -> str:
    """The text less its inline code, and with a dash for each list number."""
    return _LIST_NUMBER.sub("-", _INLINE_CODE.sub(CODE, text) if "`" in text else text)


class Block(NamedTuple):
    """A stretch of the text, less the marker of its list or heading, or its fences.

    `depth` is how many lists it is in, or a heading's level. A table's `header` and each `row`
    have `cells`. `code` has the `language` that its fence names, and may lack a closing fence.
    """

    kind: Literal["paragraph", "heading", "code", "header", "row"]
    start: int
    end: int
    depth: int = 0
    cells: tuple[str, ...] = ()
    language: str = ""
    is_closed: bool = True


class CodeBlock(NamedTuple):
    """A code block's text, with no space at either end."""

    text: str
    language: str = ""
    is_closed: bool = True


def blocks(text: str) -> list[Block]:
    """The blocks in order. Every line with a letter or a digit is in one, but for a code fence."""
    text = _with_plain_breaks(text)
    if not _MAY_BE_MARKED.search(text):
        return [Block("paragraph", 0, len(text))] if text.strip() else []
    tokens, lines, starts = _parsed(text)
    found, next_line = [], 0
    for block, first, last in (*_located(tokens, lines, starts), (None, len(lines), 0)):
        found += [  # the parser passes over what is nested too deeply, and a bare "42."
            Block("paragraph", starts[n], starts[n + 1] - 1)
            for n in range(next_line, first)
            if any(map(str.isalnum, lines[n]))
        ]
        if block is not None and text[block.start : block.end].strip():
            found.append(block)
        next_line = last
    return found


def split_at_fences(text: str, *, anywhere: bool = False) -> list[str | CodeBlock]:
    """The text and its code blocks by turns. A block that is never closed runs to the end.

    Models and people put fences where Markdown has none: after a line's last word, or around code
    that is outdented from its list. These count if they close what would be left open, or always
    with `anywhere`, which takes ```this``` for a block too.
    """
    if "```" not in text and "~~~" not in text:
        return [text]
    if anywhere:
        return _split(_with_fences_apart(text))
    parts = _split(text)
    codes = (part for part in parts if isinstance(part, CodeBlock))
    if any(not code.is_closed or _ENDS_IN_A_FENCE.search(code.text) for code in codes):
        mended = _split(_with_fences_apart(text))
        return parts if _is_left_open(mended) else mended
    return parts


def outside_fences(text: str, *, anywhere: bool = False) -> tuple[str, bool]:
    """The text with `CODE` for each code block, and whether the last of them is left open."""
    parts = split_at_fences(text, anywhere=anywhere)
    return "".join(it if isinstance(it, str) else CODE for it in parts), _is_left_open(parts)


def _split(text: str) -> list[str | CodeBlock]:
    tokens, lines, starts = _parsed(_with_plain_breaks(text))
    parts: list[str | CodeBlock] = []
    done = 0
    for block, first, last in _located(tokens, lines, starts):
        if block.kind == "code":
            code = CodeBlock(text[block.start : block.end].strip(), block.language, block.is_closed)
            parts += [text[done : starts[first]], code]
            done = starts[last] - 1
    return [*parts, text[done:]]


def _is_left_open(parts: Sequence[str | CodeBlock]) -> bool:
    return any(not part.is_closed for part in parts[-2:] if isinstance(part, CodeBlock))


def _with_fences_apart(text: str) -> str:
    """Each fence on a line of its own."""
    text = _FENCED_IN_A_LINE.sub("\\1\n\\2\\1\n", text)
    return _FENCE_MARKS.sub(lambda it: "\n" + it[1].lstrip() + (it[2] or "\n"), text)


def _with_plain_breaks(text: str) -> str:
    """The text with line feeds for all line breaks, at the same offsets."""
    return text.replace("\r\n", " \n").replace("\r", "\n")


def _parsed(text: str) -> tuple[list[Token], list[str], list[int]]:
    """The block tokens, the lines, and where each line starts."""
    tokens: list[Token] = []
    _PARSER.block.parse(text, _PARSER, {}, tokens)
    lines = text.split("\n")
    return tokens, lines, [0, *accumulate(len(line) + 1 for line in lines)]


def _located(
    tokens: Sequence[Token], lines: Sequence[str], starts: Sequence[int]
) -> Iterator[tuple[Block, int, int]]:
    """Each block, with its first line and the line after its last."""
    depth, is_long_number = 0, False
    cells: list[str] = []
    for before, token in pairwise([Token("", "", 0), *tokens]):
        if token.type.endswith(("_list_open", "_list_close")):
            depth += token.nesting
        elif token.type == "list_item_open":
            is_long_number = len(token.info) > 2  # "1990. That was the year" is no list
        elif token.type == "tr_open":
            row, cells = token.map or [0, 0], []
        elif before.type in ("th_open", "td_open"):
            cells.append(token.content)
        elif token.type == "tr_close":
            line, start = lines[row[0]], starts[row[0]]
            if sum(map(str.isalnum, line)) > sum(map(str.isalnum, "".join(cells))):
                cells[-1] = line[line.rfind(cells[-1]) :].strip(" |")  # more cells than columns
            kind: Literal["header", "row"] = "header" if before.type == "th_close" else "row"
            yield Block(kind, start, start + len(line), depth, tuple(cells)), row[0], row[1]
        elif token.type == "fence" and token.map:
            first, last = token.map
            held = token.content.count("\n") + (not token.content.endswith("\n"))
            end = starts[min(first + 1 + held, len(lines))] - 1 if token.content else 0
            has_last_line = last - first - 1 > (held if token.content else 0)
            code = Block(
                "code",
                starts[first + 1],
                max(end, starts[first + 1]),
                language="".join(token.info.split()[:1]),
                is_closed=has_last_line and token.markup in lines[last - 1],
            )
            yield code, first, last
        elif token.type == "inline" and token.map:
            first, last = token.map
            opening = token.content.partition("\n")[0].strip()
            opens_at = starts[first] + max(lines[first].rfind(opening), 0)
            start = starts[first] if is_long_number else opens_at
            if before.type == "heading_open":
                end = opens_at + len(opening)
                yield Block("heading", start, end, int(before.tag[1])), first, last
            else:
                yield Block("paragraph", start, starts[last] - 1, depth), first, last
            is_long_number = False


def plain(text: str) -> str:
    """One sentence or cell as it reads: on one line, and with no emphasis or link syntax."""
    if has_cjk(text):
        text = _UNSPACED_EMPHASIS.sub(r"\2", text)
    if _INLINE_MARKUP.search(text):
        parts: list[str] = []
        target = ""
        for token in _PARSER.parseInline(text)[0].children or ():
            if token.type == "link_open":
                target = str(token.attrs["href"]) if token.markup != "autolink" else ""
            elif token.type == "link_close":
                parts.append(f" ({target})" if target not in parts[-1:] and ":" in target else "")
            elif token.type.endswith("break"):
                parts.append(" ")
            else:  # a sentence may hold only one end of an emphasis
                parts.append(
                    token.content.replace("**", "") if token.type == "text" else token.content
                )
        text = "".join(parts)
    return " ".join(text.split())
