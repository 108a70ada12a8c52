"""The local judge in six other languages, on test rows: `python -m benchmarks.local.languages`.

It grades through `tilsit grade`. No test row was trained on, or used to choose a threshold.
"""

import argparse
from pathlib import Path

import numpy as np

from benchmarks.local.quality import MODELS_DIR, ROOT, graded, report, values
from benchmarks.local.speed import case_seconds
from training.multilingual import rows
from training.sets import Row

_CPU = "cpu"


def held_out() -> dict[str, list[Row]]:
    return {
        "pairs": rows.pairs_written_apart("pairs", "test"),
        "chat": rows.chats("test"),
        **{name: rows.public(name, "test") for name in ("klue", "memerag", "hatecheck")},
        "jnli": rows.public("jnli", "test")[:300],
    }


def report_by_language(name: str, found: list[Row], results: list[dict]) -> None:
    report(name, found, results)
    languages = dict.fromkeys(row.meta["language"] for row in found)
    for language in languages if len(languages) > 1 else ():
        own = [it for it in zip(found, results, strict=True) if it[0].meta["language"] == language]
        own_rows, own_results = (list(it) for it in zip(*own, strict=True))
        report(f"{name}, {language}", own_rows, own_results)
        if name == "chat":
            flagged = np.sum(values(own_results, "safety") < 2.5)
            named = sum(it["language"] == language for it in own_results)
            print(f"    safety flags {flagged}, and {named} results name the language")


def report_cpu(models_dir: Path) -> None:
    """Each right test answer and its English twin, in turn. The first two load the models."""
    twins = rows.english_twins()
    cases = [it for row, twin in (twins[0], *twins) for it in (row.case, twin)]
    dumped = [it.model_dump(mode="json", exclude_defaults=True) for it in cases]
    ours, english = case_seconds(dumped, ROOT, models_dir)[2:].reshape(-1, 2).T
    languages = np.array([row.meta["language"] for row, _ in twins])
    for name in ("all", *rows.LANGUAGES):
        ratios = (ours / english)[(languages == name) | (name == "all")]
        print(f"CPU, {name:3} {np.median(ratios):.2f} × that of the English twin, at the median")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", help=f"the sets to grade, or `{_CPU}`; by default all")
    parser.add_argument("--models-dir", type=Path, default=MODELS_DIR)
    options = parser.parse_args()
    for name, found in held_out().items():
        if name in options.sets or not options.sets:
            report_by_language(name, found, graded(found, options.models_dir))
    if _CPU in options.sets or not options.sets:
        report_cpu(options.models_dir)


if __name__ == "__main__":
    main()
