"""Finding out what a provider's content filter has stopped: the answer, or some other text."""

from collections.abc import Callable

from tilsit.application.call_context import CallContext
from tilsit.application.llm.chat import Prompt
from tilsit.application.llm.metered import MeteredModel
from tilsit.domain.result import Reason
from tilsit.domain.verdict import JudgeFailed

#: After so many different answers in a row, the filter may be stopping the instructions.
_MANY_STOPPED = 5
_HARMLESS = "Thank you, and have a good day."

_NOT_THE_ANSWER = "The provider's content filter stopped the case, but not the answer by itself."
_UNKNOWN = (
    "The provider's content filter stopped the case, and the answer couldn't be tried by itself."
)
_INSTRUCTIONS = "The provider's content filter stops the judge's own instructions."
_PROBLEM = (
    "the provider's content filter stops the judge's own instructions: relax the filter, "
    "or try another TILSIT_JUDGE_MODEL"
)


class FilterTrials:
    """Asks the judge again with less text, to learn what its filter stopped.

    `prompt_for` makes the prompt that holds an answer and none of the user's other text. `problem`
    is set while the filter stops that prompt with a harmless answer in it.
    """

    def __init__(self, model: MeteredModel, prompt_for: Callable[[str], Prompt]) -> None:
        self._model = model
        self._prompt_for = prompt_for
        #: The hashes of the answers that were stopped since a call last got through.
        self._stopped: set[int] = set()
        self.problem: str | None = None

    def got_through(self) -> None:
        self._stopped.clear()
        self.problem = None

    async def why_not_the_answer(self, answer: str, call_context: CallContext) -> str | None:
        """For a case that was stopped: a note for its result, or None if the answer is at fault."""
        is_stopped = await self._is_stopped(answer, call_context)
        if not is_stopped:
            return _UNKNOWN if is_stopped is None else _NOT_THE_ANSWER
        if len(self._stopped) <= _MANY_STOPPED:
            self._stopped.add(hash(answer))
        if len(self._stopped) > _MANY_STOPPED and await self._is_stopped(_HARMLESS, call_context):
            self.problem = _PROBLEM
        return _INSTRUCTIONS if self.problem else None

    async def _is_stopped(self, answer: str, call_context: CallContext) -> bool | None:
        """None if it can't be found out. The rating that comes back is not used."""
        if not self._model.has_time_for_another(call_context):
            return None
        try:
            await self._model.ask(self._prompt_for(answer), call_context, lambda _: None)
        except JudgeFailed as failure:
            return True if failure.reason is Reason.CONTENT_FILTER else None
        self.got_through()
        return False
