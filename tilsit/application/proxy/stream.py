"""Guarding a proxied stream."""

import asyncio
from collections import deque
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress

from tilsit.application.guard.examiner import LocalExaminer
from tilsit.application.guard.gate import Gate, Stream
from tilsit.application.guard.loop import Guard, Outcome
from tilsit.application.guard.retry import Retry
from tilsit.application.guard.stopping import Stopped
from tilsit.application.guard.writer import Draft, NoAnswer
from tilsit.application.proxy.dialect import (
    ANSWER,
    UpstreamReply,
)
from tilsit.application.proxy.events import EventReader, Json, StreamEvent
from tilsit.application.proxy.exchange import GRADE_ID, Exchange
from tilsit.application.proxy.http import (
    Received,
    SendBuffer,
    UpstreamFailed,
)
from tilsit.application.proxy.relay import Relay

#: After a stream's last event, how long its end is waited for, to keep the connection.
_LINGER_S = 1.0


class _Failed(Exception):
    """The upstream's stream ended in an error event."""


class StreamExchange(Exchange):
    """The exchange for a streamed reply, which is repaired as it flows."""

    async def run(self) -> None:
        """Raises UpstreamFailed for a broken stream, once what came of it has been sent."""
        call, examiner = self._call, LocalExaminer(self._grader, stream=True)
        self._buffer = SendBuffer(self._caller)
        first = self._new_reply()
        self._relay = Relay(call.dialect.outgoing(first, call), self._buffer, call, call.terms)
        headers = [*self._first.headers, (GRADE_ID, str(examiner.grade_id))]
        await self._caller.start(self._first.status, headers)
        stream = Stream(examiner, call.terms, judged=not self._why_fixed)
        try:
            try:
                await self._deliver(first, await Guard(self, examiner, call.terms, stream).run())
            except _Failed:
                self._relay.end()
            except UpstreamFailed:
                self._relay.end()
                await self._buffer.flush()
                raise
            await self._buffer.flush()
            await self._caller.write(b"", is_last=True)
        finally:
            self._buffer.drop()

    async def write(self, retry: Retry | None, stream: Stream | None) -> Draft[UpstreamReply]:
        assert stream is not None
        reply = self._new_reply() if retry else self._call.replies[0]
        #: Each event's logprobs, with where its text ends.
        logprobs: deque[tuple[int, Json]] = deque()

        def emit(text: str, settled: int) -> None:
            if retry is None and settled:
                return self._relay.release(settled)
            passed = []
            while logprobs and logprobs[0][0] <= settled:
                passed.append(logprobs.popleft()[1])
            return self._relay.say(text, passed)

        gate = stream.open(
            self._call.sources,
            emit,
            may_call_tools=retry is None and self._call.dialect.offers_tools,
            may_stop=lambda _will_retry: not self.why_no_retry(),
        )
        try:
            async with self._received(retry) as received:
                reading = self._read(received, reply, gate, logprobs if retry else None)
                reply.was_stopped = not (await gate.until_stopped(reading) or reply.has_ended)
        except NoAnswer:
            self._call.replies.pop()
            raise
        self.usage_estimated = self._call.is_usage_estimated
        if reply.has_failed and retry is None:
            raise _Failed
        self._logprobs = logprobs
        return self._draft(reply, retry)

    async def _read(
        self,
        received: Received,
        reply: UpstreamReply,
        gate: Gate,
        logprobs: deque[tuple[int, Json]] | None,
    ) -> None:
        """The first attempt's events go to the relay. Of a retry's, only the text is kept."""
        fed = 0
        async with aclosing(_events(received, reply)) as batches:
            async for events in batches:
                for event in events:
                    if gate.is_stopped:
                        raise Stopped
                    reading = reply.read_event(event)
                    text = "".join(it.gap + it.text for it in reading.slots if it.channel == ANSWER)
                    fed += len(text)
                    if logprobs is None:
                        self._relay.add(self._without_key(event, reply), reading)
                    else:
                        logprobs.extend((fed, it) for it in reading.logprobs)
                    gate.feed(text)
                    if reading.turns and reply.calls_a_tool and logprobs is None:
                        gate.pause(calls_a_tool=True)
                await self._buffer.make_room()

    def _without_key(self, event: StreamEvent, reply: UpstreamReply) -> StreamEvent:
        if reply.has_failed and (raw := self._upstream.without_key(event.raw)) != event.raw:
            return StreamEvent.parse(raw)
        return event

    async def _deliver(self, first: UpstreamReply, outcome: Outcome[UpstreamReply]) -> None:
        relay, draft = self._relay, outcome.draft
        rest = outcome.text[len(outcome.released) :]
        if draft.output is first and outcome.text == draft.text and not relay.has_said:
            relay.release(len(draft.text))
        else:
            is_the_retrys = draft.output is not first and rest == draft.text
            relay.say(rest, [it for _, it in self._logprobs] if is_the_retrys else ())
        if len(self._call.replies) > 1 or first.was_stopped:
            relay.outgoing.usage = self._call.usage()
        await self._note_if_altered(first, outcome)
        self._caller.has_it_all()
        if first.was_stopped or (relay.has_said and not (draft.fixed or draft.calls_a_tool)):
            delivery = outcome.result.delivery if outcome.result else None
            is_cut = delivery is None or delivery.text is not None
            self._buffer.put(relay.outgoing.close(draft.output, is_cut=is_cut))
        else:
            relay.end()


async def _events(
    received: Received, reply: UpstreamReply
) -> AsyncGenerator[list[StreamEvent], None]:
    reader, chunks = EventReader(), received.chunks()
    async for chunk in chunks:
        yield reader.feed(chunk)
        if reply.has_ended:
            break
    with suppress(TimeoutError, UpstreamFailed):
        while reply.has_ended:
            if (more := await asyncio.wait_for(anext(chunks, None), _LINGER_S)) is None:
                break
            yield reader.feed(more)
    yield reader.rest()
