"""Wires the local judge and the cascade."""

from collections.abc import Callable
from pathlib import Path

from tilsit.application.judges.base import Judge
from tilsit.application.judges.cascade import Cascade
from tilsit.application.judges.local.judge import LocalJudge
from tilsit.application.judges.local.languages import Languages
from tilsit.application.judges.local.weights import fitted
from tilsit.domain.errors import ConfigError
from tilsit.infrastructure.onnx.models import CHECKPOINTS, damaged, pull
from tilsit.infrastructure.onnx.runtime import Runtime
from tilsit.settings.local import LocalSettings


def local_judge(settings: LocalSettings) -> LocalJudge:
    folder, downloads = settings.models_dir, settings.model_downloads
    return LocalJudge(
        {
            it: Runtime(folder, it, downloads=downloads, threads=settings.model_threads)
            for it in Languages
        }
    )


def cascade(settings: LocalSettings, local: Judge, llm: Judge) -> Judge:
    return Cascade(
        local,
        llm,
        share=settings.cascade_share,
        audit_share=settings.audit_share,
        typical=fitted().typical,
    )


def pull_models(
    settings: LocalSettings,
    source: Path | None,
    report: Callable[[str], object],
    *,
    english_only: bool,
) -> None:
    for languages in [Languages.ENGLISH] if english_only else Languages:
        is_offered = source is None or any(
            (source / it.name).exists() for it in CHECKPOINTS[languages]
        )
        if is_offered or languages is Languages.ENGLISH:
            pull(settings.models_dir, languages, source, report)
        else:
            report(f"{source} holds no {languages} models, so they are left out")


def require_models(settings: LocalSettings, report: Callable[[str], object]) -> None:
    """Fetch the English ones if need be, or raise ConfigError if downloads are off."""
    if settings.model_downloads:
        pull(settings.models_dir, Languages.ENGLISH, None, report)
    elif damaged(settings.models_dir, Languages.ENGLISH):
        raise ConfigError("this needs the local judge's models: run `tilsit models pull`")
