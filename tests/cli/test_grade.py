import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.support.cases import a_body
from tests.support.endpoint import completion, rate, ratings
from tests.support.server import run_tilsit
from tilsit.cli import main


def write(rows):
    lines = [row if isinstance(row, str) else json.dumps(row) for row in rows]
    Path("cases.jsonl").write_text("\n".join(lines))
    return "cases.jsonl"


def read(path):
    with open(path, encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def test_results_keep_the_files_order_and_its_other_columns(endpoint):
    endpoint.script = lambda call: rate(delay=0.3 if "(0)" in call.user else 0)(call)
    rows = [a_body(id=n, query=f"When? ({n})", owner="Zoë", score="theirs") for n in range(5)]
    done = run_tilsit("grade", write(rows), "--out", "out.jsonl", **endpoint.settings)
    [note] = done.stderr.splitlines()
    assert done.returncode == 0
    assert note.startswith("Note: Columns not used: `owner`, `score`.")
    assert "5 of 5 cases scored, mean score 100.0, cost $0.0250" in done.stdout
    results = read("out.jsonl")
    assert [result["case_id"] for result in results] == list("01234")
    first = results[0]
    assert (first["owner"], first["input_score"], first["score"]) == ("Zoë", "theirs", 100)
    assert json.loads(run_tilsit("cost").stdout)["by_purpose"]["run"]["spent_usd"] == 0.025


@pytest.mark.parametrize("store_text", ["redacted", "raw"])
def test_a_rows_other_columns_are_masked_unless_text_is_kept_raw(store_text, monkeypatch):
    monkeypatch.setenv("TILSIT_JUDGE", "none")
    monkeypatch.setenv("TILSIT_STORE_TEXT", store_text)
    own = {"note": "From ann@elm.org", "caller": {"phone": "4155550142"}, "team": "pools", "n": 7}
    CliRunner().invoke(main, ["grade", write([a_body(**own)]), "--out", "out.jsonl"])
    [result] = read("out.jsonl")
    masked = {"note": "From [email]****", "caller": {"phone": "[hidden]"}}
    assert {name: result[name] for name in own} == own | ({} if store_text == "raw" else masked)


@pytest.mark.usefixtures("scripted_judge")
def test_passes_with_no_fact_checked_are_counted_beside_the_grades():
    rows = [a_body(), a_body(contexts=[]), a_body(contexts=[], answer="")]
    done = CliRunner().invoke(main, ["grade", write(rows)])
    assert "1 passed with no fact checked" in done.stdout


@pytest.mark.usefixtures("scripted_judge")
def test_a_bad_row_is_named_and_the_others_go_on():
    rows = [a_body(), "{broken", a_body(profile="nope"), a_body(answer="", id="[red]\x1b[2J")]
    done = run_tilsit("grade", write(rows), "--out", "-")
    assert done.returncode == 2
    assert [json.loads(line)["grade"] for line in done.stdout.splitlines()] == ["S", "C"]
    assert "line 2" in done.stderr
    assert "line 3: unknown profile" in done.stderr
    assert "[red] [2J" in done.stderr


def test_placeholders_are_in_no_mean(endpoint):
    endpoint.script = lambda call: completion(ratings(call, 42 if "Why" in call.user else 5))
    done = run_tilsit("grade", write([a_body(), a_body(query="Why?")]), **endpoint.settings)
    assert "1 of 2 cases scored, mean score 100.0" in done.stdout
    assert "1 failed_open (invalid_reply)" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "settings", "complaint"),
    [
        (["--out", "cases.jsonl"], {}, "would overwrite"),
        (["--out", "no/folder.jsonl"], {}, "can't write"),
        ([], {"votes": 2}, "TILSIT_VOTES"),
    ],
)
def test_bad_use_is_one_line_and_loses_nothing(arguments, settings, complaint):
    done = run_tilsit("grade", write([a_body()]), *arguments, **settings)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert complaint in done.stderr
    assert read("cases.jsonl") == [a_body()]


@pytest.mark.eval_regression
@pytest.mark.parametrize(("name", "rows"), [("qa_feedback", 250), ("mtrag", 228)])
def test_with_no_models_it_passes_nothing_and_rejects_few_right_answers(shared_file, name, rows):
    assert "tilsit models pull" in run_tilsit("grade", shared_file(name), "--out", "out").stdout
    results = read("out")
    assert len(results) == rows
    assert {result["grade"] for result in results if result["status"] == "graded"} <= {"C"}
    right = [result["grade"] for result in results if result["labels"]["faithfulness"] >= 3]
    assert right.count("C") <= 0.03 * len(right)
