"""A claim's values are compared with the sources', each in its own locale."""

import pytest

from tilsit.application.judges.local.values import ValueIndex


def matches(source, sentence):
    """Each text opens with its locale."""
    lines = source[3:].split("\n")
    index = ValueIndex(lines, [source[:2]] * len(lines))
    return index.match(sentence[3:], range(len(lines)), sentence[:2])


@pytest.mark.parametrize(
    ("source", "sentence", "spot"),
    [
        ("en price: 35000; currency: KRW", "ko 3만 5천 원입니다.", "35000"),
        ("ko 배송비는 3천 원입니다.", "en It is ₩3,000.", "3천 원"),
        ("en due: 2026-03-25", "ko 25일에 나갑니다.", "2026-03-25"),
        ("ko 주문 ORD4821은 준비 중", "ko ORD-4821은 준비 중입니다.", "ORD4821"),
        ("en phone: +82212345678", "ko 02-1234-5678로 전화하세요.", "212345678"),
        ("en You have two weeks.", "ja １４日以内です。", "two weeks"),
        ("en Members get 20% off.", "zh 会员打八折。", "20%"),
        ("zh 会员打八折。", "en Members pay 80% of the price.", "八折"),
        ("en It costs $1,500.", "es Cuesta 1.500 dólares.", "$1,500"),
        ("en opens: 18:00", "de Wir öffnen um 18.", "18:00"),
        ("en termin: 4. März 2026", "de Am 04.03.2026.", "4. März 2026"),
        ("en preis: 1.500 €", "de Es kostet 1500 Euro.", "1.500 €"),
        ("en weight: 1.500", "de Es wiegt 1,5 kg.", "1.500"),
        ("en départ: 15h30", "fr Il part à 15:30.", "15h30"),
        ("en You have two weeks.", "fr Vous avez quinze jours.", "two weeks"),
        ("de Ein Artikel fehlt.", "de Es fehlt 1 Artikel.", "Ein"),
    ],
)
def test_a_value_is_stated_in_any_language(source, sentence, spot):
    [match] = matches(source, sentence)
    assert match.status == "stated"
    assert [source[3:][p.start : p.end] for p in match.places] == [spot]


@pytest.mark.parametrize(
    ("source", "sentence"),
    [
        ("ko 배송비는 31,000원입니다.", "ko 3만 원입니다."),
        ("ko 55,000원 이상 주문 시", "ko 5만 원 이상 주문하세요."),
        ("en due: 2026-03-30", "ko 30일 이내입니다."),
        ("ja 2時間かかります。", "ja 2時に始まります。"),
        ("ja 午後3時半です。", "ja 午前3時半です。"),
        ("en It costs $3,000.", "ja 3,000円です。"),
        ("en Members get 20% off.", "zh 会员打二折。"),
        ("zh 会员打八折。", "zh 会员打二折。"),
        ("en It weighs 1,500 kg.", "de Es wiegt 1,500 kg."),
        ("en It cost 2 billion.", "de Es kostete 2 Billionen."),
        ("en You may ask once.", "es Tienes 11 intentos."),
    ],
)
def test_another_value_is_missing_in_any_language(source, sentence):
    assert [match.status for match in matches(source, sentence)] == ["missing"]


@pytest.mark.parametrize(
    ("source", "sentence", "working"),
    [
        ("ko 5만 원에 배송비 3천 원", "ko 5만 3천 원입니다.", "50000 + 3000 = 5만 3천 원"),
        ("ko 3월 1일부터 3월 4일까지", "ko 3박입니다.", "3월 1일 to 3월 4일 = 3"),
        ("ko 2026년 3월 6일 주문, 영업일 기준 2일", "ko 3월 10일에 옵니다.",
         "2026년 3월 6일 + 2일 = 3월 10일"),
        ("en Support is open 24/7.", "ko 24시간 운영합니다.", "24/7 = 24시간"),
        ("ja 月〜金に営業します。", "ja 水曜日は営業します。", "月 to 金 includes 水曜日"),
        ("ja 色は赤、青、白です。", "ja 3種類あります。", "count of those listed = 3"),
        ("zh 1934年动工，1937年通车。", "zh 用了三年。", "1937 - 1934 = 三年"),
        ("zh 仅限周末。", "zh 周六可以。", '"周末" includes 周六'),
        ("es Abre de lunes a viernes.", "es Abre el martes.", "lunes to viernes includes martes"),
        ("de Es kostet 80 €, mit 15 % Rabatt.", "de Sie zahlen 68 €.", "80 - 15% = 68 €"),
        ("fr Il part à 9h et dure 2h30.", "fr Il arrive à 11h30.", "9h + 2h30 = 11h30"),
    ],
)  # fmt: skip
def test_a_derived_value_comes_with_its_working_in_any_language(source, sentence, working):
    [match] = matches(source, sentence)
    assert (match.status, match.working) == ("derived", working)
