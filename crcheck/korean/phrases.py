"""Finding phrases across inflection and spacing, but never inside an unrelated word."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from crcheck.korean.article import Sentence
from crcheck.korean.morphemes import Morpheme, analyse


class Match(NamedTuple):
    start: int  # into the sentence's text
    end: int
    text: str  # as the article has it
    phrase: str  # as the list has it


class _Phrase(NamedTuple):
    text: str
    stems: tuple[str, ...]
    verbal: bool  # it ends in a verb or an adjective, whose ending may be any
    bare: bool  # it has neither particle nor ending


def find_phrases(sentence: Sentence, phrases: tuple[str, ...]) -> list[Match]:
    """Matches in order; of two that overlap, the earlier and then the longer is kept."""
    return _find(sentence, _index(phrases))


def find_throughout(
    sentences: Iterable[Sentence], phrases: tuple[str, ...]
) -> Iterator[tuple[Sentence, Match]]:
    """Looks the list up once, which for a long one takes longer than searching a sentence."""
    index = _index(phrases)
    return ((sentence, match) for sentence in sentences for match in _find(sentence, index))


def _find(sentence: Sentence, index: "_Index") -> list[Match]:
    # Hundreds of lists meet every sentence, and nearly always miss: rule that out cheaply.
    by_stems = not index.rarest_stems.isdisjoint(sentence.forms)
    by_spelling = not index.last_pairs.isdisjoint(sentence.letter_pairs) and (
        not index.first_pairs.isdisjoint(sentence.letter_pairs)
    )
    if not (by_stems or by_spelling):
        return []
    candidates = [*index.by_stems(sentence)] if by_stems else []
    candidates += index.by_spelling(sentence) if by_spelling else ()
    kept: list[Match] = []
    for start, end, phrase in sorted(candidates, key=lambda found: (found[0], -found[1])):
        if not kept or start >= kept[-1].end:
            kept.append(Match(start, end, sentence.text[start:end], phrase))
    return kept


def find_unquoted(sentence: Sentence, phrases: tuple[str, ...]) -> list[Match]:
    """Only the matches in the writer's own voice."""
    return [m for m in find_phrases(sentence, phrases) if not sentence.quotation_at(m.start)]


class _Index:
    def __init__(self, texts: Iterable[str]) -> None:
        self.starting_with: dict[str, list[_Phrase]] = defaultdict(list)
        self.spelt: dict[str, _Phrase] = {}
        for text in filter(str.strip, texts):
            phrase = _read(text.strip())
            self.spelt[_squeeze(text)] = phrase
            if phrase.stems:
                self.starting_with[phrase.stems[0]].append(phrase)
        phrases = self.spelt.values()
        self.rarest_stems = frozenset(max(p.stems, key=len) for p in phrases if p.stems)
        self.first_pairs = frozenset(spelling[:2].lower() for spelling in self.spelt)
        self.last_pairs = frozenset(spelling[-2:].lower() for spelling in self.spelt)
        spellings = sorted(self.spelt, key=len, reverse=True)
        self.pattern = re.compile(
            "|".join(r"[ \t\n]*".join(map(re.escape, spelling)) for spelling in spellings)
            or "(?!)",
            re.IGNORECASE | re.ASCII,
        )

    def by_stems(self, sentence: Sentence) -> Iterator[tuple[int, int, str]]:
        possible = (
            p
            for form in sentence.forms & self.starting_with.keys()
            for p in self.starting_with[form]
        )
        if not any(sentence.forms.issuperset(phrase.stems) for phrase in possible):
            return
        stems = _stems(sentence.morphemes)
        for at, first in enumerate(stems):
            for phrase in self.starting_with.get(first.form, ()):
                run = stems[at : at + len(phrase.stems)]
                if tuple(m.form for m in run) != phrase.stems or phrase.verbal != _is_verb(run[-1]):
                    continue
                end = _end_of_endings(sentence, run[-1]) if phrase.verbal else run[-1].end
                yield first.start, end, phrase.text

    def by_spelling(self, sentence: Sentence) -> Iterator[tuple[int, int, str]]:
        """For words that the analyser cuts one way alone and another way in a sentence."""
        for match in self.pattern.finditer(sentence.text):
            start, end = match.span()
            phrase = self.spelt[_squeeze(match[0])]
            inside = [m for m in sentence.morphemes if m.start < end and m.end > start]
            if not inside or inside[0].start < start or max(m.end for m in inside) > end:
                continue
            if not (phrase.bare and any(m.is_grammar for m in inside)):
                yield start, end, phrase.text


@lru_cache(maxsize=1024)
def _index(phrases: tuple[str, ...]) -> _Index:
    return _Index(phrases)


def _read(text: str) -> _Phrase:
    morphemes = analyse(text)
    stems = _stems(morphemes)
    if stems and text.endswith("다") and stems[-1].tag not in ("VV", "VA", "VX", "XSV", "XSA"):
        # Alone, 속이다 reads as a noun with the copula and 막다 as two adverbs.
        retried = _stems(analyse(f"{text[:-1]}겠다"))
        stems = retried if retried and retried[-1].tag == "VV" else stems
    verbal = bool(stems) and _is_verb(stems[-1])
    forms = tuple(m.form for m in stems)
    # Alone, a noun such as 사기 or 물의 can be misread as a stem with an ending or a particle.
    if " " not in text and not text.endswith("다") and any(m.is_grammar for m in morphemes):
        return _Phrase(text, (text,), verbal=False, bare=len(text) <= 2)
    return _Phrase(text, forms, verbal, bare=not any(m.is_grammar for m in morphemes))


def _stems(morphemes: tuple[Morpheme, ...]) -> list[Morpheme]:
    """What stays the same under inflection. Adverbial particles (에, 로) carry meaning and stay."""
    return [
        m
        for m in morphemes
        if (m.tag == "JKB" or not m.is_grammar) and (m.form, m.tag) != ("들", "XSN")
    ]


def _is_verb(morpheme: Morpheme) -> bool:
    return morpheme.tag[0] == "V" or morpheme.tag in ("XSV", "XSA")


def _end_of_endings(sentence: Sentence, stem: Morpheme) -> int:
    end = stem.end
    for morpheme in sentence.morphemes[sentence.morphemes.index(stem) + 1 :]:
        if morpheme.tag[0] != "E":
            break
        end = max(end, morpheme.end)
    return end


# Unlike str.lower, this never changes a text's length.
_LOWER_CASE = {code: code + 32 for code in range(ord("A"), ord("Z") + 1)}


def _squeeze(text: str) -> str:
    return "".join(text.translate(_LOWER_CASE).split())
