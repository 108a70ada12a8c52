"""The wording by which a message shows what its parts are for, in seven languages.

A prompt may be in one language and its passages in another, so a cue is looked for in all of them.
No Spanish, German or French wording here may be usual in English.
"""

import re

from tilsit.text.patterns import pattern


class Cue:
    """A pattern in seven languages.

    `latin` is Spanish, German and French, and `cjk` is Korean, Japanese and Chinese.
    """

    def __init__(self, english: str, *, latin: str, cjk: str) -> None:
        self._sources = f"(?m){english}|{latin}", f"(?m){english}|{latin}|{cjk}"
        self._compiled: dict[str, re.Pattern[str]] = {}

    def search(self, text: str) -> re.Match[str] | None:
        source = self._sources[not text.isascii()]
        if source not in self._compiled:  # compiling them all would slow every start
            self._compiled[source] = pattern(source)
        return self._compiled[source].search(text)


_SOURCE = """(?:context|sources?|documents?|docs?|documentation|passages?|excerpts?|articles?|faq
    |knowledge(?: base)?|kb|search results?)"""
_LATIN_SOURCE = """(?:contexto|fuentes?|documentos?|documentación|pasajes?|fragmentos?
    |base de conocimientos?|resultados de (?:la )?búsqueda
    |kontext(?:e?s|informationen)?|quellen|dokument(?:en?|s|ation)?|ausz[uü]gen?|auszug
    |wissens(?:basis|datenbank)|suchergebnissen?
    |contexte|extraits?|base de connaissances?|résultats de (?:la )?recherche)"""
_CJK_SOURCE = """(?:[컨콘]텍스트|문맥|문서|자료|출처|지문|본문|검색 ?결과|지식 ?베이스|faq
    |(?:참고|관련) ?(?:정보|내용)|コンテ[キク]スト|文脈|ドキュメント|文書|出典|ナレッジ(?:ベース)?
    |(?:参[考照]|関連)情報|上下文|文[档檔]|(?<![个個]人)[资資]料|[来來]源|知[识識][库庫]
    |[检檢検搜][索尋][结結]果
    |(?:[参參]考|已知|相[关關]|背景)(?:信息|資訊|[内內]容|知[识識]))"""
_QUALIFIED = r"(?: (?:relevantes?|recuperados?|pertinente?s?|fournis?|de r[eé]f[eé]renc\w+))?"
_NUMBER = r"(?: ?\d{1,3})?"

#: A heading or a tag that presents what follows as a source.
HEADING = Cue(
    rf"\b{_SOURCE}(?: [0-9]{{1,3}})?:|<{_SOURCE}\b|^(?:#+ [\w ]{{0,20}})?{_SOURCE}$",
    latin=rf"""\b(?:{_LATIN_SOURCE}|quelle|{_SOURCE}(?=[^:])){_QUALIFIED}{_NUMBER}[^\S\n]?:
    |<{_LATIN_SOURCE}\b|^(?:#+ [\w ]{{0,20}})?{_LATIN_SOURCE}{_QUALIFIED}$""",
    cjk=rf"""{_CJK_SOURCE}{_NUMBER}(?:如下)?\** ?[:：]|{_SOURCE}{_NUMBER}：
    |(?:^(?:#+ |[■◆] ?)?|[<\[【])(?:\w{{1,4}} ?)?{_CJK_SOURCE}{_NUMBER}(?:$|[>\]】])""",
)
#: A label that sets the question apart, so that what stands before it is its source.
QUESTION_LABEL = Cue(
    r"\n(?:user )?(?:question|query):",
    latin=r"""\n(?:pregunta|consulta|(?:nutzer|benutzer|kunden)?(?:an)?frage|question|requête)
    (?: de[ls]? (?:l['’])?\w{1,12})?[^\S\n]?:""",
    cjk=r"""\n(?:#+ |[\[【])?(?:사용자 ?|고객 ?|ユーザーの?|用[户戶]的?)?(?:질문|質問|[问問][题題]
    |提[问問])(?: ?[:：\]】]|$)""",
)
#: A request to go by a source.
POINTER = Cue(
    rf"""\b(?:{_SOURCE}|information) (?:below|above)|\bfollowing information
    |\b(?:according to|based on|using|use|from) (?:the|this|these) (?:\w+ ){{0,2}}{_SOURCE}\b
    (?! of (?:the|this|our) (?:conversation|chat))""",
    latin=rf"""\b(?:siguientes?|folgende[nmrs]?|(?:unten|oben) ?stehende[nmrs]?
    |obige[nmrs]?)\s(?:{_LATIN_SOURCE}|informaci[oó]n|informationen)\b
    |\b(?:{_LATIN_SOURCE}|documents?|sources?|passages?|informaci[oó]n
    |informations?)\s(?:siguientes?|de abajo|a continuaci[oó]n|proporcionad[oa]s?(?! por)
    |ci-dess[ou]+s|suivante?s?|fournie?s?(?! par))\b|\b(?:seg[uú]n|bas[aá]ndo[ts]e|a partir
    |us(?:a|ando)|utiliza(?:ndo)?|anhand|laut|basierend auf|auf (?:basis|grundlage)|nutze|verwende
    |selon|d['’]après|à partir|à l['’]aide|utilise[z]?|[tv]\w+ (?:bas
    |appuy)ant) (?:\w+ ){{0,3}}(?:{_LATIN_SOURCE}|documents?)\b(?! de (?:la |esta |cette )?conversa
    | de[rs] (?:gespräch|unterhaltung))""",
    cjk=rf"""(?<![가-힣])(?:아래|다음|위|주어진|제공된|검색된)의? ?(?:참고 ?)?(?:{_CJK_SOURCE}|정보)
    |(?:아래|다음|위)의? ?(?:내용|글)[을를만에] ?(?:바탕|참고|근거|기반|보고)
    |(?<!대화 )(?<!대화의 ){_CJK_SOURCE}[을를만에]+ ?(?:바탕|참고|참조|근거|기반)
    |(?:以下|下記|上記|次|与えられた|提供された)の?(?:参考)?(?:{_CJK_SOURCE}|情報)
    |(?:(?<!会話の){_CJK_SOURCE}|(?:以下|下記|上記|次)の(?:内容|文章))
    (?:のみ|だけ)?(?:に基づ|を(?:もと|元|基|参考)に)|(?:以下|下面|下列|以上|上述|(?<![户戶])提供
    |[给給]定)的?(?:[参參]考)?(?:{_CJK_SOURCE}|信息|資訊)|(?:根[据據]|依[据據]|基[于於])
    (?:[^，。\n对對]{{0,6}}{_CJK_SOURCE}|(?:以下|下[面列]|以上|上述)的?[内內]容)""",
)
_PLEASE_JA = r"(?:くだ|下さ|ほし|欲し|もら|くれ|いただ|[。：:！!\s]|$)"
SUMMARISE = Cue(
    r"\bsummar[iy]|\btl;?dr\b|\b(?:key|main) (?:points|takeaways)\b",
    latin=r"""\b(?:res[uú]m(?:en|elo|ela|eme|ir\w*)|resum[ea] (?:el|l[ao]s?|est[aeo]s?|en)
    |puntos (?:clave|principales)|zusammen(?:zu)?fass\w+|fass\w* [^.\n]{0,80}zusammen|kernaussagen
    |résume[rz]?|(?:un|le) résumé|points (?:clés|principaux))\b""",
    cjk=rf"""요약|간추려|(?:핵심|요점)[만을 ]|要約|要[点點]|まとめて{_PLEASE_JA}|[总總][结結]|摘要
    |概括""",
)
#: A request to write or change a text.
CHANGE = Cue(
    r"""(?:^|[.?!,:] |\b(?:please|you|and|me|i) )(?:fix|debug|refactor|re-?write|rephrase|reword
    |edit|proofread|correct|improve|polish|shorten|change|convert|translate|turn|make|write
    |draft|reply|respond|review)\b""",
    latin=r"""(?:^|[.?!,:] |¿|\b(?:favor|puedes?|podrías?|me|y|a|bitte|und|tu|vous|et|à|pla[iî]t) )
    (?:(?:corr[ií]ge|arr[eé]gla|(?:re)?escr[ií]be|reformula|trad[uú]ce|mej[oó]ra|ac[oó]rta|c[aá]mbia
    |convi[eé]rte|red[aá]cta|rev[ií]sa|haz|corregi|(?:re)?escribi|traduci
    |converti)r?(?:me)?(?:l[oa])?|(?:korrigier|übersetz|verbesser|kürz|formulier|schreib|überarbeit
    |verfass|änder|mach|wandl)(?:e|en sie)?|(?:corrig|reformul|amélior|rédig|modifi)e[rz]?
    |(?:tradui|(?:ré)?écri|reli)(?:s|re|[sv]ez)|raccourci(?:s|r|ssez)|transforme[z]?|convertis)\b
    |\b(?:kannst du|könntest du|könn?t?en sie|bitte) [^.?\n]{0,80}(?:korrigieren|übersetzen
    |verbessern|kürzen|formulieren|schreiben|überarbeiten|verfassen)\b""",
    cjk=rf"""(?:(?:수정|번역|교정|첨삭|변환|작성|검토|리뷰|리팩[터토]링|답장|영작) ?(?:좀 )?(?:해
    |부탁)|고쳐|다듬어|바꿔|줄여|만들어|(?<![가-힣])써) ?(?:줘|주[세실시]|줄|봐|드|[.:]|$)
    |(?:(?:修正|翻訳|[英和]訳|添削|校正|変換|作成|レビュー|リファクタリング|返信|短く|丁寧に)を?して
    |[直訳]して|書いて|[換変]えて|作って){_PLEASE_JA}|(?:修正|翻訳|添削|校正|レビュー)をお願い
    |(?:^|[。，：？！]|[请請]你?|[帮幫][我忙]|[把将將][^。\n]{{1,30}}?)
    (?:修改|修[复復]|改[写寫成得一]|重[写寫构構]|[润潤]色|翻[译譯]|校[对對]|[缩縮]短|[转轉][换換]
    |起草|回[复覆]|[写寫])""",
)
#: A sentence about the assistant, or an order to it.
CONDUCT = Cue(
    r"""\A[\W\d]*(?:you(?:r (?:name|role|job|task|goal))|you(?:'re| are| were| work| help| answer
    | write| must| should| specialis?z?e)|i am|act|always|answer|ask|avoid|be|do not|don't
    |explain|focus|give|help|if|include|keep|make|never|offer|only|please|prefer|provide
    |recommend|refuse|reply|respond|show|speak|stay|suggest|use|when|write)\b
    |\b(?:the (?:assistant|user)|your (?:answers?|responses?|replies))\b""",
    latin=r"""\A[\W\d]*(?:(?:tú |vos )?(?:eres|sos|debes|trabajas|ayudas|respondes)|usted es
    |te llamas|tu (?:nombre|tarea|función|papel|objetivo|trabajo)|actúa|respond[aeé]|contest[aá]|sé
    |mantén|evita|ayuda|explica|habla|escribe|ofrece|incluye|recomienda|sugiere|trata|tutea|utiliza
    |(?-i:[Uu]s[aá]) [a-z]+(?<!and)|no (?:des|\w{2,}[ae]s)(?= (?:nada|nunca|de|el|l[ao]s?|una?|datos
    |informaci))|no inventes|nunca|siempre|por favor|si (?:no|el|la|te|alguien)
    |du (?:bist|heißt|hilfst|arbeitest|sollst|musst|darfst|\w*antwortest)|sie sind (?:eine?|der|die)
    |(?:dein|ihr)e? (?:name|aufgabe|rolle|ziel)|(?:be)?antworte|sei|bleibe?|verwende|(?:be)?nutze
    |gib|hilf|erkläre?|erfinde|schreibe?|sprich|vermeide|halte?(?= d)|duze|sieze|empfiehl
    |(?!k[öo]nnen)\w+en sie|bitte|immer|nie(?:mals)?|(?:wenn|falls) (?:du|etwas|jemand)
    |tu (?:es|t['’]appelles|dois|aides|réponds|[tv]\w+oies|travailles)|vous (?:êtes|aidez|répondez)
    |(?:ton|ta|votre) (?:nom|rôle|tâche|mission|objectif)|réponds|sois|reste|utilise|évite|explique
    |donne|parle|écris|tutoie|vouvoie|(?:répond|soy|rest|utilis|évit|expliqu|donn|parl|aid|propos
    |veuill)ez|n(?:e |['’])\w+ (?:jamais|rien)|ne \w+ pas|toujours|si (?:tu|vous ne))\b
    |\b(?:[ae]l (?:asistente|usuario)|[ts]us respuestas|de[rnm] (?:assistent|(?:be)?nutzer)
    |deine antwort(?:en)?|l['’](?:assistant|utilisateur)|[tv][eo]s réponses)\b""",
    cjk=r"""\A[\W\d]*(?:당신[은의]|너[는의]|넌 |あなた[はの]|[你您](?:是|叫
    |的(?:名字|任[务務]|角色|[职職][责責]|目[标標]))|你(?:必[须須]|[应應]|需要|要|只|不
    |[负負][责責])|[请請]|不要|切勿|[务務]必|始[终終]|保持|避免|扮演|作[为為]一)
    |(?:세요|시오|[해하]라|[할말] 것|줘|지 ?마|ください|下さい|なさい|(?:する|ない)こと|ないで
    |[しえっ]て)\W*\Z|(?:답변|대답|응답|답)(?:합니다|한다|해|하[고되며])|존댓말|반말|말투|어시스턴트
    |챗봇|(?:回答|応答|返答)(?:し|する|は)|答え[るまて]|敬語|口調|アシスタント|回答|[语語][气氣]
    |助手""",
)
#: A question with no question mark, and no full stop either.
UNMARKED_QUESTION = Cue(
    r"""\A(?:is|are|was|do|does|did|can|could|will|would|should|what|when|where|who|which|why|how)\b
    [^.]*\Z""",
    latin=r"""\A(?:qu[eé]|cu[aá](?:ndo|l|nt[oa]s?)|d[oó]nde|c[oó]mo|quién|puedo|wann|wo|wer|wie
    |warum|welche[nmrs]?|kann|gibt es|quand|où|quel(?:le)?s?|combien|pourquoi|est-ce
    |comment (?:je|faire))\b[^.]*\Z""",
    cjk=r"""(?:(?:언제|어디|얼마)(?!든|서나|서든|까지나)|몇 |뭐|어떻게|いつ(?!でも|も)|どこ(?!でも)
    |いくら|(?<![为為])[什怎][么麼]|多[少久]|哪)[^.。]{0,40}\Z""",
)
#: The user speaks of themselves. Where the subject goes unsaid, the verb's form shows it.
FIRST_PERSON = Cue(
    r"\b(?:i|my|me)\b",
    latin=r"""\b(?:yo|tengo|estoy|soy (?:de|una?|el|la|client[ea])|quiero|necesito|llevo|compré|pedí
    |recibí|hice|ich|mein(?:e[nmrs]?)?|mich|je(?= (?!nach)(?-i:[a-zà-ÿ]))|moi|(?-i:mir))\b|\bj['’]
    |\Ames \w|(?<!\d )\b(?-i:[Mm](?:is?|on|a)) (?!and|thr|until|from|bis|und)(?-i:[a-zà-ÿ]{3})""",
    cjk=r"""(?<![가-힣])(?:[저나][는도를]|[제내]가|(?<!\d)제 (?!\d)|\A내 )|[는은인]데|거든요|고 싶
    |려고|[았었했됐샀왔]어|私(?![立有的物鉄])|僕|俺|わたし|うちの|[んの]ですが|んです|たいです
    |しまいました|(?<!自)我(?![们們国國司々])""",
)
#: It asks for a fact, not for an explanation. `ASKS_FOR_ADVICE` overrules it.
ASKS_A_FACT = Cue(
    r"\b(?:when|where|who|which|what|how (?!do|can|to|would|is|come))(?!.*\bshould\b)",
    latin=r"""\b(?:cu[aá](?:ndo|l|les|nt[oa]s?)|d[oó]nde|quién|(?<!por )qué|wann|wo|wer
    |welche[nmrs]?|was (?:ist|sind|kosten?t?)|wie (?:viele?|lange|oft|hoch|spät|teuer)|quand|où|qui
    |quel(?:le)?s?|combien)\b""",
    cjk="""언제|어디|누[구가]|몇|얼마|무엇|뭐|무슨|어느|며칠|いつ|どこ|誰|いく[らつ]|(?<!如)何(?!故)
    |ど[れの]|哪|[谁誰]|多[少久]|[几幾]|(?<![为為])什[么麼]""",
)
ASKS_FOR_ADVICE = Cue(
    r"\bwhat do you (?:recommend|suggest)\b",
    latin=r"\b(?:deb(?:o|ería)|recomiendas?|hago|soll(?:te)?|empfiehlst|devrais|conseille[sz])\b",
    cjk="""좋을까|[야을할] ?할까|추천|べき|[ばら](?:いい|良い|よい)|おすすめ|[应應]?[该該]|建[议議]
    |推[荐薦]""",
)
