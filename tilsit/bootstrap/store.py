"""Wires the upkeep of the database and of Redis."""

from tilsit.application.jobs.scheduler import PeriodicTask
from tilsit.bootstrap.core import Core
from tilsit.bootstrap.feature import Feature


def build(core: Core) -> Feature:
    tasks = [
        PeriodicTask("checking the database", 2, core.database.check),
        PeriodicTask("emptying SQLite's log", 2, core.database.purge_if_owed),
    ]
    if core.redis is not None:
        from tilsit.infrastructure.redis.ledger import RedisLedger

        assert isinstance(core.ledger, RedisLedger)
        tasks += [
            PeriodicTask("checking Redis", 1, core.redis.check),
            PeriodicTask("giving back unused budget", 5, core.ledger.sweep),
        ]
    return Feature(tasks=tasks)


def build_for_server(core: Core) -> Feature:
    """What `/health` needs kept up to date."""
    return Feature(tasks=[PeriodicTask("looking for jobs with no worker", 2, core.jobs.check)])
