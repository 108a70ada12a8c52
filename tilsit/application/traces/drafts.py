"""What a model or a flow wrote, which may be an answer to the user or a step towards one."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from tilsit.application.guard.retry import GO_ON, WRITE_AGAIN
from tilsit.domain.cells import data_or_text
from tilsit.domain.columns import fields_in
from tilsit.domain.messages import Message, read_messages
from tilsit.domain.sources import is_question
from tilsit.domain.traces.spans import EARLIER_TURNS
from tilsit.domain.traces.step import Step

_SENTENCE_END = re.compile(r"[.!。！](?![^\s\"')\]*\[])|[。！]")
_LONGEST_TITLE_WORDS = 8
#: What stands before an order to the model, and not before "ask the user to rephrase it".
_ORDER = r"(?:^|[.:,\n]|\b(?:please|task is to|job is to|role is to))[ *-]{0,4}"
_WRITE = r"(?:write|generate|create|formulate|produce|give|suggest)\b[^.\n]{0,60}"
_ASKS_FOR_A_QUERY = re.compile(
    rf"{_ORDER}(?:(?:re-?write|rephrase|reformulate|condense)\b[^.\n]{{0,60}}\b(?:question|query)"
    rf"|{_WRITE}\b(?:stand-?alone question|search (?:query|queries|terms|keywords)"
    r"|versions of the[^.\n]{0,20} question"
    r"|title for (?:this|the|a)(?: following)? (?:chat|conversation|thread)))",
    re.IGNORECASE,
)
_ASKS_FOR_A_CLASS = re.compile(rf"{_ORDER}(?:classify|categori[sz]e|route)\b", re.IGNORECASE)
#: An order is looked for so far from each end of a message.
_ORDER_CHARS = 2000


@dataclass
class TracedDraft:
    """A text that `step` wrote from `prompt`, inside `flow` if there is one.

    `text` is None where it is no answer: a tool call, a failure, or a step without its text.
    """

    step: Step
    prompt: list[Any] = field(default_factory=list)
    text: str | None = None
    flow: Step | None = None
    unread: tuple[str, ...] = ()
    #: A model wrote it, but only the flow's own input is known.
    lacks_prompt: bool = False

    @classmethod
    def of_call(cls, step: Step, previous: "TracedDraft | None") -> "TracedDraft":
        """With its prompt as the user's conversation.

        A call that sends only a tool's result goes on from the `previous` one, which the provider
        remembers. A guard's request for better words is left out.
        """
        if not step.reply:
            return cls(step)
        reply = read_messages(step.reply)[-1]
        draft = cls(
            step, step.prompt, None if reply.calls_a_tool else reply.text, None, step.unread
        )
        if not draft.query and previous and previous.prompt and previous.text is None:
            unread = (*previous.unread, *(it for it in step.unread if it != EARLIER_TURNS))
            prompt = [*previous.prompt, *previous.step.reply, *step.prompt]
            return replace(draft, prompt=prompt, unread=unread)
        is_a_retry = draft.query.endswith((WRITE_AGAIN, GO_ON)) and len(draft.messages) > 2
        if is_a_retry and (rejected := draft.messages[-2]).role == "assistant":
            released = rejected.text if draft.query.endswith(GO_ON) else ""
            text = draft.text and f"{released} {draft.text}".strip()
            return replace(draft, prompt=step.prompt[:-2], text=text)
        return draft

    @cached_property
    def messages(self) -> list[Message]:
        return read_messages(self.prompt)

    @cached_property
    def query(self) -> str:
        return next((it.text for it in reversed(self.messages) if it.role == "user"), "")

    @cached_property
    def system(self) -> str:
        return "\n".join(it.text for it in self.messages if it.role == "system")

    @property
    def earlier_answers(self) -> set[str]:
        """What the assistant said in its prompt, and the user then replied to."""
        pairs = zip(self.messages, self.messages[1:], strict=False)
        return {a.text.strip() for a, b in pairs if (a.role, b.role) == ("assistant", "user")}

    @cached_property
    def is_data(self) -> bool:
        """Whether it is JSON with no answer in it, such as a router's or a grader's."""
        data = data_or_text(self.text)
        return isinstance(data, list) or (
            isinstance(data, dict) and "answer" not in fields_in(data)
        )

    @property
    def is_prose(self) -> bool:
        return self.text is not None and not self.is_data and not is_label(self.text)

    @property
    def is_preparation(self) -> bool:
        """Whether it is a question, a search, a title or a class that its prompt asked for.

        With no span around its turn, such a call is a trace of its own, and so the last in it.
        """
        lines = [line.strip() for line in (self.text or "").splitlines() if line.strip()]
        if not lines or not all(is_question(line) or is_label(line) for line in lines):
            return False
        said = (self.system, self.query)
        orders = "\n".join(end for it in said for end in (it[:_ORDER_CHARS], it[-_ORDER_CHARS:]))
        is_a_class = len(lines) == 1 and lines[0].casefold() in orders.casefold()
        return bool(
            _ASKS_FOR_A_QUERY.search(orders) or (is_a_class and _ASKS_FOR_A_CLASS.search(orders))
        )

    def has_read(self, text: str) -> bool:
        return any(text in message.text for message in self.messages)

    def comments_on(self, earlier: "TracedDraft") -> bool:
        """Whether it is a verdict on the other's text, or a title for it."""
        text = (earlier.text or "").strip()
        if self.is_prose or not earlier.is_prose or not _SENTENCE_END.search(text):
            return False
        return self.has_read(text) if self.is_data else text in self.query

    def is_like(self, later: "TracedDraft") -> bool:
        """Whether the same flow or system prompt answered another question, on its own."""
        if self.flow and later.flow and self.flow.asked and later.flow.asked:
            is_like = self.flow.name == later.flow.name and self.flow.asked != later.flow.asked
        else:
            is_like = bool(self.system) and self.system == later.system
            is_like &= self.query not in later.query
        return is_like and not later.has_read((self.text or "").strip())


def is_label(text: str) -> bool:
    """Whether it is a word or a title, and no sentence."""
    words = len(text[:400].split())
    if not text.isascii() and len(text) > 20 * words:  # a script that has no spaces
        return False
    return words <= 1 or (words <= _LONGEST_TITLE_WORDS and not re.search(r"[.!?。！？]", text))
