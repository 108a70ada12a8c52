"""Citation markers, in each provider's style."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import dataclass

_LABEL = (
    r"(?:(?:source|doc(?:umento?)?|context[eo]?|passage|ref(?:erence)?|citation|cite|chunk|snippet"
    r"|excerpt|evidence|fuente|pasaje|fragmento|referencia|référence|extrait)s?"
    r"|quellen?|dokumente?|kontext|beleg|출처|근거|(?:참고 ?)?(?:문서|자료)"
    r"|出典|引用元?|[来來]源|出[处處]"
    r"|(?:[参參]考)?(?:[资資]料|文[档檔書献獻])|ソース|ドキュメント|(?:참고|[参參][考照])(?= ?\d))"
)
_PAGE_NUMBER = (
    r"(?:(?:pp?\.?|pages?|pág(?:\.|inas?)|s\.|seite) ?\d[\d–-]{0,12}"
    r"|第?\d[\d–-]{0,12} ?(?:쪽|페이지|ページ|[页頁]))"
)
_AND = r"(?:and|und|et|y|및|[와과と和及])"
_CANDIDATE = re.compile(
    rf"\[(?P<square>[^\[\]\n]{{1,256}}+)\]|【(?P<wide>[^【】\n]{{1,256}}+)】"
    r"|［(?P<full>[^［］\n]{1,256}+)］"
    rf"|[(（](?:see |siehe |vgl\. |voir |ver |véase |[参參]?[见見])?"
    rf"(?P<round>(?:{_LABEL}\s?[:：]? ?){{1,2}}#?\d"
    rf"(?:{_PAGE_NUMBER}|[\d ,;&#–、，-]|{_AND}|{_LABEL}:?){{0,80}}+)(?:참[고조]|参照)?[)）]"
    r"|\ue200(?:file)?cite\ue202(?P<token>[^\ue200\ue201\n]{1,256}+)\ue201",
    re.IGNORECASE,
)
_LABELLED = re.compile(rf"{_LABEL}(?:[ _#:-]*+(?=\d)| ?: *+)|\b(?:id|web|file): *+(?=\d)")
_NUMBERS = re.compile(rf"\^?\d{{1,3}}\^?(?: ?(?:[,;&–、・~-]|,? ?{_AND}) ?\^?\d{{1,3}}\^?)*+")
_PAGE = re.compile(rf"(?:[,;:、] ?| ){_PAGE_NUMBER}(?=$|[,;])")
#: OpenAI's `4:0†source`: a message's number, the passage's, and its file or lines.
_FILE_SEARCH = re.compile(r"(?:\d{1,4}:(?=\d))?(?P<passage>[^†]*+)†(?P<file>.*)")
#: OpenAI's `turn0file2`, whose second number is the passage's.
_TURN = re.compile(r"turn\d{1,4}[a-z]{1,12}(?=\d)")
_BETWEEN = re.compile(r"[,;&、]| and ")
_RANGE = re.compile(r"(?<=\d) ?[–-] ?(?=[a-z])")
_DIGITS = re.compile(r"\d+")
# What stands before an index, an interval or a list, which are written just as markers are.
_BEFORE_DATA = re.compile(
    r"(?:(?<![\w'])[a-z]|_[a-z0-9]+|\b(?:arr|args|argv|array|list|lst|items|nums|data|row))$"
    r"|(?<![\w'])[a-z]\[\d+\]$"
    r"|(?:[=∈\[]|\b(?:array|list|vector|interval|range|shape|returns?|gives|becomes)) ?$"
)
_LINK_TARGET = re.compile(r"\([^()\s]{1,500}\)")


@dataclass(frozen=True)
class Marker:
    """What may be a citation, at `text[start:end]`. All but `text` is in lower case."""

    start: int
    end: int
    text: str
    #: What the brackets hold.
    inside: str
    #: The ways to read all of it as one id: with and without its label, its page and its file.
    spellings: frozenset[str]
    #: The parts of a list such as `[faq-1; faq-7]`, without their labels.
    names: tuple[str, ...]
    #: The passages' numbers, if it holds nothing else.
    numbers: tuple[int, ...]
    #: It says what it is, as `[source: FAQ]` does.
    labelled: bool
    #: It holds only numbers in square brackets, as a list in code does.
    plain: bool
    #: It reads as an index, an interval or a list.
    is_data: bool

    def names_only(self, ids: Collection[str]) -> bool:
        """Whether it gives one of these lower-case ids, or a list or range of them."""
        ends = [end for n in self.names for end in ([n] if n in ids else _RANGE.split(n))]
        return any(s in ids for s in self.spellings) or (bool(ends) and all(e in ids for e in ends))


def markers_in(text: str) -> Iterator[Marker]:
    """All that may be a marker, which is anything short in square brackets."""
    for match in _CANDIDATE.finditer(text):
        inside = match[match.lastgroup or 0].strip().lower().replace("\ue202", ",")
        target, file = _PAGE.sub("", unicodedata.normalize("NFKC", inside)), ""
        if hit := _FILE_SEARCH.fullmatch(target):
            target, file = hit["passage"], hit["file"]
        bare = _LABELLED.sub("", _TURN.sub("", target))
        numbers = tuple(map(int, _DIGITS.findall(bare))) if _NUMBERS.fullmatch(bare) else ()
        plain = bool(numbers and bare == inside and match["square"])
        yield Marker(
            start=match.start(),
            end=match.end(),
            text=match[0],
            inside=inside,
            spellings=frozenset({inside, target, bare, file}),
            names=tuple(name.strip() for name in _BETWEEN.split(bare) if name.strip()),
            numbers=numbers,
            labelled=target != bare,
            plain=plain,
            is_data=plain and _is_data(match, numbers),
        )


def citation_spans(text: str, ids: Collection[str] = ()) -> Iterator[tuple[int, int]]:
    """Where the sure citations are, each with its link target. `ids` are the passages' own."""
    known, done = {name.lower() for name in ids if name}, 0
    for marker in markers_in(text):
        says_so = marker.labelled or "†" in marker.inside or marker.text[0] == "\ue200"
        is_sure = says_so or (marker.numbers and not marker.is_data) or marker.names_only(known)
        if is_sure and marker.start >= done:
            link = _LINK_TARGET.match(text, marker.end) if marker.text[0] == "[" else None
            done = link.end() if link else marker.end
            yield marker.start, done


def without_citations(text: str, ids: Collection[str] = ()) -> str:
    """The text less its citations and the space before each. Indexes and links' texts stay."""
    pieces, done = [], 0
    for start, end in citation_spans(text, ids):
        before = text[done:start]
        if not (done and before.strip() in (",", ";", "、", "，")):  # "[1], [2]" goes as one
            pieces.append(before if text[end : end + 1].isalnum() else before.rstrip(" "))
        done = end
    return "".join([*pieces, text[done:]])


def without_markers(text: str) -> str:
    """The text with a space for all that may be a marker, sure or not."""
    return _CANDIDATE.sub(" ", text)


def _is_data(match: re.Match[str], numbers: tuple[int, ...]) -> bool:
    if len(numbers) > 1 and (0 in numbers or list(numbers) != sorted(set(numbers))):
        return True
    before = match.string[max(match.start() - 16, 0) : match.start()].lower()
    return bool(_BEFORE_DATA.search(before)) or match.string.startswith((" =", "="), match.end())
