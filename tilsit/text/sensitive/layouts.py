"""Finding the numbers that need no cue word, by a table of their layouts."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from tilsit.text.sensitive.references import is_about_an_order, is_amount
from tilsit.text.sensitive.scanning import CJK, Stretch, within

#: Signs of a language, for a layout that other numbers share elsewhere.
KOREAN = re.compile("[가-힣]")
JAPANESE = re.compile("[ぁ-ヺ]|番号|(?i:my number)")
EAST_ASIAN = re.compile(f"[{CJK}]")
SPANISH = re.compile(
    r"""[ñ¿¡áíóú]|(?<![\w"'-])(?:el|al|es|mi|su|tu|del|por|para|las|con|una|hola|soy|gracias
          |nuestr[oa]|pedidos|reservas|clientes?|tienda|oficina|horario)(?![\w"'-])""",
    re.IGNORECASE | re.VERBOSE,
)
_NEAR = 48


class Layout(NamedTuple):
    """`shape` is a regular expression, and `language` must match near the number.

    One that `is_common` is shared by order and tracking numbers, so it doesn't count in a sentence
    about those.
    """

    shape: str
    is_valid: Callable[[str], bool] | None = None
    language: re.Pattern[str] | None = None
    is_common: bool = False


class Layouts:
    """`before` and `after` are what must hold at the two ends of each number."""

    def __init__(self, before: str, after: str, *layouts: Layout) -> None:
        self._each = [(re.compile(f"(?:{it.shape}){after}"), it) for it in layouts]
        # It takes up no text, so a layout that fails its test hides no other.
        self._starts = re.compile(f"{before}(?=(?:{'|'.join(it.shape for it in layouts)}){after})")

    def find(self, text: str, windows: list[Stretch]) -> Iterator[Stretch]:
        """Where the numbers are. They may overlap."""
        for start in within(windows, self._starts, text):
            for pattern, layout in self._each:
                if (match := pattern.match(text, start.start())) and _holds(layout, match):
                    yield match.span()


def _holds(layout: Layout, match: re.Match[str]) -> bool:
    text, (start, end) = match.string, match.span()
    if layout.language and not layout.language.search(text, max(start - _NEAR, 0), end + _NEAR):
        return False
    if layout.is_common and is_about_an_order(text, start, end):
        return False
    if (layout.language or layout.is_common) and is_amount(text, end):
        return False
    return layout.is_valid is None or layout.is_valid(match[0])
