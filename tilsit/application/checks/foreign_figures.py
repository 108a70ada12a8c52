"""What the check of figures needs to know of languages other than English."""

import re
from collections.abc import Iterator
from functools import cache

from tilsit.text import myriads
from tilsit.text.number_words import compounded, spellings
from tilsit.text.patterns import any_of
from tilsit.text.scripts import has_cjk

#: Scales that English has no use for. A German, French or Spanish billion is a million million.
SCALES = {
    **dict.fromkeys(("tsd", "mille"), 1e3),
    **dict.fromkeys(("millón", "millon"), 1e6),
    **dict.fromkeys(("milliard", "milliarde", "mil millones", "md", "mds"), 1e9),
    **dict.fromkeys(("billionen", "billions", "billón", "billones"), 1e12),
}

_MYRIADS = re.compile(rf"(?<![\d.]){myriads.IN_DIGITS}")
_ONE_SCALE = re.compile(r"[\d.,]+ ?\D?")
_ERA = re.compile(rf"({'|'.join(myriads.ERAS)}) ?(\d{{1,3}}|元)(?= ?年)")
_CENTS = re.compile(r"(?<=\d)€(\d\d)(?!\d)")
_TENTHS = re.compile(rf"(?<![\d.])([\d{myriads.HAN}])\.?([\d{myriads.HAN}])? ?[割成折]")
_IN_CJK = re.compile(rf"{myriads.IN_HAN}|(?<![가-힣]){myriads.IN_HANGUL}(?= ?[원달명개년일분])")
_WORD = re.compile(r"[^\W\d_]+")
_LARGE = {"hundert": 100, "cent": 100, "cents": 100, "tausend": 1e3, "mille": 1e3, "mil": 1e3}
_LARGE |= dict.fromkeys(("million", "millionen", "millions", "millón", "millones"), 1e6)
#: Words that imply a figure, found anywhere, since compounds and particles hide where words end.
_IMPLIED = {
    word.replace("_", " "): values
    for values, row in {
        (0,): "gratis gratuit kostenlos kostenfrei offert 무료 無料 免费 免費 包邮",
        (1,): "하루 일주일 하나",
        (2,): "이틀 둘 doppel doble double",
        (3,): "사흘 셋",
        (10,): "열흘 dizaine decena",
        (12,): "dutzend docena douzaine mittag mediodía midi 정오 正午 中午",
        (14, 15): "보름 quincena quinzaine",
        (0.5, 6, 30, 50): "halb hälfte medi mitad demi moitié 반",
        (0.25, 15, 25, 45): "viertel cuarto quart 刻",
        (0, 12, 24): "mitternacht medianoche minuit 자정 午夜",
        (7, 24, 365): "the_clock die_uhr 全天 연중무휴 年中無休 24/7",
    }.items()
    for word in row.split()
}
#: After a figure: the words for an hour and a hundredth, and a range's end, which has its scale.
HOUR = re.compile(r" ?(?:[시時时点點](?![간間间])|(?:h|heures?|horas|uhr)\b|p\.? ?m\b|de la [tn])")
HUNDREDTHS = re.compile(r" ?(?:prozent|por ciento|pour cent|퍼센트|パーセント|c[eé]nt(?!r|ím))")
RANGE_END = re.compile(r" ?(?:[-–~〜到至]|a|à|bis|から|에서) ?[\d.,]{1,12} ?")
#: These follow their figure and its unit.
HEDGE_AFTER = re.compile(
    r".{0,3}?(?:정도|쯤|가량|여 |남짓|ほど|くらい|ぐらい|程度|前後|左右|[多余])"
)
_EMERGENCY = re.compile(r"(?:110|112|119|120|109|911|988|1393|3114|024|061|15|17|18)(?![0-9.,])")
_CALL = re.compile(
    r"llam|ruf|appel|compos|samu|urgenc|emergenc|"
    r"전화|신고|연락|電話|通報|連絡|[拨撥]打|急救"
)


def rewritten(text: str) -> str:
    """Write each figure as one numeral: 3만 5천 as 35000, 令和8年 as 2026年, 12€50 as 12,50€."""
    if text.isascii():
        return text
    text = _CENTS.sub(r",\1€", text)
    if has_cjk(text):
        text = _ERA.sub(lambda era: str(myriads.year_of(era[1], era[2])), text)
        text = _MYRIADS.sub(_as_one_numeral, text)
    return text


def _as_one_numeral(match: re.Match[str]) -> str:
    value = None if _ONE_SCALE.fullmatch(match[0]) else myriads.value_of(match[0], shortened=True)
    return match[0] if value is None else f"{value:.0f}"


def is_an_emergency_number(text: str, start: int) -> bool:
    """It needs a word for "call" nearby, which Korean and Japanese put after the number."""
    nearby = text[max(0, start - 24) : start + 16]
    return bool(_EMERGENCY.match(text, start) and _CALL.search(nearby))


def values_in_words(line: str) -> Iterator[float]:
    """Every number that a line in lower case may spell or imply. Too many do little harm."""
    for word, values in _IMPLIED.items():
        if word in line:
            yield from values
    if has_cjk(line):
        yield from _in_cjk(line)
    yield from _in_european_words(line)


def _in_cjk(line: str) -> Iterator[float]:
    for numeral in _IN_CJK.findall(line):
        for shortened in (True, False):
            yield myriads.value_of(numeral.strip(), shortened) or 0
    for tenths, hundredths in _TENTHS.findall(line):  # 8折 is 20% off
        percent = myriads.whole_number(tenths) * 10 + myriads.whole_number(hundredths)
        yield from (percent, 100 - percent)
    native = myriads.native_korean()
    for word in _WORD.findall(line):
        yield from (native[word[:n]] for n in range(1, 5) if word[:n] in native)


def _in_european_words(line: str) -> Iterator[float]:
    """Each step on the way to a compound number, as "zweihundert" is to "zweihundertfünfzig"."""
    numbers, pattern = _european()
    parts: list[tuple[float, bool]] = []
    done = 0
    for match in pattern.finditer(line):
        is_joined = parts and line[done : match.start()] in ("", " ", "-", "und")
        if not is_joined or len(parts) > 8:
            parts = []
            if match.start() and line[match.start() - 1].isalpha():
                continue
        parts.append((numbers[match[0]], match[0] in _LARGE))
        done = match.end()
        yield from (numbers[match[0]], compounded(parts))


@cache
def _european() -> tuple[dict[str, float], re.Pattern[str]]:
    numbers: dict[str, float] = {"ciento": 100, **spellings("es", range(100, 1000, 100))}
    for locale in ("de", "es", "fr", "fr_CH"):
        for word, n in spellings(locale, range(100)).items():
            numbers |= dict.fromkeys((word, word.replace("-et-", " et "), word.rstrip("s")), n)
        numbers |= spellings(locale, range(1, 13), "spellout-ordinal")
    numbers |= _LARGE
    return numbers, re.compile(any_of(numbers))
