import asyncio
import tracemalloc

import httpx
import pytest
from starlette.responses import JSONResponse

from tests.support.cases import a_body
from tests.support.endpoint import Endpoint
from tests.support.oversized import BODIES
from tests.support.server import Server
from tilsit.api.middleware.admission import Admission, AdmissionLimits
from tilsit.api.middleware.edge import Edge
from tilsit.domain.case import Case, as_case
from tilsit.domain.errors import BadInput
from tilsit.domain.limits import MB, require_few_values

JSON = {"Content-Type": "application/json"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    settings = {"judge": "none", "store_text": "raw", "deadline_ms": 120_000}
    with (
        Endpoint() as upstream,
        Server(tmp_path_factory.mktemp("sizes"), upstream_base_url=upstream.url, **settings) as it,
    ):
        yield it


@pytest.mark.parametrize("name", BODIES)
def test_a_costly_body_gets_a_short_refusal_that_names_the_limit(server, name):
    route, make, complaint = BODIES[name]
    reply = server.http.post(route, content=make(), headers=JSON)
    assert (reply.status_code, len(reply.content) < 500) == (422, True)
    assert complaint in reply.text


def test_values_are_counted_without_building_them():
    body = BODIES["history"][1]().encode()
    tracemalloc.start()
    try:
        with pytest.raises(BadInput, match="200,000 values"):
            require_few_values(body, 200_000, "a body")
        assert tracemalloc.get_traced_memory()[1] < 4 * len(body)
    finally:
        tracemalloc.stop()


def test_refusals_are_in_a_users_words(server):
    body = a_body(attempt=-1, mode="soon", deadline_ms="x", contexts=[{"text": "a", "page": {}}])
    assert server.http.post("/grade", json=body).json()["detail"] == (
        "contexts.0.page: must be a whole number, or must be text; "
        "mode: must be 'sync', 'async' or 'shadow'; deadline_ms: must be a whole number; "
        "attempt: must be at least 0"
    )
    reply = server.http.post("/feedback", content=b" " * (2 * MB + 1), headers=JSON)
    assert reply.json()["detail"] == "a body may hold at most 2 MB"


def doubled(times):
    data = ["a"]
    for _ in range(times):
        data = [data, data]
    return data


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({"history": [{}] * 690_000}, "200,000 values"),
        ({"metadata": {"a": doubled(30)}}, "200,000 values"),
        ({"contexts": [{"rows": ["a" * MB] * 100_000}]}, "32 MB"),
    ],
)
def test_a_case_in_python_has_limits_too(fields, complaint):
    with pytest.raises(BadInput, match=complaint):
        as_case(None, a_body(**fields))


def test_a_case_that_was_stored_before_the_limit_on_values_still_opens():
    assert Case.model_validate(a_body(metadata={"a": [1] * 200_001})).metadata["a"][-1] == 1


async def test_large_grades_are_admitted_by_their_work_and_the_rest_are_shed_at_once():
    release, admitted = asyncio.Event(), []

    async def grade(scope, receive, send):
        admitted.append(len((await receive())["body"]))
        if admitted[-1] > MB:
            await release.wait()
        await JSONResponse({"reason": None})(scope, receive, send)

    admission = Admission(grade, AdmissionLimits(1000, 32 * MB, 600, 10_000), lambda: None)
    transport = httpx.ASGITransport(Edge(admission, lambda *_: None, str))
    async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as http:

        async def reason_for(body):
            return (await http.post("/grade", json=body)).json()["reason"]

        large = a_body(contexts=["a" * 1_800_000])
        burst = asyncio.as_completed([reason_for(large) for _ in range(8)])
        assert [await next(burst) for _ in range(4)] == ["overloaded"] * 4
        assert await reason_for(a_body()) is None
        release.set()
        assert [await each for each in burst] == [None] * 4
        assert await reason_for(large | {"deadline_ms": 1000}) is None  # a lone one always fits
