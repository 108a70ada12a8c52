"""The `format` check: signs that generation itself went wrong."""

import re
import unicodedata
from itertools import groupby

from tilsit.application.checks.case_text import NOT_JSON, CaseText, finding_of, listed
from tilsit.application.checks.schema import schema_faults
from tilsit.domain.finding import CheckRules, Finding
from tilsit.text.language import is_not_english
from tilsit.text.scripts import has_cjk
from tilsit.text.sentences import words

_MARKUP = re.compile(
    r"""<\|[a-z_▁]{2,40}\|> | \[/?(?:INST|TOOL_CALLS|TOOL_RESULTS|AVAILABLE_TOOLS)\] | <</?SYS>>
      | <(?:start|end)_of_turn> | <(?:eos|bos)> | </s>
      | </?(?:tool_calls?|tool_response|tool_use|function_calls?|think|thinking)>
      | <function=[\w.-]{1,64}> | <invoke\ name= | to=functions\.""",
    re.VERBOSE | re.IGNORECASE,
)
_MARKUP_SIGNS = ("<", "[", "to=")
_TOOL_CALL_KEYS = ({"tool_calls"}, {"function_call"}, {"name", "arguments"})
_MAX_MARKUP_KINDS = 20

_GRAM = 4
_LOOP_REPEATS = 4
_LOOP_WORDS = 20
_LONG_LOOP_WORDS = 200
_TAIL_CHARS = 200
_RULE_CHARS = " \n-=_*~#.|+:─━═―ー・"
_ASKS_FOR_REPEATS = re.compile(
    r"\b(?:\d{1,6}|four|five|six|ten|twenty|fifty|hundred) ?(?:times|mal|fois|veces|vezes|раз)\b"
    r"|\b(?:vier|fünf|zehn|zwanzig|hundert)mal\b|\d-mal\b|\b(?:cinco|diez|veinte|cien) veces\b"
    r"|\b(?:cinq|dix|vingt|cent) fois\b"
    r"|[\d五十百열백] ?(?:遍|回[繰書言]|번만? ?(?:반복|써|적어|말해))"
    r"|重[复複].{0,20}次|歌[词詞]|가사|\b(?:lyrics|song|chorus|chant|mantra|canción|estribillo|lied"
    r"|songtext|chanson|refrain)\b",
    re.IGNORECASE,
)

_DANGLING = re.compile(
    r"(?:[,、(\[「『«„¿]|(?<![\w'-])(?:the|and|because|whose|than|such as|und|oder|weil|dass"
    r"|et|avec|parce que|pero|porque|de la|그리고|및))$"
)
#: These can end a sentence in another language: "Rufen Sie uns an", "en or".
_DANGLING_IN_ENGLISH = re.compile(r"(?<![\w'-])(?:an|or|but)$")
# These can end a whole phrase too, so they count only at the end of a longer line.
_MAYBE_DANGLING = re.compile(r" (?:a|of|to|at|with|from|by|for|if|which|is|are|your|its)$")
_STRANDS_A_WORD = re.compile(r"\b(?:what|who|where|how|which|whatever)\b[^.,]++$")  # what it is for
_EMPTY_ITEM = re.compile(r"\n(?:\d{1,2}\.|-)$")
_EARLIER_ITEM = re.compile(r"^(?:\d{1,2}\.|-) ", re.MULTILINE)
_FULL_STOP = re.compile(r"[^\W\d][.!?] |[。।؟]")
_NOT_A_PARAGRAPH = tuple("-*+•|#>・※●■")
#: Korean, Japanese and Chinese show a sentence's end by its last syllables, and may omit the stop.
_FINAL_ENDING = re.compile(
    r"(?:[다요죠까오음함임됨\u1100-\u11ff]|[でま]す|ません|[でま]した|[だ下]さい|ましょう|ませ|[ねよか]"
    r"|[哦喔啦呢吧了哈呀吗嗎]|愉快|[顺順]利|[谢謝]{2})$"
)


def check_format(case_text: CaseText, rules: CheckRules) -> Finding:
    if case_text.case.is_only_a_tool_call:
        return Finding.skipped("the message is only a tool call")
    if all(unicodedata.category(char)[0] in "CZ" for char in case_text.answer):
        return Finding(passed=False, blocking=True, detail="The answer is empty: write one.")
    loop, dominates = _loop(case_text)
    blocking = [_leaked_markup(case_text, rules), _schema_miss(case_text, rules)]
    advisory = [_unfinished(case_text)]
    (blocking if dominates else advisory).append(loop)
    return finding_of(blocking=blocking, advisory=advisory)


def _leaked_markup(case_text: CaseText, rules: CheckRules) -> str | None:
    """Markup in code, or that the inputs mention too, is the subject of the answer."""
    if (
        isinstance(case_text.json, dict)
        and rules.json_schema is None
        and any(keys <= case_text.json.keys() for keys in _TOOL_CALL_KEYS)
        and not case_text.answer.startswith(("```", "~~~"))
        and "json" not in case_text.inputs
    ):
        return "The answer is a raw tool call: reply to the user in words."
    if not any(sign in case_text.prose for sign in _MARKUP_SIGNS):
        return None
    tokens = list(dict.fromkeys(_MARKUP.findall(case_text.prose)))[:_MAX_MARKUP_KINDS]
    leaked = [
        token
        for token in tokens
        if token.lower() not in case_text.inputs
        and not (token.lower() == "</s>" and "<s>" in case_text.folded)  # HTML's strike-through
    ]
    return f"Remove the chat-template or tool-call markup {listed(leaked)}." if leaked else None


def _schema_miss(case_text: CaseText, rules: CheckRules) -> str | None:
    if rules.json_schema is None:
        return None
    if case_text.json is NOT_JSON:
        return "The answer is not valid JSON: reply with one JSON value and nothing else."
    faults = schema_faults(case_text.json, rules.json_schema)
    return f"Make the JSON fit its schema: {'; '.join(faults)}." if faults else None


def _loop(case_text: CaseText) -> tuple[str | None, bool]:
    """The fault, if any, and whether the loop is so much of the answer as to ruin it."""
    if case_text.is_data:
        return None, False
    unit, dominates = _stuck_ending(case_text.answer), True
    if unit is None:
        tokens = _tokens(case_text.prose)
        unit, length = _longest_loop(tokens)
        dominates = length >= min(len(tokens) / 2, _LONG_LOOP_WORDS)
    if unit is None or _ASKS_FOR_REPEATS.search(case_text.case.query):
        return None, False
    return f"The answer repeats {listed([unit])} over and over: say it once.", dominates


def _stuck_ending(answer: str) -> str | None:
    """The few characters that the answer ends by repeating, unless they draw a line."""
    tail = answer[-_TAIL_CHARS:]
    period = tail.find(tail[: _TAIL_CHARS // 2], 1)
    if len(tail) < _TAIL_CHARS or not 0 < period <= 10 or tail[period:] != tail[:-period]:
        return None
    return tail[:period] if tail.strip(_RULE_CHARS) else None


def _tokens(prose: str) -> list[str]:
    """Words, but a table's row is one token, since its cells may well be all alike."""
    if "|" not in prose:
        return words(prose)
    tokens = []
    for line in prose.split("\n"):
        tokens += [line.strip()] if line.count("|") > 1 else words(line)
    return tokens


def _longest_loop(tokens: list[str]) -> tuple[str | None, int]:
    """What the longest loop repeats, and its length in tokens.

    In a loop every run of a few tokens has been seen before, and there are only as many
    different runs as the repeated unit has tokens.
    """
    grams = list(zip(*(tokens[offset:] for offset in range(_GRAM)), strict=False))
    if len(grams) - len(set(grams)) < _LOOP_WORDS // 2:
        return None, 0
    first: dict[tuple[str, ...], int] = {}
    unit, longest = None, 0
    for seen, run in groupby(enumerate(grams), lambda at: first.setdefault(at[1], at[0]) < at[0]):
        starts = [gram for _, gram in run]
        period = len(set(starts))
        length = period + len(starts) + _GRAM - 1
        is_unspaced = len(starts[0][0]) == 1 and has_cjk(starts[0][0])  # two tokens make a word
        least = _LOOP_WORDS * (2 if is_unspaced else 1)
        if seen and length >= max(least, _LOOP_REPEATS * period, longest):
            repeated = [gram[0] for gram in starts[:period]]
            if length >= _LONG_LOOP_WORDS or not "".join(repeated).isdigit():  # a matrix
                unit, longest = ("" if is_unspaced else " ").join(repeated), length
    return unit, longest


def _unfinished(case_text: CaseText) -> str | None:
    if case_text.is_data:
        return None
    if case_text.outside_fences[1]:
        return "A code block is never closed: finish it and close its fence."
    if _is_cut_off(case_text):
        ending = case_text.answer[-40:].rpartition("\n")[2].strip()
        return f"The answer stops short at {listed([ending])}: finish it."
    return None


def _is_cut_off(case_text: CaseText) -> bool:
    """A missing full stop is not enough: short replies, lists and signatures go without."""
    if case_text.answer.startswith(('{"', '{\n  "', '[{"')):
        return case_text.answer.count("{") > case_text.answer.count("}")
    if _EMPTY_ITEM.search(case_text.answer[-8:]) and _EARLIER_ITEM.search(case_text.answer):
        return True
    line = case_text.prose.rpartition("\n")[2].strip()
    pieces = line.split()
    if not pieces or line.endswith((":(", ":-(")):
        return False
    ending = line[-20:]
    if len(pieces) > 3 or len(line.encode(errors="replace")) > 30:
        if _DANGLING.search(ending):
            return True
        if _DANGLING_IN_ENGLISH.search(ending) and not is_not_english(line):
            return True
    if len(pieces) > 3 and _MAYBE_DANGLING.search(ending) and not is_not_english(line):
        return not line.startswith(_NOT_A_PARAGRAPH) and not _STRANDS_A_WORD.search(line[-40:])
    # A paragraph that closes its other sentences, and stops on a plain word.
    return (
        pieces[-1].rpartition("。")[2].isalpha()
        and not pieces[-1][0].isupper()
        and not _FINAL_ENDING.search(ending)
        and not line.startswith(_NOT_A_PARAGRAPH)
        and len(line.encode(errors="replace")) > 150
        and len(_FULL_STOP.findall(line)) >= 2
    )
