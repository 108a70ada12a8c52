"""Varied traffic of three profiles."""

import itertools
import random
from pathlib import Path

import pytest

from tests.support.site import a_record
from tilsit.domain.grade import AXES, AxisScore
from tilsit.domain.result import Latency, Reason, Source, Status


@pytest.fixture
def profiles():
    Path("profiles.toml").write_text('[shop]\n[bank]\n[trial]\nmode = "shadow"\n')
    return "profiles.toml"


@pytest.fixture
def traffic():
    chance = random.Random(3)
    languages = itertools.cycle(["en", "ko", "en", None, "ja"])
    return [_any_record(chance, next(languages)) for _ in range(150)]


def _any_record(chance, language):
    def rarely():
        return chance.random() < 0.2

    fields = {
        "days_ago": chance.randrange(9),
        "profile": chance.choice(["shop", "bank", None]),
        "intent": chance.choice(["hours", "prices", None]),
        "language": language,
        "variant": chance.choice("ab"),
        "session_id": f"s{chance.randrange(20)}",
        "attempt": int(rarely()),
        "source": chance.choice([*[Source.LIVE] * 6, Source.SHADOW, Source.RUN]),
        "latency_ms": Latency(total=chance.choice([100, 3000, 20_000])),
        "checks": [{"name": "length", "passed": not rarely()}],
    }
    if rarely():
        outcome = chance.choice(["unchanged", "repaired", "cut", "fallback"])
        fields["delivery"] = {"outcome": outcome, "attempts": 1}
    if rarely():
        statuses = [(Status.PENDING, None), (Status.SKIPPED, Reason.SAMPLED_OUT)]
        status, reason = chance.choice([*statuses, (Status.FAILED_OPEN, Reason.TIMEOUT)])
        return a_record(None, status=status, reason=reason, **fields)
    levels = {axis: chance.choice([1, 3, 5, 5, 5]) for axis in AXES[rarely() :]}
    fields["axes"] = {axis: AxisScore(score=n, value=n) for axis, n in levels.items()}
    if chance.random() < 0.6:
        return a_record(chance.choice([60, 80, 95]), **fields)
    faults = [
        {"start": 0, "end": 2, "verdict": "unsupported", "kind": kind}
        for kind in chance.choices(["date", "number", "action"], k=chance.randrange(3))
    ]
    return a_record(20, claims=faults, partial=rarely(), regenerate=not rarely(), **fields)
