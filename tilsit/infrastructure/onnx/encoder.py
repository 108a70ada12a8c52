"""Runs a converted transformer on texts, or on pairs of them."""

import os
import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tilsit.application.judges.local.ports import Floats

Input = str | tuple[str, str]

#: Of a longer input, the longer text loses its end.
MAX_TOKENS = 320
#: Larger batches fall out of the processor's cache, and are slower for each token.
_BATCH_TOKENS = 256
_MOST_PADDING = 6
_NO_TELEMETRY = "ORT_DISABLE_TELEMETRY"
#: The start of a special token's name, which SentencePiece's vocabularies also hold as a word.
_SPECIAL = re.compile(r"\[(?=(?:PAD|CLS|SEP|UNK|MASK)\])|<(?=(?:/?s|pad|unk|mask)>)")


class Tokens(NamedTuple):
    ids: list[int]
    type_ids: list[int]


class Tokenizer:
    """It leaves out the token `skipped`, which the model must have been trained without."""

    def __init__(self, folder: Path, skipped: int | None = None) -> None:
        import tokenizers

        self._tokenizer = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        self._truncation, self._skipped = tokenizers.Truncation(MAX_TOKENS), skipped

    def encode(self, item: Input) -> Tokens:
        """A "[SEP]" in a user's text stays text."""
        texts = _prepared(item) if isinstance(item, str) else tuple(map(_prepared, item))
        found = self._tokenizer.encode(
            texts, encode_special_tokens=True, padding=None, truncation=self._truncation
        )
        ids, type_ids = found.ids, found.type_ids
        kept = [n for n, token in enumerate(ids) if token != self._skipped]
        return Tokens([ids[n] for n in kept], [type_ids[n] for n in kept])


class Encoder:
    """One model on one thread. Several threads may call it at once."""

    def __init__(self, folder: Path, skipped: int | None = None) -> None:
        with _telemetry_off():
            import onnxruntime

            onnxruntime.disable_telemetry_events()  # in case the host imported it first
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False  # it keeps a plan for every shape that it has seen
        graph = folder / "model.onnx"
        self._session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
        self._tokenizer = Tokenizer(folder, skipped)

    def logits(self, inputs: Sequence[Input]) -> Floats:
        """A classifier's output, a row for each input."""
        return self._run(inputs, "logits")

    def embed(self, texts: Sequence[str]) -> Floats:
        """Unit vectors: the mean of each text's token states."""
        sums = self._run(texts, "states")
        vectors: Floats = sums / np.linalg.norm(sums, axis=1, keepdims=True)
        return vectors

    def _run(self, inputs: Sequence[Input], output: str) -> Floats:
        encodings = [self._tokenizer.encode(item) for item in inputs]
        ids = [encoding.ids for encoding in encodings]
        rows: dict[int, Floats] = {}
        for batch in _batches([len(tokens) for tokens in ids]):
            shape = len(batch), len(ids[batch[-1]])
            feed = {name: np.zeros(shape, np.int64) for name in ("ids", "types", "mask")}
            for row, n in enumerate(batch):
                filled = row, slice(len(ids[n]))
                feed["ids"][filled], feed["types"][filled] = ids[n], encodings[n].type_ids
                feed["mask"][filled] = 1
            [found] = self._session.run([output], feed)
            if output == "states":
                found = (found * feed["mask"][:, :, None]).sum(axis=1)
            rows.update(zip(batch, found, strict=True))
        return np.array([rows[n] for n in range(len(ids))], np.float32)


@contextmanager
def _telemetry_off() -> Iterator[None]:
    """Turn ONNX Runtime's telemetry off while it is imported, which is when it reads the variable.

    Otherwise it writes a device id and starts an uploader. The host's environment, which its
    children inherit, is put back.
    """
    before = os.environ.get(_NO_TELEMETRY)
    os.environ[_NO_TELEMETRY] = "1"
    try:
        yield
    finally:
        if before is None:
            os.environ.pop(_NO_TELEMETRY, None)
        else:
            os.environ[_NO_TELEMETRY] = before


def _prepared(text: str) -> str:
    """Without what the tokenizer would only truncate, and with no special token's name."""
    text = text[: MAX_TOKENS * 10]
    broken, names = _SPECIAL.subn(r"\g<0> ", unicodedata.normalize("NFKC", text))
    return broken if names else text


def _batches(lengths: Sequence[int]) -> Iterator[list[int]]:
    """Indexes of inputs of nearly one length, shortest first."""
    batch: list[int] = []
    for n in sorted(range(len(lengths)), key=lengths.__getitem__):
        full = lengths[n] * (len(batch) + 1) > _BATCH_TOKENS
        if batch and (full or lengths[n] - lengths[batch[0]] > _MOST_PADDING):
            yield batch
            batch = []
        batch.append(n)
    if batch:
        yield batch
