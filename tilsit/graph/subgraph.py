"""The pipeline as a LangGraph graph. Each node calls one stage, and holds no policy."""

from collections.abc import Callable, Coroutine, Mapping
from typing import Any, Literal, TypedDict

from langchain_core.runnables import RunnableConfig, RunnableLambda
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph

from tilsit.application.grading.grader import Grader
from tilsit.application.grading.state import GradingState
from tilsit.domain.case import ALIASES, DERIVED, Case, as_case
from tilsit.domain.profile import Profiles
from tilsit.graph.grading import assemble, failed, thread_of
from tilsit.graph.state import GRADE, as_case_fields
from tilsit.graph.tracker import generation_in

_NAMES = [
    *(name for name in Case.model_fields if name not in DERIVED),
    *(name for names in ALIASES.values() for name in names),
    "messages",
]

#: Every name that `POST /grade` takes. LangGraph silently drops a key that is not declared.
EvalInput = TypedDict("EvalInput", dict.fromkeys(_NAMES, Any), total=False)  # type: ignore[misc]


class EvalOutput(TypedDict):
    """One key, so that a host's reducers are not fed their own values again."""

    grade: dict[str, Any]


class _Working(TypedDict, total=False):
    """The state between the nodes, as JSON data. `grade` is set early only after a crash."""

    progress: dict[str, Any]
    grade: dict[str, Any]


_Work = Callable[[Any, RunnableConfig], Coroutine[Any, Any, _Working]]
#: Without these there is nothing to grade, or the answer's sources would go unread.
_ESSENTIAL = ("query", "answer", "contexts", "messages")


def build_eval_graph(grader: Grader) -> CompiledStateGraph[Any, Any, Any, Any]:
    """A graph from a case's fields to `{"grade": the result as JSON data}`. It never raises.

    Invoke it, or add it as a node to a host whose state has those keys and `grade`. It keeps no
    checkpoints: a grade has a deadline, so there is no resuming one.
    """
    pipeline = grader.pipeline

    async def checks(state: Mapping[str, Any], config: RunnableConfig) -> _Working:
        fields = _case_in(state)
        foreign = _hosts_own(fields, pipeline.profiles) if _is_nested(config) else []
        ours = {name: value for name, value in fields.items() if name not in foreign}
        with generation_in(config) as generation:
            defaults = {"generation": generation, "session_id": thread_of(config)}
            case = assemble(as_case_fields(defaults | ours))
        notes = tuple(
            f"The state's `{name}` is no valid field of a case, so it was left out."
            for name in foreign
        )
        return _carry(await grader.stage(pipeline.check(grader.begin(case).advance(notes=notes))))

    async def judge(state: _Working, _config: RunnableConfig) -> _Working:
        return _carry(await grader.stage(pipeline.judge(_grading_state(state))))

    async def decide(state: _Working, _config: RunnableConfig) -> _Working:
        grading = await grader.stage(pipeline.decide(_grading_state(state)))
        assert grading.result is not None
        return {**_carry(grading), "grade": grading.result.model_dump(mode="json")}

    async def calibration(state: _Working, _config: RunnableConfig) -> _Working:
        pipeline.announce(_grading_state(state))
        return {}

    builder = StateGraph(_Working, input_schema=EvalInput, output_schema=EvalOutput)
    builder.add_node("checks", _node(grader, checks), input_schema=EvalInput)
    for work in (judge, decide, calibration):
        builder.add_node(work.__name__, _node(grader, work))
    builder.add_edge(START, "checks")
    builder.add_conditional_edges("checks", _after_checks)
    builder.add_conditional_edges("judge", _after_judge)
    builder.add_edge("decide", "calibration")
    builder.add_edge("calibration", END)
    return builder.compile(checkpointer=False, name="tilsit")


def _after_checks(state: _Working) -> Literal["judge", "decide", "__end__"]:
    if GRADE in state:
        return "__end__"
    return "judge" if _grading_state(state).needs_judge else "decide"


def _after_judge(state: _Working) -> Literal["decide", "__end__"]:
    return "__end__" if GRADE in state else "decide"


def _node(grader: Grader, work: _Work) -> RunnableLambda[Any, _Working]:
    """For `invoke` and `ainvoke` alike. A crash keeps the grade, if there is one by then."""

    def fallback(error: Exception, state: Any) -> _Working:
        placeholder = failed(error)
        return {} if GRADE in state else {"grade": placeholder}

    def run(state: Any, config: RunnableConfig) -> _Working:
        try:
            return grader.loop_thread.run_sync(work(state, config))
        except Exception as error:
            return fallback(error, state)

    async def arun(state: Any, config: RunnableConfig) -> _Working:
        try:
            return await grader.loop_thread.run(work(state, config))
        except Exception as error:
            return fallback(error, state)

    return RunnableLambda(run, arun, name="stage")


def _case_in(state: Mapping[str, Any]) -> dict[str, Any]:
    """A host may have both `question` and `query`, or `messages` beside them: ours wins."""
    fields = {name: value for name, value in state.items() if value is not None}
    for name, aliases in ALIASES.items():
        for alias in aliases:
            if alias in fields:
                fields.setdefault(name, fields.pop(alias))
    if "query" in fields and "answer" in fields:
        fields.pop("messages", None)
    return fields


def _is_nested(config: RunnableConfig) -> bool:
    """Whether the graph runs inside another, whose namespace then comes before its own."""
    return "|" in config.get("configurable", {}).get("checkpoint_ns", "")


def _hosts_own(fields: Mapping[str, Any], profiles: Profiles) -> list[str]:
    """The keys that have a field's name and mean something else, such as `mode="chat"`."""

    def is_ours(name: str) -> bool:
        try:
            case = as_case(None, as_case_fields({"query": "", "answer": "", name: fields[name]}))
            profiles.rules_for(case.profile)
        except (ValueError, NotImplementedError):
            return False
        return True

    return [name for name in fields if name not in _ESSENTIAL and not is_ours(name)]


def _grading_state(state: _Working) -> GradingState:
    return GradingState.model_validate(state["progress"])


def _carry(grading: GradingState) -> _Working:
    return {"progress": grading.model_dump(mode="json")}
