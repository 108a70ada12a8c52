"""A system under test in this process: a function, or a LangGraph graph."""

import asyncio
import importlib
import inspect
import os
import sys
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from functools import partial, reduce
from pathlib import Path
from typing import Any

from tilsit.application.privacy.redaction import redact
from tilsit.application.runs.targets import TargetFailed, TargetReply
from tilsit.domain.case import ALIASES
from tilsit.domain.errors import BadInput
from tilsit.domain.result import new_id
from tilsit.infrastructure.retry_after import retry_after
from tilsit.infrastructure.targets.replies import reply_fields

_OFFERED = ("case_id", "history", "contexts", "tools", "intent", "metadata")


class PythonTarget:
    """A target that is a Python function.

    `spec` is `module:name`, found from the working directory, or `path/to/file.py:name`.
    """

    def __init__(self, spec: str) -> None:
        found = _load(spec)
        if hasattr(found, "compile") and hasattr(found, "add_node"):
            found = found.compile()
        if hasattr(found, "astream") and hasattr(found, "channels"):
            self._call = partial(_through_graph, found)
        elif callable(found):
            self._call = partial(_through_function, found, _keywords_of(found, spec))
        else:
            raise BadInput(f"the target {spec} is neither a function nor a LangGraph graph")

    async def ask(self, question: Mapping[str, Any]) -> TargetReply:
        try:
            return await self._call(question)
        except TargetFailed:
            raise
        except (Exception, SystemExit) as error:
            raise TargetFailed(f"{type(error).__name__}: {error}", _wait_for(error)) from error

    async def aclose(self) -> None:
        """It holds nothing."""


def _load(spec: str) -> Any:
    source, _, name = spec.rpartition(":")
    file = Path(os.path.normpath(Path(source).absolute())) if source.endswith(".py") else None
    module, folders = _place_of(file) if file else (source, [Path.cwd()])
    first = list(dict.fromkeys(map(str, folders)))
    sys.path[:] = [*first, *(folder for folder in sys.path if folder not in first)]
    try:
        loaded = importlib.import_module(module)
        if file and not file.samefile(loaded.__file__ or ""):
            raise ImportError(f"the name {module} is taken by {loaded.__file__}")
        return reduce(getattr, name.split("."), loaded)
    except (Exception, SystemExit) as error:  # a script's `sys.exit(0)` must not be our exit code
        cause = redact(f"{type(error).__name__}: {error}").splitlines()[0]
        raise BadInput(f"the target {spec} can't be loaded: {cause}") from error


def _place_of(file: Path) -> tuple[str, list[Path]]:
    """Its name as a module, and where its imports are looked for first.

    A file in a package is imported with that package, and never with an installed copy of it.
    """
    root, names = file.parent, [] if file.stem == "__init__" else [file.stem]
    while root.name.isidentifier() and (root / "__init__.py").is_file():
        root, names = root.parent, [root.name, *names]
    return ".".join(names), [root, file.parent]


def _keywords_of(function: Callable[..., Any], spec: str) -> list[str]:
    """What it takes besides the query."""
    try:
        signature = inspect.signature(function)
        keywords = [name for name in _OFFERED if name in list(signature.parameters)[1:]]
        signature.bind("query", **dict.fromkeys(keywords))
    except (TypeError, ValueError):
        raise BadInput(
            f"the target {spec} must take the query, and then only {', '.join(_OFFERED)}"
        ) from None
    return keywords


async def _through_function(
    function: Callable[..., Any], keywords: list[str], question: Mapping[str, Any]
) -> TargetReply:
    offered = {"tools": [], **question}
    call = partial(function, question["query"], **{name: offered[name] for name in keywords})
    if inspect.iscoroutinefunction(function):
        return TargetReply(reply_fields(await call()))
    reply, seconds = await _in_thread(call)
    if inspect.isawaitable(reply):
        return TargetReply(reply_fields(await reply))
    return TargetReply(reply_fields(reply), seconds)


def _in_thread(call: Callable[[], Any]) -> "asyncio.Future[Any]":
    """What it returns, and its seconds without the wait for the event loop.

    It has a thread of its own: a pool would limit the concurrency, and a hung call block the exit.
    """
    outcome: Future[Any] = Future()

    def work() -> None:
        if outcome.set_running_or_notify_cancel():
            try:
                started = time.perf_counter()
                outcome.set_result((call(), time.perf_counter() - started))
            except (Exception, SystemExit) as error:
                outcome.set_exception(error)

    threading.Thread(target=work, name="tilsit-target", daemon=True).start()
    return asyncio.wrap_future(outcome)


async def _through_graph(graph: Any, question: Mapping[str, Any]) -> TargetReply:
    """Each question has a thread of its own, for a graph with a checkpointer."""
    query, history = question["query"], question["history"]
    offered = dict.fromkeys(("query", *ALIASES["query"]), query) | {
        "history": history,
        "messages": [*history, {"role": "user", "content": query}],
    }
    if "tools" in question:
        offered["tools"] = question["tools"]
    given = {name: value for name, value in offered.items() if name in graph.channels}
    state = None
    started: dict[str, float] = {}
    nodes: defaultdict[str, float] = defaultdict(float)
    config = {"configurable": {"thread_id": new_id()}}
    async for mode, event in graph.astream(given, config, stream_mode=["tasks", "values"]):
        if mode == "values":
            state = event
        elif "result" not in event:
            started[event["id"]] = time.perf_counter()
        elif event["id"] in started:
            nodes[event["name"]] += (time.perf_counter() - started.pop(event["id"])) * 1000
    timings = {name: round(ms, 3) for name, ms in nodes.items()}
    return TargetReply(reply_fields(state) | {"node_latency_ms": timings})


def _wait_for(error: BaseException) -> float | None:
    """A 429 as the OpenAI and Anthropic SDKs, httpx and requests raise it."""
    response = getattr(error, "response", None)
    if 429 not in (getattr(error, "status_code", None), getattr(response, "status_code", None)):
        return None
    return retry_after(getattr(response, "headers", {}))
