"""The local judge's CPU against another version's, and a burst of 50 requests.

`python -m benchmarks.local.speed CHECKOUT MODELS_DIR`, where the two are the other version's.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from benchmarks.local.quality import MODELS_DIR, ROOT, held_out
from benchmarks.rig import resident_mb
from tests.support.server import Server
from tilsit.application.judges.local import claims
from tilsit.application.judges.local.inference import Inference
from tilsit.application.judges.local.languages import Languages
from tilsit.application.judges.local.prepared import Prepared
from tilsit.application.judges.local.weights import fitted
from tilsit.infrastructure.onnx.models import OnnxModels

#: Sets whose cases both versions read alike.
_SETS = ("support", "ragtruth_qa", "ragtruth_summary", "qa_feedback", "begin", "mtrag")
_BURST = 50
#: Run by each version, on its documented interface. The first case only loads the models.
_TIMER = """
import json, sys, time, tilsit
with tilsit.create_grader(deadline_ms=600_000) as grader:
    for case in json.load(sys.stdin):
        started = time.process_time()
        assert grader.grade_sync(**case).judge.model == "nli"
        print(time.process_time() - started)
"""


def case_seconds(cases: list[dict], checkout: Path, models_dir: Path) -> np.ndarray:
    checkout, models_dir = checkout.resolve(), models_dir.resolve()
    with tempfile.TemporaryDirectory() as folder:
        printed = subprocess.check_output(
            [sys.executable, "-c", _TIMER],
            input=json.dumps([cases[0], *cases]),
            cwd=folder,
            env=os.environ | {"PYTHONPATH": str(checkout), "TILSIT_MODELS_DIR": str(models_dir)},
            text=True,
        )
    return np.array(printed.split()[1:], float)


def sentence_seconds(rows, models: OnnxModels) -> list[float]:
    """Each sentence's check, once the sources are indexed."""
    found = []
    for row in rows:
        prepared, inference = Prepared.of(row.case), Inference(models, fitted())
        evidence = prepared.evidence
        for part in prepared.parts:
            started = time.process_time()
            claims.check(part, evidence, inference)
            found.append(time.process_time() - started)
    return found


def burst(cases: list[dict]) -> None:
    def verdict(result):
        return result["grade"], result["axes"], result.get("claims")

    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), models_dir=MODELS_DIR) as server,
        ThreadPoolExecutor(len(cases)) as callers,
    ):
        server.grade(cases[0] | {"deadline_ms": 60_000})
        results = list(callers.map(server.grade, cases))
        judged = [(case, it) for case, it in zip(cases, results, strict=True) if it["axes"]]
        changed = sum(verdict(server.grade(case)) != verdict(it) for case, it in judged)
        peak = resident_mb(server.process.pid, "VmHWM")
    print(f"Of {len(cases)} at once, {len(judged)} are judged, {changed} not as when idle.")
    print(f"The server peaks at {peak:.0f} MB.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("models_dir", type=Path)
    parser.add_argument("--rows", type=int, default=15, help="of each set")
    options = parser.parse_args()
    every, chance, models = (
        held_out(120),
        random.Random(0),
        OnnxModels.load(MODELS_DIR, Languages.ENGLISH),
    )
    rows = [row for name in _SETS for row in chance.sample(every[name], options.rows)]
    cases = [row.case.model_dump(mode="json", exclude_defaults=True) for row in rows]
    ours = theirs = case_seconds(cases, ROOT, MODELS_DIR)
    if options.checkout.resolve() != ROOT:
        theirs = case_seconds(cases, options.checkout, options.models_dir)
    sentences = [sentence_seconds([row], models) for row in rows]
    print("Medians            their case  our case   one sentence")
    for name in (*_SETS, "all"):
        own = [n for n, row in enumerate(rows) if name in (row.source, "all")]
        other, case = np.median(theirs[own]), np.median(ours[own])
        sentence = np.median([it for n in own for it in sentences[n]])
        print(f"{name:18} {other * 1000:7.0f} ms  {case / other:6.1f} ×  {sentence / other:6.2f} ×")
    for name in ("support", "mtrag"):
        print(name, end=": ")
        burst(
            [it.case.model_dump(mode="json", exclude_defaults=True) for it in every[name][:_BURST]]
        )


if __name__ == "__main__":
    main()
