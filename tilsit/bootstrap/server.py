"""Puts the web application together, and serves it."""

import gc
import logging
import socket
import sys
from functools import partial

from fastapi import FastAPI
from starlette.middleware import Middleware

from tilsit.api import server
from tilsit.api.app import create_app
from tilsit.api.middleware.access import KeyGate, LocalGate
from tilsit.api.middleware.admission import Admission, AdmissionLimits
from tilsit.api.middleware.edge import Edge
from tilsit.api.middleware.otlp_errors import OtlpErrors
from tilsit.application.request_context import note_grade
from tilsit.bootstrap import privacy, proxy, reviews, routes, runs, store, telemetry, traces
from tilsit.bootstrap.core import Core
from tilsit.bootstrap.feature import Feature
from tilsit.bootstrap.service import open_service
from tilsit.bootstrap.statistics import statistics_of
from tilsit.domain.errors import ConfigError
from tilsit.infrastructure.telemetry import logs
from tilsit.infrastructure.telemetry.counters import Counters
from tilsit.settings import Settings, load_settings

log = logging.getLogger(__name__)

_SHORT_KEY = 16


def serve(settings: Settings, host: str, port: int, workers: int = 1) -> None:
    """Serve until a signal. Whatever stops it from starting is a ConfigError."""
    telemetry.start_logs(settings)
    with claim_address(settings, host, port) as listener:
        url = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
        server.run(
            partial(_start, settings, url),
            listener,
            workers,
            idle_s=settings.idle_timeout_s,
            drain_delay_s=settings.drain_delay_s,
            drain_s=settings.drain_timeout_s,
        )


def claim_address(settings: Settings, host: str, port: int) -> socket.socket:
    """Bind the address. A ConfigError if it is taken, or would be open to strangers."""
    listener = server.bind(host, port)
    if settings.upstream_api_key and not (settings.proxy_keys or server.is_loopback(listener)):
        listener.close()
        raise ConfigError(
            f"anyone who can reach {host} could spend with TILSIT_UPSTREAM_API_KEY: "
            "set TILSIT_PROXY_KEYS"
        )
    if not (settings.key_roles or settings.allow_keyless or server.is_loopback(listener)):
        listener.close()
        raise ConfigError(
            f"with no keys, anyone who can reach {host} could read every grade and spend the "
            "budget: set TILSIT_ADMIN_KEYS and TILSIT_API_KEYS, or TILSIT_ALLOW_KEYLESS=true"
        )
    return listener


def create_server(settings: Settings | None = None) -> FastAPI:
    """The ASGI application."""
    service = open_service(settings or load_settings())
    core = service.core
    counters = telemetry.observe(core, service.grader.pipeline)
    statistics = statistics_of(core)
    queue = reviews.reviews_of(core, statistics, service.monitoring.calibration)
    running = runs.build(service)
    proxying = proxy.build(service)
    receiving = traces.build_for_server(core, service.grader.pipeline, service.retention)
    service.install(
        running, proxying, receiving, reviews.build_for_server(queue), store.build_for_server(core)
    )
    service.install(Feature(listeners=[note_grade]))
    routers = [
        *routes.for_proxy(core, proxying.proxy),
        *routes.for_grading(service, counters),
        *routes.for_traces(receiving),
        *routes.for_monitoring(service.core, service.monitoring),
        *routes.for_runs(core, running.service),
        *routes.for_statistics(core, statistics, queue),
        *routes.for_dashboard(service),
    ]
    return create_app(routers, lambda _app: service.running(), middleware(core, counters))


def _start(settings: Settings, url: str) -> FastAPI:
    """Build the application, in each of the server's processes."""
    telemetry.start_logs(settings)
    with logs.unless_it_fails():
        app = create_server(settings)
    gc.set_threshold(20_000)  # a grade's objects are gone by then, and never walked
    gc.enable()
    # After each statement a writer waits this long for the GIL, if the loop is busy.
    sys.setswitchinterval(0.0005)
    gc.freeze()  # or each full collection walks every imported module, and stalls the loop
    if any(len(key) < _SHORT_KEY for key in settings.key_roles):
        log.warning("A key of under %d characters is easy to guess", _SHORT_KEY)
    log.info("Serving on %s, with %s", url, "keys" if settings.key_roles else "no keys")
    return app


def middleware(core: Core, counters: Counters) -> list[Middleware]:
    """The middleware, outermost first."""
    settings = core.settings

    def observe(method: str, route: str, status: int, seconds: float) -> None:
        counters.count_request(method, route, status)
        logs.log_request(method, route, status, seconds)

    if keys := settings.key_roles:
        gate = Middleware(KeyGate, keys, core.rate_limiter, settings.upstream_api_key is None)
    else:
        gate = Middleware(LocalGate, settings.host_names, settings.allow_keyless)
    limits = AdmissionLimits(
        requests=settings.max_in_flight,
        body_bytes=settings.max_in_flight_mb * 2**20,
        body_timeout_s=settings.body_timeout_s,
        deadline_ms=settings.deadline_ms,
    )
    return [
        Middleware(OtlpErrors),
        Middleware(Edge, observe, privacy.message_scrubber(settings)),
        gate,
        Middleware(Admission, limits, counters.count_shed),
    ]
