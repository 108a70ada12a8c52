"""Where a text holds credentials, email addresses, phone numbers, cards, accounts and ids."""

import re
from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from tilsit.text.sensitive.credentials import keys, passwords
from tilsit.text.sensitive.id_numbers import national_ids
from tilsit.text.sensitive.payment_cards import cards, full_cards, ibans, security_codes
from tilsit.text.sensitive.phone_numbers import phone_numbers
from tilsit.text.sensitive.scanning import (
    PlainText,
    Stretch,
    around,
    around_numbers,
    digits_of,
    within,
)

__all__ = [
    "Kind",
    "Sensitive",
    "card_numbers",
    "credentials",
    "digits_of",
    "emails",
    "find_sensitive",
    "merged",
    "opening",
    "phones",
    "replace_spans",
]

#: Enough to recognise a value that begins before a cut.
_READ_PAST_CUT = 1000

Kind = Literal["credential", "email", "phone", "card", "iban", "id"]


class Sensitive(NamedTuple):
    """`text[start:end]`, in code points, is a thing of this kind."""

    start: int
    end: int
    kind: Kind


# Latin, Greek and Cyrillic only, so that an address stands out from Chinese with no space by it.
_ALPHABET = "A-Za-zÀ-ÖØ-öø-ɏΆ-ԯḀ-ỿ"
_LETTER = f"{_ALPHABET}0-9"
_EMAIL = re.compile(
    rf"(?<![{_LETTER}])[{_LETTER}](?:(?!%40)[{_LETTER}._%+'-]){{0,63}}+"
    rf"(?:@|%40)(?:[{_LETTER}-]{{1,63}}+\.){{1,8}}[{_ALPHABET}]{{2,24}}+"
)
_AT_HOST = re.compile(rf"(?:@|%40)[{_LETTER}.-]++")


def credentials(text: str) -> list[Sensitive]:
    """API keys, tokens, private keys and passwords in URLs: those that are sure enough to block."""
    plain = PlainText(text)
    return _located(plain, {"credential": keys(plain.text)})


def card_numbers(text: str, question: str = "") -> list[Sensitive]:
    """Full card numbers that are sure enough to block. `question` is what the text answers."""
    plain = PlainText(text)
    return _located(plain, {"card": full_cards(plain.text, question)})


def emails(text: str) -> list[Sensitive]:
    plain = PlainText(text)
    return _located(plain, {"email": _addresses(plain.text)})


def phones(text: str) -> list[Sensitive]:
    """Numbers that are laid out as phone numbers, or follow a word such as "call"."""
    plain = PlainText(text)
    return _located(plain, {"phone": phone_numbers(plain.text, around_numbers(plain.text))})


def find_sensitive(text: str) -> list[Sensitive]:
    """All that is masked, in order. It takes in more passwords than `credentials` does."""
    if len(text) < len("a@b.de"):
        return []
    plain = PlainText(text)
    text, lowered, numbers = plain.text, plain.text.lower(), around_numbers(plain.text)
    return _located(
        plain,
        {
            "credential": [*keys(text), *passwords(text, lowered)],
            "email": _addresses(text),
            "iban": ibans(text, numbers),
            "id": national_ids(text, lowered, numbers),
            "card": [*cards(text, numbers), *security_codes(lowered)],
            "phone": phone_numbers(text, numbers),
        },
    )


def opening(text: str, most: int) -> str:
    """At most so many characters, with no sensitive value cut: half of one can't be masked."""
    if len(text) <= most:
        return text
    spans = find_sensitive(text[: most + _READ_PAST_CUT])
    return text[: next((span.start for span in spans if span.start < most < span.end), most)]


def replace_spans(text: str, spans: Iterable[Sensitive], by: Callable[[Sensitive], str]) -> str:
    """`spans` must be in order and apart, as the finders here give them."""
    pieces, done = [], 0
    for span in spans:
        pieces += [text[done : span.start], by(span)]
        done = span.end
    return "".join([*pieces, text[done:]])


def merged(spans: Iterable[Sensitive]) -> list[Sensitive]:
    """The spans in order. Those that overlap become one, of the earliest one's kind."""
    apart: list[Sensitive] = []
    for span in sorted(spans, key=lambda span: span.start):
        if apart and span.start < apart[-1].end:
            apart[-1] = apart[-1]._replace(end=max(span.end, apart[-1].end))
        else:
            apart.append(span)
    return apart


def _addresses(text: str) -> list[Stretch]:
    if "@" not in text and "%40" not in text:
        return []
    return [match.span() for match in within(around(_AT_HOST.finditer(text)), _EMAIL, text)]


def _located(plain: PlainText, found: dict[Kind, Iterable[Stretch]]) -> list[Sensitive]:
    return merged(
        Sensitive(*plain.in_original(start, end), kind)
        for kind, stretches in found.items()
        for start, end in stretches
    )
