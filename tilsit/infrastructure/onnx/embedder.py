"""The local judge's smallest model by itself, for a server whose judge may be another."""

from collections.abc import Sequence
from pathlib import Path

from tilsit.application.judges.local.ports import Floats
from tilsit.infrastructure.onnx.encoder import Encoder
from tilsit.infrastructure.onnx.models import EMBEDDER


class Embedder:
    """It loads the model at the first use that finds it whole on disk, and never fetches it."""

    def __init__(self, models_dir: Path) -> None:
        self._models_dir = models_dir
        self._encoder: Encoder | None = None

    def __call__(self, texts: Sequence[str]) -> Floats | None:
        if self._encoder is None and not EMBEDDER.fault(self._models_dir):
            self._encoder = EMBEDDER.load(self._models_dir)
        return self._encoder.embed(texts) if self._encoder else None
