"""Wires the examples that the LLM judge is taught with."""

import asyncio
from dataclasses import replace

from tilsit.application.checks import Checks
from tilsit.application.grading.pipeline import Pipeline
from tilsit.application.grading.policy import Policy
from tilsit.application.jobs.scheduler import PeriodicTask
from tilsit.application.judges import taught
from tilsit.application.judges.base import Judge
from tilsit.application.monitoring.teacher import Teacher
from tilsit.bootstrap.core import Core
from tilsit.bootstrap.feature import AsyncEraser, Feature
from tilsit.domain.case import Case
from tilsit.domain.result import Result, Source
from tilsit.infrastructure.sql.corrections import examples
from tilsit.infrastructure.sql.erasure import Eraser
from tilsit.infrastructure.sql.samples import SqlSamples
from tilsit.infrastructure.sql.teachings import SqlTeachings


def build(core: Core) -> Feature:
    """The examples' upkeep.

    Erasing an example waits until no replica can still use it, so it is a step of its own, after
    the other rows.
    """
    store = SqlTeachings(core.database)

    async def erase(session_id: str) -> int:
        if erased := await store.erase_session(session_id):
            await asyncio.sleep(taught.LEASE_S)
        return erased

    expiry = replace(Eraser.of_rows(examples, examples.name), by_session=lambda *_: 0)
    tasks = [PeriodicTask("refreshing the examples", 2, core.llm.refresh)] if core.llm else []
    return Feature(tasks=tasks, erasers=[expiry, AsyncEraser([], examples.name, erase)])


def teacher_of(core: Core, judge: Judge | None) -> Teacher:
    """`judge` is the one that grades traffic, so a trial shows what users would get."""
    checks = Checks()

    async def grade(case: Case, shown: str | None) -> Result:
        tried = taught.OnTrial(judge, shown) if judge and shown else judge
        pipeline = Pipeline(Policy(), core.profiles, checks, tried, core.grades)
        return await pipeline.run(pipeline.begin(case, Source.PROBE, store=False))

    store, samples = SqlTeachings(core.database), SqlSamples(core.database)
    return Teacher(store, samples, core.profiles, core.llm, grade)
