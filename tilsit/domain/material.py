"""Finding passages that a host or a user pasted into the messages, by wording alone.

In doubt a text is no material, since a plain chat's right answer must not be rejected.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

from tilsit.domain import cues
from tilsit.domain.case import Case
from tilsit.domain.sources import Need, Sources, is_question, support_need
from tilsit.text.markdown import CODE, outside_fences
from tilsit.text.scripts import has_cjk, word_count
from tilsit.text.sentences import sentences, words
from tilsit.text.subjects import subject_words, without_accents

#: A request stands at one end of a long message.
_REQUEST_CHARS = 200
_STEM_CHARS = 5
_LEAST_SUMMARISED_WORDS = 10


@dataclass
class Material:
    """Statements in the messages that could be sources, and the `question` put to them.

    `presented` ones came under a label such as "Context:". `briefed` ones stand unlabelled in the
    system message, and `mentioned` ones in the user's. `personal` ones are no material: they are
    what the user said of themselves, which an answer may still contradict.
    """

    question: str
    is_to_summarise: bool = False
    presented: list[str] = field(default_factory=list)
    briefed: list[str] = field(default_factory=list)
    mentioned: list[str] = field(default_factory=list)
    personal: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, case: Case) -> "Material":
        ends = _ends(case.query)
        said = [it.text for line in ends.splitlines() for it in sentences(line)]
        asked = list(filter(is_question, said))
        found = cls(asked[-1] if asked else ends, cues.SUMMARISE.search(ends) is not None)
        for turn in case.history:
            if turn.role == "system":
                found._add_systems(turn.content)
            elif turn.role == "user":
                found._add_users(turn.content)
        found._add_users(case.query)
        if not found.is_to_summarise and cues.CHANGE.search(ends):
            found.mentioned, found.personal = [], []
        return found

    def bears_on_the_question(self, answer: str) -> bool:
        """Whether a statement has the question's words, or the answer draws on a presented one."""
        if self.is_to_summarise:
            given = " ".join([*self.presented, *self.mentioned, *self.personal])
            if (
                word_count(given) if has_cjk(given) else len(words(given))
            ) >= _LEAST_SUMMARISED_WORDS:
                return True
        asked, said = _stems(self.question), _stems(answer)
        for line in map(_stems, self.presented):
            if asked & line or len(said & line) >= max(2, min(len(said), len(line)) / 2):
                return True
        unspaced = [stem for stem in asked if len(stem) > 1 and has_cjk(stem)]
        if any(stem in line for line in self.presented for stem in unspaced):  # in a compound
            return True
        for line in map(_stems, self.briefed):
            if asked and len(asked & line) > len(asked) / 2 and not line <= asked:
                return True
        if len(asked) <= 1 or not _asks_a_fact(self.question):
            return False
        return any(asked < line for line in map(_stems, self.mentioned))

    def _add_systems(self, message: str) -> None:
        labels = filter(None, (cues.HEADING.search(message), cues.POINTER.search(message)))
        end = min((label.end() for label in labels), default=len(message))
        start = message.rfind("\n", 0, end) + 1 if end < len(message) else end
        for text, lines in ((message[:start], self.briefed), (message[start:], self.presented)):
            lines += [line for line in statements(text) if not cues.CONDUCT.search(line)]

    def _add_users(self, message: str) -> None:
        ends = _ends(message)
        is_pointed_at = cues.POINTER.search(ends) is not None
        if cues.CHANGE.search(ends) and not (is_pointed_at or cues.SUMMARISE.search(ends)):
            return
        is_labelled = is_pointed_at or bool(
            cues.HEADING.search(message) or cues.QUESTION_LABEL.search(message)
        )
        for line in statements(outside_fences(message, anywhere=True)[0].replace(CODE, "")):
            if cues.FIRST_PERSON.search(line):
                self.personal.append(line)
            elif line != self.question and not cues.CONDUCT.search(line):
                (self.presented if is_labelled else self.mentioned).append(line)


def needs_support(case: Case, sources: Sources) -> bool:
    """Whether the answer's claims need support, as far as can be told without a model."""
    need = support_need(case, sources)
    if need is Need.DEPENDS:
        return Material.of(case).bears_on_the_question(case.answer)
    return need is Need.ALWAYS


def asks_for_a_change(query: str) -> bool:
    """Whether the user wants a text written or changed, so that the answer may depart from it."""
    return cues.CHANGE.search(_ends(query)) is not None


def statements(message: str) -> Iterator[str]:
    """The sentences and lines that are no questions and no headings."""
    for line in message.splitlines():
        for sentence in sentences(line):
            text = sentence.text
            if not (
                is_question(text)
                or cues.UNMARKED_QUESTION.search(text)
                or text.endswith((":", "："))
            ):
                yield text


def _asks_a_fact(question: str) -> bool:
    is_factual = is_question(question) and cues.ASKS_A_FACT.search(question) is not None
    return is_factual and not cues.ASKS_FOR_ADVICE.search(question)


def _ends(message: str) -> str:
    """The first and the last line, or as much of them as a request takes."""
    message = message.strip()
    first = message[:_REQUEST_CHARS].partition("\n")[0]
    last = message[-_REQUEST_CHARS:].rpartition("\n")[2]
    return first if first == last else f"{first}\n{last}"


def _stems(text: str) -> set[str]:
    found = map(without_accents, subject_words(text))
    return {word.removesuffix("s").removesuffix("e")[:_STEM_CHARS] for word in found}
