"""A callback that fills a case's `generation` from the host's own run."""

import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from langchain_core.callbacks import BaseCallbackHandler, BaseCallbackManager
from langchain_core.outputs import LLMResult
from langchain_core.runnables import RunnableConfig
from langgraph.errors import GraphBubbleUp

from tilsit.domain.case import Generation
from tilsit.text.sensitive.finder import opening


@dataclass
class _Account:
    """What one invocation has used since it began, or since its last grade."""

    since: float = field(default_factory=time.monotonic)
    model: str | None = None
    tokens: dict[str, int] = field(default_factory=dict)
    node_s: dict[str, float] = field(default_factory=lambda: defaultdict(float))
    retries: int = 0
    error: str | None = None


@dataclass
class _Invocation:
    account: _Account = field(default_factory=_Account)
    runs: set[UUID] = field(default_factory=set)
    #: For each node under way: its task, its name, and when it began.
    nodes: dict[UUID, tuple[str, str, float]] = field(default_factory=dict)
    tried: set[str] = field(default_factory=set)


class GenerationTracker(BaseCallbackHandler):
    """Pass it in `callbacks`, and each grade gets the tokens, latencies, retries and last error.

    One tracker may serve any number of invocations at once. A regeneration is counted by itself.
    """

    run_inline = True

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._invocations: dict[UUID, _Invocation] = {}
        self._roots: set[UUID] = set()

    def on_chain_start(
        self,
        serialized: dict[str, Any] | None,
        inputs: Any,
        *,
        run_id: UUID,
        parent_run_id: UUID | None = None,
        tags: list[str] | None = None,
        metadata: dict[str, Any] | None = None,
        **kwargs: Any,
    ) -> None:
        with self._lock:
            invocation = self._join(run_id, parent_run_id, tags)
            node = (metadata or {}).get("langgraph_node")
            if node is None or kwargs.get("name") != node or node == "__start__":
                return
            task = (metadata or {}).get("langgraph_checkpoint_ns", "")
            if any(task == under_way for under_way, _, _ in invocation.nodes.values()):
                return  # a runnable inside the node that has the node's name
            invocation.account.retries += task in invocation.tried
            invocation.tried.add(task)
            invocation.nodes[run_id] = (task, node, time.monotonic())

    def on_chain_end(self, outputs: Any, *, run_id: UUID, **kwargs: Any) -> None:
        self._end(run_id)

    def on_llm_start(
        self,
        serialized: dict[str, Any],
        prompts: list[str],
        *,
        run_id: UUID,
        parent_run_id: UUID | None = None,
        tags: list[str] | None = None,
        metadata: dict[str, Any] | None = None,
        **kwargs: Any,
    ) -> None:
        with self._lock:
            account = self._join(run_id, parent_run_id, tags).account
            account.model = (metadata or {}).get("ls_model_name") or account.model

    def on_chat_model_start(self, serialized: dict[str, Any], messages: Any, **kwargs: Any) -> None:
        self.on_llm_start(serialized, [], **kwargs)

    def on_llm_end(self, response: LLMResult, *, run_id: UUID, **kwargs: Any) -> None:
        with self._lock:
            tokens = self._invocations[run_id].account.tokens
            for candidates in response.generations:  # every candidate repeats the call's usage
                message = getattr(candidates[0], "message", None) if candidates else None
                if usage := getattr(message, "usage_metadata", None):
                    for kind in ("input_tokens", "output_tokens"):
                        tokens[kind] = tokens.get(kind, 0) + usage[kind]
        self._end(run_id)

    def on_tool_start(
        self,
        serialized: dict[str, Any],
        input_str: str,
        *,
        run_id: UUID,
        parent_run_id: UUID | None = None,
        tags: list[str] | None = None,
        **kwargs: Any,
    ) -> None:
        with self._lock:
            self._join(run_id, parent_run_id, tags)

    def on_chain_error(self, error: BaseException, *, run_id: UUID, **kwargs: Any) -> None:
        self._end(run_id, error)

    on_retriever_start = on_tool_start  # type: ignore[assignment]
    on_tool_end = on_retriever_end = on_chain_end  # type: ignore[assignment]
    on_llm_error = on_tool_error = on_retriever_error = on_chain_error

    @contextmanager
    def _settled(self, run_id: UUID, generated_here: bool) -> Iterator[Generation]:
        """The figures so far. The time spent inside the block, on grading, counts toward none."""
        with self._lock:
            invocation, now = self._invocations[run_id], time.monotonic()
            account = invocation.account
            if generated_here:
                for _, node, began in invocation.nodes.values():
                    account.node_s[node] += now - max(began, account.since)
            else:
                invocation.nodes.clear()
            generation = Generation(
                model=account.model,
                latency_ms=round((now - account.since) * 1000, 2),
                node_latency_ms={node: round(s * 1000, 2) for node, s in account.node_s.items()},
                retries=account.retries,
                error=account.error,
                input_tokens=account.tokens.get("input_tokens"),
                output_tokens=account.tokens.get("output_tokens"),
            )
        try:
            yield generation
        finally:
            invocation.account = _Account()

    def _join(self, run_id: UUID, parent: UUID | None, tags: list[str] | None) -> _Invocation:
        invocation = self._invocations.get(parent) if parent else None
        if invocation is None:
            invocation = _Invocation()
            self._roots.add(run_id)
        self._invocations[run_id] = invocation
        invocation.runs.add(run_id)
        invocation.account.retries += any(tag.startswith("retry:attempt:") for tag in tags or ())
        return invocation

    def _end(self, run_id: UUID, error: BaseException | None = None) -> None:
        with self._lock:
            invocation = self._invocations.get(run_id)
            if invocation is None:
                return
            account = invocation.account
            if isinstance(error, Exception) and not isinstance(error, GraphBubbleUp):
                account.error = opening(f"{type(error).__name__}: {error}", 300)
            if run_id in invocation.nodes:
                _, node, began = invocation.nodes.pop(run_id)
                account.node_s[node] += time.monotonic() - max(began, account.since)
            if run_id in self._roots:
                self._roots.remove(run_id)
                for run in invocation.runs:
                    del self._invocations[run]


@contextmanager
def generation_in(
    config: RunnableConfig, *, generated_here: bool = False
) -> Iterator[Generation | None]:
    """What the run's tracker has counted, or None if the host passed no tracker."""
    manager = config.get("callbacks")
    if isinstance(manager, BaseCallbackManager) and manager.parent_run_id is not None:
        for handler in manager.handlers:
            if isinstance(handler, GenerationTracker):
                with handler._settled(manager.parent_run_id, generated_here) as generation:
                    yield generation
                return
    yield None
