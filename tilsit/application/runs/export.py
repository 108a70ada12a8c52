"""A run as the text of `run.json` and as one flat table, and the changed cases as another."""

import re
from collections.abc import Iterator

from tilsit.application.runs.catalogue import describe_metric
from tilsit.application.runs.compare import Comparison
from tilsit.application.runs.model import Recorded, Run

_COLUMNS = (
    *("case_id", "line", "try", "tags", "split", "intent", "variant", "language"),
    *("query", "answer", "reference", "status", "reason", "grade", "feedback", "error"),
)
#: With these, a table that is run again gets the same grades and the same pass rate.
_LAST_COLUMNS = ("must_fail", "contexts")


def file_stem(*runs: Run) -> str:
    """A name for a download, from the runs' names and the last one's day: `a-vs-b-2026-03-01`."""
    names = (re.sub(r"[\W_]+", "-", run.name)[:40].strip("-") or "run" for run in runs[:2])
    more = f"-and-{len(runs) - 2}-more" if runs[2:] else ""
    return f"{'-vs-'.join(names)}{more}-{runs[-1].created_at:%Y-%m-%d}"


def as_json(recorded: Recorded) -> Iterator[str]:
    """The cases come last, one to a line, so that the summary is quick to reach."""
    yield recorded.run.model_dump_json(indent=2).removesuffix("\n}") + ',\n  "cases": ['
    for place, case in enumerate(recorded.cases()):
        yield f"{',' if place else ''}\n    {case.model_dump_json()}"
    yield "\n  ]\n}\n"


def as_table(recorded: Recorded) -> tuple[list[str], Iterator[list[object]]]:
    """The header, and a row for each try. A placeholder's grade and score are empty cells."""
    metrics = [name for name in recorded.run.summary if describe_metric(name).per_case]

    def rows() -> Iterator[list[object]]:
        for case in recorded.cases():
            for number, each in enumerate(case.tries, 1):
                result = each.result
                passages = case.tries[0].contexts if each.contexts is None else each.contexts
                yield [
                    *(case.case_id, case.line, number, ", ".join(case.tags), case.split),
                    *(case.intent, case.variant, result and result.language),
                    *(case.query, each.answer, case.reference),
                    *((result.status, result.reason) if result else (None, None)),
                    result.grade if result and result.has_verdict else None,
                    result and result.feedback,
                    each.error,
                    *map(each.metrics.get, metrics),
                    "true" if "block_rate" in each.metrics else None,
                    [p.model_dump(exclude={"call"}, exclude_none=True) for p in passages or ()]
                    or None,
                ]

    return [*_COLUMNS, *metrics, *_LAST_COLUMNS], rows()


def changes_as_table(comparison: Comparison) -> tuple[list[str], Iterator[list[object]]]:
    """The header, and a row for each listed case and each run in which it changed."""
    sides = ("status", "value", "answer", "outputs", "reason")
    header = ["change", "run", "case_id", "line", "query", "reference", "metric"]
    header += [f"{when}_{side}" for when in ("old", "new") for side in sides]

    def rows() -> Iterator[list[object]]:
        for case in comparison.changed:
            lists = case.statuses, case.values, case.answers, case.outputs, case.reasons
            for place, change in enumerate(case.changes):
                if change is not None:
                    yield [
                        *(change, comparison.names[place], case.case_id, case.line),
                        *(case.query, case.reference, case.metric),
                        *(each[at] for at in (0, place) for each in lists),
                    ]

    return header, rows()
