"""The stored state of the drift monitors: one bounded document, with one writer at a time."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Literal

from tilsit.domain.event import Event
from tilsit.domain.money import DayCost
from tilsit.domain.monitoring.alerts import SHARED, BreakerAlerts, BudgetAlerts
from tilsit.domain.monitoring.cusum import DriftStatus
from tilsit.domain.monitoring.drift_report import (
    BLOCKED,
    Episode,
    Outcome,
    Shift,
    describe_drift,
    shifts_in,
)
from tilsit.domain.monitoring.pass_rate import PassRateAlerts
from tilsit.domain.monitoring.recalibration import raw_version
from tilsit.domain.monitoring.watch import DriftCause, Predecessor, Probing, Watch
from tilsit.domain.profile import DEFAULT_PROFILE
from tilsit.domain.record import Record
from tilsit.domain.result import JudgeInfo, Reason, Source, Status, new_id

#: A judge version that no server announced is reported on after this many grades in a row.
TAKEOVER = 100
#: The judge versions kept for each profile, so that a rollback or a fallback finds its baseline.
KEPT_VERSIONS = 3
MAX_INTENTS = 500
#: How long an alert waits for its sample check, which may be held up or have no process to run it.
MAX_CHECK_WAIT = timedelta(minutes=5)

_ENDINGS = {
    "recovered": "scores are back at their baseline",
    "rebaselined": "the present was accepted as normal",
    "judge_changed": "another judge version has taken over",
    "traffic_ended": "live traffic has stopped, with its scores still off their baseline",
}


@dataclass
class DriftChanges:
    """The episodes and alerts that a change of the state caused, to be stored with it."""

    episodes: list[Episode] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)


@dataclass(slots=True)
class DriftState:
    """The monitors, open episodes and alert states, by profile.

    `watches` are also by judge version, the latest used last, and `current` names the version to
    report on. `refusals` has the latest one of each profile, until it is put down to a budget.
    """

    format: Literal[1] = 1
    watches: dict[str, dict[str, Watch]] = field(default_factory=dict)
    current: dict[str, str] = field(default_factory=dict)
    streaks: dict[str, tuple[str, int]] = field(default_factory=dict)
    episodes: dict[str, Episode] = field(default_factory=dict)
    intents: dict[str, int] = field(default_factory=dict)
    budget: BudgetAlerts = field(default_factory=BudgetAlerts)
    breaker: BreakerAlerts = field(default_factory=BreakerAlerts)
    profile_budgets: dict[str, BudgetAlerts] = field(default_factory=dict)
    refusals: dict[str, datetime] = field(default_factory=dict)
    pass_rates: dict[str, PassRateAlerts] = field(default_factory=dict)

    def watch_for(self, profile: str, judge: JudgeInfo) -> Watch:
        """The watch on this judge's verdicts before recalibration. It is created if need be."""
        version, versions = raw_version(judge.version), self.watches.setdefault(profile, {})
        watch = versions.pop(version, None)
        if watch is None:
            watch = Watch(profile, version, judge.model)
            if before := versions.get(self.current.get(profile, "")):
                watch.predecessor = Predecessor(before.version, before.model)
            spare = [known for known in versions if known != self.current.get(profile)]
            if len(versions) >= KEPT_VERSIONS:
                del versions[spare[0]]
        versions[version] = watch
        self.current.setdefault(profile, version)
        return watch

    @property
    def watched(self) -> dict[str, Watch]:
        return {profile: self.watches[profile][v] for profile, v in self.current.items()}

    def announce(self, judges: Mapping[str, JudgeInfo]) -> None:
        """Report on a starting server's judges, by profile, and on no other profile."""
        self.current = {name: self.watch_for(name, judge).version for name, judge in judges.items()}

    def observe(self, record: Record) -> None:
        """Count a stored grade. Only a judge's own verdict on traffic reaches an axis."""
        profile = record.case.profile or DEFAULT_PROFILE
        if record.axes:
            self._observe_verdict(profile, record)
        if profile in self.current and not record.partial:
            self.watches[profile][self.current[profile]].observe_blocking(record)

    def observe_limits(
        self, record: Record, min_pass_rates: Mapping[str, float], now: datetime
    ) -> list[Event]:
        """Hold a stored grade against its profile's budget and pass rate. Gives any alert."""
        profile = record.case.profile or DEFAULT_PROFILE
        if record.reason is Reason.BUDGET_EXHAUSTED and record.created_at.date() == now.date():
            self.refused(profile, record.created_at)
        if profile not in min_pass_rates or not record.counts_in_means:
            return []
        alerts = self.pass_rates.setdefault(f"{record.source} {profile}", PassRateAlerts())
        return alerts.observe(record, profile, min_pass_rates[profile])

    def _observe_verdict(self, profile: str, record: Record) -> None:
        intent = record.case.intent
        if intent and (intent in self.intents or len(self.intents) < MAX_INTENTS):
            self.intents[intent] = self.intents.get(intent, 0) + 1
        if record.judge is None or record.partial:
            return
        watch = self.watch_for(profile, record.judge)
        if record.status is Status.GRADED:
            watch.observe(record)
        elif record.source in watch.traffic:
            # The cascade sent the answer to the LLM, and that call failed. Only easy answers get
            # a full verdict meanwhile, and they score higher.
            watch.traffic[record.source].monitor.interrupt()
        version, count = self.streaks.get(profile, ("", 0))
        count = count + 1 if version == watch.version else 1
        self.streaks[profile] = watch.version, count
        if count % TAKEOVER == 0:
            self.current[profile] = watch.version

    def refused(self, profile: str, when: datetime) -> None:
        """Record that a budget refused a call of this profile, which stops its probes too."""
        self.refusals[profile] = max(when, self.refusals.get(profile, when))
        if watch := self.watched.get(profile):
            watch.probing.stopped = Reason.BUDGET_EXHAUSTED

    def rebaseline(
        self, profile: str, judge: JudgeInfo, now: datetime, changes: DriftChanges
    ) -> None:
        watch = self.watch_for(profile, judge)
        watch.rebaseline()
        episode = self.episodes.get(profile)
        if episode and episode.judge_version == watch.version:
            self._close(episode, "rebaselined", now, changes)

    def review_budgets(
        self, overall: DayCost, by_profile: Mapping[str, DayCost], now: datetime
    ) -> list[Event]:
        """The alerts that are due. `by_profile` has each budget under the overall one."""
        for profile in by_profile:
            self.profile_budgets.setdefault(profile, BudgetAlerts())
        for profile, when in self.refusals.items():
            payer = profile if profile in by_profile else SHARED
            is_own = by_profile.get(payer, overall).remaining_usd < overall.remaining_usd
            (self.profile_budgets[payer] if is_own else self.budget).refused_at = when
        self.refusals = {}
        for profile, watch in self.watched.items():
            payer = profile if profile in by_profile else SHARED
            is_renewed = self.budget.renewed_by(overall) or (
                payer in by_profile and self.profile_budgets[payer].renewed_by(by_profile[payer])
            )
            if is_renewed and watch.probing.stopped == Reason.BUDGET_EXHAUSTED:
                watch.probing = Probing(watch.probing.unprobed, watch.probing.last_at)
        events = self.budget.review(overall, now)
        for profile, cost in by_profile.items():
            events += self.profile_budgets[profile].review(cost, now, profile)
        return events

    def is_muted(self, shadow_mode: bool) -> bool:
        """Whether drift alerts are off, as all traffic is shadow. With none, the mode decides."""
        sources = {source for watch in self.watched.values() for source in watch.active}
        return Source.LIVE not in sources if sources else shadow_mode

    def review(self, now: datetime, shadow_mode: bool, changes: DriftChanges) -> None:
        """Open, update and close the episodes, after any change to the watches."""
        watched = self.watched
        for watch in watched.values():
            watch.reconcile()
        for profile, episode in list(self.episodes.items()):
            if self.current.get(profile) != episode.judge_version:
                self._close(episode, "judge_changed", now, changes)
            elif outcome := _ending(episode, watched[profile]):
                self._close(episode, outcome, now, changes)
        for watch in watched.values():
            if watch.status is DriftStatus.DRIFTING:
                self._follow(watch, now, self.is_muted(shadow_mode), changes)

    def has_overdue_alert(self, now: datetime, shadow_mode: bool) -> bool:
        """Whether a review would send an alert that has waited too long for its sample check."""
        watched = self.watched
        return not self.is_muted(shadow_mode) and any(
            not episode.alerted
            and now - episode.started_at >= MAX_CHECK_WAIT
            and profile in watched
            and _alertable(shifts_in(watched[profile]))
            for profile, episode in self.episodes.items()
        )

    def _follow(self, watch: Watch, now: datetime, muted: bool, changes: DriftChanges) -> None:
        known, cause, shifts = self.episodes.get(watch.profile), watch.cause, shifts_in(watch)
        may_alert = not muted and bool(_alertable(shifts))
        if known and known.cause:
            cause = known.cause if cause in (None, known.cause) else DriftCause.BOTH
        if known and (known.cause or not cause):
            listed = {(shift.monitor, shift.axis, shift.direction) for shift in known.shifts}
            new = (s for s in shifts if (s.monitor, s.axis, s.direction) not in listed)
            shifts = (*known.shifts, *new)
        started_at = known.started_at if known else now
        # An alert waits for the sample check, unless there can be none.
        ready = cause is not None or not watch.can_diagnose or watch.probing.check_failed
        ready = ready or now - started_at >= MAX_CHECK_WAIT
        alerted = known is not None and known.alerted
        episode = Episode(
            id=known.id if known else new_id(),
            profile=watch.profile,
            judge_version=watch.version,
            started_at=started_at,
            cause=cause,
            summary=describe_drift(cause, shifts),
            shifts=shifts,
            alerted=alerted or (may_alert and ready),
        )
        if episode != known:
            self.episodes[watch.profile] = episode
            changes.episodes.append(episode)
        # A rise stays an episode until somebody accepts it, and must not hide a later fall.
        has_turned = known is not None and _has_fall(shifts) and not _has_fall(known.shifts)
        if episode.alerted and (has_turned or not alerted):
            text = f"Drift in profile {episode.profile}. {episode.summary}"
            changes.events.append(_event("drift.started", episode, text, now))

    def _close(
        self, episode: Episode, outcome: Outcome, now: datetime, changes: DriftChanges
    ) -> None:
        del self.episodes[episode.profile]
        ended = episode.model_copy(update={"ended_at": now, "outcome": outcome})
        changes.episodes.append(ended)
        if ended.alerted:
            text = f"The drift in profile {ended.profile} is over: {_ENDINGS[outcome]}."
            changes.events.append(_event("drift.ended", ended, text, now))


def _alertable(shifts: Iterable[Shift]) -> list[Shift]:
    return [shift for shift in shifts if shift.monitor != "shadow"]


def _has_fall(shifts: Iterable[Shift]) -> bool:
    """Whether quality has fallen: an axis is down, or more answers are blocked."""
    return any(shift.direction == "down" or shift.axis == BLOCKED for shift in _alertable(shifts))


def _ending(episode: Episode, watch: Watch) -> Outcome | None:
    """How the episode has ended, or None if it goes on.

    An episode in live traffic or the judge ends whatever shadow traffic does, or it would hide the
    next alarm. One in shadow traffic alone ends with that traffic.
    """
    shifts = shifts_in(watch)
    source = Source.LIVE if _alertable(episode.shifts) else Source.SHADOW
    if shifts and (_alertable(shifts) if source is Source.LIVE else not watch.is_over(source)):
        return None
    if watch.is_over(source) and watch.traffic[source].status is DriftStatus.DRIFTING:
        return "traffic_ended"
    return "recovered"


def _event(kind: str, episode: Episode, text: str, now: datetime) -> Event:
    data = episode.model_dump(mode="json", exclude={"alerted"})
    return Event(type=kind, timestamp=now, text=text, data=data)
