"""Long regular expressions, written over several lines."""

import re


def pattern(source: str) -> re.Pattern[str]:
    """A pattern for any case. A line break in `source`, with its indent, is only for the reader."""
    return re.compile(re.sub(r"\n\s*", "", source), re.IGNORECASE)
