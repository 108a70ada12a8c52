"""The local judge behind the `Judge` port. With no models it can only reject, and says so."""

import threading
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from tilsit.application.judges.base import JudgeRequest
from tilsit.application.judges.local import assessment, calling_off, excerpts, faithfulness, unread
from tilsit.application.judges.local.inference import Inference
from tilsit.application.judges.local.languages import Languages
from tilsit.application.judges.local.ports import Busy, Floats, ModelRuntime, Models
from tilsit.application.judges.local.prepared import Prepared
from tilsit.application.judges.local.weights import fitted
from tilsit.domain.case import Case
from tilsit.domain.claim import ClaimVerdict
from tilsit.domain.profile import Rules
from tilsit.domain.result import JudgeInfo, Reason
from tilsit.domain.verdict import JudgeFailed, Verdict, version_of
from tilsit.text.language import is_not_english

T = TypeVar("T")

LEXICAL = "lexical"
FULL = "nli"

#: Raise it with any change of code that moves ratings but not the fitted weights.
_REVISION = 6
#: Characters in a case above which reading it would hold up the event loop.
_LARGE_CASE = 12_000
#: The reading that takes as long as the models do on a usual case. Threads can't share it out.
_USUAL_WORK = 75_000
#: Kept back from the deadline, so that the judge's own reason for having no verdict is given.
_MARGIN_S = 0.01

_BY_WORDING = "Checked by wording alone, which can reject an answer but not pass it"
_WHY_ABSENT = {
    "fetching": "are still being fetched",
    "not_installed": "are not installed (run `tilsit models pull`)",
    "failed": "could not be had (see the log, or run `tilsit models pull`)",
}


class LocalJudge:
    """The multilingual models are fetched and loaded only once a case needs them."""

    def __init__(self, runtimes: Mapping[Languages, ModelRuntime]) -> None:
        self._runtimes, self._english = runtimes, runtimes[Languages.ENGLISH]

    def start(self) -> None:
        """Begin fetching or loading the English models in the background, as the first use does."""
        self._english.start()

    def close(self) -> None:
        for runtime in self._runtimes.values():
            runtime.close()

    async def judge(self, request: JudgeRequest) -> Verdict:
        """Short of time it gives no verdict, so that none depends on the load."""
        case, verdict = request.case, None
        if unread.languages_for(case) is Languages.ENGLISH:
            verdict = await self._in_english(request)
            if not assessment.lacks_a_language(verdict) or not await self._look(
                lambda: unread.has_multilingual_stretch(case), request
            ):
                return verdict
        if models := await self._models(Languages.MULTILINGUAL, request):
            return await self._by_models(models, Languages.MULTILINGUAL, request)
        why = self._why_absent(Languages.MULTILINGUAL)
        verdict = verdict or await self._in_english(request)
        return assessment.lacking_models(verdict, f"The multilingual models {why}.")

    def info(self, rules: Rules) -> JudgeInfo:
        return self._info(FULL if self._english.expects_models else LEXICAL, rules)

    def health(self) -> dict[str, Any]:
        """Models that were never to be fetched, or are on their way, are no problem."""
        state, other = self._english.state, self._runtimes[Languages.MULTILINGUAL]
        health = {
            "kind": "local",
            "tier": FULL if state == "ready" else LEXICAL,
            "models": state,
            "multilingual_models": other.state,
        }
        if (failure := self._english.failure) is not None:
            health["problem"] = f"The local judge is on its lexical tier: {failure}."
        elif other.failure is not None:
            health["problem"] = f"The local judge reads only English: {other.failure}."
        return health

    async def has_models(self) -> bool:
        """It waits for any that are on their way."""
        return await self._english.models() is not None

    async def embed(self, texts: Sequence[str]) -> Floats | None:
        """A unit vector for each text's first 250 words or so, or None with no models.

        Only the vectors of one call can be compared, since the texts' languages pick the model.
        """
        is_english = not any(map(is_not_english, texts))
        runtime = self._runtimes[Languages.ENGLISH if is_english else Languages.MULTILINGUAL]
        if (models := await runtime.models()) is None:
            return None
        return await runtime.run(lambda: models.embedder.embed(texts))

    async def relevance(self, query: str, texts: Sequence[str]) -> list[float] | None:
        """The log-odds that each text answers the query, or None with no models. English only."""
        models = await self._english.models()
        if models is None:
            return None
        return await self._english.run(lambda: models.answers([(query, text) for text in texts]))

    async def supported(self, case: Case) -> list[tuple[str, bool]] | None:
        """Each claim, and whether the sources support it; None if either went unread."""
        run = self._english.run
        if unread.languages_for(case) is Languages.ENGLISH:
            found = await self._supported(case, Languages.ENGLISH)
            if found is not None or not await run(lambda: unread.has_multilingual_stretch(case)):
                return found
        return await self._supported(case, Languages.MULTILINGUAL)

    async def _supported(self, case: Case, languages: Languages) -> list[tuple[str, bool]] | None:
        if (models := await self._runtimes[languages].models()) is None:
            return None

        def check() -> list[tuple[str, bool]] | None:
            prepared = Prepared.of(case, "strict", languages=languages)
            found = faithfulness.by_models(prepared, Inference(models, fitted(languages)))
            if prepared.foreign or found.unread:
                return None
            return [
                (case.answer[it.start : it.end], not it.is_faulty)
                for it in (checked.claim for checked in found.checked)
                if it.verdict is not ClaimVerdict.NO_CLAIM
            ]

        return await self._english.run(check)

    def _info(self, tier: str, rules: Rules) -> JudgeInfo:
        """One version covers both sets of models, so that mixed traffic is one series."""
        sets = [(fitted(name).digest, it.revisions) for name, it in self._runtimes.items()]
        version = version_of(tier, _REVISION, sets, *rules.version_parts)
        return JudgeInfo(kind="local", model=tier, version=version)

    async def _models(self, languages: Languages, request: JudgeRequest) -> Models | None:
        runtime, call_context = self._runtimes[languages], request.call_context
        # Only traffic looks for missing models again, so that a file is graded on one tier.
        runtime.start(retry=not call_context.is_batch or call_context.source.is_traffic)
        return await runtime.models(_seconds(request), call_context.priority)

    def _why_absent(self, languages: Languages) -> str:
        if (why := _WHY_ABSENT.get(self._runtimes[languages].state)) is None:
            raise JudgeFailed(Reason.TIMEOUT, "the local judge's models were still loading")
        return why

    async def _in_english(self, request: JudgeRequest) -> Verdict:
        if models := await self._models(Languages.ENGLISH, request):
            return await self._by_models(models, Languages.ENGLISH, request)
        why = self._why_absent(Languages.ENGLISH)
        axes, info = request.rules.weights, self._info(LEXICAL, request.rules)
        verdict = await self._look(
            lambda: assessment.by_wording(_prepared(request, Languages.ENGLISH), axes, info),
            request,
        )
        note = f"{_BY_WORDING}: the models {why}."
        return verdict.model_copy(update={"notes": (note, *verdict.notes)})

    async def _by_models(
        self, models: Models, languages: Languages, request: JudgeRequest
    ) -> Verdict:
        rules, memo = request.rules, request.call_context.memo
        info = self._info(FULL, rules)

        def assess(called_off: threading.Event) -> Verdict:
            inference = Inference(models, fitted(languages), called_off.is_set, memo)
            return assessment.by_models(
                _prepared(request, languages), rules.weights, inference, info
            )

        return await self._in_turn(assess, request)

    async def _look(self, work: Callable[[], T], request: JudgeRequest) -> T:
        """Work that needs no model. Only that on a large case leaves the event loop."""
        if request.case.size <= _LARGE_CASE:
            return work()
        return await self._in_turn(lambda _: work(), request)

    async def _in_turn(self, assess: Callable[[threading.Event], T], request: JudgeRequest) -> T:
        """In a thread, if the work ahead leaves time. It stops once nobody waits for it."""
        called_off, size = threading.Event(), 1 + excerpts.expected_work(request.case) / _USUAL_WORK

        def work() -> T:
            with calling_off.until(called_off):
                return assess(called_off)

        try:
            priority = request.call_context.priority
            return await self._english.run(work, _seconds(request), priority, size)
        except Busy:
            raise JudgeFailed(Reason.OVERLOADED, "the local judge's queue was too long") from None
        except TimeoutError:
            raise JudgeFailed(Reason.TIMEOUT, "the local judge did not finish in time") from None
        finally:
            called_off.set()


def _prepared(request: JudgeRequest, languages: Languages) -> Prepared:
    memo = request.call_context.memo.setdefault(languages, {})
    prepared = Prepared.of(
        request.case, request.rules.sources, request.since, memo.get("sources"), languages=languages
    )
    memo["sources"] = prepared.sources
    return prepared


def _seconds(request: JudgeRequest) -> float | None:
    call_context = request.call_context
    return None if call_context.deadline is None else call_context.seconds_left() - _MARGIN_S
