"""Gives every stored article a group, a few at a time. Nothing here goes into the change log."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from time import monotonic

from django.db import transaction
from django.db.models import Exists, Max, OuterRef, Q
from django.utils import timezone

from reports.articles.models import Article
from reports.stories.grouping import store
from reports.stories.grouping.topics import Topic, topic_of
from reports.stories.grouping.window import LONGEST, WINDOW, Window
from reports.stories.grouping.window import Group as Cluster
from reports.stories.models import Story
from reports.stories.models.groups import Bookmark, Group, Member

BATCH = 100  # articles in one call
SECONDS = 10  # after which a call starts on no further span of dates
# Ids are given out before the commit, so an article can appear behind a later one; but not this
# late, since a job is cut off sooner.
SETTLED = timedelta(hours=1)


@dataclass(frozen=True)
class Arrival:
    article: int
    at: datetime
    topic: Topic

    @classmethod
    def of(cls, article: Article) -> "Arrival":
        version, received = article.latest, article.created_at
        assert version is not None
        # A date in the future is a mistake, and would hold the top of the desk's list.
        at = min(version.published or received, received)
        return cls(article.pk, at, topic_of(version.title, version.body))


def place_articles() -> int:
    """Group the next articles that have no group. Returns how many it placed."""
    through = Bookmark.objects.values_list("through", flat=True).first() or 0
    unplaced = Article.objects.filter(pk__gt=through, membership=None)
    waiting = list(unplaced.select_related("latest").order_by("pk")[:BATCH])
    _move_bookmark(through, waiting)
    arrivals = [Arrival.of(article) for article in waiting]  # slow, so before taking the lock
    placed, deadline = 0, monotonic() + SECONDS
    for span in _spans(arrivals):
        placed += _place(span)
        if monotonic() > deadline:
            break
    return placed


def _move_bookmark(through: int, waiting: list[Article]) -> None:
    """Without it, finding the unplaced would read the whole archive."""
    done = Article.objects.filter(pk__gt=through, created_at__lt=timezone.now() - SETTLED)
    if waiting:
        done = done.filter(pk__lt=waiting[0].pk)
    if last := done.aggregate(last=Max("pk"))["last"]:
        Bookmark.objects.filter(through__lt=last).update(through=last)


def _spans(arrivals: list[Arrival]) -> Iterator[list[Arrival]]:
    """Runs of close dates, newest first: one batch may hold today's news and an old import."""
    span: list[Arrival] = []
    for arrival in sorted(arrivals, key=lambda a: (a.at, a.article), reverse=True):
        if span and span[0].at - arrival.at > WINDOW:
            yield span[::-1]
            span = []
        span.append(arrival)
    if span:
        yield span[::-1]


@transaction.atomic
def _place(span: list[Arrival]) -> int:
    store.lock()
    by_others = Member.objects.filter(article__in=[arrival.article for arrival in span])
    taken = set(by_others.values_list("article", flat=True))
    span = [arrival for arrival in span if arrival.article not in taken]
    if not span:
        return 0
    window, clusters = _window_around(span[0].at, span[-1].at), []
    for arrival in span:
        member = Member(article_id=arrival.article, at=arrival.at, topic=arrival.topic)
        clusters += window.add(member, arrival.topic, arrival.at)
    for cluster in clusters + window.open:
        _save(cluster)
    return len(span)


def _kept() -> Q:
    return Q(edited=True) | Q(Exists(Story.objects.filter(group=OuterRef("pk"))))


def _window_around(start: datetime, end: datetime) -> Window[Member | Group]:
    """The stored groups that an article from these days could join."""
    begun, horizon = end + WINDOW, end + WINDOW + LONGEST
    # Only a kept group runs on past the horizon. Asking for every later group would read the
    # archive, so those are found by their members.
    later = Member.objects.filter(
        at__range=(horizon, horizon + LONGEST), group__first_at__lte=begun
    )
    running = set(later.values_list("group", flat=True))
    near = Group.objects.filter(
        Q(last_at__range=(start - WINDOW, horizon)) | Q(pk__in=running),
        first_at__lte=begun,
        article_count__gt=0,
    )
    window: Window[Member | Group] = Window()
    for group in sorted(near.annotate(kept=_kept()), key=lambda group: group.pk):
        if group.summary is None:
            store.save(group)
        topic, dates = group.summary["topic"], (group.first_at, group.last_at)
        window.restore(Cluster([group], topic, group.article_count, *dates, group.kept))
    return window


def _save(cluster: Cluster[Member | Group]) -> None:
    new = [member for member in cluster.members if isinstance(member, Member)]
    if not new:
        return
    ids = {group.pk for group in cluster.members if isinstance(group, Group)}
    # Locked and asked again, since a story may have been drafted since the window was read.
    groups = list(Group.objects.select_for_update().filter(pk__in=ids).order_by("pk"))
    kept = list(Group.objects.filter(_kept(), pk__in=ids)) if len(groups) > 1 else []
    # The largest remains, so that the fewest members move.
    group = max(kept or groups, key=lambda g: g.article_count, default=None)
    group = group or Group.objects.create()
    articles = [member.article_id for member in new]
    if others := ids - {group.pk} - {other.pk for other in kept}:
        articles += Member.objects.filter(group__in=others).values_list("article", flat=True)
        store.absorb(group, others)
    for member in new:
        member.group = group
    Member.objects.bulk_create(new)
    store.add(group, articles)
