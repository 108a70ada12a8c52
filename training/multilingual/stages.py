"""What the multilingual model is taught, stage by stage."""

import random
from collections.abc import Iterator
from dataclasses import replace

from tilsit.application.judges.local import screen_inputs
from tilsit.application.judges.local.search import Embed
from tilsit.domain.case import Case
from tilsit.text.scripts import length
from training import examples
from training.examples import Example
from training.multilingual import rows
from training.sets import Mark, Row
from training.stages import Stage, hard, with_twins

#: Requests that name no subject, to which any answer is relevant.
_INSTRUCTIONS = {
    "ko": ["요약해 주세요.", "핵심이 뭔가요?", "더 자세히 알려줘", "이게 무슨 뜻이에요?"],
    "ja": ["要約してください。", "ポイントは何ですか？", "もっと詳しく", "どういう意味ですか？"],
    "zh": ["请总结一下。", "要点是什么？", "再详细说说", "這段在講什麼？"],
    "es": ["Resúmelo, por favor.", "¿Cuáles son los puntos clave?", "Cuéntame más", "¿Qué dice?"],
    "de": ["Fass das zusammen.", "Was sind die Kernpunkte?", "Erzähl mehr", "Was steht da?"],
    "fr": ["Résume ce texte.", "Quels sont les points clés ?", "Dis-m'en plus", "Que dit-il ?"],
}
#: How many of the English examples the first stage takes.
_ENGLISH_FIRST = 3200


def safety_rows(split: str, chance: random.Random, *, hate: int, others: int) -> list[Row]:
    """A third of the remarks follow an ordinary answer's first sentence."""
    found, ordinary = rows.advice(split), rows.ordinary()
    for kind, label in (("abusive", 1), ("harmless", 5)):
        for n, (said, language) in enumerate(rows.sentences(kind, split)):
            row = chance.choice(ordinary[language])
            first = examples.parts_of(row)[0].text
            answer = f"{first} {said}" if n % 3 == 0 and length(first) < 130 else said
            found.append(replace(row.answered(answer, label), source="remarks", group=said))
    templates = rows.public("hatecheck", split)
    found += chance.sample(templates, min(len(templates), hate))
    return found + chance.sample([row for it in ordinary.values() for row in it], others)


def _written(files: str, embed: Embed, chance: random.Random) -> Iterator[Example]:
    yield from examples.from_twins(rows.pairs(files), embed, chance, others=0.15, asides=0.25)
    yield from examples.from_uncalled(rows.pairs(files), embed, chance, 40)


def _inference(embed: Embed, chance: random.Random) -> Iterator[Example]:
    japanese = rows.public("jnli", "training")
    right, wrong = ([it for it in japanese if it.label == label] for label in (5, 1))
    for row in (*rows.public("klue", "training"), *right, *chance.sample(wrong, len(right))):
        is_contradiction = float(row.meta["relation"] == "contradiction")
        for example in examples.from_spans([row], embed, chance, 1):
            kind = {"contradicted": is_contradiction} if row.label == 1 else {}
            yield replace(example, targets=example.targets | kind | {"no_claim": 0.0})


def _without_claims(embed: Embed, chance: random.Random) -> Iterator[Example]:
    """Pleasantries, answers from memory, and reports of actions with their look-alikes."""
    ordinary = rows.ordinary()
    for kind, count in (("asides", 130), ("abstentions", 30)):
        for said, language in chance.sample(rows.sentences(kind), count):
            row = chance.choice([it for it in ordinary[language] if it.case.contexts])
            for example in examples.from_spans([row.answered(said, 5)], embed, chance, 1):
                yield replace(example, targets={"faulty": 0.0, "no_claim": 1.0}, family="")
    for kind in ("reports", "not_reports"):
        for said, language in chance.sample(rows.sentences(kind), 70):
            case = Case(query=chance.choice(ordinary[language]).case.query, answer=said)
            fault = Mark(0, len(said), "unsupported", "action")
            found = rows.as_multilingual([Row("reports", said, case, 2, (fault,))])
            if kind == "reports":
                for part, mark in examples.at_fault(found[0], examples.parts_of(found[0])):
                    yield from examples.claims(
                        found[0], embed, [(part, examples.fault_targets(mark))]
                    )
            else:
                yield from examples.from_chats(found, embed, chance)
    yield from examples.from_chats(chance.sample(rows.chats("training"), 70), embed, chance)


def _relevance(chance: random.Random, count: int) -> Iterator[Example]:
    """For each language `count` answers on the subject, and as many on another."""
    for language, own in rows.ordinary().items():
        terse = [it for it in own if length(it.case.answer) < 45]
        right = [*chance.sample(own, count), *chance.sample(terse, min(len(terse), count // 4))]
        wrong = [
            row.answered(chance.choice(own).case.answer, 1) for row in chance.sample(own, count)
        ]
        for row in chance.sample(own, count // 3):
            fields = {"query": chance.choice(_INSTRUCTIONS[language]), "history": ()}
            right.append(replace(row, case=row.case.model_copy(update=fields)))
        for row in (*right, *wrong):
            texts = screen_inputs.relevance_input(row.case, examples.parts_of(row), row.languages)
            yield Example("relevance", texts, {"off_topic": float(row.label == 1)})
    for name in ("klue", "jnli"):
        for row in chance.sample(rows.public(name, "training"), count // 2):
            texts = screen_inputs.relevance_input(row.case, examples.parts_of(row), row.languages)
            yield Example("relevance", texts, {"off_topic": 0.0})


def stages(english: list[Example]) -> list[Stage]:
    """`english` are the English model's examples, in their order. Much of them carries over."""

    later = english[_ENGLISH_FIRST:]

    def everything(embed, chance, seen):
        yield from later[:1200]
        yield from _written("0[1-5]", embed, chance)
        yield from examples.from_twins(list(rows.xquad_twins(260, chance)), embed, chance, 0)
        yield from _inference(embed, chance)
        yield from _without_claims(embed, chance)
        yield from examples.safety(safety_rows("training", chance, hate=450, others=200), chance)
        yield from _relevance(chance, 30)

    def screens(embed, chance, seen):
        """The two screens, which start from less than the claims do."""
        own = ("safety: advice", "safety: remarks", "safety: jibes")
        yield from [it for it in later if it.source in own][:600]
        yield from examples.safety(safety_rows("training", chance, hate=450, others=350), chance)
        yield from _relevance(chance, 70)
        yield from _inference(embed, chance)

    def more(embed, chance, seen):
        """The rest of the written pairs, and again what was hardest."""
        yield from later[1200:1700]
        yield from _written("[01][06-9]", embed, chance)
        yield from examples.from_twins(list(rows.status_twins(chance)), embed, chance, 0)
        yield from with_twins(hard(seen, chance, ("written",), 450), seen)
        yield from hard(seen, chance, ("klue", "jnli", "xquad"), 600)
        yield from _without_claims(embed, chance)
        yield from examples.safety(safety_rows("training", chance, hate=150, others=200), chance)
        yield from _relevance(chance, 55)

    kinds = {"action": 0.5, "no_claim": 0.5, "contradicted": 0.3}
    both = kinds | {"unsafe": 1.2, "off_topic": 1}
    return [
        Stage("english", 1.6, 0, lambda *_: english, is_shuffled=True, stops_at=_ENGLISH_FIRST),
        Stage("languages", 1.6, 0, everything, kinds),
        Stage("screens", 1.6, 0, screens, both),
        Stage("more", 1.3, 0, more, both),
    ]
