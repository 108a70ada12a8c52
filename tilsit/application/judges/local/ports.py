"""The models that the local judge needs, and the threads that run them."""

from collections.abc import Callable, Sequence
from typing import Literal, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from tilsit.application.call_context import Priority
from tilsit.domain.claim import ClaimKind

T = TypeVar("T")
Floats = NDArray[np.float32]
State = Literal["idle", "fetching", "loading", "ready", "not_installed", "failed"]

#: What the trained model gives the log-odds of. `no_claim` is any sentence that asserts nothing.
#: `contradicted` and the kinds mean something only for one that is faulty.
OUTPUTS = ("faulty", "no_claim", "contradicted", *ClaimKind, "unsafe", "off_topic")


class Busy(Exception):
    """The models would not finish in the time that is left."""


class TextEncoder(Protocol):
    def embed(self, texts: Sequence[str]) -> Floats:
        """A unit vector for each text."""


class Models(Protocol):
    """They block, so call them inside `ModelRuntime.run`."""

    @property
    def embedder(self) -> TextEncoder: ...

    def verify(self, premise: str, hypothesis: str) -> dict[str, float]:
        """The trained model's `OUTPUTS`."""

    def answers(self, pairs: list[tuple[str, str]]) -> list[float]:
        """The log-odds that each pair's second text answers its first. It reads only English."""


class ModelRuntime(Protocol):
    @property
    def revisions(self) -> list[str]:
        """Which version of each model, and of the adapter, it runs."""

    @property
    def state(self) -> State: ...

    @property
    def failure(self) -> str | None:
        """Why there are no models, where that is a problem."""

    @property
    def expects_models(self) -> bool: ...

    def start(self, *, retry: bool = False) -> None:
        """Begin fetching or loading. With `retry`, look again for models that could not be had."""

    def close(self) -> None: ...

    async def models(
        self, seconds: float | None = None, priority: Priority = Priority.BATCH
    ) -> Models | None:
        """Wait for them. Interactive work waits only for models that are already on disk."""

    async def run(
        self,
        work: Callable[[], T],
        seconds: float | None = None,
        priority: Priority = Priority.BATCH,
        size: float = 1,
    ) -> T:
        """Do `work` off the event loop. It may raise TimeoutError, or Busy if interactive.

        `size` is how many usual cases it is expected to take as long as.
        """
