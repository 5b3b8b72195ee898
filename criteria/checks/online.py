"""Stories made of online comments, and stories written for search engines."""

import re
from itertools import pairwise

from pydantic import Field

from crcheck.korean.article import ParsedArticle
from crcheck.korean.particles import attach
from criteria.checks.base import FlagCheck, Observation, Params, Words, quote, whole
from criteria.checks.cues import affirmed, find_cues, find_own_cues, mentions

_WORD = re.compile(r"[가-힣A-Za-z0-9]{2,}")


class CommentParams(Params):
    venues: Words = Field(min_length=1, description="익명의 글이 오르는 곳을 가리키는 글자")
    crowds: Words = Field(min_length=1, description="댓글을 단 사람들을 가리키는 글자")
    checking: Words = Field(description="당사자나 당국에 확인했거나 검증했음을 나타내는 말")
    opinion: Words = Field(description="제목이나 첫 문장에서 여론을 내세우는 말")
    hedges: Words = Field(description="일부의 반응임을 밝히거나 분석 방법을 밝히는 말")
    min_comments: int = Field(ge=1, description="따옴표로 옮긴 댓글의 최소 개수")


class StuffingParams(Params):
    min_repeats: int = Field(ge=2, description="제목의 어구가 본문에 나오는 최소 횟수")
    min_per_sentence: float = Field(gt=0, description="한 문장에 나오는 평균 횟수의 최솟값")
    min_in_one_sentence: int = Field(ge=2, description="가장 심한 문장에 나오는 최소 횟수")


def was_checked(article: ParsedArticle, checking: Words) -> bool:
    cues = find_own_cues(article.story, checking)
    # 확인되지 않았다 admits the opposite, but 확인 결과 사실이 아니었다 is a check.
    return bool(affirmed(cues)) or any(not cue.match.phrase.endswith("다") for cue in cues)


def _comments_as_opinion(article: ParsedArticle, params: CommentParams) -> Observation | None:
    if article.genre == "opinion" or not mentions(article.body, params.crowds):
        return None
    story = article.story
    reactions = [s for s in story if mentions(s.unquoted, params.crowds) and s.quotations]
    count = sum(len(s.quotations) for s in reactions)
    if count < params.min_comments or find_cues(reactions, params.hedges):
        return None
    claims = find_own_cues([s for s in (article.headline, story[0]) if s], params.opinion)
    if not claims or was_checked(article, params.checking):
        return None
    # Someone else who speaks, or much else that is told, is other ground for the claim.
    if sum(len(s.quotations) for s in story) > 2 * count:
        return None
    return Observation(
        whole([claims[0].sentence, reactions[0]]),
        f"{attach(quote(claims[0].match.text), '라는')} 말로 반응을 전했지만, 그 근거로 든 것은 "
        "골라 옮긴 온라인 반응입니다. 댓글 몇 개로는 얼마나 많은 사람이 그렇게 생각하는지 알 수 "
        "없습니다.",
    )


def _keyword_stuffing(article: ParsedArticle, params: StuffingParams) -> Observation | None:
    story = article.story
    needed = max(params.min_repeats, params.min_per_sentence * len(story))
    # Pairs only: a story about one thing repeats its name, but hardly a whole search term.
    for first, second in pairwise(_WORD.findall(article.title)):
        keyword = f"{first} {second}"
        if not story or article.body.count(keyword) < needed:
            continue
        count = sum(s.text.count(keyword) for s in story)
        worst = max(story, key=lambda s: s.text.count(keyword))
        if count >= needed and worst.text.count(keyword) >= params.min_in_one_sentence:
            return Observation(
                whole([worst]),
                f"{len(story)}문장짜리 본문에 {attach(quote(keyword), '라는')} 말이 {count}번 "
                "나옵니다. 내용을 전하는 데 필요한 정도를 넘는 반복이어서, 검색에 걸리도록 끼워 "
                "넣은 것으로 읽힙니다.",
            )
    return None


COMMENTS_AS_OPINION = FlagCheck(
    "comments_as_opinion",
    "여론으로 내세운 댓글",
    "제목이나 첫 문장에서 여론을 내세우고 댓글 몇 개만 근거로 든 기사를 찾습니다.",
    CommentParams,
    _comments_as_opinion,
)
KEYWORD_STUFFING = FlagCheck(
    "keyword_stuffing",
    "검색어 되풀이",
    "제목의 어구를 본문의 문장마다, 한 문장 안에서도 여러 번 되풀이한 기사를 찾습니다.",
    StuffingParams,
    _keyword_stuffing,
)
