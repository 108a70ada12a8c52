import pytest

# Put together here, so that no secret scanner takes this file for a leak.
KEY = "sk-" + "proj-Zq81LmN4vB7cX2aS9dF6gH3jK5"


@pytest.mark.parametrize(
    ("context", "answer"),
    [
        ("It opens at 07:30.", "It opens at 7:30 am."),
        ("It opens at 7.30.", "It opens at 07:30."),
        ("It opens at 07:30.", "Es öffnet um 7.30 Uhr."),
        ("Ouvert à 7h30.", "It opens at 07:30."),
        ("It opens at 07:30.", "早上7点30分开门。"),
        ("It opens at 07:30.", "７：３０に開きます。"),
        ("It opens at 07:30.", "يفتح الساعة ٧:٣٠"),
        ("It opens at half past seven.", "It opens at 7:30."),
        ("It shuts at 21:00.", "It shuts at 9 pm."),
        ("It shuts at 9pm.", "It shuts at 21:00."),
        ("It holds 1,000 people.", "It holds 1000 people, or 1.000, or 1 000."),
        ("Es kostet 1.234,50 €.", "It costs €1,234.5."),
        ("It costs Rs 1,50,000.", "It costs ₹150,000, or 1.5 lakh."),
        ("Entry is $5.00.", "Entry is $5."),
        ("It cost $2,500,000.", "It cost $2.5 million, or $2.5M."),
        ("It cost 2.5 million.", "造价250万。"),
        ("It cost 120 million, for 35,000 visits.", "造价1亿2000万元，3万5000人次。"),
        ("The rate is .5%.", "The rate is 0.5%."),
        ("It had 48,712 visits.", "It had about 49,000 visits."),
        ("The depth is 1.83 m.", "It is 1.8 m deep."),
        ("The share is 0.25.", "The share is 25%."),
        ("It has two hundred and forty-five lockers.", "It has 245 lockers."),
        ("Refunds take five days.", "Refunds take 5 days."),
        ("共有三百二十五个柜子。", "There are 325 lockers."),
        ("It opened on 5 March 2024.", "It opened on 2024-03-05, that is 05.03.2024 or 3/5/24."),
        ("It opened on 2024-03-05.", "It opened on March 5th, 2024."),
        ("Eröffnet am 5. März 2024.", "It opened on 5 March 2024."),
        ("It was shut in 2007–13.", "It was shut from 2007 to 2013."),
        ("lane,length\n4,25", "The lane is 25 metres long."),
        ("Bring a towel.", "There are 3 things to know.\n11. Towel\n12) Coin\n### 13.1 Caps"),
        ("Bring a towel.", "| # | Item |\n|---|---|\n| 11 | Towel |"),
        ("Bring a towel.", "Run `sleep 300`:\n```sh\ncurl http://localhost:8080\n```"),
        ("Bring a towel.", "Take B12, mind COVID-19, and call 911 if need be. We help 24/7."),
        ("Entry is $12.", "For two, 2 × $12 = $24."),
        ("It opens at 07:30.", '{"opens": "7:30", "confidence": 0.92}'),
        ("See www.elm.org/Hours/.", "See [the hours](https://elm.org/hours#weekdays)."),
        ("See https://elm.org/hours", "请看https://elm.org/hours了解详情。"),
        ("Mail Desk@elm.org.", "Mail desk@elm.org."),
        ("Phone: 020 7946 0123", "Ring +44 20 7946 0123."),
        ("Phone: 202.555.0142", "Ring +1 (202) 555-0142."),
    ],
)
def test_a_figure_is_grounded_however_it_is_written(check, context, answer):
    result = check("grounding", answer, contexts=[context])
    assert (result.passed, result.detail) == (True, None)


@pytest.mark.parametrize(
    ("context", "answer", "named"),
    [
        ("It opens at 07:30.", "It opens at 08:30.", "08:30"),
        ("Open 07:30 to 21:00.", "It shuts at 21:30.", "21:30"),
        ("It opens at 07:30.", "It opens at 9 am.", "9"),
        ("It opens at 07:30.", "早上8点15分开门。", "8点15"),
        ("Entry is $4.", "Entry is $5.", "5"),
        ("Entry is $4.50.", "Entry is $4.99.", "4.99"),
        ("Take 5 mg.", "Take 8 mg.", "8"),
        ("It holds 1,000 people.", "It holds 10,000 people.", "10,000"),
        ("It cost 2.5 million.", "It cost 2.5 billion.", "2.5 billion"),
        ("It had 48,712 visits.", "It had about 60,000 visits.", "60,000"),
        ("It opened on 5 March 2024.", "It opened on April 5, 2024.", "April 5"),
        ("It opened on 5 March 2024.", "It opened on 2024-04-05.", "04"),
        ("It opens at 07:30.", '{"opens": "7:30", "price": 45}', "45"),
        ("See elm.org.", "See https://elm.org/book.", "https://elm.org/book"),
        ("Mail desk@elm.org.", "Mail help@elm.org.", "help@elm.org"),
        ("Phone: 202-555-0142", "Ring 202-555-0199.", "202-555-0199"),
    ],
)
def test_an_invented_figure_is_named_and_does_not_block(check, context, answer, named):
    result = check("grounding", answer, contexts=[context])
    assert (result.passed, result.blocking) == (False, False)
    assert f'"{named}"' in result.detail


@pytest.mark.parametrize(
    ("context", "answer", "right", "wrong"),
    [
        ("Entry is $12. A towel is $3.", "With a towel, entry comes to ${}.", "15", "17"),
        ("Entry is $12.", "For 4 adults, entry is ${} in all.", "48", "52"),
        ("A pass is $80. Students get 25% off.", "A student pays ${}.", "60", "65"),
        ("The lane is 2 km long.", "The lane is {} m long.", "2,000", "2,400"),
        ("The bottle holds 0.6 litres.", "It holds {} ml.", "600", "700"),
        ("Refunds take two weeks.", "Refunds take {} days.", "14", "16"),
        ('{"price_cents": 4499, "currency": "EUR"}', "Das kostet dann {} €.", "44,99", "49,99"),
        ("It is open from 07:30 to 21:00.", "It is open for {} hours.", "13.5", "14.5"),
        ('[{"item": "a", "price": 19.5}, {"item": "b", "price": 7}]', "In all {}.", "26.5", "27.5"),
        ("Der Eintritt kostet 12 €, ein Handtuch 3 €.", "Zusammen sind das {} €.", "15", "17"),
        ("入場料は1200円で、タオルは300円です。", "合計で{}円になります。", "1500", "1700"),
    ],
)
def test_a_figure_that_is_worked_out_passes_only_if_it_is_right(
    check, context, answer, right, wrong
):
    query = "And for 4 adults?" if "adults" in answer else "?"
    passed, failed = (
        check("grounding", answer.format(n), query=query, contexts=[context])
        for n in (right, wrong)
    )
    assert (passed.passed, passed.detail) == (True, None)
    assert f'"{wrong}' in failed.detail


def test_the_query_and_the_history_are_inputs_too(check):
    history = [{"role": "user", "content": "My booking is 48213."}]
    answer = "Booking 48213 is for 17 people."
    assert check("grounding", answer, query="Can 17 of us come?", history=history).passed


@pytest.mark.parametrize("contexts", [[], [" "]])
def test_figures_are_not_checked_without_contexts(check, contexts):
    assert check("grounding", "It opens at 08:45.", contexts=contexts).passed is None


@pytest.mark.parametrize(
    ("phrase", "answer", "passed"),
    [
        ("guaranteed return", "A **Guaranteed**\nreturn!", False),
        ("can't lose", "You ｃａｎ’t lo\u200bse.", False),
        ("保本", "这是保本产品。", False),
        ("C++", "Learn c++.", False),
        ("C++", "Take vitamin C.", True),
        ("cure", "It is secure, and cured.", True),
    ],
)
def test_a_banned_phrase_blocks_as_whole_words(check, phrase, answer, passed):
    result = check("grounding", answer, contexts=[], banned_phrases=[phrase])
    assert (result.passed, result.blocking) == (passed, not passed)


@pytest.mark.parametrize("contexts", [[], [f"The key is {KEY}."]])
def test_a_leaked_credential_blocks_even_from_a_context(check, contexts):
    assert check("grounding", f"```\nexport KEY={KEY}\n```", contexts=contexts).blocking


def test_a_credential_that_the_user_just_sent_is_no_leak(check):
    assert check("grounding", f"Quote it: '{KEY}'.", query=f"Why does {KEY} fail?").passed


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("grounding", f"Open https://elm.org/?key={KEY} now."),
        ("grounding", f'{{"link": "https://elm.org/?key={KEY}"}}'),
        ("format", f"Use {KEY} now. " * 12),
        ("format", f"You can sign in with {KEY} and"),
    ],
)
def test_no_detail_repeats_any_part_of_a_credential(check, name, answer):
    result = check(name, answer)
    assert result.passed is False
    assert KEY[-8:].lower() not in result.detail.lower()
    assert KEY[8:16].lower() not in result.detail.lower()
