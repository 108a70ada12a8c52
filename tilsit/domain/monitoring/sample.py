"""Calibration samples: fixed cases, with what people and the judge made of them."""

import hashlib
import math
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import datetime
from enum import StrEnum
from functools import cached_property
from statistics import fmean
from typing import Annotated, Any, Self

from pydantic import Field, ValidationError, field_validator
from pydantic.json_schema import SkipJsonSchema

from tilsit.domain.base import Frozen, Label, describe
from tilsit.domain.case import Case
from tilsit.domain.cell_readers import keyword
from tilsit.domain.errors import BadInput
from tilsit.domain.profile import DEFAULT_PROFILE, AxisName
from tilsit.domain.record import Record
from tilsit.domain.row import Row

#: What decides a verdict, beside the profile.
_JUDGED_FIELDS = {"query", "answer", "contexts", "history", "reference", "intent"}
_JUDGED_FIELDS |= {"tools", "tool_calls", "unread"}

_VERDICTS = {
    **dict.fromkeys(("true", "pass", "passed", "yes"), 5),
    **dict.fromkeys(("false", "fail", "failed", "no"), 1),
}

#: From 1 to 5. It may be fractional, as a mean or a stretched scale is.
Rating = Annotated[float, Field(ge=1, le=5, strict=True)]
#: Axis to value, as the judge gave it, before any recalibration.
Values = Mapping[str, float]


def level_of(value: float) -> int:
    """The nearest level. A half rounds up."""
    return math.floor(value + 0.5)


def as_levels(given: Any) -> Any:
    """A verdict of pass or true is the top level, and one of fail or false the lowest."""
    if isinstance(given, dict):
        return {axis: as_levels(value) for axis, value in given.items()}
    if isinstance(given, list):
        return [as_levels(value) for value in given]
    return _VERDICTS.get(keyword(given), given) if isinstance(given, bool | str) else given


class Origin(StrEnum):
    LOADED = "loaded"
    PINNED = "pinned"
    REVIEW = "review"
    CORRECTION = "correction"


class CalibrationSample(Frozen):
    """A case that never changes, so a change in its verdicts is the judge's."""

    case: Case
    origin: Origin = Origin.LOADED
    labels: dict[AxisName, Rating | None] = Field(default_factory=dict, max_length=25)
    ratings: dict[AxisName, Annotated[tuple[Rating | None, ...], Field(max_length=20)]] = Field(
        default_factory=dict,
        max_length=25,
        description="One per rater, in the same order on every sample. Null where one gave none.",
    )
    group: Label | None = Field(
        None,
        description="Samples that share a passage or a conversation, and so are not independent.",
    )
    #: When its answer was given, if it comes from traffic. Retention and erasure go by this.
    graded_at: SkipJsonSchema[datetime | None] = Field(None, exclude=True)

    @field_validator("ratings", mode="before")
    @classmethod
    def _are_lists_by_axis(cls, ratings: object) -> object:
        if not isinstance(ratings, Mapping) or any(isinstance(r, dict) for r in ratings.values()):
            raise ValueError('give each axis a list, with one per rater: {"safety": [4, 5]}')
        return ratings

    @classmethod
    def from_row(cls, row: Row) -> Self:
        given = {n: as_levels(row.columns[n]) for n in ("labels", "ratings") if n in row.columns}
        if not isinstance(given.get("labels", {}), dict):
            raise BadInput(
                'labels: name the axis, as in {"faithfulness": "pass"}, a column '
                "`labels.faithfulness`, or --column labels.faithfulness=NAME"
            )
        for name in ("labels", "ratings"):
            if name in row.left_out:
                raise BadInput(f"{name}: {row.left_out[name]}")
        group = row.columns.get("group")
        try:
            return cls(case=row.case, group=None if group is None else str(group), **given)
        except ValidationError as error:
            raise BadInput(describe(error)) from None

    @classmethod
    def pinned(cls, record: Record) -> Self:
        case = essentials(record.case.model_copy(update={"case_id": None}))
        return cls(case=case, origin=Origin.PINNED, graded_at=record.created_at)

    @property
    def id(self) -> str:
        """The same text is two samples only under two case ids, as when it was rated twice."""
        return self._digest(_JUDGED_FIELDS | {"case_id"})

    def _digest(self, fields: set[str]) -> str:
        content = self.profile + self.case.model_dump_json(include=fields, exclude_defaults=True)
        return hashlib.sha256(content.encode()).hexdigest()[:32]

    @property
    def profile(self) -> str:
        return self.case.profile or DEFAULT_PROFILE

    @property
    def opinion(self) -> "Opinion":
        return Opinion(
            labels={axis: label for axis, label in self.labels.items() if label is not None},
            ratings=self.ratings,
            group=self.group or self.case.session_id or self._digest(_JUDGED_FIELDS),
        )


class Opinion(Frozen):
    """What people made of a sample."""

    labels: dict[str, float]
    ratings: dict[str, tuple[float | None, ...]]
    group: str

    def levels_given(self, axis: str) -> list[int]:
        return [level_of(rating) for rating in self.ratings.get(axis, ()) if rating is not None]

    @cached_property
    def settled(self) -> dict[str, float]:
        """Each axis's label, or else the level that more than half of its raters gave.

        An axis with neither is left open, and no figure about the judge rests on it.
        """
        majorities: dict[str, float] = {}
        for axis in self.ratings:
            levels = self.levels_given(axis)
            for level, count in Counter(levels).most_common(1):
                if 2 * count > len(levels):
                    majorities[axis] = level
        return majorities | self.labels


class SampleReading(Frozen):
    """What one judge version has made of one sample.

    `first` holds its first verdicts towards the baseline named in `baseline`, and is complete once
    `anchored`. The other fields are its latest verdict.
    """

    baseline: str = ""
    first: tuple[dict[str, float], ...] = ()
    anchored: bool = False
    values: dict[str, float] = Field(default_factory=dict)
    levels: dict[str, int] = Field(default_factory=dict)
    rejected: bool | None = Field(None, description="A C. Null until there has been a verdict.")

    @property
    def anchor(self) -> dict[str, float]:
        return {axis: fmean(values) for axis, values in by_axis(self.first).items()}


class Assessed(Frozen):
    """A sample without its text: all that a report needs. `length` is the answer's characters."""

    id: str = ""
    origin: Origin
    profile: str
    intent: str | None
    length: int
    opinion: Opinion
    reading: SampleReading


def essentials(case: Case) -> Case:
    """The case without what only concerned one request, such as its mode, deadline and metadata."""
    kept = _JUDGED_FIELDS | {"profile", "case_id", "session_id"}
    return Case.model_validate({name: getattr(case, name) for name in kept})


def by_axis(verdicts: Sequence[Values]) -> dict[str, list[float]]:
    """The values of each axis that at least two of the verdicts rate."""
    values: dict[str, list[float]] = {}
    for verdict in verdicts:
        for axis, value in verdict.items():
            values.setdefault(axis, []).append(value)
    return {axis: found for axis, found in values.items() if len(found) > 1}


def varied(records: Sequence[Record], count: int, known: set[str]) -> list[CalibrationSample]:
    """Pick up to `count` new samples, each time the one that has least in common with the others.

    What counts is the intent, the level on each axis, the answer's length and the session. A judge
    can turn lenient only on a sample that it scores low, so those must not be crowded out.
    """
    pool: dict[str, tuple[CalibrationSample, list[object]]] = {}
    for record in records:
        case, sample = record.case, CalibrationSample.pinned(record)
        traits: list[object] = [(axis, rated.score) for axis, rated in record.axes.items()]
        traits += [("intent", case.intent), len(case.answer).bit_length(), sample.opinion.group]
        if sample.id not in known:
            pool[sample.id] = sample, traits
    picked: list[CalibrationSample] = []
    seen: Counter[object] = Counter()
    while pool and len(picked) < count:
        best = max(pool, key=lambda key: sum(1 / (1 + seen[trait]) for trait in pool[key][1]))
        sample, traits = pool.pop(best)
        picked.append(sample)
        seen.update(traits)
    return picked
