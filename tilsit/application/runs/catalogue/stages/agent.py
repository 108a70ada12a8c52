"""The metrics of an agent's tool calls, over the whole conversation."""

import math
from collections.abc import Collection
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, BeforeValidator, Field

from tilsit import metrics
from tilsit.application.runs.catalogue.context import From, MetricContext, Phrases
from tilsit.application.runs.catalogue.ports import NotApplicable
from tilsit.application.runs.catalogue.registry import metric
from tilsit.domain.cells import data_in, items_in
from tilsit.domain.tools import MAX_TOOL_CALLS, ToolCall
from tilsit.metrics.tool_calls import ComparedCall, read_calls

_NONE_EXPECTED = "no call is expected"


def expected_in(cell: Any) -> list[Any]:
    """The items of an `expected_tool_calls` cell: a list, one call, or names between commas."""
    items = items_in(cell) if isinstance(data_in(cell), str | list) else data_in(cell)
    return items if isinstance(items, list) else [items]


_Expected = Annotated[
    list[Any],
    Field(max_length=MAX_TOOL_CALLS),
    BeforeValidator(expected_in),
    AfterValidator(read_calls),
]
_Names = Annotated[Phrases, BeforeValidator(items_in)]


class _Calls(NamedTuple):
    """`tools` are those that count, or None for all."""

    made: list[ComparedCall]
    expected: list[ComparedCall]
    tools: Collection[str] | None


def _made(context: MetricContext) -> tuple[ToolCall, ...]:
    case, columns = context.case, context.row.columns
    has_acted = case.answer or any(call.made != "earlier" for call in case.tool_calls)
    if context.failed and not has_acted:
        raise NotApplicable("the graded system failed")
    if not (case.tool_calls or case.tools or "expected_tool_calls" in columns):
        raise NotApplicable("no `tool_calls`")
    return case.tool_calls


Made = Annotated[tuple[ToolCall, ...], From(_made)]


def _calls(
    context: MetricContext,
    expected_tool_calls: _Expected,
    made: Made,
    count_tools: _Names | None = None,
) -> _Calls:
    """A row's own `count_tools` takes the place of the run's."""
    return _Calls(read_calls(made), expected_tool_calls, count_tools or context.count_tools or None)


Calls = Annotated[_Calls, From(_calls)]


@metric(stage="agent")
def tool_name_precision(calls: Calls) -> float:
    """The share of the calls that were expected, by name alone."""
    return metrics.tool_call_precision(*calls, arguments=False)


@metric(stage="agent", if_none=_NONE_EXPECTED)
def tool_name_recall(calls: Calls) -> float | None:
    """The share of the expected calls that were made, by name alone."""
    return metrics.tool_call_recall(*calls, arguments=False)


@metric(stage="agent")
def tool_name_f1(calls: Calls) -> float:
    """The F1 of the calls, by name alone."""
    return metrics.tool_call_f1(*calls, arguments=False)


@metric(stage="agent")
def tool_call_precision(calls: Calls) -> float:
    """The share of the calls that were expected, with their arguments."""
    return metrics.tool_call_precision(*calls)


@metric(stage="agent", if_none=_NONE_EXPECTED)
def tool_call_recall(calls: Calls) -> float | None:
    """The share of the expected calls that were made, with their arguments."""
    return metrics.tool_call_recall(*calls)


@metric(stage="agent")
def tool_call_f1(calls: Calls) -> float:
    """The F1 of the calls, with their arguments."""
    return metrics.tool_call_f1(*calls)


@metric(stage="agent", if_none=_NONE_EXPECTED)
def tool_call_order(calls: Calls) -> float | None:
    """The share of the expected calls that were made in their order, by name."""
    return metrics.tool_call_order(*calls)


@metric(stage="agent", higher_is_better=False, most=math.inf, may_lapse=True)
def failed_tool_calls(made: Made) -> float:
    """How many calls failed."""
    return metrics.failed_tool_calls(made)


@metric(stage="agent", higher_is_better=False, most=math.inf, may_lapse=True, is_quality=False)
def tool_steps(made: Made) -> float:
    """How many rounds of calls there were. Calls that one message makes together are one."""
    return metrics.tool_steps(made)
