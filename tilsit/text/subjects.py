"""The words of a text that name its subject, in English and six other languages."""

import re
import unicodedata

from tilsit.text.function_words import FUNCTION_WORDS
from tilsit.text.scripts import HIRAGANA, has_cjk
from tilsit.text.sentences import words

#: Spanish, German and French function words, without their accents.
_LISTED = (
    """a al algo algun alguna aqui como con cual cuales cuando cuanta cuantas cuanto cuantos de del
    desde donde e el ella ellos en entre era es esa ese eso esta estan estas este esto estos estoy
    favor fue gracias ha hace han hasta hay he hola la las le les lo los mas me mi mis muy ni no nos
    nuestra nuestro o para pero podria por porque puede pueden puedes puedo que quien quiero se ser
    si sin sobre son soy su sus tambien te tengo tiene tienen tienes todo todos tu tus u un una unas
    uno unos usted ustedes y ya yo""",
    """ab aber alle als am an auch auf aus bei beim bin bis bitte da danke dann darf das dass dein
    dem den denn der des dich die diese diesem diesen dieser dieses dir doch du durch ein eine einem
    einen einer eines er es euch fur gibt habe haben hallo hast hat ich ihn ihnen ihr ihre ihrem
    ihren im in ins ist ja kann kannst kein keine konnen mal man mein meine meinem meinen meiner
    mich mir mit mochte muss nach nicht noch nur ob oder ohne schon sehr sein sich sie sind so soll
    uber um und uns unser unsere viel viele vom von vor wann war warum was welche welchem welchen
    welcher welches wenn wer werden wie wir wird wo wurde zu zum zur""",
    """a ai au aussi aux avec avez avoir bonjour c ca ce cela ces cet cette combien comme comment d
    dans de des dois doit donc du elle elles en est et etait ete etre faire fait faut il ils j je l
    la le les leur lui m ma mais me merci mes moi mon n ne nos notre nous on ont ou par pas peut
    peux plait plus pour pourquoi pouvez puis qu quand que quel quelle quelles quels qui quoi s sa
    sans se ses si son sont suis sur t ta te tes ton tous tout tres tu un une vos votre vous y""",
)
_OTHER_FUNCTION_WORDS = [frozenset(listed.split()) for listed in _LISTED]
_ACCENTS = re.compile("[\u0300-\u036f]")
_HAN = "\u3005\u3400-\u9fff\uf900-\ufaff"
#: Japanese writes its grammar in hiragana. The rest are Chinese function words.
_UNSPACED_GRAMMAR = re.compile(
    f"[{HIRAGANA}]+|[为為]?[什甚怎][么麼][样樣]?|[请請][问問]|可以|能不能|是否|如何|如果|多少|多久"
    "|[时時]候|需要|一下|[应應][该該]|[没沒]有|已[经經]|[这這那哪一][个個些里裡]|[谢謝]{2}|你好|您好"
    "|[的了是在吗嗎呢吧啊呀我你您他她它们們这這那哪和与與或也都就还還很把被请請何私几幾]"
)
_KANA = re.compile(f"[{HIRAGANA}]")
_COMMON_KANJI = frozenset("行見言思教知下上方時日月年円人出来分事中前後間願合使入今良無有")
_RUN = re.compile(f"(?P<han>[{_HAN}]+)|(?P<katakana>[\u30a1-\u30fa\u30fc]+)|[가-힣]+")
_KOREAN_GRAMMAR = re.compile(
    r"""어떻|어떤|어디|어느|언제|얼마|무엇|무슨|누구|누가|뭐|뭔|몇|며칠
      |저희|우리|제가|저는|나는|내가|당신|혹시
      |그[리런럼래러냥것거게]|이[것거게건런]|있|없|[하되][나는고면여지려시며어]|[합됩입]니|[해돼][요도야줘주서]
      |알려|주[세시실]|안녕|감사|가능|경우|대[한해]|위[한해]|정도|.[은는을를]$""",
    re.VERBOSE,
)


def subject_words(text: str) -> list[str]:
    """The text's words, less the function words.

    Where spaces or endings hide the words, a word is each pair of Chinese characters, each run of
    katakana, and the first two syllables of a Korean word.
    """
    if not has_cjk(text):
        return _less_function_words(words(text))
    is_japanese = _KANA.search(text) is not None
    text = _UNSPACED_GRAMMAR.sub(" ", unicodedata.normalize("NFKC", text))
    found = _less_function_words(words(_RUN.sub(" ", text)))
    for run in _RUN.finditer(text):
        said = run[0]
        if run["han"]:
            found += [said[n : n + 2] for n in range(len(said) - 1)]
            if is_japanese and len(said) == 1 and said not in _COMMON_KANJI:
                found.append(said)
        elif run["katakana"]:
            found.append(said)
        elif len(said) > 1 and not _is_korean_grammar(run):
            found.append(said[:2])
    return found


def without_accents(word: str) -> str:
    if word.isascii():
        return word
    return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", word)))


def _is_korean_grammar(run: re.Match[str]) -> bool:
    """What is written against a figure or a Latin word is its counter or its particle."""
    is_attached = run.string[run.start() - 1 : run.start()].isalnum()
    return is_attached or _KOREAN_GRAMMAR.match(run[0]) is not None


def _less_function_words(found: list[str]) -> list[str]:
    """Drop those of the one language that has most here, as "die" and "son" are English too."""
    bare = {word: without_accents(word) for word in found}
    present = set(bare.values())
    other = max(_OTHER_FUNCTION_WORDS, key=lambda listed: len(listed & present))
    if len(other & present) <= max(len(FUNCTION_WORDS & present), 1):
        return [word for word in found if word not in FUNCTION_WORDS]
    return [word for word in found if bare[word] not in other]
