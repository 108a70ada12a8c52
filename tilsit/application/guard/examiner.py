"""How the guard has its drafts graded, and their grades kept once it knows what it delivered."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from tilsit.application.call_context import CallContext
from tilsit.application.grading.state import GradingState
from tilsit.application.guard.leaks import NO_CASE
from tilsit.application.guard.sentences import SentenceChecks
from tilsit.application.guard.terms import Terms
from tilsit.domain.case import Case
from tilsit.domain.errors import TilsitError
from tilsit.domain.result import Reason, Result, Source, new_id

if TYPE_CHECKING:
    from tilsit.application.grading.grader import Grader

log = logging.getLogger(__name__)
T = TypeVar("T")


@dataclass
class Graded:
    """A draft's grade. It `is_stored` already if it is a replay, is queued, or is on a server."""

    result: Result
    case: Case | None
    is_stored: bool = False
    replay_key: str | None = None


class Examiner(Protocol):
    """Grades the drafts of one guarded answer, and stores their grades."""

    async def grade(self, case: Case, *, hold: bool) -> Graded:
        """Grade a draft. With `hold`, storing is left to `keep` wherever that is possible."""

    async def keep(self, grades: list[Graded]) -> None:
        """Store, in order, the grades that aren't stored yet. It never raises."""

    def keep_soon(self, grades: list[Graded]) -> None:
        """`keep`, in the background, for a caller that has gone.

        A grade under way is stored too.
        """


def ungraded(error: Exception) -> Result:
    """The placeholder result for an error, which is logged and named in its notes.

    Not even the host's own mistake may stop its chat.
    """
    is_known = isinstance(error, TilsitError)
    log.error("The answer goes through ungraded: %s", error, exc_info=None if is_known else error)
    return Result.unjudged_for(
        Reason.INTERNAL_ERROR, str(error) if is_known else type(error).__name__
    )


class LocalExaminer:
    """An examiner with a grader in this process.

    A `blocking` one never suspends its caller's coroutine. A `stream` has one grade, whose id is
    known from the start, and one budget for all its checks.
    """

    def __init__(self, grader: "Grader", *, blocking: bool = False, stream: bool = False) -> None:
        self.grader = grader
        self.grade_id = new_id() if stream else None
        self._blocking = blocking
        self._call_context = CallContext(Source.LIVE, None) if stream else None
        self._under_way: asyncio.Task[Graded] | None = None

    async def wait(self, work: Coroutine[Any, Any, T]) -> T:
        """Run the work on the grader's loop, and wait for it."""
        loop_thread = self.grader.loop_thread
        return loop_thread.run_sync(work) if self._blocking else await loop_thread.run(work)

    def soon(self, call: Callable[[], object]) -> None:
        self.grader.loop_thread.call_soon(call)

    def sentence_checks(self, terms: Terms) -> SentenceChecks:
        assert self._call_context is not None
        self._call_context.profile = terms.rules.profile
        return SentenceChecks(self.grader.sentence_judges, terms.rules, self._call_context)

    async def grade(self, case: Case, *, hold: bool) -> Graded:
        # No stored verdict is replayed for a stream, since its id has been given out.
        state = self.grader.begin(case, store=not (hold and self.grade_id))
        state = state.advance(id=self.grade_id or state.id, held=hold)

        async def to_the_end() -> Graded:
            self._under_way = self.grader.start(self._graded(state))
            graded = await asyncio.shield(self._under_way)
            self._under_way = None
            return graded

        return await self.wait(to_the_end())

    async def keep(self, grades: list[Graded]) -> None:
        async def to_the_end() -> None:
            await asyncio.shield(self.grader.start(self._store(grades)))

        if not self.grader.is_closed:
            await self.wait(to_the_end())

    def keep_soon(self, grades: list[Graded]) -> None:
        async def store() -> None:
            last = [await self._under_way] if self._under_way else []
            await self._store([*grades, *last][-1 if self.grade_id else 0 :])

        if not self.grader.is_closed:
            self.soon(lambda: self.grader.start(store()))

    async def _graded(self, state: GradingState) -> Graded:
        pipeline = self.grader.pipeline
        if not state.held:
            return Graded(await pipeline.run(state), state.case, is_stored=True)
        state = await pipeline.check(state)
        state = await pipeline.decide(await pipeline.judge(state, so_far=self._call_context))
        assert state.result is not None
        return Graded(state.result, state.case, not state.is_new, state.replay_key)

    async def _store(self, grades: list[Graded]) -> None:
        for graded in grades:
            if not graded.is_stored:
                graded.is_stored, result = True, graded.result
                if self._call_context is not None:
                    own = {"id": self.grade_id, "usage": self._call_context.usage()}
                    result = result.model_copy(update=own)
                case = graded.case or NO_CASE
                graded.result = await self.grader.pipeline.keep(result, case, graded.replay_key)


def run_blocking(work: Coroutine[Any, Any, T]) -> T:
    """Run a coroutine that blocks where it would wait, in this thread and with no event loop."""
    try:
        work.send(None)
    except StopIteration as done:
        value: T = done.value
        return value
    work.close()
    raise TypeError("a blocking guard can't await its generator: use the async one")
