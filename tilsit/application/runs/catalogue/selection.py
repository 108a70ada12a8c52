"""From the names that a user gives to the metrics to measure."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from tilsit.application.runs.catalogue.registry import (
    DEFAULT_KS,
    METRICS,
    STAGES,
    by_stage,
    describe_metric,
    parse_name,
)


@dataclass(frozen=True)
class Selection:
    """The metrics of a run.

    `names` are measured where a row allows. The `demanded` are reported even if none does.
    """

    names: tuple[str, ...]
    demanded: frozenset[str]

    @cached_property
    def needed(self) -> frozenset[str]:
        """The demanded, and what they are worked out from: naming `f1` names `accuracy`."""
        sources = (METRICS[parse_name(name)[0]].source for name in self.demanded)
        return self.demanded | {source for source in sources if source}

    @cached_property
    def llm_calls(self) -> int:
        """The calls that a case usually needs beyond its grade."""
        chosen = map(describe_metric, self.names)
        return sum(each.llm_calls for each in chosen if each.shares_calls_with not in self.names)


def select_metrics(names: Iterable[str] | None = None) -> Selection:
    """Names, stages, `default` and `judged`. With none, the defaults. The grade's are always in.

    `hit`, like `hit@k`, stands for the usual values of k. An unknown name raises BadInput.
    """
    chosen = _defaults("grade")
    demanded = []
    for given in [name.strip() for name in names or () if name.strip()] or ["default"]:
        base, colon, part = given.partition(":")
        name = base.lower().replace("-", "_")
        if name == "sql":  # asking for these is what makes the answer count as SQL
            demanded += _defaults(name)
        elif name == "default" or name in STAGES:
            chosen += _defaults(*(STAGES if name == "default" else [name]))
        elif name == "judged":
            chosen += [each.name for each in by_stage() if each.llm_calls]
        elif name == "f1":
            demanded += ["f1", "f1_micro", "f1_macro", "f1_weighted"]
        elif name in ("pass@k", "pass^k"):
            demanded.append(name.replace("k", "1"))  # the repeats decide the other values of k
        else:
            family = name if name in METRICS or f"{name}@k" not in METRICS else f"{name}@k"
            demanded += [each + colon + part for each in _at_each_k(family)]
    for name in demanded:
        family, _, part_of = parse_name(name)
        if family in ("pass@k", "pass^k") and part_of:
            parse_name(part_of)
            chosen.append(part_of.partition(":")[0])
        chosen += [name.partition(":")[0], METRICS[family].source or name.partition(":")[0]]
    return Selection(tuple(dict.fromkeys(chosen)), frozenset(demanded) - {"axis"})


def _at_each_k(family: str) -> list[str]:
    return [f"{family[:-1]}{k}" for k in DEFAULT_KS] if family.endswith(("@k", "^k")) else [family]


def _defaults(*stages: str) -> list[str]:
    families = [each.name for each in by_stage() if each.default and each.stage in stages]
    return [name for family in families for name in _at_each_k(family)]
