"""The table of grades. A record is one JSON document, with columns beside it for finding it."""

from collections import OrderedDict
from datetime import UTC, datetime, timedelta
from typing import Any, Literal
from weakref import WeakKeyDictionary

import sqlalchemy as sa

from tilsit.domain.profile import DEFAULT_PROFILE
from tilsit.domain.record import Record
from tilsit.domain.result import Source, Status
from tilsit.infrastructure.sql.engine import Serial, metadata
from tilsit.infrastructure.sql.pages import next_batch

#: The values of `source` that statistics, feedback and reviews are about.
TRAFFIC = [source.value for source in Source if source.is_traffic]

_LABELS = ("profile", "intent", "variant", "model", "language", "session_id", "request_id")
_FILTERS = ("status", "reason", "source", "grade", *_LABELS)
#: SQLite drops `IS NOT NULL` on such a column, and then can't use an index that has it.
_NEVER_NULL = ("status", "source")
_MOST_RECENT, _LONGEST_RECENT = 512, 20_000
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def _partial(name: str, *columns: str, where: sa.ColumnElement[bool]) -> sa.Index:
    return sa.Index(name, *columns, sqlite_where=where, postgresql_where=where)


grades = sa.Table(
    "grades",
    metadata,
    sa.Column("seq", Serial, primary_key=True),
    sa.Column("id", sa.Text, nullable=False, unique=True),
    sa.Column("created_us", sa.BigInteger, nullable=False),
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("reason", sa.Text),
    sa.Column("source", sa.Text, nullable=False),
    # Both are NULL for a placeholder, so that no query can take it for a verdict.
    sa.Column("grade", sa.Text),
    sa.Column("score", sa.Double),
    sa.Column("regenerate", sa.Boolean, nullable=False),
    *(sa.Column(name, sa.Text) for name in _LABELS),
    # Only where a repeated request should get this record.
    sa.Column("replay_key", sa.Text),
    # False until the drift monitor, or the statistics, have counted it: see `take_unseen`.
    sa.Column("observed", sa.Boolean, nullable=False),
    sa.Column("tallied", sa.Boolean, nullable=False),
    sa.Column("search_text", sa.Text, nullable=False),
    # Text, not JSONB, which refuses the escape for NUL.
    sa.Column("document", sa.Text, nullable=False),
    # With the score in it, a search for one reads no row that it doesn't want.
    sa.Index("grades_by_time", "created_us", "seq", "score"),
    sa.Index("grades_by_status", "status", "created_us"),
    # With these in it, the counts behind the overview's largest figures read no row.
    sa.Index(
        "grades_by_source", "source", "created_us", "seq", "profile", "status", "grade", "language"
    ),
    *(
        _partial(f"grades_by_{n}", n, "created_us", where=sa.column(n).is_not(None))
        for n in _FILTERS
        if n not in _NEVER_NULL
    ),
    _partial("grades_by_score", "score", where=sa.column("score").is_not(None)),
    _partial("grades_by_replay_key", "replay_key", where=sa.column("replay_key").is_not(None)),
    _partial("grades_not_observed", "seq", where=~sa.column("observed", sa.Boolean)),
    _partial("grades_not_tallied", "seq", where=~sa.column("tallied", sa.Boolean)),
)

is_pending = grades.c.status == Status.PENDING.value
document_by_id = sa.select(grades.c.document).where(grades.c.id == sa.bindparam("id"))

# Rows are marked one by one, as a grade may be committed after another with a higher `seq`. They
# are locked in order, as the two readers mark the same rows.
_TAKE_UNSEEN = {
    flag.name: grades.update()
    .where(
        grades.c.seq.in_(
            sa.select(grades.c.seq)
            .where(~flag, grades.c.seq.in_(sa.bindparam("seqs", expanding=True)))
            .order_by(grades.c.seq)
            .with_for_update()
            .correlate(None)
        )
    )
    .values({flag: True})
    .returning(grades.c.seq, grades.c.document)
    for flag in (grades.c.observed, grades.c.tallied)
}
#: This process's latest records by document. Parsing them again takes a tenth of a grade's CPU.
_recent: WeakKeyDictionary[sa.Engine, OrderedDict[str, Record]] = WeakKeyDictionary()


def row_of(record: Record, replay_key: str | None = None) -> dict[str, Any]:
    case = record.case
    counts = record.source.is_traffic and record.status is not Status.PENDING
    return {
        "id": record.id,
        "created_us": to_micros(record.created_at),
        "status": record.status.value,
        "reason": record.reason and record.reason.value,
        "source": record.source.value,
        "grade": record.grade.value if record.has_verdict else None,
        "score": record.score if record.has_verdict else None,
        "regenerate": record.regenerate,
        "profile": case.profile or DEFAULT_PROFILE,
        "intent": case.intent,
        "variant": case.variant,
        "model": case.generation and case.generation.model,
        "language": record.language,
        "session_id": case.session_id,
        "request_id": case.request_id,
        "replay_key": replay_key if record.is_replayed else None,
        "observed": not counts,
        "tallied": not counts,
        "search_text": f"{case.query}\n{case.answer}".replace("\0", "").casefold(),
        "document": record.model_dump_json(),
    }


def take_unseen(
    connection: sa.Connection, flag: Literal["observed", "tallied"], limit: int
) -> tuple[list[Record], bool]:
    """The oldest traffic that this reader hasn't had yet, marked as had, and whether more waits.

    Call it in a write job and count the records in the same job: each is then counted once,
    however many processes take turns.
    """
    unseen = sa.select(grades.c.seq).where(~grades.c[flag]).order_by(grades.c.seq)
    batch, has_more = next_batch(connection, unseen, grades.c.document, limit)
    if not batch:
        return [], False
    rows = sorted(connection.execute(_TAKE_UNSEEN[flag], {"seqs": [row.seq for row in batch]}))
    recent = _recent.get(connection.engine, OrderedDict())
    records = [recent.get(row.document) or Record.model_validate_json(row.document) for row in rows]
    return records, has_more


def keep_at_hand(engine: sa.Engine, row: dict[str, Any], record: Record) -> None:
    """Spare `take_unseen` the parsing of a record that this process is storing."""
    if not row["tallied"] and len(row["document"]) <= _LONGEST_RECENT:
        recent = _recent.setdefault(engine, OrderedDict())
        recent[row["document"]] = record
        if len(recent) > _MOST_RECENT:
            recent.popitem(last=False)


def to_micros(moment: datetime) -> int:
    """Since 1970. A moment with no offset is in UTC."""
    aware = moment if moment.tzinfo else moment.replace(tzinfo=UTC)
    return (aware - _EPOCH) // timedelta(microseconds=1)
