"""What oversized inputs cost before they are refused, and what large ones cost to grade.

python -m benchmarks.sizes [files] [bodies] [burst] [pages] [scripts]

Each file is read in a process of its own, and each process is capped in memory. It needs Linux.
"""

import os
import resource
import signal
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import chdir, contextmanager
from pathlib import Path

import openpyxl  # noqa: F401 (so that no file pays for importing it)
import yaml  # noqa: F401

from benchmarks.rig import cpu_seconds
from tests.support.endpoint import Endpoint
from tests.support.oversized import BODIES, FILES, timetable
from tests.support.server import Server, post_at_once
from tilsit import create_grader
from tilsit.domain.errors import BadInput
from tilsit.domain.row import BadRow
from tilsit.infrastructure.files import read_rows

CAP_BYTES, CAP_S = 8 * 2**30, 30
SCRIPTS = {
    "Chinese": "渡轮每天早上八点十五分从港口出发。",
    "Chinese, in unclosed quotes": "他说“渡轮（出发。",
    "Japanese": "フェリーは「毎朝」8時15分に出発します。",
    "Thai": "เรือออกเวลาแปดโมงสิบห้านาที",
    "quotation marks": "“",
}


def peak_mb(process: int) -> float:
    status = Path(f"/proc/{process}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


@contextmanager
def measured(name: str, process: int) -> Iterator[list[object]]:
    """Prints a row: the process's CPU time, the growth of its peak memory, and what is appended."""
    Path(f"/proc/{process}/clear_refs").write_text("5")  # the peak starts afresh
    seconds, memory, outcome = cpu_seconds(process), peak_mb(process), []
    yield outcome
    cost = f"{cpu_seconds(process) - seconds:.2f} s | {peak_mb(process) - memory:.0f} MB"
    print(f"| {name} | {cost} | {'; '.join(map(str, outcome))[:130]} |", flush=True)


def files(folder: Path) -> None:
    for name, (make, _) in FILES.items():
        content, path = make(), folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        del content
        if child := os.fork():
            if os.waitpid(child, 0)[1]:
                print(f"| {name} | | | crashed, or passed a cap |", flush=True)
            continue
        signal.alarm(CAP_S)
        with measured(name, os.getpid()) as outcome:
            try:
                outcome += [row for row in read_rows(path) if isinstance(row, BadRow)][:1]
            except BadInput as error:
                outcome.append(str(error).removeprefix(f"{path}: "))
        os._exit(0)


def bodies(folder: Path) -> None:
    with (
        Endpoint() as upstream,
        Server(folder, judge="none", upstream_base_url=upstream.url) as server,
    ):
        server.grade({"query": "When?", "answer": "At 08:15."})
        for name, (route, make, _) in BODIES.items():
            with measured(f"{route[:20]}: {name}", server.process.pid) as outcome:
                headers = {"Content-Type": "application/json"}
                reply = server.http.post(route, content=make(), headers=headers)
                outcome += [reply.status_code, reply.text]


def burst(folder: Path) -> None:
    """With the local judge and the default deadline."""
    case = {"query": "When does route 777 leave?", "answer": "Route 777 leaves at 08:15."}
    with Server(folder, model_downloads=False) as server:
        server.grade(case | {"contexts": [timetable(1000)], "deadline_ms": 120_000})
        for count, size in ((1, 1_800_000), (8, 1_800_000), (40, 150_000), (100, 50_000)):
            body = case | {"contexts": [timetable(size)]}
            with measured(f"{count} at once, of {size / 1e6} MB", server.process.pid) as outcome:
                replies = post_at_once([(f"{server.url}/grade", body)] * count)
                ends = [(reply["reason"] or reply["grade"], took) for _, reply, took in replies]
                for end, times in Counter(end for end, _ in ends).items():
                    took = sorted(took for other, took in ends if other == end)
                    outcome.append(f"{times} {end}, at a median of {took[times // 2]:.1f} s")
            with measured("the next 3 s", server.process.pid):
                time.sleep(3)


def pages(folder: Path) -> None:
    case = {"query": "When?", "answer": "At 08:15.", "contexts": ["The ferry leaves. " * 11_000]}
    with Server(folder, judge="none", store_text="raw") as server, ThreadPoolExecutor() as pool:
        for _ in range(500):
            server.grade(case)
        with measured("/grades?limit=500 of 200 kB, 4 at once", server.process.pid) as outcome:
            page, *_ = pool.map(server.http.get, ["/grades?limit=500"] * 4)
            outcome.append(f"{len(page.json()['items'])} grades in {len(page.content):,} bytes")


def scripts(folder: Path) -> None:
    with create_grader(model_downloads=False, deadline_ms=120_000) as grader:
        english = {"query": "When?", "answer": "At 08:15.", "contexts": ["It leaves at 08:15."]}
        grader.grade_sync(**english)
        for name, sentence in SCRIPTS.items():
            for field in ("answer", "query"):
                seconds = []
                for size in (10_000, 100_000):
                    started = time.process_time()
                    grader.grade_sync(**english | {field: (sentence * size)[:size]})
                    seconds.append(time.process_time() - started)
                ratio = f"{seconds[1] / seconds[0]:.1f} times that of 10,000 characters"
                print(
                    f"| {name}: {field} of 100,000 | {seconds[1]:.2f} s | | {ratio} |", flush=True
                )


def main() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (CAP_BYTES, CAP_BYTES))
    parts = {part.__name__: part for part in (files, bodies, burst, pages, scripts)}
    print("| Input | CPU | Peak memory added | Outcome |\n|---|---|---|---|", flush=True)
    for name in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            parts[name](Path(folder))


if __name__ == "__main__":
    main()
