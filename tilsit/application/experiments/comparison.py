"""Comparing an experiment's variants. The unit is the session, since its turns are alike."""

from typing import Literal

from pydantic import Field

from tilsit.application.experiments.ports import Enrolment
from tilsit.domain.base import Frozen
from tilsit.domain.experiments import Experiment, Measure
from tilsit.domain.statistics.period import Traffic
from tilsit.metrics.estimates import Estimate
from tilsit.metrics.sums import Moments, difference, mean_of

#: For each variant. With fewer, a mean of skewed values is too far from normal.
MIN_SESSIONS = 30
NOT_ENOUGH = "not enough data"
_ALPHA = 0.05
#: A split of sessions that is less likely than this points to a fault in the host.
_UNLIKELY_SPLIT = 0.001

MeasureFinding = Literal["better", "worse", "no_clear_difference", "not_enough_data"]


class MeasureFigures(Frozen):
    mean: Estimate = Field(description="Of the sessions' own means. `n` counts sessions.")
    difference: Estimate | None = Field(None, description="From the control, which has none.")
    finding: MeasureFinding | None = None


class VariantFigures(Frozen):
    name: str
    sessions: int
    grades: int
    measures: dict[Measure, MeasureFigures]


class ExperimentResults(Frozen):
    experiment: Experiment
    source: Traffic
    status: Literal["winner", "no_clear_difference", "not_enough_data"]
    winner: str | None = Field(description="By the experiment's goal alone.")
    summary: str
    warnings: tuple[str, ...]
    min_sessions: int = MIN_SESSIONS
    caught_up: bool = Field(True, description="False while stored grades wait to be counted.")
    variants: tuple[VariantFigures, ...] = Field(description="The control first.")


def compare(experiment: Experiment, enrolment: Enrolment, source: Traffic) -> ExperimentResults:
    """Compare each variant with the control. The 5% risk of a false winner is split among them."""
    names, goal = experiment.names, experiment.goal
    control, alpha = enrolment.arms[names[0]], _ALPHA / (len(names) - 1)
    variants = tuple(
        VariantFigures(
            name=name,
            sessions=arm.sessions,
            grades=arm.grades,
            measures={
                m: _figures(
                    m, arm.measures[m], None if arm is control else control.measures[m], alpha
                )
                for m in Measure
            },
        )
        for name, arm in ((name, enrolment.arms[name]) for name in names)
    )
    winner = _winner(goal, variants)
    fewest = min(variant.measures[goal].mean.n for variant in variants)
    status: Literal["winner", "no_clear_difference", "not_enough_data"]
    if winner is not None:
        beaten = "every other variant" if winner == names[0] else "the control"
        status, summary = "winner", f"{winner} beats {beaten} on {goal}."
    elif fewest < MIN_SESSIONS:
        status = "not_enough_data"
        summary = (
            f"There is {NOT_ENOUGH}: each variant needs {MIN_SESSIONS} sessions "
            f"measured on {goal}, and one has {fewest}."
        )
    else:
        status, summary = "no_clear_difference", f"No variant is clearly the best on {goal}."
    return ExperimentResults(
        experiment=experiment,
        source=source,
        status=status,
        winner=winner,
        summary=summary,
        warnings=tuple(_warnings(experiment, enrolment)),
        variants=variants,
    )


def _figures(measure: Measure, own: Moments, base: Moments | None, alpha: float) -> MeasureFigures:
    least, most = measure.bounds
    mean = mean_of(own, least, most)
    if base is None:
        return MeasureFigures(mean=mean)
    if min(own.n, base.n) < MIN_SESSIONS:
        unknown = Estimate(n=own.n + base.n, reason=NOT_ENOUGH)
        return MeasureFigures(mean=mean, difference=unknown, finding="not_enough_data")
    gap = difference(base, own, most - least, alpha)
    assert gap.low is not None and gap.high is not None
    finding: MeasureFinding = "no_clear_difference"
    if gap.low > 0 or gap.high < 0:
        finding = "better" if (gap.low > 0) == measure.higher_is_better else "worse"
    return MeasureFigures(mean=mean, difference=gap, finding=finding)


def _winner(goal: Measure, variants: tuple[VariantFigures, ...]) -> str | None:
    """The variant that beats the control by most, or the control if it beats them all."""
    control, *others = variants
    if all(variant.measures[goal].finding == "worse" for variant in others):
        return control.name
    leads = {
        variant.name: abs(figures.difference.value or 0)
        for variant in others
        if (figures := variant.measures[goal]).finding == "better" and figures.difference
    }
    return max(leads, key=leads.__getitem__, default=None)


def _warnings(experiment: Experiment, enrolment: Enrolment) -> list[str]:
    from scipy.special import chdtrc

    warnings = []
    if enrolment.mixed:
        warnings.append(f"Sessions left out for having several variants: {enrolment.mixed:,}.")
    if enrolment.loose:
        warnings.append(f"Grades left out for having no session_id: {enrolment.loose:,}.")
    if enrolment.pending:
        warnings.append(
            f"Answers left out for still awaiting the judge at the stop: {enrolment.pending:,}."
        )
    seen = [enrolment.arms[name].sessions for name in experiment.names]
    weights = [variant.weight for variant in experiment.variants]
    if sum(seen) >= MIN_SESSIONS:
        due = [sum(seen) * weight / sum(weights) for weight in weights]
        misfit = sum((n - expected) ** 2 / expected for n, expected in zip(seen, due, strict=True))
        if chdtrc(len(seen) - 1, misfit) < _UNLIKELY_SPLIT:
            warnings.append(
                "Sessions are not split as the weights say. One variant may be losing some "
                "before they are graded, which would bias the comparison."
            )
    return warnings
