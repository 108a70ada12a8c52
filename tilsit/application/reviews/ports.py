"""The stores of reviews, draws and corrections. Each raises StoreUnavailable if it can't answer."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import NamedTuple, Protocol

from tilsit.domain.corrections import Judgement
from tilsit.domain.draws import Candidate, Draw, Reach, Scope, StratumCounts
from tilsit.domain.reviews import DisagreementKind, Review


class OpenReview(NamedTuple):
    """A review that isn't settled.

    One that `was_offered` as a draw and that nobody reached is shown only when it is drawn again.
    """

    id: str
    grade_id: str
    reviewers: tuple[str, ...]
    was_offered: bool


class ReviewCounts(NamedTuple):
    """The open reviews by their number of ratings, and the settled ones by reason."""

    open: dict[int, int]
    settled: dict[str, int]


class ReviewStore(Protocol):
    async def waiting(self, drawn_in: Scope | None = None) -> list[OpenReview]:
        """The open reviews, or a scope's draws: the most rated first, and otherwise at random."""

    async def get(self, grade_ids: Sequence[str]) -> list[Review]:
        """The reviews of these grades, in order, less any that are gone or past a full page."""

    async def change(self, review_id: str, change: Callable[[Review], Review]) -> Review | None:
        """Apply `change` with no other write overlapping. None if there is no such review."""

    async def unsampled(self, limit: int) -> list[Review]:
        """Settled or disputed reviews whose ratings calibration has neither taken nor refused."""

    async def settled(
        self, profile: str | None, cursor: str | None, limit: int
    ) -> tuple[list[Review], str | None]:
        """A page of settled reviews, the latest first, and the next page's cursor."""

    async def counts(self, profile: str | None) -> ReviewCounts: ...


class Rated(NamedTuple):
    """The answers that people have rated as draws, and those that they rated for other reasons."""

    draws: int
    others: int


class DrawStore(Protocol):
    async def oldest(self) -> datetime | None:
        """When the oldest stored grade was given."""

    async def candidates(self, scope: Scope, counts: StratumCounts, limit: int) -> list[Candidate]:
        """Each stratum's `limit` lowest priorities. `counts` only helps to find them quickly."""

    async def offer(self, offered: Sequence[tuple[Candidate, Reach]]) -> None:
        """Make each a draw, with a review, whose first rating has that reach."""

    async def rated(self, scope: Scope) -> Rated: ...

    async def reached(self, scope: Scope) -> list[Draw]:
        """The draws among the scope's answers that reviewers have rated or skipped."""

    async def covered(self, scope: Scope) -> list[Scope]:
        """The scopes, in so far as they overlap this one, from which a draw has been rated."""

    async def count(self, scope: Scope) -> StratumCounts:
        """The stored answers that could be drawn. It reads each, so the scope must be short."""


class CorrectionStore(Protocol):
    async def put(self, correction: Judgement) -> bool:
        """Replace any earlier one of its grade. False if the grade has gone."""

    async def get(self, grade_id: str) -> Judgement | None: ...

    async def delete(self, grade_id: str) -> None: ...

    async def disagreements(
        self, profile: str | None, kind: DisagreementKind | None, cursor: str | None, limit: int
    ) -> tuple[list[Judgement], str | None]:
        """A page of corrections and settled reviews, the latest first, and the next's cursor."""

    async def count_disagreements(self, profile: str | None) -> dict[DisagreementKind, int]: ...
