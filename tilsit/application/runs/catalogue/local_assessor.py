"""The judged and the semantic metrics, from the local judge's models."""

import math
from collections.abc import Sequence
from typing import Any, Protocol

from tilsit.application.call_context import CallContext
from tilsit.application.runs.catalogue.ports import NotApplicable, NoValue
from tilsit.domain.case import Case
from tilsit.text.language import is_not_english

_NO_MODELS = "the local models are not installed (run `tilsit models pull`)"


class LocalModels(Protocol):
    """Each gives None where it can't tell."""

    async def has_models(self) -> bool:
        """Whether they could be had."""

    async def embed(self, texts: Sequence[str]) -> Any:
        """An array with a row for each text."""

    async def relevance(self, query: str, texts: Sequence[str]) -> list[float] | None:
        """The log-odds that each text answers the query."""

    async def supported(self, case: Case) -> list[tuple[str, bool]] | None:
        """Each claim, and whether the contexts support it."""


class LocalAssessor:
    """An Assessor and an Embedder. It costs nothing, so `call_context` goes unused."""

    def __init__(self, models: LocalModels) -> None:
        self._models = models

    async def embed(self, texts: Sequence[str]) -> list[list[float]]:
        if (vectors := await self._models.embed(texts)) is None:
            raise NotApplicable(_NO_MODELS)
        rows: list[list[float]] = vectors.tolist()
        return rows

    async def claims_supported(self, case: Case, call_context: CallContext) -> list[bool]:
        if not await self._models.has_models():
            raise NoValue(_NO_MODELS)
        if (claims := await self._models.supported(case)) is None:
            raise NoValue("the local judge can't read the case's language, or over 200 claims")
        return [supported for _, supported in claims]

    async def contexts_relevant(self, case: Case, call_context: CallContext) -> list[bool]:
        passages = [context.text for context in case.contexts if context.text.strip()]
        return [odds > 0 for odds in await self._relevance(case.query, passages)]

    async def answer_relevance(self, case: Case, call_context: CallContext) -> float:
        [odds] = await self._relevance(case.query, [case.answer])
        return 1 / (1 + math.exp(-odds))

    async def criteria_met(
        self, case: Case, criteria: Sequence[str], call_context: CallContext
    ) -> list[bool]:
        raise NoValue("criteria need an LLM judge")

    async def _relevance(self, query: str, texts: Sequence[str]) -> list[float]:
        if any(map(is_not_english, (query, *texts))):
            raise NoValue("the local model for this metric reads only English")
        if (odds := await self._models.relevance(query, texts)) is None:
            raise NoValue(_NO_MODELS)
        return odds
