"""Wires calibration, drift and alerts."""

from collections.abc import Iterator
from dataclasses import dataclass

from tilsit.application.checks import Checks
from tilsit.application.grading.pipeline import Pipeline
from tilsit.application.grading.policy import Policy
from tilsit.application.jobs.scheduler import REST_S, PeriodicTask
from tilsit.application.judges.base import Judge
from tilsit.application.judges.recalibrated import Recalibrated
from tilsit.application.monitoring.alerts import AlertSender
from tilsit.application.monitoring.calibration import Calibration
from tilsit.application.monitoring.conditions import Conditions
from tilsit.application.monitoring.monitor import Monitor
from tilsit.application.monitoring.prober import Prober
from tilsit.application.monitoring.teacher import Teacher
from tilsit.application.reviews.corrections import Corrections
from tilsit.bootstrap import privacy, reviews, teaching
from tilsit.bootstrap.alerts import alert_webhook
from tilsit.bootstrap.core import Core
from tilsit.bootstrap.feature import Feature
from tilsit.domain.case import Case, Mode
from tilsit.domain.record import Record
from tilsit.domain.result import JudgeInfo, Result, Source, Status
from tilsit.infrastructure.sql.drift import SqlDrift, SqlOutbox
from tilsit.infrastructure.sql.erasure import Eraser
from tilsit.infrastructure.sql.recalibrations import SqlRecalibrations, in_force
from tilsit.infrastructure.sql.samples import SqlSamples, delete_before, delete_session


@dataclass(frozen=True, kw_only=True)
class Monitoring(Feature):
    """The monitors and the calibration.

    `judge` is the one that grades: the core's, with any recalibration applied.
    """

    judge: Judge | None
    monitor: Monitor
    prober: Prober
    calibration: Calibration
    corrections: Corrections
    teacher: Teacher


def monitor_of(core: Core) -> Monitor:
    """Enough to report on drift. It needs no judge."""
    profiles = core.profiles.by_name.items()
    min_pass_rates = {name: it.min_pass_rate for name, it in profiles if it.min_pass_rate}
    return Monitor(SqlDrift(core.database), core.settings.mode is Mode.SHADOW, min_pass_rates)


def build(core: Core) -> Monitoring:
    settings, raw = core.settings, core.judge
    monitor = monitor_of(core)
    samples, maps = SqlSamples(core.database), SqlRecalibrations(core.database)
    names = dict.fromkeys(rules.profile for rules in core.profiles.all_rules())
    probes = Pipeline(Policy(), core.profiles, Checks(), raw, core.grades)
    # Samples that the operator loads are kept even where no traffic's text is, and then redacted.
    keeps_text = settings.store_text != "none"
    scrub = privacy.scrubber(
        settings if keeps_text else settings.model_copy(update={"store_text": "redacted"})
    )

    def judges() -> dict[str, JudgeInfo]:
        return {name: raw.info(core.profiles.rules_for(name)) for name in names} if raw else {}

    async def probe(case: Case) -> Result:
        return await probes.run(probes.begin(case, Source.PROBE, store=False))

    def redact(case: Case) -> Case:
        return scrub(Record(status=Status.PENDING, case=case)).case

    async def count_grades() -> None:
        await monitor.announce(judges())
        await monitor.catch_up(rest_s=REST_S)

    judge = None
    if raw is not None:
        with core.database.engine.connect() as connection:
            judge = Recalibrated(raw, in_force(connection))
    traffic = core.grades if keeps_text else None
    prober = Prober(monitor, samples, judges, probe, settings.calibrate_every, traffic)
    teacher = teaching.teacher_of(core, judge)
    calibration = Calibration(
        monitor, samples, maps, judges, judge, teacher, core.profiles, settings.min_kappa, redact
    )
    tasks = []
    if raw is not None:
        tasks = [
            PeriodicTask("counting grades for drift", 1, count_grades),
            PeriodicTask("refreshing the recalibration", 2, calibration.refresh),
            *_alert_tasks(core, monitor),
        ]
        if settings.run_jobs:
            tasks.append(PeriodicTask("probing the judge", 0.5, prober.run_due))
    tables = ["calibration_samples", "calibration_readings"]
    taught = teaching.build(core)
    return Monitoring(
        judge=judge,
        monitor=monitor,
        prober=prober,
        calibration=calibration,
        corrections=reviews.corrections_of(core, calibration),
        teacher=teacher,
        tasks=[*tasks, *taught.tasks],
        erasers=[
            Eraser(tables, "calibration_samples", delete_session, delete_before),
            *taught.erasers,
        ],
    )


def _alert_tasks(core: Core, monitor: Monitor) -> Iterator[PeriodicTask]:
    if core.model is not None and core.budget is not None:
        conditions = Conditions(monitor, core.budget, core.model.outage)
        yield PeriodicTask("watching the budget", 2, conditions.review_budget)
        yield PeriodicTask("watching the breaker", 2, conditions.review_breaker)
    if webhook := alert_webhook(core.settings):
        sender = AlertSender(SqlOutbox(core.database), webhook)
        yield PeriodicTask("sending alerts", 1, sender.deliver)
