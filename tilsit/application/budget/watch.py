"""Knows whether a budget is spent, so that `/health` can say so without asking the ledger."""

from collections.abc import Callable, Collection, Iterable
from datetime import date, datetime

from tilsit.application.budget.ledger import Charge, Ledger, Reservation, Standing
from tilsit.domain.money import DayCost, to_nanos
from tilsit.domain.result import utc_now


class WatchedLedger:
    """A ledger that remembers its refusals.

    `least_call` is the worst case of the smallest call, in nanodollars: a budget with less left
    is spent, though this process has been refused nothing.
    """

    def __init__(
        self,
        ledger: Ledger,
        profiles: Collection[str],
        least_call: int,
        now: Callable[[], datetime] = utc_now,
    ) -> None:
        self.limits = ledger.limits
        self._ledger = ledger
        self._profiles = profiles
        self._least_call = least_call
        self._now = now
        #: By profile, the day and the amount that it has no room for.
        self._short: dict[str, tuple[date, int]] = {}

    @property
    def spent(self) -> list[str]:
        """The profiles whose calls are refused."""
        today = self._now().date()
        return sorted(profile for profile, (day, _) in self._short.items() if day == today)

    @property
    def problem(self) -> str | None:
        if not (spent := self.spent):
            return None
        whose = "" if len(self._profiles) == 1 else f" for {', '.join(spent)}"
        setting = "TILSIT_DAILY_BUDGET_USD"
        if any(profile in self.limits.own for profile in spent):
            setting = f"the profile's daily_budget_usd, within {setting}"
        return (
            f"the day's budget is spent{whose}, so the LLM judges nothing until 00:00 UTC: "
            f"raise {setting}, or lower the sample rate"
        )

    async def review(self, today: date, profiles: Collection[str]) -> Standing:
        """`standing`, from a read that also updates `problem` with all replicas' spend."""
        before = dict(self._short)
        overall, costs = await self._ledger.standing(today, {*self._profiles, *profiles})
        for profile in self._profiles:
            cost, known = costs[profile], before.get(profile)
            needed = known[1] if known and known[0] == today else self._least_call
            if to_nanos(cost.remaining_usd + cost.reserved_usd) < needed:
                self._short[profile] = today, needed
            elif self._short.get(profile) is known:  # else it has been refused meanwhile
                self._short.pop(profile, None)
        return Standing(overall, {profile: costs[profile] for profile in profiles})

    async def reserve(self, reservation: Reservation) -> bool:
        if granted := await self._ledger.reserve(reservation):
            self._short.pop(reservation.profile, None)
        else:
            self._short[reservation.profile] = reservation.day, reservation.amount
        return granted

    def settle(self, reservation: Reservation, charge: Charge) -> None:
        self._ledger.settle(reservation, charge)

    async def days(self, first: date, last: date, profile: str | None = None) -> list[DayCost]:
        return await self._ledger.days(first, last, profile)

    async def standing(self, day: date, profiles: Iterable[str]) -> Standing:
        return await self._ledger.standing(day, profiles)
