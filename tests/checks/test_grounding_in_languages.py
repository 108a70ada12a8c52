"""The check of figures reads them as other languages write them."""

import pytest


@pytest.mark.parametrize(
    ("context", "answer"),
    [
        ("It costs 35,000 won.", "가격은 3만 5천 원입니다."),
        ("가격은 3만 5천 원입니다.", "It costs 35,000 won."),
        ("It is 300,000 to 500,000 won.", "가격은 30~50만 원입니다."),
        (
            "반품은 보름, 교환은 스무 날까지 됩니다.",
            "You have 15 days to return it, or 20 to swap it.",
        ),
        ("It shuts at 23:00.", "매장은 밤 11시에 문을 닫습니다."),
        ("令和8年に開業します。", "It opens in 2026."),
        ("会员购买全部商品都打八折。", "Members get 20% off."),
        ("Members get 15% off.", "会员购买全部商品都打85折。"),
        ("Get help at once.", "위급하면 바로 119에 전화하세요."),
        ("Die Gebühr beträgt zweihundertfünfzig Euro.", "The fee is €250."),
        ("It opens at 6:00 PM.", "Wir öffnen erst um 18 Uhr."),
        ("Wir öffnen morgens um halb acht.", "It opens at 7:30."),
        ("It cost 2,000,000,000.", "La obra costó 2 mil millones."),
        ("It is €12.50.", "Cela vous coûtera 12€50."),
    ],
)
def test_a_figure_is_grounded_in_any_language(check, context, answer):
    result = check("grounding", answer, contexts=[context])
    assert (result.passed, result.detail) == (True, None)


@pytest.mark.parametrize(
    ("context", "answer", "named"),
    [
        ("It costs 35,000 won.", "가격은 3만 8천 원입니다.", "38000"),
        ("Die Frist beträgt vierzehn Tage.", "Sie haben dafür 30 Tage Zeit.", "30"),
        ("It opens at 6:00 PM.", "Wir öffnen erst um 19 Uhr.", "19"),
    ],
)
def test_an_invented_figure_is_named_in_any_language(check, context, answer, named):
    result = check("grounding", answer, contexts=[context])
    assert result.passed is False
    assert f'"{named}"' in result.detail
