"""What differs between SQLite and PostgreSQL."""

import threading
from functools import partial
from pathlib import Path
from typing import Any

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Double,
    Engine,
    Integer,
    MetaData,
    Table,
    create_engine,
    event,
    exc,
    literal_column,
    make_url,
)
from sqlalchemy.dialects import postgresql, sqlite

from tilsit.domain.errors import ConfigError, how_to_install
from tilsit.infrastructure.sql.sqlite_files import create_private

metadata = MetaData()

#: A key that counts up by itself. SQLite does that only for a column declared INTEGER.
Serial = BigInteger().with_variant(Integer, "sqlite")

#: The errors that are the database's or the network's, and no statement's own.
OUTAGES = (exc.OperationalError, exc.InterfaceError, exc.InternalError, exc.TimeoutError)

_CLOSING = "tilsit_closing"


def open_engine(database_url: str, *, for_dbos: bool = False) -> Engine:
    """Nothing connects yet."""
    try:
        url = make_url(database_url)
    except (exc.ArgumentError, ValueError):
        raise ConfigError("TILSIT_DATABASE_URL is not a URL such as sqlite:///tilsit.db") from None
    backend = url.get_backend_name()
    if backend in ("postgresql", "postgres"):
        try:
            from tilsit.infrastructure.sql.postgres import connect, keep_connecting
        except ImportError:
            raise ConfigError(
                f"PostgreSQL needs its driver: {how_to_install('postgres')}"
            ) from None
        url = url.set(drivername="postgresql+psycopg")
        closing = threading.Event()
        engine = create_engine(
            url,
            pool_pre_ping=True,
            hide_parameters=True,
            execution_options={_CLOSING: closing},
            # A read needs no transaction, and `writing` begins its own, with its locks.
            isolation_level=None if for_dbos else "AUTOCOMMIT",
        )
        connector = partial(keep_connecting if for_dbos else connect, closing)
        event.listen(engine, "do_connect", connector, named=True, retval=True)
        return engine
    if backend != "sqlite" or url.database in (None, "", ":memory:"):
        raise ConfigError("TILSIT_DATABASE_URL must name a SQLite file or a PostgreSQL database")
    url = url.set(drivername="sqlite", database=str(Path(str(url.database)).absolute()))
    # DBOS has many threads, and SQLite's lock is no queue: they would starve our one writer.
    few = {"pool_size": 1, "max_overflow": 0} if for_dbos else {}
    engine = create_engine(url, hide_parameters=True, **few)
    event.listen(engine, "do_connect", lambda *_: create_private(str(url.database)))
    event.listen(engine, "connect", partial(_prepare_sqlite, for_dbos))
    return engine


def begin_closing(engine: Engine) -> None:
    """From now on no thread waits long for a PostgreSQL that is down or frozen."""
    if closing := engine.get_execution_options().get(_CLOSING):
        closing.set()


def _prepare_sqlite(for_dbos: bool, connection: Any, _record: object) -> None:
    # `writing` begins transactions itself, and DBOS leaves that to the driver.
    connection.isolation_level = "IMMEDIATE" if for_dbos else None
    connection.execute(f"PRAGMA foreign_keys = {for_dbos}")
    connection.execute("PRAGMA secure_delete = ON")  # deleted text is overwritten
    connection.execute("PRAGMA synchronous = FULL")  # a commit survives a power cut
    # A commit copies the log into the file only if `checkpoint` is this many pages behind.
    connection.execute("PRAGMA wal_autocheckpoint = 10000")
    # The log is then cut back to the part that gets overwritten, or deleted text would linger.
    connection.execute(f"PRAGMA journal_size_limit = {4 * 2**20}")


def cause_of(error: exc.SQLAlchemyError) -> str:
    """The driver's first line, which holds neither the statement nor a password."""
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0]


def database_now(dialect: str) -> ColumnElement[float]:
    """Unix time on the database's clock, which replicas agree on."""
    if dialect == "sqlite":
        return literal_column("((julianday('now') - 2440587.5) * 86400)", Double)
    return literal_column("extract(epoch FROM clock_timestamp())::float8", Double)


def upsert(dialect: str, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An INSERT that has `on_conflict_do_update` and `on_conflict_do_nothing`."""
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
