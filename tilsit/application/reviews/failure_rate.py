"""The true failure rate: the share of answers that people fail, by reviews drawn at random."""

import asyncio
from collections.abc import Sequence
from datetime import date, datetime

from pydantic import Field

from tilsit.application.reviews.drawing import added, counts_by_day
from tilsit.application.reviews.ports import DrawStore
from tilsit.application.statistics.service import Statistics
from tilsit.domain.base import Frozen
from tilsit.domain.draws import Draw, Scope, StratumCounts
from tilsit.domain.statistics.period import Period, ProfileQuery, Traffic
from tilsit.metrics.estimates import Estimate

#: The fewest reviews for an estimate, in all and in each stratum, unless every answer has one.
MIN_REVIEWS, MIN_EACH = 30, 5
_TOO_FEW = "too few reviews"


class FailureRate(Frozen):
    first: date = Field(serialization_alias="from")
    last: date = Field(serialization_alias="to")
    source: Traffic
    profile: str | None
    answers: int = Field(description="The verdicts that the figures stand for.")
    rejected: int = Field(description="Those of them that the judge graded C.")
    rejected_share: float | None
    failure_rate: Estimate = Field(description="The share that people would fail. `n` is reviews.")
    false_rejections: Estimate = Field(description="Of the rejected, the share that people pass.")
    misses: Estimate = Field(description="Of the passed, the share that people fail.")
    reviews_needed: int = Field(description="About how many more it takes to have an estimate.")
    reviews_to_halve: int | None = Field(
        description="About how many more would halve the interval."
    )
    unsettled: int = Field(description="Reviews that count by their ratings so far.")
    skipped: int = Field(description="Draws that were passed over. The interval allows for them.")
    not_covered: int = Field(description="Verdicts that no review could have been drawn from.")
    drawn_until: datetime | None = Field(description="No later answer could have been drawn.")
    summary: str
    notes: tuple[str, ...] = Field(description="What was left out or is uncertain, in sentences.")


class FailureRates:
    def __init__(self, store: DrawStore, statistics: Statistics) -> None:
        self._store = store
        self._statistics = statistics

    async def figures(self, query: ProfileQuery) -> FailureRate:
        await self._statistics.require(query.profile)
        await self._statistics.catch_up()
        period = query.period(self._statistics.now().date())
        source = query.source or self._statistics.source_of(query.profile)
        return await self.over(period, source, query.profile)

    async def over(self, period: Period, source: Traffic, profile: str | None) -> FailureRate:
        scope = Scope(since=period.since, until=period.until, source=source, profile=profile)
        draws, scopes = await self._store.reached(scope), await self._store.covered(scope)
        by_day = await counts_by_day(self._statistics, source, period, profile)
        everything = added(StratumCounts(), *by_day.values())
        covered = await self._covered(scope, scopes, period) if draws else everything
        until = max((each.until for each in scopes), default=None)
        return await asyncio.to_thread(_figures, scope, period, everything, covered, draws, until)

    async def _covered(
        self, scope: Scope, scopes: Sequence[Scope], period: Period
    ) -> StratumCounts:
        """The answers that had a chance to be drawn. Reviews say nothing of the others.

        Each profile that was drawn from by itself adds what it has beyond the draws from all.
        """
        of_all = [each for each in scopes if each.profile in (None, scope.profile)]
        total = await self._within(scope, of_all, period)
        for profile in {each.profile for each in scopes} - {None, scope.profile}:
            own = scope.model_copy(update={"profile": profile})
            more = [each for each in scopes if each.profile == profile]
            less = await self._within(own, of_all, period)
            total = added(total, await self._within(own, [*of_all, *more], period), _minus(less))
        return total

    async def _within(self, scope: Scope, scopes: Sequence[Scope], period: Period) -> StratumCounts:
        """The scope's answers in the times of `scopes`, which all begin at midnight."""
        assert scope.source is not None
        total = StratumCounts()
        by_day = await counts_by_day(self._statistics, scope.source, period, scope.profile)
        for day, counts in by_day.items():
            start, end = Period(day, day).since, Period(day, day).until
            until = max((each.until for each in scopes if each.since <= start), default=start)
            if until > start:
                total = added(total, counts)
            if start < until < end:
                rest = scope.model_copy(update={"since": until, "until": end})
                total = added(total, _minus(await self._store.count(rest)))
        return StratumCounts(*(max(n, 0) for n in total))


def _minus(counts: StratumCounts) -> StratumCounts:
    return StratumCounts(-counts.rejected, -counts.passed)


def _figures(
    scope: Scope,
    period: Period,
    everything: StratumCounts,
    covered: StratumCounts,
    draws: Sequence[Draw],
    until: datetime | None,
) -> FailureRate:
    from tilsit.metrics import stratified

    assert scope.source is not None
    rejected = stratified.Stratum.of(covered.rejected, [d for d in draws if d.rejected])
    passed = stratified.Stratum.of(covered.passed, [d for d in draws if not d.rejected])
    counts, reviews = StratumCounts(rejected.size, passed.size), rejected.rated + passed.rated
    needed = _reviews_needed(counts, StratumCounts(rejected.rated, passed.rated))
    why = _TOO_FEW if sum(counts) else "no answers were judged"
    rate, wronged, missed = (
        Estimate(n=n, reason=why) for n in (reviews, rejected.rated, passed.rated)
    )
    to_halve = None
    if needed or not reviews:
        counts = everything
    else:
        rate = stratified.failure_rate(rejected, passed)
        to_halve = stratified.reviews_to_halve(rejected, passed, counts.rejected_share_of_draws)
        wronged, missed = Estimate(reason="no rejected answers"), Estimate(reason="no passes")
        if rejected.size:
            wronged = _complement(stratified.rate_within(rejected))
        if passed.size:
            missed = stratified.rate_within(passed)
    figures = FailureRate(
        first=period.first,
        last=period.last,
        source=scope.source,
        profile=scope.profile,
        answers=sum(counts),
        rejected=counts.rejected,
        rejected_share=counts.rejected / sum(counts) if sum(counts) else None,
        failure_rate=rate,
        false_rejections=wronged,
        misses=missed,
        reviews_needed=needed,
        reviews_to_halve=to_halve,
        unsettled=sum(draw.failed is not None and not draw.is_settled for draw in draws),
        skipped=sum(draw.failed is None for draw in draws),
        not_covered=max(sum(everything) - sum(counts), 0),
        drawn_until=until and min(until, period.until),
        summary="",
        notes=(),
    )
    return figures.model_copy(update={"summary": _summary(figures), "notes": _notes(figures)})


def _reviews_needed(answers: StratumCounts, rated: StratumCounts) -> int:
    share = answers.rejected_share_of_draws
    lacking = [max(min(MIN_EACH, size) - n, 0) for size, n in zip(answers, rated, strict=True)]
    parts = zip(lacking, (share, 1 - share), strict=True)
    for_each = [round(n / part) for n, part in parts if n]
    return min(max(MIN_REVIEWS - sum(rated), 0, *for_each), sum(answers) - sum(rated))


def _complement(of: Estimate) -> Estimate:
    value, low, high = (round(1 - (end or 0), 12) for end in (of.value, of.high, of.low))
    return Estimate(value=value, low=low, high=high, n=of.n)


def _count(n: int, noun: str) -> str:
    return f"{n:,} {noun}{'s' * (n != 1)}"


def _summary(figures: FailureRate) -> str:
    rate, reviews = figures.failure_rate, _count(figures.failure_rate.n, "random review")
    if not figures.answers:
        return "No answer was judged in this period."
    judge = (
        f"The judge rejects {figures.rejected_share:.1%} of {_count(figures.answers, 'answer')}."
    )
    if rate.value is None:
        return (
            f"{judge} The true failure rate is unknown, with too few reviews: {rate.n} so far, "
            f"and it takes about {figures.reviews_needed} more."
        )
    parts = (
        (figures.false_rejections, "pass {} of the rejected answers"),
        (figures.misses, "fail {} of the passed ones"),
    )
    errors = " and ".join(how.format(_shown(of)) for of, how in parts if of.value is not None)
    if not figures.reviews_to_halve:
        return f"{judge} People have reviewed them all, and fail {rate.value:.1%}. They {errors}."
    return (
        f"{judge} By {reviews}, people would fail {_shown(rate)}. They would {errors}. "
        f"About {figures.reviews_to_halve:,} more reviews would halve the first 95% interval."
    )


def _shown(estimate: Estimate) -> str:
    interval = f" ({estimate.low:.1%} to {estimate.high:.1%})"
    return f"{estimate.value:.1%}{interval * (estimate.low != estimate.high)}"


def _notes(figures: FailureRate) -> tuple[str, ...]:
    notes = []
    if figures.not_covered:
        notes.append(
            f"Left out: {_count(figures.not_covered, 'answer')} that no review could have been "
            "drawn from, such as those given since the last one."
        )
    if figures.skipped:
        notes.append(
            f"Skipped by reviewers: {_count(figures.skipped, 'draw')}. The interval allows for "
            "any outcome there, so rating those narrows it most."
        )
    if figures.unsettled:
        notes.append(
            f"Counted by their ratings so far: {_count(figures.unsettled, 'unsettled review')}."
        )
    return tuple(notes)
