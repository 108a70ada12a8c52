"""The `grounding` check: hard facts that no input holds, banned phrases, leaked credentials."""

import re
from collections.abc import Iterable
from urllib.parse import unquote

from tilsit.application.checks.case_text import CaseText, finding_of, listed
from tilsit.application.checks.leaks import leaks
from tilsit.application.checks.quantities import ungrounded_figures
from tilsit.application.checks.worked_out import without_worked_out
from tilsit.domain.finding import CheckRules, Finding
from tilsit.domain.material import needs_support
from tilsit.domain.profile import AppliedCheckRules
from tilsit.text.citations import without_markers
from tilsit.text.numbers import ascii_digits
from tilsit.text.sensitive.finder import digits_of, emails, phones, replace_spans

# A URL stops at Chinese, Japanese or Korean text, which follows it with no space.
_URL = re.compile(r"""(?:https?://|www\.)[^\s<>"`|\]\u2e80-\ud7ff]++""", re.IGNORECASE)
_URL_START = re.compile(r"^(?:https?://)?(?:www\.)?")
_PHONE_GAP = re.compile(r"[ ().–/-]")
#: A country code or trunk prefix may come or go, so only the end of a number is compared.
_PHONE_DIGITS = 9
#: Each look-up reads all the inputs, so only so many of a kind are made.
_MAX_LOOKED_UP = 50


def check_grounding(case_text: CaseText, rules: CheckRules) -> Finding:
    leaked = leaks(case_text, rules)
    sources = rules.sources if isinstance(rules, AppliedCheckRules) else "auto"
    is_grounded = needs_support(case_text.case, sources)
    if not (is_grounded or rules.banned_phrases or leaked):
        return Finding.skipped("there are no contexts to compare with")
    invented = _invented(case_text) if is_grounded else []
    return finding_of(
        blocking=leaked,
        advisory=[
            f"The sources don't contain {listed(invented)}: use what they say, or leave it out."
            if invented
            else None
        ],
    )


def _invented(case_text: CaseText) -> list[str]:
    """Each kind is cut out once it is checked, so that its digits aren't taken for figures."""
    text, invented = case_text.prose, []
    if "://" in text or "www." in text:
        urls = _first(url.rstrip(".,;:!?)*_'”“»") for url in _URL.findall(text))
        inputs = unquote(case_text.inputs).lower().replace("\\/", "/")
        invented += [url for url in urls if _address(url) not in inputs]
        text = _URL.sub(" ", text)
    if spans := emails(text):
        addresses = _first(text[start:end] for start, end, _ in spans)
        invented += [address for address in addresses if address.lower() not in case_text.inputs]
        text = replace_spans(text, spans, lambda _: " ")
    if spans := phones(text):
        dialled = _PHONE_GAP.sub("", ascii_digits(case_text.inputs))
        numbers = _first(text[start:end] for start, end, _ in spans)
        invented += [n for n in numbers if digits_of(n)[-_PHONE_DIGITS:].lstrip("0") not in dialled]
        text = replace_spans(text, spans, lambda _: " ")
    text = without_markers(text)
    missing = ungrounded_figures(text, case_text)
    if missing and (rest := without_worked_out(text, missing, case_text.case)) != text:
        left = set(ungrounded_figures(rest, case_text))
        missing = [figure for figure in missing if figure in left]
    return invented + missing


def _first(items: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(items))[:_MAX_LOOKED_UP]


def _address(url: str) -> str:
    """What is left of a URL without the parts that don't change the page."""
    return _URL_START.sub("", unquote(url.partition("#")[0]).lower()).rstrip("/")
