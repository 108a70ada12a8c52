"""The one pipeline: check, judge, decide, announce. Only here does an error become fail-open."""

import asyncio
import hashlib
import logging
import random
import time
from collections.abc import Callable

from tilsit.application.budget.cap import Cap
from tilsit.application.call_context import CallContext, Priority
from tilsit.application.checks import Checks
from tilsit.application.grading.failures import cut_off_after, reason_for
from tilsit.application.grading.late_checks import ABANDONED_S, LateChecks
from tilsit.application.grading.policy import Policy
from tilsit.application.grading.ports import Backlog, GradeStore
from tilsit.application.grading.replay import Replays, may_replay, replay_key, with_replay
from tilsit.application.grading.state import GradingState, HostPolicy, ms_since
from tilsit.application.judges.base import Judge, JudgeRequest
from tilsit.domain.case import LARGE_CASE, Case, Mode
from tilsit.domain.decision import decide
from tilsit.domain.errors import BadInput, StoreUnavailable
from tilsit.domain.finding import CheckResult
from tilsit.domain.profile import DEFAULT_PROFILE, Profiles, Rules
from tilsit.domain.record import Record
from tilsit.domain.result import Reason, Result, Source, Status
from tilsit.domain.scoring import count_advisories
from tilsit.domain.verdict import Verdict
from tilsit.text.language import language_of

log = logging.getLogger(__name__)

#: Told of every new result, with its case as it came. It must be quick.
Listener = Callable[[Record], None]

#: The judge stops this much before the deadline, and a little more for each grade in flight,
#: since they may all have to be stored and answered at the same moment.
_WRAP_UP_S = 0.1
_WRAP_UP_EACH_S = 0.003
#: The wait for the store ends this much before the deadline, but lasts at least this long.
_REPLY_S = 0.015
_LONGEST_STORE_S = 30.0
#: A guard waits this long for the store, which goes on writing afterwards.
_HELD_STORE_S = 0.5


class Pipeline:
    """The stages of grading, for one event loop. After `begin`, none of them raises.

    Each stage takes any state, and returns unchanged one that is already past it.
    """

    def __init__(
        self,
        policy: Policy,
        profiles: Profiles,
        checks: Checks,
        judge: Judge | None,
        store: GradeStore,
        backlog: Backlog | None = None,
        chance: Callable[[], float] = random.random,
        unreadable: Callable[[Case], bool] = lambda _: False,
        callers_span: Callable[[], str | None] = lambda: None,
    ) -> None:
        """`unreadable` tells a case that the judge could never pass: its block is counted apart.

        `callers_span` gives the `traceparent` of whoever is asking for a grade.
        """
        self.policy = policy
        self.profiles = profiles
        self.listeners: list[Listener] = []
        self.replays = Replays(store)
        self.late_checks = LateChecks()
        self._checks = checks
        self._judge = judge
        self._store = store
        self._backlog = backlog
        self._chance = chance
        self._unreadable = unreadable
        self._callers_span = callers_span
        self._judging = 0

    def begin(
        self,
        case: Case,
        source: Source = Source.LIVE,
        *,
        store: bool = True,
        arrived: float | None = None,
    ) -> GradingState:
        """Start the clock, or raise BadInput. `arrived` is an earlier start, on `time.monotonic`.

        Runs and probes have no deadline, and only live cases can be put off until later.
        """
        self.profiles.rules_for(case.profile, case.intent)
        mode = self.mode_of(case.mode, case.profile) if source is Source.LIVE else Mode.SYNC
        if mode is not Mode.SYNC and self._backlog is None and self.policy.enabled:
            raise BadInput(f"mode {mode} needs the case to be stored, which is switched off")
        priority = Priority.of(source)
        seconds = (case.deadline_ms or self.policy.deadline_ms) / 1000
        return GradingState(
            case=case,
            source=Source.SHADOW if mode is Mode.SHADOW else source,
            seconds=None if priority is Priority.BATCH else seconds,
            priority=priority,
            store=store,
            background=mode is not Mode.SYNC,
            started=arrived or time.monotonic(),
            traceparent=self._callers_span(),
        )

    async def run(self, state: GradingState, cap: Cap | None = None) -> Result:
        return await self.finish(await self.check(state), cap)

    async def finish(self, state: GradingState, cap: Cap | None = None) -> Result:
        """All that follows the checks."""
        try:
            state = await self.decide(await self.judge(state, cap))
        finally:
            self.replays.let_lapse(state.id)
        self.announce(state)
        assert state.result is not None
        return state.result

    async def check(self, state: GradingState) -> GradingState:
        """L1. A blocking failure, a stored verdict or a background mode pre-empts the judge."""
        if not self.policy.enabled:
            disabled = state.as_result(status=Status.SKIPPED, reason=Reason.DISABLED)
            return state.advance(result=disabled)
        try:
            rules = self.rules_of(state)
            started = time.monotonic()
            checks = await self._run_checks(state, rules)
            state = state.advance(checks=checks, checks_ms=ms_since(started))
            state = state.advance(language=_language_of(state.case))
            if state.store and state.case.request_id:
                state = state.advance(replay_key=await self._replay_key(state, rules))
            if state.background:
                return await self._defer(state, rules)
            if state.replay_key is not None:
                async with asyncio.timeout(self._working_time(state)):
                    state = self._after_claim(state, await self.replays.claim(state))
        except Exception as error:
            state = state.advance(outcome=reason_for(error))
        return state.with_any_block()

    async def judge(
        self, state: GradingState, cap: Cap | None = None, so_far: CallContext | None = None
    ) -> GradingState:
        """Sampling, and L2. Its calls also count against `cap`, and add to a stream's `so_far`."""
        if not state.needs_judge:
            return state
        if self._judge is None or state.case.is_only_a_tool_call:
            return state.advance(outcome=Reason.NOTHING_TO_JUDGE)
        if state.source.is_traffic and not self.is_sampled(state.case, state.host_policy):
            return state.advance(outcome=Reason.SAMPLED_OUT)
        started = time.monotonic()
        seconds = self._working_time(state)
        deadline = None if seconds is None else asyncio.get_running_loop().time() + seconds
        call_context = so_far or CallContext(state.source, deadline, state.priority, cap=cap)
        call_context.deadline = deadline
        call_context.profile = state.case.profile or DEFAULT_PROFILE
        outcome: Verdict | Reason
        self._judging += 1
        try:
            rules = self.rules_of(state)
            request = JudgeRequest(state.case, rules, call_context, count_advisories(state.checks))
            outcome = await cut_off_after(deadline, self._judge.judge(request))
        except Exception as error:
            outcome = reason_for(error)
        finally:
            self._judging -= 1
        return state.advance(
            outcome=outcome, usage=call_context.usage(), judge_ms=ms_since(started)
        )

    async def decide(self, state: GradingState) -> GradingState:
        """Score, apply the floors, and record."""
        if state.id in self.late_checks:
            state = await self._with_late_checks(state)
        if state.result is not None:
            return state
        try:
            fields = decide(
                state.checks,
                state.outcome or Reason.INTERNAL_ERROR,
                self.rules_of(state),
                may_regenerate=state.case.attempt
                < (state.host_policy or self.policy).max_regenerations,
                unreadable=state.outcome is Reason.BLOCKED
                and (bool(state.case.unread) or self._unreadable(state.case)),
            )
            result = state.as_result(**fields)
        except Exception as error:
            result = state.as_result(status=Status.FAILED_OPEN, reason=reason_for(error))
        if state.store and not state.held:
            seconds = min(max(state.seconds_left() - _REPLY_S, _REPLY_S), _LONGEST_STORE_S)
            result, earlier = await self._record(result, state.case, state.replay_key, seconds)
            if earlier and may_replay(earlier, state):
                return with_replay(state, earlier)
        return state.advance(result=result)

    async def keep(self, result: Result, case: Case, replay_key: str | None = None) -> Result:
        """Store and announce a result that a guard held until it knew what it delivered."""
        if self.policy.enabled:
            if result.traceparent is None:  # the guard has made the result itself
                result = result.model_copy(update={"traceparent": self._callers_span()})
            if result.language is None:
                result = result.model_copy(update={"language": _language_of(case)})
            result, _ = await self._record(result, case, replay_key, _HELD_STORE_S)
            self._tell(Record.of(result, case))
        return result

    def announce(self, state: GradingState) -> None:
        """Tell the listeners, L3 among them, which do their work afterwards."""
        if state.result is not None and state.is_new and self.policy.enabled:
            self._tell(Record.of(state.result, state.case))

    def mode_of(self, own: Mode | None, profile: str | None) -> Mode:
        """A case's `own` mode, or else its profile's, or else the setting."""
        return own or self.profiles.mode_of(profile, self.policy.mode)

    def is_sampled(self, case: Case, host_policy: HostPolicy | None = None) -> bool:
        """By `request_id` where there is one, so that all attempts at a turn fare alike."""
        rate = host_policy.sample_rate if host_policy else self._sample_rate(case.profile)
        if rate >= 1:
            return True
        if not case.request_id:
            return self._chance() < rate
        digest = hashlib.sha256(case.request_id.encode()).digest()
        return int.from_bytes(digest[:6]) / 2**48 < rate

    def rules_of(self, state: GradingState) -> Rules:
        """Raises BadInput for an unknown profile."""
        if state.host_policy is not None:
            return state.host_policy.rules
        return self.profiles.rules_for(state.case.profile, state.case.intent)

    def policy_to_queue(self, rules: Rules) -> HostPolicy:
        """What this process would grade by, for the worker that takes the case."""
        return HostPolicy(
            rules=rules,
            sample_rate=self._sample_rate(rules.profile),
            max_regenerations=self.policy.max_regenerations,
        )

    def _tell(self, record: Record) -> None:
        for listener in self.listeners:
            try:
                listener(record)
            except Exception:
                log.exception("A listener failed")

    def _sample_rate(self, profile: str | None) -> float:
        return self.profiles.sample_rate_of(profile, self.policy.sample_rate)

    async def _run_checks(self, state: GradingState, rules: Rules) -> tuple[CheckResult, ...]:
        """Slow checks get half of the time to themselves, and then go on beside the judge."""
        checking = self._checks.start(state.case, rules.checks)
        if not checking.is_done:
            seconds = self._working_time(state)
            await checking.wait(seconds and seconds / 2)
        if not checking.is_done:
            self.late_checks.add(state.id, checking, state.seconds_left())
        return checking.results

    async def _with_late_checks(self, state: GradingState) -> GradingState:
        checking = self.late_checks.take(state.id)
        if state.result is None:
            await checking.wait(self._working_time(state))
            state = state.advance(checks=checking.results).with_any_block()
        checking.give_up()
        return state

    async def _defer(self, state: GradingState, rules: Rules) -> GradingState:
        """Queue the case. While a check is still running, its job is held back from workers."""
        assert self._backlog is not None
        pending = state.as_result(status=Status.PENDING, stored=True)
        record, policy = Record.of(pending, state.case), self.policy_to_queue(rules)
        hold_s = state.seconds_left() + ABANDONED_S if state.id in self.late_checks else 0
        try:
            async with asyncio.timeout(self._working_time(state)):
                kept = await self._backlog.defer(record, state.replay_key, policy, hold_s)
        except TimeoutError:
            raise StoreUnavailable("the case could not be queued in time") from None
        if kept.id != pending.id:
            return with_replay(state, kept)
        if state.id in self.late_checks:
            self.late_checks.release_when_done(self._backlog, record, self._working_time(state))
        return state.advance(result=pending)

    async def _replay_key(self, state: GradingState, rules: Rules) -> str | None:
        """The key changes once a higher sample rate includes a request that was sampled out."""
        version = self._judge.info(rules).version if self._judge else rules.fingerprint
        if state.source.is_traffic and not self.is_sampled(state.case):
            version += " sampled out"
        if state.case.size <= LARGE_CASE:
            return replay_key(state.case, state.source, version)
        async with asyncio.timeout(self._working_time(state)):
            return await asyncio.to_thread(replay_key, state.case, state.source, version)

    def _after_claim(self, state: GradingState, earlier: Record | None) -> GradingState:
        if earlier is None:
            return state
        if earlier.status is Status.PENDING:  # whose result this one will be
            if state.id in self.late_checks:
                checking = self.late_checks.take(state.id)
                self.late_checks.add(earlier.id, checking, state.seconds_left())
            return state.advance(id=earlier.id, created_at=earlier.created_at)
        if may_replay(earlier, state):
            return with_replay(state, earlier)
        return state.advance(replay_key=None)

    def _working_time(self, state: GradingState) -> float | None:
        """The seconds that are left before it is time to store and reply."""
        if state.seconds is None:
            return None
        wrap_up = min(_WRAP_UP_S, state.seconds / 8) + _WRAP_UP_EACH_S * self._judging
        return state.seconds_left() - min(wrap_up, state.seconds / 3)

    async def _record(
        self, result: Result, case: Case, key: str | None, seconds: float
    ) -> tuple[Result, Record | None]:
        """The result, which says whether it was stored, and any record that stood in its way."""
        stored = result.model_copy(update={"stored": True})
        self.replays.let_lapse(result.id)
        try:
            async with asyncio.timeout(seconds):
                earlier = await self._store.save(Record.of(stored, case), key)
        except (TimeoutError, StoreUnavailable) as error:
            log.warning("Grade %s was not stored: %s", result.id, str(error) or "out of time")
        except Exception:
            log.exception("Grade %s was not stored", result.id)
        else:
            return result if earlier else stored, earlier
        return result, None


def _language_of(case: Case) -> str | None:
    """It is only a label, so a fault in telling it must not cost the grade."""
    try:
        return language_of(case.answer, case.query)
    except Exception:
        log.exception("The answer's language could not be told")
        return None
