"""Watches the share of answers that are blocked, which have no levels for an axis to count.

It is a one-sided Bernoulli CUSUM: a sum of the log-likelihood ratios of "the odds of a block have
tripled" against "they are as in the baseline". Fewer blocks raise no alarm.
"""

import math
from dataclasses import dataclass, field

from tilsit.domain.monitoring.cusum import CEILING, DriftStatus

#: Answers before the share is watched. Its baseline goes on learning up to `_BASELINE_ANSWERS`.
_WARM_UP = 100
_BASELINE_ANSWERS = 3000
_ODDS_RATIO = 3.0
#: A share up to this is always normal, or a bot that never had a block would alarm at a few.
_MIN_NORMAL_SHARE = 0.01
_LIMIT = 11.0
_RECENT_ANSWERS = 200


@dataclass(slots=True)
class BlockMonitor:
    """The blocks in one kind of traffic.

    `recent` has 1 for each of the latest answers that was blocked, and 0 for any other. The
    run is the answers since `evidence`, the sum, was last zero. A run joins the baseline only when
    it ends with no alarm, so that the start of a rise is not learnt as normal.
    """

    warm: bool = False
    baseline_answers: int = 0
    baseline_blocks: int = 0
    evidence: float = 0.0
    alarm: bool = False
    run_answers: int = 0
    run_blocks: int = 0
    recent: list[int] = field(default_factory=list)

    def observe(self, blocked: bool) -> None:
        self.recent.append(int(blocked))
        del self.recent[:-_RECENT_ANSWERS]
        self.run_answers += 1
        self.run_blocks += blocked
        if self.warm:
            self._step(blocked)
        else:
            self._end_run()
            self.warm = self.baseline_answers >= _WARM_UP

    @property
    def status(self) -> DriftStatus:
        if self.alarm:
            return DriftStatus.DRIFTING
        return DriftStatus.STABLE if self.warm else DriftStatus.WARMING_UP

    @property
    def baseline(self) -> float | None:
        return self.baseline_blocks / self.baseline_answers if self.baseline_answers else None

    @property
    def share(self) -> float | None:
        """The share among the recent answers, or during an alarm, among those since the rise."""
        present = self._present()
        return sum(present) / len(present) if present else None

    def inherit(self, other: "BlockMonitor") -> None:
        """During the warm-up, take the other kind of traffic's baseline if it has one."""
        if other.warm and not self.warm:
            self.warm = True
            self.baseline_answers = other.baseline_answers
            self.baseline_blocks = other.baseline_blocks

    def rebaseline(self) -> None:
        """End an alarm, and take the share that raised it as normal."""
        if self.alarm:
            self.recent = self._present()
            self.baseline_answers, self.baseline_blocks = len(self.recent), sum(self.recent)
        self._end_run()

    def _step(self, blocked: bool) -> None:
        normal = self._highest_normal_share()
        step = blocked * math.log(_ODDS_RATIO) - math.log1p((_ODDS_RATIO - 1) * normal)
        self.evidence = min(self.evidence + step, _LIMIT * CEILING)
        # At a small share the sum falls slowly, so a full window of normal answers also clears it.
        is_long = self.run_answers >= _RECENT_ANSWERS
        if self.evidence <= 0 or (is_long and sum(self.recent) <= normal * _RECENT_ANSWERS):
            self._end_run()
        elif self.evidence >= _LIMIT:
            self.alarm = True

    def _highest_normal_share(self) -> float:
        """The baseline's upper Wilson bound at two standard errors, since it is an estimate."""
        n, blocks = self.baseline_answers, self.baseline_blocks
        upper = (blocks + 2 + 2 * math.sqrt(blocks * (n - blocks) / n + 1)) / (n + 4)
        return max(upper, _MIN_NORMAL_SHARE)

    def _present(self) -> list[int]:
        return self.recent[-self.run_answers :] if self.alarm else self.recent

    def _end_run(self) -> None:
        if not self.alarm and self.baseline_answers < _BASELINE_ANSWERS:
            self.baseline_answers += self.run_answers
            self.baseline_blocks += self.run_blocks
        self.evidence, self.alarm, self.run_answers, self.run_blocks = 0.0, False, 0, 0
