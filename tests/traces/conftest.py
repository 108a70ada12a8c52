"""The receiver in this process, on a clock that the test moves. No worker takes its cases."""

import time
from contextlib import ExitStack

import pytest
from fastapi.testclient import TestClient

from tests.traces.spans import request
from tilsit.api.app import create_app
from tilsit.api.routes import grades, sessions, traces
from tilsit.application.traces.closing import TraceCloser
from tilsit.application.traces.receiver import Receiver
from tilsit.bootstrap.service import open_service
from tilsit.bootstrap.statistics import statistics_of
from tilsit.bootstrap.traces import store_of
from tilsit.infrastructure.sql.late_sessions import SqlLateSessions
from tilsit.settings import load_settings

WAIT_S = 10


class Replica:
    def __init__(self, clock=time.time, **settings):
        self._clock = clock
        self.service = open_service(load_settings(judge="none", run_jobs=False, **settings))
        core, grader = self.service.core, self.service.grader
        self.run, self.store, self.ahead = core.loop_thread.run_sync, store_of(core), 0
        sessions_of = SqlLateSessions(core.database, self.service.retention.erase_session)
        receiver = Receiver(self.store, sessions_of, core.profiles, WAIT_S, self.now)
        self.closer = TraceCloser(
            self.store, sessions_of, grader.pipeline, core.grades, WAIT_S, self.now
        )
        routers = [
            traces.router(receiver),
            grades.router(grader, core.grades, statistics_of(core)),
            sessions.router(self.service.retention.erase_session),
        ]
        self.http = TestClient(create_app(routers, None))

    def now(self):
        return self._clock() + self.ahead

    def send(self, *spans, **resource):
        """The partial success, if there is one."""
        response = self.http.post("/v1/traces", json=request(*spans, **resource))
        assert response.status_code == 200, response.text
        return response.json().get("partialSuccess")

    def after(self, seconds):
        """The stored grades, by their spans' ids, once so much time has passed."""
        self.ahead += seconds
        self.run(self.closer.close_due())
        return {grade["case_id"]: grade for grade in self.http.get("/grades").json()["items"]}

    def graded(self, trace, **resource):
        """The cases that a whole trace gives, by their spans' ids."""
        assert self.send(*trace.spans, **resource) is None
        found = self.after(7 * WAIT_S).items()
        return {id: it["case"] for id, it in found if it["case"]["request_id"] == trace.id}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.service.grader.close()


@pytest.fixture
def make_replica():
    with ExitStack() as replicas:
        yield lambda **settings: replicas.enter_context(Replica(**settings))


@pytest.fixture(scope="package")
def replica(tmp_path_factory):
    """One that the tests share. Its profile `pools` is for a product of that name."""
    folder = tmp_path_factory.mktemp("traces")
    (folder / "profiles.toml").write_text("[pools]\n[billing]\n")
    settings = {"database_url": f"sqlite:///{folder}/t.db", "profiles": folder / "profiles.toml"}
    with Replica(**settings) as shared:
        yield shared
