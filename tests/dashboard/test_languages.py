"""Answers in Korean, Japanese and Chinese, and the pages' figures by language."""

import pytest
from playwright.sync_api import expect

from tests.dashboard.sites import store
from tests.support.site import a_record

#: A greeting with characters beyond 16 bits, then a supported claim and a contradicted one.
ANSWERS = {
    "ko": ["안녕하세요 👨‍👩‍👧🇰🇷! ", "수영장은 7시에 엽니다. ", "요금은 5천 원입니다."],
    "ja": ["𠮷田様、こんにちは🏊🏽‍♀️！", "プールは７時に開きます。", "料金は５００円です。"],
    "zh": ["您好😀𠀀，13823456789！", "游泳池七点开门。", "票价是五十元。"],
}
NAMES = {"ko": "Korean", "ja": "Japanese", "zh": "Chinese"}
SESSION = "polyglot"


def graded(language, greeting, right, wrong):
    middle, end = len(greeting + right), len(greeting + right + wrong)
    claims = [
        {"start": len(greeting), "end": len(greeting + right.strip()), "verdict": "supported"},
        {"start": middle, "end": end, "verdict": "contradicted", "kind": "number"},
    ]
    fields = {"answer": f"{greeting}{right}{wrong}🙂", "session_id": SESSION}
    return a_record(20, language=language, claims=claims, source="shadow", days_ago=40, **fields)


@pytest.fixture(scope="module")
def records(keyed):
    made = [graded(language, *parts) for language, parts in ANSWERS.items()]
    store(keyed, *made)
    yield made
    keyed.http.delete(f"/sessions/{SESSION}").raise_for_status()


def test_claims_are_marked_on_the_right_characters_and_a_language_leads_to_its_list(
    visit, keyed, records
):
    me = visit(keyed, "grades")
    for record in records:
        _, right, wrong = ANSWERS[record.language]
        answer = me.go(f"grades/{record.id}").card("Answer").locator(".reading")
        expect(answer).to_have_attribute("lang", record.language)
        assert answer.locator("> *").all_text_contents() == [right.strip(), wrong]
        expect(me.figure("Language")).to_have_text(NAMES[record.language])
    me.go("reasons?source=shadow&days=90")
    expect(me.card("By language")).to_contain_text("Japanese")
    table = me.go("?source=shadow&days=90&by=language").card("Where it goes wrong")
    table.get_by_role("row", name="Korean").get_by_role("link").first.click()
    expect(me.page.locator("[data-total]")).to_have_text("1 answer")
    expect(me.page.locator("tbody [lang=ko]")).to_contain_text("수영장은")
    me.page.get_by_text("More filters").click()
    me.page.get_by_label("Language", exact=True).fill("ja")
    me.press("Apply")
    expect(me.page.locator("tbody [lang=ja]")).to_contain_text("プール")
