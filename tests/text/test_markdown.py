"""Markdown's blocks and their places, its fences, and its text without the markup."""

import random

import pytest
from markdown_it.rules_block import StateBlock

from tilsit.text.markdown import CODE, CodeBlock, blocks, outside_fences, plain, split_at_fences

PAGE = """## Hours 🏊

Open **daily**,
all year.

1. Pay
   - by card
2. Swim

> Mind the step.

| Day | Opens |
|---|---|
| Mon | 07:30 |

```sh title="a"
open --pool elm
```
"""


def read(text):
    return [(it.kind, text[it.start : it.end].strip(), it.depth) for it in blocks(text)]


@pytest.mark.parametrize("line_break", ["\n", "\r\n", "\r"])
def test_each_block_has_its_place_without_its_marker(line_break):
    assert read(PAGE.replace("\n", line_break)) == [
        ("heading", "Hours 🏊", 2),
        ("paragraph", f"Open **daily**,{line_break}all year.", 0),
        ("paragraph", "Pay", 1),
        ("paragraph", "by card", 2),
        ("paragraph", "Swim", 1),
        ("paragraph", "Mind the step.", 0),
        ("header", "| Day | Opens |", 0),
        ("row", "| Mon | 07:30 |", 0),
        ("code", "open --pool elm", 0),
    ]


def test_text_with_no_markers_is_one_paragraph():
    assert read("It opens.\n\nIt closes.") == [("paragraph", "It opens.\n\nIt closes.", 0)]
    assert blocks(" \n") == []


def test_a_row_keeps_an_escaped_bar_and_the_cells_beyond_its_columns():
    found = blocks("a | b\n--|--\nx \\| y | z\n1 | 2 | 3")
    assert [it.cells for it in found] == [("a", "b"), ("x | y", "z"), ("1", "2 | 3")]


@pytest.mark.parametrize(
    ("text", "language", "is_closed"),
    [
        ("```sh\nls\n```", "sh", True),
        ("``` SQL title=a\r\nls\r\n```\r\n", "SQL", True),
        ("~~~\nls\n~~~~", "", True),
        ("- ```sh\n  ls\n  ```", "sh", True),
        ("> ```sh\n> ls\n> ```", "sh", True),
        ("```sh\nls", "sh", False),
        ("```sh\nls\n", "sh", False),
        ("```sh\nls\n\n ", "sh", False),
        ("> ```sh\n> ls\n>", "sh", False),
        ("~~~sh\nls\n```", "sh", False),
        ("````md\n```sh\nls\n```", "md", False),
    ],
)
def test_code_has_its_fences_language_and_may_be_left_open(text, language, is_closed):
    [block] = blocks(text)
    assert (block.kind, block.language, block.is_closed) == ("code", language, is_closed)
    assert outside_fences(text)[1] is not is_closed


@pytest.mark.parametrize(
    "code",
    [
        "```sh\nls\n```",
        "```sh\r\nls\r\n```",
        "```\n```",
        "~~~\n```\n~~~",
        "````md\n```sh\nls\n```\n````",
        "```py\nprint('```')\n```",
        "```sh\nls```",
        "~~~sh\nls~~~",
        "   ```sh\nls\n   ```",
    ],
)
@pytest.mark.parametrize("lead", ["Run:", "1. Run:"])
def test_code_is_taken_out_of_the_text_around_it(lead, code):
    prose, is_open = outside_fences(f"{lead}\n{code}\nthen\n```sh\npwd\n```\nDone.")
    assert (prose.split(), is_open) == ([*lead.split(), CODE, "then", CODE, "Done."], False)


def test_a_fence_with_nothing_after_it_is_left_open():
    assert outside_fences("Run:\n```sh") == (f"Run:\n{CODE}", True)


@pytest.mark.parametrize("text", ["Use ```ls``` instead\nof it.", "Type ``` to open a block."])
def test_marks_within_a_line_are_no_fence(text):
    assert outside_fences(text) == (text, False)


def test_marks_within_a_line_can_be_asked_for():
    parts = split_at_fences("Use ```ls``` instead\nof: ```sh\npwd```", anywhere=True)
    assert [it for it in parts if isinstance(it, CodeBlock)] == [
        CodeBlock("ls"),
        CodeBlock("pwd", "sh"),
    ]


@pytest.mark.parametrize("unit", ["> ```\nx\n", "> # a\nb\n", ">> # a\n> b\n", "- > # a\n  b\n"])
def test_finding_fences_takes_work_in_line_with_the_number_of_quotations(unit, monkeypatch):
    looks, is_code = [], StateBlock.is_code_block  # every rule asks it of each line that it tries
    monkeypatch.setattr(StateBlock, "is_code_block", lambda *it: looks.append(1) or is_code(*it))

    def work(count):
        looks.clear()
        outside_fences(unit * count + "```")
        return len(looks)

    assert 0 < work(400) < 2.5 * work(200)


def test_every_letter_outside_a_fences_own_line_is_in_a_block():
    markers = ["", "", "", "- ", "  ", "    ", "\t", "1. ", "> ", "# ", "> " * 25]
    bodies = ["word", "é 七", "a | b", "| a | b | c |", "-|-", "```", "```sh", "~~~", "---", ""]
    bodies += ["[a]: b", "<div>", "===", "**a**", "a #", "1990. A year", "1990. # A heading"]
    chance = random.Random(15)
    for _ in range(500):
        lines = [
            "".join(chance.choices(markers, k=2)) + chance.choice(bodies)
            for _ in range(chance.randint(1, 10))
        ]
        text = chance.choice(["\n", "\r\n"]).join(lines)
        found = blocks(text)
        held = [at for block in found for at in range(block.start, block.end)]
        assert held == sorted(set(held)), text
        start = 0
        for line in text.splitlines(keepends=True):
            letters = {at for at, sign in enumerate(line, start) if sign.isalpha()}
            assert "```" in line or letters <= set(held), text
            start += len(line)


@pytest.mark.parametrize(
    ("marked", "said"),
    [
        ("It is **free**\n for _all_.", "It is free for all."),
        ("**Free. Only", "Free. Only"),
        ("Run `a_b * 2` &amp; wait", "Run a_b * 2 & wait"),
        ("See [hours](https://elm.org/h).", "See hours (https://elm.org/h)."),
        ("See [hours](#top).", "See hours."),
    ],
)
def test_a_sentence_reads_without_its_markup(marked, said):
    assert plain(marked) == said
