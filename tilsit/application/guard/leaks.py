"""The screen for credentials, card numbers and banned phrases, on any text that a user can see.

It needs no pipeline, so it holds where a grade has failed open.
"""

import re

from tilsit.application.checks.case_text import CaseText
from tilsit.application.checks.leaks import blocks_a_leak, check_leaks
from tilsit.domain.case import Case
from tilsit.domain.finding import CheckResult
from tilsit.domain.profile import Rules
from tilsit.text.sensitive.finder import card_numbers, credentials, merged, replace_spans

#: The note on a grade beside whose answer something leaked, such as in the model's reasoning.
WITHHELD = "Text with a credential or a banned phrase was withheld."

NO_CASE = Case(query="", answer="")
#: How much earlier text is read with a sentence, and how much where a key may have begun in it.
_NEAR_CHARS, FAR_CHARS = 300, 8000
_SPACE = re.compile(r"\s")


class LeakScreen:
    """Finds leaks in text. What the user sent themselves, in `case`, is no leak."""

    def __init__(self, rules: Rules, case: Case | None) -> None:
        self.rules = rules
        self._case = case or NO_CASE

    def find(self, text: str, before: str = "", ahead: str = "") -> CheckResult | None:
        """The failed check. In a stream a leak may begin `before` the text, or end `ahead`."""
        if not text.strip():
            return None
        case = self._case.model_copy(update={"answer": _end_of(before) + text + ahead})
        check = check_leaks(CaseText(case), self.rules.checks)
        return check if check and blocks_a_leak(check) else None

    def masked(self, text: str, before: str = "", ahead: str = "") -> str:
        """The text with its keys and card numbers starred out.

        It is done now, with the text around it, since a part of a key can't be recognised later.
        """
        lead = _end_of(before)
        whole = lead + text + ahead
        spans = merged([*credentials(whole), *card_numbers(whole, self._case.query)])
        hidden = replace_spans(whole, spans, lambda it: "*" * (it.end - it.start))
        return hidden[len(lead) : len(lead) + len(text)]


def _end_of(before: str) -> str:
    """The end of the earlier text, from a space, so that no half word passes for a whole one."""
    if len(before) <= _NEAR_CHARS:
        return before
    far = before[-FAR_CHARS:]
    space = _SPACE.search(far, len(far) - _NEAR_CHARS)
    return far if space is None or "PRIVATE KEY" in far else far[space.start() :]
