"""Finding a trace's final answers among its model calls, each with its sources."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from tilsit.application.traces.drafts import TracedDraft, is_label
from tilsit.application.traces.tree import Tree
from tilsit.domain.json_data import json_text
from tilsit.domain.sources import is_question
from tilsit.domain.traces.attributes import digest
from tilsit.domain.traces.step import Step, StepKind


@dataclass
class Answer:
    """A final answer, with the retrievals and the tool calls that were made for it."""

    draft: TracedDraft
    sources: list[Step] = field(default_factory=list)


def final_answers(tree: Tree) -> list[Answer]:
    """Those that have not been graded yet, in order."""
    finder = _Finder(tree)
    requests: dict[str | None, list[TracedDraft]] = defaultdict(list)
    for draft in finder.drafts():
        requests[tree.request_of(draft.step)].append(draft)
    finals = [final for drafts in requests.values() for final in finder.finals_among(drafts)]
    answers = [Answer(draft) for draft in sorted(finals, key=lambda draft: draft.step.end)]
    _share_out(finder.sources, answers, tree)
    return [answer for answer in answers if answer.draft.text is not None]


class _Finder:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self.sources = [
            step
            for step in tree.steps
            if step.kind.is_source and all(it.kind is not StepKind.ASIDE for it in tree.above(step))
        ]
        self._source_starts = sorted(source.start for source in self.sources)
        #: The model calls that could have written an answer, by their outermost flow.
        self.calls: dict[str | None, list[TracedDraft]] = defaultdict(list)
        self._flows: list[Step] = []
        models = [step for step in tree.steps if step.kind is StepKind.MODEL]
        # Of a client's span and a gateway's inside it, one may have been sent without its text.
        blank = {
            outer.id
            for step in models
            for outer in tree.above(step)
            if outer.kind is StepKind.MODEL and not (outer.reply or outer.closed or outer.failed)
        }
        for step in tree.steps:
            if step.id in blank or not (step.kind is StepKind.MODEL or step.kind.is_flow):
                continue
            above = [it for it in tree.above(step) if it.kind is not StepKind.OTHER]
            if all(it.kind.is_flow or it.id in blank for it in above):
                flows = [it.id for it in above if it.kind.is_flow]
                if step.kind is StepKind.MODEL:
                    calls = self.calls[flows[-1] if flows else None]
                    calls.append(TracedDraft.of_call(step, calls[-1] if calls else None))
                elif not flows:
                    self._flows.append(step)

    def drafts(self) -> list[TracedDraft]:
        """One for each outermost flow that wrote something, and each call outside them."""
        of_flows = filter(None, map(self._of_flow, self._flows))
        drafts = [*self.calls[None], *of_flows]
        return sorted(drafts, key=lambda it: ((it.flow or it.step).end, it.step.start))

    def finals_among(self, drafts: list[TracedDraft]) -> Iterator[TracedDraft]:
        """A request's last draft, and any earlier one that ended a turn of its own.

        Where that is no answer, it is given with no text, since its sources are not another's.
        """
        following: TracedDraft | None = None
        replied_to: set[str] = set()
        for draft in reversed(self._without_comments(drafts)):
            text = (draft.text or "").strip()
            is_a_turn = bool(text) and text in replied_to
            if following is None or is_a_turn or (text and draft.is_like(following)):
                is_stated = draft.flow is not None and digest(text) in draft.flow.returned
                is_no_answer = (draft.is_data and not is_stated) or self._is_searched_for(draft)
                yield replace(draft, text=None) if is_no_answer or draft.is_preparation else draft
                following = draft
            elif draft.step.graded:
                yield draft
            replied_to |= draft.earlier_answers
            replied_to.discard(text)

    def _of_flow(self, flow: Step) -> TracedDraft | None:
        """Its own output says which of its calls wrote the answer. Failing that, the last did."""
        calls = self.calls.get(flow.id, [])
        graded = [at for at, call in enumerate(calls) if call.step.graded]
        if flow.graded or flow.failed:
            return TracedDraft(flow, flow=flow) if calls or flow.graded else None
        calls = calls[graded[-1] + 1 :] if graded else calls
        said = (flow.said or "").strip()
        if writer := _writer_of(said, calls):
            return replace(writer, text=said, flow=flow)
        if graded and (said or not calls):
            return TracedDraft(flow, flow=flow)
        if not calls:
            return self._as_stated(flow) if self._has_answered_alone(flow) else None
        if said and not is_label(said) and flow.asked:  # the host's own text, or a translation
            asked = [call for call in calls if call.has_read(flow.asked)]
            if asked:
                return TracedDraft(flow, asked[-1].prompt, said, flow, asked[-1].unread)
            return replace(self._as_stated(flow), lacks_prompt=True)
        calls = self._without_comments(calls)
        returned = [it for it in calls if _is_among_the_outputs(it, flow)]
        is_over = calls[-1].text is not None
        return replace((returned if is_over and returned else calls)[-1], flow=flow)

    def _as_stated(self, flow: Step) -> TracedDraft:
        prompt = flow.prompt or [{"role": "user", "content": flow.asked}]
        return TracedDraft(flow, prompt, flow.said, flow)

    def _has_answered_alone(self, flow: Step) -> bool:
        """Whether a flow with no model call answered, and didn't only fetch or format passages."""
        if not (flow.asked and flow.said):
            return False
        own = [it for it in self.sources if any(up is flow for up in self._tree.above(it))]
        texts = [_text_of(passage) for source in own for passage in source.passages or ()]
        if flow.kind is StepKind.AGENT:
            return bool(own or flow.prompt) or not is_label(flow.said)
        texts += [source.result for source in own if source.result]
        return bool(texts) and not all(text in flow.said for text in texts)

    def _without_comments(self, drafts: list[TracedDraft]) -> list[TracedDraft]:
        kept: list[TracedDraft] = []
        for draft in drafts:
            if not (kept and draft.comments_on(kept[-1]) and self._is_next(kept[-1], draft)):
                kept.append(draft)
        return kept

    def _is_next(self, earlier: TracedDraft, later: TracedDraft) -> bool:
        """Whether no retrieval or tool began between them."""
        starts = self._source_starts
        return bisect_left(starts, earlier.step.end) >= bisect_left(starts, later.step.start)

    def _is_searched_for(self, draft: TracedDraft) -> bool:
        """Whether its text became a later retrieval's query."""
        text = (draft.text or "").strip()
        later = (it for it in self.sources if it.asked and it.start >= draft.step.end)
        return any((source.asked or "").strip() == text for source in later)


def _writer_of(said: str, calls: Sequence[TracedDraft]) -> TracedDraft | None:
    """The last call that wrote this, or else most of it: a host may add a list of sources."""
    written = [(call, text) for call in reversed(calls) if (text := (call.text or "").strip())]
    same = (call for call, text in written if text == said)
    part = (
        call
        for call, text in written
        if not is_label(text) and not is_label(said) and (text in said or said in text)
    )
    return next(same, None) or next(part, None)


def _is_among_the_outputs(call: TracedDraft, flow: Step) -> bool:
    """A graph's state may hold its rewritten question and its verdicts too, which don't count."""
    text = (call.text or "").strip()
    return call.is_prose and not is_question(text) and digest(text) in flow.returned


def _share_out(sources: list[Step], answers: list[Answer], tree: Tree) -> None:
    """Each source goes to the nearest answer in the tree that ended after it began."""
    lines = [{it.id for it in (a.draft.step, *tree.above(a.draft.step))} for a in answers]
    for source in sources:
        above = {step.id for step in tree.above(source)}
        later = [at for at, it in enumerate(answers) if source.start <= it.draft.step.end]
        if later:
            answers[max(later, key=lambda at: len(above & lines[at]))].sources.append(source)


def _text_of(passage: object) -> str:
    text = passage.get("text", passage.get("content")) if isinstance(passage, dict) else passage
    return text if isinstance(text, str) else json_text(passage)
