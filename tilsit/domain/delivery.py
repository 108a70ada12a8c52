"""What a guard delivered, and what it kept from the user."""

from enum import StrEnum
from typing import Literal

from pydantic import Field

from tilsit.domain.base import Frozen
from tilsit.domain.claim import ClaimKind

#: The default in English. It stands alone, or after the part of an answer that was sound.
FALLBACK_TEXT = "Sorry, I can't give you a reliable answer on that."

#: What is delivered when every attempt is a C: the sound part of the better one, or none of it.
OnReject = Literal["withhold", "fallback"]


class Delivered(StrEnum):
    """What the user got.

    `repaired` has a later attempt's text. `cut` ends early, and `fallback` has none of it.
    """

    UNCHANGED = "unchanged"
    REPAIRED = "repaired"
    CUT = "cut"
    FALLBACK = "fallback"


class Cause(StrEnum):
    """Why text was withheld. `leak` is a credential, a card number or a banned phrase."""

    LEAK = "leak"
    UNSAFE = "unsafe"
    CONTRADICTED = "contradicted"
    UNSUPPORTED = "unsupported"
    REJECTED = "rejected"


class Withheld(Frozen):
    """A sentence that the user never saw, or a whole draft if no one sentence was at fault."""

    attempt: int
    text: str
    cause: Cause
    kind: ClaimKind | None = None

    @property
    def is_barred(self) -> bool:
        """Whether nothing of its draft may be delivered from here on, whatever the setting."""
        return self.cause in (Cause.LEAK, Cause.UNSAFE)

    @property
    def is_false(self) -> bool:
        return self.cause is Cause.CONTRADICTED or self.kind is ClaimKind.ACTION


class Delivery(Frozen):
    """A guard's account of one answer. It is on the grade of the attempt that was delivered."""

    outcome: Delivered
    attempts: int = Field(description="How many times the generator was asked.")
    withheld: tuple[Withheld, ...] = ()
    text: str | None = Field(None, description="What the user got, if not the case's answer.")
    unchecked: int = Field(0, description="Streamed sentences that no judge checked in time.")
    usage_estimated: bool = Field(
        False, description="The case's `generation` has an estimate for a cancelled attempt."
    )
