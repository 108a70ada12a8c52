"""Which words count as the same, and which texts as English."""

import pytest

from tilsit.application.judges.local.terms import terms
from tilsit.text.language import is_not_english


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("07:30", "7.30", True),
        ("$1,200.00", "1200", True),
        ("twelve lanes", "12 lane", True),
        ("the 5th café", "the fifth Cafe", True),
        ("isn't opening", "is not open", True),
        ("100", "10", False),
        ("2.05", "2.5", False),
    ],
)
def test_terms_ignore_spelling_but_not_amounts(one, other, same):
    assert ([t.stem for t in terms(one)] == [t.stem for t in terms(other)]) is same


@pytest.mark.parametrize(
    ("text", "foreign"),
    [
        ("Das Schwimmbad öffnet werktags um 07:30.", True),
        ("La piscina abre a las 07:30 entre semana.", True),
        ("Elle ouvre à 7h30 en semaine.", True),
        ("수영장은 평일 07:30에 엽니다.", True),
        ("泳池工作日07:30开放。", True),
        ("Lockers take one coin.", False),
        ("Gabriel García Márquez", False),
        ("pool hours weekend", False),
        ('{"order_id": 88412, "status": "shipped", "carrier": "DHL"}', False),
        ("The word for pool is 泳池 in Chinese.", False),
    ],
)
def test_only_prose_in_another_language_is_foreign(text, foreign):
    assert is_not_english(text) is foreign
