"""Which of an answer's numbers, times and dates no input holds, however either writes them."""

import re
from bisect import bisect_left
from itertools import islice

from tilsit.application.checks import foreign_figures
from tilsit.application.checks.case_text import CaseText, lazy
from tilsit.text.language import language_of
from tilsit.text.number_words import MONTHS, SCALES, spelled_values
from tilsit.text.numbers import plain_figures, readings
from tilsit.text.patterns import any_of

_SCALES = SCALES | foreign_figures.SCALES
_SCALE = any_of(_SCALES)
_FIGURE = re.compile(
    rf"""(?=[0-9])(?:
        (?P<hour>[0-9]{{1,2}})(?::|h|[時时点點시][ ]?)(?P<minute>[0-5][0-9])(?![0-9])
        (?::[0-9]{{2}})?
      | (?P<numeral>[0-9]{{1,3}}(?:[ '][0-9]{{3}}(?![0-9])){{1,6}}+(?:[.,][0-9]{{1,30}}+)?
                   |[0-9]{{1,30}}+(?:[.,][0-9]{{1,30}}+){{0,8}}+)
        (?:[ ]?(?P<scale>{_SCALE})(?![a-zà-ÿа-я]))?
    )""",
    re.VERBOSE,
)
_SCALE_ALONE = re.compile(_SCALE)
_DIGIT = re.compile(r"\d")
_PART = re.compile(r"[0-9]+")
_SHORT_YEARS = re.compile(r"([12][0-9])[0-9]{2} ?[–/-] ?([0-9]{2})(?![0-9/-])")
_EVENING = re.compile(r"([0-9]{1,2}) ?p\.?m")
_DATE_BEFORE = re.compile(r"(?:[0-9]/[0-9]{1,2}/|[0-9]{4}[–-])$")
_MONTH = "|".join(name for name in MONTHS if name.isascii())
_MONTH_BEFORE = re.compile(rf"\b({_MONTH})\.? $")
_MONTH_AFTER = re.compile(rf"(?:st|nd|rd|th)?(?: of)? (?!may\b|mar\b)({_MONTH})\b")
# A name (B12, COVID-19), a label, the result of a sum, a decade or an emergency number.
_NO_CLAIM_BEFORE = re.compile(
    r"(?:[a-z_^#]|covid-|[=≈] ?[$€£¥]?|\b(?:step|option|tip|method|example|top) | '"
    r"|\b(?:paso|schritt|étape) |ステップ|手順|步[骤驟])$"
)
_NO_CLAIM = re.compile(r"24/7|24x7|(?:911|112|999|988)(?![0-9])")
_CALL = re.compile(r"call|dial|emergency|text")
_ROW_NUMBER = re.compile(r"^\| ?[0-9]{1,3} *+\|", re.MULTILINE)
_HEDGE = re.compile(
    r"(?:about|around|roughly|approximately|approx\.|nearly|almost|over|under|than|some|[~约約]"
    r"|etwa|rund|ca\.|knapp|fast|ungefähr|über|als|environ|près de|presque|plus de|un[oa]s|casi"
    r"|cerca de|alrededor de|más de|aproximadamente|около|약|およそ|大概|近|超[过過]) ?[$€£¥]?$"
)
_CURRENCY = tuple("$€£¥₹₩")
_UNIT = re.compile(
    r" ?(?:[%€£$°元円원]|-?(?:percent|dollar|euro|pound|[ap]\.?m|mg|mcg|ml|g|kg|km|cm|mm|[mgt]b"
    r"|mile|minute|hour|(?:business |working )?day|week|month|year|tablet|pill|dose)s?\b)"
)
#: Up to here a bare number mostly counts the answer's own points ("3 ways"), so it needs a unit.
_SMALL = 10
_REACH = 16
_MAX_FIGURES = 2000
_MAX_SAMPLED = 3


def ungrounded_figures(text: str, case_text: CaseText) -> list[str]:
    """The figures of `text`, in lower case, that the case's inputs can't account for."""
    if not _DIGIT.search(text):
        return []
    text = foreign_figures.rewritten(plain_figures(text.lower()))
    if "|" in text:
        text = _ROW_NUMBER.sub("|", text)
    known = _InputFigures(case_text)
    missing: dict[str, None] = {}
    for figure in islice(_FIGURE.finditer(text), _MAX_FIGURES):
        before = text[max(figure.start() - _REACH, 0) : figure.start()]
        month = _MONTH_BEFORE.search(before) or _MONTH_AFTER.match(text, figure.end())
        if month:
            if not (known.has_month(month[1]) and known.accounts_for(figure, before)):
                date = (month[0], figure[0]) if month.re is _MONTH_BEFORE else (figure[0], month[0])
                missing["".join(date).title().replace(" Of ", " of ")] = None
        elif _is_claim(figure, before) and not (
            known.accounts_for(figure, before) or known.accounts_in_another_language(figure)
        ):
            missing[figure[0]] = None
    return list(missing)


def _is_claim(figure: re.Match[str], before: str) -> bool:
    text, written = figure.string, figure[0]
    if _NO_CLAIM_BEFORE.search(before):
        return False
    if idiom := _NO_CLAIM.match(text, figure.start()):
        return idiom[0].isdigit() and not _CALL.search(before)
    if written.isdigit() and int(written) <= _SMALL:
        return (
            before.rstrip().endswith(_CURRENCY)
            or (len(written) == 2 and before.endswith(("-", "/")))  # part of a date
            or bool(_UNIT.match(text, figure.end()))
        )
    return True


class _InputFigures:
    """The figures of the inputs. Most are copied as written, so the rest is worked out late."""

    def __init__(self, case_text: CaseText) -> None:
        self._case_text = case_text

    def accounts_for(self, figure: re.Match[str], before: str) -> bool:
        if figure.groups("") in self._written:
            return True
        if figure["hour"]:
            return self._has_time(int(figure["hour"]), int(figure["minute"]))
        numeral, scale = figure["numeral"], _SCALES.get(figure["scale"], 1)
        values = readings(numeral)
        if not values or " " in numeral:  # a date or a version; or numbers side by side
            parts = [float(part) for part in _PART.findall(numeral)]
            if all(self._has(part) or self._has(2000 + part) for part in parts):
                return True
        if len(numeral) == 2 and _DATE_BEFORE.search(before):  # the year in 3/5/24 or 2007–13
            values += [(century + int(numeral), 0) for century in (1900, 2000)]
        hedged = _HEDGE.search(before) or foreign_figures.HEDGE_AFTER.match(
            figure.string, figure.end()
        )
        percent = figure.string.startswith(("%", " %", " percent"), figure.end())
        for value, places in values:
            if self._has(value * scale) or (percent and self._has(value / 100)):
                return True
            # "5 m" may be metres, and "7.30" a time.
            if len(figure["scale"] or "") <= 1 and self._has(value):
                return True
            if places == 2 and value < 25 and (int(value) % 12, int(numeral[-2:])) in self._times:
                return True
            step = 10.0**-places * scale
            if hedged and not places:
                digits = "".join(_PART.findall(numeral))
                step *= 10 ** (len(digits) - len(digits.rstrip("0")))
            rounded = hedged or scale > 1 or (places and not numeral.endswith("0"))
            if rounded and self._has_near(value * scale, step if hedged else step / 2):
                return True
        return False

    def accounts_in_another_language(self, figure: re.Match[str]) -> bool:
        """Whether the words after it explain it: as an hour, a share, or by a scale."""
        if not self._is_foreign:
            return False
        text, end = figure.string, figure.end()
        if figure["hour"]:  # "halb acht" is 7:30
            hour = int(figure["hour"]) % 12 + 1
            return int(figure["minute"]) in self._spelled and hour in self._spelled
        if foreign_figures.is_an_emergency_number(text, figure.start()):
            return True
        others: list[float] = []
        for value, _ in readings(figure["numeral"]):
            if value <= 24 and foreign_figures.HOUR.match(text, end):
                others.append(value - 12 if value > 12 else value + 12)
            if foreign_figures.HUNDREDTHS.match(text, end):
                others.append(value / 100)
            if text.startswith(("折", " 折"), end):
                others.append(100 - (value if value > 10 else value * 10))
            if figure["scale"] == "billion":
                others.append(value * 1e12)
            if (to := foreign_figures.RANGE_END.match(text, end)) and (
                scale := _SCALE_ALONE.match(text, to.end())
            ):
                others.append(value * _SCALES[scale[0]])
        return any(map(self._has, others))

    def has_month(self, name: str) -> bool:
        return self._has(MONTHS[name])

    def _has(self, value: float) -> bool:
        value = round(value, 9)
        return value in self._values or value in self._spelled

    def _has_near(self, value: float, reach: float) -> bool:
        """Whether `value` is a rounding of a known one, and off by no more than a fifth."""
        reach = min(reach, value / 5)
        at = bisect_left(self._in_order, value - reach)
        return at < len(self._in_order) and self._in_order[at] <= value + reach

    def _has_time(self, hour: int, minute: int) -> bool:
        if (hour % 12, minute) in self._times:
            return True
        hours = (hour, hour % 12, hour % 12 + 12)
        if any(self._has(h + minute / 100) for h in hours) or self._has(hour * 100 + minute):
            return True
        return minute in self._spelled and any(map(self._has, hours))  # "half past seven"

    @lazy
    def _text(self) -> str:
        return foreign_figures.rewritten(plain_figures(self._case_text.inputs))

    @lazy
    def _lines(self) -> set[str]:
        """A scan holds the interpreter's lock to its end, so the slow ones go line by line."""
        return set(self._text.split("\n"))

    @lazy
    def _written(self) -> set[tuple[str, str, str, str]]:
        return {figure for line in self._lines for figure in _FIGURE.findall(line)}

    @lazy
    def _times(self) -> set[tuple[int, int]]:
        """On a twelve-hour clock, since either side may leave out the "pm"."""
        return {(int(hour) % 12, int(minute)) for hour, minute, _, _ in self._written if hour}

    @lazy
    def _values(self) -> set[float]:
        values: set[float] = set()
        for hour, minute, numeral, scale in self._written:
            if hour:
                values.update((int(hour), int(hour) % 12 or 12, int(minute)))
                continue
            found = [value for value, _ in readings(numeral)]
            values.update(found)
            if scale:
                values.update(round(value * _SCALES[scale], 9) for value in found)
            if not found or " " in numeral or (len(found) == 1 and numeral.count(",") == 1):
                values.update(map(float, _PART.findall(numeral)))  # a date, a list or a CSV row
        values.update(float("".join(year)) for year in _SHORT_YEARS.findall(self._text))
        values.update(int(hour) + 12 for hour in _EVENING.findall(self._text))
        return values

    @lazy
    def _spelled(self) -> set[float]:
        values = {value for line in self._lines for value in spelled_values(line)}
        for line in self._lines if self._is_foreign else ():
            values.update(foreign_figures.values_in_words(line))
        return values

    @lazy
    def _is_foreign(self) -> bool:
        """Whether the answer, or one of the first passages, is in a language other than English."""
        case = self._case_text.case
        texts = (case.answer, *(context.text for context in case.contexts[:_MAX_SAMPLED]))
        return any(language_of(text, case.query) not in ("en", None) for text in texts)

    @lazy
    def _in_order(self) -> list[float]:
        return sorted(self._values)
