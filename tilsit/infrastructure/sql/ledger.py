"""The ledger in the database: open reservations, and each day's totals. Money is in nanodollars."""

import asyncio
import logging
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import NamedTuple

import sqlalchemy as sa

from tilsit.application.budget.ledger import Charge, Reservation, Standing
from tilsit.domain.money import UNRECORDED, DayCost, Limits, Spend, to_usd
from tilsit.domain.result import new_id
from tilsit.infrastructure.sql.batches import BatchStatement, run_statements
from tilsit.infrastructure.sql.database import Database
from tilsit.infrastructure.sql.engine import upsert
from tilsit.infrastructure.sql.locks import BUDGET, SPEND
from tilsit.infrastructure.sql.reservations import (
    COUNTS,
    SHARE_OF_REST,
    Reserving,
    reservations,
    spend,
)

log = logging.getLogger(__name__)

_MONEY = ("spent", "unconfirmed", "reserved")
_KEY = ("day", "model", "purpose", "profile")

#: A block is a reservation that many calls draw on. Each that is settled makes it smaller.
_BLOCK = "block-"
#: Blocks can be lost with Redis. So a day's open and lost ones together take at most a tenth of
#: their profile's budget, and of the whole.
_SHARE_OF_BUDGET = 10
_IN_BLOCKS = (
    sa.select(reservations.c.profile, sa.func.sum(reservations.c.amount))
    .where(reservations.c.day == sa.bindparam("day"), reservations.c.id.startswith(_BLOCK))
    .group_by(reservations.c.profile)
)
_SHRINK = (
    reservations.update()
    .where(reservations.c.id == sa.bindparam("block"))
    .values(amount=reservations.c.amount - sa.bindparam("by"))
    .returning(reservations.c.amount)
)


class _Settlement(NamedTuple):
    """Frees `amount` of a `block`, or else the `call`'s reservation, and books its charge."""

    call: Reservation | None
    charge: Charge
    block: str | None
    amount: int


@dataclass(frozen=True)
class _Line:
    model: str
    purpose: str
    profile: str
    counts: dict[str, int]


class SqlLedger:
    def __init__(
        self, database: Database, limits: Limits, now: Callable[[], float] = time.time
    ) -> None:
        self._database = database
        self.limits = limits
        self._now = now
        #: By id, the reservations that were still being written when their caller left.
        self._abandoned: dict[str, Future[bool]] = {}
        self._last_settlement: Future[None] | None = None
        dialect = database.engine.dialect
        self._reserving = Reserving(dialect, limits)
        self._release = BatchStatement(dialect, [reservations.c.id], _releasing)
        self._add = BatchStatement(dialect, spend.c, self._adding)

    @property
    def problem(self) -> str | None:
        return self._database.problem

    async def reserve(self, reservation: Reservation) -> bool:
        """A refusal stands only once this process's earlier calls have freed what they held."""
        may_free_room = self._last_settlement is not None and not self._last_settlement.done()
        if await self._reserve(reservation):
            return True
        if not may_free_room:
            return False
        await self._settled()
        return await self._reserve(reservation)

    def settle(self, reservation: Reservation, charge: Charge, block: str | None = None) -> None:
        """`block` is the one that it was drawn on, and may be named only once."""
        settlement = _Settlement(reservation, charge, block, reservation.amount)
        if writing := self._abandoned.pop(reservation.id, None):
            writing.add_done_callback(lambda _: self._submit(settlement))
        else:
            self._submit(settlement)

    async def set_aside(self, like: Reservation, most: int, expiry: float) -> Reservation | None:
        """Reserve a block for calls like this one, or None where it wouldn't hold two of them."""

        def room(connection: sa.Connection) -> int:
            return self.limits.room(like.profile, self._reserving.committed(connection, like.day))

        def job(connection: sa.Connection) -> Reservation | None:
            in_blocks = {p: int(n) for p, n in connection.execute(_IN_BLOCKS, {"day": like.day})}
            for_blocks = self.limits.divided_by(_SHARE_OF_BUDGET).room(like.profile, in_blocks)
            amount = min(most, room(connection) // SHARE_OF_REST, for_blocks)
            if amount < 2 * like.amount:
                return None
            block = replace(like, id=_BLOCK + new_id(), amount=amount, expires_at=expiry)
            connection.execute(reservations.insert(), vars(block))
            return block

        block = await self._database.write(job, BUDGET)
        if block is not None and await self._database.read(room) < 0:
            self.give_back(block.id, block.amount)
            return None
        return block

    def give_back(self, block: str, amount: int) -> None:
        """Free a part of a block that no call has used, or can use any more."""
        self._submit(_Settlement(None, Charge(), block, amount))

    async def days(
        self,
        first: date,
        last: date,
        profile: str | None = None,
        undrawn: Mapping[str, int] | None = None,
    ) -> list[DayCost]:
        """What is `undrawn` in each block is shown as remaining, and not as reserved."""
        await self._settled()
        lines = await self._database.read(lambda c: self._lines(c, first, last, undrawn or {}))
        span = (first + timedelta(days) for days in range((last - first).days + 1))
        return [self._day_cost(day, lines[day], profile) for day in span]

    async def standing(
        self, day: date, profiles: Iterable[str], undrawn: Mapping[str, int] | None = None
    ) -> Standing:
        await self._settled()
        lines = (await self._database.read(lambda c: self._lines(c, day, day, undrawn or {})))[day]
        by_profile = {profile: self._day_cost(day, lines, profile) for profile in profiles}
        return Standing(self._day_cost(day, lines, None), by_profile)

    async def _reserve(self, reservation: Reservation) -> bool:
        writing = self._database.start_sending(self._reserving.reserve_all, reservation)
        try:
            return await asyncio.wrap_future(writing)
        except asyncio.CancelledError:
            self._abandoned[reservation.id] = writing
            raise

    async def _settled(self) -> None:
        """Wait for the settlements so far. They are written in order, as they have one lock."""
        if self._last_settlement is not None and not self._last_settlement.done():
            nothing = _Settlement(None, Charge(), None, 0)
            await self._database.write_together(self._settle_all, nothing, SPEND)

    def _submit(self, settlement: _Settlement) -> None:
        self._last_settlement = self._database.submit(self._settle_all, settlement, SPEND)
        self._last_settlement.add_done_callback(_log_failure)

    def _settle_all(self, connection: sa.Connection, settlements: list[_Settlement]) -> list[None]:
        own = {each.call.id for each in settlements if each.call and each.block is None}
        (released,) = run_statements(connection, self._release([{"id": id} for id in own]))
        still_open = {id for (id,) in released}
        freed: Counter[str] = Counter()
        sums: dict[tuple[object, ...], Counter[str]] = defaultdict(Counter)
        for call, charge, block, amount in settlements:
            if block is not None:
                freed[block] += amount
            elif call is None or call.id not in still_open:
                continue
            if call is not None:
                still_open.discard(call.id)
                if charge.calls:
                    sums[tuple(getattr(call, name) for name in _KEY)].update(vars(charge))
        for block, amount in freed.items():
            if connection.scalar(_SHRINK, {"block": block, "by": amount}) == 0:
                run_statements(connection, self._release([{"id": block}]))
        rows = [dict(zip(_KEY, key, strict=True)) | counts for key, counts in sums.items()]
        if rows:
            run_statements(connection, self._add(rows))
        return [None] * len(settlements)

    def _adding(self, given: sa.FromClause) -> sa.Insert:
        rows = sa.select(given).where(given.c.day.is_not(None))
        insert = upsert(self._database.dialect, spend).from_select(list(spend.c), rows)
        sums = {name: spend.c[name] + insert.excluded[name] for name in COUNTS}
        return insert.on_conflict_do_update(index_elements=_KEY, set_=sums)

    def _lines(
        self, connection: sa.Connection, first: date, last: date, undrawn: Mapping[str, int]
    ) -> dict[date, list[_Line]]:
        """One statement, so that a call that is being settled is counted once."""
        held = reservations.c
        query = sa.union_all(
            sa.select(
                *(held.id, held.amount, held.expires_at),
                *(held[name] for name in _KEY),
                *(sa.literal(0) for _ in COUNTS),
            ).where(held.day.between(first, last)),
            sa.select(sa.null(), sa.null(), sa.null(), spend).where(
                spend.c.day.between(first, last)
            ),
        )
        lines = defaultdict(list)
        for id, amount, expires_at, day, *rest in connection.execute(query):
            model, purpose, profile, *counts = rest
            if id is None:
                named = dict(zip(COUNTS, counts, strict=True))
            elif (drawn := amount - undrawn.get(id, 0)) <= 0 and id in undrawn:
                continue
            elif expires_at < self._now():
                named = {"unconfirmed": drawn, "calls": int(not id.startswith(_BLOCK))}
            else:
                named = {"reserved": drawn}
            lines[day].append(_Line(model, purpose, profile or UNRECORDED, named))
        return lines

    def _day_cost(self, day: date, lines: list[_Line], profile: str | None) -> DayCost:
        committed: Counter[str] = Counter()
        for line in lines:
            committed[line.profile] += sum(line.counts.get(name, 0) for name in _MONEY)
        if profile is None:
            budget, room = self.limits.overall, self.limits.overall - committed.total()
        else:
            budget, room = self.limits.of(profile), self.limits.room(profile, committed)
            lines = [line for line in lines if line.profile == profile]
        return DayCost(
            **dict(_spend(lines)),
            day=day,
            budget_usd=to_usd(budget),
            reserved_usd=to_usd(_sum(lines)["reserved"]),
            remaining_usd=to_usd(max(room, 0)),
            by_model=_spend_by("model", lines),
            by_purpose=_spend_by("purpose", lines),
            by_profile=_spend_by("profile", lines),
        )


def _releasing(given: sa.FromClause) -> sa.ClauseElement:
    theirs = reservations.c.id.in_(sa.select(given))
    return reservations.delete().where(theirs).returning(reservations.c.id)


def _spend_by(part: str, lines: list[_Line]) -> dict[str, Spend]:
    names = sorted({getattr(line, part) for line in lines})
    return {name: _spend(line for line in lines if getattr(line, part) == name) for name in names}


def _sum(lines: Iterable[_Line]) -> Counter[str]:
    total: Counter[str] = Counter()
    for line in lines:
        total.update(line.counts)
    return total


def _spend(lines: Iterable[_Line]) -> Spend:
    total = _sum(lines)
    return Spend(
        spent_usd=to_usd(total["spent"]),
        unconfirmed_usd=to_usd(total["unconfirmed"]),
        calls=total["calls"],
        input_tokens=total["input_tokens"],
        output_tokens=total["output_tokens"],
    )


def _log_failure(settlement: Future[None]) -> None:
    if error := settlement.exception():
        log.warning("A call was not settled, so its worst case stays charged: %s", error)
