"""The `language` check. It fails an answer only where it is sure of both languages."""

import re

from tilsit.application.checks.case_text import CaseText
from tilsit.domain.case import Case
from tilsit.domain.cues import QUESTION_LABEL
from tilsit.domain.finding import CheckRules, Finding
from tilsit.text.language import (
    NAMES,
    SAMPLE_CHARS,
    group_of,
    is_plainly_english,
    language_model,
    name_of,
    odds_of,
    sample_of,
)
from tilsit.text.typography import plain

_SURE = 0.6
_POSSIBLE = 0.05
_EARLIER_TURNS = 3
_NO_LANGUAGE = "zxx"

_ANY_NAME = "|".join([*NAMES.values(), "Mandarin", "Cantonese", "Farsi"]).lower()
_ASKS_FOR_A_LANGUAGE = re.compile(
    rf"""\b(?:in|into|to|speak|use|only|a|an|my|some)\ (?:(?!the)\w{{1,12}}\ )?(?:{_ANY_NAME})\b
      | \b(?:{_ANY_NAME}),?\ (?:please|only|version|for)\b
      | translat|tradu[cizt]|übersetz|vertaal|vertal|översätt|oversæt|tłumacz|çevir|terjemah
      | перев[ео]д|переклад|ترجم|תרגם|अनुवाद|แปล|dịch|翻译|翻譯|翻訳|訳して|번역
      | \b(?:auf|ins)\ (?:\w{{2,12}}isch|deutsch)|\bin\ het\ \w{{3,12}}s\b|\bpo\ \w{{3,12}}ku\b
      | \b(?:en|em|in|al)\ (?:angl|ingl|fran[cç]|espa[gñn]|spagn|al+em|tedesc|ital|portug|chin
                             |jap|giapp|cor[eé]|rus|[aá]rab)
      | по-\w{{3,12}}ки|\bна\ \w{{3,12}}[сц]ком|[英中日法德俄韩韓][文语語]|日本語|[国國スツン]語
      | 牙[语語]|영[어문]|[국본스일]어로|ingilizce|bahasa|tiếng|ภาษา|अंग्रे|نجليزي|אנגלית""",
    re.VERBOSE,
)
_CLAUSE_END = re.compile(r"[\n:\"“”«»„「」]|[.!?。]\s?")


def check_language(case_text: CaseText, _rules: CheckRules) -> Finding:
    answer = None if case_text.is_data else sample_of(case_text.prose)
    if answer is None:
        return Finding.skipped("the answer has too little prose to tell its language")
    said = _user_text(case_text.case)
    asked = said and sample_of(said)
    if not said or not asked:
        return Finding.skipped("the user wrote too little to tell their language")
    if is_plainly_english(asked) and is_plainly_english(answer):
        return Finding(passed=True)
    used, wanted = language_model().classify(answer)[0], language_model().classify(asked)[0]
    if group_of(used) == group_of(wanted):
        return Finding(passed=True)
    if _asks_for_a_language(case_text.case):
        return Finding.skipped("the conversation asks for a translation or names a language")
    if not (_surely_not(asked, wanted, used) and _surely_not(answer, used, wanted)):
        return Finding.skipped("the languages can't be told apart with confidence")
    if _has_clause_in(said, used, _POSSIBLE * 3) or _has_clause_in(case_text.prose, wanted, _SURE):
        return Finding.skipped("the conversation mixes languages")
    return Finding(
        passed=False,
        detail=f"The user wrote in {name_of(wanted)}, but the answer is in {name_of(used)}: "
        "reply in the user's language.",
    )


def _user_text(case: Case) -> str | None:
    """The query or, after one as short as "ok", the latest turn of the user's that says more."""
    earlier = [turn.content for turn in case.history if turn.role == "user"][-_EARLIER_TURNS:]
    said = map(_after_the_passages, (case.query, *reversed(earlier)))
    return next(filter(sample_of, said), None)


def _after_the_passages(message: str) -> str:
    """What a host pastes before "Question:" may be in any language."""
    label = QUESTION_LABEL.search(message)
    return message[label.end() :] if label else message


def _asks_for_a_language(case: Case) -> bool:
    """A request stands near one end of a message, however long the text pasted into it."""
    turns = [turn for turn in case.history if turn.role in ("user", "system")]
    texts = [case.query, *(turn.content for turn in (*turns[:2], *turns[2:][-10:]))]
    return any(_ASKS_FOR_A_LANGUAGE.search(plain(_ends(text, 2000)).lower()) for text in texts)


def _surely_not(text: str, language: str, other: str) -> bool:
    """Names say nothing of the language, so text that is nearly all names is never sure."""
    odds = odds_of(text)
    common = "".join(word for word in text.split() if not word[0].isupper())
    return (
        language != _NO_LANGUAGE
        and len(common) >= len(text) / 5
        and odds[group_of(language)] >= _SURE
        and odds[group_of(other)] < _POSSIBLE
    )


def _has_clause_in(text: str, language: str, least: float) -> bool:
    """Whether the text opens or closes in that language, as one that quotes another does."""
    clauses = [part for part in _CLAUSE_END.split(_ends(text, SAMPLE_CHARS)) if part.strip()]
    return any(odds_of(part)[group_of(language)] >= least for part in (*clauses[:2], *clauses[-3:]))


def _ends(text: str, chars: int) -> str:
    return text if len(text) <= 2 * chars else f"{text[:chars]} {text[-chars:]}"
