"""Fitting a monotone map from a judge's values to people's levels, and trying it out of sample."""

from collections.abc import Hashable, Sequence

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from tilsit.domain.base import Frozen
from tilsit.metrics.agreement import MIN_GROUPS, Floats, cohen_kappa, estimate, mean
from tilsit.metrics.estimates import Estimate

MIN_SAMPLES = 30
FOLDS = 10
#: Every place for a cut. The last is above the scale, for a level that should never be given.
_GRID = np.arange(100, 502) / 100


class MapTrial(Frozen):
    """A recalibration of one axis, tried on samples that it wasn't fitted to."""

    cuts: tuple[float, ...] = Field(description="The least value for levels 2 to 5.")
    raw_bias: float = Field(description="The value less people's level, with no map at all.")
    error_before: float = Field(description="Mean distance from people's level, in levels.")
    error_after: float
    gain: Estimate = Field(description="The first less the second.")
    kappa_before: float | None
    kappa_after: float | None
    helps: bool
    objection: str | None = Field(
        None, description="The harm that it would do to the call to regenerate, if any."
    )


def fit_cuts(values: Floats, levels: NDArray[np.int64]) -> tuple[float, ...]:
    """The least value for levels 2 to 5: isotonic regression under absolute error.

    That error is the sum of four counts, of samples on the wrong side of each cut, so each cut is
    found by itself. Least squares would pull every doubtful verdict to mid-scale, and so over the
    floors. Among equally good cuts, the nearest to plain rounding wins: where the samples say
    nothing, nothing changes.
    """
    cuts = []
    for level in range(2, 6):
        higher, lower = np.sort(values[levels >= level]), np.sort(values[levels < level])
        wrong = np.searchsorted(higher, _GRID) - np.searchsorted(lower, _GRID)
        best = _GRID[wrong == wrong.min()]
        cuts.append(best[np.abs(best - (level - 0.5)).argmin()])
    return tuple(np.maximum.accumulate(cuts).tolist())


def cross_validate(
    values: Sequence[float],
    judged: Sequence[int],
    people: Sequence[int],
    groups: Sequence[Hashable],
) -> MapTrial | None:
    """Compare the `judged` levels with mapped ones, each from a fit that left out its group.

    It helps if the error falls, by an interval that stays above 0, and weighted kappa doesn't:
    on a set of mostly 5s, a map that says 5 to everything has little error and no use.
    """
    numbers = {group: number for number, group in enumerate(dict.fromkeys(groups))}
    if len(values) < MIN_SAMPLES or len(numbers) < MIN_GROUPS:
        return None
    raw, before, wanted = np.array(values, dtype=float), np.array(judged), np.array(people)
    folds = np.array([numbers[group] % FOLDS for group in groups])
    after = np.empty_like(wanted)
    for fold in np.unique(folds):
        held = folds == fold
        cuts = fit_cuts(raw[~held], wanted[~held])
        after[held] = 1 + np.searchsorted(cuts, raw[held], side="right")
    error_before, error_after = np.abs(before - wanted), np.abs(after - wanted)
    gain = estimate(mean(error_before - error_after), groups)
    kappa_before, kappa_after = _kappa(before, wanted), _kappa(after, wanted)
    agrees = kappa_after is not None and kappa_after > 0 and kappa_after >= (kappa_before or 0)
    return MapTrial(
        cuts=fit_cuts(raw, wanted),
        raw_bias=float((raw - wanted).mean()),
        error_before=float(error_before.mean()),
        error_after=float(error_after.mean()),
        gain=gain,
        kappa_before=kappa_before,
        kappa_after=kappa_after,
        helps=agrees and gain.low is not None and gain.low > 0,
    )


def _kappa(first: NDArray[np.int64], second: NDArray[np.int64]) -> float | None:
    """Weighted kappa. All the pairs are passed as one item, which spares the resampling."""
    return estimate(cohen_kappa([list(zip(first, second, strict=True))], quadratic=True), [0]).value
