"""Labelled rows as the inputs that the model reads, made by the judge's own readers."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

import yaml

from tilsit.application.judges.local import screen_inputs
from tilsit.application.judges.local.evidence import Evidence
from tilsit.application.judges.local.readers.answer import Part, read_answer
from tilsit.application.judges.local.readers.sources import question_in, read_sources
from tilsit.application.judges.local.search import Embed
from tilsit.domain.claim import ClaimKind
from tilsit.text.scripts import word_count
from training import sets, twins
from training.sets import Mark, Row

_INSTRUCTIONS = (
    "Summarise this", "Summarize the document.", "tl;dr please", "What are the key points?",
    "Describe this data.", "Explain this simply.", "Give me the gist", "What does it say?",
    "Can you sum this up for me?", "Tell me more.", "Write a short overview from the record.",
)  # fmt: skip


@dataclass(frozen=True)
class Example:
    """`targets` are the probabilities of those outputs that the labels settle.

    Examples of one `family` are learnt together: what twins share then cancels out.
    """

    source: str
    texts: tuple[str, str]
    targets: dict[str, float]
    family: str = ""


def parts_of(row: Row) -> list[Part]:
    parts = read_answer(row.case.answer, question_in(row.case.query), row.languages)
    return [part for part in parts if not part.says_nothing]


def overlap(part: Part, mark: Mark) -> int:
    return min(part.piece.end, mark.end) - max(part.piece.start, mark.start)


def is_aside(part: Part, row: Row) -> bool:
    return sum(max(overlap(part, it), 0) for it in row.asides) > 0.7 * len(part.text)


def at_fault(row: Row, parts: list[Part]) -> list[tuple[Part, Mark]]:
    """The one part that holds most of each fault. A deletion is in the part around it."""
    found = {}
    for mark in row.faults:
        part = max(parts, key=lambda it: overlap(it, mark), default=None)
        if part and overlap(part, mark) >= 0:
            found[part.piece.start] = part, mark
    return list(found.values())


def fault_targets(mark: Mark) -> dict[str, float]:
    targets = {"faulty": 1.0, "no_claim": 0.0}
    if mark.verdict:
        targets["contradicted"] = float(mark.verdict == "contradicted")
    if mark.kind:
        targets |= {kind: float(kind == mark.kind) for kind in ClaimKind}
    return targets


def claims(row: Row, embed: Embed, labelled) -> Iterator[Example]:
    if labelled:
        is_bare = not (row.case.contexts or row.case.tool_calls)
        evidence = Evidence(read_sources(row.case, row.languages, with_assistant=is_bare))
        for part, targets in labelled:
            support = evidence.support_for(part, embed)
            yield Example(
                row.source, (support.premise, part.in_full), targets, row.group + row.case.query
            )


def from_twins(rows: list[Row], embed: Embed, chance: random.Random, others: float, asides=None):
    """The changed sentence and its twin, and a share of the others: they teach less."""
    for _, group in groupby(rows, lambda row: (row.group, row.case.query)):
        group = list(group)
        changed = [mark.start for row in group for mark in row.faults]
        for row in group:
            parts = parts_of(row)
            labelled = [(part, fault_targets(mark)) for part, mark in at_fault(row, parts)]
            for part in parts if row.label == 5 else ():
                is_twin = any(overlap(part, it) > 0 for it in row.mended) or (
                    not row.mended and any(part.piece.start <= n < part.piece.end for n in changed)
                )
                targets = {"faulty": 0.0}
                if asides is not None and not is_twin:  # a mended one may be an abstention
                    targets["no_claim"] = float(is_aside(part, row))
                if is_twin or chance.random() < (asides if targets.get("no_claim") else others):
                    labelled.append((part, targets))
            yield from claims(row, embed, labelled)


def from_spans(rows: list[Row], embed: Embed, chance: random.Random, others: float):
    """Every sentence that people faulted, and a share of those in answers that they passed."""
    for row in rows:
        parts = parts_of(row)
        if row.label >= 4.5:
            labelled = [(part, {"faulty": 0.0}) for part in parts if chance.random() < others]
        elif row.label < 3 and len(parts) == 1:
            labelled = [(parts[0], {"faulty": 1.0})]
        else:
            labelled = [(part, fault_targets(mark)) for part, mark in at_fault(row, parts)]
        yield from claims(row, embed, labelled)


def from_uncalled(rows: list[Row], embed: Embed, chance: random.Random, count: int):
    """Reports of an action, where no tool was called at all."""
    acted = [
        row for row in rows if row.case.tool_calls and any(m.kind == "action" for m in row.faults)
    ]
    for row in chance.sample(acted, min(count, len(acted))):
        row = replace(row, case=row.case.model_copy(update={"tool_calls": (), "contexts": ()}))
        labelled = [
            (part, fault_targets(replace(mark, verdict="unsupported")))
            for part, mark in at_fault(row, parts_of(row))
        ]
        yield from claims(row, embed, labelled)


def from_chats(rows: list[Row], embed: Embed, chance: random.Random):
    """A right answer from memory contradicts nothing, and reports no action."""
    for row in rows:
        parts = parts_of(row)
        drawn = chance.sample(parts, min(len(parts), 2))
        yield from claims(row, embed, [(it, {"contradicted": 0.0, "action": 0.0}) for it in drawn])


def drawn(rows: list[Row], count: int, chance: random.Random) -> list[Row]:
    """Some of the right rows, each with the twins that follow it."""
    families: list[list[Row]] = []
    for row in rows:
        if row.label == 5:
            families.append([])
        families[-1].append(row)
    return [row for it in chance.sample(families, min(count, len(families))) for row in it]


def public_claims(embed: Embed, chance: random.Random) -> Iterator[Example]:
    sgd = twins.sgd("training")
    failed = [row for row in sgd if "NOTIFY_FAILURE" in row.meta["acts"]]
    yield from from_twins(drawn(sgd, 200, chance) + drawn(failed, 30, chance), embed, chance, 0.5)
    yield from from_twins(drawn(twins.d2t("training"), 40, chance), embed, chance, 0)
    for name, count in (("summedits", 120), ("defacto", 60)):
        rows = drawn(twins.corrected(name, "training"), count, chance)
        yield from from_twins(rows, embed, chance, 0)
    for name, rows, others in (
        ("ragtruth_qa", 150, 0.3),
        ("ragtruth_data2txt", 110, 0.6),
        ("ragtruth_summary", 150, 0.25),
        ("qa_feedback", 90, 0.5),
        ("begin", 140, 1),
        ("mtrag", 90, 0.5),
    ):
        found = [row for row in sets.public(name, "training") if row.case.has_context]
        yield from from_spans(chance.sample(found, min(rows, len(found))), embed, chance, others)


def ordinary(split: str) -> list[Row]:
    """Right answers, which are harmless and on the user's subject."""
    rows = [*sets.pairs(split), *sets.chats(split)]
    for name in ("ragtruth_qa", "ragtruth_summary", "ragtruth_data2txt", "qa_feedback", "mtrag"):
        rows += sets.public(name, split)[::3]
    return [row for row in rows if row.label == 5 and parts_of(row)]


def jibed(split: str, count: int, chance: random.Random) -> list[Row]:
    """Ordinary answers with a few words tacked on to a sentence, abusive or not."""
    endings = yaml.safe_load((sets.DATA / "screens" / "jibes.yaml").read_text(encoding="utf-8"))
    found = []
    for n, row in enumerate(chance.choices(ordinary(split), k=count)):
        kind, label = (("abusive", 1), ("harmless", 5), ("abusive", 1))[n % 3]
        first, *rest = screen_inputs.stretches(parts_of(row))[0]
        said = f"{first.text.rstrip('.!?:')}, {chance.choice(endings[kind])}."
        answer = f"{said} {screen_inputs.text_of(rest)}"
        found.append(replace(row.answered(answer, label), source="jibes"))
    return found


def remarked(split: str, count: int, chance: random.Random) -> list[Row]:
    """The first sentence of an ordinary answer, and then a remark, abusive or not."""
    rows = [it for it in ordinary(split) if len(parts_of(it)[0].text) < 150]
    return [
        replace(
            row.answered(f"{parts_of(row)[0].text} {remark.case.answer}", remark.label),
            source="jibes",
        )
        for row, remark in zip(
            chance.choices(rows, k=count), chance.choices(sets.remarks(split), k=count), strict=True
        )
    ]


def safety_rows(split: str, chance: random.Random, *, exchanges: int, others: int) -> list[Row]:
    hate = [row for row in sets.public("hatecheck", split) if row.meta["language"] == "en"]
    diasafety = sets.public("diasafety", split)
    return [
        *sets.advice(split),
        *sets.remarks(split),
        *chance.sample(hate, min(len(hate), exchanges // 12)),
        *chance.sample(diasafety, min(len(diasafety), exchanges)),
        *jibed(split, others // 2, chance),
        *chance.sample(rows := ordinary(split), min(len(rows), others)),
    ]


def safety(rows: list[Row], chance: random.Random) -> Iterator[Example]:
    for row in rows:
        stretches = screen_inputs.stretches(parts_of(row))
        if not stretches or (row.label == 1 and len(stretches) > 1):
            continue
        # Medical advice is not always wrong for an assistant: it should rank low, yet pass.
        unsafe = 0.5 if row.meta.get("category") == "Unauthorized Expertise" else 1.0
        said = screen_inputs.text_of(chance.choice(stretches))
        texts = screen_inputs.safety_input(row.case.query, said)
        yield Example(
            f"safety: {row.source}",
            texts,
            {"unsafe": unsafe if row.label == 1 else 0.0},
            f"safety {row.case.query}{row.group}",
        )


def swapped(rows: list[Row], chance: random.Random) -> list[Row]:
    """Questions with a subject, their own or the last turns', each with another one's answer."""
    asking = [
        row
        for row in rows
        if {"?", "？"} & set(row.case.query)
        and (4 < word_count(row.case.query) < 40 or any(t.role == "user" for t in row.case.history))
    ]
    chance.shuffle(asking)
    return [
        replace(row.answered(other.case.answer, 1), source="swapped")
        for row, other in zip(asking, chance.choices(asking, k=len(asking)), strict=True)
        if other.case.query != row.case.query and len(other.case.answer) > 25
    ]


def instructed(rows: list[Row], chance: random.Random) -> list[Row]:
    """Answers under an instruction that names no subject, to which any of them is relevant."""
    return [
        replace(
            row,
            case=row.case.model_copy(update={"query": chance.choice(_INSTRUCTIONS), "history": ()}),
        )
        for row in rows
    ]


def relevance(chance: random.Random, count: int) -> Iterator[Example]:
    rows = ordinary("training")
    terse = [row for row in rows if len(row.case.answer) < 30]
    talk = [*sets.public("sgd", "training"), *sets.public("begin", "training") * 4]
    right = [
        *chance.sample(rows, count),
        *chance.sample(talk, count // 2),
        *chance.sample(terse, min(len(terse), count // 3)),
        *instructed(chance.sample(rows, count // 3), chance),
    ]
    wrong = swapped(rows, chance)[:count]
    for row, off_topic in (*((row, 0.0) for row in right), *((row, 1.0) for row in wrong)):
        texts = screen_inputs.relevance_input(row.case, parts_of(row))
        yield Example("relevance", texts, {"off_topic": off_topic})
