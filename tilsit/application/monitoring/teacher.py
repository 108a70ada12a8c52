"""Teaching the LLM judge with a profile's corrections, if a trial shows that they help."""

import asyncio
import random
from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime
from typing import Protocol

from tilsit.application.judges.taught import Taught
from tilsit.application.monitoring.examples import Corrected, Split, identities_of, split
from tilsit.application.monitoring.ports import SampleStore
from tilsit.application.privacy.stand_ins import with_stand_ins
from tilsit.domain.case import Case
from tilsit.domain.corrections import Judgement
from tilsit.domain.errors import Conflict
from tilsit.domain.monitoring.sample import CalibrationSample, Origin, level_of
from tilsit.domain.monitoring.teaching import Agreement, Example, Teaching, Trial, TriedSample
from tilsit.domain.profile import Profiles
from tilsit.domain.result import Reason, Result, Status, utc_now
from tilsit.prompts.examples import examples_section

#: The fewest samples of each part of a trial. With fewer held out, no sign test can pass.
MIN_HELD_OUT, MIN_OTHERS = 5, 10
#: The most of each part. Each is judged twice.
MAX_TRIED = 100
_LATEST_CORRECTIONS = 200
_AT_ONCE = 10
#: Failures that say something of the sample or the prompt. Any other ends the trial.
_PROMPT_FAULTS = (
    *(Reason.COST_LIMIT, Reason.CONTENT_FILTER, Reason.NOTHING_TO_JUDGE),
    *(Reason.REFUSAL, Reason.TRUNCATED, Reason.INVALID_REPLY),
)

#: Grades a case as traffic would be. With examples, those replace the ones in force.
GradeWithExamples = Callable[[Case, str | None], Awaitable[Result]]


class TeachingStore(Protocol):
    async def corrections(self, profile: str, limit: int) -> list[Judgement]:
        """The latest that disagree with the judge."""

    async def corrected_profiles(self) -> list[str]: ...

    async def add(self, teaching: Teaching, adopted: Sequence[Example]) -> Teaching:
        """Store it under the next number. Raises Conflict if a correction has gone or changed."""

    async def roll_back(self, profile: str | None, now: datetime) -> Teaching | None:
        """Withdraw the latest in force, of that profile or of any, and return it."""

    async def history(self) -> list[Teaching]:
        """Newest first."""


class Teacher:
    """Tries, adopts and withdraws examples. `judge` is None where no LLM judges."""

    def __init__(
        self,
        store: TeachingStore,
        samples: SampleStore,
        profiles: Profiles,
        judge: Taught | None,
        grade: GradeWithExamples,
    ) -> None:
        self._store = store
        self._samples = samples
        self._profiles = profiles
        self._judge = judge
        self._grade = grade

    async def corrected_profiles(self) -> list[str]:
        known = {rules.profile for rules in self._profiles.all_rules()}
        return [name for name in await self._store.corrected_profiles() if name in known]

    async def teach(self, profile: str) -> Teaching:
        """Adopt examples for the profile, or raise Conflict, which says why not."""
        rules = self._profiles.rules_for(profile)
        if self._judge is None:
            raise Conflict("only an LLM judge can be taught: set TILSIT_JUDGE_MODEL")
        await self._judge.refresh()
        try:
            (examples, held_out), others = await self._choose(profile)
            section = examples_section([example.text for example in examples])
            trial = Trial(
                held_out=await self._try(held_out[:MAX_TRIED], section, MIN_HELD_OUT),
                others=await self._try(others, section, MIN_OTHERS),
            )
            if trial.objection:
                raise Conflict(f"{trial.objection}. {trial.summary}")
            proposed = Teaching(
                number=0,
                profile=profile,
                created_at=utc_now(),
                judge_version=self._judge.untaught.info(rules).version,
                grade_ids=tuple(example.grade_id for example in examples),
                sample_ids=tuple(example.sample_id for example in examples),
                examples=len(examples),
                trial=trial,
            )
            teaching = await self._store.add(proposed, examples)
        except Conflict as why:
            raise Conflict(f"no examples were adopted for profile {profile}: {why}") from None
        await self._judge.refresh()
        return teaching

    async def roll_back(self, profile: str | None = None) -> Teaching:
        """Withdraw the latest examples. Their profile's set before them is in force again."""
        withdrawn = await self._store.roll_back(profile, utc_now())
        if withdrawn is None:
            raise Conflict("no examples are in force")
        if self._judge is not None:
            await self._judge.refresh()
        return withdrawn

    async def history(self) -> list[Teaching]:
        return await self._store.history()

    async def in_force(self) -> list[Teaching]:
        """Each profile's, the newest first."""
        latest: dict[str, Teaching] = {}
        for teaching in await self._store.history():
            if teaching.rolled_back_at is None:
                latest.setdefault(teaching.profile, teaching)
        return [*latest.values()]

    def is_idle(self, teaching: Teaching) -> bool:
        """Whether it was adopted for another judge, or a profile that has changed or gone."""
        return self._judge is None or not any(
            self._judge.untaught.info(rules).version == teaching.judge_version
            for rules in self._profiles.all_rules()
            if rules.profile == teaching.profile
        )

    async def _choose(self, profile: str) -> tuple[Split, list[CalibrationSample]]:
        """The examples, the held-out corrections, and the other labelled samples."""
        corrections = await self._store.corrections(profile, _LATEST_CORRECTIONS)
        samples = await self._samples.get([each.sample_id or "" for each in corrections])
        corrected = [
            Corrected(c, samples[c.sample_id]) for c in corrections if c.sample_id in samples
        ]
        taught = [t for t in await self.in_force() if t.profile == profile and not self.is_idle(t)]
        chosen = await asyncio.to_thread(split, corrected, taught[0].grade_ids if taught else ())
        if not chosen.examples or len(chosen.held_out) < MIN_HELD_OUT:
            raise Conflict(
                f"its {len(corrected)} corrections give {len(chosen.examples)} examples and "
                f"{len(chosen.held_out)} to hold out, and a trial needs {MIN_HELD_OUT} held out. "
                f"Correct {2 * MIN_HELD_OUT} or more different answers, in different sessions."
            )
        labelled = [
            sample.id
            for sample in await self._samples.assessed([])
            if sample.profile == profile
            and sample.origin is not Origin.CORRECTION
            and sample.opinion.settled
        ]
        drawn = random.Random(0).sample(labelled, min(len(labelled), 2 * MAX_TRIED))
        found = await self._samples.get(drawn)
        shown = {*(e.grade_id for e in chosen.examples), *(g for t in taught for g in t.grade_ids)}
        seen = set().union(*(identities_of(s) for c, s in corrected if c.grade_id in shown))
        others = [
            found[id_] for id_ in drawn if id_ in found and not identities_of(found[id_]) & seen
        ]
        if len(others) < MIN_OTHERS:
            raise Conflict(
                f"a trial needs {MIN_OTHERS} labelled samples that are no corrections, to show "
                f"that the examples do no harm, and there are {len(others)}. "
                "Review some answers, or import labels."
            )
        return chosen, others[:MAX_TRIED]

    async def _try(
        self, samples: Sequence[CalibrationSample], examples: str, least: int
    ) -> Agreement:
        """Both sides are judged afresh. A corrected verdict may have been bad luck, and so
        would improve by itself.
        """
        compared: list[TriedSample] = []
        for start in range(0, len(samples), _AT_ONCE):
            chunk = samples[start : start + _AT_ONCE]
            cases = [with_stand_ins(sample.case) for sample in chunk]
            results = await asyncio.gather(
                *(self._grade(case, shown) for case in cases for shown in (None, examples))
            )
            levels = [*map(_levels_of, results)]
            for sample, before, after in zip(chunk, levels[::2], levels[1::2], strict=True):
                labels = {axis: level_of(label) for axis, label in sample.opinion.settled.items()}
                rules = self._profiles.rules_for(sample.profile, sample.case.intent)
                compared.append(TriedSample(labels, before, after, rules))
        if (rated := sum(bool(each.axes) for each in compared)) < least:
            raise Conflict(
                f"the judge rated a labelled axis on only {rated} of {len(samples)} samples, "
                f"and a trial needs {least}"
            )
        return Agreement.of(compared)


def _levels_of(result: Result) -> dict[str, int]:
    if result.status is Status.GRADED:
        return {axis: rating.score for axis, rating in result.axes.items()}
    if result.reason not in _PROMPT_FAULTS:
        why = (result.reason or Reason.INTERNAL_ERROR).replace("_", " ")
        raise Conflict(f"judging stopped early ({why})")
    return {}
