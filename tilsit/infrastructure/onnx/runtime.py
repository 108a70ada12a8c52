"""Runs the models off the event loop, on threads that all graders of a process share."""

import asyncio
import atexit
import math
import os
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import TypeVar

from tilsit.application.call_context import Priority
from tilsit.application.judges.local.languages import Languages
from tilsit.application.judges.local.ports import Busy, State
from tilsit.infrastructure.onnx.loading import ModelLoad, shared_load
from tilsit.infrastructure.onnx.models import CHECKPOINTS, OnnxModels, missing
from tilsit.threads import Workers

T = TypeVar("T")

_RETRY_S = 300
#: However long its deadline, a chat doesn't queue for longer than this.
_LONGEST_QUEUE_S = 6.0


class _ModelThreads:
    """A pool of threads for each priority, so that a batch's long queue never delays a chat."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._live = Workers(count, "tilsit-live")
        self._batch = Workers(count, "tilsit-batch")
        self._lock = threading.Lock()
        self._queued = 0
        self._queued_size = 0.0
        self._usual_s = 0.5

    def submit(
        self, work: Callable[[], T], seconds: float, priority: Priority, size: float
    ) -> Future[T]:
        if priority is Priority.BATCH:
            return self._batch.submit(work)
        with self._lock:
            each_s = self._queued_size / max(self._queued, 1) * self._usual_s
            queue_s = self._queued // self._count * each_s
            if seconds <= 0:
                raise TimeoutError
            if queue_s > min(max(seconds - size * self._usual_s, 0), _LONGEST_QUEUE_S):
                raise Busy
            job = self._live.submit(self._timed, work, size)
            self._queued += 1
            self._queued_size += size
        job.add_done_callback(lambda _: self._dequeue(size))
        return job

    def finish(self) -> None:
        for workers in (self._live, self._batch):
            workers.shutdown(cancel_futures=True)

    def _timed(self, work: Callable[[], T], size: float) -> T:
        started = time.monotonic()
        try:
            return work()
        finally:
            self._usual_s += ((time.monotonic() - started) / size - self._usual_s) / 10

    def _dequeue(self, size: float) -> None:
        with self._lock:
            self._queued -= 1
            self._queued_size -= size


#: By the number of threads.
_threads: dict[int, _ModelThreads] = {}
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_threads.clear)


@atexit.register
def _finish() -> None:
    """A daemon thread that is inside ONNX Runtime when Python ends would abort the process."""
    for threads in list(_threads.values()):
        threads.finish()


class Runtime:
    """One grader's use of a shared set of models and the threads, from any thread or loop."""

    def __init__(
        self,
        models_dir: Path,
        languages: Languages = Languages.ENGLISH,
        *,
        downloads: bool,
        threads: int,
    ) -> None:
        self._languages = languages
        self._models_dir, self._downloads, self._threads = models_dir, downloads, threads
        self._load: ModelLoad | None = None
        self._started_at = 0.0
        self._closed = False

    @property
    def revisions(self) -> list[str]:
        return [checkpoint.version for checkpoint in CHECKPOINTS[self._languages]]

    @property
    def state(self) -> State:
        load = self._load
        return load.state if load else "not_installed" if self._closed else "idle"

    @property
    def failure(self) -> str | None:
        load = self._load
        return load.failure if load else None

    @property
    def expects_models(self) -> bool:
        if self.state == "idle":
            return self._downloads or not missing(self._models_dir, self._languages)
        return self.state not in ("not_installed", "failed")

    def start(self, *, retry: bool = False) -> None:
        """With `retry`, look again for models that could not be had some minutes ago."""
        load = self._load
        due = retry and not self.expects_models and time.monotonic() > self._started_at + _RETRY_S
        if not self._closed and (load is None or load.process != os.getpid() or due):
            self._started_at = time.monotonic()
            self._load = shared_load(self._models_dir, self._languages, self._downloads)

    def close(self) -> None:
        """Other graders keep the models, and a fetch goes on until it or the process ends."""
        self._closed, self._load = True, None

    async def models(
        self, seconds: float | None = None, priority: Priority = Priority.BATCH
    ) -> OnnxModels | None:
        """Wait for them. Interactive work waits only for models that are already on disk."""
        self.start()
        if (load := self._load) is None:
            return None
        interactive = priority is Priority.INTERACTIVE
        models = load.without_fetch if interactive else load.models
        if interactive and models.done() and load.state != "fetching":
            models = load.models  # the fetch is over, and its files are being loaded
        if models.done():
            return models.result()
        try:
            return await asyncio.wait_for(asyncio.wrap_future(models), seconds)
        except TimeoutError:
            return None

    async def run(
        self,
        work: Callable[[], T],
        seconds: float | None = None,
        priority: Priority = Priority.BATCH,
        size: float = 1,
    ) -> T:
        """Raise Busy at once if interactive work would queue too long, or else TimeoutError."""
        count = self._threads
        threads = _threads.get(count) or _threads.setdefault(count, _ModelThreads(count))
        job = threads.submit(work, math.inf if seconds is None else seconds, priority, size)
        return await asyncio.wait_for(asyncio.wrap_future(job), seconds)
