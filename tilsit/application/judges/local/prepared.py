"""A case, read as far as it can be without a model."""

from collections.abc import Sequence
from dataclasses import dataclass

from tilsit.application.checks.case_text import lazy
from tilsit.application.judges.local import excerpts, unread
from tilsit.application.judges.local.evidence import Evidence
from tilsit.application.judges.local.languages import Languages
from tilsit.application.judges.local.readers.answer import Part, read_answer
from tilsit.application.judges.local.readers.sources import question_in, read_sources
from tilsit.domain.case import Case
from tilsit.domain.material import Material
from tilsit.domain.sources import Need, Sources, support_need

#: An answer with more parts earns no pass.
MOST_PARTS = 200


class CaseSources:
    """What is read of a case apart from its answer: once, however many sentences are checked.

    Sources that `are_cut` to excerpts are those for these `claims` alone.
    """

    def __init__(
        self, case: Case, sources: Sources, claims: Sequence[str], languages: Languages
    ) -> None:
        self._case, self._claims, self.languages = case, claims, languages
        self.are_cut = excerpts.work_of(case) > excerpts.MOST_WORK
        self.need = support_need(case, sources)
        if self.are_cut and self.need is Need.DEPENDS:  # what went unread may be material
            self.need = Need.ALWAYS
        self.foreign_share = unread.foreign_share(case, languages)
        self.material = Material.of(case) if self.need is Need.DEPENDS else None

    def are_those_of(self, case: Case) -> bool:
        names = ("query", "contexts", "history", "tools", "tool_calls")
        return all(getattr(case, name) == getattr(self._case, name) for name in names)

    @lazy
    def _to_read(self) -> Case:
        return excerpts.excerpted(self._case, self._claims) if self.are_cut else self._case

    @lazy
    def evidence(self) -> Evidence:
        return Evidence(read_sources(self._to_read, self.languages))

    @lazy
    def with_assistant(self) -> Evidence:
        return Evidence(read_sources(self._to_read, self.languages, with_assistant=True))


@dataclass(frozen=True)
class Prepared:
    """`foreign` is about the answer as a whole, and `mixed` about some of its parts, which `parts`
    leaves out. Those that end by the offset `since` need no verdict.

    `needs_support` is what wording says of it.
    """

    case: Case
    sources: CaseSources
    parts: list[Part]
    since: int
    is_cut: bool
    foreign: bool
    mixed: bool
    needs_support: bool

    @classmethod
    def of(
        cls,
        case: Case,
        sources: Sources = "auto",
        since: int = 0,
        read: CaseSources | None = None,
        *,
        languages: Languages = Languages.ENGLISH,
    ) -> "Prepared":
        """`read` is used again if it is this case's."""
        question = question_in(case.query)
        every = read_answer(case.answer, question, languages)
        foreign = unread.is_foreign_answer(case, languages)
        first = every[:MOST_PARTS]
        parts = (
            []
            if foreign
            else [it for it in first if not unread.is_foreign_part(it, case, languages)]
        )
        if read is None or read.are_cut or not read.are_those_of(case):
            claims = [f"{it.before} {it.in_full}" for it in parts if it.piece.end > since]
            read = CaseSources(case, sources, [*claims, question], languages)
        return cls(
            case,
            read,
            parts,
            since,
            is_cut=len(every) > len(first),
            foreign=foreign,
            mixed=len(parts) < len(first),
            needs_support=(
                read.material.bears_on_the_question(case.answer)
                if read.material
                else read.need is Need.ALWAYS
            ),
        )

    @property
    def languages(self) -> Languages:
        return self.sources.languages

    @property
    def unchecked(self) -> list[Part]:
        return [part for part in self.parts if part.piece.end > self.since]

    @property
    def evidence(self) -> Evidence:
        return self.sources.evidence

    @property
    def material(self) -> Material | None:
        """What the messages hold, where that decides whether claims need support."""
        return self.sources.material
