"""Holds a stream's events, in their order, until the text in them has passed."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

from tilsit.application.guard.cutter import Cutter, Segment
from tilsit.application.guard.endings import ending
from tilsit.application.guard.leaks import FAR_CHARS
from tilsit.application.guard.terms import Terms
from tilsit.application.proxy.dialect import ANSWER, Channel, EventTexts, LeakFinder, Outgoing, Slot
from tilsit.application.proxy.events import Json, StreamEvent
from tilsit.application.proxy.http import SendBuffer


@dataclass
class _Text:
    """One channel. Once it `is_cut`, its `ending` takes the place of all past `settled`."""

    fed: int = 0
    settled: int = 0
    is_cut: bool = False
    ending: str = ""


class _Screened(_Text):
    """Text beside the answer, such as reasoning or another choice. Only a leak ends it."""

    def __init__(self, leaks: LeakFinder, terms: Terms, is_an_answer: bool) -> None:
        super().__init__()
        self._leaks, self._is_an_answer = leaks, is_an_answer
        self._cutter = Cutter(terms.rules.checks.banned_phrases)
        self._before = ""

    def feed(self, text: str) -> None:
        for segment in self._cutter.feed(text):
            self._check(segment)

    def finish(self) -> None:
        if self.settled < self.fed:
            self._check(self._cutter.rest())

    def _check(self, segment: Segment) -> None:
        if self.is_cut:
            return
        if not self._leaks.in_text(segment.text, self._before, segment.ahead):
            self.settled += len(segment.text)
            self._before = (self._before + segment.text)[-FAR_CHARS:]
            return
        self.is_cut = True
        if self._is_an_answer:
            fallback = self._leaks.fallback_for(self._before + segment.text, self._before)
            self.ending = ending(self._before, segment.text, fallback)


@dataclass(slots=True)
class _Span:
    slot: Slot
    text: _Text
    start: int
    end: int


@dataclass(slots=True)
class _Held:
    event: StreamEvent
    spans: list[_Span]
    closes: bool


class Relay:
    """Forwards the first attempt's events.

    Later attempts and the fallback text go through `say`.
    """

    def __init__(
        self, outgoing: Outgoing, buffer: SendBuffer, leaks: LeakFinder, terms: Terms
    ) -> None:
        self.outgoing = outgoing
        self.has_said = False
        self._buffer, self._leaks, self._terms = buffer, leaks, terms
        self._answer = _Text()
        self._others: dict[Channel, _Screened] = {}
        self._held: deque[_Held] = deque()
        self._is_over = False

    def add(self, event: StreamEvent, reading: EventTexts) -> None:
        if event.payload is None:  # a comment, which keeps the connection alive
            return self._buffer.put(event.raw)
        if event.data is None and self._leaks.in_text(event.payload.decode(errors="replace")):
            return None
        channels = [slot.channel for slot in reading.slots]
        choices = {number for number, _ in channels} | ({0} if reading.turns else set())
        spans = list(map(self._span, reading.slots))
        for channel, other in self._others.items():
            has_turned = channel not in channels or (channel[0], "content") in channels
            if channel[0] in choices and has_turned and channel[1] != "content":
                other.finish()
        self._held.append(_Held(event, spans, reading.closes))
        return self._drain()

    def release(self, settled: int) -> None:
        """So much of the first attempt's answer has passed."""
        self._answer.settled = settled
        self._drain()

    def say(self, text: str, logprobs: Sequence[Json] = ()) -> None:
        """Text that takes the place of the first attempt's rest."""
        if text:
            self._finish_the_others()
            like = next((it.event for it in self._held if self._answers_in(it)), None)
            self._buffer.put(self.outgoing.say(text, logprobs, None if self.has_said else like))
            self.has_said = True

    def end(self) -> None:
        """Send the first attempt's remaining events, less the text that hasn't passed."""
        self._answer.is_cut = self._is_over = True
        self._finish_the_others()

    def _finish_the_others(self) -> None:
        for other in self._others.values():
            other.finish()
        self._drain()

    def _span(self, slot: Slot) -> _Span:
        text = self._answer if slot.channel == ANSWER else self._others.get(slot.channel)
        if text is None:
            is_an_answer = slot.channel[1] == "content"
            text = self._others[slot.channel] = _Screened(self._leaks, self._terms, is_an_answer)
        start = text.fed + len(slot.gap)
        text.fed = start + len(slot.text)
        if isinstance(text, _Screened):
            text.feed(slot.text)
        return _Span(slot, text, start, text.fed)

    def _answers_in(self, held: _Held) -> list[_Span]:
        return [span for span in held.spans if span.text is self._answer]

    def _drain(self) -> None:
        while self._held:
            held = self._held[0]
            is_decided = all(it.end <= it.text.settled or it.text.is_cut for it in held.spans)
            if not is_decided or (held.closes and not self._is_over):
                return self._split(held)
            lost = [it for it in self._held.popleft().spans if it.end > it.text.settled]
            for span in lost:
                kept = span.slot.text[: max(span.text.settled - span.start, 0)]
                span.slot.text, span.text.ending = kept + span.text.ending, ""
                held.event.is_changed = True
            self._buffer.put(self.outgoing.forward(held.event, bool(lost)))
        return None

    def _split(self, held: _Held) -> None:
        """A sentence may end inside an event, and its part goes ahead. The logprobs stay behind."""
        for span in self._answers_in(held):
            if (size := min(span.end, self._answer.settled) - span.start) > 0:
                said, span.slot.text = span.slot.text[:size], span.slot.text[size:]
                span.start += size
                held.event.is_changed = True
                self._buffer.put(self.outgoing.say(said, (), held.event))
