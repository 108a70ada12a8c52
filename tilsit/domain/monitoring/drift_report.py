"""The drift report, its episodes and its charts."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from pydantic import Field

from tilsit.domain.base import Frozen
from tilsit.domain.monitoring.block_rate import BlockMonitor
from tilsit.domain.monitoring.cusum import WARNING_LIMIT, Cusum, DriftStatus
from tilsit.domain.monitoring.monitors import (
    ANSWERS_LIMIT,
    JUDGE_LIMIT,
    WARM_UP,
    AnswerAxis,
    JudgeAxis,
)
from tilsit.domain.monitoring.watch import DriftCause, TrafficMonitors, Watch
from tilsit.domain.result import Reason, Source

#: A value of `Probes.stopped`. Its other values are the reasons of failed probes.
NO_SAMPLES = "no_samples"
#: The `axis` of a shift in the share of blocked answers. No real axis has a space in its name.
BLOCKED = "blocked answers"
#: The least shift between two judge versions, in levels, that the summary mentions.
_MIN_SHIFT_SHOWN = 0.25

Direction = Literal["down", "up"]
Outcome = Literal["recovered", "rebaselined", "judge_changed", "traffic_ended"]


class AxisDrift(Frozen):
    status: DriftStatus
    direction: Direction | None = Field(description="Null unless `warning` or `drifting`.")
    shift: float | None = Field(description="The present less the baseline, in levels.")
    baseline: float | None
    n: int = Field(description="Verdicts counted, those of the baseline included.")
    cusum_up: float
    cusum_down: float


class MonitorDrift(Frozen):
    status: DriftStatus
    axes: dict[str, AxisDrift]
    warning_limit: float = WARNING_LIMIT
    limit: float = Field(description="An axis is `drifting` from when a sum reaches it until 0.")


class BlockedDrift(Frozen):
    """The share of answers, from 0 to 1, that a check or the content filter blocked."""

    status: DriftStatus
    share: float | None
    baseline: float | None


class AnswersDrift(MonitorDrift):
    source: Source = Field(description="Live and shadow traffic are watched apart.")
    warm_up: int = Field(WARM_UP, description="The grades that an axis needs to be watched.")
    blocked: BlockedDrift


class Probes(Frozen):
    last_at: datetime | None
    stopped: str | None = Field(
        description="Why they can't run: `budget_exhausted`, `no_samples` or a failure's reason."
    )


class JudgeChange(Frozen):
    """This judge version against the one before, on the samples that both have judged."""

    version: str
    model: str
    samples: int
    shifts: dict[str, float] = Field(description="Axis to the new mean less the old, in levels.")


class JudgeDrift(MonitorDrift):
    model: str | None
    version: str | None
    samples: int = Field(description="How many have first verdicts to compare with.")
    probes: Probes
    previous: JudgeChange | None


class Shift(Frozen):
    monitor: Literal["judge", "live", "shadow"]
    axis: str
    direction: Direction
    size: float = Field(description=f"In levels, with its sign. For `{BLOCKED}`, a share.")


class Episode(Frozen):
    """A stretch of `drifting`. `shifts` has each axis as it was when its cause was named."""

    id: str
    profile: str
    judge_version: str
    started_at: datetime
    ended_at: datetime | None = None
    outcome: Outcome | None = None
    cause: DriftCause | None
    summary: str
    shifts: tuple[Shift, ...]
    alerted: bool = False


class ProfileDrift(Frozen):
    profile: str
    status: DriftStatus
    cause: DriftCause | None
    summary: str = Field(description="The state and its cause, in a sentence or two.")
    advice: str | None = Field(None, description="What to do first, while it is drifting.")
    judge: JudgeDrift
    answers: AnswersDrift


class DriftReport(ProfileDrift):
    """The profile that most needs attention, or the one asked for."""

    profiles: dict[str, DriftStatus] = Field(description="Every profile that is watched.")
    caught_up: bool = Field(description="False while stored grades are waiting to be counted.")
    episodes: tuple[Episode, ...] = Field(description="The latest, newest first.")


class Chart(Frozen):
    """The latest sums of a monitor: axis to points of `n`, `cusum_up` and `cusum_down`."""

    warning_limit: float = WARNING_LIMIT
    limit: float
    axes: dict[str, list[tuple[int, float, float]]]


class DriftCharts(Frozen):
    profile: str
    judge: Chart
    answers: Chart


def report_on(watch: Watch) -> ProfileDrift:
    source = _reported_source(watch)
    traffic = watch.traffic.get(source) or TrafficMonitors()
    return ProfileDrift(
        profile=watch.profile,
        status=watch.status,
        cause=watch.cause,
        summary=_summary(watch),
        advice=_advice(watch),
        judge=JudgeDrift(
            status=watch.judge.status,
            axes={name: _axis(axis) for name, axis in watch.judge.axes.items()},
            limit=JUDGE_LIMIT,
            model=watch.model or None,
            version=watch.version or None,
            samples=watch.judge.samples,
            probes=Probes(last_at=watch.probing.last_at, stopped=watch.probing.stopped),
            previous=_change(watch),
        ),
        answers=AnswersDrift(
            status=traffic.status,
            axes={name: _axis(axis) for name, axis in traffic.monitor.axes.items()},
            limit=ANSWERS_LIMIT,
            source=source,
            blocked=_blocked(traffic.blocks),
        ),
    )


def charts_of(watch: Watch) -> DriftCharts:
    traffic = watch.traffic.get(_reported_source(watch))
    answers = traffic.monitor.axes if traffic else {}
    return DriftCharts(
        profile=watch.profile,
        judge=Chart(
            limit=JUDGE_LIMIT, axes={k: v.cusum.chart for k, v in watch.judge.axes.items()}
        ),
        answers=Chart(limit=ANSWERS_LIMIT, axes={k: v.cusum.chart for k, v in answers.items()}),
    )


def shifts_in(watch: Watch) -> tuple[Shift, ...]:
    """Every axis that is drifting, the judge's first, and then any rise in blocked answers."""
    monitors = {"judge": watch.judge.axes} | {
        s.value: t.monitor.axes for s, t in watch.active.items()
    }
    rises = [
        Shift.model_validate(
            {"monitor": source.value, "axis": BLOCKED, "direction": "up", "size": _rise(t.blocks)}
        )
        for source, t in watch.active.items()
        if t.blocks.alarm
    ]
    moved = [
        Shift.model_validate(
            {
                "monitor": monitor,
                "axis": name,
                "direction": _direction(axis.cusum),
                "size": round(axis.shift() or 0.0, 2),
            }
        )
        for monitor, axes in monitors.items()
        for name, axis in axes.items()
        if axis.cusum.alarm
    ]
    return (*moved, *rises)


def describe_drift(cause: DriftCause | None, shifts: Sequence[Shift]) -> str:
    def listed(monitor: str) -> str:
        return ", ".join(_phrase(shift) for shift in shifts if shift.monitor == monitor)

    judge = f"on fixed samples, {listed('judge')}"
    answers = "; ".join(f"in {m} traffic, {listed(m)}" for m in ("live", "shadow") if listed(m))
    if cause is DriftCause.JUDGE:
        return f"The judge has changed: {judge}."
    if cause is DriftCause.BOTH:
        return f"The judge has changed ({judge}), and so have the answers beyond that ({answers})."
    if cause is DriftCause.ANSWERS:
        return f"The answers have changed, and the judge has not: {answers}."
    return f"Scores have moved: {answers}."


def _phrase(shift: Shift) -> str:
    if shift.axis == BLOCKED:
        return f"{BLOCKED} up {100 * shift.size:.0f} percentage points"
    return f"{shift.axis} {shift.direction} {abs(shift.size):.1f}"


def _rise(blocks: BlockMonitor) -> float:
    return round(max((blocks.share or 0.0) - (blocks.baseline or 0.0), 0.0), 3)


def _blocked(blocks: BlockMonitor) -> BlockedDrift:
    share, baseline = (value and round(value, 4) for value in (blocks.share, blocks.baseline))
    return BlockedDrift(status=blocks.status, share=share, baseline=baseline)


def _summary(watch: Watch) -> str:
    stopped = watch.probing.stopped
    if watch.status is DriftStatus.DRIFTING:
        parts = [describe_drift(watch.cause, shifts_in(watch))]
        if watch.cause is None and not watch.can_diagnose:
            parts.append("No sample was rated on that beforehand, so the cause is unknown.")
        elif watch.cause is None:
            parts.append("A sample check is to say why.")
    else:
        traffic = [t.monitor for t in watch.active.values()]
        warm = any(monitor.status is DriftStatus.STABLE for monitor in traffic)
        seen = max((a.baseline.n for monitor in traffic for a in monitor.axes.values()), default=0)
        steady = "The judge was steady when last probed." if stopped else "The judge is steady."
        parts = [
            steady if watch.judge.samples else "The judge has no baseline yet.",
            "The answers are steady."
            if warm
            else f"The answers have {seen} of the {WARM_UP} grades for a baseline.",
        ]
    if stopped == Reason.BUDGET_EXHAUSTED:
        parts.append("Probes have stopped, as the day's budget is spent.")
    elif stopped:
        parts.append(f"Probes have stopped ({stopped.replace('_', ' ')}).")
    if change := _change(watch):
        moved = [
            f"{axis} {by:+.1f}" for axis, by in change.shifts.items() if abs(by) >= _MIN_SHIFT_SHOWN
        ]
        if moved:
            parts.append(f"Against the judge version before: {', '.join(moved)}.")
    return " ".join(parts)


def _advice(watch: Watch) -> str | None:
    """A rebaseline accepts the answers too, so it is advised only once they have been cleared."""
    if watch.status is not DriftStatus.DRIFTING:
        return None
    look = (
        "Read the latest rejected answers, and see what changed in the prompt, model or retrieval."
    )
    if watch.cause is DriftCause.ANSWERS:
        return f"{look} Rebaseline only if the change is meant."
    if watch.cause is DriftCause.BOTH:
        return (
            f"Start with the answers. {look} Don't rebaseline before they are mended, as that "
            "would accept their shift too. Then pin the judge's model."
        )
    if watch.cause is None or _has_unexplained_alarm(watch):
        return f"The answers may be the cause. {look} Check the judge to learn more."
    return (
        "Scores no longer compare with earlier ones. Pin the judge's model, or rebaseline if it "
        "still agrees with people."
    )


def _has_unexplained_alarm(watch: Watch) -> bool:
    return any(
        axis.cusum.alarm and name not in traffic.diagnoses
        for traffic in watch.active.values()
        for name, axis in traffic.monitor.axes.items()
    )


def _reported_source(watch: Watch) -> Source:
    """The traffic to report on: live, unless there is only shadow or only shadow is drifting."""
    statuses = {source: traffic.status for source, traffic in watch.active.items()}
    return max(
        statuses,
        key=lambda source: (statuses[source] is DriftStatus.DRIFTING, source is Source.LIVE),
        default=Source.LIVE,
    )


def _direction(cusum: Cusum) -> Direction | None:
    if cusum.status is DriftStatus.STABLE:
        return None
    return "up" if (cusum.alarm or cusum.leaning) > 0 else "down"


def _axis(axis: AnswerAxis | JudgeAxis) -> AxisDrift:
    shift, normal = axis.shift(), axis.normal
    return AxisDrift(
        status=axis.status,
        direction=_direction(axis.cusum),
        shift=None if shift is None else round(shift, 3),
        baseline=None if normal is None else round(normal, 3),
        n=axis.n,
        cusum_up=round(axis.cusum.upper, 2),
        cusum_down=round(axis.cusum.lower, 2),
    )


def _change(watch: Watch) -> JudgeChange | None:
    before = watch.predecessor
    if before is None or not before.changes:
        return None
    return JudgeChange(
        version=before.version,
        model=before.model,
        samples=max(count for count, _ in before.changes.values()),
        shifts={axis: round(total / count, 3) for axis, (count, total) in before.changes.items()},
    )
