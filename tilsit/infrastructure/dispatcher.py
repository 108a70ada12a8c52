"""Shares jobs out among processes with DBOS, whose tables hold nothing but random tickets."""

import asyncio
import contextvars
import logging
import threading
import time
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from dbos import DBOS, DBOSConfig, DBOSPortableJSONSerializer, SetWorkflowID, WorkflowStatus
from dbos._migration import ensure_dbos_schema, run_dbos_migrations, should_migrate
from sqlalchemy import Engine, exc

from tilsit.application.jobs.ports import Job
from tilsit.domain.errors import StoreUnavailable
from tilsit.infrastructure.sql.engine import begin_closing, cause_of

log = logging.getLogger(__name__)
T = TypeVar("T")

#: DBOS gives a workflow only to a process of the same version, so this must outlast releases.
_VERSION = "1"
#: Workers that may die with a job in hand before that counts as one failed try.
_MOST_RECOVERIES = 3
_ENDED = ["SUCCESS", "ERROR", "CANCELLED", "MAX_RECOVERY_ATTEMPTS_EXCEEDED"]
_FORGET_AT_ONCE = 500
_SCHEMA = "tilsit_dbos"
#: Only tried, as an index that DBOS builds concurrently would wait for whoever waits for the lock.
_TRY_TO_LOCK = f"SELECT pg_try_advisory_xact_lock({int.from_bytes(b'tilsitdb')})"

_lifecycle = threading.Lock()
_current: "DbosDispatcher | None" = None  # DBOS is one to a process


@DBOS.workflow(name="tilsit_job", max_recovery_attempts=_MOST_RECOVERIES)
async def _job(kind: str, ticket: str) -> None:
    assert _current is not None
    try:
        await _current.perform(kind, ticket)
    except Exception:
        log.exception("A %s job could not be ended", kind)
        # DBOS stores a workflow's error, and this one may quote a user's text.
        raise RuntimeError("the job failed: see the log") from None


class DbosDispatcher:
    """One queue for each kind of job. It owns `engine`."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._closed = False

    async def open(
        self, worker: str, concurrency: Mapping[str, int], perform: Callable[[str], Awaitable[None]]
    ) -> None:
        self._loop = asyncio.get_running_loop()
        self._perform = perform
        self._kinds = list(concurrency)
        while not await _off_the_loop(partial(self._launch, worker, concurrency)):
            log.warning("Jobs wait for `tilsit worker`, as this process already uses DBOS")
            await asyncio.sleep(30)

    async def submit(self, jobs: Sequence[Job]) -> None:
        def enqueue() -> None:
            for job in jobs:
                with SetWorkflowID(job.ticket):
                    DBOS.enqueue_workflow(job.kind, _job, job.kind, job.ticket)
            for kind in {job.kind for job in jobs}:
                DBOS.wake_queue(kind)

        await _off_the_loop(enqueue)

    async def recover(self, alive: Callable[[], Awaitable[Collection[str]]]) -> None:
        holders = {held.executor_id or "" for held in await self._list(["PENDING"])}
        holders.discard(DBOS.executor_id)
        if holders and (dead := holders - set(await alive())):
            freed = await _off_the_loop(lambda: DBOS.recover_workflows(sorted(dead)))
            log.info("Took up %d jobs of workers that have gone", len(freed))

    async def forget_ended(self, abandoned: Callable[[str], Awaitable[None]]) -> None:
        more = True
        while more and (ended := await self._list(_ENDED, _FORGET_AT_ONCE)):
            for workflow in ended:
                if workflow.status != "SUCCESS":
                    await abandoned(workflow.workflow_id)
            tickets = [workflow.workflow_id for workflow in ended]
            await _off_the_loop(partial(DBOS.delete_workflows, tickets))
            more = len(ended) == _FORGET_AT_ONCE

    async def close(self) -> None:
        await asyncio.to_thread(self._destroy)

    async def perform(self, kind: str, ticket: str) -> None:
        """From DBOS's loop, on the grader's, and outside the workflow's context."""

        async def there() -> None:
            await self._perform(ticket)

        await asyncio.wrap_future(
            contextvars.Context().run(asyncio.run_coroutine_threadsafe, there(), self._loop)
        )
        # Its place in the queue is free once DBOS has recorded the end, a moment from now.
        asyncio.get_running_loop().call_later(0.05, self._wake, kind)

    def _wake(self, kind: str) -> None:
        if not self._closed:
            DBOS.wake_queue(kind)

    async def _list(self, statuses: list[str], limit: int | None = None) -> list[WorkflowStatus]:
        wanted: dict[str, Any] = {"status": statuses, "queue_name": self._kinds, "limit": limit}
        return await _off_the_loop(
            lambda: DBOS.list_workflows(**wanted, load_input=False, load_output=False)
        )

    def _launch(self, worker: str, concurrency: Mapping[str, int]) -> bool:
        global _current
        config: DBOSConfig = {
            "name": "tilsit",
            "system_database_url": self._engine.url.render_as_string(hide_password=True),
            "system_database_engine": self._engine,
            "dbos_system_schema": _SCHEMA,
            "application_version": _VERSION,
            "executor_id": worker,
            "serializer": DBOSPortableJSONSerializer(),
            "use_listen_notify": False,
            "max_executor_threads": 4,
            "log_level": "WARNING",
        }
        self._migrate()
        with _lifecycle:
            if self._closed:
                return False
            # With a handler in place, DBOS adds no console of its own and logs like the rest.
            if not (dbos_log := logging.getLogger("dbos")).handlers:
                dbos_log.addHandler(logging.NullHandler())
            DBOS(config=config)  # which changes nothing if the process has one already
            if DBOS.executor_id != worker:
                return False
            _current = self
            try:
                DBOS.listen_queues(self._kinds)
                DBOS.launch()
                for kind, most in concurrency.items():
                    DBOS.register_queue(kind, worker_concurrency=most)
            except BaseException:
                DBOS.destroy()
                _current = None
                raise
            return True

    def _migrate(self) -> None:
        """Bring DBOS's tables on PostgreSQL up to date, under a transaction's lock.

        DBOS would take a session's lock, which behind pgbouncer keeps nobody out and is never
        released. With nothing left to migrate, it takes none.
        """
        engine = self._engine
        while (
            engine.name != "sqlite" and not self._closed and should_migrate(engine, _SCHEMA, False)
        ):
            with engine.begin() as connection:
                if connection.exec_driver_sql(_TRY_TO_LOCK).scalar():
                    ensure_dbos_schema(engine, _SCHEMA)
                    return run_dbos_migrations(engine, _SCHEMA, False)
            time.sleep(0.2)
        return None

    def _destroy(self) -> None:
        global _current
        self._closed = True
        begin_closing(self._engine)
        with _lifecycle:
            if _current is self:
                DBOS.destroy()
                _current = None
        self._engine.dispose()


async def _off_the_loop(call: Callable[[], T]) -> T:
    try:
        return await asyncio.to_thread(call)
    except exc.SQLAlchemyError as error:
        raise StoreUnavailable(cause_of(error)) from error
