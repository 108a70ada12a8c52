"""CPU for a grade over HTTP at several commits, each as a multiple of the floor, in one run.

python benchmarks/peers/commits.py 53158cc HEAD [--rounds 7]

Each commit runs in an environment of its own. Linux only.
benchmarks/README.md has the method.
"""

import argparse
import statistics
import sys
import tempfile
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2]))

from benchmarks.peers.judge import running_judge
from benchmarks.peers.run import CALLERS, ask_all, cpu_ms_a_grade, idle_ms_a_second, print_table
from benchmarks.peers.tools import TOOLS, running
from tests.support import server
from tests.support.release import install

TURN_S = 1.5


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("commits", nargs="+")
    parser.add_argument("--rounds", type=int, default=7)
    options = parser.parse_args()
    tools = {tool.name: tool for tool in TOOLS}
    with tempfile.TemporaryDirectory() as name, running_judge() as judge, ExitStack() as stack:
        contenders = [stack.enter_context(running(tools["floor"], judge.url, Path(name, "floor")))]
        for number, commit in enumerate(options.commits):
            server.TILSIT = install(commit, Path(name, f"code-{number}"))
            tool = replace(tools["tilsit-http"], name=f"tilsit-http-{number}", title=commit)
            contenders.append(stack.enter_context(running(tool, judge.url, Path(name, tool.name))))
        ask_all(contenders, "keep_grading", callers=1, seconds=0)
        ask_all(contenders, "keep_grading", callers=max(CALLERS), seconds=2 * TURN_S)
        cpu = cpu_ms_a_grade(contenders, idle_ms_a_second(contenders), options.rounds, TURN_S)

    def cell(tool, callers):
        pairs = zip(cpu[tool.name, callers], cpu["floor", callers], strict=True)
        ratios = [ours / floor for ours, floor in pairs]
        return f"{statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"

    print_table(
        ["CPU, over the floor's", *(f"{callers} at a time" for callers in CALLERS)],
        [[each.tool.title, *(cell(each.tool, n) for n in CALLERS)] for each in contenders[1:]],
    )


if __name__ == "__main__":
    main()
