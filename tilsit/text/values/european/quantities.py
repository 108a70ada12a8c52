"""Numbers in Spanish, German and French, with their currency or unit."""

import re
import unicodedata
from functools import lru_cache

from tilsit.text.number_words import compounded
from tilsit.text.numbers import reading, readings
from tilsit.text.patterns import any_of
from tilsit.text.values.european.phrases import LEADS_TO_A_DAY, spelled
from tilsit.text.values.european.words import Words, by_word, words_of
from tilsit.text.values.meanings import Hedge, Quantity, Unit
from tilsit.text.values.quantities import IMPLIED, list_numbers
from tilsit.text.values.ranges import FoundQuantity
from tilsit.text.values.scan import Scan
from tilsit.text.values.units import PERCENT, UNITS
from tilsit.text.values.vocabulary import Vocabulary

_LEADS_TO_A_LENGTH = re.compile(
    r"(?:\b(?:durante|plazo de|dentro de|hasta|tarda|dura|innerhalb(?: von)?|für|nach|dauert|binnen"
    r"|pendant|sous|dure|dans) |\b(?:délai|durée|garantie) d')$"
)
#: "Schritt 3" counts the answer's own parts.
_STEP = re.compile(r"\b(?:paso|opción|schritt|option|étape|tipp) $")
_BOTH = re.compile(r"\b(?:les deux|l[oa]s dos)$")
_RATING = re.compile(r"[\d\0] (?:de|sobre|von|sur) $")
#: Only these take "de" before their unit: "dos millones de euros".
_OF_A_SCALE = re.compile(r"(?:ll[oó]n|llones|llions?|ards?|ardos?)$")
_NEED_A_UNIT = ("medio", "media", "demi", "demie", "viertel", "halber")
#: "Quinze jours" is two weeks, and "huit jours" one.
_ROUND_WEEKS = {15: 14, 8: 7}


class _Grammar:
    def __init__(self, words: Words) -> None:
        phrases = words.phrases
        self.fractions = by_word(phrases.fractions)
        self.implied = by_word(phrases.implied)
        self.articles = spelled(phrases.articles)
        self.homonyms = spelled(phrases.homonyms)
        self.hedges: dict[str, Hedge] = by_word(
            {"about": phrases.about, "over": phrases.over, "under": phrases.under}
        )
        self.hedge = re.compile(rf"(?:\b({any_of(self.hedges)}) |(?<![\d\0])[~≈] ?)\**$")
        self.implying = re.compile(rf"\b{any_of(self.implied)}\b")
        self.part = re.compile(any_of(words.cardinals | words.scales))
        small = any_of(word for word, n in words.cardinals.items() if n < 100)
        hundreds = (word for word, n in words.cardinals.items() if n >= 100)
        large = any_of(
            [*hundreds, *(word for word in words.scales if len(word) > 3 or word == "mil")]
        )
        scale = any_of(word for word, n in words.scales.items() if n != 100)
        gap = "(?:[ -]|und)?" if phrases.compounds else "[ -]"
        lengths = any_of(
            name for name, units in words.units.items()
            if len(name) > 2 and units[0].dimension == "duration"
        )  # fmt: skip
        few = any_of(word for word, n in words.cardinals.items() if 0 < n <= 10)
        self.ratio = re.compile(
            rf"\b({few}|[1-9])(?: (?!{lengths})(?<!\bun )(?<!\bune )\w{{3,15}}s)?"
            rf" (?:de cada|sur|von) ({few}|(?<=cada )10)\b(?![ -](?:{lengths}|{large}))"
        )
        self.pattern = re.compile(
            r"(?:(?<![\w\0%°)\"'.,-])(?<![\d%\0] )(?P<minus>-|minus |moins (?=\d+ ?°)))?"
            rf"(?:(?<![a-z])(?P<sign>{any_of(words.signs)})\.? ?(?=\d))?"
            r"(?:(?:(?P<whole>\d{1,4})(?: |(?=[¼-¾⅓-⅞])))?"
            r"(?P<fraction>[1-7]/[2348](?![\d/])|[¼-¾⅓-⅞])"
            r"|(?P<digits>[1-9]\d{0,2}(?: \d{3}(?!\d)){1,6}+(?:[.,]\d++)?|\d++(?:[.,']\d++)*+)"
            rf"(?:[.,]--?(?!\d)|(?P<nth>{phrases.ordinal_ending}))?"
            rf"|\b(?:(?P<ordinal>{any_of(words.ordinals)})\b|(?P<part>{any_of(self.fractions)})"
            rf"|(?P<spelled>(?:{small}|{large}(?:{gap}{small})?)(?:{gap}{large}(?:{gap}{small})?){{0,4}})"
            rf"|(?={lengths}{phrases.and_a_half}\b)))"
            rf"(?P<and_half>{phrases.and_a_half})?"
            rf"(?: ?(?P<scale>{scale})(?: (?P<scale_again>{scale}))?\b"
            r"(?:\.(?= ?[€$]| eur| usd| chf))?"
            r"|(?P<short> ?[km](?=[€$])|k\b))?"
            r"(?P<plus>\+(?!\d))?(?P<measure>(?:(?P<of> d(?:e |'))|[ -])?"
            rf"(?:(?:{phrases.before_a_unit}) )?"
            rf"(?P<unit>{any_of(words.units)})(?P<ending>(?<=[a-z]{{3}})(?:e[mnrs]?|[ns]))?"
            r"(?:(?<![^\W\d])|(?![^\W\d]|'))"
            rf"(?P<cents>(?<=€)\d\d(?!\d))?(?: (?:{phrases.after_a_unit})\b)?)?"
            rf"(?P<then_half>{phrases.and_a_half}\b)?"
            r"(?(digits)|(?(fraction)|(?:mal(?:ig\w{0,2})?|fach\w{0,2})?(?!\w)))"
        )


_grammar = lru_cache(maxsize=16)(_Grammar)


def find_quantities(scan: Scan, known: Vocabulary) -> list[FoundQuantity]:
    words = words_of(known)
    grammar = _grammar(words)
    for match in scan.find(grammar.implying):
        scan.take(match.span(), "number", IMPLIED[grammar.implied[match[0]]], tentative=True)
    for match in scan.find(grammar.ratio):  # "six électeurs sur dix"
        part, whole = (words.cardinals.get(word) or int(word) for word in match.groups())
        if part < whole:
            share = Quantity(100 * part / whole, (PERCENT,), 1, "about")
            scan.take(match.span(), "number", share, Quantity(part), tentative=part == 1)
    found: list[FoundQuantity] = []
    for match in scan.find(grammar.pattern):
        for each in _read(match, scan, known) if match[0] else ():
            scan.skip((each.start, each.end))
            found.append(each)
    return found


def _read(match: re.Match[str], scan: Scan, known: Vocabulary) -> list[FoundQuantity]:
    words = words_of(known)
    grammar = _grammar(words)
    start, end = match.span()
    units: tuple[Unit, ...] = ()
    if match["sign"] and _is_meant(match, "sign", scan, known):
        units = words.signs[match["sign"]]
    elif match["sign"]:
        start = min(at for at in map(match.start, ("whole", "fraction", "digits")) if at >= 0)
    ordinal = bool(match["nth"] or match["ordinal"])
    if match["unit"]:
        after = words.units[match["unit"]]
        is_money = after[0].dimension.isupper()
        if ordinal or (units and not is_money) or not _is_meant(match, "unit", scan, known):
            end = match.start("measure")
            if match["digits"] is None and scan.text[end].isalpha():  # "Zweig" is no 2 g
                return []
        else:
            units = tuple(unit for unit in after if not units or unit in units) or units
    amounts = _amounts(match, known, units)
    if not amounts:
        return list_numbers(scan, start, end)
    if end <= start or (match["part"] in _NEED_A_UNIT and not (units or match["scale"])):
        return []
    scale = words.scales.get(match["scale"], 1) * words.scales.get(match["scale_again"], 1)
    scale *= {"k": 1e3, "m": 1e6}.get((match["short"] or "").strip(), 1)
    added = match["and_half"] or (match["then_half"] if units else None)
    half = 0 if not added else 0.25 if added.endswith(("cuarto", "quart")) else 0.5
    before = scan.before(start)
    hedge: Hedge | None = "over" if match["plus"] else None
    if hedged := grammar.hedge.search(before):
        hedge = grammar.hedges.get(hedged[1], "about")
    direction = -1 if match["minus"] and start == match.start() else 1
    is_an_article = match["spelled"] in grammar.articles and not (units or half or scale > 1)
    quantities = [
        Quantity(
            round(direction * (amount + half) * scale, 9),
            units,
            0 if is_an_article else _step(half or step, scale),
            hedge,
            ordinal,
        )
        for amount, step in amounts
    ]
    first = quantities[0]
    if not units and scale == 1 and (match["fraction"] or match["part"]):
        quantities.append(Quantity(first.amount * 100, (PERCENT,), 1, hedge))
    if match["ordinal"] and first.amount > 4 and before.endswith(" un "):  # "un cinquième"
        quantities.append(Quantity(100 / first.amount, (PERCENT,), 1, hedge))
    if units == (UNITS["duration-day"],) and match["spelled"] and first.amount in _ROUND_WEEKS:
        quantities += [Quantity(_ROUND_WEEKS[int(first.amount)], units, 1, hedge)] * (
            known.language != "de"
        )
    found = FoundQuantity(start, end, quantities, _is_tentative(match, scan, grammar, first), scale)
    if (
        match["digits"]
        and not units
        and first.amount in range(1, 32)
        and LEADS_TO_A_DAY.search(before)
    ):
        found.day = int(first.amount)
    return [found]


def _step(step: float, scale: float) -> float:
    """ "15 mil" is an exact price, where "1,5 Millionen" is likely to be rounded."""
    return 1 if step == 1 and scale <= 1000 else step * scale


def _amounts(
    match: re.Match[str], known: Vocabulary, units: tuple[Unit, ...]
) -> list[tuple[float, float]]:
    """Each amount that it can be, with the place value of its last digit."""
    words = words_of(known)
    if digits := match["digits"]:
        if match["cents"] and digits.isdigit():
            digits = f"{digits}.{match['cents']}"
        exact = [reading(digits, mark) for mark in _decimal_marks(match, known, units)]
        found = dict.fromkeys(it for it in exact if it is not None and len(digits) <= 40)
        return [(float(it), 10.0 ** int(it.as_tuple().exponent)) for it in found]
    if fraction := match["fraction"]:
        part = int(fraction[0]) / int(fraction[2]) if "/" in fraction else None
        return [(int(match["whole"] or 0) + (part or unicodedata.numeric(fraction)), 0.01)]
    if match["part"]:
        return [(_grammar(words).fractions[match["part"]], 0.01)]
    if match["spelled"]:
        parts = _grammar(words).part.findall(match["spelled"])
        values = [(words.scales.get(it) or words.cardinals[it], it in words.scales) for it in parts]
        return [(compounded(_with_hundreds(values)), 1)]
    return [(words.ordinals.get(match["ordinal"], 1), 1)]


def _with_hundreds(parts: list[tuple[float, bool]]) -> list[tuple[float, bool]]:
    """Spanish hundreds are words of their own, which the tens after them add to."""
    joined: list[tuple[float, bool]] = []
    for value, multiplies in parts:
        if joined and not multiplies and not joined[-1][1]:
            value += joined.pop()[0]
        joined.append((value, multiplies))
    return joined


def _decimal_marks(match: re.Match[str], known: Vocabulary, units: tuple[Unit, ...]) -> str:
    """The marks that may be decimal in a numeral such as 1,500, the likelier first."""
    digits = match["digits"]
    if len(readings(digits[:41])) < 2:
        return known.decimal_mark
    grouping, decimal = (",", ".") if "." in digits else (".", ",")
    if match["scale"] and decimal == "," and known.language != "es":
        return ","
    if match["sign"] or (units and units[0].dimension.isupper() and decimal == "."):
        return grouping + decimal * (decimal == known.decimal_mark)  # "$1,500" is copied as written
    if known.language == "es":  # Spain and Mexico differ
        return decimal if units == (PERCENT,) else grouping + decimal
    return known.decimal_mark


def _is_meant(match: re.Match[str], group: str, scan: Scan, known: Vocabulary) -> bool:
    """Whether a sign or unit is one: codes have capitals, and only German units are inflected."""
    key, written = match[group], scan.text[slice(*match.span(group))]
    if key.upper() in known.currencies and key not in ("usd", "eur", "gbp", "chf", "mxn"):
        return written.isupper()
    if key in ("go", "to", "mo", "fr"):
        return written[0].isupper()
    if group == "sign":
        return True
    if match["of"] and not (
        match["scale"] or match["part"] or _OF_A_SCALE.search(match["spelled"] or "")
    ):
        return False
    if match["ending"] and known.language != "de":
        return match["ending"] == "s"
    if not key[-1].isalpha():  # the $ of "2 $5"
        return bool(match["cents"]) or not scan.after(match.end(), 1).isdigit()
    return len(key) > 2 or key == "an" or bool(match["digits"] or match["fraction"])


def _is_tentative(match: re.Match[str], scan: Scan, grammar: _Grammar, first: Quantity) -> bool:
    before, word = scan.before(match.start()), match["spelled"] or match["ordinal"]
    if match.start() < 3 and scan.rest[0] == "|" and re.fullmatch(r"\d\d?", match[0]):
        return scan.after(match.end(), 2).lstrip().startswith("|")  # a row's number
    if word in grammar.articles and first.amount == 1:
        return not (first.units and _LEADS_TO_A_LENGTH.search(before))
    if first.units:
        return False
    if match["part"] or word in grammar.homonyms or word in ("mil", "mille", "cent", "tausend"):
        return not match["scale"]
    if match["ordinal"]:
        return first.amount <= 2 or not before.strip("*-#>¿¡ ")
    is_a_rating = first.amount in (5, 10) and _RATING.search(before)
    return bool(is_a_rating or _STEP.search(before) or _BOTH.search(before + match[0]))
