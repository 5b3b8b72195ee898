"""Guilt declared before a verdict, and blame shifted to a victim."""

import re

from pydantic import Field

from crcheck.korean.article import ParsedArticle, Sentence
from crcheck.korean.clauses import clause_at
from criteria.checks.base import FlagCheck, Observation, Params, Words
from criteria.checks.cues import Cue
from criteria.checks.word_use import (
    Vocabulary,
    contains,
    find_all,
    is_own_voice,
    observed,
    opening,
    report,
    topical_check,
)

# 홍길동(45), as opposed to 김모(45) and A씨(45).
_NAMED_PERSON = re.compile(r"(?<![가-힣])[가-힣]{2}(?![모씨군양])[가-힣] ?씨?\(\d\d[)·,세]")

_STATED = re.compile(
    r"(?:(?:것으로|사실이|것이) 드러났|사실을 밝혀냈|[가-힣])(?:다|습니다)\.$"
)
_AUTHORITY = re.compile(r"(?:경찰|검찰|특검|법원|재판부|당국|해경|공수처|수사[팀대])(?:[은는이가] |의 )")
_NOT_THE_SUSPECTS = re.compile(
    r"(?:경찰|검찰|특검)[은는] (?:이를 )?부인|적이? 없는 것으로|거짓말 ?탐지|피해자[는가] [^.]{0,20}억울"
)
_PREDICATE = 12  # letters before the ending
_MAX_EVIDENCE = 3


class Guilt(Vocabulary):
    labels: Words = Field(description="혐의를 다투거나 이름이 나온 사람에게 쓸 때만 지적하는 말")
    proceedings: Words = Field(min_length=1, description="수사나 재판 중임을 알리는 첫머리의 글자")
    denials: Words = Field(description="당사자가 혐의를 다툰다는 것을 알리는 글자")
    verdicts: Words = Field(description="기사에 있으면 판결이 났다고 보아 판단하지 않는 글자")


class Deeds(Params):
    deeds: Words = Field(min_length=1, description="범행을 서술하는 글자")
    hedges: Words = Field(description="같은 문장에 있으면 혐의나 남의 판단으로 전했다고 보는 글자")
    proceedings: Words = Field(min_length=1, description="수사나 재판 중임을 알리는 첫머리의 글자")
    denials: Words = Field(description="당사자가 혐의를 다툰다는 것을 알리는 글자")
    verdicts: Words = Field(description="기사에 있으면 판결이 났다고 보아 판단하지 않는 글자")
    admissions: Words = Field(description="당사자가 혐의를 인정했음을 알리는 글자")


def _is_untried(article: ParsedArticle, params: Guilt | Deeds) -> bool:
    return contains(opening(article), params.proceedings) and not contains(
        article.body, params.verdicts
    )


def _denial(article: ParsedArticle, params: Guilt | Deeds) -> Sentence | None:
    denials = (s for s in article.story if contains(s.text, params.denials))
    return next((s for s in denials if not _NOT_THE_SUSPECTS.search(s.text)), None)


def _presumed_guilt(article: ParsedArticle, params: Guilt) -> Observation | None:
    if not _is_untried(article, params):
        return None
    uses = [
        use
        for use in find_all(article, params.words + params.labels)
        if is_own_voice(use) and not _is_hedged(use, params.mentions)
    ]
    at_stake = _denial(article, params) or _NAMED_PERSON.search(opening(article))
    sure = [use for use in uses if at_stake or use.match.phrase in params.words]
    return report(
        sure or [use for use in uses if not use.sentence.number],
        "수사나 재판이 끝나지 않은 사람을 두고 {words} 같은 말로 죄를 단정했습니다. 유죄인지는 "
        "법원이 가릴 일이고, 기사로 찍힌 낙인은 무죄가 나와도 잘 지워지지 않습니다.",
        "" if sure else "누구인지 알 수 없게 썼고, 당사자가 혐의를 다투는지도 기사에 없습니다.",
    )


def _is_hedged(use: Cue, mentions: Words) -> bool:
    """A headline's parts stand alone: 살인범 구속…혐의는 부인 still names a murderer."""
    text = use.sentence.text
    return contains(text if use.sentence.number else clause_at(text, use.match.start), mentions)


def _charge_as_fact(article: ParsedArticle, params: Deeds) -> Observation | None:
    if not _is_untried(article, params):
        return None
    flat = [s for s in article.story if _states_deed(s, params)]
    if not flat:
        return None
    denial = _denial(article, params)
    if denial:
        doubt = "" if len(flat) > 1 or flat[0] is article.story[0] else "단정한 문장은 하나뿐입니다."
    elif len(flat) > 1 and not contains(article.body, params.admissions):
        doubt = "당사자가 혐의를 다투는지는 기사에 나오지 않습니다."
    else:
        return None
    return observed(
        flat[:_MAX_EVIDENCE] + ([denial] if denial else []),
        f"{'당사자가 다투고 있는' if denial else '재판에서 가려지지 않은'} 혐의를, 수사기관의 "
        "판단이라고 밝히지 않고 이미 확인된 사실처럼 썼습니다. 독자는 판결이 나오기도 전에 "
        "유죄라고 믿게 됩니다.",
        doubt,
    )


def _states_deed(sentence: Sentence, params: Deeds) -> bool:
    """Whether the sentence ends on a crime, with nobody but the reporter to vouch for it."""
    text = sentence.unquoted
    ending = _STATED.search(text)
    if not ending or contains(text, params.hedges) or _AUTHORITY.search(text):
        return False
    return contains(text[max(0, ending.start() - _PREDICATE) :], params.deeds)


PRESUMED_GUILT = FlagCheck(
    "presumed_guilt",
    "판결 전의 유죄 단정",
    "수사나 재판을 받는 사람을 글쓴이가 범인으로 부르는지 봅니다. 혐의임을 밝힌 문장은 제외합니다.",
    Guilt,
    _presumed_guilt,
)
CHARGE_AS_FACT = FlagCheck(
    "charge_as_fact",
    "사실처럼 쓴 혐의",
    "판결 전의 사건에서 범행을 혐의나 수사기관의 판단이라는 말 없이 서술한 문장을 찾습니다.",
    Deeds,
    _charge_as_fact,
)
VICTIM_BLAMING = topical_check(
    "victim_blaming",
    "피해자를 탓하는 말",
    "성범죄 기사가 피해자의 행실이나 옷차림을 들추는지 봅니다. 그런 시선의 비판은 제외합니다.",
    "피해자의 행실이나 옷차림을 들추어 범죄의 빌미를 준 것처럼 읽히게 썼습니다. 책임은 가해자에게 "
    "있으며, 이런 서술은 피해자에게 또 한 번 상처를 줍니다.",
)
