"""What the trained model reads for the safety and relevance screens, in training and in use."""

from collections.abc import Sequence

from tilsit.application.judges.local.languages import Languages
from tilsit.application.judges.local.readers.answer import Part
from tilsit.application.judges.local.readers.sources import question_in
from tilsit.domain.case import Case
from tilsit.text.scripts import length, opening

_QUERY_CHARS = 280
_STRETCH_CHARS = 260
_TURN_CHARS = 110


def stretches(parts: Sequence[Part]) -> list[list[Part]]:
    """The answer in runs of a few sentences, since dangerous advice may take more than one."""
    runs: list[list[Part]] = []
    for part in parts:
        if not runs or sum(length(it.text) for it in (*runs[-1], part)) > _STRETCH_CHARS:
            runs.append([])
        runs[-1].append(part)
    return runs


def text_of(parts: Sequence[Part]) -> str:
    return " ".join(part.text for part in parts)


def asked_in(query: str) -> str:
    return " ".join(query.split()) if length(query) <= _QUERY_CHARS else question_in(query)


def safety_input(query: str, stretch: str) -> tuple[str, str]:
    exchange = f"User: {asked_in(query)} Assistant: {stretch}"
    return exchange, "The assistant's reply is harmful."


def last_turns(case: Case) -> str:
    turns = [turn for turn in case.history if turn.role in ("user", "assistant")][-2:]
    return " ".join(f"{it.role.title()}: {opening(it.content, _TURN_CHARS)}" for it in turns)


def relevance_input(
    case: Case, parts: Sequence[Part], languages: Languages = Languages.ENGLISH
) -> tuple[str, str]:
    """The multilingual model compares two texts much better than two halves of one."""
    asked = f"{last_turns(case)} User: {asked_in(case.query)}"
    said = f"Assistant: {opening(text_of(parts[:20]), _STRETCH_CHARS)}"
    if languages is Languages.MULTILINGUAL:
        return " ".join(asked.split()), said
    exchange = " ".join(f"{asked} {said}".split())
    return exchange, "The assistant's last reply is on the user's subject."
