"""The share of answers that fail, from reviews drawn at random within strata.

Each stratum's rate has Jeffreys' posterior, and the interval is that of their weighted sum. It is
worked out on a grid of quantiles, so the same reviews always give the same figures.
"""

import math
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy.special import betaincinv

from tilsit.domain.draws import Draw
from tilsit.metrics.estimates import Estimate

_GRID = (np.arange(200) + 0.5) / 200


@dataclass(frozen=True)
class Stratum:
    """A stratum of `size` answers, and what the `rated` ones say of them.

    `effective` is the number of equally likely draws that would be as precise: Kish's, or fewer
    where the failures have the large weights. `skipped` is the share of the answers that skipped
    draws stand for, and `rate` is that of the others.
    """

    size: int
    rated: int
    effective: float
    rate: float
    skipped: float = 0.0

    @classmethod
    def of(cls, size: int, draws: Sequence[Draw]) -> Self:
        """Each draw stands for as many answers as the inverse of its probability.

        Where `size` can't be right, as when old roll-ups lack profiles, it is estimated so too.
        """
        rated = [(1 / draw.probability, draw.failed) for draw in draws if draw.failed is not None]
        if not rated:
            return cls(size, 0, 0.0, 0.0, float(bool(draws)))
        total = sum(weight for weight, _ in rated)
        skipped = sum(1 / draw.probability for draw in draws if draw.failed is None)
        rate = sum(weight * failed for weight, failed in rated) / total
        effective = total**2 / sum(weight**2 for weight, _ in rated)
        variance = sum((weight * (failed - rate) / total) ** 2 for weight, failed in rated)
        if len({failed for _, failed in rated}) > 1:
            effective = min(effective, rate * (1 - rate) / variance)
        return cls(
            size=size if size >= len(draws) else round(total + skipped),
            rated=len(rated),
            effective=round(effective, 9),
            rate=rate,
            skipped=skipped / (total + skipped),
        )

    def quantiles(self) -> NDArray[np.float64]:
        """The quantiles of the rate, which is certain once every answer has been reviewed."""
        failed = self.rate * self.effective
        posterior = betaincinv(failed + 0.5, self.effective - failed + 0.5, _GRID)
        unseen = max(1 - self.effective / self.size, 0)
        return np.asarray(self.rate + math.sqrt(unseen) * (posterior - self.rate))

    def with_more(self, reviews: float) -> "Stratum":
        """The stratum as it is expected to be after more reviews, the skipped ones first."""
        added = min(reviews, self.size - self.effective)
        expected = (self.rate * self.effective + 0.5) / (self.effective + 1)
        effective = self.effective + added
        rate = (self.rate * self.effective + expected * added) / effective
        return Stratum(self.size, self.rated, effective, rate)


def failure_rate(rejected: Stratum, passed: Stratum) -> Estimate:
    """The rate over both strata. One that has answers must have a rated draw.

    The interval is the shortest that holds 95% of the posterior. Where no passed answer has been
    found to fail, that one ends too low, and the interval has equal tails instead.
    """
    strata = [stratum for stratum in (rejected, passed) if stratum.size]
    return _estimate(strata, shortest=passed.rate > 0)


def rate_within(stratum: Stratum) -> Estimate:
    """One stratum's rate, with Jeffreys' interval."""
    return _estimate([stratum], shortest=False)


def reviews_to_halve(rejected: Stratum, passed: Stratum, rejected_share: float) -> int:
    """About how many more reviews would halve the interval, if that share is of rejected ones."""

    def width(estimate: Estimate) -> float:
        return (estimate.high or 0) - (estimate.low or 0)

    def is_halved_by(more: int) -> bool:
        of_rejected = min(more * rejected_share, rejected.size - rejected.effective)
        of_rejected = max(of_rejected, more - (passed.size - passed.effective))
        pairs = ((rejected, of_rejected), (passed, more - of_rejected))
        grown = [stratum.with_more(added) if stratum.size else stratum for stratum, added in pairs]
        return width(failure_rate(*grown)) <= wanted

    wanted = width(failure_rate(rejected, passed)) / 2
    if not wanted:
        return 0
    skipped = sum(s.rated * s.skipped / (1 - s.skipped) for s in (rejected, passed) if s.rated)
    unreviewed = rejected.size + passed.size - rejected.rated - passed.rated
    least = min(max(round(skipped), 1), unreviewed)
    return least + bisect_left(range(least, unreviewed), True, key=is_halved_by)


def _estimate(strata: Sequence[Stratum], *, shortest: bool) -> Estimate:
    """A skipped draw counts as good at the interval's low end, and as failed at its high end."""
    size = sum(stratum.size for stratum in strata)
    value = unknown = 0.0
    sums = np.zeros(1)
    for stratum in strata:
        share = stratum.size / size
        value += share * stratum.rate
        unknown += share * stratum.skipped
        sums = np.add.outer(sums, share * (1 - stratum.skipped) * stratum.quantiles()).ravel()
    sums.sort()
    span = round(0.95 * len(sums))
    start = int(np.argmin(sums[span:] - sums[:-span])) if shortest else (len(sums) - span) // 2
    low, high = min(sums[start], value), max(sums[start + span] + unknown, value)
    return Estimate(
        value=round(value, 12),
        low=round(float(low), 12),
        high=round(min(float(high), 1.0), 12),
        n=sum(stratum.rated for stratum in strata),
    )
