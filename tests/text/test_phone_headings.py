"""Phone numbers under the name of a desk, and with an extension."""

import pytest

from tilsit.application.privacy.redaction import redact


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("Reservations: 202-555-0142", "Reservations: [phone]*****"),
        ("For claims 202-555-0142", "For claims [phone]*****"),
        ("Order: 202-555-0142", "Order: 202-555-0142"),
        ("Orders: 2025550142", "Orders: 2025550142"),
        ("Unter 089 / 12 34 56 - 78 erreichbar", "Unter [phone]************ erreichbar"),
        ("089 / 12 34 56 - 24 Stunden", "[phone]******* - 24 Stunden"),
    ],
)
def test_the_whole_phone_number_is_masked_and_nothing_else(text, masked):
    assert redact(text) == masked


def test_a_second_number_after_a_dash_is_no_extension():
    assert not any(map(str.isdigit, redact("030 1234567 - 030 7654321")))
