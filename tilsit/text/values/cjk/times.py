"""Times of day in Chinese, Japanese and Korean."""

import re
from functools import cache

from tilsit.text.myriads import HAN, SMALL, WORD_END, native_korean, whole_number
from tilsit.text.patterns import any_of
from tilsit.text.values.meanings import Clock, Meaning, Quantity
from tilsit.text.values.scan import Scan
from tilsit.text.values.times import hours_around

#: Parts of the day, each with the hour at its middle.
_PERIODS = {
    word: middle
    for middle, row in {
        3: "새벽 凌晨 未明",
        6: "오전 아침 午前 朝 早朝 上午 早上 早晨 清晨 今早 明早",
        13: "낮 점심 昼 中午",
        17.9: "오후 午後 下午 夕方 傍晚",
        21: "저녁 밤 夜 今夜 晚上 今晚 明晚 昨晚 晚间 晚間 夜里 夜间 夜間",
        24: "深夜 半夜 午夜 심야",
    }.items()
    for word in row.split()
}
_NAMED = {"정오": 720, "正午": 720, "中午": 720, "자정": 0, "午夜": 0}
_FRACTIONS = {"반": 30, "半": 30, "一刻": 15, "三刻": 45}


@cache
def _pattern() -> re.Pattern[str]:
    native = any_of(word for word, n in native_korean().items() if n <= 12)
    return re.compile(
        rf"(?:(?P<period>{any_of(_PERIODS)})の? ?|(?<![a-z\d])(?<!\d )(?P<half>[ap])m ?)?"
        rf"(?<![a-z\d.第])(?<!\d:)(?:(?=\d)|(?<![{HAN}]))(?:(?P<other>{SMALL}) ?[-~至到] ?)?"
        rf"(?:(?P<hour>{SMALL})(?:(?P<mark> ?[時时](?![間间代点期])| ?[点點]|시(?![간즌리])"
        rf"| 시(?!간)(?:{WORD_END}))|:(?P<digital>[0-5]\d)(?::[0-5]\d)?(?!\d))"
        rf"|(?<![가-힣])(?P<native>{native})(?(period) ?| )시(?!간)(?:{WORD_END}))"
        rf"(?(digital)|(?: ?(?P<minute>{SMALL}) ?[分분]"
        rf"|(?P<bare>[0-5]\d|[二三四五]?十五?)(?![\d{HAN}])"
        rf"| ?(?P<fraction>반(?:{WORD_END})|半|[一三]刻)|(?P<sharp>[钟鐘整]))?)"
        rf"|(?P<named>{any_of(_NAMED)})"
    )


def take_times(scan: Scan, japanese: bool) -> None:
    for match in scan.find_in_script(_pattern()):
        if name := match["named"]:
            scan.take(match.span(), "date", Clock(_NAMED[name]), tentative=name == "中午")
        else:
            _take_time(match, scan, japanese)


def _take_time(match: re.Match[str], scan: Scan, japanese: bool) -> None:
    hour = native_korean()[match["native"]] if match["native"] else whole_number(match["hour"])
    written = match["minute"] or match["digital"] or match["bare"]
    minute = whole_number(written) if written else _FRACTIONS.get(match["fraction"], 0)
    middle = _PERIODS.get(match["period"]) or {"a": 6, "p": 17.9}.get(match["half"])
    is_sure = bool(middle or written or match["fraction"] or match["sharp"])
    # 点 also counts points and items, 一点 is "a little", and 一時 "for a while".
    counts = (match["mark"] or "").strip() in ("点", "點")
    if hour > 29 or minute > 59 or (match["digital"] and not middle) or (counts and japanese):
        return
    decimals = re.match("[〇零一二三四五六七八九](?![点點起直定])", scan.after(match.end(), 2))
    if not is_sure and (match["hour"] == "一" or (counts and (decimals or hour > 24))):
        return
    start = match.start()
    if match["other"]:
        if (first := whole_number(match["other"])) > 24:
            start = match.start("native" if match["native"] else "hour")
        else:
            meanings = _meanings(first, 0, middle, counts and not is_sure)
            scan.take((start, match.end("other")), "date", *meanings)
            start, middle = match.start("native" if match["native"] else "hour"), None
    is_a_count = counts and not is_sure and not match["hour"].isdigit()
    meanings = _meanings(hour, minute, middle, counts and not is_sure)
    scan.take((start, match.end()), "date", *meanings, tentative=is_a_count and hour < 6)


def _meanings(hour: int, minute: int, middle: float | None, counts: bool) -> list[Meaning]:
    clocks: list[Meaning] = [Clock(each * 60 + minute) for each in hours_around(hour, middle)]
    return [*clocks, Quantity(hour)] if counts else clocks
