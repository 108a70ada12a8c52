import pytest

from tests.support.deadlines import no_hurry  # noqa: F401
from tests.support.endpoint import Endpoint
from tests.support.keyed import ADMIN, API, JUDGE_KEY, METRICS, bearer, samples_in
from tests.support.server import Server, eventually


@pytest.fixture(scope="package")
def _keyed(tmp_path_factory):
    keys = {"api_keys": f"{API}, {API}2", "admin_keys": ADMIN, "metrics_keys": METRICS}
    with Endpoint() as judge:
        settings = judge.settings | keys | {"judge_api_key": JUDGE_KEY, "self_consistency": "off"}
        with Server(tmp_path_factory.mktemp("keyed"), **settings, deadline_ms=120_000) as server:
            server.judge = judge
            yield server


@pytest.fixture
def keyed(_keyed):
    """A server that the tests share, with its scripted `judge`. `http` sends the admin key."""
    script = _keyed.judge.script
    _keyed.http.headers.update(bearer(ADMIN))
    yield _keyed
    _keyed.judge.script = script


@pytest.fixture
def scrape():
    """`scrape(server)` gives a `/metrics` page from which no slow read has left a gauge out."""

    def whole(server):
        page = server.http.get("/metrics", headers={"Connection": "close"}).text
        return all(s.value for s in samples_in(page) if s.name == "tilsit_gauges_up") and page

    return lambda server: eventually(lambda: whole(server))
