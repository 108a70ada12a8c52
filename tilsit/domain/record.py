"""A grade as it is kept, and how to look for one."""

from datetime import datetime
from typing import Literal, Self

from pydantic import Field, model_validator

from tilsit.domain.base import Frozen, Label, LanguageCode
from tilsit.domain.case import Case
from tilsit.domain.delivery import Delivered
from tilsit.domain.grade import EvalGrade
from tilsit.domain.result import Reason, Result, Source, Status

#: An answer is weak on an axis at this level or less.
WEAK_LEVEL = 3
#: Grades that took at least so many seconds are counted, and can be listed.
SLOW_S = (3, 10)


class Record(Result):
    """A result with the case that it is about."""

    case: Case

    @classmethod
    def of(cls, result: Result, case: Case) -> "Record":
        return cls.model_validate({**result.__dict__, "case": case})

    def in_session(self, session_id: str) -> "Record":
        case = self.case.model_copy(update={"session_id": session_id})
        return self.model_copy(update={"case": case})

    @property
    def result(self) -> Result:
        return Result.model_construct(**{name: self.__dict__[name] for name in Result.model_fields})


class GradeCriteria(Frozen):
    """Which grades are meant. All that is given must match.

    The fields from `failure` on are those of the statistics, and find only live and shadow traffic.
    """

    status: Status | None = None
    reason: Reason | None = None
    grade: EvalGrade | None = Field(None, description="Placeholders are no B here.")
    source: Source | None = None
    regenerate: bool | None = None
    profile: Label | None = None
    intent: Label | None = None
    variant: Label | None = None
    model: Label | None = Field(None, description="The host's model, from `generation`.")
    language: LanguageCode | None = Field(None, description="An ISO 639-1 code, such as `ko`.")
    session_id: Label | None = None
    request_id: Label | None = None
    min_score: float | None = None
    max_score: float | None = None
    since: datetime | None = Field(None, description="Inclusive. UTC unless it has an offset.")
    until: datetime | None = Field(None, description="Exclusive.")
    q: Label | None = Field(None, description="Text in the query or the answer, in any case.")
    without: Literal["intent", "variant", "model", "language"] | None = Field(
        None, description="Those that have no such label."
    )
    judged: bool | None = Field(None, description="A pending grade is neither.")
    pending: bool | None = None
    failure: Label | None = Field(None, description="A name in `failures`, such as `claim:date`.")
    only_failure: Label | None = Field(None, description="The same, where there is no other.")
    check: Label | None = Field(None, description="A check that failed, blocking or not.")
    weak: Label | None = Field(None, description=f"An axis at level {WEAK_LEVEL} or less.")
    slower_s: int | None = Field(None, description=f"Grading took this long: one of {SLOW_S}.")
    delivered: Delivered | Literal["unjudged"] | None = Field(None, description="By a guard.")
    partial: bool | None = None
    sent_back: bool | None = Field(None, description="`regenerate`, on a first attempt's verdict.")
    facts_unchecked: bool | None = Field(None, description="It passed with no faithfulness.")

    @property
    def traits(self) -> dict[str, bool]:
        """The roll-ups' counts that a grade must have added to, or must not."""
        members = {
            "failure": self.failure,
            "alone": self.only_failure,
            "check": self.check,
            "weak": self.weak,
            "slow": self.slower_s,
            "delivered": None if self.delivered == "unjudged" else self.delivered,
        }
        flags = {
            "partial_rejections": self.partial,
            "regenerate": self.sent_back,
            "delivered_unjudged": self.delivered == "unjudged" or None,
            "facts_unchecked": self.facts_unchecked,
        }
        named = {f"{family}:{it}": True for family, it in members.items() if it is not None}
        return named | {name: flag for name, flag in flags.items() if flag is not None}

    @model_validator(mode="after")
    def _can_be_answered(self) -> Self:
        if self.slower_s not in (None, *SLOW_S):
            raise ValueError(f"`slower_s` is {' or '.join(map(str, SLOW_S))}")
        for failure in (self.failure, self.only_failure):
            if failure is not None and ":" not in failure:
                raise ValueError("a failure is named like claim:date, check:format or axis:safety")
        if self.traits and self.source and not self.source.is_traffic:
            raise ValueError(
                f"that filter covers only live and shadow traffic, and not {self.source} grades"
            )
        return self


class GradeFilter(GradeCriteria):
    """Which grades to list, newest first."""

    limit: int = Field(50, ge=1, le=500)
    cursor: str | None = Field(
        None, pattern=r"^[0-9]{1,18}-[0-9]{1,18}$", description="A `next_cursor`."
    )


class GradeCount(Frozen):
    count: int
    exact: bool = Field(
        description="False if a search has older grades to read, or some have yet to be counted."
    )


class GradePage(Frozen):
    items: tuple[Record, ...]
    next_cursor: str | None = Field(
        description="Null on the last page. A search's page may be empty before then."
    )
