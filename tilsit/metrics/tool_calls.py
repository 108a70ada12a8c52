"""An agent's tool calls against the expected ones.

A call is a name, a `ToolCall`, or an object in any SDK's shape. An expected call with no arguments
given allows any. `tools` names those that count, and the calls of any other are left out of both
lists. Each call that was made answers for at most one that was expected.
"""

import json
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable
from dataclasses import dataclass
from itertools import groupby

from tilsit.domain.blocks import call_in, first_of
from tilsit.domain.json_data import as_object

Calls = Iterable[object]
Tools = Collection[str] | None

#: Where people who write expected calls put the arguments, beside the SDKs' own keys.
_OTHER_ARGUMENT_KEYS = ("parameters", "params", "inputParameters", "tool_input", "tool_kwargs")


@dataclass(frozen=True)
class ComparedCall:
    """A call as it is compared. `arguments` is None where they weren't given."""

    name: str
    arguments: Hashable = None
    step: int | None = None
    failed: bool = False


def read_calls(calls: Calls) -> list[ComparedCall]:
    """Raises ValueError for an item that is no call."""
    if isinstance(calls, str):
        raise TypeError("give a list of calls, not one string")
    return [call if isinstance(call, ComparedCall) else _read(call) for call in calls]


def _read(item: object) -> ComparedCall:
    fields = as_object({"name": item.strip()} if isinstance(item, str) else item) or {}
    call = call_in({"kwargs": first_of(fields, *_OTHER_ARGUMENT_KEYS), **fields})
    if not call.name:
        raise ValueError("a call is a tool's name, or an object with a `name` and `arguments`")
    arguments: Hashable = call.arguments
    if call.arguments is not None:
        try:
            arguments = _comparable(json.loads(call.arguments))
        except (ValueError, RecursionError):
            arguments = call.arguments
    step = fields.get("step")
    return ComparedCall(
        call.name, arguments, step if isinstance(step, int) else None, bool(fields.get("failed"))
    )


def _comparable(value: object) -> Hashable:
    """Keys in any order, and 2.0 as 2. A null is as good as no key: strict schemas send nulls."""
    if isinstance(value, dict):
        return frozenset((k, _comparable(item)) for k, item in value.items() if item is not None)
    if isinstance(value, list):
        return tuple(map(_comparable, value))
    return (bool, value) if isinstance(value, bool) else value  # or true would equal 1


def _counted(calls: Calls, tools: Tools) -> list[ComparedCall]:
    if isinstance(tools, str):
        raise TypeError("give a list of tools, not one string")
    return [call for call in read_calls(calls) if tools is None or call.name in tools]


def _counts(calls: Calls, expected: Calls, tools: Tools, arguments: bool) -> tuple[int, int, int]:
    """How many calls match, were made, and were expected."""
    made, wanted = _counted(calls, tools), _counted(expected, tools)
    exact = Counter((c.name, c.arguments) for c in wanted if arguments and c.arguments is not None)
    loose = Counter(c.name for c in wanted if not arguments or c.arguments is None)
    given = Counter((call.name, call.arguments) for call in made)
    left = Counter(name for name, _ in (given - exact).elements())
    return (given & exact).total() + (left & loose).total(), len(made), len(wanted)


def tool_call_precision(
    calls: Calls, expected: Calls, tools: Tools = None, *, arguments: bool = True
) -> float:
    """The share of the calls that were expected. No call scores 1 if none was expected, else 0."""
    matched, made, wanted = _counts(calls, expected, tools, arguments)
    return matched / made if made else float(not wanted)


def tool_call_recall(
    calls: Calls, expected: Calls, tools: Tools = None, *, arguments: bool = True
) -> float | None:
    """The share of the expected calls that were made. None if none was expected."""
    matched, _, wanted = _counts(calls, expected, tools, arguments)
    return matched / wanted if wanted else None


def tool_call_f1(
    calls: Calls, expected: Calls, tools: Tools = None, *, arguments: bool = True
) -> float:
    """The harmonic mean of precision and recall. 1 if no call was made and none was expected."""
    matched, made, wanted = _counts(calls, expected, tools, arguments)
    return 2 * matched / (made + wanted) if made + wanted else 1.0


def tool_call_order(calls: Calls, expected: Calls, tools: Tools = None) -> float | None:
    """The longest common subsequence of names, over the expected calls. None if there are none.

    Other calls may come between. Calls of the same `step` ran together, so they fit in any order.
    """
    if not (wanted := _counted(expected, tools)):
        return None
    places = defaultdict(list)
    for place, call in enumerate(wanted):
        places[call.name].append(place)
    # ends[n] is the shortest start of the expected calls in which n have been matched so far.
    ends = [0]
    for step in _steps(_counted(calls, tools)):
        names = Counter(call.name for call in step)
        for matched, end in enumerate(list(ends)):
            fitting: list[int] = []
            for name, count in names.items():
                first = bisect_left(places[name], end)
                fitting += places[name][first : first + count]
            for n, place in enumerate(sorted(fitting), matched + 1):
                ends[n : n + 1] = [min([place + 1, *ends[n : n + 1]])]
    return (len(ends) - 1) / len(wanted)


def failed_tool_calls(calls: Calls) -> int:
    """How many of the calls are marked `failed`, as a `Case` marks those that gave an error."""
    return sum(call.failed for call in read_calls(calls))


def tool_steps(calls: Calls) -> int:
    """The rounds of calls. Those of the same `step` are one, and any other is one by itself."""
    return len(_steps(read_calls(calls)))


def _steps(calls: list[ComparedCall]) -> list[list[ComparedCall]]:
    rounds = groupby(calls, lambda call: object() if call.step is None else call.step)
    return [list(together) for _, together in rounds]
