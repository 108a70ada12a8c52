"""Faithfulness for a case with no passages: whether support is needed, and what fails without."""

from tilsit.application.judges.local import claims
from tilsit.application.judges.local.claims import Checked
from tilsit.application.judges.local.inference import Inference
from tilsit.application.judges.local.prepared import Prepared
from tilsit.application.judges.local.readers.answer import Part
from tilsit.application.judges.local.search import Index
from tilsit.application.judges.local.terms import terms
from tilsit.application.judges.local.weights import Features
from tilsit.domain.claim import ClaimKind, ClaimVerdict
from tilsit.domain.material import Material, asks_for_a_change, statements

_MOST_COMPARED = 12
_COMPARED_CHARS = 300
#: A part is checked against the conversation only if it is this close to something said in it.
_SAME_SUBJECT = 0.3


def needs_support(prepared: Prepared, inference: Inference) -> bool:
    if prepared.material is None or prepared.needs_support:
        return prepared.needs_support
    features = material_features(prepared, prepared.material, inference)
    return features is not None and inference.weights.heads["material"](features) > 0


def material_features(
    prepared: Prepared, material: Material, inference: Inference
) -> Features | None:
    """How near the messages' statements, if any, come to the question and to the answer."""
    index = Index([*material.presented, *material.briefed, *material.mentioned])
    if not index.lines:
        return None
    opening = [part.text for part in prepared.parts[:4]]
    asked = terms(material.question)
    scores = index.by_wording(asked, terms(" ".join(opening)))
    order = sorted(range(len(index.lines)), key=lambda n: -scores.get(n, 0))
    vectors = [inference.embed(index.lines[n][:_COMPARED_CHARS]) for n in order[:_MOST_COMPARED]]

    def closeness(text: str) -> float:
        return max(float(vector @ inference.embed(text)) for vector in vectors)

    return {
        "near_question": closeness(material.question),
        "near_answer": max(map(closeness, opening), default=0),
        "presented": bool(material.presented),
        "briefed": min(len(material.briefed), 4) / 4,
        "mentioned": min(len(material.mentioned), 4) / 4,
    }


def faults(prepared: Prepared, inference: Inference) -> list[Checked]:
    """The parts that contradict the conversation, or report an action that no tool took.

    What a user says of the world isn't held against the answer: a right one often corrects it.
    """
    case, material = prepared.case, prepared.material
    has_tools = bool(case.tools or case.tool_calls)
    said = [*material.presented, *material.briefed, *material.personal] if material else []
    turns = () if asks_for_a_change(case.query) else case.history
    earlier = [it for turn in turns if turn.role == "assistant" for it in statements(turn.content)]
    if not (has_tools or said or earlier):
        return []
    binding = Index([*said, *earlier])
    evidence, found = prepared.sources.with_assistant, []
    for part in prepared.unchecked:
        is_near = _closeness(part, binding, inference) > _SAME_SUBJECT
        if part.piece.kind == "code" or not (is_near or has_tools):
            continue
        checked = claims.check(part, evidence, inference)
        is_contradiction = is_near and checked.verdict is ClaimVerdict.CONTRADICTED
        if is_contradiction or (has_tools and checked.kind is ClaimKind.ACTION):
            found.append(checked)
    return found


def _closeness(part: Part, said: Index, inference: Inference) -> float:
    ranked = said.ranked(part.terms, said.by_wording(part.terms), part.in_full, inference.embed)
    if not ranked:
        return 0
    return float(inference.embed(said.lines[ranked[0]]) @ inference.embed(part.in_full))
