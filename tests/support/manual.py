"""The manual's pages, and their code blocks.

A comment on the line above a block says how it is tested, where its language doesn't:

    <!-- file: rules.toml -->             it is saved under that name, for a later block to use
    <!-- needs: a Docker engine -->       it isn't run, since the tests lack that
    <!-- run by: tests/a/sites.py -->     it is too slow to run twice, and that file runs it
"""

import re
from dataclasses import dataclass
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
README = ROOT / "README.md"
REFERENCE = ROOT / "docs" / "reference.md"
PAGES = [README, *sorted((ROOT / "docs").glob("*.md"))]

#: All that a block may say it needs.
LACKING = {"a Docker engine", "a package index", "an idle machine", "minutes of CPU"}
_COMMANDS = ("sh", "python")
_OUTPUTS = ("json", "text")
_MARKER = re.compile(r"<!-- (file|needs|run by): (.+) -->\s*")


@dataclass(frozen=True)
class Block:
    language: str
    text: str
    line: int
    marker: str | None = None
    value: str | None = None

    @property
    def is_command(self):
        return self.marker is None and self.language in _COMMANDS

    @property
    def is_output(self):
        """Whether it shows a part of what the block before it prints."""
        return self.marker is None and self.language in _OUTPUTS


def _tokens(text):
    return MarkdownIt().enable("table").parse(text)


def _inline(text):
    return [child for token in _tokens(text) for child in token.children or ()]


def read(page):
    return page.read_text(encoding="utf-8")


def blocks(text):
    """Fenced and indented ones alike."""
    found, tokens = [], _tokens(text)
    for before, token in zip([None, *tokens], tokens, strict=False):
        if token.type in ("fence", "code_block"):
            marker = before and before.type == "html_block" and _MARKER.fullmatch(before.content)
            marks = marker.groups() if marker else ()
            found.append(Block(token.info, token.content, token.map[0] + 1, *marks))
    return found


def untested(text):
    """The lines of the blocks that nothing runs, and whose marker doesn't rightly say why."""
    found = blocks(text)

    def is_tested(place, block):
        match block.marker:
            case "needs":
                return block.value in LACKING
            case "run by":
                runner = read(ROOT / block.value)
                return all(f'"{word}"' in runner for word in block.text.split()[1:])
            case "file":
                return any(it.is_command and block.value in it.text for it in found[place:])
        return block.is_command or (block.is_output and place > 0 and found[place - 1].is_command)

    return [block.line for place, block in enumerate(found) if not is_tested(place, block)]


def code_spans(text):
    return [it.content for it in _inline(text) if it.type == "code_inline"]


def links(text):
    """Where its links and images lead."""
    return [it.attrs[key] for it in _inline(text) for key in ("href", "src") if key in it.attrs]


def anchors(text):
    """As GitHub makes them of the headings."""
    tokens = _tokens(text)
    headings = [tokens[n + 1].content for n, it in enumerate(tokens) if it.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
