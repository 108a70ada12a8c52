"""What a command has paid for, in a file beside its output."""

import os
import sqlite3
import threading
from pathlib import Path
from typing import Any, Self

from tilsit.domain.errors import BadInput, StoreUnavailable


class FileJournal:
    """A journal in SQLite, so a kill tears no entry and a long run's keys stay out of memory.

    The file goes at the end of the `with`, unless it `is_needed` for a later try. With no path it
    has no name, and ends with the process.
    """

    def __init__(self, path: Path | None, *, resume: bool = True) -> None:
        self.path = path
        self.is_needed = True
        self._lock = threading.Lock()  # on Ctrl-C one thread closes it while another writes
        try:
            if path is not None:
                _make_private(path)
            self._db = sqlite3.connect(path or "", 0, isolation_level=None, check_same_thread=False)
            self._db.executescript(
                "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL;"
                "PRAGMA synchronous = NORMAL;"
                "CREATE TABLE IF NOT EXISTS steps_1 (key TEXT PRIMARY KEY, document TEXT);"
            )
            self._db.execute("DELETE FROM steps_1 WHERE ?", [not resume])  # which takes the lock
        except OSError as error:
            raise BadInput(f"can't write {path}: {error.strerror}") from None
        except sqlite3.Error as error:
            if "locked" in str(error):
                raise BadInput(f"another run is writing {path}") from None
            raise BadInput(f"can't write {path}: {error}") from None

    @property
    def is_empty(self) -> bool:
        return self._execute("SELECT 1 FROM steps_1 LIMIT 1") is None

    async def recall(self, key: str) -> str | None:
        row = self._execute("SELECT document FROM steps_1 WHERE key = ?", key)
        return row[0] if row else None

    async def keep(self, key: str, document: str) -> None:
        self._execute("INSERT OR REPLACE INTO steps_1 VALUES (?, ?)", key, document)

    def _execute(self, statement: str, *values: str) -> Any:
        try:
            with self._lock:
                return self._db.execute(statement, values).fetchone()
        except sqlite3.Error as error:
            place = self.path or "a temporary file"
            raise StoreUnavailable(f"can't write {place}: {error}") from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        keep = self.is_needed and not self.is_empty
        with self._lock:
            self._db.close()
        if self.path is not None and not keep:
            self.path.unlink(missing_ok=True)


def _make_private(path: Path) -> None:
    """SQLite gives its log the file's mode. Opening a file that it has would drop its locks."""
    try:
        os.close(os.open(path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))
    except FileExistsError:
        for each in (path, Path(f"{path}-wal")):
            if each.exists():
                each.chmod(0o600)
