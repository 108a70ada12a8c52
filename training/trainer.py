"""Trains the adapter on examples, with a checkpoint that a stopped training resumes from."""

import hashlib
import random
import time
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import save_file
from torch.nn import functional as F

from tilsit.application.judges.local.ports import OUTPUTS
from tilsit.infrastructure.onnx.encoder import Tokenizer
from training.examples import Example
from training.network import Network
from training.stages import Stage

_BATCH = 16
_RATES = {"down": 2.5e-4, "up": 5e-4, "weight": 1e-3, "bias": 2e-3}
_WARM_UP_STEPS = 25
_SAVE_EVERY = 25
#: How much each output counts. The kinds, which aren't listed, share less.
_WEIGHTS = {"faulty": 1, "unsafe": 0.7, "off_topic": 0.5, "no_claim": 0.3, "contradicted": 0.2}
_KIND_WEIGHT = 0.05
#: An example with a lower loss is learnt from only now and then, and then counts for more.
_EASY = 0.06
_EASY_SHARE = 0.25


class Trainer:
    def __init__(self, base: Path, work: Path, threads: int, seed: int, skipped: int | None):
        torch.set_num_threads(1)  # a thread takes a whole example, which scales better
        self.network = Network(base, int8=True, seed=seed)
        self._tokenizer = Tokenizer(base, skipped)
        self._work, self._pool = work, ThreadPoolExecutor(threads)
        (work / "states").mkdir(parents=True, exist_ok=True)

    @torch.no_grad()
    def outputs(self, texts: tuple[str, str]) -> dict[str, float]:
        return dict(zip(OUTPUTS, self._logits(texts, 0).tolist(), strict=True))

    def load(self, stage: str) -> dict | None:
        """Take up a stage's checkpoint, if it has one."""
        if not (path := self._work / f"{stage}.checkpoint").exists():
            return None
        saved = torch.load(path, weights_only=True)
        for name, tensor in self.network.adapter.items():
            tensor.data.copy_(saved["adapter"][name])
        return saved

    def train(self, stage: Stage, examples: Sequence[Example]) -> list[float]:
        """One pass in the given order.

        Returns each example's loss from before it was learnt.
        """
        adapter = self.network.trained_from(stage.first_layer)
        groups = [
            {"params": [it], "lr": _RATES[name.rpartition(".")[2]]} for name, it in adapter.items()
        ]
        optimiser = torch.optim.AdamW(groups, weight_decay=0)
        peaks, losses = [group["lr"] * stage.rate for group in groups], []
        if saved := self.load(stage.name):
            optimiser.load_state_dict(saved["optimiser"])
            losses = saved["losses"]
        while (done := len(losses)) < (stage.stops_at or len(examples)):
            step = done // _BATCH + 1
            share = min(step / _WARM_UP_STEPS, 1) * min(1.5 * (1 - done / len(examples)), 1)
            for group, peak in zip(optimiser.param_groups, peaks, strict=True):
                group["lr"] = peak * share
            losses += self._step(optimiser, examples[done : done + _BATCH], stage)
            if step % _SAVE_EVERY == 0 or len(losses) in (stage.stops_at, len(examples)):
                self._save(stage.name, {"optimiser": optimiser.state_dict(), "losses": losses})
                _report(stage.name, examples, losses)
        return losses

    def export(self, path: Path) -> None:
        save_file({name: it.detach().half() for name, it in self.network.adapter.items()}, path)

    def _step(self, optimiser, batch: Sequence[Example], stage: Stage) -> list[float]:
        tensors = list(self.network.trained_from(stage.first_layer).values())
        for tensor in tensors:
            tensor.grad = torch.zeros_like(tensor)
        losses = []
        for loss, gradients in self._pool.map(lambda it: self._gradients(it, stage), batch):
            losses.append(loss)
            for tensor, gradient in zip(tensors, gradients, strict=False):
                tensor.grad.add_(gradient, alpha=1 / _BATCH)
        torch.nn.utils.clip_grad_norm_(tensors, 1)
        optimiser.step()
        return losses

    def _gradients(self, example: Example, stage: Stage):
        first, counts = stage.first_layer, _WEIGHTS | stage.weights
        logits = self._logits(example.texts, first)
        targets = torch.tensor(list(example.targets.values()))
        weights = torch.tensor([counts.get(name, _KIND_WEIGHT) for name in example.targets])
        found = logits[[OUTPUTS.index(name) for name in example.targets]]
        loss = F.binary_cross_entropy_with_logits(found, targets, weights, reduction="sum")
        value = loss.item()
        if value < _EASY:
            if random.Random(example.texts[1]).random() > _EASY_SHARE:
                return value, ()
            loss = loss / _EASY_SHARE
        return value, torch.autograd.grad(loss, list(self.network.trained_from(first).values()))

    def _logits(self, texts: tuple[str, str], first: int) -> torch.Tensor:
        ids = self._tokenizer.encode(texts).ids
        states = self._states(ids, first) if first else self.network.lower(torch.tensor(ids), 0)
        return self.network.upper(states, first)

    def _states(self, ids: list[int], first: int) -> torch.Tensor:
        """What the frozen layers give is computed once for each example."""
        name = hashlib.sha256(f"{first} {ids}".encode()).hexdigest()[:24]
        path = self._work / "states" / f"{name}.npy"
        try:
            states = np.load(path)
        except (OSError, ValueError, EOFError):  # absent, or cut short by a stop
            np.save(path, states := self.network.lower(torch.tensor(ids), first).half().numpy())
        return torch.from_numpy(states).float()

    def _save(self, stage: str, state: dict) -> None:
        partial = self._work / f"{stage}.partial"
        torch.save(state | {"adapter": self.network.adapter}, partial)
        partial.replace(self._work / f"{stage}.checkpoint")


def _report(stage: str, examples: Sequence[Example], losses: list[float]) -> None:
    recent = defaultdict(list)
    for n in range(max(len(losses) - _BATCH * _SAVE_EVERY, 0), len(losses)):
        recent[examples[n].source.partition(":")[0].partition("_")[0]].append(losses[n])
    means = " ".join(f"{name} {np.mean(recent[name]):.2f}" for name in sorted(recent))
    print(time.strftime("%X"), stage, f"{len(losses)}/{len(examples)}", means, flush=True)
