"""Whether whoever is accused or criticised had a real chance to answer."""

import re

from pydantic import Field

from crcheck.korean.article import ParsedArticle, Sentence
from crcheck.korean.particles import attach
from crcheck.korean.phrases import Match, find_unquoted
from crcheck.korean.speech import read_statements
from criteria.checks.base import FlagCheck, Observation, Params, Words, quote, whole
from criteria.checks.disputes import Dispute, DisputeWords, may_open_with_charge, read_dispute


class AttemptWords(Params):
    refusals: Words = Field(description="당사자가 답하지 않았음을 나타내는 말")
    attempts: Words = Field(description="답을 들으려 한 노력을 구체적으로 밝히는 말")


class ContactWords(DisputeWords, AttemptWords):
    unreachable: Words = Field(description="당사자와 연락이 되지 않았음을 나타내는 말")


class ReplyWords(ContactWords):
    complaints: Words = Field(description="연락이 닿지 않았다고 쓴 기사에서는 비판으로 치는 말")
    min_criticisms: int = Field(
        ge=1, description="비위 의혹이 없고 첫 문장도 비판이 아닐 때 필요한 비판 문장의 수"
    )


class ShortReplyWords(DisputeWords):
    max_sentences: int = Field(ge=0, description="반론이 이 문장 수 이하이면 짧다고 봅니다")


_ONCE = re.compile(r"(?:한|1) ?(?:차례|번|통|회)")
_ASKING = re.compile(r"본지|본보|취재진|기자[는가]|입장|해명|반론|답변|연락|질의")
_NO_NAME = re.compile(r"(?:다른|일부|여러|어느) ")
_ASKED = re.compile(
    r"(?:본지|본보|취재진|기자)[는가은이] [^.]{0,60}?"
    r"(?:(?:입장|해명|반론|답변)[을를] (?:\S+ )?(?:물[었어]|묻|요청)|질의서|질의[했하를])"
)
_A_CALL = frozenset({"전화"})  # says how, but alone shows no persistence
_MAX_EVIDENCE = 2


def was_approached(article: ParsedArticle, words: ContactWords) -> bool:
    """Whether the accused was reached and declined, or the article says how it tried."""
    silence = _silence(article, words)
    if silence and _efforts(article, silence[0], words) - _A_CALL:
        return True
    return _first(article, words.refusals) is not None


def _missing_reply(article: ParsedArticle, words: ReplyWords) -> Observation | None:
    silence = _silence(article, words)
    if not (silence or may_open_with_charge(article, words)):
        return None
    if silence:  # the reporter thought that a reply was due, so milder words count too
        words = words.model_copy(update={"criticism": words.criticism + words.complaints})
    dispute = read_dispute(article, words)
    if not dispute or dispute.replies or dispute.official or article.genre == "opinion":
        return None
    if was_approached(article, words) or not (silence or _calls_for_reply(article, dispute, words)):
        return None
    if not silence and any(_ASKED.search(s.unquoted) for s in article.story):
        return None  # the explanation below says that nobody asked
    charges = sorted(dispute.charges, key=lambda charge: not charge.grave)[:_MAX_EVIDENCE]
    evidence = [charge.sentence for charge in charges]
    kind = "의혹을" if charges[0].grave else "비판을"
    name = charges[0].target.name
    facts = {} if _NO_NAME.match(name) else {"subject": quote(name)}
    against = f"{quote(name)}에 대한 " if facts else ""
    opening = f"이 기사는 {against}{kind} 전하면서"
    if silence:
        sentence, match = silence
        return Observation(
            whole([*evidence, sentence]),
            f"{opening} 당사자의 입장은 {attach(quote(match.text), '라는')} 말로 대신했습니다. "
            "답을 듣기 위해 충분히 노력했다는 설명이 없어, 반론할 기회를 실제로 주었다고 보기 "
            "어렵습니다.",
            facts=facts,
        )
    return Observation(
        whole(evidence),
        f"{opening} 당사자의 해명이나 반론을 싣지 않았습니다. 입장을 물었다는 설명도 없어, "
        "독자는 한쪽의 말만 듣고 판단하게 됩니다.",
        facts=facts,
    )


def _calls_for_reply(article: ParsedArticle, dispute: Dispute, words: ReplyWords) -> bool:
    if dispute.political or not dispute.central:
        return False
    return len(dispute.charges) >= words.min_criticisms or any(
        charge.grave or charge.sentence is article.story[0] for charge in dispute.charges
    )


def _silence(article: ParsedArticle, words: ContactWords) -> tuple[Sentence, Match] | None:
    """Where the reporter, not someone in the story, says that a party couldn't be reached."""
    if _first(article, words.unreachable) is None:
        return None
    own = (s.sentence for s in read_statements(article) if not s.speaker)
    return next(((s, match) for s in own for match in find_unquoted(s, words.unreachable)), None)


def _first(article: ParsedArticle, phrases: Words) -> tuple[Sentence, Match] | None:
    found = ((s, match) for s in article.story for match in find_unquoted(s, phrases))
    return next(found, None)


def _efforts(article: ParsedArticle, silence: Sentence, words: AttemptWords) -> set[str]:
    """What the sentences around a failure to get an answer say was tried."""
    described: set[str] = set()
    at = article.story.index(silence)
    for sentence in article.story[max(0, at - 1) : at + 2]:
        if sentence is not silence and not _ASKING.search(sentence.unquoted):
            continue
        efforts = {match.phrase for match in find_unquoted(sentence, words.attempts)}
        # One call, said to be the only one, is not an effort.
        if len(efforts) > bool(_ONCE.search(sentence.unquoted)):
            described |= efforts
    return described


def _bare_refusal(article: ParsedArticle, words: AttemptWords) -> Observation | None:
    refusal = _first(article, words.refusals)
    if refusal is None or _efforts(article, refusal[0], words):
        return None
    sentence, match = refusal
    return Observation(
        (sentence.part(match.start, match.end),),
        f"{attach(quote(match.text), '라는')} 표현이 있지만, 언제 어떤 방법으로 물었는지는 "
        "밝히지 않았습니다.",
    )


def _short_reply(article: ParsedArticle, words: ShortReplyWords) -> Observation | None:
    dispute = read_dispute(article, words) if may_open_with_charge(article, words) else None
    if not dispute or not dispute.central or len(dispute.replies) > words.max_sentences:
        return None
    charge, count = dispute.charges[0], len(dispute.replies)
    ending = f"{count}문장뿐입니다" if count else "보이지 않습니다"
    return Observation(
        whole([charge.sentence, *(reply.sentence for reply in dispute.replies)]),
        f"{quote(charge.target.name)}에 대한 의혹이나 비판이 실렸는데, 당사자의 반론은 {ending}.",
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
