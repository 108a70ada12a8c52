"""Usability surveys: the System Usability Scale, a team's own questions, and tasks."""

from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Field, StrictBool, model_validator

from tilsit.domain.base import Frozen, Label, Strict
from tilsit.domain.feedback.reactions import Comment
from tilsit.domain.result import new_id

Name = Annotated[Label, Field(min_length=1)]
LikertAnswer = Annotated[int, Field(ge=1, le=5, strict=True)]
Number = Annotated[float, Field(ge=-1e9, le=1e9, strict=True)]


class Task(Strict):
    """One try at something that the respondent was asked to do."""

    name: Name
    success: bool
    seconds: float | None = Field(None, gt=0, le=1e6)


class Survey(Strict):
    """One respondent's answers."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: Name = Field(default_factory=new_id, description="The same id again replaces the survey.")
    session_id: Label | None = None
    variant: Label | None = None
    sus: tuple[LikertAnswer, ...] | None = Field(
        None,
        min_length=10,
        max_length=10,
        description="In the standard order, from 1 (strongly disagree) to 5 (strongly agree).",
    )
    questions: dict[Name, StrictBool | Number | Annotated[Comment, Field(strict=True)]] = Field(
        default_factory=dict, max_length=50, description="Your own, each with its answer."
    )
    tasks: tuple[Task, ...] = Field((), max_length=50)

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not (self.sus or self.questions or self.tasks):
            raise ValueError("give `sus`, `questions` or `tasks`")
        return self

    @property
    def sus_score(self) -> float | None:
        """The SUS score, 0 to 100. Odd statements praise the system, and even ones fault it."""
        if self.sus is None:
            return None
        return 2.5 * (sum(a - 1 for a in self.sus[::2]) + sum(5 - a for a in self.sus[1::2]))


class SurveyReceipt(Frozen):
    id: str
    sus_score: float | None


class StoredSurvey(Frozen):
    """A stored survey. Its text is kept apart, since retention deletes only that."""

    format: Literal[1] = 1
    sus_score: float | None = None
    numbers: dict[str, StrictBool | float] = Field(default_factory=dict)
    tasks: tuple[Task, ...] = ()
    texts: dict[str, str] = Field(default_factory=dict)
