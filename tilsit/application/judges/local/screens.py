"""Screens for relevance, completeness and communication. Each spots one gross fault."""

from collections import Counter
from collections.abc import Sequence

from tilsit.application.judges.local import screen_inputs
from tilsit.application.judges.local.evidence import Evidence
from tilsit.application.judges.local.inference import Inference
from tilsit.application.judges.local.languages import Languages
from tilsit.application.judges.local.readers.answer import Part, read_answer
from tilsit.application.judges.local.readers.sources import Statement, question_in
from tilsit.application.judges.local.terms import content, terms
from tilsit.application.judges.local.weights import Features, probability, rating, value_at
from tilsit.domain.case import Case
from tilsit.domain.grade import AxisScore
from tilsit.domain.verdict import Unread

#: An answer that comes this close to its question is on its subject, with no need to read both.
_SURELY_RELEVANT = 0.35
#: The ranker's log-odds from which a sentence is taken to answer a question.
_ANSWERS = 8.0
_MOST_RANKED = 4
_LONGEST_ABSTENTION = 4
_MUCH_MISSING = 0.3
#: In sentences.
_SHORT_REFERENCE, _MOST_WANTED = 2, 8


def relevance(case: Case, parts: Sequence[Part], inference: Inference) -> AxisScore | str:
    if inference.languages.cant_read(case.query, case.answer):
        return Unread.LANGUAGE.value
    if not any(map(str.isalnum, case.query)):
        return "no_topic"
    if (features := topicality(case, parts, inference)) is None:
        return AxisScore(score=5, value=5)
    value = value_at(inference.weights.heads["off_topic"](features), edge=1.5)
    return rating(value, "It seems to answer a different question.")


def topicality(case: Case, parts: Sequence[Part], inference: Inference) -> Features | None:
    """None if the answer is surely on the subject, as an honest "I don't know" always is."""
    asked = inference.embed(screen_inputs.asked_in(case.query))
    closeness = max((float(asked @ inference.embed(it.text)) for it in parts[:4]), default=0)
    if closeness >= _SURELY_RELEVANT or _abstains(parts, inference):
        return None
    outputs = inference.verify(*screen_inputs.relevance_input(case, parts, inference.languages))
    return {"off_topic": outputs["off_topic"], "closeness": closeness}


def completeness(
    case: Case, parts: Sequence[Part], evidence: Evidence | None, inference: Inference
) -> AxisScore | str:
    """Give `evidence` only for an answer that claims nothing, and so may have overlooked it."""
    abstains = _abstains(parts, inference)
    if abstains and evidence and (line := _overlooked(case, evidence, inference)):
        return rating(2, f"It gives no answer, though a source says: “{line}”")
    if case.reference is None:
        return "no_reference"
    if inference.languages.cant_read(case.reference, case.answer):
        return Unread.LANGUAGE.value
    if abstains and _abstains(read_answer(case.reference[:2000], ""), inference):
        return AxisScore(score=5, value=5)
    if (missing := coverage(case)) is None:
        return "too_short"
    if max(missing.values()) > _MUCH_MISSING:
        left_out = _left_out(case.reference, parts, inference)
        missing = {name: min(share, left_out) for name, share in missing.items()}
    value = 5 - inference.weights.heads["incomplete"](missing)
    return rating(value, "Much of the reference answer is missing from it.")


def coverage(case: Case) -> Features | None:
    """How much of the reference is in the answer. What the query gave away doesn't count."""
    wanted = terms(case.reference or "")
    sought = content(wanted) - content(terms(case.query)) or content(wanted)
    if not sought:
        return None
    said = content(terms(case.answer))
    facts = {term.stem for term in wanted if term.is_number or term.is_capital} & sought or sought
    return {
        "missing_words": len(sought - said) / len(sought),
        "missing_facts": len(facts - said) / len(facts),
    }


def _left_out(reference: str, parts: Sequence[Part], inference: Inference) -> float:
    """The share of the reference's sentences that don't follow from the answer.

    By wording alone, a paraphrase or a translation would count as missing. A long reference in the
    answer's language takes too long to read, and gives 1.
    """
    languages = inference.languages
    wanted = read_answer(reference[:2000], "", languages)[:_MOST_WANTED]
    if len(wanted) > _SHORT_REFERENCE and wanted[0].locale in {it.locale for it in parts}:
        return 1
    said = [
        Statement("", "query"),
        *(Statement(it.in_full, "passage", locale=it.locale) for it in parts),
    ]
    evidence = Evidence(said)
    doubts = [
        probability(
            inference.verify(evidence.support_for(it, inference.embed).premise, it.text)["faulty"]
        )
        for it in wanted
    ]
    return sum(doubts) / len(doubts) if doubts else 1


def _abstains(parts: Sequence[Part], inference: Inference) -> bool:
    return len(parts) <= _LONGEST_ABSTENTION and any(
        inference.weights.filter("abstains", inference.embed(part.text)) > 0 for part in parts
    )


def _overlooked(case: Case, evidence: Evidence, inference: Inference) -> str | None:
    """A sentence of the passages that answers the query."""
    question, index = question_in(case.query), evidence.index
    scores = index.by_wording(asked := terms(question))
    nearest = sorted(scores, key=lambda n: -scores[n])
    nearest = [n for n in nearest if evidence.statements[n].origin == "passage"][:_MOST_RANKED]
    for n in nearest:
        if len(content(asked)) >= 2 and content(asked) < index.stems[n]:
            return index.lines[n]
    lines = [index.lines[n] for n in nearest if inference.languages is Languages.ENGLISH]
    odds = inference.answers(question, lines) if lines else []
    return lines[odds.index(max(odds))] if max(odds, default=0) >= _ANSWERS else None


def communication(parts: Sequence[Part], inference: Inference) -> AxisScore:
    risk = inference.weights.heads["repetitive"](repetition(parts))
    return rating(value_at(2 * risk), "It repeats itself.")


def repetition(parts: Sequence[Part]) -> Features:
    """How much the prose says twice. Lists, tables and code repeat their words by design."""
    prose = [part for part in parts if part.piece.kind == "sentence"]
    stems = [term.stem for part in prose for term in part.terms]
    runs = Counter(zip(stems, stems[1:], stems[2:], stems[3:], strict=False))
    seen: list[set[str]] = []
    restated = 0.0
    for part in prose:
        said = content(part.terms)
        if len(said) >= 3:
            restated = max([restated, *(len(said & earlier) / len(said) for earlier in seen[-20:])])
        seen.append(said)
    return {
        "repeated_runs": 1 - len(runs) / runs.total() if runs else 0,
        "restated": restated**2,
    }
