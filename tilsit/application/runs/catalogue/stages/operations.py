"""The metrics of what the graded system took: time, tokens, money, errors and retries."""

import math
import re
from typing import Annotated

from pydantic import Field

from tilsit.application.llm.chat import Tokens
from tilsit.application.privacy.redaction import redact
from tilsit.application.runs.catalogue.context import MetricContext
from tilsit.application.runs.catalogue.ports import NotApplicable, NoValue
from tilsit.application.runs.catalogue.registry import (
    Breakdown,
    MetricOptions,
    metric,
    summary_metric,
)
from tilsit.domain.case import Generation
from tilsit.domain.money import to_usd

_RATE = MetricOptions(stage="operations", higher_is_better=False, is_quality=False)
_AMOUNT: MetricOptions = {**_RATE, "most": math.inf}
_SPEND: MetricOptions = {**_AMOUNT, "totalled": True}

#: A metric's name outlives erasure, so an error with no colon is a type only if it reads as one.
_ERROR_TYPE = re.compile(
    r"[\w .-]{1,40}(?=:)|(?:HTTP \d{3}|[Tt]imeout|\w{0,31}(?:Error|Exception))\Z"
)


def _reported(generation: Generation, field: str) -> float:
    if (value := getattr(generation, field)) is None:
        raise NotApplicable(f"no `generation.{field}`")
    return float(value)


def _by_model(value: float, generation: Generation | None) -> Breakdown:
    return Breakdown(value, {generation.model: value} if generation and generation.model else {})


@metric(**_AMOUNT)
def latency_ms(generation: Generation) -> Breakdown:
    """The mean time of a request in milliseconds, and of each node."""
    if generation.node_latency_ms:
        return Breakdown(generation.latency_ms, generation.node_latency_ms)
    return Breakdown(_reported(generation, "latency_ms"), {})


for _figure in ("std", "min", "max", "p50", "p95", "p99"):
    summary_metric(f"latency_{_figure}", f"The latencies' {_figure}.", "latency_ms", **_AMOUNT)
summary_metric(
    "throughput", "Replies a second.", None, stage="operations", most=math.inf, is_quality=False
)


@metric(**_SPEND)
def input_tokens(generation: Generation) -> Breakdown:
    """The mean tokens that a request read."""
    return _by_model(_reported(generation, "input_tokens"), generation)


@metric(**_SPEND)
def output_tokens(generation: Generation) -> Breakdown:
    """The mean tokens that a request wrote."""
    return _by_model(_reported(generation, "output_tokens"), generation)


@metric(**_SPEND)
def cost_usd(
    cost_usd: Annotated[float, Field(ge=0, le=1e12)], generation: Generation | None = None
) -> Breakdown:
    """The mean dollars that the system says a request cost."""
    return _by_model(cost_usd, generation)


@metric(**_SPEND)
def simulated_cost_usd(context: MetricContext, generation: Generation) -> Breakdown:
    """The mean dollars that a request's tokens cost at list price."""
    tokens = Tokens(*(int(_reported(generation, f)) for f in ("input_tokens", "output_tokens")))
    model, pricing_of = generation.model, context.deps.pricing_of
    if not model or pricing_of is None:
        raise NotApplicable("no `generation.model`" if pricing_of else "there is no price list")
    if (pricing := pricing_of(model)) is None:
        raise NoValue(f"{model} has no known price")
    return _by_model(to_usd(pricing(tokens)), generation)


@metric(**_RATE)
def error_rate(generation: Generation) -> Breakdown:
    """The share of requests that failed, and the share for each type of error."""
    if not generation.error:
        return Breakdown(0, {})
    kind = _ERROR_TYPE.match(redact(generation.error).strip())
    return Breakdown(1, {kind[0].strip() if kind else "other": 1})


@metric(**_RATE)
def retry_rate(generation: Generation) -> float:
    """The share of requests that were retried."""
    return _reported(generation, "retries") > 0
