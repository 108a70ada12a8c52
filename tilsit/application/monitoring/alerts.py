"""Delivering alerts to the webhook."""

import logging
from collections.abc import Callable
from datetime import datetime, timedelta

from tilsit.application.monitoring.ports import AlertReceiver, Outbox
from tilsit.domain.event import DeliveryFailed
from tilsit.domain.result import utc_now

log = logging.getLogger(__name__)

#: An alert that is still undelivered after this long is dropped.
KEPT_FOR = timedelta(hours=24)
_PAUSES_S = (5, 30, 120, 300)
#: How long one process holds an alert while sending. If it dies, another then takes over.
_SENDING_S = 60.0


class AlertSender:
    """Delivers alerts in their order, so that a recovery never arrives before its alarm."""

    def __init__(
        self, outbox: Outbox, receiver: AlertReceiver, now: Callable[[], datetime] = utc_now
    ) -> None:
        self._outbox = outbox
        self._receiver = receiver
        self._now = now

    async def deliver(self) -> None:
        while alert := await self._outbox.take(self._now().timestamp(), _SENDING_S):
            event = alert.event
            try:
                if self._now() - event.timestamp <= KEPT_FOR:
                    await self._receiver.send(event)
            except DeliveryFailed as failure:
                log.warning("The alert %s was not delivered: %s", event.type, failure)
                if not failure.final:
                    pause = _PAUSES_S[min(alert.attempts, len(_PAUSES_S) - 1)]
                    return await self._outbox.put_off(event, self._now().timestamp() + pause)
            await self._outbox.remove(event)
        return None
