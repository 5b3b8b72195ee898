"""Telling a word that the writer uses from one that is quoted, named or criticised."""

import re
from collections.abc import Iterable
from functools import lru_cache

from pydantic import Field

from crcheck.korean.article import ParsedArticle, Sentence
from criteria.checks.base import FlagCheck, Observation, Params, Words, quote, whole
from criteria.checks.cues import Cue, find_cues

_LEAD = 3  # sentences
_MAX_LISTED = 3
_NAMED = re.compile(r"[’”'\"」]? ?(?:이?라(?:는|고|며|면서)? |이?란 |론|취급|소리를? (?:듣|들))")
_REPORTED = re.compile(
    r"(?<!바)[다라자냐”\"’'](?:이?라)?(?:고|며|면서) "
    r"|[다라]는 (?:\S+ )?(?:말|글|주장|소문|비난|인식|시선)"
)
# A report of a real case may liken it to a film, and is no review for that.
_REAL_CASE = re.compile(r"\d일 [^.]*(?:혐의|선고|입건|송치|구속|확정|숨졌)")
_SIMILES = re.compile(r"영화|드라마|소설|주인공")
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
    plain_topics: Words = Field(
        (), description="제목에 있으면 본문의 약한 말만으로는 지적하지 않는 글자"
    )


def readable(article: ParsedArticle) -> tuple[Sentence, ...]:
    """The headline, the subheadings and the story."""
    return tuple(sentence for sentence in article.sentences if not sentence.furniture)


def opening(article: ParsedArticle) -> str:
    """The headline and the lead, which say what the story is about."""
    return "\n".join([article.title, *(s.text for s in article.story[:_LEAD])])


def contains(text: str, words: Words) -> bool:
    """Whether the letters of any word occur, even inside a longer word."""
    return bool(_letters(words).search(text))


def first_of(text: str, words: Words) -> str:
    """The first word whose letters occur, as the text has it, or nothing."""
    found = _letters(words).search(text)
    return found[0] if found else ""


@lru_cache(maxsize=256)
def _letters(words: Words) -> re.Pattern[str]:
    return re.compile("|".join(re.escape(word).replace(r"\ ", " ?") for word in words) or "(?!)")


def find_all(article: ParsedArticle, words: Words) -> list[Cue]:
    return [use for use in find_cues(readable(article), words) if _stands_alone(use)]


def _stands_alone(use: Cue) -> bool:
    """Short slurs hide in harmless text: 7개년 holds one, and 김 여사 is just a title."""
    sentence, match = use
    glued = sentence.text[match.start - 1 : match.start].isalnum()
    if "나 " in match.phrase and "나" not in match.text:
        return False  # particles are ignored, but the scorn of 살림이나 하다 lies in one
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


def observed(
    sentences: Iterable[Sentence], explanation: str, doubt: str = ""
) -> Observation | None:
    spans = whole(sentences)
    return Observation(spans, explanation, doubt=doubt) if spans else None


def report(uses: Iterable[Cue], explanation: str, doubt: str = "") -> Observation | None:
    """The sentences as evidence. `{words}` in the explanation lists what was found."""
    uses = list(uses)
    listed = list(dict.fromkeys(quote(use.match.text) for use in uses))[:_MAX_LISTED]
    sentences = (use.sentence for use in uses)
    return observed(sentences, explanation.format(words=", ".join(listed)), doubt)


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
        if not is_on_topic(article, params.topics, params.other_topics):
            return None
        uses = find_uses(article, params.words + params.weak_words, params.mentions)
        phrases = {use.match.phrase for use in uses}
        headlined = any(use.sentence is article.headline for use in uses)
        plain = contains(article.title, params.plain_topics) and not headlined
        if (len(phrases) >= params.min_weak and not plain) or not phrases.isdisjoint(params.words):
            return report(uses, explanation)
        if len(phrases) > 1 or headlined:
            return report(uses, explanation, "문맥에 따라서는 쓸 수도 있는 표현입니다.")
        return None

    return FlagCheck(name, title, description, TopicalVocabulary, observe)


def is_on_topic(article: ParsedArticle, topics: Words, other_topics: Words) -> bool:
    lead = opening(article)
    if _REAL_CASE.search(lead):
        lead = _SIMILES.sub("", lead)
    return contains(lead, topics) and not contains(lead, other_topics)
