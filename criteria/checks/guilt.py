"""Guilt declared before a verdict, and blame shifted to a victim."""

import re

from pydantic import Field

from crcheck.korean.article import ParsedArticle
from criteria.checks.base import FlagCheck, Observation, Words
from criteria.checks.word_use import (
    Vocabulary,
    contains,
    find_all,
    is_own_voice,
    opening,
    report,
    topical_check,
)

# 홍길동(45), as opposed to 김모(45) and A씨(45).
_NAMED_PERSON = re.compile(r"(?<![가-힣])[가-힣]{2}(?![모씨군양])[가-힣] ?씨?\(\d\d[)·,세]")


class Guilt(Vocabulary):
    labels: Words = Field(description="혐의를 다투거나 이름이 나온 사람에게 쓸 때만 지적하는 말")
    proceedings: Words = Field(min_length=1, description="수사나 재판 중임을 알리는 첫머리의 글자")
    denials: Words = Field(description="당사자가 혐의를 다툰다는 것을 알리는 글자")
    verdicts: Words = Field(description="기사에 있으면 판결이 났다고 보아 판단하지 않는 글자")


def _presumed_guilt(article: ParsedArticle, params: Guilt) -> Observation | None:
    lead = opening(article)
    if not contains(lead, params.proceedings) or contains(article.body, params.verdicts):
        return None
    at_stake = contains(article.body, params.denials) or _NAMED_PERSON.search(lead)
    found = find_all(article, params.words + params.labels if at_stake else params.words)
    return report(
        (u for u in found if is_own_voice(u) and not contains(u.sentence.text, params.mentions)),
        "수사나 재판이 끝나지 않은 사람을 두고 {words} 같은 말로 죄를 단정했습니다. 유죄인지는 "
        "법원이 가릴 일이고, 기사로 찍힌 낙인은 무죄가 나와도 잘 지워지지 않습니다.",
    )


PRESUMED_GUILT = FlagCheck(
    "presumed_guilt",
    "판결 전의 유죄 단정",
    "수사나 재판을 받는 사람을 글쓴이가 범인으로 부르는지 봅니다. 혐의임을 밝힌 문장은 제외합니다.",
    Guilt,
    _presumed_guilt,
)
VICTIM_BLAMING = topical_check(
    "victim_blaming",
    "피해자를 탓하는 말",
    "성범죄 기사가 피해자의 행실이나 옷차림을 들추는지 봅니다. 그런 시선의 비판은 제외합니다.",
    "피해자의 행실이나 옷차림을 들추어 범죄의 빌미를 준 것처럼 읽히게 썼습니다. 책임은 가해자에게 "
    "있으며, 이런 서술은 피해자에게 또 한 번 상처를 줍니다.",
)
