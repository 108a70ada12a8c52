"""Guarding a proxied reply that isn't streamed."""

from collections import defaultdict

from pydantic_core import to_json

from tilsit.application.guard.examiner import LocalExaminer
from tilsit.application.guard.gate import Stream
from tilsit.application.guard.loop import Guard
from tilsit.application.guard.retry import Retry
from tilsit.application.guard.writer import Draft, NoAnswer
from tilsit.application.proxy.call import ProxiedCall
from tilsit.application.proxy.dialect import ANSWER, Channel, Slot, UpstreamReply, shared_start
from tilsit.application.proxy.events import json_object
from tilsit.application.proxy.exchange import GRADE_ID, Exchange
from tilsit.application.proxy.http import (
    Headers,
    UpstreamFailed,
)


class WholeExchange(Exchange):
    """The exchange for a reply that isn't streamed. One that passes is delivered byte for byte."""

    async def run(self) -> None:
        #: By reply, the headers that it came with, and its bytes unless it has been changed.
        self._came: dict[int, tuple[Headers, bytes | None]] = {}
        outcome = await Guard(self, LocalExaminer(self._grader), self._call.terms).run()
        reply = outcome.draft.output
        headers, body = self._came[id(reply)]
        if outcome.text != outcome.draft.text:
            replace_text(reply, [it for it in reply.slots if it.channel == ANSWER], outcome.text)
        if len(self._call.replies) > 1:
            self._call.dialect.restore(reply.whole)
            reply.whole |= {"usage": usage} if (usage := self._call.usage()) else {}
        if body is None or outcome.text != outcome.draft.text or len(self._call.replies) > 1:
            body = to_json(reply.whole)
        await self._note_if_altered(reply, outcome)
        assert outcome.result is not None
        headers = [*headers, (GRADE_ID, outcome.result.id)]
        await self._caller.reply(self._first.status, headers, body)

    async def write(self, retry: Retry | None, stream: Stream | None) -> Draft[UpstreamReply]:
        async with self._received(retry) as received:
            body = await received.body()
        reply = self._new_reply()
        if not reply.read_whole(json_object(body) or {}):
            if retry is not None:
                raise NoAnswer("the upstream gave no finished answer")
            if not reply.slots and self._call.in_text(body.decode(errors="replace")):
                raise UpstreamFailed("the upstream's reply can't be read, and holds what is barred")
            self._is_finished, body = False, self._upstream.without_key(body)
        leaked = screen_beside_the_answer(reply, self._call)
        self._came[id(reply)] = received.headers, None if leaked else body
        return self._draft(reply, retry)


def replace_text(reply: UpstreamReply, slots: list[Slot], text: str) -> None:
    """Put this in place of a whole reply's text, each part of which stays as far as it agrees."""
    slots, is_placed = slots or [reply.new_slot()], False
    for slot in slots:
        written = slot.text
        if not is_placed and slot is not slots[-1] and text.startswith(slot.gap + written):
            text = text[len(slot.gap + written) :]
            continue
        slot.text, is_placed = "" if is_placed else text.removeprefix(slot.gap), True
        reply.mend(slot, shared_start(written, slot.text))


def screen_beside_the_answer(
    reply: UpstreamReply, call: ProxiedCall, *, and_the_answer: bool = False
) -> bool:
    """Take out of a whole reply each other text that leaks. True if there was one."""
    channels: dict[Channel, list[Slot]] = defaultdict(list)
    for slot in reply.slots:
        if and_the_answer or slot.channel != ANSWER:
            channels[slot.channel].append(slot)
    leaking = [it for it in channels.values() if call.in_text("".join(s.text for s in it))]
    for slots in leaking:
        is_an_answer = slots[0].channel[1] == "content"
        draft = "".join(slot.text for slot in slots)
        replace_text(reply, slots, call.fallback_for(draft, "") if is_an_answer else "")
    return bool(leaking)
