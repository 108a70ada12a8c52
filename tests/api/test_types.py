"""The types that openapi-typescript makes of the OpenAPI document, as a host compiles them."""

import json
import re
import subprocess
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from scripts.reference import api_spec
from tests.support.cases import a_body

ROOT = Path(__file__).parents[2]
TOOLS = Path(__file__).with_name("typescript")


@pytest.fixture(scope="module")
def spec():
    return api_spec()


@pytest.fixture(scope="module")
def project(spec, tmp_path_factory):
    """A folder with the tools, and the generated `tilsit.d.ts`."""
    if not (TOOLS / "node_modules").exists():
        pytest.skip("run `npm ci` in tests/api/typescript")
    folder = tmp_path_factory.mktemp("typescript")
    (folder / "node_modules").symlink_to(TOOLS / "node_modules")
    (folder / "openapi.json").write_text(json.dumps(spec))
    run(folder, "openapi-typescript", "openapi.json", "--output", "tilsit.d.ts")
    return folder


def run(folder, tool, *arguments):
    command = [folder / "node_modules" / ".bin" / tool, *arguments]
    ran = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=300)
    assert ran.returncode == 0, ran.stdout + ran.stderr


def documented_requests():
    """Each JSON body that the manual posts with curl, by its path."""
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        posts = r"curl .*localhost:8000(/[\w/]+) .*?(?:-d|--json) '([{\[][^']*)'"
        yield from re.findall(posts, page.read_text(encoding="utf-8"))


def test_the_manuals_requests_compile_and_misspelt_ones_do_not(project, spec):
    requests = [it for it in documented_requests() if it[0] in spec["paths"]]
    assert requests[0][0] == "/grade" and "Entry is free" in requests[0][1]
    lines = (
        f'export const sent{n}: Sent<"{path}"> = {body};' for n, (path, body) in enumerate(requests)
    )
    (project / "host.ts").write_text((TOOLS / "host.ts").read_text() + "\n".join(lines))
    options = ("--strict", "--noEmit", "--target", "es2022", "--module", "preserve")
    run(project, "tsc", *options, "--skipLibCheck", "host.ts")


def test_no_body_of_any_route_is_untyped(project):
    types = (project / "tilsit.d.ts").read_text()
    types = re.sub(r"export type (webhooks|\$defs) .*|/\*\*.*?\*/", "", types)
    assert re.findall(r'.*(?:Record<string, never>|\| unknown|/[\w.+-]+": unknown).*', types) == []


def test_no_field_that_may_be_left_out_has_a_default_which_would_make_it_required(spec):
    fields = [
        field
        for schema in spec["components"]["schemas"].values()
        for field in schema.get("properties", {}).values()
    ]
    assert [field for field in fields if "default" in field] == []
    assert any(field.get("description", "").endswith("Default: `0`.") for field in fields)


def test_real_replies_have_all_that_their_types_promise(keyed, spec):
    grade_id = keyed.grade(a_body(tool_calls=[{"name": "hours", "result": "07:30"}]))["id"]
    checked = set()
    for path, operations in spec["paths"].items():
        content = operations.get("get", {"responses": {}})["responses"].get("200", {})
        if schema := content.get("content", {}).get("application/json", {}).get("schema"):
            reply = keyed.http.get(path.replace("{id}", grade_id))
            if reply.status_code == 200:
                Draft202012Validator(spec | schema).validate(reply.json())
                checked.add(path)
    assert checked >= {"/grades", "/grades/{id}", "/stats", "/cost", "/drift", "/health"}
