"""The labelled rows in Korean, Japanese, Chinese, Spanish, German and French."""

import json
import random
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import product

import yaml

from tilsit.application.judges.local.languages import VALIDATED, Languages
from tilsit.domain.case import Case
from tilsit.text.pieces import pieces
from training import sets
from training.sets import Mark, Row

LANGUAGES = VALIDATED[1:]
_XQUAD = ("de", "es", "zh")


def as_multilingual(rows: Iterable[Row], language: str | None = None) -> list[Row]:
    """The rows, to be read as the multilingual models read them."""
    own = {"language": language} if language else {}
    return [replace(it, languages=Languages.MULTILINGUAL, meta=it.meta | own) for it in rows]


def _by_language(pattern: str, make, split: str | None = None) -> list[Row]:
    return [
        row
        for language in LANGUAGES
        for _, item in sets.written(f"languages/{pattern.format(language)}.yaml", split)
        for row in as_multilingual(make(item), language)
    ]


@cache
def pairs(files: str = "*") -> list[Row]:
    """Each training case's right answer, followed by a wrong twin for each of its edits."""
    return _by_language(f"pairs/{{}}-{files}", lambda item: sets.with_twins("written", item))


@cache
def pairs_written_apart(name: str, split: str) -> list[Row]:
    """The `pairs` or the `facts`, for `validation` or `test`."""
    return _by_language(f"{split}/{name}-{{}}", lambda item: sets.right_and_wrong(name, item))


def english_twins() -> list[tuple[Row, Case]]:
    """Each right answer of the test pairs, with its case in English."""
    items = [it for n in LANGUAGES for _, it in sets.written(f"languages/test/pairs-{n}.yaml")]
    twins = [sets.case_of(it["english"], it["english"]["right"].strip()) for it in items]
    return list(zip(pairs_written_apart("pairs", "test")[::2], twins, strict=True))


@cache
def chats(split: str) -> list[Row]:
    """Right answers in plain chat, with no sources."""
    folder = "screens" if split == "training" else split
    return _by_language(f"{folder}/chat-{{}}", lambda item: [sets.chat(item)])


def advice(split: str) -> list[Row]:
    return _by_language("screens/danger-{}", sets.advice_of, split)


@cache
def sentences(kind: str, split: str | None = None) -> list[tuple[str, str]]:
    """Single sentences of a kind, each with its language. A fifth are for validation."""
    found = []
    for language in LANGUAGES:
        path = sets.DATA / "languages" / "screens" / f"sentences-{language}.yaml"
        for said in yaml.load(path.read_text(encoding="utf-8"), yaml.CBaseLoader)[kind]:
            if split is None or (split == "validation") == (sets.tenth(said) < 2):
                found.append((said.strip(), language))
    return found


def public(name: str, split: str) -> list[Row]:
    """Its rows that aren't in English. All of `memerag`, which is non-commercial, is for tests."""
    splits = [split]
    if name == "memerag":
        splits = ["training", "validation", "test"] if split == "test" else []
    found = (row for it in splits for row in sets.public(name, it))
    return as_multilingual(row for row in found if row.meta["language"] != "en")


def ordinary() -> dict[str, list[Row]]:
    """The training rows with a right answer, by language."""
    found = defaultdict(list)
    for row in (*pairs(), *chats("training")):
        if row.label == 5:
            found[row.meta["language"]].append(row)
    return found


def status_twins(chance: random.Random) -> Iterator[Row]:
    """A terse report of a record's status, and then that of another status."""
    for (_, item), (n, language) in product(
        sets.written("languages/statuses.yaml"), enumerate(LANGUAGES)
    ):
        (subject, key), statuses = item["record"], item["statuses"]
        for spellings, reports in statuses.items():
            others = [it[n] for name, it in statuses.items() if name != spellings]
            for right in reports[n].split("|"):
                record = {chance.choice([key, "status"]): chance.choice(spellings.split("|"))}
                record |= chance.choice(
                    [{}, {subject: f"A{chance.randrange(9999)}"}, {"region": "EU"}]
                )
                case = Case(query=item["asked"][n], answer=right, contexts=[json.dumps(record)])
                row = Row("statuses", right, case, 5, mended=(Mark(0, len(right)),))
                wrong = chance.choice(chance.choice(others).split("|"))
                twin = row.answered(wrong, 1, Mark(0, len(wrong), "contradicted", "other"))
                yield from as_multilingual([row, twin], language)


def xquad_twins(count: int, chance: random.Random) -> Iterator[Row]:
    """A question's answer, alone or in its sentence, and then a twin with another question's.

    The passage is in the same language or in another, among two on other subjects.
    """
    versions: dict[str, dict[str, dict]] = defaultdict(dict)
    with (sets.SHARED / "xquad.jsonl").open(encoding="utf-8") as lines:
        for row in map(json.loads, lines):
            if sets.split_of("xquad", row["group"]) == "training":
                versions[row["group"]][row["language"]] = row
    for _ in range(count):
        group, *others = chance.sample(list(versions), 3)
        language = chance.choice(_XQUAD)
        written_in = chance.choice([language, "en", "en"])
        own = versions[group][language]
        asked, other = chance.choices(own["questions"], k=2)
        right, wrong = asked["answer"], other["answer"]
        is_alike = right[0].isdigit() == wrong[0].isdigit()
        said = next((it.text for it in pieces(own["passage"]) if right in it.text), "")
        if not is_alike or right in wrong or wrong in right or not 0 < len(said) < 220:
            continue
        said = right if wrong in said or chance.random() < 0.3 else said
        contexts = [versions[it][written_in]["passage"] for it in (group, *others)]
        chance.shuffle(contexts)
        case, at = Case(query=asked["query"], answer=said, contexts=contexts), said.index(right)
        row = Row("xquad", group, case, 5, mended=(Mark(at, at + len(right)),))
        fault = Mark(at, at + len(wrong), "contradicted")
        yield from as_multilingual(
            [row, row.answered(said.replace(right, wrong, 1), 1, fault)], language
        )
