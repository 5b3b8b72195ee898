"""What arithmetic shows about a poll or a rate: leads, subsamples and percentage points."""

import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import groupby, islice, pairwise, permutations
from typing import NamedTuple

from pydantic import Field

from crcheck.korean.article import ParsedArticle, Sentence
from crcheck.korean.polls import Figure, find_margin, find_points, find_shares
from criteria.checks.base import FlagCheck, Observation, Params, Words, quote, whole
from criteria.checks.cues import Cue, find_cues, find_own_cues, mentions

_WITHIN = re.compile(r"오차 ?범위(?:\([^()]*\))? ?(?:내|안|이내)(?!으?로)")
_CLAUSE_END = re.compile(r"(?:[했였었았]고|며|반면),? |…|\.\.")
_ELLIPSIS = re.compile(r"…|\.\.")
_BEYOND = re.compile(r"오차 ?범위(?:\([^()]*\))?[를을]? ?(?:밖|바깥|넘|벗어)")
# 앞서 also means "earlier", and 선두권 or 1위 다툼 ranks nobody.
_EARLIER = re.compile(r"(?:^|[에,] ?|[은는] |이보다 )$")
_NO_RANKING = re.compile(
    r"권|[를을]? ?(?:놓고|두고|다[투툼퉜]|경쟁|그룹|싸움|없|지역)|[와과·,] ?2위"
    r"|[^.,]{0,20}?(?:수 없|수는 없|어렵|어려|힘들|않|아니|못[하한했])"
    r"|인? [가-힣 ]{1,12}[를을] (?:바짝 )?(?:뒤?쫓|추격)"  # the figures are the pursuers'
)
_MAX_CLAIMS = 6  # in one sentence; each has it read again, and a pasted table holds hundreds
_AS_GAP = re.compile(r"\)?[가-힣]{0,2} ?(?:차|격차|앞|우세|우위)")
_SUBGROUP = re.compile(
    r"(?P<group>[가-힣0-9·]+(?: (?:이상|이하|지역))?(?: (?:응답자|남성|여성|유권자|표본))?)"
    r"[은는이가]?[ (](?:사례 ?수 ?|[nN] ?= ?)?(?P<size>\d{1,3})"
    r"(?:명?\)|명(?= ?(?:가운데|중|에서|의|[을를] )))"
)
_SAMPLE = re.compile(r"(?<![\d,])(\d{1,2},?\d{3}|\d{3})명")
_CHANGED = re.compile(
    r"(?:[가나]|가량|만큼)? ?(?:더 )?(?:올[라랐]|오[른르]|상승|하락|내[린려렸]|떨어"
    r"|높|낮|증가|감소|늘|줄|뛰|뛴|급[등락]|인[상하]|차이|차로|격차|앞[서선섰]|뒤[지진졌]|빠[진졌져])"
)
_GAP_IS = re.compile(r"(?:격차|차이)[는가] (?:불과 )?$")
_BASE = re.compile(r"\)? ?(?:에서|보다|대비|에 비해)")


class LeadWords(Params):
    leads: Words = Field(description="우열이나 순위를 매기는 말")
    changes: Words = Field(description="지난 조사와 견주는 문장임을 알려 주는 말")
    subgroups: Words = Field(description="일부 응답자의 수치임을 알려 주는 말")
    common: Words = Field(description="누구를 가리키는지 알려 주지 않는 말")


class SubsampleParams(Params):
    min_size: int = Field(ge=1, description="응답자가 이보다 적은 하위 표본은 작다고 봅니다")
    groups: Words = Field(description="하위 표본의 이름에 들어가는 글자")
    readings: Words = Field(description="수치에 뜻을 붙이는 말")
    caveats: Words = Field(description="표본이 작다는 한계를 밝히는 말")


class PointWords(Params):
    rates: Words = Field(description="비율을 다루는 기사임을 알려 주는 글자")


class _Race(NamedTuple):
    gap: Decimal
    sentences: tuple[Sentence, ...]


def _lead_within_margin(article: ParsedArticle, words: LeadWords) -> Observation | None:
    if "오차" not in article.body and "오차" not in article.title:
        return None
    told = [s for s in article.sentences if not s.furniture]
    ranking = filter(_ranks, find_own_cues(told, words.leads))
    claims = [
        claim
        for _, together in groupby(ranking, lambda claim: claim.sentence.number)
        for claim in islice(together, _MAX_CLAIMS)
    ]
    margin = find_margin(article.body)
    if margin and (close := _close_race(article, claims, 2 * margin, words)):
        claim, race = close
        return Observation(
            whole([claim.sentence, *race.sentences]),
            f"격차 {race.gap}%p는 오차범위(±{margin}%p) 안인데도 {quote(claim.match.text)} 같은 "
            f"말로 우열을 매겼습니다. 두 수치에 모두 오차가 있어, 격차가 {2 * margin}%p를 넘지 "
            "않으면 어느 쪽이 앞서는지 알 수 없습니다.",
        )
    for claim in claims:
        clause = _CLAUSE_END.split(claim.preceding)[-1]
        if _WITHIN.search(clause) and not _BEYOND.search(clause):
            return Observation(
                whole([claim.sentence]),
                f"격차가 오차범위 안이라고 밝히면서도 {quote(claim.match.text)} 같은 말로 우열을 "
                "매겼습니다. 오차범위 안의 차이로는 어느 쪽이 앞서는지 알 수 없습니다.",
            )
    return None


def _ranks(claim: Cue) -> bool:
    earlier = claim.match.text == "앞서" and claim.following.startswith(" ")
    return not (earlier and _EARLIER.search(claim.preceding)) and not _NO_RANKING.match(
        claim.following
    )


def _close_race(
    article: ParsedArticle, claims: list[Cue], needed: Decimal, words: LeadWords
) -> tuple[Cue, _Race] | None:
    races = [(claim, race) for claim in claims if (race := _own_race(article, claim, words))]
    # A headline without figures may mean any race, so one clear lead is enough to excuse it.
    if not _BEYOND.search(article.body) and all(race.gap < needed for _, race in races):
        opening = [c for c in claims if c.sentence in (article.headline, *article.story[:3])]
        races += [(claim, race) for claim in opening if (race := _main_race(article, claim, words))]
    return next(((claim, race) for claim, race in races if race.gap < needed), None)


def _own_race(article: ParsedArticle, claim: Cue, words: LeadWords) -> _Race | None:
    """The gap between the figures that stand with the claim."""
    sentence = claim.sentence
    gaps = [
        p
        for p in find_points(sentence.text)
        if _AS_GAP.match(sentence.text, p.end)
        # 50%로 1위였고, 2위와 3위는 2%p 차였다: a later clause tells of another race.
        and not _CLAUSE_END.search(sentence.text, claim.match.start, p.start)
    ]
    if gaps:
        return _Race(min(gaps, key=lambda p: abs(p.end - claim.match.start)).value, (sentence,))
    shares = find_shares(sentence.text)
    if len(shares) == 1 and sentence.number:  # the runner-up follows: 36%로 1위였다. 이어 33%…
        at = article.story.index(sentence)
        return _top_two(article.story[at : at + 2], words)
    return _top_two((sentence,), words)


def _main_race(article: ParsedArticle, claim: Cue, words: LeadWords) -> _Race | None:
    """The first results, if they name someone whom the claim ranks."""
    told = [s for s in article.story if find_shares(s.text)][:2]
    if not told or find_cues([claim.sentence], words.subgroups + words.changes):
        return None
    results = find_shares(told[0].text)
    own = find_shares(claim.sentence.text)
    if own and all(abs(own[0].value - result.value) >= 1 for result in results):
        return None
    since = claim.match.start - len(_ELLIPSIS.split(claim.preceding)[-1])
    nouns = [
        m.form
        for m in claim.sentence.morphemes
        if m.is_noun and since <= m.start < claim.match.start and m.form not in words.common
    ]
    if not any(name in told[0].text[: results[-1].start] for name in nouns[-2:]):
        return None
    if len(results) > 1:
        return _top_two((told[0],), words)
    return _top_two(tuple(told), words) if told[-1].number == told[0].number + 1 else None


def _top_two(sentences: tuple[Sentence, ...], words: LeadWords) -> _Race | None:
    values = [share.value for s in sentences for share in find_shares(s.text)]
    # Answers to one question add up to 100 at most, and more than two are listed from the top.
    if len(values) < 2 or sum(values) > 101:
        return None
    if (len(values) > 2 or len(sentences) > 1) and values[:2] != sorted(values, reverse=True)[:2]:
        return None
    gap = abs(values[0] - values[1])
    # Before and after are no race; but 2%p 오른 44% states its change, and 44% is a result.
    moves = {points.value for s in sentences for points in find_points(s.text)}
    if find_cues(sentences, words.changes) and (not moves or gap in moves):
        return None
    return None if len(find_cues(sentences, words.subgroups)) > 1 else _Race(gap, sentences)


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
            # The widest margin at 95% confidence, for a share of one half.
            margin = round(98 / size**0.5)
            return Observation(
                whole([sentence]),
                f"응답자가 {size}명뿐인 하위 표본의 수치를 의미 있는 결과처럼 전했습니다. 이 "
                f"규모에서는 표본오차가 최대 ±{margin}%p가량으로 커지는데, 그런 한계는 밝히지 "
                "않았습니다.",
            )
    return None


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


LEAD_WITHIN_MARGIN = FlagCheck(
    "lead_within_margin",
    "오차범위 안의 우열",
    "격차가 표본오차의 두 배에 못 미치는데도 제목이나 본문에서 우열을 매긴 기사를 찾습니다. "
    "접전이라고만 쓴 경우와 지난 조사와 견준 변화는 제외합니다.",
    LeadWords,
    _lead_within_margin,
)
SMALL_SUBSAMPLE = FlagCheck(
    "small_subsample",
    "작은 하위 표본의 해석",
    "응답자 수가 적다고 적힌 하위 표본의 수치에 한계를 밝히지 않고 뜻을 붙인 대목을 찾습니다.",
    SubsampleParams,
    _small_subsample,
)
PERCENT_FOR_POINTS = FlagCheck(
    "percent_for_points",
    "퍼센트로 적은 비율의 차이",
    "기사에 나온 두 비율을 뺀 값을 퍼센트포인트가 아닌 퍼센트로 적은 대목을 찾습니다.",
    PointWords,
    _percent_for_points,
)
