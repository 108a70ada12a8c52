"""Judging the calibration samples again: in routine rounds, to explain an alarm, or on request."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from itertools import cycle, islice

from tilsit.application.grading.ports import GradeStore
from tilsit.application.monitoring.monitor import Monitor
from tilsit.application.monitoring.ports import DriftTransaction, Roster, SampleStore
from tilsit.application.privacy.stand_ins import with_stand_ins
from tilsit.domain.case import Case
from tilsit.domain.errors import BadInput, Conflict, StoreUnavailable
from tilsit.domain.monitoring.cusum import WARNING_LIMIT, DriftStatus
from tilsit.domain.monitoring.drift_report import NO_SAMPLES
from tilsit.domain.monitoring.monitors import first_verdicts_needed
from tilsit.domain.monitoring.sample import Origin, varied
from tilsit.domain.monitoring.watch import LOOKS, PROBES_PER_LOOK, Watch, shows_the_judge
from tilsit.domain.record import GradeFilter, Record
from tilsit.domain.result import JudgeInfo, Reason, Result, Status, new_id

#: The raw judge of each profile. There is none if nothing judges.
Judges = Callable[[], Mapping[str, JudgeInfo]]
#: Called with how many more verdicts have come in.
Ticker = Callable[[int], None]

PROBES_PER_ROUND = 3
#: How many samples routine rounds pin and take first verdicts on. A requested check takes all.
ROUTINE_SAMPLES = 20
MAX_SAMPLES = 20_000

_CANDIDATES = 200
_AT_ONCE = 10
#: Routine probes start this far apart, so that no live grade waits behind all of them.
_APART_S = 0.015
_PROBE_LIMIT_S = 120.0
_LEASE_S = _PROBE_LIMIT_S + 30
_BACKOFF_S = (5.0, 900.0)
#: Failures that one sample causes, which don't stop the round.
_SAMPLE_FAULTS = (Reason.COST_LIMIT, Reason.CONTENT_FILTER)
#: Failures that don't stop it either, if they are few and the judge has rated other samples.
_REPLY_FAULTS = (Reason.REFUSAL, Reason.TRUNCATED, Reason.INVALID_REPLY)


@dataclass
class _Round:
    """One round of probes, under a watch's lease.

    `watch` is the latest copy, and `counts` has each axis's `n` when the round began.
    """

    judge: JudgeInfo
    watch: Watch
    holder: str
    owed: int
    counts: dict[str, int]
    ticker: Ticker | None = None
    verdicts: int = 0
    stopped: str | None = None
    failed: set[str] = field(default_factory=set)

    def at(self, transaction: DriftTransaction) -> Watch:
        self.watch = transaction.state.watch_for(self.watch.profile, self.judge)
        return self.watch


class Prober:
    """Runs the probes.

    `grade` gives verdicts before recalibration, paid from the budget. `traffic` is None if no
    sample may be pinned from it.
    """

    def __init__(
        self,
        monitor: Monitor,
        samples: SampleStore,
        judges: Judges,
        grade: Callable[[Case], Awaitable[Result]],
        every: int,
        traffic: GradeStore | None,
    ) -> None:
        self._monitor = monitor
        self._samples = samples
        self._judges = judges
        self._grade = grade
        self._every = every
        self._traffic = traffic

    async def run_due(self) -> None:
        """Run the rounds that are due. Each is run by only one of the processes that call this."""
        state = await self._monitor.state_lately()
        for profile, judge in self._judges().items():
            watch = state.watches.get(profile, {}).get(judge.version)
            if watch is not None and self._is_due(watch):
                async with self._round(profile, judge, only_if_due=True) as round_:
                    if round_ is not None:
                        await self._routine(round_)

    async def check(self, profile: str | None = None, ticker: Ticker | None = None) -> set[str]:
        """Judge every sample now, and say why it stopped early, if it did.

        A sample that lacks its first verdicts gets them.
        """
        judges, stops = self._chosen(profile), set()
        await self._monitor.catch_up(1.0)
        for name, judge in judges.items():
            async with self._round(name, judge) as round_:
                assert round_ is not None
                round_.ticker = ticker
                roster = await self._roster(round_)
                await self._judge(round_, roster.watched)
                await self._resolve(round_, roster.watched, done=len(roster.watched))
                await self._judge(round_, roster.idle)
                await self._anchor(round_, roster.fresh, len(roster.watched))
                stops |= {round_.stopped} if round_.stopped else set()
        return stops

    async def rebaseline(self, profile: str | None = None) -> None:
        """Accept the present as normal, for the answers and for the judge."""
        judges = self._chosen(profile)
        await self._monitor.catch_up(1.0)

        def accept(transaction: DriftTransaction) -> None:
            for name, judge in judges.items():
                transaction.state.rebaseline(name, judge, self._monitor.now(), transaction.changes)

        await self._monitor.change(accept)
        for name, judge in judges.items():
            async with self._round(name, judge) as round_:
                assert round_ is not None
                await self._top_up(round_, await self._roster(round_))

    def _chosen(self, profile: str | None) -> Mapping[str, JudgeInfo]:
        judges = self._judges()
        if not judges:
            raise Conflict("there is no judge to calibrate")
        if profile is not None and profile not in judges:
            raise BadInput(f"unknown profile {profile!r}; choose from {', '.join(judges)}")
        return judges if profile is None else {profile: judges[profile]}

    def _is_due(self, watch: Watch) -> bool:
        owed = 0 < self._every <= watch.probing.unprobed
        free = watch.probing.busy_until <= self._monitor.now().timestamp()
        return free and (owed or watch.needs_check)

    async def _routine(self, round_: _Round) -> None:
        roster = await self._roster(round_)
        count = min(round_.owed * PROBES_PER_ROUND, PROBES_PER_LOOK)  # however large a burst was
        await self._judge(round_, list(islice(cycle(roster.watched), count)))
        if round_.watch.needs_check:
            await self._resolve(round_, roster.watched, done=count)
        # First verdicts from a judge that may have changed would hide the change.
        if round_.owed and not round_.stopped and round_.watch.judge.evidence < WARNING_LIMIT:
            roster = await self._pin(round_, roster)
            await self._top_up(round_, roster)
            if not roster.ids:
                round_.stopped = NO_SAMPLES

    async def _resolve(self, round_: _Round, watched: Sequence[str], done: int) -> None:
        """Probe on while the judge is in doubt, or an alarm on the answers has no cause."""
        queue = islice(cycle(watched), done, None)
        while done < PROBES_PER_LOOK and (
            round_.watch.needs_check or round_.watch.judge.evidence > 1
        ):
            count = min(_AT_ONCE, PROBES_PER_LOOK - done)
            await self._judge(round_, list(islice(queue, count)))
            done += count
        if round_.watch.needs_check and 2 * round_.verdicts < PROBES_PER_LOOK:
            round_.stopped = round_.stopped or Reason.JUDGE_ERROR
        for look in range(1, LOOKS + 1):
            if look > 1 and round_.watch.needs_check:
                await self._judge(round_, list(islice(queue, PROBES_PER_LOOK)))
            if round_.watch.needs_check and not round_.stopped:
                await self._diagnose(round_, last_look=look == LOOKS)

    async def _diagnose(self, round_: _Round, last_look: bool) -> None:
        await self._monitor.change(
            lambda transaction: round_.at(transaction).diagnose(round_.counts, last_look)
        )

    async def _roster(self, round_: _Round) -> Roster:
        roster = await self._samples.roster(round_.watch)
        if round_.watch.judge.samples and not roster.watched:  # they have all been deleted
            await self._monitor.change(lambda transaction: round_.at(transaction).forget_samples())
            roster = await self._samples.roster(round_.watch)
        return roster

    async def _pin(self, round_: _Round, roster: Roster) -> Roster:
        """With no samples loaded, take varied ones from the latest traffic, as it is stored."""
        wanted = ROUTINE_SAMPLES - len(roster.watched) - len(roster.fresh)
        if self._traffic is None or wanted <= 0 or Origin.LOADED in roster.origins:
            return roster
        # Traffic too uniform to fill the set is looked at in every round, so only briefly.
        limit = min(round_.owed * self._every, ROUTINE_SAMPLES if roster.ids else _CANDIDATES)
        records: list[Record] = []
        for source in round_.watch.active:
            latest = GradeFilter(
                status=Status.GRADED, source=source, profile=round_.watch.profile, limit=limit
            )
            records += filter(shows_the_judge, (await self._traffic.page(latest)).items)
        with suppress(BadInput):  # the set is full
            await self._samples.add(varied(records, wanted, set(roster.ids)), MAX_SAMPLES)
        return await self._samples.roster(round_.watch)

    async def _top_up(self, round_: _Round, roster: Roster) -> None:
        wanted = max(ROUTINE_SAMPLES - len(roster.watched), 0)
        await self._anchor(round_, roster.fresh[:wanted], len(roster.watched))

    async def _anchor(self, round_: _Round, fresh: Sequence[str], watched: int) -> None:
        """Take first verdicts, a few samples at a time, so that a stop leaves little half done."""
        repeats_itself = round_.judge.kind == "local"
        needed = 2 if repeats_itself else first_verdicts_needed(watched + len(fresh))
        for start in range(0, len(fresh), _AT_ONCE):
            ids = list(fresh[start : start + _AT_ONCE])
            for _ in range(needed):
                ids = await self._judge(round_, ids, needed)
                if round_.watch.judge.status is DriftStatus.DRIFTING:
                    break  # its verdicts go into the report, but are no baseline

    async def _judge(self, round_: _Round, ids: Sequence[str], needed: int = 2) -> list[str]:
        """Judge these samples and record it. Returns those that still lack first verdicts."""
        unfinished: list[str] = []
        for start in range(0, len(ids), _AT_ONCE):
            chunk = [id_ for id_ in ids[start : start + _AT_ONCE] if id_ not in round_.failed]
            if round_.stopped or not chunk:
                continue
            samples = await self._samples.get(chunk)
            chunk = [id_ for id_ in chunk if id_ in samples]
            results = await asyncio.gather(
                *(self._probe(round_, samples[id_].case, place) for place, id_ in enumerate(chunk))
            )
            probes = list(zip(chunk, results, strict=True))
            unfinished += await self._record(round_, probes, needed)
            faults = [result for result in results if isinstance(result, Reason)]
            round_.failed |= {id_ for id_, result in probes if isinstance(result, Reason)}
            round_.verdicts += len(results) - len(faults)
            if Reason.BUDGET_EXHAUSTED in faults:
                round_.stopped = Reason.BUDGET_EXHAUSTED
            elif len(faults) == len(results):
                are_few = round_.verdicts > 0 and len(faults) < _AT_ONCE
                excused = _SAMPLE_FAULTS + (_REPLY_FAULTS if are_few else ())
                round_.stopped = next((f for f in faults if f not in excused), None)
            if round_.ticker:
                round_.ticker(len(results) - len(faults))
        return unfinished

    async def _probe(self, round_: _Round, case: Case, place: int) -> Result | Reason:
        """Judge one sample. Returns the result, or the reason why there is no usable one."""
        if round_.owed:
            await asyncio.sleep(place * _APART_S)
        try:
            async with asyncio.timeout(_PROBE_LIMIT_S):
                result = await self._grade(with_stand_ins(case))
        except TimeoutError:
            return Reason.TIMEOUT
        if result.judge is not None and result.judge.version != round_.judge.version:
            return Reason.OVERLOADED  # a fallback judge answered
        if result.status is Status.GRADED or result.reason is Reason.NOTHING_TO_JUDGE:
            return result
        return result.reason or Reason.INTERNAL_ERROR

    async def _record(
        self, round_: _Round, probes: Sequence[tuple[str, Result | Reason]], needed: int
    ) -> list[str]:
        def job(transaction: DriftTransaction) -> list[str]:
            watch, now = round_.at(transaction), self._monitor.now()
            ids = {id_ for id_, _ in probes}
            readings = transaction.readings(watch.version, ids)
            before = (
                transaction.readings(watch.predecessor.version, ids) if watch.predecessor else {}
            )
            for id_, probe in probes:
                if probe is Reason.BUDGET_EXHAUSTED:
                    transaction.state.refused(watch.profile, now)
                elif isinstance(probe, Result) and id_ in readings:
                    readings[id_] = watch.take(readings[id_], probe, needed, before.get(id_))
                    watch.probing.last_at = now
            transaction.put_readings(watch.version, readings, now)
            if watch.probing.holder == round_.holder:
                watch.probing.busy_until = now.timestamp() + _LEASE_S
            return [id_ for id_, reading in readings.items() if not reading.anchored]

        return await self._monitor.change(job)

    @asynccontextmanager
    async def _round(
        self, profile: str, judge: JudgeInfo, *, only_if_due: bool = False
    ) -> AsyncIterator[_Round | None]:
        """Hold a watch's lease, which keeps routine rounds off it and lapses if the holder dies."""

        def claim(transaction: DriftTransaction) -> _Round | None:
            watch = transaction.state.watch_for(profile, judge)
            if only_if_due and not self._is_due(watch):
                return None
            probing, owed = watch.probing, 0
            if only_if_due and self._every:
                owed, probing.unprobed = divmod(probing.unprobed, self._every)
            probing.holder = new_id()
            probing.busy_until = self._monitor.now().timestamp() + _LEASE_S
            counts = {name: axis.n for name, axis in watch.judge.axes.items()}
            return _Round(judge, watch, probing.holder, owed, counts)

        round_ = await self._monitor.change(claim)
        try:
            yield round_
        finally:
            if round_ is not None:
                with suppress(StoreUnavailable):
                    await self._monitor.change(
                        lambda transaction: self._release(round_, transaction)
                    )

    def _release(self, round_: _Round, transaction: DriftTransaction) -> None:
        probing = round_.at(transaction).probing
        probing.check_failed = bool(round_.stopped) and round_.watch.needs_check
        if round_.stopped or round_.verdicts:
            probing.stopped = round_.stopped
        if probing.holder != round_.holder:
            return
        probing.holder, probing.busy_until = None, 0.0
        if round_.stopped in (None, NO_SAMPLES):
            probing.failures = 0
        else:  # a failed probe can cost money, and an unexplained alarm would ask again at once
            least, most = _BACKOFF_S
            pause = min(least * 2 ** min(probing.failures, 16), most)
            probing.failures += 1
            probing.busy_until = self._monitor.now().timestamp() + pause
