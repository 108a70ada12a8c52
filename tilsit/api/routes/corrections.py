"""Corrections of grades, where people and the judge disagree, and teaching the judge."""

from typing import Annotated

from fastapi import APIRouter, Body, Path, Query

from tilsit.api.routing import new_router, problems
from tilsit.application.monitoring.teacher import Teacher
from tilsit.application.reviews.corrections import (
    Corrections,
    DisagreementPage,
    DisagreementQuery,
    GradeCorrection,
)
from tilsit.application.statistics.service import Statistics
from tilsit.domain.base import Label
from tilsit.domain.corrections import Correction, Judgement
from tilsit.domain.monitoring.teaching import Teaching
from tilsit.domain.profile import DEFAULT_PROFILE

GradeId = Annotated[Label, Path()]
_EXAMPLE = {"labels": {"faithfulness": 5}, "reason": "Half past seven is 07:30."}


def router(corrections: Corrections, teacher: Teacher, statistics: Statistics) -> APIRouter:
    routes = new_router("corrections")

    @routes.post("/grades/{id}/corrections", responses=problems(404, 409))
    async def correct_grade(
        id: GradeId, correction: Annotated[Correction, Body(examples=[_EXAMPLE])]
    ) -> Judgement:
        """Say what the judge should have given. It becomes a calibration sample.

        It replaces any earlier correction of that grade. The grade itself stays as it is.
        """
        return await corrections.add(id, correction)

    @routes.get("/grades/{id}/corrections", responses=problems(404))
    async def get_correction(id: GradeId) -> GradeCorrection:
        """A grade's correction, if it has one, and the axes that one may label."""
        return await corrections.of_grade(id)

    @routes.delete("/grades/{id}/corrections", status_code=204, responses=problems(404))
    async def withdraw_correction(id: GradeId) -> None:
        """Remove a grade's correction, with its sample and any example that it became."""
        await corrections.withdraw(id)

    @routes.get("/disagreements")
    async def list_disagreements(query: Annotated[DisagreementQuery, Query()]) -> DisagreementPage:
        """The corrections and the settled reviews in which people differ from the judge."""
        await statistics.require(query.profile)
        return await corrections.disagreements(query)

    @routes.get("/calibration/teachings")
    async def list_teachings() -> list[Teaching]:
        """Every set of examples that was adopted, newest first, with its trial."""
        return await teacher.history()

    @routes.post("/calibration/teachings", responses=problems(409))
    async def teach(profile: Label = DEFAULT_PROFILE) -> Teaching:
        """Try a profile's corrections as examples in the LLM judge's prompt, and adopt them if
        they help. The trial is paid from the budget.
        """
        return await teacher.teach(profile)

    @routes.post("/calibration/teachings/rollback", responses=problems(409))
    async def withdraw_teaching(profile: Label | None = None) -> Teaching:
        """Withdraw the latest examples in force, in favour of the set before them or of none."""
        return await teacher.roll_back(profile)

    return routes
