"""Reading `run.json` a case at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

import ijson  # type: ignore[import-untyped]
from pydantic import ValidationError

from tilsit.application.runs.model import FORMAT, CaseResult, Recorded, Run
from tilsit.domain.base import describe
from tilsit.domain.errors import BadInput
from tilsit.domain.limits import MAX_SET_VALUES, MAX_VALUES
from tilsit.infrastructure.files.source import TOO_DEEP

#: ijson spells out the path of every value.
_LONGEST_PATH = 10_000


def read_run(path: Path, name: str | None = None) -> Recorded:
    """Raises BadInput, now or while the cases are read. Its message calls the file `name`."""
    name = name or str(path)
    with _reading(path, name) as file:
        header = _header(file, name)
        if not isinstance(version := header.get("format"), int) or "summary" not in header:
            raise BadInput(f"{name} is not a run: make one with `tilsit run`")
        if version > FORMAT:
            raise BadInput(f"{name} is in format {version}, which needs a newer Tilsit")
        run = Run.model_validate(header)
    if not run.status.has_results:
        raise BadInput(f"{name} has no results: the run is {run.status}")

    def cases() -> Iterator[CaseResult]:
        count = 0
        with _reading(path, name) as file:
            metered = _Metered(file, name)
            for case in ijson.items(metered, "cases.item", use_float=True):
                count += 1
                metered.objects = metered.values = 0
                yield CaseResult.model_validate(case)
        if count != run.dataset.cases:
            raise BadInput(f"{name} should have {run.dataset.cases} cases, and has {count}")

    return Recorded(run, cases)


class _Metered:
    """A file that refuses a case that is too large. Brackets and commas in strings count too."""

    def __init__(self, file: IO[bytes], name: str) -> None:
        self._file, self._name = file, name
        self.objects = self.values = 0

    def read(self, size: int) -> bytes:
        chunk = self._file.read(size)
        self.objects += chunk.count(b"{") + chunk.count(b"[")
        self.values += chunk.count(b",")
        if self.objects > MAX_VALUES or self.values > MAX_SET_VALUES:
            raise BadInput(f"{self._name} is not a run: a case in it is too large")
        return chunk


def _header(file: IO[bytes], name: str) -> dict[str, Any]:
    """All but the cases. We write them last, but a formatter may have sorted the keys."""
    members: dict[str, ijson.ObjectBuilder] = {}
    member, events = None, 0
    for prefix, event, value in ijson.parse(file, use_float=True):
        if (events := events + (member is not None)) > MAX_SET_VALUES:
            raise BadInput(f"{name} is not a run: its summary is too large")
        if len(prefix) > _LONGEST_PATH:
            raise BadInput(f"{name} is not a run: {TOO_DEEP}")
        if prefix and member is not None:
            member.event(event, value)
        elif (prefix, event, value) == ("", "map_key", "cases"):
            member = None
            if "summary" in members:
                break
        elif (prefix, event) == ("", "map_key"):
            member = members[value] = ijson.ObjectBuilder()
    return {key: getattr(built, "value", None) for key, built in members.items()}


@contextmanager
def _reading(path: Path, name: str) -> Iterator[IO[bytes]]:
    try:
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise BadInput(f"{name}: {error.strerror}") from None
    except (ijson.JSONError, UnicodeError):
        raise BadInput(f"{name} is not a run: it is cut short, or is not one JSON object") from None
    except ValidationError as error:
        raise BadInput(f"{name} is not a run: {describe(error)}") from None
