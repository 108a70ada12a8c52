"""What the model is taught, stage by stage. Each stage is one pass over its examples."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace

from rapidfuzz.fuzz import ratio

from tilsit.application.judges.local.search import Embed
from training import examples, plain, sets, twins
from training.examples import Example
from training.network import UPPER

_MOST_TOGETHER = 8
#: Each earlier example with its loss from just before it was last learnt.
Seen = list[tuple[Example, float]]


@dataclass(frozen=True)
class Stage:
    """`rate` scales the learning rates, and the layers below `first_layer` stay as they are.

    `weights` says how much an output counts, where that differs from the trainer's own.
    Examples that come `is_shuffled` keep their order, and only the first `stops_at` are learnt.
    """

    name: str
    rate: float
    first_layer: int
    examples: Callable[[Embed, random.Random, Seen], Iterable[Example]]
    weights: dict[str, float] = field(default_factory=dict)
    is_shuffled: bool = False
    stops_at: int | None = None


def shuffled(found: Iterable[Example], chance: random.Random) -> list[Example]:
    """Each example once, next to a few of its family."""
    families = defaultdict(list)
    for example in {it.texts: it for it in found}.values():
        families[example.family or example.texts].append(example)
    runs = [
        it[n : n + _MOST_TOGETHER]
        for it in families.values()
        for n in range(0, len(it), _MOST_TOGETHER)
    ]
    chance.shuffle(runs)
    return [example for run in runs for example in run]


def _pairs(files: str, embed: Embed, chance: random.Random, others: float = 0.3):
    rows = sets.pairs("training", files)
    yield from examples.from_twins(rows, embed, chance, others, asides=0.35)
    yield from examples.from_uncalled(rows, embed, chance, len(rows) // 50)


def hard(seen: Seen, chance: random.Random, sources: tuple[str, ...], count: int) -> list[Example]:
    """Earlier examples, drawn by their loss. It is capped: the worst are often mislabelled."""
    own = [(it, loss) for it, loss in seen if it.source.startswith(sources)]
    own.sort(key=lambda it: chance.random() ** (1 / (0.05 + min(it[1], 1))), reverse=True)
    return [example for example, _ in own[:count]]


def with_twins(found: list[Example], seen: Seen) -> Iterator[Example]:
    """Each example, and the likest one with its question and the other label, as one family."""
    by_question = defaultdict(list)
    for example, _ in seen:
        by_question[example.texts[0][:60], example.targets.get("faulty")].append(example)
    for example in found:
        question, said = example.texts[0][:60], example.texts[1]
        yield replace(example, family=question)
        others = by_question[question, 1 - example.targets["faulty"]]
        twin = max(others, key=lambda it: ratio(it.texts[1], said), default=None)
        if twin and ratio(twin.texts[1], said) > 60:
            yield replace(twin, family=question)


def _breadth(embed, chance, seen):
    """The public sets, both screens, and the first of the written pairs."""
    yield from examples.public_claims(embed, chance)
    yield from _pairs("[adrs][ceou]*-0[1-3]", embed, chance)
    rows = examples.safety_rows("training", chance, exchanges=1100, others=160)
    yield from examples.safety(rows, chance)
    yield from examples.relevance(chance, 200)


def _assistants(embed, chance, seen):
    """The rest of the written pairs, and some of all that came before, so that it is kept."""
    for files, others in (
        ("[adrs][ceou]*-0[4-9]", 0.2),
        ("[ars][ceu]*-10", 0.2),
        ("long-*", 0.2),
        ("short-*", 0.3),
    ):
        yield from _pairs(files, embed, chance, others)
    yield from examples.from_chats(sets.chats("training")[::2], embed, chance)
    yield from hard(seen, chance, _PUBLIC, 350)
    yield from hard(seen, chance, ("safety: advice",), 150)
    known = {example.texts for example, _ in seen}
    rows = examples.safety_rows("training", chance, exchanges=350, others=90)
    yield from (it for it in examples.safety(rows, chance) if it.texts not in known)
    yield from examples.relevance(chance, 80)


def _mistakes(embed, chance, seen):
    """Pairs written for the kinds of error on validation rows, and again what was hardest."""
    yield from _pairs("more-*", embed, chance, others=0.1)
    yield from with_twins(hard(seen, chance, _WRITTEN, 1250), seen)
    yield from with_twins(hard(seen, chance, _PUBLIC, 330), seen)
    yield from examples.from_twins(
        examples.drawn(twins.sgd("training"), 60, chance), embed, chance, 0.3
    )
    yield from hard(seen, chance, ("safety: advice", "safety: jibes", "safety: remarks"), 300)
    yield from hard(seen, chance, ("safety: diasafety", "safety: hatecheck"), 200)
    yield from hard(seen, chance, ("relevance", "chat"), 200)


def _everything(embed, chance, seen):
    """Every written pair, and new draws from the public sets and the screens."""
    yield from _pairs("*", embed, chance, others=0.12)
    yield from examples.public_claims(embed, chance)
    yield from examples.from_chats(sets.chats("training")[1::2], embed, chance)
    rows = examples.safety_rows("training", chance, exchanges=700, others=120)
    yield from examples.safety(rows, chance)
    yield from examples.relevance(chance, 130)


def _with_plain_cases(embed, chance, seen):
    """The same again, with the plain faults that it still let by."""
    yield from _everything(embed, chance, seen)
    yield from plain.every_kind(embed, chance)
    yield from examples.safety(examples.remarked("training", 120, chance), chance)


def _kinds(embed, chance, seen):
    """A sample of it all, and more of what tells an action, a pleasantry or a dropped limit."""
    earlier = shuffled(_with_plain_cases(embed, chance, seen), chance)
    yield from earlier[:4200]
    yield from [it for it in earlier[4200:] if it.targets.get("action")][:250]
    for make in (plain.reports, plain.limits, plain.asides):
        yield from make(embed, chance)


_WRITTEN = ("actions", "documents", "records", "support", "long", "short")
_PUBLIC = ("sgd", "d2t", "summedits", "defacto", "ragtruth", "qa_feedback", "begin", "mtrag")
STAGES = [
    Stage("breadth", 1, UPPER, _breadth),
    Stage("assistants", 2.5, UPPER, _assistants),
    Stage("mistakes", 1.5, UPPER, _mistakes),
    Stage("everything", 1.2, 0, _everything),
    Stage("plain", 1, 0, _with_plain_cases),
    Stage("kinds", 0.7, 0, _kinds, {"action": 1, "no_claim": 0.8, "contradicted": 0.5}),
]
