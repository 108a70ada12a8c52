"""An A/B test, and which variant a session gets."""

import hashlib
import secrets
from bisect import bisect_right
from datetime import datetime
from enum import StrEnum
from itertools import accumulate
from typing import Annotated

from pydantic import BeforeValidator, Field, StringConstraints

from tilsit.domain.base import Label, Strict
from tilsit.domain.feedback.reactions import Reaction
from tilsit.domain.record import Record

ExperimentName = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$")]
VariantName = Annotated[Label, Field(min_length=1)]


class Measure(StrEnum):
    """What variants are compared on. Tokens and latency are the host's."""

    SCORE = "score"
    THUMBS_UP = "thumbs_up"
    RATING = "rating"
    TOKENS = "tokens"
    LATENCY_MS = "latency_ms"

    @property
    def bounds(self) -> tuple[float, float]:
        known = {"score": (0.0, 100.0), "thumbs_up": (0.0, 1.0), "rating": (1.0, 5.0)}
        return known.get(self, (0.0, float("inf")))

    @property
    def higher_is_better(self) -> bool:
        return self not in (Measure.TOKENS, Measure.LATENCY_MS)


class Variant(Strict):
    name: VariantName
    weight: float = Field(1, ge=1e-6, le=1e6, description="Its share of sessions, in any unit.")


def _named(variant: object) -> object:
    return {"name": variant} if isinstance(variant, str) else variant


class ExperimentPlan(Strict):
    """An experiment's definition. It can't be changed, or sessions would change their variant."""

    name: ExperimentName
    variants: tuple[
        Annotated[Variant, BeforeValidator(_named, json_schema_input_type=Variant | str)], ...
    ] = Field(min_length=2, max_length=10, description="The first is the control.")
    goal: Measure = Field(Measure.SCORE, description="The one measure that names a winner.")
    salt: Label = Field(default_factory=lambda: secrets.token_hex(8), min_length=1)

    @property
    def names(self) -> list[str]:
        return [variant.name for variant in self.variants]

    def variant_for(self, session_id: str) -> str:
        digest = hashlib.sha256(f"{self.salt}:{self.name}:{session_id}".encode()).digest()
        edges = list(accumulate(variant.weight for variant in self.variants))
        return self.names[bisect_right(edges, int.from_bytes(digest[:6]) / 2**48 * edges[-1])]


class Experiment(ExperimentPlan):
    started_at: datetime
    stopped_at: datetime | None = None

    def covers(self, record: Record) -> bool:
        """Whether the answer was one of its variants', given while it ran."""
        made = record.created_at
        in_time = self.started_at <= made and (self.stopped_at is None or made < self.stopped_at)
        return in_time and record.case.variant in self.names


def grade_measures(record: Record) -> dict[Measure, float]:
    """A grade's measures. A placeholder has no score, but its tokens and latency count."""
    found = {Measure.SCORE: record.score} if record.counts_in_means else {}
    if host := record.case.generation:
        if host.input_tokens is not None or host.output_tokens is not None:
            found[Measure.TOKENS] = (host.input_tokens or 0) + (host.output_tokens or 0)
        if host.latency_ms is not None:
            found[Measure.LATENCY_MS] = host.latency_ms
    return found


def reaction_measures(reaction: Reaction) -> dict[Measure, float]:
    found = {Measure.THUMBS_UP: float(reaction.thumbs == "up")} if reaction.thumbs else {}
    return found | ({Measure.RATING: reaction.rating} if reaction.rating else {})
