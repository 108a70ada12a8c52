"""Builds the features that go wherever a grader goes."""

from collections.abc import Sequence
from dataclasses import dataclass

from tilsit.application.checks import Checks
from tilsit.bootstrap import (
    experiments,
    feedback,
    grading,
    monitoring,
    retention,
    reviews,
    run_history,
    statistics,
    store,
    telemetry,
    traces,
)
from tilsit.bootstrap.core import Core
from tilsit.bootstrap.feature import Feature


@dataclass(frozen=True)
class Features:
    """The features of every grader. `all` also holds the three that are named."""

    grading: grading.GradingFeature
    monitoring: monitoring.Monitoring
    retention: retention.Retention
    all: Sequence[Feature]


def build(core: Core, checks: Checks) -> Features:
    monitored = monitoring.build(core)
    graded = grading.build(core, checks, monitored.judge)
    others = (store, statistics, feedback, experiments, reviews, run_history, telemetry, traces)
    built: list[Feature] = [graded, monitored, *(module.build(core) for module in others)]
    retained = retention.Retention(core, [eraser for each in built for eraser in each.erasers])
    return Features(graded, monitored, retained, [*built, retention.build(core, retained)])
