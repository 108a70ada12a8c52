"""Lining up answers for review at random, from the grades that are stored."""

from datetime import date

from tilsit.application.reviews.ports import DrawStore, Rated
from tilsit.application.statistics.service import Statistics
from tilsit.domain.draws import DrawQueue, Scope, StratumCounts
from tilsit.domain.grade import EvalGrade
from tilsit.domain.statistics.period import Period, ProfileQuery, Traffic

#: The days that the queue draws from, unless it is asked for a period.
DAYS_DRAWN = 14
_SOURCES: tuple[Traffic, ...] = ("live", "shadow")


async def counts_by_day(
    statistics: Statistics, source: Traffic, period: Period, profile: str | None
) -> dict[date, StratumCounts]:
    """The answers behind the pass rate: no placeholder, and no `partial` rejection."""
    found = {}
    for day, sums in (await statistics.days(period, source, profile)).items():
        letters = sums.family("grade")
        rejected = letters.pop(EvalGrade.C.value, 0)
        found[date.fromisoformat(day)] = StratumCounts(rejected, sum(letters.values()))
    return found


def added(*counts: StratumCounts) -> StratumCounts:
    return StratumCounts(*map(sum, zip(*counts, strict=True)))


class Drawing:
    """Draws answers for review.

    At most `room` answers stand in line, and at most `share` of all verdicts is ever drawn.
    """

    def __init__(self, store: DrawStore, statistics: Statistics, share: float, room: int) -> None:
        self._store = store
        self._statistics = statistics
        self._share = share
        self._room = room

    async def scope_of(self, query: ProfileQuery) -> Scope:
        """It ends now at the latest, and leaves out the days whose grades have all expired."""
        await self._statistics.require(query.profile)
        now = self._statistics.now()
        if query.days is None and query.first is None:
            query = query.model_copy(update={"days": DAYS_DRAWN})
        period = query.period(now.date())
        oldest = (await self._store.oldest() or now).date()
        return Scope(
            since=max(period.since, Period(oldest, oldest).since),
            until=min(period.until, now),
            source=query.source,
            profile=query.profile,
        )

    async def line(self, scope: Scope) -> tuple[DrawQueue, Rated]:
        """The answers that are next, and how many of the scope's have been rated so far."""
        period, counts = Period(scope.since.date(), scope.until.date()), StratumCounts()
        for source in [scope.source] if scope.source else _SOURCES:
            days = await counts_by_day(self._statistics, source, period, scope.profile)
            counts = added(counts, *days.values())
        rated = await self._store.rated(scope)
        most = min(self._room, max(round(self._share * sum(counts)) - rated.draws, 0))
        candidates = await self._store.candidates(scope, counts, most + 1) if most else []
        return DrawQueue(candidates, counts, scope, most), rated

    async def offer(self, line: DrawQueue, grade_ids: set[str]) -> None:
        """Record the draws as far as the last of these reaches, before anybody rates it."""
        candidates = line.candidates
        end = max((n + 1 for n, c in enumerate(candidates) if c.grade_id in grade_ids), default=0)
        while end < len(candidates) and candidates[end].is_rated:
            end += 1
        if end:
            await self._store.offer([(candidates[n], line.reach_of(n)) for n in range(end)])
