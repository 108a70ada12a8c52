"""Damaged model files are noticed, never used, and built again."""

import json
import shutil
from dataclasses import replace

import numpy as np
import onnx
import pytest

from tests.support.local import verdict_of
from tests.support.models import ALL_CHECKPOINTS
from tests.support.server import run_tilsit
from tilsit.application.judges.local.languages import Languages
from tilsit.bootstrap.local import local_judge
from tilsit.infrastructure.onnx.models import EMBEDDER, VERIFIER, damaged
from tilsit.settings.local import LocalSettings


def cut_short(path):
    path.write_bytes(path.read_bytes()[:-1000])


def zeroed(path):
    with path.open("r+b") as file:
        file.seek(path.stat().st_size // 2)
        file.write(bytes(65_536))


def one_word_changed(path):
    path.write_bytes(path.read_bytes().replace(b'"ferry"', b'"ferru"'))
    json.loads(path.read_bytes())


def removed(path):
    path.unlink()


@pytest.fixture
def copy_of(models_dir, tmp_path):
    """The models in `tmp_path`: a copy of one, whose folder it gives, and links to the others."""

    def copy(checkpoint):
        for other in ALL_CHECKPOINTS - {checkpoint}:
            other.folder(tmp_path).symlink_to(other.folder(models_dir))
        return shutil.copytree(checkpoint.folder(models_dir), checkpoint.folder(tmp_path))

    yield copy
    for checkpoint in ALL_CHECKPOINTS:
        shutil.rmtree(checkpoint.folder(tmp_path), ignore_errors=True)


@pytest.mark.parametrize(
    ("name", "damage"),
    [
        ("model.onnx", cut_short),
        ("model.onnx", zeroed),
        ("model.onnx", removed),
        ("model.onnx.sha256", removed),
        ("tokenizer.json", zeroed),
        ("tokenizer.json", one_word_changed),
    ],
)
def test_damage_is_noticed_and_named(copy_of, tmp_path, name, damage):
    folder = copy_of(EMBEDDER)
    damage(folder / name)
    assert str(folder / name) in EMBEDDER.fault(tmp_path)


def test_another_adapter_is_another_model(tmp_path):
    (tmp_path / "other").write_bytes(VERIFIER.adapter.read_bytes()[:-1] + b"?")
    assert replace(VERIFIER, adapter=tmp_path / "other").folder(tmp_path) != VERIFIER.folder(
        tmp_path
    )


def test_the_adapter_is_small_and_no_product_can_saturate(models_dir):
    """Without VNNI, two products of a weight and an activation are summed in 16 bits."""
    assert VERIFIER.adapter.stat().st_size < 10_000_000
    graph = onnx.load(VERIFIER.folder(models_dir) / "model.onnx").graph
    used = {node.input[1] for node in graph.node if node.op_type == "DynamicQuantizeMatMul"}
    weights = [onnx.numpy_helper.to_array(it) for it in graph.initializer if it.name in used]
    assert len(weights) == 48 and 2 * 255 * max(int(np.abs(it).max()) for it in weights) < 2**15


async def test_with_downloads_off_a_damaged_model_is_never_used_and_health_says_so(
    copy_of, tmp_path
):
    graph = copy_of(EMBEDDER) / "model.onnx"
    settings = LocalSettings(models_dir=tmp_path, model_downloads=False)
    assert (await verdict_of(local_judge(settings))).judge.model == "nli"
    zeroed(graph)
    judge = local_judge(settings)
    assert await judge.embed(["a"]) is None
    assert (judge.health()["models"], judge.health()["tier"]) == ("failed", "lexical")
    assert f"{graph} is damaged; run `tilsit models pull`" in judge.health()["problem"]


async def test_a_grader_builds_a_damaged_model_again(copy_of, tmp_path):
    zeroed(copy_of(EMBEDDER) / "model.onnx")
    judge = local_judge(LocalSettings(models_dir=tmp_path))
    assert (await verdict_of(judge)).judge.model == "nli"
    assert (judge.health().get("problem"), damaged(tmp_path, Languages.ENGLISH)) == (None, {})


def test_pull_builds_a_damaged_model_again_and_no_other(copy_of, tmp_path):
    cut_short(copy_of(EMBEDDER) / "model.onnx")
    pulled = run_tilsit("models", "pull", models_dir=tmp_path)
    assert (pulled.returncode, pulled.stdout.count("Converting")) == (0, 1)
    assert "model.onnx is damaged" in pulled.stdout
    assert damaged(tmp_path, Languages.ENGLISH) == {}
