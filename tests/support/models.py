"""The local judge's models, which are fetched once, into the repository's `.cache`."""

from pathlib import Path

import pytest

from tilsit.application.judges.local.languages import Languages
from tilsit.infrastructure.onnx.models import CHECKPOINTS, pull

ALL_CHECKPOINTS = {it for own in CHECKPOINTS.values() for it in own}


@pytest.fixture(scope="session")
def models_dir():
    """Test processes that pull at once take turns, under `pull`'s own lock."""
    folder = Path(__file__).parents[2] / ".cache" / "models"
    for languages in Languages:
        pull(folder, languages)
    return folder


@pytest.fixture
def with_models(models_dir, monkeypatch):
    """As after `tilsit models pull`, in this process and those that it starts, and in no hurry."""
    monkeypatch.setenv("TILSIT_MODELS_DIR", str(models_dir))
    monkeypatch.setenv("TILSIT_DEADLINE_MS", "120000")
