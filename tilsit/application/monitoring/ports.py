"""What monitoring needs from outside. Every store raises StoreUnavailable where it can't answer."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Protocol, TypeVar

from tilsit.domain.event import Event
from tilsit.domain.monitoring.drift import DriftChanges, DriftState
from tilsit.domain.monitoring.drift_report import Episode
from tilsit.domain.monitoring.recalibration import Recalibration
from tilsit.domain.monitoring.sample import Assessed, CalibrationSample, Origin, SampleReading
from tilsit.domain.monitoring.watch import Watch
from tilsit.domain.record import Record

T = TypeVar("T")


class DriftTransaction(Protocol):
    """A transaction on the drift state. No two overlap. `state` and `changes` are saved."""

    state: DriftState
    changes: DriftChanges

    def take_grades(self, limit: int) -> tuple[list[Record], bool]:
        """The oldest traffic that no transaction took yet, less if large, and if more waits."""

    def readings(self, version: str, ids: Collection[str]) -> dict[str, SampleReading]:
        """Each sample's reading by id: empty if it has none yet, and absent if it was deleted."""

    def put_readings(
        self, version: str, readings: Mapping[str, SampleReading], now: datetime
    ) -> None:
        """Store the readings, and move their samples to the back of the rotation."""


@dataclass(frozen=True)
class DriftSnapshot:
    """The state, for reading only, and whether grades are waiting to be counted."""

    state: DriftState
    has_unseen: bool


class DriftStore(Protocol):
    async def snapshot(self) -> DriftSnapshot: ...

    async def update(self, change: Callable[[DriftTransaction], T]) -> T:
        """Run `change` in a transaction, in another thread.

        It may run twice, so it must change nothing but the transaction.
        """

    async def episodes(
        self, since: datetime | None, until: datetime | None, limit: int
    ) -> list[Episode]:
        """The episodes that overlap the period, newest first."""


@dataclass(frozen=True)
class Roster:
    """The ids of a profile's samples, in the order in which to probe them, for one baseline.

    `watched` ones have their first verdicts and `fresh` ones lack them. `idle` ones can't reveal a
    change in the judge: a check blocks them, or a cascade settles them locally.
    """

    watched: list[str]
    fresh: list[str]
    idle: list[str]
    origins: set[Origin]

    @property
    def ids(self) -> list[str]:
        return [*self.watched, *self.fresh, *self.idle]


class SampleStore(Protocol):
    async def add(self, samples: Sequence[CalibrationSample], most: int) -> tuple[int, int]:
        """Add samples, and return how many were new and the total.

        Past `most`, it raises BadInput and adds none. A case that is there already is replaced, if
        it now comes with labels or ratings.
        """

    async def get(self, ids: Collection[str]) -> dict[str, CalibrationSample]: ...

    async def page(self, after: str, limit: int) -> tuple[list[CalibrationSample], bool]:
        """In order of id, and whether more follow. A page of large samples ends early."""

    async def delete(self, sample_id: str) -> bool: ...

    async def roster(self, watch: Watch) -> Roster: ...

    async def assessed(self, versions: Collection[str]) -> list[Assessed]:
        """Every sample, with its reading by whichever of these judge versions has one."""


class RecalibrationStore(Protocol):
    async def add(
        self, judge_versions: Sequence[str], cuts: Mapping[str, tuple[float, ...]], now: datetime
    ) -> Recalibration: ...

    async def roll_back(self, now: datetime) -> Recalibration | None:
        """Withdraw the one in force, and return it."""

    async def in_force(self) -> Recalibration | None: ...

    async def history(self) -> list[Recalibration]:
        """Newest first."""


@dataclass(frozen=True)
class TakenAlert:
    """An alert that one process has taken to deliver."""

    event: Event
    attempts: int


class Outbox(Protocol):
    async def take(self, now: float, seconds: float) -> TakenAlert | None:
        """Take the oldest alert if it is due, and make it due again after `seconds`."""

    async def put_off(self, event: Event, until: float) -> None: ...

    async def remove(self, event: Event) -> None: ...


class AlertReceiver(Protocol):
    async def send(self, event: Event) -> None:
        """Deliver the event, or raise DeliveryFailed."""
