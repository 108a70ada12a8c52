"""The built wheel, with only its declared dependencies, outside the checkout."""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urljoin
from zipfile import ZipFile

import openai
import pytest

from tests.support import server
from tests.support.cases import ANSWER, CONTEXT, QUERY, a_body
from tests.support.upstream import Upstream

ROOT = Path(__file__).parents[2]


def uv(folder, *arguments):
    subprocess.run([sys.executable, "-m", "uv", "--quiet", *arguments], cwd=folder, check=True)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """uv builds it from the sdist, so a file that the sdist lacks is missed here too."""
    folder = tmp_path_factory.mktemp("wheel")
    uv(folder, "build", "--out-dir", folder, ROOT)
    [built] = folder.glob("*.whl")
    yield built
    shutil.rmtree(folder)


@pytest.fixture(scope="module")
def python(wheel):
    folder = wheel.parent
    uv(folder, "venv", "--python", sys.executable, "venv")
    interpreter = folder / "venv" / "bin" / "python"
    locked = ["--constraint", ROOT / "requirements" / "serve.txt"]
    uv(folder, "pip", "install", "--python", interpreter, *locked, wheel)
    return interpreter


@pytest.fixture(autouse=True)
def _the_wheels_own_code(python, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.setattr(server, "TILSIT", [python.with_name("tilsit")])


@pytest.fixture
def host(tmp_path):
    """A program whose own packages have the names of our layers."""
    for layer in ("api", "domain", "application", "infrastructure", "graph", "metrics"):
        (tmp_path / layer).mkdir()
        (tmp_path / layer / "__init__.py").write_text("raise ImportError('the host’s own')")
    return tmp_path


def test_it_holds_every_file_of_the_package_and_no_other(wheel):
    with ZipFile(wheel) as archive:
        held = {name for name in archive.namelist() if ".dist-info/" not in name}
    files = [it for it in (ROOT / "tilsit").rglob("*") if it.is_file() and it.suffix != ".pyc"]
    assert held == {it.relative_to(ROOT).as_posix() for it in files}


@pytest.mark.usefixtures("with_models")
def test_its_trained_judge_keeps_an_invention_out_of_a_stream(host, serve):
    invented = "The pool is closed on weekdays."
    messages = [{"role": "system", "content": CONTEXT}, {"role": "user", "content": QUERY}]
    with Upstream() as provider:
        provider.say(invented, ANSWER)
        running = serve(upstream_base_url=provider.url)
        with openai.OpenAI(base_url=f"{running.url}/v1", api_key="the-providers") as client:
            stream = client.chat.completions.create(model="any", messages=messages, stream=True)
            assert "".join(it.choices[0].delta.content or "" for it in stream) == ANSWER
    grade = running.http.get(f"/grades/{stream.response.headers['x-tilsit-grade-id']}").json()
    assert (grade["status"], grade["judge"]["model"]) == ("graded", "nli")
    assert [it["text"] for it in grade["delivery"]["withheld"]] == [invented]


@pytest.mark.usefixtures("with_models")
def test_it_guards_a_graph_in_a_host_with_packages_of_the_same_names(python, host):
    script = shutil.copy(ROOT / "examples" / "rag_bot.py", host)
    output = subprocess.check_output([python, script], text=True)
    assert output.splitlines() == [ANSWER, "Grade A after 1 regeneration"]


def test_it_grades_with_an_llm_and_serves_the_dashboard(host, endpoint, serve):
    running = serve(**endpoint.settings)
    assert running.grade(a_body())["grade"] == "S"
    for page in ("/", "/docs"):
        assets = re.findall(r'(?:src|href)="([^"#:]+\.(?:js|css))"', running.http.get(page).text)
        assert assets
        assert {running.http.get(urljoin(page, asset)).status_code for asset in assets} == {200}


def test_every_command_and_metric_finds_its_libraries(python):
    script = """
import importlib, pkgutil, tilsit
for module in pkgutil.walk_packages(tilsit.__path__, "tilsit."):
    try:
        importlib.import_module(module.name)
    except ImportError as error:
        print(module.name, error)
"""
    missing = subprocess.check_output([python, "-c", script], text=True).splitlines()
    needs = "The middleware needs LangChain: pip install '.[langchain]' in a clone of Tilsit"
    assert missing == [f"tilsit.graph.middleware {needs}"]
