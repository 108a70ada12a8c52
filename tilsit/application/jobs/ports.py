"""The ports of the job queue: the table of jobs, and what shares them out among processes."""

from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True)
class Job:
    """A job that is due. `ticket` names one try, and `failures` counts the earlier ones."""

    ticket: str
    kind: str
    id: str
    failures: int


class JobStore(Protocol):
    """The table of jobs. It raises StoreUnavailable where it can't answer."""

    async def schedule(self, kind: str, every_s: float) -> None:
        """See that a periodic job exists, and is due within its period."""

    async def has_work(self, kinds: Collection[str], *, untried: bool = False) -> bool:
        """Whether any job is due or handed over. With `untried`: is waiting for its first try."""

    async def count(self) -> dict[str, int]: ...

    async def unattended(self, kinds: Collection[str], seconds: float) -> int:
        """How many jobs have been due for so long, or handed over, while no worker is alive."""

    async def take_due(self, kinds: Collection[str]) -> list[Job]:
        """Some of the oldest. They fall due again shortly unless they are `handed_over`."""

    async def handed_over(self, tickets: Collection[str]) -> None: ...

    async def get(self, ticket: str) -> Job | None: ...

    async def put_off(self, ticket: str, seconds: float, failures: int) -> None:
        """Make the job due again later, under a new ticket."""

    async def remove(self, ticket: str) -> None: ...

    async def beat(self, worker: str, seconds: float) -> set[str]:
        """Mark a worker as alive for `seconds`, and give all the workers that are."""


class Dispatcher(Protocol):
    """Shares jobs out among processes. It raises StoreUnavailable where it can't."""

    async def open(
        self, worker: str, concurrency: Mapping[str, int], perform: Callable[[str], Awaitable[None]]
    ) -> None:
        """Begin to call `perform` with tickets, for so many jobs of each kind at once."""

    async def submit(self, jobs: Sequence[Job]) -> None:
        """A ticket that it already has is ignored."""

    async def recover(self, alive: Callable[[], Awaitable[Collection[str]]]) -> None:
        """Share out again the jobs that dead workers hold."""

    async def forget_ended(self, abandoned: Callable[[str], Awaitable[None]]) -> None:
        """Drop the tickets that it is done with, first naming each that was never performed."""

    async def close(self) -> None:
        """Cancel what is being performed."""
