"""Read-only SQLite."""

import asyncio
import json
import marshal
import subprocess
import sys
from dataclasses import asdict
from pathlib import Path

from tilsit.application.runs.catalogue.ports import QueryFailed, QueryResult
from tilsit.domain.errors import StoreUnavailable
from tilsit.infrastructure.sql_sandbox import sqlite_process
from tilsit.infrastructure.sql_sandbox.limits import QUERIES_AT_ONCE, QueryLimits


class ReadOnlySqlite:
    """The file is opened read-only, and an authorizer refuses every statement but a query."""

    dialect = "sqlite"

    def __init__(self, path: Path, limits: QueryLimits) -> None:
        self._uri = f"{path.resolve().as_uri()}?mode=ro"
        self._limits = limits
        self._turn = asyncio.Semaphore(QUERIES_AT_ONCE)

    async def run(self, sql: str) -> QueryResult:
        request = json.dumps({"uri": self._uri, "sql": sql, **asdict(self._limits)}).encode()
        command = [sys.executable, "-I", "-S", sqlite_process.__file__]
        async with self._turn:
            ended = await asyncio.to_thread(
                subprocess.run, command, input=request, capture_output=True
            )
        if ended.returncode == sqlite_process.OUT_OF_TIME:
            raise QueryFailed(self._limits.too_slow)
        if ended.returncode:
            raise StoreUnavailable(f"SQLite's process ended with code {ended.returncode}")
        reply = marshal.loads(ended.stdout)
        if "unavailable" in reply:
            raise StoreUnavailable(f"the SQLite database can't be read: {reply['unavailable']}")
        if "rows" not in reply:
            raise QueryFailed(reply.get("failed", self._limits.too_big))
        return QueryResult(**reply)
