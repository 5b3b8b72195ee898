"""Reading groups."""

from itertools import pairwise

from django.db.models import Q, QuerySet
from django.db.models.functions import Coalesce

from crcheck.korean.shingles import letters
from reports.articles.models import ArticleVersion
from reports.stories.grouping.window import LONGEST
from reports.stories.models import Group, Member, Story


def versions_of(group: Group) -> list[ArticleVersion]:
    """Each member's current text, oldest first, with its article and outlet."""
    return current_versions(group.members.all())


def current_versions(members: QuerySet[Member]) -> list[ArticleVersion]:
    current = members.values("article__latest")
    versions = ArticleVersion.objects.filter(pk__in=current).select_related("article__outlet")
    versions = versions.prefetch_related("article__outlet__merged")
    return list(versions.order_by(Coalesce("published", "article__created_at"), "article"))


def candidates() -> QuerySet[Group]:
    """The groups that hold articles, the one that most deserves a story first."""
    return Group.objects.filter(merged_into=None).order_by("-rank", "-pk")


def open_story(group: Group) -> Story | None:
    return next((story for story in group.stories.all() if story.is_open), None)


def stories_of(group: Group) -> QuerySet[Story]:
    """Its own, and the closed ones of the groups that were merged into it."""
    groups = Group.objects.filter(Q(pk=group.pk) | Q(merged_into=group))
    return Story.objects.filter(group__in=groups).order_by("-pk")


def neighbours(group: Group, limit: int = 20) -> list[Group]:
    """Groups from about the same days, those whose title is most like its headlines first."""
    days = (group.first_at - LONGEST, group.last_at + LONGEST)
    near = candidates().filter(last_at__range=days).exclude(pk=group.pk)
    headlines = group.members.values_list("article__latest__title", flat=True)
    own = {pair for title in (group.title, *headlines) for pair in pairwise(letters(title))}

    def likeness(row: tuple[int, str]) -> float:
        theirs = set(pairwise(letters(row[1])))
        return len(own & theirs) / (len(theirs) or 1)

    best = sorted(near.values_list("pk", "title"), key=likeness, reverse=True)[:limit]
    found = Group.objects.in_bulk([pk for pk, _title in best])
    return [found[pk] for pk, _title in best]
