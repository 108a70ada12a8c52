"""The statistics and the list of grades, by the answers' language."""

from tests.statistics.test_profiles import rounded, with_feedback
from tests.support.site import a_record


def test_a_languages_figures_are_those_of_its_traffic_alone(make_site, traffic):
    site, alone = make_site(), make_site(database_url="sqlite:///alone.db")
    with_feedback(site, traffic)
    with_feedback(alone, [record for record in traffic if record.language == "ko"])
    for group_by in ("day", "profile", "language"):
        for scope in ({}, {"profile": "shop"}):
            ours = site.get("/stats", group_by=group_by, language="KO", **scope)
            theirs = alone.get("/stats", group_by=group_by, **scope)
            assert rounded(ours) == rounded(theirs) | {"language": "ko"}
            assert ours["total"]["grades"] > 0


def test_each_languages_count_equals_its_list(site):
    site.store(*(a_record(20, language=it) for it in ("ko", "ja", "ko", None, "ko", "ja")))
    groups = site.get("/stats", group_by="language")["groups"]
    slices = site.get("/stats/failures")["by"]["language"]
    expected = [("ko", 3), ("ja", 2), (None, 1)]
    assert [(group["key"], group["grades"]) for group in groups] == expected
    assert [(each["key"], each["rejected"]) for each in slices] == expected
    for code, n in expected:
        wanted = {"language": code} if code else {"without": "language"}
        assert [it["language"] for it in site.get("/grades", **wanted)["items"]] == [code] * n
        assert site.get("/grades/count", source="live", **wanted)["count"] == n


def test_a_filter_that_could_only_give_a_wrong_figure_is_refused(make_site):
    http = make_site().http
    for path in ("/stats?language=ko&group_by=intent", "/stats?language=ko-KR"):
        assert http.get(path).status_code == 422
    assert "language" in http.get("/grades?language=Korean").json()["detail"]
