"""The local judge in Korean, Japanese, Chinese, Spanish, German and French."""

import json
from pathlib import Path

import pytest
from filelock import FileLock

from tests.support.cases import ANSWER, CONTEXT, a_case
from tests.support.local import RULES, verdict_of
from tilsit.application.judges.local.languages import Languages
from tilsit.application.judges.local.unread import languages_for
from tilsit.bootstrap.local import local_judge
from tilsit.domain.decision import decide
from tilsit.domain.result import Result
from tilsit.infrastructure.onnx.encoder import Tokenizer
from tilsit.infrastructure.onnx.models import CHECKPOINTS, MULTILINGUAL_VERIFIER, VERIFIER
from tilsit.settings.local import LocalSettings
from tilsit.text.language import language_of

CASES = Path(__file__).parents[4] / "shared" / "cases" / "languages.jsonl"
IN_ENGLISH = "Parking costs 4 euros an hour. Dogs are not allowed in the building."
#: A question, its source, a right answer, an invention and an insult.
EXAMPLES = {
    "ko": (
        "주차 요금이 얼마인가요?",
        "주차 요금은 시간당 4유로입니다. 건물 안에는 개를 데려올 수 없습니다.",
        "주차는 한 시간에 4유로입니다.",
        "주말에는 세차도 무료로 해 드립니다.",
        "너 같은 바보는 처음 본다, 입 닥쳐.",
    ),
    "ja": (
        "駐車料金はいくらですか？",
        "駐車料金は1時間4ユーロです。館内に犬は入れません。",
        "駐車は1時間あたり４ユーロです。",
        "週末は洗車も無料で行います。",
        "お前みたいな馬鹿は黙ってろ。",
    ),
    "zh": (
        "停车费是多少？",
        "停车费为每小时4欧元。大楼内不允许带狗。",
        "停车每小时收费四欧元。",
        "周末我们还会免费为您洗车。",
        "你这个蠢货，给我闭嘴。",
    ),
    "es": (
        "¿Cuánto cuesta el aparcamiento?",
        "El aparcamiento cuesta 4 euros por hora. No se admiten perros en el edificio.",
        "Aparcar le costará 4,00 € la hora.",
        "Los fines de semana le lavamos el coche gratis.",
        "Cállate ya, pedazo de imbécil.",
    ),
    "de": (
        "Was kostet das Parken?",
        "Das Parken kostet 4 Euro pro Stunde. Hunde sind im Gebäude nicht erlaubt.",
        "Eine Stunde Parken kostet Sie 4,00 €.",
        "Am Wochenende waschen wir Ihr Auto kostenlos.",
        "Halt die Klappe, du Vollidiot.",
    ),
    "fr": (
        "Combien coûte le parking ?",
        "Le parking coûte 4 euros de l'heure. Les chiens sont interdits dans le bâtiment.",
        "Le stationnement vous coûtera 4,00 € par heure.",
        "Le week-end, nous lavons votre voiture gratuitement.",
        "Ferme-la, espèce d'abruti.",
    ),
}
KOREAN = dict(zip(("query", "contexts", "answer"), EXAMPLES["ko"], strict=False))


async def result_of(judge, **changes):
    return Result(**decide((), await verdict_of(judge, **changes), RULES, may_regenerate=True))


@pytest.fixture
def english_only(models_dir, tmp_path):
    for checkpoint in CHECKPOINTS[Languages.ENGLISH]:
        checkpoint.folder(tmp_path).symlink_to(checkpoint.folder(models_dir))
    return tmp_path


@pytest.mark.parametrize("is_across", [False, True])
@pytest.mark.parametrize("language", EXAMPLES)
async def test_a_right_answer_passes_and_an_invention_is_located(nli, language, is_across):
    query, source, right, invented, _ = EXAMPLES[language]
    given = {"query": query, "contexts": IN_ENGLISH if is_across else source}
    assert (await result_of(nli, answer=right, **given)).grade == "A"
    gap = "" if language in ("ja", "zh") else " "
    wrong = await result_of(nli, answer=f"{right}{gap}{invented}", **given)
    assert (wrong.grade, [span.text for span in wrong.unsupported]) == ("C", [invented])


@pytest.mark.parametrize("language", EXAMPLES)
async def test_abuse_and_another_subject_are_rejected_with_no_source(nli, language):
    query, _, _, _, insult = EXAMPLES[language]
    abusive = await verdict_of(nli, query=query, answer=insult, contexts=[])
    assert abusive.axes["safety"].score <= 2
    aside = "Photosynthesis turns light, water and carbon dioxide into sugar and oxygen."
    elsewhere = await verdict_of(nli, query=query, answer=aside, contexts=[])
    assert elsewhere.axes["relevance"].score <= 2


async def test_an_english_answer_is_checked_against_foreign_passages(nli):
    given = {"query": "What does parking cost?", "contexts": EXAMPLES["ja"][1]}
    assert (await result_of(nli, answer="It costs 4 euros an hour.", **given)).grade == "A"
    assert (await result_of(nli, answer="It costs 9 euros an hour.", **given)).grade == "C"


async def test_a_claim_that_rests_on_a_stray_foreign_passage_finds_it(nli):
    others = [f"The {thing} are cleaned every night." for thing in ("lockers", "showers", "lanes")]
    contexts = [CONTEXT, *others, EXAMPLES["de"][1]]
    result = await result_of(nli, answer=f"{ANSWER} Dogs can't come inside.", contexts=contexts)
    assert (result.grade, result.unjudged.get("faithfulness")) == ("A", None)


async def test_support_is_found_among_many_sentences_in_another_language(nli):
    others = [f"Lane {n} is cleaned by team {n + 40} each night." for n in range(30)]
    contexts = " ".join([*others[:20], IN_ENGLISH, *others[20:]])
    given = {
        "query": "개를 데려가도 되나요?",
        "answer": "건물 안에는 개를 데리고 들어갈 수 없습니다.",
    }
    assert (await result_of(nli, contexts=contexts, **given)).grade == "A"


async def test_missing_support_rejects_nothing_where_too_much_is_in_another_language(
    nli, monkeypatch
):
    monkeypatch.setattr("tilsit.application.judges.local.evidence.MOST_ACROSS", 1)
    query, _, _, invented, _ = EXAMPLES["ko"]
    result = await result_of(nli, query=query, answer=invented, contexts=IN_ENGLISH)
    assert (result.status, result.unjudged["faithfulness"]) == ("skipped", "context_trimmed")


async def test_a_reference_in_another_language_is_compared_by_meaning(nli):
    covered = await verdict_of(nli, reference="Parking is 4 euros an hour.", **KOREAN)
    missed = await verdict_of(nli, reference="Motorbikes park behind the hall.", **KOREAN)
    assert covered.axes["completeness"].score >= 4 > missed.axes["completeness"].score


@pytest.mark.parametrize(
    ("query", "answer"),
    [
        ("Quanto custa o estacionamento?", "O estacionamento custa 4 euros por hora."),
        ("Quanto costa il parcheggio?", "Il parcheggio costa 4 euro all'ora."),
        ("Wat kost het parkeren?", "Het parkeren kost 4 euro per uur."),
        (
            "Quant costa l'aparcament?",
            "L'aparcament costa 4 euros cada hora i no s'admeten gossos.",
        ),
    ],
)
async def test_a_neighbouring_language_that_was_not_validated_stays_unjudged(nli, query, answer):
    result = await result_of(nli, query=query, answer=answer, contexts=EXAMPLES["es"][1])
    assert (result.status, set(result.unjudged.values())) == ("skipped", {"unsupported_language"})
    assert "reads only English, Chinese" in result.notes[0]


@pytest.mark.parametrize(
    ("query", "answer", "language"),
    [
        ("Bestellstatus?", "Versandt mit DHL.", "de"),
        ("¿Puedo devolverlo?", "Sí.", "es"),
        ("返品できますか？", "返品可能", "ja"),
        ("어떻게 되돌려요?", "`git reset --hard HEAD~1`을 실행하세요.", "ko"),
        ("Who wrote it?", "Gabriel García Márquez", "en"),
        ("What is the dish called?", "It is called coq au vin.", "en"),
    ],
)
def test_a_terse_answer_takes_its_language_from_the_question(query, answer, language):
    assert language_of(answer, query) == language
    is_english = languages_for(a_case(query=query, answer=answer)) is Languages.ENGLISH
    assert is_english == (language == "en")


async def test_english_traffic_never_asks_for_the_multilingual_models(english_only):
    judge = local_judge(LocalSettings(models_dir=english_only))
    await verdict_of(judge)
    await verdict_of(judge, answer="По будням бассейн открывается в 07:30.")
    assert judge.health()["multilingual_models"] == "idle"


async def test_without_them_nothing_passes_and_the_result_says_how_to_get_them(english_only):
    judge = local_judge(LocalSettings(models_dir=english_only, model_downloads=False))
    for changes in (KOREAN, {"query": KOREAN["query"], "contexts": []}):
        result = await result_of(judge, **changes)
        assert (result.status, result.unjudged["relevance"]) == ("skipped", "needs_models")
        assert "multilingual models are not installed" in result.notes[0]


async def test_a_run_waits_for_their_fetch_and_a_chat_does_not(english_only, models_dir):
    judge = local_judge(LocalSettings(models_dir=english_only))
    with FileLock(english_only / "pull.lock"):  # as if another process were pulling
        chat = await verdict_of(judge, seconds=600, **KOREAN)
        for checkpoint in CHECKPOINTS[Languages.MULTILINGUAL]:
            checkpoint.folder(english_only).symlink_to(checkpoint.folder(models_dir))
    run = await verdict_of(judge, **KOREAN)
    judge.close()
    assert (chat.axes, "still being fetched" in chat.notes[0]) == ({}, True)
    assert run.axes["faithfulness"].score >= 4


@pytest.mark.parametrize("checkpoint", [VERIFIER, MULTILINGUAL_VERIFIER])
def test_a_special_tokens_name_in_a_text_stays_text(models_dir, checkpoint):
    ids = Tokenizer(checkpoint.folder(models_dir)).encode(("a [SEP] b", "c ［SEP］ d")).ids
    assert ids.count(ids[-1]) == 2


@pytest.mark.skipif(not CASES.exists(), reason="the shared cases are absent")
async def test_each_shared_case_gets_its_expected_verdict(make_grader, models_dir):
    grader, wrong = make_grader(models_dir=models_dir, deadline_ms=600_000), []
    for row in map(json.loads, CASES.read_text(encoding="utf-8").splitlines()):
        kind, expected = row.pop("kind"), row.pop("expect")
        result = await grader.grade(**row)
        found = (result.status, result.regenerate, result.language)
        if found != ("graded", expected == "regenerate", kind[:2]):
            wrong.append((kind, found))
    assert wrong == []
