"""Taking surveys, and summing them up."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from typing import TypeVar

from pydantic import Field

from tilsit.application.feedback.ports import SurveyStore
from tilsit.application.privacy.redaction import Scrub
from tilsit.domain.base import Frozen, Label
from tilsit.domain.feedback.surveys import StoredSurvey, Survey, SurveyReceipt, Task
from tilsit.domain.result import utc_now
from tilsit.domain.statistics.period import Period, PeriodQuery
from tilsit.metrics.estimates import NO_CASES, Estimate, mean, percentile

T = TypeVar("T")

MAX_NAMES = 100
_TEXTS_SHOWN = 20


class SurveyQuery(PeriodQuery):
    variant: Label | None = None


class QuestionFigures(Frozen):
    answers: int
    mean: Estimate = Field(description="Of the numbers, with true as 1 and false as 0.")
    texts: tuple[str, ...] = Field(description=f"The latest {_TEXTS_SHOWN} in words.")


class TaskFigures(Frozen):
    success_rate: Estimate
    seconds: Estimate = Field(description="The median of the successes: giving up is quick.")


class SurveyFigures(Frozen):
    """The figures on surveys, with the hundred questions and tasks that were answered most."""

    responses: int
    sus: Estimate = Field(description="The mean SUS score, from 0 to 100.")
    questions: dict[str, QuestionFigures]
    tasks: dict[str, TaskFigures]


class Surveys:
    def __init__(
        self, store: SurveyStore, scrub: Scrub, now: Callable[[], datetime] = utc_now
    ) -> None:
        self._store = store
        self._scrub = scrub
        self._now = now

    async def add(self, survey: Survey) -> SurveyReceipt:
        now = self._now()
        await self._store.put(survey, await asyncio.to_thread(self._kept, survey), now)
        return SurveyReceipt(id=survey.id, sus_score=survey.sus_score)

    async def figures(self, query: SurveyQuery) -> SurveyFigures:
        return await self.over(query.period(self._now().date()), query.variant)

    async def over(self, period: Period, variant: str | None = None) -> SurveyFigures:
        return await asyncio.to_thread(_figures, await self._store.responses(period, variant))

    def _kept(self, survey: Survey) -> StoredSurvey:
        answers = survey.questions.items()
        return StoredSurvey(
            sus_score=survey.sus_score,
            numbers={name: given for name, given in answers if not isinstance(given, str)},
            texts={name: self._scrub(given) for name, given in answers if isinstance(given, str)},
            tasks=survey.tasks,
        )


def _figures(responses: Sequence[StoredSurvey]) -> SurveyFigures:
    answers: Iterable[tuple[str, float | str]] = (
        pair for response in responses for pair in (response.numbers | response.texts).items()
    )
    tasks = ((task.name, task) for response in responses for task in response.tasks)
    return SurveyFigures(
        responses=len(responses),
        sus=mean((response.sus_score for response in responses), 0, 100),
        questions={name: _question(given) for name, given in _commonest(answers)},
        tasks={name: _task(tries) for name, tries in _commonest(tasks)},
    )


def _commonest(pairs: Iterable[tuple[str, T]]) -> list[tuple[str, list[T]]]:
    by_name = defaultdict(list)
    for name, item in pairs:
        by_name[name].append(item)
    return sorted(by_name.items(), key=lambda pair: (-len(pair[1]), pair[0]))[:MAX_NAMES]


def _question(answers: list[float | str]) -> QuestionFigures:
    numbers = [answer for answer in answers if not isinstance(answer, str)]
    texts = [answer for answer in answers if isinstance(answer, str) and answer]
    is_yes_or_no = all(isinstance(number, bool) for number in numbers)
    return QuestionFigures(
        answers=len(answers),
        mean=mean(numbers, 0, 1) if is_yes_or_no else mean(numbers),
        texts=tuple(texts[:_TEXTS_SHOWN]),
    )


def _task(tries: list[Task]) -> TaskFigures:
    times = [task.seconds for task in tries if task.success and task.seconds]
    return TaskFigures(
        success_rate=mean((task.success for task in tries), 0, 1),
        seconds=percentile(times, 50) if times else NO_CASES,
    )
