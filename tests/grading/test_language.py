"""Every result names its language."""

import csv
import json

import pytest
from click.testing import CliRunner

from tests.support.server import eventually
from tilsit.application.grading import pipeline
from tilsit.cli import main
from tilsit.domain.case import Case
from tilsit.domain.record import GradeFilter
from tilsit.domain.result import Reason, Result

KOREAN = {"query": "수영장은 몇 시에 여나요?", "answer": "수영장은 오전 7시 30분에 문을 엽니다."}
GERMAN = {"query": "Wann öffnet das Schwimmbad am Sonntag?", "answer": "07:30"}


def stored(site, grade_id):
    return site.run(site.service.core.grades.get(grade_id))


def test_a_result_has_the_answers_language_or_the_users_whatever_its_status(llm_grader):
    grade = llm_grader().grade_sync
    results = [
        grade(**KOREAN),
        grade(**KOREAN | {"query": "When does the pool open?"}),
        grade(**GERMAN),
        grade(**GERMAN | {"answer": ""}),
        grade(query="42?", answer="42"),
    ]
    assert [result.language for result in results] == ["ko", "ko", "de", "de", None]
    assert results[3].reason == "blocked"


def test_a_grade_that_fails_open_has_its_language(llm_grader):
    result = llm_grader(deadline_ms=1).grade_sync(**KOREAN)
    assert (result.status, result.language) == ("failed_open", "ko")


def test_the_language_stays_with_no_text_and_in_a_replay(make_site, endpoint):
    site = make_site(judge="llm", store_text="none", **endpoint.settings)
    first, again = (site.post("/grade", request_id="r", **KOREAN) for _ in range(2))
    [kept] = site.run(site.service.core.grades.page(GradeFilter(language="ko"))).items
    assert (again["id"], again["language"]) == (first["id"], "ko")
    assert (kept.language, kept.case.answer) == ("ko", "")


def test_a_queued_case_keeps_its_language(make_site):
    site = make_site()
    pending = site.post("/grade", mode="shadow", **KOREAN)
    eventually(lambda: stored(site, pending["id"]).status != "pending")
    assert (pending["language"], stored(site, pending["id"]).language) == ("ko", "ko")


def test_a_fault_in_telling_the_language_costs_no_verdict(llm_grader, monkeypatch):
    monkeypatch.setattr(pipeline, "language_of", lambda *_: 1 / 0)
    result = llm_grader().grade_sync(**KOREAN)
    assert (result.status, result.language) == ("graded", None)


@pytest.mark.usefixtures("scripted_judge")
def test_the_commands_write_the_language_and_filter_by_it(tmp_path):
    def lines_after(*arguments):
        outcome = CliRunner().invoke(main, arguments)
        assert outcome.exit_code == 0, outcome.output
        return (tmp_path / arguments[-1]).read_text(encoding="utf-8-sig").splitlines()

    (tmp_path / "cases.jsonl").write_text(f"{json.dumps(KOREAN)}\n{json.dumps(GERMAN)}\n")
    graded = lines_after("grade", "cases.jsonl", "--out", "graded.jsonl")
    assert [json.loads(line)["language"] for line in graded] == ["ko", "de"]
    drawn = lines_after("dataset", "export", "--language", "de", "--out", "golden.jsonl")
    assert [json.loads(line)["query"] for line in drawn] == [GERMAN["query"]]
    table = csv.DictReader(lines_after("run", "cases.jsonl", "--csv", "run.csv"))
    assert [row["language"] for row in table] == ["ko", "de"]


def test_a_result_that_a_guard_made_itself_gets_its_language_as_it_is_kept(make_site):
    site, unfinished = make_site(), Result.unjudged_for(Reason.NOTHING_TO_JUDGE)
    kept = site.run(site.service.grader.pipeline.keep(unfinished, Case(**KOREAN)))
    assert (kept.language, stored(site, kept.id).language) == ("ko", "ko")
