"""Wires what the metrics need: a judge, an embedder, a database and a price list."""

from functools import lru_cache
from pathlib import Path

from sqlalchemy import make_url
from sqlalchemy.exc import ArgumentError

from tilsit.application.llm.chat import Pricing
from tilsit.application.runs.catalogue.llm_assessor import LLMAssessor
from tilsit.application.runs.catalogue.local_assessor import LocalAssessor
from tilsit.application.runs.catalogue.ports import MetricDeps, SqlRunner
from tilsit.bootstrap.core import Core
from tilsit.domain.errors import ConfigError
from tilsit.infrastructure.sql_sandbox.limits import QueryLimits
from tilsit.infrastructure.sql_sandbox.sqlite import ReadOnlySqlite
from tilsit.settings.metrics import MetricsSettings


def metric_deps(core: Core) -> MetricDeps:
    """For use on `core.loop_thread`, where the judges are."""
    local = LocalAssessor(core.local) if core.local else None
    return MetricDeps(
        embedder=local,
        assessor=LLMAssessor(core.model) if core.model else local,
        database=sql_runner(core.settings),
        dialect=core.settings.sql_dialect,
        pricing_of=_list_pricing,
    )


def sql_runner(settings: MetricsSettings) -> SqlRunner | None:
    if settings.sql_url is None:
        return None
    limits = QueryLimits(settings.sql_timeout_ms / 1000, settings.sql_max_rows)
    given = settings.sql_url.get_secret_value()
    try:
        url = make_url(given) if "://" in given else make_url("sqlite://").set(database=given)
    except (ArgumentError, ValueError):
        raise ConfigError("TILSIT_SQL_URL is not a database's URL") from None
    if url.get_backend_name() == "sqlite":
        if not (path := Path(url.database or "").expanduser()).is_file():
            raise ConfigError(f"TILSIT_SQL_URL: there is no file {path}")
        return ReadOnlySqlite(path, limits)
    if url.get_backend_name() not in ("postgres", "postgresql"):
        raise ConfigError("TILSIT_SQL_URL must be a SQLite file or a postgresql:// URL")
    try:
        from tilsit.infrastructure.sql_sandbox.postgres import ReadOnlyPostgres
    except ImportError:
        raise ConfigError("TILSIT_SQL_URL needs Tilsit's `postgres` extra") from None
    return ReadOnlyPostgres(f"postgresql://{given.partition('://')[2]}", limits)


@lru_cache(maxsize=256)
def _list_pricing(model: str) -> Pricing | None:
    from tilsit.infrastructure.llm.prices import list_pricing

    return list_pricing(model, "")
