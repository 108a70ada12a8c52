"""The statements that every grade runs: compiled once, for many rows, and sent in one round trip.

They go straight to the driver, as SQLAlchemy's `execute` would cost more than SQLite's own work.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import nullcontext, suppress
from typing import Any, NamedTuple

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import ARRAY
from sqlalchemy.exc import DBAPIError

from tilsit.infrastructure.sql.locks import BEGIN, Lock, taking

Row = Mapping[str, Any]
Found = list[tuple[Any, ...]]
_Types = Mapping[str, sa.types.TypeEngine[Any]]


class BoundStatement(NamedTuple):
    """A statement, with the parameters for each time that it runs."""

    sql: str
    runs: list[Any]


class _Compiled:
    def __init__(self, statement: sa.ClauseElement, dialect: sa.Dialect) -> None:
        compiled = statement.compile(dialect=dialect)
        assert isinstance(compiled, sa.sql.compiler.SQLCompiler)
        self._sql = compiled.string
        self._order = compiled.positiontup
        binds = {name: bind for bind, name in compiled.bind_names.items()}
        self._constants = {name: bind.value for name, bind in binds.items() if not bind.required}
        self._conversions = {
            name: convert
            for name, bind in binds.items()
            if dialect.name == "sqlite"  # psycopg needs none
            and (convert := bind.type.dialect_impl(dialect).bind_processor(dialect))
        }

    def step(self, runs: Iterable[dict[str, Any]]) -> BoundStatement:
        return BoundStatement(self._sql, [self._bound(self._constants | values) for values in runs])

    def _bound(self, named: dict[str, Any]) -> Any:
        for name, convert in self._conversions.items():
            named[name] = convert(named[name])
        return named if self._order is None else [named[name] for name in self._order]


class BatchStatement:
    """A statement that reads the caller's rows as a table with these `columns`.

    `build` makes it from that table. SQLite runs it for each row. PostgreSQL runs it once, and
    gets each column as an array if there are several rows. So no two may be about the same key.
    """

    def __init__(
        self,
        dialect: sa.Dialect,
        columns: Iterable[sa.ColumnClause[Any]],
        build: Callable[[sa.FromClause], sa.ClauseElement],
    ) -> None:
        types = {column.name: column.type for column in columns}
        self._names = {f"given_{name}": name for name in types}
        self._floats = [f"given_{name}" for name, it in types.items() if isinstance(it, sa.Double)]
        is_sqlite = dialect.name == "sqlite"
        self._for_one = _Compiled(build(_one_row(types, casts=not is_sqlite)), dialect)
        self._for_many = None if is_sqlite else _Compiled(build(_from_arrays(types)), dialect)

    def __call__(self, rows: Sequence[Row] = ({},), **others: Any) -> BoundStatement:
        """`others` are the statement's own parameters. With no rows it doesn't run."""
        names = self._names.items()
        if self._for_many is None or len(rows) < 2:
            return self._for_one.step(others | {key: row[n] for key, n in names} for row in rows)
        arrays = {key: [row[name] for row in rows] for key, name in names}
        for key in self._floats:  # psycopg refuses a list that mixes in an int
            arrays[key] = [None if value is None else float(value) for value in arrays[key]]
        return self._for_many.step([others | arrays])


def _one_row(types: _Types, *, casts: bool) -> sa.FromClause:
    values = {name: sa.bindparam(f"given_{name}", type_=type_) for name, type_ in types.items()}
    row = ((sa.cast(it, it.type) if casts else it).label(name) for name, it in values.items())
    return sa.select(*row).subquery("given")


def _from_arrays(types: _Types) -> sa.FromClause:
    arrays = (sa.bindparam(f"given_{name}", type_=ARRAY(t)) for name, t in types.items())
    columns = (sa.column(name, type_) for name, type_ in types.items())
    return sa.func.unnest(*arrays).table_valued(*columns).render_derived("given")


def run_statements(
    connection: sa.Connection,
    *steps: BoundStatement,
    locks: Iterable[Lock] = (),
    then: BoundStatement | None = None,
) -> list[Found]:
    """The rows that each step gives, with those of `then` last.

    Outside a transaction the steps are one that holds `locks`, and `then` reads after its commit.
    The driver's errors become SQLAlchemy's, as usual.
    """
    driver: Any = connection.connection.driver_connection
    error_type = connection.dialect.loaded_dbapi.Error
    after = [then] if then else []
    try:
        if connection.dialect.name == "sqlite":
            return [
                [row for values in step.runs for row in driver.execute(step.sql, values)]
                for step in (*steps, *after)
            ]
        is_whole = not connection.in_transaction()
        with driver.pipeline() if is_whole or len(steps) + len(after) > 1 else nullcontext():
            for opening in (BEGIN, taking(locks)) if is_whole else ():
                driver.execute(opening)
            sent = [[driver.execute(step.sql, values) for values in step.runs] for step in steps]
            if is_whole:
                driver.execute("COMMIT")
            sent += [[driver.execute(step.sql, values) for values in step.runs] for step in after]
        return [[row for each in cursors if each.description for row in each] for cursors in sent]
    except Exception as error:
        if not connection.in_transaction():
            with suppress(error_type):
                driver.rollback()
        if isinstance(error, error_type):
            raise DBAPIError.instance(None, None, error, error_type) from error
        raise
