"""What a poll story must tell its readers: who asked whom, when and how."""

import re

from pydantic import Field

from crcheck.korean.article import ParsedArticle, Sentence
from crcheck.korean.particles import attach
from crcheck.korean.polls import find_margin, find_shares
from criteria.checks.base import FlagCheck, Observation, Params, Words, quote, whole
from criteria.checks.cues import find_cues, find_own_cues, mentions

_POLLSTER, _DATES, _SAMPLE, _POINTER = "조사 기관", "조사 기간", "표본 크기", "심의위 누리집 안내"
_METHOD, _MARGIN = "조사 방법", "표본오차"

_WHEN = re.compile(
    r"\d일? ?[~∼～·-] ?(?:\d{1,2}월 ?)?\d{1,2}일|\d[일월]부터|\d일과 \d|이틀|사흘|나흘"
    r"|\d일간|\d일 (?:하루|전국|실시|진행|조사한)|조사 ?(?:기간|일시)"
    r"|(?:지난|\d월) ?(?:달|해|주|\d{1,2}[일월])[^.]{0,70}(?:대상으로|에게|실시|진행|조사한|물은)"
)
_HOW_MANY = re.compile(r"\d[\d,천만 ]*여? ?(?:명|개사|곳|가구)|[천만] ?명")
_CONFIDENCE = re.compile(r"±|표본 ?오차|신뢰 ?수준")
_PROPORTION = re.compile(r"(?<!\d)\d{1,2}명 ?(?:중|가운데) ?\d명")
_VOTE = re.compile(r"(?<!사전)(?<!주민)(?<!국민)투표(?![율소함권용])")
_SHARE = re.compile(r"[의은는]? ?(?:\d[\d.]* ?%|(?:10|열) ?명|대다수|대부분|과반|절반)")
_WHO_ASKED = re.compile(
    r"[가-힣A-Za-z)][이가은는] [^.]{0,90}(?:대상으로|상대로|명에게|의뢰|실시한|조사한|[발공]표한)"
    r"|조사 ?기관 ?:"
)
# Feeds and paywalls cut a story short, and the details come last.
_FINISHED = re.compile(r"[다요][.)”\"]{1,2}$")
_CUT_SHORT = re.compile(r"(?:\.\.\.|…|더 ?보기|중략\)|후략\))\W*$")


class PollWords(Params):
    polls: Words = Field(min_length=1, description="여론조사나 설문조사를 가리키는 글자")
    answers: Words = Field(description="수치가 응답 결과임을 알려 주는 글자")
    elections: Words = Field(description="선거 여론조사임을 알려 주는 글자")
    abroad: Words = Field(description="외국의 조사임을 알려 주는 글자")
    pollsters: Words = Field(description="조사 기관의 이름에 들어가는 글자")
    methods: Words = Field(description="조사 방법을 밝히는 글자")
    pointers: Words = Field(description="중앙선거여론조사심의위원회를 가리키는 글자")
    min_missing: int = Field(ge=1, description="빠진 항목이 이만큼은 되어야 지적합니다")


class SelfSelectedWords(Params):
    ballots: Words = Field(min_length=1, description="조사나 투표를 가리키는 글자")
    venues: Words = Field(description="투표와 한 문장에 나오면 누구나 참여한 투표가 되는 말")
    open_votes: Words = Field(description="원하는 사람이 스스로 참여한 조사를 가리키는 말")
    everyone: Words = Field(description="전체를 가리키는 말. 바로 뒤에 비율이 와야 셉니다")
    verdicts: Words = Field(description="그 자체로 전체의 뜻이라고 단정하는 말")
    caveats: Words = Field(description="대표성의 한계나 표본 추출을 밝히는 말")


def _undisclosed_poll(article: ParsedArticle, words: PollWords) -> Observation | None:
    results = _results(article, words)
    if not results or not _is_poll_story(article, words):
        return None
    missing = _missing(article, words)
    if not {_POLLSTER, _DATES, _POINTER} & set(missing):
        return None  # all that a citation owes
    missing = [item for item in missing if item != _POINTER]
    electoral = mentions(results.text + article.title, words.elections)
    if len(missing) < words.min_missing or not (electoral or _SAMPLE in missing):
        return None
    return Observation(
        whole([results]),
        f"조사 결과를 주된 내용으로 전하면서 {attach(', '.join(missing), '를')} 밝히지 않았습니다. "
        "이런 정보가 없으면 독자는 수치를 얼마나 믿어야 할지 판단할 수 없습니다.",
        facts={"missing": ", ".join(missing)},
    )


def _undisclosed_citation(article: ParsedArticle, words: PollWords) -> Observation | None:
    results = _results(article, words)
    if not results or not mentions(results.text, words.elections):
        return None
    missing = [i for i in _missing(article, words) if i in (_POLLSTER, _DATES, _POINTER)]
    if len(missing) < words.min_missing or _is_poll_story(article, words):
        return None
    return Observation(
        whole([results]),
        f"선거 여론조사의 수치를 인용하면서 {attach(', '.join(missing), '를')} 빠뜨렸습니다. "
        "독자가 어떤 조사인지 찾아 확인하기 어렵습니다.",
        facts={"missing": ", ".join(missing)},
    )


def _results(article: ParsedArticle, words: PollWords) -> Sentence | None:
    """Where a complete news story first gives a domestic poll's figures in its own voice."""
    body, story = article.body, article.story
    if "%" not in body or not story or not mentions(body, words.polls):
        return None
    if article.genre == "opinion" or _CUT_SHORT.search(body[-20:]):
        return None
    if not any(_FINISHED.search(s.text) for s in article.sentences[-1:] + story[-1:]):
        return None
    for at, sentence in enumerate(story):
        context = " ".join(s.text for s in story[max(0, at - 1) : at + 1])
        answered = mentions(sentence.text, words.answers) and find_shares(sentence.unquoted)
        if answered and mentions(context, words.polls):
            figures = sum(len(find_shares(s.unquoted)) for s in story[at : at + 2])
            figures += len(find_shares(article.title))
            foreign = mentions(f"{article.title} {story[0].text} {context}", words.abroad)
            return sentence if figures > 1 and not foreign else None
    return None


def _is_poll_story(article: ParsedArticle, words: PollWords) -> bool:
    lead = article.story[0].text
    opening = " ".join([article.title, *(s.text for s in article.story[:2])])
    return mentions(f"{article.title} {lead}", words.polls) and bool(find_shares(opening))


def _missing(article: ParsedArticle, words: PollWords) -> list[str]:
    """Captions and footers count: broadcasters print the details below the sign-off."""
    body = article.body
    given = {
        _POLLSTER: mentions(body, words.pollsters) or _WHO_ASKED.search(body),
        _DATES: _WHEN.search(body),
        _SAMPLE: _HOW_MANY.search(_PROPORTION.sub("", body)),
        _METHOD: mentions(body, words.methods),
        _MARGIN: find_margin(body) or ("오차" in body and _CONFIDENCE.search(body)),
        _POINTER: mentions(body, words.pointers),
    }
    return [item for item, found in given.items() if not found]


def _self_selected(article: ParsedArticle, words: SelfSelectedWords) -> Observation | None:
    if not mentions(article.body, words.ballots) or "%" not in article.title + article.body:
        return None
    votes = find_own_cues(article.story, words.open_votes)
    votes += find_own_cues([s for s in article.story if _VOTE.search(s.unquoted)], words.venues)
    if not votes or find_cues(article.story, words.caveats):
        return None
    told = [s for s in article.sentences if not s.furniture]
    claims = [cue for cue in find_own_cues(told, words.everyone) if _SHARE.match(cue.following)]
    claims += find_own_cues(told, words.verdicts)
    if not claims:
        return None
    return Observation(
        whole([claims[0].sentence, votes[0].sentence]),
        f"원하는 사람만 참여한 조사의 결과를 "
        f"{attach(quote(claims[0].match.text), '라는')} 말로 전체의 뜻처럼 전했습니다. 스스로 "
        "참여한 사람들은 전체를 대표하지 못하는데, 그 한계는 밝히지 않았습니다.",
    )


UNDISCLOSED_POLL = FlagCheck(
    "undisclosed_poll",
    "조사 개요가 없는 여론조사 기사",
    "조사 결과가 주된 내용인데 기관·기간·표본·방법·오차 가운데 여럿이 없는 기사를 찾습니다. "
    "본문이 잘린 기사와 외국의 조사는 제외합니다.",
    PollWords,
    _undisclosed_poll,
)
UNDISCLOSED_CITATION = FlagCheck(
    "undisclosed_citation",
    "표기 사항이 없는 선거 여론조사 인용",
    "선거 여론조사의 수치를 인용하면서 조사 기관, 기간, 심의위 누리집 안내를 빠뜨린 기사를 "
    "찾습니다. 본문이 잘린 기사와 외국의 조사는 제외합니다.",
    PollWords,
    _undisclosed_citation,
)
SELF_SELECTED = FlagCheck(
    "self_selected_sample",
    "자발적 참여 조사의 일반화",
    "온라인 투표처럼 원하는 사람만 참여한 조사를 국민이나 시민 전체의 뜻으로 전한 기사를 찾습니다.",
    SelfSelectedWords,
    _self_selected,
)
