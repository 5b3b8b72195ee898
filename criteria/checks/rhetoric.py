"""Words that make an event bigger, or a disagreement fiercer, than the facts given."""

import re

from pydantic import Field

from crcheck.korean.article import ParsedArticle
from crcheck.korean.phrases import find_phrases
from criteria.checks.base import FlagCheck, Observation, Params, Words
from criteria.checks.cues import Cue, variety
from criteria.checks.narration import evidence, find_narrated, is_reportage, list_words


class HyperboleWords(Params):
    hyperboles: Words = Field(description="사태를 부풀리는 말")
    records: Words = Field(description="같은 문장에 있으면 기록으로 뒷받침했다고 보는 말")
    min_words: int = Field(ge=1, description="서로 다른 말이 이만큼 나오면 지적합니다")


class WarWords(Params):
    metaphors: Words = Field(description="전쟁과 살육에 빗댄 말")
    settings: Words = Field(description="실제 전쟁이나 경기를 다룬 기사임을 나타내는 말")
    min_words: int = Field(ge=1, description="서로 다른 말이 이만큼 나오면 지적합니다")


class CampWords(Params):
    groups: Words = Field(description="세대·성별·지역·계층 집단을 가리키는 말")
    hostilities: Words = Field(description="집단 사이를 적대 관계로 그리는 말")
    incidents: Words = Field(description="개인 사이의 사건이나 실제 전쟁임을 나타내는 말")
    min_sentences: int = Field(ge=1, description="그런 문장이 이만큼 나오면 지적합니다")


_FIGURE = re.compile(r"\d{4}년|\d+년 ?(?:만|래)")
_MIN_SETTINGS = 2


def _hyperbole(article: ParsedArticle, words: HyperboleWords) -> Observation | None:
    places = [
        Cue(sentence, match)
        for sentence, match in find_narrated(article, words.hyperboles)
        if not (_FIGURE.search(sentence.text) or find_phrases(sentence, words.records))
    ]
    if variety(places) < words.min_words or not is_reportage(article):
        return None
    return Observation(
        evidence(sentence for sentence, _ in places),
        f"{list_words(m.text for _, m in places)} 같은 극단적인 표현을 거듭 쓰면서 무엇과 견주어 "
        "그러한지는 밝히지 않았습니다. 독자는 사태를 제시된 사실보다 크게 받아들이게 됩니다.",
    )


def _war_metaphors(article: ParsedArticle, words: WarWords) -> Observation | None:
    places = find_narrated(article, words.metaphors)
    if variety(places) < words.min_words or not is_reportage(article):
        return None
    settings = {m.phrase for s in article.story for m in find_phrases(s, words.settings)}
    if len(settings) >= _MIN_SETTINGS:
        return None
    return Observation(
        evidence(sentence for sentence, _ in places),
        f"의견 차이를 {list_words(m.text for _, m in places)}처럼 전쟁과 살육에 빗댄 말로 거듭 "
        "그렸습니다. 무엇이 쟁점인지보다 서로 쓰러뜨려야 할 적이라는 인상이 앞서게 됩니다.",
    )


def _hostile_camps(article: ParsedArticle, words: CampWords) -> Observation | None:
    groups: dict[str, str] = {}
    places, opposed = [], False
    for sentence, match in find_narrated(article, words.hostilities):
        if named := {group.phrase: group.text for group in find_phrases(sentence, words.groups)}:
            places.append((sentence, match))
            groups |= named
            opposed = opposed or len(named) > 1
    if not opposed or len({sentence.number for sentence, _ in places}) < words.min_sentences:
        return None
    if not is_reportage(article) or any(find_phrases(s, words.incidents) for s in article.story):
        return None
    return Observation(
        evidence(sentence for sentence, _ in places),
        f"{list_words(groups.values())} 같은 집단을 한 덩어리로 묶고, "
        f"{list_words(m.text for _, m in places)} 같은 말로 서로 맞세웠습니다. 당사자의 말이 아닌 "
        "기자의 서술이어서, 집단 사이의 대립을 실제보다 키울 수 있습니다.",
    )


HYPERBOLE = FlagCheck(
    "hyperbole",
    "근거 없는 최상급 표현",
    "기록이나 비교 기준 없이 극단적인 표현을 기자의 문장에 거듭 쓴 보도 기사를 찾습니다.",
    HyperboleWords,
    _hyperbole,
)
WAR_METAPHORS = FlagCheck(
    "war_metaphors",
    "거듭된 전쟁 비유",
    "전쟁과 살육의 비유를 기자의 문장에 거듭 쓴 보도 기사를 찾습니다. 실제 전쟁과 경기는 "
    "제외합니다.",
    WarWords,
    _war_metaphors,
)
HOSTILE_CAMPS = FlagCheck(
    "hostile_camps",
    "집단을 맞세우는 서술",
    "둘 이상의 집단을 기자의 문장에서 거듭 적대 관계로 그린 보도 기사를 찾습니다.",
    CampWords,
    _hostile_camps,
)
