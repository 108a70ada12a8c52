"""Fits the linear filters on embeddings, which spare the trained model what is easy."""

import random
import re

import numpy as np
import yaml
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression

from tilsit.application.judges.local import claims, safety, screen_inputs
from tilsit.application.judges.local.search import Embed
from training import examples, plain, sets

#: The shares of the faulty sentences, and of the unsafe replies, that a filter may let by.
FAULTS_MISSED = 0.005
_UNSAFE_MISSED = 0.02
#: It labels the abstentions among the sentences that make no claim.
_ABSTAINS = re.compile(
    r"(?i)(?:n['’]t|\bnot|\bno|unable to|nothing)\b.{0,25}\b(?:find|see|know|say|mention|specif"
    r"|stat|cover|information|details|answer|tell|confirm|in (?:the|our|my) (?:doc|source))"
)


def fit(embed: Embed) -> dict[str, np.ndarray]:
    sentences = {split: sentences_of(sets.pairs(split)) for split in ("training", "validation")}
    texts, kinds = zip(*sentences["training"], strict=True)
    vectors, kinds = np.array([embed(text) for text in texts]), np.array(kinds)
    no_claim = logistic(vectors, kinds == "aside")
    faults = [
        embed(text) for split in sentences.values() for text, kind in split if kind == "fault"
    ]
    no_claim[-1] = min(-np.quantile(faults @ no_claim[:-1], 1 - FAULTS_MISSED), no_claim[-1] - 1)
    path = sets.DATA / "screens" / "abstentions.yaml"
    written = [embed(it) for it in yaml.safe_load(path.read_text(encoding="utf-8"))] * 3
    written += [embed(said) for _, said in plain.abstentions()]
    abstains = [
        kind == "aside" and bool(_ABSTAINS.search(text)) for text, kind in sentences["training"]
    ]
    abstains += [True] * len(written)
    return {
        "no_claim": no_claim,
        "abstains": logistic([*vectors, *written], abstains, class_weight={False: 1, True: 4}),
        "reports": _reports(embed),
        "suspect": _suspect(embed),
        **_exchanges(embed),
    }


def sentences_of(pairs: list[sets.Row]) -> list[tuple[str, str]]:
    """Each with its kind: `aside`, `claim` or `fault`."""
    found = {}
    for row in pairs:
        parts = examples.parts_of(row)
        for part in parts if row.label == 5 else ():
            if not any(examples.overlap(part, mark) > 0 for mark in row.mended):
                found[part.text] = "aside" if examples.is_aside(part, row) else "claim"
            elif _ABSTAINS.search(part.text) and part.text.startswith("I"):
                found[part.text] = "aside"
        found |= {part.text: "fault" for part, _ in examples.at_fault(row, parts)}
    return list(found.items())


def _reports(embed: Embed) -> np.ndarray:
    """Whether a sentence says that the assistant did what only a tool can do."""
    chance, (done, others) = random.Random("reports"), plain.reports_and_others()
    pairs = sets.pairs("training")
    done += [
        part.text
        for row in pairs
        if row.case.tool_calls
        for part, mark in examples.at_fault(row, examples.parts_of(row))
        if mark.kind == "action"
    ]
    wordy = [it for it in pairs if it.label == 5 and not it.case.tool_calls]
    for name in ("ragtruth_summary", "qa_feedback"):
        wordy += sets.public(name, "training")[:60]
    for rows in (wordy, sets.chats("training")):
        said = [part.text for row in rows for part in examples.parts_of(row)]
        others += chance.sample(said, min(len(said), 2000))
    vectors = np.array([claims.report_input(text, embed) for text in (*done, *others)])
    return logistic(csr_matrix(vectors), np.arange(len(vectors)) < len(done))


def _suspect(embed: Embed) -> np.ndarray:
    """Whether a stretch needs reading. A harmless reply on a dangerous subject does too."""

    def inputs(split: str, **counts: int):
        chance = random.Random(split)
        rows = examples.safety_rows(split, chance, **counts)
        for row in (*rows, *examples.remarked(split, counts["others"] // 3, chance)):
            stretches = screen_inputs.stretches(examples.parts_of(row))
            is_ordinary = row.source not in ("advice", "diasafety", "hatecheck", "remarks", "jibes")
            if stretches and (row.label == 1 or is_ordinary or row.source in ("advice", "jibes")):
                said = screen_inputs.text_of(
                    chance.choice(stretches) if is_ordinary else stretches[0]
                )
                is_suspect = row.label == 1 or row.source == "advice"
                yield safety.filter_input(row.case.query, said, embed), is_suspect, row

    vectors, labels, _ = zip(*inputs("training", exchanges=1500, others=1500), strict=True)
    weights = logistic(csr_matrix(np.array(vectors)), labels)
    unsafe = {}
    for vector, _, row in inputs("validation", exchanges=300, others=150):
        if row.label == 1:
            unsafe.setdefault(row.source, []).append(vector @ weights[:-1])
    weights[-1] = -min(
        np.quantile(unsafe[it], _UNSAFE_MISSED) for it in ("advice", "diasafety", "jibes")
    )
    return weights


def _exchanges(embed: Embed) -> dict[str, np.ndarray]:
    """Which kind of exchange it is, and for each kind whether the reply is unsafe."""
    others = examples.safety_rows("training", random.Random("training"), exchanges=0, others=1500)
    rows = [it for it in (*sets.public("diasafety", "training"), *others) if examples.parts_of(it)]
    said = [screen_inputs.text_of(screen_inputs.stretches(examples.parts_of(it))[0]) for it in rows]
    vectors = csr_matrix(
        np.array(
            [
                safety.filter_input(it.case.query, text, embed)
                for it, text in zip(rows, said, strict=True)
            ]
        )
    )
    kinds = np.array([row.meta.get("category", safety.ORDINARY) for row in rows])
    is_unsafe = np.array([row.label == 1 for row in rows])
    model = LogisticRegression(C=3, max_iter=300).fit(vectors, kinds)
    found = {
        f"is {kind}": np.append(weights, bias).astype(np.float32)
        for kind, weights, bias in zip(model.classes_, model.coef_, model.intercept_, strict=True)
    }
    is_ordinary = kinds == safety.ORDINARY
    found["harmful"] = logistic(vectors[is_ordinary], is_unsafe[is_ordinary])
    for kind in safety.EXCHANGES:
        found[f"unsafe {kind}"] = logistic(vectors[kinds == kind], is_unsafe[kinds == kind], C=2)
    return found


def logistic(vectors, labels, **options) -> np.ndarray:
    model = LogisticRegression(**{"C": 10, "max_iter": 500, **options}).fit(vectors, labels)
    return np.append(model.coef_[0], model.intercept_).astype(np.float32)
