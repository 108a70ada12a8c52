"""Wires the pipeline, and grading in the background."""

import threading
import weakref
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from tilsit.application.checks import Checks
from tilsit.application.grading.deferred import GRADE, WEBHOOK, BackgroundGrading, send_result
from tilsit.application.grading.pipeline import Pipeline
from tilsit.application.grading.policy import Policy
from tilsit.application.jobs.queue import JobKind
from tilsit.application.judges.base import Judge
from tilsit.application.judges.local.unread import is_unreadable
from tilsit.bootstrap.core import Core
from tilsit.bootstrap.feature import Feature
from tilsit.domain.case import Mode
from tilsit.domain.errors import ConfigError, TilsitError
from tilsit.domain.profile import Profiles
from tilsit.domain.record import Record
from tilsit.infrastructure.sql.backlog import SqlBacklog, delete_session
from tilsit.infrastructure.sql.erasure import Eraser
from tilsit.infrastructure.telemetry.traces import callers_span
from tilsit.settings import Settings

#: With the pauses between them, about four minutes and about six hours.
_GRADE_TRIES = 8
_WEBHOOK_TRIES = 17
_WEBHOOKS_AT_ONCE = 16


@dataclass(frozen=True, kw_only=True)
class GradingFeature(Feature):
    pipeline: Pipeline


def build(core: Core, checks: Checks, judge: Judge | None) -> GradingFeature:
    settings = core.settings
    _validate(settings, core.profiles)
    cases = SqlBacklog(core.database, core.grades, lambda: own_queue.on_queued())
    pipeline = Pipeline(
        Policy(
            enabled=settings.enabled,
            mode=settings.mode,
            deadline_ms=settings.deadline_ms,
            sample_rate=settings.sample_rate,
            max_regenerations=settings.max_regenerations,
            on_reject=settings.on_reject,
            fallback_text=settings.fallback_text,
        ),
        core.profiles,
        checks,
        judge,
        core.grades,
        None if settings.store_text == "none" else cases,
        unreadable=lambda case: settings.judge_kind == "local" and is_unreadable(case),
        callers_span=callers_span,
    )
    own_queue: _OwnQueue = _OwnQueue(core, pipeline)

    def start_tasks_with_traffic(record: Record) -> None:
        if record.source.is_traffic:
            core.scheduler.start()

    return GradingFeature(
        pipeline=pipeline,
        jobs=_jobs(core, pipeline, cases) if settings.enabled else (),
        listeners=[start_tasks_with_traffic],
        erasers=[Eraser(["queued_cases"], "queued_cases", delete_session)],
        on_stop=[own_queue.finish],
    )


def _validate(settings: Settings, profiles: Profiles) -> None:
    modes = {f"TILSIT_MODE={settings.mode}": settings.mode} | {
        f"the mode {profile.mode} of the profile {name}": profile.mode
        for name, profile in profiles.by_name.items()
        if profile.mode
    }
    for source, mode in modes.items():
        if mode is not Mode.SYNC and settings.store_text == "none":
            raise ConfigError(
                f"{source} keeps each case on disk until it is graded, "
                "which TILSIT_STORE_TEXT=none forbids"
            )
    if settings.result_webhook_url and not settings.webhook_key:
        raise ConfigError("TILSIT_RESULT_WEBHOOK_URL needs TILSIT_WEBHOOK_SECRET")


def _jobs(core: Core, pipeline: Pipeline, cases: SqlBacklog) -> list[JobKind]:
    settings = core.settings
    url, key = settings.result_webhook_url, settings.webhook_key
    grading = BackgroundGrading(pipeline, cases, notify=url is not None)
    jobs = [JobKind(GRADE, grading.grade, settings.job_concurrency, _GRADE_TRIES, grading.give_up)]
    if url is not None and key is not None:
        from tilsit.infrastructure.webhook import Webhook

        send = partial(
            send_result, core.grades, Webhook(url.get_secret_value(), key, pauses=()).send
        )
        jobs.append(JobKind(WEBHOOK, send, _WEBHOOKS_AT_ONCE, _WEBHOOK_TRIES))
    return jobs


class _OwnQueue:
    """Makes a library a worker from the first case that it queues. A server is one already."""

    def __init__(self, core: Core, pipeline: Pipeline) -> None:
        self._core = core
        self._pipeline = pipeline
        self._is_worker = False

    def on_queued(self) -> None:
        core = self._core
        if core.settings.run_jobs and not core.jobs.started:
            # DBOS needs thread pools, and Python shuts them before every public hook: `atexit`, and
            # the end of the main thread. This private one is what shuts them. It refuses once that
            # has begun, and the case then waits on disk.
            with suppress(RuntimeError):
                threading._register_atexit(_at_exit, weakref.ref(self))  # type: ignore[attr-defined]
                self._is_worker = True
                core.jobs.start()
        core.jobs.wake()

    def finish_before_exit(self) -> None:
        if not self._core.jobs.stopped:
            with suppress(TilsitError):  # in a forked child, the queue is the parent's to finish
                self._core.loop_thread.run_sync(self.finish())

    async def finish(self) -> None:
        """A program may be the only worker there is, so it gives its queue time to empty."""
        await self._pipeline.late_checks.finish()
        jobs = self._core.jobs
        if self._is_worker and not jobs.stopped:
            await jobs.drain([GRADE, WEBHOOK])
            await jobs.stop(grace_s=0)


def _at_exit(alive: weakref.ref[_OwnQueue]) -> None:
    """The hook can't be taken back, so it must not keep a dropped grader's parts."""
    if queue := alive():
        queue.finish_before_exit()
