"""Dates, weekdays and the days around today, in Chinese, Japanese and Korean."""

import re

from tilsit.text.myriads import ERAS, HAN, SMALL, WORD_END, whole_number, year_of
from tilsit.text.patterns import any_of
from tilsit.text.values.meanings import Day, Quantity, RelativeDay, Weekday
from tilsit.text.values.scan import Scan

_TO = " ?[-~至到、・·,] ?"
_DATE = re.compile(
    rf"(?=[\d{HAN}令平昭大明民])(?<![a-z\d.])(?:(?=\d)|(?<![{HAN}]))"
    rf"(?:(?:(?P<era>{any_of(ERAS)}) ?(?P<of_era>\d{{1,3}}|{SMALL}|元)"
    r"|(?P<year>(?:1\d|2[01])\d\d|[一二][〇零一二三四五六七八九]{3}|[23]\d(?=[年년] ?\d\d?[月월])))"
    r" ?[年년](?![間간])(?P<gap> ?))?"
    rf"(?:(?:(?P<other_month>\d\d?){_TO})?(?P<month>{SMALL})(?: ?月(?![額额租费費曜間])|월(?!요일))"
    rf"(?: ?(?:(?P<other_day>{SMALL}){_TO})?(?P<day>{SMALL}) ?[日일号號](?![間간]))?)?"
    r"(?(month)|(?(gap)|(?!)))"
)
_INITIALS = "월화수목금토일月火水木金土日"
_NUMERIC = re.compile(
    r"(?<![\w.])(?P<year>(?:19|20)\d\d)\. (?P<month>\d\d?)\. (?P<day>\d\d?)(?!\d)"
)
#: The end of a range such as "2025. 8. 19.~8. 25."
_RANGE_END = re.compile(r"(?:(?<=\.~)|(?<=\. ~ ))(?P<month>\d\d?)\. (?P<day>\d\d?)(?=\.)")
_SLASHED = re.compile(
    rf"(?<![a-z\d./])(?P<month>\d\d?)(?:/|\.(?=\d\d?\.? ?\())(?P<day>\d\d?)"
    rf"(?=\.? ?\([{_INITIALS}]\)|까지|부터|まで|から)"
)
_WEEKDAYS = {char: n % 7 for n, char in enumerate(f"{_INITIALS}一二三四五六天")}
_BETWEEN = "[-~・·/,、]"
_WEEKDAY = re.compile(
    rf"(?P<full>[{_INITIALS}])(?:요일|曜日?)"
    # 每周三次 is three times a week, and 两周一 holds no Monday.
    rf"|(?<![\d{HAN}个個])(?:星期|礼拜|禮拜|[周週])(?P<numbered>[一二三四五六日]|(?<![周週])天)"
    r"(?![次回天日个個度十]|小[时時]|時間)"
    r"|(?<=[周週期][一二三四五六][-~至到、])(?P<next>[一二三四五六日])"
    rf"|(?<![\d가-힣])(?P<short>(?<=\()[{_INITIALS}](?=[)・])|土(?=日)|(?<=土)日"
    rf"|[{_INITIALS}](?= ?{_BETWEEN} ?[{_INITIALS}](?:요일|{WORD_END}))"
    rf"|(?:(?<=[{_INITIALS}]{_BETWEEN})|(?<=[{_INITIALS}]{_BETWEEN} ))[{_INITIALS}](?:{WORD_END}))"
)
_RELATIVE = {
    word: offset
    for offset, row in {
        -1: "어제 昨日 昨天", 0: "오늘 금일 今日 本日 今天", 1: "내일 明日 明天",
        2: "모레 明後日 后天 後天",
    }.items()
    for word in row.split()
}  # fmt: skip
_NEAR_TODAY = re.compile(any_of(_RELATIVE))


def take_dates(scan: Scan) -> None:
    for match in scan.find_in_script(_DATE):
        _take_date(match, scan)
    for pattern in (_RANGE_END, _NUMERIC, _SLASHED):
        for match in scan.find_in_script(pattern):
            day = Day(**{part: int(digits) for part, digits in match.groupdict().items()})
            if day.on_calendar(2000):
                scan.take(match.span(), "date", day)
    for match in scan.find_in_script(_WEEKDAY):
        weekday = Weekday(_WEEKDAYS[match[match.lastgroup or 0]])
        scan.take(match.span(), "date", weekday, tentative=bool(match["short"] or match["next"]))
    for match in scan.find_in_script(_NEAR_TODAY):
        scan.take(match.span(), "date", RelativeDay(_RELATIVE[match[0]]), tentative=True)


def _take_date(match: re.Match[str], scan: Scan) -> None:
    start, end = match.span()
    year = None
    if match["era"]:
        year = year_of(match["era"], match["of_era"])
    elif match["year"]:
        year = whole_number(match["year"]) + 2000 * (len(match["year"]) == 2)
    if not match["month"]:
        scan.take((start, match.start("gap")), "date", Quantity(year or 0), Day(year))
        return
    month = whole_number(match["month"])
    day = whole_number(match["day"]) if match["day"] else None
    if not 1 <= month <= 12 or not 1 <= (1 if day is None else day) <= 31:
        return
    if match["other_month"]:
        if 1 <= int(match["other_month"]) <= 12:
            scan.take(
                (start, match.end("other_month")), "date", Day(year, int(match["other_month"]))
            )
        start = match.start("month")
    if match["other_day"]:
        first = Day(year, month, whole_number(match["other_day"]))
        scan.take((start, match.end("other_day")), "date", first)
        start = match.start("day")
    scan.take((start, end), "date", Day(year, month, day))
