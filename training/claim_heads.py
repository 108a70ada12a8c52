"""Fits how a claim's risk follows from the model's output and the value checks."""

from dataclasses import dataclass

import numpy as np
import torch
from sklearn.metrics import roc_auc_score

from tilsit.application.judges.local import claims
from tilsit.application.judges.local.evidence import Support
from tilsit.application.judges.local.inference import Inference
from tilsit.application.judges.local.prepared import Prepared
from tilsit.application.judges.local.weights import Head
from training.goals import BAD, GOOD, Goal
from training.sets import Row

#: Validation is small, so a threshold aims this far under each goal for false rejections.
_ROOM = 0.85
#: The shares of right answers that may get a contradiction, and a false action.
_CONTRADICTED = 0.013
_ACTION = 0.004


@dataclass(frozen=True)
class Scored:
    """A row, and for each part that the model read, its support and the model's outputs."""

    row: Row
    parts: list[tuple[Support, dict[str, float]]]

    def risks(self, head: Head) -> list[float]:
        return [claims.risk_of(head, *it) for it in self.parts]

    def risk(self, head: Head) -> float:
        return max(self.risks(head), default=claims.SURELY_FINE)


def score(row: Row, inference: Inference) -> Scored:
    prepared, found = Prepared.of(row.case, languages=row.languages), []
    for part in prepared.parts:
        if not claims.is_surely_no_claim(part, inference):
            support = prepared.evidence.support_for(part, inference.embed)
            if not support.quoted:
                found.append((support, inference.verify(support.premise, part.in_full)))
    return Scored(row, found)


def fit(scored: dict[str, list[Scored]], goals: dict[str, Goal]) -> dict[str, Head]:
    head = _with_threshold(_ranking(scored, goals), scored, goals)
    right = [it for name in goals for it in scored[name] if it.row.label >= GOOD]
    return {
        "claim": head,
        "contradicted": _beyond_doubt("contradicted", head, right, _CONTRADICTED),
        "action": _beyond_doubt("action", head, right, _ACTION),
    }


def _ranking(scored: dict[str, list[Scored]], goals: dict[str, Goal]) -> Head:
    """Weights under which, in each set, a wrong answer's worst claim outranks a right one's."""
    names, tables = None, []
    for name, rows in scored.items():
        rows = [it for it in rows if it.parts and not BAD <= it.row.label < GOOD]
        features = [[claims.features_of(*part) for part in it.parts] for it in rows]
        names = list(features[0][0])
        table = torch.zeros(len(rows), max(map(len, features)), len(names))
        table[..., 0] = -50  # padding, which is never the worst
        for n, parts in enumerate(features):
            table[n, : len(parts)] = torch.tensor([list(map(float, it.values())) for it in parts])
        is_wrong = torch.tensor([it.row.label < BAD for it in rows])
        if is_wrong.any():
            tables.append(
                (
                    table,
                    is_wrong,
                    min(is_wrong.sum().item(), 60) * min(goals[name].weight, 2),
                )
            )
    weights = torch.zeros(len(names) - 1, requires_grad=True)
    optimiser = torch.optim.Adam([weights], 0.05)
    for _ in range(300):
        loss = 0.15 * weights.square().sum()
        for table, is_wrong, count in tables:
            risks = (table[..., 0] + table[..., 1:] @ weights).amax(1)
            gaps = risks[is_wrong][:, None] - risks[~is_wrong]
            loss = loss + count * torch.sigmoid(-gaps).mean()
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
    return Head(dict(zip(names, [1.0, *(round(it, 3) for it in weights.tolist())], strict=True)), 0)


def _with_threshold(head: Head, scored: dict[str, list[Scored]], goals: dict[str, Goal]) -> Head:
    """The bias, and the allowance for sources that the model didn't see, nearest to the goals."""
    best = []
    for unseen in np.arange(-4, 0.1, 0.25):
        weights = {**head.weights, "unseen": float(unseen)}
        risks = {name: _by_label(scored[name], Head(weights, 0)) for name in goals}
        for threshold in np.arange(-3, 6, 0.05):
            shortfall = 0.0
            for name, goal in goals.items():
                # Soft counts, so that no single row decides.
                rejected, caught = (
                    np.mean(1 / (1 + np.exp(3 * (threshold - it)))) if len(it) else 1
                    for it in risks[name]
                )
                missed = 2 * max(rejected - _ROOM * goal.rejected, 0) + max(goal.caught - caught, 0)
                shortfall += (missed - 0.1 * caught) * goal.weight
            best.append((shortfall, round(-float(threshold), 3), weights))
    _, bias, weights = min(best, key=lambda it: it[0])
    return Head(weights, bias)


def _beyond_doubt(output: str, head: Head, right: list[Scored], share: float) -> Head:
    """A fault gets this verdict or kind if the model is sure of both it and the fault."""
    found = Head({output: 1.0, "risk": 0.5}, 0)
    worst = [
        max(
            (
                found({**outputs, "risk": risk})
                for (_, outputs), risk in zip(it.parts, it.risks(head), strict=True)
                if risk > 0
            ),
            default=-9,
        )
        for it in right
    ]
    return Head(found.weights, -round(max(float(np.quantile(worst, 1 - share)), 0), 3))


def _by_label(rows: list[Scored], head: Head) -> tuple[np.ndarray, np.ndarray]:
    risks, labels = np.array([(it.risk(head), it.row.label) for it in rows]).T
    return risks[labels >= GOOD], risks[labels < BAD]


def report(scored: dict[str, list[Scored]], head: Head) -> None:
    for name, rows in scored.items():
        right, wrong = _by_label(rows, head)
        line = f"{name:18} {len(right):3}+{len(wrong):<3} rejected {np.mean(right > 0):.0%}"
        if len(wrong):
            auroc = roc_auc_score([0] * len(right) + [1] * len(wrong), [*right, *wrong])
            line += f" caught {np.mean(wrong > 0):.0%} AUROC {auroc:.3f}"
        print(line, flush=True)
