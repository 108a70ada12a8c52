"""Every figure by profile, history included."""

import json
from importlib import import_module

import sqlalchemy as sa

from tests.support.site import a_record
from tilsit.domain.result import Source, Status
from tilsit.infrastructure.sql.grades import grades
from tilsit.infrastructure.sql.rollups import rollups, visits
from tilsit.infrastructure.sql.traits import traits

MIGRATION = import_module("tilsit.infrastructure.sql.migrations.versions.0013_traits_and_profiles")
OLD_DIMENSIONS = ("all", "intent", "variant", "model", "language")
NEW_COUNTS = ("split", "explained", "failure:", "alone:", "weak:", "slow:", "facts_unchecked")


def with_feedback(site, records):
    for record in site.store(*records):
        if record.status is not Status.PENDING and record.case.session_id in ("s1", "s2", "s3"):
            site.post("/feedback", grade_id=record.id, thumbs="down", rating=2)


def as_after_the_upgrade(connection):
    """Leave what the first release kept, and list its grades as the migration does."""
    connection.execute(traits.delete())
    connection.execute(rollups.delete().where(rollups.c.dimension.not_in(OLD_DIMENSIONS)))
    is_old = {
        (rollups, "counts"): lambda name: not name.startswith(NEW_COUNTS),
        (visits, "days"): lambda name: name.split()[1] in OLD_DIMENSIONS,
    }
    for (table, part), keeps in is_old.items():
        for row in connection.execute(table.select()).mappings().all():
            document = json.loads(row["document"])
            document[part] = {name: it for name, it in document[part].items() if keeps(name)}
            it = table.update().filter_by(**{key.name: row[key.name] for key in table.primary_key})
            connection.execute(it.values(document=json.dumps(document)))
    connection.execute(sa.text(MIGRATION.LIST_UNSPLIT))


def rounded(reply):
    """Sums that were added in another order differ in their last bits."""
    return json.loads(json.dumps(reply), parse_float=lambda text: round(float(text), 6))


def test_a_profiles_figures_are_those_of_its_traffic_alone(make_site, traffic):
    site, alone = make_site(), make_site(database_url="sqlite:///alone.db")
    with_feedback(site, traffic)
    with_feedback(alone, [record for record in traffic if record.case.profile == "shop"])
    for group_by in ("day", "profile", "intent", "variant", "model", "language"):
        ours = site.get("/stats", group_by=group_by, profile="shop")
        assert rounded(ours) == rounded(alone.get("/stats", group_by=group_by)) | {
            "profile": "shop"
        }
    stats = site.get("/stats", group_by="profile")
    grades_by_profile = {group["key"]: group["grades"] for group in stats["groups"]}
    assert grades_by_profile.keys() == {"default", "shop", "bank"}
    assert sum(grades_by_profile.values()) == stats["total"]["grades"]
    assert ours["total"]["feedback"]["down"] > 0


def test_a_profile_has_its_own_modes_traffic_and_a_misspelt_one_is_refused(make_site, profiles):
    site = make_site(profiles=profiles)
    site.store(a_record(profile="trial", source=Source.SHADOW), a_record(profile="retired"))
    names = ["default", "shop", "bank", "trial", "retired"]
    assert site.get("/stats/profiles") == {"profiles": names}
    assert [site.total(profile=name)["grades"] for name in names] == [0, 0, 0, 1, 1]
    for route in ("/stats", "/stats/failures"):
        refusal = site.http.get(route, params={"profile": "shpo"})
        assert (refusal.status_code, "choose from default, shop" in refusal.text) == (422, True)


def test_history_is_split_as_if_it_had_always_been(site, make_site, traffic):
    always = make_site(database_url="sqlite:///always.db")
    late = a_record(profile="shop", session_id="s1")
    changed = next(it for it in traffic if it.case.session_id == "s2" and it.has_verdict)
    for each in (site, always):
        with_feedback(each, traffic)
        each.count_all()
        with_feedback(each, [late])  # its feedback is counted before the upgrade, and it after
    site.write(as_after_the_upgrade)
    for each in (site, always):
        each.post("/feedback", grade_id=changed.id, thumbs="up")
    asked = [
        ("/stats", {"group_by": "profile", "days": 9}),
        ("/stats", {"group_by": "intent", "profile": "shop"}),
        ("/stats", {"group_by": "profile", "source": "shadow"}),
        ("/stats/failures", {}),
        ("/grades/count", {"failure": "claim:date"}),
    ]
    for path, params in asked:
        assert rounded(site.get(path, **params)) == rounded(always.get(path, **params)), params


def test_history_that_is_no_longer_stored_keeps_its_totals_and_is_said_to_lack_the_rest(site):
    kept, *gone = site.store(*(a_record(score, profile="shop") for score in (20, 30, 90)))
    site.count_all()
    site.write(lambda connection: connection.execute(grades.delete().where(grades.c.id != kept.id)))
    site.write(as_after_the_upgrade)
    everything, shop = site.get("/stats"), site.get("/stats", profile="shop")
    assert (everything["total"]["grades"], everything["total"]["letters"]["C"]) == (3, 2)
    assert (shop["total"]["grades"], shop["unsplit"], shop["caught_up"]) == (1, len(gone), True)
    total = site.get("/stats/failures")["total"]
    assert (total["rejected"], total["unexplained"]) == (2, 1)
