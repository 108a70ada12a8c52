"""A misspelt profile is refused, where an empty reply would pass for a quiet period."""

from fastapi.testclient import TestClient

from tilsit.bootstrap.server import create_server
from tilsit.settings import load_settings


def test_every_route_that_filters_by_profile_names_a_misspelt_one():
    app = create_server(load_settings(judge="none"))
    paths = ["/metrics", "/reviews", "/reviews/golden", "/disagreements", "/grades"]
    with TestClient(app, base_url="http://127.0.0.1") as http:
        for path in (*paths, "/grades/count", "/cost", "/stats", "/feedback"):
            assert http.get(path, params={"profile": "default"}).status_code == 200, path
            refused = http.get(path, params={"profile": "defualt"})
            assert refused.status_code == 422 and "choose from default" in refused.text, path
