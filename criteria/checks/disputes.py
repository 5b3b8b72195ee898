"""An article's accusation, with what backs it and what answers it."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from pydantic import Field

from crcheck.korean.article import ParsedArticle, Sentence
from crcheck.korean.morphemes import analyse
from crcheck.korean.names import find_name
from crcheck.korean.parties import Party, is_body
from crcheck.korean.private_names import private_names
from crcheck.korean.sources import Source, read_sources
from crcheck.korean.speech import Statement, is_restated, read_statements
from criteria.checks.accused import Accused, find_accused
from criteria.checks.base import Words, quote
from criteria.checks.charges import Charge, ChargeWords, is_headlined, read_charge
from criteria.checks.records import find_proceedings, is_documented, stated
from criteria.checks.sides import (
    Side,
    SideWords,
    find_side,
    find_topic,
    gives_an_answer,
    is_background,
    is_complainant,
)

ABRIDGED = "본문 일부가 생략된 기사입니다. 생략된 부분에 있는 내용인지 원문을 확인해 주십시오."
UNAIMED = "누구를 겨냥한 내용인지 문장에 분명히 드러나지 않습니다. 당사자가 맞는지 확인해 주십시오."
_LEAD = 2  # sentences; one more if the headline names the accused, two if it names a wrong
_POLITICAL_SETTING = 3  # different political words in the writer's own voice


class DisputeWords(ChargeWords, SideWords):
    anonymous: Words = Field(description="이름 없는 취재원을 가리키는 말")
    political: Words = Field(description="정치인과 정당을 가리키는 말")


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

    @property
    def is_aimed(self) -> bool:
        """Whether a charge has the accused in it, rather than leaving them to be guessed."""
        return any(_names(charge, self.accused) for charge in self.charges)

    def is_court_report(self, article: ParsedArticle) -> bool:
        """Proceedings are the news itself, not a line after someone's accusation."""
        found = self.proceedings
        return bool(found) and (
            found[0] in article.story[:2] or len(found) > 1 or not self.on("accuser")
        )


def read_dispute(article: ParsedArticle, words: DisputeWords) -> Dispute | None:
    """None unless the article opens by accusing or criticising someone."""
    shared = {name: getattr(words, name) for name in DisputeWords.model_fields}
    return _read_dispute(article, DisputeWords.model_construct(**shared))


def label(article: ParsedArticle, party: Party) -> str:
    """The party, quoted for an explanation. Of a private person only the role, or nothing."""
    name = party.name
    private = [*private_names(article.title, article.body)]
    personal = find_name(name, 0, analyse(name))
    # The news gives public people a title after their name, or puts them in the headline.
    if personal and personal not in article.title and not re.search(rf"{personal} [^씨/]", name):
        private.append(personal)
    for hidden in private:
        name = name.partition(hidden)[0].strip(" /")
    return quote(name) if len(name) > 1 and not re.fullmatch("그녀|[이그]들", name) else ""


@lru_cache(maxsize=2)  # several checks ask with the same lists
def _read_dispute(article: ParsedArticle, words: DisputeWords) -> Dispute | None:
    statements = read_statements(article)
    if not any(read_charge(article, statement, words) for statement in statements[: _LEAD + 2]):
        return None
    denials = [s for s in statements if _is_denial(s, words)]
    charges = [c for s in statements if s not in denials and (c := read_charge(article, s, words))]
    innocent = words.complainants + words.authorities + words.anonymous
    accused = find_accused(article, charges, innocent) if charges else None
    if accused is None:
        return None
    sides: dict[Source, Side] = {}
    for source in read_sources(article):
        accuses = any(charge.statement in source.statements for charge in charges)
        accusers = [known for known, side in sides.items() if side == "accuser"]
        sides[source] = find_side(source, accused, accusers, words, accuses=accuses)
    theirs = [s for source in sides if sides[source] == "accused" for s in source.statements]
    replies = _find_replies(statements, [c.statement for c in charges], theirs, denials, accused)
    charges = [charge for charge in charges if charge.statement not in replies]
    if not any(_is_the_news(article, charge, accused, words) for charge in charges):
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


def _is_denial(statement: Statement, words: DisputeWords) -> bool:
    """A union issues its 입장문 too, but to accuse."""
    party = statement.speaker or find_topic(statement)
    name = party.name if party else ""
    complains = name.removesuffix("들").endswith(words.complainants)
    return not complains and bool(stated(statement.sentence, words.replies))


def _find_replies(
    statements: tuple[Statement, ...],
    accusing: list[Statement],
    theirs: list[Statement],
    denials: list[Statement],
    accused: Accused,
) -> list[Statement]:
    replies = [s for s in theirs if s in denials or not is_background(s, accusing)]
    replies += [s for s in denials if not s.speaker]
    for previous, statement in pairwise(statements):
        if statement.mention or statement in replies:
            continue
        # …다는 것이다 goes on with what came before it: the charge, or else someone's response.
        restated = is_restated(statement.sentence) and previous not in accusing
        if (restated and not statement.speaker) or gives_an_answer(statement, accused, accusing):
            replies.append(statement)
    return replies


def _is_the_news(
    article: ParsedArticle, charge: Charge, accused: Accused, words: ChargeWords
) -> bool:
    """Whether the story opens with this charge, and it is laid on the accused."""
    headlined = any(len(word) > 1 and word in article.title for word in accused.name.split())
    reach = _LEAD + (2 if is_headlined(article, words) else headlined)
    if charge.sentence not in article.story[:reach]:
        return False
    if _names(charge, accused):
        return True
    # Korean leaves out a subject that the reader knows, here from the headline.
    alleged = (
        charge.framed or charge.words.phrase in words.criticism or is_headlined(article, words)
    )
    return headlined and alleged and charge.target is None


def _names(charge: Charge, accused: Accused) -> bool:
    if charge.target and accused.may_be(charge.target):
        return True
    who = re.escape(accused.name) + ("|^그|^그녀" if accused.party.is_someone else "")
    named = re.search(rf"(?:{who})[’']?[이가은는의을를에]", charge.sentence.text)
    return bool(named)


def _is_political(
    article: ParsedArticle, accused: Accused, sides: dict[Source, Side], words: DisputeWords
) -> bool:
    def in_politics(name: str) -> bool:
        return any(word in name for word in words.political)

    accusers = [source for source, side in sides.items() if side == "accuser"]
    if any(in_politics(source.name) and source.kind != "unnamed" for source in accusers[:1]):
        if in_politics(accused.name) or not (accused.party.is_someone or is_body(accused.name)):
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
    private = source.kind in ("unnamed", "several") or source.name.endswith("씨")
    return private or is_complainant(source, accused, words)
