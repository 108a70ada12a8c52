"""Where a stream is cut for its checks."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import cuts
from tilsit.application.guard.cutter import MOST_HELD, Cutter
from tilsit.application.guard.endings import ending, sound_part

CUTS = [
    ["It leaves at 8.15 a.m. from St. Anne's.", " Is that early?", " Yes!"],
    ["Dr. Lee paid $3.50, e.g. in coins.", ' "Fine."', " Done.[1]", " Next"],
    [
        "# Fares",
        "\n\n1. Adults pay 12 euros",
        "\n2. Children pay 6.",
        " Dogs are free",
        "\n- Bikes",
    ],
    ["| Who | Fare |\n|---|---|", "\n| Adult. Any | 12 |", "\n| Child | 6 |"],
    ["Run this:", "\n```sh\nferry book. Now\nferry pay\n```", "\nThen wait."],
    ["渡轮八点开。", "票价十二欧元！", "好"],
    ["A line that was\nwrapped by hand.", " And another."],
]


def units(chunks):
    cutter = Cutter()
    return [it.text for chunk in chunks for it in cutter.feed(chunk)] + [cutter.rest().text]


@pytest.mark.parametrize("expected", CUTS, ids=lambda it: it[0][:12])
def test_it_cuts_at_sentences_items_rows_and_blocks(expected):
    assert units(["".join(expected)]) == expected


@pytest.mark.parametrize("expected", cuts.CUTS, ids=range(len(cuts.CUTS)))
def test_it_cuts_six_languages_as_the_judge_does(expected):
    assert units("".join(expected)) == expected


def test_a_sentence_with_no_spaces_is_released_with_the_next_character():
    assert [it.text for it in Cutter().feed("渡轮八点开。票")] == ["渡轮八点开。"]


def test_such_an_answer_is_withheld_from_its_faulty_sentence_on():
    answer = "**八点开。**[1]票价九欧元。再见。"
    kept = sound_part(answer, answer.index("票"))
    assert kept + ending(kept, answer[len(kept) :], "抱歉。") == "**八点开。**[1]抱歉。"


@given(st.lists(st.sampled_from([*"ab A1.!|`\n。字と「」«»*[]", "```", "word " * 50]), max_size=80))
def test_the_chunks_change_nothing_and_nothing_is_lost(chunks):
    text = "".join(chunks)
    assert units(chunks) == units([text]) == units(text)
    assert "".join(units(chunks)) == text


@pytest.mark.parametrize("piece", ["word ", "x", "\n", "| a ", "- ", "字", "..."])
def test_text_with_no_end_is_never_held_without_bound(piece):
    assert max(map(len, units([piece] * 5000))) <= MOST_HELD


def test_the_fallback_text_closes_an_open_code_block():
    assert ending("Run:\n~~~sh\nferry book", "\nferry pay", "Sorry.") == "\n~~~\n\nSorry."
