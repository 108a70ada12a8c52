"""The ledger's tables, and how a reservation keeps within the budget without a lock.

A batch of reservations is committed first, and is granted only if the day's total, read after
that, is within the budget. Of any that race, the last to read sees them all, so what is granted
never passes it. A batch goes that way only while it is a small part of what remains, so it hardly
ever has to be withdrawn. The last of a budget is handed out under a lock, to the nanodollar.
"""

from collections import Counter, defaultdict
from dataclasses import fields
from datetime import date

import sqlalchemy as sa

from tilsit.application.budget.ledger import Charge, Reservation
from tilsit.domain.money import Limits
from tilsit.infrastructure.sql.batches import BatchStatement, BoundStatement, Found, run_statements
from tilsit.infrastructure.sql.engine import metadata, upsert
from tilsit.infrastructure.sql.locks import BUDGET, writing

COUNTS = tuple(field.name for field in fields(Charge))
#: A batch, or a block for Redis, takes at most this fraction of what remains without the lock.
SHARE_OF_REST = 16

reservations = sa.Table(
    "reservations",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("day", sa.Date, nullable=False),
    sa.Column("model", sa.Text, nullable=False),
    sa.Column("purpose", sa.Text, nullable=False),
    sa.Column("amount", sa.BigInteger, nullable=False),
    sa.Column("expires_at", sa.Double, nullable=False),
    # Empty where it wasn't recorded, as by version 0.1.
    sa.Column("profile", sa.Text, nullable=False, server_default=""),
)

spend = sa.Table(
    "spend",
    metadata,
    sa.Column("day", sa.Date, primary_key=True),
    sa.Column("model", sa.Text, primary_key=True),
    sa.Column("purpose", sa.Text, primary_key=True),
    sa.Column("profile", sa.Text, primary_key=True),
    *(sa.Column(name, sa.BigInteger, nullable=False) for name in COUNTS),
)

_TODAY = sa.bindparam("today", type_=sa.Date)
#: One statement reads both tables, so that a call that is being settled is counted once.
_COMMITTED = sa.union_all(
    sa.select(reservations.c.profile, reservations.c.amount).where(reservations.c.day == _TODAY),
    sa.select(spend.c.profile, spend.c.spent + spend.c.unconfirmed).where(spend.c.day == _TODAY),
).subquery("committed")
_AMOUNT = sa.func.coalesce(sa.func.sum(_COMMITTED.c.amount), 0)


class Reserving:
    """Makes reservations within `limits`, on a writer's thread."""

    def __init__(self, dialect: sa.Dialect, limits: Limits) -> None:
        self._dialect = dialect.name
        self._limits = limits
        by_profile = sa.select(_COMMITTED.c.profile, _AMOUNT).group_by(_COMMITTED.c.profile)
        self._totals = BatchStatement(dialect, [], lambda _: by_profile)
        self._add = BatchStatement(dialect, reservations.c, self._adding)
        self._add_if_ample = BatchStatement(dialect, reservations.c, self._adding_if_ample)
        self._withdraw = BatchStatement(
            dialect,
            [reservations.c.id],
            lambda given: reservations.delete().where(reservations.c.id.in_(sa.select(given))),
        )

    def reserve_all(self, connection: sa.Connection, wanted: list[Reservation]) -> list[bool]:
        granted: set[Reservation] = set()
        for day in {each.day for each in wanted}:
            granted.update(self._reserve(connection, day, [r for r in wanted if r.day == day]))
        return [each in granted for each in wanted]

    def committed(self, connection: sa.Connection, day: date) -> Counter[str]:
        """What is spent or held, by profile."""
        return _by_profile(run_statements(connection, self._totals(today=day))[0])

    def _reserve(
        self, connection: sa.Connection, day: date, wanted: list[Reservation]
    ) -> list[Reservation]:
        *added, totals = run_statements(
            connection, *self._while_ample(day, wanted), then=self._totals(today=day)
        )
        ids, committed = {id for rows in added for (id,) in rows}, _by_profile(totals)
        held = self._confirmed(connection, [r for r in wanted if r.id in ids], committed)
        room = self._limits.room
        if rest := [r for r in wanted if r not in held and r.amount <= room(r.profile, committed)]:
            held += self._reserve_the_last(connection, day, rest)
        return held

    def _while_ample(self, day: date, wanted: list[Reservation]) -> list[BoundStatement]:
        by_profile = defaultdict(list)
        for each in wanted:
            by_profile[each.profile].append(each)
        steps = []
        for profile, theirs in by_profile.items():
            margin = SHARE_OF_REST * sum(each.amount for each in theirs)
            step = self._add_if_ample(
                [vars(each) for each in theirs],
                today=day,
                most=self._limits.overall - margin,
                pool=profile if profile in self._limits.own else "",
                most_in_pool=self._limits.of(profile) - margin,
            )
            steps.append(step)
        return steps

    def _reserve_the_last(
        self, connection: sa.Connection, day: date, wanted: list[Reservation]
    ) -> list[Reservation]:
        with writing(connection, BUDGET):
            committed, chosen = self.committed(connection, day), []
            for each in wanted:
                if each.amount <= self._limits.room(each.profile, committed):
                    committed[each.profile] += each.amount
                    chosen.append(each)
            run_statements(connection, self._add([vars(each) for each in chosen]))
        return chosen and self._confirmed(connection, chosen, self.committed(connection, day))

    def _confirmed(
        self, connection: sa.Connection, added: list[Reservation], committed: Counter[str]
    ) -> list[Reservation]:
        """Those within the limits. The others are withdrawn, from `committed` too."""
        over = [each for each in added if self._limits.room(each.profile, committed) < 0]
        if over:
            run_statements(connection, self._withdraw([vars(each) for each in over]))
        for each in over:
            committed[each.profile] -= each.amount
        return [each for each in added if each not in over]

    def _adding(self, given: sa.FromClause, *where: sa.ColumnElement[bool]) -> sa.Insert:
        """A repeat after a commit changes nothing, and gives the ids again."""
        rows = sa.select(given).where(given.c.id.is_not(None), *where)
        insert = upsert(self._dialect, reservations).from_select(list(reservations.c), rows)
        same = {"amount": insert.excluded.amount}
        return insert.on_conflict_do_update(index_elements=["id"], set_=same).returning(
            reservations.c.id
        )

    def _adding_if_ample(self, given: sa.FromClause) -> sa.Insert:
        total, profile = sa.select(_AMOUNT), _COMMITTED.c.profile
        where = [total.scalar_subquery() <= sa.bindparam("most", type_=sa.BigInteger)]
        if own := self._limits.own:
            pool = sa.case({name: name for name in own}, value=profile, else_="")
            in_pool = total.where(pool == sa.bindparam("pool", type_=sa.Text)).scalar_subquery()
            where.append(in_pool <= sa.bindparam("most_in_pool", type_=sa.BigInteger))
        return self._adding(given, *where)


def _by_profile(totals: Found) -> Counter[str]:
    return Counter({profile: int(amount) for profile, amount in totals})
