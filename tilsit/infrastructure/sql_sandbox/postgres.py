"""Read-only PostgreSQL."""

import asyncio
import math
import re
import time
from collections.abc import Sequence
from contextlib import aclosing
from typing import Any

import psycopg

from tilsit.application.runs.catalogue.ports import QueryFailed, QueryResult
from tilsit.domain.errors import StoreUnavailable
from tilsit.infrastructure.sql_sandbox.limits import QUERIES_AT_ONCE, QueryLimits

Connection = psycopg.AsyncConnection[tuple[Any, ...]]

#: How much longer than the server's own timeout we wait for word of it.
_GRACE_S = 5.0
_CALLED = re.compile(r'(?<![\w$])([\w$]++)"?\s*(?:\(|/\*|--)|\.\s*"?([\w$]+)')

_IS_PRIVILEGED = """
    SELECT bool_or(rolsuper OR rolname IN
        ('pg_read_server_files', 'pg_write_server_files', 'pg_execute_server_program'))
    FROM pg_roles WHERE pg_has_role(session_user, oid, 'MEMBER')
"""
# A read-only transaction still lets a function end a session, write to the log or use dblink.
_WITH_EFFECTS = """
    SELECT min(proname::text) FROM pg_proc
    WHERE provolatile = 'v' AND lower(proname) = ANY(%s) AND NOT (
        pronamespace = 'pg_catalog'::regnamespace AND proname IN
        ('random', 'clock_timestamp', 'gen_random_uuid', 'pg_sleep', 'system', 'bernoulli'))
"""


class ReadOnlyPostgres:
    """Runs queries on PostgreSQL.

    Each query has a connection of its own, and a read-only transaction that is never committed. The
    query is the body of a cursor, which can only be one SELECT.
    """

    dialect = "postgres"

    def __init__(self, url: str, limits: QueryLimits) -> None:
        self._url = url
        self._limits = limits
        self._turn = asyncio.Semaphore(QUERIES_AT_ONCE)

    async def run(self, sql: str) -> QueryResult:
        if "\x00" in sql or 'u&"' in sql.lower():
            raise QueryFailed("it holds a NUL or an escaped name")
        async with self._turn:
            try:
                connection = await psycopg.AsyncConnection.connect(self._url, connect_timeout=10)
            except psycopg.Error as error:
                raise StoreUnavailable(f"PostgreSQL can't be reached: {_cause(error)}") from None
            try:
                async with asyncio.timeout(self._limits.seconds + _GRACE_S):
                    await connection.set_read_only(True)
                    await _require_harmless(connection, sql)
                    return await self._fetch(connection, sql)
            except psycopg.errors.QueryCanceled:
                raise QueryFailed(self._limits.too_slow) from None
            except TimeoutError:
                raise StoreUnavailable("PostgreSQL stopped answering") from None
            except psycopg.Error as error:
                if connection.broken:
                    raise StoreUnavailable(f"PostgreSQL hung up: {_cause(error)}") from None
                raise QueryFailed(_cause(error)) from None
            finally:
                await connection.close()

    async def _fetch(self, connection: Connection, sql: str) -> QueryResult:
        limits = self._limits
        await _allow(connection, limits.seconds)
        started = time.perf_counter()
        # Binary results force the extended protocol, in which the server takes one statement.
        await connection.execute(f"DECLARE found NO SCROLL CURSOR FOR {sql}".encode(), binary=True)
        planning = time.perf_counter() - started
        await _allow(connection, limits.seconds - planning)

        started, room = time.perf_counter(), limits.size
        rows: list[Sequence[object]] = []
        stream: Any = connection.cursor().stream(f"FETCH {limits.rows + 1} FROM found".encode())
        async with aclosing(stream):
            async for row in stream:
                rows.append(row)
                room -= sum(len(c if isinstance(c, str | bytes) else repr(c)) for c in row)
                if len(rows) > limits.rows or room < 0:
                    raise QueryFailed(limits.too_big)
        return QueryResult(rows, (planning + time.perf_counter() - started) * 1000)


async def _allow(connection: Connection, seconds: float) -> None:
    """Set the next statement's timeout, and have it planned to give all its rows."""
    await connection.execute(
        "SELECT set_config('statement_timeout', %s, true), set_config('jit', 'off', true), "
        "set_config('cursor_tuple_fraction', '1', true)",
        [str(max(1, math.ceil(seconds * 1000)))],
    )


async def _require_harmless(connection: Connection, sql: str) -> None:
    if await (await connection.execute(_IS_PRIVILEGED)).fetchone() != (False,):
        raise StoreUnavailable(
            "generated SQL is not run as a role that can reach the server's files, such as a "
            "superuser: connect as one that has only SELECT"
        )
    names = list({(called or dotted).lower() for called, dotted in _CALLED.findall(sql)})
    found = await (await connection.execute(_WITH_EFFECTS, [names])).fetchone()
    if found and found[0]:
        raise QueryFailed(f"it calls {found[0]}, which is volatile and so may write")


def _cause(error: psycopg.Error) -> str:
    return error.diag.message_primary or str(error).partition("\n")[0]
