"""The default text for a withheld answer, in the conversation's language."""

import re

from tilsit.domain.case import Case
from tilsit.domain.delivery import FALLBACK_TEXT
from tilsit.domain.material import asks_for_a_change
from tilsit.domain.sources import is_question
from tilsit.text.language import language_of
from tilsit.text.pieces import pieces

#: Each stands alone, or after the part of an answer that was sound.
_TEXTS = {
    "ko": "죄송합니다. 이 부분은 정확하게 답변드리기 어렵습니다.",
    "ja": "申し訳ありません。この点については正確にお答えできません。",
    "zh": "抱歉，关于这一点我无法给出可靠的回答。",
    "es": "Lo siento, no puedo dar una respuesta fiable sobre eso.",
    "de": "Dazu kann ich leider keine verlässliche Antwort geben.",
    "fr": "Je ne peux malheureusement pas donner de réponse fiable sur ce point.",
}
_TRADITIONAL = "抱歉，關於這一點我無法給出可靠的回答。"
_SAMPLE_CHARS = 400
_QUOTED = re.compile(r'["“„«「][^"“”«»「」]*+["“”»」]')


def default_fallback(case: Case | None, draft: str, kept: str = "") -> str:
    """In the language of the text that it follows, or else of the question, or else of the draft.

    The draft outweighs an English question, which may be the host's prompt, unless the user asked
    about a quotation or for a text, such as a translation.
    """
    query = case.query[-_SAMPLE_CHARS:] if case else ""
    turns = reversed(case.history) if case else ()
    earlier = next((turn.content for turn in turns if turn.role == "assistant"), "")
    asked = _own_words(query)
    if kept.strip():
        language = language_of(kept, draft, asked, earlier)
    elif _QUOTED.search(query):
        language = language_of(asked, earlier)
    else:
        language = language_of(asked, draft, earlier)
        if language not in _TEXTS and not asks_for_a_change(query):
            language = language_of(draft, asked, earlier)
    if language == "zh" and _is_traditional(kept, asked, draft):
        return _TRADITIONAL
    return _TEXTS.get(language or "", FALLBACK_TEXT)


def _own_words(query: str) -> str:
    """Its last question, or else its only line. Quotations and other lines may be pasted."""
    said = _QUOTED.sub(" ", query).strip()
    questions = [it.text for it in pieces(said) if is_question(it.text)]
    return questions[-1] if questions else "" if "\n" in said else said


def _is_traditional(*texts: str) -> bool:
    """By the first text of which one script's character set holds more than the other's."""
    for text in texts:
        sample = "".join(char for char in text[:_SAMPLE_CHARS] if char.isalpha())
        big5, gb = (len(sample.encode(codec, "ignore")) for codec in ("big5", "gb2312"))
        if big5 != gb:
            return big5 > gb
    return False
