"""Statistics on traffic over a period."""

import asyncio
import time
from collections.abc import Callable, Mapping
from datetime import date, datetime, timedelta
from typing import Literal

from pydantic import Field

from tilsit.application.statistics.failures import (
    DIMENSIONS,
    Failures,
    Rejections,
    Slice,
    reasons_in,
    slices_of,
)
from tilsit.application.statistics.figures import (
    FeedbackFigures,
    Figures,
    Prices,
    feedback_figures,
    figures_of,
)
from tilsit.application.statistics.ports import StatsStore
from tilsit.domain.base import Frozen, LanguageCode
from tilsit.domain.errors import BadInput
from tilsit.domain.record import Record
from tilsit.domain.result import utc_now
from tilsit.domain.statistics.period import Period, ProfileQuery, Traffic
from tilsit.domain.statistics.rollup import LANGUAGE, NAMED, OTHERS, PROFILE, Sums

GroupBy = Literal["day", "profile", "intent", "variant", "model", "language"]

MAX_GROUPS = 100
#: Grades to a transaction, which holds up every other write while it lasts.
BATCH = 64
#: How long a read may spend on a backlog, so that it shows the grades that were just posted.
_CATCH_UP_S = 0.25


class StatsQuery(ProfileQuery):
    group_by: GroupBy = "day"
    language: LanguageCode | None = Field(
        None, description="An ISO 639-1 code. `group_by` is then day, profile or language."
    )


class Group(Figures):
    key: str | None = Field(description="The day or the label. Null for grades without one.")
    others: bool = Field(False, description="It holds the labels that a day had no room for.")


class Stats(Frozen):
    first: date = Field(serialization_alias="from")
    last: date = Field(serialization_alias="to")
    source: Traffic
    profile: str | None
    language: str | None
    group_by: GroupBy
    caught_up: bool = Field(description="False while stored grades are waiting to be counted.")
    unsplit: int = Field(
        description="The period's grades that were counted before profiles and failures were, and "
        "have not been since. They are in no profile's figures."
    )
    total: Figures
    groups: tuple[Group, ...] = Field(description="Every day in order, or the busiest label first.")
    groups_left_out: int = Field(description=f"Labels beyond the busiest {MAX_GROUPS}.")


class Statistics:
    """Updates and reads the roll-ups. Any number, in any processes, may share one store.

    `source` is the traffic to report on by default, and `profiles` has that of each profile.
    """

    def __init__(
        self,
        store: StatsStore,
        prices: Prices,
        source: Traffic = "live",
        now: Callable[[], datetime] = utc_now,
        profiles: Mapping[str, Traffic] | None = None,
    ) -> None:
        self._profiles = profiles or {}
        self.source = source
        self.now = now
        self._store = store
        self._prices = prices

    async def catch_up(self, seconds: float = _CATCH_UP_S, rest_s: float = 0) -> bool:
        """Count the uncounted grades. Returns False if the time was up first."""
        until = time.monotonic() + seconds
        if await self._store.has_untallied():
            while await self._store.tally(BATCH):
                if time.monotonic() >= until:
                    return False
                await asyncio.sleep(rest_s)
        return True

    def source_of(self, profile: str | None) -> Traffic:
        return self._profiles.get(profile or "", self.source)

    async def profiles(self) -> list[str]:
        """Those that are set up here, and any other that has had traffic."""
        return list(dict.fromkeys([*self._profiles, *await self._store.profiles()]))

    async def require(self, profile: str | None) -> None:
        """Raise BadInput for a misspelt profile, whose figures would pass for a quiet period's."""
        if profile is not None and profile not in self._profiles:
            known = await self.profiles()
            if profile not in known:
                raise BadInput(f"unknown profile {profile!r}; choose from {', '.join(known)}")

    async def stats(self, query: StatsQuery) -> Stats:
        period, source = self._scope(query)
        return await self.over(period, source, query.group_by, query.profile, query.language)

    async def over(
        self,
        period: Period,
        source: Traffic,
        group_by: GroupBy,
        profile: str | None = None,
        language: str | None = None,
    ) -> Stats:
        caught_up = await self.catch_up()
        days, unsplit = await self._days(period, source, profile, timed=True, language=language)
        labels = {}
        if group_by != "day":
            labels = await self._labels(period, source, group_by, profile, language)

        def group(sums: Sums, span: Period, key: str | None, others: bool = False) -> Group:
            return Group(**dict(figures_of(sums, span, self._prices)), key=key, others=others)

        def groups() -> list[Group]:
            if group_by == "day":
                keys = {day: day.isoformat() for day in period.days}
                return [group(days.get(k, Sums()), Period(d, d), k) for d, k in keys.items()]
            busiest = sorted(labels, key=lambda label: (-labels[label].count("grades"), label))
            return [
                group(labels[k], period, k[1:] if k.startswith(NAMED) else None, k == OTHERS)
                for k in busiest[:MAX_GROUPS]
            ]

        def work_out() -> Stats:
            return Stats(
                first=period.first,
                last=period.last,
                source=source,
                profile=profile,
                language=language,
                group_by=group_by,
                caught_up=caught_up,
                unsplit=unsplit,
                total=figures_of(_total(days), period, self._prices),
                groups=tuple(groups()),
                groups_left_out=max(len(labels) - MAX_GROUPS, 0),
            )

        return await asyncio.to_thread(work_out)

    async def failures(self, query: ProfileQuery) -> Failures:
        return await self.failures_over(*self._scope(query), query.profile)

    async def failures_over(self, period: Period, source: Traffic, profile: str | None) -> Failures:
        caught_up = await self.catch_up()
        days, unsplit = await self._days(period, source, profile)
        earlier, unsplit_before = await self._days(period.previous, source, profile)
        now, before = _total(days), Sums() if profile and unsplit_before else _total(earlier)
        slices = {
            name: slices_of(await self._store.labels(source, period, name, profile))
            for name in DIMENSIONS
        }
        return Failures(
            first=period.first,
            last=period.last,
            source=source,
            profile=profile,
            caught_up=caught_up,
            unsplit=unsplit,
            total=Rejections.of(now),
            reasons=reasons_in(now, before),
            days=tuple(Slice.of(days.get(k, Sums()), key=k) for k in map(str, period.days)),
            by={name: tuple(found[:MAX_GROUPS]) for name, found in slices.items()},
            left_out={name: max(len(found) - MAX_GROUPS, 0) for name, found in slices.items()},
        )

    async def days(self, period: Period, source: Traffic, profile: str | None) -> dict[str, Sums]:
        """Each day that had traffic, by its ISO date."""
        return await self._store.days(source, period, profile)

    async def feedback(
        self, period: Period, source: Traffic, profile: str | None = None
    ) -> FeedbackFigures:
        await self.require(profile)
        days = await self._store.days(source, period, profile)
        return await asyncio.to_thread(lambda: feedback_figures(_total(days)))

    async def feedback_trend(self, days: int) -> FeedbackFigures:
        """The feedback of the last `days` days, today included, in one small read."""
        today = self.now().date()
        return await self.feedback(Period(today - timedelta(days - 1), today), self.source)

    async def worst(
        self, period: Period, source: Traffic, limit: int, profile: str | None = None
    ) -> list[Record]:
        return await self._store.worst(source, period, limit, profile)

    def _scope(self, query: ProfileQuery) -> tuple[Period, Traffic]:
        return query.period(self.now().date()), query.source or self.source_of(query.profile)

    async def _labels(
        self, period: Period, source: Traffic, by: str, profile: str | None, language: str | None
    ) -> dict[str, Sums]:
        """Languages are counted in all and within each profile, and within no other label."""
        store = self._store
        if language is None:
            return await store.labels(source, period, by, profile, timed=True)
        scopes: dict[str, str | None]
        if by == LANGUAGE:
            scopes = {language: profile}
        elif by == PROFILE:
            scopes = {name: name for name in ([profile] if profile else await store.profiles())}
        else:
            raise BadInput("with `language`, `group_by` is day, profile or language")
        return {
            NAMED + label: _total(days)
            for label, scope in scopes.items()
            if (days := await store.days(source, period, scope, timed=True, language=language))
        }

    async def _days(
        self,
        period: Period,
        source: Traffic,
        profile: str | None,
        *,
        timed: bool = False,
        language: str | None = None,
    ) -> tuple[dict[str, Sums], int]:
        """Each day's sums, and how many of the period's grades are in no profile's."""
        await self.require(profile)
        is_narrowed = bool(profile or language)
        days = await self._store.days(source, period, timed=timed and not is_narrowed)
        unsplit = sum(sums.count("grades") - sums.count("split") for sums in days.values())
        if is_narrowed:
            days = await self._store.days(source, period, profile, timed=timed, language=language)
        return days, unsplit


def _total(days: dict[str, Sums]) -> Sums:
    total = Sums()
    for sums in days.values():
        total.merge(sums)
    return total
