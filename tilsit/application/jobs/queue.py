"""Durable jobs: each is done at least once, by whichever process has room for it.

A job's row in the database is the truth: it is written with the data that it is about, and goes
when the work is done. Rows are handed to a dispatcher, which shares them out among the workers.

The dispatcher, DBOS, would not do alone. After `kill -9` it recovers only the jobs of the executor
that restarts. It holds a slot while a job backs off, so a judge's outage would stop all other jobs.
And it keeps a job's inputs and errors in tables that erasure doesn't reach.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Self, TypeVar

from tilsit.application.jobs.ports import Dispatcher, Job, JobStore
from tilsit.application.jobs.scheduler import PeriodicTask, Scheduler
from tilsit.domain.errors import StoreUnavailable, TilsitError
from tilsit.domain.result import new_id

log = logging.getLogger(__name__)
T = TypeVar("T")

#: A worker that has shown no sign of life for this long is dead, and its jobs go to the others.
DEAD_AFTER_S = 10.0
DRAIN_S = 10.0
_BEAT_S = 2.0
_LOOK_S = 0.5
#: With no work for this long, the dispatcher is closed, and its polling with it.
_IDLE_S = 20.0
_LONGEST_PAUSE_S = 3600.0


class TryLater(TilsitError):
    """Raised by a job that has met an outage: it is tried again, and no traceback is logged."""


@dataclass(frozen=True)
class JobKind:
    """How to do one kind of job. Its `name` is stored.

    `work` takes a job's id, on the grader's loop, `concurrency` at once in each process. It may be
    cancelled midway, or its process killed, and is then called again somewhere. If it raises, it
    is tried again after 2, 4, 8... seconds; a StoreUnavailable uses up no try. After the last try
    `give_up` gets the id and the error, or None if workers kept dying.
    """

    name: str
    work: Callable[[str], Awaitable[object]]
    concurrency: int = 1
    tries: int = 1
    give_up: Callable[[str, Exception | None], Awaitable[object]] | None = None
    every_s: float | None = None

    @classmethod
    def periodic(cls, name: str, every_s: float, work: Callable[[], Awaitable[object]]) -> Self:
        """One process of them all does `work`, and again `every_s` after it ends."""
        return cls(name, lambda _: work(), every_s=every_s)


class _Heartbeat:
    """One worker's signs of life, and what it knows of the others'."""

    def __init__(self, store: JobStore) -> None:
        self.worker = new_id()
        self._store = store
        self._last = time.monotonic()
        self._unsure_until = 0.0

    async def beat(self) -> set[str]:
        alive = await self._store.beat(self.worker, DEAD_AFTER_S)
        now = time.monotonic()
        if now - self._last > DEAD_AFTER_S / 2:
            self._unsure_until = now + DEAD_AFTER_S / 2
        self._last = now
        return alive

    async def alive(self) -> set[str]:
        """After an outage of the database everyone looks dead, so they get time to show up."""
        alive = await self.beat()
        while time.monotonic() < self._unsure_until:
            await asyncio.sleep(_BEAT_S)
            alive = await self.beat()
        return alive

    async def end(self) -> None:
        with suppress(TimeoutError, StoreUnavailable):
            await asyncio.wait_for(self._store.beat(self.worker, 0), _BEAT_S)


class JobQueue:
    """Does this process's share of the jobs, of the kinds that were registered before `start`.

    There is a dispatcher only while there is work, so an idle process pays nothing for it.
    """

    def __init__(self, store: JobStore, dispatcher: Callable[[], Awaitable[Dispatcher]]) -> None:
        self._store = store
        self._make_dispatcher = dispatcher
        self._kinds: dict[str, JobKind] = {}
        self._unscheduled: dict[str, float] = {}
        self._scheduler = Scheduler()
        self._woken = asyncio.Event()
        self._running = 0
        self._unattended = 0
        self.started = self.stopped = False

    @property
    def problem(self) -> str | None:
        """What the last `check` found, with the remedy."""
        if not self._unattended:
            return None
        jobs = "1 job waits" if self._unattended == 1 else f"{self._unattended:,} jobs wait"
        return (
            f"{jobs}, and no worker is running: start `tilsit worker` with the same settings, "
            "or set TILSIT_RUN_JOBS=true"
        )

    async def check(self) -> None:
        """A kind that these settings lack is left out: no worker with them would do it."""
        with suppress(StoreUnavailable):
            self._unattended = await self._store.unattended(list(self._kinds), DEAD_AFTER_S)

    def register(self, kind: JobKind) -> None:
        self._kinds[kind.name] = kind
        if kind.every_s is not None:
            self._unscheduled[kind.name] = kind.every_s

    async def waiting(self) -> dict[str, int]:
        """How many jobs of each kind are not done yet, in all processes. Periodic ones aside."""
        return await self._store.count()

    def wake(self) -> None:
        """Look for new jobs now, and not within the next half second."""
        self._woken.set()

    def start(self) -> None:
        """Begin doing jobs, on the running loop."""
        if not self.started and not self.stopped:
            self.started = True
            self._scheduler.add(PeriodicTask("handing out jobs", _BEAT_S, self._hand_out))
            self._scheduler.start()

    async def drain(self, kinds: Collection[str]) -> None:
        """Wait a while for these to have had their first try. What is left stays on disk."""
        with suppress(TimeoutError, StoreUnavailable):
            async with asyncio.timeout(DRAIN_S):
                while await self._store.has_work(kinds, untried=True):  # noqa: ASYNC110
                    await asyncio.sleep(0.05)

    async def stop(self, grace_s: float = DRAIN_S) -> None:
        """Take no more, let running jobs end within the grace, and leave the rest to others."""
        if self.stopped:
            return
        self.stopped = True
        give_up_at = time.monotonic() + grace_s
        while self._running and time.monotonic() < give_up_at:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        await self._scheduler.stop()

    async def _hand_out(self) -> None:
        for kind, seconds in list(self._unscheduled.items()):
            await self._store.schedule(kind, seconds)
            del self._unscheduled[kind]
        while not await self._store.has_work(self._kinds):
            await self._pause()
        async with self._as_a_worker() as dispatcher:
            await self._feed(dispatcher)

    @asynccontextmanager
    async def _as_a_worker(self) -> AsyncIterator[Dispatcher]:
        """Run as a job worker until the queue is idle. Others may then take its jobs at once."""
        dispatcher = await self._make_dispatcher()
        heartbeat, scheduler = _Heartbeat(self._store), Scheduler()

        async def tidy() -> None:
            await dispatcher.recover(heartbeat.alive)
            await dispatcher.forget_ended(self._abandoned)

        try:
            await heartbeat.beat()
            scheduler.add(PeriodicTask("showing a sign of life", _BEAT_S, heartbeat.beat))
            scheduler.start()
            concurrency = {name: kind.concurrency for name, kind in self._kinds.items()}
            await dispatcher.open(heartbeat.worker, concurrency, self._perform)
            scheduler.add(PeriodicTask("looking after other workers' jobs", _BEAT_S, tidy))
            scheduler.start()
            yield dispatcher
        finally:
            await scheduler.stop()
            await dispatcher.close()
            await heartbeat.end()

    async def _feed(self, dispatcher: Dispatcher) -> None:
        """Pass due jobs to the dispatcher until it has been idle for a while, through outages."""
        idle_at = time.monotonic() + _IDLE_S
        while True:
            try:
                if self._running or await self._store.has_work(self._kinds):
                    idle_at = time.monotonic() + _IDLE_S
                    while not self.stopped and (jobs := await self._store.take_due(self._kinds)):
                        await dispatcher.submit(jobs)
                        await self._store.handed_over([job.ticket for job in jobs])
                elif time.monotonic() > idle_at:
                    return
            except StoreUnavailable:
                await asyncio.sleep(_BEAT_S)
            await self._pause()

    async def _pause(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(_LOOK_S):
                await self._woken.wait()
        self._woken.clear()

    async def _abandoned(self, ticket: str) -> None:
        if job := await self._store.get(ticket):
            await self._failed(job, None)

    async def _perform(self, ticket: str) -> None:
        if self.stopped:
            await asyncio.Event().wait()  # until it is cancelled, and so left to another worker
        self._running += 1
        try:
            job = await retry_until_store_is_up(lambda: self._store.get(ticket))
            if job is None:
                return
            try:
                await retry_until_store_is_up(lambda: self._kinds[job.kind].work(job.id))
            except Exception as error:
                failure = error
                await retry_until_store_is_up(lambda: self._failed(job, failure))
            else:
                await retry_until_store_is_up(lambda: self._end(job))
        finally:
            self._running -= 1

    async def _end(self, job: Job) -> None:
        if (every_s := self._kinds[job.kind].every_s) is None:
            await self._store.remove(job.ticket)
        else:
            await self._store.put_off(job.ticket, every_s, failures=0)

    async def _failed(self, job: Job, error: Exception | None) -> None:
        kind, failures = self._kinds[job.kind], job.failures + 1
        last = failures >= kind.tries and kind.every_s is None
        log.warning(
            "Job %s %s failed on try %d, and %s: %s",
            *(job.kind, job.id, failures, "is given up" if last else "will be tried again"),
            error or "its workers kept dying",
            exc_info=None if isinstance(error, TryLater) else error,
        )
        if not last:
            pause = min(2 ** min(failures, 20), kind.every_s or _LONGEST_PAUSE_S)
            await self._store.put_off(job.ticket, pause, failures)
            return
        if kind.give_up is not None:
            await kind.give_up(job.id, error)
        await self._store.remove(job.ticket)


async def retry_until_store_is_up(step: Callable[[], Awaitable[T]]) -> T:
    """Repeat a step until the database is there for it."""
    while True:
        with suppress(StoreUnavailable):
            return await step()
        await asyncio.sleep(1)
