"""The models as one case uses them: nothing is computed twice, and the work can be called off."""

from collections.abc import Callable
from typing import Any

from tilsit.application.judges.local.ports import Busy, Floats, Models
from tilsit.application.judges.local.weights import Weights


class Inference:
    """Each text is run alone, so that its result doesn't depend on what else was asked.

    Once `is_called_off()`, the next call raises Busy. Results are kept in `memo`, if one is given.
    """

    def __init__(
        self,
        models: Models,
        weights: Weights,
        is_called_off: Callable[[], bool] = lambda: False,
        memo: dict[str, Any] | None = None,
    ) -> None:
        self.weights, self.languages = weights, weights.languages
        self._models, self._is_called_off = models, is_called_off
        memo = {} if memo is None else memo.setdefault(self.languages, {})
        self._vectors: dict[str, Floats] = memo.setdefault("vectors", {})
        self._outputs: dict[tuple[str, str], dict[str, float]] = memo.setdefault("outputs", {})

    def embed(self, text: str) -> Floats:
        if text not in self._vectors:
            self._vectors[text] = self._unless_called_off().embedder.embed([text])[0]
        return self._vectors[text]

    def verify(self, premise: str, hypothesis: str) -> dict[str, float]:
        if (key := (premise, hypothesis)) not in self._outputs:
            self._outputs[key] = self._unless_called_off().verify(premise, hypothesis)
        return self._outputs[key]

    def answers(self, question: str, texts: list[str]) -> list[float]:
        """The log-odds that each text answers the question."""
        return self._unless_called_off().answers([(question, text) for text in texts])

    def _unless_called_off(self) -> Models:
        if self._is_called_off():
            raise Busy
        return self._models
