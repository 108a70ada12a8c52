"""Sentences and list items, whatever their language."""

import pytest

from tests.support.cuts import CUTS
from tilsit.application.judges.local.readers.prose import read_prose
from tilsit.text.citations import without_citations
from tilsit.text.markdown import plain
from tilsit.text.pieces import pieces
from tilsit.text.scripts import length

ENGLISH = [
    ["Keep that in mind.", " 30 days is the limit.", " I am 30.", " April is when it ends."],
    ["We met in 2026.", " 3 people came.", " It is a gem.", " Buy it!"],
]


@pytest.mark.parametrize("expected", CUTS + ENGLISH, ids=range(len(CUTS + ENGLISH)))
def test_only_a_stop_that_ends_a_sentence_cuts(expected):
    text = "".join(expected)
    assert [text[it.start : it.end] for it in pieces(text)] == [it.strip() for it in expected]


def test_a_long_run_with_no_spaces_is_cut_at_its_commas():
    text = "退货需要在收到商品后的三十天内提出申请，" * 30
    found = [it.text for it in pieces(text)]
    assert "".join(found) == text
    assert all(it.endswith("，") and length(it) <= 400 for it in found)


@pytest.mark.parametrize(
    ("marked", "read"),
    [
        ("**30일**이내, *(주말 제외)*입니다", "30일이내, (주말 제외)입니다"),
        ("**「返品」**は__無料__で***「即日」***です", "「返品」は無料で「即日」です"),
        ("面积是3 * 4米，即a__b", "面积是3 * 4米，即a__b"),
    ],
)
def test_emphasis_may_touch_letters(marked, read):
    assert plain(marked) == read


@pytest.mark.parametrize("bullet", ["・", "①", "1.", "1、", "（2）", "一、", "● ", "가. ", "- "])
def test_an_item_loses_its_bullet_and_stands_under_its_lead_in(bullet):
    _, item = read_prose(f"返品の条件：\n{bullet}未使用であること")
    assert (item.kind, item.text, item.under) == ("item", "未使用であること", 0)


MARKERS = """【1】/［１］/[1、2]/[1]、[2]/[출처: 환불 정책]/(참고 문서 1)/【資料2】/（出典：1）
[来源：常见问题]/（文档1，第3页）/[Fuente: FAQ]/(fuentes 1 y 2)/(vgl. Quelle 1, S. 3)
[Dokument 2]/[Source\u00a0: FAQ]/(voir extrait 2)"""


@pytest.mark.parametrize("marker", MARKERS.replace("/", "\n").splitlines())
def test_a_citation_is_known_in_each_language(marker):
    assert without_citations(f"無料{marker}。") == "無料。"


@pytest.mark.parametrize("aside", ["[참고: 주말 제외]", "（资料3天内提交）", "【重要】"])
def test_an_aside_is_no_citation(aside):
    assert without_citations(aside) == aside
