"""Monitoring on a real database, with a judge that reads its verdict off the answer."""

import random
import re
from dataclasses import replace
from itertools import count

from tests.support.cases import a_body, a_case
from tests.support.grades import store_grades
from tilsit.application.checks import Checks
from tilsit.application.grading.pipeline import Pipeline
from tilsit.application.grading.policy import Policy
from tilsit.bootstrap import monitoring
from tilsit.bootstrap.core import open_store
from tilsit.domain.grade import AXES, AxisScore
from tilsit.domain.record import Record
from tilsit.domain.result import JudgeInfo, Source
from tilsit.domain.row import read_row
from tilsit.domain.verdict import JudgeFailed, Verdict
from tilsit.infrastructure.sql.locks import MONITORING
from tilsit.settings import load_settings

SHARES = (0.02, 0.03, 0.08, 0.32, 0.55)
_LETTERS = "abcde"
_serial = count()


def answer_of(rng, **changes):
    """A new answer that spells out its true levels: healthy ones, moved as `changes` says."""
    levels = rng.choices(range(1, 6), SHARES, k=len(AXES))
    moved = (bounded(level + changes.get(a, 0)) for a, level in zip(AXES, levels, strict=True))
    return answer_with(*moved)


def answer_with(*levels):
    name = "".join(chr(ord("k") + int(digit)) for digit in str(next(_serial)))
    return f"It opens early, says {name} of team {''.join(_LETTERS[n - 1] for n in levels)}."


def levels_in(answer, **bias):
    letters = re.search(r"team (\w{5})\.", answer)[1]
    true = zip(AXES, (_LETTERS.index(letter) + 1 for letter in letters), strict=True)
    return {axis: bounded(level + bias.get(axis, 0)) for axis, level in true}


def bounded(level):
    return min(max(level, 1), 5)


class ReadingJudge:
    """Off by `bias` on some axes, for `share` of its verdicts. With a `failure`, it gives none."""

    def __init__(self, version="one"):
        self.version = version
        self.bias = {}
        self.share = 1.0
        self.failure = None
        self.route = lambda levels: None
        self.probes = 0
        self._rng = random.Random(5)

    async def judge(self, assignment):
        self.probes += assignment.call_context.source is Source.PROBE
        if self.failure:
            raise JudgeFailed(self.failure)
        bias = self.bias if self._rng.random() < self.share else {}
        levels = levels_in(assignment.case.answer, **bias)
        if not assignment.case.has_context:
            del levels["faithfulness"]
        info = self.info(assignment.rules).model_copy(update={"route": self.route(levels)})
        return Verdict(judge=info, axes={a: AxisScore(score=n, value=n) for a, n in levels.items()})

    def info(self, rules):
        return JudgeInfo(kind="llm", model=self.version, version=self.version + rules.fingerprint)

    def health(self):
        return {}


class Rig:
    """One process's monitoring. Its tasks don't run: `work` does them, when the test says."""

    def __init__(self, judge=None, **settings):
        self.judge = judge or ReadingJudge()
        self.core = replace(open_store(load_settings(**settings)), judge=self.judge)
        built = monitoring.build(self.core)
        self.monitor, self.prober, self.calibration = built.monitor, built.prober, built.calibration
        self.pipeline = Pipeline(
            Policy(), self.core.profiles, Checks(), built.judge, self.core.grades
        )
        self.rng = random.Random(1)

    async def grade(self, case, source=Source.LIVE):
        return await self.pipeline.run(self.pipeline.begin(case, source))

    async def store(self, count, source=Source.LIVE, fields=None, **changes):
        """Grade so many answers, and store them in one transaction."""
        records = []
        for _ in range(count):
            case = a_case(answer=answer_of(self.rng, **changes), **fields or {})
            progress = self.pipeline.begin(case, source, store=False)
            progress = await self.pipeline.decide(await self.pipeline.judge(progress))
            records.append(Record.of(progress.result, case))
        await self.put(records)
        return records

    async def put(self, records):
        await store_grades(self.core, records, MONITORING)

    async def work(self):
        await self.monitor.catch_up()
        await self.prober.run_due()
        return await self.monitor.report()

    async def traffic(self, count, source=Source.LIVE, fields=None, **changes):
        """Traffic in hundreds, with the chores in between. Gives the report at the end."""
        for start in range(0, count, 100):
            await self.store(min(count - start, 100), source, fields, **changes)
            report = await self.work()
        return report

    async def load(self, rows):
        numbered = enumerate(rows, 1)
        return await self.calibration.add_rows(read_row(a_body(**row), n) for n, row in numbered)
