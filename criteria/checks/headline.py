"""What the checks on headlines share: its words, their short forms, and the nearest sentence."""

import re
from collections.abc import Iterable
from functools import lru_cache

from pydantic import Field

from crcheck.korean.article import ParsedArticle, Sentence
from crcheck.korean.morphemes import Morpheme
from crcheck.korean.numbers import Amount
from criteria.checks.base import Params, Words

LEAD = 2  # sentences
PREDICATE_TAGS = frozenset({"VV", "VA", "XR", "MAG"})
# In a headline, single marks stress a word or name a work; only double ones report speech.
SPEECH_MARKS = '“”"＂„'

_CONTENT_TAGS = PREDICATE_TAGS | {"NNG", "NNP", "NP", "NR", "SL", "SH", "SN"}
_NOT_LETTERS = re.compile(r"[\W_]+")
_SECTION_TAG = re.compile(r"\[[^\[\]]*\]|\([^()]*\)|【[^【】]*】|<[^<>]*>")
_CUT_OFF = re.compile(r"(?<!\S)\S*(?:\.\.|…)$")
_CUT_LENGTH = 35


class AliasWords(Params):
    aliases: Words = Field(description="같은 것을 가리키는 말을 한 줄에 띄어 적습니다(美 미국)")

    def spellings(self, word: str) -> tuple[str, ...]:
        """The word and then its aliases, as `letters` gives them."""
        key = letters(word)
        return _groups(self.aliases).get(key, (key,))


def letters(text: str) -> str:
    """Text for comparing, whatever its spacing, punctuation and case."""
    return _NOT_LETTERS.sub("", text.lower())


def pairs(text: str) -> set[str]:
    return {text[at : at + 2] for at in range(len(text) - 1)}


def content_words(morphemes: Iterable[Morpheme]) -> list[Morpheme]:
    return [m for m in morphemes if m.tag in _CONTENT_TAGS]


def is_cut_short(headline: Sentence) -> bool:
    """Feeds and search results end a long headline with dots; a short one's are its editor's."""
    return len(headline.text) >= _CUT_LENGTH and bool(_CUT_OFF.search(headline.text))


def is_asserted(headline: Sentence, offset: int) -> bool:
    """False in a section tag or an aside, and in a last word that a feed may have cut short."""
    asides = [*_SECTION_TAG.finditer(headline.text), *_CUT_OFF.finditer(headline.text)]
    return not any(aside.start() <= offset < aside.end() for aside in asides)


def stands_for(amount: Amount, exact: Amount) -> bool:
    """A round number covers less here than its zeros allow: 100억 is no rounding of 3억."""
    return amount.stands_for(exact) and 4 * exact.value >= 3 * amount.value


def closest(sentences: Iterable[Sentence], words: str) -> Sentence:
    """The first of the sentences that have most in common with these words."""
    wanted = pairs(letters(words))
    return max(sentences, key=lambda sentence: len(wanted & sentence.letter_pairs))


@lru_cache(maxsize=2)  # several checks ask for the same article's
def body_letters(article: ParsedArticle) -> str:
    """Captions and subheadings included: whatever stands there may support a headline."""
    return letters(article.body)


@lru_cache(maxsize=16)
def _groups(lines: tuple[str, ...]) -> dict[str, tuple[str, ...]]:
    groups: dict[str, tuple[str, ...]] = {}
    for line in lines:
        words = tuple(filter(None, map(letters, line.split())))
        for word in words:
            groups[word] = tuple(dict.fromkeys(groups.get(word, (word,)) + words))
    return groups
