"""The check that prose about an article adds no figure and no name of its own.

It is looser than a deck's locked facts. A critic counts sources, subtracts one share from another
and sets a figure beside the wrong subject to show the mistake, and all that must pass.
"""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import combinations

from django.utils.translation import gettext as _

from crcheck.errors import BadInput
from crcheck.korean.figures import Figure
from crcheck.korean.mentions import DERIVED, Mention, find_mentions, folded
from crcheck.korean.morphemes import analyse

# Any report may say these: the helplines, and words of the trade that look like names.
_HELPLINES = "자살예방 상담전화 109, 24시간. 여성긴급전화 1366. 청소년상담전화 1388."
_EVERYDAY = frozenset(
    """
    한국 한국어 우리말 한글 영어 인터넷 온라인 소셜미디어 커뮤니티 포털 유튜브 네티즌 누리꾼
    sns ai tv cctv pr ad url 대학병원 대형병원 동네병원 시중은행 저축은행 홈쇼핑방송 허위뉴스
    낚시성 홍보성 광고성 보도자료 오차범위 표본오차 신뢰수준 응답률 반론권 받아쓰기 팩트체크
    베르테르 파파게노 어뷰징 멸칭 성소수자 생지옥 초토화 눈요깃거리 누구나 편드 p
    관용구 상투어 구경거리 흥밋거리 읽을거리 웃음거리
    """.split()  # noqa: SIM905
)
# The critic's own counting and turns of speech, which state nothing about the event.
_COUNTING = re.compile(
    r"[한두](?! ?(?:[배원년달해살억만천]|시간|주일))\D*"
    r"|(?:세|네|다섯|여섯) ?(?:가지|곳|군데|차례|번|문장|문단|단락|대목|줄|사람|개(?!월))"
    r"|몇\D*|과반수?|오늘|제?3자?|[12]차|1인"
)
_TOLL = re.compile(r" ?[이가은도]? ?(?:숨[지진졌져]|죽|사망|다[치친쳤쳐]|부상|실종)")
_OFFERS_HELP = re.compile("상담|전화|도움")
# After a name these make another place or body of it: 가온군 isn't 가온시.
_MAKES_A_NAME = re.compile(
    r"(?:[시군구도읍면동당]|대|대학교?|일보|신문|방송|뉴스|그룹|건설|전자|은행|증권|병원|재단|경찰서|지검|지법)$"
)
# The analyser splits some people's names into everyday words.
_TITLED = re.compile(
    r"(?<![가-힣])[김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남노하곽성차주우구민][가-힣]{2}"
    r"(?= ?씨| (?:기자|교수|의원|대표|변호사|장관|시장|군수|회장|원장|박사|검사|판사))"
)


def check_facts(text: str, sources: Sequence[str]) -> None:
    """Raise BadInput if the text gives a figure, date or name that none of the sources does."""
    for words in ungrounded(text, sources):
        raise BadInput(
            _("“%(words)s” is a figure or a name that the article doesn't give.") % {"words": words}
        )


def ungrounded(text: str, sources: Sequence[str], *, is_news: bool = False) -> Iterator[str]:
    """In news, such as a rewritten headline, even a small count is a fact."""
    if not is_news and _OFFERS_HELP.search(text):
        sources = [*sources, _HELPLINES]
    letters = _unspaced("|".join(sources))
    mentions = list(find_mentions(text))
    given: list[Mention] = []
    if any(mention.figure for mention in mentions):  # reading the sources is the slow part
        given = [m for source in sources for m in find_mentions(source) if m.figure]
    for mention in mentions:
        is_toll = any(_TOLL.match(rest) for rest in text.split(mention.text)[1:])
        if mention.figure and not (is_news or is_toll) and _COUNTING.fullmatch(mention.text):
            continue
        if not (_is_given(mention, given) if mention.figure else _is_named(mention.text, letters)):
            yield mention.text
    for match in _TITLED.finditer(folded(text)):
        parts = [m for m in analyse(match.string) if match.start() <= m.start < match.end()]
        if len(parts) > 1 and parts[-1].is_noun and match[0] not in letters:
            yield match[0]


def _is_given(mention: Mention, given: Sequence[Mention]) -> bool:
    figure = mention.figure
    assert figure is not None
    figures = [other.figure for other in given if other.figure]
    return (
        any(mention.text == other.text for other in given)
        or any(figure.follows_from(other) for other in figures)
        or _is_gap(figure, figures)
    )


def _is_gap(figure: Figure, given: Sequence[Figure]) -> bool:
    shares = {f.value for f in given if f.unit == "%" and isinstance(f.value, Decimal)}
    return figure.unit == "%p" and any(
        abs(one - other) == figure.value for one, other in combinations(shares, 2)
    )


def _is_named(name: str, letters: str) -> bool:
    def is_known(word: str) -> bool:
        return _unspaced(word) in _EVERYDAY or _unspaced(word) in letters

    if is_known(name) or is_known(DERIVED.sub("", name)):
        return True
    # A known name joined to an everyday noun, as in 가온시청사, names nothing new.
    proper = [m.form for m in analyse(name) if m.tag == "NNP" or m.is_unknown]
    return (
        bool(proper)
        and all(len(part) > 1 and is_known(part) for part in proper)
        and not _MAKES_A_NAME.search(name)
    )


def _unspaced(text: str) -> str:
    """Punctuation stays, so that no name is found across two items of a list or two sources."""
    return "".join(folded(text).casefold().split())
