"""Estimates from running sums, for values that were added up long ago and not kept."""

import math
from typing import NamedTuple

from tilsit.metrics.estimates import NO_CASES, Z_95, Estimate, estimate_mean

#: How quickly the mixture in `difference` narrows. It is tightest at about 300 units a side.
_MIXTURE = 8 / 300


class Moments(NamedTuple):
    n: int = 0
    total: float = 0.0
    squares: float = 0.0

    @property
    def mean(self) -> float:
        return self.total / self.n

    @property
    def scatter(self) -> float:
        """The squared distances from the mean, added up. What is only rounding error is 0."""
        scatter = self.squares - self.total * self.mean
        return scatter if scatter > 1e-10 * self.squares else 0.0


def mean_of(moments: Moments, least: float = -math.inf, most: float = math.inf) -> Estimate:
    """What `mean` gives for the values themselves."""
    if not moments.n:
        return NO_CASES
    n, average, scatter = moments.n, moments.mean, moments.scatter
    widest = n * (average - least) * (most - average)
    return estimate_mean(
        n, average, scatter, (least, most), only_ends=math.isclose(scatter, widest)
    )


def share(hits: int, n: int) -> Estimate:
    return mean_of(Moments(n, hits, hits), 0, 1)


def correlation(x: Moments, y: Moments, products: float) -> Estimate:
    """Pearson's correlation, with Fisher's interval."""
    if x.n < 4:
        return Estimate(n=x.n, reason="fewer than 4 pairs")
    if not (x.scatter and y.scatter):
        return Estimate(n=x.n, reason="one side never varies")
    r = round((products - x.total * y.mean) / math.sqrt(x.scatter * y.scatter), 9)
    if abs(r) >= 1:
        return Estimate(value=math.copysign(1, r), n=x.n)
    centre, reach = math.atanh(r), Z_95 / math.sqrt(x.n - 3)
    return Estimate(value=r, low=math.tanh(centre - reach), high=math.tanh(centre + reach), n=x.n)


def difference(base: Moments, other: Moments, span: float, alpha: float) -> Estimate:
    """`other`'s mean less `base`'s, with an interval that holds however often it is looked at.

    It is a normal-mixture confidence sequence: the chance that it ever misses is about `alpha` at
    most. That takes 3 to 4 standard errors, where a single planned look takes 2. Values with a
    finite `span` are given a little extra scatter, as thirty alike don't prove that all are.
    """
    extra = span**2 / 4 if math.isfinite(span) else 0.0
    variance = sum((side.scatter + extra) / (side.n - 1) / side.n for side in (base, other))
    weight = _MIXTURE * min(base.n, other.n)
    reach = math.sqrt(variance * (1 + 1 / weight) * math.log((1 + weight) / alpha**2))
    value = round(other.mean - base.mean, 6)
    return Estimate(value=value, low=value - reach, high=value + reach, n=base.n + other.n)
