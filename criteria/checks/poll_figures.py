"""What arithmetic shows about a poll or a rate: subsamples and percentage points."""

import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise, permutations

from pydantic import Field

from crcheck.korean.article import ParsedArticle, Sentence
from crcheck.korean.poll_results import SUBGROUP
from crcheck.korean.polls import Figure, find_sample, find_shares, widest_margin
from criteria.checks.base import FlagCheck, Observation, Params, Words, quote, whole
from criteria.checks.cues import find_cues, find_own_cues, mentions

_AS_GAP = re.compile(r"\)?[가-힣]{0,2} ?(?:차|격차|앞|우세|우위)")
_SUBGROUP = re.compile(
    r"(?P<group>[가-힣0-9·]+(?: (?:이상|이하|지역))?(?: (?:응답자|남성|여성|유권자|표본))?)"
    r"[은는이가]?[ (](?:사례 ?수 ?|[nN] ?= ?)?(?P<size>\d{1,3})"
    r"(?:명?\)|명(?= ?(?:가운데|중|에서|의|[을를] )))"
)
_SAMPLE = re.compile(r"(?<![\d,])(\d{1,2},?\d{3}|\d{3})명")
_LARGE_POLL = 3000  # beyond it, a region or an age group holds hundreds
_CHANGED = re.compile(
    r"(?:[가나]|가량|만큼)? ?(?:더 )?(?:올[라랐]|오[른르]|상승|하락|내[린려렸]|떨어"
    r"|높|낮|증가|감소|늘|줄|뛰|뛴|급[등락]|인[상하]|차이|차로|격차|앞[서선섰]|뒤[지진졌]|빠[진졌져])"
)
_GAP_IS = re.compile(r"(?:격차|차이)[는가] (?:불과 )?$")
_BASE = re.compile(r"\)? ?(?:에서|보다|대비|에 비해)")


class SubsampleParams(Params):
    min_size: int = Field(ge=1, description="응답자가 이보다 적은 하위 표본은 작다고 봅니다")
    groups: Words = Field(description="하위 표본의 이름에 들어가는 글자")
    readings: Words = Field(description="수치에 뜻을 붙이는 말")
    caveats: Words = Field(description="표본이 작다는 한계를 밝히는 말")


class ReadingWords(Params):
    polls: Words = Field(min_length=1, description="여론조사 기사임을 알려 주는 글자")
    readings: Words = Field(description="수치에 뜻을 붙이는 말")
    caveats: Words = Field(description="표본이 작다는 한계를 밝히는 말")


class PointWords(Params):
    rates: Words = Field(description="비율을 다루는 기사임을 알려 주는 글자")


def _small_subsample(article: ParsedArticle, params: SubsampleParams) -> Observation | None:
    if "조사" not in article.body or "%" not in article.body or not _SAMPLE.search(article.body):
        return None
    for sentence in article.story:
        for group in _SUBGROUP.finditer(sentence.unquoted) if "%" in sentence.text else ():
            size = int(group["size"])
            if size >= params.min_size or size <= 10 or not mentions(group["group"], params.groups):
                continue  # 10명 중 7명 is a proportion, not a sample
            if not find_own_cues([sentence], params.readings):
                continue
            if find_cues(article.story, params.caveats):
                return None
            margin = round(widest_margin(size))
            return Observation(
                whole([sentence]),
                f"응답자가 {size}명뿐인 하위 표본의 수치를 의미 있는 결과처럼 전했습니다. 이 "
                f"규모에서는 표본오차가 최대 ±{margin}%p가량으로 커지는데, 그런 한계는 밝히지 "
                "않았습니다.",
            )
    return None


def _unsized_subsample(article: ParsedArticle, words: ReadingWords) -> Observation | None:
    sample = find_sample(article.body) if "%" in article.body else None
    if not sample or sample > _LARGE_POLL or not mentions(article.body, words.polls):
        return None
    parts = [
        s
        for s in article.story
        if "%" in s.text and SUBGROUP.search(s.unquoted) and not _SUBGROUP.search(s.text)
    ]
    read = find_own_cues(parts, words.readings)
    if not read or article.is_abridged or find_cues(article.story, words.caveats):
        return None
    return Observation(
        whole([read[0].sentence]),
        f"전체 응답자 {sample:,}명 가운데 일부 집단의 수치에 {quote(read[0].match.text)} 같은 말로 "
        "뜻을 붙이면서, 그 집단의 응답자가 몇 명인지는 밝히지 않았습니다. 집단을 나눌수록 오차는 "
        "전체 결과보다 훨씬 커집니다.",
        doubt="그 집단의 응답자 수가 기사에 없습니다. 결과표에서 사례 수를 확인해 주십시오.",
    )


def _percent_for_points(article: ParsedArticle, words: PointWords) -> Observation | None:
    if article.body.count("%") < 3 or not mentions(article.body, words.rates):
        return None
    for previous, sentence in zip((None, *article.story), article.story, strict=False):
        for first, second, change, source in _differences(previous, sentence):
            return Observation(
                whole([source, sentence]),
                f"{first}%와 {second}%의 차이는 {change.value}%p(퍼센트포인트)인데 "
                f"{quote(sentence.text[change.start : change.end])}로 적었습니다. 퍼센트는 "
                "원래 값에 견준 변화율을 뜻하므로, 독자가 차이의 크기를 다르게 이해할 수 있습니다.",
                facts={
                    "figure": quote(sentence.text[change.start : change.end]),
                    "body_figure": f"{change.value}%p",
                },
            )
    return None


def _differences(
    previous: Sentence | None, sentence: Sentence
) -> Iterator[tuple[Decimal, Decimal, Figure, Sentence]]:
    """Each change given in percent that is really one rate less another."""
    text = sentence.text
    shares = find_shares(sentence.unquoted) if "%" in text else []
    changes = [f for f in shares if _CHANGED.match(text, f.end) or _is_named_gap(text, f)]
    if len(changes) != 1:
        return  # a list of several changes holds coincidences
    change, source = changes[0], sentence
    rates = [f for f in shares if f != change]
    is_gap = _is_named_gap(text, change) or bool(_AS_GAP.match(text, change.end))
    if is_gap and not rates and previous:
        source, rates = previous, find_shares(previous.text)
    if len(rates) > 3 or (not is_gap and _changes_subject(sentence, rates, change)):
        return
    for base, rate in permutations(rates, 2):
        compared = is_gap or _BASE.match(text, base.end)
        if compared and abs(rate.value - base.value) == change.value and base.value != 100:
            yield base.value, rate.value, change, source


def _changes_subject(sentence: Sentence, rates: list[Figure], change: Figure) -> bool:
    """금리가 2%에서 4%로 오르자 거래량은 2% 줄었다: what changed is something else."""
    if not rates or rates[-1].end > change.start:
        return False
    between = [m for m in sentence.morphemes if rates[-1].end <= m.start < change.start]
    return any(
        (word.is_noun or word.tag == "XSN") and particle.tag in ("JKS", "JX")
        for word, particle in pairwise(between)
    )


def _is_named_gap(text: str, figure: Figure) -> bool:
    return bool(_GAP_IS.search(text, 0, figure.start))


SMALL_SUBSAMPLE = FlagCheck(
    "small_subsample",
    "작은 하위 표본의 해석",
    "응답자 수가 적다고 적힌 하위 표본의 수치에 한계를 밝히지 않고 뜻을 붙인 대목을 찾습니다.",
    SubsampleParams,
    _small_subsample,
)
UNSIZED_SUBSAMPLE = FlagCheck(
    "unsized_subsample",
    "크기를 모르는 하위 표본의 해석",
    "연령·지역·지지층별 수치에 뜻을 붙이면서 응답자 수를 밝히지 않은 대목을 찾습니다.",
    ReadingWords,
    _unsized_subsample,
)
PERCENT_FOR_POINTS = FlagCheck(
    "percent_for_points",
    "퍼센트로 적은 비율의 차이",
    "기사에 나온 두 비율을 뺀 값을 퍼센트포인트가 아닌 퍼센트로 적은 대목을 찾습니다.",
    PointWords,
    _percent_for_points,
)
