"""The daily roll-ups, and the days on which each session was seen."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Literal, get_args

import sqlalchemy as sa
from pydantic import TypeAdapter

from tilsit.domain.record import Record
from tilsit.domain.statistics.period import MAX_DAYS, Period, Traffic
from tilsit.domain.statistics.rollup import (
    ALL,
    LANGUAGE,
    MAX_LABELS,
    NAMED,
    OTHERS,
    PROFILE,
    Cell,
    Counts,
    Sums,
    cells_of,
    profile_dimension,
    visit,
)
from tilsit.infrastructure.sql.engine import metadata
from tilsit.infrastructure.sql.statements import replacing

rollups = sa.Table(
    "rollups",
    metadata,
    sa.Column("source", sa.Text, primary_key=True),
    sa.Column("dimension", sa.Text, primary_key=True),
    sa.Column("day", sa.Date, primary_key=True),
    sa.Column("label", sa.Text, primary_key=True),
    sa.Column("document", sa.Text, nullable=False),
)

visits = sa.Table(
    "session_visits",
    metadata,
    sa.Column("session_key", sa.Text, primary_key=True),
    sa.Column("last_day", sa.Date, nullable=False, index=True),
    sa.Column("document", sa.Text, nullable=False),
)


@dataclass(slots=True)
class _Visits:
    """The ordinals of a session's days, by source, dimension and label."""

    format: Literal[1] = 1
    days: dict[str, list[int]] = field(default_factory=dict)


@dataclass(slots=True)
class _Untimed:
    """A roll-up's counts alone. Its timings take most of the time to read and add up."""

    counts: Counts


_SUMS, _VISITS, _UNTIMED = TypeAdapter(Sums), TypeAdapter(_Visits), TypeAdapter(_Untimed)
_LABELS = sa.select(rollups.c.dimension, rollups.c.label).where(
    rollups.c.source == sa.bindparam("source"),
    rollups.c.dimension.in_(sa.bindparam("dimensions", expanding=True)),
    rollups.c.day == sa.bindparam("day"),
)
_DOCUMENTS = _LABELS.add_columns(rollups.c.document).where(
    rollups.c.label.in_(sa.bindparam("labels", expanding=True))
)
_SEEN = sa.select(visits.c.session_key, visits.c.document).where(
    visits.c.session_key.in_(sa.bindparam("keys", expanding=True))
)


def session_key(session_id: str) -> str:
    """Stands for a session in tables that outlive its grades."""
    return hashlib.sha256(session_id.encode()).hexdigest()[:32]


class RollupBatch:
    """The roll-ups that some records belong to, open for one write job.

    `cells` has each record's, in which a label that its day had no room for is OTHERS. A day never
    forgets a label, so a record belongs to the same cells whenever it is looked up. Profiles are
    the operator's, and all have room.
    """

    def __init__(self, connection: sa.Connection, records: Sequence[Record]) -> None:
        self._connection = connection
        self._records = records
        self.sums: dict[Cell, Sums] = {}
        wanted = [cells_of(record) for record in records]
        by_day = defaultdict(list)
        for cell in dict.fromkeys(cell for cells in wanted for cell in cells):
            by_day[cell.day, cell.source].append(cell)
        kept: dict[Cell, Cell] = {}
        for (day, source), cells in by_day.items():
            kept.update(self._open(day, source, cells))
        self.cells = [[kept[cell] for cell in cells] for cells in wanted]

    def count_sessions(self, first_cell: int = 0) -> None:
        """Count each record's session in its cells, from that one on."""
        named = {record.case.session_id for record in self._records}
        keys = {session_id: session_key(session_id) for session_id in named if session_id}
        if not keys:
            return
        stored = self._connection.execute(_SEEN, {"keys": list(keys.values())})
        seen = defaultdict(_Visits, {key: _VISITS.validate_json(text) for key, text in stored})
        changed = set()
        names = {cell: " ".join(cell[1:]) for cell in self.sums}
        for record, cells in zip(self._records, self.cells, strict=True):
            if key := keys.get(record.case.session_id or ""):
                days = seen[key].days
                for cell in cells[first_cell:]:
                    if counts := visit(days.setdefault(names[cell], []), cell.day):
                        self.sums[cell].add(counts)
                        changed.add(key)
        if changed:
            rows = [{"session_key": key, **_visits_row(seen[key])} for key in changed]
            self._connection.execute(replacing(self._connection.dialect.name, visits), rows)

    def save(self) -> None:
        rows = [
            {**cell._asdict(), "document": _SUMS.dump_json(sums).decode()}
            for cell, sums in self.sums.items()
        ]
        self._connection.execute(replacing(self._connection.dialect.name, rollups), rows)

    def _open(self, day: date, source: str, cells: list[Cell]) -> Iterator[tuple[Cell, Cell]]:
        where = {"day": day, "source": source, "dimensions": list({c.dimension for c in cells})}
        labels = list({OTHERS, *(cell.label for cell in cells)})
        rows = self._connection.execute(_DOCUMENTS, where | {"labels": labels})
        stored = {Cell(day, source, dimension, label): text for dimension, label, text in rows}
        taken: Counter[str] = Counter()
        if any(cell not in stored for cell in cells):
            known = self._connection.execute(_LABELS, where)
            taken.update(dimension for dimension, label in known if label.startswith(NAMED))
        for cell in cells:
            kept = cell
            if cell not in stored and cell.label.startswith(NAMED) and cell.dimension != PROFILE:
                taken[cell.dimension] += 1
                if taken[cell.dimension] > MAX_LABELS:
                    kept = cell._replace(label=OTHERS)
            if kept not in self.sums:
                self.sums[kept] = _SUMS.validate_json(stored[kept]) if kept in stored else Sums()
            yield cell, kept


def _visits_row(seen: _Visits) -> dict[str, object]:
    """No period is long enough to hold both the last visit and one that is dropped here."""
    last = max(days[-1] for days in seen.days.values())
    recent = {name: days for name, days in seen.days.items() if days[-1] > last - MAX_DAYS}
    document = _VISITS.dump_json(_Visits(days=recent)).decode()
    return {"last_day": date.fromordinal(last), "document": document}


def read_sums(
    connection: sa.Connection,
    source: str,
    period: Period,
    dimension: str,
    by: str,
    profile: str | None,
    timed: bool,
    language: str | None = None,
) -> dict[str, Sums]:
    """One dimension's roll-ups over a period, added up by the column `by`.

    With a `language`, the dimension is ALL: no other is kept within a language.
    """
    query = sa.select(rollups.c[by], rollups.c.document).where(
        rollups.c.source == source, rollups.c.day.between(period.first, period.last)
    )
    if language is not None:
        query = query.filter_by(
            dimension=profile_dimension(profile, LANGUAGE), label=NAMED + language
        )
    elif profile is not None and dimension in (ALL, PROFILE):
        query = query.filter_by(dimension=PROFILE, label=NAMED + profile)
    else:
        query = query.filter_by(dimension=profile_dimension(profile, dimension))
    found: dict[str, Sums] = {}
    for key, document in connection.execute(query.order_by(rollups.c.day)):
        sums = (
            _SUMS.validate_json(document)
            if timed
            else Sums(counts=_UNTIMED.validate_json(document).counts)
        )
        if (earlier := found.setdefault(str(key), sums)) is not sums:
            earlier.merge(sums)
    return found


def read_profiles(connection: sa.Connection) -> list[str]:
    labels = sa.select(rollups.c.label).where(
        rollups.c.source.in_(get_args(Traffic)), rollups.c.dimension == PROFILE
    )
    return sorted(label.removeprefix(NAMED) for label in connection.scalars(labels.distinct()))
