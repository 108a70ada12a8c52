"""Drawing answers for review at random, within the judge's two strata: rejected and passed.

Every answer has a random priority from 0 to 1, and reviewers get the lowest that nobody has rated.
Once they have come as far as some priority, every answer that was there by then has been drawn with
just that probability. So it follows their pace, and no queue can be too full for an answer.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from tilsit.domain.base import Frozen
from tilsit.domain.statistics.period import Traffic

_DIGITS = 13


def priority_of(grade_id: str) -> float:
    """A grade's id is random, so the order of ids is that of priorities."""
    return int(grade_id[:_DIGITS], 16) / (1 << 4 * _DIGITS)


class Scope(Frozen):
    """The answers to draw from. None is every source, or every profile. `until` is excluded."""

    since: datetime
    until: datetime
    source: Traffic | None = None
    profile: str | None = None


class StratumCounts(NamedTuple):
    """The answers in each stratum."""

    rejected: int = 0
    passed: int = 0

    @property
    def rejected_share_of_draws(self) -> float:
        """The share of draws that are rejected answers.

        It is a third, rising to a half as the judge rejects more, and never under their own share.
        """
        own = self.rejected / max(sum(self), 1)
        return max(1 / 3, min(1.5 * own, 0.5), own)

    @property
    def boost(self) -> float:
        """How many times as likely a rejected answer is to be drawn as a passed one."""
        if self.rejected >= self.passed:
            return 1.0
        share = self.rejected_share_of_draws
        return max(share / (1 - share) * self.passed / max(self.rejected, 1), 1.0)


class Candidate(NamedTuple):
    """An answer that is no rated draw yet. It `is_rated` if it was reviewed for another reason."""

    grade_id: str
    rejected: bool
    is_rated: bool = False


class Reach(Frozen):
    """How far reviewers have come once they rate a draw: each stratum's probability in `scope`."""

    scope: Scope
    rejected: float
    passed: float


class Draw(NamedTuple):
    """An answer that reviewers have reached. `failed` is None if they skipped it.

    It is 0 or 1, or one half while two reviewers differ on that.
    """

    rejected: bool
    probability: float
    failed: float | None
    is_settled: bool = True


class DrawQueue:
    """The next `most` answers to review, with the two strata mixed in a random order.

    `candidates` has each stratum's `most` + 1 lowest priorities, or all that it has.
    """

    def __init__(
        self, candidates: Sequence[Candidate], counts: StratumCounts, scope: Scope, most: int
    ) -> None:
        self._boost = counts.boost
        self._scope = scope
        ordered = sorted(candidates, key=self._key)
        self.candidates = ordered[:most]
        self._beyond = ordered[most : most + 1]

    def reach_of(self, place: int) -> Reach:
        """The reach of a rating at this place: as far as the next answer that needs one."""
        waiting = (each for each in self.candidates[place + 1 :] if not each.is_rated)
        following = next(waiting, None) or next(iter(self._beyond), None)
        if following is None:
            return Reach(scope=self._scope, rejected=1, passed=1)
        key = self._key(following)
        # Its own priority is taken as it is, since rounding must not carry the reach past it.
        rejected = priority_of(following.grade_id) if following.rejected else key * self._boost
        return Reach(scope=self._scope, rejected=min(rejected, 1), passed=key)

    def _key(self, candidate: Candidate) -> float:
        return priority_of(candidate.grade_id) / (self._boost if candidate.rejected else 1)
