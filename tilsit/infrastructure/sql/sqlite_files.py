"""SQLite's files: who may read them, and getting deleted text out of them.

`secure_delete` overwrites a deleted row, but two kinds of copy outlast it. The write-ahead log
holds earlier versions of its page. And where SQLite has moved rows between pages, about one in 500
leaves a copy in the unused middle of its old page. So a session's text is `padded` out of the part
of its row that moves, and `compact` takes away the copies of the rest, such as identifiers.
"""

import os
import threading
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection, Dialect, Text, TypeDecorator, exc

#: Writes wait while the file is rewritten, so a larger one is left as it is.
MOST_COMPACTED_BYTES = 32 * 2**20
#: By SQLite's file format, with pages of the default size: the bytes that an overflow page holds,
#: and the fewest of a long row that its own page does.
_OVERFLOW_BYTES, _LEAST_LOCAL_BYTES = 4092, 489
_BLANK = "\n"
#: Writes wait too while `empty_log` waits for readers.
_WAIT_FOR_READERS_MS = 20

_creating = threading.Lock()  # closing a file drops the locks that any thread has taken on it


def create_private(path: str) -> None:
    """Make a database that only its owner may read, unless it exists. Its log gets the same mode.

    If it can't be made, SQLite says why when it tries.
    """
    with _creating, suppress(OSError):
        os.close(os.open(os.path.realpath(path), os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))


def padded(text: str, following: str = "") -> str:
    """The text after so many blanks that SQLite keeps it in overflow pages, which it never moves.

    With the text of the `following` column, it fills whole pages. The row's own page then holds
    only as many bytes as the other columns take, or the fewest that it may, which the blanks cover.
    """
    size = _LEAST_LOCAL_BYTES + len(text.encode()) + len(following.encode())
    return _BLANK * (_LEAST_LOCAL_BYTES + -size % _OVERFLOW_BYTES) + text


class ErasableText(TypeDecorator[str]):
    """The type of a row's one column of users' text. SQLite stores it `padded`."""

    impl = Text
    cache_ok = True

    def coerce_compared_value(self, op: object, value: object) -> Text:
        """What it is compared with, such as a pattern to search for, is not padded."""
        return Text()

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return padded(value) if value and dialect.name == "sqlite" else value

    def process_result_value(self, value: str | None, dialect: Dialect) -> str | None:
        return value and value.lstrip(_BLANK)


def checkpoint(connection: Connection) -> None:
    """Copy the log into the file, beside the writer.

    The log starts over only if no commit came meanwhile, which is likelier in each shorter pass.
    """
    for _ in range(3):
        connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").all()


def empty_log(connection: Connection) -> bool:
    """Copy the log into the file and cut it to nothing. False if another connection is using it."""
    usual = _pragma(connection, "busy_timeout")
    _pragma(connection, f"busy_timeout = {_WAIT_FOR_READERS_MS}")
    try:
        return not _pragma(connection, "wal_checkpoint(TRUNCATE)")
    finally:
        _pragma(connection, f"busy_timeout = {usual}")


def compact(connection: Connection) -> bool:
    """Write the file afresh from its live rows. False if another process kept writing."""
    size = _pragma(connection, "page_count") * _pragma(connection, "page_size")
    try:
        if size <= MOST_COMPACTED_BYTES:
            connection.exec_driver_sql("VACUUM")
    except exc.OperationalError as error:
        if "locked" not in str(error.orig):
            raise
        return False
    return True


def _pragma(connection: Connection, pragma: str) -> Any:
    return connection.exec_driver_sql(f"PRAGMA {pragma}").scalar()
