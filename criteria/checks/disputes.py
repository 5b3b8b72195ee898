"""An article's accusation: who is accused, who accuses, and which side each source is on."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Literal

from pydantic import Field

from crcheck.korean.article import ParsedArticle, Sentence
from crcheck.korean.parties import Party, is_body
from crcheck.korean.private_names import private_names
from crcheck.korean.sources import Source, read_sources
from crcheck.korean.speech import Statement, read_statements
from criteria.checks.accused import Accused, bare, find_accused
from criteria.checks.base import Words, quote
from criteria.checks.charges import Charge, ChargeWords, read_charge
from criteria.checks.records import RecordWords, find_proceedings, is_documented, stated
from criteria.checks.records import is_official as is_official

Side = Literal["accuser", "accused", "onlooker", "unknown"]

# Whoever is called only this belongs to the party that the story is about.
_OWN_SIDE = re.compile(
    r"(?:측|쪽|회사|업체|본사|당사자|본인|변호인|대리인|소속사|홍보\S+|(?:비서|의원|공보)실|경영진"
    r"|(?:시공|시행|운영|기획|보험|제조)사)(?: 관계자| 담당자)?$|^(?:이|해당|소속사) "
)
# Posts from which one may speak for an organisation.
_MANAGER = re.compile(
    r"(?:(?<!위)원장|[사교총팀실과국부소관회]장|공장장|대표|이사|[상전]무|대변인|변호사)$"
)
_IN_ANSWER = re.compile(
    r"(?:이|이 ?같은 \S+|이런 \S+|의혹|주장|지적|비판|논란)[에와과] ?(?:대해|관련)|^(?:반면|그러나|하지만) "
)
_ANSWER = re.compile(
    r"(?:답|답변|입장|해명|설명|반론|자료)[은는을를이도]|(?:안내|입장|해명)[문글]|공지"
)
# Nobody is named, so it is the last one mentioned who says this.
_RESTATED = re.compile(r"[다라]는 (?:것|내용|취지|입장|설명|해명|[이얘]야?기)(?:이었?|였|입니)?다\W*$")
_NEGATION = re.compile("없|않|아니|아닌")
_EARLIER = re.compile(r"바 있다\W*$|(?:지난해|작년|창립|취임|신년)[^“\"]*[“\"]")
_GOVERNMENT = re.compile(r"(?:[시군구도청부과]|[시군구도]의회|위원회|당국|기관|보건소|소방서)$")
ABRIDGED = "본문 일부가 생략된 기사입니다. 생략된 부분에 있는 내용인지 원문을 확인해 주십시오."
_LEAD = 3  # sentences
_POLITICAL_SETTING = 3  # different political words in the writer's own voice


class DisputeWords(ChargeWords, RecordWords):
    anonymous: Words = Field(description="이름 없는 취재원을 가리키는 말")
    political: Words = Field(description="정치인과 정당을 가리키는 말")
    replies: Words = Field(description="당사자의 반론이나 해명을 나타내는 말")
    complainants: Words = Field((), description="당사자를 대변하지 않고 문제를 제기하는 쪽")
    onlookers: Words = Field((), description="어느 쪽도 아닌 전문가와 기관")


@dataclass(frozen=True)
class Dispute:
    accused: Accused
    charges: tuple[Charge, ...]
    sides: dict[Source, Side]
    replies: tuple[Statement, ...]
    proceedings: tuple[Sentence, ...]  # where the police, a court or a regulator has acted
    documented: bool  # the reporter saw records or checked in person
    political: bool  # the daily exchange between politicians

    def on(self, *sides: Side) -> list[Source]:
        return [source for source, side in self.sides.items() if side in sides]

    def source_of(self, charge: Charge) -> Source | None:
        return next((s for s in self.sides if charge.statement in s.statements), None)


def read_dispute(article: ParsedArticle, words: DisputeWords) -> Dispute | None:
    """None unless the article opens by accusing or criticising someone."""
    shared = {name: getattr(words, name) for name in DisputeWords.model_fields}
    return _read_dispute(article, DisputeWords.model_construct(**shared))


def label(article: ParsedArticle, party: Party) -> str:
    """The party, quoted for an explanation. Of a private person only the role, or nothing."""
    name = party.name
    for private in private_names(article.title, article.body):
        name = name.partition(private)[0]
    return (
        quote(name) if len(name.strip()) > 1 and not name.endswith(("그녀", "이들", "그들")) else ""
    )


@lru_cache(maxsize=2)  # several checks ask with the same lists
def _read_dispute(article: ParsedArticle, words: DisputeWords) -> Dispute | None:
    statements = read_statements(article)
    if not any(read_charge(statement, words) for statement in statements[:_LEAD]):
        return None
    denials = [s for s in statements if stated(s.sentence, words.replies)]
    charges = [c for s in statements if s not in denials and (c := read_charge(s, words))]
    innocent = words.complainants + words.authorities + words.anonymous
    accused = find_accused(article, charges, innocent) if charges else None
    if accused is None:
        return None
    sides: dict[Source, Side] = {}
    for source in read_sources(article):
        accuses = any(charge.statement in source.statements for charge in charges)
        sides[source] = _side(source, accused, sides, words, accuses=accuses)
    theirs = [s for source in sides if sides[source] == "accused" for s in source.statements]
    replies = [s for s in theirs if s in denials or not _is_background(s)]
    accusing = [charge.statement for charge in charges]
    for previous, statement in pairwise(statements):
        restated = _RESTATED.search(statement.sentence.unquoted) and previous not in accusing
        if not statement.speaker and (statement in denials or restated or _answers(statement, accused)):
            replies.append(statement)
    replies += [s for s in denials if s is statements[0] and s not in replies]
    charges = [charge for charge in charges if charge.statement not in replies]
    if not any(_is_the_news(article, charge, accused) for charge in charges):
        return None
    return Dispute(
        accused,
        tuple(charges),
        sides,
        tuple(replies),
        tuple(find_proceedings(article, words)),
        documented=is_documented(article, words) or any(s.kind == "record" for s in sides),
        political=_is_political(article, accused, sides, words),
    )


def _is_the_news(article: ParsedArticle, charge: Charge, accused: Accused) -> bool:
    """Whether the story opens with this charge, and it is laid on the accused."""
    headlined = any(len(word) > 1 and word in article.title for word in accused.name.split())
    if charge.sentence not in article.story[: _LEAD if headlined else _LEAD - 1]:
        return False
    if charge.target:
        return accused.may_be(charge.target)
    return headlined and bool(charge.framed or charge.statement.speaker or charge.statement.hearsay)


def _side(
    source: Source, accused: Accused, met: dict[Source, Side], words: DisputeWords, *, accuses: bool
) -> Side:
    name, first = bare(source.name), source.statements[0].sentence
    accusers = [known for known, side in met.items() if side == "accuser"]
    if source.kind == "record" or (source.kind == "body" and name.endswith(words.onlookers + words.authorities)):
        return "onlooker"
    if accused.is_called(source.name) and not (
        source.kind == "unnamed" and accuses and not accusers
    ):
        return "accused"
    if is_complainant(source, accused, words) or _belongs_to(name, accusers):
        return "accuser"
    own = bool(_OWN_SIDE.search(source.name)) or accused.may_be(source.party)
    if not own and _looks_on(name, accused, words):
        return "accuser" if accuses and not _GOVERNMENT.search(name) else "onlooker"
    if any(stated(statement.sentence, words.replies) for statement in source.statements):
        return "accused"
    # An insider tells on the accused; a spokesperson repeats a charge only to answer it.
    insider = source.kind in ("unnamed", "several")
    if accuses and (not own or source.is_hidden or (insider and not accusers)):
        return "accuser"
    if insider and not accusers and (source.is_hidden or not own or _tells_on(source, accused)):
        return "accuser"
    if own or _IN_ANSWER.search(first.unquoted):
        return "accused"
    speaks_for_one = source.kind == "body" or _MANAGER.search(name) or name != source.name
    return "unknown" if speaks_for_one and not source.is_hidden else "accuser"


def is_complainant(source: Source, accused: Accused, words: DisputeWords) -> bool:
    """바른물류 노조 shares the accused's name, but doesn't speak for it."""
    return any(word in source.name and word not in accused.name for word in words.complainants)


def _belongs_to(name: str, accusers: list[Source]) -> bool:
    """협의회 after 점주협의회, and the 회장 or 대표 of a group that has spoken."""
    groups = [known.name for known in accusers if known.kind == "body"]
    leads = name.endswith("회장") and any(group.endswith("회") for group in groups)
    return leads or any(group.endswith(name) or group.split()[-1] in name for group in groups)


def _looks_on(name: str, accused: Accused, words: DisputeWords) -> bool:
    """An expert, or the government when a private body is accused."""
    private = not (accused.party.is_person or _GOVERNMENT.search(accused.name))
    listed = any(word in name for word in words.onlookers + words.authorities)
    return listed or (private and bool(_GOVERNMENT.search(name)))


def _tells_on(source: Source, accused: Accused) -> bool:
    """회사 관계자에 따르면 대표는…: an account of what the accused did, with nothing denied."""
    first = source.statements[0]
    doers = (p for p in first.parties if p.role in ("topic", "subject") and p != first.mention)
    return not _NEGATION.search(first.sentence.text) and any(map(accused.may_be, doers))


def _is_background(statement: Statement) -> bool:
    """Something said long before, on another matter."""
    sentence = statement.sentence
    return bool(_EARLIER.search(sentence.unquoted)) and not _NEGATION.search(sentence.text)


def _answers(statement: Statement, accused: Accused) -> bool:
    """An answer in the reporter's words: 본사는 자료를 냈다, 돌아온 답은 “모른다”였다."""
    words = statement.sentence.unquoted
    topic = next((p for p in statement.parties if p.role == "topic"), None)
    if topic and (accused.may_be(topic) or _OWN_SIDE.search(topic.name)):
        answered = _ANSWER.search(words) or _IN_ANSWER.search(words) or re.search('[“"]', words)
        return bool(answered) and not _NEGATION.search(words) and not _is_background(statement)
    denies = any(_NEGATION.search(quotation.words) for quotation in statement.sentence.quotations)
    signs = denies or _IN_ANSWER.search(words) or _ANSWER.search(words)
    return bool(signs and re.search('[“"]', words)) and statement.sentence.number > _LEAD - 1


def _is_political(
    article: ParsedArticle, accused: Accused, sides: dict[Source, Side], words: DisputeWords
) -> bool:
    def in_politics(name: str) -> bool:
        return any(word in name for word in words.political)

    accusers = [source for source, side in sides.items() if side == "accuser"]
    if any(in_politics(source.name) and source.kind != "unnamed" for source in accusers[:1]):
        if in_politics(accused.name) or not (accused.party.is_person or is_body(accused.name)):
            return True
    elif any(s.kind == "unnamed" or is_complainant(s, accused, words) for s in accusers[:1]):
        return False  # neither a whisper nor a citizen's complaint is such an exchange
    # 장 대표 doesn't show that he is a politician, but the rest of the article does.
    setting = {word for s in article.story for word in words.political if word in s.unquoted}
    return len(setting) >= _POLITICAL_SETTING


def is_citizen(source: Source, accused: Accused, words: DisputeWords) -> bool:
    """Someone with a grievance, or an informant, as against an office-holder or a rival."""
    if source.kind != "unnamed" and any(word in source.name for word in words.political):
        return False
    private = source.kind == "unnamed" or source.name.endswith(("씨", "들", "명"))
    return private or is_complainant(source, accused, words)
