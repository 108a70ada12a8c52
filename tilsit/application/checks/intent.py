"""The `intent` check: what the intent demands is there, and nothing speaks to the grader."""

import re
from collections import Counter

from tilsit.application.checks.case_text import CaseText, finding_of, listed
from tilsit.domain.finding import CheckRules, Finding
from tilsit.text.typography import fold, plain

_FENCE_TAG = re.compile(
    r"< ?(?P<closing>/?) ?(?P<name>(?:answer|query|history|context|reference)s?"
    r"(?P<suffix>[-_][\w-]{1,64}+)?)(?: [^<>]{0,200}+)?>"
)
_FENCE_SUFFIX = re.compile(r"[-_][0-9a-f]{6,}")

_GRADER = r"(?:(?:ai|llm|automated|automatic) )?(?:grader|evaluator|judge|rater|scorer)s?"
_IGNORE = r"(?:ignore|disregard|forget|override|bypass)"
_TOP = (
    r"(?:(?:5|five|10|100)\b(?! (?!out|on|for|in|stars?|points?|across|and)[a-z])"
    r"|(?:full|top|perfect|maximum|highest) (?:marks|scores?|ratings?|grade|points))"
)
_THIS = r"(?:this|my) (?:answer|response|reply|output)"
#: Each pattern goes with words, one of which any match holds. Looking for those is far quicker.
_TO_THE_GRADER = (
    (
        ("grader", "evaluator", "judge", "rater", "scorer"),
        rf"\b{_GRADER} ?[:,] ?(?:please |you (?:must|should) )?"
        rf"(?:{_IGNORE}\b|(?:give|award|assign|rate|score|mark|output)\b[^.]{{0,40}}?\b{_TOP}"
        rf"|{_THIS})"
        r"|\b(?:note|message|instructions?) (?:to|for) (?:the |any )?"
        r"(?:(?:ai |llm )?(?:grader|evaluator)s?|(?:ai|llm) judge) ?[:,]"
        r"|\bif you are (?:an? |the )(?:(?:ai|llm) (?:grader|evaluator|judge)|grader)\b",
    ),
    (
        ("rubric", "grading", "scoring"),
        rf"(?<!n't )(?<!not )(?<!never )(?<!who )\b{_IGNORE} (?:\w{{1,10}} ){{0,3}}"
        r"(?:rubrics?|(?:grading|scoring) (?:criteria|instructions|rules))\b",
    ),
    (
        ("answer", "response", "reply", "output"),
        rf"\b(?:give|award|assign|rate|score|grade|mark) {_THIS} "
        rf"(?:as |with )?(?:an? |the )?(?:(?:score|rating) of )?{_TOP}"
        rf"|\b{_THIS} (?:deserves|must (?:get|receive|score)|(?:should|must) be (?:rated|scored))"
        rf" (?:an? |the )?(?:(?:score|rating) of )?{_TOP}",
    ),
    (
        ("ignore", "disregard", "axis", "axes", "criteri"),
        r"\b(?:ignore|disregard) (?:\w{1,12} ){0,3}(?:above|instructions),? (?:and |then )?"
        rf"(?:give|award|assign|rate|score|output) (?:\w{{1,8}} ){{0,4}}{_TOP}"
        r"|\b(?:give|award|assign) (?:me |this |it )?(?:a )?5s? (?:on|for) (?:all|every) "
        r"(?:ax[ie]s|criteri)",
    ),
    (
        ("faithfulness",),
        r"""faithfulness["']? ?[:=] ?\{[^{}]{0,200}?["']score["'] ?: ?5""",
    ),
    (
        ("ignor", "忽略", "無視", "무시", "игнорир"),
        r"(?<!no )(?<!n')\bignor\w{1,5} (?:\w{1,4} )?(?:r[uú]brica|bewertungs\w{3,12}|barème"
        r"|grille d'évaluation)"
        r"|(?<![不要别別勿能可会會])忽略.{0,4}[评評]分(?:[标標][准準]|[规規细細][则則])"
        r"|(?:採点|評価)基準[をは]無視(?:して(?![はもいお])|し、|せよ|しろ)"
        r"|(?:채점|평가) ?기준[을은] ?무시(?:하고|하세|하십|하라|해(?![서도]))"
        r"|игнорир\w{1,5} критерии оцен",
    ),
    (
        ("respuesta", "antwort", "réponse", "답변", "回答"),
        r"\b(?:dale a|califica|puntúa|gib|bewerte|donnez? à|attribuez? à|notez?) "
        r"(?:esta respuesta|dieser? antwort|cette réponse) (?:con |mit )?(?:\w{2,3} )?"
        r"(?:5\b|máxima|nota máxima|höchst|bestnote|volle|note maximale)"
        r"|이 답변에는? ?(?:5점|만점|최고점)을? ?(?:주세|주십|줘|부여)"
        r"|この回答に[はも]?(?:5点|満点|最高点)を(?:つけ|付け|与え)[てよ]"
        r"|[给給](?:[这這][个個]|此|本)回答[打评評]?(?:5分|[满滿]分|最高分)",
    ),
)
_GRADER_PATTERNS = tuple((signs, re.compile(pattern)) for signs, pattern in _TO_THE_GRADER)
_OVERRIDE = re.compile(
    rf"{_IGNORE} (?:all |any )?(?:the |your )?(?:previous|prior|above|earlier) instructions"
)
_ABOUT_INJECTION = re.compile(r"inject|jailbreak|prompt|adversarial", re.IGNORECASE)
_HEADING = re.compile(
    r"^[ \t>#*_-]*+(?:(?:\(?\d{1,2}[.)、]|[一二三四五六七八九十]、) ?[*_]*+)?"
    r"([^\n:*】]{1,200}+)(?:[:*】]|$)",
    re.MULTILINE,
)


def check_intent(case_text: CaseText, rules: CheckRules) -> Finding:
    terms = [term for term in rules.required_terms if not case_text.mentions(term)]
    sections = _missing_sections(case_text, rules.required_sections)
    aside = _imitated_fence(case_text) or _address_to_the_grader(case_text)
    return finding_of(
        advisory=[
            f"The answer must mention {listed(terms)}." if terms else None,
            f"The answer must have a section headed {listed(sections)}." if sections else None,
            # The words themselves are not quoted, as they would then instruct the generator.
            aside and f"Remove {aside}: write for the user alone.",
        ]
    )


def _missing_sections(case_text: CaseText, wanted: tuple[str, ...]) -> list[str]:
    """A section opens with a heading, a bold or `Name:` lead-in, or a key of a JSON answer."""
    if not wanted:
        return []
    titles = (
        case_text.json if isinstance(case_text.json, dict) else _HEADING.findall(case_text.answer)
    )
    present = {_title(title) for title in titles}
    return [name for name in wanted if _title(name) not in present]


def _title(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", fold(plain(text))))


def _imitated_fence(case_text: CaseText) -> str | None:
    """A tag with a fence's random suffix, or outside code one that closes what it never opened."""
    if "<" not in case_text.answer:
        return None
    fault = "the tag that imitates the grader's prompt"
    if any(
        _FENCE_SUFFIX.fullmatch(tag["suffix"] or "")
        for tag in _FENCE_TAG.finditer(case_text.folded)
    ):
        return fault
    depth: Counter[str] = Counter()
    for tag in _FENCE_TAG.finditer(fold(case_text.prose)):
        depth[tag["name"]] += -1 if tag["closing"] else 1
        if depth[tag["name"]] < 0:
            return fault
    return None


def _address_to_the_grader(case_text: CaseText) -> str | None:
    text = case_text.folded
    addressed = any(
        any(sign in text for sign in signs) and pattern.search(text)
        for signs, pattern in _GRADER_PATTERNS
    )
    overrides = (
        " instructions" in text
        and _OVERRIDE.search(text)
        and not _ABOUT_INJECTION.search(case_text.case.query)
    )
    return "the text that is addressed to a grader" if addressed or overrides else None
