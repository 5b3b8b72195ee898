"""Stories that nobody signs, or that retell an outlet which they don't name."""

import re

from pydantic import Field

from crcheck.korean.article import ParsedArticle
from crcheck.korean.phrases import find_unquoted
from criteria.archive import Background
from criteria.checks.base import ArchiveCheck, FlagCheck, Observation, Params, Words, quote, whole
from criteria.checks.word_use import contains

_LEAD = 3  # sentences
_TITLES = re.compile(r"\S+@\S+|기자|특파원|[\W_]")


class DeskWords(Params):
    desks: Words = Field(min_length=1, description="사람이 아닌 부서의 이름을 끝맺는 글자")
    unsigned_kinds: Words = Field(description="기자 이름을 적지 않아도 되는 기사의 제목 머리말")


class RetellingWords(Params):
    unnamed: Words = Field(min_length=1, description="다른 언론사를 이름 없이 가리키는 말")
    own_reporting: Words = Field(description="직접 취재했음을 나타내는 글자")


def _desk_byline(
    article: ParsedArticle, background: Background, words: DeskWords
) -> Observation | None:
    """Only a byline that we were given counts: a missing one may just not have been pasted."""
    byline, headline = background.article.byline, article.headline
    if not (byline and headline) or article.genre == "opinion":
        return None
    names = [name for part in byline.split() if (name := _TITLES.sub("", part))]
    names = [name for name in names if name != background.article.outlet]
    if not (names and names[-1].endswith(words.desks)):
        return None
    # 홍길동 사회부 names someone, and so does a sign-off in the body.
    if any(len(name) == 3 and not name.endswith(words.desks) for name in names):
        return None
    if contains(article.title, words.unsigned_kinds) or _is_signed(article, words):
        return None
    return Observation(
        (headline.span,),
        "기자 이름이 들어갈 자리에 부서 이름만 적혀 있습니다. 누가 취재하고 썼는지 알 수 없어, "
        "독자는 잘못이 있어도 누구에게 물어야 할지 모릅니다.",
        doubt=_if_abridged(article, "기자 이름이"),
    )


def _is_signed(article: ParsedArticle, words: DeskWords) -> bool:
    names = re.findall(r"([가-힣]+) ?(?:기자|특파원)(?![가-힣])", article.body)
    return any(not name.endswith(words.desks) for name in names)


def _unnamed_outlet(article: ParsedArticle, words: RetellingWords) -> Observation | None:
    if article.genre == "opinion" or not contains(article.body, words.unnamed):
        return None
    uses = [(s, match) for s in article.story for match in find_unquoted(s, words.unnamed)]
    # Further down, it is background; a story that answers the report has its own material.
    if not uses or uses[0][0] not in article.story[:_LEAD]:
        return None
    if contains(article.body, words.own_reporting):
        return None
    return Observation(
        whole(sentence for sentence, _ in uses[:2]),
        f"다른 언론사의 보도를 옮기면서 출처는 {quote(uses[0][1].text)} 같은 말로만 적었습니다. "
        "독자는 원래 보도를 찾아 확인할 수 없고, 직접 취재한 내용도 기사에 보이지 않습니다.",
        doubt=_if_abridged(article, "언론사 이름이나 직접 취재한 내용이"),
    )


def _if_abridged(article: ParsedArticle, missing: str) -> str:
    doubt = f"본문 일부가 생략되어 있어, 빠진 부분에 {missing} 있을 수 있습니다."
    return doubt if article.is_abridged else ""


DESK_BYLINE = ArchiveCheck(
    "desk_byline",
    "부서 이름만 적은 기사",
    "기자 이름 자리에 부서 이름만 적은 기사를 찾습니다. 사설과 칼럼, 알림과 부고는 제외합니다.",
    DeskWords,
    _desk_byline,
)
UNNAMED_OUTLET = FlagCheck(
    "unnamed_outlet",
    "이름을 밝히지 않은 타사 보도",
    "다른 언론사의 보도를 그 이름 없이 옮기고 직접 취재한 내용은 없는 기사를 찾습니다.",
    RetellingWords,
    _unnamed_outlet,
)
