import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import pytest
from starlette.responses import JSONResponse

from tests.support.cases import a_body
from tests.support.endpoint import Endpoint, rate
from tests.support.keyed import begin_post, connect, reply_on, total
from tests.support.server import Server, eventually, post_at_once
from tilsit.api.middleware.admission import Admission, AdmissionLimits
from tilsit.api.middleware.edge import Edge
from tilsit.api.middleware.load_shedder import LoadShedder
from tilsit.domain.case import MAX_BODY_BYTES

ROOM = 20


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    limits = {"max_in_flight": ROOM, "max_in_flight_mb": 2, "deadline_ms": 120_000}
    limits["body_timeout_s"] = 600
    with (
        Endpoint() as judge,
        Server(tmp_path_factory.mktemp("small"), **judge.settings | limits) as server,
    ):
        server.judge = judge
        yield server


@pytest.fixture
def release(small, hold):
    return hold(small.judge)


def shed_by(server):
    return total(server.http.get("/metrics").text, "tilsit_results_total", reason="overloaded")


def test_at_five_times_its_room_the_rest_is_shed_at_once_and_then_it_recovers(small, release):
    before = shed_by(small)
    with ThreadPoolExecutor() as pool:
        sent = pool.submit(post_at_once, [(f"{small.url}/grade", a_body())] * 5 * ROOM)
        eventually(lambda: shed_by(small) - before == 4 * ROOM)
        release()
    outcomes = sorted(
        (status, r["status"], r["reason"], r["grade"]) for status, r, _ in sent.result()
    )
    shed, graded = (200, "failed_open", "overloaded", "B"), (200, "graded", None, "S")
    assert outcomes == [shed] * 4 * ROOM + [graded] * ROOM
    assert small.grade(a_body())["status"] == "graded"


def test_large_bodies_are_shed_by_their_bytes_while_small_ones_fit(small, release):
    large = a_body(metadata={"pad": "x " * 600_000})
    with ThreadPoolExecutor() as pool:
        held = [pool.submit(small.grade, large)]
        eventually(lambda: small.judge.in_flight == 1)
        assert small.grade(large)["reason"] == "overloaded"
        held.append(pool.submit(small.grade, a_body()))
        eventually(lambda: small.judge.in_flight == 2)
        release()
    assert [each.result()["status"] for each in held] == ["graded"] * 2
    assert small.grade(large)["status"] == "graded"


def test_callers_who_hang_up_midway_leave_their_room_free(small):
    small.judge.script = rate()
    before = shed_by(small)
    halves = [begin_post(small, "/grade", Content_Length=100) for _ in range(ROOM + 1)]
    eventually(lambda: shed_by(small) > before)
    for connection in halves:
        connection.close()
    eventually(lambda: small.grade(a_body())["status"] == "graded")
    assert "Traceback" not in small.log


@pytest.mark.parametrize("path", ["/grade", "/feedback"])
def test_a_body_past_the_limit_is_refused_before_it_has_come(small, path):
    assert reply_on(begin_post(small, path, Content_Length=10**12))[0] == 413
    endless = begin_post(small, path, Transfer_Encoding="chunked")
    endless.sendall(b"%x\r\n%s" % (10**12, b" " * (MAX_BODY_BYTES + 1)))
    assert reply_on(endless)[0] == 413


def test_a_sender_who_goes_on_after_the_refusal_is_cut_off(small):
    connection = begin_post(small, "/grade", Content_Length=10**12)
    with connection, pytest.raises(ConnectionError):
        for _ in range(200):
            connection.sendall(b" " * 2**20)


def test_endless_headers_are_cut_off(small):
    with connect(small) as connection, pytest.raises(ConnectionError):
        connection.sendall(b"GET /health HTTP/1.1\r\nX-Pad: ")
        for _ in range(200):
            connection.sendall(b"x" * 2**20)


def test_a_body_that_stalls_is_a_408(serve):
    server = serve(judge="none", body_timeout_s=0.2)
    for path in ("/grade", "/feedback"):
        connection = connect(server)
        # In one piece, or the limit could pass between the two.
        connection.sendall(f"POST {path} HTTP/1.1\r\nContent-Length: 100\r\n\r\n{{".encode())
        assert reply_on(connection) == (408, {"detail": "the body came too slowly"})


def test_headers_that_stall_lose_their_connection(serve):
    server = serve(judge="none", idle_timeout_s=1)
    with connect(server) as connection, suppress(ConnectionError):  # if it is lost even sooner
        connection.sendall(b"GET /health HTTP/1.1\r\nHost: local")
        assert connection.recv(1) == b""


async def enter(shedder, seconds):
    return shedder.try_pass() or await shedder.wait(seconds)


async def test_a_burst_is_let_through_in_order_over_many_turns_of_the_loop():
    shedder, passed = LoadShedder(60), []

    async def caller(number):
        assert await enter(shedder, 60)
        passed.append(number)

    burst = asyncio.gather(*map(caller, range(100)))
    for _ in range(10):
        await asyncio.sleep(0)
    assert 0 < len(passed) < 50
    await burst
    assert passed == list(range(100))


async def test_a_backlog_of_computing_is_shed_by_each_cases_own_deadline():
    """Every grade moves the loop's clock on by 10 ms, as if it had used that much of the CPU."""
    loop, spent, shed = asyncio.get_running_loop(), [], []
    real_time = loop.time
    loop.time = lambda: real_time() + len(spent) / 100

    async def grade(scope, receive, send):
        spent.append(json.loads((await receive())["body"]))
        await JSONResponse({"reason": None})(scope, receive, send)

    admission = Admission(grade, AdmissionLimits(1000, 2**25, 600, 600_000), lambda: shed.append(1))
    transport = httpx.ASGITransport(Edge(admission, lambda *_: None, str))
    async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as http:
        bodies = [a_body()] * 100 + [a_body(deadline_ms=200), a_body()]
        replies = await asyncio.gather(*(http.post("/grade", json=body) for body in bodies))
    del loop.time
    assert [reply.json()["reason"] for reply in replies] == [None] * 100 + ["overloaded", None]
    assert (len(spent), len(shed)) == (101, 1)
