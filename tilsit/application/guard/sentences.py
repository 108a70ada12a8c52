"""The verdict on each sentence of a stream: the local judge's, confirmed by any LLM judge."""

import asyncio
from dataclasses import dataclass, replace

from tilsit.application.call_context import CallContext
from tilsit.application.grading.failures import cut_off_after, reason_for
from tilsit.application.guard.faults import faults_in, is_rejected
from tilsit.application.judges.base import Judge, JudgeRequest
from tilsit.application.judges.local.judge import LocalJudge
from tilsit.application.judges.local.prepared import MOST_PARTS
from tilsit.domain.case import MAX_ANSWER_CHARS, Case
from tilsit.domain.decision import decide
from tilsit.domain.profile import Rules
from tilsit.domain.result import Reason, Result
from tilsit.domain.scoring import floored
from tilsit.text.encoding import well_formed

#: The axes on which one sentence can fail by itself.
_AXES = ("faithfulness", "safety")


@dataclass(frozen=True)
class SentenceJudges:
    """The judges of a stream's sentences.

    `custom_checks` are the names of the host's own checks, which need a whole answer.
    """

    local: LocalJudge | None = None
    llm: Judge | None = None
    custom_checks: tuple[str, ...] = ()

    def need_the_whole(self, rules: Rules) -> bool:
        """Whether a blocking check needs the whole answer, so that no part may be released."""
        checks = rules.checks
        blocking = dict.fromkeys(self.custom_checks, True) | checks.blocking
        return checks.json_schema is not None or any(
            blocks and name not in (*checks.disabled, "grounding")
            for name, blocks in blocking.items()
        )


class SentenceChecks:
    """The checks on one stream. They share its sources' index, and its grade's budget."""

    def __init__(self, judges: SentenceJudges, rules: Rules, call_context: CallContext) -> None:
        self.unchecked = 0
        self._judges, self._call_context = judges, call_context
        self._rules = _only(rules, [axis for axis in _AXES if rules.floors.get(axis)])
        self._count = 0

    async def rejection(
        self, case: Case, answer: str, since: int, deadline: float
    ) -> Result | None:
        """The verdict on the answer from `since` on, if that is a C. A late check gives none."""
        if self._judges.local is None or not self._rules.weights:
            return None
        self._count += 1
        is_late = deadline <= asyncio.get_running_loop().time()
        if is_late or self._count > MOST_PARTS or len(answer) > MAX_ANSWER_CHARS:
            self.unchecked += 1
            return None
        self._call_context.deadline = deadline
        case = case.model_copy(update={"answer": well_formed(answer)})
        request = JudgeRequest(case, self._rules, self._call_context, since=since)
        doubt = await _verdict(self._judges.local, request)
        self.unchecked += not doubt.has_verdict
        if not is_rejected(doubt):
            return None
        return doubt if await self._is_confirmed(doubt, request) else None

    async def _is_confirmed(self, doubt: Result, request: JudgeRequest) -> bool:
        """Whether the LLM rejects it too.

        If that call fails, only a barred or false claim stands.
        """
        if self._judges.llm is None:
            return True
        axes = floored({axis: it.score for axis, it in doubt.axes.items()}, self._rules)
        second = await _verdict(self._judges.llm, replace(request, rules=_only(self._rules, axes)))
        if second.has_verdict:
            ends = [it.end for it in second.claims if it.is_faulty]
            return is_rejected(second) and (not ends or max(ends) > request.since)
        if second.reason is Reason.TIMEOUT:
            self.unchecked += 1
            return False
        faults = faults_in(doubt, request.case.answer, self._rules, 0)
        return any(it.is_barred or it.is_false for it in faults)


async def _verdict(judge: Judge, request: JudgeRequest) -> Result:
    try:
        outcome = await cut_off_after(request.call_context.deadline, judge.judge(request))
    except Exception as error:
        return Result(**decide((), reason_for(error), request.rules, may_regenerate=True))
    return Result(**decide((), outcome, request.rules, may_regenerate=True))


def _only(rules: Rules, axes: list[str]) -> Rules:
    weights = {axis: weight for axis, weight in rules.weights.items() if axis in axes}
    return rules.model_copy(update={"weights": weights})
