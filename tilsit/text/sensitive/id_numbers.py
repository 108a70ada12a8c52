"""Finding national id numbers in plain text: by their layout, or by the words before them."""

import re
from collections.abc import Iterator
from itertools import cycle

from stdnum.at import vnr
from stdnum.de import idnr
from stdnum.es import dni, nie
from stdnum.fr import nir
from stdnum.in_ import aadhaar
from stdnum.iso7064 import mod_11_2
from stdnum.jp import in_ as my_number
from stdnum.kr import rrn
from stdnum.se import personnummer

from tilsit.text.sensitive.layouts import JAPANESE, KOREAN, Layout, Layouts
from tilsit.text.sensitive.references import is_about_an_order, is_amount, is_reference
from tilsit.text.sensitive.scanning import IS, Stretch, at_stems, digits_of

_MONTH, _DAY = r"(?:0[1-9]|1[0-2])", r"(?:0[1-9]|[12]\d|3[01])"
_BORN = rf"\d\d{_MONTH}{_DAY}"
#: The seventh digit gives the century, and these years are those of living people.
_KOREAN_LIFETIME = re.compile(r"[3-9]\d{5} ?[1256]|[0-3]\d{5} ?[3478]")
#: The letters of Taiwan's ids, which stand for 10 to 35.
_TAIWAN_LETTERS = "ABCDEFGHJKLMNPQRSTUVXYWZIO"


def _is_korean(number: str) -> bool:
    """Numbers issued since October 2020 have no check digit."""
    return bool(_KOREAN_LIFETIME.match(number)) or rrn.is_valid(digits_of(number))


def _is_chinese(number: str) -> bool:
    return mod_11_2.is_valid(re.sub("[ -]", "", number).upper())


def _is_taiwanese(number: str) -> bool:
    digits = f"{_TAIWAN_LETTERS.index(number[0].upper()) + 10}{number[1:]}"
    weights = (1, 9, 8, 7, 6, 5, 4, 3, 2, 1, 1)
    return sum(int(digit) * weight for digit, weight in zip(digits, weights, strict=True)) % 10 == 0


def _is_spanish(number: str) -> bool:
    return dni.is_valid(plain := number.replace(".", "")) or nie.is_valid(plain)


#: A layout that other numbers share comes with its check digit's test.
_NATIONAL = Layouts(
    r"(?<![\dA-Za-z_])(?=\d|[A-Za-z]{1,4}[ -]?\d)(?<!\d[.,-])",
    r"(?![\dA-Za-z]|[.,-]\d)",
    # The US, the UK, Brazil, Sweden and India
    Layout(r"\d{3}-\d\d-\d{4}"),
    Layout(r"[A-CEGHJ-TW-Z]{2} ?\d\d ?\d\d ?\d\d ?[A-D]"),
    Layout(r"\d{3}\.\d{3}\.\d{3}-\d\d"),
    Layout(rf"(?:19|20)?{_BORN}-\d{{4}}", personnummer.is_valid, is_common=True),
    Layout(r"(?<!\d )[2-9]\d{3} \d{4} \d{4}(?! \d)", aadhaar.is_valid, is_common=True),
    # Korea's residents and foreigners, Japan, China and Taiwan
    Layout(rf"{_BORN} ?- ?[1-8]\d{{6}}"),
    Layout(rf"{_BORN} ?[1-8]\d{{6}}", _is_korean, KOREAN, is_common=True),
    Layout(r"(?<!\d )\d{4}[ -]?\d{4}[ -]?\d{4}(?! \d{3})", my_number.is_valid, JAPANESE, True),
    Layout(rf"[1-8]\d{{5}}[ -]?(?:19|20)\d\d ?{_MONTH}{_DAY}[ -]?\d{{3}}[\dXx]", _is_chinese),
    Layout(r"[A-Za-z][1289]\d{8}", _is_taiwanese, is_common=True),
    # Spain's DNI and NIE, and Mexico's CURP
    Layout(r"(?:\d\d|[XYZxyz][ -]?\d)\.?\d{3}\.?\d{3}(?:[ -]?[A-Z]|-?[a-z])", _is_spanish),
    Layout(rf"(?i:[A-Z]{{4}}{_BORN}[HMX][A-Z]{{5}}[A-Z\d]\d)"),
    # Germany's tax id, and the social insurance numbers of Germany, Austria and Switzerland
    Layout(r"(?<!\d )[1-9]\d(?: ?\d{3}){3}(?! \d{3})", idnr.is_valid),
    Layout(rf"\d\d ?{_DAY} ?{_MONTH} ?\d\d ?[A-Z] ?\d\d ?\d"),
    Layout(rf"(?<!\d )[1-9]\d{{3}} {_DAY}{_MONTH}\d\d", vnr.is_valid, is_common=True),
    Layout(r"756\.\d{4}\.\d{4}\.\d\d"),
    # France's NIR, with its key or in its usual groups
    Layout(r"[1-478](?:[ .]?\d\d){2}[ .]?(?:\d\d|2[AB])(?:[ .]?\d{3}){2}[ .]?\d\d", nir.is_valid),
    Layout(rf"(?<!\d )[12] \d\d {_MONTH} (?:\d\d|2[AB]) \d{{3}} \d{{3}}(?: \d\d)?"),
)
#: A German id card's or passport's number, perhaps with its check digit. It may have few digits.
_GERMAN_CARD = re.compile(
    r"[CFGHJ-NPRTV-Z](?<![\dA-Za-z_-].)(?=[A-Z]{0,7}\d)[CFGHJ-NPRTV-Z\d]{8}(\d)?(?![\dA-Za-z_-])"
)
_GERMAN_CARD_WORD = re.compile(r"ausweis|perso\b|reisepass|passn|passport|id card|identity card")
_ID_WORDS = (
    *("ssn", "social security", "social insurance", "national id", "national insurance", "nhs"),
    *("passport", "driver's licen", "drivers licen", "driving licen", "tax id", "taxpayer id"),
    *("id card", "identity card", "resident registration", "resident number", "aadhaar", "aadhar"),
    *("bank account", "routing number", "iban", "cpf", "bsn", "pesel", "personnummer"),
    *("codice fiscale", "social_security", "national_id", "tax_id"),
    *("주민", "외국인등록", "외국인 등록", "여권", "운전면허", "계좌번호", "계좌 번호"),
    *("マイナンバー", "個人番号", "パスポート", "旅券", "免許証", "在留カード", "口座番号"),
    *("身份证", "身份證", "身分证", "身分證", "居留證", "护照", "護照", "银行账号", "銀行帳號"),
    *("dni", "d.n.i.", "nie", "nif", "curp", "nss", "pasaporte", "seguridad social"),
    *("steuer-id", "steuerid", "steuer id", "steuernummer", "idnr", "identifikationsnummer"),
    *("steueridentifikation", "personalausweis", "ausweis", "reisepass", "kontonummer"),
    *("sozialversicherung", "rentenversicherung", "versichertennummer", "sv-nummer", "svnr", "ahv"),
    *("sécurité sociale", "securite sociale", "sécu", "nir", "passeport", "carte d'identité"),
    *("carte vitale", "numéro fiscal"),
)
_ANNOUNCED_ID = re.compile(
    rf"""(?<![a-z])(?:{"|".join(map(re.escape, _ID_WORDS))})(?:[cs]e|s|[ ]?등록|カード)?[증の]?
        [ _-]?(?:number|nummer|n[uú]m[eé]ro|num|n[or]\.?|n\.?[°º]|번호|番号|字?[号號][码碼]?)?
        (?:[ ]?\([a-z]{{3,4}}\))?{IS}
        (?P<id>(?:(?<![a-z])(?:[xyz]-|[a-z]{{1,6}}+))?\d[a-z\d]{{0,32}}+
          (?:[ ./-]\d[a-z\d]{{0,12}}+){{0,7}}(?:-[a-z](?![a-z]))?)""",
    re.VERBOSE,
)
_DATE = re.compile(
    r"\d{4}([./-])\d\d?\1\d\d?$|\d\d?[./-]\d\d?[./-]\d{4}$|(?:\d\d/)?\d{4}[/-]\d{4}$|\d\d/\d{4}$"
)


def national_ids(text: str, lowered: str, windows: list[Stretch]) -> Iterator[Stretch]:
    """Ids in their countries' layouts, and any country's after a word such as "passport"."""
    for start, end in (*_NATIONAL.find(text, windows), *_german_cards(text, lowered)):
        if not is_reference(text, start):
            yield start, end
    for match in at_stems(_ID_WORDS if windows else ("codice fiscale",), _ANNOUNCED_ID, lowered):
        number = match["id"]
        is_other = _DATE.match(number) or (number.isdigit() and is_amount(text, match.end()))
        if len(digits_of(number)) >= 6 and not is_other:
            yield match.span("id")


def _german_cards(text: str, lowered: str) -> Iterator[Stretch]:
    """Without its check digit, the number counts only near a word for the card."""
    for match in _GERMAN_CARD.finditer(text):
        start, end = match.span()
        weighted = sum(int(char, 36) * n for char, n in zip(match[0][:9], cycle((7, 3, 1))))
        is_checked = match[1] == str(weighted % 10) and not is_about_an_order(text, start, end)
        if is_checked or _GERMAN_CARD_WORD.search(lowered, max(start - 64, 0), end + 32):
            yield start, end
