"""The gaps in the sources, for a period: the topics, and each one's answers."""

import asyncio
from collections import Counter
from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal

from pydantic import AwareDatetime, Field

from tilsit.application.gaps.grouping import MOST_COMPARED, Collector, Topic, question_of
from tilsit.application.gaps.signs import Sign
from tilsit.application.gaps.topics import Embed
from tilsit.application.grading.ports import GradeStore
from tilsit.application.grading.scan import MOST_READ, GradeScan
from tilsit.application.statistics.service import Statistics
from tilsit.domain.base import Frozen
from tilsit.domain.errors import NotFound
from tilsit.domain.record import GradeFilter, Record
from tilsit.domain.result import Source, utc_now
from tilsit.domain.statistics.period import Period, ProfileQuery, Traffic

_GROUPINGS_KEPT = 4
#: The characters of cases from which a page of a topic's answers takes no more.
_PAGE_CHARS = 4_000_000


class GapScope(ProfileQuery):
    as_of: AwareDatetime | None = Field(
        None, description="A reply's `as_of`, to leave out later answers and get the same topics."
    )


class GapsQuery(GapScope):
    limit: int = Field(30, ge=1, le=200, description="The most topics.")


class GapQuery(GapScope):
    offset: int = Field(0, ge=0, le=MOST_READ)
    limit: int = Field(50, ge=1, le=200)


class Gap(Frozen):
    """A topic. Attempts at one turn count as one answer."""

    id: str = Field(description="The id of one of its grades. Any other of them names it too.")
    questions: tuple[str, ...] = Field(description="The most typical, then the most asked.")
    count: int
    unsupported: int
    abstained: int
    supported: int = Field(description="Other answers to the same questions. Not in `count`.")
    last_asked: datetime


class LeftOut(Frozen):
    """Answers that are in no listed topic."""

    before: datetime | None = Field(
        None, description=f"Older ones were not read. At most {MOST_READ} are."
    )
    no_text: int = Field(0, description="Stored without their text.")
    unchecked: int = Field(0, description="No judge checked their facts, and they don't abstain.")
    no_topic: int = Field(0, description="Lacking, but their question names no subject.")
    mostly_supported: int = Field(
        0, description="Lacking, but three in four answers to the same question were supported."
    )
    not_compared: int = Field(
        0, description=f"Lacking, but beyond the {MOST_COMPARED} questions that are compared."
    )
    smaller: int = Field(0, description="Lacking, in topics past `limit`.")


class GapsReport(Frozen):
    first: date = Field(serialization_alias="from")
    last: date = Field(serialization_alias="to")
    source: Traffic
    as_of: datetime
    grouped_by: Literal["meaning", "wording"] = Field(description="`meaning` needs the models.")
    read: int = Field(description="The answers that were read.")
    lacking: int = Field(description="Those that were unsupported, or abstained.")
    items: tuple[Gap, ...]
    left_out: LeftOut


class GapAnswer(Frozen):
    sign: Sign
    grade: Record


class GapPage(Frozen):
    gap: Gap
    items: tuple[GapAnswer, ...] = Field(description="Newest first.")
    gone: int = Field(description="This page's answers that were deleted since the grouping.")
    next_offset: int | None = Field(description="Null on the last page.")


@dataclass(frozen=True)
class _Scope:
    period: Period
    source: Traffic
    profile: str | None
    as_of: datetime


@dataclass(frozen=True)
class _Grouping:
    groups: list[Topic]
    has_vectors: bool
    read: int
    lacking: int
    before: datetime | None
    left_out: Counter[str]


class Gaps:
    """Reports the gaps in the sources. One grouping is made at a time."""

    def __init__(self, store: GradeStore, embed: Embed, statistics: Statistics) -> None:
        self.store = store
        self._embed = embed
        self._statistics = statistics
        self._turn = asyncio.Lock()
        self._kept: dict[_Scope, _Grouping] = {}

    async def report(self, query: GapsQuery) -> GapsReport:
        scope = await self._scope(query)
        found = await self._grouping(scope)
        sizes = [len(group.answers) for group in found.groups]
        left_out = dict(found.left_out, smaller=sum(sizes[query.limit :]))
        return GapsReport(
            first=scope.period.first,
            last=scope.period.last,
            source=scope.source,
            as_of=scope.as_of,
            grouped_by="meaning" if found.has_vectors else "wording",
            read=found.read,
            lacking=found.lacking,
            items=tuple([await self._gap(group) for group in found.groups[: query.limit]]),
            left_out=LeftOut(before=found.before, **left_out),
        )

    async def page(self, gap_id: str, query: GapQuery) -> GapPage:
        group = await self.group(gap_id, query)
        items, offset, room = [], query.offset, _PAGE_CHARS
        for answer in group.answers[offset : offset + query.limit]:
            offset += 1
            if record := await self.store.get(answer.grade_id):
                items.append(GapAnswer(sign=answer.sign, grade=record))
                if (room := room - record.case.size) < 0:
                    break
        return GapPage(
            gap=await self._gap(group),
            items=tuple(items),
            gone=offset - query.offset - len(items),
            next_offset=offset if offset < len(group.answers) else None,
        )

    async def group(self, gap_id: str, query: GapScope) -> Topic:
        for group in (await self._grouping(await self._scope(query))).groups:
            if any(answer.grade_id == gap_id for answer in group.answers):
                return group
        raise NotFound("no topic of this period has that id")

    async def _scope(self, query: GapScope) -> _Scope:
        await self._statistics.require(query.profile)
        now, source = utc_now(), query.source or self._statistics.source_of(query.profile)
        return _Scope(query.period(now.date()), source, query.profile, min(query.as_of or now, now))

    async def _gap(self, group: Topic) -> Gap:
        records = [await self.store.get(grade_id) for grade_id in group.wordings]
        signs = Counter(answer.sign for answer in group.answers)
        return Gap(
            id=group.wordings[0],
            questions=tuple(question_of(record) for record in records if record),
            count=signs.total(),
            unsupported=signs["unsupported"],
            abstained=signs["abstained"],
            supported=group.supported,
            last_asked=group.answers[0].created_at,
        )

    async def _grouping(self, scope: _Scope) -> _Grouping:
        if kept := self._kept.get(scope):
            return kept
        async with self._turn:
            made = self._kept[scope] = self._kept.get(scope) or await self._group(scope)
            self._kept = dict(list(self._kept.items())[-_GROUPINGS_KEPT:])
        return made

    async def _group(self, scope: _Scope) -> _Grouping:
        wanted = GradeFilter(
            source=Source(scope.source),
            profile=scope.profile,
            since=scope.period.since,
            until=min(scope.period.until, scope.as_of),
        )
        scan, collector = GradeScan(self.store, wanted), Collector()
        async for records in scan:
            await asyncio.to_thread(collector.add, records)
        groups = await asyncio.to_thread(collector.groups, self._embed)
        before = scan.oldest if scan.has_older else None
        return _Grouping(
            groups, collector.has_vectors, scan.read, collector.lacking, before, collector.left_out
        )
