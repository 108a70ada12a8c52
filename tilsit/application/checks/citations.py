"""The `citations` check: every marker must point at a context."""

import re

from tilsit.application.checks.case_text import CaseText, listed
from tilsit.domain.finding import CheckRules, Finding
from tilsit.domain.material import needs_support
from tilsit.text.citations import markers_in
from tilsit.text.scripts import CJK, length

_DIGITS = re.compile(r"\d+")
_OWN_NOTE = re.compile(r"^[ \t*-]*+\[(\^?\d{1,3})\](:?) ++\S", re.MULTILINE)
#: Japanese and Chinese number their steps and headings so.
_ITEM_NUMBER = re.compile(rf"^[ \t#*-]*+[【\[]\d\d?[】\]](?= ?[{CJK}])", re.MULTILINE)
_MAX_LOOKED_UP = 50


def check_citations(case_text: CaseText, rules: CheckRules) -> Finding:
    sound, dangling = _markers(case_text)
    count = len(case_text.case.contexts)
    if dangling and _has_unnumbered_passages(case_text):
        return Finding.skipped("the passages are pasted into a message, with no numbers to cite")
    if dangling:
        advice = f"cite only the {count} given" if count else "none was given, so cite none"
        detail = f"No source matches the citation {listed(dangling)}: {advice}."
        return Finding(passed=False, detail=detail)
    if sound:
        return Finding(passed=True)
    if rules.require_citations and case_text.case.has_context:
        return Finding(passed=False, detail="Cite the source of each claim, as in [1].")
    return Finding.skipped("the answer has no citations")


def _markers(case_text: CaseText) -> tuple[bool, list[str]]:
    """Whether any marker points at a context, and those that point at none."""
    prose, contexts = case_text.prose, case_text.case.contexts
    markers = list(markers_in(prose if prose.isascii() else _ITEM_NUMBER.sub("", prose)))
    if not markers:
        return False, []
    ids = {context.id.lower() for context in contexts if context.id}
    shapes = {_DIGITS.sub("0", name) for name in ids} - {"0"}
    # Markdown's own link targets and footnotes; and with no contexts, a list of references.
    notes = {name for name, colon in _OWN_NOTE.findall(prose) if colon or not contexts}
    sound = False
    dangling: dict[str, None] = {}
    for marker in markers:
        if marker.names_only(ids):
            sound = True
        elif numbers := marker.numbers:
            if marker.is_data or (marker.plain and len(numbers) > 1 and not contexts):
                continue
            # Hosts number their passages from 0 or from 1.
            if contexts and all(n <= len(contexts) or str(n) in ids for n in numbers):
                sound = True
            elif marker.inside not in notes:
                dangling[marker.text] = None
        elif (ids and marker.labelled) or any(_DIGITS.sub("0", n) in shapes for n in marker.names):
            dangling[marker.text] = None
    suspects = list(dangling)[:_MAX_LOOKED_UP]
    return sound, [marker for marker in suspects if not _is_in_inputs(marker, case_text)]


def _has_unnumbered_passages(case_text: CaseText) -> bool:
    """Whether the sources are in a message, where it can't be told how many they are."""
    case = case_text.case
    if case.contexts or any(marker.numbers for marker in markers_in(case_text.inputs)):
        return False
    return needs_support(case, "auto")


def _is_in_inputs(marker: str, case_text: CaseText) -> bool:
    """Whether it was copied with its sentence or, as `[source: FAQ]` may, names a title."""
    label, _, title = marker[1:-1].lower().partition(":")
    title = title.strip()
    names_a_title = label.replace(" ", "").isalpha() and length(title) > 3
    return (title if names_a_title else marker.lower()) in case_text.inputs
