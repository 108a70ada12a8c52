"""The parts that every feature is built on: the database, the ledger and the judges."""

import asyncio
import logging
import sys
from contextlib import AsyncExitStack
from dataclasses import dataclass, field, replace
from importlib import import_module
from typing import TYPE_CHECKING, Any, Self

from tilsit.application.budget.ledger import Ledger
from tilsit.application.budget.watch import WatchedLedger
from tilsit.application.jobs.ports import Dispatcher
from tilsit.application.jobs.queue import JobQueue
from tilsit.application.jobs.scheduler import Scheduler
from tilsit.application.judges.base import Judge
from tilsit.application.judges.local.judge import LocalJudge
from tilsit.application.judges.taught import Taught
from tilsit.application.llm.chat import Tokens
from tilsit.application.llm.metered import MeteredModel
from tilsit.application.rate_limit import MemoryRateLimiter, RateLimiter
from tilsit.bootstrap import llm, local, privacy
from tilsit.domain.profile import Profiles
from tilsit.infrastructure.sql.database import Database
from tilsit.infrastructure.sql.engine import open_engine
from tilsit.infrastructure.sql.grade_store import SqlGrades
from tilsit.infrastructure.sql.jobs import SqlJobs
from tilsit.infrastructure.sql.ledger import SqlLedger
from tilsit.infrastructure.sql.migrate import deployment_id, location_of, migrate
from tilsit.infrastructure.sql.teachings import SqlTeachings, example_sets
from tilsit.loop import LoopThread
from tilsit.settings import Settings
from tilsit.settings.profiles import read_profiles

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop

if TYPE_CHECKING:
    from tilsit.infrastructure.redis.link import RedisLink

log = logging.getLogger(__name__)

#: In tokens. The instructions alone are longer.
_SHORTEST_PROMPT = 1000


@dataclass(frozen=True)
class Core:
    """The shared parts of one grader. All that is asynchronous runs on `loop_thread`.

    `judge` gives raw verdicts, before any recalibration. It is None with L1 alone. Beside an LLM
    judge, only streams need the local one, `for_sentences`. On closing, `stopping` unwinds while
    the jobs and the tasks still run, and `closing` after them.
    """

    settings: Settings
    profiles: Profiles
    database: Database
    grades: SqlGrades
    ledger: Ledger
    jobs: JobQueue
    closing: AsyncExitStack
    redis: "RedisLink | None" = None
    rate_limiter: RateLimiter | None = None
    model: MeteredModel | None = None
    budget: WatchedLedger | None = None
    local: LocalJudge | None = None
    llm: Taught | None = None
    for_sentences: LocalJudge | None = None
    judge: Judge | None = None
    loop_thread: LoopThread = field(default_factory=lambda: LoopThread(new_event_loop))
    scheduler: Scheduler = field(default_factory=Scheduler)
    stopping: AsyncExitStack = field(default_factory=AsyncExitStack)

    def health(self) -> dict[str, dict[str, Any] | None]:
        """Each part's state, with its `problem`, as it was last known. None for one it lacks."""
        budget = self.budget
        return {
            "judge": self.judge.health() if self.judge else {"kind": "none"},
            "store": {"problem": self.database.problem},
            "redis": {"problem": self.redis.problem} if self.redis else None,
            "budget": {"problem": budget.problem, "spent": budget.spent} if budget else None,
            "jobs": {"problem": self.jobs.problem},
        }

    async def aclose(self) -> None:
        await self.stopping.aclose()
        await self.jobs.stop()
        await self.scheduler.stop()
        await self.closing.aclose()

    def __enter__(self) -> Self:
        """For a core that has no grader to close it."""
        return self

    def __exit__(self, *_: object) -> None:
        self.loop_thread.run_sync(self.aclose())
        self.loop_thread.stop()


def open_store(settings: Settings) -> Core:
    """A core with no judge, which is all that a command needs that only reads."""
    core = unopened(settings)
    migrate(core.database.engine)
    log.info("Grades and the budget's ledger are kept in %s", location_of(core.database.engine))
    if settings.redis_url is None:
        return core
    return _with_redis(core, settings.redis_url.get_secret_value())


def _with_redis(core: Core, url: str) -> Core:
    from tilsit.infrastructure.redis.ledger import RedisLedger
    from tilsit.infrastructure.redis.link import RedisLink
    from tilsit.infrastructure.redis.rate_limit import RedisRateLimiter

    assert isinstance(core.ledger, SqlLedger)
    link = RedisLink(url, deployment_id(core.database.engine))
    ledger = RedisLedger(link, core.ledger)
    core.closing.push_async_callback(link.aclose)
    core.closing.push_async_callback(ledger.aclose)
    per_minute = core.settings.rate_limit_per_minute
    rate_limiter = RedisRateLimiter(link, per_minute) if per_minute else None
    return replace(core, redis=link, ledger=ledger, rate_limiter=rate_limiter)


def open_core(settings: Settings) -> Core:
    """The store, with the judge that the settings ask for."""
    store = open_store(settings)
    kind = settings.judge_kind if settings.enabled else "none"
    if kind == "none":
        return store
    local_judge = local.local_judge(settings)
    store.closing.callback(local_judge.close)
    if kind == "local":
        return replace(store, local=local_judge, for_sentences=local_judge, judge=local_judge)
    least_call = llm.pricing(settings)(Tokens(_SHORTEST_PROMPT, settings.judge_max_tokens))
    budget = WatchedLedger(store.ledger, store.profiles.by_name, least_call)
    model = llm.metered_model(settings, budget, store.closing)
    with store.database.engine.connect() as connection:
        examples = example_sets(connection)
    reload = SqlTeachings(store.database).example_sets
    judge = Taught(llm.llm_judge(settings, model), examples, reload)
    core = replace(
        store, model=model, budget=budget, llm=judge, for_sentences=local_judge, judge=judge
    )
    if kind == "llm":
        return core
    return replace(core, local=local_judge, judge=local.cascade(settings, local_judge, judge))


def unopened(settings: Settings) -> Core:
    """A core that has touched nothing yet, not even the database's file."""
    profiles = read_profiles(settings.profiles, settings.sources)
    database = Database(open_engine(settings.database_url.get_secret_value()))

    async def dispatcher() -> Dispatcher:
        await asyncio.to_thread(import_module, "dbos")  # slow enough to hold up requests
        from tilsit.infrastructure.dispatcher import DbosDispatcher

        url = database.engine.url.render_as_string(hide_password=False)
        return DbosDispatcher(open_engine(url, for_dbos=True))

    per_minute = settings.rate_limit_per_minute
    closing = AsyncExitStack()
    closing.callback(database.close)
    return Core(
        settings=settings,
        profiles=profiles,
        database=database,
        grades=SqlGrades(database, privacy.scrubber(settings)),
        ledger=SqlLedger(database, profiles.limits(settings.daily_budget_usd)),
        jobs=JobQueue(SqlJobs(database), dispatcher),
        closing=closing,
        rate_limiter=MemoryRateLimiter(per_minute) if per_minute else None,
    )
