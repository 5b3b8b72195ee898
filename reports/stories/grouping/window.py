"""Groups articles one at a time. Only recent groups are kept, so age costs nothing."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime, timedelta
from math import hypot, sqrt
from typing import Generic, TypeVar

from reports.stories.grouping.topics import Topic, blend

Key = TypeVar("Key")

# The likeness of two groups (see `_scaled`). Lower, and one party's quarrels become one.
SAME_EVENT = 0.30
WINDOW = timedelta(days=2)  # a group with no article for this long is over
LONGEST = timedelta(days=7)  # or a daily column, such as the weather, would be one endless event


@dataclass(eq=False)
class Group(Generic[Key]):
    members: list[Key]
    topic: Topic  # the mean of its articles' topics
    articles: int
    first_at: datetime
    last_at: datetime
    kept: bool = False  # people vouch for it: it may run past LONGEST, and never joins another

    def is_over(self, now: datetime) -> bool:
        return now - self.last_at > WINDOW or (not self.kept and now - self.first_at > LONGEST)

    def may_join(self, other: "Group[Key]") -> bool:
        starts, ends = (self.first_at, other.first_at), (self.last_at, other.last_at)
        if max(starts) - min(ends) > WINDOW or (self.kept and other.kept):
            return False
        return self.kept or other.kept or max(ends) - min(starts) <= LONGEST

    def absorb(self, other: "Group[Key]") -> None:
        self.members += other.members
        self.topic = blend(self.topic, self.articles, other.topic, other.articles)
        self.articles += other.articles
        self.first_at = min(self.first_at, other.first_at)
        self.last_at = max(self.last_at, other.last_at)
        self.kept |= other.kept


class Window(Generic[Key]):
    """Give it articles in the order of their dates."""

    def __init__(self) -> None:
        self.open: list[Group[Key]] = []
        self._holding: defaultdict[str, dict[Group[Key], float]] = defaultdict(dict)

    def restore(self, group: Group[Key]) -> None:
        """Open a group as it is. It may be later than the articles that follow."""
        self.open.append(group)
        for word, weight in _scaled(group.topic).items():
            self._holding[word][group] = weight

    def add(self, key: Key, topic: Topic, at: datetime) -> list[Group[Key]]:
        """Place an article, and hand back the groups that are over by its time."""
        over = [group for group in self.open if group.is_over(at)]
        for group in over:
            self._take_out(group)
        group = Group([key], topic, 1, at, at)
        # The article may show that two groups, begun from different angles, are one event.
        while nearest := self._nearest(group):
            self._take_out(nearest)
            nearest.absorb(group)
            group = nearest
        self.restore(group)
        return over

    def _nearest(self, group: Group[Key]) -> Group[Key] | None:
        likeness: defaultdict[Group[Key], float] = defaultdict(float)
        for word, weight in _scaled(group.topic).items():
            for other, theirs in self._holding.get(word, {}).items():
                likeness[other] += weight * theirs
        near = (other for other in likeness if likeness[other] > SAME_EVENT)
        return max(filter(group.may_join, near), key=likeness.__getitem__, default=None)

    def _take_out(self, group: Group[Key]) -> None:
        self.open.remove(group)
        for word in group.topic:
            del self._holding[word][group]
            if not self._holding[word]:
                del self._holding[word]


def _scaled(topic: Topic) -> Topic:
    """Halfway to length one. A mixed group's mean is short: at full length it would draw in its
    neighbours, and left short it would turn away its own event's reports.
    """
    root = sqrt(hypot(*topic.values()))
    return {word: weight / (root or 1) for word, weight in topic.items()}
