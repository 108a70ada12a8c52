"""Masking in Korean, Japanese, Chinese, Spanish, German and French. All values are made up."""

import random

import pytest
from stdnum import luhn
from stdnum.jp import in_ as my_number

from tests.support.site import a_record
from tilsit.application.privacy.redaction import redact, redacted
from tilsit.text.sensitive.finder import credentials, find_sensitive, replace_spans

RANDOM = "Zq81LmN4vB7cX2aS9dF6gH3jK5pO0iU8yT1r"
FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}
#: Sentences with no cue word, so that the layout alone must tell.
SENTENCES = {
    "ko": ["그럼{}로 주세요", "{}입니다."],
    "ja": ["こちらは{}です。", "{}までどうぞ"],
    "zh": ["张三{}，谢谢", "就是{}了"],
    "es": ["Hola, soy Ana, {}.", "Apunta {}, por favor"],
    "de": ["Gern: {}.", "Bitte {} notieren"],
    "fr": ["Voici : {}.", "Notez {} merci"],
}
PHONES = {
    "ko": "010-2345-6789|01023456789|010 2345-6789|010.2345.6789|010 - 2345 - 6789|02-345-6789"
    "|02)345-6789|(031) 345-6789|031) 345-6789|023456789|0507-1345-6789|1588-1234|+82 10-2345-6789"
    "|+82-2-345-6789|+821023456789|(+82) 10 2345 6789|82-10-2345-6789|0082-10-2345-6789"
    "|+82)10-2345-6789",
    "ja": "090-2345-6789|09023456789|03-2345-6789|03(2345)6789|(03)2345-6789|0120-345-678"
    "|0466-23-4567|090ー2345ー6789|+81 90-2345-6789|+81(0)3-2345-6789|81-3-2345-6789",
    "zh": "13823456789|138 2345 6789|138-2345-6789|010-62345678|0755-2345 6789|(010)62345678"
    "|075523456789|400-823-4567|4008234567|+86 138 2345 6789|+8613823456789|86-13823456789"
    "|008613823456789|0912-345-678|0912345678|(02)2345-6789|02-23456789|+886 912 345 678"
    "|886-2-2345-6789",
    "es": "612 345 678|612 34 56 78|91 234 56 78|612345678|612-345-678|912.34.56.78"
    "|+34 612 34 56 78|(+34) 612345678|0034 612 345 678|55 2345 6789|55-2345-6789"
    "|(55) 2345-6789|5523456789|222 234 5678|+52 1 55 2345 6789|01 800 234 5678"
    "|(222) 234-56-78|(+34)612345678|900 100 000",
    "de": "030 2345678|030/2345678|030 / 234 56 78|030 234567-89|(030) 23 45 67|0 62 21 / 23 45 67"
    "|030 - 2345678|033203 23456|0171/2345678|017623456789|+49 (0)30 234567-0|0049 30 2345678"
    "|0664 2345678|0664/234 56 78|01/234 56 78|+43 1 23456-0|044 234 56 78|079/234 56 78"
    "|+41 79 234 56 78|0041 44 234 56 78|037363 261",
    "fr": "06 23 45 67 89|06.23.45.67.89|06-23-45-67-89|0623456789|0 805 23 45 67|+33 6 23 45 67 89"
    "|+33 (0)1 23 45 67 89|0033 6 23 45 67 89|00 33 6 23 45 67 89",
}
IDS = {
    "ko": "900101-1234568|210315-3987654|950505-6123450|9001011234568|2103153987654|900101 1234568",
    "ja": "6214 9832 0257|6214-9832-0257|621498320257",
    "zh": "11010519491231002X|11010519491231002x|110105 19491231 002X|A123456789|A800000014",
    "es": "12345678Z|12345678-Z|12.345.678-Z|12345678 Z|12345678z|X2482300W|X-2482300-W"
    "|BOXW310820HNERXN09",
    "de": "36574261809|36 574 261 809|65 170839 J 003|65170839J003|L01X00T471|T220001293"
    "|1237 010180|756.9217.0769.85",
    "fr": "2 95 10 99 126 111 93|295109912611193|2 53 07 2B 073 004 70|2 95 10 99 126 111",
}
ANYWHERE = [
    ("email", "a@b.jp"),
    ("email", "kim.minsu+x@mail.example.co.kr"),
    ("card", "4111 1111 1111 1111"),
    ("card", "5555555555554444"),
    ("iban", "FR14 2004 1010 0505 0001 3M02 606"),
    ("iban", "ES91 2100 0418 45 0200051332"),
    ("iban", "DE89370400440532013000"),
    ("iban", "CH93 0076 2011 6238 5295 7"),
    ("iban", "AT61 1904 3002 3457 3201"),
    ("credential", f"ghp_{RANDOM}"),
    ("credential", "AKIA" + RANDOM[:16].upper()),
    ("phone", "(202) 555-0142"),
    ("id", "078-05-1120"),
]


def kinds_in(text):
    return replace_spans(text, find_sensitive(text), lambda span: f"<{span.kind}>")


@pytest.mark.parametrize("language", SENTENCES)
def test_a_value_is_found_by_its_layout_alone_whatever_touches_it(language):
    values = [("phone", it) for it in PHONES[language].split("|")]
    values += [("id", it) for it in IDS[language].split("|")]
    wrong = [
        (text, kinds_in(text))
        for kind, value in (*values, *ANYWHERE)
        for written in (value, value.translate(FULL_WIDTH))
        for sentence in SENTENCES[language]
        if kinds_in(text := sentence.format(written)) != sentence.format(f"<{kind}>")
    ]
    assert wrong == []


@pytest.mark.parametrize(
    ("kind", "sentence", "values"),
    [
        ("phone", "TEL{}／FAX{}", "03-2345-6789|03-2345-6780"),
        ("phone", "ご注文は{}まで。ご予約は{}へ", "0120-345-678|03-2345-6789"),
        ("phone", "예약 {}/{}", "02-345-6789|010-2345-6789"),
        ("phone", "收货人{}，{},{}，订单已发货", "13823456789|13923456789|15023456789"),
        ("phone", "{} 9時から", "+81 3-2345-6789"),
        ("phone", "{}으로 전화 주세요", "1644-2000"),
        ("phone", "请拨打{}或{}", "62345678|62345679"),
        ("phone", "Para tu pedido, escribe al {}.", "612345678"),
        ("phone", "Mi celular es el {}.", "55 23 45 67 89"),
        ("phone", "Pedidos: {}", "912 345 678"),
        ("id", "주문자 주민 등록 번호는 {}이고", "2603041234567"),
        ("id", "외국인등록번호가 {}예요", "9505056123450"),
        ("id", "マイナンバーカードの番号は「{}」です", "1234 5678 9012"),
        ("id", "身分證字號為{}，身份证号码是{}", "A123456780|110105491231002"),
        ("id", "Mi DNI es el {} y su NIE: {}", "12345678-A|Y-1234567-A"),
        ("id", "Meine Steuer-ID lautet {}, Steuernummer {}.", "12 345 678 901|21/815/08150"),
        ("id", "Die Nummer meines Personalausweises ist {}.", "L01X00T47"),
        ("id", "Mon numéro de sécurité sociale est le {}.", "185057800608400"),
        ("card", "카드번호는{}이고 CVC는{}예요", "4111-1111-1111-1112|737"),
        ("card", "セキュリティコードは{}です", "737"),
        ("credential", "비밀번호를 {}로, pw는 {}예요", "abcd1234|hunter22"),
        ("credential", "パスワードは「{}」です", "hunter22"),
        ("credential", "密码{}，验证码是{}", "hunter22|482193"),
        ("credential", "PIN은 {}이고 API 키는 {}입니다", "4821|abc123def456"),
        ("credential", "接続先はpostgres://app:{}@dbです", "t9!Rk2vq"),
    ],
)
def test_the_words_beside_a_value_tell_what_it_is(kind, sentence, values):
    assert kinds_in(sentence.format(*values.split("|"))) == sentence.replace("{}", f"<{kind}>")


@pytest.mark.parametrize(
    "text",
    [
        "주문번호는 260304-1234567이고 운송장 번호 010-2345-6789, 예약번호: 0212345678입니다.",
        "휴대폰 가격은 1254300원, 1,254,300원이고 주민 1234567명이 1644-1912년에 살았다.",
        "2026.03.04 09:00-18:00, 2026-03-04~2026-03-10, 휴대폰은 20260304에 출시",
        "바코드 8801011234567, 택배는 2603043234567로 조회하세요.",
        "ご注文番号は250-1234567-1234567、お問い合わせ番号：0312-3456-7890、連絡先 〒100-0001",
        "１，２３４，５６７円、２０２６／０３／０４、03/04 10-12時、パスワードをLINEで送ります。",
        "订单号是13823456789，运单号：075523456789，手机总价13823456789元，护照2030/01/02到期。",
        "Tu número de pedido es 612345678, factura n.º 912 345 678, número de cliente: 5523456789.",
        "El total es de 612 345 678 euros, 912.345.678,50 € o 1 612 345 678, el 04/03/2026.",
        "JANコード4901234567894の商品。Hay 678 123 456 hablantes, y nirvana199412 es su alias.",
        "Bestell-Nr. 030/2345678, Ihre Sendungsnummer lautet 017623456789, Kundennummer 0301234567",
        "Vom 01.03. - 15.03.2026, 03/2026 - 04/2027, 08 - 12 14 - 18 Uhr, 03/2026-0012",
        "Commande n° 0623456789, numéro de suivi : 06 23 45 67 89, 612 345 678 habitants.",
        "Le 04/03/2026 10 h 30, de 09 h 00 à 18 h 00, pour 1 234 567,89 €, modèle T22000129.",
    ],
)
def test_orders_prices_dates_and_tracking_numbers_are_left_alone(text):
    assert kinds_in(text) == text


def test_a_tracking_number_whose_check_digit_fits_by_chance_is_left_alone():
    chance = random.Random(1)
    for _ in range(20):
        parcel, order = str(chance.randrange(10**10, 10**11)), f"2026{chance.randrange(10**11):011}"
        parcel += my_number.calc_check_digit(parcel)
        order += luhn.calc_check_digit(order)
        for text in (f"ヤマト運輸の{parcel}でお届けします", f"订单已创建：{order}"):
            assert kinds_in(text) == text


def test_a_particle_joins_a_key_to_its_name_as_a_colon_does():
    assert credentials(f"api_key는 {RANDOM}입니다")
    assert not credentials(f"next_page_token은 {RANDOM}입니다")


def test_one_number_has_one_letter_however_it_is_written():
    said = "010-2345-6789로, +82 10 2345 6789는, ０１０２３４５６７８９도, 010-2345-6780은"
    assert redact(said) == "[phone]******로, [phone]*********는, [phone]****도, [phone]B*****은"


@pytest.mark.parametrize(
    ("question", "reply", "kept"),
    [
        ("전화번호를 알려주세요.", "2345 6789입니다", "[phone]**입니다"),
        ("マイナンバーを教えてください。", "123456789012です", "[id]********です"),
        ("¿Cuál es tu teléfono?", "Es el 2345 6789", "Es el [phone]**"),
        ("Wie lautet Ihre Steuer-ID?", "12345678901", "[id]*******"),
    ],
)
def test_a_bare_reply_is_read_with_its_question(question, reply, kept):
    record = a_record(history=[{"role": "assistant", "content": question}], query=reply)
    assert redacted(record).case.query == kept
