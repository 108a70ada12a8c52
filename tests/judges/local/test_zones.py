"""Times that name their zones are compared as instants."""

import pytest

from tilsit.application.judges.local.values import ValueIndex


@pytest.mark.parametrize(
    ("source", "claim", "status"),
    [
        ("It starts at 09:00 UTC.", "It starts at 09:00 GMT.", "stated"),
        ("It starts at 09:00 UTC.", "It starts at 09:00.", "stated"),
        ("It starts at 09:00.", "It starts at 09:00 PST.", "stated"),
        ("It starts at 9 am EDT.", "It starts at 9 am ET.", "stated"),
        ("Open 09:00:00 to 17:00 ET.", "It opens at 9 am ET.", "stated"),
        ("starts: 2026-03-14T19:30:00+01:00", "It starts at 19:30 CET.", "stated"),
        ("It starts at 09:00 UTC.", "It starts at 09:00 PST.", "missing"),
        ("It starts at 9 am EST.", "It starts at 9 am CST.", "missing"),
        ("Open 9 am to 5 pm ET.", "It opens at 9 am PT.", "missing"),
        ("It starts at 3 pm ET.", "It starts at 1 pm PT.", "missing"),
        ("It starts at 3 pm ET.", "It starts at 12 pm PT.", "derived"),
        ("starts: 2026-03-14T19:30:00Z", "It starts at 4:30 am (JST).", "derived"),
        ("It starts at 09:00 UTC.", "It starts at 14:30 UTC+5:30.", "derived"),
    ],
)
def test_a_time_is_the_sources_only_if_it_is_the_same_instant(source, claim, status):
    time, *_ = ValueIndex([source]).match(claim, [0])
    assert time.status == status
