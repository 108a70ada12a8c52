"""The demo's made-up traffic: who asks what and when, and what each product's model drafts."""

import json
import random
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from tilsit.domain.experiments import ExperimentPlan
from tilsit.examples import DEMO_TRAFFIC, GOLDEN_SET

Example = dict[str, Any]

#: The help bot's variants, with the passages that each keeps.
VARIANTS = {"three-passages": 3, "two-passages": 2}
#: The last session, which has tool calls, a repair and withheld text.
TOUR = "session-tour"

#: The help bot's are enough for the answers' monitor to have its baseline before the fault.
_SESSIONS, _TURNS_A_SESSION = 250, 3
#: So many of its sessions come before each one of the other products.
_TO_A_CONVERSATION = 4
#: From this share of the way through, the retriever gives so many questions the wrong passages.
_FAULT_FROM, _FAULT_SHARE, _MISLED_QUESTIONS = 0.86, 0.45, 6
#: How often a bad example is asked, against 1 for a good one.
_BAD_WEIGHT = 0.3
#: How often a model makes its mistake again, at the end of a conversation.
_STUBBORN_SHARE = 0.35
_BETWEEN_TURNS = timedelta(seconds=40)
_MODELS = {"default": "gpt-4o-mini", "bookings": "gpt-4o", "members": "gpt-4o-mini"}


@dataclass(frozen=True)
class DemoTurn:
    """One question of a session.

    `fields` are a case's, less the answer. `drafts` has the answer of each attempt. The first
    `wrong` of them are wrong, and `complaint` is what a user might say to one.
    """

    fields: Example
    drafts: list[str]
    wrong: int = 0
    complaint: str | None = None
    is_guarded: bool = False


class DemoTraffic:
    """The same sessions every time, but for their dates."""

    def __init__(self, plan: ExperimentPlan) -> None:
        self.examples: list[Example] = list(map(json.loads, GOLDEN_SET.read_bytes().splitlines()))
        self._script = tomllib.loads(DEMO_TRAFFIC.read_text(encoding="utf-8"))
        self._passages = {it["id"]: it for each in self.examples for it in each["contexts"]}
        self._plan = plan
        self._chance = random.Random(7)

    def between(self, start: datetime, end: datetime) -> list[tuple[datetime, DemoTurn]]:
        sessions = list(self._sessions())
        turns: list[tuple[datetime, DemoTurn]] = []
        step = (end - start - _TURNS_A_SESSION * _BETWEEN_TURNS) / (len(sessions) - 1)
        for number, (session_id, session) in enumerate(sessions):
            for place, turn in enumerate(session):
                own = {
                    "session_id": session_id,
                    "request_id": f"turn-{len(turns) + 1}",
                    "generation": self._generation(turn),
                }
                moment = start + number * step + place * _BETWEEN_TURNS
                turns.append((moment, replace(turn, fields=turn.fields | own)))
        return turns

    def _sessions(self) -> Iterator[tuple[str, list[DemoTurn]]]:
        conversations = self._script["conversations"]
        for number in range(1, _SESSIONS + 1):
            name, is_broken = f"session-{number}", number > _SESSIONS * _FAULT_FROM
            variant = self._plan.variant_for(name)
            yield name, [self._question(variant, is_broken) for _ in range(_TURNS_A_SESSION)]
            if number % _TO_A_CONVERSATION == 0:
                chosen = self._chance.choice(conversations)
                wrong = [self._wrong_drafts(turn, chosen) for turn in chosen["turns"]]
                yield f"{chosen['profile']}-{number}", list(self._conversation(chosen, wrong))
        yield TOUR, list(self._conversation(conversations[0], [0, 1, 2]))

    def _question(self, variant: str, is_broken: bool) -> DemoTurn:
        """One to the help bot, from the golden set or about a gap in its sources."""
        chance, gaps = self._chance, self._script["gaps"]
        if is_broken and chance.random() < _FAULT_SHARE:
            example = chance.choice(self.examples[:_MISLED_QUESTIONS])
            example = example | {"contexts": [self._passages["lost"], self._passages["bus"]]}
        else:
            weights = [_BAD_WEIGHT if each.get("must_fail") else 1 for each in self.examples]
            weights += [gap["weight"] / 3 for gap in gaps]
            [example] = chance.choices([*self.examples, *gaps], weights)
        if "abstained" in example:
            query, answer = pair = chance.choice(example["abstained"] + example["invented"])
            contexts = [self._passages[name] for name in example["passages"]]
            fields = {"query": query, "contexts": contexts}
            drafts, is_wrong = [answer], pair in example["invented"]
        else:
            fields = {name: example.get(name) for name in ("query", "history", "reference")}
            fields["contexts"] = example["contexts"][: VARIANTS[variant]]
            is_wrong = bool(example.get("must_fail"))
            drafts = [example["answer"], *[example["reference"]] * is_wrong]
        fields |= {"intent": example["intent"], "variant": variant}
        return DemoTurn(fields, drafts, int(is_wrong), example.get("comment"))

    def _wrong_drafts(self, turn: Example, conversation: Example) -> int:
        if "mistake" not in turn or self._chance.random() >= turn["mistake"]["share"]:
            return 0
        is_last = turn is [it for it in conversation["turns"] if "mistake" in it][-1]
        return 2 if is_last and self._chance.random() < _STUBBORN_SHARE else 1

    def _conversation(self, conversation: Example, wrong: list[int]) -> Iterator[DemoTurn]:
        """The history has each turn's right answer."""
        history: list[Example] = []
        for turn, mistakes in zip(conversation["turns"], wrong, strict=True):
            history += [{"role": "user", "content": turn["query"]}, *_tool_messages(turn)]
            fields = {
                "messages": list(history),
                "contexts": [self._passages[name] for name in turn.get("passages", ())],
                "intent": turn["intent"],
                "profile": conversation["profile"],
            }
            mistake = turn.get("mistake", {})
            drafts = [*[mistake.get("answer")] * mistakes, turn["answer"]]
            yield DemoTurn(fields, drafts, mistakes, mistake.get("comment"), is_guarded=True)
            history.append({"role": "assistant", "content": turn["answer"]})

    def _generation(self, turn: DemoTurn) -> Example:
        return {
            "model": _MODELS[turn.fields.get("profile", "default")],
            "input_tokens": self._chance.randrange(400, 900),
            "output_tokens": len(turn.drafts[0]) // 4,
            "latency_ms": round(self._chance.lognormvariate(6.8, 0.4)),
        }


def _tool_messages(turn: Example) -> list[Example]:
    """The turn's tool call and its result, as OpenAI's Chat Completions has them."""
    if (call := turn.get("call")) is None:
        return []
    name, result = call["name"], json.dumps(call["result"], ensure_ascii=False)
    function = {"name": name, "arguments": json.dumps(call["arguments"])}
    return [
        {
            "role": "assistant",
            "tool_calls": [{"id": name, "type": "function", "function": function}],
        },
        {"role": "tool", "tool_call_id": name, "content": result},
    ]
