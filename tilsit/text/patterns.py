"""Long regular expressions, written over several lines or built from lists of words."""

import re
from collections import defaultdict
from collections.abc import Iterable


def pattern(source: str) -> re.Pattern[str]:
    """A pattern for any case. A line break in `source`, with its indent, is only for the reader."""
    return re.compile(re.sub(r"\n\s*", "", source), re.IGNORECASE)


def any_of(spellings: Iterable[str]) -> str:
    """A pattern for the longest of the spellings, nested by prefix so that it fails fast."""
    tails: dict[str, list[str]] = defaultdict(list)
    for spelling in sorted(set(spellings)):
        tails[spelling[:1]].append(spelling[1:])
    optional = tails.pop("", None) is not None
    if not tails:
        return ""
    branches = "|".join(re.escape(first) + any_of(rest) for first, rest in tails.items())
    return f"(?:{branches}){'?' * optional}" if optional or len(tails) > 1 else branches
