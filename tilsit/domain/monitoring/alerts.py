"""Alerts on the budget and the breaker: one when an episode begins, and one when it ends."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from tilsit.domain.event import Event
from tilsit.domain.money import DayCost

WARNING_SHARE = 0.8
#: Stands for the profiles that have no budget of their own, and share what the others leave.
SHARED = "(shared)"
#: How long after a renewal a replica that still has the old budget or the old day is ignored.
ROLLOUT = timedelta(minutes=30)
#: An episode ends when no process has reported failing calls for this long.
BREAKER_QUIET = timedelta(seconds=15)


@dataclass(slots=True)
class BudgetAlerts:
    """The state of the alerts on one budget: the overall one, a profile's, or the SHARED one.

    `level` is the percentage last reached on `day`, under `budget_usd`: 0, 80 or 100. Once
    `alerted`, `told` is the highest level that was sent.
    """

    day: date = date.min
    budget_usd: float = 0.0
    level: int = 0
    alerted: bool = False
    told: int = 100
    refused_at: datetime | None = None
    renewed_at: datetime | None = None

    def renewed_by(self, cost: DayCost) -> bool:
        """Whether a new day or a larger budget has ended an episode."""
        return self.level > 0 and (cost.day, cost.budget_usd) > (self.day, self.budget_usd)

    def review(self, cost: DayCost, now: datetime, profile: str | None = None) -> list[Event]:
        """Update the level, and return the alerts that are due.

        A call is refused when its worst case doesn't fit, so the first refusal counts as 100%.
        """
        used = cost.spent_usd + cost.unconfirmed_usd
        data = {"day": cost.day, "used_usd": round(used, 9), "budget_usd": cost.budget_usd}
        figures = f"${used:,.4f} of ${cost.budget_usd:,.4f} used on {cost.day}"
        if profile is not None:
            who = "the profiles with no budget of their own"
            figures += f" by {who}" if profile == SHARED else f" by profile {profile}"
            data["profile"] = profile
        due = []
        if self.renewed_by(cost):
            if self.alerted:
                due.append(("budget.recovered", f"There is budget again: {figures}."))
            self.day, self.budget_usd = cost.day, cost.budget_usd
            self.level, self.alerted, self.renewed_at = 0, False, now
        elif (
            self.renewed_at
            and now - self.renewed_at < ROLLOUT
            and ((cost.day, cost.budget_usd) < (self.day, self.budget_usd))
        ):
            return []
        last, since = self.refused_at, self.renewed_at
        refused = last is not None and last.date() == cost.day and not (since and last <= since)
        before = self.level
        if refused or (used > 0 and used >= cost.budget_usd):
            self.level = 100
        is_low = used > 0 and used >= WARNING_SHARE * cost.budget_usd
        if is_low:
            self.level = max(self.level, 80)
        if self.level > before:
            self.day, self.budget_usd = cost.day, cost.budget_usd
            self.told = min(self.told, before)
        told = self.told if self.alerted else 0
        if self.level > told:
            if told < 80 and (is_low or self.level == 80):
                due.append(("budget.warning", f"80% of the day's budget is gone: {figures}."))
            if self.level == 100:
                due.append(("budget.exhausted", f"The budget allows no more calls: {figures}."))
            self.alerted, self.told = True, self.level
        return [Event(type=kind, timestamp=now, text=text, data=data) for kind, text in due]


@dataclass(slots=True)
class BreakerAlerts:
    opened_at: datetime | None = None
    reported_at: datetime | None = None
    alerted: bool = False

    def review(self, problem: str | None, now: datetime) -> list[Event]:
        """Record why one process's calls keep failing, if they do, and return the alerts due."""
        if problem:
            self.opened_at, self.reported_at = self.opened_at or now, now
            if self.alerted:
                return []
            self.alerted = True
            text = f"Calls to the judge keep failing: {problem}."
            data = {"opened_at": self.opened_at, "problem": problem}
            return [Event(type="breaker.opened", timestamp=now, text=text, data=data)]
        if self.reported_at is None or now - self.reported_at < BREAKER_QUIET:
            return []
        text = "Calls to the judge have stopped failing, and its circuit breaker is closed."
        data = {"opened_at": self.opened_at}
        events = [Event(type="breaker.closed", timestamp=now, text=text, data=data)] * self.alerted
        self.opened_at, self.reported_at, self.alerted = None, None, False
        return events
