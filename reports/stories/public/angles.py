"""The words on which a story's headlines part ways."""

from collections.abc import Sequence

from crcheck.korean.article import Sentence, Span
from reports.publishing.fields import Fixed, Public
from reports.review.content import Part
from reports.stories.content import Source
from reports.stories.topics import topics

MAX_ANGLES = 3


class Angle(Part):
    word: Public[str]
    sources: Fixed[tuple[str, ...]]  # every one whose headline has it


def find_angles(sources: Sequence[Source]) -> list[Angle]:
    """A word that most outlets use names the event, and one that a single outlet uses no trend."""
    headlines = (Sentence(0, Span("title", 0, len(s.title)), s.title) for s in sources)
    words = dict.fromkeys(word for headline in headlines for word in topics(headline))
    having = {word: [s for s in sources if word in s.title] for word in words}
    choices = [word for word in words if 2 * _spread(having[word]) <= _spread(sources)]
    angles: list[Angle] = []
    left = set(sources)
    while choices and len(angles) < MAX_ANGLES:
        word = max(choices, key=lambda w: (_spread(left.intersection(having[w])), len(w)))
        if _spread(left.intersection(having[word])) < 2:
            break
        angles.append(Angle(word=word, sources=tuple(source.id for source in having[word])))
        left.difference_update(having[word])
    return angles


def _spread(sources: Sequence[Source] | set[Source]) -> int:
    return len({source.outlet for source in sources})
