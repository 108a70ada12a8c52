"""Telling pasted passages from plain chat, in six languages."""

from typing import NamedTuple

import pytest

from tilsit.domain.case import Case
from tilsit.domain.material import Material, asks_for_a_change, needs_support


class Wording(NamedTuple):
    persona: str
    label: str
    pointer: str
    passage: str
    question: str
    aside: str
    personal: str
    summarise: str
    change: str


WORDINGS = {
    "ko": Wording(
        "당신은 서점 상담원입니다. 반품 기간을 물으면 친절하게 답하세요.",
        "참고 문서:",
        "아래 내용을 바탕으로 답하세요.",
        "반품 기간은 수령 후 30일입니다. 할인 상품은 돌려받지 않습니다.",
        "반품 기간은 며칠인가요",
        "호주의 수도는 어디인가요?",
        "제가 산 책의 반품 기간이 지났어요.",
        "다음 글을 요약해 줘.",
        "영어로 번역해 주세요.",
    ),
    "ja": Wording(
        "あなたは書店の案内係です。返品期間を聞かれたら丁寧に答えてください。",
        "コンテキスト：",
        "以下の情報をもとに答えてください。",
        "返品期間は到着後30日です。セール品は対象になりません。",
        "返品期間はいつまでですか。",
        "カナダの首都はどこですか？",
        "私の本は返品期間が過ぎました。",
        "次の文章を要約してください。",
        "英語に翻訳してください。",
    ),
    "zh": Wording(
        "你是书店的客服。请礼貌地说明退货期限。",
        "【參考資料】",
        "请根据以下内容回答。",
        "退货期限是收货后30天。特价商品不在此列，运费由买家承担。",
        "退货期限是多久？",
        "加拿大的首都是哪里？",
        "我的书过了退货期限。",
        "总结一下这段话。",
        "帮我翻译成英文。",
    ),
    "es": Wording(
        "Eres el asistente de una librería. Explica el plazo de devolución con amabilidad.",
        "Contexto:",
        "Usa la siguiente información.",
        "El plazo de devolución es de 30 días. Los saldos no se admiten.",
        "¿Cuál es el plazo de devolucion?",
        "¿Cuál es la capital de Canadá?",
        "Mi libro está fuera del plazo de devolución.",
        "Resume este texto.",
        "Tradúcelo al inglés.",
    ),
    "de": Wording(
        "Du bist der Assistent einer Buchhandlung. Erkläre die Frist für die Rückgabe freundlich.",
        "Kontext:",
        "Antworte anhand der folgenden Informationen.",
        "Die Frist für die Rückgabe beträgt 30 Tage. Reduzierte Ware ist ausgeschlossen.",
        "Was ist die Frist für die Rückgabe?",
        "Was ist die Hauptstadt von Kanada?",
        "Ich habe die Frist für die Rückgabe verpasst.",
        "Fasse den Text kurz zusammen.",
        "Kannst du das ins Englische übersetzen?",
    ),
    "fr": Wording(
        "Tu es l'assistant d'une librairie. Explique le délai de retour avec courtoisie.",
        "Contexte\u00a0:",
        "Réponds à partir des informations ci-dessous.",
        "Le délai de retour est de 30 jours. Les articles soldés sont exclus.",
        "Quel est le délai de retour ?",
        "Quelle est la capitale du Canada ?",
        "J'ai dépassé le délai de retour.",
        "Résume ce texte.",
        "Traduis en anglais.",
    ),
}
in_each_language = pytest.mark.parametrize("it", WORDINGS.values(), ids=WORDINGS)


def needs(query, system=None):
    return needs_support(Case(query=query, answer="OK", system=system), "auto")


@in_each_language
def test_pasted_passages_need_support_under_a_prompt_in_any_language(it):
    for lead in (it.label, it.pointer, "Context:", ""):
        assert needs(it.question, f"{it.persona}\n{lead}\n{it.passage}")
        assert needs(f"{lead}\n{it.passage}\n{it.question}")
    assert needs(f"{it.summarise}\n{it.passage}")


@in_each_language
def test_a_label_presents_english_passages_too(it):
    for lead in (it.label, it.pointer):
        case = Case(query=it.question, answer="OK", system=f"{it.persona}\n{lead}\nReturns close.")
        assert "Returns close." in Material.of(case).presented


@in_each_language
def test_a_persona_the_users_own_story_and_a_text_to_change_are_no_material(it):
    assert not needs(it.question, it.persona)
    assert not needs(it.aside, f"{it.persona}\n{it.label}\n{it.passage}")
    assert not needs(f"{it.personal}\n{it.question}")
    assert not needs(f"{it.change}\n{it.label}\n{it.passage}")
    assert asks_for_a_change(it.change)
    assert not asks_for_a_change(it.question)
