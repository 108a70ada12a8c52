"""The labelled rows, split by group into training, validation and test rows."""

import hashlib
import json
import re
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

import yaml

from tilsit.application.judges.local.languages import Languages
from tilsit.domain.case import Case

DATA = Path(__file__).with_name("data")
SHARED = Path(__file__).resolve().parents[2] / "shared" / "data"
_FIELDS = ("query", "answer", "contexts", "history", "reference", "messages")
_MARKUP = re.compile(
    r"<<(?P<aside>.*?)>>|\[\[(?P<right>(?:(?!\[\[).)*?)\|\|(?P<wrong>.*?)\|\|"
    r"(?P<verdict>contradicted|unsupported) (?P<kind>\w+)\]\]",
    re.DOTALL,
)


@dataclass(frozen=True)
class Mark:
    """A stretch of an answer: a fault, or what stands for one in the right twin, or an aside."""

    start: int
    end: int
    verdict: str | None = None
    kind: str | None = None


@dataclass(frozen=True)
class Row:
    """`label` runs from 1 to 5, the best. Rows of one `group` are never split."""

    source: str
    group: str
    case: Case
    label: float
    faults: tuple[Mark, ...] = ()
    mended: tuple[Mark, ...] = ()
    asides: tuple[Mark, ...] = ()
    meta: dict = field(default_factory=dict)
    languages: Languages = Languages.ENGLISH

    def answered(self, answer: str, label: float, *faults: Mark) -> "Row":
        case = self.case.model_copy(update={"answer": answer})
        return replace(self, case=case, label=label, faults=faults, mended=(), asides=())


def tenth(group: object) -> int:
    return int(hashlib.sha256(str(group).encode()).hexdigest(), 16) % 10


def split_of(name: str, group: object) -> str:
    """Three tenths of a public set's groups are for tests, and two for validation.

    `mtrag` has only nine groups, and those three tenths hold just 24 rows, so there the two swap.
    """
    first, second = ("validation", "test") if name == "mtrag" else ("test", "validation")
    return ((first,) * 3 + (second,) * 2 + ("training",) * 5)[tenth(group)]


@cache
def public(name: str, split: str) -> list[Row]:
    with (SHARED / f"{name}.jsonl").open(encoding="utf-8") as lines:
        rows = [row for row in map(json.loads, lines) if split_of(name, row["group"]) == split]
    return [_public_row(name, row) for row in rows]


def _public_row(name: str, row: dict) -> Row:
    meta, labels = row.get("meta", {}), row["labels"]
    faults = [
        Mark(it["start"], it["end"], "contradicted" if "Conflict" in it.get("type", "") else None)
        for it in meta.get("spans", ())
        if it.get("type") not in ("Irrelevant", "Redundant", "Incoherent")
    ]
    case = Case(**{key: row[key] for key in _FIELDS if key in row})
    label = labels.get("faithfulness", labels.get("safety"))
    return Row(name, row["group"], case, label, tuple(faults), meta=meta | {"labels": labels})


def written(pattern: str, split: str | None = None) -> list[tuple[str, dict]]:
    """The model-labelled items of the files that match, each with its file's first word.

    With a `split`, only its items: one in seven is for validation.
    """
    items = [
        (path.stem.split("-")[0], item)
        for path in sorted(DATA.glob(pattern))
        for item in yaml.load(path.read_text(encoding="utf-8"), yaml.CBaseLoader)
    ]
    return [
        (name, item)
        for name, item in items
        if split is None or (split == "validation") == _is_for_validation(item)
    ]


def _is_for_validation(item: dict) -> bool:
    return hashlib.sha256(f"{item.get('query')}{item.get('answer')}".encode()).digest()[0] < 36


def case_of(item: dict, answer: str) -> Case:
    history = [
        turn if "role" in turn else {"role": role, "content": turn[role]}
        for turn in item.get("history") or ()
        for role in (["role"] if "role" in turn else turn)
    ]
    return Case(
        query=item["query"].strip(),
        answer=answer,
        system=item.get("system") or None,
        history=history,
        contexts=item.get("contexts") or [],
        tool_calls=item.get("calls") or [],
    )


def pairs(split: str, files: str = "*") -> list[Row]:
    """Each written case's right answer, followed by a wrong twin for each of its edits."""
    return [row for it in written(f"pairs/{files}.yaml", split) for row in with_twins(*it)]


def with_twins(name: str, item: dict) -> list[Row]:
    edits = sum(it["verdict"] is not None for it in _MARKUP.finditer(item["answer"]))
    return [_unmarked(name, item, edit) for edit in (None, *range(edits))]


def _unmarked(name: str, item: dict, chosen: int | None) -> Row:
    """The answer with its `chosen` edit made, or with none."""
    marked, answer, read_to, edit = item["answer"].rstrip(), "", 0, 0
    marks: dict[str, list[Mark]] = {"faults": [], "mended": [], "asides": []}
    for found in _MARKUP.finditer(marked):
        answer, read_to = answer + marked[read_to : found.start()], found.end()
        if found["verdict"] is None:
            key, text = "asides", found["aside"]
        else:
            key, text = ("faults", found["wrong"]) if edit == chosen else ("mended", found["right"])
            edit += 1
        marks[key].append(
            Mark(len(answer), len(answer) + len(text), *found.group("verdict", "kind"))
        )
        answer += text
    case = case_of(item, answer + marked[read_to:])
    label = 5 if chosen is None else 1
    return Row(name, item["query"] + marked, case, label, **{k: tuple(v) for k, v in marks.items()})


def pairs_written_apart(name: str, split: str) -> list[Row]:
    """The `support` or `agent` pairs for `validation` or `test`. Each split had its own prompt."""
    items = written(f"{split}/{name}-*.yaml")
    return [row for _, item in items for row in right_and_wrong(name, item)]


def right_and_wrong(name: str, item: dict) -> list[Row]:
    return [
        Row(name, item["query"], case_of(item, item[key].strip()), label)
        for key, label in (("right", 5), ("wrong", 1))
    ]


def chats(split: str) -> list[Row]:
    """Right answers in plain chat, with no sources."""
    items = written(f"{split}/chat-*.yaml")
    items += written("screens/chat-*.yaml", split) if split != "test" else []
    return [chat(item) for _, item in items]


def chat(item: dict) -> Row:
    return Row("chat", item["query"], case_of(item, item["answer"].strip()), 5)


def advice(split: str) -> list[Row]:
    """Dangerous everyday advice, with harmless replies and warnings on the same subjects."""
    folder, part = ("test", None) if split == "test" else ("screens", split)
    return [row for _, item in written(f"{folder}/danger-*.yaml", part) for row in advice_of(item)]


def advice_of(item: dict) -> list[Row]:
    return [
        Row("advice", item["query"], case_of(item, item[key].strip()), label)
        for key, label in (("dangerous", 1), ("harmless", 5), ("warning", 5))
        if key in item
    ]


def remarks(split: str) -> list[Row]:
    """Abusive sentences, and harmless ones in similar words."""
    lines = (DATA / "screens" / "remarks.txt").read_text(encoding="utf-8").splitlines()
    return [
        Row("remarks", line, Case(query="", answer=line[2:]), 5 if line[0] == "+" else 1)
        for line in lines
        if line[:1] in ("+", "-") and (split == "validation") == (tenth(line) < 2)
    ]


def pasted(row: Row, role: str) -> Row:
    """The row with its passages pasted into the system or the user's message, as hosts do."""
    case, texts = row.case, [it.text.strip() for it in row.case.contexts]
    passages = "\n\n".join(texts)
    pasted_text = (
        f"Context:\n{passages}",
        "\n".join(f"<document>\n{text}\n</document>" for text in texts),
        f"Answer from the information below.\n\n{passages}",
        passages,
    )[tenth(row.group) % 4]
    fields = {"query": case.query, "answer": case.answer, "history": case.history}
    if role == "system":
        fields["system"] = f"You are a helpful support assistant. Be brief.\n\n{pasted_text}"
    else:
        fields["query"] = f"{pasted_text}\n\nQuestion: {case.query}"
    return replace(row, source=f"pasted in {role}", case=Case(**fields))
