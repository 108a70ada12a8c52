"""Writing a command's files: whole or not at all, in private, and over nothing in use."""

import os
import re
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from tilsit.domain.errors import BadInput

_DESCRIPTOR = re.compile(r"/dev/(stdout|stderr|fd/\d+)|/proc/(self|\d+)/fd/\d+")
_SQLITE_HEADER = b"SQLite format 3\0"


def is_stream(path: Path) -> bool:
    """A device, a pipe, or a descriptor such as /dev/stdout, even where that leads to a file."""
    return bool(_DESCRIPTOR.fullmatch(str(path))) or (path.exists() and not path.is_file())


def is_standard_output(path: Path | None) -> bool:
    return str(path) in ("/dev/stdout", "/dev/fd/1", "/proc/self/fd/1")


def write_whole(path: Path, chunks: Iterable[str]) -> None:
    """What was there stays until the new file is complete. A stream is written as it is."""
    with _writing(path):
        if is_stream(path):
            with path.open("a", encoding="utf-8", newline="") as stream:
                stream.writelines(chunks)
            return
        real = path.resolve()
        real.parent.mkdir(parents=True, exist_ok=True)
        descriptor, draft = tempfile.mkstemp(prefix=".tilsit-", dir=real.parent)  # mode 0600
        try:
            with open(descriptor, "w", encoding="utf-8", newline="") as file:
                file.writelines(chunks)
                file.flush()
                os.fsync(descriptor)  # some file systems say only now that they are full
            Path(draft).replace(real)
        finally:
            Path(draft).unlink(missing_ok=True)


def require_apart(in_use: Iterable[Path | None], outputs: Iterable[Path | None]) -> None:
    """Raises BadInput if an output would overwrite a file in use, or another output."""
    taken = {_identity(path) for path in in_use if path}
    for path in filter(None, outputs):
        with _writing(path):
            if path.exists() and not path.is_file():
                continue
            if (identity := _identity(path)) in taken:
                raise BadInput(f"{path} is in use already: writing to it would overwrite it")
        taken.add(identity)


def require_no_database(path: Path) -> None:
    """Raise BadInput if the output is a database, even one that the settings don't name."""
    with _writing(path):
        if not is_stream(path) and path.exists():
            with path.open("rb") as file:
                if file.read(len(_SQLITE_HEADER)) == _SQLITE_HEADER:
                    raise BadInput(f"{path} is a database: writing to it would overwrite it")


def require_writable(path: Path, *, make_folder: bool = True) -> None:
    """Raise BadInput if the file can't be written, before a command has paid for anything."""
    with _writing(path):
        if path.exists() and not os.access(path, os.W_OK):
            raise BadInput(f"can't write {path}: it is read-only")
        if not is_stream(path):
            folder = path.resolve().parent
            if make_folder:
                folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()


def _identity(path: Path) -> tuple[int, int] | str:
    """The same by any name: a link, or another spelling where the file system ignores case."""
    name = path if os.path.exists(path) else os.path.realpath(path)
    try:
        found = os.stat(name)
    except OSError:
        return str(name)
    return found.st_dev, found.st_ino


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise  # the reader has left, as `head` does
    except OSError as error:
        raise BadInput(f"can't write {path}: {error.strerror}") from None
