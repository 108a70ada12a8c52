"""The threads that write to the database, each on its own connection, many writes to a commit."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import nullcontext
from typing import Any, NamedTuple

from sqlalchemy import Connection, Engine, exc

from tilsit.domain.errors import StoreUnavailable
from tilsit.infrastructure.sql.engine import OUTAGES, cause_of
from tilsit.infrastructure.sql.locks import Lock, evict_frozen_holders, gave_way, writing
from tilsit.infrastructure.sql.refusals import refusal_in

_MOST_WAITING = 10_000
#: A batch that takes this long means a frozen or locked database.
_STALLED_S = 3.0
_LONGEST_WAIT_FOR_LOCKS_S = 120.0
#: A round trip costs a millisecond of CPU, however many writes share it. So while writes overlap
#: and the process uses over this share of a core, each kind's are gathered for so long.
_BUSY_SHARE, _GATHER_S = 0.7, 0.025
_SAMPLE_S = 0.5


class WriteKind(NamedTuple):
    """Writes that can be done together. `work` takes their items, and gives a result for each.

    Unless `in_transaction`, it makes its own, and must be safe to repeat after a commit.
    """

    work: Callable[[Connection, list[Any]], Sequence[Any]]
    locks: frozenset[Lock] = frozenset()
    in_transaction: bool = True

    @property
    def exclusive_locks(self) -> list[Lock]:
        return [lock for lock in self.locks if not lock.is_shared]


class _Write(NamedTuple):
    item: Any
    future: Future[Any]


_Batch = dict[WriteKind, list[_Write]]


class _Load:
    """Whether the process was short of CPU lately, with several callers for one kind of write."""

    def __init__(self) -> None:
        self.has_overlap = False
        self._is_high = False
        self._sampled = time.monotonic(), time.process_time()

    def is_high(self) -> bool:
        now, (then, cpu_then) = time.monotonic(), self._sampled
        if now - then > _SAMPLE_S:
            cpu = time.process_time()
            self._is_high = self.has_overlap and cpu - cpu_then > _BUSY_SHARE * (now - then)
            self._sampled, self.has_overlap = (now, cpu), False
        return self._is_high


class Writers:
    """Up to `count` threads, which start on demand, since a host may make its grader and then fork.

    A thread takes up to `most` waiting writes of one kind, or on SQLite of all kinds. It passes
    over a kind whose lock another thread holds. `on_end` hears of each batch, and of its outage.
    """

    def __init__(
        self,
        engine: Engine,
        count: int,
        most: int,
        on_end: Callable[[exc.SQLAlchemyError | None], None],
    ) -> None:
        self._engine = engine
        self._count = count
        self._most = most
        self._on_end = on_end
        self._changed = threading.Condition()
        self._waiting: dict[WriteKind, deque[_Write]] = {}
        self._size = self._idle = 0
        self._threads: list[threading.Thread] = []
        self._busy_since: dict[int, float] = {}
        self._running: list[WriteKind] = []
        self._gathering: set[WriteKind] = set()
        self._load = _Load()
        self._closed = False

    @property
    def is_stalled(self) -> bool:
        since = [*self._busy_since.values()]
        return bool(since) and time.monotonic() - min(since) > _STALLED_S

    def submit(self, kind: WriteKind, item: Any) -> Future[Any]:
        future: Future[Any] = Future()
        with self._changed:
            if self._closed:
                future.set_exception(StoreUnavailable("the database is closed"))
            elif self._size >= _MOST_WAITING:
                future.set_exception(StoreUnavailable("too many writes are waiting"))
            else:
                is_new = kind not in self._waiting
                self._waiting.setdefault(kind, deque()).append(_Write(item, future))
                self._size += 1
                self._load.has_overlap |= not is_new or kind in self._running
                if is_new:  # else a thread is on its way already
                    self._wake_one()
        return future

    def close(self, seconds: float) -> None:
        """Finish the writes that are waiting, within so long."""
        give_up_at = time.monotonic() + seconds
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        for thread in self._threads:
            thread.join(max(give_up_at - time.monotonic(), 0))

    def _wake_one(self) -> None:
        if self._idle:
            self._idle -= 1
            self._changed.notify()
        elif len(self._threads) < self._count and not self._closed:
            thread = threading.Thread(target=self._serve, name="tilsit-writer", daemon=True)
            thread.start()
            self._threads.append(thread)

    def _serve(self) -> None:
        session, me = _Session(self._engine, self._on_end), threading.get_ident()
        while taken := self._take():
            self._busy_since[me] = time.monotonic()
            session.commit(_not_cancelled(taken))
            del self._busy_since[me]
            with self._changed:
                for kind in taken:
                    self._running.remove(kind)
            del taken  # which holds users' text
        session.disconnect()

    def _take(self) -> _Batch:
        """The next batch. It is empty once nothing is left for this thread after `close`."""
        with self._changed:
            while not (free := list(self._free_kinds())):
                if self._closed:
                    return {}
                self._idle += 1
                self._changed.wait()
            is_sqlite = self._engine.dialect.name == "sqlite"
            if not is_sqlite and self._load.is_high():
                self._gather(free[0])
            mixes = is_sqlite and free[0].in_transaction
            batch: _Batch = {}
            for kind in [k for k in free if k.in_transaction] if mixes else free[:1]:
                writes = self._waiting.pop(kind)
                batch[kind] = [writes.popleft() for _ in range(min(len(writes), self._most))]
                self._size -= len(batch[kind])
                self._running.append(kind)
                if writes:
                    self._waiting[kind] = writes
            if any(self._free_kinds()):
                self._wake_one()
            return batch

    def _gather(self, kind: WriteKind) -> None:
        """Let more writes of this kind arrive, while other threads see to the other kinds."""
        self._gathering.add(kind)
        if any(self._free_kinds()):
            self._wake_one()
        self._changed.release()
        try:
            time.sleep(_GATHER_S)
        finally:
            self._changed.acquire()
            self._gathering.remove(kind)

    def _free_kinds(self) -> Iterator[WriteKind]:
        """Those that need no lock which a thread holds, or an earlier kind is waiting for."""
        in_hand = (*self._running, *self._gathering)
        taken = {lock for kind in in_hand for lock in kind.exclusive_locks}
        for kind in self._waiting:
            if taken.isdisjoint(kind.locks) and kind not in self._gathering:
                yield kind
            else:
                taken.update(kind.exclusive_locks)


def _not_cancelled(batch: _Batch) -> _Batch:
    wanted = {
        kind: [write for write in writes if write.future.set_running_or_notify_cancel()]
        for kind, writes in batch.items()
    }
    return {kind: writes for kind, writes in wanted.items() if writes}


class _Session:
    """One thread's connection, which is made again after an outage."""

    def __init__(self, engine: Engine, on_end: Callable[[exc.SQLAlchemyError | None], None]):
        self._engine = engine
        self._on_end = on_end
        self._connection: Connection | None = None
        self._may_repeat = False

    def commit(self, batch: _Batch) -> None:
        """Do the writes, and settle their futures."""
        if not (writes := [write for each in batch.values() for write in each]):
            return None
        reused = self._connection is not None
        try:
            results = self._until_it_has_its_locks(batch)
        except OUTAGES as error:
            was_lost = self._is_lost()
            self.disconnect()
            if reused and was_lost and self._may_repeat:
                return self.commit(batch)  # the server has restarted since the last write
            self._on_end(error)
            for write in writes:
                write.future.set_exception(StoreUnavailable(cause_of(error)))
        except Exception as error:
            if len(writes) == 1:
                return writes[0].future.set_exception(self._translated(error))
            for kind, each in batch.items():  # so that the write at fault fails alone
                for write in each:
                    self.commit({kind: [write]})
        else:
            self._on_end(None)
            for write, result in zip(writes, results, strict=True):
                write.future.set_result(result)

    def disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            connection.invalidate()
            connection.close()

    def _translated(self, error: Exception) -> Exception:
        """One write's error. A damaged or forbidden table is the database's fault, not its own."""
        if not (isinstance(error, exc.SQLAlchemyError) and refusal_in(error)):
            return error
        self._on_end(error)
        return StoreUnavailable(cause_of(error))

    def _until_it_has_its_locks(self, batch: _Batch) -> list[Any]:
        connection = self._connection = self._connection or self._engine.connect()
        first = next(iter(batch))
        give_up_at = time.monotonic() + _LONGEST_WAIT_FOR_LOCKS_S
        while True:
            self._may_repeat = True
            try:
                with writing(connection, *first.locks) if first.in_transaction else nullcontext():
                    self._may_repeat = not first.in_transaction
                    return [
                        result
                        for kind, writes in batch.items()
                        for result in kind.work(connection, [write.item for write in writes])
                    ]
            except exc.OperationalError as error:
                if not gave_way(error) or time.monotonic() > give_up_at:
                    raise
            evict_frozen_holders(connection)

    def _is_lost(self) -> bool:
        connection = self._connection
        return connection is not None and (
            connection.invalidated
            or getattr(connection.connection.driver_connection, "closed", False)
        )
