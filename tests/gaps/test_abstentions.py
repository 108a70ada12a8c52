"""Abstentions in six languages, and the plain denials that look like them."""

import pytest

from tests.support.site import a_record
from tilsit.application.gaps.signs import sign_in


@pytest.mark.parametrize(
    ("abstention", "denial"),
    [
        ("제공된 문서에는 주차에 관한 내용이 없습니다.", "주차장은 따로 없습니다."),
        ("その点は資料に記載がございません。", "駐車場はございません。"),
        ("抱歉，資料中沒有提到停車場。", "我们没有停车场，也不收现金。"),
        ("No tengo información sobre el aparcamiento.", "No tenemos aparcamiento."),
        ("Dazu liegen mir leider keine Angaben vor.", "Wir haben keine Parkplätze."),
        ("Je n'ai pas d'information sur le parking.", "Nous n'avons pas de parking."),
    ],
)
def test_an_abstention_is_a_gap_and_a_denial_is_none(abstention, denial):
    signs = [sign_in(a_record(answer=answer)) for answer in (abstention, denial)]
    assert signs == ["abstained", None]
