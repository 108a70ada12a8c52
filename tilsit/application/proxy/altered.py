"""Responses that the upstream remembers with a draft that the caller never got.

A stream's id is given out before its text is checked. So a later call that names such an id is
led to the retry's own response, or else is given the conversation from the stored grade.
"""

import asyncio
import logging
from itertools import dropwhile
from typing import NamedTuple, Protocol

from tilsit.application.grading.ports import GradeStore
from tilsit.application.proxy.events import Json
from tilsit.application.proxy.responses import Responses, as_items
from tilsit.domain.errors import Conflict, StoreUnavailable
from tilsit.domain.record import Record
from tilsit.prompts.fence import fence, source_sections

log = logging.getLogger(__name__)

#: OpenAI keeps a response for 30 days.
KEPT_FOR_DAYS = 90
_STORE_S = 3.0


class Alteration(NamedTuple):
    successor: str | None
    grade_id: str


class AlterationStore(Protocol):
    async def add(self, response_id: str, alteration: Alteration) -> None: ...

    async def get(self, response_id: str) -> Alteration | None: ...


class AlteredResponses:
    """Looks up and notes altered responses. While the database is down, none counts as altered."""

    def __init__(self, store: AlterationStore, grades: GradeStore) -> None:
        self._store, self._grades = store, grades

    async def note(self, response_id: str, successor: str | None, grade_id: str) -> None:
        try:
            async with asyncio.timeout(_STORE_S):
                await self._store.add(response_id, Alteration(successor, grade_id))
        except (StoreUnavailable, TimeoutError) as error:
            log.warning("The response of grade %s may not be noted as altered: %r", grade_id, error)

    async def find(self, response_id: str) -> Alteration | None:
        try:
            async with asyncio.timeout(_STORE_S):
                return await self._store.get(response_id)
        except (StoreUnavailable, TimeoutError) as error:
            log.warning("A response's id could not be looked up: %r", error)
            return None

    async def led_past_a_draft(self, body: Json) -> Json:
        """The same body, unless it goes on from an altered response. May raise Conflict."""
        previous = body.get("previous_response_id")
        if not isinstance(previous, str) or (found := await self.find(previous)) is None:
            return body
        if found.successor is not None:
            return body | {"previous_response_id": found.successor}
        record = await self._grades.get(found.grade_id)
        if record is None or not (earlier := _conversation_in(record)):
            raise Conflict(
                "Tilsit withheld a part of that response, and has no copy of its conversation: "
                "send the conversation as `input`, with no `previous_response_id`"
            )
        rest = {key: value for key, value in body.items() if key != "previous_response_id"}
        return rest | {"input": [*earlier, *Responses(body).input]}


def _conversation_in(record: Record) -> list[Json]:
    case, delivered = record.case, record.delivery.text if record.delivery else None
    if not (case.query and delivered):
        return []
    results = list(dropwhile(lambda it: it[0] != "call", source_sections(case, labelled=False)))
    turns = [(it.role if it.role != "tool" else "user", it.content) for it in case.history]
    turns += [("user", fence(results))] if results else []
    turns += [("user", case.query), ("assistant", delivered)]
    return as_items([{"role": role, "content": content} for role, content in turns])
