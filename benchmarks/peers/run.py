"""Tilsit and its peers on one RAG answer: what a grade costs, and what a bad endpoint does.

python benchmarks/peers/run.py [--quick] [--only NAME,...] [--no-faults]

The first run installs each peer under .cache/peers/, with uv. Linux only. benchmarks/README.md
has the method.
"""

import argparse
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2]))

from benchmarks.peers.judge import Behaviour, running_judge
from benchmarks.peers.tools import TOOLS, running

CALLERS = (1, 16)
#: What a tool does this long after its turn still counts. Tilsit's tasks catch up each second.
TAIL_S = 1.2
IDLE_S = 2
PATIENCE_S = 12

FAULTS = {
    "429, `Retry-After: 1`": Behaviour(retry_after_s=1),
    "429, `Retry-After: 3`": Behaviour(retry_after_s=3),
    "Malformed reply": Behaviour(malformed=True),
    "Score of 42": Behaviour(score=42),
    "Hang": Behaviour(delay_s=3600),
}


def ask_all(contenders, order, **options):
    with ThreadPoolExecutor(len(contenders)) as pool:
        return list(pool.map(lambda each: each.ask(order, **options), contenders))


def one_grade_each(judge, contenders, behaviour):
    """For each tool: what its caller got, the seconds that took, and the endpoint's tally."""
    judge.switch(behaviour)
    outcomes = ask_all(contenders, "try_once", patience_s=PATIENCE_S)
    tallies = judge.switch(Behaviour())
    return {
        each.tool.name: (*outcome, tallies[each.tool.name])
        for each, outcome in zip(contenders, outcomes, strict=True)
    }


def idle_ms_a_second(contenders):
    time.sleep(TAIL_S)
    before = {each: each.cpu_ms() for each in contenders}
    time.sleep(IDLE_S)
    return {each.tool.name: (each.cpu_ms() - before[each]) / IDLE_S for each in contenders}


def cpu_ms_a_grade(contenders, idle, rounds, turn_s):
    """Each round's figure, by tool and callers. One tool grades at a time, and they take turns."""

    def after_tail(contender, before, grades):
        time.sleep(TAIL_S)
        return (contender.cpu_ms() - before - TAIL_S * idle[contender.tool.name]) / grades

    figures, tails = defaultdict(list), {}
    with ThreadPoolExecutor(len(contenders)) as pool:
        for callers in CALLERS * rounds:
            for each in contenders:
                if each in tails:
                    tails[each].result()
                before = each.cpu_ms()
                grades = each.ask("keep_grading", callers=callers, seconds=turn_s)
                tails[each] = pool.submit(after_tail, each, before, grades)
                figures[each.tool.name, callers].append(tails[each])
    return {key: [tail.result() for tail in turns] for key, turns in figures.items()}


def print_table(heads, rows):
    for row in (heads, ["---"] * len(heads), *rows):
        print("| " + " | ".join(map(str, row)) + " |")
    print(flush=True)


def print_costs(tools, single, cpu, idle):
    heads = ["", "LLM calls", "Round trips", "Prompt characters", "Schema characters"]
    heads += [f"CPU ms, {callers} at a time" for callers in CALLERS] + ["Idle CPU ms a second"]
    rows = []
    for tool in tools:
        *_, tally = single[tool.name]
        sizes = [f"{tally.prompt_characters:,}", f"{tally.schema_characters:,}"]
        costs = [f"{statistics.median(cpu[tool.name, callers]):.2f}" for callers in CALLERS]
        rows.append(
            [tool.title, tally.calls, tally.round_trips, *sizes, *costs, f"{idle[tool.name]:.1f}"]
        )
    print_table(heads, rows)


def print_ratios(tools, cpu):
    """The median of the rounds' own ratios, and their range."""
    peers = [tool.name for tool in tools if tool.peer]
    ready_made = [name for name in peers if name != "openevals-one"]
    comparisons = [
        ("In process / the leanest peer (goal: 0.25)", "tilsit", peers),
        ("In process / the leanest peer with prompts of its own", "tilsit", ready_made),
        ("Over HTTP / the floor (goal: 3)", "tilsit-http", ["floor"]),
    ]

    def cell(ours, others, callers):
        leanest = min(others, key=lambda name: statistics.median(cpu[name, callers]))
        ratios = [a / b for a, b in zip(cpu[ours, callers], cpu[leanest, callers], strict=True)]
        spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
        return f"{statistics.median(ratios):.2f} ({spread}) of {leanest}"

    names = {tool.name for tool in tools}
    rows = [
        [title, *(cell(ours, others, callers) for callers in CALLERS)]
        for title, ours, others in comparisons
        if others and names >= {ours, *others}
    ]
    if rows:
        print_table(["Tilsit's CPU", *(f"{callers} at a time" for callers in CALLERS)], rows)


def print_faults(judge, contenders):
    def cell(outcome, seconds, tally):
        return f"{outcome}; {tally.calls} call{'s' * (tally.calls != 1)}, {seconds:.1f} s"

    tried = [one_grade_each(judge, contenders, behaviour) for behaviour in FAULTS.values()]
    rows = [
        [each.tool.title, *(cell(*fault[each.tool.name]) for fault in tried), each.tool.timeout]
        for each in contenders
    ]
    print_table(["", *FAULTS, "Default timeout"], rows)


def main():
    names = [tool.name for tool in TOOLS]
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--quick", action="store_true", help="fewer and shorter rounds")
    parser.add_argument("--only", default=",".join(names), help="some of %(default)s")
    parser.add_argument("--no-faults", action="store_true", help="the costs alone")
    options = parser.parse_args()
    chosen = options.only.split(",")
    if unknown := set(chosen) - set(names):
        parser.error(f"no tool is called {min(unknown)!r}; choose from {', '.join(names)}")
    tools = [tool for tool in TOOLS if tool.name in chosen]
    rounds, turn_s = (3, 0.3) if options.quick else (7, 1.5)

    with tempfile.TemporaryDirectory() as folder, running_judge() as judge, ExitStack() as stack:
        contenders = [
            stack.enter_context(running(tool, judge.url, Path(folder, tool.name))) for tool in tools
        ]
        # Warm-up. The first grade waits for the imports, and the rest fill the caches.
        ask_all(contenders, "keep_grading", callers=1, seconds=0)
        ask_all(contenders, "keep_grading", callers=max(CALLERS), seconds=2 * turn_s)
        idle = idle_ms_a_second(contenders)  # first, so that no probe is counted as the grade's
        single = one_grade_each(judge, contenders, Behaviour(delay_s=1))
        cpu = cpu_ms_a_grade(contenders, idle, rounds, turn_s)
        print_costs(tools, single, cpu, idle)
        print_ratios(tools, cpu)
        graders = [each for each in contenders if each.tool.timeout]
        if graders and not options.no_faults:
            print_faults(judge, graders)


if __name__ == "__main__":
    main()
