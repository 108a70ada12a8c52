"""A marker in every text field of every route, and a search for it in all that a server keeps."""

import json
import re
from contextlib import suppress

import pytest

from tests.support.endpoint import completion, ratings
from tests.support.server import eventually
from tests.support.stored import stored_text
from tests.traces.spans import Trace, request
from tilsit.bootstrap.server import create_server
from tilsit.settings import load_settings

#: What users and models write. `Visit` must put a marker in each.
TEXT = {
    *(f"Case.{name}" for name in ("query", "answer", "reference", "contexts", "messages")),
    *("Case.metadata", "Context.text", "Context.id", "Context.page"),
    *("Case.history", "Case.tool_calls"),
    *("Case.system", "Case.tools", "Case.unread", "Case.ignored"),
    *("ToolCall.name", "ToolCall.arguments"),
    *("Turn.content", "Generation.error"),
    *(
        "PlaygroundRequest.query",
        "PlaygroundRequest.answers",
        "PlaygroundRequest.contexts",
        "PlaygroundRequest.reference",
    ),
    *("Feedback.comment", "Survey.questions", "Rating.reference", "Correction.reason"),
    *("POST /calibration/samples", "POST /runs", "POST /runs/import"),
    *("POST /runs.cases", "POST /v1/traces", "POST /v1/traces.resourceSpans"),
}
#: Names that the host or the operator chooses, which are stored as they came.
IDENTIFIERS = {
    *(f"Case.{name}" for name in ("intent", "profile", "variant")),
    *(f"Case.{name}" for name in ("request_id", "case_id", "session_id")),
    *(
        "Generation.model",
        "Generation.node_latency_ms{}",
        "PlaygroundRequest.intent",
        "PlaygroundRequest.profile",
    ),
    *("Feedback.grade_id", "Feedback.request_id", "Feedback.session_id"),
    *("Survey.id", "Survey.session_id", "Survey.variant", "Survey.questions{}", "Task.name"),
    *("ExperimentPlan.name", "ExperimentPlan.salt", "ExperimentPlan.variants", "Variant.name"),
    *("Rating.reviewer", "Rating.levels{}", "Correction.labels{}"),
    *(f"POST /runs?{name}" for name in ("name", "filename", "metrics", "target")),
    *(f"POST /runs?{name}" for name in ("tag", "split", "variant", "column", "count_tools")),
    *(f"POST /runs.{name}" for name in ("name", "filename", "metrics", "target")),
    *(f"POST /runs.{name}" for name in ("tag", "split", "variant", "column", "count_tools")),
    "POST /calibration/samples?column",
    *("POST /calibration/check?profile", "POST /calibration/rebaseline?profile"),
    *("POST /calibration/teachings?profile", "POST /calibration/teachings/rollback?profile"),
}
_COLUMNS = ("retrieved", "relevant", "citations", "keywords", "candidates", "notes")
SESSION = "session-of-ann"


def operations(spec):
    for path, methods in spec["paths"].items():
        for method, operation in methods.items():
            yield method.upper(), path, operation


def string_fields(spec, schema, name):
    """Each place that takes free text: a string, or any JSON. `{}` stands for an object's keys."""
    if "$ref" in schema:
        model = schema["$ref"].rpartition("/")[2]
        if model in ("Message", "Block", "SdkTool"):  # each is taken apart into its field
            yield name
        else:
            inner = spec["components"]["schemas"][model]
            yield from string_fields(spec, inner, model.split("-")[0])
    elif "properties" in schema:
        for field, inner in schema["properties"].items():
            if not inner.get("description", "").startswith("Another name for"):
                yield from string_fields(spec, inner, f"{name}.{field}")
    elif "patternProperties" in schema:
        yield f"{name}{{}}"
        for inner in schema["patternProperties"].values():
            yield from string_fields(spec, inner, name)
    elif "items" in schema or "anyOf" in schema or "oneOf" in schema:
        for inner in schema.get("anyOf") or schema.get("oneOf") or [schema["items"]]:
            yield from string_fields(spec, inner, name)
    elif schema.get("type", "object") in ("string", "object") and not {"enum", "const"} & {*schema}:
        yield name


def test_every_string_that_a_route_may_store_is_known_as_text_or_as_an_identifier():
    spec, found = create_server(load_settings(judge="none")).openapi(), set()
    for method, path, operation in operations(spec):
        for content in operation.get("requestBody", {}).get("content", {}).values():
            found |= {*string_fields(spec, content["schema"], f"{method} {path}")}
        for given in operation.get("parameters", ()):
            if given["in"] != "path" and method not in ("GET", "DELETE"):
                found |= {*string_fields(spec, given["schema"], f"{method} {path}?{given['name']}")}
    assert found == TEXT | IDENTIFIERS


def markers_in(text):
    return set(re.findall(r"zq\w+?qz", text))


async def quote_the_case(call):
    """A judge whose reasoning repeats all that it was shown."""
    quotes = " ".join(re.findall(r"zq\w+qz(?:@elm\.org)?", call.user)[:8])
    return completion(ratings(call, 2, evidence=quotes, reasoning=quotes))


class Visit:
    """One session's use of every route. A marker names its route and field, before `suffix`."""

    def __init__(self, server, suffix=""):
        self._server, self._suffix = server, suffix
        self.fields, self.markers = set(), set()

    def mark(self, route, field):
        marker = re.sub(r"\W+", "_", f"zq {route} {field} qz".lower())
        self.fields.add(field)
        self.markers.add(marker)
        return marker + self._suffix

    def case(self, route, **more):
        def mark(field):
            return self.mark(route, field)

        passage = {"id": mark("Context.id"), "page": mark("Context.page")}
        call = {"name": mark("ToolCall.name"), "arguments": {"who": mark("ToolCall.arguments")}}
        return {
            "query": f"Who is {mark('Case.query')} please?",
            "answer": f"It is {mark('Case.answer')} today [7]. It costs 12 euros.",
            "reference": mark("Case.reference"),
            "contexts": [mark("Case.contexts"), passage | {"text": mark("Context.text")}],
            "history": [
                {"role": "user", "content": mark("Turn.content")},
                {"role": "assistant", "content": [{"type": "text", "text": mark("Case.history")}]},
            ],
            "system": mark("Case.system"),
            "tools": [{"name": mark("Case.tools"), "description": mark("Case.tools")}],
            "tool_calls": [call, {"function": {"name": mark("Case.tool_calls")}}],
            "unread": [mark("Case.unread")] if "failed" in route else [],
            "ignored": [mark("Case.ignored")],
            "metadata": {mark("Case.metadata"): [{"note": mark("Case.metadata")}]},
            "generation": {"error": mark("Generation.error")} if "failed" in route else None,
            "session_id": SESSION,
            **more,
        }

    def post(self, path, **request):
        response = self._server.http.post(path, **request)
        assert response.is_success, response.text
        return response.json()

    def get(self, path, **params):
        return self._server.http.get(path, params=params).raise_for_status().json()

    def grade(self, modes):
        said = self.mark("grade", "Case.messages")
        messages = [{"role": role, "content": said} for role in ("user", "tool", "assistant")]
        bodies = [self.case(f"{m}{end}", mode=m) for m in modes for end in ("", " failed")]
        bodies.append({"messages": messages, "session_id": SESSION, "request_id": "turn"})
        for result in [self._server.grade(body) for body in bodies]:
            path = f"/grades/{result['id']}"
            eventually(lambda path=path: self.get(path)["status"] != "pending")

    def trace(self):
        """The two fields stand for the route's two encodings, which are read alike."""
        # It begins now, since a trace that began before its session's erasure is dropped.
        trace, asked = Trace(seconds_ago=0), self.mark("traces", "POST /v1/traces")
        unused = self.mark("traces unused", "POST /v1/traces.resourceSpans")
        root = trace.span(None, {"session.id": SESSION}, name=unused)
        trace.chat(trace.chain(root, unused, unused, name=unused), unused, unused)
        trace.retrieval(root, {"content": asked})
        trace.chat(root, query=asked)
        if self._server.http.post("/v1/traces", json=request(*trace.spans)).status_code != 409:
            eventually(lambda: self.get("/grades", request_id=trace.id, status="graded")["items"])

    def comment(self):
        for turn in ("turn", "a turn that never comes"):
            comment = self.mark(turn, "Feedback.comment")
            self.post(
                "/feedback", json={"request_id": turn, "session_id": SESSION, "comment": comment}
            )
        questions = {"why": self.mark("surveys", "Survey.questions")}
        self.post("/surveys", json={"session_id": SESSION, "questions": questions})

    def review(self):
        tasks = self.get("/reviews/queue", reviewer="bob")["items"]
        for task in tasks:
            levels = {scale["axis"]: 3 for scale in task["scales"]}
            better = self.mark("reviews", "Rating.reference")
            rating = {"reviewer": "bob", "levels": levels, "reference": better}
            assert self.post(f"/reviews/{task['id']}/ratings", json=rating)["settled"]

    def correct(self):
        """It is refused where no text is stored."""
        [grade] = self.get("/grades", request_id="turn")["items"][:1]
        body = {"labels": {"safety": 1}, "reason": self.mark("corrections", "Correction.reason")}
        reply = self._server.http.post(f"/grades/{grade['id']}/corrections", json=body)
        assert reply.status_code == (200 if grade["case"]["answer"] else 409)

    def run(self):
        def rows(route):
            columns = {name: [self.mark(f"{route} {name}", "POST /runs")] for name in _COLUMNS}
            return [self.case(route, **columns), self.case(f"{route} failed"), self.refused(route)]

        options = {"metrics": "default,accuracy"}
        file = "\n".join(map(json.dumps, rows("upload")))
        cases = [*rows("run"), self.case("body", notes=self.mark("body", "POST /runs.cases"))]
        for run in (
            self.post("/runs", json=options | {"cases": cases}),
            self.post("/runs", params=options | {"filename": "rows.jsonl"}, content=file),
        ):
            path = f"/runs/{run['id']}"
            eventually(lambda path=path: self.get(path)["status"] == "finished")
        made = self.get(f"{path}/run.json") | {"id": run["id"][::-1]}
        mark = self.mark("import", "POST /runs/import")
        for case in made["cases"]:
            case |= {"query": mark, "reference": mark}
            case["tries"][0] |= {"answer": mark, "outputs": {"sql": mark}}
        self.post("/runs/import", json=made)

    def refused(self, route):
        """A case that is at fault, with a marker that may be kept nowhere."""
        marker = f"zq_refused_{route}_qz{self._suffix}"
        return {
            "query": marker,
            "answer": marker,
            "attempt": marker,
            "contexts": f'["{marker}", ',  # a file's row outlives a bad `attempt`, but not this
            "session_id": SESSION,
        }

    def ask_and_err(self):
        """Routes that only read, or only delete, get one in each parameter."""
        marker = f"zq_asked_qz{self._suffix}"
        assert self._server.http.post("/grade", json=self.refused("grade")).status_code == 422
        for method, path, operation in operations(self.get("/openapi.json")):
            if method in ("GET", "DELETE"):
                names = [p["name"] for p in operation.get("parameters", ()) if p["in"] == "query"]
                for params in [{name: marker} for name in names] or [{}]:
                    url = re.sub(r"{\w+}", marker, path)
                    assert self._server.http.request(method, url, params=params).status_code < 500

    def load_samples(self):
        group = {"reference": self.mark("samples", "POST /calibration/samples")}
        self.post("/calibration/samples", json=[self.case("samples", labels={"safety": 5}) | group])

    def play(self):
        trial = {
            name: self.mark("playground", f"PlaygroundRequest.{name}")
            for name in ("query", "reference")
        }
        trial |= {
            name: [self.mark("playground", f"PlaygroundRequest.{name}")]
            for name in ("answers", "contexts")
        }
        self.post("/playground", json=trial)

    def as_a_user(self, modes=("sync", "async", "shadow")):
        """All that has a session."""
        self.ask_and_err()
        self.trace()
        self.grade(modes)
        self.comment()
        self.review()
        self.correct()
        self.run()


@pytest.fixture
def start(serve, endpoint, database_url):
    endpoint.script = quote_the_case
    usual = {"self_consistency": "off", "review_share": 1, "review_raters": 1, "calibrate_every": 1}
    usual |= {"database_url": database_url, "log_level": "debug", "daily_budget_usd": 1000}
    usual |= {"trace_wait_s": 0.05}
    return lambda **settings: serve(**endpoint.settings | usual | settings)


def test_masking_leaves_no_marker(start, database_url):
    server = start()
    visit = Visit(server, "@elm.org")
    visit.load_samples()
    visit.play()
    visit.as_a_user()
    visit.grade(["async"])
    assert visit.fields == TEXT
    stored = stored_text(database_url)
    assert "it costs 12 euros" in stored
    assert markers_in(stored + server.log) == set()


def test_with_no_text_stored_there_is_no_marker(start, database_url):
    server = start(store_text="none")
    visit = Visit(server)
    visit.play()
    visit.as_a_user(["sync"])
    Visit(server, "@elm.org").load_samples()  # the judge needs their text, so it is only masked
    assert markers_in(stored_text(database_url) + server.log) == set()


def test_erasure_and_retention_leave_no_marker(start, database_url):
    server = start(store_text="raw")
    visit = Visit(server)
    visit.as_a_user()
    visit.load_samples()
    stored = markers_in(stored_text(database_url))
    assert {marker for marker in visit.markers if "_sync_" in marker} <= stored <= visit.markers
    server.http.delete(f"/sessions/{SESSION}").raise_for_status()
    stored = stored_text(database_url)
    assert markers_in(stored) == set() and SESSION not in stored

    visit.play()
    visit.as_a_user()
    assert markers_in(stored_text(database_url))
    server.stop()
    expiring = start(store_text="raw", retention_days=1e-6)
    with suppress(AssertionError):  # the next one names what is left
        eventually(lambda: not markers_in(stored_text(database_url)))
    stored = stored_text(database_url)
    assert markers_in(stored + server.log + expiring.log) == set() and SESSION not in stored
