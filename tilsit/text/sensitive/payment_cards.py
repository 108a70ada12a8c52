"""Finding payment cards and IBANs. `full_cards` alone is sure enough to block an answer on."""

import re
from collections.abc import Iterator

from stdnum import luhn
from stdnum.iso7064 import mod_97_10

from tilsit.text.sensitive.references import is_about_an_order, is_reference
from tilsit.text.sensitive.scanning import (
    IS,
    PARTICLES,
    Stretch,
    around_numbers,
    at_stems,
    digits_of,
    lead_up,
    within,
)

_CARD = re.compile(
    r"""(?=[2-6])(?<![\dA-Za-z_])(?<!\d[.,-])(?:
        \d{13,19}(?![A-Za-z])
      | \d{4}(?:[ ]?[./_-][ ]?|[ \t\n]{1,2})(?:
            (?:\d{4}(?:[ ]?[./_-][ ]?|[ \t\n]{0,2})){2}\d{4}(?P<more>[ .-]\d{3}(?![\d/]))?
          | \d{6}[ .-]\d{4,5} | \d{4}[ .-]\d{4}[ .-]\d{3})
    )(?!\d)""",
    re.VERBOSE,
)
_CARD_CUE = re.compile(
    rf"""(?:(?<![a-z_])(?:card|visa|mastercard|amex|(?:kredit)?karten?|tarjeta|carte)|카드|カード|卡)
        (?:[ ](?:de[ ](?:cr[eé]dito?|d[eé]bito?)|bancaire))?
        [ _]?(?:number|no\.?|nummer|번호|番号|[号號][码碼]?)?{IS}\Z""",
    re.VERBOSE,
)
_CODE_WORDS = (
    *("보안코드", "보안 코드", "セキュリティコード", "安全码", "安全碼"),
    *("código de seguridad", "prüfnummer", "kartenprüfnummer", "cryptogramme"),
)
_SECURITY_CODE = re.compile(
    rf"""(?<![a-z])(?:cv[vcn]2?|csc|security[ _]code|{"|".join(map(re.escape, _CODE_WORDS))})
        (?:[ /_-]?(?:code|number|cv[vc]|번호|番号|[码碼]))?\)?(?:[ ]on[ ]the[ ]back)?
        (?:[ ](?:is|was|ist|lautet|es|est))?[ :=#*`"'\\(「가が{PARTICLES}-]{{0,6}}+
        (?P<code>\d{{3,8}}+)(?![a-z]|[.,]\d)""",
    re.VERBOSE,
)
_IBAN = re.compile(
    r"""(?<![A-Za-z\d])[A-Za-z]{2}\d\d
        (?:[A-Za-z\d]{11,30}+
          | [ ]\d{4}[ ]\d{4}[ ]\d\d[ ]\d{10} | [ ]\d{8}[ ]\d{10}   # by bank and account
          | (?:[ -][A-Za-z\d]{4}){2,7}(?:[ -][A-Za-z\d]{1,3})?)(?![A-Za-z\d])""",
    re.VERBOSE,
)
#: The prefixes and lengths of Visa, Mastercard and Mir, American Express, Diners Club, JCB,
#: and Discover and UnionPay.
_ISSUED = re.compile(
    r"4\d{12}(?:\d{3}){0,2}|(?:5[1-5]|2[2-7])\d{14}|3[47]\d{13}|3[0689]\d{12}(?:\d\d)?"
    r"|35\d{14}|(?:6011|64[4-9]\d|6[25]\d\d)\d{12,15}"
)
_CARD_WORD = re.compile(
    r"(?<![a-z])(?:cards?|visa|mastercard|amex|cv[vc]|tarjeta|cart[ea]|cartão)(?![a-z])"
    r"|cardnum|karte|карт|카드|カード|卡",
    re.IGNORECASE,
)
_GROUP_BEFORE = re.compile(r"(?<![\d/])\d{4}[ -]$")
_GROUP_AFTER = re.compile(r"[ -]\d{4}(?![\d/-])")
#: Those of the providers' test numbers that aren't mostly one digit, or one pair, repeated.
_PUBLISHED = frozenset(
    {
        "378282246310005", "371449635398431", "378734493671000", "30569309025904",
        "38520000023237", "36227206271667", "3056930009020004", "3530111333300000",
        "3566002020360505", "4000056655665556", "5200828282828210", "2223003122003222",
        "6011000990139424", "6011981111111113", "5105105105105100",
    }
)  # fmt: skip
_PATTERNED = re.compile(r"(\d)\1{5}|(\d\d)\2{3}|^400000")
_FOR_DEVELOPERS = re.compile(
    r"`|(?<![a-z])(?:test|sandbox|dummy|fake|sample|example|mock|simulat|staging|luhn|regex)",
    re.IGNORECASE,
)


def cards(text: str, windows: list[Stretch]) -> Iterator[Stretch]:
    """13 to 19 digits in the usual groups, with a right check digit or after a word like "card"."""
    for match in within(windows, _CARD, text):
        start, end = match.span()
        if match["more"] and luhn.is_valid(digits_of(text[start : match.start("more")])):
            yield start, match.start("more")
            yield end - 3, end  # the rest of a long number, or else its security code
        elif luhn.is_valid(digits_of(match[0])):
            if not (match[0].isdigit() and _is_order_number(text, start, end)):
                yield start, end
        elif _CARD_CUE.search(lead_up(text, start, 24)):
            yield start, end


def security_codes(lowered: str) -> Iterator[Stretch]:
    stems = ("cv", "csc", "security", *_CODE_WORDS)
    return (match.span("code") for match in at_stems(stems, _SECURITY_CODE, lowered))


def ibans(text: str, windows: list[Stretch]) -> Iterator[Stretch]:
    for match in within(windows, _IBAN, text):
        iban = match[0]
        while len(compact := iban.replace(" ", "").replace("-", "").upper()) >= 15:
            is_one_case = iban.isupper() or (iban.islower() and " " in iban)  # not a hash
            if is_one_case and mod_97_10.is_valid(compact[4:] + compact[:4]):
                yield match.start(), match.start() + len(iban)
                break
            iban = iban.rpartition(" ")[0]  # a short word may have been taken for a group


def full_cards(text: str, question: str) -> Iterator[Stretch]:
    """Numbers with an issuer's prefix and length and a right check digit.

    One id in ten has a right check digit, so digits that aren't grouped as on a card count only
    where the text or its question speaks of a card.
    """
    windows = around_numbers(text)
    if not windows:
        return
    both = f"{question}\n{text}"
    of_cards, of_testing = _CARD_WORD.search(both), _FOR_DEVELOPERS.search(both)
    in_accounts = {at for start, end in ibans(text, windows) for at in range(start, end)}
    for start, end in cards(text, windows):
        digits = digits_of(text[start:end])
        if not (_ISSUED.fullmatch(digits) and luhn.is_valid(digits)) or start in in_accounts:
            continue
        if is_reference(text, start) or (of_testing and _is_for_testing(digits)):
            continue
        if of_cards if text[start:end].isdigit() else not _is_in_a_longer_number(text, start, end):
            yield start, end


def _is_order_number(text: str, start: int, end: int) -> bool:
    """One order number in ten has a right check digit, but few have an issuer's prefix."""
    is_issued = _ISSUED.fullmatch(text, start, end)
    return is_reference(text, start) or (not is_issued and is_about_an_order(text, start, end))


def _is_for_testing(digits: str) -> bool:
    return digits in _PUBLISHED or bool(_PATTERNED.search(digits))


def _is_in_a_longer_number(text: str, start: int, end: int) -> bool:
    return bool(
        _GROUP_BEFORE.search(text, max(start - 5, 0), start) or _GROUP_AFTER.match(text, end)
    )
