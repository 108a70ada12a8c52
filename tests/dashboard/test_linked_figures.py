"""A figure equals the list that it opens, or says how many are no longer stored."""

import re

from playwright.sync_api import expect

from tests.dashboard.sites import CASE

#: Each link to a list, with the count that it carries, and its text. Charts' tables are opened.
LINKS = """async () => {
  const closed = [...document.querySelectorAll("main details:not([open])")];
  await Promise.all(closed.map((details) => new Promise((resolve) => {
    details.addEventListener("toggle", resolve);
    details.open = true;
  })));
  return [...document.querySelectorAll("main a[href^='#/']")].map((a) => [
    a.hash.slice(2), new URLSearchParams(a.hash.split("?")[1]).get("of"), a.textContent.trim(),
  ]);
}"""
#: Follows each address, and gives the list's count, how many rows it shows, and if there are more.
FOLLOW = """async (addresses) => {
  const main = document.querySelector("main");
  const found = [];
  document.body.style.display = "none"; // drawing the lists would take most of the time
  for (const address of addresses) {
    main.replaceChildren();
    location.hash = `#/${address}`;
    const began = performance.now();
    while (!main.querySelector("[data-total]") && performance.now() - began < 30_000) {
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
    const total = main.querySelector("[data-total]");
    if (!total) throw new Error(`${address} shows no count`);
    const card = total.closest(".card");
    const isMore = (button) => button.textContent === "Show more" && !button.closest("[hidden]");
    const hasMore = [...card.querySelectorAll("button")].some(isMore);
    const rows = card.querySelector("tbody")?.rows.length ?? 0;
    found.push([Number(total.dataset.total), rows, hasMore]);
  }
  return found;
}"""


def pages_of(demo, me):
    """Those in the navigation, and what lies a step beyond them."""
    hashes = "links => links.map(link => link.hash)"
    yield from (link[2:] for link in me.page.locator(".side nav a").evaluate_all(hashes))
    yield from ("?by=profile", "?by=variant", "?by=model", "?by=language")
    yield "?profile=bookings&days=1"
    for reason in demo.http.get("/stats/failures?days=14").json()["reasons"]:
        yield f"reasons?failure={reason['name']}"
    ids = [run["id"] for run in demo.runs()]
    yield from (f"runs/{ids[-1]}", f"runs/compare?id={ids[0]}&id={ids[-1]}")
    yield from ("review?show=settled", "review?show=disagreements")
    yield from ("experiments/fewer-passages", "conversation?session_id=session-tour")


def test_every_linked_figure_of_the_demo_equals_its_list(visit, demo):
    me, figures = visit(demo).settle(), {}
    for page in list(pages_of(demo, me)):
        for address, count, text in me.go(page).settle().page.evaluate(LINKS):
            if re.fullmatch(r"[\d,]+", text):
                assert text.replace(",", "") == count, (page, address)
            if count is not None:
                figures[address] = int(count)
    lists = {address.split("?")[0].split("/")[0] for address in figures}
    assert lists >= {"grades", "feedback", "gaps", "runs"}
    found = me.page.evaluate(FOLLOW, list(figures))
    for (address, count), (total, rows, has_more) in zip(figures.items(), found, strict=True):
        assert total == count, address
        assert 0 < rows < count if has_more else rows == count, address


def test_a_figure_and_its_list_say_how_many_answers_are_no_longer_stored(visit, keyed):
    for session in ("stays", "goes"):
        keyed.grade(CASE | {"answer": "", "intent": "forgotten", "session_id": session})
    keyed.http.get("/stats").raise_for_status()
    keyed.http.delete("/sessions/goes").raise_for_status()
    me = visit(keyed)
    me.sees("No longer stored, as they expired or were erased")
    me.go("reasons?failure=check:format").settle()
    me.card("By intent").get_by_role("row", name="forgotten").get_by_role("link").click()
    line = me.page.locator("[data-total]")
    expect(line).to_have_text(
        "1 answer. The figure that led here counted 2: 1 is no longer stored."
    )
    me.page.get_by_label("Grade", exact=True).select_option("C")
    expect(line).to_have_text("1 answer")
    keyed.http.delete("/sessions/stays").raise_for_status()
