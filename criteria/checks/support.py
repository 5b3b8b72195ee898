"""How well a body supports a headline's quotation; criteria.learning.quotations fits it."""

import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel

from crcheck.korean.article import ParsedArticle
from crcheck.korean.morphemes import Morpheme
from crcheck.korean.numbers import find_amounts
from criteria.checks.headline import (
    PREDICATE_TAGS,
    AliasWords,
    body_letters,
    closest,
    has_word,
    letters,
    overlap,
    pairs,
    stands_for,
)

WEIGHTS = Path(__file__).parents[1] / "learning" / "quotations.json"


class Support(NamedTuple):
    pairs_in_body: float
    last_pairs_in_body: float  # Korean says what matters last
    letters_in_sentence: float
    words_in_sentence: int
    meaning_in_sentence: float
    predicates_in_body: int
    sentence_length: float  # a long sentence shares words by chance
    missing_number: bool
    is_question: bool
    is_statement: bool


class Model(BaseModel):
    data: str
    credit: str
    command: str
    cross_validation: dict[str, float]
    weights: dict[str, float]
    intercept: float
    threshold: float

    def shortfall(self, support: Support) -> float:
        """By how much the log-odds that the quotation is unfaithful exceed the threshold."""
        score = sum(self.weights[name] * value for name, value in support._asdict().items())
        return float(score) + self.intercept - self.threshold


@cache
def shipped_model() -> Model:
    return Model.model_validate_json(WEIGHTS.read_bytes())


def measure_support(
    article: ParsedArticle, quoted: str, words: Sequence[Morpheme], aliases: AliasWords
) -> Support:
    """Indirect speech counts as much as direct, and several sentences as much as one."""
    body, story = body_letters(article), article.story
    said = _spelt_out(letters(quoted), words, body, aliases)
    alphabet = set(said) or {said}
    found = [[word for word in words if has_word(sentence, word, aliases)] for sentence in story]
    nearest = closest(story, said)
    fullest = max(zip(story, found, strict=True), key=lambda each: len(each[1]))[0]
    numbers = [n for n in find_amounts(quoted) if letters(quoted[n.start : n.end]) not in body]
    stated = find_amounts(article.body) if numbers else []
    return Support(
        pairs_in_body=_share_of_pairs(said, body),
        last_pairs_in_body=_share_of_pairs(said[len(said) // 2 :], body),
        letters_in_sentence=max(len(alphabet & set(s.text.lower())) for s in story) / len(alphabet),
        words_in_sentence=max(map(len, found)),
        meaning_in_sentence=max(overlap(s, words, aliases) for s in {nearest, fullest}),
        predicates_in_body=len({w for each in found for w in each if w.tag in PREDICATE_TAGS}),
        sentence_length=math.log(len(nearest.text)),
        missing_number=any(not any(stands_for(n, exact) for exact in stated) for n in numbers),
        is_question=quoted.rstrip(" .…)!").endswith("?"),
        is_statement=said.endswith("다"),
    )


def _share_of_pairs(said: str, body: str) -> float:
    wanted = pairs(said) or {said}
    return sum(pair in body for pair in wanted) / len(wanted)


def _spelt_out(said: str, words: Sequence[Morpheme], body: str, aliases: AliasWords) -> str:
    """The quotation with its short forms written as the body writes them."""
    for word in words:
        short, *others = aliases.spellings(word.form)
        if short not in body:
            # An abbreviation that the list lacks may be spelt out in Korean: it tells nothing.
            unknown = "" if word.tag in ("SL", "SH") else short
            said = said.replace(short, next((s for s in others if s in body), unknown), 1)
    return said
