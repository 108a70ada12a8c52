"""Corrections of single grades, and the answers on which people and the judge disagree."""

from datetime import datetime
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, StringConstraints

from tilsit.domain.base import Frozen, Strict
from tilsit.domain.errors import BadInput
from tilsit.domain.grade import EvalGrade
from tilsit.domain.monitoring.sample import CalibrationSample, Origin, as_levels, essentials
from tilsit.domain.profile import DEFAULT_PROFILE, AxisName, Rules
from tilsit.domain.record import Record
from tilsit.domain.result import new_id
from tilsit.domain.reviews import DisagreementKind, Review, disagreement
from tilsit.domain.scoring import count_advisories, score_levels

MAX_REASON_CHARS = 1000
_SHOWN_CHARS = 240

Labels = Annotated[
    dict[AxisName, Annotated[int, Field(ge=1, le=5, strict=True)]],
    Field(min_length=1, max_length=25),
    BeforeValidator(
        as_levels, json_schema_input_type=dict[AxisName, int | bool | Literal["pass", "fail"]]
    ),
]


class Correction(Strict):
    """What a person says that the judge should have given."""

    labels: Labels = Field(
        description="Axis to its right level, from 1 to 5. `pass` is 5 and `fail` is 1. "
        "The other axes stay as the judge rated them."
    )
    reason: Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_REASON_CHARS)
    ] = Field(description="Why. A judge that is taught with the correction reads this.")


class Judgement(Frozen):
    """People's levels and grade for one answer, beside the judge's."""

    format: Literal[1] = 1
    id: str = Field(default_factory=new_id)
    origin: Literal["correction", "review"]
    grade_id: str
    profile: str
    graded_at: datetime
    decided_at: datetime
    query: str = Field(description=f"Its first {_SHOWN_CHARS} characters. So is `answer`.")
    answer: str
    language: str | None = None
    kind: DisagreementKind | None = Field(description="Null if they agree.")
    labels: dict[str, int]
    grade: EvalGrade
    reason: str | None = Field(None, description="A correction's.")
    judge_levels: dict[str, int]
    judge_grade: EvalGrade | None = Field(description="Null if the answer had no verdict.")
    sample_id: str | None = Field(description="The calibration sample that it became.")

    @classmethod
    def of_review(cls, review: Review) -> Self:
        assert review.outcome is not None
        return cls(
            id=review.id,
            origin="review",
            grade_id=review.grade_id,
            profile=review.case.profile or DEFAULT_PROFILE,
            graded_at=review.graded_at,
            decided_at=review.outcome.settled_at,
            query=review.case.query[:_SHOWN_CHARS],
            answer=review.case.answer[:_SHOWN_CHARS],
            language=review.language,
            kind=review.disagreement,
            labels=review.outcome.labels,
            grade=review.outcome.grade,
            judge_levels=review.judge_levels,
            judge_grade=review.judge_grade,
            sample_id=review.sample_id,
        )


def corrected(
    record: Record, correction: Correction, rules: Rules, now: datetime
) -> tuple[Judgement, CalibrationSample]:
    """The correction as it is kept, and its sample. The grade itself stays as it was given."""
    case, labels = record.case, correction.labels
    for axis in labels:
        if axis not in rules.weights:
            raise BadInput(f"labels: unknown axis {axis!r}; there are {', '.join(rules.weights)}")
    judged = {axis: rating.score for axis, rating in record.axes.items()}
    levels = {axis: level for axis, level in (judged | labels).items() if axis in rules.weights}
    grade = score_levels(levels, rules, advisories=count_advisories(record.checks)).grade
    judge_grade = record.grade if record.has_verdict else None
    sample = CalibrationSample(
        case=essentials(case.model_copy(update={"case_id": f"correction-{record.id}"})),
        origin=Origin.CORRECTION,
        graded_at=record.created_at,
        labels=dict(labels),
    )
    judgement = Judgement(
        origin="correction",
        grade_id=record.id,
        profile=sample.profile,
        graded_at=record.created_at,
        decided_at=now,
        query=case.query[:_SHOWN_CHARS],
        answer=case.answer[:_SHOWN_CHARS],
        language=record.language,
        kind=disagreement(judge_grade, judged, grade, labels, least_gap=1),
        labels=labels,
        grade=grade,
        reason=correction.reason,
        judge_levels=judged,
        judge_grade=judge_grade,
        sample_id=None,
    )
    return judgement, sample
