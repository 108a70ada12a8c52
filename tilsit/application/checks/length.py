"""The `length` check, in words or their equal in scripts that have no spaces."""

import math
import string

import regex

from tilsit.application.checks.case_text import CaseText
from tilsit.domain.finding import CheckRules, Finding

#: Runs of each kind of script, and about how many letters make a word in it.
_UNSPACED = (
    (regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}ー]+"), 2),
    (regex.compile(r"[\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}]+"), 4),
)
_MARKS = string.punctuation + "–—•…“”‘«»。、「」『』《》【】・※●■¿¡„"


def check_length(case_text: CaseText, rules: CheckRules) -> Finding:
    if not case_text.answer:
        return Finding.skipped("the answer is empty")
    count = _count_words(case_text.answer)
    if count < rules.min_words:
        advice = f"write at least {rules.min_words}"
    elif count > rules.max_words:
        advice = f"shorten it to at most {rules.max_words}"
    else:
        return Finding(passed=True)
    unit = "word" if count == 1 else "words"
    return Finding(passed=False, detail=f"The answer has {count} {unit}: {advice}.")


def _count_words(text: str) -> int:
    """At least 1, as a lone emoji is a reply. Bullets and table rules are not words."""
    unspaced = 0.0
    if not text.isascii():
        for script, letters_a_word in _UNSPACED:
            rest, runs = script.subn(" ", text)
            unspaced += (len(text) - len(rest) + runs) / letters_a_word
            text = rest
    spaced = len([piece for piece in text.split() if piece.strip(_MARKS)])
    return max(spaced + math.ceil(unspaced), 1)
