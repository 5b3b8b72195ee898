"""Press releases reprinted as news, as far as the text alone shows it."""

from pydantic import Field

from crcheck.korean.article import ParsedArticle
from criteria.checks.base import FlagCheck, Observation, Params, Share, Words, whole
from criteria.checks.cues import find_cues, find_own_cues, leading, mentions, named, variety


class ReleaseParams(Params):
    announcements: Words = Field(description="발표를 전하는 기사임을 알려 주는 글자")
    leftovers: Words = Field(description="보도자료를 낸 쪽만 쓸 수 있는 말")
    self_praise: Words = Field(description="보도자료에 흔한 자평")
    formulas: Words = Field(description="보도자료에 흔한 다짐과 맺음말. 인용문 안에서도 셉니다")
    reporting: Words = Field(description="하나라도 나오면 따로 취재했거나 따져 본 것으로 치는 말")
    min_praise: int = Field(ge=1, description="기자가 제 말로 쓴 자평의 최소 가짓수")
    min_signs: int = Field(ge=1, description="다짐과 맺음말까지 더한 최소 가짓수")
    min_share: Share = Field(description="그런 말이 든 문장의 최소 비율")


def _reprinted_release(article: ParsedArticle, params: ReleaseParams) -> Observation | None:
    story = article.story
    if article.genre == "opinion" or not mentions(article.body, params.announcements):
        return None
    praise = find_own_cues(story, params.self_praise)
    if not praise or find_cues(story, params.reporting):
        return None
    signs = praise + find_cues(story, params.formulas)
    leftovers = find_own_cues(story, params.leftovers)
    if leftovers and variety(signs + leftovers) >= params.min_praise:
        return Observation(
            whole(leading(leftovers) + leading(praise[:1])),
            f"{named(leftovers)}처럼 보도자료를 낸 쪽이 쓰는 말이 기사에 그대로 남아 있고, "
            f"{named(praise[:1])} 같은 자평도 기자의 문장으로 실렸습니다. 내용을 확인하거나 "
            "보충해 취재한 대목은 보이지 않습니다.",
        )
    if variety(praise) < params.min_praise or variety(signs) < params.min_signs:
        return None
    if len({cue.sentence for cue in signs}) < params.min_share * len(story):
        return None
    return Observation(
        whole(leading(praise)),
        f"{named(praise)} 같은 홍보성 평가를 기자의 문장으로 실었습니다. 발표한 쪽의 이야기를 "
        "확인하거나 보충해 취재한 대목이 보이지 않아, 보도자료를 그대로 옮긴 글로 읽힙니다.",
    )


REPRINTED_RELEASE = FlagCheck(
    "reprinted_release",
    "그대로 옮긴 보도자료",
    "발표한 쪽의 자평이나 보도자료의 흔적이 기자의 문장에 남은 기사를 찾습니다. 자평이 없는 "
    "공지와 따로 취재한 기사는 제외합니다.",
    ReleaseParams,
    _reprinted_release,
)
