"""Which sentences of a text speak of a claim, judged by their words alone."""

import re
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from crcheck.korean.numbers import find_amounts
from crcheck.korean.sentences import split_body
from reports.claims.content import Excerpt
from reports.claims.planning.claim_parts import read_claim
from reports.claims.verification import MAX_EXCERPT

MIN_SHARE = 0.5  # of the claim's nouns
MAX_PAIR = 300  # characters, for a passage of two sentences of one paragraph

_SPACE = re.compile(r"\s+")


@dataclass(frozen=True)
class Passage:
    start: int
    end: int

    def excerpt(self, text: str, *, claim: str, **reading: Any) -> Excerpt:
        """The one place where research makes an excerpt: by copying it from the source."""
        words = text[self.start : self.end]
        return Excerpt(
            source="", claim=claim, start=self.start, end=self.end, text=words, **reading
        )


def sentences(text: str) -> list[Passage]:
    """Those that fit an excerpt. None is cut short, since Korean negates at the very end."""
    pieces = (piece for piece in split_body(text) if not (piece.furniture or piece.subheading))
    return [
        Passage(piece.start, piece.end)
        for piece in pieces
        if piece.end - piece.start <= MAX_EXCERPT
    ]


def mentioned(claim: str, text: str) -> set[str]:
    run = _SPACE.sub("", text).lower()
    return {noun for noun in read_claim(claim).words if noun.lower() in run}


def best_passage(claim: str, text: str, *, title: str = "") -> Passage | None:
    """The sentence or two that match best, or None if the text is about something else.

    Figures only break ties: a source that refutes the claim has other ones.
    """
    wanted, singles = read_claim(claim).words, sentences(text)
    figures = {amount.value for amount in find_amounts(claim)}
    in_title = mentioned(claim, title)
    pairs = [
        Passage(first.start, second.end)
        for first, second in pairwise(singles)
        if second.end - first.start <= MAX_PAIR and "\n" not in text[first.end : second.start]
    ]
    best, best_score = None, 0.0
    for passage in singles + pairs:  # a pair must do better than either of its sentences
        words = text[passage.start : passage.end]
        found = mentioned(claim, words)
        # A body rarely repeats all that its headline has said.
        weight = len(found) + len(in_title - found) / 2
        if len(found) < min(2, len(wanted)) or weight < MIN_SHARE * len(wanted):
            continue
        score = weight + len(figures & {amount.value for amount in find_amounts(words)}) / 2
        if score > best_score:
            best, best_score = passage, score
    return best
