"""What Redis saves, what background grading costs, and how long outages and takeovers take.

python benchmarks/replicas.py [--quick]

It starts its own PostgreSQL and Redis. Linux only.
"""

import argparse
import asyncio
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks.rig import cpu_seconds
from tests.support.cases import a_body
from tests.support.endpoint import Endpoint, hang, rate
from tests.support.ledger import a_reservation
from tests.support.server import Server, eventually, post_at_once
from tests.support.services import Postgres, Redis
from tilsit.application.budget.ledger import Charge
from tilsit.bootstrap.core import open_store
from tilsit.settings import load_settings

DEADLINE_MS = 1000


def seconds_until(condition: Callable[[], object]) -> float:
    started = time.monotonic()
    eventually(condition, 300)
    return time.monotonic() - started


def send(server: Server, bodies: list[dict[str, object]]) -> list[float]:
    return [seconds for *_, seconds in post_at_once([(f"{server.url}/grade", b) for b in bodies])]


def is_drained(server: Server) -> bool:
    time.sleep(0.2)
    return not server.http.get("/grades?status=pending&limit=1").json()["items"]


async def reserving_ms(calls: int, **settings: str) -> float:
    """Two replicas, with eight calls of 20 ms in flight in each."""
    cores = [open_store(load_settings(daily_budget_usd=10**5, **settings)) for _ in range(2)]
    waits = []

    async def call_in_turn(core) -> None:
        for _ in range(calls // 16):
            reservation, started = a_reservation(), time.perf_counter()
            assert await core.ledger.reserve(reservation)
            waits.append(time.perf_counter() - started)
            await asyncio.sleep(0.02)
            core.ledger.settle(reservation, Charge(calls=1, spent=1))

    await asyncio.gather(*map(call_in_turn, cores * 8))
    for core in cores:
        await core.aclose()
    return statistics.median(waits) * 1000


def costs(start: Callable[..., Server], count: int) -> None:
    with start() as server:
        before = cpu_seconds(server.process.pid)
        time.sleep(5)
        print(f"idle: {(cpu_seconds(server.process.pid) - before) / 5:.1%} of a core")
        each = {}
        for mode in ("sync", "async"):
            for _ in range(2):  # the first is a warm-up
                before = cpu_seconds(server.process.pid)
                send(server, [a_body(mode=mode)] * count)
                eventually(lambda: is_drained(server), 300)
            each[mode] = (cpu_seconds(server.process.pid) - before) / count * 1000
        print(f"CPU a grade: sync {each['sync']:.1f} ms, async {each['async']:.1f} ms")


def takeover(start: Callable[..., Server], endpoint: Endpoint) -> None:
    endpoint.script = hang
    with start() as doomed:
        send(doomed, [a_body(mode="async")] * 100)
        eventually(lambda: endpoint.in_flight == 100)
        endpoint.script, calls = rate(), len(endpoint.calls)
        doomed.kill()
    killed_at = time.monotonic()
    with start() as successor:
        eventually(lambda: len(endpoint.calls) > calls)
        first = time.monotonic() - killed_at
        eventually(lambda: is_drained(successor))
        last = time.monotonic() - killed_at
    print(f"100 jobs after kill -9 and a restart: begun at {first:.1f} s, stored by {last:.1f} s")


def outages(start: Callable[..., Server], postgres: Postgres, redis: Redis) -> None:
    kinds = [{}, {"mode": "async"}, {"request_id": "turn-1"}]
    bodies = [a_body(deadline_ms=DEADLINE_MS, **kind) for kind in kinds]
    with start() as server:
        server.grade(a_body())
        for outage in (redis.stopped, redis.frozen, postgres.stopped, postgres.frozen):
            with outage():
                waits, ends_at = [], time.monotonic() + 5
                while time.monotonic() < ends_at:
                    waits += send(server, bodies)
                    time.sleep(0.1)
            back = seconds_until(lambda: server.http.get("/health").json()["status"] == "ok")
            print(
                f"{type(outage.__self__).__name__} {outage.__name__}: slowest reply "
                f"{max(waits) * 1000:.0f} of {DEADLINE_MS} ms, well again after {back:.1f} s"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true")
    count = 100 if parser.parse_args().quick else 500
    with (
        tempfile.TemporaryDirectory() as folder,
        Postgres(durable=True) as postgres,
        Redis() as redis,
        Endpoint() as endpoint,
    ):
        stores = {"database_url": postgres.url(), "redis_url": redis.url}
        alone = asyncio.run(reserving_ms(count * 4, database_url=postgres.new_database()))
        shared = asyncio.run(reserving_ms(count * 4, **stores))
        print(f"a reservation: {alone:.2f} ms, {shared:.2f} ms with Redis ({alone / shared:.1f}x)")
        settings = {"daily_budget_usd": 10**6, "deadline_ms": 120_000, "calibrate_every": 0}

        def start() -> Server:
            return Server(Path(folder), **stores, **settings, **endpoint.settings)

        costs(start, count)
        takeover(start, endpoint)
        outages(start, postgres, redis)


if __name__ == "__main__":
    main()
