"""A figure equals the list that it opens."""

from datetime import timedelta

import pytest
import sqlalchemy as sa

from tests.support.site import a_record
from tilsit.domain.record import GradeCriteria
from tilsit.domain.result import utc_now
from tilsit.infrastructure.sql.grade_search import count_matches
from tilsit.infrastructure.sql.traits import traits


def figures_and_filters(total):
    guard = total["guard"]
    yield total["grades"], {"pending": False}
    yield total["verdicts"], {"judged": True, "partial": False}
    yield total["grades"] - total["verdicts"] - total["partial_rejections"], {"judged": False}
    yield total["partial_rejections"], {"partial": True}
    yield total["facts_unchecked"], {"facts_unchecked": True}
    yield total["sent_back"], {"sent_back": True}
    yield guard["repairs"], {"delivered": "repaired"}
    yield guard["cut"], {"delivered": "cut"}
    yield guard["unjudged"], {"delivered": "unjudged"}
    yield from ((n, {"grade": it, "partial": False}) for it, n in total["letters"].items())
    families = {
        "status": total["statuses"],
        "failure": total["failures"],
        "check": total["failed_checks"],
        "weak": total["weak_axes"],
        "slower_s": total["grader"]["slower_than_s"],
    }
    yield from ((n, {name: it}) for name, counts in families.items() for it, n in counts.items())


def listed(site, limit, **filters):
    page = site.http.get("/grades", params=filters | {"limit": limit}).json()
    found = page["items"]
    if cursor := page["next_cursor"]:
        found += listed(site, limit, **filters | {"cursor": cursor})
    return found


def test_every_count_equals_its_list_and_the_lists_own_count(site, traffic):
    site.store(*traffic)
    total = site.total()
    assert all(n for n, wanted in figures_and_filters(total) if wanted != {"status": "degraded"})
    week = {"source": "live", "since": f"{utc_now().date() - timedelta(6)}T00:00:00Z"}
    groups = site.get("/stats", profile="shop", group_by="intent")["groups"]
    [unlabelled] = [group for group in groups if group["key"] is None]
    korean = site.total(language="ko")
    for figures, scope in (
        (total, {}),
        (unlabelled, {"profile": "shop", "without": "intent"}),
        (korean, {"language": "ko"}),
    ):
        for n, wanted in figures_and_filters(figures):
            filters = week | scope | wanted
            counted = site.http.get("/grades/count", params=filters).json()
            assert (counted["count"], len(listed(site, 500, **filters))) == (n, n), filters


def test_a_list_by_failure_is_paged_searched_and_narrowed_like_any_other(site):
    def rejected(n):
        failures = ("claim:date", "axis:safety")[: 1 + n % 2]
        return a_record(n, failures=failures, session_id=f"s{n % 3}", answer=f"number {n}.")

    site.store(*map(rejected, range(12)), a_record(5, failures=("claim:name",)))
    expected = {
        (): range(12),
        ("only_failure", "claim:date"): range(0, 12, 2),
        ("session_id", "s1"): range(1, 12, 3),
        ("max_score", 4): range(5),
        ("q", "number 1"): [1, 10, 11],
    }
    for narrower, scores in expected.items():
        filters = {"failure": "claim:date"} | dict([narrower] if narrower else [])
        assert [it["score"] for it in listed(site, 2, **filters)] == list(reversed(scores))
        assert site.get("/grades/count", **filters) == {"count": len(scores), "exact": True}


def test_the_count_of_a_search_says_when_older_grades_went_unread(site):
    site.store(*(a_record(answer=word) for word in ("swim", "run", "swim", "swim")))
    read = site.service.core.database.read
    counts = [
        site.run(read(lambda c, n=searched: count_matches(c, GradeCriteria(q="swim"), n)))
        for searched in (3, 4)
    ]
    assert [(it.count, it.exact) for it in counts] == [(2, False), (3, True)]


def test_erased_and_expired_grades_leave_the_index_and_stay_in_the_figures(site):
    kinds = [{"session_id": "kept"}, {"session_id": "erased"}, {"days_ago": 200}]
    site.store(*(a_record(20, failures=("claim:date",), **kind) for kind in kinds))
    site.count_all()
    site.run(site.service.retention.erase_session("erased"))
    site.run(site.service.retention.expire(90))
    site.store(a_record(90), a_record(90))  # SQLite gives them the deleted ones' numbers
    assert site.total(days=366)["failures"] == {"claim:date": 3}
    assert site.get("/grades/count", failure="claim:date")["count"] == 1
    indexed = sa.select(sa.func.count(traits.c.seq.distinct()))
    assert site.run(site.service.core.database.read(lambda c: c.scalar(indexed))) == 1


@pytest.mark.parametrize(
    ("query", "complaint"),
    [
        ("failure=date", "claim:date"),
        ("slower_s=4", "3 or 10"),
        ("source=run&check=format", "only live and shadow"),
    ],
)
def test_a_filter_that_could_only_find_nothing_is_refused(make_site, query, complaint):
    refusal = make_site().http.get(f"/grades?{query}")
    assert (refusal.status_code, complaint in refusal.text) == (422, True)
