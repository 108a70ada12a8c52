"""The wording of an answer that says it doesn't know, in seven languages.

Many answers are never judged claim by claim, so an abstention is known by its grammar too.
"""

from tilsit.domain.cues import Cue

_SOURCE = """(?:context|passage|source|document|documentation|article|material|text|information|
    knowledge.base|database|help.(?:page|cent(?:er|re))|faq)s?"""
_KNOWLEDGE = "(?:information|info|details|specifics|data|knowledge|mention|answer|idea)"
_NOT = r"(?:n['’]?t|\bnot|\bcannot|\bunable)"
_FEW_WORDS = r"\b(?: [\w'’]+){0,4}? ?"
_GAP = r"[^.!?。\n]{0,60}?"
_SHORT_GAP = r"[^.!?。，\n]{0,20}?"

ABSTAINS = Cue(
    rf"""\b(?:I|we){_FEW_WORDS}(?:['’]\w+ )?\w*{_NOT}(?: able)?(?: to)?(?: \w+ly)? (?:
        know|sure|certain|aware|answer|say|tell|confirm|determine|(?:find|locate)(?! your)|
        (?:have|see|provide|give|offer){_FEW_WORDS}{_KNOWLEDGE})\b|
    \bunable to (?:answer|determine)|
    \b(?:no|not enough|insufficient|lack)(?: \w+){{0,2}}? {_KNOWLEDGE} (?:
        about|on|of|regarding|is|in)\b|
    \b{_SOURCE}{_FEW_WORDS}\w*{_NOT}(?: \w+ly)? (?:
        mention|say|contain|provide|include|specify|cover|state|address|answer)|
    (?:{_NOT}|\bnothing){_FEW_WORDS}\b(?:in|by|from) (?:
        the|my|our|these)(?: \w+){{0,2}}? {_SOURCE}\b""",
    latin=rf"""\bno (?:lo )?(?:sé|sabría)\b|\bno (?:me consta|estoy segur)|\bdesconozco\b
    |\bno (?:[tl]e )?(?:lo )?(?:puedo|podemos|he podido|pude) (?:responder|contestar|confirmar|decir
    |asegurar|precisar|dar\w* una respuesta)|\bno (?:tengo|tenemos|dispon(?:go|emos)|cuento
    |encuentro|encontré|veo|hay|he (?:encontrado|podido encontrar))
    (?: \w+){{0,3}}? (?:informaci[oó]n|datos?|detalles?|constancia|nada)\b(?! (?:de )?[ts]u\b)
    |\b(?:document|informaci|contexto|fuente|texto|material){_GAP}\bno (?:se )?(?:menciona|indica
    |especifica|dice|detalla|aclara|figura|aparece|habla)|\bno (?:figura|aparece|consta
    |se (?:menciona|indica|especifica))n?{_GAP}\ben (?:\w+ ){{1,2}}(?:document|informaci|contexto
    |fuente|texto|material)|\b(?:weiß ich|ich weiß)(?: \w+){{0,3}}? nicht\b
    |\bmir (?:\w+ ){{0,2}}nicht (?:bekannt|sicher)|\b(?:ich|wir)\b{_GAP}\bnicht(?:s
    | \w+)? (?:beantworten|sagen|bestätigen)|\b(?:ich|mir|uns|unterlagen|dokument\w*|kontext
    |quellen?|text|dazu|darüber)\b{_GAP}\b(?:keine(?: \w+){{0,2}}? (?:information|angabe|auskunft
    |antwort)|nichts (?:dazu|darüber|gefunden|zu\b))|\b(?:unterlagen|dokument\w*|kontext|quellen?
    |informationen)\b{_GAP}\b(?:nichts|nicht (?:\w+ )?(?:erwähnt|hervor|angegeben|genannt))\b
    |\bje ne (?:le )?sais pas|\bje (?:l['’])?ignore\b|\bje ne suis pas (?:sûr|certain)
    |\b(?:je|nous) ne (?:peux|pouvons|saurais|suis)(?: \w+)? (?:pas )?(?:en mesure de )?
    (?:vous |te |y |le )*(?:répondre|confirmer|dire|renseigner|donner de réponse)
    |\b(?:je|nous) n(?:['’]a\w+|e (?:dispos|trouv|voi)\w+) (?:\w+ )?(?:pas|aucune?)
    (?: [\w'’]+){{0,2}}? (?:d['’])?(?:information|renseignement|précision|détail|donnée|indication
    |réponse)|\b(?:document|information|contexte|source|texte|extrait){_GAP}\bn(?:e |['’])
    (?:le |en )?(?:donne|mentionne|précise|indique|di[st]|parle|aborde)\w* (?:pas|rien|aucun)
    |\b(?:pas|rien)\b{_GAP}\bdans (?:l[ae]s?|m[ae]s?|nos|ces?) (?:document|informations|contexte
    |sources|extraits)""",
    cjk=rf"""모르겠|모릅니다|알(?:지 못| 수(?:가|는)? 없)|(?:답변?|말씀|안내|확답
    |확인)[을를]? ?(?:해 ?)?드(?:리기[가는]? (?:어렵|어려|힘)|릴 수[가는]? 없)
    |(?:정보|내용|언급|자료|안내|설명)[가는이은을를도] ?(?:\S+ )?(?:없|찾(?:을 수 없|지 못)
    |확인(?:되지|할 수 없)|[가갖]\S* 있지 않)|(?:나와|명시되어|언급되어|기재되어|적혀) ?있지 않
    |(?:分|わ)か(?:りません|りかね|らないです)|(?:お答え|回答|ご案内)
    (?:することが|は|が)?(?:でき(?:ません|かね)|いた?しかね)|(?:情報|記載|記述
    |言及)[がはもを]{_SHORT_GAP}(?:ありません|ございません|見(?:つか|当た)りません|持ち合わせて
    |確認できません)|からは?(?:判断|確認)できません|(?:記載|言及)されて(?:い|おり)ません
    |書かれて(?:い|おり)ません|我(?:们|們)?(?:也|还|還|暂时|暫時|目前|并|並)?不(?:太)?(?:知道|清楚
    |[确確]定|了解)|[无無]法{_SHORT_GAP}(?:回答|答[复覆]|[确確][认認定]|告知)
    |(?:[没沒]有|未|[暂暫][无無]|[找查]不到)(?:能?[找查]到)?(?![您你]的){_SHORT_GAP}(?:信息|資訊
    |[资資]料|[说說]明|相[关關][内內]容)|(?:[没沒]有?|未)(?:提[到及]|[写寫]明)""",
)
