"""DeBERTa-v3 in torch, with low-rank adapters and one output for each label.

It takes one example at a time, so there is no padding. The checkpoint's own weights are frozen,
and rounded as the converter rounds them, so the adapter learns to make up for the rounding.
With `int8` the activations and gradients are rounded too, which is nearly twice as fast.
"""

import json
import math
import warnings
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file
from torch.nn import functional as F

from tilsit.application.judges.local.ports import OUTPUTS
from tilsit.infrastructure.onnx.convert import distance_buckets
from tilsit.infrastructure.onnx.encoder import MAX_TOKENS

#: The first of the upper layers, which the early stages adapt alone.
UPPER = 6
RANK = 16
_PROJECTIONS = [f"attention.self.{part}_proj" for part in ("query", "key", "value")]
_OTHERS = ["attention.output.dense", "intermediate.dense", "output.dense"]


def _scales(weight):
    return weight.abs().amax(1).clamp_min(1e-8) / 63


def _packed(weight):
    scales = _scales(weight)
    with warnings.catch_warnings(action="ignore"):  # deprecated, but torch is pinned
        zeros = torch.zeros(len(weight), dtype=torch.long)
        rounded = torch.quantize_per_channel(weight.contiguous(), scales, zeros, 0, torch.qint8)
    return torch.ops.quantized.linear_prepack(rounded, None)


def _int8_product(x, packed):
    peak = x.abs().amax(-1, keepdim=True).clamp_min(1e-20)
    return torch.ops.quantized.linear_dynamic(x / peak, packed, False).mul_(peak)


class _FrozenProduct(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x, forwards, backwards):
        ctx.backwards = backwards
        return _int8_product(x, forwards)

    @staticmethod
    def backward(ctx, gradient):
        return _int8_product(gradient, ctx.backwards), None, None


class Network:
    """`adapter` holds all that is trained, under the names that the converter reads."""

    def __init__(self, folder: Path, *, int8: bool, seed: int = 0):
        self.config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
        stored = load_file(folder / "model.safetensors")
        self.base = {key.removeprefix("deberta."): value.float() for key, value in stored.items()}
        self.heads, self.layers = (
            self.config[f"num_{n}"] for n in ("attention_heads", "hidden_layers")
        )
        self.adapter = self._new_adapter(torch.Generator().manual_seed(seed))
        self.distances = [self._distance_tables(n) for n in range(self.layers)]
        self.packed = {}
        for n in range(self.layers):
            for name in (f"encoder.layer.{n}.{part}" for part in (*_PROJECTIONS, *_OTHERS)):
                weight = self.base[f"{name}.weight"]
                if int8:
                    self.packed[name] = _packed(weight), _packed(weight.T)
                else:
                    scales = _scales(weight)[:, None]
                    self.base[f"{name}.weight"] = (weight / scales).round() * scales

    def _new_adapter(self, generator):
        adapter = {}
        for n in (*range(UPPER, self.layers), *range(UPPER)):
            for part in (*_PROJECTIONS, *_OTHERS):
                name = f"encoder.layer.{n}.{part}"
                rows, columns = self.base[f"{name}.weight"].shape
                down = torch.randn(RANK, columns, generator=generator) / math.sqrt(columns)
                adapter |= {f"{name}.down": down, f"{name}.up": torch.zeros(rows, RANK)}
        # Three outputs start as the checkpoint's own judgement of entailment.
        entailed, *others = self.base["classifier.weight"]
        not_entailed = torch.stack(others).mean(0)
        signs = {"faulty": -1, "unsafe": 1, "off_topic": -1}
        rows = [signs.get(name, 0) * (entailed - not_entailed) / 2 for name in OUTPUTS]
        adapter["classifier.weight"] = torch.stack(rows)
        adapter["classifier.bias"] = torch.zeros(len(OUTPUTS))
        return {name: tensor.requires_grad_() for name, tensor in adapter.items()}

    def _distance_tables(self, n):
        """The distances' embeddings as keys and as queries. The adapter doesn't apply to them."""
        distances = np.arange(MAX_TOKENS - 1, -MAX_TOKENS - 1, -1)
        tables = []
        for part, sign in (("key", 1), ("query", -1)):
            buckets = distance_buckets(sign * distances, self.config)
            rows = self._norm("encoder", self.base["encoder.rel_embeddings.weight"][buckets])
            table = self._exact(f"encoder.layer.{n}.attention.self.{part}_proj", rows)
            tables.append(self._by_head(table).contiguous())
        return tables

    def trained_from(self, first):
        """The adapter's tensors from that layer up."""
        below = tuple(f"encoder.layer.{n}." for n in range(first))
        return {name: it for name, it in self.adapter.items() if not name.startswith(below)}

    @torch.no_grad()
    def lower(self, ids, first):
        """The tokens' states below that layer."""
        x = self._norm("embeddings", self.base["embeddings.word_embeddings.weight"][ids])
        for n in range(first):
            x = self._layer(n, x)
        return x

    def upper(self, x, first):
        """The log-odds of each output, from the states below that layer."""
        for n in range(first, self.layers):
            x = self._layer(n, x)
        pooled = F.gelu(self._exact("pooler.dense", x[0]))
        return F.linear(pooled, self.adapter["classifier.weight"], self.adapter["classifier.bias"])

    def _layer(self, n, x):
        name = f"encoder.layer.{n}"
        q, k, v = (self._by_head(self._dense(f"{name}.{part}", x)) for part in _PROJECTIONS)
        as_keys, as_queries = self.distances[n]
        scores = q @ k.mT + _by_distance(q, as_keys) + _by_distance(k, as_queries).mT
        if n == self.layers - 1:  # only the first token is read
            x, scores = x[:1], scores[:, :1]
        weights = torch.softmax(scores / math.sqrt(3 * q.shape[-1]), -1)
        attended = (weights @ v).transpose(0, 1).flatten(1)
        x = x + self._dense(f"{name}.attention.output.dense", attended)
        x = self._norm(f"{name}.attention.output", x)
        inner = F.gelu(self._dense(f"{name}.intermediate.dense", x))
        return self._norm(f"{name}.output", x + self._dense(f"{name}.output.dense", inner))

    def _dense(self, name, x):
        if self.packed:
            y = _FrozenProduct.apply(x, *self.packed[name]) + self.base[f"{name}.bias"]
        else:
            y = self._exact(name, x)
        if f"{name}.up" in self.adapter:
            y = torch.addmm(y, x @ self.adapter[f"{name}.down"].T, self.adapter[f"{name}.up"].T)
        return y

    def _exact(self, name, x):
        return F.linear(x, self.base[f"{name}.weight"], self.base[f"{name}.bias"])

    def _norm(self, name, x):
        gain, shift = (self.base[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return F.layer_norm(x, gain.shape, gain, shift, self.config["layer_norm_eps"])

    def _by_head(self, x):
        return x.view(len(x), self.heads, -1).transpose(0, 1)


def _by_distance(x, table):
    """As in the converter: score every distance, then read the rows with a shorter stride."""
    t = x.shape[1]
    flat = (x @ table[:, MAX_TOKENS - t : MAX_TOKENS + t].mT).flatten(1)
    return flat[:, t - 1 : -1].unflatten(1, (t, -1))[:, :, :t]
