"""What is posted to a webhook."""

from datetime import datetime
from typing import Any

from pydantic import Field

from tilsit.domain.base import Frozen
from tilsit.domain.errors import TilsitError
from tilsit.domain.result import new_id


class Event(Frozen):
    """A webhook's message. `id` travels as the `webhook-id` header, and the rest as the body."""

    id: str = Field(default_factory=new_id, pattern=r"^[\w-]+$")
    type: str
    timestamp: datetime
    text: str | None = Field(None, description="The news in a sentence, for a chat channel.")
    data: dict[str, Any]


class DeliveryFailed(TilsitError):
    """The receiver didn't take an event. If `final`, it has asked not to be tried again."""

    def __init__(self, message: str, final: bool = False) -> None:
        super().__init__(message)
        self.final = final
