"""Telling a word that the writer uses from one that is quoted, named or criticised."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from pydantic import Field

from crcheck.korean.article import ParsedArticle, Sentence
from criteria.checks.base import FlagCheck, Observation, Params, Words, quote, whole
from criteria.checks.cues import Cue, find_cues

_LEAD = 3  # sentences
_MAX_LISTED = 3
_NAMED = re.compile(r"[’”'\"」]? ?(?:이?라(?:는|고|며|면서)? |이?란 |론|취급|소리를? (?:듣|들))")
_REPORTED = re.compile(
    r"[다라자냐”\"’'](?:이?라)?(?:고|며|면서) |[다라]는 (?:\S+ )?(?:말|글|주장|소문|비난|인식|시선)"
)
_SCARE_MARKS = "‘'"
_MAX_SCARE_WORDS = 3


class Vocabulary(Params):
    words: Words = Field(min_length=1, description="쓰면 지적하는 말")
    mentions: Words = Field(description="같은 문장에 있으면 그 말을 쓴 것으로 보지 않는 말")


class TopicalVocabulary(Vocabulary):
    weak_words: Words = Field(description="서로 다른 것이 여럿 나올 때만 지적하는 말")
    min_weak: int = Field(ge=1, description="위의 말이 몇 가지 나와야 지적하는지")
    topics: Words = Field(min_length=1, description="제목이나 첫머리에 있어야 하는 글자")
    other_topics: Words = Field(description="제목이나 첫머리에 있으면 판단하지 않는 글자")


def readable(article: ParsedArticle) -> tuple[Sentence, ...]:
    """The headline, the subheadings and the story."""
    return tuple(sentence for sentence in article.sentences if not sentence.furniture)


def opening(article: ParsedArticle) -> str:
    """The headline and the lead, which say what the story is about."""
    return "\n".join([article.title, *(s.text for s in article.story[:_LEAD])])


def contains(text: str, words: Words) -> bool:
    """Whether the letters of any word occur, even inside a longer word."""
    return bool(_letters(words).search(text))


@lru_cache(maxsize=256)
def _letters(words: Words) -> re.Pattern[str]:
    return re.compile("|".join(re.escape(word).replace(r"\ ", " ?") for word in words) or "(?!)")


def find_all(article: ParsedArticle, words: Words) -> list[Cue]:
    return [use for use in find_cues(readable(article), words) if _stands_alone(use)]


def _stands_alone(use: Cue) -> bool:
    """Short slurs hide in harmless text: 7개년 holds one, and 김 여사 is just a title."""
    sentence, match = use
    glued = sentence.text[match.start - 1 : match.start].isalnum()
    return not glued and (" " in match.phrase or " " not in match.text)


def find_uses(article: ParsedArticle, words: Words, mentions: Words) -> list[Cue]:
    """Words in the writer's voice, or chosen for the headline, and nowhere discussed."""
    found = find_all(article, words)
    discussed = {
        match.phrase
        for sentence, match in found
        if contains(sentence.text, mentions) or _NAMED.match(sentence.text, match.end)
    }
    return [
        use
        for use in found
        if use.match.phrase not in discussed
        and (use.sentence is article.headline or is_own_voice(use))
    ]


def is_own_voice(use: Cue) -> bool:
    """Single marks around a few words only stress them: the writer still chose them."""
    sentence, match = use
    quotation = sentence.quotation_at(match.start)
    if quotation and (
        sentence.text[quotation.start] not in _SCARE_MARKS
        or len(quotation.words.split()) > _MAX_SCARE_WORDS
    ):
        return False
    return not _REPORTED.search(sentence.text, match.end - 1)


def observed(sentences: Iterable[Sentence], explanation: str) -> Observation | None:
    spans = whole(sentences)
    return Observation(spans, explanation) if spans else None


def report(uses: Iterable[Cue], explanation: str) -> Observation | None:
    """The sentences as evidence. `{words}` in the explanation lists what was found."""
    uses = list(uses)
    listed = list(dict.fromkeys(quote(use.match.text) for use in uses))[:_MAX_LISTED]
    return observed((use.sentence for use in uses), explanation.format(words=", ".join(listed)))


def word_check(name: str, title: str, description: str, explanation: str) -> FlagCheck[Vocabulary]:
    """A check for words that do harm in any story."""

    def observe(article: ParsedArticle, params: Vocabulary) -> Observation | None:
        return report(find_uses(article, params.words, params.mentions), explanation)

    return FlagCheck(name, title, description, Vocabulary, observe)


def topical_check(
    name: str, title: str, description: str, explanation: str
) -> FlagCheck[TopicalVocabulary]:
    """A check for words that do harm in one kind of story."""

    def observe(article: ParsedArticle, params: TopicalVocabulary) -> Observation | None:
        return report(_topical_uses(article, params), explanation)

    return FlagCheck(name, title, description, TopicalVocabulary, observe)


def _topical_uses(article: ParsedArticle, params: TopicalVocabulary) -> Iterator[Cue]:
    lead = opening(article)
    if not contains(lead, params.topics) or contains(lead, params.other_topics):
        return
    uses = find_uses(article, params.words + params.weak_words, params.mentions)
    phrases = {use.match.phrase for use in uses}
    if len(phrases) >= params.min_weak or not phrases.isdisjoint(params.words):
        yield from uses
