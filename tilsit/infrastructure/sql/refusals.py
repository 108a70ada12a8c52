"""A database that answers, and yet refuses to store: why, and how to tell when that is over."""

import secrets
from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection, exc, text

from tilsit.infrastructure.sql.engine import cause_of, metadata

_PROBE_BYTES = 2**18
_HAS_PRIVILEGES = text(
    "SELECT bool_and(has_table_privilege(name, privilege)) "
    "FROM unnest(CAST(:tables AS text[])) AS name, "
    "unnest(ARRAY['SELECT', 'INSERT', 'UPDATE', 'DELETE']) AS privilege"
)


class Refusal(NamedTuple):
    """`problem` names the remedy. `is_over` is a write job, or None where only a restart tells."""

    problem: str
    is_over: Callable[[Connection], bool] | None


def _takes_a_row(connection: Connection) -> bool:
    """Write a large row and delete it again. A small write may fit in space that is left over."""
    filler = {"filler": secrets.token_hex(_PROBE_BYTES // 2)}
    connection.execute(text("INSERT INTO drift_state VALUES (-1, :filler)"), filler)
    connection.execute(text("DELETE FROM drift_state WHERE revision = -1"))
    return True


def _has_privileges(connection: Connection) -> bool:
    return bool(connection.scalar(_HAS_PRIVILEGES, {"tables": list(metadata.tables)}))


_FULL = Refusal(
    "nothing can be stored ({}): "
    "free space on its disk, and set TILSIT_RETENTION_DAYS to keep fewer grades",
    _takes_a_row,
)
_READ_ONLY = Refusal(
    "nothing can be stored ({}): make it writable, or point TILSIT_DATABASE_URL at the primary",
    _takes_a_row,
)
_FORBIDDEN = Refusal(
    "a table can't be used ({}): grant Tilsit's role all privileges on its schema and tables",
    _has_privileges,
)
_DAMAGED = Refusal("the database is damaged ({}): stop every process, and restore a backup", None)

#: By SQLSTATE, or by SQLite's code.
_BY_CODE = {
    "53100": _FULL,
    "SQLITE_FULL": _FULL,
    "SQLITE_IOERR_WRITE": _FULL,  # which is what a quota gives
    "25006": _READ_ONLY,
    "SQLITE_READONLY": _READ_ONLY,
    "42501": _FORBIDDEN,
    "42P01": _FORBIDDEN,  # a role finds no table in a schema that it may not use
    "XX001": _DAMAGED,
    "XX002": _DAMAGED,
    "SQLITE_CORRUPT": _DAMAGED,
    "SQLITE_CORRUPT_INDEX": _DAMAGED,
    "SQLITE_NOTADB": _DAMAGED,
}


def refusal_in(error: exc.SQLAlchemyError) -> Refusal | None:
    cause = getattr(error, "orig", None)
    code = getattr(cause, "sqlstate", None) or getattr(cause, "sqlite_errorname", "")
    known = _BY_CODE.get(code)
    return known and known._replace(problem=known.problem.format(cause_of(error)))
