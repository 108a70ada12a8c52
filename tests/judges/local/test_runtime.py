"""Getting the models, and what the judge does until it has them or when they are too slow."""

import asyncio
import socket
import threading

import pytest
from filelock import FileLock

from tests.support.cases import ANSWER, INVENTED, a_body, a_case
from tests.support.local import RULES, verdict_of
from tests.support.models import ALL_CHECKPOINTS
from tests.support.server import run_tilsit
from tilsit.application.call_context import CallContext, Priority
from tilsit.application.judges.base import JudgeRequest
from tilsit.application.judges.local.inference import Inference
from tilsit.application.judges.local.judge import LocalJudge
from tilsit.application.judges.local.languages import Languages
from tilsit.application.judges.local.ports import Busy
from tilsit.application.judges.local.weights import fitted
from tilsit.bootstrap.local import local_judge
from tilsit.domain.result import Source
from tilsit.domain.verdict import JudgeFailed
from tilsit.infrastructure.onnx.models import EMBEDDER, VERIFIER, download
from tilsit.infrastructure.onnx.runtime import Runtime
from tilsit.settings.local import LocalSettings


@pytest.fixture
def hub_at(monkeypatch, tmp_path):
    """Point the hub's client at a local port."""

    def point(port):
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{port}")
        monkeypatch.setenv("HF_HOME", str(tmp_path / "hub"))
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")

    return point


@pytest.fixture
def silent_hub(hub_at, monkeypatch):
    """It takes connections and never answers."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        hub_at(listener.getsockname()[1])
        monkeypatch.setenv("HF_HUB_ETAG_TIMEOUT", "600")
        listener.settimeout(120)
        yield listener


@pytest.fixture
def closed_hub(hub_at):
    """A port that is ours, and refuses connections."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        hub_at(held.getsockname()[1])
        yield


@pytest.fixture
def one_missing(models_dir, tmp_path):
    folder = tmp_path / "models"
    folder.mkdir()
    for checkpoint in ALL_CHECKPOINTS - {EMBEDDER}:
        checkpoint.folder(folder).symlink_to(checkpoint.folder(models_dir))
    return folder


async def test_with_downloads_forbidden_the_lexical_tier_judges_and_says_so(lexical, tmp_path):
    verdict = await verdict_of(lexical)
    assert verdict.judge == lexical.info(RULES)
    assert verdict.judge.model == "lexical"
    assert "tilsit models pull" in verdict.notes[0]
    assert verdict.unjudged["safety"] == verdict.unjudged["relevance"] == "needs_models"
    assert lexical.health() == {
        "kind": "local",
        "tier": "lexical",
        "models": "not_installed",
        "multilingual_models": "idle",
    }
    assert await lexical.embed(["a"]) is None
    assert not (tmp_path / "none").exists()


async def test_with_nothing_to_check_against_the_lexical_tier_gives_no_grade(make_grader):
    result = await make_grader(deadline_ms=600_000).grade(**a_body(contexts=[]))
    assert (result.status, result.axes) == ("skipped", {})


async def test_feedback_names_the_invented_sentence(make_grader):
    result = await make_grader(deadline_ms=600_000).grade(**a_body(answer=f"{ANSWER} {INVENTED}"))
    assert result.regenerate
    assert INVENTED in result.feedback


def test_a_server_grades_while_it_fetches_and_its_exit_ends_the_fetch(serve, silent_hub, tmp_path):
    server = serve(model_downloads=True, models_dir=tmp_path / "models", deadline_ms=600_000)
    connection, _ = silent_hub.accept()
    with connection:
        result = server.grade(a_body(answer=f"{ANSWER} {INVENTED}"))
        assert (result["grade"], result["judge"]["model"]) == ("C", "lexical")
        assert "still being fetched" in result["notes"][0]
        assert server.http.get("/health").json()["judge"]["models"] == "fetching"
        server.stop()
        connection.settimeout(60)
        until_closed = b"".join(iter(lambda: connection.recv(4096), b""))
        assert VERIFIER.revision.encode() in until_closed


async def test_a_run_waits_for_the_fetch_and_a_chat_does_not(one_missing):
    judge = local_judge(LocalSettings(models_dir=one_missing))
    try:
        with FileLock(one_missing / "pull.lock"):  # as if another process were pulling
            chat = await verdict_of(judge, seconds=600)
        run = await verdict_of(judge)
    finally:
        judge.close()
    assert (chat.judge.model, run.judge.model, run.notes) == ("lexical", "nli", ())
    assert chat.judge.version != run.judge.version
    assert not list(one_missing.glob("*.download"))


@pytest.mark.slow
async def test_models_that_cant_be_fetched_are_a_problem_but_no_failure(closed_hub, tmp_path):
    judge = local_judge(LocalSettings(models_dir=tmp_path / "models"))
    verdict = await verdict_of(judge)
    assert verdict.judge == judge.info(RULES)
    assert "could not be had" in verdict.notes[0]
    assert f"{VERIFIER.repository} could not be fetched" in judge.health()["problem"]


async def test_a_folder_that_cant_be_looked_into_is_a_problem_but_no_failure(closed_hub, tmp_path):
    judge = local_judge(LocalSettings(models_dir=tmp_path / ("too-long" * 40)))
    verdict = await verdict_of(judge)
    assert (verdict.judge, verdict.judge.model) == (judge.info(RULES), "lexical")
    assert "could not be installed" in judge.health()["problem"]


@pytest.mark.parametrize(("source", "tier"), [(Source.SHADOW, "nli"), (Source.RUN, "lexical")])
async def test_background_traffic_looks_for_the_models_again_and_a_run_keeps_its_tier(
    lexical, models_dir, tmp_path, monkeypatch, source, tier
):
    monkeypatch.setattr("tilsit.infrastructure.onnx.runtime._RETRY_S", -1)
    request = JudgeRequest(a_case(), RULES, CallContext(source, None, Priority.BATCH))
    assert (await lexical.judge(request)).judge.model == "lexical"
    (tmp_path / "none").symlink_to(models_dir)
    assert (await lexical.judge(request)).judge.model == tier


async def test_a_damaged_model_that_cant_be_fetched_is_a_problem_but_no_failure(
    one_missing, monkeypatch
):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    EMBEDDER.folder(one_missing).mkdir()
    judge = local_judge(LocalSettings(models_dir=one_missing))
    assert await judge.embed(["a"]) is None
    problem = judge.health()["problem"]
    assert str(one_missing) in problem and "could not be fetched" in problem


async def test_while_the_models_are_occupied_a_chat_gets_no_verdict_and_the_reason(models_dir):
    runtime = Runtime(models_dir, downloads=False, threads=1)
    judge, release = LocalJudge(dict.fromkeys(Languages, runtime)), threading.Event()
    await runtime.models()
    occupier = asyncio.create_task(runtime.run(release.wait, 600, Priority.INTERACTIVE))
    try:
        await asyncio.sleep(0)
        with pytest.raises(JudgeFailed, match=r"overloaded: .* queue was too long"):
            await verdict_of(judge, seconds=0.2, answer=INVENTED)
        run = await verdict_of(judge)
    finally:
        release.set()
    await occupier
    judge.close()
    assert run.judge.model == "nli"


async def test_in_a_burst_a_case_gets_its_usual_verdict_or_none(make_grader, models_dir):
    grader = make_grader(models_dir=models_dir)
    bodies = [a_body(answer=f"It opens at 07:{n:02} on weekdays.") for n in range(15, 45)]
    await grader.grade(**bodies[0], deadline_ms=600_000)
    burst = await asyncio.gather(*(grader.grade(**body) for body in bodies))
    for body, result in zip(bodies, burst, strict=True):
        if result.has_verdict:
            idle = await grader.grade(**body, deadline_ms=600_000)
            assert (result.axes, result.claims) == (idle.axes, idle.claims)
        else:
            assert (result.status, result.reason in ("overloaded", "timeout")) == (
                "failed_open",
                True,
            )
    assert any(result.has_verdict for result in burst)


def test_work_that_is_called_off_stops_at_the_next_model_call():
    inference = Inference(object(), fitted(), is_called_off=lambda: True)
    with pytest.raises(Busy):
        inference.verify("The ferry leaves at 08:15.", "It leaves early.")


async def test_a_long_queue_is_refused_without_waiting_in_it(tmp_path, monkeypatch):
    monkeypatch.setattr("tilsit.infrastructure.onnx.runtime._threads", {})  # with no history
    runtime, release = Runtime(tmp_path, downloads=False, threads=1), threading.Event()
    jobs = [
        asyncio.create_task(runtime.run(release.wait, 600, Priority.INTERACTIVE))
        for _ in range(200)
    ]
    await asyncio.sleep(0)
    refused = [job for job in jobs if job.done() and isinstance(job.exception(), Busy)]
    release.set()
    outcomes = await asyncio.gather(*jobs, return_exceptions=True)
    assert len(refused) > 100
    assert outcomes.count(True) == len(jobs) - len(refused) > 10


def test_pull_converts_a_folder_with_no_network_and_refuses_a_damaged_copy(
    one_missing, tmp_path, request
):
    copy = tmp_path / "copies" / EMBEDDER.name
    download(EMBEDDER, copy)
    request.getfixturevalue("closed_hub")
    for name in ("model.safetensors", "config.json", "tokenizer.json"):
        whole = (copy / name).read_bytes()
        (copy / name).write_bytes(whole[:-10])
        refused = run_tilsit("models", "pull", "--from", copy.parent, models_dir=one_missing)
        assert (refused.returncode, EMBEDDER.revision in refused.stderr) == (2, True), name
        assert not EMBEDDER.folder(one_missing).exists()
        (copy / name).write_bytes(whole)

    pulled = run_tilsit("models", "pull", "--from", copy.parent, models_dir=one_missing)
    assert (pulled.returncode, f"Converting {EMBEDDER.name}" in pulled.stdout) == (0, True)
    assert (EMBEDDER.folder(one_missing) / "model.onnx").is_file()
    assert (copy / "model.safetensors").is_file()
