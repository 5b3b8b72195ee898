"""A reporter's verdicts, guesses and loaded words in what is presented as news."""

import re

from pydantic import Field

from crcheck.korean.article import ParsedArticle, Sentence
from crcheck.korean.particles import attach
from crcheck.korean.phrases import Match, find_phrases
from crcheck.korean.speech import read_statements
from criteria.checks.base import FlagCheck, Observation, Params, Share, Words, quote
from criteria.checks.cues import find_own_cues, variety
from criteria.checks.narration import evidence, find_narrated, is_reportage, list_words


class VerdictWords(Params):
    verdicts: Words = Field(description="글쓴이의 평가나 요구를 드러내는 말")
    min_words: int = Field(ge=1, description="기자의 문장에 이만큼 나오면 지적합니다")


class MotiveWords(Params):
    motives: Words = Field(description="남의 속내를 나쁘게 이르는 말")


class GuessWords(Params):
    guesses: Words = Field(description="추측을 나타내는 말")
    forecasts: Words = Field(description="예보처럼 전망이 본령인 기사임을 나타내는 말")
    min_sentences: int = Field(ge=1, description="추측하는 문장이 이만큼은 있어야 합니다")
    min_share: Share = Field(description="본문에서 추측하는 문장이 차지하는 최소 비율")


class VerbWords(Params):
    flagrant: Words = Field(description="한 번만 써도 지적하는 서술어")
    slanted: Words = Field(description="거듭 써야 지적하는 서술어")
    min_slanted: int = Field(ge=1, description="거듭 썼다고 보는 횟수")


# 꼼수다, 속셈이 뻔하다, 의도가 깔려 있다: stated outright, to the sentence's end.
_OUTRIGHT = re.compile(
    r"(?:이?(?:다|었다|였다)|입니다|[이였]었?을 것이다|일 (?:뿐|것)이다"
    r"|에 (?:불과하다|지나지 않는다)"
    r"|(?:임이|인 게|인 것이|이|가) (?:뻔하다|분명하다|틀림없다|명백하다|훤히 보인다)"
    r"|[이가] (?:깔려|숨어) ?있다|[을를] 드러[냈낸](?: 것이| 셈이)?다|인 셈이다"
    r"|[이가] 아닐 수 없다|[으]?로밖에 (?:볼 수 없다|보이지 않는다))\W*$"
)
_PARAPHRASE = re.compile(r"[다라]는 (?:것|게|주장|지적|비판|취지|얘기)")
_SPEECH = re.compile(r"[”\"’']\s?(?:이?라)?(?:고|며|면서|는)|[다라냐자](?:고|며|면서) ")
# Once a court or history has found the words false, 둘러댔다 may be plain fact.
_SETTLED = re.compile(
    r"선고[했됐받]|형[이을] 확정|거짓으로 (?:드러|밝혀|판명)|자백|실토|간첩|19[0-8]\d년"
)
_REPORTED_AFTER = re.compile(r"[다라냐](?:고|는|며|면서) ")


def _verdicts(article: ParsedArticle, words: VerdictWords) -> Observation | None:
    places = find_narrated(article, words.verdicts)
    if variety(places) < words.min_words or not is_reportage(article):
        return None
    return Observation(
        evidence(sentence for sentence, _ in places),
        f"보도 기사인데 {list_words(m.text for _, m in places)}처럼 평가하거나 요구하는 말을 "
        "취재원의 발언이 아닌 기자의 문장으로 썼습니다. 독자는 어디까지가 확인된 사실이고 "
        "어디부터가 기자의 생각인지 가리기 어렵습니다.",
    )


def _motives(article: ParsedArticle, words: MotiveWords) -> Observation | None:
    places = [
        (sentence, match)
        for sentence, match in find_narrated(article, words.motives)
        if _OUTRIGHT.match(sentence.text, match.end) and not _glosses_speech(article, sentence)
    ]
    if not places or not is_reportage(article):
        return None
    return Observation(
        evidence(sentence for sentence, _ in places),
        f"{attach(quote(places[0][1].text), '라는')} 말로 당사자의 속내를 단정했습니다. 본인이 "
        "밝힌 뜻도, 누구의 해석인지 밝힌 분석도 아니어서 기자의 짐작이 사실처럼 읽힙니다.",
    )


def _glosses_speech(article: ParsedArticle, sentence: Sentence) -> bool:
    """Whether the sentence goes on with the argument of whoever has just spoken."""
    at = article.story.index(sentence)
    follows_speech = at > 0 and read_statements(article)[at - 1].speaker is not None
    return follows_speech and bool(_PARAPHRASE.search(sentence.text))


def _guesses(article: ParsedArticle, words: GuessWords) -> Observation | None:
    places = find_narrated(article, words.guesses)
    guessing = {sentence.number for sentence, _ in places}
    if len(guessing) < max(words.min_sentences, words.min_share * len(article.story)):
        return None
    if variety(places) == 1:  # a preview of a scheduled event repeats 것으로 보인다
        return None
    if not is_reportage(article) or any(find_phrases(s, words.forecasts) for s in article.story):
        return None
    if sum(s.speaker is not None for s in read_statements(article)) * 2 >= len(guessing):
        return None
    return Observation(
        evidence(sentence for sentence, _ in places),
        f"본문 {len(article.story)}문장 가운데 {len(guessing)}문장이 "
        f"{list_words(m.text for _, m in places)} 같은 추측입니다. 그렇게 볼 만한 자료나 취재원을 "
        "밝히지 않아, 확인되지 않은 짐작이 소식처럼 전해집니다.",
    )


def _reports_speech(sentence: Sentence, verb: Match) -> bool:
    """Whether the verb is the reporter's word for what someone said."""
    words = sentence.unquoted
    return bool(_SPEECH.search(words, 0, verb.start)) and not _REPORTED_AFTER.search(
        words, verb.end - 2
    )


def _loaded_verbs(article: ParsedArticle, words: VerbWords) -> Observation | None:
    places = [
        place
        for place in find_own_cues(article.story, words.flagrant + words.slanted)
        if _reports_speech(*place)
    ]
    flagrant = any(match.phrase in words.flagrant for _, match in places)
    if not (flagrant or len(places) >= words.min_slanted) or not is_reportage(article):
        return None
    settled = _SETTLED.search(article.body)
    return Observation(
        evidence(sentence for sentence, _ in places),
        f"발언을 전하면서 {list_words(m.text for _, m in places)}처럼 기자의 평가가 실린 서술어를 "
        "썼습니다. 독자는 발언의 내용을 따져 보기도 전에 말한 사람에 대한 인상부터 갖게 됩니다.",
        doubt="범행이나 거짓말로 밝혀진 일을 두고 쓴 서술어일 수 있습니다." if settled else "",
    )


WRITERS_VERDICTS = FlagCheck(
    "writers_verdicts",
    "보도 기사 속 기자의 평가",
    "평가하거나 요구하는 말이 기자의 문장에 거듭 나오는 보도 기사를 찾습니다. 인용, 사설과 칼럼, "
    "대담은 제외합니다.",
    VerdictWords,
    _verdicts,
)
ASSERTED_MOTIVE = FlagCheck(
    "asserted_motive",
    "단정한 속내",
    "남의 속내를 기자의 문장으로 잘라 말한 보도 기사를 찾습니다.",
    MotiveWords,
    _motives,
)
SPECULATION = FlagCheck(
    "speculation",
    "추측으로 채운 보도",
    "취재원은 거의 없고 추측하는 문장이 본문의 큰 몫을 차지하는 보도 기사를 찾습니다.",
    GuessWords,
    _guesses,
)
LOADED_VERBS = FlagCheck(
    "loaded_verbs",
    "평가가 실린 서술어",
    "보도 기사에서 발언을 평가가 실린 서술어로 받은 문장을 찾습니다.",
    VerbWords,
    _loaded_verbs,
)
