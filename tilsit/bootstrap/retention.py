"""Wires deletion, by age and by session, from the erasers of every feature."""

import logging
from collections.abc import Sequence
from math import inf

from tilsit.application.jobs.queue import JobKind
from tilsit.application.jobs.scheduler import REST_S, PeriodicTask
from tilsit.bootstrap.core import Core
from tilsit.bootstrap.feature import AsyncEraser, Feature
from tilsit.bootstrap.statistics import statistics_of
from tilsit.infrastructure.sql.erasure import Eraser, SqlErasure

log = logging.getLogger(__name__)

_EVERY_S = 3600

#: The tables that need no eraser, with what they hold. A test fails on any other that has none.
FREE_OF_TEXT = {
    "alerts": "figures, and the names of profiles and axes",
    "altered_responses": "the ids of responses and of their grades",
    "deployment": "a random id",
    "drift_episodes": "figures, and the names of profiles and axes",
    "drift_state": "figures, and the names of profiles and axes",
    "erased": "hashes, for a day",
    "experiments": "the operator's plans",
    "jobs": "ids and tickets",
    "recalibrations": "maps from one level to another",
    "reservations": "amounts of money",
    "review_draws": "the ids of grades, with each one's probability and outcome",
    "rollups": "sums by day and label",
    "spend": "amounts of money",
    "teachings": "the ids of grades, and the figures of a trial",
    "tilsit_version": "the schema's revision",
    "unsplit_grades": "the ids of grades, until an upgrade has counted them again",
    "workers": "random ids",
}


class Retention:
    """Deletes users' text from every table that has an eraser."""

    def __init__(self, core: Core, erasers: Sequence[Eraser | AsyncEraser]) -> None:
        self._core = core
        self._async = [each for each in erasers if isinstance(each, AsyncEraser)]
        self.rows = SqlErasure(core.database, [e for e in erasers if isinstance(e, Eraser)])
        self.tables = {*SqlErasure.TABLES, *(name for each in erasers for name in each.tables)}

    async def erase_session(self, session_id: str) -> dict[str, int]:
        deleted = await self.rows.erase_session(session_id)
        for eraser in self._async:
            deleted[eraser.counted_as] = await eraser.by_session(session_id)
        await self._core.database.purge(rewrite=True)
        return deleted

    async def expire(self, days: float) -> None:
        await statistics_of(self._core).catch_up(inf, REST_S)  # a grade stays until it is counted
        runs = sum([await eraser.by_age(days) for eraser in self._async if eraser.by_age])
        rows = await self.rows.expire(days)
        if runs or rows:
            await self._core.database.purge_soon(rewrite=True)
            log.info(
                "Deleted %d rows, and the text of %d runs, as older than %g days", rows, runs, days
            )


def build(core: Core, retention: Retention) -> Feature:
    """Retention is a job, done by one process of them all, or a task in one that does no jobs.

    Each process also does it once as it starts, since the period may have been shortened.
    """
    tasks = [
        PeriodicTask("deleting dead leases", _EVERY_S, retention.rows.expire_leases),
        PeriodicTask("forgetting old erasures", _EVERY_S, retention.rows.forget_erasures),
    ]
    if (days := core.settings.retention_days) is None:
        return Feature(tasks=tasks)
    has_run = False

    async def expire_if_no_job_does() -> None:
        nonlocal has_run
        if core.settings.run_jobs and not (has_run and core.jobs.started):
            await retention.expire(days)
            has_run = True

    return Feature(
        tasks=[*tasks, PeriodicTask("deleting old grades", _EVERY_S, expire_if_no_job_does)],
        jobs=[JobKind.periodic("retention", _EVERY_S, lambda: retention.expire(days))],
    )
