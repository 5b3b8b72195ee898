"""Unnamed sources who attack others, or of whom the reader is told nothing at all."""

import re
from functools import lru_cache

from pydantic import Field

from crcheck.korean.article import ParsedArticle
from crcheck.korean.phrases import find_phrases, find_unquoted
from crcheck.korean.speech import Statement, read_statements
from criteria.checks.base import FlagCheck, Observation, Params, Words, quote
from criteria.checks.cues import find_own_cues
from criteria.checks.narration import evidence, is_reportage, list_words


class AttackWords(Params):
    insults: Words = Field(description="사람이나 단체를 깎아내리는 말")
    anonymous: Words = Field(description="이름 없는 취재원을 가리키는 말")
    attacks: Words = Field(description="발언이 비난임을 나타내는 서술어")
    exempt: Words = Field(description="피해자나 수사 기관처럼 이 검사에서 빼는 취재원")


class UntraceableWords(Params):
    anonymous: Words = Field(min_length=1, description="이름 없는 취재원을 가리키는 말")
    vague: Words = Field(description="취재원 앞에 붙어도 소속을 알려 주지 않는 말")
    documents: Words = Field(description="기자가 자료나 현장을 직접 확인했음을 나타내는 말")
    min_statements: int = Field(
        ge=1, description="첫 문장의 출처가 아닐 때, 그런 취재원의 말이 이만큼은 있어야 합니다"
    )


# 무능한 사람이 아니다, 독선이라는 비판은: the insult is denied, or is someone else's.
_DISOWNED = re.compile(
    r"[^.,”\"]{0,10}?(?:아니[다라었지]|아닌|지[는도]? 않|[은는] 없"
    r"|는 (?:비판|지적|말|주장|평가|오해|소리))"
)
_OURSELVES = re.compile(r"(?:우리|저희|내가|제가|자신이|스스로)[^.]{0,20}$")
_IN_ANSWER = re.compile(r"반박|해명|부인|일축|항변")
_WITHHELD = re.compile(r"익명(?:을|의|으로)|(?:이름|신원|실명)을 밝히")
_ONE_OF_MANY = re.compile(
    r"(?:^| )(?:한|모|또 다른) |(?:^| )(?:중진|초선|재선|[3-6]선|다선|지도부|[친비]\w계) 의원$"
)
_LEAD = 3  # sentences


def _is_attack(article: ParsedArticle, statement: Statement, words: AttackWords) -> bool:
    speaker, introduction, sentence = statement.speaker, statement.introduction, statement.sentence
    if speaker is None or introduction is None or not speaker.is_actor:
        return False
    described = introduction.text[max(0, speaker.start - 20) : speaker.end]
    if any(word in described for word in words.exempt):
        return False
    nameless = speaker.name.removesuffix("들").endswith(words.anonymous)
    if _WITHHELD.search(described) or (
        _ONE_OF_MANY.search(speaker.name) and (nameless or not _is_surname(article, speaker.name))
    ):
        return bool(find_unquoted(sentence, words.attacks)) or _insults(statement, words)
    # An organisation's 관계자 who answers a charge gives its position, however rudely.
    return nameless and not _IN_ANSWER.search(sentence.unquoted) and _insults(statement, words)


@lru_cache(maxsize=8)  # it searches the whole article, and one speaker may say much
def _is_surname(article: ParsedArticle, name: str) -> bool:
    """한 의원 is no stranger in an article that introduces 한가람 의원."""
    title = re.escape(name.split()[-1])
    full_name = rf"(?<![가-힣])한[가-힣]{{1,2}}(?:\(\S{{1,12}}\))? (?:\S+ ){{0,3}}\S*{title}"
    return bool(re.search(full_name, f"{article.title} {article.body}"))


def _insults(statement: Statement, words: AttackWords) -> bool:
    sentence, mention = statement.sentence, statement.mention
    return any(
        (sentence.quotation_at(match.start) or not sentence.quotations)
        and not (mention and mention.start <= match.start < mention.end)
        and not _DISOWNED.match(sentence.text, match.end)
        and not _OURSELVES.search(sentence.text, 0, match.start)
        for match in find_phrases(sentence, words.insults)
    )


def _anonymous_attack(article: ParsedArticle, words: AttackWords) -> Observation | None:
    attacks = [
        (statement.speaker.name, statement.sentence)
        for statement in read_statements(article)
        if statement.speaker and _is_attack(article, statement, words)
    ]
    if not attacks:
        return None
    return Observation(
        evidence(sentence for _, sentence in attacks),
        f"이름을 밝히지 않은 {quote(attacks[0][0])}의 입을 빌려 남을 깎아내리는 말을 "
        "실었습니다. 말한 사람은 익명 뒤에 숨어 책임지지 않고, 비난받은 쪽은 누구에게 반박해야 "
        "할지 알 수 없습니다.",
        facts={"source": quote(attacks[0][0])},
    )


def _is_untraceable(statement: Statement, words: UntraceableWords) -> bool:
    speaker, introduction = statement.speaker, statement.introduction
    if speaker is None or introduction is None:
        return False
    *described, noun = speaker.name.removesuffix("들").split()
    if noun not in words.anonymous or any(word not in words.vague for word in described):
        return False
    # 재단의 또 다른 관계자: the affiliation stands before what was read as the name.
    before = introduction.unquoted[: speaker.start].split()[-2:]
    return all(word in words.vague or not word.endswith("의") for word in before)


def _untraceable(article: ParsedArticle, words: UntraceableWords) -> Observation | None:
    sourced = [s for s in read_statements(article) if s.speaker]
    if not sourced or sourced[0].sentence not in article.story[:_LEAD]:
        return None
    if not all(_is_untraceable(statement, words) for statement in sourced):
        return None
    if len(sourced) < words.min_statements and sourced[0].sentence is not article.story[0]:
        return None
    if find_own_cues(article.story, words.documents) or not is_reportage(article):
        return None
    return Observation(
        evidence(statement.sentence for statement in sourced),
        f"기사의 취재원이 {list_words(s.speaker.name for s in sourced if s.speaker)}뿐입니다. "
        "어디에 속한 어떤 지위의 사람인지 밝히지 않아, 독자는 그가 사정을 알 만한 사람인지 "
        "가늠할 수 없습니다.",
    )


ANONYMOUS_ATTACK = FlagCheck(
    "anonymous_attack",
    "익명으로 실은 비난",
    "이름을 밝히지 않은 취재원이 남을 깎아내리는 문장을 찾습니다. 피해자와 제보자, "
    "수사·감독 기관의 말은 제외합니다.",
    AttackWords,
    _anonymous_attack,
)
UNTRACEABLE_SOURCES = FlagCheck(
    "untraceable_sources",
    "소속을 알 수 없는 취재원뿐인 보도",
    "취재원이 모두 소속도 지위도 알 수 없는 관계자나 소식통이고 자료도 없는 기사를 찾습니다.",
    UntraceableWords,
    _untraceable,
)
