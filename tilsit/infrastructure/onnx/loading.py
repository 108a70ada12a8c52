"""Checks, fetches and loads the models in the background, once for all graders of a process."""

import atexit
import logging
import os
import subprocess
import sys
import threading
from concurrent.futures import Future
from pathlib import Path
from weakref import WeakValueDictionary

from tilsit.application.judges.local.languages import Languages
from tilsit.application.judges.local.ports import State
from tilsit.infrastructure.onnx import models as catalogue
from tilsit.infrastructure.onnx.models import DOWNLOAD_SIZES, OnnxModels, damaged, missing, stamps

log = logging.getLogger(__name__)


class ModelLoad:
    """One attempt to get the models. Damaged files are built again, and are never loaded.

    `models` is set when the attempt ends. `without_fetch` is too, or to None when a fetch begins.
    """

    def __init__(self, models_dir: Path, languages: Languages, downloads: bool) -> None:
        self.state: State = "loading"
        self.failure: str | None = None
        self.models: Future[OnnxModels | None] = Future()
        self.without_fetch: Future[OnnxModels | None] = Future()
        self.process = os.getpid()
        self._models_dir, self._languages, self._downloads = models_dir, languages, downloads
        self._name = "models" if languages is Languages.ENGLISH else f"{languages} models"
        self._stamps: object = None
        for future in (self.models, self.without_fetch):
            future.set_running_or_notify_cancel()  # so that no waiter can cancel it
        if missing(models_dir, languages):
            if not downloads:
                self._settle("not_installed")
                return
            self._begin_fetch()
        threading.Thread(target=self._work, name="tilsit-models", daemon=True).start()

    @property
    def is_current(self) -> bool:
        """Whether it is under way, or has loaded the files that are on disk now."""
        if self.state == "ready":
            return self._stamps == stamps(self._models_dir, self._languages)
        return self.state in ("fetching", "loading")

    def _work(self) -> None:
        try:
            models = self._load() if self.state == "loading" else None
            if models is None and self._downloads:
                self._fetch()
                models = self._load()
        except (OSError, RuntimeError) as error:
            self._settle("failed", failure=f"{self.failure}; {error}" if self.failure else error)
        except Exception as error:  # ONNX Runtime's errors share no other base
            name = type(error).__name__
            self._settle("failed", failure=f"{self._models_dir} can't be loaded ({name})")
        else:
            if models is None:
                self._settle("failed", failure=f"{self.failure}; run `tilsit models pull`")
            else:
                self._settle("ready", models)

    def _load(self) -> OnnxModels | None:
        """Load the models. None if a file is damaged, which `failure` then names."""
        with _shared.loading:
            self.state, self._stamps = "loading", stamps(self._models_dir, self._languages)
            self.failure = "; ".join(damaged(self._models_dir, self._languages).values()) or None
            return None if self.failure else OnnxModels.load(self._models_dir, self._languages)

    def _begin_fetch(self) -> None:
        self.state = "fetching"
        if not self.without_fetch.done():
            self.without_fetch.set_result(None)

    def _fetch(self) -> None:
        """Pull in another process, as it takes much memory. That ends when its input closes."""
        self._begin_fetch()
        if self.failure:
            log.warning("Building the local judge's %s again: %s", self._name, self.failure)
        else:
            log.warning(
                "Fetching the local judge's %s (%s, once) into %s",
                self._name,
                DOWNLOAD_SIZES[self._languages],
                self._models_dir,
            )
        with subprocess.Popen(
            [
                sys.executable,
                "-P",
                "-m",
                catalogue.__name__,
                str(self._models_dir),
                self._languages,
            ],
            stdin=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            errors="replace",
        ) as puller:
            assert puller.stderr is not None
            complaint = puller.stderr.read().strip().rpartition("\n")[2]
            if puller.wait() != 0:
                raise RuntimeError(complaint or "the download was stopped")

    def _settle(
        self, state: State, models: OnnxModels | None = None, failure: object = None
    ) -> None:
        if failure:
            log.warning("The local judge has no %s: %s", self._name, failure)
        self.failure, self.state = str(failure) if failure else None, state
        for future in (self.models, self.without_fetch):
            if not future.done():
                future.set_result(models)


class _SharedLoads:
    """The process's loads. Each set's latest outlives its graders, so a new one loads none."""

    def __init__(self) -> None:
        self.latest: dict[Languages, ModelLoad] = {}
        self.reset()

    def reset(self) -> None:
        """Forget the loads in a forked child: another thread may have been inside one."""
        self.lock, self.loading = threading.Lock(), threading.Lock()
        self.loads = WeakValueDictionary[tuple[Path, Languages, bool], ModelLoad]()

    def finish(self) -> None:
        """Wait for the loads at exit: a thread inside ONNX Runtime would abort the process."""
        with self.loading:
            pass


_shared = _SharedLoads()
atexit.register(_shared.finish)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_shared.reset)


def shared_load(models_dir: Path, languages: Languages, downloads: bool) -> ModelLoad:
    """The process's load of this folder. One that failed, or whose files changed, is made anew."""
    with _shared.lock:
        load = _shared.loads.get(key := (models_dir, languages, downloads))
        if load is None or not load.is_current:
            load = _shared.loads[key] = ModelLoad(*key)
        if load.state != "not_installed":
            _shared.latest[languages] = load
        return load
