"""A claim: one sentence, list item or table row of an answer, with its verdict."""

from enum import StrEnum

from pydantic import Field

from tilsit.domain.base import Frozen


class ClaimVerdict(StrEnum):
    SUPPORTED = "supported"
    CONTRADICTED = "contradicted"
    UNSUPPORTED = "unsupported"
    NO_CLAIM = "no_claim"


class ClaimKind(StrEnum):
    """What a faulty claim gets wrong. `date` covers times, and `name` covers ids."""

    NUMBER = "number"
    DATE = "date"
    NAME = "name"
    NEGATION = "negation"
    CONDITION = "condition"
    ACTION = "action"
    OTHER = "other"


class Claim(Frozen):
    """A claim at `answer[start:end]`, in code points. Only a fault has the last three fields."""

    start: int
    end: int
    verdict: ClaimVerdict
    kind: ClaimKind | None = None
    context: int | None = Field(None, description="The index of the nearest passage.")
    nearest: str | None = Field(None, description="What the nearest source says.")

    @property
    def is_faulty(self) -> bool:
        return self.verdict in (ClaimVerdict.CONTRADICTED, ClaimVerdict.UNSUPPORTED)
