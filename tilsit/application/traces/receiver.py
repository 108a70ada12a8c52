"""Taking in spans, and saying which of them can't be used."""

import asyncio
import logging
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache

from tilsit.application.traces.ports import (
    MOST_SPANS,
    MOST_TRACE_MB,
    Dropped,
    LateSessions,
    Owners,
    WaitingSpans,
)
from tilsit.domain.errors import BadInput
from tilsit.domain.messages import read_messages
from tilsit.domain.profile import Profiles
from tilsit.domain.traces.spans import outline_of, with_content
from tilsit.domain.traces.step import SentSpan, Step, StepKind
from tilsit.prompts import questions
from tilsit.prompts.rubric import system_prompt

log = logging.getLogger(__name__)

#: A trace that never falls quiet is looked at after this long.
LONGEST_WAIT_S = 900.0

_DROPPED = {
    Dropped.ERASED: "the trace's session has been deleted",
    Dropped.TOO_LARGE: f"a trace may have {MOST_SPANS:,} spans, and {MOST_TRACE_MB} MB of text",
}
_MOST_REASONS = 5
_WARN_EVERY_S = 60.0
_OPENING_CHARS = 60


@dataclass(frozen=True)
class Receipt:
    """How many spans were `rejected`, and a `message` that says why."""

    rejected: int
    message: str


class Receiver:
    """Reads spans as steps, and stores them.

    `wait_s` is how long a trace must have had no new span before it is looked at.
    """

    def __init__(
        self,
        store: WaitingSpans,
        sessions: LateSessions,
        profiles: Profiles,
        wait_s: float,
        now: Callable[[], float] = time.time,
    ) -> None:
        self._store = store
        self._sessions = sessions
        self._profiles = profiles
        self._wait_s = wait_s
        self._now = now
        self._warn_at = 0.0

    async def receive(self, spans: Iterable[SentSpan]) -> Receipt:
        """What it accepts is on disk when it returns. It iterates over `spans` in a thread."""
        traces, faults = await asyncio.to_thread(self._read, spans)
        now = self._now()
        dropped = await self._store.add(traces, now, now + self._wait_s, LONGEST_WAIT_S)
        await self._sessions.name(_owners_of(traces, dropped))
        for trace_id, why in dropped.items():
            faults[trace_id] = [_DROPPED[why]] * len(traces[trace_id])
        reasons = Counter(fault for found in faults.values() for fault in found)
        message = "; ".join(f"{n} of them: {why}" for why, n in reasons.most_common(_MOST_REASONS))
        message = message and f"Tilsit can't use {reasons.total()} of the spans. {message}."
        if message and now >= self._warn_at:  # not every exporter shows a partial success
            self._warn_at = now + _WARN_EVERY_S
            log.warning("%s", message)
        return Receipt(reasons.total(), message)

    def _read(
        self, spans: Iterable[SentSpan]
    ) -> tuple[dict[str, list[Step]], dict[str, list[str]]]:
        """The steps and the faults, by trace.

        A span whose content is at fault keeps its outline, or an earlier call would pass for the
        final one.
        """
        traces: dict[str, list[Step]] = defaultdict(list)
        faults: dict[str, list[str]] = defaultdict(list)
        for span in spans:
            step = None
            try:
                step = outline_of(span)
                step = with_content(step, span)
                if _is_a_judges_call(step):
                    step = step.without_text(kind=StepKind.ASIDE)
                elif step.kind is StepKind.MODEL:
                    self._profiles.rules_for((step.defaults | step.labels).get("profile"))
            except BadInput as error:
                faults[span.trace_id].append(str(error)[:400])
            if step is not None:
                traces[span.trace_id].append(step)
        return traces, faults


def _owners_of(traces: Mapping[str, list[Step]], dropped: Mapping[str, Dropped]) -> Owners:
    named = {id: it.session_id for id, steps in traces.items() for it in steps if it.session_id}
    return {**named, **{id: None for id, why in dropped.items() if why is Dropped.ERASED}}


def _is_a_judges_call(step: Step) -> bool:
    """A host or a gateway may trace Tilsit's calls to its judge. Grading one would make another."""
    first = read_messages(step.prompt[:1])
    return bool(first) and first[0].text.startswith(_judges_openings())


@cache
def _judges_openings() -> tuple[str, ...]:
    prompts = (system_prompt(Profiles().rules_for()), questions.LIST_CLAIMS)
    return tuple(prompt[:_OPENING_CHARS] for prompt in prompts)
