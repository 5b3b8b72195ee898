"""Leads that a poll's margin of error doesn't support."""

import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import islice
from typing import NamedTuple

from pydantic import Field

from crcheck.korean.article import ParsedArticle, Sentence
from crcheck.korean.clauses import CLAUSE_END, clause_at
from crcheck.korean.phrases import Match, find_phrases
from crcheck.korean.poll_results import (
    SUBGROUP,
    Race,
    Result,
    names_in,
    read_moves,
    read_races,
)
from crcheck.korean.polls import Margin, find_points, find_shares, has_percent, read_margin
from criteria.checks.base import FlagCheck, Observation, Params, Words, quote, whole
from criteria.checks.cues import Cue, mentions
from criteria.checks.word_use import readable

_MARGIN = r"오차 ?(?:범위|한계)?(?: ?\([^()]*\))?"
_WITHIN = re.compile(rf"{_MARGIN} ?(?:내|안|이내)(?!으?로)")
_BEYOND = re.compile(rf"{_MARGIN}[를을]? ?(?:밖|바깥|넘|벗어)")
_TIED = re.compile(r"접전|박빙|팽팽|경합|비슷|엇비슷|각축|혼전|백중|동률|오차 ?범위 ?[내안이]")
_DISCLAIMED = re.compile(
    r"(?:우열|우위|순위|앞선다고|앞섰다고)[^.]{0,16}(?:없|어렵|어려|힘들|못)"
    r"|통계적[^.]{0,20}(?:없|않|아니|어렵)|의미[가는]? (?:없|있는 차이[가는] 아니)"
)
# Milder than the library's words: they rank only beside the figures, or in the opening.
_COMPARES = re.compile(
    r"(?:(?:가장|더|다소|조금|소폭|근소하게) |(?<=보다 |비해 |인트 |%[pP] ))"
    r"(?:높|많)[았다은고게으아지]\w*|웃[돌도]\w+"
)
_PLACES = re.compile(r"1[,·] ?2위(?=[를에] (?:차지|기록|올|나눠))")
_PURSUES = re.compile(r"뒤쫓\w+|추격")
# 앞서 also means "earlier", and 선두권 or 1위 다툼 ranks nobody.
_EARLIER = re.compile(r"(?:^|[에,] ?|[은는도] |이보다 )$")
_NO_RANKING = re.compile(
    r"권|[를을]? ?(?:놓고|두고|다[투툼퉜]|경쟁|그룹|싸움|없|지역|각축|접전|자리를? (?:놓|두))"
    r"|[와과·,] ?2위|[^.,]{0,20}?(?:수 없|수는 없|어렵|어려|힘들|않|아니|못[하한했]"
    r"|불투명|불분명|안갯속)"
    r"|인? [가-힣 ]{1,12}[를을] (?:바짝 )?(?:뒤?쫓|추격)"  # the figures are the pursuers'
    r"|[^.,…]{0,6}(?:\?|위해|위한|노[리린려]|다짐|자신|목표)"
)
_AS_GAP = re.compile(r"\)?[가-힣]{0,2} ?(?:차|격차|앞|우세|우위|뒤[지진졌져]|높[았게다]|많[았다])")
_SINCE = re.compile(r"(?:지난|직전|이전|전) ?(?:주|달|월|조사)[^,]{0,12}(?:보다|대비|비해)")
_NEW_QUESTION = re.compile(r"에서[는도]|(?:대결|조사|구도|적합도|지지도)에서|경우|앞으로|향후")
_MAX_CLAIMS = 40
_OPENING = 3  # sentences
ESTIMATED = "기사에 표본오차가 없어 응답자 수로 어림했습니다."


class LeadWords(Params):
    leads: Words = Field(description="우열이나 순위를 매기는 말")
    changes: Words = Field(description="지난 조사와 견주는 문장임을 알려 주는 말")
    subgroups: Words = Field(description="일부 응답자의 수치임을 알려 주는 말")
    common: Words = Field(description="누구를 가리키는지 알려 주지 않는 말")


class _Gap(NamedTuple):
    points: Decimal
    sentences: tuple[Sentence, ...]
    between: tuple[Result, ...] = ()
    doubt: str = ""


def _lead_within_margin(article: ParsedArticle, words: LeadWords) -> Observation | None:
    margin = read_margin(article.body) if has_percent(article.body) else None
    if not (margin or _WITHIN.search(f"{article.title} {article.body}")):
        return None
    races = [race for race in read_races(article.story) if not _is_before_and_after(race, words)]
    seen = [
        found
        for claim in islice(_claims(article, words), _MAX_CLAIMS)
        if (found := _judge(article, claim, races, margin, words))
    ]
    return min(seen, key=lambda found: bool(found.doubt), default=None)


def _claims(article: ParsedArticle, words: LeadWords) -> Iterator[Cue]:
    """Words that rank. A mild one has no phrase."""
    for sentence in readable(article):
        text = sentence.text
        found = find_phrases(sentence, words.leads)
        found += [Match(m.start(), m.end(), m[0], m[0]) for m in _PLACES.finditer(text)]
        mild = [*_COMPARES.finditer(text), *(() if sentence.number else _PURSUES.finditer(text))]
        mild = [m for m in mild if not _SINCE.search(text, 0, m.end())]
        found += [Match(m.start(), m.end(), m[0], "") for m in mild]
        for match in found:
            quotation = sentence.quotation_at(match.start)
            stressed = quotation and text[quotation.start] in "‘'" and not sentence.number
            if (stressed or not quotation) and _ranks(Cue(sentence, match)):
                yield Cue(sentence, match)


def _ranks(claim: Cue) -> bool:
    earlier = claim.match.text in ("앞서", "앞선") and claim.following.startswith(" ")
    return not (earlier and _EARLIER.search(claim.preceding)) and not _NO_RANKING.match(
        claim.following.lstrip("’'")
    )


def _is_before_and_after(race: Race, words: LeadWords) -> bool:
    """But 2%p 오른 44% states its change, and 44% is a result."""
    if len(race.results) > 2 or not any(find_phrases(s, words.changes) for s in race.sentences):
        return False
    moves = {move.points for move in read_moves(race.sentences)}
    return not moves or race.results[0].value - race.results[1].value in moves


def _judge(
    article: ParsedArticle, claim: Cue, races: list[Race], margin: Margin | None, words: LeadWords
) -> Observation | None:
    sentence, mild = claim.sentence, not claim.match.phrase
    clause = CLAUSE_END.split(claim.preceding)[-1]
    admitted = bool(_WITHIN.search(clause)) and not _BEYOND.search(clause)
    nearby = " ".join(s.text for s in article.sentences if 0 <= s.number - sentence.number <= 1)
    if mild and (_DISCLAIMED.search(nearby) or (_TIED.search(nearby) and not admitted)):
        return None
    doubt = (
        "우열을 가릴 수 없다는 단서를 함께 달았습니다." if _DISCLAIMED.search(sentence.text) else ""
    )
    said = quote(claim.match.text)
    gap = _gap(article, claim, races, 2 * margin.points, words) if margin else None
    if gap and not _reads_clearly(claim, gap, words):
        gap = None
    if margin and gap and gap.points < 2 * margin.points and not (admitted and margin.estimated):
        if not admitted:
            doubt = (
                doubt
                or ESTIMATED * margin.estimated
                or gap.doubt
                or _aside(article, claim, gap, races, words)
            )
        shares = "와 ".join(f"{result.value}%" for result in gap.between)
        return Observation(
            whole([sentence, *gap.sentences]),
            f"{shares + '의 ' if shares else ''}격차 {gap.points}%p는 {margin.described} "
            f"안인데도 {said} 같은 말로 우열을 매겼습니다. 두 수치에 모두 오차가 있어, 격차가 "
            f"{2 * margin.points}%p를 넘지 않으면 어느 쪽이 앞서는지 알 수 없습니다.",
            doubt=doubt,
        )
    if not admitted:
        return None
    return Observation(
        whole([sentence]),
        f"격차가 오차범위 안이라고 밝히면서도 {said} 같은 말로 우열을 매겼습니다. 오차범위 안의 "
        "차이로는 어느 쪽이 앞서는지 알 수 없습니다.",
        doubt=doubt,
    )


def _reads_clearly(claim: Cue, gap: _Gap, words: LeadWords) -> bool:
    """A breakdown by age or region runs many races together, unless it keeps to one group."""
    parts = [s for s in gap.sentences if _is_partial(s, words)]
    return not parts or (
        bool(claim.match.phrase)
        and parts[0] is claim.sentence
        and len(SUBGROUP.findall(parts[0].text)) == 1
        and len(find_shares(parts[0].text)) <= 2
        and has_percent(claim.preceding)
    )


def _aside(
    article: ParsedArticle, claim: Cue, gap: _Gap, races: list[Race], words: LeadWords
) -> str:
    """Why a ranking may matter too little for a finding."""
    if any(_is_partial(s, words) for s in gap.sentences):
        return "일부 응답자의 수치를 두고 한 말이어서 기사의 중심 내용은 아닙니다."
    if claim.match.phrase or (races and set(gap.sentences) & set(races[0].sentences)):
        pursuit = _PURSUES.fullmatch(claim.match.text)
        return "추격이라는 말을 접전의 뜻으로 썼을 수 있습니다." if pursuit else ""
    if any(share.value == r.value for share in find_shares(article.title) for r in gap.between):
        return ""
    return "" if claim.sentence is article.headline else "곁가지 문항의 수치를 견준 대목입니다."


def _is_partial(sentence: Sentence, words: LeadWords) -> bool:
    return bool(SUBGROUP.search(sentence.text)) or mentions(sentence.text, words.subgroups)


def _gap(
    article: ParsedArticle, claim: Cue, races: list[Race], needed: Decimal, words: LeadWords
) -> _Gap | None:
    """The gap that a claim is about: beside it, next to it, or between those whom it names."""
    sentence = claim.sentence
    in_story = sentence.number and not sentence.subheading
    own = _own_race(claim, races if in_story else read_races([sentence]))
    if stated := _stated_gap(claim):
        same = own and _top(own).points == stated.points
        return _top(own) if own and same else stated
    if own:
        return _top(own)
    if _is_partial(sentence, words) or (in_story and find_shares(sentence.text)[1:]):
        return None
    general = [r for r in races if not any(_is_partial(s, words) for s in r.sentences)]
    if not in_story or sentence in article.story[:_OPENING]:
        named = _named_race(claim, general, needed, words)
        if named or not in_story:
            return named or _only_race(claim, general, needed)
    if _BEYOND.search(sentence.text) or has_percent(sentence.text) or not claim.match.phrase:
        return None
    step = 1 if _NEW_QUESTION.search(claim.preceding) else -1
    beside = [r for r in general if any(s.number == sentence.number + step for s in r.sentences)]
    if len(beside) != 1:
        return None
    named = _named_race(claim, beside, needed, words)
    if named or re.search(r"(?<!\w)\w (?:전 )?(?:후보|의원|시장|지사|군수|대표)", claim.preceding):
        return named or _top(beside[0])
    return None


def _stated_gap(claim: Cue) -> _Gap | None:
    text, start = claim.sentence.text, claim.match.start
    gaps = [
        p
        for p in find_points(text)
        # 50%로 1위였고, 2위와 3위는 2%p 차였다: a later clause tells of another race.
        if _AS_GAP.match(text, p.end) and not CLAUSE_END.search(text, start, p.start)
    ]
    nearest = min(gaps, key=lambda p: abs(p.end - start), default=None)
    return _Gap(nearest.value, (claim.sentence,)) if nearest else None


def _own_race(claim: Cue, races: list[Race]) -> Race | None:
    """The race that has a figure in the claim's clause, or else the last one before it."""
    text, start = claim.sentence.text, claim.match.start
    near = [
        (bool(CLAUSE_END.search(text, *sorted((at, start)))), abs(at - start), race)
        for race in races
        for at in (r.figure.start for r in race.results if r.sentence is claim.sentence)
        if at < start or not CLAUSE_END.search(text, start, at)
    ]
    apart, _, race = min(near, key=lambda found: found[:2], default=(False, 0, None))
    # A later clause may rank in another race, unless it goes on about the same people.
    elsewhere = apart and (
        not claim.sentence.number or _NEW_QUESTION.search(clause_at(text, start))
    )
    return None if elsewhere else race


def _top(race: Race) -> _Gap:
    return _between(*race.results[:2])


def _between(one: Result, other: Result) -> _Gap:
    return _Gap(abs(one.value - other.value), (one.sentence, other.sentence), (one, other))


def _named_race(claim: Cue, races: list[Race], needed: Decimal, words: LeadWords) -> _Gap | None:
    clause = clause_at(claim.sentence.text, claim.match.start)
    names = names_in(clause.replace(claim.match.text, " ")) - set(words.common)
    values = [share.value for share in find_shares(clause)]
    scored = []
    for race in races:
        named = [r for r in race.results if any(name in r.label for name in names)]
        if values:
            named = [r for r in race.results if abs(r.value - values[0]) < 1][:1]
        if named:
            rival = next(r for r in [*named, *race.results] if r is not named[0])
            told = " ".join(s.text for s in race.sentences)
            scored.append((sum(name in told for name in names), _between(named[0], rival)))
    best = max((score for score, _ in scored), default=0)
    gaps = [gap for score, gap in scored if score == best]
    if gaps and any(gap.points >= needed for gap in gaps[1:]):
        return gaps[0]._replace(doubt="오차범위를 넘는 다른 문항을 두고 한 말일 수 있습니다.")
    return gaps[0] if gaps else None


def _only_race(claim: Cue, races: list[Race], needed: Decimal) -> _Gap | None:
    """A headline may call the leader by a party or a nickname."""
    text = claim.sentence.text
    if not races or has_percent(text) or any(_top(race).points >= needed for race in races):
        return None
    unsure = "제목이 어느 수치를 두고 한 말인지 분명하지 않습니다."
    return _top(races[0])._replace(doubt=unsure if _TIED.search(text) else "")


LEAD_WITHIN_MARGIN = FlagCheck(
    "lead_within_margin",
    "오차범위 안의 우열",
    "격차가 표본오차의 두 배에 못 미치는데도 제목이나 본문에서 우열을 매긴 기사를 찾습니다. "
    "접전이라고만 쓴 경우와 지난 조사와 견준 변화는 제외합니다.",
    LeadWords,
    _lead_within_margin,
)
