"""The judged metrics, asked of an LLM within the budget."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pydantic import Field, StrictBool

from tilsit.application.call_context import CallContext
from tilsit.application.llm.chat import Prompt
from tilsit.application.llm.metered import MeteredModel
from tilsit.domain.base import Frozen
from tilsit.domain.case import Case, Text
from tilsit.prompts import questions
from tilsit.prompts.fence import Sections, fence

#: As many verdicts as fit well within the default limit on a reply's tokens.
ITEMS_A_CALL = 20


class _Claims(Frozen):
    claims: list[Text] = Field(max_length=200)


class _ItemVerdict(Frozen):
    number: int
    verdict: StrictBool


class _Verdicts(Frozen):
    verdicts: list[_ItemVerdict]


class _Rating(Frozen):
    score: int = Field(ge=1, le=5, strict=True)


class LLMAssessor:
    def __init__(self, model: MeteredModel) -> None:
        self._model = model

    async def claims_supported(self, case: Case, call_context: CallContext) -> list[bool]:
        """The claims are listed without the contexts in sight, so the awkward ones stay in."""
        material = fence([*_conversation(case), ("answer", case.answer)])
        prompt = Prompt(questions.LIST_CLAIMS, material, questions.CLAIMS_SCHEMA)
        listed = await self._model.ask(prompt, call_context, _Claims.model_validate)
        claims = list(dict.fromkeys(claim for claim in listed.claims if claim.strip()))
        evidence = _conversation(case) + [("context", text) for text in _passages(case)]
        return await self._check(questions.CHECK_CLAIMS, evidence, "claim", claims, call_context)

    async def contexts_relevant(self, case: Case, call_context: CallContext) -> list[bool]:
        asked = _conversation(case)
        return await self._check(
            questions.CHECK_CONTEXTS, asked, "passage", _passages(case), call_context
        )

    async def answer_relevance(self, case: Case, call_context: CallContext) -> float:
        material = fence([*_conversation(case), ("answer", case.answer)])
        prompt = Prompt(questions.RATE_RELEVANCE, material, questions.RATING_SCHEMA)
        return ((await self._model.ask(prompt, call_context, _Rating.model_validate)).score - 1) / 4

    async def criteria_met(
        self, case: Case, criteria: Sequence[str], call_context: CallContext
    ) -> list[bool]:
        material = _conversation(case) + [("context", text) for text in _passages(case)]
        if case.reference:
            material.append(("reference", case.reference))
        material.append(("answer", case.answer))
        return await self._check(
            questions.CHECK_CRITERIA, material, "criterion", criteria, call_context
        )

    async def _check(
        self,
        question: str,
        material: Sections,
        kind: str,
        items: Sequence[str],
        call_context: CallContext,
    ) -> list[bool]:
        verdicts = []
        for start in range(0, len(items), ITEMS_A_CALL):
            batch = items[start : start + ITEMS_A_CALL]
            numbered = [(f"{kind}-{number}", item) for number, item in enumerate(batch, 1)]
            request = f"{fence(material + numbered)}\n\nGive verdicts 1 to {len(batch)}."
            prompt = Prompt(question, request, questions.VERDICTS_SCHEMA)
            verdicts += await self._model.ask(
                prompt, call_context, partial(_one_for_each, len(batch))
            )
        return verdicts


def _one_for_each(count: int, reply: Any) -> list[bool]:
    """An item with no verdict is an error. Left out of the share, it would count as a pass."""
    verdicts = sorted(_Verdicts.model_validate(reply).verdicts, key=lambda entry: entry.number)
    if [entry.number for entry in verdicts] != list(range(1, count + 1)):
        raise ValueError(f"wanted one verdict for each of 1 to {count}, and got {len(verdicts)}")
    return [entry.verdict for entry in verdicts]


def _conversation(case: Case) -> Sections:
    history = [("history", f"{turn.role}: {turn.content}") for turn in case.history]
    return [*history, ("query", case.query)]


def _passages(case: Case) -> list[str]:
    return [context.text for context in case.contexts if context.text.strip()]
