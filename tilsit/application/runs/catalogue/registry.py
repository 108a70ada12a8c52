"""The `metric` decorator, and the register of metrics that it fills."""

import inspect
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, Literal, NamedTuple, Required, TypedDict, TypeVar, Unpack, get_args

from tilsit.application.runs.catalogue.context import Input, inputs_of
from tilsit.domain.errors import BadInput

Stage = Literal["grade", "keywords", "retrieval", "answer", "sql", "agent", "operations"]

#: In the order that a summary shows them.
STAGES: tuple[Stage, ...] = get_args(Stage)
DEFAULT_KS = (1, 3, 5, 10)

_NAME = re.compile(
    r"(?P<base>[a-z0-9_]+)((?P<mark>[@^])(?P<k>[1-9]\d{0,5}))?(:(?P<part>.+))?", re.S
)
_F = TypeVar("_F", bound=Callable[..., Any])


class Breakdown(NamedTuple):
    """A case's value, and its parts, which are reported as `NAME:PART`."""

    value: float | None
    parts: Mapping[str, float]


@dataclass(frozen=True)
class Metric:
    """What runs, summaries and the gate know of a metric."""

    name: str
    stage: Stage
    description: str
    higher_is_better: bool = True
    least: float = 0
    most: float = 1
    #: False if it is measured only when named: it costs money or time, or is a second name.
    default: bool = True
    #: Whether it says how good the outputs are, and so is gated against a baseline by default.
    is_quality: bool = True
    #: Whether the summary is the mean of the cases' values, so that runs can be paired.
    per_case: bool = True
    #: The metric from whose values the summary is worked out, if it has none of its own.
    source: str | None = None
    #: The reason that is shown where the function returns None.
    if_none: str = "it has no value for this case"
    #: Whether a case may rightly lose its value from one run to the next.
    may_lapse: bool = False
    #: Whether a run reports the sum too.
    totalled: bool = False
    #: Whether its values are 0 or 1, and repeats give `pass@k` of it.
    pass_or_fail: bool = False
    #: The calls that a case usually costs with an LLM judge, and the metric that shares them.
    llm_calls: int = 0
    shares_calls_with: str | None = None
    function: Callable[..., Any] | None = field(default=None, repr=False)
    inputs: tuple[Input, ...] = field(default=(), repr=False)

    @property
    def is_rate(self) -> bool:
        return (self.least, self.most) == (0, 1)


class MetricOptions(TypedDict, total=False):
    """The fields of `Metric` that a definition sets."""

    stage: Required[Stage]
    higher_is_better: bool
    least: float
    most: float
    default: bool
    is_quality: bool
    per_case: bool
    if_none: str
    may_lapse: bool
    totalled: bool
    pass_or_fail: bool
    llm_calls: int
    shares_calls_with: str


#: By name. Within a stage, a summary shows them in the order of their definitions.
METRICS: dict[str, Metric] = {}


def metric(name: str | None = None, **options: Unpack[MetricOptions]) -> Callable[[_F], _F]:
    """Register a function as a metric of runs and the gate, under `name` or else its own.

    Its docstring's first line is the description, and its parameters say what it needs. One that
    is named in `context.PROVIDED`, such as `answer`, `references` or `embedder`, gets that, and
    `k` gets the k of a name such as `hit@k`. Any other is the row's column of that name, checked
    against the annotation. A row that lacks an input has no value, unless it has a default.

    The function returns a number, a `Breakdown` or None, or raises `NoValue`. It may be async.
    """

    def register(function: _F) -> _F:
        description = (inspect.getdoc(function) or "").partition("\n")[0]
        named = Metric(name or function.__name__, description=description, **options)
        _add(replace(named, function=function, inputs=inputs_of(function)))
        return function

    return register


def summary_metric(
    name: str, description: str, of: str | None, **options: Unpack[MetricOptions]
) -> None:
    """Register a figure that only a whole run has, such as a percentile `of` another metric."""
    _add(replace(Metric(name, description=description, source=of, **options), per_case=False))


def _add(new: Metric) -> None:
    if not re.fullmatch(r"[a-z0-9_]+([@^]k)?", new.name) or new.name in METRICS:
        raise ValueError(f"{new.name!r} is taken, or is no name for a metric")
    METRICS[new.name] = new
    describe_metric.cache_clear()
    place_of.cache_clear()


def by_stage() -> list[Metric]:
    return sorted(METRICS.values(), key=lambda each: STAGES.index(each.stage))


def metric_columns() -> frozenset[str]:
    """The columns that any metric reads, beside a case's own fields."""
    return frozenset(c for each in METRICS.values() for i in each.inputs for c in i.columns)


def parse_name(name: str) -> tuple[str, int, str | None]:
    """A name's entry in METRICS, its k (0 if none), and the part after its colon."""
    match = _NAME.fullmatch(name)
    family = match and match["base"] + (f"{match['mark']}k" if match["k"] else "")
    if not match or not family or family not in METRICS:
        known = ", ".join(each.name for each in by_stage())
        raise BadInput(f"unknown metric {name!r}; there are {known}")
    return family, int(match["k"] or 0), match["part"]


@lru_cache(maxsize=4096)
def describe_metric(name: str) -> Metric:
    """For any name in a summary, such as `hit@5` or `latency_p95:retrieve`. Else BadInput."""
    family, _, part = parse_name(name)
    named = replace(METRICS[family], name=name)
    return replace(named, per_case=False) if family == "error_rate" and part else named


@lru_cache(maxsize=4096)
def place_of(name: str) -> tuple[int, bool, int, int, str]:
    """A key that sorts names by stage, with the breakdowns after the metrics themselves."""
    family, k, part = parse_name(name)
    breakdown = part is not None and family != "axis"
    stage = STAGES.index(METRICS[family].stage)
    return stage, breakdown, list(METRICS).index(family), k, part or ""
