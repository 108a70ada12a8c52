"""The demo's local judge, which works nothing out twice. Its verdicts are those of the real one."""

from collections.abc import Sequence
from functools import cache

from tilsit.application.call_context import Priority
from tilsit.application.judges.base import JudgeRequest
from tilsit.application.judges.local.judge import LocalJudge
from tilsit.application.judges.local.languages import Languages
from tilsit.application.judges.local.ports import Floats
from tilsit.domain.verdict import Verdict
from tilsit.infrastructure.onnx.models import OnnxModels
from tilsit.infrastructure.onnx.runtime import Runtime
from tilsit.settings.local import LocalSettings

#: The fields of the demo's cases that bear on a verdict. Its profiles all judge alike.
_JUDGED = {"query", "answer", "contexts", "history", "reference", "intent", "tool_calls"}


class RememberingJudge(LocalJudge):
    def __init__(self, settings: LocalSettings) -> None:
        folder, threads = settings.models_dir, settings.model_threads
        super().__init__(
            {
                it: _RememberingRuntime(folder, it, downloads=False, threads=threads)
                for it in Languages
            }
        )
        self._verdicts: dict[str, Verdict] = {}

    async def judge(self, request: JudgeRequest) -> Verdict:
        key = request.case.model_dump_json(include=_JUDGED)
        if key not in self._verdicts:
            self._verdicts[key] = await super().judge(request)
        return self._verdicts[key].model_copy(update={"judge": self.info(request.rules)})


class _RememberingModels:
    """Cases that differ by a passage ask the models much the same."""

    def __init__(self, models: OnnxModels) -> None:
        self.embedder = self
        self.verify = cache(models.verify)
        self._embed = cache(lambda *texts: models.embedder.embed(texts))
        self._answers = cache(lambda *pairs: models.answers(list(pairs)))

    def embed(self, texts: Sequence[str]) -> Floats:
        return self._embed(*texts)

    def answers(self, pairs: list[tuple[str, str]]) -> list[float]:
        return self._answers(*pairs)


class _RememberingRuntime(Runtime):
    _remembering: _RememberingModels | None = None

    async def models(  # type: ignore[override]
        self, seconds: float | None = None, priority: Priority = Priority.BATCH
    ) -> _RememberingModels | None:
        if self._remembering is None and (models := await super().models(seconds, priority)):
            self._remembering = _RememberingModels(models)
        return self._remembering
