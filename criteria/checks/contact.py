"""Whether an article gives any account of trying to reach the accused."""

import re

from pydantic import Field

from crcheck.korean.article import ParsedArticle
from crcheck.korean.phrases import find_unquoted
from crcheck.korean.speech import Statement, read_statements
from criteria.checks.base import Params, Words
from criteria.checks.disputes import Dispute, DisputeWords
from criteria.checks.sides import find_topic, is_own_side

_REPORTER = re.compile(
    r"본지|본보|취재진|취재팀|(?<!\S)기자[는가의]|(?:일보|신문|뉴스)[은는이가의]"
)
# Asking or going to ask, in any form, unless the sentence says that nobody did.
_ASKING = re.compile(
    r"(?:물[었어으은음]|묻[자기고는]|질의|문의|질문|청[했하해한에]|요청을 받|시도|접촉|취재"
    r"|인터뷰|듣[기고]|들으려"
    r"|찾[아았]|보[냈내낸]|남[겼기긴]|기다[렸리]|두드[렸리]|전화|통화|연락[을도]? ?[했하해취])"
    r"(?!\S* ?(?:않|못했))"
)
_AN_ANSWER = re.compile(r"입장|해명|반론|답[변을이은하]|회신|응답|설명|연락|사실 ?(?:관계|여부)")
_IN_VAIN = re.compile(
    r"(?:지만|으나|는데도?|에도|끝내)[ ,]|않[았은]|못했|없었|거[부절]|[잠닫꺼][겨혀져]|불통|부재중"
)
_DECLINING = re.compile(
    r"(?<!\w)(?:즉?답|답변|대답|언급|해명|논평|취재|인터뷰|반응|설명|입장|말)"
    r"[을를은는에도]\S* (?:\S+ )?"
    r"(?:피[했하]|거[부절]|사양|아꼈|꺼렸|삼갔|미뤘|(?!묻지|듣지|싣지|확인)\S+지 않)"
)
_PUT_TO = re.compile(r"(?:에게?|한테)[는도]? .*(?:물었|물어봤|[질문]의했|질의서를|질문지를)")
_LEAD = 3  # sentences


class AttemptWords(Params):
    refusals: Words = Field(description="당사자가 답하지 않았음을 나타내는 말")
    attempts: Words = Field(description="답을 들으려 한 노력을 구체적으로 밝히는 말")


class ContactWords(DisputeWords, AttemptWords):
    unreachable: Words = Field(description="당사자와 연락이 되지 않았음을 나타내는 말")


def was_approached(article: ParsedArticle, dispute: Dispute, words: ContactWords) -> bool:
    """Whether the accused declined to answer, or the article gives any account of trying."""
    accusing = {s.sentence for source in dispute.on("accuser") for s in source.statements}
    accusing |= {
        charge.sentence for charge in dispute.charges if charge.sentence in article.story[:_LEAD]
    }
    for statement in read_statements(article):
        sentence, text = statement.sentence, statement.sentence.unquoted
        tried = _ASKING.search(text) or find_unquoted(sentence, words.attempts)
        outcome = _AN_ANSWER.search(text) or _IN_VAIN.search(text)
        if asks_someone_else(statement, dispute, words):
            continue
        if _REPORTER.search(text) and ((tried and outcome) or is_about_accused(statement, dispute)):
            return True
        # What the accusers asked, and were refused, is no effort of the reporter's.
        doer = next((p.name for p in statement.parties if p.role in ("topic", "subject")), "")
        theirs = doer and any(source.name.endswith(doer) for source in dispute.on("accuser"))
        if theirs or sentence in accusing or doer.removesuffix("들").endswith(words.complainants):
            continue
        if is_outsider(doer, dispute, words):
            continue
        if (
            (tried and outcome)
            or _PUT_TO.search(text)
            or _DECLINING.search(text)
            or find_unquoted(sentence, words.refusals)
        ):
            return True
    return False


def is_outsider(name: str, dispute: Dispute, words: ContactWords) -> bool:
    """Neither side, so that its words or its silence are no reply."""
    known = (*words.onlookers, *(source.name for source in dispute.on("onlooker")))
    return (name in known and name not in dispute.accused.name) or dispute.accused.is_unlike(name)


def asks_someone_else(statement: Statement, dispute: Dispute, words: ContactWords) -> bool:
    """구청에 물었으나 답이 없었다 gives the accused no chance."""
    asked = [p for p in statement.parties if p.role in ("place", "addressee")]
    others = words.complainants + words.onlookers + words.authorities
    ours = (dispute.accused.may_be(p) or is_own_side(p.name) for p in statement.parties)
    return any(p.name.removesuffix("들").endswith(others) for p in asked) and not any(ours)


def is_about_accused(statement: Statement, dispute: Dispute) -> bool:
    """Whether the reporter tells what the accused, or its head, then did."""
    topic = find_topic(statement)
    if (
        topic is None
        or statement.speaker
        or statement.sentence.number <= dispute.charges[0].sentence.number
    ):
        return False
    return (
        dispute.accused.may_be(topic)
        or is_own_side(topic.name)
        or topic.name in ("대표", "원장", "사장")
    )
