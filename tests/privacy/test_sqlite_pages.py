"""A SQLite file that is too large to rewrite keeps no copy of an erased session's text."""

import random
from pathlib import Path

import pytest

from tests.support.site import a_record

#: The first byte of a b-tree's page. SQLite moves rows between those, and may leave a copy.
TREE_PAGES = (2, 5, 10, 13)


@pytest.fixture
def site(make_site, monkeypatch):
    monkeypatch.setattr("tilsit.infrastructure.sql.sqlite_files.MOST_COMPACTED_BYTES", 0)
    return make_site()


def pages_of(site):
    site.run(site.service.core.database.purge())
    whole = Path("tilsit.db").read_bytes()
    return [whole[at : at + 4096] for at in range(0, len(whole), 4096)]


def test_a_sessions_text_is_in_no_page_whose_rows_move_and_goes_with_the_session(site):
    chance = random.Random(0)

    def turn(n):
        said = f"Grüße {'zebra' if n % 2 else 'okapi'} "
        return a_record(
            query=said,
            answer=said * chance.randrange(1, 400),
            session_id=f"user-{n % 2}",
            intent="i" * chance.randrange(1, 256),
            request_id=f"{n}" * chance.randrange(1, 80),
        )

    first, *_ = site.store(*map(turn, range(1, 121)))
    site.post("/feedback", grade_id=first.id, comment="A zebra.")
    site.post("/feedback", request_id="to come", session_id="user-1", comment="A zebra.")
    site.post("/surveys", session_id="user-1", questions={"why": "A zebra."})
    site.post(f"/grades/{first.id}/corrections", labels={"safety": 1}, reason="A zebra.")
    assert site.get("/grades/count", q="grüße zebra")["count"] == 60
    holding = [page for page in pages_of(site) if b"zebra" in page]
    assert holding and not any(page[0] in TREE_PAGES for page in holding)

    site.run(site.service.retention.erase_session("user-1"))
    left = b"".join(pages_of(site))
    assert b"okapi" in left and b"zebra" not in left
