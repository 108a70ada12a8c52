"""Numbers with a scale, a unit or a counter in Chinese, Japanese or Korean."""

import re
from dataclasses import replace
from functools import cache

from tilsit.text.myriads import (
    HAN,
    IN_DIGITS,
    IN_HAN,
    IN_HANGUL,
    WORD_END,
    native_korean,
    scale_of,
    value_of,
)
from tilsit.text.patterns import any_of
from tilsit.text.scripts import has_cjk
from tilsit.text.values.cjk import words
from tilsit.text.values.meanings import Code, Quantity, Unit
from tilsit.text.values.ranges import FoundQuantity
from tilsit.text.values.scan import Scan
from tilsit.text.values.units import PERCENT, UNITS
from tilsit.text.values.vocabulary import vocabulary

_FEW = rf"(?:\d{{1,3}}(?:\.\d\d?)?|{IN_HAN})"
_PER = re.compile(r"에 ?\d|마다|당")  # 한 시간에 4유로 is 4 euros an hour
_SHARE = re.compile(
    rf"(?<![\d.{HAN}])(?:百分之 ?(?P<percent>{_FEW})"
    rf"|(?P<whole>{_FEW})(?:分之|分の|분의 ?)"
    r"(?P<part>\d\d?(?![\d.]|[개명회日人回])|[一二三四五六七八九])"
    r"|(?P<tenths>\d\d?(?:\.\d)?|[一二两兩三四五六七八九]{1,2}|十) ?"
    rf"(?!{any_of(words.LIKE_UNITS)})(?P<sign>[割成折])(?P<half>半)?)"
)
#: Numerals in ordinary words: "enough", "all around", "secondary", "never again", places.
_IDIOM = re.compile(
    r"十分(?![钟鐘間以後前ほ程く])|四周(?![内內后後])|千万(?![元円人])"
    r"|二次|二度と|二级|二級|六本木|四日市|三日月|第三[方者]|零(?![点點])"
    r"|两岸|三脚|二重|三天两头|十足"
)
#: What shows that 30日 is a length of time, and what shows that it is a date.
_AFTER_A_LENGTH = re.compile(
    r" ?(?:이내|내에|내로|안에|동안|간|후|뒤|이상|이하|미만|치|분|째|만에|정도|소요|걸"
    r"|以[内內上下]|[内內間後后分目]|ほど|程度|かか)"
)
_BEFORE_A_DATE = re.compile(
    r"(?:매월|매달|익월|당월|(?:이번|다음|지난) ?달|[毎每今来翌当當先本下上次同]月の?) ?$"
)
_GIGABYTES = re.compile(r"(?<![\w.-])\d{1,4}(?:\.\d\d?)?g(?![\w-])")


@cache
def _pattern() -> re.Pattern[str]:
    english = vocabulary("en")
    latin = any_of(name for name in english.units if len(name) <= 4 and name[0] != "/")
    return re.compile(
        rf"(?:(?<![a-z])(?P<sign>{any_of(english.signs)}) ?(?=\d))?(?P<nth>第 ?)?"
        rf"(?:(?<![\d.])(?P<digits>{IN_DIGITS})|(?<![数數几幾何{HAN}])(?P<han>{IN_HAN})(?![几幾])"
        rf"|(?<![가-힣\d])(?<!몇 )(?P<hangul>{IN_HANGUL})(?= ?(?:원|달러|엔|위안|유로|퍼센트)"
        rf"(?:{WORD_END})| (?:명|개|년|개월|일|분|초)(?:{WORD_END})))"
        rf"(?:(?P<more>[여多余餘])?(?P<half>[个個]半)? ?(?!{any_of(words.LIKE_UNITS)})"
        rf"(?:(?P<unit>{any_of(words.units())}|(?<=半)月)|(?P<latin>{latin})(?![a-z]))"
        rf"(?P<then_half>半(?![额額价價])| 반(?:{WORD_END}))?"
        r"(?P<dimes>(?<=[块塊])[1-9一二三四五六七八九](?![\d毛角个個]))?"
        rf"|(?(han)(?P<counter>[{words.HAN_COUNTERS}])|(?!)))?"
    )


@cache
def _korean() -> re.Pattern[str]:
    """With no space, most would be other words: 세대 is a generation, and 두통 a headache."""
    return re.compile(
        rf"(?<![가-힣])(?:(?P<number>{any_of(native_korean())}|첫(?= ?번째))"
        rf"(?: |(?=시간|달|가지|번|개|명))(?P<counter>{any_of(words.KOREAN_COUNTERS)})"
        rf"(?P<half> 반(?:{WORD_END}))?|(?P<nth>[첫둘셋넷])째)(?:{WORD_END})"
    )


_WORDS = re.compile(
    rf"(?<![\d{HAN}个個])(?:(?<![가-힣])|(?![가-힣]))(?!(?<=[上下前后後])半|(?<=[\d何数] )年)"
    + any_of(words.LENGTHS | words.IMPLIED)
)


def find_quantities(scan: Scan, japanese: bool) -> list[FoundQuantity]:
    """Digits with no unit in these scripts are left to the reader of the text's locale."""
    found: list[FoundQuantity] = []

    def add(each: FoundQuantity | None) -> None:
        if each:
            scan.skip((each.start, each.end))
            found.append(each)

    for match in scan.find_in_script(_SHARE):
        add(_share(match, japanese))
    for match in scan.find_in_script(_korean()):
        add(_in_korean(match))
    for match in scan.find_in_script(_WORDS):
        quantities = words.LENGTHS.get(match[0]) or words.IMPLIED[match[0]]
        is_sure = match[0] in words.LENGTHS and quantities[0].amount != 1
        add(FoundQuantity(*match.span(), list(quantities), tentative=not is_sure))
    for match in scan.find_in_script(_pattern()):
        add(_read(match, scan, japanese))
    return found


def take_data_sizes(scan: Scan) -> None:
    """10G is ten gigabytes, though 5G is more often the network."""
    for match in scan.find(_GIGABYTES):
        if scan.text[match.end() - 1].isupper():
            size = Quantity(
                float(match[0][:-1]), (UNITS["digital-gigabyte"],), 0.1 if "." in match[0] else 1
            )
            if size.amount in range(2, 7):
                scan.take(match.span(), "name", Code(match[0]), size)
            else:
                scan.take(match.span(), "number", size)


def _share(match: re.Match[str], japanese: bool) -> FoundQuantity | None:
    if match["whole"]:
        whole, part = value_of(match["whole"]) or 0, value_of(match["part"]) or 0
        if not part < whole:
            return None
        quantities = [Quantity(part / whole, step=0.01), Quantity(100 * part / whole, (PERCENT,))]
        return FoundQuantity(*match.span(), quantities, tentative=False)
    if match["percent"]:
        percent = value_of(match["percent"])
    else:
        digits = [value_of(char) or 0 for char in match["tenths"] if char != "."]
        if (match["sign"] == "割") != japanese and not match["tenths"].isdigit():
            return None
        percent = digits[0] * 10 + sum(digits[1:]) + 5 * bool(match["half"])
        percent = 100 if match["tenths"] in ("10", "十") else percent
    if percent is None:
        return None
    # 八折 is 80% of the price, which English calls 20% off.
    amounts = [100 - percent, percent] if match["sign"] == "折" else [percent]
    step = 0.1 if percent % 1 else 1
    return FoundQuantity(
        *match.span(), [Quantity(it, (PERCENT,), step) for it in amounts], tentative=False
    )


def _in_korean(match: re.Match[str]) -> FoundQuantity:
    if match["nth"]:
        nth = Quantity("첫둘셋넷".index(match["nth"]) + 1, ordinal=True)
        return FoundQuantity(*match.span(), [nth], tentative=True)
    amount, counter = native_korean().get(match["number"], 1), match["counter"]
    if counter == "번째":
        return FoundQuantity(*match.span(), [Quantity(amount, ordinal=True)], tentative=amount <= 2)
    units: tuple[Unit, ...] = ()
    if counter in ("시간", "달", "주", "해", "살"):
        units = words.units()["년" if counter == "해" else counter]
    half = 0.5 if match["half"] and units else 0
    step = half or (1 if units or amount != 1 else 0)
    is_a_rate = amount + half == 1 and _PER.match(match.string, match.end()) is not None
    return FoundQuantity(*match.span(), [Quantity(amount + half, units, step)], tentative=is_a_rate)


def _read(match: re.Match[str], scan: Scan, japanese: bool) -> FoundQuantity | None:
    numeral = (match["digits"] or match["han"] or match["hangul"]).strip()
    group = "digits" if match["digits"] else "han" if match["han"] else "hangul"
    start, end = match.span()
    if match["digits"] and not (has_cjk(numeral) or match["unit"] or match["nth"]):
        return _day_of_month(match, scan)
    amount = value_of(numeral, shortened=not japanese and not re.search("[가-힣]", numeral))
    if amount is None or (match["han"] and _IDIOM.match(scan.script, start)):
        return None
    units = _units(match, scan)
    if match["sign"] and not _is_meant(match, "sign", scan):
        start = match.start(group)
    if match["latin"] and not units:
        end = match.end(group)
    is_money = bool(units) and units[0].dimension.isupper()
    is_japanese_count = japanese and len(numeral) > 1 and (units or match["counter"])
    if numeral[0] in "百千万萬亿億백천만억" and not (is_money or is_japanese_count):
        return None  # 万一, 百货, 만 19세
    is_counted = bool(units or match["counter"] or match["nth"] or match["hangul"])
    opens_a_range = re.match(rf"[到至~或][{HAN}]", scan.after(end, 2))
    if match["han"] and len(numeral) == 1 and not is_counted and not opens_a_range:
        return None
    half = 0.5 if match["half"] or match["then_half"] else 0
    dimes = (value_of(match["dimes"]) or 0) / 10 if match["dimes"] else 0
    quantity = Quantity(
        amount + half + dimes,
        units,
        half or (0.1 if dimes else _step(numeral, amount, units)),
        "over" if match["more"] or re.search("[多余餘]", numeral) else None,
        ordinal=bool(match["nth"]),
    )
    tentative = bool(match["han"]) and not is_counted and not opens_a_range and amount < 100
    tentative |= match[0] in ("一块", "一塊")  # "a piece", or "together"
    each = FoundQuantity(start, end, [quantity], tentative, scale_of(numeral))
    if match["nth"]:
        is_a_step = match["counter"] in ("步", "点", "點")
        each.tentative = is_a_step or (bool(match["han"]) and amount <= 2)
        each.quantities = [replace(quantity, units=())]
    elif match["unit"] in ("日", "일") and amount in range(1, 32):
        if _BEFORE_A_DATE.search(scan.text, max(0, start - 6), start):
            each.quantities = [Quantity(amount, ordinal=True)]
        elif not _AFTER_A_LENGTH.match(scan.after(end, 4)):
            each.day = int(amount)
    elif re.fullmatch(r"\d+억 ?\d천", numeral):  # said for 1억 5천만
        each.quantities.append(replace(quantity, amount=value_of(f"{numeral}만") or 0))
    return each


def _day_of_month(match: re.Match[str], scan: Scan) -> FoundQuantity | None:
    """15号 is the 15th, or number 15."""
    sign = re.match(" ?[号號]", scan.after(match.end("digits"), 2))
    if not (sign and match["digits"].isdigit() and 1 <= (day := int(match["digits"])) <= 31):
        return None
    span = (match.start("digits"), match.end("digits") + sign.end())
    return FoundQuantity(*span, [Quantity(day)], tentative=False, day=day)


def _units(match: re.Match[str], scan: Scan) -> tuple[Unit, ...]:
    english = vocabulary("en")
    units: tuple[Unit, ...] = ()
    if match["unit"]:
        units = words.units().get(match["unit"]) or (UNITS["duration-month"],)
    elif match["latin"] and _is_meant(match, "latin", scan):
        units = english.units[match["latin"]]
    if match["sign"] and _is_meant(match, "sign", scan):
        signed = english.signs[match["sign"]]
        return tuple(unit for unit in units if unit in signed) or signed
    return units


def _is_meant(match: re.Match[str], group: str, scan: Scan) -> bool:
    """Whether a sign or a Latin unit is one: a currency's code must be in capitals."""
    is_a_code = match[group].upper() in vocabulary("en").currencies
    return not is_a_code or scan.text[slice(*match.span(group))].isupper()


def _step(numeral: str, amount: float, units: tuple[Unit, ...]) -> float:
    """5만 원 is an exact price, where 1.5万 and 120만 명 are likely to be rounded."""
    if decimals := re.search(r"[.点點]([\d〇零一二三四五六七八九]+)\D*$", numeral):
        return scale_of(numeral) / 10.0 ** len(decimals[1])
    if numeral == "一" and not units:
        return 0
    is_money = bool(units) and units[0].dimension.isupper()
    return scale_of(numeral) if amount >= (1e9 if is_money else 1e6) else 1
