"""What a poll story must tell its readers: who asked whom, when and how."""

import re

from pydantic import Field

from crcheck.korean.article import ParsedArticle, Sentence
from crcheck.korean.particles import attach
from crcheck.korean.polls import find_margin, find_points, find_shares, has_percent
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
    r"[가-힣A-Za-z)][이가은는] [^.]{0,90}"
    r"(?:대상으로|상대로|명에게|의뢰|실시한|조사한|[발공]표한|펴낸)"
    r"|조사 ?기관 ?:"
)
# Feeds and paywalls cut a story short, and the details come last.
_FINISHED = re.compile(r"[다요][.)”\"]{1,2}$|#\S+$|https?://|기자$|@")
_CUT_SHORT = re.compile(r"(?:\.\.\.|…|더 ?보기)\W*$")
_SURVEYED = re.compile(
    r"조사(?:한)? ?(?:결과|에서|에 따르면)[^.]{0,120}(?:응답|답했|답한|찬성|반대|꼽)"
)
_MEASURED = re.compile(r"조사(?:에서| 결과)[^.]{0,40}\d ?%|%[^.]{0,12}조사됐")
_FOUND = re.compile(r"것으로 (?:조사됐|나타났|집계됐)|(?:조사|설문) ?결과")
# The rules of a primary and the count of an election are nobody's answers.
_NO_ANSWER = re.compile(r"득표|투표율|당원 ?\d+%|반영|합산|경선 ?(?:룰|방식|규칙)|여론조사 ?\d+%")
_CENSUS = re.compile(r"전수 ?조사|총조사|통계청|국가데이터처")
_OF_POLL = re.compile(r"조사|의뢰|대상으로|심의위|여심위|선관위|nesdc")
_PUBLIC_OPINION = re.compile(r"여론 ?조사")
_SPONSOR = re.compile(r"(?<!\w)(\w{2,}?)(?: \w{2,6})?[이가은는] [^.]{0,40}에 (?:의뢰|맡겨)")
_OURSELVES = ("본지", "본보", "본사", "저희")
_MANY_RESULTS = 4  # sentences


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
    if not results or not _is_poll_story(article, results, words):
        return None
    lacking = _missing(article.body, words)
    missing = [item for item in lacking if item != _POINTER]
    electoral = mentions(results[0].text + article.title, words.elections)
    own, lengthy = _is_own_poll(article), len(results) >= _MANY_RESULTS
    needed = words.min_missing - (_MARGIN in missing and (own or lengthy))
    if not {_POLLSTER, _DATES, _POINTER} & set(lacking) and not own:
        if _MARGIN not in missing or not lengthy:
            return None
        doubt = "다른 곳이 먼저 보도한 조사를 인용한 것이라면 지금의 표기로도 충분합니다."
    elif electoral and len(missing) >= needed:
        doubt = ""
    elif len(missing) >= words.min_missing:
        sourced = _SAMPLE not in missing or "보고서" in article.body
        doubt = (
            "선거와 무관한 조사이고, 표본 크기나 출처가 된 보고서는 밝혔습니다." if sourced else ""
        )
    elif _MARGIN in missing and (electoral or _PUBLIC_OPINION.search(article.body)):
        doubt = "조사 개요의 대부분은 밝혔습니다. 나머지가 그래픽에 있는지 확인해 주십시오."
    else:
        return None
    return Observation(
        whole(results[:1]),
        f"{_figures(results[0])} 같은 조사 결과를 주된 내용으로 전하면서 "
        f"{attach(', '.join(missing), '를')} 밝히지 않았습니다. 이런 정보가 없으면 독자는 수치를 "
        "얼마나 믿어야 할지 판단할 수 없습니다.",
        facts={"missing": ", ".join(missing)},
        doubt=doubt,
    )


def _undisclosed_citation(article: ParsedArticle, words: PollWords) -> Observation | None:
    results = _results(article, words)
    cited = next((s for s in results if mentions(s.text, words.elections)), None)
    if not cited or _is_poll_story(article, results, words):
        return None
    # The rest of the story has dates and speakers of its own.
    about = " ".join(s.text for s in article.sentences if s in results or _OF_POLL.search(s.text))
    missing = [item for item in _missing(about, words) if item in (_POLLSTER, _DATES, _POINTER)]
    if not missing:
        return None
    return Observation(
        whole([cited]),
        f"선거 여론조사의 수치({_figures(cited)})를 인용하면서 {attach(', '.join(missing), '를')} "
        "빠뜨렸습니다. 독자가 어떤 조사인지 찾아 확인하기 어렵습니다.",
        facts={"missing": ", ".join(missing)},
        doubt="빠진 표기 사항이 많지 않습니다." if len(missing) < words.min_missing else "",
    )


def _results(article: ParsedArticle, words: PollWords) -> list[Sentence]:
    """Where a complete news story gives a domestic poll's figures in its own voice."""
    story = article.story
    if not story or not (has_percent(article.body) or _PROPORTION.search(article.body)):
        return []
    if not _names_poll(article.body, words) or _CENSUS.search(article.body):
        return []
    if article.genre == "opinion" or not _is_complete(article):
        return []
    results: list[Sentence] = []
    for previous, sentence in zip((story[0], *story), story, strict=False):
        if not _numbers(sentence) or _NO_ANSWER.search(sentence.text):
            continue
        context = f"{article.title} {previous.text} {sentence.text}"
        answered = mentions(sentence.text, words.answers) or mentions(context, words.elections)
        if previous in results[-1:] or (answered and (results or _names_poll(context, words))):
            if not results and mentions(f"{story[0].text} {context}", words.abroad):
                return []
            results.append(sentence)
    figures = sum(len(_numbers(s)) for s in results) + len(find_shares(article.title))
    gap_only = any(find_points(s.unquoted) for s in results)
    return results if figures > 1 or gap_only else []


def _names_poll(text: str, words: PollWords) -> bool:
    if mentions(text, words.polls) or _SURVEYED.search(text):
        return True
    return bool(_MEASURED.search(text)) and mentions(text, words.elections)


def _numbers(sentence: Sentence) -> list[str]:
    text = sentence.unquoted
    figures = (find_shares(text) or find_points(text)) if has_percent(text) else []
    return [text[figure.start : figure.end] for figure in figures] + _PROPORTION.findall(text)


def _figures(sentence: Sentence) -> str:
    return ", ".join(_numbers(sentence)[:2])


def _is_complete(article: ParsedArticle) -> bool:
    if article.is_abridged or _CUT_SHORT.search(article.body[-20:]):
        return False
    return any(_FINISHED.search(s.text) for s in article.sentences[-1:] + article.story[-1:])


def _is_poll_story(article: ParsedArticle, results: list[Sentence], words: PollWords) -> bool:
    """The poll opens the story, or fills it."""
    lead = article.story[0].text
    opens = _names_poll(f"{article.title} {lead}", words) or bool(_FOUND.search(lead))
    early = results[0] in article.story[:2] or bool(find_shares(article.title))
    return (opens and early) or (
        len(results) >= _MANY_RESULTS - opens and 4 * len(results) >= len(article.story)
    )


def _is_own_poll(article: ParsedArticle) -> bool:
    """The outlet calls the poll its own, or puts the sponsor's name in the headline."""
    sponsor = _SPONSOR.search(article.body)
    return bool(sponsor and (sponsor[1].startswith(_OURSELVES) or sponsor[1] in article.title))


def _missing(text: str, words: PollWords) -> list[str]:
    """Captions and footers count: broadcasters print the details below the sign-off."""
    given = {
        _POLLSTER: mentions(text, words.pollsters) or _WHO_ASKED.search(text),
        _DATES: _WHEN.search(text),
        _SAMPLE: _HOW_MANY.search(_PROPORTION.sub("", text)),
        _METHOD: mentions(text, words.methods),
        _MARGIN: find_margin(text) or ("오차" in text and _CONFIDENCE.search(text)),
        _POINTER: mentions(text, words.pointers),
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
