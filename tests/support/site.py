"""Stored grades of a chosen shape, and the routes that report on them, with no task running."""

from contextlib import ExitStack
from datetime import timedelta

import pytest
from fastapi.testclient import TestClient

from tests.support.cases import a_case
from tests.support.grades import store_grades
from tilsit.api.app import create_app
from tilsit.api.routes import grades
from tilsit.bootstrap import routes, statistics
from tilsit.bootstrap.reviews import reviews_of
from tilsit.bootstrap.service import open_service
from tilsit.domain.grade import AXES, AxisScore, ContinuousScore
from tilsit.domain.record import Record
from tilsit.domain.result import Reason, Status, utc_now
from tilsit.infrastructure.sql.locks import MONITORING, STATISTICS
from tilsit.settings import load_settings


def a_record(score=80.0, *, days_ago=0, level=4, votes=(), **fields):
    """A verdict, or with no score a placeholder. Other keywords go to the result or the case."""
    own = {name: fields.pop(name) for name in list(fields) if name in Record.model_fields}
    outcome = {"status": Status.FAILED_OPEN, "reason": Reason.TIMEOUT}
    if score is not None:
        points = ContinuousScore(points=score)
        outcome = {
            "status": Status.GRADED,
            "score": score,
            "grade": points.grade,
            "margin": points.margin,
            "axes": dict.fromkeys(AXES, AxisScore(score=level, value=level, votes=votes)),
        }
    made = {"created_at": utc_now() - timedelta(days_ago), "case": a_case(**fields)}
    return Record(**outcome | made | own)


class Site:
    def __init__(self, **settings):
        defaults = {"judge": "none", "review_share": 0}
        self.service = open_service(load_settings(**defaults | settings))
        self.run = self.service.core.loop_thread.run_sync
        core, monitoring = self.service.core, self.service.monitoring
        counts = statistics.statistics_of(core)
        self.reviews = reviews_of(core, counts, monitoring.calibration)
        routers = [
            grades.router(self.service.grader, core.grades, counts),
            *routes.for_statistics(core, counts, self.reviews),
            *routes.for_monitoring(core, monitoring),
        ]
        self.http = TestClient(create_app(routers, None))

    def write(self, job):
        return self.run(self.service.core.database.write(job, STATISTICS, MONITORING))

    def store(self, *records):
        self.run(store_grades(self.service.core, records, STATISTICS, MONITORING))
        return records

    def count_all(self):
        self.run(statistics.statistics_of(self.service.core).catch_up(float("inf")))

    def get(self, path, **params):
        self.count_all()
        response = self.http.get(path, params=params)
        assert response.status_code == 200, response.text
        return response.json()

    def post(self, path, **body):
        response = self.http.post(path, json=body)
        assert response.is_success, response.text
        return response.json()

    def total(self, **params):
        return self.get("/stats", **params)["total"]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.service.grader.close()


@pytest.fixture
def make_site():
    with ExitStack() as sites:
        yield lambda **settings: sites.enter_context(Site(**settings))


@pytest.fixture
def site(make_site, database_url):
    """On SQLite and on PostgreSQL."""
    return make_site(database_url=database_url)
