"""Fills a scratch database: made-up traffic is really graded, and guarded."""

import random
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from tilsit.application.checks import Checks
from tilsit.application.grading.state import GradingState
from tilsit.bootstrap import demo_reviews, runs
from tilsit.bootstrap.core import open_store
from tilsit.bootstrap.demo_judge import RememberingJudge
from tilsit.bootstrap.demo_runs import as_rows, make_runs, with_passages
from tilsit.bootstrap.demo_traffic import VARIANTS, DemoTraffic, DemoTurn
from tilsit.bootstrap.experiments import experiments_of
from tilsit.bootstrap.feedback import feedback_of
from tilsit.bootstrap.service import Service, assemble
from tilsit.bootstrap.statistics import statistics_of
from tilsit.domain.case import MAX_DEADLINE_MS
from tilsit.domain.delivery import Delivered
from tilsit.domain.experiments import ExperimentPlan
from tilsit.domain.feedback.reactions import Feedback
from tilsit.domain.profile import DEFAULT_PROFILE
from tilsit.domain.result import Result, utc_now
from tilsit.domain.statistics.period import Period
from tilsit.settings.demo import DemoSettings

DAYS = 14
_PLAN = ExperimentPlan.model_validate(
    {"name": "fewer-passages", "variants": list(VARIANTS), "salt": "demo"}
)
_TURNS_TO_A_COUNT = 50
#: How often users react to an answer that serves them, and to one that doesn't.
_REACTS_IF_SERVED, _REACTS_IF_NOT = 0.15, 0.5
_PRAISE = ("Quick and clear.", "Just what I needed.", "Thanks, that saved me a call.")
_COMPLAINT = "That didn't help."


def fill(settings: DemoSettings, progress: Callable[[int, int], None]) -> None:
    """`progress` is told how many turns are done, and of how many."""
    judge, store = RememberingJudge(settings), open_store(settings)
    store.closing.callback(judge.close)
    judge.start()
    service = assemble(replace(store, local=judge, for_sentences=judge, judge=judge), Checks())
    with service.grader:
        service.core.loop_thread.run_sync(_Replay(service).play(progress))


class _Replay:
    """Grades the demo's traffic.

    `wrong` has the ids of the grades whose answers are labelled as wrong.
    """

    def __init__(self, service: Service) -> None:
        self._service = service
        self._statistics = statistics_of(service.core)
        self._feedback = feedback_of(service.core, self._statistics)
        self._traffic = DemoTraffic(_PLAN)
        self._chance = random.Random(7)
        self.wrong: set[str] = set()

    async def play(self, progress: Callable[[int, int], None]) -> None:
        now = utc_now()
        start = Period(now.date() - timedelta(DAYS - 1), now.date()).since
        monitoring = self._service.monitoring
        await monitoring.calibration.add_rows(as_rows(with_passages(self._traffic.examples, 3)))
        await monitoring.prober.check(DEFAULT_PROFILE)
        await self._start_experiment(start)
        turns = self._traffic.between(start, now)
        for done, (moment, turn) in enumerate(turns, 1):
            await self._react(turn, await self._take(turn, moment))
            if done % _TURNS_TO_A_COUNT == 0 or done == len(turns):
                await monitoring.monitor.catch_up()
                await monitoring.prober.run_due()
            progress(done, len(turns))
        await self._statistics.catch_up(float("inf"))
        await demo_reviews.review(self._service, self.wrong, self._traffic.examples)
        await monitoring.prober.check()
        await make_runs(runs.build(self._service).service, self._traffic.examples)

    async def _start_experiment(self, start: datetime) -> None:
        """Backdated, since it counts only the grades that come after its start."""
        backdated = statistics_of(self._service.core)
        backdated.now = lambda: start
        await experiments_of(self._service.core, backdated).start(_PLAN)

    async def _take(self, turn: DemoTurn, moment: datetime) -> Result:
        """The grade of the answer that the user got. The help bot regenerates by itself."""
        grader = self._service.grader
        # With time to spare, a busy machine gives the same grades as any other.
        fields: dict[str, Any] = turn.fields | {"deadline_ms": MAX_DEADLINE_MS}
        begin, dates = grader.begin, (moment + timedelta(seconds=n) for n in range(30))

        def backdated(*arguments: Any, **options: Any) -> GradingState:
            state = begin(*arguments, **options).advance(created_at=next(dates))
            if state.case.answer in turn.drafts[: turn.wrong]:
                self.wrong.add(state.id)
            return state

        grader.begin = backdated  # type: ignore[method-assign]
        try:
            if turn.is_guarded:
                drafts = iter(turn.drafts)
                return (
                    await grader.guard(lambda _: next(drafts, turn.drafts[-1]), **fields)
                ).result
            for attempt, answer in enumerate(turn.drafts):
                result = await grader.grade(answer=answer, attempt=attempt, **fields)
                if not result.regenerate:
                    break
            return result
        finally:
            del grader.begin

    async def _react(self, turn: DemoTurn, result: Result) -> None:
        """A user who asked about a gap in the sources isn't served, even by an honest answer."""
        chance, delivery = self._chance, result.delivery
        was_stopped = delivery and delivery.outcome in (Delivered.CUT, Delivered.FALLBACK)
        is_served = not (result.id in self.wrong or (turn.complaint and not turn.is_guarded))
        if chance.random() >= (_REACTS_IF_SERVED if is_served else _REACTS_IF_NOT):
            return
        complaint = _COMPLAINT if was_stopped else turn.complaint or _COMPLAINT
        said: dict[str, Any] = {"thumbs": "up" if is_served else "down"}
        if chance.random() < 0.5:
            said["rating"] = chance.choice((4, 5, 5) if is_served else (1, 2, 3))
        if chance.random() < (0.1 if is_served else 0.6):
            said["comment"] = chance.choice(_PRAISE) if is_served else complaint
        await self._feedback.add(Feedback(grade_id=result.id, **said))
