"""Reading the newest grades that match a filter, within bounds of time and memory."""

from collections.abc import AsyncIterator, Sequence
from datetime import datetime

from tilsit.application.grading.ports import GradeStore
from tilsit.domain.record import GradeFilter, Record

MOST_READ = 20_000
#: A search's pages may be empty, and large grades come few to a page, so pages are bounded too.
_MOST_PAGES = 100
_PAGE = 500


class GradeScan:
    """Iterates over pages of matching grades, the newest first.

    Afterwards `has_older` says whether it stopped short, at `oldest`.
    """

    def __init__(self, store: GradeStore, wanted: GradeFilter) -> None:
        self._store = store
        self._wanted = wanted
        self.read = 0
        self.has_older = False
        self.oldest: datetime | None = None

    async def __aiter__(self) -> AsyncIterator[Sequence[Record]]:
        cursor = self._wanted.cursor
        for _ in range(_MOST_PAGES):
            paging = {"limit": min(_PAGE, MOST_READ - self.read), "cursor": cursor}
            page = await self._store.page(self._wanted.model_copy(update=paging))
            self.read += len(page.items)
            self.oldest = page.items[-1].created_at if page.items else self.oldest
            yield page.items
            if (cursor := page.next_cursor) is None or self.read >= MOST_READ:
                break
        self.has_older = cursor is not None
