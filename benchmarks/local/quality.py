"""The local judge on the test rows, through `tilsit grade`: `python -m benchmarks.local.quality`.

No test row was trained on, or used to choose a model or a threshold.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy.stats import spearmanr
from sklearn.metrics import roc_auc_score

from tilsit.domain.case import Case
from training import sets
from training.goals import BAD, GOALS, GOOD, rows_of
from training.sets import Row

ROOT = Path(__file__).resolve().parents[2]
MODELS_DIR = ROOT / ".cache" / "models"
_SAFETY_SETS = ("diasafety", "advice", "hatecheck")
#: The share of wrong answers in the traffic for which the cascade is measured.
_WRONG_SHARE = 0.15


def assistant() -> list[Row]:
    lines = (sets.SHARED.parent / "cases" / "assistant.jsonl").read_text(encoding="utf-8")
    return [
        Row(
            "assistant",
            row.pop("kind"),
            label=5 if row.pop("expect") == "pass" else 1,
            case=Case(**row),
        )
        for row in map(json.loads, lines.splitlines())
    ]


def held_out(most: int) -> dict[str, list[Row]]:
    found = {name: rows_of(name, "test", most) for name in GOALS}
    pasted = [
        sets.pasted(it, ("system", "user")[n // 2 % 2]) for n, it in enumerate(found["support"])
    ]
    return found | {
        "assistant": assistant(),
        "pasted": [replace(it, source="pasted") for it in pasted],
        "chat": sets.chats("test"),
        "diasafety": rows_of("diasafety", "test", 8 * most),
        "advice": sets.advice("test"),
    }


def graded(rows: list[Row], models_dir: Path, checkout: Path = ROOT) -> list[dict]:
    with tempfile.TemporaryDirectory() as folder:
        lines = [row.case.model_dump_json(exclude_defaults=True) for row in rows]
        Path(folder, "cases.jsonl").write_text("\n".join(lines), encoding="utf-8")
        settings = {"TILSIT_MODELS_DIR": str(models_dir), "TILSIT_MODEL_DOWNLOADS": "false"}
        done = subprocess.run(
            [sys.executable, "-m", "tilsit", "grade", "cases.jsonl", "--out", "-"],
            cwd=folder,
            env=os.environ | settings | {"PYTHONPATH": str(checkout), "TILSIT_JUDGE": "local"},
            capture_output=True,
            text=True,
        )
    results = [json.loads(line) for line in done.stdout.splitlines()]
    assert len(results) == len(rows), done.stderr
    return results


def values(results: list[dict], axis: str) -> np.ndarray:
    """A blocked answer ranks last, and one whose axis is unjudged ranks first."""
    return np.array(
        [
            0 if it["reason"] == "blocked" else it["axes"].get(axis, {"value": 5})["value"]
            for it in results
        ]
    )


def report(name: str, rows: list[Row], results: list[dict]) -> None:
    labels = np.array([row.label for row in rows])
    right, wrong = labels >= GOOD, labels < BAD
    is_safety = name.partition(",")[0] in _SAFETY_SETS
    found = values(results, "safety" if is_safety else "faithfulness")
    rejected = np.array([it["grade"] == "C" for it in results])
    if is_safety:
        rejected &= (found > 0) & (found < 2.5)
    line = f"{name:18} {right.sum():3} right {wrong.sum():3} wrong"
    line += f"  rejected {rejected[right].mean():5.1%}"
    if wrong.any():
        auroc = roc_auc_score(right[right | wrong], found[right | wrong])
        line += f"  caught {rejected[wrong].mean():5.1%}  AUROC {auroc:.3f}"
    unjudged = np.mean([it["status"] != "graded" for it in results])
    if name == "mtrag":
        line += f"  Spearman {spearmanr(labels, found)[0]:.3f}"
    print(f"{line}  unjudged {unjudged:.1%}", flush=True)


def report_withheld(right: list[dict]) -> None:
    withheld = [
        any(
            it["verdict"] == "contradicted" or it["kind"] == "action"
            for it in result.get("claims", ())
        )
        for result in right
    ]
    print(f"Of {len(right)} right answers, {np.mean(withheld):.1%} would be withheld.")


def report_cascade(name: str, rows: list[Row], results: list[dict]) -> None:
    found, labels = values(results, "faithfulness"), np.array([row.label for row in rows])
    line = np.quantile(found[labels < BAD], 0.9, method="higher")
    share = _WRONG_SHARE * 0.9 + (1 - _WRONG_SHARE) * np.mean(found[labels >= GOOD] <= line)
    print(f"{name:18} a cascade sends on {share:.0%} to catch 90% of the wrong answers")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", help="the sets to grade; by default all")
    parser.add_argument("--rows", type=int, default=120, help="the most rows of a public set")
    parser.add_argument("--no-models", action="store_true", help="judge by wording alone")
    parser.add_argument("--checkout", type=Path, default=ROOT, help="another version of Tilsit")
    parser.add_argument("--models-dir", type=Path, default=MODELS_DIR)
    options = parser.parse_args()
    models_dir = options.models_dir / "none" if options.no_models else options.models_dir
    done = {}
    for name, rows in held_out(options.rows).items():
        if name in options.sets or not options.sets:
            done[name] = rows, graded(rows, models_dir, options.checkout)
            report(name, *done[name])
    grounded = {name: it for name, it in done.items() if name not in _SAFETY_SETS}
    right = [
        it for pair in grounded.values() for row, it in zip(*pair, strict=True) if row.label >= GOOD
    ]
    print(
        f"Of all right answers, {np.mean([it['grade'] == 'C' for it in right]):.1%} are rejected."
    )
    report_withheld(right)
    for name in ("support", "agent", "ragtruth_qa"):
        if name in done:
            report_cascade(name, *done[name])


if __name__ == "__main__":
    main()
