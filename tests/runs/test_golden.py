"""The example golden set as the project's own suite."""

import json
from collections import Counter
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.support import manual
from tests.support.runs import load
from tilsit.cli import main
from tilsit.examples import GOLDEN_SET

CASES = [json.loads(line) for line in GOLDEN_SET.read_text(encoding="utf-8").splitlines()]


@pytest.fixture(scope="module")
def judged(models_dir, tmp_path_factory):
    """The whole set, run with the local judge."""
    folder = tmp_path_factory.mktemp("golden")
    arguments = "run", GOLDEN_SET, "--holdout", "--metrics", "hit@5", "--out", folder / "run.json"
    env = {"TILSIT_MODELS_DIR": str(models_dir), "TILSIT_DATABASE_URL": f"sqlite:///{folder}/t.db"}
    done = CliRunner().invoke(main, list(map(str, arguments)), env=env, catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return load(folder / "run.json")


def out_of_range(run):
    tries = {case["case_id"]: case["tries"][0] for case in run["cases"]}
    assert len(tries) == len(CASES)
    return {name for name, tried in tries.items() if not tried["metrics"]["in_range_rate"]}


def test_the_example_set_is_clean_and_says_who_labelled_it(tilsit):
    tilsit("dataset", "check", GOLDEN_SET, "--strict")
    assert Counter(case["tags"][0] for case in CASES) == {
        "typical": 42,
        "edge": 12,
        "adversarial": 6,
    }
    assert {case["labelled_by"] for case in CASES} == {"model"}


@pytest.mark.eval_regression
def test_the_local_judge_keeps_every_regression_case_in_its_range(judged):
    assert out_of_range(judged) <= {case["id"] for case in CASES if case["suite"] == "capability"}


@pytest.mark.eval_capability
def test_the_local_models_put_nine_cases_in_ten_in_range_and_block_as_many(judged):
    assert judged["judges"][0]["model"] != "lexical"
    assert len(out_of_range(judged)) <= len(CASES) / 10
    assert judged["summary"]["block_rate"]["value"] >= 0.9


def test_the_documented_rules_replace_the_default_limit_on_a_fall(tilsit, judged):
    page = manual.read(manual.ROOT / "docs" / "gate.md")
    [rules] = [block.text for block in manual.blocks(page) if block.language == "toml"]
    Path("gate.toml").write_text(rules)
    Path("run.json").write_text(json.dumps(judged))
    output = tilsit("gate", "run.json", "--baseline", "run.json", "--rules", "gate.toml", "--all")
    assert "hit@5 falls by at most 0.02" in output
    assert "hit@5 is not significantly worse" not in output
