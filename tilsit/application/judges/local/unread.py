"""What of a case a set of models can't read for its language, and which set should read it."""

import re
from collections.abc import Iterator, Sequence

from tilsit.application.judges.local.languages import Languages, needs_multilingual
from tilsit.application.judges.local.readers.answer import Part
from tilsit.application.judges.local.readers.sources import question_in
from tilsit.domain.case import Case
from tilsit.text.language import language_of
from tilsit.text.markdown import CODE, outside_fences

#: With this share of the passages in another language, the rest can't earn a pass.
MUCH = 1 / 3
#: A language is told from this much of a text.
_STRETCH_CHARS = 400
#: Longer sources are sampled evenly, beside the start of each.
_MOST_STRETCHES = 400
#: Fewer words than this may be a name, a motto or a dish.
_LEAST_WORDS = 4
_WORD = re.compile(r"[^\W\d_\x00-\u024f]|[^\W\d_]{2,}")


def languages_for(case: Case) -> Languages:
    """The models for the case, as far as a quick look tells."""
    if is_foreign_answer(case, Languages.ENGLISH):
        # Where neither set reads the answer, nothing more is fetched for it.
        is_other = not is_foreign_answer(case, Languages.MULTILINGUAL)
    else:
        leading = _leading(case)
        is_other = needs_multilingual(question_in(case.query)) or (
            sum(map(needs_multilingual, leading)) >= MUCH * max(len(leading), 1)
        )
    return Languages.MULTILINGUAL if is_other else Languages.ENGLISH


def has_multilingual_stretch(case: Case) -> bool:
    """Whether any stretch of the case is in a language that only the multilingual models read."""
    if is_foreign_answer(case, Languages.MULTILINGUAL):
        return False
    texts = [case.query, case.reference or "", *(it.content for it in case.history)]
    texts += [
        *_prose(case.answer).replace(". ", ".\n").splitlines(),
        *(it.text for it in case.contexts),
    ]
    return any(map(needs_multilingual, _stretches(texts)))


def is_unreadable(case: Case) -> bool:
    """Whether the case could earn no pass, as far as a quick look at its language tells."""
    languages = Languages.MULTILINGUAL
    return is_foreign_answer(case, languages) or foreign_share(case, languages) >= MUCH


def is_foreign_answer(case: Case, languages: Languages) -> bool:
    """Whether the models can't read the answer.

    A terse one, such as "Versandt mit DHL.", counts as foreign if the question is in its language.
    """
    answer, question = _prose(case.answer), question_in(case.query)
    if languages.cant_read(answer, question):
        return True
    earlier = [turn.content for turn in case.history if turn.role == "user"][-1:]
    language = language_of(answer, question, *earlier)
    return language not in (None, *languages.codes) and language == language_of(
        question, *earlier, answer
    )


def foreign_share(case: Case, languages: Languages) -> float:
    """The share of the leading passages that are in another language."""
    leading = _leading(case)
    return sum(map(languages.cant_read, leading)) / max(len(leading), 1)


def has_foreign_source(case: Case, languages: Languages) -> bool:
    """Whether any stretch of a passage, a system turn or a tool's turn is in another language."""
    sources = [context.text for context in case.contexts]
    sources += [turn.content for turn in case.history if turn.role in ("system", "tool")]
    return has_foreign_stretch(sources, languages)


def has_foreign_stretch(sources: Sequence[str], languages: Languages) -> bool:
    return any(map(languages.cant_read, _stretches(sources)))


def is_foreign_part(part: Part, case: Case, languages: Languages) -> bool:
    """Whether it is in another language. A passage's own words need no reading."""
    if part.piece.kind == "code" or not _is_prose(part.text):
        return False
    is_foreign = languages.cant_read(part.text, part.previous, case.query[:_STRETCH_CHARS])
    return is_foreign and not any(part.text in context.text for context in case.contexts)


def _prose(answer: str) -> str:
    return outside_fences(answer)[0].replace(CODE, " ")


def _leading(case: Case) -> list[str]:
    return [context.text for context in case.contexts if context.text.strip()][:6]


def _stretches(texts: Sequence[str]) -> Iterator[str]:
    step = max(_STRETCH_CHARS, sum(map(len, texts)) // _MOST_STRETCHES)
    found = (it[n : n + _STRETCH_CHARS] for it in texts for n in range(0, len(it), step))
    return filter(_is_prose, found)


def _is_prose(text: str) -> bool:
    """A letter of another script counts as a word, since some scripts have no spaces."""
    return len(_WORD.findall(text)) >= _LEAST_WORDS
