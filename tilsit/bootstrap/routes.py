"""Wires the HTTP routes. Only the server imports it, so that a library loads no FastAPI."""

from functools import partial

from fastapi import APIRouter

from tilsit.api.dashboard import files, playground
from tilsit.api.routes import (
    calibration,
    conversations,
    corrections,
    cost,
    drift,
    experiments,
    feedback,
    gaps,
    golden,
    grades,
    health,
    metrics,
    proxy,
    reviews,
    runs,
    sessions,
    stats,
    traces,
)
from tilsit.application.gaps.service import Gaps
from tilsit.application.proxy.service import Proxy
from tilsit.application.reviews.service import Reviews
from tilsit.application.runs.service import RunService
from tilsit.application.statistics.service import Statistics
from tilsit.bootstrap import privacy, telemetry
from tilsit.bootstrap.core import Core
from tilsit.bootstrap.experiments import experiments_of
from tilsit.bootstrap.feedback import feedback_of, surveys_of
from tilsit.bootstrap.monitoring import Monitoring
from tilsit.bootstrap.reviews import failure_rates_of
from tilsit.bootstrap.service import Service
from tilsit.bootstrap.statistics import statistics_of
from tilsit.bootstrap.traces import Receiving
from tilsit.infrastructure.files import csv_lines, read_rows
from tilsit.infrastructure.files.run_file import read_run
from tilsit.infrastructure.onnx.embedder import Embedder
from tilsit.infrastructure.sql.conversations import SqlConversations
from tilsit.infrastructure.telemetry.counters import Counters
from tilsit.settings.demo import DemoSettings


def for_grading(service: Service, counters: Counters) -> list[APIRouter]:
    core, statistics = service.core, statistics_of(service.core)
    scrub = privacy.message_scrubber(core.settings)
    gauges = telemetry.gauge_sources(core, service.monitoring.monitor)
    return [
        grades.router(service.grader, core.grades, statistics),
        cost.router(core.ledger, statistics),
        health.router(core.health, lambda: core.database.outage, scrub),
        metrics.router(partial(counters.scrape, gauges), statistics),
        sessions.router(service.retention.erase_session),
    ]


def for_proxy(core: Core, service: Proxy | None) -> list[APIRouter]:
    max_body, timeout_s = core.settings.proxy_body_mb * 2**20, core.settings.upstream_timeout_s
    return [proxy.router(service, max_body, timeout_s)] if service else []


def for_traces(receiving: Receiving) -> list[APIRouter]:
    return [traces.router(receiving.receiver)]


def for_monitoring(core: Core, monitoring: Monitoring) -> list[APIRouter]:
    return [
        corrections.router(monitoring.corrections, monitoring.teacher, statistics_of(core)),
        drift.router(monitoring.monitor),
        calibration.router(monitoring.calibration, monitoring.prober, monitoring.monitor),
    ]


def for_runs(core: Core, run_service: RunService) -> list[APIRouter]:
    formats = runs.Formats(partial(read_rows, needs_answer=False), read_run, csv_lines)
    return [runs.router(run_service, formats, core.settings.run_upload_mb * 2**20)]


def for_statistics(core: Core, statistics: Statistics, queue: Reviews) -> list[APIRouter]:
    """With the features that rest on the statistics, or read the stored grades as they do."""
    return [
        stats.router(statistics),
        feedback.router(feedback_of(core, statistics), surveys_of(core)),
        experiments.router(experiments_of(core, statistics)),
        gaps.router(Gaps(core.grades, Embedder(core.settings.models_dir), statistics)),
        golden.router(core.grades),
        conversations.router(SqlConversations(core.database)),
        reviews.router(queue, failure_rates_of(core, statistics), statistics),
    ]


def for_dashboard(service: Service) -> list[APIRouter]:
    settings = service.core.settings
    return [
        playground.router(service.grader),
        files.router(has_keys=bool(settings.key_roles), is_demo=isinstance(settings, DemoSettings)),
    ]
