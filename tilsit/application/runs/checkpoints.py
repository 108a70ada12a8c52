"""The replies and verdicts that have been paid for, kept so that a second try repeats none."""

from typing import Protocol

from tilsit.application.runs.masking import UNMASKED, Masking
from tilsit.application.runs.plan import ROW_JSON
from tilsit.domain.case import Case
from tilsit.domain.result import Result, Status, new_id
from tilsit.domain.row import Row


class Journal(Protocol):
    """What a run has already paid for. A key is a hash of all that went into the step."""

    async def recall(self, key: str) -> str | None: ...

    async def keep(self, key: str, document: str) -> None:
        """Once this returns, the document survives a killed process."""


class Checkpoints:
    """A run's saved replies and verdicts.

    Nothing that `masking` would hide goes into the journal. A verdict is kept masked. A reply has
    yet to be judged as it is, so one that needs a mask goes to `scratch`, which ends with the
    process, and a later try asks for it again.
    """

    def __init__(
        self, journal: Journal, masking: Masking = UNMASKED, scratch: Journal | None = None
    ) -> None:
        self.journal = journal
        self.masking = masking
        self._scratch = scratch

    async def attempt(self) -> tuple[str, ...]:
        """A part of the key of each reply: nothing, until `forget_replies` has been called."""
        name = await self.journal.recall("attempt")
        return (name,) if name else ()

    async def forget_replies(self) -> None:
        """The verdicts stay, and serve wherever the target says the same again."""
        await self.journal.keep("attempt", new_id())

    async def reply(self, key: str) -> Row | None:
        kept = await self._scratch.recall(key) if self._scratch else None
        kept = kept or await self.journal.recall(key)
        return None if kept is None else ROW_JSON.validate_json(kept)

    async def keep_reply(self, key: str, reply: Row, question: Case) -> None:
        journal = self.journal
        if self._scratch is not None and self.masking.changes(reply, question):
            journal = self._scratch
        await journal.keep(key, ROW_JSON.dump_json(reply, exclude_unset=True).decode())

    async def verdict(self, key: str) -> Result | None:
        kept = await self.journal.recall(f"grade {key}")
        return None if kept is None else Result.model_validate_json(kept)

    async def keep_verdict(self, key: str, result: Result, case: Case) -> Result:
        """The result, masked. Only a full verdict is kept: another try may better any other."""
        masked = self.masking.result(result, case)
        if result.status is Status.GRADED:
            await self.journal.keep(f"grade {key}", masked.model_dump_json())
        return masked
