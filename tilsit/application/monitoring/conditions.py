"""Watching the budgets and the breaker, to raise their alerts."""

import copy
from collections.abc import Callable

from tilsit.application.budget.watch import WatchedLedger
from tilsit.application.monitoring.monitor import Monitor
from tilsit.application.monitoring.ports import DriftTransaction
from tilsit.domain.money import DayCost, Limits
from tilsit.domain.monitoring.alerts import SHARED
from tilsit.domain.monitoring.drift import DriftState


class Conditions:
    """Raises the alerts on the budgets and the breaker, whatever the mode.

    `outage` says why this process's calls to the LLM keep failing, if they do.
    """

    def __init__(
        self, monitor: Monitor, ledger: WatchedLedger, outage: Callable[[], str | None]
    ) -> None:
        self._monitor = monitor
        self._ledger = ledger
        self._outage = outage

    async def review_budget(self) -> None:
        """The same read of the ledger keeps `/health` up to date."""
        now, limits = self._monitor.now(), self._ledger.limits
        known = await self._monitor.state_lately()
        profiles = [*sorted(limits.own), SHARED]
        smaller = [profile for profile in profiles if limits.of(profile) < limits.overall]
        overall, by_profile = await self._ledger.review(now.date(), smaller)
        if SHARED in by_profile:
            by_profile[SHARED] = _with_shared_spend(by_profile[SHARED], overall, limits)

        def review(transaction: DriftTransaction) -> None:
            transaction.changes.events += transaction.state.review_budgets(overall, by_profile, now)

        before = DriftState(budget=known.budget, profile_budgets=known.profile_budgets)
        trial = copy.deepcopy(before)
        trial.review_budgets(overall, by_profile, now)
        if known.refusals or trial != before:  # nearly always not, and nothing is written
            await self._monitor.change(review)

    async def review_breaker(self) -> None:
        outage = self._outage()

        def report(transaction: DriftTransaction) -> None:
            now = self._monitor.now()
            transaction.changes.events += transaction.state.breaker.review(outage, now)

        if outage or (await self._monitor.state_lately()).breaker.opened_at:
            await self._monitor.change(report)


def _with_shared_spend(shared: DayCost, overall: DayCost, limits: Limits) -> DayCost:
    """The ledger books each call under its own profile, whichever budget paid."""
    theirs = [spend for name, spend in overall.by_profile.items() if name not in limits.own]
    spent = sum(spend.spent_usd for spend in theirs)
    unconfirmed = sum(spend.unconfirmed_usd for spend in theirs)
    return shared.model_copy(update={"spent_usd": spent, "unconfirmed_usd": unconfirmed})
