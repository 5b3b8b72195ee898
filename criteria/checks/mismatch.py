"""Numbers and words that a headline gives and the body doesn't."""

import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import combinations, permutations

from pydantic import Field

from crcheck.korean.article import ParsedArticle, Sentence
from crcheck.korean.morphemes import Morpheme
from crcheck.korean.numbers import Amount, find_amounts
from crcheck.korean.particles import attach
from criteria.checks.base import FlagCheck, Observation, Params, Share, Words, quote
from criteria.checks.cues import mentions
from criteria.checks.headline import (
    LEAD,
    AliasWords,
    body_letters,
    closest,
    is_asserted,
    stands_for,
)

_NATIVE_NUMBERS = ("한", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉", "열")
_NATIVE = re.compile(rf"(?<![가-힣])({'|'.join(_NATIVE_NUMBERS)}) ?(?=[명건개곳채대배])")
# A threshold, a rate, a range or another currency, which the body need not repeat.
_LOOSE = re.compile(
    r"\w? ?(?:[대선당중꼴~∼弗불엔]|이상|이하|미만|넘|돌파|육박|눈앞|시대|클럽|안팎|붕괴|위안|유로)"
)
_LARGE = 10_000  # from here on, a headline leaves the unit out: 예산 3조
_MAX_TERMS = 8  # with more figures than this, some sum would match by chance


class CoverageParams(AliasWords):
    min_nouns: int = Field(ge=1, description="제목의 명사가 이보다 적으면 판단하지 않습니다")
    max_missing: Share = Field(description="제목의 명사 가운데 본문에 없어도 되는 비율")


class FigureParams(Params):
    units: Words = Field(min_length=1, description="본문과 견줄 수치의 단위")
    tolerance: Share = Field(description="어림으로 보아 넘기는 차이의 비율")
    min_shared: Share = Field(description="첫머리가 아닌 문장이 제목과 함께 써야 하는 명사의 비율")


def _nouns(sentence: Sentence) -> list[Morpheme]:
    return [m for m in sentence.morphemes if m.is_noun and len(m.form) > 1]


def _stated_amounts(body: str) -> list[Amount]:
    return find_amounts(_NATIVE.sub(lambda m: str(_NATIVE_NUMBERS.index(m[1]) + 1), body))


def _unstated_amounts(headline: Sentence, body: str) -> list[Amount]:
    amounts = [
        amount
        for amount in find_amounts(headline.text)
        if (amount.unit or amount.value >= _LARGE) and is_asserted(headline, amount.start)
    ]
    stated = _stated_amounts(body) if amounts else []
    return [
        amount
        for amount in amounts
        if not any(stands_for(amount, exact) for exact in stated)
        and not _is_garbled(headline.text[amount.start : amount.end], body)
    ]


def _is_garbled(figure: str, body: str) -> bool:
    """Pasted text can lose a number's point or comma: 3.4 becomes 3?4 or 3 4."""
    digits = re.match(r"(\d+)[.,](\d+)", figure)
    return bool(digits and re.search(rf"(?<!\d){digits[1]}[ ?·]{digits[2]}(?!\d)", body))


def _unsupported_headline(article: ParsedArticle, params: CoverageParams) -> Observation | None:
    headline = article.headline
    if headline is None or not article.story:
        return None
    nouns = [m for m in _nouns(headline) if is_asserted(headline, m.start)]
    body = body_letters(article)
    missing = [(m.start, m.end) for m in nouns if not mentions(body, params.spellings(m.form))]
    if len(nouns) < params.min_nouns or len(missing) <= params.max_missing * len(nouns):
        missing = []
    missing += [(amount.start, amount.end) for amount in _unstated_amounts(headline, article.body)]
    if not missing:
        return None
    spans = tuple(headline.part(*place) for place in sorted(missing))
    listed = ", ".join(quote(article.text(span)) for span in spans)
    return Observation(spans, f"제목에 나온 {attach(listed, '를')} 본문에서 찾을 수 없습니다.")


def _is_comparable(ours: Amount, theirs: Amount) -> bool:
    if ours.unit:
        return ours.unit[0] == theirs.unit[:1]
    return theirs.value >= _LARGE and theirs.unit != "달러"


def _worked_out(amount: Amount, stated: list[Amount]) -> Iterator[Decimal]:
    """The body's figures, and what an editor may have made of them: totals, gaps, ratios."""
    values = [a.value for a in stated if _is_comparable(amount, a)]
    yield from values
    yield sum(values, Decimal(0))
    for first, second in combinations(values[:_MAX_TERMS], 2):
        yield from (first + second, abs(first - second))
    yield from (a + b + c for a, b, c in combinations(values[:_MAX_TERMS], 3))
    if amount.unit in ("%", "배"):
        for one, other in permutations(stated[: _MAX_TERMS * 2], 2):
            if one.unit == other.unit and other.value and one.unit not in ("년", "월", "일"):
                ratio = one.value / other.value
                yield from (ratio,) if amount.unit == "배" else (100 * ratio, 100 * abs(ratio - 1))


def _is_accounted_for(amount: Amount, stated: list[Amount], tolerance: float) -> bool:
    slack = amount.value * Decimal(str(tolerance))
    if amount.step > 1:
        slack = max(slack, min(amount.step / 2, amount.value / 4))
    return any(abs(amount.value - value) <= slack for value in _worked_out(amount, stated))


def _on_the_same_matter(
    article: ParsedArticle, headline: Sentence, amount: Amount, min_shared: float
) -> Iterator[Sentence]:
    """The lead tells the headline's story in any words, but need not repeat a speaker's figure."""
    nouns = {m.form for m in _nouns(headline)}
    lead = () if headline.quotation_at(amount.start) else article.story[:LEAD]
    for sentence in article.story:
        shared = sum(noun in sentence.text for noun in nouns)
        if shared and (sentence in lead or shared >= min_shared * len(nouns)):
            yield sentence


def _different_figure(article: ParsedArticle, params: FigureParams) -> Observation | None:
    headline = article.headline
    if headline is None:
        return None
    for amount in _unstated_amounts(headline, article.body):
        loose = _LOOSE.match(headline.text, amount.end) or headline.text[: amount.start].endswith(
            "중 "
        )
        if loose or amount.unit not in ("", *params.units):
            continue
        if _is_accounted_for(amount, _stated_amounts(article.body), params.tolerance):
            continue
        rivals = {
            sentence: sentence.text[rival.start : rival.end]
            for sentence in _on_the_same_matter(article, headline, amount, params.min_shared)
            for rival in reversed(find_amounts(sentence.text))
            if _is_comparable(amount, rival)
        }
        if rivals:
            nearest = closest(rivals, headline.text)
            ours, theirs = quote(headline.text[amount.start : amount.end]), quote(rivals[nearest])
            return Observation(
                (headline.part(amount.start, amount.end), nearest.span),
                f"제목에 나온 수치 {attach(ours, '는')} 본문에 없습니다. 제목과 가장 가까운 "
                f"문장에는 {attach(theirs, '라고')} 적혀 있고, 어림으로 보기에는 차이가 큽니다. "
                "제목만 본 독자는 본문과 다른 수치를 사실로 기억하게 됩니다.",
                facts={"figure": ours, "body_figure": theirs},
            )
    return None


UNSUPPORTED_HEADLINE = FlagCheck(
    "unsupported_headline",
    "본문에 없는 제목 내용",
    "제목의 수치나 여러 낱말이 본문에 나오지 않는 기사를 찾습니다. 어림한 수치는 "
    "같은 수치로 봅니다.",
    CoverageParams,
    _unsupported_headline,
)
DIFFERENT_FIGURE = FlagCheck(
    "different_figure",
    "본문과 다른 제목의 수치",
    "제목의 수치가 본문에 없고, 같은 일을 다룬 문장에 다른 수치가 적힌 기사를 찾습니다. 어림한 "
    "수치와 본문 수치의 합계·차이·비율은 제외합니다.",
    FigureParams,
    _different_figure,
)
