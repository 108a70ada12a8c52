"""Middleware for LangChain's `create_agent`."""

from collections.abc import Awaitable, Callable
from typing import Any, NotRequired

from langchain_core.messages import AIMessage
from langchain_core.runnables import RunnableLambda
from langgraph.config import get_config
from langgraph.types import Command

from tilsit.application.guard.examiner import run_blocking
from tilsit.application.guard.retry import Retry
from tilsit.domain.errors import how_to_install
from tilsit.graph.attempts import Actions, Attempts
from tilsit.graph.grading import StateGrader
from tilsit.graph.remote import Grades
from tilsit.graph.state import GRADE, TOOLS, Fields, Grade, as_messages, grade_in
from tilsit.graph.withholding import Withholding

try:
    from langchain.agents.middleware import (
        AgentMiddleware,
        AgentState,
        ExtendedModelResponse,
        ModelRequest,
        ModelResponse,
    )
except ImportError as error:
    raise ImportError(f"The middleware needs LangChain: {how_to_install('langchain')}") from error

__all__ = ["GradingMiddleware"]

_Response = ModelResponse[Any] | ExtendedModelResponse[Any]


class _GradedAgentState(AgentState[Any]):
    grade: NotRequired[dict[str, Any] | None]


class GradingMiddleware(AgentMiddleware[_GradedAgentState, Any, Any]):
    """Grades an agent's answers before anyone sees them, and regenerates a rejected one.

    Turns that call a tool pass ungraded, and the tools' results are the contexts. A retry has no
    tools. The result is in the agent's state, under `grade`. `fields` is as for `grade_node`.
    """

    state_schema = _GradedAgentState

    def __init__(self, grader: Grades, fields: Fields | None = None) -> None:
        super().__init__()
        self._grading = StateGrader(grader, fields)

    def wrap_model_call(
        self, request: ModelRequest[Any], handler: Callable[[ModelRequest[Any]], ModelResponse[Any]]
    ) -> _Response:
        if not self._grading.enabled:
            return handler(request)
        return _with_grade(request, *run_blocking(self._attempts(request, handler, True).run()))

    async def awrap_model_call(
        self,
        request: ModelRequest[Any],
        handler: Callable[[ModelRequest[Any]], Awaitable[ModelResponse[Any]]],
    ) -> _Response:
        if not self._grading.enabled:
            return await handler(request)

        async def call(asked: ModelRequest[Any]) -> ModelResponse[Any]:
            return await handler(asked)

        return _with_grade(request, *await self._attempts(request, call, False).run())

    def _attempts(
        self, request: ModelRequest[Any], call: Callable[[ModelRequest[Any]], Any], blocking: bool
    ) -> Attempts[ModelResponse[Any]]:
        drafting, generator = _ModelDrafting(request), RunnableLambda(call)
        return Attempts(
            self._grading, drafting, generator, get_config(), Actions(), blocking=blocking
        )


class _ModelDrafting:
    makes_the_call = True

    def __init__(self, request: ModelRequest[Any]) -> None:
        self._request = request

    def request(
        self, retry: Retry | None, last: ModelResponse[Any] | None, grade: Grade | None
    ) -> ModelRequest[Any]:
        if retry is None:
            return self._request
        messages: Any = [*self._request.messages, *as_messages(retry.messages)]
        return self._request.override(messages=messages, tools=[], tool_choice=None)

    def draft(self, output: ModelResponse[Any]) -> ModelResponse[Any]:
        return output

    def blank(self) -> ModelResponse[Any]:
        return ModelResponse([AIMessage("")])

    def is_data(self, draft: ModelResponse[Any]) -> bool:
        return draft.structured_response is not None

    def state_with(self, draft: ModelResponse[Any] | None) -> dict[str, Any]:
        request, added = self._request, draft.result if draft else []
        messages = [*filter(None, [request.system_message]), *request.messages, *added]
        return {**request.state, "messages": messages, TOOLS: request.tools}

    def added(self, draft: ModelResponse[Any]) -> list[Any]:
        return draft.result

    def delivered(self, draft: ModelResponse[Any], withholding: Withholding) -> ModelResponse[Any]:
        result = [
            withholding.from_message(it, is_last=it is draft.result[-1]) for it in draft.result
        ]
        return ModelResponse(result, withholding.from_value(draft.structured_response))


def _with_grade(
    request: ModelRequest[Any], response: ModelResponse[Any], grade: Grade | None
) -> _Response:
    """An earlier answer's grade must not pass for this one's, but a rejection keeps the count."""
    earlier = grade_in(request.state)
    if grade is None and (not earlier or earlier.get("regenerate")):
        return response
    return ExtendedModelResponse(response, Command(update={GRADE: grade}))
