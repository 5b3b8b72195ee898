"""Advertisements dressed as news: praise for something on sale, calls to buy it, promises."""

import re
from dataclasses import dataclass
from functools import lru_cache

from pydantic import Field

from crcheck.korean.article import ParsedArticle, Sentence
from crcheck.korean.phrases import find_phrases, find_unquoted
from criteria.checks.base import FlagCheck, Observation, Params, Share, Words, whole
from criteria.checks.cues import (
    Cue,
    affirmed,
    find_cues,
    find_own_cues,
    leading,
    mentions,
    named,
    variety,
)

_LABEL = re.compile(
    r"[\[(<【] ?(?:(?:전면|기획|유료|협찬)? ?광고|AD|PR|협찬|애드버토리얼|스폰서드|Sponsored)"
    r" ?[\])>】]"
    r"|(?:이|본) ?(?:기사|글|콘텐츠)[는은][^.\n]{0,40}(?:광고|협찬|후원|지원을 받|제공받|원고료)",
    re.IGNORECASE,
)
_CONTACT = re.compile(r"(?<!\d)(?:0\d{1,2}[-)]\d{3,4}|1[5-8]\d\d)-\d{4}|\[phone\]|www\.|https?://")
# An advertisement names a drawback only to wave it away: 단점을 보완했다, 피해 걱정 없이.
_WAVED_AWAY = re.compile(
    r"[^.,]{0,10}?(?:없|보완|해소|개선|극복|해결|줄[이인였여]|덜[어었]|최소화)"
)
_CONCEDED = re.compile(r"(?:지만|으나)$")
_PRICE = re.compile(r"\d[만천]? ?원")
_GUARANTEED = re.compile(r"[^.,“”‘’\"']{0,15}?(?:보장|장담|책임[지진])[가-힣]*")
_LOCAL_GOVERNMENT = re.compile(
    r"(?:^|\s)(?:[가-힣]{2,4}[시군구]|[가-힣]{2}[남북]도|[시군구도])(?:\([^()]*\))?[은는이가,] "
)


class SalesWords(Params):
    goods: Words = Field(min_length=1, description="파는 것을 다루는 기사임을 알려 주는 말")
    praise: Words = Field(description="상품이나 업체를 치켜세우는 말")
    selling_points: Words = Field(description="광고에 흔하지만 그것만으로는 찬사가 아닌 말")
    offers: Words = Field(description="할인, 증정 같은 판촉을 알리는 말")
    urgings: Words = Field(description="그 자체로 구매나 상담을 권하는 말")
    purchases: Words = Field(description="사거나 예약하는 일을 가리키는 말")
    channels: Words = Field(description="위의 말과 한 문장에 나오면 구매 경로가 되는 말")
    scrutiny: Words = Field(description="하나라도 나오면 따져 보는 기사로 치는 말")
    not_one_seller: Words = Field(
        description="제목이나 첫 문장에 나오면 공공 안내, 업계 동향, 문화 비평으로 치는 말"
    )


class PraiseParams(SalesWords):
    min_praise: int = Field(ge=1, description="기자가 제 말로 쓴 찬사의 최소 가짓수")
    min_signs: int = Field(ge=1, description="인용한 찬사와 판촉, 구매 안내까지 더한 최소 가짓수")
    min_share: Share = Field(description="그런 말이 든 문장의 최소 비율")


class CallParams(SalesWords):
    min_signs: int = Field(ge=1, description="구매 안내와 판촉, 찬사를 더한 최소 가짓수")
    min_share: Share = Field(description="그런 말이 든 문장의 최소 비율")


class PromiseParams(SalesWords):
    promises: Words = Field(description="효능이나 수익을 장담하는 말")
    outcomes: Words = Field(description="보장한다는 말이 뒤따르면 장담이 되는 말")
    limits: Words = Field(description="독립된 근거나 한계를 밝히는 말")
    min_signs: int = Field(ge=1, description="장담과 찬사, 판촉, 구매 안내를 더한 최소 가짓수")


@dataclass(frozen=True)
class _Pitch:
    praise: list[Cue]  # in the writer's own voice
    lesser: list[Cue]  # praise in someone's quotation, and mere selling points
    offers: list[Cue]
    calls: list[Sentence]  # where or how to buy, or a plea to do so
    urged: bool
    contact: bool  # a call gives a number or an address
    share: float  # of the story's sentences that hold any of these

    @property
    def signs(self) -> int:
        return variety(self.praise + self.lesser + self.offers) + len(self.calls)


def _read_pitch(article: ParsedArticle, words: SalesWords) -> _Pitch | None:
    """None unless the story is about one seller's wares, and never questions them."""
    story = article.story
    if not story or not _could_sell(article, words.goods, words.scrutiny, words.not_one_seller):
        return None
    kind = affirmed(find_cues(story, words.praise + words.selling_points))
    praise = [
        cue
        for cue in kind
        if cue.match.phrase in words.praise and not cue.sentence.quotation_at(cue.match.start)
    ]
    if any(_CONCEDED.search(cue.match.text) for cue in kind):
        return None  # 뛰어나지만…: a merit weighed against a fault
    offers = find_own_cues(story, words.offers)
    urged = [cue.sentence for cue in find_own_cues(story, words.urgings)]
    routes = [
        s
        for s in story
        if find_unquoted(s, words.purchases)
        and (_CONTACT.search(s.text) or find_unquoted(s, words.channels))
    ]
    calls = [s for s in story if s in urged or s in routes]
    return _Pitch(
        praise=praise,
        lesser=[cue for cue in kind if cue not in praise],
        offers=offers,
        calls=calls,
        urged=bool(urged),
        contact=any(_CONTACT.search(s.text) for s in routes),
        share=len({*calls, *(cue.sentence for cue in kind + offers)}) / len(story),
    )


@lru_cache(maxsize=2)  # three checks ask in turn
def _could_sell(
    article: ParsedArticle, goods: Words, scrutiny: Words, not_one_seller: Words
) -> bool:
    text = f"{article.title}\n{article.body}"
    if not mentions(text, goods) or _LABEL.search(text):
        return False
    opening = [s for s in (article.headline, article.story[0]) if s]
    if any(_LOCAL_GOVERNMENT.search(s.text) or find_phrases(s, not_one_seller) for s in opening):
        return False
    sentences = (*opening, *article.story[1:])
    return all(
        _WAVED_AWAY.match(s.text, match.end)
        for s in sentences
        for match in find_phrases(s, scrutiny)
    ) and any(find_phrases(s, goods) for s in sentences)


def _product_praise(article: ParsedArticle, params: PraiseParams) -> Observation | None:
    pitch = _read_pitch(article, params)
    if not pitch or variety(pitch.praise) < params.min_praise:
        return None
    if pitch.signs < params.min_signs or pitch.share < params.min_share:
        return None
    return Observation(
        whole(leading(pitch.praise)),
        f"{named(pitch.praise)} 같은 표현으로 특정 상품이나 업체의 장점을 늘어놓았습니다. "
        "단점을 따지거나 업체의 주장을 검증한 대목은 보이지 않아, 독자가 홍보성 내용을 취재한 "
        "기사로 받아들일 수 있습니다.",
    )


def _call_to_buy(article: ParsedArticle, params: CallParams) -> Observation | None:
    pitch = _read_pitch(article, params)
    if not pitch or not pitch.calls or not (pitch.offers or pitch.urged or pitch.contact):
        return None
    if not (pitch.praise or pitch.urged):
        return None  # a bare notice of a price and where to go
    priced = pitch.contact and bool(_PRICE.search(article.body))
    if pitch.signs + pitch.contact + priced < params.min_signs or pitch.share < params.min_share:
        return None
    offered = f"{named(pitch.offers)} 같은 말로 혜택을 내세우며 " if pitch.offers else ""
    return Observation(
        whole([*leading(pitch.offers), pitch.calls[-1]]),
        f"{offered}특정 업체의 상품을 사거나 상담받도록 안내했습니다. 독자를 구매로 이끄는 "
        "내용을 기사 형식으로 실어, 기사와 광고를 구별하기 어렵습니다.",
    )


def _promises(article: ParsedArticle, params: PromiseParams) -> list[Cue]:
    cues = find_cues(article.story, params.promises)
    for sentence, outcome in find_cues(article.story, params.outcomes):
        if guarantee := _GUARANTEED.match(sentence.text, outcome.end):
            words = sentence.text[outcome.start : guarantee.end()]
            cues.append(Cue(sentence, outcome._replace(end=guarantee.end(), text=words)))
    return affirmed(cues)


def _promised_results(article: ParsedArticle, params: PromiseParams) -> Observation | None:
    pitch = _read_pitch(article, params)
    promises = _promises(article, params) if pitch else []
    if not pitch or not promises or find_cues(article.story, params.limits):
        return None
    if pitch.signs + variety(promises) < params.min_signs:
        return None
    return Observation(
        whole(leading(promises)),
        f"{named(promises)} 같은 표현으로 효능이나 수익을 장담했습니다. 독립된 근거나 위험에 대한 "
        "설명이 없어, 독자가 파는 쪽의 말을 검증된 사실로 믿을 수 있습니다.",
    )


_EXCLUDED = "광고라고 표시한 글, 따져 보는 기사, 공공 안내, 업계 동향은 제외합니다."
PRODUCT_PRAISE = FlagCheck(
    "product_praise",
    "상품·업체에 대한 찬사",
    f"파는 것의 장점을 기자가 제 말로 늘어놓은 기사를 찾습니다. {_EXCLUDED}",
    PraiseParams,
    _product_praise,
)
CALL_TO_BUY = FlagCheck(
    "call_to_buy",
    "구매와 상담 권유",
    f"판촉 내용이나 연락처와 함께 구매 경로를 안내하는 기사를 찾습니다. {_EXCLUDED}",
    CallParams,
    _call_to_buy,
)
PROMISED_RESULTS = FlagCheck(
    "promised_results",
    "효능과 수익의 장담",
    f"근거나 한계 없이 효능이나 수익을 장담하는 홍보 기사를 찾습니다. {_EXCLUDED}",
    PromiseParams,
    _promised_results,
)
