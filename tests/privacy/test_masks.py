"""Masks tell values apart, hide them everywhere in a record, and judge like the originals."""

import json
import re

import pytest

from tilsit.application.privacy.redaction import redact, redacted
from tilsit.application.privacy.stand_ins import with_stand_ins
from tilsit.application.runs.model import CaseResult, Dataset, Run, Try
from tilsit.application.runs.privacy import NO_TEXT, Scrubber
from tilsit.domain.case import Case
from tilsit.domain.record import Record
from tilsit.text.sensitive.finder import credentials

MASKING = Scrubber(redacted, redact)


def kept(**fields):
    return redacted(Record(status="pending", case=Case(**{"query": "?"} | fields))).case


def unpadded(text):
    return text.replace("*", "")


@pytest.mark.parametrize(
    ("one", "same", "other"),
    [
        ("(202) 555-0142", "+1 202\u2011555\u20110142", "202-555-0143"),
        ("+44 20 7946 0123", "020 7946 0123", "+1 207 946 0123"),
        ("call 555-0142", "call 555 0142", "call 555-0143"),
        ("ann@elm.org", "Ann@Elm.org", "bob@elm.org"),
        ("4111 1111 1111 1111", "4111111111111111", "5555 5555 5555 4444"),
        ("cvv 737", "cvv ７３７", "cvv 738"),
        ("password: otter12", "password: otter12", "password: Otter12"),
        ("DE89 3704 0044 0532 0130 00", "DE89370400440532013000", "GB82WEST12345698765432"),
        ("SSN 078-05-1120", "SSN 078051120", "SSN 078-05-1121"),
    ],
)
def test_equal_values_get_equal_masks_and_stand_ins_and_others_do_not(one, same, other):
    case = kept(query=one, answer=same, contexts=[other])
    assert not re.search(r"\d|@", case.query + case.answer + case.contexts[0].text)
    assert (len(case.query), len(case.answer)) == (len(one), len(same))
    assert unpadded(case.query) == unpadded(case.answer) != unpadded(case.contexts[0].text)
    assert kept(**dict(case)) == case
    shown = with_stand_ins(case)
    assert shown.query == shown.answer != shown.contexts[0].text
    assert not re.search(r"[\[*•]", shown.query + shown.contexts[0].text)


def test_a_mask_says_nothing_of_its_value():
    assert redact("202-555-0142 or 202-555-0143") == "[phone]***** or [phone]B****"
    assert redact("415-555-0199 or 303-555-0100") == "[phone]***** or [phone]B****"


def test_a_new_value_beside_an_old_mask_gets_a_letter_of_its_own():
    assert redact("[phone]***** or 202-555-0143") == "[phone]***** or [phone]B****"


def test_hundreds_of_values_stay_apart():
    case = kept(answer=" ".join(f"user{n}@elm.org" for n in range(800)))
    assert len(set(map(unpadded, case.answer.split()))) == 800
    assert len(set(with_stand_ins(case).answer.split())) == 800


def test_names_that_differ_only_in_a_masked_value_both_stay():
    data = kept(answer="", metadata={"ann@elm.org": 1, "bob@elm.org": 2}).metadata
    assert data == {"[email]****": 1, "[email]B***": 2}


def test_a_value_is_masked_where_it_comes_again_with_no_cue():
    case = kept(
        query="My number is 4155550142, password: hunter2secret",
        answer="Saved hunter2secret and 415 5550142 under 41555501429.",
    )
    assert case.answer == "Saved [credential]* and [phone]**** under 41555501429."


@pytest.mark.parametrize(
    ("asked", "reply", "stored"),
    [
        ("What is your phone number, for the courier?", "4155550142", "[phone]***"),
        ("And the CVV?", "It's 737", "It's •A•"),
        ("What is your order number?", "4155550142", "4155550142"),
    ],
)
def test_a_bare_reply_is_read_with_its_question(asked, reply, stored):
    history = [{"role": "assistant", "content": asked}]
    assert kept(history=history, query=reply, answer="Thanks.").query == stored


def test_a_check_that_lists_a_numbers_groups_does_not_give_it_away():
    check = {"name": "grounding", "passed": False, "detail": 'No "900101", "1234567" or "250".'}
    record = Record(status="graded", checks=[check], case=Case(query="?", answer="900101-1234567"))
    assert re.findall(r"\d+", redacted(record).checks[0].detail) == ["250"]


def test_stand_ins_keep_an_answers_form_and_leak_no_credential():
    data = with_stand_ins(kept(answer='{"phone": 4155550142, "to": "ann@elm.org"}')).answer
    assert json.loads(data) == {"phone": 2025550142, "to": "robin@example.com"}
    assert with_stand_ins(kept(answer="Mail **ann@elm.org**.")).answer.count("*") == 4
    assert not credentials(with_stand_ins(kept(answer="pg://app:summerpassword9@db")).answer)
    assert with_stand_ins(kept(answer="Dear [email],\n•Apples")).answer == "Dear [email],\n•Apples"


def test_a_runs_answers_are_masked_against_their_reference():
    tries = [
        Try(answer="bob@elm.org", outputs={"to": "bob@elm.org"}, missing={"m": "bad: cvv 737"}),
        Try(answer="ann@elm.org"),
    ]
    row = CaseResult(line=1, question="q", query="Who?", reference="ann@elm.org", tries=tries)
    case = MASKING.case(row)
    assert case.tries[1].answer == case.reference != case.tries[0].answer
    assert not re.search("elm|737", case.model_dump_json())


@pytest.mark.parametrize(("scrubber", "classes"), [(MASKING, 2), (NO_TEXT, 0)])
def test_a_runs_notes_faults_and_classes_are_masked(scrubber, classes):
    run = Run(
        name="nightly",
        dataset=Dataset(name="d", hash="h", cases=2, faults=["line 3: ann@elm.org is no number"]),
        reason="the target refused ann@elm.org",
        notes=["A check failed on ann@elm.org."],
        details={"classes": {"ann@elm.org": {"n": 1}, "bob@elm.org": {"n": 1}}},
    )
    stored = scrubber.run(run)
    assert "elm" not in stored.model_dump_json()
    assert len(stored.details["classes"]) == classes
    assert stored.dataset.faults[0].startswith("line 3")
