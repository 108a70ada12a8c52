"""What is kept of a run's text. It follows the rule for stored grades."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from tilsit.application.privacy.redaction import redact, without_text
from tilsit.application.runs.model import CaseResult, Run, Summary, Try
from tilsit.domain.case import Case
from tilsit.domain.record import Record
from tilsit.domain.result import Result, Status

NO_RESULT = Result(status=Status.SKIPPED)
_BETWEEN_LABELS = "\n\0"


@dataclass(frozen=True)
class Scrubber:
    """Masks a run's text, or leaves it out. `text` gives "" where no text is kept."""

    record: Callable[[Record], Record]
    text: Callable[[str], str]

    def case(self, case: CaseResult) -> CaseResult:
        """An answer is masked with its query and reference, so that their masks compare."""
        kept = [self.record(_record_of(case, each)) for each in case.tries]
        tries = tuple(map(self._try, case.tries, kept))
        first = kept[0].case
        return case.model_copy(
            update={"query": first.query, "reference": first.reference or None, "tries": tries}
        )

    def run(self, run: Run) -> Run:
        """A class's name is an answer or a reference, and a reason or a note may quote either."""
        details = dict(run.details)
        if isinstance(classes := details.get("classes"), dict):
            details["classes"] = self._classes(classes)
        faults = tuple(map(self._reason, run.dataset.faults))
        return run.model_copy(
            update={
                "details": details,
                "dataset": run.dataset.model_copy(update={"faults": faults}),
                "reason": run.reason and self._remark(run.reason),
                "notes": tuple(map(self._remark, run.notes)),
                "summary": self._summary(run.summary),
                "by_tag": {name: self._summary(each) for name, each in run.by_tag.items()},
                "by_split": {name: self._summary(each) for name, each in run.by_split.items()},
            }
        )

    def _try(self, each: Try, kept: Record) -> Try:
        return each.model_copy(
            update={
                "answer": each.answer and kept.case.answer,
                "contexts": each.contexts and kept.case.contexts,
                "outputs": kept.case.metadata,
                "generation": kept.case.generation,
                "result": each.result and kept.result,
                "missing": {name: self._reason(reason) for name, reason in each.missing.items()},
            }
        )

    def _classes(self, classes: dict[str, Any]) -> dict[str, Any]:
        """The names are masked as one text, so that two classes don't become one."""
        names = self.text(_BETWEEN_LABELS.join(name.replace("\0", "\ufffd") for name in classes))
        if not names:
            return {}
        return dict(zip(names.split(_BETWEEN_LABELS), classes.values(), strict=True))

    def _summary(self, summary: Summary) -> Summary:
        return {
            name: e.model_copy(update={"reason": e.reason and self._reason(e.reason)})
            for name, e in summary.items()
        }

    def _reason(self, reason: str) -> str:
        """What follows the first colon may quote the row."""
        return self.text(reason) or redact(reason.partition(": ")[0])

    def _remark(self, sentence: str) -> str:
        """Tilsit's own words about the run stay where no text is kept, but masked."""
        return self.text(sentence) or redact(sentence)


def _record_of(case: CaseResult, each: Try) -> Record:
    whole = Case.model_construct(
        query=case.query,
        answer=each.answer or "",
        contexts=each.contexts or (),
        reference=case.reference,
        generation=each.generation,
        metadata=each.outputs,
    )
    return Record.of(each.result or NO_RESULT, whole)


NO_TEXT = Scrubber(without_text, lambda _: "")
