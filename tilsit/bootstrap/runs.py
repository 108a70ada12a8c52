"""Wires the runs: their grader, their targets and their jobs."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from urllib.parse import parse_qsl, unquote, urlsplit

from tilsit.application.jobs.queue import JobKind
from tilsit.application.privacy.redaction import redact, redacted
from tilsit.application.runs.estimate import expected_cost
from tilsit.application.runs.history import JOB
from tilsit.application.runs.masking import UNMASKED, Masking
from tilsit.application.runs.model import RunOptions
from tilsit.application.runs.plan import Plan, digest
from tilsit.application.runs.privacy import Scrubber
from tilsit.application.runs.runner import RunDeps
from tilsit.application.runs.service import RunService
from tilsit.application.runs.targets import Target
from tilsit.bootstrap import llm, metrics, privacy
from tilsit.bootstrap.feature import Feature
from tilsit.bootstrap.run_history import history_of
from tilsit.bootstrap.service import Service
from tilsit.domain.case import Case
from tilsit.domain.errors import BadInput, ConfigError
from tilsit.domain.profile import Profiles
from tilsit.settings import Settings
from tilsit.settings.runs import TargetSettings

_RUNS_AT_ONCE = 4
_NAMES_A_KEY = re.compile("auth|key|token|secret|passw|cookie|sig|^code$", re.IGNORECASE)


@dataclass(frozen=True, kw_only=True)
class Runs(Feature):
    service: RunService


def run_deps(service: Service) -> RunDeps:
    deps = metrics.metric_deps(service.core)
    has_judge = service.core.settings.judge_kind != "none"
    return RunDeps(service.grader, deps, partial(judge_version, service), has_judge)


def judge_version(service: Service, case: Case) -> str:
    rules, judge = (
        service.core.profiles.rules_for(case.profile, case.intent),
        service.monitoring.judge,
    )
    return judge.info(rules).version if judge else rules.fingerprint


def masking_of(
    settings: Settings, target: str | None = None, headers: Mapping[str, str] | None = None
) -> Masking:
    """For a command's files. They were asked for, so they hold text whatever the database keeps."""
    if settings.store_text == "raw":
        return UNMASKED
    given = list((headers or {}).items())
    if target and "://" in target:
        url = urlsplit(target)
        given += [*parse_qsl(url.query), ("password", unquote(url.password or ""))]
    keys = [value.rpartition(" ")[2] for name, value in given if _NAMES_A_KEY.search(name)]
    return Masking(Scrubber(redacted, redact), [*keys, *privacy.secrets_in(settings)])


def cost_estimate(settings: Settings, profiles: Profiles, plan: Plan, options: RunOptions) -> float:
    """What a run is expected to cost, in dollars."""
    if not settings.enabled or settings.judge_kind not in ("llm", "cascade"):
        return 0.0
    pricing = llm.pricing(settings)
    return expected_cost(
        plan, options, profiles, pricing, settings.self_consistency, settings.votes
    )


def open_target(spec: str, headers: Mapping[str, str]) -> Target:
    """A Python target is imported here, which may take a while."""
    target_name(spec)
    if "://" in spec:
        from tilsit.infrastructure.targets.http import HttpTarget

        return HttpTarget(spec, headers)
    if headers:
        raise BadInput("headers are only for a target that is a URL")
    from tilsit.infrastructure.targets.python import PythonTarget

    return PythonTarget(spec)


def target_name(spec: str) -> str:
    """What a run records of its target, or BadInput. A URL's login and query may hold a key."""
    if "://" not in spec:
        if not re.fullmatch(r".+:[^\W\d][\w.]*", spec):
            raise BadInput("a target is an http(s) URL or module:function")
        return spec[-256:]
    try:
        url = urlsplit(spec)
        if url.scheme not in ("http", "https") or not url.hostname or url.port == 0:
            raise ValueError
    except ValueError:
        raise BadInput("a target's URL must be like http://localhost:8080/chat") from None
    name = f"{url.scheme}://{url.netloc.rpartition('@')[2]}{url.path}"[:240]
    return f"{name}?{digest(url.query)[:6]}" if url.query else name


def build(service: Service) -> Runs:
    """What a server or a worker needs to carry out runs."""
    core = service.core
    targets = {}
    for name, given in core.settings.run_targets.items():
        try:
            target_name(given.target.get_secret_value())
        except BadInput as error:
            raise ConfigError(f"TILSIT_RUN_TARGETS, {name}: {error}") from None
        targets[name] = partial(_configured, given)
    runs = RunService(
        run_deps(service),
        history_of(core),
        targets,
        core.jobs.wake,
        stores_text=core.settings.store_text != "none",
    )
    job = JobKind(JOB, runs.carry_out, _RUNS_AT_ONCE, tries=3, give_up=runs.give_up)
    return Runs(service=runs, jobs=[job], on_stop=[runs.aclose])


def _configured(given: TargetSettings) -> Target:
    headers = {name: value.get_secret_value() for name, value in given.headers.items()}
    return open_target(given.target.get_secret_value(), headers)
