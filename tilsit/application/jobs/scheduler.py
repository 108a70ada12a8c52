"""Work that is done now and then, off the request path."""

import asyncio
import contextvars
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from tilsit.domain.errors import StoreUnavailable

log = logging.getLogger(__name__)

#: A task's pause between two batches of writes, which grades have had to wait for.
REST_S = 0.03


@dataclass(frozen=True)
class PeriodicTask:
    """Work that is repeated.

    `work` runs in every process, again `every_s` after it ends, and may be cancelled midway.
    """

    name: str
    every_s: float
    work: Callable[[], Awaitable[object]]


class Scheduler:
    """Runs periodic tasks on the grader's loop: from a server's start, or a library's first use."""

    def __init__(self) -> None:
        self._waiting: list[PeriodicTask] = []
        self._tasks: list[asyncio.Task[None]] = []

    def add(self, task: PeriodicTask) -> None:
        self._waiting.append(task)

    def start(self) -> None:
        """Start those that aren't running yet. They inherit no request's context."""
        while self._waiting:
            work = _repeat(self._waiting.pop())
            self._tasks.append(asyncio.create_task(work, context=contextvars.Context()))

    async def stop(self) -> None:
        self._waiting.clear()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)


async def _repeat(task: PeriodicTask) -> None:
    while True:
        try:
            await task.work()
        except StoreUnavailable as error:
            log.warning("Putting off %s: %s", task.name, error)
        except Exception:
            log.exception("%s failed", task.name)
        await asyncio.sleep(task.every_s)
