"""What the reporter vouches for in their own voice: proceedings, and records that they saw."""

import re

from pydantic import Field

from crcheck.korean.article import ParsedArticle, Sentence
from crcheck.korean.phrases import Match, find_unquoted
from criteria.checks.base import Params, Words

# What follows a noun such as 수사 or 해명 when the thing is only wanted, expected or missing.
_UNREALISED = re.compile(
    r"(?:(?!하고 )[^.,]){0,18}?(?:촉구|요구|요청|의뢰|필요|예정|방침|계획"
    r"|가능성|전망|불가피|검토 중|검토하|여부|겠"
    r"|[할될설] ?(?:것|수|지)|[해돼]야|[하되]면 |지[는도]? ?(?:않|못)|없|아니|거부|거절|달라"
    r"|듣기 위|들으려)"
)
_IN_ALLEGATION = re.compile(
    r".*다(?:는 (?:의혹|주장|폭로|증언|제보)[이가에] |고 (?:\S+ ){0,2}(?:주장|폭로))"
)
_CITED = re.compile(r"\w*(?: 등)?에 (?:따르|의하)면")
_LONG_AGO = re.compile(r"(?:적이|바|전력이|전력도) 있")
_REPORTED_CLAUSE = re.compile(
    r"(?:(?!따르면|보면|결과|에[는도] |적[혀힌]|담[겨긴]).)*?(?:다[고는며]|라고) "
)


class RecordWords(Params):
    proceedings: Words = Field(description="그 자체로 수사·재판·처분이 있었음을 뜻하는 말")
    authorities: Words = Field(description="수사·감독 기관")
    inquiries: Words = Field(description="기관과 한 문장에 쓰이면 공식 절차를 뜻하는 말")
    documents: Words = Field(description="기자가 자료나 현장을 직접 확인했음을 나타내는 말")


def stated(sentence: Sentence, phrases: Words) -> list[Match]:
    """Matches outside quotations, of things that did happen."""
    return [
        match
        for match in find_unquoted(sentence, phrases)
        if not _UNREALISED.match(sentence.unquoted, _stem_end(match))
    ]


def find_proceedings(article: ParsedArticle, words: RecordWords) -> list[Sentence]:
    """Where the police, a court or a regulator is said to have acted."""
    return [sentence for sentence in article.story if _tells_of_proceedings(sentence, words)]


def _tells_of_proceedings(sentence: Sentence, words: RecordWords) -> bool:
    found = stated(sentence, words.proceedings)
    authorities = find_unquoted(sentence, words.authorities)
    found += [m for m in authorities if _CITED.match(sentence.text, m.end)]
    if _authority_acts(sentence, words):
        found += stated(sentence, words.inquiries)
    # 피고인에게 접대를 받았다는 의혹: the word belongs to the allegation.
    current = not _LONG_AGO.search(sentence.unquoted)
    return current and any(not _IN_ALLEGATION.match(sentence.unquoted, m.end) for m in found)


def _authority_acts(sentence: Sentence, words: RecordWords) -> bool:
    """경찰에 고발했다 is the accuser's act, not the police's."""
    return any(
        not re.match(r"\w*에 (?!따르|의[하해])", sentence.text[match.end :])
        for match in find_unquoted(sentence, words.authorities)
    )


def is_official(article: ParsedArticle, words: RecordWords) -> bool:
    return bool(find_proceedings(article, words))


def is_documented(article: ParsedArticle, words: RecordWords) -> bool:
    """영수증을 위조했다는 주장 mentions a record, but nobody has seen it."""
    return any(
        not _REPORTED_CLAUSE.match(sentence.unquoted, match.start)
        or re.search("본지|본보|취재|입수", sentence.unquoted[: match.end])
        for sentence in article.story
        for match in stated(sentence, words.documents)
    )


def _stem_end(match: Match) -> int:
    return match.start + 1 if match.phrase.endswith("다") else match.end
