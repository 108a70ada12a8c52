"""Where spans wait for the rest of their traces."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from tilsit.domain.traces.step import Step

MOST_SPANS = 10_000
MOST_TRACE_MB = 32

#: By trace, the session that it names, or None if that has been erased.
Owners = Mapping[str, str | None]


class Dropped(StrEnum):
    """Why a trace's spans were deleted, and its later ones are refused. The values are stored."""

    ERASED = "erased"
    TOO_LARGE = "too_large"


@dataclass(frozen=True)
class DueTrace:
    """A trace that is due to be closed.

    It has had `spans` in all. Those that wait came from `opened_at` to `last_at`.
    """

    id: str
    spans: int
    opened_at: float
    last_at: float


class WaitingSpans(Protocol):
    """The store of spans that wait.

    Times are in seconds since 1970. It raises StoreUnavailable where it can't answer.
    """

    async def add(
        self, traces: Mapping[str, Sequence[Step]], now: float, due_at: float, latest: float
    ) -> dict[str, Dropped]:
        """Store the steps that are new, and give the traces that take none.

        A trace that gained one falls due at `due_at`, but within `latest` seconds of its opening.
        It raises StoreUnavailable if too much is waiting already.
        """

    async def take_due(self, now: float, until: float) -> list[DueTrace]:
        """Some of the oldest. They fall due again at `until`, unless they are closed."""

    async def steps_of(self, trace_id: str) -> list[Step]: ...

    async def put_off(self, trace: DueTrace, due_at: float) -> None: ...

    async def close(self, trace: DueTrace, outlines: Sequence[Step]) -> Owners:
        """Put these in the place of their steps, and give its session if it has named one by now.

        The trace stays due if it has gained another step.
        """

    async def forget(self, trace: DueTrace) -> None:
        """Delete it whole, unless it has gained a step."""

    async def purge(self) -> None:
        """Take the text of what has been closed out of the database's files."""


class LateSessions(Protocol):
    async def name(self, owners: Owners) -> None:
        """Give these traces' grades their session where they have none, or erase them with it."""
