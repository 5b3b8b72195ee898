"""Fear, gore, sex and swearing put on show."""

from pydantic import Field

from crcheck.korean.article import ParsedArticle
from criteria.checks.base import FlagCheck, Observation, Words, whole
from criteria.checks.word_use import (
    Vocabulary,
    contains,
    find_all,
    find_uses,
    report,
    topical_check,
    word_check,
)


class Swearing(Vocabulary):
    slang: Words = Field(description="제목이나 글쓴이의 말일 때만 지적하는 속어")


def _profanity(article: ParsedArticle, params: Swearing) -> Observation | None:
    found = find_all(article, params.words)
    if sworn := [u.sentence for u in found if not contains(u.sentence.text, params.mentions)]:
        return Observation(
            whole(sworn),
            "욕설을 가리지 않고 그대로 실었습니다. 욕설이 있었다는 사실만 전해도 독자는 무슨 일이 "
            "있었는지 알 수 있습니다.",
        )
    return report(
        find_uses(article, params.slang, params.mentions),
        "{words} 같은 비속어를 그대로 썼습니다. 같은 뜻을 전할 바른 말이 있는데도 저속한 말로 "
        "눈길을 끕니다.",
    )


PROFANITY = FlagCheck(
    "profanity",
    "욕설과 비속어",
    "욕설은 인용한 것까지, 속어는 제목이나 글쓴이의 말로 쓴 것만 찾습니다.",
    Swearing,
    _profanity,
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
