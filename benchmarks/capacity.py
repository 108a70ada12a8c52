"""What a distant PostgreSQL costs a replica, what a second replica adds, and pgbouncer.

python benchmarks/capacity.py [distance] [replicas] [pgbouncer]

Every caller waits for its reply, and sends a `request_id` and a session. The judge is scripted and
answers at once. It starts its own PostgreSQL, which waits for its disk. Linux only.
"""

import argparse
import statistics
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, contextmanager
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks.rig import CASE, cpu_seconds, judge_process, spawned
from tests.support import server as servers
from tests.support.relay import Relay
from tests.support.server import Server, eventually
from tests.support.services import PgBouncer, Postgres
from tests.support.traffic import Traffic

#: Starts Tilsit with batches of at most two, so that its three connections are what limits it.
SMALL_BATCHES = (
    "import tilsit.infrastructure.sql.database as d; d._MOST_URGENT_IN_BATCH = 2;"
    "from tilsit.cli import main; main()"
)


@contextmanager
def far_away(url, delay_s):
    """The URL of the same database, through a relay in a process of its own."""
    with spawned(_relay, url, delay_s) as address:
        yield address


def _relay(url, delay_s, pipe):
    with Relay(url, delay_s) as relay:
        pipe.send(relay.url)
        pipe.recv()


def stored_a_second(replicas, callers, seconds, warm_up_s=1.5):
    """Verdicts that were stored, and the share of a core that each replica used."""

    def so_far():
        cpu = sum(cpu_seconds(replica.process.pid) for replica in replicas)
        return sum(result["status"] == "graded" for result in traffic.stored), cpu

    with Traffic(replicas, callers, body=lambda _: CASE) as traffic:
        time.sleep(warm_up_s)
        before = so_far()
        time.sleep(seconds)
        count, cpu = (now - then for now, then in zip(so_far(), before, strict=True))
    return count / seconds, cpu / seconds / len(replicas)


def distance(postgres, start):
    """In turns, as the machine's speed varies."""
    with (
        far_away(postgres.new_database(), 0.002) as url,
        start(postgres.new_database()) as near,
        start(url) as far,
    ):
        rates = [[stored_a_second([each], 64, 4)[0] for each in (near, far)] for _ in range(4)]
    near_rate, far_rate = (statistics.mean(column) for column in zip(*rates[1:], strict=True))
    print(
        f"64 callers: {near_rate:.0f} grades a second, and {far_rate:.0f} with PostgreSQL 2 ms "
        f"away in each direction ({far_rate / near_rate:.2f} times)"
    )


def replicas(postgres, start):
    def compare(label, delay_s, callers_of):
        with ExitStack() as stack:
            url = postgres.new_database()
            start(url).__enter__().stop()  # which migrates it from close by
            url = stack.enter_context(far_away(url, delay_s))
            both = [stack.enter_context(start(url)) for _ in range(2)]
            one, two = (stored_a_second(both[:n], callers_of(n), 12, 5) for n in (1, 2))
        print(
            f"{label}: one replica stores {one[0]:.1f} a second, and two {two[0]:.1f} "
            f"({two[0] / one[0]:.2f} times), each on {two[1]:.0%} of a core"
        )

    compare("150 ms each way, 32 callers a replica", 0.15, lambda count: 32 * count)
    usual, servers.TILSIT = servers.TILSIT, [sys.executable, "-c", SMALL_BATCHES]
    compare("30 ms each way, 64 callers in all, batches of 2", 0.03, lambda _: 64)
    servers.TILSIT = usual


def pgbouncer(postgres, start):
    def body(number):
        return CASE | {"mode": "async" if number % 10 == 0 else "sync"}

    def stored():
        return both[0].http.get("/stats").json()["total"]["verdicts"]

    with PgBouncer(postgres) as bouncer, ExitStack() as stack:
        url = bouncer.new_database()
        both = [stack.enter_context(start(url)) for _ in range(2)]
        with Traffic(both, 64, 5000, body) as traffic:
            traffic.wait()
        replies = Counter((r.get("status"), r.get("stored")) for _, _, r in traffic.replies)
        failed = 5000 - replies["graded", True] - replies["pending", True]
        eventually(lambda: stored() >= 5000 - failed, 300)
        print(f"behind pgbouncer: {failed} of 5,000 requests failed, {stored():,} verdicts stored")


def main():
    parts = {part.__name__: part for part in (distance, replicas, pgbouncer)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts))
    chosen = [parts[name] for name in parser.parse_args().parts]
    with (
        tempfile.TemporaryDirectory() as folder,
        Postgres(durable=True) as postgres,
        judge_process(0) as judge,
    ):
        settings = {"calibrate_every": 0, "deadline_ms": 60_000, **judge}
        for part in chosen:
            part(postgres, lambda url: Server(Path(folder), database_url=url, **settings))


if __name__ == "__main__":
    main()
