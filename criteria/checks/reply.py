"""Whether whoever is accused or criticised had a real chance to answer."""

import re

from pydantic import Field

from crcheck.korean.article import ParsedArticle, Sentence
from crcheck.korean.particles import attach
from crcheck.korean.phrases import Match, find_unquoted
from crcheck.korean.speech import Statement, read_statements
from criteria.checks.base import FlagCheck, Observation, Params, Words, quote, whole
from criteria.checks.charges import is_headlined
from criteria.checks.disputes import (
    ABRIDGED,
    UNAIMED,
    Dispute,
    DisputeWords,
    is_citizen,
    label,
    read_dispute,
)
from criteria.checks.records import stated
from criteria.checks.sides import find_topic, is_own_side


class AttemptWords(Params):
    refusals: Words = Field(description="당사자가 답하지 않았음을 나타내는 말")
    attempts: Words = Field(description="답을 들으려 한 노력을 구체적으로 밝히는 말")


class ContactWords(DisputeWords, AttemptWords):
    unreachable: Words = Field(description="당사자와 연락이 되지 않았음을 나타내는 말")


class ReplyWords(ContactWords):
    complaints: Words = Field(description="문제를 제기하는 쪽이 쓰면 비판으로 치는 말")
    min_criticisms: int = Field(
        ge=1, description="비위 의혹이 없고 첫 문장도 비판이 아닐 때 필요한 비판 문장의 수"
    )


class ShortReplyWords(DisputeWords):
    max_sentences: int = Field(ge=0, description="반론이 이 문장 수 이하이면 짧다고 봅니다")


_REPORTER = re.compile(
    r"본지|본보|취재진|취재팀|(?<!\S)기자[는가의]|(?:일보|신문|뉴스)[은는이가의]"
)
# Asking or going to ask, in any form, unless the sentence says that nobody did.
_ASKING = re.compile(
    r"(?:물[었어으은음]|묻[자기고는]|질의|문의|질문|청[했하해한]|시도|접촉|취재|인터뷰|듣[기고]|들으려"
    r"|찾[아았]|보[냈내낸]|남[겼기긴]|기다[렸리]|두드[렸리]|전화|통화|연락[을도]? ?[했하해취])"
    r"(?!\S* ?(?:않|못했))"
)
_AN_ANSWER = re.compile(r"입장|해명|반론|답[변을이은하]|회신|응답|설명|연락|사실 ?(?:관계|여부)")
_IN_VAIN = re.compile(
    r"(?:지만|으나|는데도?|에도|끝내)[ ,]|않[았은]|못했|없었|거[부절]|[잠닫꺼][겨혀져]|불통|부재중"
)
# Something that happened, and not long ago: background has a year or a number.
_EVENT = re.compile(r"(?!.*(?:지난해|작년|\d(?!\d?일)|않았|해 ?왔)).*[했었았렸냈쳤놨]다\W*")
_DECLINING = re.compile(
    r"(?<!\w)(?:즉?답|답변|대답|언급|해명|논평|취재|인터뷰|반응|말)[을를은는에]\S* (?:\S+ )?"
    r"(?:피[했하]|거[부절]|사양|아꼈|꺼렸|삼갔|미뤘|\S+지 않)"
)
_LEAD = 3  # sentences
_MAX_EVIDENCE = 2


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
        if _asks_someone_else(statement, dispute, words):
            continue
        if tried and _REPORTER.search(text) and (outcome or _is_about(statement, dispute)):
            return True
        # What the accusers asked, and were refused, is no effort of the reporter's.
        doer = next((p.name for p in statement.parties if p.role in ("topic", "subject")), "")
        theirs = doer and any(source.name.endswith(doer) for source in dispute.on("accuser"))
        if theirs or sentence in accusing or doer.removesuffix("들").endswith(words.complainants):
            continue
        if (
            (tried and outcome)
            or _DECLINING.search(text)
            or find_unquoted(sentence, words.refusals)
        ):
            return True
    return False


def _asks_someone_else(statement: Statement, dispute: Dispute, words: ContactWords) -> bool:
    """구청에 물었으나 답이 없었다 gives the accused no chance."""
    asked = [p for p in statement.parties if p.role in ("place", "addressee")]
    others = words.complainants + words.onlookers + words.authorities
    ours = (dispute.accused.may_be(p) or is_own_side(p.name) for p in statement.parties)
    return any(p.name.removesuffix("들").endswith(others) for p in asked) and not any(ours)


def _is_about(statement: Statement, dispute: Dispute) -> bool:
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


def _missing_reply(article: ParsedArticle, words: ReplyWords) -> Observation | None:
    silence = _first(article, words.unreachable)
    if silence:  # the reporter thought that a reply was due, so milder words count too
        words = words.model_copy(update={"criticism": words.criticism + words.complaints})
    dispute = read_dispute(article, words)
    if not dispute or dispute.replies or article.genre == "opinion":
        return None
    if dispute.political and not (
        is_headlined(article, words) and dispute.accused.party.is_someone
    ):
        return None
    if dispute.is_court_report(article) or was_approached(article, dispute, words):
        return None
    if not (silence or _calls_for_reply(article, dispute, words)):
        return None
    charges = sorted(dispute.charges, key=lambda charge: not charge.grave)[:_MAX_EVIDENCE]
    evidence = [charge.sentence for charge in charges]
    accused = label(article, dispute.accused.party)
    accuser = next((label(article, source.party) for source in dispute.on("accuser")), "")
    kind = "의혹" if charges[0].grave else "비판"
    told = f"{accuser}의 말을 빌려 " if accuser else ""
    opening = f"이 기사는 {told}{accused or '특정인'}에 대한 {kind}을 전하면서"
    if silence:
        evidence.append(silence[0])
        explanation = (
            f"{opening} 당사자의 입장은 {attach(quote(silence[1].text), '라는')} 말로 "
            "대신했습니다. 언제 어떻게 물었는지 밝히지 않아, 반론할 기회를 실제로 주었다고 보기 "
            "어렵습니다."
        )
    else:
        explanation = (
            f"{opening} 당사자의 해명이나 반론을 싣지 않았습니다. 입장을 물었다는 설명도 없어, "
            "독자는 한쪽의 말만 듣고 판단하게 됩니다."
        )
    return Observation(
        whole(evidence),
        explanation,
        facts={"subject": accused} if accused else {},
        doubt=_doubt(article, dispute, words),
    )


def _calls_for_reply(article: ParsedArticle, dispute: Dispute, words: ReplyWords) -> bool:
    charges, accusers = dispute.charges, dispute.on("accuser")
    if not any(is_citizen(source, dispute.accused, words) for source in accusers):
        # An office-holder's or a rival's remark calls for one only as an allegation.
        alleged = any(c.framed or (c.grave and c.statement.hearsay) for c in charges[:2])
        return alleged and (bool(accusers) or any(charge.grave for charge in charges))
    if any(charge.grave or charge.framed for charge in charges):
        return True
    in_public = any(source.kind != "unnamed" for source in accusers)
    return in_public and (
        len(charges) >= words.min_criticisms or charges[0].sentence is article.story[0]
    )


def _doubt(article: ParsedArticle, dispute: Dispute, words: ReplyWords) -> str:
    if unknown := dispute.on("unknown"):
        speaker = label(article, unknown[0].party) or "다른 취재원"
        return f"{speaker}의 말이 당사자 쪽의 반론인지 확인해 주십시오."
    later = (s for s in read_statements(article) if _is_about(s, dispute))
    told = {charge.sentence for charge in dispute.charges}
    if any(_EVENT.fullmatch(s.sentence.text) and s.sentence not in told for s in later):
        return "당사자의 행동을 전한 문장이 있습니다. 의혹에 대한 대응인지 확인해 주십시오."
    if any(stated(sentence, words.proceedings) for sentence in dispute.proceedings):
        return "수사나 처분이 언급됩니다. 공식 절차에서 나온 내용을 전한 것인지 확인해 주십시오."
    headlined = is_headlined(article, words)
    aggrieved = any(
        is_citizen(source, dispute.accused, words) for source in dispute.on("accuser")[:1]
    )
    if not (aggrieved or headlined or any(charge.grave for charge in dispute.charges)):
        return "반론을 들어야 할 만한 비판인지, 한쪽의 입장 발표일 뿐인지 확인해 주십시오."
    if dispute.political:
        return "정치권에서 일상적으로 오가는 공방인지 확인해 주십시오."
    if not dispute.is_aimed:
        return UNAIMED
    if not dispute.accused.identified:
        return "비판받는 쪽이 익명이어서 독자가 누구인지 알 수 있을지 분명하지 않습니다."
    return ABRIDGED if article.is_abridged else ""


def _first(article: ParsedArticle, phrases: Words) -> tuple[Sentence, Match] | None:
    """Where the reporter, not someone in the story, says one of these."""
    own = (statement.sentence for statement in read_statements(article) if not statement.speaker)
    return next(((s, match) for s in own for match in find_unquoted(s, phrases)), None)


def _bare_refusal(article: ParsedArticle, words: AttemptWords) -> Observation | None:
    refusal = _first(article, words.refusals)
    if refusal is None:
        return None
    sentence, match = refusal
    at = article.story.index(sentence)
    if any(find_unquoted(s, words.attempts) for s in article.story[max(0, at - 1) : at + 2]):
        return None
    return Observation(
        (sentence.part(match.start, match.end),),
        f"{attach(quote(match.text), '라는')} 표현이 있지만, 언제 어떤 방법으로 물었는지는 "
        "밝히지 않았습니다.",
    )


def _short_reply(article: ParsedArticle, words: ShortReplyWords) -> Observation | None:
    dispute = read_dispute(article, words)
    if not dispute or len(dispute.replies) > words.max_sentences:
        return None
    count = len(dispute.replies)
    ending = f"{count}문장뿐입니다" if count else "보이지 않습니다"
    return Observation(
        whole([dispute.charges[0].sentence, *(reply.sentence for reply in dispute.replies)]),
        f"{label(article, dispute.accused.party) or '특정인'}에 대한 의혹이나 비판이 실렸는데, "
        f"당사자의 반론은 {ending}.",
    )


MISSING_REPLY = FlagCheck(
    "missing_reply",
    "반론 없는 의혹·비판",
    "의혹이나 비판의 당사자가 기사에서 답하지 않고, 답을 들으려 한 노력도 나오지 않는 기사를 "
    "찾습니다. 수사·재판 보도, 정치권의 공방, 사설과 칼럼은 제외합니다.",
    ReplyWords,
    _missing_reply,
)
BARE_REFUSAL = FlagCheck(
    "bare_refusal",
    "경위를 밝히지 않은 답변 거부",
    "당사자가 답하지 않았다고만 쓰고 어떻게 물었는지는 밝히지 않은 대목을 찾습니다.",
    AttemptWords,
    _bare_refusal,
)
SHORT_REPLY = FlagCheck(
    "short_reply",
    "짧거나 없는 반론",
    "의혹이나 비판을 다루면서 당사자의 반론이 아주 짧거나 없는 기사를 찾습니다.",
    ShortReplyWords,
    _short_reply,
)
