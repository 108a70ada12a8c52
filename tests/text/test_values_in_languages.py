"""Values are read as Korean, Japanese, Chinese, Spanish, German and French write them."""

import pytest

from tilsit.text.values import values_in


def likeliest(value):
    """What a value means, apart from how exactly it is written."""
    meaning = value.meanings[0]
    if not hasattr(meaning, "amount"):
        return meaning
    return pytest.approx(meaning.amount), meaning.family, meaning.units and meaning.units[0].size


def rows(table):
    return [
        (locale, *map(str.strip, pair.split("=")))
        for locale, pairs in table.items()
        for pair in pairs.replace("\n", "|").split("|")
        if pair.strip()
    ]


#: The value is in angle brackets, and its English twin after the sign.
TWINS = {
    "ko": """<3만 5천 원>이고 = ₩35,000 | <1억 2,000만 원> = ₩120,000,000 | <만 2천 원> = ₩12,000
        <오만 원>입니다 = ₩50,000 | 만 <19세>부터 = 19 years | <30일>까지 = 30 days
        <이틀> = 2 days
        <3월 30일>에 = March 30 | <2026. 3. 4>. = 2026-03-04 | <오후 6시 반>에 = 6:30 pm
        <밤 12시> = midnight | <세 시>에 = 3:00 | <두 개>를 = 2 | <1시간 30분> = 90 minutes
        <ORD-4821>은 = ORD-4821 | <20%>를 = 20% | <토요일>에 = Saturday | <영하 5>도 = -5""",
    "ja": """<午後3時半>に = 3:30 pm | <2026年3月4日>に = March 4, 2026 | <令和8年> = 2026
        税込<３，０００円>です = ¥3,000 | <1.5万円> = ¥15,000 | <3万5千円> = ¥35,000
        <千円> = ¥1,000
        <三日間> = 3 days | <3か月> = 3 months | <2時間> = 2 hours | <2時>に = 2:00 | <2割>引 = 20%
        時速<60キロ> = 60 km/h | <ＡＢ－１２３４>は = AB-1234""",
    "zh": """<三十天>内 = 30 days | <两周> = 2 weeks | <下午三点> = 3 pm | <3个工作日> = 3 days
        打<八折> = 20% | <百分之二十> = 20% | <三千五> = 3,500 | <一千零五> = 1,005
        <九块九> = ¥9.90
        <一个半小时> = 1.5 hours | <兩個月> = 2 months | <二〇二六年三月四日> = 2026-03-04
        <5千克> = 5 kg | <1億2000萬> = 120 million | <週五> = Friday | 剩<8.5G> = 8.5 GB""",
    "es": """<1.234,50 €> = €1,234.50 | <$1,234.50> = $1,234.50 | <1,500 pesos> = $1,500
        <treinta días> = 30 days | <mil millones> = 1 billion | <doscientos cincuenta mil> = 250,000
        <hora y media> = 1.5 hours | <2 millones de euros> = €2 million | <20 por ciento> = 20%
        el <4 de marzo de 2026> = 2026-03-04 | a las <6 de la tarde> = 6 pm | <3> ha sido = 3""",
    "de": """<1.234,50 €> = €1,234.50 | <CHF 1'234.50> = CHF 1,234.50 | <1.500 kg> = 1,500 kg
        <1,500 kg> = 1.5 kg | <1,5 Mio. Euro> = €1.5 million | <eine Billion> = 1 trillion
        <vierzehn Tagen> = 14 days | <30-tägige> Frist = 30 days | <zweieinhalb Jahre> = 2.5 years
        <4. März 2026> = 2026-03-04 | <04.03.2026> = 2026-03-04 | <18.30 Uhr> = 6:30 pm
        um <halb acht> = 7:30 | <5G>-Netz = 5G | <montags> = Monday""",
    "fr": """<1\u202f234,50\u00a0€> = €1,234.50 | <12€50> = €12.50 | <20\u202f%> = 20%
        <quatre-vingt-dix jours> = 90 days | <1,5 million d'euros> = €1.5 million | <50 Go> = 50 GB
        à <15h30> = 3:30 pm | <18h> = 6 pm | dure <2h30> = 150 minutes | sous <48 h> = 48 hours
        le <1er mars> = March 1 | <3> d'entre eux = 3 | <01 23 45 67 89> = 012-345-6789""",
}


@pytest.mark.parametrize(("locale", "marked", "english"), rows(TWINS))
def test_a_value_means_what_its_english_twin_does(locale, marked, english):
    [value] = values_in(marked.replace("<", "").replace(">", ""), locale)
    [twin] = values_in(english)
    assert (value.start, value.end) == (marked.index("<"), marked.index(">") - 1)
    assert likeliest(value) == likeliest(twin)
    assert not value.tentative


@pytest.mark.parametrize(
    ("locale", "text", "english"),
    [
        ("ko", "3~5만 원", "₩30,000 to ₩50,000"),
        ("ko", "3월 4~6일", "March 4-6"),
        ("ko", "등록 2025. 8. 19.~8. 25.", "August 19, 2025 to August 25"),
        ("ja", "3〜5営業日", "3-5 days"),
        ("ja", "1日8時間", "1 day, 8 hours"),
        ("zh", "三到五天", "3-5 days"),
        ("zh", "价格是100，200个起", "100, 200"),
        ("es", "del 3 al 5 de mayo", "May 3-5"),
        ("de", "3 bis 5 Werktage", "3-5 days"),
        ("de", "9–18 Uhr", "9 am to 6 pm"),
        ("fr", "de 2 à 3 heures", "2-3 hours"),
        ("en", "It is 3만 5천 원, from 午後3時半.", "₩35,000, 3:30 pm"),
    ],
)
def test_values_side_by_side_are_each_read_in_full(locale, text, english):
    assert list(map(likeliest, values_in(text, locale))) == list(map(likeliest, values_in(english)))


@pytest.mark.parametrize(
    ("locale", "text"),
    [
        ("ko", "만약 일부 세대에 두통이 있다면, 천만에요. 한 번 주문한 시점에 1인당 드려요."),
        ("ja", "万一のときも一緒なら十分です。一時的に九州の千葉さんと1泊あたりで。"),
        ("zh", "十分感谢，有一些一般的问题，千万不要找第三方，一点也不难，这是一个零件。"),
        ("es", "Ten en cuenta una cosa: por la mañana, el medio ambiente y los dos terceros."),
        ("de", "Achten Sie auf einen Zweig und eine Montage. Achtung, so ist das."),
        ("fr", "Mon compte a un produit neuf, ouvert 24h/24 et 7j/7 l'après-midi."),
    ],
)
def test_ordinary_words_hold_no_sure_value(locale, text):
    assert [value.text for value in values_in(text, locale) if not value.tentative] == []
