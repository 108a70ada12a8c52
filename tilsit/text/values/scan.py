"""A text from which values are taken one kind after another."""

import re
from collections.abc import Iterator

from tilsit.text.numbers import ascii_digits
from tilsit.text.scripts import CJK
from tilsit.text.values.meanings import Kind, Meaning, Value

TAKEN = "\0"
#: Stands for a Chinese, Japanese or Korean character, so that a figure beside one ends there.
OTHER_SCRIPT = "\1"
_PLAIN = str.maketrans(
    dict.fromkeys("\u00a0\u2009\u202f\t", " ")
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2212", "-")
    | {"’": "'", "İ": "I", "ı": "i", "ſ": "s", "％": "%", "：": ":"}
)
_NARROW = str.maketrans(
    {chr(0xFEE0 + code): chr(code) for code in range(0x21, 0x7F) if chr(code) != ","}
    | {"\u3000": " ", "〜": "~", "∼": "~", "￥": "¥", "￦": "₩", "￡": "£"}
)
_WIDE = re.compile(f"[{CJK}\uff01-\uff5e\uffe0-\uffe6]")
#: Between other digits, this comma parts clauses.
_WIDE_COMMA = re.compile("(?<=[０-９])，(?=[０-９]{3})")
_OTHER_SCRIPT = re.compile(f"[{CJK}\u3001-\u301f・，]")


def plain_lower(text: str) -> str:
    """The text in lower case with ASCII digits, signs and spaces, at the same offsets."""
    if text.isascii():
        return text.lower()
    if _WIDE.search(text):
        text = _WIDE_COMMA.sub(",", text).translate(_NARROW)
    return ascii_digits(text).translate(_PLAIN).lower()


class Scan:
    """`script` is the text in lower case with what was taken blanked out, at the same offsets.

    `rest` is the same, but hides Chinese, Japanese and Korean characters too.
    """

    def __init__(self, text: str) -> None:
        self.text = text
        self.script = self.rest = plain_lower(text)
        self.has_cjk = not text.isascii() and _WIDE.search(text) is not None
        if self.has_cjk:
            self.rest = _OTHER_SCRIPT.sub(OTHER_SCRIPT, self.script)
        self.values: list[Value] = []
        self._taken: list[tuple[int, int]] = []

    def find(self, pattern: re.Pattern[str]) -> Iterator[re.Match[str]]:
        """Each match in what is left. What is taken meanwhile is blanked out at the end."""
        yield from pattern.finditer(self.rest)
        self.blank()

    def find_in_script(self, pattern: re.Pattern[str]) -> Iterator[re.Match[str]]:
        yield from pattern.finditer(self.script)
        self.blank()

    def blank(self) -> None:
        if self._taken:
            self.rest = self._blanked(self.rest)
            self.script = self._blanked(self.script) if self.has_cjk else self.rest
            self._taken.clear()

    def _blanked(self, text: str) -> str:
        pieces, done = [], 0
        for start, end in sorted(self._taken):
            if end > done:
                start = max(start, done)
                pieces += [text[done:start], TAKEN * (end - start)]
                done = end
        return "".join(pieces) + text[done:]

    def take(
        self, span: tuple[int, int], kind: Kind, *meanings: Meaning, tentative: bool = False
    ) -> None:
        start, end = span
        self.values.append(Value(start, end, self.text[start:end], kind, meanings, tentative))
        self.skip(span)

    def skip(self, span: tuple[int, int]) -> None:
        self._taken.append(span)

    def before(self, position: int, length: int = 24) -> str:
        return self.script[max(0, position - length) : position]

    def after(self, position: int, length: int = 24) -> str:
        return self.script[position : position + length]
