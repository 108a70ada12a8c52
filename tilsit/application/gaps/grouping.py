"""From stored grades to groups of answers on one topic. No I/O."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from tilsit.application.gaps.signs import Sign, sign_in
from tilsit.application.gaps.topics import Embed, Rarity, features, meanings, topics
from tilsit.application.judges.local.readers.sources import question_in
from tilsit.domain.record import Record
from tilsit.text.sentences import words

#: The different questions that are compared, each with every other.
MOST_COMPARED = 2_000
_WORDINGS_SHOWN = 4
#: With so many supported answers for each lacking one, the sources do cover a question.
_MOSTLY_SUPPORTED = 3
#: Left in, it would make a topic of the questions that share it: "Hi there," and "Quick question:".
_OPENING = re.compile(
    r"(?:hi|hello|hey|good|quick|please|sorry|thanks|ok|¡?hola|buen[ao]s|hallo|guten|bonjour|salut)"
    r"(?: \w+)? ?[,:.!] +|(?:안녕하세요|こんにちは|すみません|[你您]好)[,.!，、。！ ]+",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Lacking:
    """An answer that shows a gap."""

    grade_id: str
    created_at: datetime
    sign: Sign


@dataclass(frozen=True)
class Topic:
    """The answers on one topic.

    Ids and no text, so that it may be kept for a while beyond an erasure's reach. `answers` are
    newest first. `wordings` has an answer to the most typical question, and then to those that were
    asked most. `supported` counts the sound answers to the same questions.
    """

    answers: Sequence[Lacking]
    wordings: Sequence[str]
    supported: int


def question_of(record: Record) -> str:
    """Without a pasted text, or a greeting."""
    question = question_in(record.case.query)
    return question[opening.end() :] if (opening := _OPENING.match(question)) else question


class Collector:
    """Takes grades newest first. `left_out` counts by the names of `LeftOut`'s fields."""

    def __init__(self) -> None:
        self.left_out: Counter[str] = Counter()
        self.lacking = 0
        self._rarity = Rarity()
        self._turns: set[tuple[str | None, str, str]] = set()
        self.has_vectors = False
        #: Each question's hash, with how many of its answers were supported.
        self._supported: Counter[int] = Counter()
        #: A question's words to its newest wording, and its answers.
        self._lacking: dict[str, tuple[str, list[Lacking]]] = {}

    def add(self, records: Iterable[Record]) -> None:
        for record in records:
            case, question = record.case, question_of(record)
            if not case.query and not case.answer:
                self.left_out["no_text"] += 1
                continue
            key = " ".join(words(question))
            if hash(key) not in self._supported:
                self._supported[hash(key)] = 0
                self._rarity.add(features(question))
            if (sign := sign_in(record)) is None:
                rating = record.axes.get("faithfulness")
                self._supported[hash(key)] += bool(rating and rating.score >= 4)
                is_claimless = record.unjudged.get("faithfulness") == "no_claims"
                self.left_out["unchecked"] += not (rating or is_claimless)
            elif self._is_new_turn(record, key):
                self._add(key, question, Lacking(record.id, record.created_at, sign))

    def groups(self, embed: Embed) -> list[Topic]:
        """The largest first. Call it once, after `add`."""
        asked = self._compared()
        questions = [question for question, _, _ in asked]
        vectors = meanings(questions, embed)
        self.has_vectors = vectors is not None
        groups = []
        for typical, *others in topics(questions, self._rarity, vectors):
            members = [asked[n] for n in (typical, *sorted(others))]
            by_wording = [answers for _, answers, _ in members]
            answers = [answer for each in by_wording for answer in each]
            answers.sort(key=lambda answer: answer.created_at, reverse=True)
            wordings = [each[0].grade_id for each in by_wording[:_WORDINGS_SHOWN]]
            groups.append(Topic(answers, wordings, sum(supported for _, _, supported in members)))
        return sorted(groups, key=lambda it: (len(it.answers), it.answers[0].created_at))[::-1]

    def _compared(self) -> list[tuple[str, list[Lacking], int]]:
        """Each question, its answers and its supported ones: the most asked, then the newest."""
        asked = []
        for key, (question, answers) in self._lacking.items():
            if (supported := self._supported[hash(key)]) >= _MOSTLY_SUPPORTED * len(answers):
                self.left_out["mostly_supported"] += len(answers)
            else:
                asked.append((question, answers, supported))
        asked.sort(key=lambda it: -len(it[1]))
        self.left_out["not_compared"] += sum(len(it[1]) for it in asked[MOST_COMPARED:])
        return asked[:MOST_COMPARED]

    def _add(self, key: str, question: str, answer: Lacking) -> None:
        self.lacking += 1
        if features(question):
            self._lacking.setdefault(key, (question, []))[1].append(answer)
        else:
            self.left_out["no_topic"] += 1

    def _is_new_turn(self, record: Record, key: str) -> bool:
        """The attempts at one `request_id` are one question, asked once."""
        if record.case.request_id is None:
            return True
        turn = (record.case.session_id, record.case.request_id, key)
        is_new = turn not in self._turns
        self._turns.add(turn)
        return is_new
