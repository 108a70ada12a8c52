"""Wires the OTLP receiver. Every grader can erase what waits, and a server also grades it."""

import time
from dataclasses import dataclass

from tilsit.application.grading.pipeline import Pipeline
from tilsit.application.jobs.scheduler import PeriodicTask
from tilsit.application.traces.closing import TraceCloser
from tilsit.application.traces.receiver import Receiver
from tilsit.bootstrap.core import Core
from tilsit.bootstrap.feature import AsyncEraser, Feature
from tilsit.bootstrap.retention import Retention
from tilsit.infrastructure.sql.late_sessions import SqlLateSessions
from tilsit.infrastructure.sql.traces import SqlTraces, trace_spans, traces


@dataclass(frozen=True, kw_only=True)
class Receiving(Feature):
    """The feature that receives traces. Where the settings forbid that, `receiver` says why."""

    receiver: Receiver | str


def store_of(core: Core) -> SqlTraces:
    return SqlTraces(core.database, core.settings.trace_buffer_mb * 2**20)


def build(core: Core) -> Feature:
    store, tables = store_of(core), [traces.name, trace_spans.name]
    return Feature(erasers=[AsyncEraser(tables, "trace_spans", store.erase_session, store.expire)])


def build_for_server(core: Core, pipeline: Pipeline, retention: Retention) -> Receiving:
    """Where no text may be kept, it still closes the traces that were waiting from before."""
    settings, store = core.settings, store_of(core)
    if not settings.enabled:
        return Receiving(receiver="grading is switched off, by TILSIT_ENABLED")
    sessions = SqlLateSessions(core.database, retention.erase_session)
    wait_s = settings.trace_wait_s
    closer = TraceCloser(store, sessions, pipeline, core.grades, wait_s)
    receiver: Receiver | str = Receiver(store, sessions, core.profiles, wait_s)
    if settings.store_text == "none":
        receiver = "spans wait on disk to be graded, which TILSIT_STORE_TEXT=none forbids"
    return Receiving(
        receiver=receiver,
        tasks=[
            PeriodicTask("closing traces", min(1, wait_s), closer.close_due),
            PeriodicTask("forgetting closed traces", 60, lambda: store.forget_closed(time.time())),
        ],
    )
