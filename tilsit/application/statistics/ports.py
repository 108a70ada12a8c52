"""The store of the roll-ups. It raises StoreUnavailable if it can't answer."""

from typing import Protocol

from tilsit.domain.record import Record
from tilsit.domain.statistics.period import Period
from tilsit.domain.statistics.rollup import Sums


class StatsStore(Protocol):
    async def has_untallied(self) -> bool: ...

    async def tally(self, limit: int) -> bool:
        """Count the oldest grades that no process has yet, fewer if large. Say if more wait."""

    async def days(
        self,
        source: str,
        period: Period,
        profile: str | None = None,
        *,
        timed: bool = False,
        language: str | None = None,
    ) -> dict[str, Sums]:
        """Each day that had traffic, by its ISO date. It has no timings unless `timed`."""

    async def labels(
        self,
        source: str,
        period: Period,
        dimension: str,
        profile: str | None = None,
        *,
        timed: bool = False,
    ) -> dict[str, Sums]:
        """Each stored label's sums over the whole period."""

    async def profiles(self) -> list[str]:
        """Those that have ever had traffic."""

    async def worst(
        self, source: str, period: Period, limit: int, profile: str | None = None
    ) -> list[Record]:
        """The verdicts with the lowest scores, the newest first among equals."""
