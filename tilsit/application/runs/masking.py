"""Masks what a command writes of a run or a grade. The judge and the metrics see the original."""

from collections.abc import Iterable
from typing import Any, TypeVar

from pydantic import BaseModel

from tilsit.application.runs.model import CaseResult, Run
from tilsit.application.runs.privacy import NO_RESULT, Scrubber
from tilsit.domain.case import Case
from tilsit.domain.marks import rewritten_data, texts
from tilsit.domain.record import Record
from tilsit.domain.result import Result
from tilsit.domain.row import Row

M = TypeVar("M", bound=BaseModel)

#: A shorter secret could be an ordinary word of an answer.
_SHORTEST_SECRET = 8


class Masking:
    """The scrubber's masks, and `secrets` whatever they look like: a target may echo its key."""

    def __init__(self, scrubber: Scrubber, secrets: Iterable[str] = ()) -> None:
        self._scrubber = scrubber
        long_enough = {secret for secret in secrets if len(secret) >= _SHORTEST_SECRET}
        self._secrets = sorted(long_enough, key=len, reverse=True)

    def text(self, text: str) -> str:
        return self._scrubber.text(self._hide(text))

    def case(self, case: CaseResult) -> CaseResult:
        return self._scrubber.case(self._without_secrets(case))

    def run(self, run: Run) -> Run:
        """Its options stay, since a name or a URL there was chosen to be shown."""
        hidden = self._without_secrets(run).model_copy(update={"options": run.options})
        return self._scrubber.run(hidden)

    def result(self, result: Result, case: Case) -> Result:
        record = Record.of(self._without_secrets(result), self._without_secrets(case))
        return self._scrubber.record(record).result

    def columns(self, row: Row) -> dict[str, Any]:
        """A row's own columns, as its case's metadata would be."""
        case = self._without_secrets(row.case.model_copy(update={"metadata": row.columns}))
        return self._scrubber.record(Record.of(NO_RESULT, case)).case.metadata

    def changes(self, reply: Row, question: Case) -> bool:
        """Whether a target's reply holds anything to mask."""
        case = reply.case.model_copy(update={"query": question.query, "metadata": reply.columns})
        masked = self._scrubber.record(Record.of(NO_RESULT, self._without_secrets(case))).case
        return masked.model_dump(exclude={"query"}) != case.model_dump(exclude={"query"})

    def _without_secrets(self, model: M) -> M:
        data = model.model_dump(mode="json") if self._secrets else {}
        if not any(secret in text for text in texts(data) for secret in self._secrets):
            return model
        return type(model).model_validate(rewritten_data(data, self._hide))

    def _hide(self, text: str) -> str:
        """No offset moves."""
        for secret in self._secrets:
            text = text.replace(secret, "[secret]".ljust(len(secret), "*"))
        return text


UNMASKED = Masking(Scrubber(lambda record: record, lambda text: text))
