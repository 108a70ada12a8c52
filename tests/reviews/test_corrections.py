import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.support.cases import ANSWER
from tests.support.reviews import queue, rate
from tests.support.site import a_record
from tests.support.stored import stored_text
from tilsit.domain.result import Status


def correct(site, record, reason="It is right.", **labels):
    body = {"labels": labels, "reason": reason}
    return site.http.post(f"/grades/{record.id}/corrections", json=body)


def test_a_correction_makes_one_sample_however_often_it_is_posted_until_it_is_withdrawn(site):
    (record,) = site.store(a_record(80))
    correct(site, record, relevance=3)
    made = correct(site, record, "Write to ana@example.org.\0", faithfulness="fail").json()
    assert (made["kind"], made["grade"], made["judge_grade"]) == ("miss", "C", "A")
    assert "ana@" not in made["reason"]
    ((sample_id, sample),) = site.get("/calibration/samples")["items"].items()
    assert (sample_id, sample["origin"]) == (made["sample_id"], "correction")
    assert (sample["labels"], sample["case"]["answer"]) == ({"faithfulness": 1}, ANSWER)
    assert site.get(f"/grades/{record.id}/corrections")["correction"] == made
    assert site.total()["letters"]["A"] == 1
    assert "Corrections make up 1 of the samples" in site.get("/calibration")["warnings"][0]
    assert site.http.delete(f"/grades/{record.id}/corrections").status_code == 204
    assert (site.get("/calibration/samples")["items"], site.get("/disagreements")["total"]) == (
        {},
        0,
    )


def test_a_correction_that_cannot_be_kept_is_refused_with_the_cause(make_site):
    site = make_site()
    record, pending = site.store(a_record(), a_record(None, status=Status.PENDING))
    refusals = [
        (correct(site, record, charm=3), 422, "unknown axis 'charm'"),
        (correct(site, record, safety=6), 422, "safety"),
        (correct(site, record), 422, "labels"),
        (correct(site, record, " ", safety=1), 422, "reason"),
        (correct(site, pending, safety=1), 409, "still waiting"),
        (correct(site, a_record(), safety=1), 404, "no grade"),
        (correct(make_site(store_text="none"), record, safety=1), 409, "not stored"),
    ]
    for reply, status, cause in refusals:
        assert (reply.status_code, cause in reply.json()["detail"]) == (status, True), cause
    assert site.get("/calibration/samples")["items"] == {}


def test_the_list_has_corrections_and_reviews_that_differ_and_its_pages_add_up(
    make_site, database_url, tmp_path
):
    (profiles := tmp_path / "profiles.toml").write_text("[other]")
    site = make_site(database_url=database_url, review_share=1, review_raters=1, profiles=profiles)
    site.store(
        a_record(answer="missed"),
        a_record(answer="agreed"),
        a_record(20, level=2, answer="wronged"),
    )
    for task in queue(site):
        rate(site, task, "ana", safety=1 if task["answer"] == "missed" else 5)
    others = site.store(a_record(answer="off"), a_record(None, answer="unseen"), a_record())
    for record, level in zip(others, (5, 1, 4), strict=True):
        correct(site, record, safety=level)
    pages = [site.get("/disagreements", limit=3)]
    pages.append(site.get("/disagreements", limit=3, cursor=pages[0]["next_cursor"]))
    listed = [(each["answer"], each["kind"]) for page in pages for each in page["items"]]
    assert listed[:2] == [("unseen", "unjudged"), ("off", "levels")]
    assert sorted(listed[2:]) == [("missed", "miss"), ("wronged", "false_rejection")]
    assert (pages[1]["total"], pages[1]["next_cursor"]) == (4, None)
    missed = site.get("/disagreements", kind="miss")
    assert (missed["total"], [each["origin"] for each in missed["items"]]) == (1, ["review"])
    assert site.get("/disagreements", profile="other")["total"] == 0


def test_a_correction_is_erased_and_expires_with_its_grade(site, database_url):
    erased = a_record(answer="zebracrossing", session_id="s")
    for record in site.store(erased, a_record(answer="zebracrossing", days_ago=9)):
        correct(site, record, "Because quokkas.", safety=1)
    site.run(site.service.retention.expire(7))
    assert [each["grade_id"] for each in site.get("/disagreements")["items"]] == [erased.id]
    assert "quokkas" in stored_text(database_url)
    site.run(site.service.retention.erase_session("s"))
    stored = stored_text(database_url)
    assert "quokkas" not in stored and "zebracrossing" not in stored


def test_reviews_that_the_first_release_settled_are_in_the_list(make_site):
    shutil.copy(Path(__file__).parents[1] / "fixtures" / "format-1" / "tilsit.db", ".")
    with closing(sqlite3.connect("tilsit.db")) as stored, stored:
        stored.execute("UPDATE reviews SET document = json_set(document, '$.judge_grade', 'C')")
    found = make_site().get("/disagreements", profile="default", kind="false_rejection")
    assert [each["kind"] for each in found["items"]] == ["false_rejection"]
