"""Each sentence of an article as exactly one of four types. The type never says that it is true."""

import re
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from crcheck.korean.article import ParsedArticle, Sentence
from crcheck.korean.modality import closings, judges
from crcheck.korean.parties import find_parties
from crcheck.korean.speech import Statement, read_statements

StatementType = Literal["FACT", "ATTRIBUTED_STATEMENT", "INTERPRETATION", "CLAIM"]

_HANGUL = re.compile(r"[가-힣]")
# Reported speech, whoever said it: …다고 내다봤다, “…”라며 웃었다.
_REPORTED = re.compile(
    r"[”\"＂] ?(?:이?라)?(?:고|며|면서) .{0,40}다\W*$"
    r"|[다라자냐]고(?:도|는)? (?:\S+ ){0,2}?\S*(?:했|밝혔|전했|였|봤|적었|썼|물었)(?:습니)?다\W*$"
    r"|[다라]는 (?:게|것이) .{0,30}(?:설명|주장|입장|전언|말)(?:이|입니|이었)다\W*$"
    r"|[다라]는 (?:설명|주장|입장)(?:이|입니|이었)다\W*$"
    r"|[”\"＂] ?이?라?는 \S+다\W*$"
    r"|(?:내다봤|(?:전망|예상|예측|추정|추산)했)(?:습니)?다\W*$"
)
_ONLY_QUOTED = re.compile(r"[^\w“\"＂]*[“\"＂]\W*")
# What a headline puts before its quotation, from the last break: …홍길동 시장 “…”
_HEADLINE_SPEAKER = re.compile(r"(?:^|[…\]]|\.\.|··) *([^“”\"‘’'…\].·][^“”\"‘’'…\]]{0,24}?)[ ,:]*$")
_ALLEGED = re.compile(r"[다라]는 (?:의혹|의심|소문)(?:이|입니)다\W*$")
# Kinds of closing, as crcheck.korean.modality names them. These never report, whatever the score.
_NEVER_FACT = frozenset({"seems", "forecast", "reads as", "amounts to", "ought"})
# Time or evidence can settle these, which is what sets a claim apart from an interpretation.
_TESTABLE = frozenset({"seems", "forecast", "intends", "because", "may", "cannot but"})
_OPINION = frozenset({"must", "reads as", "shows", "amounts to", "wishes"})
_WILL = frozenset({"것", "거", "듯", "터", "전망"})


@dataclass(frozen=True)
class Sorted:
    sentence: Sentence
    type: StatementType
    speaker: str = ""  # of an attributed statement, as the article writes it; empty if not told


def sort_statements(article: ParsedArticle) -> tuple[Sorted, ...]:
    """The headline and the story, without subheadings, captions, bylines and footers."""
    headline = [_sort_headline(article.headline)] if article.headline else []
    return (*headline, *map(_sort, read_statements(article)))


def _sort(statement: Statement) -> Sorted:
    sentence = statement.sentence
    words = sentence.unquoted
    if sentence.speaker:
        return Sorted(sentence, "ATTRIBUTED_STATEMENT", sentence.speaker.split("/")[0].strip())
    if not statement.mention and (statement.hearsay or _ALLEGED.search(words)):
        return Sorted(sentence, "CLAIM")  # passed on, and nobody stands behind it
    if speaker := statement.speaker:
        return Sorted(sentence, "ATTRIBUTED_STATEMENT", speaker.name)
    if _REPORTED.search(words) or _ONLY_QUOTED.fullmatch(words):
        parties = find_parties(sentence, unquoted=True)
        topics = [party.name for party in parties if party.is_actor and party.role == "topic"]
        return Sorted(sentence, "ATTRIBUTED_STATEMENT", topics[0] if len(topics) == 1 else "")
    return Sorted(sentence, _own_voice(sentence))


def _sort_headline(sentence: Sentence) -> Sorted:
    # Single marks only stress a word.
    spoken = [q for q in sentence.quotations if sentence.text[q.start] in '“"＂']
    if not spoken:
        return Sorted(sentence, _own_voice(sentence))
    named = _HEADLINE_SPEAKER.search(sentence.text[: spoken[0].start])
    return Sorted(sentence, "ATTRIBUTED_STATEMENT", named[1].strip() if named else "")


def _own_voice(sentence: Sentence) -> StatementType:
    if not _HANGUL.search(sentence.text):
        return "CLAIM"  # we can't read it, so it mustn't pass for a fact
    closes = closings(sentence)
    if not (closes & _NEVER_FACT or judges(sentence)):
        return "FACT"
    if closes & _OPINION and "because" not in closes:
        return "INTERPRETATION"
    return "CLAIM" if closes & _TESTABLE or _predicts(sentence) else "INTERPRETATION"


def _predicts(sentence: Sentence) -> bool:
    """오를 것이다, 오를 것으로 보인다, 오를 듯하다."""
    last = sentence.morphemes[-9:]
    pairs = pairwise(last)
    return any(a.tag == "ETM" and a.form in ("ᆯ", "을") and b.form in _WILL for a, b in pairs)
