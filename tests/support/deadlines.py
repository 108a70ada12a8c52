"""A fixture for the packages whose grades must not time out on a busy machine."""

import pytest


@pytest.fixture(autouse=True)
def no_hurry(monkeypatch):
    """A test whose subject is a deadline sets its own."""
    monkeypatch.setenv("TILSIT_DEADLINE_MS", "120000")
