"""The guard's loop, which Python programs, graphs and the proxy all run."""

import logging
from dataclasses import dataclass
from typing import Generic, TypeVar

from tilsit.application.checks.leaks import GROUNDING
from tilsit.application.guard.endings import ending, gap_before
from tilsit.application.guard.examiner import Examiner, Graded, ungraded
from tilsit.application.guard.faults import before_the_first, blocked_by, faults_in, rank
from tilsit.application.guard.gate import Gate, Stream, is_withheld_beside_a_call
from tilsit.application.guard.leaks import WITHHELD, LeakScreen
from tilsit.application.guard.retry import Retry
from tilsit.application.guard.terms import Terms
from tilsit.application.guard.writer import Draft, Unjudged, Writer
from tilsit.domain.case import Case
from tilsit.domain.delivery import Cause, Delivered, Delivery, Withheld
from tilsit.domain.errors import TilsitError
from tilsit.domain.result import Reason, Result, Status
from tilsit.text.encoding import well_formed

log = logging.getLogger(__name__)
D = TypeVar("D")

_RETRY_FAILED = "The answer could not be written again: {}."
_UNFINISHED = "The stream ended early, so the answer was not judged as a whole."


@dataclass
class Outcome(Generic[D]):
    """The end of a guarded answer.

    `text` is all that the user gets, of which a stream has released `released`.
    """

    draft: Draft[D]
    text: str
    result: Result | None
    case: Case | None = None
    released: str = ""


@dataclass
class _Attempt(Generic[D]):
    number: int
    draft: Draft[D]
    graded: Graded | None
    faults: list[Withheld]


class Guard(Generic[D]):
    """Guards one answer. Give a `stream` only under terms that are enforced.

    A streamed draft that is a single sentence is graded whole before it is released, and so is any
    draft with no stream.
    """

    def __init__(
        self, writer: Writer[D], examiner: Examiner, terms: Terms, stream: Stream | None = None
    ) -> None:
        self._writer, self._examiner, self._terms, self._stream = writer, examiner, terms, stream
        self._number = 0
        self._notes: list[str] = []
        self._whole: list[_Attempt[D]] = []
        self._withheld: list[Withheld] = []
        #: The last draft that went through a gate, unless a later one was graded whole.
        self._streamed: tuple[Draft[D], Gate] | None = None
        self._is_over = False

    async def run(self) -> Outcome[D]:
        """Raises what the generator's first call raises, and nothing of its own."""
        if not self._terms.enforced:
            draft = await self._writer.write(None, None)
            graded = await self._graded(draft.text, draft, hold=False)
            if graded:
                await self._examiner.keep([graded])
            return Outcome(draft, draft.text, *_parts_of(graded))
        try:
            await self._attempts()
            if self._streamed:
                return await self._end_stream(*self._streamed)
            return await self._deliver_the_best()
        except BaseException:
            self._examiner.keep_soon(self._unfinished())
            raise
        finally:
            if self._stream:
                self._stream.close()

    async def _attempts(self) -> None:
        retry, stream = None, self._stream
        if stream:
            stream.may_retry = lambda: self._has_a_retry() and not self._writer.why_no_retry()
        while True:
            try:
                draft = await self._writer.write(retry, stream)
            except Exception as error:
                self._is_over = True
                if retry is None or isinstance(error, self._writer.passes_on):
                    if retry is None and stream and stream.gate:
                        await stream.gate.settle()
                    raise
                return self._note_the_failure(error)
            gate = stream.gate if stream else None
            if gate and (gate.has_begun or gate.released):
                retry = await self._review_stream(draft, gate)
            else:
                retry = await self._review_whole(draft)
            if retry is None:
                self._is_over = True
                return None
            self._number += 1
            if stream:
                stream.attempt, stream.released, stream.gate = self._number, retry.released, None

    def _note_the_failure(self, error: Exception) -> None:
        """Note a retry's error. It isn't raised, as unguarded the host would have had an answer."""
        is_known = isinstance(error, TilsitError)
        log.warning("The answer could not be written again", exc_info=None if is_known else error)
        self._notes.append(_RETRY_FAILED.format(error if is_known else type(error).__name__))
        if (gate := self._stream and self._stream.gate) and self._stream:
            gate.halt()
            if gate.released != self._stream.released:
                draft = self._streamed[0] if self._streamed else self._whole[-1].draft
                self._streamed = Draft("", draft.output, complete=False), gate

    def _has_a_retry(self) -> bool:
        return not self._is_over and self._number < self._terms.max_regenerations

    def _may_retry(self, draft: Draft[D]) -> bool:
        if why := self._writer.why_no_retry():
            self._notes.append(why)
        return not (why or draft.calls_a_tool)

    async def _review_stream(self, draft: Draft[D], gate: Gate) -> Retry | None:
        assert self._stream is not None
        await gate.settle(calls_a_tool=draft.calls_a_tool)
        self._streamed = draft, gate
        if (fault := gate.fault) is None or not (self._has_a_retry() and self._may_retry(draft)):
            return None
        self._withheld.append(fault.withheld)
        self._stream.gap = gap_before(fault.text)
        feedback = fault.result.feedback or ""
        return Retry(self._number + 1, feedback, gate.released, fault.withheld.text, fault.result)

    async def _review_whole(self, draft: Draft[D]) -> Retry | None:
        graded = await self._graded(draft.text, draft)
        faults = self._faults_of(draft, graded)
        self._whole.append(_Attempt(self._number, draft, graded, faults))
        self._streamed = None
        if graded is None or not graded.result.regenerate:
            return None
        if (self._stream and not self._has_a_retry()) or not self._may_retry(draft):
            graded.result = graded.result.model_copy(update={"regenerate": False})
            return None
        return Retry(self._number + 1, graded.result.feedback or "", "", draft.text, graded.result)

    async def _graded(self, answer: str, draft: Draft[D], *, hold: bool = True) -> Graded | None:
        case = None
        try:
            if (case := self._writer.case(answer, draft)) is None:
                return None
            if self._number and not self._stream:  # a stream is one answer, however it came about
                case = case.model_copy(update={"attempt": case.attempt + self._number})
            return await self._examiner.grade(case, hold=hold)
        except Unjudged as unjudged:
            return Graded(unjudged.result, unjudged.case)
        except Exception as error:
            return Graded(ungraded(error), case or self._case_or_none(""))

    def _faults_of(self, draft: Draft[D], graded: Graded | None) -> list[Withheld]:
        """The draft's faults.

        If its grade failed open, they are any leak and whatever an earlier attempt found false.
        """
        rules = self._terms.rules
        if graded is None or graded.result.status is Status.PENDING:
            return []
        screen = LeakScreen(rules, graded.case)
        is_checked = any(check.name == GROUNDING for check in graded.result.checks)
        if not is_checked and (leak := screen.find(draft.text)):
            graded.result = blocked_by(leak, graded.result, rules)
        if graded.result.has_verdict:
            return faults_in(graded.result, draft.text, rules, self._number)
        known = [*self._withheld, *(it for earlier in self._whole for it in earlier.faults)]
        return [
            it.model_copy(update={"attempt": self._number})
            for it in known
            if (it.is_false or it.is_barred) and it.text and it.text in draft.text
        ]

    async def _deliver_the_best(self) -> Outcome[D]:
        last, graded = self._whole[-1], [it for it in self._whole if it.graded]
        if last.graded is None:  # a tool call, after which the turn goes on
            await self._examiner.keep([it.graded for it in graded if it.graded])
            earlier = graded[-1].graded if graded else None
            return Outcome(last.draft, last.draft.text, *_parts_of(earlier))
        best = max(reversed(graded), key=lambda it: rank(it.graded.result, it.faults))  # type: ignore[union-attr]
        assert best.graded is not None
        kept, text, faults = self._what_is_left(best)
        withheld = [fault for it in self._whole if it is not best for fault in it.faults]
        self._withheld = sorted([*self._withheld, *withheld, *faults], key=lambda it: it.attempt)
        self._account(best.graded, text, kept if faults else None, best.number)
        grades = [best.graded] if self._stream else [it.graded for it in graded if it.graded]
        await self._examiner.keep(grades)
        result = best.graded.result.model_copy(update={"regenerate": False})
        return Outcome(best.draft, text, result, best.graded.case)

    def _what_is_left(self, best: _Attempt[D]) -> tuple[str, str, list[Withheld]]:
        """The part of the draft that is kept, the whole text for the user, and what it lacks."""
        draft, terms = best.draft, self._terms
        if draft.fixed:
            faults = [it for it in best.faults if it.cause is Cause.LEAK]
        elif draft.calls_a_tool:
            faults = [it for it in best.faults if is_withheld_beside_a_call(it)]
        else:
            faults = [it for it in best.faults if terms.withholds(it)]
        if not faults:
            return draft.text, draft.text, []
        is_all_lost = any(it.is_barred for it in faults) or terms.on_reject == "fallback"
        kept = "" if is_all_lost else before_the_first(faults, draft.text)
        if draft.calls_a_tool:
            return kept, kept, faults
        return kept, kept + self._ending(kept, draft.text[len(kept) :]), faults

    def _ending(self, kept: str, withheld: str) -> str:
        fallback = self._terms.fallback_for(self._case_or_none(kept), kept + withheld, kept)
        return ending(kept, withheld, fallback)

    async def _end_stream(self, draft: Draft[D], gate: Gate) -> Outcome[D]:
        if (held := gate.fault) and draft.complete and not self._terms.withholds(held.withheld):
            self._withheld = [it for it in self._withheld if it is not held.withheld]
            await gate.resume()
        fault, kept = gate.fault, gate.released
        is_cut, text = fault is not None or not draft.complete, kept
        if fault and not any(it is fault.withheld for it in self._withheld):
            self._withheld.append(fault.withheld)
        if is_cut and not draft.calls_a_tool:
            text += self._ending(kept, fault.text if fault else "")
            gate.emit(text[len(kept) :], 0)
        self._withheld[:0] = [fault for it in self._whole for fault in it.faults]
        written = kept
        if fault:
            written += gap_before(fault.text) + fault.withheld.text
        graded: Graded | None
        if fault and fault.withheld.cause is Cause.LEAK:  # no judge is asked about a leak
            graded = Graded(fault.result, self._case_or_none(written))
        elif (graded := await self._graded(written, draft)) is None:
            return Outcome(draft, text, None, released=text)
        graded.result = graded.result.model_copy(update={"regenerate": False})
        self._account(graded, text, kept if is_cut else None, bool(self._withheld))
        await self._examiner.keep([graded])
        return Outcome(draft, text, graded.result, graded.case, released=text)

    def _account(self, graded: Graded, text: str, kept: str | None, repairs: int) -> None:
        """Put the delivery on the grade. `kept` is None unless the answer was cut short."""
        if graded.result.status is Status.PENDING:
            return
        if kept is None:
            outcome = Delivered.REPAIRED if repairs else Delivered.UNCHANGED
        else:
            outcome = Delivered.CUT if kept.strip() else Delivered.FALLBACK
        withheld = [it.model_copy(update={"text": well_formed(it.text)}) for it in self._withheld]
        delivery = Delivery(
            outcome=outcome,
            attempts=self._number + 1,
            withheld=tuple(withheld),
            text=None if kept is None else well_formed(text),
            unchecked=self._stream.checks.unchecked if self._stream else 0,
            usage_estimated=self._writer.usage_estimated,
        )
        notes = [*graded.result.notes, *self._notes, *self._writer.notes]
        if kept is not None and withheld and withheld[-1].cause is Cause.LEAK:
            notes.append(WITHHELD)
        update = {"delivery": delivery, "notes": tuple(dict.fromkeys(notes))}
        graded.result = graded.result.model_copy(update=update)

    def _unfinished(self) -> list[Graded]:
        """What there is to store of an answer whose caller left, or whose first call broke."""
        if self._stream is None:
            return [it.graded for it in self._whole if it.graded]
        gate = self._stream.gate
        if not (released := gate.released if gate else self._stream.released):
            return []
        graded = Graded(
            Result.unjudged_for(Reason.NOTHING_TO_JUDGE, _UNFINISHED), self._case_or_none(released)
        )
        self._account(graded, released, None, bool(self._withheld))
        return [graded]

    def _case_or_none(self, answer: str) -> Case | None:
        try:
            return self._writer.case(answer, None)
        except Unjudged as unjudged:
            return unjudged.case
        except Exception:
            return None


def _parts_of(graded: Graded | None) -> tuple[Result | None, Case | None]:
    return (graded.result, graded.case) if graded else (None, None)
