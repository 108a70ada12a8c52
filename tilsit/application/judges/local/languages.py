"""The languages that each set of models reads, and whether a text is in one of them."""

from enum import StrEnum

from tilsit.text.language import is_not_english, language_of, shares_of

#: Those that the multilingual models were validated on.
VALIDATED = ("en", "ko", "ja", "zh", "es", "de", "fr")
#: A text with less than this chance of being in one of them is taken to be in another.
_LEAST_SHARE = 0.25
#: The same, where not even the texts around it settle the language.
_LEAST_SHARE_IN_DOUBT = 0.55


class Languages(StrEnum):
    """A set of models with its fitted weights, named by what it reads."""

    ENGLISH = "english"
    MULTILINGUAL = "multilingual"

    @property
    def codes(self) -> tuple[str, ...]:
        return ("en",) if self is Languages.ENGLISH else VALIDATED

    def cant_read(self, text: str, *around: str) -> bool:
        """Whether the text is plainly in another language. Names, figures and data are in none.

        The texts `around` it tell neighbours apart, such as Spanish and Portuguese.
        """
        if not is_not_english(text):
            return False
        if self is Languages.ENGLISH:
            return True
        if around and (language := language_of(text, *around)):
            return language not in VALIDATED
        shares, least = shares_of(text), _LEAST_SHARE_IN_DOUBT if around else _LEAST_SHARE
        return bool(shares) and sum(shares.get(it, 0) for it in VALIDATED) < least

    def locale_of(self, text: str, *around: str) -> str:
        """The language by whose rules the text's figures and dates are read."""
        if self is Languages.MULTILINGUAL:
            if (language := language_of(text, *around)) in VALIDATED:
                return language or "en"
            if shares := {k: v for k, v in shares_of(text).items() if k in VALIDATED}:
                return max(shares, key=shares.__getitem__)
        return "en"


def needs_multilingual(text: str) -> bool:
    """Whether only the multilingual models can read it."""
    return Languages.ENGLISH.cant_read(text) and not Languages.MULTILINGUAL.cant_read(text)
