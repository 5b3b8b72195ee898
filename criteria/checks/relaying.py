"""Reporting that only passes on what someone said."""

from pydantic import Field

from crcheck.korean.article import ParsedArticle, Sentence
from crcheck.korean.particles import attach
from crcheck.korean.phrases import Match, find_phrases
from criteria.checks.base import FlagCheck, Observation, Params, Share, Words, quote, whole
from criteria.checks.contact import ContactWords, was_approached
from criteria.checks.disputes import read_dispute


class AccusingWords(Params):
    wrongdoing: Words = Field(min_length=1, description="비위나 잘못을 가리키는 말")


class QuotedShare(Params):
    max_share: Share = Field(description="본문에서 따옴표 안의 글이 차지해도 되는 비율")


class RelayParams(ContactWords, QuotedShare):
    pass


_MAX_EVIDENCE = 3


def _quoted_accusation(headline: Sentence | None, wrongdoing: Words) -> Match | None:
    if headline is None:
        return None
    matches = find_phrases(headline, wrongdoing)
    return next((match for match in matches if headline.quotation_at(match.start)), None)


def _quoted_length(sentence: Sentence) -> int:
    return sum(len(quotation.words) for quotation in sentence.quotations)


def _quoted_share(article: ParsedArticle) -> float:
    length = sum(len(sentence.text) for sentence in article.story)
    return sum(map(_quoted_length, article.story)) / length if length else 0


def _accusing_headline(article: ParsedArticle, words: AccusingWords) -> Observation | None:
    headline = article.headline
    match = _quoted_accusation(headline, words.wrongdoing)
    if not (headline and match and (quotation := headline.quotation_at(match.start))):
        return None
    return Observation(
        (headline.part(quotation.start, quotation.end),),
        f"제목이 {attach(quote(match.text), '라는')} 표현을 따옴표에 담아 내세웁니다.",
    )


def _mostly_quoted(article: ParsedArticle, params: QuotedShare) -> Observation | None:
    share = _quoted_share(article)
    if share <= params.max_share:
        return None
    longest = sorted(article.story, key=_quoted_length, reverse=True)[:_MAX_EVIDENCE]
    return Observation(
        whole(sentence for sentence in longest if sentence.quotations),
        f"본문의 {share:.0%}가 따옴표 안에 옮긴 말입니다.",
    )


def _relayed_allegation(article: ParsedArticle, params: RelayParams) -> Observation | None:
    headline, share = article.headline, _quoted_share(article)
    match = _quoted_accusation(headline, params.wrongdoing)
    if not (headline and match) or share <= params.max_share or article.genre == "opinion":
        return None
    dispute = read_dispute(article, params)
    if not dispute or dispute.proceedings or dispute.documented or dispute.political:
        return None
    if dispute.replies or dispute.on("unknown") or was_approached(article, dispute, params):
        return None
    relayed = [
        charge.sentence
        for charge in dispute.charges
        if charge.grave and charge.sentence.quotation_at(charge.words.start)
    ]
    if not relayed:
        return None
    return Observation(
        whole([headline, *relayed[: _MAX_EVIDENCE - 1]]),
        f"제목은 {attach(quote(match.text), '라는')} 표현이 담긴 주장을 따옴표로 내세웠고, 본문도 "
        f"{share:.0%}가 남의 말을 옮긴 것입니다. 그 주장이 사실인지 자료로 확인하거나 당사자에게 "
        "들어 본 내용은 없습니다. 따옴표를 붙여도 사실을 확인할 책임은 언론에 남습니다.",
    )


ACCUSING_HEADLINE_QUOTATION = FlagCheck(
    "accusing_headline_quotation",
    "제목의 따옴표 속 의혹",
    "제목의 따옴표 안에 비위를 가리키는 말이 있는지 봅니다.",
    AccusingWords,
    _accusing_headline,
)
QUOTED_SHARE = FlagCheck(
    "quoted_share",
    "인용 비율",
    "본문에서 따옴표 안의 글이 기준보다 많은 기사를 찾습니다.",
    QuotedShare,
    _mostly_quoted,
)
RELAYED_ALLEGATION = FlagCheck(
    "relayed_allegation",
    "확인 없이 받아쓴 의혹",
    "제목과 본문이 의혹을 따옴표로 옮기기만 하고, 자료도 반론도 수사·재판 절차도 나오지 않는 "
    "기사를 찾습니다. 정치권의 공방은 제외합니다.",
    RelayParams,
    _relayed_allegation,
)
