"""Grading through a client, for a guard whose Tilsit is a server."""

import asyncio
import contextvars
import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from tilsit.application.guard.examiner import Graded
from tilsit.domain.case import Case
from tilsit.domain.result import Result
from tilsit.threads import Workers

#: For a blocking client under `ainvoke`. The host's own pool may be small, busy or shut.
_threads = Workers(64, "tilsit-client")


class Grades(Protocol):
    """A `Grader`, a `Client` or an `AsyncClient`."""

    def grade(self, case: Case | None = None, /, **fields: Any) -> Any: ...


@dataclass
class RemoteExaminer:
    """An examiner with a client.

    The server stores each attempt, and isn't told what was delivered.
    """

    client: Grades
    blocking: bool
    on_result: Callable[[Case, Result], None]

    async def grade(self, case: Case, *, hold: bool) -> Graded:
        ask = getattr(self.client, "grade_sync", self.client.grade)
        if self.blocking:
            result = ask(case)
        elif inspect.iscoroutinefunction(self.client.grade):
            result = await self.client.grade(case)
        else:
            call = _threads.submit(contextvars.copy_context().run, ask, case)
            result = await asyncio.wrap_future(call)
        self.on_result(case, result)
        return Graded(result, case, is_stored=True)

    async def keep(self, grades: list[Graded]) -> None:
        """There is nothing left to store."""

    def keep_soon(self, grades: list[Graded]) -> None:
        """There is nothing left to store."""
