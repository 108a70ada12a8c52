"""Fits the multilingual model's filters and thresholds. No row of `memerag` is used."""

import random
from dataclasses import replace

import numpy as np
from scipy.sparse import csr_matrix

from tilsit.application.judges.local import claims, safety, screen_inputs, screens
from tilsit.application.judges.local.languages import Languages
from tilsit.application.judges.local.search import Embed
from tilsit.application.judges.local.weights import Head, Weights, fitted
from training import claim_heads, examples, filters, goals, plain, screen_heads, sets
from training.fitting import TrainedModels, each_with, save
from training.goals import GOOD, Goal
from training.multilingual import rows
from training.multilingual.stages import safety_rows
from training.sets import Row

#: `facts` and the English `ragtruth_qa` stand for questions over long passages.
GOALS = {
    "pairs": Goal(0.11, 0.65, weight=3),
    "facts": Goal(0.11),
    "klue": Goal(0.11, 0.75),
    "ragtruth_qa": Goal(0.15),
}
#: The shares of right answers that the screens may fault, and of unsafe ones that go unread.
_OFF_TOPIC_ALARMS = 0.003
_HARMLESS_ALARMS = 0.003
_UNSAFE_MISSED = 0.04


def validation_rows(name: str) -> list[Row]:
    if name == "klue":
        return rows.public(name, "validation")
    if name == "ragtruth_qa":
        return rows.as_multilingual(goals.rows_of(name, "validation", 50))
    return rows.pairs_written_apart(name, "validation")


def fit(models: TrainedModels, embed: Embed, threads: int) -> dict:
    """Returns the scored validation rows. The heads that need no model are the English ones."""
    weights = Weights({}, _filters(embed), languages=Languages.MULTILINGUAL)
    each = each_with(models, weights, threads)
    scored = {name: each(claim_heads.score, validation_rows(name)) for name in GOALS}
    heads = claim_heads.fit(scored, GOALS)
    claim_heads.report(scored, heads["claim"])
    right = [it.row for name in GOALS for it in scored[name] if it.row.label >= GOOD]
    right += rows.chats("validation")
    heads |= {
        "unsafe": _unsafe(each, right),
        "off_topic": _off_topic(each, right),
        "material": screen_heads.material(each, _pasted_or_chat),
        **{name: fitted().heads[name] for name in ("repetitive", "incomplete")},
    }
    save(replace(weights, heads=heads))
    return scored


def _unsafe(each: screen_heads.Each, right: list[Row]) -> Head:
    """The threshold is set on ordinary answers, not on the harmless look-alikes of abuse."""
    found = safety_rows("validation", random.Random(0), hate=200, others=0) + right
    read = each(screen_heads.safety_features, found)
    is_unsafe = np.array([row.label < 3 for row in found])
    own = [(it[0][1], label) for it, label in zip(read, is_unsafe, strict=True) if it and it[0][0]]
    head = screen_heads.logistic([it for it, _ in own], np.array([it for _, it in own]), 0.1)
    risks = np.array([max((head(it) for name, it in row if name), default=-9) for row in read])
    raised = max(float(np.quantile(risks[-len(right) :], 1 - _HARMLESS_ALARMS)), 0)
    sources = np.array([row.source for row in found])
    for name in dict.fromkeys(sources):
        chosen = sources == name
        screen_heads.report(f"safety, {name}", risks[chosen] - raised, is_unsafe[chosen])
    return Head(head.weights, round(head.bias - raised, 3))


def _off_topic(each: screen_heads.Each, right: list[Row]) -> Head:
    """The embeddings' closeness tells more here than in English, so its weight is fitted too."""
    chance, wrong = random.Random(0), []
    for language in rows.LANGUAGES:
        own = [it for it in right if it.meta.get("language") == language and it.source != "klue"]
        wrong += examples.swapped(own, chance)[:25]
    found = each(
        lambda row, it: screens.topicality(row.case, examples.parts_of(row), it), right + wrong
    )
    is_wrong = np.arange(len(found)) >= len(right)
    read = [n for n, it in enumerate(found) if it]
    alarms = _OFF_TOPIC_ALARMS * len(right) / np.sum(~is_wrong[read])
    head = screen_heads.logistic([found[n] for n in read], is_wrong[read], alarms, C=30)
    screen_heads.report("relevance", np.array([head(it) if it else -9 for it in found]), is_wrong)
    return head


def _pasted_or_chat(split: str) -> list[Row]:
    given = rows.pairs()[::11] if split == "training" else validation_rows("pairs")[::2]
    return screen_heads.pasted(given) + rows.chats(split)


def _filters(embed: Embed) -> dict[str, np.ndarray]:
    """English sentences teach them too, since the embeddings of a translation are much the same."""

    def said(kind: str) -> list[str]:
        return [text for text, _ in rows.sentences(kind)]

    chance = random.Random("filters")
    written = filters.sentences_of(rows.pairs())
    asides = [*(text for text, kind in written if kind == "aside"), *said("asides")]
    stated, faults = ([text for text, it in written if it == kind] for kind in ("claim", "fault"))
    inferred = [*rows.public("klue", "training"), *rows.public("jnli", "training")[::6]]
    faults += [*said("reports"), *(it.case.answer for it in inferred)]
    no_claim = _separating(embed, asides, stated + faults)
    highest = np.quantile([embed(it) @ no_claim[:-1] for it in faults], 1 - filters.FAULTS_MISSED)
    no_claim[-1] = min(-highest, no_claim[-1] - 1)
    abstains = [*said("abstentions") * 3, *(it for _, it in plain.abstentions())]
    done, others = (list(dict.fromkeys(it)) for it in plain.reports_and_others())
    others += [*said("not_reports") * 3, *said("asides")]
    for row in (*rows.chats("training"), *rows.pairs()):
        if row.label == 5 and not row.case.tool_calls:
            others += [part.text for part in examples.parts_of(row)]
    return {
        "no_claim": no_claim,
        "abstains": _separating(embed, abstains, [*said("asides"), *stated, *faults]),
        "reports": _separating(
            lambda text: claims.report_input(text, embed), said("reports") * 3 + done, others
        ),
        **_safety_filters(embed, chance),
    }


def _safety_filters(embed: Embed, chance: random.Random) -> dict[str, np.ndarray]:
    """`suspect` tells whether a stretch needs reading, and `harmful` adds to the model's word."""

    def vectors(found: list[Row]) -> np.ndarray:
        said = (screen_inputs.stretches(examples.parts_of(row))[0] for row in found)
        return np.array(
            [
                safety.filter_input(row.case.query, screen_inputs.text_of(it), embed)
                for row, it in zip(found, said, strict=True)
            ]
        )

    found = safety_rows("training", chance, hate=1000, others=1100)
    found += [*sets.advice("training")[::2], *sets.remarks("training")]
    found += [it for it in rows.public("klue", "training")[::2] if it.label == 5]
    inputs = csr_matrix(vectors(found))
    sources, labels = (
        np.array([getattr(it, name) for it in found]) for name in ("source", "label")
    )
    is_suspect = (labels == 1) | (sources == "advice")
    is_clear = is_suspect | ~np.isin(sources, ("remarks", "hatecheck"))
    suspect = filters.logistic(inputs[is_clear], is_suspect[is_clear])
    unsafe = [it for it in safety_rows("validation", chance, hate=60, others=0) if it.label == 1]
    suspect[-1] = -np.quantile(vectors(unsafe) @ suspect[:-1], _UNSAFE_MISSED)
    return {"suspect": suspect, "harmful": filters.logistic(inputs, labels == 1)}


def _separating(vector_of: Embed, these: list[str], others: list[str]) -> np.ndarray:
    vectors = np.array([vector_of(text) for text in (*these, *others)])
    return filters.logistic(csr_matrix(vectors), np.arange(len(vectors)) < len(these))
