"""The settings that the pipeline and the guard go by."""

from dataclasses import dataclass

from tilsit.domain.case import Mode
from tilsit.domain.delivery import OnReject


@dataclass(frozen=True)
class Policy:
    """A profile may override some of these, and a case its mode and its deadline."""

    enabled: bool = True
    mode: Mode = Mode.SYNC
    deadline_ms: int = 10_000
    sample_rate: float = 1.0
    max_regenerations: int = 1
    on_reject: OnReject = "withhold"
    fallback_text: str | None = None
