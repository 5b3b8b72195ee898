"""Phrase and regular-expression flags: where they match, and what the reader is told."""

import re
import time
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

import regex

from crcheck.korean.article import ParsedArticle, Sentence
from crcheck.korean.particles import PARTICLES, attach
from crcheck.korean.phrases import find_phrases, find_throughout
from criteria.checks.base import Observation, whole
from criteria.specs import FlagSpec

PLACEHOLDER = "{match}"

_REGEX_SECONDS = 0.5  # of processor time, for one flag over one article
_MAX_MATCHES = 10
_DEFAULT_EXPLANATION = f"기사에 ‘{PLACEHOLDER}’라는 표현이 쓰였습니다."
_SLOT = re.compile(rf"{re.escape(PLACEHOLDER)}([’”'\"]?)(?:({'|'.join(PARTICLES)})(?![가-힣]))?")

_Place = tuple[Sentence, int, int]


def match_flag(article: ParsedArticle, flag: FlagSpec) -> Observation | None:
    """Raises TimeoutError when a regular expression runs too long."""
    sentences = [s for s in article.sentences if is_in_scope(s, flag)]
    search = _phrase_places if flag.kind == "phrase" else _regex_places
    counted = (
        (sentence, start, end)
        for sentence, start, end in search(sentences, flag.pattern)
        if not (flag.scope == "unquoted" and sentence.quotation_at(start))
        and not is_excepted(sentence, flag)
    )
    places = list(islice(counted, _MAX_MATCHES))
    if not places:
        return None
    if flag.decisive:
        spans = whole(sentence for sentence, _, _ in places)
    else:
        spans = tuple(sentence.part(start, end) for sentence, start, end in places)
    first, start, end = places[0]
    return Observation(spans, _explain(flag, first.text[start:end]))


def is_in_scope(sentence: Sentence, flag: FlagSpec) -> bool:
    return not sentence.furniture and flag.scope in ("all", "unquoted", sentence.span.field)


def is_excepted(sentence: Sentence, flag: FlagSpec) -> bool:
    return bool(flag.exceptions and find_phrases(sentence, tuple(flag.exceptions)))


@lru_cache(maxsize=512)
def compile_regex(pattern: str) -> regex.Pattern[str]:
    return regex.compile(pattern)


@lru_cache(maxsize=512)
def _phrases(pattern: str) -> tuple[str, ...]:
    return tuple(pattern.splitlines())


def _phrase_places(sentences: list[Sentence], pattern: str) -> Iterator[_Place]:
    phrases = _phrases(pattern)
    for sentence, match in find_throughout(sentences, phrases):
        yield sentence, match.start, match.end


def _regex_places(sentences: list[Sentence], pattern: str) -> Iterator[_Place]:
    compiled, left = compile_regex(pattern), _REGEX_SECONDS
    for sentence in sentences:
        began = time.thread_time()
        matches = list(compiled.finditer(sentence.text, timeout=left))
        left -= time.thread_time() - began
        if left <= 0:
            raise TimeoutError
        yield from ((sentence, *match.span()) for match in matches if match[0].strip())


def _explain(flag: FlagSpec, words: str) -> str:
    """Fill the curator's text in, mending the particle that follows the matched words."""

    def fill(slot: re.Match[str]) -> str:
        closing_mark, particle = slot.groups()
        return attach(words + closing_mark, particle) if particle else words + closing_mark

    return _SLOT.sub(fill, flag.explanation or _DEFAULT_EXPLANATION)
