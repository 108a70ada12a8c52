"""Passing or failing a run, by itself or against a baseline."""

from collections.abc import Iterator
from typing import NamedTuple

from tilsit.application.runs import coverage
from tilsit.application.runs.catalogue import describe_metric
from tilsit.application.runs.compare import caveats, directed, left_out
from tilsit.application.runs.formatting import scored, with_interval
from tilsit.application.runs.gate_cases import cases_behind
from tilsit.application.runs.gate_report import (
    GateReport,
    RuleResult,
    moved,
    out_of_bounds,
    subject_of,
)
from tilsit.application.runs.model import Recorded, RunStatus
from tilsit.application.runs.pairing import Columns, Pairing
from tilsit.application.runs.regression import Movement
from tilsit.application.runs.rules import BOUNDS, CHANGES, GateRules, Rule
from tilsit.domain.errors import BadInput
from tilsit.metrics.estimates import Estimate

_ABSENT = Estimate(reason="it was not measured")
_NO_WORSE = "not_significantly_worse"
_SCORED = Rule(metric="scored_rate", min=0.95)
_PASSES = Rule(metric="pass_rate", min=0.5)
_CITATIONS = Rule(metric="citation_accuracy", min=0.85)
#: What a pass is where no answer is graded for one. They apply where there is no baseline either.
_OTHER_PASSES = [Rule(metric=name, min=0.5) for name in ("execution_match", "hit@5", "block_rate")]
#: A fluent answer passes the judge whatever was called, so this holds wherever no baseline does.
_CALLS = Rule(metric="tool_name_recall", min=0.5)
# Without the tolerance, scheduling noise would fail a system that answers in microseconds.
_LATENCY = Rule(metric="latency_p95", max_rise_percent=20, tolerance=5)


class _Finding(NamedTuple):
    """Whether a rule held, or None if it doesn't apply; what was measured; and what is wrong."""

    held: bool | None
    detail: str
    problem: str | None = None
    is_routine: bool = False


_NO_BASELINE = _Finding(None, "there is no baseline")


def gate(
    run: Recorded, baseline: Recorded | None, rules: GateRules, most_cases: int | None = None
) -> GateReport:
    """A default is skipped where its metric doesn't exist, and a rule of one's own then fails.

    With `most_cases`, the report also counts the cases behind it, and shows up to so many.

    Raises BadInput where a rule needs a baseline, or none looks at quality: such a gate could not
    fail a bad system.
    """
    checker = _RuleChecker(run, baseline, rules)
    outcomes = [
        _outcome(shortfall.rule, _Finding(False, shortfall.detail, shortfall.problem))
        for shortfall in checker.shortfalls()
    ]
    if rules.defaults:
        outcomes += checker.defaults()
    outcomes += [checker.judge(r, limit, optional=False) for r in rules.rule for limit in r.limits]
    report = GateReport(outcomes=tuple(outcomes), notes=tuple(checker.notes()))
    if not (report.failures or rules.rule or checker.has_checked_quality):
        raise BadInput("no rule applies to this run: give a baseline, or rules of your own")
    if most_cases is None:
        return report
    broken = [outcome.about for outcome in report.failures if outcome.about]
    runs = [baseline, run] if baseline else [run]
    counts, groups = cases_behind(broken, runs, checker.columns, checker.pairing, most_cases)
    return report.model_copy(update={"counts": counts, "groups": groups})


def _outcome(title: str, finding: _Finding, about: Rule | None = None) -> RuleResult:
    if finding.held is False:
        problem = finding.problem or f"{subject_of(about) if about else title} can't be checked"
        return RuleResult(
            rule=title, status="failed", detail=finding.detail, problem=problem, about=about
        )
    return RuleResult(
        rule=title,
        status="passed" if finding.held else "skipped",
        detail=finding.detail,
        is_routine=finding.is_routine or finding.held is None,
        about=about,
    )


class _RuleChecker:
    def __init__(self, run: Recorded, baseline: Recorded | None, rules: GateRules) -> None:
        self.has_checked_quality = False
        self.columns = Columns(run.cases())  # with no baseline too: a damaged file never passes
        self.pairing = Pairing(Columns(baseline.cases()), self.columns) if baseline else None
        rate = {"scored_rate": coverage.scored_rate(run.run, self.columns)}
        self._run = run.run.model_copy(update={"summary": run.run.summary | rate})
        self._baseline = baseline.run if baseline else None
        self._rules = rules
        self._own = {
            (r.metric, limit) for r in rules.rule if not (r.tag or r.split) for limit in r.limits
        }

    def notes(self) -> Iterator[str]:
        yield from left_out(self._run)
        if self._baseline and self.pairing:
            yield from caveats(self._baseline, self._run, self.pairing)

    def shortfalls(self) -> Iterator[coverage.Shortfall]:
        """What fails the gate whatever the figures are, since they would stand for too little."""
        if self._run.status is not RunStatus.FINISHED:
            why = self._run.reason or self._run.status
            yield coverage.Shortfall("the run finished", "the run was stopped before its end", why)
        named = {rule.metric for rule in self._rules.rule}
        for name, detail in coverage.failed_metrics(self.columns):
            if self._rules.defaults or name in named:
                yield coverage.Shortfall(
                    f"{name} was measured", f"{name} broke on most cases", detail
                )
        compares = any(limit in CHANGES for rule in self._rules.rule for limit in rule.limits)
        if self._baseline and self.pairing and (self._rules.defaults or compares):
            yield from coverage.baseline_shortfalls(self._run, self._baseline, self.pairing)
        if self._baseline and self._rules.defaults:
            yield from coverage.judge_shortfalls(self._run, self._baseline)

    def defaults(self) -> Iterator[RuleResult]:
        floors = [_SCORED, _PASSES, _CITATIONS]
        if self._baseline is None and self._run.summary.get("pass_rate", _ABSENT).value is None:
            floors += [rule for rule in _OTHER_PASSES if rule.metric in self._run.summary]
        if self._baseline is None and _CALLS.metric in self._run.summary:
            floors.append(_CALLS)
        for rule in floors:
            if (rule.metric, "min") not in self._own:
                yield self.judge(rule, "min", optional=True)
        yield from self._regressions()
        if (_LATENCY.metric, "max_rise_percent") not in self._own:
            yield self._latency()

    def judge(self, rule: Rule, limit: str, *, optional: bool) -> RuleResult:
        finding = self._holds(rule, limit, optional)
        if finding.held is not None and describe_metric(rule.metric).is_quality:
            self.has_checked_quality = True
        others = dict.fromkeys(rule.limits.keys() - {limit})
        return _outcome(rule.title(limit), finding, rule.model_copy(update=others))

    def _holds(self, rule: Rule, limit: str, optional: bool) -> _Finding:
        now, before = (
            run.summary_of(rule.tag, rule.split).get(rule.metric, _ABSENT) if run else _ABSENT
            for run in (self._run, self._baseline)
        )
        if limit in CHANGES and self.pairing is None:
            if optional:
                return _NO_BASELINE
            raise BadInput(f'the rule "{rule.title(limit)}" needs a baseline')
        unless_optional = None if optional else False
        if now.value is None:
            if optional and limit in BOUNDS:  # if the baseline has it, its regression rule fails
                return _Finding(None, f"no value: {now.reason}")
            if before.value is not None:
                return _vanished(rule, now)
            problem = f"{subject_of(rule)} has no value"
            return _Finding(unless_optional, f"no value: {now.reason}", problem)
        if limit in BOUNDS:
            bound = rule.limits[limit]
            count = scored(now) if rule.metric == "scored_rate" else f"n = {now.n}"
            held = now.value >= bound if limit == "min" else now.value <= bound
            problem = out_of_bounds(rule, limit, now.value)
            return _Finding(held, f"{with_interval(now)}, {count}", problem)
        if before.value is None:
            problem = f"{subject_of(rule)} has no value in the baseline"
            return _Finding(unless_optional, f"the baseline has no value: {before.reason}", problem)
        assert self.pairing is not None
        if not (rule.tag or rule.split) and (
            lost := coverage.lost_cases(rule.metric, self.pairing)
        ):
            return _partly_lost(rule, lost)
        start, change = self.pairing.change(rule.metric, before, now, rule.tag, rule.split)
        return _change_holds(rule, limit, start, change)

    def _latency(self) -> RuleResult:
        """A 95th percentile rests on a few requests, so one stall must not fail it."""
        outcome = self.judge(_LATENCY, "max_rise_percent", optional=True)
        moves = [self._movement(name) for name in ("latency_p95", "latency_ms")]
        changes = [move.change for move in moves if move]
        has_risen = any((change.low or 0) > 0 for change in changes)
        if outcome.status == "failed" and changes and not has_risen:
            return _outcome(outcome.rule, _Finding(True, f"{outcome.detail}: within noise"))
        if outcome.status == "passed":
            return outcome.model_copy(update={"is_routine": not has_risen})
        return outcome

    def _regressions(self) -> Iterator[RuleResult]:
        """One for each quality metric of the baseline that has no limit of the user's."""
        if self._baseline is None or self.pairing is None:
            yield _outcome("no metric is significantly worse", _NO_BASELINE)
            return
        if not self.pairing.places:
            return
        if not (measured := self._baseline.quality_metrics):
            finding = _Finding(False, "it has no such metric", "the baseline measured no quality")
            yield _outcome("the baseline measured quality", finding)
        names = [name for name in measured if self._own.isdisjoint(_limits_on_worsening(name))]
        # Each is worked out twice, so that only one metric's pairs are held at a time.
        moving = sum(bool(move and move.has_moved) for move in map(self._movement, names))
        for name in names:
            rule = Rule(metric=name, not_significantly_worse=True)
            finding = self._is_no_worse(rule, moving)
            self.has_checked_quality |= finding.held is not None
            yield _outcome(rule.title(_NO_WORSE), finding, rule)

    def _is_no_worse(self, rule: Rule, moving: int) -> _Finding:
        assert self.pairing is not None
        name, source = rule.metric, describe_metric(rule.metric).source
        if lost := coverage.lost_cases(source or name, self.pairing):
            return _partly_lost(rule, lost)
        if (move := self._movement(name)) is None:
            now = self._run.summary.get(name, _ABSENT)
            if source and now.value is None and any(self.pairing.differences(source)):
                return _vanished(rule, now)
            return _Finding(None, "no case has a value in both runs")
        detail = _describe(move.start, move.change)
        problem = moved(rule, _NO_WORSE, move.start, move.change.value or 0)
        if not move.is_large:
            detail += ": too small to count" if move.loss > 0 else ""
            is_unclear = directed(name, move.change).direction == "unclear"
            return _Finding(True, detail, is_routine=is_unclear)
        if move.change.n == 1:  # nothing can be shown, so the run's other cases must speak for it
            held = None if self._run.dataset.cases > 1 else False
            return _Finding(held, f"{detail}: too few cases", problem)
        if move.is_significant(moving):
            return _Finding(False, detail, problem)
        return _Finding(True, f"{detail}: within noise")

    def _movement(self, name: str) -> Movement | None:
        """Case by case wherever the cases have values, as for `bleu`, which is of the corpus."""
        if self._baseline is None or self.pairing is None:
            return None
        metric = describe_metric(name)
        if pairs := [(start, step) for _, start, step in self.pairing.differences(name)]:
            return Movement.of_pairs(metric, pairs)
        before, now = (run.summary.get(name, _ABSENT) for run in (self._baseline, self._run))
        start, change = self.pairing.change(name, before, now)
        return None if start is None else Movement(metric, start, change)


def _limits_on_worsening(metric: str) -> list[tuple[str, str]]:
    way = "drop" if describe_metric(metric).higher_is_better else "rise"
    limits = f"max_{way}", f"max_{way}_percent", "not_significantly_worse"
    return [(metric, limit) for limit in limits]


def _describe(start: float, change: Estimate) -> str:
    ends = [with_interval(Estimate(value=end)) for end in (start, start + (change.value or 0))]
    return f"{ends[0]} to {ends[1]}, change {with_interval(change, signed=True)}, n = {change.n}"


def _vanished(rule: Rule, now: Estimate) -> _Finding:
    detail = f"the baseline has a value and this run has none: {now.reason}"
    return _Finding(False, detail, f"{subject_of(rule)} no longer has a value")


def _partly_lost(rule: Rule, detail: str) -> _Finding:
    return _Finding(False, detail, f"{rule.metric} is missing for many cases that had it")


def _change_holds(rule: Rule, limit: str, start: float | None, change: Estimate) -> _Finding:
    if start is None or change.value is None:
        return _Finding(False, str(change.reason))
    detail, problem = _describe(start, change), moved(rule, limit, start, change.value)
    if abs(change.value) <= rule.tolerance:
        return _Finding(True, detail)
    if limit == _NO_WORSE:
        move = Movement(describe_metric(rule.metric), start, change)
        if move.loss > 0 and move.best_case is None:
            return _Finding(False, f"{detail}: too few cases for an interval", problem)
        return _Finding(directed(rule.metric, change).direction != "worse", detail, problem)
    allowed = rule.limits[limit] * (abs(start) / 100 if limit.endswith("percent") else 1)
    step = change.value if "rise" in limit else -change.value
    return _Finding(round(step - allowed, 9) <= 0, detail, problem)
