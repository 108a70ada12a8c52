"""Both monitors for one profile under one judge version, and which of them is to blame."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from statistics import fmean

from tilsit.domain.grade import EvalGrade
from tilsit.domain.monitoring.block_rate import BlockMonitor
from tilsit.domain.monitoring.cusum import DriftStatus
from tilsit.domain.monitoring.monitors import (
    JUDGE_LIMIT,
    AnswerAxis,
    AnswersMonitor,
    JudgeMonitor,
    overall,
)
from tilsit.domain.monitoring.sample import SampleReading, Values, level_of
from tilsit.domain.result import Result, Source, new_id

#: Live traffic counts as over after this many shadow grades in a row.
STALE_AFTER = 1000
#: Shadow traffic counts as over after 20 of its usual gaps, and at least this many live grades.
SHADOW_STALE_AFTER = 50
#: Grades between two sample checks of one alarm, which bounds what an unclear case costs.
RECHECK_AFTER = 100
#: A sample check tests for a cause after each `PROBES_PER_LOOK` probes, at most `LOOKS` times.
PROBES_PER_LOOK = 40
LOOKS = 3
#: Limits on the judge's move in the alarm's direction, in standard errors. Any look clears the
#: judge under the first and blames it over the third. The last look decides at the second.
CLEARED, SUSPECTED, BLAMED = 0.5, 2.0, 3.0
#: In levels: the least shift beyond the judge's own that blames the answers too.
MIN_OWN_SHIFT = 0.35
RECENT_AUDITS = 2000


class DriftCause(StrEnum):
    JUDGE = "judge"
    ANSWERS = "answers"
    BOTH = "both"


@dataclass(slots=True)
class Diagnosis:
    """What a sample check said of an alarm on one axis of the answers, at its `n`th grade.

    `explained` is the shift that the judge's own change would cause in this traffic, `error` the
    standard error of that, and `own` whether the answers have moved beyond it.
    """

    n: int
    judge_alarm: int
    explained: float
    error: float
    own: bool = True

    def goes_beyond(self, axis: AnswerAxis) -> bool:
        if not self.judge_alarm:
            return True
        present = axis.present()
        error = math.hypot(self.error, axis.baseline.deviation / math.sqrt(len(present)))
        excess = fmean(present) - axis.baseline.mean - self.explained
        return axis.cusum.alarm * excess > max(MIN_OWN_SHIFT, 3 * error)


@dataclass(slots=True)
class TrafficMonitors:
    """The monitors of one kind of traffic, live or shadow.

    `tainted` has the axes on which the judge is drifting, each with whether that began in the
    axis's warm-up. `last` is `Watch.grades` at this traffic's latest grade, and `gap` is how much
    that count usually rises between two of its grades.
    """

    monitor: AnswersMonitor = field(default_factory=AnswersMonitor)
    last: int = 0
    diagnoses: dict[str, Diagnosis] = field(default_factory=dict)
    tainted: dict[str, bool] = field(default_factory=dict)
    gap: float = 1.0
    blocks: BlockMonitor = field(default_factory=BlockMonitor)

    @property
    def status(self) -> DriftStatus:
        """A steady share of blocks says nothing of the scores, so it never makes this `stable`."""
        return DriftStatus.DRIFTING if self.blocks.alarm else self.monitor.status

    def inherit(self, other: "TrafficMonitors") -> None:
        self.blocks.inherit(other.blocks)
        for name, offered in other.monitor.axes.items():
            axis = self.monitor.axes.get(name) or AnswerAxis()
            if axis.inherit(offered):
                self.monitor.axes[name] = axis
                if name in other.tainted:
                    self.tainted[name] = other.tainted[name]


@dataclass(slots=True)
class Probing:
    """The schedule and lease of a watch's probes.

    `unprobed` counts the grades since the last round, and `stopped` says why no round can run.
    `check_failed` is whether the sample check for the present alarm was tried and failed.
    """

    unprobed: int = 0
    last_at: datetime | None = None
    stopped: str | None = None
    failures: int = 0
    check_failed: bool = False
    holder: str | None = None
    busy_until: float = 0.0


@dataclass(slots=True)
class Predecessor:
    """The previous judge version. `changes` has, per axis, the count and sum of new minus old."""

    version: str
    model: str
    changes: dict[str, tuple[int, float]] = field(default_factory=dict)

    def compare(self, old: Values, new: Values) -> None:
        for axis in new.keys() & old.keys():
            count, total = self.changes.get(axis, (0, 0.0))
            self.changes[axis] = count + 1, total + new[axis] - old[axis]


@dataclass(slots=True)
class Watch:
    """The monitors of one profile under one judge version.

    `baseline` is the id of the judge's baseline: a new id voids every first verdict. `late` means
    that the answers were already drifting when that baseline was taken, so it can't explain why.
    `audits` are a cascade's latest audits, 1 where the LLM rejected a local pass.
    """

    profile: str
    version: str
    model: str
    baseline: str = field(default_factory=new_id)
    late: bool = False
    grades: int = 0
    judge: JudgeMonitor = field(default_factory=JudgeMonitor)
    traffic: dict[Source, TrafficMonitors] = field(default_factory=dict)
    probing: Probing = field(default_factory=Probing)
    predecessor: Predecessor | None = None
    routes: dict[str, int] = field(default_factory=dict)
    audits: list[int] = field(default_factory=list)

    def observe(self, result: Result) -> None:
        """Count a verdict on traffic."""
        self.grades += 1
        self.probing.unprobed += 1
        traffic = self._traffic_of(result.source)
        if traffic.last:
            traffic.gap += (min(self.grades - traffic.last, STALE_AFTER) - traffic.gap) / 20
        traffic.last = self.grades
        traffic.monitor.observe(
            {axis: round(rated.raw_value or rated.value, 3) for axis, rated in result.axes.items()}
        )
        if route := result.judge and result.judge.route:
            self.routes[route] = self.routes.get(route, 0) + 1
            if route == "audit":
                self.audits.append(int(result.grade is EvalGrade.C))
                del self.audits[:-RECENT_AUDITS]

    def observe_blocking(self, result: Result) -> None:
        """Count whether an answer was blocked. One that no judge saw counts as not blocked:
        checks run on those too, so sampling or an outage would otherwise raise the share.
        """
        if result.has_verdict and not result.axes:
            traffic = self._traffic_of(result.source)
            traffic.last = self.grades  # traffic that is all blocked has not ended
            traffic.blocks.observe(blocked=True)
        elif result.source in self.traffic:
            self.traffic[result.source].blocks.observe(blocked=False)

    def _traffic_of(self, source: Source) -> TrafficMonitors:
        traffic = self.traffic.get(source) or self.traffic.setdefault(source, TrafficMonitors())
        for other in self.traffic.values():
            if other is not traffic:
                traffic.inherit(other)
        return traffic

    def take(
        self, reading: SampleReading, probe: Result, needed: int, before: SampleReading | None
    ) -> SampleReading:
        """Count a probe: as one of the sample's `needed` first verdicts, or else against them.

        `before` is the previous judge version's reading of the same sample.
        """
        values = {axis: rated.value for axis, rated in probe.axes.items()}
        first, anchored = reading.first, reading.anchored
        if reading.baseline != self.baseline:
            first, anchored = (), False
        if not shows_the_judge(probe):
            first, anchored = first if anchored else (), True
        elif anchored:
            self.judge.observe(reading.anchor, values)
        elif self.judge.status is not DriftStatus.DRIFTING:
            first = (*first, values)
            if anchored := len(first) >= max(needed, 2):
                self._anchor(SampleReading(first=first), before)
        return SampleReading(
            baseline=self.baseline,
            first=first,
            anchored=anchored,
            values=values,
            levels={axis: rated.score for axis, rated in probe.axes.items()},
            rejected=probe.grade is EvalGrade.C if probe.has_verdict else None,
        )

    def _anchor(self, reading: SampleReading, before: SampleReading | None) -> None:
        if self.judge.status is DriftStatus.WARMING_UP:
            self.late = self.answers_alarmed
        self.judge.anchor(reading.first)
        if self.predecessor and before:
            self.predecessor.compare(before.anchor or before.values, reading.anchor)

    @property
    def answers_alarmed(self) -> bool:
        return any(t.monitor.status is DriftStatus.DRIFTING for t in self.active.values())

    @property
    def can_diagnose(self) -> bool:
        return bool(self._diagnosable())

    @property
    def active(self) -> dict[Source, TrafficMonitors]:
        return {s: t for s, t in self.traffic.items() if not self.is_over(s)}

    def is_over(self, source: Source) -> bool:
        """Whether there was such traffic, and the other kind has taken its place."""
        if (traffic := self.traffic.get(source)) is None:
            return False
        limit: float = STALE_AFTER
        if source is Source.SHADOW:
            limit = min(max(20 * traffic.gap, SHADOW_STALE_AFTER), STALE_AFTER)
        return self.grades - traffic.last >= limit

    @property
    def status(self) -> DriftStatus:
        return overall([self.judge.status, *(t.status for t in self.active.values())])

    @property
    def cause(self) -> DriftCause | None:
        """The cause of the drift. None if there is no drift, or its sample check is pending."""
        diagnoses = [d for traffic in self.active.values() for d in traffic.diagnoses.values()]
        answers = any(diagnosis.own for diagnosis in diagnoses)
        answers = answers or any(traffic.blocks.alarm for traffic in self.active.values())
        if self.judge.status is DriftStatus.DRIFTING:
            return DriftCause.BOTH if answers else DriftCause.JUDGE
        return DriftCause.ANSWERS if answers else None

    @property
    def needs_check(self) -> bool:
        """Whether an alarm on the answers has no diagnosis, or one that no longer fits."""
        for traffic, name, axis in self._diagnosable():
            known = traffic.diagnoses.get(name)
            if known is None or known.judge_alarm != self._judge_alarm(name):
                return True
            if axis.n - known.n >= RECHECK_AFTER and known.goes_beyond(axis) != known.own:
                return True
        return False

    def diagnose(self, before: Mapping[str, int], last_look: bool) -> None:
        """Name the cause of each alarm on the answers, from the latest probes.

        `before` has each axis's count of probes when the check began. Unless this is the
        `last_look`, one unclear alarm leaves them all open for more probes.

        A small shift of the judge can show in hundreds of answers before it does in the few routine
        probes. A check that tests one axis in one direction can still find it.
        """
        findings = []
        for traffic, name, axis in self._diagnosable():
            judge = self.judge.axes[name]
            fresh = judge.recent[-max(judge.n - before.get(name, 0), 1) :]
            moved, error = judge.movement(fresh, axis.cusum.alarm)
            clear = judge.cusum.alarm or not CLEARED < moved / error < BLAMED
            if not (clear or last_look):
                return
            findings.append((traffic, name, axis, fresh, error, moved / error >= SUSPECTED))
        for traffic, name, axis, fresh, error, blamed in findings:
            cusum = self.judge.axes[name].cusum
            if blamed:
                cusum.trip(axis.cusum.alarm, JUDGE_LIMIT)
            diagnosis = Diagnosis(axis.n, cusum.alarm, _effect_on(axis, fresh), error)
            diagnosis.own = diagnosis.goes_beyond(axis)
            traffic.diagnoses[name] = diagnosis

    def _diagnosable(self) -> list[tuple[TrafficMonitors, str, AnswerAxis]]:
        """The alarms on the answers whose axis had a sample's first verdicts in time."""
        covered = {name for name, axis in self.judge.axes.items() if axis.samples and not self.late}
        return [
            (traffic, name, axis)
            for traffic in self.active.values()
            for name, axis in traffic.monitor.axes.items()
            if axis.cusum.alarm and name in covered
        ]

    def reconcile(self) -> None:
        """When the judge's drift has ended, drop what it added to the answers' monitors."""
        for traffic in self.traffic.values():
            for name, axis in traffic.monitor.axes.items():
                known = traffic.diagnoses.get(name)
                if self._judge_alarm(name):
                    traffic.tainted.setdefault(name, not axis.warm)
                elif name in traffic.tainted:
                    if traffic.tainted.pop(name):
                        axis.restart()
                    elif known is None or not known.own:
                        axis.dismiss()
                if not axis.cusum.alarm:
                    traffic.diagnoses.pop(name, None)
        if not self.answers_alarmed:
            self.late = self.probing.check_failed = False

    def rebaseline(self) -> None:
        """Accept the present as normal. The judge's samples need new first verdicts after this."""
        self.traffic = self.active  # a kind that is over knows nothing of the present
        for traffic in self.traffic.values():
            for name, axis in traffic.monitor.axes.items():
                if self._judge_alarm(name) and not axis.cusum.alarm:
                    axis.restart()  # the traffic has yet to show what the changed judge makes of it
                else:
                    axis.rebaseline()
            traffic.blocks.rebaseline()
            traffic.diagnoses.clear()
            traffic.tainted.clear()
        self.forget_samples()

    def forget_samples(self) -> None:
        self.baseline, self.predecessor = new_id(), None
        for axis in self.judge.axes.values():
            axis.restart()

    def _judge_alarm(self, axis: str) -> int:
        return self.judge.axes[axis].cusum.alarm if axis in self.judge.axes else 0


def shows_the_judge(result: Result) -> bool:
    """Whether a verdict can reveal a change in the judge.

    In a cascade only an escalated one can: it is the LLM that changes unannounced, and audits come
    only by chance. A partial rejection could never have been a pass, so it can't show the judge
    turning lenient.
    """
    route = result.judge and result.judge.route
    return bool(result.axes) and not result.partial and route in (None, "escalated")


def _effect_on(axis: AnswerAxis, probes: Sequence[tuple[float, float]]) -> float:
    """The judge's change at each level, weighted by how common that level is in the traffic.

    A harsher judge can't lower a sample that is at 1 already, so the plain mean over a set with
    many of those would understate what it does to answers at 5.
    """
    if not probes:
        return 0.0
    changes: dict[int, list[float]] = {}
    for anchor, change in probes:
        changes.setdefault(level_of(anchor), []).append(change)
    total = 0.0
    for level, count in enumerate(axis.baseline.levels, 1):
        _, nearest = min((abs(known - level), known) for known in changes)
        total += count * fmean(changes[nearest])
    return total / axis.baseline.n
