"""What the speed benchmarks share: one RAG answer, and a judge endpoint in a process of its own."""

import gc
import multiprocessing
import os
import re
from contextlib import contextmanager
from pathlib import Path

from tests.support.endpoint import Endpoint, hang, rate

#: An answer of about 150 words, and three passages.
CASE = {
    "query": "When can I swim at the Elm Street pool, what does it cost, and must I book?",
    "contexts": [
        "The Elm Street pool opens at 07:30 on weekdays and at 09:00 at weekends, and closes at "
        "21:00 every day. The last entry is 45 minutes before closing. On Tuesday and Thursday "
        "mornings, two of its six lanes are kept for schools until noon. It is shut on public "
        "holidays and for the first week of August, when the tiles are cleaned.",
        "A single swim costs $4.50 for adults and $2.00 for children under 16. A monthly pass "
        "costs $38 and includes the sauna. Students and people over 65 pay half, on showing a "
        "card at the desk. Lockers take one coin, which is returned. Towels can be hired for $1, "
        "and the desk takes cards but no cash after 18:00.",
        "Lane swimming needs no booking, but family sessions on Saturday afternoons fill up and "
        "must be booked online at least a day ahead. A booking can be cancelled free of charge up "
        "to two hours before it starts. Children under 8 must be with an adult in the water, and "
        "one adult may bring at most two of them.",
    ],
    "answer": "The Elm Street pool opens at 07:30 on weekdays and at 09:00 at weekends, and it "
    "closes at 21:00 every day, with the last entry 45 minutes before that. It is shut on public "
    "holidays and for the first week of August. If you come on a Tuesday or Thursday morning, "
    "expect less room, as two lanes are kept for schools until noon.\n\nA single swim costs $4.50 "
    "for an adult and $2.00 for a child under 16, and students and people over 65 pay half. If "
    "you swim often, a monthly pass costs $38 and includes the sauna. Bring a coin for the "
    "lockers.\n\nYou don't need to book for lane swimming. Family sessions on Saturday afternoons "
    "do fill up, so book those online at least a day ahead. You can cancel for free up to two "
    "hours before the session starts.",
}


@contextmanager
def spawned(serve, *arguments):
    """Run `serve(*arguments, pipe)` in a process of its own, and give what it first sends."""
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.get_context("spawn").Process(target=serve, args=(*arguments, theirs))
    process.start()
    try:
        yield ours.recv()
    finally:
        process.kill()
        process.join()


@contextmanager
def judge_process(delay_s):
    """Settings for a judge that gives 5s after `delay_s`, or hangs if that is None.

    It has a process of its own, so that its CPU and its GIL are not the grader's.
    """
    with spawned(_serve, delay_s) as settings:
        yield settings | {"daily_budget_usd": 1e6}


def _serve(delay_s, pipe):
    reasons = {"evidence": "opens at 07:30 on weekdays", "reasoning": "Nothing to mend. " * 5}
    with Endpoint(hang if delay_s is None else rate(delay=delay_s, **reasons)) as endpoint:
        gc.freeze()  # its own pauses would be put down to the grader
        pipe.send(endpoint.settings)
        while not pipe.poll(1):
            endpoint.calls.clear()


def cpu_seconds(pid):
    """Of all of a process's threads, on Linux."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def stolen_seconds():
    """How long a virtual machine's cores have waited for their host, on Linux."""
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")


def resident_mb(pid, field="VmRSS"):
    """Now, or with `VmHWM` at its peak, on Linux."""
    return int(re.search(rf"{field}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024
