"""One node that grades a host's last answer, and a router that acts on the grade."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from langchain_core.messages import BaseMessage, HumanMessage
from langchain_core.runnables import Runnable, RunnableConfig, RunnableLambda
from langgraph.graph import END, MessagesState

from tilsit.application.guard.examiner import run_blocking
from tilsit.application.guard.retry import WRITE_AGAIN
from tilsit.domain.result import new_id
from tilsit.graph.channels import WorstGrade, may_write_grade
from tilsit.graph.grading import StateGrader
from tilsit.graph.remote import Grades
from tilsit.graph.state import GRADE, Fields, as_messages, grade_in, is_answer, values_of


class GradedState(MessagesState, total=False):
    """`MessagesState` with the key that the grade is written to."""

    grade: Annotated[dict[str, Any] | None, WorstGrade]


def grade_node(grader: Grades, fields: Fields | None = None) -> Runnable[Any, dict[str, Any]]:
    """A node that writes the last answer's result, as JSON data, to `grade`, and nothing else.

    The query, answer and history come from `messages`, and the contexts from tool messages and
    from Documents under any key. `fields` maps a case's fields to other keys, or to functions of
    the state: `{"query": "question", "intent": lambda state: state["route"]}`.
    """
    grading = StateGrader(grader, fields)

    async def update(state: Any, config: RunnableConfig, blocking: bool) -> dict[str, Any]:
        """With nothing graded, an earlier answer's grade must not pass for this one's."""
        found = await grading.grade(state, config, blocking=blocking) if grading.enabled else None
        return {GRADE: found} if (found or grade_in(state)) and may_write_grade(config) else {}

    def grade(state: Any, config: RunnableConfig) -> dict[str, Any]:
        return run_blocking(update(state, config, blocking=True))

    async def agrade(state: Any, config: RunnableConfig) -> dict[str, Any]:
        return await update(state, config, blocking=False)

    return RunnableLambda(grade, agrade, name="tilsit")


def regenerate_or_finish(regenerate: str, finish: str = END) -> Callable[[Any], str]:
    """A router for `add_conditional_edges`, to one of these two nodes."""

    def route(state: Any) -> str:
        return regenerate if grade_in(state).get("regenerate") else finish

    route.__annotations__["return"] = Literal[regenerate, finish]  # LangGraph draws edges by it
    return route


def with_feedback(state: Any) -> list[BaseMessage]:
    """The messages to give the generator: the state's, and after a rejection the feedback too."""
    messages, grade = as_messages(values_of(state).get("messages")), grade_in(state)
    if grade.get("regenerate") and messages and is_answer(messages[-1]):
        return [*messages, HumanMessage(f"{grade['feedback']}\n\n{WRITE_AGAIN}", id=new_id())]
    return messages
