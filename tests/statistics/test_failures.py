"""Why answers fail."""

import pytest

from tests.support.site import a_record
from tilsit.domain.decision import decide
from tilsit.domain.finding import CheckResult
from tilsit.domain.grade import AXES, AxisScore
from tilsit.domain.profile import Profile, Profiles
from tilsit.domain.result import JudgeInfo, Reason
from tilsit.domain.verdict import Verdict

ADVISORY = CheckResult(name="length", passed=False)
BLOCKING = CheckResult(name="format", passed=False, blocking=True)


def verdict(*kinds, **levels):
    levels = dict.fromkeys(AXES, 5) | levels
    return Verdict(
        judge=JudgeInfo(kind="llm", model="m", version="v"),
        axes={axis: AxisScore(score=level, value=level) for axis, level in levels.items()},
        claims=[{"start": 0, "end": 1, "verdict": "contradicted", "kind": it} for it in kinds],
    )


@pytest.mark.parametrize(
    ("checks", "outcome", "failures"),
    [
        ([ADVISORY], verdict(completeness=1), None),
        ([ADVISORY], Reason.TIMEOUT, None),
        ([BLOCKING, ADVISORY], Reason.BLOCKED, ["check:format"]),
        ([], Reason.CONTENT_FILTER, ["judge:content_filter"]),
        ([ADVISORY], verdict("date", "name", "date", faithfulness=2), ["claim:date", "claim:name"]),
        ([], verdict(faithfulness=1, completeness=1), ["axis:faithfulness"]),
        ([], verdict("date", faithfulness=3, safety=2), ["axis:safety"]),
        ([], verdict("action", faithfulness=1, relevance=1), ["claim:action", "axis:relevance"]),
        (
            [ADVISORY],
            verdict(faithfulness=3, relevance=2, completeness=2),
            ["check:length", "axis:relevance", "axis:completeness"],
        ),
    ],
)
def test_a_rejection_names_what_decided_it(checks, outcome, failures):
    fields = decide(checks, outcome, Profiles().rules_for(), may_regenerate=True)
    assert fields.get("failures") == (failures and tuple(failures))


def test_a_profiles_own_floor_is_the_reason_though_another_axis_is_lower():
    rules = Profiles({"clinic": Profile(floors={"safety": 4})}).rules_for("clinic")
    fields = decide([], verdict(safety=4, communication=2), rules, may_regenerate=True)
    assert fields["failures"] == ("axis:safety",)


def test_reasons_are_ranked_and_split_by_day_and_label(make_site):
    def rejected(*failures, **fields):
        return a_record(20, failures=failures, **fields)

    site = make_site()
    site.store(
        rejected("claim:date", profile="shop", intent="hours", variant="a"),
        rejected("claim:date", "axis:safety", profile="shop", intent="hours", days_ago=1),
        rejected("claim:date", intent="prices", partial=True),
        rejected("check:mine", intent="prices"),
        a_record(90, intent="greeting"),
        a_record(None),
        *(rejected("claim:date", days_ago=7), *(a_record(90, days_ago=13) for _ in range(3))),
    )
    found = site.get("/stats/failures")
    counts = {"judged": 5, "rejected": 4, "partial": 1, "unjudged": 1, "unexplained": 0}
    assert counts.items() <= found["total"].items()
    ranked = [
        (it["name"], it["answers"], it["alone"], it["rate"], it["rate_before"])
        for it in found["reasons"]
    ]
    assert ranked == [
        ("claim:date", 3, 2, 0.6, 0.25),
        ("axis:safety", 1, 0, 0.2, 0),
        ("check:mine", 1, 1, 0.2, 0),
    ]
    assert found["reasons"][2]["title"] == "Failed the mine check"
    assert [day["failures"].get("claim:date", 0) for day in found["days"]] == [0] * 5 + [1, 2]
    dates = {
        by: {it["key"]: it["failures"]["claim:date"] for it in slices}
        for by, slices in found["by"].items()
    }
    assert dates == {
        "profile": {"shop": 2, "default": 1},
        "intent": {"hours": 2, "prices": 1},
        "variant": {"a": 1, None: 2},
        "language": {None: 3},
    }
    shop = site.get("/stats/failures", profile="shop")
    assert shop["total"]["failures"] == {"claim:date": 2, "axis:safety": 1}
    assert shop["reasons"][0]["rate_before"] is None
    assert [it["key"] for it in shop["by"]["intent"]] == ["hours"]
