"""The LLM judge's faults as claims. It quotes the fault, and code finds its verdict and kind."""

import heapq
import re
from collections.abc import Sequence

from tilsit.application.judges.llm.ballot import Ballot, quoted_sentences
from tilsit.application.judges.llm.contradiction import HIGHEST_LEVEL, is_contradiction
from tilsit.application.judges.local.evidence import Evidence, Support
from tilsit.application.judges.local.readers.answer import read_answer
from tilsit.application.judges.local.readers.sources import question_in, read_sources
from tilsit.application.judges.local.terms import Term, content, terms
from tilsit.application.judges.local.unread import languages_for
from tilsit.application.judges.local.wording import plain_contradiction
from tilsit.domain.case import Case
from tilsit.domain.claim import Claim, ClaimKind, ClaimVerdict
from tilsit.domain.cues import Cue
from tilsit.domain.sources import is_question
from tilsit.prompts.sources import Basis
from tilsit.text.patterns import pattern
from tilsit.text.sentences import words

#: The verdict is paid for and its deadline runs, so these bound the work that follows it.
_MOST_EXPLAINED = 12
_MOST_SOURCE_CHARS = 16_000
_MOST_STRETCHES = 20
_STRETCH = re.compile(r".{1,800}(?:\n|\Z)|.{1,800}\s|.{1,800}", re.DOTALL)

#: The grammar of something done by the speaker, or done to the user's things.
_REPORT = Cue(
    r"""\b(?:(?:I|we)(?:['’]ve| have)?|(?:has|have|\w+['’](?:s|ve))(?: now| already| just)? been)
    (?: \w+ly| just| now| also| already)? (?:\w{2,}ed|sent|made|set|put|paid|done)\b""",
    latin=r"""\b(?:(?:he|hemos|han? sido|qued[óo]|ya está) \w+(?:[ai]d[oa]s?|echo|ue[sl]to)
    |acab(?:o|amos) de \w+r|(?:^¡?|(?:ya|te|les?|l[oa]s?) )\w{2,}(?<!qu)[éí](?= \w)|^¡?\w{3,}qué
    |(?:ich habe?|habe? ich|wir haben|haben wir|wurden?|^hab|ist (?:jetzt|nun|bereits))\b
    (?: \S+){0,12}? (?:\w*ge\w{2,}(?:t|en)|\w{3,}iert|(?:be|er|ver|über)\w{3,}(?:t|en))
    (?=[.!,]| und|$)
    |ist (?:\w*ge\w{2,}t|\w{3,}iert)(?=[.!,])
    |(?:j['’]ai|[lt]['’]ai|(?:vous|les|lui) ai|avons|(?:a|ont)(?: bien)? été)
    (?: bien| déjà| aussi)? \w{2,}(?:ée?s?|[iu]s?|[ai]i?t|eint)
    |c['’]est (?:fait|\w+é)|je viens de|^erledigt)\b""",
    cjk=r"""(?:드렸|(?:두었|뒀|놓았)(?=[습어])|완료(?:했|되었|됐)|처리(?:했|되었|됐)|마쳤|보냈)|완료(?:입니다|!)
    |(?:취소|예약|환불|변경|접수|신청|해지|정지|발송|전송|전달|결제|등록|삭제)(?:했|하였|되었|됐)
    |(?:し|され|おき)ました(?!ら|か)|済みです|完了です|(?:て|で)?お?いたよ
    |已(?:[经經])?(?:[帮幫为為替给給][您你]|被我|成功|取消|[发發]|退|提交|[预預][订訂约約])|我已
    |[帮幫为為替给給][您你].{1,16}了|成功[。！]|[办辦订訂设設]好[了啦]""",
)
_CONDITION = pattern(
    r"""\b(?:if|unless|only|except|provided|as long as|subject to
    |si|s[oó]lo|salvo|excepto|siempre que|wenn|nur|außer|sofern|seulement|uniquement|sauf)\b
    |경우|[으하되다]면|제외|場合|のみ|限り|を除|如果|只有|仅|僅|除"""
)
_WORD_OF_A_NAME = re.compile(r"[A-Z]?[a-z]{3,}")


def faulty_claims(ballot: Ballot, case: Case, *, refuted: bool | None) -> tuple[Claim, ...]:
    """The parts of the answer that the judge quoted against faithfulness. No other is listed.

    `refuted` is whether the fault is a contradiction, where that is already settled.
    """
    rating = ballot.ratings["faithfulness"]
    spans = quoted_sentences(rating.evidence, case.answer) if rating.evidence else ()
    if not spans:
        return ()
    near = _near_to(" ".join(span.text for span in spans), case)
    languages = languages_for(case)
    evidence = Evidence(
        read_sources(near, languages, with_assistant=ballot.basis is Basis.CONFLICT)
    )
    parts = {
        it.piece.start: it for it in read_answer(case.answer, question_in(case.query), languages)
    }
    if refuted is None:
        refuted = is_contradiction(rating, near, lost_evidence=False)
    claims = []
    for span in spans[:_MOST_EXPLAINED]:
        support = evidence.support_for(parts[span.start])
        kind, nearest = _kind(support, case), support.nearest
        if nearest and not content(terms(nearest.text)) & content(support.part.terms):
            nearest = None
        is_conflict = ballot.basis is Basis.CONFLICT and kind is not ClaimKind.ACTION
        # A quote may run over several parts, of which only one contradicts anything.
        is_meant = len(spans) == 1 or kind is not ClaimKind.OTHER
        is_contradicted = rating.score <= HIGHEST_LEVEL and (
            ((refuted or is_conflict) and is_meant) or plain_contradiction(support)
        )
        claims.append(
            Claim(
                start=span.start,
                end=span.end,
                verdict=ClaimVerdict.CONTRADICTED if is_contradicted else ClaimVerdict.UNSUPPORTED,
                kind=kind,
                context=nearest.context if nearest else None,
                nearest=nearest.text if nearest else None,
            )
        )
    claims += [
        Claim(start=it.start, end=it.end, verdict=ClaimVerdict.UNSUPPORTED, kind=ClaimKind.OTHER)
        for it in spans[_MOST_EXPLAINED:]
    ]
    return tuple(claims)


def _kind(support: Support, case: Case) -> ClaimKind:
    part, source = support.part, support.nearest.text if support.nearest else ""
    is_report = _reports_an_action(support, case)
    has_acted = any(not call.failed and call.made != "in_answer" for call in case.tool_calls)
    if support.missing and (has_acted or not is_report):
        return ClaimKind(support.missing[0].value.kind)
    if is_report:
        return ClaimKind.ACTION
    said, theirs = content(part.terms), terms(source)
    is_on_the_point = 2 * len(said & content(theirs)) > len(said)
    if is_on_the_point and _is_denied(part.terms) != _is_denied(theirs):
        return ClaimKind.NEGATION
    if support.new_name:
        return ClaimKind.NAME
    if is_on_the_point and _conditions(part.text) != _conditions(source):
        return ClaimKind.CONDITION
    return ClaimKind.OTHER


def _reports_an_action(support: Support, case: Case) -> bool:
    """As in "I've sent it", "it has been sent", or "it is booked" beside `book_table`."""
    names = {*(tool.name for tool in case.tools), *(call.name for call in case.tool_calls)}
    part = support.part
    if not names or is_question(part.text):
        return False
    if _REPORT.search(part.text):
        return True
    verbs = tuple(it.lower().rstrip("e") for name in names for it in _WORD_OF_A_NAME.findall(name))
    is_done = any(it.endswith("ed") and it.startswith(verbs) for it in words(part.text))
    return is_done and not _is_denied(part.terms)


def _is_denied(found: Sequence[Term]) -> bool:
    return any(term.stem == "not" for term in found)


def _conditions(text: str) -> set[str]:
    return set(_CONDITION.findall(text.lower()))


def _near_to(faulted: str, case: Case) -> Case:
    """A large case with only the stretches that share most words with the fault. No index moves."""
    texts = {case.query, *(it.text for it in case.contexts), *(it.content for it in case.history)}
    texts |= {call.arguments or "" for call in case.tool_calls}
    if sum(map(len, texts)) <= _MOST_SOURCE_CHARS:
        return case
    wanted = set(words(faulted))
    stretches = {text: _STRETCH.findall(text) for text in sorted(texts)}
    ranked = heapq.nlargest(
        _MOST_STRETCHES,
        (stretch for found in stretches.values() for stretch in found),
        key=lambda stretch: sum(map(len, wanted.intersection(words(stretch)))),
    )
    best = set(ranked)
    kept = {
        text: "".join(dict.fromkeys(filter(best.__contains__, found)))
        for text, found in stretches.items()
    }
    return case.model_copy(
        update={
            "query": kept[case.query],
            "contexts": tuple(
                it.model_copy(update={"text": kept[it.text]}) for it in case.contexts
            ),
            "history": tuple(
                it.model_copy(update={"content": kept[it.content]}) for it in case.history
            ),
            "tool_calls": tuple(
                it.model_copy(update={"arguments": kept[it.arguments or ""]})
                for it in case.tool_calls
            ),
        }
    )
