"""What the local judge can't read for its language."""

import re
from collections.abc import Sequence

from tilsit.application.judges.local.readers.answer import Part
from tilsit.domain.case import Case
from tilsit.text.language import is_not_english
from tilsit.text.markdown import CODE, outside_fences

#: With this share of the passages in another language, the rest can't earn a pass.
MUCH = 1 / 3
#: `is_not_english` looks at this much of a text.
_STRETCH_CHARS = 400
#: Longer sources are sampled evenly, beside the start of each.
_MOST_STRETCHES = 400
#: Fewer words than this may be a name, a motto or a dish.
_LEAST_WORDS = 4
_WORD = re.compile(r"[^\W\d_\x00-\u024f]|[^\W\d_]{2,}")


def is_unreadable(case: Case) -> bool:
    """Whether the case could earn no pass, as far as a quick look at its language tells."""
    if is_foreign_answer(case.answer):
        return True
    return case.has_context and foreign_share(case) >= MUCH


def is_foreign_answer(answer: str) -> bool:
    return is_not_english(outside_fences(answer)[0].replace(CODE, " "))


def foreign_share(case: Case) -> float:
    """The share of the leading passages that are in another language. There must be a passage."""
    leading = [context.text for context in case.contexts if context.text.strip()][:6]
    return sum(map(is_not_english, leading)) / len(leading)


def has_foreign_source(case: Case) -> bool:
    """Whether any stretch of a passage, a system turn or a tool's turn is in another language."""
    sources = [context.text for context in case.contexts]
    sources += [turn.content for turn in case.history if turn.role in ("system", "tool")]
    return has_foreign_stretch(sources)


def has_foreign_stretch(sources: Sequence[str]) -> bool:
    step = max(_STRETCH_CHARS, sum(map(len, sources)) // _MOST_STRETCHES)
    return any(
        _is_foreign_prose(text[start : start + _STRETCH_CHARS])
        for text in sources
        for start in range(0, len(text), step)
    )


def is_foreign_part(part: Part, case: Case) -> bool:
    """Whether it is in another language. A passage's own words need no reading."""
    if part.piece.kind == "code" or not _is_foreign_prose(part.text):
        return False
    return not any(part.text in context.text for context in case.contexts)


def _is_foreign_prose(text: str) -> bool:
    """A letter of another script counts as a word, since some scripts have no spaces."""
    return len(_WORD.findall(text)) >= _LEAST_WORDS and is_not_english(text)
