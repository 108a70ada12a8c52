"""Rebuild the adapters and the weights: `python -m training`. Run it again to resume."""

import argparse
import json
import os
import random
from dataclasses import asdict
from functools import cache
from pathlib import Path

from tilsit.application.judges.local.languages import Languages
from tilsit.infrastructure.onnx.convert import to_onnx
from tilsit.infrastructure.onnx.encoder import Encoder
from tilsit.infrastructure.onnx.models import CHECKPOINTS, download
from training import fitting, stages
from training.examples import Example
from training.multilingual import fitting as multilingual_fitting
from training.multilingual import stages as multilingual_stages
from training.trainer import Trainer


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work", type=Path, default=Path(".cache/training"), help="checkpoints")
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", type=Languages, choices=Languages, help="train one model")
    parser.add_argument("--until", help="stop after the stage of this name")
    options = parser.parse_args()
    for languages in [options.only] if options.only else Languages:
        if not train(languages, options):
            return


def train(languages: Languages, options: argparse.Namespace) -> bool:
    """Returns whether it went to the end. The multilingual model needs the English examples."""
    verifier, embedder, *_ = CHECKPOINTS[languages]
    base, small = (options.work / checkpoint.name for checkpoint in (verifier, embedder))
    download(verifier, base)
    download(embedder, small)
    (small / "model.onnx").write_bytes(to_onnx(small).SerializeToString())
    encoder = Encoder(small)
    embed = cache(lambda text: encoder.embed([text])[0])
    if languages is Languages.ENGLISH:
        work, plan, fit = options.work, stages.STAGES, fitting.fit
    else:
        plan = multilingual_stages.stages(_stored(options.work / "plain.json"))
        work, fit = options.work / languages, multilingual_fitting.fit
    trainer = Trainer(base, work, options.threads, options.seed, verifier.skipped)
    seen: dict[tuple[str, str], tuple[Example, float]] = {}
    for stage in plan:
        path = work / f"{stage.name}.json"
        if not path.exists():  # kept, so that a resumed stage reads the same examples
            chance = random.Random(f"{options.seed} {stage.name}")
            found = stage.examples(embed, chance, [*seen.values()])
            found = found if stage.is_shuffled else stages.shuffled(found, chance)
            path.write_text(json.dumps([asdict(it) for it in found]), encoding="utf-8")
        found = _stored(path)
        losses = trainer.train(stage, found)
        seen |= {it.texts: (it, loss) for it, loss in zip(found, losses, strict=False)}
        if stage.name == options.until:
            return False
    trainer.export(verifier.adapter)
    fit(fitting.TrainedModels(trainer, embed), embed, options.threads)
    return True


def _stored(path: Path) -> list[Example]:
    stored = json.loads(path.read_text(encoding="utf-8"))
    return [Example(**it | {"texts": tuple(it["texts"])}) for it in stored]


if __name__ == "__main__":
    main()
