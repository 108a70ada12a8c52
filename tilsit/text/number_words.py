"""Numbers and months in words."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from babel import Locale


def _numbered(words: str, start: int, step: int = 1) -> dict[str, int]:
    return {word: start + n * step for n, word in enumerate(words.split())}


TENS = _numbered("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10)
CARDINALS = TENS | _numbered(
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen",
    0,
)
ORDINALS = _numbered(
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth "
    "thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth",
    1,
) | {f"{word[:-1]}ieth": n for word, n in TENS.items()}
ENGLISH_SCALES = {
    "dozen": 12, "hundred": 100, "thousand": 10**3, "lakh": 10**5, "million": 10**6,
    "crore": 10**7, "billion": 10**9, "trillion": 10**12,
}  # fmt: skip

#: Words and letters that multiply the number before them.
SCALES = {
    **dict.fromkeys(("hundred", "百"), 1e2),
    **dict.fromkeys(("k", "thousand", "mil", "tausend", "тыс", "千", "천"), 1e3),
    **dict.fromkeys(("万", "萬", "만"), 1e4),
    "lakh": 1e5,
    **dict.fromkeys(("m", "mn", "mio", "million", "millones", "milhões", "milioni", "млн"), 1e6),
    **dict.fromkeys(("millions", "millionen", "百万"), 1e6),
    "crore": 1e7,
    **dict.fromkeys(("亿", "億", "억"), 1e8),
    **dict.fromkeys(("b", "bn", "billion", "milliards", "milliarden", "mrd", "млрд"), 1e9),
    **dict.fromkeys(("trillion", "兆"), 1e12),
}

_LANGUAGES = ("en", "de", "fr", "es", "pt", "it", "nl", "ru")
#: Month names in lower case, for a text whose language isn't known.
MONTHS = {"sept": 9} | {
    name.lower(): n
    for language, width in (("en", "abbreviated"), *((each, "wide") for each in _LANGUAGES))
    for n, name in Locale(language).months["format"][width].items()
}

_COUNTING = (
    "null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf",
    "zéro un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze",
    "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince",
)
_TENS = (
    "zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig",
    "vingt trente quarante cinquante soixante",
    "veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa",
)
_WORDS = {
    **CARDINALS,
    **ORDINALS,
    **{word: n for row in _COUNTING for n, word in enumerate(row.split())},
    **{word: 10 * n for row in _TENS for n, word in enumerate(row.split(), 2)},
    **{char: n for n, char in enumerate("〇一二三四五六七八九")},
    "两": 2,
}
_MULTIPLIERS = {word: SCALES[word] for word in SCALES if len(word) > 3 or word > "\u2e80"}
_MULTIPLIERS |= {"十": 10, "dozen": ENGLISH_SCALES["dozen"]}
#: Words that imply a figure: "a fortnight" may come back as "14 days", and "half" as "50%".
_IMPLIED = {
    "free": (0,), "a": (1,), "an": (1,), "half": (0.5, 30, 50), "半": (0.5, 30, 50),
    "quarter": (0.25, 15, 25, 45), "noon": (12,), "midday": (12,), "midnight": (0, 12, 24),
    "fortnight": (2, 14), "decade": (10,), "century": (100,), "twice": (2,),
}  # fmt: skip
_WORD = re.compile(r"[^\W\d_\u2e80-\ud7ff]+|[\u2e80-\ud7ff,.;]")


def spelled_values(text: str) -> Iterator[float]:
    """Numbers and months in lower-case words, and each step on the way to a compound number."""
    total = group = 0.0
    last: float | None = None
    for word in _WORD.findall(text):
        if word in _WORDS:
            value = _WORDS[word]
            if last is not None and (last < 10 or value >= last):  # "two three" is not five
                total = group = 0
            group, last = group + value, value
            yield from (value, group, total + group)
        elif word in _MULTIPLIERS:
            scale = _MULTIPLIERS[word]
            lower = group % scale if group > scale else group  # the 二 of 三百二十
            group += (lower or 1) * scale - lower
            if scale >= 1e4 or word == "thousand":
                total, group = total + group, 0
            last = scale
            yield total + group
        elif word != "and":
            total, group, last = 0, 0, None
            yield from _IMPLIED.get(word, ())
        if word in MONTHS:
            yield MONTHS[word]


def spelled_value(words: str) -> int:
    """The value of one whole number in words, such as "two hundred and fifty"."""
    *_, value = spelled_values(words)
    return int(value)


@cache
def spellings(locale: str, numbers: range, rules: str = "spellout-cardinal") -> dict[str, int]:
    """Each number in every gender and case, by CLDR's rule sets whose names start with `rules`."""
    from unicode_rbnf import RbnfEngine

    engine = RbnfEngine.for_language(locale)
    names = [name for name in engine.rulesets if name.startswith(rules)]
    return {
        text: n
        for n in numbers
        for text in engine.format_number(n, ruleset_names=names).text_by_ruleset.values()
    }


def compounded(parts: Iterable[tuple[float, bool]]) -> float:
    """The value of a number's parts, each with whether it multiplies: 3, ×10,000, 5, ×1,000."""
    terms: list[float] = []
    after_digits = False
    for value, multiplies in parts:
        if multiplies:
            lower = terms.pop() if after_digits else 0
            while terms and terms[-1] < value:
                lower += terms.pop()
            value *= lower if lower or after_digits else 1
        terms.append(value)
        after_digits = not multiplies
    return round(sum(terms), 9)
