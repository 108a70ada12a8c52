"""Answers that people rate, without knowing what the judge made of them."""

from collections.abc import Mapping
from datetime import datetime
from enum import StrEnum
from statistics import fmean, median_low
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field

from tilsit.domain.base import Frozen, Label, Strict
from tilsit.domain.case import MAX_ANSWER_CHARS, Case
from tilsit.domain.errors import BadInput, Conflict
from tilsit.domain.golden import golden_fields
from tilsit.domain.grade import EvalGrade
from tilsit.domain.monitoring.sample import CalibrationSample, Origin, essentials
from tilsit.domain.profile import AxisName, Profiles, Rules
from tilsit.domain.record import Record
from tilsit.domain.result import new_id
from tilsit.domain.scoring import score_levels
from tilsit.domain.sources import Need, support_need

#: In levels. Reviewers rate every axis blind, and are often one apart from each other too.
_CLEAR_GAP = 2


def _one_spelling(name: str) -> str:
    if not name.strip():
        raise ValueError("give a name")
    return name.strip().casefold()


#: `Ana` and `ana ` are one reviewer, who can't agree with herself.
Reviewer = Annotated[Label, AfterValidator(_one_spelling)]


class ReviewReason(StrEnum):
    SPLIT_VOTES = "split_votes"
    NEAR_BOUNDARY = "near_boundary"
    THUMBS_DOWN = "thumbs_down"
    RANDOM = "random"


class DisagreementKind(StrEnum):
    """How people's verdict differs from the judge's. With `levels`, both pass or both fail it."""

    FALSE_REJECTION = "false_rejection"
    MISS = "miss"
    LEVELS = "levels"
    UNJUDGED = "unjudged"


def disagreement(
    judge_grade: EvalGrade | None,
    judge_levels: Mapping[str, int],
    grade: EvalGrade,
    labels: Mapping[str, int],
    least_gap: int,
) -> DisagreementKind | None:
    """None if both pass or both fail the answer, and no axis is `least_gap` levels apart."""
    if judge_grade is None:
        return DisagreementKind.UNJUDGED
    if (grade is EvalGrade.C) != (judge_grade is EvalGrade.C):
        return DisagreementKind.MISS if grade is EvalGrade.C else DisagreementKind.FALSE_REJECTION
    gaps = (abs(labels[axis] - judge_levels[axis]) for axis in labels if axis in judge_levels)
    return DisagreementKind.LEVELS if max(gaps, default=0) >= least_gap else None


def rules_of(case: Case, profiles: Profiles) -> Rules:
    """The rules that a review is rated under: the default's, if its profile has been removed."""
    try:
        return profiles.rules_for(case.profile, case.intent)
    except BadInput:
        return profiles.rules_for()


class ReviewPolicy(Frozen):
    """Which doubtful verdicts are queued for review.

    `room` is how many may wait for each reason, so that a common one crowds out no other.
    """

    margin: float
    room: int

    def reason_for(self, record: Record) -> ReviewReason | None:
        """Why to queue this verdict, if at all."""
        if not record.has_verdict:
            return None
        if any(len(set(rating.votes)) > 1 for rating in record.axes.values()):
            return ReviewReason.SPLIT_VOTES
        is_near = record.margin is not None and record.margin < self.margin
        if is_near and record.axes and not _is_capped(record):
            return ReviewReason.NEAR_BOUNDARY
        return None


def _is_capped(record: Record) -> bool:
    """Whether a floor or the local judge's ceiling put the score a point under a cut-off."""
    is_local = record.judge is not None and record.judge.kind == "local"
    return record.margin == 1 and (is_local or record.grade is EvalGrade.C)


def is_good(record: Record) -> bool:
    """Whether a thumbs-down contradicts the judge."""
    return record.has_verdict and record.grade in (EvalGrade.S, EvalGrade.A)


class Rating(Strict):
    """One reviewer's levels, on every axis that was asked about."""

    reviewer: Reviewer
    levels: dict[AxisName, Annotated[int, Field(ge=1, le=5, strict=True)]] = Field(max_length=25)
    reference: str | None = Field(
        None, max_length=MAX_ANSWER_CHARS, description="A better answer, for the golden case."
    )


class ReviewResult(Frozen):
    """What the reviewers' levels come to, under the profile's weights and floors."""

    settled_at: datetime
    labels: dict[str, int]
    grade: EvalGrade
    score: float


class Review(Frozen):
    """A case that people rate, with the judge's verdict.

    Its `id` is not the grade's, so that a reviewer can't look the verdict up by it.
    """

    format: Literal[1] = 1
    id: str = Field(default_factory=new_id)
    grade_id: str
    graded_at: datetime
    reason: ReviewReason
    case: Case
    language: str | None = None
    judge_grade: EvalGrade
    judge_levels: dict[str, int]
    partial: bool = Field(
        False,
        description="The judge's grade was a `partial` rejection.",
        exclude_if=lambda partial: not partial,
    )
    ratings: tuple[Rating, ...] = ()
    first_levels: tuple[dict[str, int], ...] = Field(
        (),
        description="The first two reviewers' levels, before either could learn of a dispute.",
        exclude_if=lambda levels: not levels,
    )
    outcome: ReviewResult | None = None
    probability: float | None = Field(
        None,
        description="With which it was drawn at random, if it counts in the true failure rate.",
        exclude_if=lambda probability: probability is None,
    )
    sample_id: str | None = Field(None, description="The calibration sample that it became.")
    sample_problem: str | None = Field(None, description="Why it could not become one.")

    @classmethod
    def of(cls, record: Record, reason: ReviewReason) -> Self:
        return cls(
            grade_id=record.id,
            graded_at=record.created_at,
            reason=reason,
            case=essentials(record.case),
            language=record.language,
            judge_grade=record.grade,
            partial=record.partial,
            judge_levels={axis: rating.score for axis, rating in record.axes.items()},
        )

    def axes(self, rules: Rules) -> list[str]:
        """The axes to rate. They follow from the case, and so tell nothing of the verdict."""
        has_sources = support_need(self.case, rules.sources) is not Need.NEVER
        asked = [axis for axis in rules.weights if axis != "faithfulness" or has_sources]
        return asked or list(rules.weights)

    def rated(self, rating: Rating, rules: Rules, raters: int, now: datetime) -> Self:
        """Add a rating. It is settled once `raters` agree on every axis, or by the median of three.

        A reviewer who rates again replaces their own rating.
        """
        if self.outcome is not None:
            raise Conflict("that review is settled")
        axes = self.axes(rules)
        if rating.levels.keys() != set(axes):
            raise BadInput(f"levels: rate exactly these axes: {', '.join(axes)}")
        ratings = tuple({r.reviewer: r for r in (*self.ratings, rating)}.values())
        given = {axis: [r.levels[axis] for r in ratings if axis in r.levels] for axis in axes}
        agreed = len(ratings) >= raters and all(len(set(g)) == 1 for g in given.values())
        outcome = None
        if agreed or len(ratings) >= 3:
            labels = {axis: median_low(levels) for axis, levels in given.items()}
            score = score_levels(labels, rules)
            outcome = ReviewResult(
                settled_at=now, labels=labels, grade=score.grade, score=score.points
            )
        first = self._first_levels if len(self.ratings) > 1 else [r.levels for r in ratings]
        changes = {"ratings": ratings, "first_levels": tuple(first), "outcome": outcome}
        return self.model_copy(update=changes | {"sample_id": None, "sample_problem": None})

    @property
    def _first_levels(self) -> tuple[dict[str, int], ...]:
        return self.first_levels or tuple(rating.levels for rating in self.ratings[:2])

    def failed(self, rules: Rules) -> float | None:
        """Whether people fail the answer, from 0 to 1. None until somebody has rated it.

        An unsettled review counts by its ratings so far. Bad answers are disputed more often than
        good ones, so leaving those out would lower the failure rate.
        """
        if self.outcome is not None:
            return float(self.outcome.grade is EvalGrade.C)
        known = [{a: r.levels[a] for a in r.levels if a in rules.weights} for r in self.ratings]
        fails = [score_levels(levels, rules).grade is EvalGrade.C for levels in known if levels]
        return fmean(fails) if fails else None

    @property
    def disagreement(self) -> DisagreementKind | None:
        if (outcome := self.outcome) is None:
            return None
        judged = self.judge_grade, self.judge_levels
        return disagreement(*judged, outcome.grade, outcome.labels, _CLEAR_GAP)

    @property
    def awaits_sample(self) -> bool:
        """A dispute is a sample too, or people's kappa would count only their agreements."""
        is_ripe = self.outcome is not None or len(self.ratings) > 1
        return is_ripe and not (self.sample_id or self.sample_problem)

    @property
    def sample(self) -> CalibrationSample:
        """The review as a calibration sample of its own, whichever others have the same text.

        Only the first two ratings are in `ratings`. Later ones are given only where people differ,
        and so would misstate their agreement.
        """
        pair = self._first_levels
        return CalibrationSample(
            case=self.case.model_copy(update={"case_id": f"review-{self.id}"}),
            origin=Origin.REVIEW,
            graded_at=self.graded_at,
            labels=dict(self.outcome.labels) if self.outcome else {},
            ratings={axis: tuple(levels.get(axis) for levels in pair) for axis in pair[-1]},
        )

    @property
    def golden_row(self) -> dict[str, Any]:
        """A row of a golden set. An answer that people failed is one that a grader must fail."""
        assert self.outcome is not None
        better = [rating.reference for rating in self.ratings if rating.reference]
        return {
            "id": f"review-{self.id}",
            **golden_fields(self.case),
            **({"reference": better[-1]} if better else {}),
            "labels": self.outcome.labels,
            "must_fail": self.outcome.grade is EvalGrade.C,
            "tags": ["review", self.reason.value],
        }
