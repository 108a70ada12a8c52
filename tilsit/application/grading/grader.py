"""The grader that a Python program holds."""

import asyncio
import weakref
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, Self, TypeVar

from tilsit.application.budget.cap import Cap
from tilsit.application.call_context import Priority
from tilsit.application.grading.lifetime import Lifetime
from tilsit.application.grading.pipeline import Pipeline
from tilsit.application.grading.state import GradingState
from tilsit.application.guard.calls import Generate, GuardedCall, Reply
from tilsit.application.guard.examiner import run_blocking
from tilsit.application.guard.reply_streams import AsyncReplyStream, ReplyStream
from tilsit.application.guard.sentences import SentenceJudges
from tilsit.domain.case import Case, as_case
from tilsit.domain.errors import BadInput, TilsitError
from tilsit.domain.result import Result, Source
from tilsit.loop import LoopThread

T = TypeVar("T")


class Grader:
    """Grades from any thread or event loop. Make one with `tilsit.create_grader` and share it.

    It raises only for the caller's own mistakes, as BadInput: an invalid case, or an unknown
    profile. Whatever else goes wrong gives a result that lets the answer through.

    One that isn't closed closes itself when it is dropped, or when the program ends.
    """

    def __init__(
        self,
        pipeline: Pipeline,
        loop_thread: LoopThread,
        release: Callable[[], Awaitable[None]],
        sentence_judges: SentenceJudges,
    ) -> None:
        self.pipeline = pipeline
        self.sentence_judges = sentence_judges
        self.loop_thread = loop_thread
        self._lifetime = Lifetime(loop_thread, release)
        weakref.finalize(self, self._lifetime.close_soon).atexit = False

    async def grade(
        self,
        case: Case | None = None,
        /,
        *,
        source: Source = Source.LIVE,
        store: bool = True,
        **fields: Any,
    ) -> Result:
        """Grade a `Case`, or one made of the keywords: `query`, `answer`, `contexts` and so on.

        With `source="run"` there is no sampling and no deadline but the judge's own, and the
        grade stays out of the traffic statistics.

        If the call is cancelled, the grade still finishes and is stored, since the judge is paid
        by then. The same `request_id` again gets that verdict.
        """
        state = self.begin(as_case(case, fields), source, store=store)
        return await self.loop_thread.run(self._to_the_end(state))

    def grade_sync(
        self,
        case: Case | None = None,
        /,
        *,
        source: Source = Source.LIVE,
        store: bool = True,
        **fields: Any,
    ) -> Result:
        """`grade`, blocking. It works inside a running loop too, which then waits."""
        state = self.begin(as_case(case, fields), source, store=store)
        return self.loop_thread.run_sync(self._to_the_end(state))

    async def guard(self, generate: Generate, /, **fields: Any) -> Reply:
        """Call `generate(None)`, grade its answer, and call `generate(retry)` for a better one.

        The keywords are a case's, less `answer`. `generate` may be async, and must call no tool
        when it is given a retry. An error from its first call is raised here.
        """
        return await GuardedCall(self, generate, fields, blocking=False).run()

    def guard_sync(self, generate: Generate, /, **fields: Any) -> Reply:
        """`guard`, blocking."""
        return run_blocking(GuardedCall(self, generate, fields, blocking=True).run())

    def guard_stream(self, generate: Generate, /, **fields: Any) -> AsyncReplyStream:
        """`guard`, for a `generate` that streams. Each sentence is released once it has passed.

        At a faulty one the generation is closed, and `generate(retry)` goes on from
        `retry.released`.
        """
        return AsyncReplyStream(GuardedCall(self, generate, fields, blocking=False))

    def guard_stream_sync(self, generate: Generate, /, **fields: Any) -> ReplyStream:
        """`guard_stream`, blocking."""
        return ReplyStream(GuardedCall(self, generate, fields, blocking=True))

    def begin(
        self,
        case: Case,
        source: Source = Source.LIVE,
        *,
        store: bool = True,
        arrived: float | None = None,
    ) -> GradingState:
        """The first half of `grade`, for a caller that drives the stages or keeps its own clock."""
        if self._lifetime.closed:
            raise TilsitError("the grader is closed")
        if source not in list(Source):
            raise BadInput(f"unknown source {source!r}; choose from {', '.join(Source)}")
        return self.pipeline.begin(case, Source(source), store=store, arrived=arrived)

    async def run(self, state: GradingState, cap: Cap | None = None) -> Result:
        """The second half of `grade`, which spends within `cap`. Cancelling it stops the grade."""
        return await self.loop_thread.run(self._lifetime.in_flight(self.pipeline.run(state, cap)))

    async def stage(self, work: Coroutine[Any, Any, GradingState]) -> GradingState:
        """Do one of the pipeline's stages, on the grader's loop. If cancelled, do the rest too."""
        staged = self._lifetime.start(work)

        async def finish() -> None:
            await self.pipeline.finish(await staged)

        try:
            return await asyncio.shield(staged)
        except asyncio.CancelledError:
            self._lifetime.start(finish())
            raise

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """A task that closing waits for. Call it on the grader's loop."""
        return self._lifetime.start(work)

    @property
    def is_closed(self) -> bool:
        return self._lifetime.closed

    def close(self) -> None:
        """Let the grades in flight finish and be stored, then let go of every connection."""
        self._lifetime.close()

    async def aclose(self) -> None:
        await self._lifetime.aclose()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    async def _to_the_end(self, state: GradingState) -> Result:
        """Run the grade so that it finishes even if its caller is cancelled.

        A file's or a run's row is cancelled with its caller, unless a repeated request could use
        its verdict.
        """
        if state.priority is Priority.BATCH and not (state.store and state.case.request_id):
            return await self.run(state)
        return await asyncio.shield(self._lifetime.start(self.pipeline.run(state)))
