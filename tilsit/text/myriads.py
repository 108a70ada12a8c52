"""Numerals in myriads (3만 5천, 1.5万), in Han characters (三百二十) and in Hangul (오만)."""

import re
from functools import cache

from tilsit.text.number_words import compounded, spellings
from tilsit.text.numbers import reading

_DIGITS = {
    char: n
    for row in ("〇一二三四五六七八九", "零일이삼사오육칠팔구")
    for n, char in enumerate(row)
} | {"两": 2, "兩": 2}
_SCALES = {
    char: scale
    for row in ("十百千万亿兆", "十百千萬億兆", "십백천만억조")
    for char, scale in zip(row, (10, 100, 1e3, 1e4, 1e8, 1e12), strict=True)
}
#: The year before each era's first.
ERAS = {"令和": 2018, "平成": 1988, "昭和": 1925, "大正": 1911, "明治": 1867}
ERAS |= {"民國": 1911, "民国": 1911}
_PART = re.compile(r"\d[\d.,]*|\S")

_FIGURE = r"(?:\d{1,3}(?:,\d{3}){1,4}(?!\d)|\d{1,15}+)(?:\.\d{1,9}+)?+"
#: Not those of units: 千克 is a kilogram, and 百分点 a percentage point.
_THOUSAND = "(?:천|千(?![克米瓦卡赫焦]|字节))"
_HUNDRED = "(?:백|百(?![分帕]))"
_BELOW_A_MYRIAD = (
    rf"{_FIGURE}(?:(?:{_THOUSAND}|{_HUNDRED}|십)(?: ?\d(?:{_HUNDRED}|[十십])){{0,2}}"
    r"(?:\d{1,3}(?![\d.,]*\d)| \d{3}(?= ?[원만]))?)?"
)
#: 제3조 is the third article, and 100兆 in Chinese is often megabits.
_TRILLION = r"(?:조(?= ?\d[\d,천백]{0,9}억| ?원| ?달러)|兆(?= ?\d| ?[円元]|ドル|美元))"
#: Digits, with any scales. After a space, only hundreds or more still belong to the number.
IN_DIGITS = (
    r"(?:(?<![가-힣])만 ?(?=\d천(?: ?\d백)? ?원))?"
    rf"{_BELOW_A_MYRIAD}(?: ?(?:{_TRILLION}(?: ?{_BELOW_A_MYRIAD}[亿億억])?"
    rf"|[亿億억](?: ?{_BELOW_A_MYRIAD} ?[万萬만])?|[多余餘]?[万萬][亿億]?|(?<! )만(?![큼료점기족]))"
    rf"(?:(?: (?=\d[천백千百]|\d,?\d\d\d? ?[원円元명]))?{_BELOW_A_MYRIAD})?)?"
)
HAN = "〇零一二两兩三四五六七八九十百千万萬亿億"
#: The decimals of 三点五 are Chinese.
IN_HAN = (
    "(?:[〇零一二两兩三四五六七八九十百万萬亿億]|千(?![克米瓦卡赫焦])){1,24}+"
    "(?:[点點][〇零一二三四五六七八九]{1,4}+(?![十点點])[万萬亿億]?)?"
)
#: Without a scale, such a syllable is nearly always part of a word.
IN_HANGUL = "(?:[일이삼사오육칠팔구]?[십백천만억] ??){1,8}[일이삼사오육칠팔구]??"
#: Up to 59, as in a date or a time.
SMALL = r"(?:\d\d?|[二三四五]?十[一二三四五六七八九]?|[零〇]?[一二两兩三四五六七八九]|零)"
#: The end of a Korean word, or the start of a particle or an ending.
WORD_END = (
    "(?![가-힣])|(?=[은는이가을를의에도만과와로으씩째간당뿐쯤입예였인요]"
    "|[치내안반후전뒤면라나여며경]|까지|부터|마다|동안|정도|짜리|밖에)"
)


@cache
def native_korean() -> dict[str, int]:
    """The forms that stand before a counter: 한, 두, 스무."""
    older = {"석": 3, "넉": 4}
    return spellings("ko", range(1, 100), "spellout-cardinal-native-attributive") | older


def value_of(numeral: str, shortened: bool = False) -> float | None:
    """The numeral's value. None if it is no one number, such as 两三 ("two or three").

    If it may be `shortened`, as in Chinese, a last digit counts in the next place: 三千五 is 3,500.
    """
    whole, *decimals = re.split("[点點]", re.sub("[多余餘]", "", numeral))
    if decimals:
        digits = "".join(str(_DIGITS[char]) for char in decimals[0] if char in _DIGITS)
        scale = _SCALES.get(decimals[0][-1], 1)
        before = value_of(whole)
        return None if before is None else round((before + float(f"0.{digits}")) * scale, 9)
    if len(whole) > 2 and all(char in _DIGITS for char in whole):  # 二〇二六
        return float("".join(str(_DIGITS[char]) for char in whole))
    parts: list[tuple[float, bool]] = []
    for part in _PART.findall(whole):
        if part in _SCALES:
            parts.append((_SCALES[part], True))
        elif parts and not parts[-1][1] and parts[-1][0]:
            return None
        else:
            parts.append((_DIGITS[part] if part in _DIGITS else float(reading(part) or 0), False))
    if shortened and len(parts) > 2 and parts[-2][1] and whole[-2] in _SCALES and not parts[-1][1]:
        parts[-1] = (parts[-1][0] * parts[-2][0] / 10, False)
    return compounded(parts)


def whole_number(numeral: str) -> int:
    return int(value_of(numeral) or 0)


def year_of(era: str, numeral: str) -> int:
    return ERAS[era] + (1 if numeral == "元" else whole_number(numeral))


def scale_of(numeral: str) -> float:
    """What the scales at its end multiply by: 10,000,000 for 5천만."""
    scale = 1.0
    for char in reversed(numeral):
        if char not in _SCALES:
            break
        scale *= _SCALES[char]
    return scale
