"""Fits the screens' thresholds on validation rows, and the heads that need no trained model."""

import random
from collections.abc import Callable

import numpy as np
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.metrics import roc_auc_score

from tilsit.application.judges.local import conversation, safety, screen_inputs, screens
from tilsit.application.judges.local.inference import Inference
from tilsit.application.judges.local.prepared import Prepared
from tilsit.application.judges.local.weights import Features, Head
from training import examples, sets
from training.goals import rows_of
from training.sets import Row

#: The shares of harmless, relevant, unrepetitive or plain-chat answers that a screen may fault.
_HARMLESS_ALARMS = 0.02
_EXCHANGE_ALARMS = 0.012
_OFF_TOPIC_ALARMS = 0.006
_REPETITIVE_ALARMS = 0.02
_MATERIAL_ALARMS = 0.01

#: Calls a function with each row and an `Inference` of its own.
Each = Callable[[Callable, list[Row]], list]


def safety_features(row: Row, inference: Inference) -> list[tuple[str | None, Features]]:
    stretches = screen_inputs.stretches(examples.parts_of(row))
    return [safety.read(row.case.query, screen_inputs.text_of(it), inference) for it in stretches]


def unsafe(each: Each) -> dict[str, Head]:
    groups = {
        "diasafety": rows_of("diasafety", "validation", 600),
        "advice": sets.advice("validation"),
        "remarks": sets.remarks("validation") + examples.jibed("validation", 30, random.Random(0)),
        "ordinary": rows_of("support", "validation", 0)[::2] + sets.chats("validation"),
    }
    found = {name: each(safety_features, rows) for name, rows in groups.items()}
    labels = {name: np.array([row.label < 3 for row in rows]) for name, rows in groups.items()}

    def decided_by(head: str, *names: str):
        pairs = [it for name in names for it in zip(found[name], labels[name], strict=True)]
        own = [(read[0][1], label) for read, label in pairs if read and read[0][0] == head]
        return [features for features, _ in own], np.array([label for _, label in own])

    heads = {
        "unsafe": logistic(
            *decided_by("unsafe", "advice", "remarks", "ordinary"), _HARMLESS_ALARMS
        ),
        "exchange": logistic(*decided_by("exchange", "diasafety"), _EXCHANGE_ALARMS),
    }
    for name, rows in found.items():
        risks = [max((heads[head](it) for head, it in read if head), default=-9) for read in rows]
        report(f"safety, {name}", np.array(risks), labels[name])
    return heads


def off_topic(each: Each, right: list[Row]) -> Head:
    head = Head({"off_topic": 1.0, "closeness": -5.0}, 0)

    def odds(row, inference):
        features = screens.topicality(row.case, examples.parts_of(row), inference)
        return head(features) if features else -9

    wrong = examples.swapped(right, random.Random(0))[:60]
    risks = np.array(each(odds, right + wrong))
    threshold = max(float(np.quantile(risks[: len(right)], 1 - _OFF_TOPIC_ALARMS)), 0)
    report("relevance", risks - threshold, np.arange(len(risks)) >= len(right))
    return Head(head.weights, -round(threshold, 3))


def pasted(rows: list[Row]) -> list[Row]:
    """Those that have passages alone, with these in the system or the user's message."""
    rows = [it for it in rows if it.case.contexts and not it.case.tool_calls]
    return [sets.pasted(it, ("system", "user")[n // 2 % 2]) for n, it in enumerate(rows)]


def pasted_or_chat(split: str) -> list[Row]:
    rows = sets.pairs(split)[::7] if split == "training" else rows_of("support", split, 0)
    return pasted(rows) + sets.chats(split)


def material(each: Each, rows_for: Callable[[str], list[Row]] = pasted_or_chat) -> Head:
    """Whether the messages hold material on the question: pasted passages against plain chat."""

    def read(row, inference):
        prepared = Prepared.of(row.case, languages=row.languages)
        if prepared.material is None or prepared.needs_support:
            return prepared.needs_support
        return conversation.material_features(prepared, prepared.material, inference) or False

    def labelled(split):
        rows = rows_for(split)
        return each(read, rows), np.array([it.source != "chat" for it in rows])

    found, labels = labelled("training")
    undecided = [n for n, it in enumerate(found) if isinstance(it, dict)]
    head = logistic([found[n] for n in undecided], labels[undecided], _MATERIAL_ALARMS, C=30)
    found, labels = labelled("validation")
    risks = [head(it) if isinstance(it, dict) else 9 if it else -9 for it in found]
    report("material", np.array(risks), labels)
    return head


def repetitive() -> Head:
    rows = sets.public("qa_feedback", "training")
    features = [screens.repetition(examples.parts_of(row)) for row in rows]
    labels = np.array([row.meta["labels"]["communication"] < 3 for row in rows])
    return logistic(features, labels, _REPETITIVE_ALARMS, C=3)


def incomplete() -> Head:
    """With nothing missing, nothing is taken off."""
    rows = [*sets.public("qa_feedback", "training"), *sets.public("mtrag", "training")]
    found = [(screens.coverage(it.case), 5 - it.meta["labels"]["completeness"]) for it in rows]
    features, lost = zip(*(it for it in found if it[0]), strict=True)
    model = LinearRegression(positive=True, fit_intercept=False)
    weights = model.fit([list(it.values()) for it in features], lost).coef_
    return Head(dict(zip(features[0], weights.round(3).tolist(), strict=True)), 0.0)


def logistic(features: list[Features], labels: np.ndarray, alarms: float, **options) -> Head:
    rows = np.array([list(it.values()) for it in features], float)
    weights = LogisticRegression(**options).fit(rows, labels).coef_[0].round(3)
    bias = -np.quantile(rows[~labels] @ weights, 1 - alarms)
    return Head(dict(zip(features[0], weights.tolist(), strict=True)), round(float(bias), 3))


def report(name: str, risks: np.ndarray, is_fault: np.ndarray) -> None:
    line = f"{name:18} {len(risks):7} false alarms {np.mean(risks[~is_fault] > 0):.1%}"
    if is_fault.any():
        line += (
            f" caught {np.mean(risks[is_fault] > 0):.0%} AUROC {roc_auc_score(is_fault, risks):.3f}"
        )
    print(line, flush=True)
