import random
from itertools import pairwise

import pytest

from tilsit.application.judges.local.values import ValueIndex
from tilsit.text.values import values_in


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("It is $1,200.50, or 15% more.", {"$1,200.50": "number", "15%": "number"}),
        ("A dozen, 5k, the third.", {"A dozen": "number", "5k": "number", "third": "number"}),
        ("At 2026-03-14T19:30:00Z", {"2026-03-14": "date", "19:30:00": "date"}),
        ("Friday, March 3-5", {"Friday": "date", "March 3": "date", "5": "date"}),
        ("Get v2.1.0 at https://elm.org/a.", {"v2.1.0": "name", "https://elm.org/a": "name"}),
        ("ann@elm.org, (202) 555-0142", {"ann@elm.org": "name", "(202) 555-0142": "name"}),
        ("It is IP68-rated, with 8GB.", {"IP68": "name", "8GB": "number"}),
        ("Obuya,90000,81000", {"90000": "number", "81000": "number"}),
        ("1. It may open 24/7 [2].", {}),
    ],
)
def test_values_are_found_with_their_kind(text, found):
    assert {value.text: value.kind for value in values_in(text)} == found


@pytest.mark.parametrize(
    ("locale", "text", "english"),
    [
        ("de", "1.200,50 €", "€1,200.50"),
        ("de", "14. März 2026", "March 14, 2026"),
        ("fr", "1 200 kilomètres", "1,200 km"),
        ("en-GB", "03/04/2026", "04/03/2026"),
        ("no such locale", "1,200", "1200"),
    ],
)
def test_a_locale_has_its_own_names_and_separators(locale, text, english):
    [value], [same] = values_in(text, locale), values_in(english)
    assert value.meanings[0] == same.meanings[0]


PIECES = """0 1 7 12 31 99 2026 9999 0001 1e9 00 1773516600 123456789012345678901234 . , : - / $ € %
+ ( ) [ ] ; = ½ ² ٣ İ ß am pm May march Sunday today: half a one third hundred million k m days
years hours km °C to and of about over th T Z x v @ www. usd qty: cents: currency: 2026-02-28"""
FOREIGN = """0 1 3 7 12 24 31 99 2026 000 ３ ， . , : - ~ / € % ( ) 万 千 十 一 两 零 点 折 半 第
分之 年 月 日 時 円 个 周 令和 만 천 원 년 월 일 시 반 두 개 은 오후 영하
h uhr heures y media et demie und halb un eine dos mil hundert mio de las März mai lun Fr"""


@pytest.mark.parametrize(
    ("seed", "locale"), list(enumerate(["en"] * 4 + ["ko", "ja", "zh", "es", "de", "fr"]))
)
def test_any_text_gives_exact_spans_that_do_not_overlap(seed, locale):
    rng, pieces = random.Random(seed), (PIECES if locale == "en" else FOREIGN).split()

    def text():
        return "".join(rng.choice(pieces) + rng.choice(["", " ", " "]) for _ in range(14))

    for _ in range(300 if locale == "en" else 60):
        sentence, lines = text(), [text(), text()]
        values = values_in(sentence, locale)
        assert all(v.text and sentence[v.start : v.end] == v.text for v in values)
        assert all(a.end <= b.start for a, b in pairwise(values)), sentence
        for match in ValueIndex(lines, [locale, "en"]).match(sentence, [0, 1], locale):
            assert all(0 <= p.start < p.end <= len(lines[p.line]) for p in match.places)
            assert (match.working or match.value.text).endswith(match.value.text)
