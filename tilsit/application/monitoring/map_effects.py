"""What a recalibration does to the samples, and whether that harms the call to regenerate."""

from collections.abc import Mapping, Sequence

from tilsit.domain.grade import EvalGrade
from tilsit.domain.monitoring.recalibration import mapped
from tilsit.domain.monitoring.sample import Assessed, Origin, level_of
from tilsit.domain.profile import Profiles, Rules
from tilsit.domain.scoring import score_levels

Cuts = Mapping[str, tuple[float, ...]]
#: For each labelled sample: whether the judge rejects it, and whether people do.
RejectionPairs = list[tuple[bool, bool]]

#: The bad answers that a map must still reject if it passes more, and the good ones that it must
#: still pass if it rejects more. With fewer, the samples don't show that it tells the two apart.
MIN_WITNESSES = 5
_TOO_FEW = f"where it takes {MIN_WITNESSES} to show that it is safe"
#: The points of good answers that a map may newly reject, for each point of recall that it gains.
_PRICE_OF_RECALL = 0.2
#: The ways in which a reading may have been scored, which it doesn't keep: whether by the local
#: judge, and with how many advisories.
_SCORINGS = [(False, 0), (True, 0), *((False, advisories) for advisories in range(1, 10))]


def under_map(sample: Assessed, cuts: Cuts, profiles: Profiles) -> Assessed:
    """The sample with its latest verdict as the map would have made it."""
    reading = sample.reading
    moved = {a: mapped(value, cuts[a]) for a, value in reading.values.items() if a in cuts}
    if not moved:
        return sample
    levels = reading.levels | {axis: level for axis, (level, _) in moved.items()}
    values = reading.values | {axis: value for axis, (_, value) in moved.items()}
    rejected = reading.rejected
    if rejected is not None and levels != reading.levels:
        rules = profiles.rules_for(sample.profile, sample.intent)
        for scoring in _SCORINGS:  # the first that explains the verdict
            if _is_rejected(reading.levels, rules, *scoring) == rejected:
                rejected = _is_rejected(levels, rules, *scoring)
                break
    reading = reading.model_copy(update={"levels": levels, "values": values, "rejected": rejected})
    return sample.model_copy(update={"reading": reading})


def rejections(samples: Sequence[Assessed], profiles: Profiles) -> RejectionPairs:
    """Whether the judge and people reject each labelled sample.

    People reject it if their levels, on the axes they rated, come to a C. A correction leaves the
    other axes to the judge. A sample is left out if its verdict hangs on an axis that is open.
    """
    outcomes = []
    for sample in samples:
        rules, opinion = profiles.rules_for(sample.profile, sample.intent), sample.opinion
        given = {axis: opinion.levels_given(axis) for axis in opinion.ratings}
        if sample.origin is Origin.CORRECTION:
            given = {axis: [level] for axis, level in sample.reading.levels.items()}
        given |= {axis: [level_of(label)] for axis, label in opinion.settled.items()}
        given = {axis: levels for axis, levels in given.items() if levels and axis in rules.weights}
        if given and sample.reading.rejected is not None:
            at_worst, at_best = (
                _is_rejected({axis: end(levels) for axis, levels in given.items()}, rules)
                for end in (min, max)
            )
            if at_worst == at_best:
                outcomes.append((sample.reading.rejected, at_worst))
    return outcomes


def objection_to(
    before: Sequence[Assessed],
    after: Sequence[Assessed],
    profiles: Profiles,
    axis: str | None = None,
) -> str | None:
    """The harm in going from `before` to `after`, as a phrase that follows "the map".

    An `axis` is also held to its floor alone, since a sample's other faults can hide a loss there.
    """
    harm = _harm(rejections(before, profiles), rejections(after, profiles))
    if harm is None and axis is not None:
        return _harm(_floorings(before, axis, profiles), _floorings(after, axis, profiles))
    return harm


def lost_recall(
    before: Sequence[Assessed], after: Sequence[Assessed], profiles: Profiles
) -> str | None:
    return _lost_recall(rejections(before, profiles), rejections(after, profiles))


def _harm(before: RejectionPairs, after: RejectionPairs) -> str | None:
    if lost := _lost_recall(before, after):
        return lost
    bad = sum(people for _, people in before)
    good = len(before) - bad
    changes = {now - was for (was, _), (now, _) in zip(before, after, strict=True)}
    if -1 in changes and (kept := after.count((True, True))) < MIN_WITNESSES:
        return f"passes more answers, and rejects only {kept} labelled bad ones, {_TOO_FEW}"
    if 1 in changes and (kept := after.count((False, False))) < MIN_WITNESSES:
        return f"rejects more answers, and passes only {kept} labelled good ones, {_TOO_FEW}"
    caught = after.count((True, True)) - before.count((True, True))
    wronged_before, wronged = before.count((True, False)), after.count((True, False))
    more = wronged - wronged_before
    if more > caught or (more > 0 and more / good > _PRICE_OF_RECALL * caught / bad):
        return f"raises the rejections of good answers from {wronged_before} to {wronged} of {good}"
    return None


def _lost_recall(before: RejectionPairs, after: RejectionPairs) -> str | None:
    was, now = before.count((True, True)), after.count((True, True))
    if now >= was:
        return None
    bad = sum(people for _, people in before)
    return f"lowers the recall of bad answers from {was} to {now} of {bad}"


def _floorings(samples: Sequence[Assessed], axis: str, profiles: Profiles) -> RejectionPairs:
    outcomes = []
    for sample in samples:
        floor = profiles.rules_for(sample.profile, sample.intent).floors.get(axis, 0)
        if axis in sample.reading.levels and axis in sample.opinion.settled:
            people = level_of(sample.opinion.settled[axis])
            outcomes.append((sample.reading.levels[axis] <= floor, people <= floor))
    return outcomes


def _is_rejected(
    levels: Mapping[str, int], rules: Rules, local: bool = False, advisories: int = 0
) -> bool:
    return score_levels(levels, rules, advisories=advisories, local=local).grade is EvalGrade.C
