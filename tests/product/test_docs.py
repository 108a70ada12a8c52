"""The manual is short, its examples run, and what it names or links to exists."""

import json
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from scripts.reference import commands
from tests.support import manual
from tests.support.cases import a_case
from tests.support.endpoint import Endpoint
from tests.support.manual import PAGES, README, REFERENCE, ROOT, read
from tests.support.reader import Reader, part_of
from tests.support.runs import made_up
from tests.support.server import Server
from tests.support.upstream import Upstream
from tilsit.application.runs.gate import gate
from tilsit.infrastructure.files.gate_files import read_rules
from tilsit.settings import Settings

CHANGELOG = ROOT / "CHANGELOG.md"
GUIDES = [page for page in PAGES if page != REFERENCE]
OTHER_PAGES = [CHANGELOG, *(ROOT / it / "README.md" for it in ("benchmarks", "tests", "training"))]
NODE_MODULES = ROOT / "tests" / "api" / "typescript" / "node_modules"


def each_of(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))


def typed_in(page):
    return "".join(block.text for block in manual.blocks(read(page)) if block.is_command)


def first_block(page, language):
    return next(it.text for it in manual.blocks(read(page)) if it.language == language)


def as_a_clone(folder):
    left_out = shutil.ignore_patterns("*.json", "*.db*", "__pycache__")
    for name in ("examples", "deploy"):
        shutil.copytree(ROOT / name, folder / name, ignore=left_out)
    (folder / "node_modules").symlink_to(NODE_MODULES)
    return folder


@pytest.fixture(scope="module")
def server(models_dir, tmp_path_factory):
    """The one that the README has a reader start. It serves every page that starts no other."""
    folder = as_a_clone(tmp_path_factory.mktemp("manual"))
    with Server(folder, models_dir=models_dir, deadline_ms=120_000) as running:
        yield running


@pytest.fixture
def reader(page, server, with_models, endpoint, request, tmp_path, monkeypatch):
    if "npx " in typed_in(page) and not NODE_MODULES.exists():
        pytest.skip("run `npm ci` in tests/api/typescript")
    for program in ("curl", "make", "openssl", "promtool", "sqlite3"):
        if f"{program} " in typed_in(page) and not shutil.which(program):
            pytest.skip(f"{program} is absent")
    starts_a_server = re.search(r"(tilsit|make) serve", typed_in(page))
    monkeypatch.chdir(as_a_clone(tmp_path) if starts_a_server else server.folder)
    monkeypatch.setenv("OPENAI_API_KEY", "the-readers-own")
    monkeypatch.setenv("TILSIT_JUDGE_BASE_URL", endpoint.url)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.delitem(sys.modules, "bot", raising=False)  # each copy of the example has its own
    # The example bots are timed by the work that they do, so that no stall breaks a gate's rule.
    by_work = SimpleNamespace(perf_counter=time.thread_time)
    monkeypatch.setattr("tilsit.infrastructure.targets.python.time", by_work)
    with Upstream() as provider, Endpoint(lambda call: {}) as webhook:
        provider.say("It opens at 07:30 on weekdays. A swim costs $9.", "A swim costs $4.")
        stand_ins = {
            "https://api.openai.com/v1": lambda: provider.url,
            "https://ops.example.com/hooks/tilsit": lambda: f"{webhook.url}/chat/completions",
            "postgresql://tilsit:PASSWORD@db/tilsit": lambda: fixture("postgres_url"),
            "redis://cache:6379/0": lambda: fixture("redis_server").url,
        }
        fixture = request.getfixturevalue
        with Reader(server, stand_ins, monkeypatch) as reading:
            yield reading
    sys.modules.pop("bot", None)


def test_the_manual_has_at_most_24_000_words():
    assert sum(len(read(page).split()) for page in GUIDES) <= 24_000


@each_of([page for page in PAGES if typed_in(page)])
def test_a_pages_examples_run_from_top_to_bottom_and_print_what_it_shows(page, reader):
    for block in manual.blocks(read(page)):
        reader.follow(block)


@each_of(PAGES)
def test_every_block_is_run_or_says_what_it_needs(page):
    assert manual.untested(read(page)) == []


@pytest.mark.parametrize(
    "text",
    [
        "```console\n$ tilsit cost\n```",
        "    tilsit cost",
        "```toml\nmin = 1\n```",
        '```json\n{"grade": "C"}\n```',
        "<!-- file: unused.toml -->\n```toml\nmin = 1\n```",
        "<!-- needs: more time -->\n```sh\ntilsit cost\n```",
        "<!-- run by: tests/dashboard/sites.py -->\n```sh\ntilsit calibrate\n```",
    ],
)
def test_a_block_that_nothing_runs_is_found(text):
    assert len(manual.untested(text)) == 1


@pytest.mark.skipif(not shutil.which("curl"), reason="curl is absent")
def test_the_readmes_request_gets_the_readmes_reply_before_the_models_arrive(serve):
    [request] = [it.text for it in manual.blocks(read(README)) if it.text.startswith("curl")]
    command = request.replace("http://localhost:8000", serve(deadline_ms=120_000).url)
    reply = json.loads(subprocess.check_output(["sh", "-c", command]))
    shown = json.loads(first_block(README, "json"))
    assert part_of(reply, shown) == shown


def test_the_example_profiles_own_axis_is_rated(llm_grader):
    Path("profiles.toml").write_text(first_block(ROOT / "docs" / "profiles.md", "toml"))
    result = llm_grader(profiles="profiles.toml").grade_sync(a_case(profile="support"))
    assert "next_step" in result.axes


def test_the_changelogs_rules_bring_back_the_first_releases_limits():
    Path("gate.toml").write_text(first_block(CHANGELOG, "toml"))
    before = made_up([{"score": 80, "hit@5": 1}] * 10)
    after = made_up([{"score": 79, "hit@5": n > 0} for n in range(10)])
    assert not gate(after, before, read_rules(None)).failures
    assert len(gate(after, before, read_rules(Path("gate.toml"))).failures) == 2


@each_of([*PAGES, *OTHER_PAGES])
def test_a_pages_links_lead_somewhere(page):
    for link in manual.links(read(page)):
        if not link.startswith("https://"):
            target, _, anchor = link.partition("#")
            linked = page.parent / target if target else page
            assert linked.exists(), link
            assert not anchor or anchor in manual.anchors(read(linked)), link


@each_of([*GUIDES, *OTHER_PAGES])
def test_the_settings_routes_commands_and_scripts_that_a_page_names_exist(page):
    text = read(page)
    settings = {name.lower() for name in re.findall(r"\bTILSIT_([A-Z_]*[A-Z])\b", text)}
    assert settings <= set(Settings.model_fields)
    options = {
        name: {flag for it in command.params for flag in (*it.opts, *it.secondary_opts)}
        for name, command in commands()
    }
    for span in manual.code_spans(text):
        if re.match(r"(GET|POST|DELETE) /", span):
            assert f"`{span.partition('?')[0]}`" in read(REFERENCE), span
        elif span.startswith("tilsit "):
            [name] = [name for name in options if f"{span} ".startswith(f"{name} ")]
            assert {word for word in span.split() if word[:2] == "--"} <= options[name], span
        elif script := re.match(r"python (?:-m )?(\S+?)(\.py)?( |$)", span):
            assert (ROOT / f"{script[1].replace('.', '/')}.py").exists(), span


def test_the_manual_lists_every_prometheus_metric(server):
    served = re.findall(r"^# TYPE tilsit_(\w+)", server.http.get("/metrics").text, re.M)
    listed = manual.code_spans(read(ROOT / "docs" / "telemetry.md"))
    assert len(served) > 20
    assert [name for name in served if name not in listed] == []


def test_the_readme_lists_every_page():
    listed = {link.partition("#")[0] for link in manual.links(read(README))}
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in listed] == []


def test_every_page_that_the_code_names_exists():
    folders = ("tilsit", "benchmarks", "deploy", "examples", "scripts", "training")
    kinds = (".py", ".js", ".html", ".yaml", ".yml", ".toml")
    files = [it for name in folders for it in (ROOT / name).rglob("*") if it.suffix in kinds]
    named = {page for file in files for page in re.findall(r"\bdocs/[\w-]+\.md", read(file))}
    assert named
    assert [page for page in named if not (ROOT / page).exists()] == []
