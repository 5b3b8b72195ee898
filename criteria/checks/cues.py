"""Finding a list's phrases throughout a story, for checks that weigh several signs together."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from crcheck.korean.article import Sentence
from crcheck.korean.phrases import Match, find_throughout
from criteria.checks.base import Words, quote

_MAX_NAMED = 3
_DENIED = re.compile(r"[^.,]{0,12}?(?:않|아니|아닌|어렵|어려|수 없|수는 없|못[하한했])")


class Cue(NamedTuple):
    sentence: Sentence
    match: Match

    @property
    def preceding(self) -> str:
        return self.sentence.text[: self.match.start]

    @property
    def following(self) -> str:
        return self.sentence.text[self.match.end :]


def mentions(text: str, words: Words) -> bool:
    """A plain substring test, cheap enough to rule most articles out."""
    return any(word in text for word in words)


def find_cues(sentences: Iterable[Sentence], phrases: Words) -> list[Cue]:
    return [Cue(*found) for found in find_throughout(sentences, phrases)]


def find_own_cues(sentences: Iterable[Sentence], phrases: Words) -> list[Cue]:
    """Only those in the writer's own voice."""
    return [c for c in find_cues(sentences, phrases) if not c.sentence.quotation_at(c.match.start)]


def affirmed(cues: Iterable[Cue]) -> list[Cue]:
    """Without those that the next words deny: 보장되지 않는다."""
    return [cue for cue in cues if not _DENIED.match(cue.following)]


def variety(cues: Iterable[Cue]) -> int:
    """How many different phrases were found: a repeated word is one sign, not many."""
    return len({cue.match.phrase for cue in cues})


def named(cues: Iterable[Cue]) -> str:
    """The first few, quoted for an explanation."""
    return ", ".join([*dict.fromkeys(quote(cue.match.text) for cue in cues)][:_MAX_NAMED])


def leading(cues: Iterable[Cue]) -> list[Sentence]:
    """The sentences that hold what `named` quotes."""
    firsts: dict[str, Sentence] = {}
    for cue in cues:
        firsts.setdefault(cue.match.text, cue.sentence)
    return [*firsts.values()][:_MAX_NAMED]
