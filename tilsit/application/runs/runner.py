"""A run from start to end. Every paid step is written down, so that a second try repeats none."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import aclosing
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from pydantic import Field

from tilsit.application.call_context import CallContext
from tilsit.application.grading.grader import Grader
from tilsit.application.llm.run_cap import RunCap
from tilsit.application.runs.batch import in_order
from tilsit.application.runs.catalogue import Measured, Measurer, MetricDeps, select_metrics
from tilsit.application.runs.checkpoints import Checkpoints
from tilsit.application.runs.counted_tools import check_counted_tools
from tilsit.application.runs.model import (
    CaseResult,
    Run,
    RunOptions,
    RunProgress,
    RunStatus,
    Stage,
    Try,
)
from tilsit.application.runs.plan import OUTPUTS, Plan, digest, question_of, untimed
from tilsit.application.runs.replies import with_reply
from tilsit.application.runs.targets import (
    Target,
    TargetClient,
    has_failed,
    is_for_target,
)
from tilsit.application.runs.totals import Totals
from tilsit.application.runs.unscored import Unscored
from tilsit.domain.base import Frozen
from tilsit.domain.case import Case
from tilsit.domain.errors import BadInput, TilsitError
from tilsit.domain.money import to_nanos, to_usd
from tilsit.domain.result import Reason, Result, Source, Usage, utc_now
from tilsit.domain.row import Row
from tilsit.metrics.estimates import Estimate

T = TypeVar("T")


class RunListener(Protocol):
    """Where a run's results go. Either method may raise to end the run."""

    async def advance(self, progress: RunProgress) -> None: ...

    async def add(self, case: CaseResult) -> None:
        """Called in the file's order."""


@dataclass(frozen=True)
class RunDeps:
    """What every run of a process is graded and measured with."""

    grader: Grader
    metrics: MetricDeps
    judge_version: Callable[[Case], str]
    has_judge: bool


def new_run(plan: Plan, options: RunOptions) -> Run:
    stage: Stage = "answering" if options.target else "grading"
    return Run(
        name=options.name or plan.dataset.name,
        dataset=plan.dataset,
        notes=plan.notes,
        options=options,
        progress=RunProgress(stage=stage, total=plan.dataset.cases),
    )


class _Measuring(Frozen):
    measured: Measured
    usage: Usage = Field(default_factory=Usage)


class Runner:
    """Carries out one run, on the grader's loop.

    The target answers every case before any is graded. Its latency and throughput are then its
    own, at the stated concurrency, however slow the judge is.
    """

    def __init__(self, deps: RunDeps, run: Run, plan: Plan, kept: Checkpoints) -> None:
        self._deps = deps
        self._run = run
        self._options = run.options
        self._plan = plan
        self._kept = kept
        self._journal = kept.journal
        self._attempt: tuple[str, ...] = ()
        names = run.options.metrics or ("default",)
        self._selection = select_metrics([*names, "error_rate"] if run.options.target else names)
        self._measurer = Measurer(self._selection, deps.metrics, run.options.count_tools)
        self._totals = Totals(self._selection)
        self._key = ""
        self._spent = 0
        limit = run.options.max_cost_usd
        self._cap = RunCap() if limit is None else RunCap(to_nanos(limit))
        self._unscored = Unscored()
        self._money = _BudgetGate()
        #: Of the target's replies that didn't fail: whether each held an answer.
        self._held_answer: set[bool] = set()

    @property
    def usage(self) -> Usage:
        """So far. The cost has the calls of unfinished grades too, and those that were cut off."""
        return self._totals.usage.model_copy(update={"cost_usd": to_usd(self._cap.spent)})

    async def run(self, target: Target | None, listener: RunListener) -> Run:
        notes = await asyncio.to_thread(check_counted_tools, self._plan, self._options.count_tools)
        self._attempt = await self._kept.attempt() if target else ()
        self._key = digest(self._run.dataset.hash, self._options.target, *self._attempt)
        throughput = await self._ask_all(target, listener) if target else None
        self._spent = int(await self._journal.recall(f"spent {self._key}") or 0)
        self._cap.spent = self._spent
        await self._grade_all(listener)
        self._totals.add_unreadable(self._run.dataset.bad_rows)
        fields = await asyncio.to_thread(self._totals.fields)
        fields["notes"] = (*self._run.notes, *fields["notes"], *notes)
        if throughput is not None:
            fields["summary"]["throughput"] = throughput
        cases = self._run.dataset.cases
        ending = {"finished_at": utc_now(), "progress": RunProgress(done=cases, total=cases)}
        run = self._run.model_copy(update=fields | ending)
        if (stop := self._why_stopped()) is not None:
            return run.model_copy(update={"status": RunStatus.STOPPED, "reason": stop})
        complaint = self._unscored.complaint_about(run, has_judge=self._deps.has_judge)
        return run.model_copy(update={"status": RunStatus.FINISHED, "reason": complaint})

    def _why_stopped(self) -> str | None:
        if self._cap.stopped_by is not None:
            return self._cap.stopped_by.detail
        if not self._money.is_empty:
            return None
        limit = self._options.max_cost_usd
        cap = "" if limit is None else f"the cap of ${limit:g} or "
        return f"{cap}the day's budget has no room for another call"

    def _reply_key(self, row: Row, number: int) -> str:
        return digest("reply", self._options.target, row.line, row.case, number, *self._attempt)

    async def _ask_all(self, target: Target, listener: RunListener) -> Estimate | None:
        client = TargetClient(target, self._options)

        async def ask(row: Row) -> None:
            for number in range(self._options.repeat if is_for_target(row) else 0):
                key = self._reply_key(row, number)
                reply = await self._kept.reply(key)
                if reply is None or has_failed(reply):
                    reply = await client.ask(row)
                    await self._kept.keep_reply(key, reply, row.case)
                if not has_failed(reply):
                    self._held_answer.add(reply.has_answer)

        done, total = 0, self._run.dataset.cases
        async with aclosing(in_order(self._plan.rows(), ask, self._options.concurrency)) as asked:
            async for _ in asked:
                done += 1
                await listener.advance(RunProgress(stage="answering", done=done, total=total))
        key = f"throughput {self._key}"
        if (measured := client.throughput()).n:
            await self._journal.keep(key, measured.model_dump_json())
        kept = await self._journal.recall(key)
        return None if kept is None else Estimate.model_validate_json(kept)

    async def _grade_all(self, listener: RunListener) -> None:
        async def grade(row: Row) -> list[tuple[Try, Measured]]:
            return [await self._try(row, number) for number in range(self._options.repeat)]

        done, total = 0, self._run.dataset.cases
        graded = in_order(self._plan.rows(), grade, self._options.concurrency)
        async with aclosing(graded):
            async for row, tries in graded:
                case = _case_result(row, [each for each, _ in tries])
                self._totals.add(case, [measured for _, measured in tries])
                for each in case.tries:
                    self._unscored.add_try(each)
                await listener.add(case)
                done += 1
                await listener.advance(RunProgress(done=done, total=total))

    async def _try(self, row: Row, number: int) -> tuple[Try, Measured]:
        if self._options.target is not None and is_for_target(row):
            reply = await self._kept.reply(self._reply_key(row, number))
            assert reply is not None
            row = with_reply(row, reply)
        elif number or self._options.target is not None:
            row = untimed(row)  # the stored time is one wait, and none of this target's
        version = self._deps.judge_version(row.case)
        key = digest(row.line, row.case, number, version)
        result = None
        if row.has_answer and not has_failed(row):
            # A target that is asked again may say the same, but never in the same time.
            said = untimed(row).case if self._attempt else row.case
            result = await self._grade(row.case, digest(row.line, said, number, version))
            self._totals.charge(result.usage)
        measuring = await self._measure(row, result, key)
        self._totals.charge(measuring.usage)
        measured = measuring.measured if result else self._ungraded(measuring.measured, row)
        outcome = Try(
            answer=row.case.answer if result else None,
            contexts=row.case.contexts,
            outputs=_outputs(row),
            generation=row.case.generation,
            result=result,
            metrics=measured.values,
            missing=measured.missing,
        )
        return outcome, measured

    def _ungraded(self, measured: Measured, row: Row) -> Measured:
        """A target that answers some questions owes an answer to all.

        One that answers none, such as a retriever, is scored wherever it replied, and has no
        pass rate: or its few failures would be the only cases that those rates count.
        """
        values, missing = dict(measured.values), dict(measured.missing)
        if self._held_answer == {False}:
            values["scored_rate"] = float(not has_failed(row))
            values.pop("pass_rate", None)
        elif self._held_answer and not has_failed(row):
            values["scored_rate"], missing["score"] = 0.0, "the reply has no answer"
        return measured.model_copy(update={"values": values, "missing": missing})

    async def _grade(self, case: Case, key: str) -> Result:
        if kept := await self._kept.verdict(key):
            return kept

        async def grade() -> Result:
            grader = self._deps.grader
            try:
                result = await grader.run(grader.begin(case, Source.RUN, store=False), self._cap)
            except BadInput:
                raise
            except TilsitError:
                # The process is closing. The grades in flight may still be written down, and then
                # the job is cancelled, for another process to take up.
                await asyncio.Event().wait()
            await self._note_spend(result.usage)
            return result

        result = await self._money.pay(grade, lambda r: r.reason is Reason.BUDGET_EXHAUSTED)
        await self._kept.keep_verdict(key, result, case)
        return result

    async def _measure(self, row: Row, result: Result | None, key: str) -> _Measuring:
        if not self._selection.llm_calls:
            return _Measuring(measured=await self._measurer.measure(row, result))
        key = digest("metrics", key, row.columns, self._selection.names, result and result.id)
        if kept := await self._journal.recall(key):
            return _Measuring.model_validate_json(kept)

        async def measure() -> _Measuring:
            call_context = CallContext(Source.RUN, None, cap=self._cap, profile=row.case.profile)
            measured = await self._measurer.measure(row, result, call_context)
            await self._note_spend(call_context.usage())
            missing = {name: self._kept.masking.text(why) for name, why in measured.missing.items()}
            measured = measured.model_copy(update={"missing": missing})
            return _Measuring(measured=measured, usage=call_context.usage())

        def is_short(measuring: _Measuring) -> bool:
            return any(Reason.BUDGET_EXHAUSTED in m for m in measuring.measured.missing.values())

        measuring = await self._money.pay(measure, is_short)
        if not is_short(measuring) and not (self._cap.stopped_by and measuring.measured.missing):
            await self._journal.keep(key, measuring.model_dump_json())
        return measuring

    async def _note_spend(self, usage: Usage) -> None:
        if usage.cost_usd:
            self._spent += to_nanos(usage.cost_usd)
            await self._journal.keep(f"spent {self._key}", str(self._spent))


class _BudgetGate:
    """Retries a step that the budget refused, since calls in flight may only have reserved it.

    After a first refusal the steps go one at a time. A refusal then is final.
    """

    def __init__(self) -> None:
        self.is_empty = False
        self._is_tight = False
        self._alone = asyncio.Lock()
        self._in_flight = 0
        self._idle = asyncio.Event()

    async def pay(self, step: Callable[[], Awaitable[T]], was_refused: Callable[[T], bool]) -> T:
        if not self._is_tight:
            self._in_flight += 1
            self._idle.clear()
            try:
                outcome = await step()
            finally:
                self._in_flight -= 1
                if not self._in_flight:
                    self._idle.set()
            if not was_refused(outcome):
                return outcome
            self._is_tight = True
        async with self._alone:
            await self._idle.wait()
            outcome = await step()
        self.is_empty |= was_refused(outcome)
        return outcome


def _outputs(row: Row) -> dict[str, Any]:
    outputs = {name: row.columns[name] for name in OUTPUTS if name in row.columns}
    if calls := row.case.tool_calls:
        outputs["tool_calls"] = [
            c.model_dump(include={"name", "arguments", "failed"}) for c in calls
        ]
    return outputs


def _case_result(row: Row, tries: list[Try]) -> CaseResult:
    case, (first, *repeats) = row.case, tries
    repeats = [
        each.model_copy(update={"contexts": None}) if each.contexts == first.contexts else each
        for each in repeats
    ]
    return CaseResult(
        line=row.line,
        case_id=case.case_id,
        session_id=case.session_id,
        question=question_of(case),
        query=case.query,
        reference=case.reference,
        intent=case.intent,
        variant=case.variant,
        tags=tuple(dict.fromkeys(row.columns.get("tags", ()))),
        split=row.columns.get("split"),
        tries=(first, *repeats),
    )
