"""Words that a headline puts in quotation marks, against what the body reports."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from pydantic import Field

from crcheck.korean.article import ParsedArticle, Sentence
from crcheck.korean.morphemes import Morpheme
from crcheck.korean.numbers import find_amounts
from crcheck.korean.quotations import Quotation
from criteria.checks.base import FlagCheck, Observation, Share, quote
from criteria.checks.headline import (
    PREDICATE_TAGS,
    SPEECH_MARKS,
    AliasWords,
    body_letters,
    closest,
    content_words,
    letters,
    pairs,
    stands_for,
)

_ASKS = re.compile(r"[?？]|[까나]\W*$")
_NEGATIVES = frozenset({"않", "없", "못", "못하", "안", "아니", "말"})
_RHETORICAL = re.compile(r"[냐까나가]요?$")
# What may stand between a predicate and its negation: 닫는 일은 없다, 검토하고 있지 않다.
_LINKS = frozenset({"하", "되", "있", "지", "고", "어서", "일", "것", "적", "바", "수"}) | {
    "계획", "생각", "뜻", "의사", "사실", "이유", "필요", "전혀", "결코", "절대",
}  # fmt: skip
_LINK_TAGS = frozenset({"XSV", "XSA", "VCP", "EP", "ETM", "JX", "JKS", "JKC", "JKO"})


class Support(NamedTuple):
    """What the body offers for a quotation. Each measure has a weight of the same name."""

    pairs_in_body: float
    letters_in_sentence: float
    words_in_sentence: int
    predicates_in_body: int
    sentence_length: float
    missing_number: bool


class SupportWeights(AliasWords):
    pairs_in_body: float = Field(description="이어진 두 글자가 본문에 나오는 비율의 가중치")
    letters_in_sentence: float = Field(description="글자가 한 문장에 모여 나오는 비율의 가중치")
    words_in_sentence: float = Field(description="한 문장에 모여 나오는 낱말 수의 가중치")
    predicates_in_body: float = Field(description="본문에도 나오는 동사·형용사·부사 수의 가중치")
    sentence_length: float = Field(description="가장 가까운 문장의 길이(로그)의 가중치")
    missing_number: float = Field(description="본문에 없는 수치가 있을 때 더하는 점수")
    min_support: float = Field(description="점수의 합이 이보다 낮으면 근거가 없다고 봅니다")
    min_share: Share = Field(description="제목에서 이 비율 이상을 차지하는 인용만 봅니다")
    min_words: int = Field(ge=1, description="낱말이 이만큼은 되는 인용만 봅니다(끝맺는 어미 포함)")
    enough_pairs: Share = Field(description="두 글자가 이 비율 이상 본문에 나오면 따지지 않습니다")

    def score(self, support: Support) -> float:
        return float(sum(getattr(self, name) * value for name, value in support._asdict().items()))


class ReversalWords(AliasWords):
    min_shared: Share = Field(description="같은 발언으로 보려면 겹쳐야 하는 낱말의 비율")


def _quotations(article: ParsedArticle) -> Iterator[tuple[Sentence, Quotation, list[Morpheme]]]:
    headline = article.headline
    if headline is None or not article.story or article.genre == "opinion":
        return
    for quotation in headline.quotations:
        said = letters(quotation.words)
        if headline.text[quotation.start] in SPEECH_MARKS and said not in body_letters(article):
            inside = [m for m in headline.morphemes if quotation.start < m.start < quotation.end]
            yield headline, quotation, inside


def _has_word(sentence: Sentence, text: str, word: Morpheme, aliases: AliasWords) -> bool:
    """One letter could be part of anything, so it counts only as a morpheme of its own."""
    return word.form in sentence.forms or any(
        len(spelling) > 1 and spelling in text for spelling in aliases.spellings(word.form)
    )


def _spelt_out(said: str, words: list[Morpheme], body: str, aliases: AliasWords) -> str:
    """The quotation with its short forms written as the body writes them."""
    for word in words:
        short, *others = aliases.spellings(word.form)
        if short not in body:
            # An abbreviation that the list lacks may be spelt out in Korean: it tells nothing.
            unknown = "" if word.tag in ("SL", "SH") else short
            said = said.replace(short, next((s for s in others if s in body), unknown), 1)
    return said


def measure_support(
    article: ParsedArticle, quoted: str, words: list[Morpheme], aliases: AliasWords
) -> Support:
    """Indirect speech counts as much as direct, and several sentences as much as one."""
    body = body_letters(article)
    said = _spelt_out(letters(quoted), words, body, aliases)
    wanted, alphabet = pairs(said) or {said}, set(said) or {said}
    texts = [letters(sentence.text) for sentence in article.story]
    found = [
        [word for word in words if _has_word(sentence, text, word, aliases)]
        for sentence, text in zip(article.story, texts, strict=True)
    ]
    numbers = [n for n in find_amounts(quoted) if letters(quoted[n.start : n.end]) not in body]
    stated = find_amounts(article.body) if numbers else []
    return Support(
        pairs_in_body=sum(pair in body for pair in wanted) / len(wanted),
        letters_in_sentence=max(len(alphabet.intersection(t)) for t in texts) / len(alphabet),
        words_in_sentence=max(map(len, found)),
        predicates_in_body=len({w for each in found for w in each if w.tag in PREDICATE_TAGS}),
        # A long sentence shares words by chance.
        sentence_length=math.log(len(closest(article.story, said).text)),
        missing_number=any(not any(stands_for(n, exact) for exact in stated) for n in numbers),
    )


def _unsupported_quotation(article: ParsedArticle, weights: SupportWeights) -> Observation | None:
    for headline, quotation, morphemes in _quotations(article):
        words = content_words(morphemes)
        share = (quotation.end - quotation.start) / len(headline.text)
        length = len(words) + bool(_last_predicate(morphemes))
        if share < weights.min_share or length < weights.min_words:
            continue
        support = measure_support(article, quotation.words, words, weights)
        if support.pairs_in_body >= weights.enough_pairs or support.words_in_sentence == len(words):
            continue
        if weights.score(support) < weights.min_support:
            nearest = closest(article.story, quotation.words)
            return Observation(
                (headline.part(quotation.start, quotation.end), nearest.span),
                f"제목은 {quote(quotation.words)} 부분을 큰따옴표로 묶어 누군가 한 말처럼 "
                "전합니다. 그러나 본문에서는 이 말이나 이와 가까운 표현을 찾기 어렵습니다. 독자는 "
                "따옴표 안의 말을 실제 발언으로 받아들이므로, 본문에서 확인할 수 있어야 합니다.",
                facts={"quotation": quote(quotation.words)},
            )
    return None


def _is_negative(morpheme: Morpheme) -> bool:
    return morpheme.form in _NEGATIVES and morpheme.tag in ("VX", "VA", "VCN", "MAG")


def _is_denied(sentence: Sentence, word: Morpheme) -> bool:
    """Whether a statement ends by negating the word, once: 하지 않을 수 없다 affirms."""
    at = sentence.morphemes.index(word)
    negations = sum(map(_is_negative, sentence.morphemes[max(0, at - 1) : at]))
    for morpheme in sentence.morphemes[at + 1 :]:
        if _is_negative(morpheme):
            negations += 1
        elif morpheme.tag in ("EF", "SF", "SSC") or morpheme.form in SPEECH_MARKS:
            return negations == 1 and not _RHETORICAL.search(morpheme.form)
        elif morpheme.form not in _LINKS and morpheme.tag not in _LINK_TAGS:
            break
    return False


def _last_predicate(morphemes: list[Morpheme]) -> Morpheme | None:
    """닫 in 문 닫아야 and 사퇴 in 사퇴하겠다; nothing in a quotation that ends in a noun."""
    spoken = [m for m in morphemes if m.tag[0] != "S"]
    words = [w for w in content_words(spoken) if w.form not in _LINKS]
    return words[-1] if words and (spoken[-1].tag[0] == "E" or spoken[-1].form == "것") else None


def _reversed_quotation(article: ParsedArticle, params: ReversalWords) -> Observation | None:
    for headline, quotation, morphemes in _quotations(article):
        predicate = _last_predicate(morphemes)
        if not predicate or any(map(_is_negative, morphemes)) or _ASKS.search(quotation.words):
            continue
        uses = [(s, m) for s in article.story for m in s.morphemes if m.form == predicate.form]
        spoken = [(s, m) for s, m in uses if s.quotation_at(m.start)]
        if not spoken or not all(_is_denied(s, m) for s, m in spoken):
            continue
        denial = closest((s for s, _ in spoken), quotation.words)
        # The headline may rest on someone else's indirect speech.
        if closest((denial, *(s for s, _ in uses)), quotation.words) is not denial:
            continue
        text, words = letters(denial.text), content_words(morphemes)
        if sum(_has_word(denial, text, w, params) for w in words) >= params.min_shared * len(words):
            return Observation(
                (headline.part(quotation.start, quotation.end), denial.span),
                f"제목은 {quote(quotation.words)} 부분을 발언으로 전합니다. 그러나 본문에 실린 "
                "발언은 같은 내용을 부정하고 있습니다. 제목만 본 독자는 말한 사람의 뜻을 거꾸로 "
                "알게 됩니다.",
                facts={"quotation": quote(quotation.words)},
            )
    return None


UNSUPPORTED_QUOTATION = FlagCheck(
    "unsupported_quotation",
    "본문이 뒷받침하지 않는 제목 인용",
    "제목의 큰따옴표 안 말이 본문과 얼마나 겹치는지 점수를 매깁니다. 간접 인용과 줄임말도 근거로 "
    "칩니다. 작은따옴표, 사설과 칼럼은 제외합니다.",
    SupportWeights,
    _unsupported_quotation,
)
REVERSED_QUOTATION = FlagCheck(
    "reversed_quotation",
    "본문과 뜻이 반대인 제목 인용",
    "제목의 인용은 긍정하는데 본문의 발언은 같은 서술어를 부정하는 기사를 찾습니다.",
    ReversalWords,
    _reversed_quotation,
)
