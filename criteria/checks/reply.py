"""Whether whoever is accused or criticised had a real chance to answer."""

import re

from pydantic import Field

from crcheck.korean.article import ParsedArticle
from crcheck.korean.particles import attach
from crcheck.korean.phrases import Match, find_phrases, find_unquoted
from crcheck.korean.speech import Statement, is_restated, read_statements
from criteria.checks.base import FlagCheck, Observation, Words, quote, whole
from criteria.checks.charges import PAST, RECOUNTED, is_headlined
from criteria.checks.contact import (
    AttemptWords,
    ContactWords,
    asks_someone_else,
    is_about_accused,
    is_outsider,
    was_approached,
)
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
from criteria.checks.sides import DEFENCE, find_topic, is_own_side

# Something that happened, and not long ago: background has a year or a number.
_EVENT = re.compile(rf"(?!.*(?:지난해|작년|\d(?!\d?일)|[설창]립|해 ?왔)).*{PAST}다\W*")
_REPORTED = re.compile(
    r"[다라”\"](?:고|며|면서) (?!한다|합니다|알려|전해)|[다라”\"]는 (?:반응|입장|태도)"
)
_ANSWERING = re.compile(
    r"(?<!\w)(?:답변?|회신|설명|해명|반[박론]|입장|반응|소명|항변)(?:[이가은는을를도]|이다|입니다)(?!\w)"
    r"|(?:전해|알려|보내) ?왔|반론권|(?:취재|인터뷰|확인) 요청|(?<!\S)기자(?:[가의]|에게) |취재진"
)
_UNGIVEN = re.compile(r"(?:묻|싣|담|확인되)지 않|[을를] (?:요구|촉구)")
_CHIEF = re.compile(r"(?:(?<=군)수|(?<=도)지사|(?<=시)장|(?<=구)청장|(?<=교육)감)$")
_MAX_EVIDENCE = 2


class ReplyWords(ContactWords):
    complaints: Words = Field(description="연락이 닿지 않았다고 쓴 기사에서는 비판으로 치는 말")
    corruption: Words = Field(
        (), description="정치권의 공방에서도 반론이 필요한 구체적 비위를 가리키는 말"
    )
    min_criticisms: int = Field(
        ge=1, description="비위 의혹이 없고 첫 문장도 비판이 아닐 때 필요한 비판 문장의 수"
    )


class ShortReplyWords(DisputeWords):
    max_sentences: int = Field(ge=0, description="반론이 이 문장 수 이하이면 짧다고 봅니다")


def _missing_reply(article: ParsedArticle, words: ReplyWords) -> Observation | None:
    silence = _first(article, words.unreachable)
    if silence:  # the reporter thought that a reply was due, so milder words count too
        words = words.model_copy(update={"criticism": words.criticism + words.complaints})
    dispute = read_dispute(article, words)
    if not dispute or dispute.replies or article.genre == "opinion":
        return None
    if dispute.accused.has_died:
        return None
    concrete = _is_concrete(article, dispute, words)
    personal = is_headlined(article, words) and dispute.accused.party.is_someone
    if dispute.political and not (concrete or personal):
        return None
    if dispute.is_court_report(article) or was_approached(article, dispute, words):
        return None
    if not (silence or concrete or _calls_for_reply(article, dispute, words)):
        return None
    charges = sorted(dispute.charges, key=lambda charge: not charge.grave)[:_MAX_EVIDENCE]
    evidence = [charge.sentence for charge in charges]
    accused = label(article, dispute.accused.party)
    accuser = next((label(article, source.party) for source in dispute.on("accuser")), "")
    kind = "의혹" if charges[0].grave else "비판"
    told = f"{attach(accuser, '가')} " if accuser else ""
    about = "대해 제기한" if accuser else "대한"
    opening = f"이 기사는 {told}{accused or '특정인'}에 {about} {kind}을 전하면서"
    if silence and not asks_someone_else(silence[0], dispute, words):
        evidence.append(silence[0].sentence)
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
        doubt=_doubt(article, dispute, words, concrete=concrete),
    )


def _is_concrete(article: ParsedArticle, dispute: Dispute, words: ReplyWords) -> bool:
    """Whether the headline quotes one side's claim of a deed, as against a verdict or a jibe."""
    if not (article.headline and article.headline.quotations):
        return False
    said = [s.sentence for source in dispute.on("accuser") for s in source.statements]
    alleged = any(c.framed or c.grave for c in dispute.charges) or is_headlined(article, words)
    return (
        alleged
        and any(RECOUNTED.search(sentence.text) for sentence in said[:2])
        and any(find_phrases(sentence, words.corruption) for sentence in (article.headline, *said))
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


def _doubt(article: ParsedArticle, dispute: Dispute, words: ReplyWords, *, concrete: bool) -> str:
    if unknown := dispute.on("unknown"):
        speaker = label(article, unknown[0].party) or "다른 취재원"
        return f"{speaker}의 말이 당사자 쪽의 반론인지 확인해 주십시오."
    if _answers_in_headline(article, dispute):
        return "제목에 당사자의 말이 있습니다. 본문에도 그 반론이 실렸는지 확인해 주십시오."
    if any(_heads(source.name, dispute.accused.name) for source in dispute.on("accuser")):
        return "비판하는 쪽과 비판받는 쪽이 같은 기관으로 보입니다. 의혹 보도인지 확인해 주십시오."
    later = (s for s in read_statements(article) if is_about_accused(s, dispute))
    told = {charge.sentence for charge in dispute.charges}
    told |= {s for s in article.story if find_unquoted(s, words.unreachable)}
    if any(_EVENT.fullmatch(s.sentence.text) and s.sentence not in told for s in later):
        return "당사자의 행동을 전한 문장이 있습니다. 의혹에 대한 대응인지 확인해 주십시오."
    if any(_may_answer(s, dispute, words) for s in read_statements(article)):
        return "누구의 말인지 분명하지 않은 문장이 있습니다. 당사자의 반론인지 확인해 주십시오."
    if any(stated(sentence, words.proceedings) for sentence in dispute.proceedings):
        return "수사나 처분이 언급됩니다. 공식 절차에서 나온 내용을 전한 것인지 확인해 주십시오."
    headlined = is_headlined(article, words)
    aggrieved = article.title.partition(" ")[0].removesuffix("들").endswith(
        words.complainants
    ) or any(is_citizen(source, dispute.accused, words) for source in dispute.on("accuser")[:1])
    if not (aggrieved or headlined or concrete or any(charge.grave for charge in dispute.charges)):
        return "반론을 들어야 할 만한 비판인지, 한쪽의 입장 발표일 뿐인지 확인해 주십시오."
    if dispute.political and not concrete:
        return "정치권에서 일상적으로 오가는 공방인지 확인해 주십시오."
    if not dispute.is_aimed:
        return UNAIMED
    if not dispute.accused.identified:
        return "비판받는 쪽이 익명이어서 독자가 누구인지 알 수 있을지 분명하지 않습니다."
    return ABRIDGED if article.is_abridged else ""


def _answers_in_headline(article: ParsedArticle, dispute: Dispute) -> bool:
    """The second voice of 노조 “임금 체불”… 바른물류 “다 줬다”."""
    voices = re.findall(r"(?:[”\"…]|\.\.) ?([\w ]+?)(?:[은는]|,)? [“\"]\w", article.title)
    return any(
        is_own_side(voice) or dispute.accused.is_called(voice) or voice in dispute.accused.name
        for voice in map(str.strip, voices)
        if voice
    )


def _heads(speaker: str, body: str) -> bool:
    """A 군수 speaks for the 군, unless he is given as the head of another."""
    post = speaker.split()[-1]
    office = _CHIEF.sub("", post)
    return office != post and body.removesuffix("청").endswith(office)


def _may_answer(statement: Statement, dispute: Dispute, words: ReplyWords) -> bool:
    """Words after the charge that no known source owns, or that defend rather than accuse."""
    sentence = statement.sentence
    if statement.mention or sentence.number <= dispute.charges[0].sentence.number:
        return False
    topic = find_topic(statement)
    if topic and (
        is_outsider(topic.name, dispute, words)
        or topic.name.removesuffix("들").endswith(words.complainants)
        or any(source.party.may_be(topic) for source in dispute.sides)
    ):
        return False
    if _ANSWERING.search(sentence.unquoted) and not statement.speaker:
        return not _UNGIVEN.search(sentence.unquoted)
    first = next((party.name for party in statement.parties), "")
    if is_restated(sentence) and (is_own_side(first) or first == dispute.accused.name):
        return True
    opens = topic and not topic.start and sentence.text[topic.end] != "도"
    return bool(DEFENCE.search(sentence.text) or (opens and _REPORTED.search(sentence.unquoted)))


def _first(article: ParsedArticle, phrases: Words) -> tuple[Statement, Match] | None:
    """Where the reporter, not someone in the story, says one of these."""
    own = (statement for statement in read_statements(article) if not statement.speaker)
    return next(((s, match) for s in own for match in find_unquoted(s.sentence, phrases)), None)


def _bare_refusal(article: ParsedArticle, words: AttemptWords) -> Observation | None:
    refusal = _first(article, words.refusals)
    if refusal is None:
        return None
    sentence, match = refusal[0].sentence, refusal[1]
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
