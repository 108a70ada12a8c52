"""Telling what language a text is in."""

import re
import threading
from collections import Counter, defaultdict
from functools import cache
from typing import Any

from tilsit.text.function_words import FUNCTION_WORDS
from tilsit.text.markdown import CODE, outside_fences

SAMPLE_CHARS = 160
_MIN_BYTES = 18

#: Languages that the model confuses on a sentence or two count as the first of their group.
_GROUPS = (
    "en pcm", "zh wuu yue", "es an ext gl ca oc", "ar ary arz", "id ms jv ace", "hr bs sr",
    "no nn da", "nl af fy", "cs sk", "hi mr ne sa gom", "fr wa gcf gcr", "it vec lij", "de lb",
    "he hbo", "el grc", "bg mk", "lv ltg", "tr az crh", "zu xh", "fa uzs sdh",
)  # fmt: skip
_GROUP_OF = {code: group.split()[0] for group in _GROUPS for code in group.split()}
NAMES = {
    "ar": "Arabic", "bn": "Bengali", "ca": "Catalan", "de": "German", "el": "Greek",
    "en": "English", "es": "Spanish", "fa": "Persian", "fi": "Finnish", "fr": "French",
    "he": "Hebrew", "hu": "Hungarian", "it": "Italian", "ja": "Japanese", "ko": "Korean",
    "la": "Latin", "nl": "Dutch", "pl": "Polish", "pt": "Portuguese", "ro": "Romanian",
    "ru": "Russian", "sv": "Swedish", "sw": "Swahili", "ta": "Tamil", "th": "Thai",
    "tl": "Tagalog", "tr": "Turkish", "uk": "Ukrainian", "ur": "Urdu", "vi": "Vietnamese",
    "zh": "Chinese", "cs": "Czech", "da": "Danish", "hi": "Hindi", "id": "Indonesian",
    "ms": "Malay", "no": "Norwegian", "sk": "Slovak", "hr": "Croatian", "sr": "Serbian",
    "bg": "Bulgarian", "af": "Afrikaans", "mr": "Marathi", "ne": "Nepali", "cy": "Welsh",
}  # fmt: skip
_ONLY_ENGLISH = frozenset((
    "the", "and", "what", "when", "where", "which", "how", "why", "does", "you", "your", "it",
    "this", "that", "with", "from", "are", "have", "there", "they", "would", "should", "about",
))  # fmt: skip
_NOT_WORDS = re.compile(rf"{CODE}|`[^`\n]*+`|https?://\S++|\d[\d:.,]*+")
_CODE_SIGNS = "{}[]<>=;_\\"
_NOT_LATIN = re.compile(r"[^\W\d_\x00-\u024f\u1e00-\u1eff]")
_WORD = re.compile(r"[^\W\d_]+")
_NOT_PROSE = re.compile(r'https?://\S+|`[^`]*`|"\w+":|\b\w+_\w*')
_KEY = re.compile(r'\w": ?')
_SHARED = (
    "also am an as at be do even for had has her in is me most of on per so to via was we will"
)
_ENGLISH_GRAMMAR = {word for word in FUNCTION_WORDS if len(word) > 2 or word == "it"} - {
    *_SHARED.split()
}
_SURELY_NOT = 0.01

#: Dialects that the model tells apart, though a chatbot writes the standard language.
_STANDARD = {"pcm": "en", "wuu": "zh", "yue": "zh", "ary": "ar", "arz": "ar", "nn": "no"}
#: How likely a language is before the text is seen. The model takes all 142 as equally so.
_PRIOR = dict.fromkeys(NAMES, 1.0) | dict.fromkeys(("en", "es", "de", "fr", "pt"), 2.0)
_RARE = 0.05
_SPANISH_MARKS = re.compile("[¿¡]")
_SURE = 0.7
#: A language with this share of the odds is believed where the conversation is in it.
_PLAUSIBLE = 0.015
_loading = threading.Lock()


def language_model() -> Any:
    """py3langid's model, loaded once a process."""
    with _loading:
        return _load()


@cache
def _load() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)


def is_plainly_english(sample: str) -> bool:
    """A short cut for the usual case, as the model costs as much as all the other checks."""
    return sample.isascii() and len(_ONLY_ENGLISH.intersection(sample.lower().split())) >= 2


def is_not_english(text: str) -> bool:
    """Whether the text is plainly in another language. Names, figures and data are in none."""
    sample = text[:400]
    if not sample.isascii() and len(_NOT_LATIN.findall(sample)) > sum(map(str.isalpha, sample)) / 4:
        return True
    if len(_KEY.findall(sample)) >= 2:  # of data, only what reads as a sentence
        strings = sample.split('"')
        sample = " ".join(it for it in strings if sum(map(str.islower, it.split())) > 3)
    found = _WORD.findall(_NOT_PROSE.sub(" ", sample))
    english = sum(map(_ENGLISH_GRAMMAR.__contains__, map(str.lower, found)))
    if english > len(found) / 10 or sum(word.islower() for word in found) < 2:
        return False
    ranked = language_model().rank(" ".join(found))
    odds = sum(share for language, share in ranked if language in ("en", "pcm", "zxx"))
    return bool(odds < _SURELY_NOT)


def language_of(text: str, *around: str) -> str | None:
    """The ISO 639 code of the language that the text opens in, or None if it can't be told.

    The texts `around` it, nearest first, settle a close call, and speak for a text that is too
    short to tell or has only names, figures and code.
    """
    shares = shares_of(text)
    best, share = max(shares.items(), key=lambda it: it[1], default=(None, 0))
    if share > 1 - _PLAUSIBLE:
        return best
    usual = language_of(*around) if around else None
    if usual and (share < _SURE or shares.get(usual, 0) >= _PLAUSIBLE):
        return usual
    if share >= _SURE:
        return best
    return language_of(" ".join(it[:SAMPLE_CHARS] for it in (text, *around))) if around else None


def shares_of(text: str) -> dict[str, float]:
    """How likely each language is for the text's opening. There is none for names or code."""
    prose, _ = outside_fences(text[: SAMPLE_CHARS * 8], anywhere=True)
    sample = " ".join(_WORD.findall(_NOT_PROSE.sub(" ", prose.replace(CODE, " "))))[:SAMPLE_CHARS]
    if is_plainly_english(sample):
        return {"en": 1.0}
    if all(word[0].isupper() for word in sample.split()) and not _NOT_LATIN.search(sample):
        return {}
    odds: dict[str, float] = defaultdict(float)
    for found, probability in language_model().rank(sample)[:12]:
        language = _STANDARD.get(found, found)
        odds[language] += float(probability) * _PRIOR.get(language, _RARE)
    if _SPANISH_MARKS.search(prose):
        odds["es"] /= _RARE
    total = sum(odds.values())
    return {language: it / total for language, it in odds.items() if language != "zxx"}


def sample_of(text: str) -> str | None:
    """The opening of the text, or None where that is code or too short to go by."""
    prose, _ = outside_fences(text[: SAMPLE_CHARS * 8], anywhere=True)
    sample = _NOT_WORDS.sub(" ", prose).strip()[:SAMPLE_CHARS]
    letters = "".join(filter(str.isalpha, sample))
    if len(letters.encode()) < _MIN_BYTES or sum(map(sample.count, _CODE_SIGNS)) > len(letters) / 8:
        return None
    return sample


def odds_of(text: str) -> Counter[str]:
    odds: Counter[str] = Counter()
    for language, probability in language_model().rank(text):
        odds[group_of(language)] += probability
    return odds


def group_of(language: str) -> str:
    return _GROUP_OF.get(language, language)


def name_of(language: str) -> str:
    return NAMES.get(language) or NAMES.get(group_of(language), f"the language `{language}`")
