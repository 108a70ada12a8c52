"""The store of experiments. It raises StoreUnavailable if it can't answer."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from tilsit.domain.experiments import Experiment, Measure
from tilsit.metrics.sums import Moments


@dataclass(frozen=True)
class Arm:
    """One variant's sessions. The moments are of each session's own mean."""

    sessions: int
    grades: int
    measures: dict[Measure, Moments]


@dataclass(frozen=True)
class Enrolment:
    """An experiment's sessions by variant.

    `mixed` counts sessions that had several variants, and `loose` grades that had no session. Both
    are left out, and so are the `pending` ones, which were waiting for the judge when it stopped.
    """

    arms: dict[str, Arm]
    mixed: int = 0
    loose: int = 0
    pending: int = 0


class ExperimentStore(Protocol):
    async def save(self, make: Callable[[list[Experiment]], Experiment]) -> Experiment:
        """Store what `make` returns. It is given every experiment, and no other write overlaps."""

    async def get(self, name: str) -> Experiment | None: ...

    async def all(self) -> list[Experiment]:
        """Newest first."""

    async def delete(self, name: str) -> bool: ...

    async def is_final(self, experiment: Experiment) -> bool:
        """Whether its result is fixed. It isn't if a stop was cut short."""

    async def enrolment(self, experiment: Experiment, source: str) -> Enrolment:
        """The enrolment so far. For a stopped experiment, the first call fixes it for good."""
