"""One call through the proxy: the case that it makes, and what its attempts used."""

import math
import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from pydantic_core import to_json

from tilsit.application.grading.grader import Grader
from tilsit.application.guard.examiner import ungraded
from tilsit.application.guard.leaks import WITHHELD, LeakScreen
from tilsit.application.guard.terms import Terms
from tilsit.application.guard.writer import Unjudged, answered
from tilsit.application.proxy.dialect import Dialect, LeakFinder, UpstreamReply
from tilsit.application.proxy.events import Json, object_in
from tilsit.application.proxy.http import Request
from tilsit.domain.case import ALIASES, MAX_BODY_BYTES, Case, Generation, Mode, as_case
from tilsit.domain.errors import BadInput
from tilsit.domain.marks import decisive_length
from tilsit.domain.result import Reason, Source, new_id

_PASSAGES = ("contexts", *ALIASES["contexts"])
_FIELDS = (
    *("query", "contexts", "reference", "intent", "profile", "mode", "deadline_ms"),
    *("request_id", "case_id", "session_id", "variant", "metadata"),
)
_CHARACTERS_A_TOKEN = 4
_NO_ANSWER = {"role": "assistant", "content": ""}


class ProxiedCall(LeakFinder):
    """One call through the proxy. It raises BadInput for a fault in `fields`.

    `fields` is the body's `tilsit` object. A call that is `shed` is forwarded unjudged, and only
    screened for leaks.
    """

    def __init__(
        self, grader: Grader, request: Request, dialect: Dialect, fields: object, *, shed: bool
    ) -> None:
        self.request, self.dialect = request, dialect
        self.notes: list[str] = []
        self.replies: list[UpstreamReply] = []
        self._fields, self._shed = _checked(fields), shed
        self._started = time.monotonic()
        named = {name: it for name, it in self._fields.items() if name not in _PASSAGES}
        try:
            self._bare = bare = as_case(None, {"query": "", "answer": ""} | named)
            grader.begin(bare)
        except BadInput as error:
            raise BadInput(f"tilsit: {error}") from None
        policy, profiles = grader.pipeline.policy, grader.pipeline.profiles
        self.terms = Terms.of(policy, profiles, bare.profile, bare.intent, bare.mode)
        mode = grader.pipeline.mode_of(bare.mode, bare.profile)
        self._source = Source.SHADOW if mode is Mode.SHADOW else Source.LIVE

    def with_body(self, body: Json) -> Request:
        """A retry's request, less any idempotency key, which would bring the first reply back."""
        headers = [it for it in self.request.headers if it[0] != "idempotency-key"]
        return replace(self.request, headers=headers, body=to_json(body))

    def case(self, answer: str, reply: UpstreamReply | None) -> Case:
        """The case with this answer. Raises Unjudged if there is none to grade."""
        steps = reply.steps() if reply else []
        case = self._read(steps) if steps else self._unanswered
        if isinstance(case, Unjudged):
            raise case
        if reply and reply.declines and not answer.strip():
            raise self.unjudged(Reason.NOTHING_TO_JUDGE, "The reply has no text to judge.")
        try:
            case = answered(case, answer)
        except BadInput as error:
            raise self.unjudged(Reason.NOTHING_TO_JUDGE, f"Too large to grade: {error}.") from None
        return case.model_copy(update={"generation": self._generation()}) if reply else case

    def sources(self) -> Case | None:
        return None if isinstance(self._unanswered, Unjudged) else self._unanswered

    def unjudged(self, reason: Reason, note: str) -> Unjudged:
        unjudged = Unjudged(reason, note, self._bare)
        own = {"source": self._source, "case_id": self._bare.case_id}
        unjudged.result = unjudged.result.model_copy(update=own)
        return unjudged

    def in_text(self, text: str, before: str = "", ahead: str = "") -> bool:
        leaks = bool(text.strip()) and self._screen.find(text, before, ahead) is not None
        if leaks and WITHHELD not in self.notes:
            self.notes.append(WITHHELD)
        return leaks

    def fallback_for(self, draft: str, kept: str) -> str:
        return self.terms.fallback_for(self.sources(), draft, kept)

    @property
    def is_usage_estimated(self) -> bool:
        return any(reply.was_stopped for reply in self.replies)

    def usage(self) -> Json | None:
        """Of all the attempts. A cancelled stream reports none, so its tokens are estimated."""
        reported = [reply.usage for reply in self.replies if reply.usage]
        if not self.is_usage_estimated:
            return _sum(reported) if reported else None
        given, written = self.dialect.tokens
        case = self.sources()
        size = decisive_length(case) if case else len(self.request.body)
        prompt = next((it[given] for it in reported if _is_a_count(it.get(given))), _tokens(size))

        def estimate(reply: UpstreamReply) -> Json:
            output = _tokens(reply.characters)
            return {given: prompt, written: output, "total_tokens": prompt + output}

        total = _sum([reply.usage or estimate(reply) for reply in self.replies])
        details = {f"{given}_details": "cached_tokens", f"{written}_details": "reasoning_tokens"}
        return {name: {part: 0} for name, part in details.items()} | total

    @cached_property
    def _screen(self) -> LeakScreen:
        return LeakScreen(self.terms.rules, self.sources())

    @cached_property
    def _unanswered(self) -> Case | Unjudged:
        return self._read([])

    def _read(self, steps: Sequence[Json]) -> Case | Unjudged:
        """The conversation opens with an empty query, in case it has none of its own."""
        if self._shed:
            return self.unjudged(Reason.OVERLOADED, "The proxy was too busy to grade it.")
        found = self.dialect.conversation()
        messages = found["messages"] if isinstance(found["messages"], list) else None
        if messages is None:
            return self.unjudged(Reason.NOTHING_TO_JUDGE, "The request has no messages.")
        found["messages"] = [{"role": "user", "content": ""}, *messages, *(steps or [_NO_ANSWER])]
        fields = {name: it for name, it in self._fields.items() if name != "query"}
        try:
            case = as_case(None, found | fields)
        except BadInput as error:
            return self.unjudged(Reason.NOTHING_TO_JUDGE, f"The request can't be graded: {error}.")
        except Exception as error:
            return self.unjudged(Reason.INTERNAL_ERROR, *ungraded(error).notes)
        if case.size > MAX_BODY_BYTES:
            note = f"Too large to grade: it has more than {MAX_BODY_BYTES} characters."
            return self.unjudged(Reason.NOTHING_TO_JUDGE, note)
        if not self._bare.query:
            return case
        asked = {"role": "user", "content": case.query}  # it may hold the passages
        history = [*case.history, asked] if case.query != self._bare.query else case.history
        return as_case(case, {"query": self._bare.query, "history": history})

    def _generation(self) -> Generation:
        usage, model = self.usage() or {}, self.replies[-1].model or self.dialect.body.get("model")
        given, written = (usage.get(name) for name in self.dialect.tokens)
        return Generation(
            model=model.replace("\0", "")[:256] if isinstance(model, str) else None,
            input_tokens=given if _is_a_count(given) else None,
            output_tokens=written if _is_a_count(written) else None,
            latency_ms=round((time.monotonic() - self._started) * 1000, 2),
            retries=len(self.replies) - 1,
        )


def _checked(fields: object) -> dict[str, Any]:
    if not isinstance(fields, Mapping | None):
        raise BadInput("tilsit: it must be an object, with fields of a case")
    for name in fields or ():
        if name not in (*_FIELDS, *_PASSAGES):
            raise BadInput(f"tilsit: unknown field {name[:80]!r}; it takes {', '.join(_FIELDS)}")
    given = {name: it for name, it in (fields or {}).items() if it is not None}
    return {"request_id": new_id()} | given


def _is_a_count(value: object) -> bool:
    return type(value) is int and 0 <= value <= 10**9


def _tokens(characters: int) -> int:
    return math.ceil(characters / _CHARACTERS_A_TOKEN)


def _sum(usages: Sequence[Json]) -> Json:
    total: Json = {}
    for usage in usages:
        for name, value in usage.items():
            if isinstance(value, dict):
                total[name] = _sum([object_in(total.get(name)), value])
            elif type(value) in (int, float) and type(total.get(name)) in (int, float):
                total[name] += value
            elif value is not None or name not in total:
                total[name] = value
    return total
