"""Finding the case in a host's state, and grading it with a local grader or a remote client."""

import hashlib
import logging
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from langchain_core.runnables import RunnableConfig

from tilsit.application.grading.grader import Grader
from tilsit.application.grading.policy import Policy
from tilsit.application.guard.examiner import Examiner, LocalExaminer, ungraded
from tilsit.application.guard.terms import Terms
from tilsit.domain.case import Case, Mode, as_case
from tilsit.domain.errors import ConfigError
from tilsit.domain.messages import read_messages
from tilsit.domain.profile import DEFAULT_PROFILE, Profiles
from tilsit.domain.result import Result, Status, new_id
from tilsit.graph.remote import Grades, RemoteExaminer
from tilsit.graph.state import (
    TOOLS,
    Fields,
    Grade,
    as_case_fields,
    as_list,
    check_fields,
    grade_in,
    mapped,
    passages_in,
    text_of,
    values_of,
)
from tilsit.graph.tracker import generation_in
from tilsit.settings import setting
from tilsit.settings.profiles import read_profiles

log = logging.getLogger(__name__)

_POLICY = ("mode", "max_regenerations", "on_reject", "fallback_text")


class TurnPosition(NamedTuple):
    """An attempt's place in its turn. A grade carries it, and the next attempt's follows from it.

    So the count belongs to the turn, and needs no key of its own in the host's state.
    """

    request_id: str | None
    attempt: int
    turn: str


class StateGrader:
    """A grader with the host's mapping of `fields`."""

    def __init__(self, grader: Grades, fields: Fields | None) -> None:
        self._grader = grader
        self._fields = fields or {}
        check_fields(self._fields)
        self._servers_modes: dict[str, Mode] = {}
        self.enabled: bool = setting("enabled")
        if isinstance(grader, Grader):
            self._policy, self._profiles = grader.pipeline.policy, grader.pipeline.profiles
            self.enabled &= self._policy.enabled
        else:
            self._policy = Policy(**{name: setting(name) for name in _POLICY})
            self._profiles = _hosts_profiles()

    def examiner(self, *, blocking: bool, stream: bool = False) -> Examiner:
        if isinstance(self._grader, Grader) and not self._grader.is_closed:
            return LocalExaminer(self._grader, blocking=blocking, stream=stream)
        return RemoteExaminer(self._grader, blocking, self._learn_the_mode)

    async def grade(self, state: Any, config: RunnableConfig, *, blocking: bool) -> Grade | None:
        """None where the state ends in no answer. It never raises."""
        try:
            with generation_in(config) as generation:
                if (found := self.case(state, config, generation=generation)) is None:
                    return None
                graded = await self.examiner(blocking=blocking).grade(found[0], hold=False)
                return as_grade(graded.result, found[1])
        except Exception as error:
            return failed(error)

    def terms(self, state: Any) -> Terms:
        found = self._as_far_as_mapped(state, "profile", "intent", "mode")
        mode = Mode(found["mode"]) if found.get("mode") in list(Mode) else None
        profile, intent = (text_of(found.get(name)) for name in ("profile", "intent"))
        mode = mode or self._servers_modes.get(profile or DEFAULT_PROFILE)
        return Terms.of(self._policy, self._profiles, profile, intent, mode)

    def answer_in(self, state: Any) -> str | None:
        """None where the state ends in a tool call, or in no answer at all."""
        if (answer := self._as_far_as_mapped(state, "answer").get("answer")) is not None:
            return text_of(answer) or ("" if isinstance(answer, str) else str(answer))
        with suppress(ValueError):
            if (messages := self._messages_in(state)) and _is_answer(messages[-1]):
                return text_of(messages[-1])
        return None

    def asked_in(self, state: Any) -> Case:
        """A case with only the query, for a state whose whole case may be invalid."""
        asked = self._as_far_as_mapped(state, "query").get("query")
        with suppress(ValueError):
            asked = asked or next(filter(_is_query, reversed(self._messages_in(state))), None)
        return Case.model_construct(query=text_of(asked) or "", answer="")

    def prompt_in(self, state: Any) -> list[Any]:
        """What a model needs to answer again, where the node's own prompt was not seen."""
        messages = self._messages_in(state)
        if messages and _is_answer(messages[-1]):
            messages.pop()
        given = self._as_far_as_mapped(state, "contexts").get("contexts")
        found = as_case(
            None, {"query": "", "answer": "", "contexts": given or passages_in(values_of(state))}
        )
        passages = "\n\n".join(context.text for context in found.contexts)
        sources = [("user", f"Context:\n{passages}")] if passages else []
        return [*sources, *(messages or [("user", self.asked_in(state).query)])]

    def case(
        self, state: Any, config: RunnableConfig, documents: Iterable[Any] = (), **given: Any
    ) -> tuple[Case, TurnPosition] | None:
        """None where there is no answer. The fields that are `given` win over the state's."""
        values, earlier = values_of(state), grade_in(state)
        generation = given.pop("generation", None)
        found = mapped(state, {k: v for k, v in self._fields.items() if k not in given}) | given
        asked = None
        if "messages" in given or not {"query", "answer"} <= self._fields.keys():
            listed = as_case_fields({"messages": found.get("messages") or values.get("messages")})
            messages = _without_rejections(listed.get("messages", []), earlier)
            if "answer" not in found and messages and not _is_answer(messages[-1]):
                return None
            asked = next((getattr(m, "id", None) for m in reversed(messages) if _is_query(m)), None)
            found["messages"] = messages
        passages = passages_in(values)
        defaults = {
            "contexts": [*passages, *(it for it in documents if it not in passages)],
            "session_id": thread_of(config),
            "generation": generation,
            "tools": values.get(TOOLS),
        }
        case = assemble(as_case_fields(defaults | found))
        turn = hashlib.sha256(f"{asked} {case.query}".encode()).hexdigest()[:16]
        again = earlier.get("regenerate") and earlier.get("turn") == turn
        counted = {
            "attempt": earlier["attempt"] + 1 if again else 0,
            "request_id": earlier["request_id"] if again else new_id(),
        }
        case = case.model_copy(update={k: v for k, v in counted.items() if found.get(k) is None})
        return case, TurnPosition(case.request_id, case.attempt, turn)

    def _as_far_as_mapped(self, state: Any, *names: str) -> dict[str, Any]:
        """The case may be invalid or unfinished, so each field is taken if it can be had."""
        found: dict[str, Any] = {}
        for name in self._fields.keys() & names:
            with suppress(Exception):
                found |= mapped(state, {name: self._fields[name]})
        return found

    def _messages_in(self, state: Any) -> list[Any]:
        given = self._as_far_as_mapped(state, "messages").get("messages")
        found = as_case_fields({"messages": as_list(given or values_of(state).get("messages"))})
        return list(found["messages"])

    def _learn_the_mode(self, case: Case, result: Result) -> None:
        """Only its replies tell what mode a server has for each profile."""
        if case.mode is None and result.checks:
            mode = Mode.ASYNC if result.status is Status.PENDING else Mode.SYNC
            self._servers_modes[case.profile or DEFAULT_PROFILE] = mode


def as_grade(result: Result, place: TurnPosition | None) -> Grade:
    """The withheld sentences stay out of the state, and so out of its streams and checkpoints."""
    grade = result.model_dump(mode="json", exclude={"delivery": {"withheld", "text"}})
    return grade | place._asdict() if place else grade


def thread_of(config: RunnableConfig) -> str | None:
    thread = config.get("configurable", {}).get("thread_id")
    return None if thread is None else str(thread)


def failed(error: Exception) -> Grade:
    return as_grade(ungraded(error), None)


def assemble(fields: Mapping[str, Any]) -> Case:
    """What the host has mapped wins over what its messages hold."""
    own = {name: fields[name] for name in ("query", "answer", "history") if name in fields}
    if not own or "messages" not in fields:
        return as_case(None, fields)
    rest = {name: value for name, value in fields.items() if name not in own}
    messages = rest["messages"]
    if "answer" in own:
        is_in_messages = bool(messages) and _is_answer(messages[-1])
        rest["messages"] = [*(messages[:-1] if is_in_messages else messages), ("ai", "")]
    if not any(map(_is_query, messages)) and "query" in own:
        rest["messages"] = [*rest["messages"][:-1], ("user", ""), *rest["messages"][-1:]]
    return as_case(as_case(None, rest), own)


def _without_rejections(messages: list[Any], earlier: Mapping[str, Any]) -> list[Any]:
    """A host may keep the rejected draft, and hand the feedback to its generator as a message."""
    if not (earlier.get("regenerate") and earlier.get("feedback")):
        return messages
    kept = [m for m in messages if earlier["feedback"] not in (text_of(m) or "")]
    turn = next((at for at in reversed(range(len(kept))) if _is_query(kept[at])), len(kept))
    return [m for at, m in enumerate(kept) if not (turn < at < len(kept) - 1 and _is_answer(m))]


def _is_query(message: object) -> bool:
    return read_messages([message])[-1].role == "user"


def _is_answer(message: object) -> bool:
    read = read_messages([message])[-1]
    return read.role == "assistant" and not read.calls_a_tool


def _hosts_profiles() -> Profiles:
    """With a client, the host may name the server's file too, for when the server is away."""
    try:
        return read_profiles(path) if (path := setting("profiles")) else Profiles()
    except ConfigError as error:
        log.warning("Banned phrases are checked by the server alone: %s", error)
        return Profiles()
