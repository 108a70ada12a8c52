"""Taking corrections of grades, and listing where people and the judge disagree."""

import asyncio
from contextlib import suppress

from pydantic import Field

from tilsit.application.feedback.service import CURSOR
from tilsit.application.grading.ports import GradeStore
from tilsit.application.monitoring.calibration import Calibration
from tilsit.application.privacy.redaction import Scrub
from tilsit.application.reviews.ports import CorrectionStore
from tilsit.application.reviews.service import Scale
from tilsit.domain.base import Frozen, Label, Strict
from tilsit.domain.corrections import MAX_REASON_CHARS, Correction, Judgement, corrected
from tilsit.domain.errors import BadInput, Conflict, NotFound
from tilsit.domain.profile import Profiles, Rules
from tilsit.domain.record import Record
from tilsit.domain.result import Status, utc_now
from tilsit.domain.reviews import DisagreementKind

_NO_GRADE = "no grade has that id"


class GradeCorrection(Frozen):
    correction: Judgement | None
    scales: tuple[Scale, ...] = Field(description="The axes that a correction may label.")
    problem: str | None = Field(description="Why the grade can't be corrected, if it can't.")


class DisagreementQuery(Strict):
    profile: Label | None = None
    kind: DisagreementKind | None = None
    cursor: str | None = Field(None, pattern=CURSOR, description="A `next_cursor`.")
    limit: int = Field(50, ge=1, le=200)


class DisagreementPage(Frozen):
    total: int = Field(description="On all pages.")
    by_kind: dict[DisagreementKind, int] = Field(description="Whichever `kind` is asked for.")
    items: tuple[Judgement, ...] = Field(description="The latest first.")
    next_cursor: str | None = Field(description="Null on the last page.")


class Corrections:
    """Takes and lists corrections of grades.

    `scrub` takes out of a reason what may not be stored. It is None where no text may be.
    """

    def __init__(
        self,
        store: CorrectionStore,
        grades: GradeStore,
        calibration: Calibration,
        profiles: Profiles,
        scrub: Scrub | None,
    ) -> None:
        self._store = store
        self._grades = grades
        self._calibration = calibration
        self._profiles = profiles
        self._scrub = scrub

    async def add(self, grade_id: str, given: Correction) -> Judgement:
        """A grade has one correction, so a second replaces the first, and a retry is safe."""
        record = await self._record(grade_id)
        rules = self._rules(record)
        assert self._scrub is not None
        reason = (await asyncio.to_thread(self._scrub, given.reason))[:MAX_REASON_CHARS]
        given = given.model_copy(update={"reason": reason})
        correction, sample = corrected(record, given, rules, utc_now())
        sample_id = await self._calibration.add_one(sample)
        correction = correction.model_copy(update={"sample_id": sample_id})
        if not await self._store.put(correction):
            raise NotFound(_NO_GRADE)
        return correction

    async def of_grade(self, grade_id: str) -> GradeCorrection:
        record, correction = await self._record(grade_id), await self._store.get(grade_id)
        try:
            rules = self._rules(record)
        except Conflict as problem:
            return GradeCorrection(correction=correction, scales=(), problem=str(problem))
        scales = tuple(Scale.of(axis, rules) for axis in rules.weights)
        return GradeCorrection(correction=correction, scales=scales, problem=None)

    async def withdraw(self, grade_id: str) -> None:
        """The sample goes first, so a withdrawal that is cut short can be made again."""
        correction = await self._store.get(grade_id)
        if correction is None:
            raise NotFound("that grade has no correction")
        with suppress(NotFound):
            await self._calibration.delete(correction.sample_id or "")
        await self._store.delete(grade_id)

    async def disagreements(self, query: DisagreementQuery) -> DisagreementPage:
        items, cursor = await self._store.disagreements(
            query.profile, query.kind, query.cursor, query.limit
        )
        by_kind = await self._store.count_disagreements(query.profile)
        return DisagreementPage(
            total=by_kind.get(query.kind, 0) if query.kind else sum(by_kind.values()),
            by_kind=by_kind,
            items=tuple(items),
            next_cursor=cursor,
        )

    async def _record(self, grade_id: str) -> Record:
        record = await self._grades.get(grade_id)
        if record is None:
            raise NotFound(_NO_GRADE)
        return record

    def _rules(self, record: Record) -> Rules:
        """Those of the grade. Raises Conflict if it can't be corrected."""
        case = record.case
        if record.status is Status.PENDING:
            raise Conflict("the answer is still waiting for the judge")
        if self._scrub is None or not (case.query or case.answer):
            raise Conflict("a correction needs the answer's text, which is not stored")
        try:
            return self._profiles.rules_for(case.profile, case.intent)
        except BadInput:
            raise Conflict(f"this server has no profile {case.profile!r}") from None
