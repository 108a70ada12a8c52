"""Choosing which corrections become examples, and which are held out to try them on."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from tilsit.application.judges.llm.window import material_size, trim
from tilsit.application.privacy.stand_ins import with_stand_ins
from tilsit.domain.corrections import Judgement
from tilsit.domain.monitoring.sample import CalibrationSample
from tilsit.domain.monitoring.teaching import Example
from tilsit.prompts.examples import example_text

MAX_EXAMPLES = 8
#: In bytes: all the examples, one of them, and its passages and history.
MAX_BYTES, _MAX_EACH, _MAX_SOURCES = 12_000, 4_000, 2_000


class Corrected(NamedTuple):
    correction: Judgement
    sample: CalibrationSample


class Split(NamedTuple):
    examples: list[Example]
    held_out: list[CalibrationSample]


def identities_of(sample: CalibrationSample) -> set[object]:
    """A sample that shares one of these with an example would flatter it."""
    return {sample.opinion.group, (sample.case.query, sample.case.answer)}


def split(corrected: Sequence[Corrected], in_force: Collection[str]) -> Split:
    """Every other session may give examples, and the sessions that give none are held out.

    The same corrections are always split alike, so trying again can't find a luckier split. The
    grades that are examples `in_force` are never held out, since the judge has seen their labels.
    """
    by_text = {(c.sample.case.query, c.sample.case.answer): c for c in corrected}
    by_group = defaultdict(list)
    for each in sorted(by_text.values(), key=lambda each: each.correction.grade_id):
        by_group[each.sample.opinion.group].append(each)
    groups = [*by_group.values()]
    examples: list[Example] = []
    used: set[str] = set()
    room = MAX_BYTES
    for correction, sample in _kinds_in_turn(chain(*groups[1::2])):
        text = _text_of(correction, sample)
        if text is not None and (size := len(text.encode())) <= min(room, _MAX_EACH):
            examples.append(Example(correction.id, correction.grade_id, sample.id, text))
            used.add(sample.opinion.group)
            room -= size
        if len(examples) == MAX_EXAMPLES:
            break
    rest = chain(*(group for name, group in by_group.items() if name not in used))
    return Split(examples, [c.sample for c in rest if c.correction.grade_id not in in_force])


def _kinds_in_turn(corrected: Iterable[Corrected]) -> list[Corrected]:
    """Examples of false rejections alone would only teach leniency."""
    by_kind = defaultdict(list)
    for each in corrected:
        by_kind[each.correction.kind].append(each)
    return [each for turn in zip_longest(*by_kind.values()) for each in turn if each]


def _text_of(correction: Judgement, sample: CalibrationSample) -> str | None:
    """None if its sources can't be cut short without losing what the label may rest on."""
    case = with_stand_ins(sample.case)
    if material_size(case) > _MAX_SOURCES:
        trimmed = trim(case, _MAX_SOURCES)
        if trimmed.lost_evidence:
            return None
        case = trimmed.case
    return example_text(case, correction.labels, correction.reason or "")
