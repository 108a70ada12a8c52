"""The database as the event loop sees it: readers, and writers that commit in batches."""

import asyncio
import itertools
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine, exc

from tilsit.domain.errors import StoreUnavailable
from tilsit.infrastructure.sql.batches import run_statements
from tilsit.infrastructure.sql.engine import OUTAGES, begin_closing, cause_of
from tilsit.infrastructure.sql.locks import MONITORING, Lock
from tilsit.infrastructure.sql.refusals import Refusal, refusal_in
from tilsit.infrastructure.sql.sqlite_files import checkpoint, compact, empty_log
from tilsit.infrastructure.sql.writers import WriteKind, Writers
from tilsit.threads import Workers

T = TypeVar("T")
Item = TypeVar("Item")
Job = Callable[[Connection], T]
#: Does many writes of one kind, and gives a result for each.
Work = Callable[[Connection, list[Item]], Sequence[T]]

#: On PostgreSQL: the connections for what a grade's reply waits for, and for all other writes.
_URGENT_WRITERS = _OTHER_WRITERS = 3
#: Each grade in a batch takes two locks, and by default the server has 64 for each connection.
_MOST_URGENT_IN_BATCH = 64
_MOST_IN_BATCH = 256
#: SQLite's log is copied into its file after so many batches, about 4 MB of grades.
_BATCHES_TO_A_CHECKPOINT = 128
#: Emptying the log waits for the disk, so requests to do it are gathered for this long.
_PURGE_EVERY_S = 0.2
_BRIEF_PURGE_S = 5.0
_READ_LIMIT_S = 30.0
_CLOSE_LIMIT_S = 10.0
_READERS_END_S = 2.0
_NOT_ANSWERING = "the database is not answering"


class Database:
    """Runs jobs, each a function of a connection, off the event loop.

    On PostgreSQL writes run side by side and in no set order, unless they name the same lock. Many
    share a commit, so keep each short. One may run twice, if its transaction is rolled back, so it
    should touch nothing but the connection.
    """

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.dialect = engine.dialect.name
        if self.dialect == "sqlite":
            self._urgent = self._others = Writers(engine, 1, _MOST_IN_BATCH, self._on_end)
        else:
            self._urgent = Writers(engine, _URGENT_WRITERS, _MOST_URGENT_IN_BATCH, self._on_end)
            self._others = Writers(engine, _OTHER_WRITERS, _MOST_IN_BATCH, self._on_end)
        self._readers = Workers(4, "tilsit-reader")
        self._outage: str | None = None
        self._refusal: Refusal | None = None
        self._closed = False
        self._batches = itertools.count(1)
        self._checkpoints: list[Future[None]] = []
        self._purge_at = 0.0
        self._owes_purge = False

    @property
    def outage(self) -> str | None:
        """Why it can't be reached, as far as the last write knows. This asks nothing of it."""
        return _NOT_ANSWERING if self._urgent.is_stalled else self._outage

    @property
    def problem(self) -> str | None:
        """Its `outage`, or else why it answers and yet stores nothing, with the remedy."""
        return self.outage or (self._refusal.problem if self._refusal else None)

    async def check(self) -> None:
        """Bring `problem` up to date. An unready replica gets no traffic that would."""
        with suppress(StoreUnavailable):
            await self.send(_ping, None)
            if self._refusal is None or self._refusal.is_over is None:
                return
            is_over = await self.write(self._refusal.is_over, MONITORING)
            if is_over:
                self._refusal = None

    async def write(self, job: Job[T], lock: Lock, *more: Lock) -> T:
        """The job's result once it is committed. Cancelled before it starts, it doesn't run."""
        result: T = await self.write_together(_run_each, job, lock, *more)
        return result

    async def write_together(self, work: Work[Item, T], item: Item, lock: Lock, *more: Lock) -> T:
        """`write`, for a `work` that does the items of all who are waiting in a few statements."""
        if self._urgent.is_stalled:
            raise StoreUnavailable(_NOT_ANSWERING)
        return await asyncio.wrap_future(self.submit(work, item, lock, *more))

    def submit(self, work: Work[Item, T], item: Item, lock: Lock, *more: Lock) -> Future[T]:
        """`write_together`, without waiting, from any thread. It outlasts a stall."""
        return self._others.submit(WriteKind(work, frozenset((lock, *more))), item)

    async def send(self, work: Work[Item, T], item: Item) -> T:
        """`write_together`, for what a grade's reply waits for. No other write is ahead of it.

        `work` takes its own locks, with `run_statements` or `writing`, and must be safe to repeat.
        """
        return await asyncio.wrap_future(self.start_sending(work, item))

    def start_sending(self, work: Work[Item, T], item: Item) -> Future[T]:
        """`send`, without waiting."""
        if self._urgent.is_stalled:
            raise StoreUnavailable(_NOT_ANSWERING)
        return self._urgent.submit(WriteKind(work, in_transaction=self.dialect == "sqlite"), item)

    async def read(self, job: Job[T]) -> T:
        """Each of the job's statements sees what was committed when that one began."""
        try:
            async with asyncio.timeout(_READ_LIMIT_S):
                return await asyncio.wrap_future(self._readers.submit(self._read, job))
        except TimeoutError:
            raise StoreUnavailable(_NOT_ANSWERING) from None

    async def purge(self, *, rewrite: bool = False, seconds: float = _READ_LIMIT_S) -> None:
        """Take what has been deleted out of SQLite's log. With `rewrite`, `compact` the file first.

        A reader in any process can hold the log. After so many seconds of that, this raises
        StoreUnavailable.
        """
        if self.dialect != "sqlite":
            return
        give_up_at = time.monotonic() + seconds
        self._owes_purge = True
        for step in (compact, empty_log) if rewrite else (empty_log,):
            while not await self._between_commits(step):
                if time.monotonic() > give_up_at:
                    raise StoreUnavailable(
                        "deleted text stays in SQLite's log while it is being read"
                    )
                await asyncio.sleep(_PURGE_EVERY_S)

    async def purge_soon(self, *, rewrite: bool = False) -> None:
        """`purge`, for background work. Calls that come close together share one.

        It waits little for a reader that holds the log, and leaves the rest to `purge_if_owed`.
        """
        if self.dialect != "sqlite":
            return
        now = time.monotonic()
        if self._purge_at < now:
            self._purge_at = max(now, self._purge_at + _PURGE_EVERY_S)
        await asyncio.sleep(self._purge_at - now)
        with suppress(StoreUnavailable):
            await self.purge(rewrite=rewrite, seconds=_BRIEF_PURGE_S)

    async def purge_if_owed(self) -> None:
        """Try once more, if the last purge failed."""
        if self._owes_purge:
            with suppress(StoreUnavailable):
                await self.purge(seconds=0)

    def close(self) -> None:
        """Finish the writes that are waiting."""
        self._closed = True
        begin_closing(self.engine)
        wait(self._checkpoints, _CLOSE_LIMIT_S)  # its connection would keep the file open
        for writers in (self._urgent, self._others):  # the first may add to the second's queue
            writers.close(_CLOSE_LIMIT_S / 2)
        self._readers.shutdown(wait=False, cancel_futures=True)
        if self.dialect == "sqlite":  # a child forked next would inherit the locks that one holds
            self._readers.join(_READERS_END_S)
        self.engine.dispose()

    async def _between_commits(self, step: Job[bool]) -> bool:
        """A step that SQLite can't do in a transaction. It runs once for all who ask at once."""
        if self._urgent.is_stalled:
            raise StoreUnavailable(_NOT_ANSWERING)
        is_done: bool = await asyncio.wrap_future(self._others.submit(_ALONE[step], None))
        if step is empty_log:
            self._owes_purge = not is_done
        return is_done

    def _read(self, job: Job[T]) -> T:
        try:
            with self.engine.connect() as connection, self._limited(connection):
                return job(connection)
        except exc.SQLAlchemyError as error:
            if refusal := refusal_in(error):
                self._refusal = refusal
            elif not isinstance(error, OUTAGES):
                raise
            raise StoreUnavailable(cause_of(error)) from error

    @contextmanager
    def _limited(self, connection: Connection) -> Iterator[None]:
        """Stop a SQLite scan that nobody waits for, as it would hold a reader, and the exit."""
        if self.dialect != "sqlite":
            yield
            return
        driver: Any = connection.connection.driver_connection
        ends_at = time.monotonic() + _READ_LIMIT_S
        driver.set_progress_handler(lambda: self._closed or time.monotonic() > ends_at, 100_000)
        try:
            yield
        finally:
            driver.set_progress_handler(None, 0)

    def _on_end(self, error: exc.SQLAlchemyError | None) -> None:
        """On a writer's thread, after each batch."""
        if error is None:
            self._outage = None
        elif refusal := refusal_in(error):
            self._refusal = refusal
        else:
            self._outage = cause_of(error)
        is_due = next(self._batches) % _BATCHES_TO_A_CHECKPOINT == 0
        if is_due and self.dialect == "sqlite" and not self._closed:
            with suppress(RuntimeError):  # `close` has come since, and ended the readers
                self._checkpoints = [self._readers.submit(self._read, checkpoint)]


def _run_each(connection: Connection, jobs: list[Job[Any]]) -> list[Any]:
    return [job(connection) for job in jobs]


def _run_once(step: Job[bool], connection: Connection, askers: list[None]) -> list[bool]:
    with connection.begin():  # which begins no transaction of SQLite's own
        return [step(connection)] * len(askers)


_ALONE: dict[Job[bool], WriteKind] = {
    step: WriteKind(partial(_run_once, step), in_transaction=False) for step in (compact, empty_log)
}


def _ping(connection: Connection, askers: list[None]) -> list[None]:
    run_statements(connection)
    return askers
