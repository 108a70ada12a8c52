"""The guard's writer for a proxied call, and the one whose bytes only pass."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from tilsit.application.grading.grader import Grader
from tilsit.application.guard.examiner import LocalExaminer
from tilsit.application.guard.gate import Stream
from tilsit.application.guard.loop import Guard, Outcome
from tilsit.application.guard.retry import Retry
from tilsit.application.guard.writer import Draft, NoAnswer
from tilsit.application.proxy.call import ProxiedCall
from tilsit.application.proxy.dialect import NEVER_REPAIRED, UpstreamReply
from tilsit.application.proxy.events import EventReader, json_object
from tilsit.application.proxy.http import (
    Caller,
    Received,
    Upstream,
)
from tilsit.domain.case import Case
from tilsit.domain.result import Reason

GRADE_ID = "x-tilsit-grade-id"

#: Told a response's id where the upstream's copy isn't what the caller got, the id of a copy
#: that is, if any, and the grade's id.
OnAltered = Callable[[str, str | None, str], Awaitable[None]]


class Exchange:
    """The guard's writer for a proxied call. `first` is the upstream's 2xx to the call as sent."""

    passes_on: tuple[type[Exception], ...] = ()
    usage_estimated = False

    def __init__(
        self,
        call: ProxiedCall,
        first: Received,
        caller: Caller,
        *,
        grader: Grader,
        upstream: Upstream,
        on_altered: OnAltered,
    ) -> None:
        self.notes = call.notes
        self._call, self._first, self._caller = call, first, caller
        self._grader, self._upstream, self._on_altered = grader, upstream, on_altered
        self._why_fixed = call.dialect.why_fixed()
        self._is_finished = True

    def case(self, answer: str, draft: Draft[UpstreamReply] | None) -> Case:
        if not self._is_finished:
            raise self._call.unjudged(Reason.NOTHING_TO_JUDGE, "The reply is no finished answer.")
        return self._call.case(answer, draft.output if draft else None)

    def why_no_retry(self) -> str | None:
        why = self._why_fixed
        if any(reply.has_acted for reply in self._call.replies):
            why = "the upstream's own tools have run"
        elif any(reply.declines for reply in self._call.replies):
            why = why or "the upstream declined it"
        return why and NEVER_REPAIRED.format(why)

    def _new_reply(self) -> UpstreamReply:
        self._call.replies.append(reply := self._call.dialect.new_reply())
        return reply

    def _draft(self, reply: UpstreamReply, retry: Retry | None) -> Draft[UpstreamReply]:
        if retry is not None:
            may_be_empty = reply.was_stopped or (retry.released and not reply.calls_a_tool)
            reply.discard_calls()
            if reply.has_failed or not (reply.text.strip() or may_be_empty):
                raise NoAnswer("the new attempt had no text")
        is_fixed = bool(self._why_fixed) or reply.has_acted
        return Draft(reply.text, reply, not reply.was_stopped, reply.calls_a_tool, is_fixed)

    @asynccontextmanager
    async def _received(self, retry: Retry | None) -> AsyncIterator[Received]:
        if retry is None:
            try:
                yield self._first
            finally:
                self._first.close()
            return
        request = self._call.with_body(self._call.dialect.for_a_retry(retry))
        async with self._upstream.send(request) as received:
            if received.status != 200 or received.is_a_stream != self._first.is_a_stream:
                raise NoAnswer(f"the upstream answered {received.status}")
            yield received

    async def _note_if_altered(self, shown: UpstreamReply, outcome: Outcome[UpstreamReply]) -> None:
        """`shown` is the reply whose id the caller has."""
        delivered, draft = outcome.draft.output, outcome.draft
        if not self._call.dialect.is_remembered or draft.fixed or draft.calls_a_tool:
            return
        delivery = outcome.result.delivery if outcome.result else None
        is_cut = delivery is not None and delivery.text is not None
        if outcome.result and isinstance(shown.id, str) and (is_cut or delivered is not shown):
            successor = None if is_cut or not isinstance(delivered.id, str) else delivered.id
            await self._on_altered(shown.id, successor, outcome.result.id)


class PassingExchange(Exchange):
    """The exchange in `shadow` and `async` mode: bytes pass through, and are graded later."""

    async def run(self) -> None:
        examiner = LocalExaminer(self._grader, stream=True)
        headers = [*self._first.headers, (GRADE_ID, str(examiner.grade_id))]
        await self._caller.start(self._first.status, headers)
        await Guard(self, examiner, self._call.terms).run()

    async def write(self, retry: Retry | None, stream: Stream | None) -> Draft[UpstreamReply]:
        reply, events, body = self._new_reply(), EventReader(), bytearray()
        async for chunk in self._first.chunks():
            if self._first.is_a_stream:
                for event in events.feed(chunk):
                    reply.read_event(event)
            else:
                body += chunk
            if reply.has_ended:
                self._caller.has_it_all()
            await self._caller.write(
                self._upstream.without_key(chunk) if reply.has_failed else chunk
            )
        self._caller.has_it_all()
        await self._caller.write(b"", is_last=True)
        self._is_finished = not reply.has_failed
        if not self._first.is_a_stream:
            self._is_finished = reply.read_whole(json_object(bytes(body)) or {})
        return self._draft(reply, None)
