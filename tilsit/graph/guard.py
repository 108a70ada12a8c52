"""A generating node whose rejected drafts the user never sees."""

import inspect
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property
from types import MethodType
from typing import Any, get_type_hints

from langchain_core.runnables import Runnable, RunnableConfig, RunnableLambda
from langchain_core.tools import BaseTool
from langgraph._internal._runnable import coerce_to_runnable
from langgraph.errors import ParentCommand

from tilsit.application.guard.examiner import run_blocking
from tilsit.domain.errors import BadInput
from tilsit.graph.attempts import Actions, Attempts
from tilsit.graph.channels import graph_state, may_write_grade
from tilsit.graph.drafts import NodeDrafting
from tilsit.graph.grading import StateGrader
from tilsit.graph.models import is_a_model, without_tools
from tilsit.graph.remote import Grades
from tilsit.graph.state import Fields, values_of
from tilsit.graph.updates import Update

Generator = Callable[..., Any] | Runnable[Any, Any]


def guarded(
    generate: Generator,
    grader: Grades,
    fields: Fields | None = None,
    *,
    repeatable_tools: Iterable[str | BaseTool | Callable[..., Any]] = (),
    rewrite: Runnable[Any, Any] | None = None,
) -> Runnable[Any, Any]:
    """Wrap a node, or a chat model, so that its answer is checked before anyone sees it.

    After a rejection it is called again, with the draft and the feedback at the end of `messages`
    and the result under `grade`, so its plain code runs again. If it has called a tool that is
    not among the `repeatable_tools`, the chat model `rewrite` is asked in its place. Only the
    better attempt's update is returned, with its `grade`. `fields` is as for `grade_node`.
    """
    if isinstance(repeatable_tools, str | BaseTool):
        raise BadInput("repeatable_tools: give a list of tools or of their names")
    if rewrite is not None and not isinstance(rewrite, Runnable):
        raise BadInput("rewrite: give a chat model")
    names = {
        getattr(it, "name", None) or getattr(it, "__name__", str(it)) for it in repeatable_tools
    }
    actions = Actions(() if is_a_model(generate) else names, rewrite)
    return _GuardedNode(generate, StateGrader(grader, fields), fields or {}, actions)


class _GuardedNode(RunnableLambda[Any, Any]):
    """A guarded node, with the original's name, type hints and subgraph, which LangGraph reads."""

    def __init__(
        self, node: Generator, grading: StateGrader, fields: Fields, actions: Actions
    ) -> None:
        self._grading, self._fields, self._actions = grading, fields, actions
        self._is_a_model = is_a_model(node)
        self._node: Runnable[Any, Any] = coerce_to_runnable(node, name=None, trace=False)
        self._hints = _hints_of(node)
        name = getattr(node, "__name__", type(node).__name__)
        super().__init__(
            self._answer,
            self._aanswer,
            name=node.get_name() if isinstance(node, Runnable) else name,
        )

        def call(self: "_GuardedNode", state: Any) -> Any:
            return self.invoke(state)

        call.__annotations__ = self._hints
        vars(self)["__call__"] = MethodType(call, self)

    def __call__(self, state: Any) -> Any:
        return self.invoke(state)

    @cached_property
    def deps(self) -> list[Runnable[Any, Any]]:
        return [self._node]

    def _answer(self, state: Any, config: RunnableConfig) -> Any:
        return run_blocking(self._guard(state, config, blocking=True))

    async def _aanswer(self, state: Any, config: RunnableConfig) -> Any:
        return await self._guard(state, config, blocking=False)

    async def _guard(self, state: Any, config: RunnableConfig, *, blocking: bool) -> Any:
        # A node whose hint narrows its input is still graded on the passages in the rest.
        rest = graph_state(config) if "state" in self._hints and self._grading.enabled else {}
        drafting = NodeDrafting(state, rest, self._fields, makes_the_call=self._is_a_model)
        generator = self._generator(drafting)
        if not self._grading.enabled:
            output = (
                generator.invoke(state, config)
                if blocking
                else await generator.ainvoke(state, config)
            )
            return Update.of(output, drafting.key, is_root=isinstance(state, list)).as_output(None)
        attempts = Attempts(
            self._grading, drafting, generator, config, self._actions, blocking=blocking
        )
        update, grade = await attempts.run()
        return update.as_output(grade if grade and may_write_grade(config) else None)

    def _generator(self, drafting: NodeDrafting) -> Runnable[Any, Any]:
        """The node inside a run of ours, since a graph merges in its parent run's callbacks."""

        def with_input(state: Any) -> tuple[Runnable[Any, Any], Any]:
            if not self._is_a_model:
                return self._node, state
            model = without_tools(self._node) if drafting.is_retry else self._node
            return model, values_of(state)[drafting.key]

        def invoke(state: Any, config: RunnableConfig) -> Any:
            node, given = with_input(state)
            try:
                return node.invoke(given, config)
            except ParentCommand as command:
                return command

        async def ainvoke(state: Any, config: RunnableConfig) -> Any:
            node, given = with_input(state)
            try:
                return await node.ainvoke(given, config)
            except ParentCommand as command:
                return command

        return RunnableLambda(invoke, ainvoke, name="tilsit_draft")


def _hints_of(node: Generator) -> dict[str, Any]:
    """A node's input schema and its `Command`'s destinations, as `add_node` finds them."""
    call = getattr(node, "__call__", None)  # noqa: B004
    if inspect.isfunction(node) or inspect.ismethod(node) or inspect.ismethod(call):
        with suppress(NameError, TypeError, StopIteration):
            hints = get_type_hints(call) or get_type_hints(node)
            first = next(iter(inspect.signature(node).parameters))  # type: ignore[arg-type]
            found = {"state": hints.get(first), "return": hints.get("return")}
            return {name: hint for name, hint in found.items() if hint is not None}
    return {}
