"""The built-in checks and the user's own, run under a profile's rules."""

import asyncio
import contextvars
import inspect
import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import Executor

from tilsit.application.checks.case_text import CaseText
from tilsit.application.checks.citations import check_citations
from tilsit.application.checks.format import check_format
from tilsit.application.checks.grounding import check_grounding
from tilsit.application.checks.intent import check_intent
from tilsit.application.checks.language import check_language
from tilsit.application.checks.leaks import GROUNDING, check_leaks
from tilsit.application.checks.length import check_length
from tilsit.application.checks.schema import validate_schema
from tilsit.application.checks.tool_calls import TOOL_CALLS, check_tool_calls, has_calls_to_check
from tilsit.domain.case import LARGE_CASE, Case
from tilsit.domain.errors import ConfigError
from tilsit.domain.finding import CheckResult, CheckRules, Finding
from tilsit.text.language import language_model
from tilsit.text.values.vocabulary import vocabulary
from tilsit.threads import Workers

log = logging.getLogger(__name__)

#: The detail of a check that was still running.
UNFINISHED = "the check did not finish in time"

CustomCheck = Callable[[Case], Finding]
_Check = Callable[[CaseText, CheckRules], Finding]

_BUILT_IN: dict[str, _Check] = {
    "format": check_format,
    "length": check_length,
    "language": check_language,
    GROUNDING: check_grounding,
    "citations": check_citations,
    "intent": check_intent,
    TOOL_CALLS: check_tool_calls,
}
#: Each custom check has threads of its own, so that one that hangs holds up no other.
_THREADS_FOR_A_CHECK = 64


class Checks:
    """Runs every check on a case. A custom check goes by its function's name."""

    def __init__(self, custom: Sequence[CustomCheck] = ()) -> None:
        self._checks = dict(_BUILT_IN)
        self._threads: dict[str, Workers] = {}
        for check in custom:
            name = _name_of(check)
            if not callable(check) or inspect.iscoroutinefunction(check):
                raise ConfigError(f"check {name!r} must be a plain function from Case to Finding")
            if name in self._checks:
                raise ConfigError(f"two checks are named {name!r}; give each function its own name")
            self._checks[name] = _on_the_case(check)
            self._threads[name] = Workers(_THREADS_FOR_A_CHECK, "tilsit-check")

    @property
    def custom(self) -> tuple[str, ...]:
        return tuple(self._threads)

    def run(self, case: Case, rules: CheckRules) -> tuple[CheckResult, ...]:
        """One result a check, built-in ones first. A check that breaks has `passed` None."""
        checking = Checking(self._checks, case, rules)
        checking.run(self._checks)
        return checking.results

    def start(self, case: Case, rules: CheckRules) -> "Checking":
        """`run`, on an event loop: what is sure to be quick is done now, the rest in threads."""
        checking = Checking(self._checks, case, rules)
        if case.size <= LARGE_CASE:
            checking.run(_BUILT_IN)
        else:
            checking.find_leaks()
            checking.run_in(None, _BUILT_IN)
        for name, threads in self._threads.items():
            checking.run_in(threads, [name])
        return checking

    def validate(self, rules: CheckRules) -> None:
        """Raise ConfigError unless these checks can follow `rules`."""
        for name in (*rules.disabled, *rules.blocking):
            if name not in self._checks:
                raise ConfigError(f"unknown check {name!r}; there are {', '.join(self._checks)}")
        if rules.min_words > rules.max_words:
            raise ConfigError(f"min_words {rules.min_words} is above max_words {rules.max_words}")
        if rules.json_schema is not None:
            validate_schema(rules.json_schema)

    def warm_up(self) -> None:
        """Load the language data now, so that no grade waits for it. Safe in any thread."""
        language_model()
        vocabulary("en")

    def close(self) -> None:
        for threads in self._threads.values():
            threads.shutdown(wait=False, cancel_futures=True)


class Checking:
    """The checks on one case, of which some may still be running.

    `tool_calls` is among them only where the turn has a call.
    """

    def __init__(self, checks: Mapping[str, _Check], case: Case, rules: CheckRules) -> None:
        applies = has_calls_to_check(case)
        self._checks = {n: check for n, check in checks.items() if applies or n != TOOL_CALLS}
        self._case_text = CaseText(case)
        self._rules = rules
        self._running: list[asyncio.Future[None]] = []
        self._is_given_up = False
        self._found = {
            name: CheckResult(name=name, passed=None, detail="disabled by the profile")
            for name in rules.disabled
        }

    @property
    def results(self) -> tuple[CheckResult, ...]:
        """What is known by now. A check that hasn't finished has `passed` None."""
        return tuple(
            self._found.get(name) or CheckResult(name=name, passed=None, detail=UNFINISHED)
            for name in self._checks
        )

    @property
    def is_done(self) -> bool:
        return all(future.done() for future in self._running)

    def run(self, names: Iterable[str]) -> None:
        for name in names:
            if self._is_given_up:
                return
            if name in self._checks and name not in self._rules.disabled:
                self._run(name)

    def run_in(self, threads: Executor | None, names: Iterable[str]) -> None:
        loop, context = asyncio.get_running_loop(), contextvars.copy_context()
        self._running.append(loop.run_in_executor(threads, context.run, self.run, names))

    def find_leaks(self) -> None:
        """Look for leaks alone. That result stands if the `grounding` check is late or breaks."""
        if leak := check_leaks(self._case_text, self._rules):
            self._found[GROUNDING] = leak

    async def wait(self, seconds: float | None) -> None:
        """Wait until every check has finished, or the time is up."""
        if not self.is_done:
            await asyncio.wait(self._running, timeout=seconds)

    def give_up(self) -> None:
        """Drop the checks that have yet to start. One that is running can't be stopped."""
        self._is_given_up = True
        for future in self._running:
            future.cancel()

    def _run(self, name: str) -> None:
        case_text, rules = self._case_text, self._rules
        try:
            finding = self._checks[name](case_text, rules)
            self._found[name] = CheckResult(
                name=name,
                passed=finding.passed,
                blocking=finding.passed is False and rules.blocking.get(name, finding.blocking),
                detail=finding.detail and case_text.fit_to_show(finding.detail),
            )
        except Exception as error:
            log.exception("The check %r broke, so it counts neither way", name)
            detail = f"the check raised {type(error).__name__}"
            self._found.setdefault(name, CheckResult(name=name, passed=None, detail=detail))
            if name == GROUNDING:
                self.find_leaks()


def _name_of(check: CustomCheck) -> str:
    function = getattr(check, "func", check)  # functools.partial
    return getattr(function, "__name__", type(function).__name__)


def _on_the_case(check: CustomCheck) -> _Check:
    def run(case_text: CaseText, _rules: CheckRules) -> Finding:
        finding = check(case_text.case)
        if not isinstance(finding, Finding):
            raise TypeError(f"a check must return a Finding, not {type(finding).__name__}")
        return finding

    return run
