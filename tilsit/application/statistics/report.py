"""The report on a period: its figures against the period before, and against the user's targets."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from functools import reduce
from math import inf
from typing import Any, Literal

from tilsit.application.budget.ledger import Ledger
from tilsit.application.feedback.surveys import Surveys
from tilsit.application.monitoring.monitor import Monitor
from tilsit.application.reviews.failure_rate import FailureRate, FailureRates
from tilsit.application.statistics.failures import Failures
from tilsit.application.statistics.figures import Figures
from tilsit.application.statistics.goals import GUARD, OVERALL, TRAFFIC, Figure, Goal, axis_figures
from tilsit.application.statistics.service import Group, Statistics, Stats
from tilsit.domain.monitoring.cusum import DriftStatus
from tilsit.domain.monitoring.drift_report import Episode, ProfileDrift
from tilsit.domain.record import Record
from tilsit.domain.statistics.period import Period, Traffic
from tilsit.metrics.estimates import Estimate

_LABELS_SHOWN = 10
#: A survey names no profile.
_OF_A_PROFILE = OVERALL | {
    name: replace(OVERALL[name], title=f"{OVERALL[name].title}, in all profiles")
    for name in ("surveys", "sus")
}
_SOURCES: tuple[Traffic, ...] = ("live", "shadow")


@dataclass(frozen=True)
class Line:
    """One figure, in words. What is unknown is empty, and a target with no data isn't met."""

    title: str
    value: str
    interval: str
    before: str
    change: str
    target: str
    standing: Literal["met", "missed", "no data", ""]


@dataclass(frozen=True)
class Section:
    source: Traffic
    figures: Figures
    lines: list[Line]
    #: The grades of the period before that are in no profile's figures.
    unsplit_before: int
    failures: Failures
    #: The profiles that had an answer rated by the judge.
    judged: set[str | None]
    failure_rate: FailureRate
    #: By dimension, the busiest labels and how many more there are.
    busiest: dict[str, tuple[list[Group], int]]
    worst: list[Record]


@dataclass(frozen=True)
class Report:
    """A period's report. Live and shadow traffic each have a section, if either period had any."""

    period: Period
    profile: str | None
    made_at: datetime
    sections: list[Section]
    overall: list[Line]
    drift: list[ProfileDrift]
    episodes: list[Episode]

    def standing(self, drift: ProfileDrift) -> str:
        """A profile's drift, in words. The monitors keep their state while nothing reaches them."""
        is_idle = not any(drift.profile in section.judged for section in self.sections)
        if is_idle and drift.status is not DriftStatus.DRIFTING:
            return "had no answer judged in this period"
        said = f"is now {drift.status.replace('_', ' ')}"
        if stopped := drift.judge.probes.stopped:
            said += f", but the judge's probes have stopped ({stopped.replace('_', ' ')})"
        return said

    @property
    def targeted(self) -> list[tuple[str, Line]]:
        """The lines that have a target, each with its source where there is a choice."""
        several = len(self.sections) > 1
        parts = [(section.source if several else "", section.lines) for section in self.sections]
        return [
            (s, line) for s, lines in (*parts, ("", self.overall)) for line in lines if line.target
        ]


class Reporter:
    def __init__(
        self,
        statistics: Statistics,
        surveys: Surveys,
        monitor: Monitor,
        ledger: Ledger,
        rates: FailureRates,
    ) -> None:
        self._statistics = statistics
        self._surveys = surveys
        self._monitor = monitor
        self._ledger = ledger
        self._rates = rates

    async def report(
        self, period: Period, targets: Mapping[str, Goal], worst: int, profile: str | None = None
    ) -> Report:
        """Build the report, after counting every grade that is waiting, however long that takes."""
        await self._statistics.catch_up(inf)
        await self._monitor.catch_up()
        sections = {s: await self._section(s, period, targets, worst, profile) for s in _SOURCES}
        busy = [section for section, has_traffic in sections.values() if has_traffic]
        now, before = [await self._overall(each, profile) for each in (period, period.previous)]
        overall = OVERALL if profile is None else _OF_A_PROFILE
        episodes = await self._monitor.episodes(period.since, period.until)
        return Report(
            period=period,
            profile=profile,
            made_at=self._statistics.now(),
            sections=busy or [sections[self._statistics.source_of(profile)][0]],
            overall=list(_lines(overall, now, before, targets)),
            drift=[it for it in await self._monitor.profiles() if profile in (None, it.profile)],
            episodes=[it for it in episodes if profile in (None, it.profile)],
        )

    async def _section(
        self,
        source: Traffic,
        period: Period,
        targets: Mapping[str, Goal],
        worst: int,
        profile: str | None,
    ) -> tuple[Section, bool]:
        statistics = self._statistics
        profiles = await statistics.over(period, source, "profile", profile)
        intents = await statistics.over(period, source, "intent", profile)
        languages = await statistics.over(period, source, "language", profile)
        earlier = await statistics.over(period.previous, source, "day", profile)
        now, before = intents.total, earlier.total
        aimed = [name.removeprefix("axis:") for name in targets if name.startswith("axis:")]
        axes = axis_figures([*now.axes, *before.axes, *aimed])
        has_guard = now.guard.answers or before.guard.answers or GUARD.keys() & targets.keys()
        shown = {"score": TRAFFIC["score"]} | axes | TRAFFIC | (GUARD if has_guard else {})
        busiest = {}
        if len(profiles.groups) > 1:
            busiest["profile"] = _busiest(profiles)
        if any(group.key is not None for group in intents.groups):
            busiest["intent"] = _busiest(intents)
        if sum(group.key is not None for group in languages.groups) > 1:
            busiest["language"] = _busiest(languages)
        section = Section(
            source=source,
            figures=now,
            lines=list(_lines(shown, now, before, targets)),
            unsplit_before=earlier.unsplit,
            failures=await statistics.failures_over(period, source, profile),
            failure_rate=await self._rates.over(period, source, profile),
            judged={group.key for group in profiles.groups if group.axes},
            busiest=busiest,
            worst=await statistics.worst(period, source, worst, profile),
        )
        return section, bool(now.grades or before.grades)

    async def _overall(self, period: Period, profile: str | None) -> dict[str, object]:
        days = await self._ledger.days(period.first, period.last, profile)
        return {
            "spend_usd": sum(day.spent_usd + day.unconfirmed_usd for day in days),
            "surveys": await self._surveys.over(period),
        }


def _busiest(stats: Stats) -> tuple[list[Group], int]:
    shown = list(stats.groups[:_LABELS_SHOWN])
    return shown, len(stats.groups) + stats.groups_left_out - len(shown)


def _lines(
    figures: Mapping[str, Figure], now: object, before: object, targets: Mapping[str, Goal]
) -> Iterator[Line]:
    """The figures' lines, without those that have no target and no value in either period."""
    for name, figure in figures.items():
        unit, target = figure.unit, targets.get(name)
        estimate, earlier = _estimate(now, figure), _estimate(before, figure).value
        value, low, high = estimate.value, estimate.low, estimate.high
        if value is None and earlier is None and target is None:
            continue
        standing: Literal["met", "missed", "no data", ""] = ""
        if target is not None:
            standing = "no data" if value is None else "met" if target.is_met(value) else "missed"
        yield Line(
            title=figure.title,
            value="" if value is None else unit.show(value),
            interval=""
            if low is None or high is None
            else f"{unit.show(low)} to {unit.show(high)}",
            before="" if earlier is None else unit.show(earlier),
            change="" if value is None or earlier is None else unit.show_change(value - earlier),
            target="" if target is None else target.show(unit),
            standing=standing,
        )


def _estimate(figures: object, figure: Figure) -> Estimate:
    def step(holder: Any, name: str) -> Any:
        return holder.get(name) if isinstance(holder, dict) else getattr(holder, name)

    found: Any = reduce(step, figure.path.split("."), figures)
    return found if isinstance(found, Estimate) else Estimate(value=found)
