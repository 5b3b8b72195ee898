"""The writes that the machine and the editors share. Call them with the lock held."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime, timedelta
from math import log2

from django.db.models import Q, QuerySet
from django.utils import timezone

from reports.articles.models import ArticleVersion
from reports.stories.diversity import diversity
from reports.stories.grouping.origins import owner_of
from reports.stories.grouping.selectors import current_versions
from reports.stories.grouping.topics import blend, opening_of, typicality
from reports.stories.models.groups import Bookmark, Group, Member, Summary

HALF_LIFE = timedelta(hours=12)  # of a group's claim on the desk's attention


def lock() -> None:
    """Wait for whoever else is changing groups. It holds until the transaction ends."""
    Bookmark.objects.select_for_update().get_or_create(pk=1)


def rank(*, outlets: int, spread: float, last_at: datetime) -> float:
    """The logarithm of coverage × diversity × freshness, less the part that depends on now.

    That part is the same for all groups, so the order never has to be worked out again.
    """
    return log2(outlets * (1 + spread)) + last_at.timestamp() / HALF_LIFE.total_seconds()


def count_outlets(group: Group, versions: list[ArticleVersion]) -> None:
    """Set the group's figures, without saving."""
    _set_figures(group, Counter(map(owner_of, versions)))


def save(group: Group) -> None:
    """Save a group that has members, with all that follows from them."""
    _take(group, Summary(topic={}, owners={}, typical=None), group.members.all())


def add(group: Group, articles: list[int]) -> None:
    """Save a group that has gained these articles. The cost doesn't depend on those it had."""
    # A lone article's group isn't counted again when its outlet changes.
    if group.summary is None or group.article_count == 1:
        save(group)
    else:
        members = Member.objects.filter(article__in=[*articles, group.summary["typical"]])
        _take(group, group.summary, members)


def _take(group: Group, summary: Summary, members: QuerySet[Member]) -> None:
    """Count the members into the group, but for its typical one, which only defends its title."""
    by_article = {member.article_id: member for member in members}
    versions, owners = current_versions(members), Counter(summary["owners"])
    dates = [group.first_at, group.last_at] if owners else []
    for version in versions:
        if version.article_id != summary["typical"]:
            member = by_article[version.article_id]
            summary["topic"] = blend(summary["topic"], owners.total(), member.topic)
            owners[owner_of(version)] += 1
            dates.append(member.at)
    best = max(
        versions,
        key=lambda v: (bool(v.title), typicality(by_article[v.article_id].topic, summary["topic"])),
    )
    group.summary = Summary(topic=summary["topic"], owners=dict(owners), typical=best.article_id)
    if not group.renamed:
        group.title = best.title or opening_of(best.body)
    group.first_at, group.last_at = min(dates), max(dates)
    _set_figures(group, owners)
    group.rank = rank(outlets=group.outlet_count, spread=group.diversity, last_at=group.last_at)
    group.save()


def _set_figures(group: Group, owners: Counter[str]) -> None:
    group.article_count, group.outlet_count = owners.total(), len(owners)
    group.diversity = diversity(owners)


def absorb(group: Group, others: Iterable[int]) -> None:
    """Empty the other groups into this one."""
    ids = list(others)
    Member.objects.filter(group__in=ids).update(group=group, created_at=timezone.now())
    emptied = Group.objects.filter(Q(pk__in=ids) | Q(merged_into__in=ids))
    emptied.update(merged_into=group, article_count=0, outlet_count=0, diversity=0, summary=None)
