"""When an answer's claims need support, as far as the shape of its case tells."""

import re
from enum import Enum
from typing import Literal

from tilsit.domain.case import Case
from tilsit.text.scripts import HIRAGANA, length
from tilsit.text.sentences import sentences, words

#: A profile's `sources`. With `strict`, a claim needs support whatever the case holds.
Sources = Literal["auto", "strict"]

_LONGEST_BARE_QUESTION = 300
_LONGEST_GREETING_WORDS = 3
#: What sets a pasted text apart from the request around it.
_DELIMITER = re.compile(r"""[\n:："“«「{<|]""")
_QUESTION_MARKS = ("?", "？", "؟")
#: Korean, Japanese and Chinese can ask by a sentence's ending alone.
_ASKING_ENDING = re.compile(
    r"(?:[되하있없받오했됐았었]나요|[인한건는]가요|[습입합됩]니까|(?<!니)까요|(?:[でま]す|ません|でしょう|した)か"
    r"|[吗嗎])[.。]?\Z"
)
_KANA_WORD = re.compile(f"[{HIRAGANA}]+")


class Need(Enum):
    """Whether claims need support. `DEPENDS` leaves it to a judge, which reads the messages."""

    ALWAYS = "always"
    DEPENDS = "depends"
    NEVER = "never"


def support_need(case: Case, sources: Sources) -> Need:
    if sources == "strict" or has_sources(case):
        return Need.ALWAYS
    if case.tools or case.tool_calls or not _is_bare(case.query, may_be_a_request=True):
        return Need.DEPENDS
    for turn in case.history:
        is_told = turn.role == "system" or (turn.role == "user" and not _is_bare(turn.content))
        if is_told and turn.content.strip():
            return Need.DEPENDS
    return Need.NEVER


def has_sources(case: Case) -> bool:
    """Whether the case has a passage or a tool's result that could be read."""
    return case.has_context or any(t.role == "tool" and t.content.strip() for t in case.history)


def is_question(sentence: str) -> bool:
    ending = sentence.rstrip()[-8:]
    return ending.endswith(_QUESTION_MARKS) or _ASKING_ENDING.search(ending) is not None


def _is_bare(message: str, *, may_be_a_request: bool = False) -> bool:
    """Whether it is only questions and greetings, or else one short sentence."""
    message = message.strip()
    if length(message) > _LONGEST_BARE_QUESTION or _DELIMITER.search(message):
        return False
    said = [it.text for it in sentences(message)]
    if may_be_a_request and len(said) <= 1:
        return True
    return all(is_question(text) or _is_greeting(text) for text in said)


def _is_greeting(sentence: str) -> bool:
    count = len(words(_KANA_WORD.sub(" a ", sentence)))
    return count < _LONGEST_GREETING_WORDS and not any(map(str.isdigit, sentence))
