"""How often the int8 graph gives the trained model's verdict: `python -m training.agreement`.

The trained model is the adapter on its rounded base, in torch, with activations in float32.
"""

import argparse
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file

from tilsit.application.judges.local import claims
from tilsit.application.judges.local.inference import Inference
from tilsit.application.judges.local.languages import Languages
from tilsit.application.judges.local.ports import OUTPUTS
from tilsit.application.judges.local.prepared import Prepared
from tilsit.application.judges.local.weights import fitted
from tilsit.infrastructure.onnx.encoder import Tokenizer
from tilsit.infrastructure.onnx.models import VERIFIER, OnnxModels
from training.goals import rows_of
from training.network import Network


class InTorch:
    def __init__(self, base: Path, models: OnnxModels):
        self.embedder = models.embedder
        self._network, self._tokenizer = Network(base, int8=False), Tokenizer(base)
        self._network.adapter = {k: v.float() for k, v in load_file(VERIFIER.adapter).items()}

    def verify(self, premise: str, hypothesis: str) -> dict[str, float]:
        ids = torch.tensor(self._tokenizer.encode((premise, hypothesis)).ids)
        logits = self._network.upper(self._network.lower(ids, 0), 0)
        return dict(zip(OUTPUTS, logits.tolist(), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work", type=Path, default=Path(".cache/training"))
    parser.add_argument("--models-dir", type=Path, default=Path(".cache/models"))
    parser.add_argument("--every", type=int, default=3, help="take every so many test answers")
    options = parser.parse_args()
    torch.set_num_threads(1)
    onnx = OnnxModels.load(options.models_dir, Languages.ENGLISH)
    exact = InTorch(options.work / VERIFIER.name, onnx)
    pairs = []
    for row in [it for name in ("support", "agent") for it in rows_of(name, "test", 0)][
        :: options.every
    ]:
        prepared, both = Prepared.of(row.case), [Inference(it, fitted()) for it in (onnx, exact)]
        pairs += [
            [claims.check(part, prepared.evidence, it) for it in both] for part in prepared.parts
        ]
    same = np.mean([ours.verdict == theirs.verdict for ours, theirs in pairs])
    same_side = np.mean([(ours.risk > 0) == (theirs.risk > 0) for ours, theirs in pairs])
    print(
        f"Of {len(pairs)} sentences, {same:.1%} agree on the verdict, {same_side:.1%} on a fault."
    )


if __name__ == "__main__":
    main()
