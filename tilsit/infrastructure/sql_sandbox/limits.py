"""What one query may take."""

from dataclasses import dataclass

#: Queries run one at a time, so that none is slowed, or timed out, by another.
QUERIES_AT_ONCE = 1


@dataclass(frozen=True)
class QueryLimits:
    seconds: float = 5.0
    rows: int = 10_000
    size: int = 32 * 2**20

    @property
    def too_slow(self) -> str:
        return f"it ran for over {self.seconds:g} s"

    @property
    def too_big(self) -> str:
        return f"its result is over {self.rows} rows or {self.size >> 20} MiB"
