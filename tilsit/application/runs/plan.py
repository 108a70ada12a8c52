"""Which rows of a file a run takes."""

import hashlib
import heapq
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import IO

from pydantic import TypeAdapter
from pydantic_core import to_json

from tilsit.application.privacy.hashing import safe_to_hash
from tilsit.application.privacy.redaction import redact
from tilsit.application.runs.model import Dataset, RunOptions
from tilsit.domain.case import Case
from tilsit.domain.columns import listed
from tilsit.domain.errors import BadInput
from tilsit.domain.profile import Profiles
from tilsit.domain.reading import ReadingNotes
from tilsit.domain.row import BadRow, Row

#: The columns that a graded system fills in, beside the answer and its contexts.
OUTPUTS = ("retrieved", "citations", "keywords", "candidates", "sql", "cost_usd")
FAULTS_KEPT = 20

ROW_JSON = TypeAdapter(Row)
_NOTED = {"unused", "left_out"}


#: Reads the rows afresh, those without an answer too, and notes what went unused.
ReadRows = Callable[[ReadingNotes], Iterable[Row | BadRow]]


@dataclass(frozen=True)
class Plan:
    """The chosen rows, a line each in `spool`, so that a later edit to the file changes nothing."""

    dataset: Dataset
    spool: IO[bytes]
    notes: tuple[str, ...] = ()

    def rows(self) -> Iterator[Row]:
        """One reader at a time."""
        self.spool.seek(0)
        for line in self.spool:
            yield ROW_JSON.validate_json(line)


def digest(*parts: object) -> str:
    return hashlib.sha256(to_json(parts)).hexdigest()[:32]


def question_of(case: Case) -> str:
    """A hash that may be stored."""
    asked = safe_to_hash(Case.model_construct(query=case.query, answer="", history=case.history))
    return _hash_of_question(asked)


def _hash_of_question(case: Case) -> str:
    return digest(case.query, case.history)[:16]


def is_held_out(split: str | None) -> bool:
    return "".join(filter(str.isalpha, split or "")) in ("holdout", "heldout")


def make_plan(
    name: str,
    read: ReadRows,
    options: RunOptions,
    profiles: Profiles,
    spool: IO[bytes],
    complain: Callable[[BadRow], None] = lambda row: None,
) -> Plan:
    """Raises BadInput if no row is left to run."""
    drawn = None
    if options.quick is not None:
        rows = (
            row for row in _usable(read(ReadingNotes()), options, profiles) if isinstance(row, Row)
        )
        places = enumerate(row for row in rows if _is_wanted(row, options))
        # By the question and not its place, so that another system's file gives the same draw.
        lots = ((digest(options.seed, _hash_of_question(row.case)), at) for at, row in places)
        drawn = {place for _, place in heapq.nsmallest(options.quick, lots)}

    content = hashlib.sha256()
    faults: list[str] = []
    unused: set[str] = set()
    wanted = cases = held_out = bad_rows = usable = 0
    notes = ReadingNotes()
    for row in _usable(read(notes), options, profiles):
        if isinstance(row, BadRow):
            bad_rows += 1
            faults += [str(row)][: FAULTS_KEPT - len(faults)]
            complain(row)
            continue
        usable += 1
        if _is_wanted(row, options):
            if drawn is None or wanted in drawn:
                cases += 1
                unused.update(row.unused)
                spool.write(ROW_JSON.dump_json(row, exclude_defaults=True, exclude=_NOTED) + b"\n")
                written = to_json([row.case, sorted(row.columns.items())]).decode()
                content.update(redact(written).encode())
            wanted += 1
        elif is_held_out(row.columns.get("split")) and not options.holdout:
            held_out += 1
    if not cases:
        why = faults[0] if faults else "no row has that tag, split or variant"
        if held_out and not (faults or options.tag or options.split or options.variant):
            why = "every row is held out, and those run only with `holdout`"
        raise BadInput(f"{name}: there is no case to run: {why}")
    dataset = Dataset(
        name=name,
        hash=content.hexdigest()[:32],
        cases=cases,
        held_out=held_out,
        bad_rows=bad_rows,
        not_chosen=usable - cases - held_out,
        unused_columns=len(unused),
        faults=tuple(faults),
    )
    return Plan(dataset, spool, notes.sentences)


def _is_wanted(row: Row, options: RunOptions) -> bool:
    split = row.columns.get("split")
    if options.split:
        if split not in [name.casefold() for name in options.split]:
            return False
    elif is_held_out(split) and not options.holdout:
        return False
    if options.tag and set(map(str.casefold, options.tag)).isdisjoint(row.columns.get("tags", ())):
        return False
    return not options.variant or row.case.variant in options.variant


def _usable(
    rows: Iterable[Row | BadRow], options: RunOptions, profiles: Profiles
) -> Iterator[Row | BadRow]:
    for row in rows:
        if isinstance(row, Row):
            try:
                profiles.rules_for(row.case.profile)
                if not (options.target or row.has_answer or has_outputs(row)):
                    unused = f". Not used: {listed(row.unused)}" if row.unused else ""
                    raise BadInput(
                        "no answer: fill in `answer`, or give the run a target, or map a column "
                        f"with --column answer=NAME{unused}"
                    )
            except BadInput as error:
                row = BadRow(row.line, str(error))
        yield row


def has_outputs(row: Row) -> bool:
    """Whether there is something to measure without an answer, as in a retrieval-only set."""
    is_agent = any(call.made != "earlier" for call in row.case.tool_calls)
    ranked = "relevant" in row.columns and any(context.id for context in row.case.contexts)
    return ranked or is_agent or not row.columns.keys().isdisjoint(set(OUTPUTS) - {"cost_usd"})


def untimed(row: Row) -> Row:
    if row.case.generation is None:
        return row
    generation = row.case.generation.model_copy(update={"latency_ms": None, "node_latency_ms": {}})
    return replace(row, case=row.case.model_copy(update={"generation": generation}))
