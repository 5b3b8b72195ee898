"""Stories carried by hearsay, rumour and opinions that belong to nobody."""

import re
from collections import Counter
from functools import lru_cache
from typing import Literal, NamedTuple

from pydantic import Field

from crcheck.korean.article import ParsedArticle, Sentence
from crcheck.korean.particles import attach
from crcheck.korean.phrases import find_phrases
from crcheck.korean.sources import read_sources
from crcheck.korean.speech import Statement, read_statements
from criteria.checks.base import FlagCheck, Observation, Params, Share, Words, quote
from criteria.checks.cues import find_own_cues
from criteria.checks.narration import evidence, is_reportage, list_words

Kind = Literal["hearsay", "criticism", "crowd"]


class FacelessWords(Params):
    kind: Kind = Field(
        description="가장 많이 쓰인 방식이 이것일 때 지적합니다: hearsay(전언), "
        "criticism(주어 없는 평가), crowd(막연한 집단)"
    )
    views: Words = Field(min_length=1, description="‘…이 나온다’ 앞에 놓여 견해를 가리키는 말")
    crowds: Words = Field(min_length=1, description="막연한 집단을 가리키는 말")
    min_sentences: int = Field(ge=1, description="출처 없는 문장이 이만큼은 있어야 합니다")
    min_share: Share = Field(description="본문에서 그런 문장이 차지하는 최소 비율")
    per_source: int = Field(
        ge=1, description="취재원을 밝힌 문장 하나가 출처 없는 문장을 몇 개까지 덮어 주는지"
    )


class RumourWords(Params):
    rumours: Words = Field(description="정보지나 소문을 출처로 삼는 말")
    checks: Words = Field(description="소문을 검증하거나 그에 대한 대응을 전하는 말")


class _Faceless(NamedTuple):
    kind: Kind
    sentence: Sentence
    words: str


_ARISING = (
    r"(?:의 목소리)?[이가도은는만] (?:\S+ )?(?:나(?:[오왔옵]|온다)|제기(?:[되됐됩]|된다)"
    r"|일[고었]|인다|커(?:[지졌집]|진다)|높[다았습아]|많[다았습]|적지 않|잇따[르른랐]"
    r"|이어[지진졌]|쏟아[지진졌]|거세|지배적|우세|확산|무성|불거[지졌]|들끓|빗발)\w*"
)
_READ_AS = re.compile(
    r"(?:풀이|해석|관측|분석|평가|지적|추측|추정|거론)(?:된|됩니|되고 있)다"
    r"|점쳐[진집]니?다|읽[힌힙]니?다"
)
_HOLDS_A_VIEW = re.compile(
    r"[다라냐](?:고|며|는) |입을 모|한목소리|(?:내다|로 )(?:본|봤|보고)"
    r"|(?:우려|지적|경고|전망)[한했하]"
)
_SPEECH_MARK = re.compile(r"[“\"]")
_LEAD = 3  # sentences


@lru_cache(maxsize=2)  # one flag for each kind asks with the same lists
def _read_faceless(
    article: ParsedArticle, views: Words, crowds: Words
) -> tuple[tuple[_Faceless, ...], int]:
    """The sentences that nobody stands behind, and the number that someone does."""
    arising = re.compile(rf"(?:{'|'.join(map(re.escape, views))}){_ARISING}")
    crowd = re.compile(rf"(?:^|(?<![의한]) )({'|'.join(map(re.escape, crowds))})(?:[은는도] |에서)")
    found, sourced, covered = [], 0, False
    for statement in read_statements(article):
        sentence, text = statement.sentence, statement.sentence.unquoted
        view = arising.search(text) or _READ_AS.search(text)
        group = crowd.search(text)
        opines = group and (view or _HOLDS_A_VIEW.search(text, group.end()))
        if group and opines and not _names(statement, group[1]):
            found.append(_Faceless("crowd", sentence, group[1]))
        elif statement.speaker or (_SPEECH_MARK.search(text) and not view):
            sourced += 1
        elif view:
            found.append(_Faceless("criticism", sentence, view[0]))
        elif statement.hearsay and not covered:
            found.append(_Faceless("hearsay", sentence, statement.hearsay[0]))
        # A source that was just cited usually covers the next sentence too.
        covered = statement.speaker is not None and statement.speaker.role == "cited"
    return tuple(found), sourced


def _names(statement: Statement, crowd: str) -> bool:
    """Whether the sentence has a speaker of its own besides the crowd."""
    mention = statement.mention
    return mention is not None and mention.is_actor and not mention.name.endswith(crowd)


_EXPLANATIONS: dict[Kind, str] = {
    "hearsay": "주요 내용을 {words}처럼 누구에게서 들었는지 알 수 없는 표현으로 거듭 전했습니다.",
    "criticism": "비판과 평가를 {words}처럼 말한 사람이 없는 표현으로 거듭 실었습니다.",
    "crowd": "{words}처럼 누구인지 알 수 없는 집단의 견해를 주된 논거로 삼았습니다.",
}


def _faceless_story(article: ParsedArticle, words: FacelessWords) -> Observation | None:
    found, sourced = _read_faceless(article, words.views, words.crowds)
    needed = max(
        words.min_sentences, words.min_share * len(article.story), words.per_source * sourced + 1
    )
    if len(found) < needed or not is_reportage(article):
        return None
    [(commonest, _)] = Counter(item.kind for item in found).most_common(1)
    if commonest != words.kind:
        return None
    typical = [item for item in found if item.kind == commonest]
    return Observation(
        evidence(item.sentence for item in [*typical, *found]),
        f"{_EXPLANATIONS[commonest].format(words=list_words(item.words for item in typical))} "
        f"본문 {len(article.story)}문장 가운데 {len(found)}문장이 누구의 정보이고 판단인지 밝히지 "
        "않아, 독자는 그 말을 믿어도 될지 가늠할 수 없습니다.",
        doubt=_doubt(article, commonest),
    )


def _doubt(article: ParsedArticle, kind: Kind) -> str:
    sources = read_sources(article)
    if kind == "hearsay":
        announced = (
            s for s in sources if s.kind == "body" and s.introduction in article.story[:_LEAD]
        )
        if any(announced):
            return "첫머리에 밝힌 기관이 뒤따르는 내용의 출처일 수 있습니다."
    elif sum(source.kind == "named" for source in sources) > 1:
        return "실명 취재원도 여럿 나옵니다. 그들의 말이 이 평가를 뒷받침하는지 확인해 주십시오."
    return ""


def _rumour(article: ParsedArticle, words: RumourWords) -> Observation | None:
    places = find_own_cues(article.story, words.rumours)
    if not places or not (len(places) > 1 or places[0][0] in article.story[:_LEAD]):
        return None
    if not is_reportage(article) or any(find_phrases(s, words.checks) for s in article.story):
        return None
    return Observation(
        evidence(sentence for sentence, _ in places),
        f"{attach(quote(places[0][1].text), '라는')} 표현에서 보듯 떠도는 이야기를 기사로 "
        "옮겼습니다. 사실인지 확인했다는 내용이 없어, 소문이 보도의 신뢰를 업고 퍼지게 됩니다.",
    )


FACELESS_STORY = FlagCheck(
    "faceless_story",
    "출처 없는 문장으로 채운 보도",
    "전언, 주어 없는 평가, 막연한 집단의 견해가 본문의 큰 몫을 차지하고 취재원은 거의 나오지 않는 "
    "보도 기사를 찾습니다.",
    FacelessWords,
    _faceless_story,
)
RELAYED_RUMOUR = FlagCheck(
    "relayed_rumour",
    "확인 없이 옮긴 소문",
    "정보지나 소문을 기사 첫머리에서 또는 거듭 출처로 삼고, 검증이나 당사자의 대응은 없는 기사를 "
    "찾습니다.",
    RumourWords,
    _rumour,
)
