"""The words on which a story's headlines part ways."""

import re
from collections.abc import Sequence
from itertools import pairwise

from crcheck.korean.article import Sentence, Span
from reports.publishing.fields import Fixed, Public
from reports.review.content import Part
from reports.stories.content import Source
from reports.stories.topics import topics

MAX_ANGLES = 3

_COLOURLESS = re.compile(r"정부|전국|제안|추진|논의|시사|결정|요청|주장|의혹|논란|부정|대표|의원")


class Angle(Part):
    word: Public[str]
    sources: Fixed[tuple[str, ...]]  # every one whose headline has it


def find_angles(sources: Sequence[Source], title: str) -> list[Angle]:
    """A word that most outlets use names the event, and one that a single outlet uses no trend."""
    headlines = (Sentence(0, Span("title", 0, len(s.title)), s.title) for s in sources)
    words = dict.fromkeys(word for headline in headlines for word in _words(headline))
    having = {word: [s for s in sources if spelling(word).search(s.title)] for word in words}
    choices = [
        word
        for word in words
        if 2 * _spread(having[word]) <= _spread(sources)
        and not (word in title or _COLOURLESS.fullmatch(word))
    ]
    angles: list[Angle] = []
    left = set(sources)

    def gain(word: str) -> float:
        """부정 청약 says more than 부정, though fewer have it."""
        outlets = _spread(left.intersection(having[word]))
        return outlets * (1.5 if " " in word else 1) + len(word) / 100 if outlets > 1 else 0

    while len(angles) < MAX_ANGLES and (word := max(filter(gain, choices), key=gain, default="")):
        angles.append(Angle(word=word, sources=tuple(source.id for source in having[word])))
        left.difference_update(having[word])
    return angles


def spelling(word: str) -> re.Pattern[str]:
    return re.compile(" ?".join(map(re.escape, word.split())))


def _words(headline: Sentence) -> list[str]:
    """Its nouns, alone and in pairs."""
    nouns = topics(headline)
    pairs = (f"{first} {second}" for first, second in pairwise(nouns))
    return [*nouns, *(pair for pair in pairs if pair in headline.text)]


def _spread(sources: Sequence[Source] | set[Source]) -> int:
    return len({source.outlet for source in sources})
