"""The local judge's models: where they come from, and where they are kept."""

import hashlib
import os
import shutil
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from tilsit.application.judges.local.languages import Languages
from tilsit.application.judges.local.ports import OUTPUTS
from tilsit.domain.errors import ConfigError
from tilsit.infrastructure.onnx.encoder import Encoder
from tilsit.infrastructure.onnx.integrity import (
    GRAPH,
    TOKENIZER,
    fault_in,
    sha256_of,
    write_checksum,
)

#: Raise it when `convert` writes a different graph, so that cached ones are built again.
_FORMAT = 2
_FILES = ("config.json", "tokenizer.json", "model.safetensors")
_ADAPTERS = Path(__file__).with_name("adapter")


@dataclass(frozen=True)
class Checkpoint:
    """A published model, pinned, since the fitted weights hold for that one alone.

    `sha256s` are those of its files, in the order of `_FILES`. Its adapter was trained without
    the token `skipped`.
    """

    repository: str
    revision: str
    sha256s: tuple[str, str, str]
    adapter: Path | None = None
    skipped: int | None = None

    @property
    def name(self) -> str:
        return self.repository.partition("/")[2]

    @cached_property
    def version(self) -> str:
        """The revision, and the adapter's checksum."""
        adapted = f"-{sha256_of(self.adapter)[:8]}" if self.adapter else ""
        return f"{self.revision[:8]}{adapted}-v{_FORMAT}"

    def folder(self, models_dir: Path) -> Path:
        return models_dir / f"{self.name}-{self.version}"

    def fault(self, models_dir: Path) -> str | None:
        """What is wrong with its converted files, if anything. It reads them whole."""
        return fault_in(self.folder(models_dir), self.sha256s[_FILES.index(TOKENIZER)])

    def load(self, models_dir: Path) -> Encoder:
        return Encoder(self.folder(models_dir), self.skipped)


VERIFIER = Checkpoint(
    "MoritzLaurer/deberta-v3-base-zeroshot-v2.0",
    "8e7e5af5983a0ddb1a5b45a38b129ab69e2258e8",
    (
        "a1c8011b852ae46d6ac26160d358fa595861d261352885f8f7bfcd2811030d9f",
        "05402ffae6dd382a8491b1d29bfc139bec5d332662e86a026f433ce54c25c202",
        "6e8f2af78c828dcbd5243aac40fb87430376f0b8a9c288f4993df3ea3558d557",
    ),
    _ADAPTERS / "english.safetensors",
)
EMBEDDER = Checkpoint(
    "sentence-transformers/all-MiniLM-L6-v2",
    "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    (
        "953f9c0d463486b10a6871cc2fd59f223b2c70184f49815e7efbcab5d8908b41",
        "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037",
        "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db",
    ),
)
RANKER = Checkpoint(
    "cross-encoder/ms-marco-MiniLM-L6-v2",
    "233902d25c440f23af6f7d6e94d2946bac0bee0a",
    (
        "380e02c93f431831be65d99a4e7e5f67c133985bf2e77d9d4eba46847190bacc",
        "d241a60d5e8f04cc1b2b3e9ef7a4921b27bf526d9f6050ab90f9267a1f9e5c66",
        "821d1aa69520101d6e0737f78a042ae25b19e5cb9160701909d10434f4aeb0ae",
    ),
)
MULTILINGUAL_VERIFIER = Checkpoint(
    "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7",
    "b5113eb38ab63efdd7f280f8c144ea8b13f978ce",
    (
        "bc7b85f164a17c1b007d87fb99d3676f4a4d2e6511d2288dd3f5334dc0f34e6b",
        "e23095eb61ba944c7be3a5d3e8ec19e37ce7ced0daa03550bde03e83c21b3f8a",
        "7c8e29f1115986d032e92b0fbaa0bdef1062a46f658b08705f237c05014a8541",
    ),
    _ADAPTERS / "multilingual.safetensors",
    skipped=260,  # a space by itself, which is a tenth of the tokens in Spanish
)
MULTILINGUAL_EMBEDDER = Checkpoint(
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    (
        "6300193cb75e01cf80c96decef7187dfb33094d97cc1490b7ead6ff134476e4e",
        "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
        "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
    ),
)
#: Each set's verifier, its embedder and any ranker.
CHECKPOINTS = {
    Languages.ENGLISH: (VERIFIER, EMBEDDER, RANKER),
    Languages.MULTILINGUAL: (MULTILINGUAL_VERIFIER, MULTILINGUAL_EMBEDDER),
}
DOWNLOAD_SIZES = {Languages.ENGLISH: "560 MB", Languages.MULTILINGUAL: "1.1 GB"}


@dataclass(frozen=True)
class OnnxModels:
    verifier: Encoder
    embedder: Encoder
    ranker: Encoder | None = None

    @classmethod
    def load(cls, models_dir: Path, languages: Languages) -> "OnnxModels":
        return cls(*(checkpoint.load(models_dir) for checkpoint in CHECKPOINTS[languages]))

    def verify(self, premise: str, hypothesis: str) -> dict[str, float]:
        """One at a time: activations are rounded by batch, so a batch would move the outputs."""
        [logits] = self.verifier.logits([(premise, hypothesis)])
        return dict(zip(OUTPUTS, logits.tolist(), strict=True))

    def answers(self, pairs: list[tuple[str, str]]) -> list[float]:
        """The log-odds that each pair's second text answers its first."""
        assert self.ranker, "only the English models have a ranker"
        return [float(logit) for (logit,) in self.ranker.logits(pairs)]


def missing(models_dir: Path, languages: Languages) -> list[Checkpoint]:
    """The models that are absent: all, if the folder can't be read, where `Path.is_dir` raises."""
    return [each for each in CHECKPOINTS[languages] if not os.path.isdir(each.folder(models_dir))]


def damaged(models_dir: Path, languages: Languages) -> dict[Checkpoint, str]:
    """The models whose files are absent or fail their checksums, each with its fault."""
    return {each: fault for each in CHECKPOINTS[languages] if (fault := each.fault(models_dir))}


def stamps(models_dir: Path, languages: Languages) -> list[tuple[int, ...]]:
    """A value that changes when a model's file does. It reads none of them."""
    found: list[tuple[int, ...]] = []
    for checkpoint in CHECKPOINTS[languages]:
        for name in (GRAPH, TOKENIZER):
            with suppress(OSError):
                stat = (checkpoint.folder(models_dir) / name).stat()
                found.append((stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns))
    return found


def pull(
    models_dir: Path,
    languages: Languages,
    source: Path | None = None,
    report: Callable[[str], object] = lambda _: None,
) -> None:
    """Fetch and convert what is missing or damaged, from the hub or `source`, or raise ConfigError.

    A model's folder appears whole or not at all, and processes that pull at once take turns.
    """
    from filelock import FileLock

    if not damaged(models_dir, languages):
        return
    try:
        models_dir.mkdir(parents=True, exist_ok=True)
        with FileLock(models_dir / "pull.lock"):
            for checkpoint, fault in damaged(models_dir, languages).items():
                if checkpoint not in missing(models_dir, languages):
                    report(f"{fault}, and is built again")
                downloads = models_dir / f"{checkpoint.name}.download"
                if source is None:
                    report(f"Fetching {checkpoint.repository}")
                    download(checkpoint, downloads)
                report(f"Converting {checkpoint.name}")
                try:
                    original = source / checkpoint.name if source else downloads
                    _install(checkpoint, original, checkpoint.folder(models_dir))
                finally:
                    shutil.rmtree(downloads, ignore_errors=True)
    except OSError as error:
        raise ConfigError(f"the models could not be installed: {error}") from error


def download(checkpoint: Checkpoint, folder: Path) -> None:
    """Download the checkpoint.

    It turns the hub's telemetry off for the whole process, so a grader calls it in a separate one.
    """
    os.environ.update(HF_HUB_DISABLE_TELEMETRY="1", HF_XET_TELEMETRY_ENABLED="0")
    from huggingface_hub import constants, hf_hub_download

    constants.HF_HUB_DISABLE_TELEMETRY = True  # the variable is read only at the first import
    try:
        for name in _FILES:
            hf_hub_download(
                checkpoint.repository, name, revision=checkpoint.revision, local_dir=folder
            )
    except Exception as error:  # the hub's, its HTTP client's or its transfer library's
        raise ConfigError(
            f"{checkpoint.repository} could not be fetched ({type(error).__name__})"
        ) from error


def _install(checkpoint: Checkpoint, original: Path, folder: Path) -> None:
    from tilsit.infrastructure.onnx.convert import to_onnx

    for name, sha256 in zip(_FILES, checkpoint.sha256s, strict=True):
        if sha256_of(original / name) != sha256:
            raise ConfigError(
                f"{original / name} is not that of {checkpoint.repository}@{checkpoint.revision}"
            )
    partial = folder.with_name(f"{folder.name}.partial")
    partial.mkdir(exist_ok=True)
    graph = to_onnx(original, checkpoint.adapter).SerializeToString()
    (partial / GRAPH).write_bytes(graph)
    write_checksum(partial, hashlib.sha256(graph).hexdigest())
    shutil.copyfile(original / TOKENIZER, partial / TOKENIZER)
    if fault := fault_in(partial, checkpoint.sha256s[_FILES.index(TOKENIZER)]):
        raise ConfigError(f"the models could not be installed: {fault} as soon as it is written")
    try:
        Encoder(partial)
    except Exception as error:  # the readers' errors share no other base
        name = type(error).__name__
        raise ConfigError(f"{checkpoint.name} can't be loaded on this machine ({name})") from error
    if folder.is_symlink() or folder.is_file():
        folder.unlink()
    elif folder.exists():
        shutil.rmtree(folder)
    partial.rename(folder)


def _end_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)  # which returns when the parent has gone, however it went
    os._exit(1)


if __name__ == "__main__":  # how a grader pulls, in a process of its own
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        pull(Path(sys.argv[1]), Languages(sys.argv[2]))
    except ConfigError as failure:
        sys.exit(str(failure))
