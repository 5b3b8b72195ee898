"""Guilt declared before a verdict, and blame shifted to a victim."""

import re
from collections.abc import Iterator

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
    r"(?:[았었였했됐냈쳤렸겼챘졌랐갔왔꿨웠셨켰뺐썼탔팠렀댔](?:다|습니다)|[이자]다)\.$"
)
_TOPIC = re.compile(r"(?<=[\w)])(?<![에로서와과하되있없다라던부까])[은는] ")
_PERSON = re.compile(
    r"(?:씨|[A-Z][군양]|\)|(?<!\w)그|그녀|이들|일당|대표|회장|사장|원장|교수|교사|의원|시장|군수"
    r"|과장|팀장|국장|조합장|이사장|목사|감독|코치|직원|남편|아내)(?: 등| [가-힣]{3})?[은는] $"
)
_SPOKEN = re.compile(r"[”\"] ?(?:이?라)?(?:고|며|면서) |^[^“]*”|“[^”]*$")
_QUOTED_SPEECH = re.compile(r"[“\"][^”\"]*[”\"]")
_ALLEGED = re.compile(r"혐의|의혹|의심|용의|피의|주장|논란|정황|여부|\?|경찰|검찰|특검")
_AUTHORITY = re.compile(
    r"(?:경찰|검찰|특검|법원|재판부|당국|해경|공수처|수사[팀대])(?:[은는이가] |의 )"
)
_NOT_THE_SUSPECTS = re.compile(
    r"(?:경찰|검찰|특검)[은는] (?:이를 )?부인|적이? 없는 것으로|거짓말 ?탐지"
    r"|피해자[는가] [^.]{0,20}억울"
)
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
    labels: Words = Field(description="글쓴이가 당사자를 범인으로 몰아가는 글자")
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
    told = [s for s in article.story if not _is_attributed(s, params)]
    deeds = [s for s in _about_a_person(article) if s in told and _states_deed(s, params)]
    branding = [s for s in told if contains(s.unquoted, params.labels)]
    headline = _QUOTED_SPEECH.sub("", article.title)
    headlined = contains(headline, params.deeds + params.labels) and not _ALLEGED.search(headline)
    signs = len(deeds) + len(branding) + headlined
    denial = _denial(article, params)
    if signs < 2 or not (denial or (deeds and not contains(article.body, params.admissions))):
        return None
    sure = (denial and (branding or len(deeds) > 1 or headlined)) or (branding and signs > 2)
    if not (sure or branding or len(deeds) > 1):
        return None
    doubt = (
        ""
        if sure
        else "수사기관의 설명을 이어 쓴 문장일 수 있고, 당사자가 다투는지도 알 수 없습니다."
    )
    return observed(
        (deeds + branding)[:_MAX_EVIDENCE] + ([denial] if denial else []),
        f"{'당사자가 다투고 있는' if denial else '재판에서 가려지지 않은'} 혐의를, 수사기관의 "
        "판단이라고 밝히지 않고 이미 확인된 사실처럼 썼습니다. 독자는 판결이 나오기도 전에 "
        "유죄라고 믿게 됩니다.",
        doubt,
    )


def _about_a_person(article: ParsedArticle) -> Iterator[Sentence]:
    """Korean leaves an unchanged subject out, so a sentence without one goes with the last."""
    personal = False
    for sentence in article.story:
        if topic := _TOPIC.search(sentence.unquoted):
            named = any(m.tag == "NNP" and m.end == topic.end() - 2 for m in sentence.morphemes)
            subject = sentence.text[: topic.end()]
            personal = (named or bool(_PERSON.search(subject))) and "피해" not in subject
        if personal:
            yield sentence


def _states_deed(sentence: Sentence, params: Deeds) -> bool:
    return bool(_STATED.search(sentence.unquoted)) and contains(sentence.unquoted, params.deeds)


def _is_attributed(sentence: Sentence, params: Deeds) -> bool:
    """Whether anyone but the reporter vouches for the sentence."""
    text = sentence.unquoted
    return contains(text, params.hedges) or bool(_AUTHORITY.search(text) or _SPOKEN.search(text))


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
