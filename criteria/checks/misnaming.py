"""A headline about one person, body or place over a story about another."""

import re

from crcheck.korean.article import ParsedArticle, Sentence
from crcheck.korean.morphemes import Morpheme
from crcheck.korean.particles import attach
from crcheck.korean.parties import find_parties
from crcheck.korean.stance import read_stance
from criteria.checks.base import FlagCheck, Observation, quote
from criteria.checks.headline import (
    LEAD,
    content_words,
    has_word,
    if_abridged,
    is_asserted,
    likeness,
    overlap,
)
from criteria.checks.names import PERSON, PROPER, Name, NameWords, find_names, is_titled

# A well-known name that only says whose relative or aide someone is, a title's end, or a list.
_AS_A_HANDLE = re.compile(r"['’·]| ?(?:前|전 |측|아들|딸|남편|아내|부인|[모부]친|동생|보좌|비서)")
_AS_THE_SUBJECT = re.compile(r"(?: ?\w{1,3})?,| ?[‘'“\"]|$")
_A_MATCH = re.compile(r"[완대압석참연전][승패]|승리|패배|무승부")
_IS_NAMED = "제목의 이름이 본문에도 나오므로, 같은 일의 당사자일 수 있습니다."
_SAME_STORY = 0.5  # of the headline's other words
_ANOTHER_STORY = 0.3


def _different_name(article: ParsedArticle, words: NameWords) -> Observation | None:
    headline, lead = article.headline, article.story[:LEAD]
    if headline is None or not lead or article.genre == "opinion":
        return None
    for name in find_names(headline, words):
        if headline.quotation_at(name.start) or not is_asserted(headline, name.start):
            continue
        if name.is_in(lead[0].text, words) or _AS_A_HANDLE.match(headline.text, name.end):
            continue
        claim = [
            m for m in content_words(headline.morphemes) if not name.start <= m.start < name.end
        ]
        told = sum(max(likeness(sentence, word, words) for sentence in lead) for word in claim)
        if told < _SAME_STORY * len(claim):
            continue
        is_absent = not name.is_in(article.body, words)
        if not (is_absent or _is_bystander(article, name, claim, words)):
            continue
        doubt = if_abridged(article) if is_absent else _IS_NAMED
        for sentence in lead if is_absent else lead[:1]:
            for other in find_names(sentence, words):
                if _takes_its_place(headline, name, sentence, other, words) and not other.is_in(
                    headline.text, words
                ):
                    return _observation(article, name, sentence, other, is_absent, doubt)
    return None


def _is_bystander(
    article: ParsedArticle, name: Name, claim: list[Morpheme], words: NameWords
) -> bool:
    """The opening tells the headline's story of someone else, and this name does other things."""
    if name.kinds & {PROPER, "country", "region"} or len(claim) < 2:
        return False
    if _A_MATCH.search(article.title):  # its report may open with either side
        return False
    if not _AS_THE_SUBJECT.match(article.title, name.end):
        return False
    if any(read_stance(article.sentences[0], w.start, w.end) == "denied" for w in claim):
        return False
    own = [s for s in article.story if name.is_in(s.text, words)]
    deed = [word for word in claim if word.start > name.start]
    deed = deed if len(deed) > 1 else claim
    told = overlap(article.story[0], deed, words)
    shared = max((sum(has_word(s, word, words) for word in deed) for s in own), default=0)
    return 0 < len(own) <= 2 and told >= _SAME_STORY and shared <= _ANOTHER_STORY * len(deed)


def _takes_its_place(
    headline: Sentence, name: Name, sentence: Sentence, other: Name, words: NameWords
) -> bool:
    if sentence.quotation_at(other.start):
        return False
    acts = any(
        p.role in ("topic", "subject") and p.start <= other.start < p.end
        for p in find_parties(sentence)
    )
    if shared := (name.kinds & other.kinds) - {PROPER}:
        is_person = other.kinds == {PERSON} and is_titled(sentence, other.end, words)
        return acts or shared != {PERSON} or is_person
    # Of a name of unknown kind, only that it is the headline's subject can be told.
    is_subject = headline.text.startswith(",", name.end)
    is_place = bool((name.kinds | other.kinds) & {"country", "region"})
    return acts and is_subject and not is_place and PROPER in name.kinds | other.kinds


def _observation(
    article: ParsedArticle, name: Name, sentence: Sentence, other: Name, is_absent: bool, doubt: str
) -> Observation:
    ours, theirs = quote(name.text), quote(other.text)
    where = "한 번도 나오지 않습니다" if is_absent else "다른 일로만 나옵니다"
    return Observation(
        (article.sentences[0].span, sentence.span),
        f"제목에 적힌 이름은 {ours}이지만, 같은 일을 전하는 본문 첫머리에 적힌 이름은 "
        f"{theirs}입니다. {attach(ours, '는')} 본문에 {where}. 제목만 본 독자는 누구의 일인지, "
        "어디의 일인지 잘못 알 수 있습니다.",
        facts={"name": ours, "body_name": theirs},
        doubt=doubt,
    )


DIFFERENT_NAME = FlagCheck(
    "different_name",
    "본문과 다른 제목의 이름",
    "제목의 사람·회사·지역이 본문에 없거나 다른 일로만 나오고, 본문 첫머리는 같은 일을 같은 종류의 "
    "다른 이름으로 전하는 기사를 찾습니다. 줄임말과 한자 약칭은 같은 이름으로 봅니다.",
    NameWords,
    _different_name,
)
