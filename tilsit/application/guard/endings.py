"""Where a faulty answer ends, and how the fallback text or a retry is joined on."""

import re

from tilsit.application.guard.cutter import FENCE, MOST_HELD, Cutter
from tilsit.text.markdown import outside_fences
from tilsit.text.stops import (
    CITATION,
    CLOSERS,
    WIDE_STOPS,
)

_ENDS_WIDE = re.compile(rf'[{WIDE_STOPS}](?:[{CLOSERS}*"]|{CITATION})*+\Z')


def sound_part(answer: str, fault_at: int) -> str:
    """The answer as far as a stream would have released it, with a fault at that offset."""
    end = 0
    for segment in Cutter().feed(answer[: fault_at + MOST_HELD]):
        if segment.ahead or end + len(segment.text) > fault_at:
            break
        end += len(segment.text)
    return answer[:end]


def ending(kept: str, withheld: str, fallback_text: str) -> str:
    """The fallback text, set apart from what is `kept` as the `withheld` text would have been."""
    if not kept.strip():
        return fallback_text
    if outside_fences(kept)[1]:
        fences = [it[1] for it in map(FENCE.match, kept.splitlines()) if it]
        return f"\n{fences[-1] if fences else '```'}\n\n{fallback_text}"
    if not (gap_before(withheld) or space_after(kept)):
        return fallback_text
    is_inline = gap_before(withheld) == " " and kept[-1] in ".!?"
    return (" " if is_inline else "\n\n") + fallback_text


def space_after(text: str) -> str:
    """What stands between the text's last sentence and the next: nothing after a wide stop."""
    return "" if _ENDS_WIDE.search(text[-80:]) else " "


def gap_before(text: str) -> str:
    return text[: len(text) - len(text.lstrip())]
