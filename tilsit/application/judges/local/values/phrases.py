"""The words that say how values bear on each other, in each language that the judge reads."""

import re

#: Between the ends of a range of weekdays.
THROUGH = re.compile(
    r"\.? ?[-–—] ?| (?:to|through|thru|until) |\.? (?:a|al|hasta(?: el)?|bis|à|au|jusqu'au) "
    r"| ?[~〜～至到] ?|부터 ?|에서 ?|から"
)
WORKING_DAYS = re.compile(
    r"business|working|h[aá]bil|labora[bl]|(?i:werktag|arbeitstag|geschäftstag)|ouvr[éa]"
    r"|영업일|営業日|[营營]業日|营业日|工作[日天]"
)
SPANS_OF_DAYS = re.compile(
    r"\b(?:(?P<work>weekdays?|(?:business|working) days?|días (?:laborables|hábiles)|entre semana"
    r"|(?:werk|wochen)tag(?:s|en?)?|unter der woche|en semaine|jours ouvr(?:és|ables))"
    r"|(?P<rest>week-?ends?|fin(?:es)? de semana|wochenenden?)"
    r"|daily|every day|(?:7|seven) days a week|24/7"
    r"|todos los días|a diario|täglich|jeden tag|tous les jours|7 ?j/7)\b"
    r"|(?P<cjk_work>평일|주중|平日|工作日)|(?P<cjk_rest>주말|[週周]末)|매일|연중무휴|毎日|年中無休|每天|每日",
    re.IGNORECASE,
)
NEXT_TO = re.compile(
    r"\b(?:(?:day|morning) after|(?:next|following) (?:day|morning)|día siguiente|lendemain"
    r"|Folgetag|nächsten Tag)\b|다음 ?날|익일|翌日|次日|第二天|隔天"
    r"|(?P<before>\b(?:(?:day|evening|night) before|previous day|día anterior|víspera|veille"
    r"|Vortag|Vorabend)\b|전날|前日|前一天)"
)
#: Before the date of the day that a case takes place on, in lower case.
TODAY = re.compile(
    r"\b(?:today(?: is|'s date| ?:)|current (?:date|time)|now:|as[ _]of"
    r"|hoy(?: es|:)|fecha (?:actual|de hoy)|heute(?: ist|:)|(?:heutiges|aktuelles) datum"
    r"|aujourd['’]hui|nous sommes le|date du jour)"
    r"|오늘|현재 ?(?:날짜|시각|일시)|[今本]日[はの:：]|現在の?日|今天|[当當]前(?:日期|时间|時間)"
)
#: Round the clock, which other languages put in figures: "24시간", "24 horas".
ALWAYS = re.compile(
    r"\b24 ?[/x×] ?7\b|\b(?:a?round|rund um)[ -](?:the[ -]clock|die uhr)|24 ?h? ?/ ?24|7 ?j ?/ ?7"
    r"|7 ?[x×*] ?24|全天候|연중무휴|年中無休|全年[无無]休|\bevery day\b",
    re.IGNORECASE,
)
#: After a number, or at the end of one in words.
NIGHTS = re.compile(
    r".night| ?(?:noches?|nuit|nacht|nächte|übernachtung|[박泊晚夜])", re.IGNORECASE
)
#: Before a bare number that is an hour, as in "at 7", in lower case.
LEADS_TO_AN_HOUR = re.compile(
    r"(?:\b(?:at|to|until|till|from|by|around|before|after|between|and|my|for) |\d ?[-–] ?)$"
)
#: The same in the languages that count hours up to 24.
LEADS_TO_A_LATE_HOUR = re.compile(r"\b(?:las?|um|ab|bis|gegen|von|zwischen|und|a|y|de) $")
OPENS_A_RANGE = re.compile(r"\d\d?(?: ?[-–] ?| to )\d")
#: Before a count that leaves one out.
OTHERS = (
    r"(?:\b(?:other|remaining|otr[oa]s|anderen|übrigen|restlichen) "
    r"|나머지 ?|残りの?|他の|其[他余餘]|另外)"
)
#: After a Chinese, Japanese or Korean number that counts kinds or items.
KINDS = re.compile(r" ?(?:가지|종|곳|군데|개|[つ種种个個項项類类款])")
#: Says that a percentage is taken off a price.
DISCOUNT = re.compile(
    r"\boff\b|discount|\bsave|descuento|rabatt|réduction|remise|할인|引き|割引|オフ", re.IGNORECASE
)
#: Before the last item of a list.
LAST_ITEM = re.compile(
    r",? (?:and|or|&|y|e|o|und|oder|sowie|et|ou|및|또는|그리고) |[和及与與或と]|[와과] "
)
