"""Fear, gore, sex and crime put on show."""

import re
from functools import lru_cache

from pydantic import Field

from crcheck.korean.article import ParsedArticle, Sentence
from criteria.checks.base import FlagCheck, Observation, Params, Words, quote
from criteria.checks.narration import is_reportage, list_words
from criteria.checks.word_use import (
    contains,
    first_of,
    is_on_topic,
    observed,
    opening,
    readable,
    topical_check,
    word_check,
)

_REACH = 22  # letters from a part of the body to what is done to it
_MAX_EVIDENCE = 3
_SPEECH = re.compile(r'[“"].*?[”"]')
_NEXT_WORD = re.compile(r" [가-힣]+")
_WORD = re.compile(r"[가-힣]+")
_OUTDOES = (
    r"[’']?(?:보다|[과와]? ?[‘']?(?:단 )?\d+점|[을를도]? ?(?:뺨|능가|넘[어는은]|제[친쳐])|급)"
)


class SpectacleWords(Params):
    harms: Words = Field(min_length=1, description="제목에서 폭력이나 죽음을 알리는 글자")
    crimes: Words = Field(description="제목에서 그 밖의 범죄나 추문을 알리는 글자")
    other_topics: Words = Field(description="제목이나 첫머리에 있으면 판단하지 않는 글자")
    blows: Words = Field(description="폭력이나 죽음의 장면을 그리는 흉내말")
    sounds: Words = Field(description="사고 기사에도 흔한 흉내말")
    threats: Words = Field(description="따옴표 안에 있으면 가해자의 말로 보는 글자")
    lurid: Words = Field(description="사건을 구경거리로 부르는 글자")
    shows: Words = Field(description="본문에서 사건을 오락물처럼 그리는 글자")
    notorious: Words = Field((), description="제목에서 가해자와 견주면 구경거리로 보는 흉악범")


class SceneWords(Params):
    topics: Words = Field(min_length=1, description="제목이나 첫머리에 있어야 하는 글자")
    other_topics: Words = Field(description="제목이나 첫머리에 있으면 판단하지 않는 글자")
    parts: Words = Field(min_length=1, description="몸이나 옷을 가리키는 말")
    acts: Words = Field(description="그 뒤에 오면 장면을 그린 것으로 보는 글자")
    graphic: Words = Field(description="그 뒤에 오면 장면을 노골적으로 그린 것으로 보는 글자")
    min_signs: int = Field(ge=2, description="이만큼 나오면 지적합니다. 노골적인 것은 둘로 셉니다")
    children: Words = Field((), description="제목이나 첫머리에 있으면 기준을 하나 낮추는 글자")


def _spectacle(article: ParsedArticle, words: SpectacleWords) -> Observation | None:
    headline = article.headline
    if not headline or not is_on_topic(article, words.harms + words.crimes, words.other_topics):
        return None
    text, violent = headline.text, contains(headline.text, words.harms)
    blow = _mimetic(text, words.blows, words.harms) if violent else ""
    sound = blow or (_mimetic(text, words.sounds, words.harms) if violent else "")
    threat = any(contains(q.words, words.threats) for q in headline.quotations)
    lurid = {word: headline} if (word := first_of(text, words.lurid + words.shows)) else {}
    # A second word counts only in the paper's own voice: the bereaved may say what they like.
    lurid |= {word: headline for word in words.lurid if word in _SPEECH.sub("", text)}
    ranked = any(
        re.search(re.escape(name) + _OUTDOES, text) for name in words.notorious if name in text
    )
    if is_reportage(article):
        showy = [s for s in article.story if contains(s.unquoted, words.shows)]
        lurid |= {word: s for s in showy for word in words.shows if word in s.unquoted}
    signs = bool(sound) + threat + ranked + len(lurid)
    in_headline = sound or threat or ranked or headline in lurid.values()
    if not in_headline and signs < 2:
        return None
    named = list(lurid)[:_MAX_EVIDENCE]
    shown = [
        sound and f"{quote(sound)} 같은 흉내말",
        threat and "가해자의 섬뜩한 말",
        ranked and "다른 흉악범과 견주는 말",
        named and f"{list_words(named)} 같은 자극적인 표현",
    ]
    return observed(
        [headline] * bool(in_headline) + [lurid[word] for word in named],
        f"사람이 피해를 본 사건을 전하면서 {', '.join(str(sign) for sign in shown if sign)}을 "
        "앞세웠습니다. 무슨 일이 있었는지 알리는 데 필요하지 않고, 피해자의 고통을 구경거리로 "
        "만듭니다.",
        ""
        if blow or signs > 2 - bool(in_headline)
        else "사건의 심각성을 알리려는 표현일 수도 있습니다.",
    )


def _mimetic(text: str, sounds: Words, harms: Words) -> str:
    """A word of its own, which ends a phrase or describes the harm: not 푹신한, nor 푹 쉬어야."""
    forms = {form for sound in sounds for form in (sound, sound * 2, sound * 3)}
    for word in _WORD.finditer(text):
        following = _NEXT_WORD.match(text, word.end())
        if word[0] in forms and (not following or contains(following[0], harms)):
            return word[0]
    return ""


def _scenes(sentence: Sentence, words: SceneWords) -> dict[str, int]:
    """What is done to a body in this sentence, each act with its weight."""
    scenes = {}
    if contains(sentence.text, words.acts + words.graphic):
        for part in _parts(words.parts).finditer(sentence.text):
            after = sentence.text[part.end() :]
            if act := first_of(after[:_REACH], words.graphic):
                scenes[act[:2]] = 2
            elif contains(after[:_REACH], words.acts):
                scenes |= {act[0]: 1 for act in words.acts if act in after}
    return scenes


@lru_cache(maxsize=16)
def _parts(parts: Words) -> re.Pattern[str]:
    """With a particle or alone: 목을 and 목 졸라, but not 목적."""
    names = "|".join(map(re.escape, sorted(parts, key=len, reverse=True)))
    return re.compile(
        rf"(?<![가-힣])({names})(?:[이가을를은는에의과와도]|에서|까지|으?로)?(?![가-힣])"
    )


def _scene_check(name: str, title: str, description: str, harm: str) -> FlagCheck[SceneWords]:
    def observe(article: ParsedArticle, words: SceneWords) -> Observation | None:
        if not is_on_topic(article, words.topics, words.other_topics):
            return None
        told = {s: scenes for s in readable(article) if (scenes := _scenes(s, words))}
        acts = {act: weight for scenes in told.values() for act, weight in scenes.items()}
        headlined = any(2 in told[s].values() for s in told if not s.number)
        signs = sum(acts.values()) + 2 * headlined
        if signs < 2:
            return None
        worst = sorted(told, key=lambda s: -sum(told[s].values()))[:_MAX_EVIDENCE]
        child = contains(opening(article), words.children)
        sure = signs >= words.min_signs + (max(acts.values()) == 1) - child
        return observed(
            worst, harm, "" if sure else "혐의를 전하는 데 필요한 만큼일 수도 있습니다."
        )

    return FlagCheck(name, title, description, SceneWords, observe)


SPECTACLE = FlagCheck(
    "crime_as_spectacle",
    "구경거리로 만든 범죄와 죽음",
    "범죄나 죽음을 전하는 기사가 흉내말, 가해자의 말, 자극적인 표현을 앞세웠는지 봅니다.",
    SpectacleWords,
    _spectacle,
)
VIOLENT_SCENES = _scene_check(
    "violent_scenes",
    "하나하나 그린 폭력",
    "사건 기사가 몸의 어디를 어떻게 해쳤는지 거듭 그리는지 봅니다.",
    "몸의 어디를 어떻게 해쳤는지 하나하나 그렸습니다. 사건을 이해하는 데 필요한 정도를 넘어, "
    "피해자의 고통을 구경거리로 만듭니다.",
)
SEXUAL_SCENES = _scene_check(
    "sexual_scenes",
    "하나하나 그린 성적 행위",
    "성범죄나 성 추문 기사가 몸의 어디를 어떻게 했는지 거듭 그리는지 봅니다.",
    "성범죄나 성 추문을 전하면서 몸의 어디를 어떻게 했는지 하나하나 그렸습니다. 사건의 본질을 "
    "가리고 당사자에게 또 한 번 피해를 줄 수 있습니다.",
)
DISASTER_FEAR = topical_check(
    "disaster_fear",
    "공포를 부추기는 재난·감염병 묘사",
    "재난이나 감염병 기사가 공포를 부추기는 말을 쓰는지 봅니다. 본문에 인용한 말은 제외합니다.",
    "상황을 {words} 같은 말로 전했습니다. 피해와 위험이 어느 정도인지 알리기보다 공포를 앞세우는 "
    "표현이어서, 독자의 불안을 필요 이상으로 키울 수 있습니다.",
)
DISEASE_NICKNAME = word_check(
    "disease_nickname",
    "병에 지역이나 집단을 붙인 이름",
    "감염병이나 감염인을 낙인찍는 이름으로 불렀는지 봅니다.",
    "{words} 같은 이름을 썼습니다. 병을 특정한 지역이나 사람의 탓으로 여기게 해 낙인을 찍는 "
    "말입니다.",
)
GORE = topical_check(
    "gore",
    "잔혹한 묘사",
    "사건·사고 기사가 다친 몸이나 시신을 자세히 그리는지 봅니다. 작품 소개는 제외합니다.",
    "사람이 다치거나 숨진 모습을 필요 이상으로 자세하고 잔혹하게 그렸습니다. 사건을 이해하는 데 "
    "필요하지 않고, 피해자와 가족의 고통을 구경거리로 만듭니다.",
)
SEXUAL_DETAIL = topical_check(
    "sexual_detail",
    "성범죄·성 추문의 선정적 묘사",
    "성범죄나 성 추문 기사가 성적인 행위를 자세히 그리는지 봅니다.",
    "성범죄나 성 추문을 전하면서 성적인 장면을 흥미 위주로 그렸습니다. 사건의 본질을 가리고 "
    "당사자에게 또 한 번 피해를 줄 수 있습니다.",
)
BODY_AS_SPECTACLE = topical_check(
    "body_as_spectacle",
    "몸을 눈요깃거리로 삼는 말",
    "사람의 몸이나 노출을 성적으로 부각하는지 봅니다. 그런 관행을 비판하는 기사는 제외합니다.",
    "{words} 같은 말로 사람의 몸을 성적인 눈요깃거리로 삼았습니다. 그 사람이 한 일이 아니라 몸을 "
    "구경하게 하는 서술입니다.",
)
