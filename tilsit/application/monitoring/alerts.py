"""Watching the budget and the breaker, and delivering every alert."""

import copy
import logging
from collections.abc import Callable
from datetime import datetime, timedelta

from tilsit.application.budget.watch import WatchedLedger
from tilsit.application.monitoring.monitor import Monitor
from tilsit.application.monitoring.ports import DriftTransaction, Outbox, Receiver
from tilsit.domain.event import DeliveryFailed
from tilsit.domain.money import DayCost, Limits
from tilsit.domain.monitoring.alerts import SHARED
from tilsit.domain.monitoring.drift import DriftState
from tilsit.domain.result import utc_now

log = logging.getLogger(__name__)

#: An alert that is still undelivered after this long is dropped.
KEPT_FOR = timedelta(hours=24)
_PAUSES_S = (5, 30, 120, 300)
#: How long one process holds an alert while sending. If it dies, another then takes over.
_SENDING_S = 60.0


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


class Courier:
    """Delivers alerts in their order, so that a recovery never arrives before its alarm."""

    def __init__(
        self, outbox: Outbox, receiver: Receiver, now: Callable[[], datetime] = utc_now
    ) -> None:
        self._outbox = outbox
        self._receiver = receiver
        self._now = now

    async def deliver(self) -> None:
        while parcel := await self._outbox.take(self._now().timestamp(), _SENDING_S):
            event = parcel.event
            try:
                if self._now() - event.timestamp <= KEPT_FOR:
                    await self._receiver.send(event)
            except DeliveryFailed as failure:
                log.warning("The alert %s was not delivered: %s", event.type, failure)
                if not failure.final:
                    pause = _PAUSES_S[min(parcel.attempts, len(_PAUSES_S) - 1)]
                    return await self._outbox.put_off(event, self._now().timestamp() + pause)
            await self._outbox.remove(event)
        return None
