"""What the Chinese, Japanese or Korean words around a quantity say of it."""

import re
from dataclasses import replace

from tilsit.text.values.cjk.words import IMPLIED
from tilsit.text.values.meanings import Hedge, Quantity
from tilsit.text.values.ranges import FoundQuantity
from tilsit.text.values.scan import Scan
from tilsit.text.values.units import UNITS

#: 約 and 약 also end "booking" and "contract", and 近 "lately".
_ABOUT_BEFORE = re.compile(
    r"(?:(?<![가-힣])(?:약|대략|거의)|(?<![予预預契合解节節規條条违違签簽続续續])[約约]"
    r"|大概|およそ|ほぼ|(?<![最附])近|(?P<over>超[过過])|(?P<under>不到)) ?$"
)
_ABOUT_AFTER = re.compile(
    r".?? ?(?:정도|쯤|가량|안팎|내외|남짓|ほど|くらい|ぐらい|程度|前後|左右)"
    r"|(?P<over>여[ 명개곳]|[余多][の名人个個家种]|.?(?:余り|あまり))"
)
_AT_LEAST = re.compile(r".{0,2}?(?:이상|以上|넘|を超)")
_BELOW_ZERO = re.compile(r"(?:영하|零下|マイナス|氷点下|마이너스) ?$")
_PER_TIME = re.compile(r"(?:(?P<hour>시속|[時时]速)|초속|秒速|[風风]速) ?$")
_SPEEDS = {
    (True, "kilometer"): UNITS["speed-kilometer-per-hour"],
    (True, "mile"): UNITS["speed-mile-per-hour"],
    (False, "meter"): UNITS["speed-meter-per-second"],
}
#: "1일 3회" and "1泊あたり" are rates, and English has no figure in "per night" or "a year ago".
_AFTER_A_RATE = re.compile(
    r"(?<=[日天일])[にの에]? ?(?:[\d\0]|最[大多]|최대|합계)|[にで에]\W?[\d\0]"
    r"| ?[회回次번度つ인人名박泊晚층階실]|(?<=[年년]) ?[前전]"
    r"|\w{0,3}? ?(?:당|あたり|当たり|につき|ごと|기준|씩|ずつ|마다)"
)
#: One in words is mostly "a", but not in "within a year".
_ENDS_A_LENGTH = re.compile(r" ?(?:이내|안에|동안|간|후|뒤|以[内內上]|[内內間後后]|保[修固証])")
_POINTS_AT_ONE = tuple("同唯统統每毎这這那上下前后後第另某任")
#: Steps count the answer's own parts.
_BEFORE_A_STEP = re.compile(r"(?:ステップ|手順|步[骤驟]|方法|方案|단계|방법|옵션|オプション) ?$")
_AFTER_A_STEP = re.compile(r" ?단계|步|つ?目")


def in_context(scan: Scan, found: list[FoundQuantity]) -> list[FoundQuantity]:
    """All the text's quantities in order, each with its hedge, its sign and how sure it is."""
    found = sorted(found, key=lambda each: each.start)
    for each in found:
        first = each.quantities[0]
        before, after = scan.before(each.start, 6), scan.after(each.end, 8)
        if hedge := first.hedge or _hedge(first, before, after):
            each.quantities = [replace(it, hedge=hedge) for it in each.quantities]
        if below := _BELOW_ZERO.search(before):
            each.start -= len(below[0])
            each.quantities = [replace(it, amount=-abs(it.amount)) for it in each.quantities]
        if per := _PER_TIME.search(before):
            speeds = [_SPEEDS.get((bool(per["hour"]), unit.name)) for unit in first.units]
            each.quantities[:0] = [replace(first, units=(it,), hedge=hedge) for it in speeds if it]
        if first.amount == 1 and first.family in (None, "duration") and not first.ordinal:
            each.tentative = _is_no_figure(each, scan, before, after)
        if not first.units and (_BEFORE_A_STEP.search(before) or _AFTER_A_STEP.match(after)):
            each.tentative = True
    return found


def _is_no_figure(one: FoundQuantity, scan: Scan, before: str, after: str) -> bool:
    written = scan.text[one.start : one.end]
    if written[0].isdigit():
        return one.tentative or bool(_AFTER_A_RATE.match(written[-1] + after, 1))
    is_a_length = one.quantities[0].units and _ENDS_A_LENGTH.match(after)
    return written in IMPLIED or not is_a_length or before.endswith(_POINTS_AT_ONE)


def _hedge(quantity: Quantity, before: str, after: str) -> Hedge | None:
    """A price or a length "or more" is an exact threshold, where a count may be rounded down."""
    if lead := _ABOUT_BEFORE.search(before):
        if lead["over"]:
            return None if quantity.family else "over"
        return "under" if lead["under"] else "about"
    if tail := _ABOUT_AFTER.match(after):
        return "over" if tail["over"] else "about"
    is_a_count = not quantity.family and quantity.amount >= 100
    return "over" if is_a_count and _AT_LEAST.match(after) else None
