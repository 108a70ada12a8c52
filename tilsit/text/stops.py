"""Which stops end a sentence in Korean, Japanese, Chinese, Spanish, German and French.

No language is named, since a stream doesn't know its own. So each rule needs wording or a script
that English lacks, and English is left to its own rules.
"""

import re

from tilsit.text.scripts import CJK, has_cjk

WIDE_STOPS = "。｡！？"
#: A stop that needs no space after it. That of "报告.pdf" is none, nor is an ellipsis.
WIDE_STOP = rf"[{WIDE_STOPS}][{WIDE_STOPS}!?]*+|(?<=[{CJK}])(?:[.．]|[!?]++)(?![.A-Za-z0-9])"
CLOSERS = "」』”’）)》»"
CITATION = r"[\[［【]\^?\d[^\[\]［］【】\n]{0,30}+[\]］】]"

#: No sentence is cut inside a quotation of up to so many characters.
_LONGEST_QUOTED, _LONGEST_FRENCH_QUOTED = 130, 400
_PAIRS = ("「」", "『』", "（）", "《》", "【】", "“”", "()", '""')
_QUOTED = "|".join(rf"\{a}[^{a}{b}\n]{{0,{_LONGEST_QUOTED}}}+\{b}" for a, b in map(tuple, _PAIRS))
_FRENCH_OPENING = rf"(?<![^\s(*_:'’])«[^«»\n]{{0,{_LONGEST_FRENCH_QUOTED}}}+"
_QUOTED_OR_STOP = re.compile(rf"(?P<quoted>{_QUOTED})|(?P<french>{_FRENCH_OPENING}»)|{WIDE_STOP}")
_LEFT_OPEN = re.compile(
    rf"(?:[「『（《【]|“(?=[{CJK}]))[^」』）》】”]{{0,{_LONGEST_QUOTED}}}+\Z|{_FRENCH_OPENING}\Z"
)
_ANY_STOP = re.compile(f"[.．!?{WIDE_STOPS}]")
_TRAIL = re.compile(rf'[{CLOSERS}]|{CITATION}|\*(?!\S)|(?P<paired>\*\*|")')
#: After a quotation, a particle, a comma or a small letter carries its sentence on.
_GOES_ON = re.compile(
    r"[とのをがにもやへ的之等가-힣、，,]|って|など|は(?!い)|で(?!は)|\s(?:[a-zà-ÿ]|이?라[고는]|하고)"
)
_LOOK_BACK = 800

_SMALL = "[a-zà-ÿ]"
_ABBREVIATIONS = r"""
    [Bb]zw [Bb]zgl [Ii]nkl exkl [Zz]zgl abzgl [Gg]gfs? [Ee]vtl [Vv]gl [Bb]spw sog insb einschl Nr
    Hrn? gesetzl Sras? Srta Sres Dra Dña Avda [Aa]prox [Pp]ágs? [Nn]úm Mme Mlle c\.?-à-d
    [zZ]\.\s?[BT] [dD]\.\s?h [uUvV]\.\s?[aU] i\.\s?d\.\s?R (?:[pP]\.\s?|[Pp][ao]r\s)e[jx]
"""
#: Abbreviations that may end a sentence too, each with what follows where it doesn't.
_DEPENDING = {
    r"usw MwSt USt Stk Std Mio Mrd Tsd tägl mtl jährl [A-Z]\w{2,20}str Str Chr Okt Dez Mrz "
    r"Uds? Vds? UU dcha izq [Tt]él janv févr avr juil déc": rf"\s(?:{_SMALL}|[\d(€+])",
    "Mio Mrd Tsd": r"\s(?:Euro|US|[A-Z]{3}|Dollar|Franken|Einwohner|Menschen)",
    "EE": r"\s?UU",
    "v n av apr": r"\s(?:Chr|J\.-C)\.",
}
#: The same, for those that are words or abbreviations in English too.
_UNLESS_ENGLISH = {
    "Abs Art Tel [Mm]ind [Mm]ax Min env Kap Bd Anm": r"\s[\d+(]",
    "[IVX]{2,4} Min env Mo Di Mi Do Fr Sa": rf"\s(?:{_SMALL}|[\d–-])",
    "Ca Ste gem lt [Aa]v bd Lic Ing MM": r"\s",
}
_DAYS = r"\d\d?\.(?:\s?(?:[–/-]|bis|und|oder)\s?\d\d?\.)?"
_ORDINAL = rf"""{_DAYS}(?=\s(?:Januar|Jänner|Februar|März|Mai|Ju[nl]i|Okt(?:ober)?|Dez(?:ember)?)\b)
  | (?:(?<!I\ )[Aa]m|[Ii]m|[Vv]om|[Zz]u[mr]|[Bb]eim|[Dd]e[rmns]|[Dd]ie|[Dd]as|[Jj]ede[rmns]?
      |(?:[Ii]hr|[Ss]ein|[Uu]nser|[Dd]ein)e[rmns]?)\s\d?{_DAYS}
    (?=\s(?!(?:D(?:er|ie|as|ies|ann|anach|afür|abei)|Sie|Wir|Ich|Es|Ein|Bitte|Wenn)\b)[A-ZÄÖÜ])"""
_ORDINAL_UNLESS_ENGLISH = rf"""{_DAYS}(?=\s(?:(?:Jan|Feb|Apr|Aug|Sept?|Nov)\.
  | (?:April|August|September|November|Stock|Etage|OG|Klasse|Quartal|Jahrhundert)\b))"""


def _alternatives(*listed: str) -> str:
    return f"(?:{'|'.join(' '.join(listed).split())})"


def _followed(table: dict[str, str]) -> str:
    return "|".join(rf"{_alternatives(words)}\.(?={after})" for words, after in table.items())


#: Each match holds stops, none of which ends a sentence.
_NO_END = re.compile(
    rf"""
    (?<![\w.'’-])(?=\w{{1,24}}+[.-]|\w{{2,7}}+\s(?:\d|e[jx]\.))(?:
        {_alternatives(_ABBREVIATIONS)}\. | {_followed(_DEPENDING)} | {_ORDINAL}
      | (?P<unless_english>{_followed(_UNLESS_ENGLISH)} | {_ORDINAL_UNLESS_ENGLISH})
      | \d{{4}}\.\ \d\d?\.\ \d\d?\b | (?<![^\n])[가나다라마바]\.(?=\ )
      | \d\d?\.(?=[{CJK}]|\ (?:und|bis|oder)\ \d)
    ) | !(?<=[A-Za-z]!)(?=[{CJK}])""",
    re.VERBOSE,
)
_OPEN_TO_DOUBT = re.compile(rf"(?:\d|\b{_alternatives(*_DEPENDING, *_UNLESS_ENGLISH)})\.\Z")
#: Korean sentences end in a letter, so this stop is a date's or a list number's.
_AFTER_A_DIGIT = re.compile(r"(?<=\d)\.(?=[ (~])")
_HANGUL = re.compile("[가-힣]")
_ENGLISH = re.compile(
    r"\b(?:[Tt]he|and|of|to|is|are|for|with|[Yy]our?|[Ii]t|on|at|[Ww]e|I|[Kk]eep|[Nn]ever)\b"
)
_NEAR = 60
#: English reads each of these last words as an abbreviation.
_END = re.compile(
    r"""(?:\b(?:(?:que|o|pero|todavía|aún)\ no|mich|(?:el|al|del)\ mar|(?:a|para|puedes?)\ ver
              |[çÇ]a\ va|de\ alta)\.|à\ \d\d?\sh\.|[.!?]\s?»)(?=\ [A-ZÀ-Ý¿¡«])
      | [.!?](?=\ [¿¡])""",
    re.VERBOSE,
)


def read_stops(text: str) -> tuple[str, list[int]]:
    """The text with `_` for each stop that these rules decide, and where they end a sentence."""
    if "." in text or "!" in text:
        text = _NO_END.sub(_hidden_unless_english, text)
    ends: list[int] = []
    if not text.isascii():
        if _HANGUL.search(text):
            text = _AFTER_A_DIGIT.sub(lambda it: "_" if _is_near(_HANGUL, it) else it[0], text)
        text, ends = _read_wide_stops(text)
    return text, sorted({*ends, *(it.end() for it in _END.finditer(text))})


def depends_on_the_next_word(line: str) -> bool:
    """Whether its last stop may be an abbreviation's or a date's, as in "am 3. März"."""
    said = line[-_NEAR:]
    return _OPEN_TO_DOUBT.search(said) is not None and not _ENGLISH.search(said)


def is_in_a_quotation(line: str) -> bool:
    """Whether the line has opened one that may yet close, and so keep its sentences together."""
    return _LEFT_OPEN.search(line[-_LONGEST_FRENCH_QUOTED - 2 :]) is not None


def _hidden_unless_english(found: re.Match[str]) -> str:
    is_english = found["unless_english"] and _is_near(_ENGLISH, found)
    return found[0] if is_english else _ANY_STOP.sub("_", found[0])


def _is_near(wanted: re.Pattern[str], found: re.Match[str]) -> bool:
    return bool(wanted.search(found.string, max(found.start() - _NEAR, 0), found.end() + _NEAR))


def _read_wide_stops(text: str) -> tuple[str, list[int]]:
    ends = []

    def read(found: re.Match[str]) -> str:
        if found["quoted"] and not has_cjk(found[0]):
            return found[0]
        if found.lastgroup is None or _ends_with_its_quotation(found):
            end = _past_the_trail(text, found.end())
            if not (found.lastgroup is None and _is_quoted_on(text, found.end(), end)):
                ends.append(end)
        return _ANY_STOP.sub("_", found[0])

    return _QUOTED_OR_STOP.sub(read, text), ends


def _ends_with_its_quotation(found: re.Match[str]) -> bool:
    """A button's name, as in 点击“忘记密码？”链接, ends nothing, though it ends in a stop."""
    text, last = found.string, found[0][:-1].rstrip()[-1:]
    if not _ANY_STOP.match(last) or _GOES_ON.match(text, found.end()):
        return False
    before = text[max(found.start() - 4, 0) : found.start()].rstrip(" *")[-1:]
    if found["french"] or before in (":", "："):
        return True
    return last in "。｡.．" and not before.isalnum()


def _is_quoted_on(text: str, stop: int, end: int) -> bool:
    """Whether the stop closes a long quotation, after which its sentence goes on."""
    return end > stop and text[end - 1] in CLOSERS and _GOES_ON.match(text, end) is not None


def _past_the_trail(text: str, end: int) -> int:
    """Closing marks and citations belong to the sentence before them."""
    while mark := _TRAIL.match(text, end):
        if mark["paired"]:
            line = text[max(end - _LOOK_BACK, 0) : end].rpartition("\n")[2]
            if line.count(mark[0]) % 2 == 0:  # it opens the next sentence
                break
        end = mark.end()
    return end
