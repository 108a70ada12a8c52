"""The port through which the guard has an answer written, and the drafts that come of it."""

from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from tilsit.application.guard.gate import Stream
from tilsit.application.guard.retry import Retry
from tilsit.domain.case import MAX_ANSWER_CHARS, Case
from tilsit.domain.errors import BadInput, TilsitError
from tilsit.domain.result import Reason, Result
from tilsit.text.encoding import well_formed

D = TypeVar("D")


class NoAnswer(TilsitError):
    """A retry gave nothing that can be delivered."""


class Unjudged(Exception):
    """Raised by a writer's `case`, for an answer that goes through with the placeholder.

    `case` is what can be stored of it, such as its session.
    """

    def __init__(self, reason: Reason, note: str, case: Case) -> None:
        self.result, self.case = Result.unjudged_for(reason, note), case


@dataclass
class Draft(Generic[D]):
    """One attempt. `output` is what the host's generator gave, and `text` the answer in it.

    A draft that was stopped is not `complete`. One that is `fixed` is altered only for a leak.
    """

    text: str
    output: D
    complete: bool = True
    calls_a_tool: bool = False
    fixed: bool = False


class Writer(Protocol[D]):
    """Writes a guard's drafts. Python calls, graphs and the proxy each have one."""

    #: For the delivered grade. A writer adds to them until it returns its last draft.
    notes: list[str]
    usage_estimated: bool
    #: Errors that are the host's even in a retry, such as a graph's interrupt.
    passes_on: tuple[type[Exception], ...]

    async def write(self, retry: Retry | None, stream: Stream | None) -> Draft[D]:
        """With a stream, it opens a gate there, and feeds it the text as it comes."""

    def case(self, answer: str, draft: Draft[D] | None) -> Case | None:
        """The first attempt's case with this answer. None if there is nothing to grade."""

    def why_no_retry(self) -> str | None:
        """A sentence, if asking again could repeat an action or can't be done."""


def answered(case: Case, answer: str) -> Case:
    if len(answer) > MAX_ANSWER_CHARS:
        raise BadInput(f"answer: it has more than {MAX_ANSWER_CHARS} characters")
    return case.model_copy(update={"answer": well_formed(answer)})
