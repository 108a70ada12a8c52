import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.cases import a_body
from tests.support.endpoint import rate
from tilsit.application.judges.local.readers.records import read_records
from tilsit.application.privacy.redaction import (
    redact,
    redacted,
    redactor,
    without_text,
)
from tilsit.domain.record import Record
from tilsit.text.sensitive.finder import find_sensitive

EMAIL, PHONE, CARD = "ann.oneil@elm.org", "+44 20 7946 0123", "4111 1111 1111 1111"
KEY = "ghp_" + "Zq81LmN4vB7cX2aS9dF6gH3jK5pO0iU8yT1r"
PRIVATE = (EMAIL, PHONE, CARD, KEY)
PLACES = [
    *("query", "answer", "reference", "context", "context_id", "turn", "meta", "meta_name"),
    *("error", "feedback", "note", "reasoning", "evidence", "detail", "nearest", "claim"),
]


def a_record(**texts):
    at = {place: f"words in {place}" for place in PLACES} | texts
    span = {"start": 0, "end": len(at["answer"]), "text": at["answer"], "nearest": at["nearest"]}
    claim = {"start": 0, "end": span["end"], "verdict": "contradicted", "kind": "date"}
    axis = {"score": 2, "value": 2, "reasoning": at["reasoning"], "evidence": at["evidence"]}
    case = {
        **{name: at[name] for name in ("query", "answer", "reference")},
        "contexts": [{"id": at["context_id"], "text": at["context"]}],
        "history": [{"role": "user", "content": at["turn"]}],
        "metadata": {at["meta_name"]: [{"deep": at["meta"]}]},
        "generation": {"error": at["error"], "latency_ms": 12},
        "session_id": "s1",
    }
    return Record.model_validate(
        {
            "status": "graded",
            "score": 40,
            "feedback": at["feedback"],
            "notes": [at["note"]],
            "axes": {"faithfulness": axis},
            "checks": [{"name": "grounding", "passed": False, "detail": at["detail"]}],
            "unsupported": [span],
            "claims": [claim | {"context": 0, "nearest": at["claim"]}],
            "case": case,
        }
    )


@pytest.mark.parametrize("place", PLACES)
def test_each_text_of_a_record_is_masked_and_the_rest_of_it_kept(place):
    kept = redacted(a_record(**{place: f"before {', '.join(PRIVATE)} after"})).model_dump_json()
    assert not [value for value in PRIVATE if value in kept]
    assert "before [email]***" in kept and "* after" in kept
    assert all(f"words in {other}" in kept for other in PLACES if other != place)


def test_a_span_still_points_at_its_sentence():
    answer = f"🏊 Mail {EMAIL} or ring {PHONE}. Entry is free."
    record = a_record(answer=answer)
    span = record.unsupported[0].model_copy(update={"start": answer.index("Entry")})
    kept = redacted(record.model_copy(update={"unsupported": (span,)}))
    assert kept.case.answer[span.start : span.end] == kept.unsupported[0].text == "Entry is free."


def test_a_claim_still_points_at_its_sentence():
    answer = f"🏊 Mail {EMAIL} or ring {PHONE}. Entry is free."
    record = a_record(answer=answer)
    claim = record.claims[0].model_copy(update={"start": answer.index("Entry")})
    kept = redacted(record.model_copy(update={"claims": (claim,)}))
    assert kept.claims == (claim,)
    assert kept.case.answer[claim.start : claim.end] == "Entry is free."


@pytest.mark.parametrize(
    "field",
    [{"cookie": "a=1; sid=otter42x"}, {"client_secret": "otter42x"}, {"password": "otter42x"}],
)
def test_a_record_in_words_is_masked_without_its_json(field):
    [said] = read_records({"user": "ann"} | field | {"lane": 4})
    nearest = redacted(a_record(claim=said)).claims[0].nearest
    assert "otter42x" in said and "otter42x" not in nearest and nearest.endswith("lane: 4")


def test_a_quote_is_masked_though_alone_it_would_look_harmless():
    assert redact("555-0142") == "555-0142"
    kept = redacted(a_record(answer="Call us on 555-0142.", evidence="555-0142"))
    assert kept.axes["faithfulness"].evidence == "[phone]*"


def test_no_value_is_made_up_of_two_neighbouring_texts():
    record = a_record(answer="Lane 4111 1111", query="1111 1111 times")
    assert redacted(record) == record


def test_data_is_masked_by_its_values_and_by_telling_names():
    data = {"card": 4111111111111111, "db_password": "otter", "input_tokens": 7, "ok": [True, 1.5]}
    stored = redacted(Record(status="graded", case=a_body(metadata=data))).case.metadata
    assert stored == data | {"card": "[card]" + "*" * 10, "db_password": "[hidden]"}


def test_without_text_the_figures_and_identifiers_are_all_that_is_left():
    kept = Record.model_validate_json(without_text(a_record()).model_dump_json())
    assert "words in" not in kept.model_dump_json()
    assert (kept.score, kept.axes["faithfulness"].score, kept.case.session_id) == (40, 2, "s1")
    assert kept.claims == (a_record().claims[0].model_copy(update={"nearest": None}),)
    assert kept.case.generation.error and kept.case.generation.latency_ms == 12


def test_a_known_secret_is_masked_whatever_it_looks_like():
    scrub = redactor(["open sesame", "ox"])
    assert scrub("xopen sesame, ox, box") == "x[credential], [credential], box"


def test_an_id_that_begins_like_a_number_is_left_alone():
    assert redact("0123456789ab 4111111111111111ab") == "0123456789ab 4111111111111111ab"


WORDS = st.sampled_from(
    ["pool", "é", "七", "🏊", "2024-03-05", "x" * 70, "@", "a@b", "12", "call me"]
)


@given(st.lists(WORDS | st.sampled_from(PRIVATE), max_size=30))
def test_every_value_is_found_whatever_is_around_it(parts):
    text = ", ".join(parts)
    found = [text[span.start : span.end] for span in find_sensitive(text)]
    assert found == [part for part in parts if part in PRIVATE]
    assert len(redact(text)) == len(text) and redact(redact(text)) == redact(text)


@pytest.mark.parametrize(
    ("store_text", "keeps_words", "keeps_email"),
    [("raw", True, True), (None, True, False), ("none", False, False)],
)
def test_the_file_holds_what_the_setting_allows_and_the_caller_gets_it_all(
    endpoint, llm_grader, tmp_path, store_text, keeps_words, keeps_email
):
    answer = f"Mail {EMAIL} about flumes."
    endpoint.script = rate(faithfulness=1, evidence=answer, reasoning=f"No {EMAIL} or flumes.")
    grader = llm_grader(**{"store_text": store_text} if store_text else {})
    result = grader.grade_sync(**a_body(answer=answer, request_id="r1"))
    grader.close()
    assert result.stored and EMAIL in result.feedback
    on_disk = b"".join(path.read_bytes() for path in tmp_path.glob("tilsit.db*"))
    assert (b"flumes" in on_disk, EMAIL.encode() in on_disk) == (keeps_words, keeps_email)
