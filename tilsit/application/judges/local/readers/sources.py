"""Reads all that can support a claim: passages, tool calls and their results, and messages."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from tilsit.application.judges.local.calling_off import while_wanted
from tilsit.application.judges.local.languages import Languages
from tilsit.application.judges.local.readers.prose import read_prose
from tilsit.application.judges.local.readers.records import as_data, as_words, read_records
from tilsit.domain.case import Case
from tilsit.domain.sources import is_question
from tilsit.domain.tools import ToolCall
from tilsit.text.scripts import word_count

Origin = Literal["passage", "call", "system", "user", "assistant", "query"]

#: A longer message is taken to hold pasted text, which isn't the user's own words.
_LONGEST_REMARK = 240
#: A line that only opens or closes a pasted passage, such as `<document>`.
_WRAPPER = re.compile(r"^[ \t]*</?[\w-]+>[ \t]*$", re.MULTILINE)
_LONGEST_QUESTION = 160
_SAMPLE_CHARS = 120


@dataclass(slots=True)
class Statement:
    """One line of the sources. It is shown with the statement at index `needs`, if any.

    `context` is the index of its passage, and `locale` its language. A record's is
    English, as data writes its numbers that way.
    """

    text: str
    origin: Origin
    context: int | None = None
    needs: int | None = None
    is_record: bool = False
    locale: str = "en"


def question_in(query: str) -> str:
    """What the user asks, without a text that they pasted."""
    if len(query) <= _LONGEST_QUESTION:
        return " ".join(query.split())
    first, last = (read_prose(part) for part in (query[:600], query[-600:]))
    asked = [it.text for it in last if is_question(it.text)] or [
        it.text for it in first if is_question(it.text)
    ]
    ends = dict.fromkeys(it.text for it in (*first[:1], *last[-1:]))
    if asked:
        return " ".join(asked)[-_LONGEST_QUESTION:]
    return " ".join(it[: _LONGEST_QUESTION // len(ends)] for it in ends)


def read_sources(
    case: Case, languages: Languages = Languages.ENGLISH, *, with_assistant: bool = False
) -> list[Statement]:
    """The question comes first. The assistant's earlier words support nothing, unless asked for."""
    question = question_in(case.query)
    asked = Statement(f"User: {question}", "query", locale=languages.locale_of(question))
    found = _Statements(languages, question, [asked])
    results: dict[int, list[int]] = {}
    for n, context in enumerate(case.contexts):
        if context.call is None or case.call_of(context) is None:
            found.add(context.text, "passage", context=n)
        else:
            results.setdefault(context.call, []).append(n)
    for n, call in enumerate(case.tool_calls):
        found.add_call(call, [(k, case.contexts[k].text) for k in results.get(n, ())])
    if question != " ".join(case.query.split()):
        found.add_message(case.query, "user", without=question)
    for turn in case.history:
        if turn.role == "tool":
            found.add(turn.content, "passage")
        elif turn.role != "assistant" or with_assistant:
            found.add_message(turn.content, turn.role)
    return found.all


@dataclass
class _Statements:
    languages: Languages
    question: str
    all: list[Statement]

    def add(
        self, text: str, origin: Origin, *, context: int | None = None, needs: int | None = None
    ) -> None:
        def append(lines: Iterable[str], under: int | None) -> None:
            self.all += [Statement(it, origin, context, under, True) for it in while_wanted(lines)]

        if (data := as_data(text)) is not None:
            append(read_records(data), needs)
            return
        places: dict[int | None, int] = {}
        read_to, locale, sampled_to = 0, "en", 0
        for n, piece in enumerate(read_prose(text)):
            if piece.kind == "header" or piece.start < read_to:
                continue
            under, places[n] = places.get(piece.under, needs), len(self.all)
            end = _end_of_data(text, piece.start)
            if end and (data := as_data(text[piece.start : end])):
                read_to = end
                append(read_records(data), under)
            else:
                if piece.end > sampled_to:  # a prompt in one language may hold passages in another
                    sampled_to = max(piece.start + _SAMPLE_CHARS, piece.end)
                    locale = self.languages.locale_of(text[piece.start : sampled_to], self.question)
                self.all.append(Statement(piece.text, origin, context, under, locale=locale))

    def add_message(self, text: str, role: Origin, without: str = "") -> None:
        first = len(self.all)
        self.add(_WRAPPER.sub("\n", text), role)
        is_remark = role == "assistant" or (role == "user" and len(text) <= _LONGEST_REMARK)
        for statement in self.all[first:]:
            if statement.text in without or (
                is_remark
                and word_count(statement.text) < 3
                and not any(map(str.isdigit, statement.text))
            ):
                statement.text = ""
            elif is_remark:
                statement.text = f"{role.title()}: {statement.text}"

    def add_call(self, call: ToolCall, results: list[tuple[int, str]]) -> None:
        """A call is shown with the start of its result, which says whether it worked."""
        arguments = as_data(call.arguments or "")
        lines = list(read_records(call.arguments or [] if arguments is None else arguments))
        head, *rest = lines if call.arguments and lines else [""]
        outcome = "It failed:" if call.failed else "Result:" if results else "No result yet."
        if call.made != "in_answer" and not (results or call.failed):
            outcome = ""
        at = len(self.all)
        text = f"Tool {as_words(call.name)} was called ({head}). {outcome}".strip()
        self.all.append(Statement(text, "call"))
        for n, result in results:
            self.add(result, "passage", context=n, needs=at)
        if len(self.all) > at + 1:
            self.all[at].needs = at + 1
        self.all += [Statement(f"Called with {it}", "call", None, at) for it in rest]


def _end_of_data(text: str, start: int) -> int | None:
    """Where JSON that starts a line of prose would end: at the first bracket to end a paragraph."""
    if text[start] not in "{[" or (start and text[start - 1] != "\n"):
        return None
    window = text[start : start + 20_000]
    ends = [window.find(gap) for gap in ("\n\n", "\n```", "\n~~~", "\n</")]
    return start + min((end for end in ends if end > 0), default=len(window))
