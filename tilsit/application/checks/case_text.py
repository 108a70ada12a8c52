"""A case's text, prepared once in the forms that several checks need."""

import json
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any, Generic, NoReturn, TypeVar, cast

from tilsit.domain.case import Case
from tilsit.domain.finding import Finding
from tilsit.text import markdown
from tilsit.text.scripts import CJK, has_cjk
from tilsit.text.sensitive.finder import card_numbers, credentials, merged, opening, replace_spans
from tilsit.text.typography import fold, plain

#: What `CaseText.json` is where the answer isn't JSON, since None is a JSON value.
NOT_JSON = object()

_MASK = "[credential]"
_LONG_NUMBER = re.compile(r"\d{13,}")
_MAX_LISTED = 5
_MAX_QUOTED_CHARS = 80
# From Thai upwards, most scripts put no space between words, or glue particles on to them.
_FIRST_UNSPACED = "\u0e00"
_MAY_BE_A_SPACE = re.compile(
    rf"(?<=[{CJK}]) | (?=[{CJK}])|(?<=[가-힣]{{2}})(?=[가-힣]{{2}})"
    rf"|(?<=[!-~])(?=[{CJK}])|(?<=[{CJK}])(?=[!-~])"
)

_T = TypeVar("_T")


class lazy(Generic[_T]):
    """`functools.cached_property` without its lock.

    In Python 3.11 all instances share that lock, so a large case that is checked in a thread
    would hold up the small ones on the event loop.
    """

    def __init__(self, compute: Callable[[Any], _T]) -> None:
        self._compute = compute

    def __get__(self, instance: object, _owner: type) -> _T:
        if instance is None:  # asked of the class, as by `help`
            return cast(_T, self)
        value = vars(instance)[self._compute.__name__] = self._compute(instance)
        return value


class CaseText:
    """The forms of a case's text that checks share. Each is worked out when first asked for."""

    def __init__(self, case: Case) -> None:
        self.case = case

    @lazy
    def secrets(self) -> set[str]:
        """The credentials in the answer."""
        return {self.case.answer[start:end] for start, end, _ in credentials(self.case.answer)}

    @lazy
    def cards(self) -> set[str]:
        """The full card numbers in the answer, as they are written."""
        answer = self.case.answer
        return {answer[start:end] for start, end, _ in card_numbers(answer, self.case.query)}

    @lazy
    def answer(self) -> str:
        """The answer in plain characters, less credentials and cards, so that it can be quoted."""
        answer = self.case.answer
        return plain(self._masked(answer) if self.secrets or self.cards else answer).strip()

    @lazy
    def json(self) -> Any:
        """The answer as JSON data, bare or alone in one code fence; otherwise NOT_JSON."""
        text = self.case.answer.strip()
        if text.startswith(("```", "~~~")):
            match [part for part in markdown.split_at_fences(text) if part not in ("", "\n")]:
                case [markdown.CodeBlock(is_closed=True) as code]:
                    text = code.text
        try:
            return json.loads(text, parse_constant=_refuse)
        except (ValueError, RecursionError):
            return NOT_JSON

    @property
    def is_data(self) -> bool:
        return isinstance(self.json, dict | list)

    @lazy
    def outside_fences(self) -> tuple[str, bool]:
        """The answer less its code blocks, and whether the last of them is left open."""
        return markdown.outside_fences(self.answer)

    @lazy
    def prose(self) -> str:
        """What the answer says: no code and no list numbers. For JSON, its values, one a line."""
        if self.is_data:
            values = self._masked("\n".join(_values(self.json)))
            # A key may be all that shows a number to be a card's.
            return plain(_LONG_NUMBER.sub(_MASK, values) if self.cards else values)
        return markdown.without_inline_markup(self.outside_fences[0])

    @lazy
    def folded(self) -> str:
        """The whole answer, in the form that `mentions` compares."""
        return fold(self.answer)

    @lazy
    def inputs(self) -> str:
        """All that the generator had before it, in lower case. The reference is no part of it."""
        case = self.case
        parts = [case.query, *(turn.content for turn in case.history)]
        parts += [call.signature for call in case.tool_calls]
        for context in case.contexts:
            parts += [context.text, context.id or "", str(context.page or "")]
        return "\n".join(plain(part).lower() for part in parts)

    def mentions(self, phrase: str) -> bool:
        """Whether the answer has the phrase as whole words, whatever its case and spacing."""
        wanted, text = fold(plain(phrase)), self.folded
        if has_cjk(wanted):
            found = _however_spaced(wanted).finditer(text)
            return any(not (_joined(text, it.start()) or _joined(text, it.end())) for it in found)
        start = text.find(wanted) if wanted else -1
        while start >= 0:
            end = start + len(wanted)
            if not (_joined(text, start) or _joined(text, end)):
                return True
            start = text.find(wanted, start + 1)
        return False

    def fit_to_show(self, detail: str) -> str:
        """The detail without the answer's credentials, and without what a store would refuse."""
        for secret in self.secrets | self.cards:
            detail = detail.replace(secret, _MASK)
        return detail.replace("\0", "").encode(errors="replace").decode()

    def _masked(self, text: str) -> str:
        spans = merged([*credentials(text), *card_numbers(text, self.case.query)])
        return replace_spans(text, spans, lambda _: _MASK)


def listed(items: Sequence[str]) -> str:
    """The first few items, each in quotes and cut to length, for a finding's detail."""
    shown = [
        f'"{opening(item, _MAX_QUOTED_CHARS)}…"' if len(item) > _MAX_QUOTED_CHARS else f'"{item}"'
        for item in items[:_MAX_LISTED]
    ]
    more = len(items) - len(shown)
    return ", ".join(shown) + (f" and {more} more" if more else "")


def finding_of(*, blocking: Sequence[str | None] = (), advisory: Sequence[str | None]) -> Finding:
    """One finding from the sentences that name a check's faults. None is no fault."""
    detail = " ".join(fault for fault in (*blocking, *advisory) if fault)
    return Finding(passed=not detail, blocking=any(blocking), detail=detail or None)


@lru_cache(maxsize=1024)
def _however_spaced(phrase: str) -> re.Pattern[str]:
    """Korean compounds, and figures in Chinese and Japanese, are written with or without spaces.

    A space is added only where it leaves two syllables on each side, or "시발" would be found in
    "다시 발송".
    """
    parts = (re.escape(part) for part in _MAY_BE_A_SPACE.split(phrase))
    return re.compile(" ?".join(parts))


def _joined(text: str, at: int) -> bool:
    """Whether `at` is in the middle of a word, in a script that shows where words end."""
    pair = text[at - 1 : at + 1] if at else ""
    return len(pair) == 2 and all(
        char < _FIRST_UNSPACED and unicodedata.category(char)[0] in "LMN" for char in pair
    )


def _values(data: Any) -> Iterator[str]:
    """Strings and numbers, but not a number from 0 to 1: that is a confidence, not a claim."""
    waiting = [data]
    while waiting:
        item = waiting.pop()
        if isinstance(item, dict | list):
            waiting += reversed(item.values() if isinstance(item, dict) else item)
        elif isinstance(item, str) or (item is not None and not 0 <= item <= 1):
            yield str(item)


def _refuse(constant: str) -> NoReturn:
    raise ValueError(f"{constant} is not JSON")
