"""Finding phone numbers in plain text: by their layout, or by the words beside them."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import count

import phonenumbers

from tilsit.text.sensitive.phone_layouts import NATIONAL_LAYOUTS, is_in_plan
from tilsit.text.sensitive.references import is_amount, is_reference, is_where_to_order
from tilsit.text.sensitive.scanning import Stretch, digits_of, lead_up, within

_LAID_OUT = re.compile(
    r"""(?=[+(\d])(?:(?<![\dA-Za-z_+$€£¥₩￥])|(?<=(?i:tel|fax)))(?<!\d[.,/-])(?:
        (?:\+[ ]?|\(\+(?=\d{1,3}\)))\d{1,15}+\)??                           # international
          (?:[ .-]?\(\d{1,4}\)[ .-]?\d{1,8}+)?(?:(?:[ ]?[./-][ ]?|[ ])\d{1,10}+){1,6}
      | \(?\+\d{1,3}\)\d{1,12}+(?:[ .-]\d{2,8}+){0,4}
      | \+\d{1,15}+(?:[ .-]?\(\d{1,4}\)[ .-]?\d{1,8}+)?
      | (?:1[ .-]?)?\(\d{2,5}\)[ .-]?\d{3,5}[ .-]?\d{3,4}                  # (area code) number
      | (?:1[ .-])?[2-9]\d\d(?P<gap>[. -]|[ ]-[ ])\d{3}(?P=gap)\d{4}       # North America
      | (?:1[ .-])?[2-9]\d\d[ /][2-9]\d\d-\d{4}
      | 0[1-9]\d{0,3}(?P<sep>[ .-])\d{2,8}+(?:(?P=sep)\d{2,6}+){0,3}       # with a trunk prefix
      | 0[1-9]\d{8,9}(?![A-Za-z]) | 1[3-9]\d[ -]\d{4}[ -]\d{4}
    )(?!\d|[:/-]\d)""",
    re.VERBOSE,
)
_ANY_NUMBER = re.compile(
    r"""(?=[(\d])(?<![\dA-Za-z_+$€£¥₩￥#〒])(?<!\d[.,/-])
        (?:\(\d{1,5}\)[ ]?)?\d{1,15}+(?:[ ./-]\d{2,10}+){0,5}(?![\dA-Za-z%]|[.,:/]\d)""",
    re.VERBOSE,
)
_PHONE_WORD = r"""
    (?<![a-z])(?:call|dial|fax|mobile?|cell|whatsapp|t[eé]l|(?:tele|cell)?phones?|sms|hotline
      |helpline|landline|t[eé]l[eé](?:fon[eo]?|phone)|handy|ruf|m[oó]vil|celular|cellulare
      |festnetz|durchwahl|natel|телефона?|тел)(?:number|nummer|no|nr)?(?![a-z])
    |电话|電話|手机|手機|座机|传真|傳真|[热熱专專][线線]|致[电電]|[拨撥]打|携帯|連絡先|ファックス
    |전화|휴대폰|핸드폰|연락처|팩스|대표[ ]?번호"""
#: With only small words between, or as in "call the pool on", any number is a phone number.
_SURE_CUE = re.compile(
    rf"""(?:{_PHONE_WORD})
        (?:[^\n\0.!?\[•]{{0,24}}[ ](?:at|on)|[ ]number[^\n\0.!?\[•]{{0,24}}(?:[ ]is|:))?
        (?:[^\w\0\[•$€£¥]|[_\u2e80-\ud7ff]|number|no|nr|me|us|him|her|them|back|at|on|is|ist|es|est
          |lautet|unter|al|el|au|le|n[°º]){{0,12}}\Z""",
    re.VERBOSE,
)
#: These also stand before other numbers, so the number must be one that a country has. A cue
#: reaches over a few words, but not over a mask or into the next sentence.
_LIKELY_CUE = re.compile(
    rf"""(?:{_PHONE_WORD}|[제내폰][ ]?번호|연락|문의|고객[ ]?센터|連絡|私の番号
          |我的[号號][码碼]|联[系络]|聯[絡繫]|(?<![a-z])(?:
            (?:my|his|her|our|their|your|new|home|work|office|the)[ ](?:number(?![ ]of)|no\b|\#)
          | (?:call|phon|dial|text|ring|contact)(?:ed|ing|back)?(?![a-z]) | reach(?![a-z])
          | be[ ]reached | message[ ](?:me|us) | (?:meine|unsere)[ ]nummer | erreich(?:en|bar)
          | (?:mi|meu|mon|mio)[ ]n[uú]m[eé]ro | ll[aá]m[ae] | cont[aá]ct[aeo] | al[ ]\Z
          | m[aá]r(?:ca|que)[ ]el | anruf | rufen | appele | joindre | joignable | номер))
        [^\d\n\0.!?\[•]{{0,32}}+[.?]?[ ]?\n?\Z""",
    re.VERBOSE,
)
_CUE_AFTER = re.compile(
    r" ?(?:\(|is (?:my|his|her|our|the) (?:\w+ )?)(?:number|phone|mobile|cell)\b"
    r"| ?번?(?:으?로|에) ?(?:전화|연락|문의|문자)| ?(?:まで|[にへ])[おご]?(?:電話|連絡)"
    r"| es mi (?:n[uú]mero|tel[eé]fono|m[oó]vil|celular)",
    re.IGNORECASE,
)
_NEXT_IN_LIST = re.compile(
    r"(?:,|,? (?:or|and|/|o|oder|ou)(?: on| at| al| au)?) "
    r"| ?(?:、|或者?|または|또는) ?"
)
#: A short last group that a counter follows belongs to the next words: 9時から.
_NEXT_WORDS = re.compile(r" \d{1,2}[時시点點月월]\Z")
#: German print may set an extension apart. A second number or an opening time is none.
_EXTENSION = re.compile(r" - \d{1,4}(?!\d| ?[-/.:,]? ?\d| ?(?:h|Uhr|Std|Stunden|Tage|bis|hours)\b)")
_NO_PHONE = re.compile(
    r"""(?:\d\d?([./-])\d\d?\1(?:19|20)\d\d|(?:19|20)\d\d([./-])\d\d?\2\d\d?)(?!\d)  # a date
      | (?:19|20)\d\d[/-](?:19|20)\d\d | \d\d?\.\d\d-\d\d?\.\d\d$       # years, hours
      | 20[1-3]\d(?:0[1-9]|1[0-2])[0-3]\d$                              # a date in one piece
      | \d+\.\d{1,2}$ | [1-9]\d{0,2}(?:\.\d{1,3}){3}$                   # an amount, an IP address
      | [1-9]\d{0,2}(?:[ .]?\d{3})*[ .]000$ | [1-9]\d*0000$          # a round sum""",
    re.VERBOSE,
)
#: Where a number with no country code may be at home. Most other countries' numbers fit one.
_WITH_TRUNK_ZERO = ("GB", "DE", "FR", "JP", "KR", "AU", "IN", "IT")
_WITHOUT_TRUNK_ZERO = ("US", "IN", "CN", "ES", "IT", "BR", "MX", "RU", "SG", "PL")
#: A look-up takes up to a millisecond. Past this many in one text, the cue alone decides.
_MOST_LOOKED_UP = 50


def phone_numbers(text: str, windows: list[Stretch]) -> Iterator[Stretch]:
    """Where the phone numbers are. They may overlap, and come in no order."""
    if not windows:
        return
    look_ups = count()

    def may_be_in_use(number: str) -> bool:
        return next(look_ups) >= _MOST_LOOKED_UP or _is_in_use(number)

    ends, laid_out = set(), list(NATIONAL_LAYOUTS.find(text, windows))
    for match in within(windows, _LAID_OUT, text):
        number, length = match[0], len(digits_of(match[0]))
        if "+" in number:
            is_phone = length >= 9 or (length >= 7 and may_be_in_use(number))
        else:
            is_phone = length >= 9 and not _NO_PHONE.match(number)
        if is_phone:
            laid_out.append(match.span())
    for start, end in laid_out:
        if text[start] in "+(" or not _is_order_number(text, start, end):
            if text.startswith(("0", "(0"), start) and (extension := _EXTENSION.match(text, end)):
                ends.add(end)
                end = extension.end()
            more = _NEXT_WORDS.search(text, start, end + 1)
            is_whole_without = more and len(digits_of(text[start : more.start()])) >= 9
            ends.add(end)
            yield start, more.start() if more and is_whole_without else end

    cues_in = cache(_cues_in)  # the rows of a table repeat their words
    for match in within(windows, _ANY_NUMBER, text):
        number, (start, end) = match[0], match.span()
        if end in ends or not 7 <= len(digits_of(number)) <= 15 or _NO_PHONE.match(number):
            continue
        lead = lead_up(text, start)
        is_sure, is_likely = cues_in(lead)
        is_listed = start - len(lead) in ends and _NEXT_IN_LIST.fullmatch(lead)
        if not (is_sure or is_likely or is_listed or _CUE_AFTER.match(text, end)):
            continue
        is_local = len(number) == 8 and number[3] == "-"
        is_other = is_reference(text, start) or is_amount(text, end)
        if not is_other and (is_sure or is_local or may_be_in_use(number)):
            ends.add(end)
            yield start, end


def _is_order_number(text: str, start: int, end: int) -> bool:
    is_grouped = not text[start:end].isdigit()
    return is_reference(text, start) and not (is_grouped and is_where_to_order(text, start))


def _cues_in(lead: str) -> tuple[bool, bool]:
    return bool(_SURE_CUE.search(lead)), bool(_LIKELY_CUE.search(lead))


def dialled(number: str) -> tuple[str | None, str]:
    """The country code, where there is one, and the digits that every format of a number has."""
    digits, country = digits_of(number), None
    if "+" in number or digits.startswith("00"):
        digits = digits.lstrip("0")
        codes = (digits[:n] for n in (1, 2, 3))
        known = phonenumbers.COUNTRY_CODE_TO_REGION_CODE
        country = next((code for code in codes if code and int(code) in known), None)
        digits = digits.removeprefix(country or "")
    digits = digits.lstrip("0")
    return country, digits.removeprefix("1") if len(digits) == 11 else digits


def _is_in_use(number: str) -> bool:
    """Whether a country's numbering plan has the number."""
    digits = digits_of(number)
    regions = _WITH_TRUNK_ZERO if digits.startswith("0") else _WITHOUT_TRUNK_ZERO
    readings = [] if "+" in number else [(digits, region) for region in regions]
    if number[4:5] == "-" and number.startswith("1"):  # a Korean service number
        readings.append((digits, "KR"))
    if "+" in number or len(digits) > 10:
        readings.append((f"+{digits}", "US"))
    return any(is_in_plan(written, region) for written, region in readings)
