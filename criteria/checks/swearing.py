"""Swearing and coarse slang, in full or with a few letters masked."""

import re

from pydantic import Field

from crcheck.korean.article import ParsedArticle, Sentence
from criteria.checks.base import FlagCheck, Observation, Params, Words
from criteria.checks.cues import Cue
from criteria.checks.word_use import (
    Vocabulary,
    contains,
    find_all,
    find_uses,
    observed,
    opening,
    readable,
    report,
)

_MASK = "[Xx×*○●]"
_HAS_MASK = re.compile(_MASK)
_MASKED = re.compile(
    rf"""(?<![가-힣A-Za-z0-9*○●×])(?:
        (?:개|미친|씨|병|지|새|썅|쌍){_MASK}{{1,3}}(?![A-Za-z0-9])(?![가-힣])
      | (?:개|개[ ]|개새|미친|미친[ ]|씨|시|병|지|새){_MASK}{{1,3}}[끼야아들놈년이을하떨같]
      | (?:개|미친|이|저|없는|같은|나쁜)[ ]
        (?:[Xx×*]{{2,3}}(?![A-Za-z0-9])|[X×*](?=[끼야아들”"'’,.…!?]))
      | {_MASK}{{1,2}}(?:
            발(?=[놈년아”"'’,.…!?])|끼|랄|새끼|같[은네다아이]|놈|년[아이들]|신(?:아|들|[ ]?같)
          | (?P<very>나게?[ ])|까[고라]|[됐된]다|밥|팔[려리린]|친[ ]?[놈년X]|소리|빠지게|지는[ ]줄
        )
    )""",
    re.VERBOSE,
)
_NAMED_IN_MARKS = "‘'"
_ONLY_NAMED = "그 말을 쓴 것이 아니라 가리킨 것일 수 있습니다."


class Swearing(Vocabulary):
    slang: Words = Field(description="제목이나 글쓴이의 말일 때만 지적하는 속어")
    subjects: Words = Field((), description="제목이나 첫머리에 있으면 말을 다룬 기사로 보는 글자")
    works: Words = Field((), description="제목이나 첫머리에 있으면 작품을 다룬 기사로 보는 글자")


class MaskedWords(Params):
    abuse: Words = Field(description="제목에서 폭언이 있었다고 알리는 글자")
    answerable: Words = Field(description="제목에 함께 있으면 폭언 자체가 사안이라고 보는 글자")


def _profanity(article: ParsedArticle, params: Swearing) -> Observation | None:
    found, lead = find_all(article, params.words), opening(article)
    studied = contains(lead, params.subjects)
    if sworn := [use for use in found if not contains(use.sentence.text, params.mentions)]:
        return observed(
            (use.sentence for use in sworn),
            "욕설을 가리지 않고 그대로 실었습니다. 욕설이 있었다는 사실만 전해도 독자는 무슨 일이 "
            "있었는지 알 수 있습니다.",
            _ONLY_NAMED if studied or all(map(_is_named, sworn)) else "",
        )
    slang = find_uses(article, params.slang, params.mentions)
    doubt = ""
    if all(_is_speech(use) or _is_named(use) for use in slang):
        doubt = "기자의 말이 아니라 남의 말을 옮긴 것일 수 있습니다."
    elif studied:
        doubt = _ONLY_NAMED
    elif contains(lead, params.works):
        doubt = "작품의 이름이나 등장인물의 별명일 수 있습니다."
    return report(
        slang,
        "{words} 같은 비속어를 그대로 썼습니다. 같은 뜻을 전할 바른 말이 있는데도 저속한 말로 "
        "눈길을 끕니다.",
        doubt,
    )


def _is_named(use: Cue) -> bool:
    """The word alone in single marks, in the body."""
    quotation = use.sentence.quotation_at(use.match.start)
    alone = quotation is not None and quotation.words == use.match.text
    return alone and bool(use.sentence.number) and not _is_speech(use)


def _is_speech(use: Cue) -> bool:
    quotation = use.sentence.quotation_at(use.match.start)
    return quotation is not None and use.sentence.text[quotation.start] not in _NAMED_IN_MARKS


def _is_masked(sentence: Sentence) -> bool:
    """Before a noun, X나 is the platform: X나 유튜브."""
    return any(
        not (
            found["very"] and any(m.is_noun and m.start == found.end() for m in sentence.morphemes)
        )
        for found in _MASKED.finditer(sentence.text)
    )


def _masked(article: ParsedArticle, words: MaskedWords) -> Observation | None:
    sworn = [s for s in readable(article) if _HAS_MASK.search(s.text) and _is_masked(s)]
    if not sworn:
        return None
    headlined = sworn[0] is article.headline
    at_issue = contains(article.title, words.abuse) and contains(article.title, words.answerable)
    if at_issue and not headlined:
        return None
    return observed(
        sworn[:1] if headlined else sworn[:3],
        f"욕설을 몇 글자만 가린 채 {'제목에 올렸' if headlined else '그대로 옮겼'}습니다. 가려도 "
        "무슨 말인지 알 수 있어, 저속한 말로 눈길을 끄는 것은 마찬가지입니다.",
        ""
        if headlined and not at_issue
        else "폭언 자체가 사안이어서 필요한 만큼 옮긴 것일 수 있습니다.",
    )


PROFANITY = FlagCheck(
    "profanity",
    "욕설과 비속어",
    "욕설은 인용한 것까지, 속어는 제목이나 글쓴이의 말로 쓴 것만 찾습니다.",
    Swearing,
    _profanity,
)
MASKED_SWEARING = FlagCheck(
    "masked_swearing",
    "몇 글자만 가린 욕설",
    "글자 일부를 X나 *로 가려도 알아볼 수 있는 욕설을 찾습니다.",
    MaskedWords,
    _masked,
)
