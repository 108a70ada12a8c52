"""How much of a reference's wording an answer has: BLEU, ROUGE and coverage."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

import regex
from rapidfuzz.distance import LCSseq

from tilsit.metrics.spelling import visible
from tilsit.text.sentences import sentences, words

if TYPE_CHECKING:
    from sacrebleu.metrics.bleu import BLEU

#: One reference, or several of which any is right.
References = str | Sequence[str]

#: The share of a key point's words that two adjacent sentences of the answer must hold.
KEY_POINT_SHARE = 0.7

_UNSPACED = regex.compile(r"[\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]")
_HAN = regex.compile(r"\p{Han}")
_STEM = 5
#: A Korean word's particles, or its copula.
_PARTICLE = regex.compile(
    r"(?:(?:에서|에게|으로|까지|부터|[에로와과])?[은는도만의]|에서|에게|으로|까지|부터|[이가을를에로와과]"
    r"|입니다|이에요|예요|이다|이며|이고|이?라고)\b"
)


@cache
def _scorer(tokenizer: str) -> "BLEU":
    from sacrebleu.metrics.bleu import BLEU

    return BLEU(tokenize=tokenizer, effective_order=True)


def _each(references: References) -> list[str]:
    given = [references] if isinstance(references, str) else references
    return [visible(each) for each in given if each.strip()] or [""]


def _words(text: str) -> list[str]:
    return words(visible(text))


def _tokenizer_for(text: str) -> str:
    return "char" if _UNSPACED.search(text) else "zh" if _HAN.search(text) else "13a"


def bleu_counts(answer: str, references: References) -> list[int]:
    """Ten numbers that add up over a corpus: both lengths, then n-grams matched and in all."""
    from sacrebleu.tokenizers.tokenizer_re import TokenizerRegexp

    wanted = _each(references)
    fitting, own = list(map(_tokenizer_for, wanted)), _tokenizer_for(answer)
    scorer = _scorer(own if own in fitting else fitting[0])
    score = scorer.sentence_score(visible(answer), wanted)
    # SacreBLEU would keep the last 65,536 texts, twice over.
    for tokenize in (type(scorer.tokenizer).__call__, TokenizerRegexp.__call__):
        tokenize.cache_clear()  # type: ignore[union-attr]
    return [score.sys_len, score.ref_len, *score.counts, *score.totals]


def bleu_of_counts(counts: Sequence[int]) -> float:
    """Orders that the answers are too short to have are left out, so a right "Yes" scores 1."""
    length, wanted, *grams = map(int, counts)
    score = _scorer("13a").compute_bleu(
        grams[:4], grams[4:], length, wanted, smooth_method="exp", effective_order=True
    )
    return min(score.score / 100, 1.0)


def bleu(answers: str | Sequence[str], references: str | Sequence[References]) -> float | None:
    """SacreBLEU from 0 to 1, of one answer or of a corpus. An answer may have many references."""
    if isinstance(references, str):
        references = [references]
    elif isinstance(answers, str):
        references = [[text for each in references for text in _each(each)]]
    answers = [answers] if isinstance(answers, str) else answers
    counts = [bleu_counts(*pair) for pair in zip(answers, references, strict=True)]
    return bleu_of_counts([sum(column) for column in zip(*counts, strict=True)]) if counts else None


def rouge_n(answer: str, reference: References, n: int = 1) -> float | None:
    """The F-measure of shared n-grams, unstemmed, with the nearest reference.

    None if no reference has an n-gram, or the answer is one that is too short to have any.
    """
    said, references = _words(answer), list(map(_words, _each(reference)))
    given = _grams(said, n)
    if said and not given and said in references:
        return None
    wanted = [grams for each in references if (grams := _grams(each, n))]
    scores = (2 * (given & each).total() / (given.total() + each.total()) for each in wanted)
    return max(scores, default=None)


def rouge_l(answer: str, reference: References) -> float | None:
    """The F-measure of the longest common subsequence of words, with the nearest reference.

    None if no reference has a word.
    """
    given, wanted = _words(answer), filter(None, map(_words, _each(reference)))
    scores = (2 * LCSseq.similarity(given, each) / (len(given) + len(each)) for each in wanted)
    return max(scores, default=None)


def _grams(tokens: list[str], n: int) -> Counter[tuple[str, ...]]:
    return Counter(zip(*(tokens[start:] for start in range(n)), strict=False))


def term_coverage(answer: str, terms: Sequence[str]) -> float | None:
    """The share of the terms that the answer has, as whole words in their order.

    A Korean word may have a particle on it.
    """
    wanted = [" ".join(tokens) for term in terms if (tokens := _words(term))]
    text = f" {' '.join(_words(answer))} "
    found = sum(f" {term} " in text or _has_with_a_particle(text, term) for term in wanted)
    return found / len(wanted) if wanted else None


def _has_with_a_particle(text: str, term: str) -> bool:
    return not text.isascii() and any(map(_PARTICLE.match, text.split(f" {term}")[1:]))


def key_point_coverage(answer: str, key_points: Sequence[str]) -> float | None:
    """The share of the points whose numbers, and most of whose words, stand close in the answer.

    Words are compared by their first five letters and weighed by length, so that "the" counts for
    little in any language. It sees wording, not meaning: a paraphrase or a denial fools it.
    """
    points = [stems for point in key_points if (stems := _stems(point))]
    if not points:
        return None
    said = [_stems(sentence.text) for sentence in sentences(answer)]
    windows = [first | second for first, second in zip(said, [*said[1:], set()], strict=False)]
    return sum(any(_covers(window, point) for window in windows) for point in points) / len(points)


def _stems(text: str) -> set[str]:
    bare = (
        word if word.isascii() else word[0] + _PARTICLE.sub("", word[1:]) for word in _words(text)
    )
    return {word if word.isdigit() else word[:_STEM] for word in bare}


def _covers(window: set[str], point: set[str]) -> bool:
    if any(stem.isdigit() for stem in point - window):
        return False
    return sum(map(len, point & window)) >= KEY_POINT_SHARE * sum(map(len, point))
