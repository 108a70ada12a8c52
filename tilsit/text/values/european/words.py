"""All the words for values in Spanish, German or French: CLDR's, and the phrases that it lacks."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from babel import Locale

from tilsit.text.number_words import spellings
from tilsit.text.values.european.phrases import PHRASES, Phrases, spelled
from tilsit.text.values.meanings import Unit
from tilsit.text.values.vocabulary import Vocabulary, by_spelling, unit_spellings, vocabulary

_T = TypeVar("_T")

#: Abbreviations and English units that are ordinary words in one of the languages.
_NOT_UNITS = frozenset((
    '"', "#", "'", "a", "b", "c", "d", "o", "t", "°", "ac", "el", "ha", "in", "mi", "mo", "pi",
    "po", "ta", "wo", "dec", "déc", "mon", "pie", "dong", "once", "livre", "quart", "reals",
    "cuarto", "cuartos",
))  # fmt: skip
_REGIONS = {"de": ("de", "de_AT"), "es": ("es", "es_MX", "es_PE"), "fr": ("fr", "fr_CH")}


@dataclass(frozen=True, eq=False)
class Words:
    """All keys are in lower case, and stand with their accents and without."""

    phrases: Phrases
    #: Up to 99, and the Spanish hundreds.
    cardinals: dict[str, int]
    ordinals: dict[str, int]
    scales: dict[str, float]
    units: dict[str, tuple[Unit, ...]]
    signs: dict[str, tuple[Unit, ...]]
    months: dict[str, int]
    weekdays: dict[str, int]
    full_names: frozenset[str]


@lru_cache(maxsize=16)
def words_of(known: Vocabulary) -> Words:
    language, english = known.language, vocabulary("en")
    phrases = PHRASES[language]
    cardinals: dict[str, int] = {}
    for locale in (language, "fr_CH")[: 1 + (language == "fr")]:
        for word, n in spellings(locale, range(100)).items():
            for form in (word, word.replace("-et-", " et "), word.replace("-", " ")):
                cardinals[form] = cardinals[form.replace("vingts", "vingt")] = n
    if language == "es":
        cardinals |= spellings("es", range(100, 1000, 100)) | {"ciento": 100}
    months, weekdays = dict(known.months), dict(known.weekdays)
    full_names = set(known.full_names)
    for locale in _REGIONS[language]:
        names = {
            name.lower(): n for n, name in Locale.parse(locale).months["format"]["wide"].items()
        }
        months |= names
        full_names |= names.keys()
    if language == "de":
        weekdays["sonnabend"] = 5
        full_names.add("sonnabend")
    units = _units(known, english) | by_spelling(phrases.units)
    return Words(
        phrases,
        cardinals=_with_unaccented_forms(cardinals),
        ordinals=_with_unaccented_forms(spellings(language, range(1, 32), "spellout-ordinal")),
        scales=_with_unaccented_forms(by_word(phrases.scales)),
        units=_with_unaccented_forms(units),
        signs=known.signs | {sign: units[sign] for sign in ("fr",) if sign in units},
        months=_with_unaccented_forms(months),
        weekdays=_with_unaccented_forms(weekdays),
        full_names=frozenset(_with_unaccented_forms(dict.fromkeys(full_names))),
    )


def by_word(rows: dict[_T, str]) -> dict[str, _T]:
    return {word: meaning for meaning, row in rows.items() for word in spelled(row)}


def _units(known: Vocabulary, english: Vocabulary) -> dict[str, tuple[Unit, ...]]:
    """The language's own units, then English ones. "Por día" makes a rate, and is no unit."""
    units = {
        name: found
        for name, found in known.units.items()
        if name in english.units or found[0].dimension.isupper()
    }
    own = {name: (unit,) for name, unit in unit_spellings([Locale(known.language)], rates=False)}
    units |= {name: found for name, found in own.items() if name not in units}
    units = {name: found for name, found in units.items() if name and name[0] != "/"}
    megabytes = {"mo": own["mo"]} if known.language == "fr" else {}
    return {name: found for name, found in units.items() if name not in _NOT_UNITS} | megabytes


def _with_unaccented_forms(words: dict[str, _T]) -> dict[str, _T]:
    def unaccented(word: str) -> str:
        parts = unicodedata.normalize("NFD", word.replace("ß", "ss"))
        return "".join(char for char in parts if not unicodedata.combining(char))

    return {unaccented(word): it for word, it in words.items() if len(word) > 3} | words
