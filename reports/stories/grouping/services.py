"""What people do to groups. Each marks its groups as edited, so the machine never undoes it."""

from collections.abc import Collection

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from crcheck.errors import BadInput, Conflict
from crcheck.history.log.writing import log
from crcheck.korean.text import one_line
from reports.review import roles
from reports.review.steps import required
from reports.stories.grouping import store
from reports.stories.grouping.selectors import open_story
from reports.stories.models import Group, Member

LONGEST_TITLE = 200


@transaction.atomic
def rename_group(
    group: Group, *, title: str, actor: User, reason: str, seen: str | None = None
) -> Group:
    """`seen` is the title that the actor was looking at."""
    reason = _begin(actor, reason)
    group, title = _current(group), _title(title)
    if not title:
        raise BadInput(_("Give the group a title."))
    if group.renamed and title == group.title:
        return group
    if group.renamed and seen not in (None, group.title):
        raise Conflict(_("Someone has renamed it to “%(title)s” meanwhile.") % {"title": group})
    differences = [("title", group.title, title)]
    group.title, group.renamed = title, True
    _save(group)
    log(group, action="rename_group", actor=actor, reason=reason, differences=differences)
    return group


@transaction.atomic
def merge_groups(group: Group, *, into: Group, actor: User, reason: str) -> Group:
    """Returns the group that remains: `into`, unless only the other has an open story.

    A story never changes its group, so rejected and withdrawn ones stay with the emptied group.
    """
    reason = _begin(actor, reason)
    group, into = _two(group, into)
    if open_story(group):
        if open_story(into):
            raise Conflict(_("Both groups have an open story. Reject or withdraw one first."))
        group, into = into, group
    if group.renamed and not into.renamed:
        into.title, into.renamed = group.title, True
    members, left = _members(group), _name(group)
    store.absorb(into, [group.pk])
    _save(into)
    _log_move("merge_groups", members, group, left, into, actor, reason)
    return into


@transaction.atomic
def split_group(
    group: Group, *, articles: Collection[int], actor: User, reason: str, title: str = ""
) -> Group:
    """Take articles out into a new group, which is returned. Any story stays with the old one."""
    reason = _begin(actor, reason)
    group, title = _current(group), _title(title)
    new = Group.objects.create(title=title, renamed=bool(title))
    _move("split_group", articles, group, new, actor, reason)
    return new


@transaction.atomic
def move_articles(
    group: Group, *, articles: Collection[int], into: Group, actor: User, reason: str
) -> Group:
    reason = _begin(actor, reason)
    group, into = _two(group, into)
    _move("move_articles", articles, group, into, actor, reason)
    return into


def _begin(actor: User, reason: str) -> str:
    roles.require(actor, roles.EDIT)
    reason = required(reason)
    store.lock()
    return reason


def _current(group: Group) -> Group:
    # The row's own lock keeps out a story that is being drafted for it.
    group = Group.objects.select_for_update().get(pk=group.pk)
    if group.merged_into_id:
        raise Conflict(
            _("Group #%(group)d has been merged into #%(into)d. Look at that one first.")
            % {"group": group.pk, "into": group.merged_into_id}
        )
    return group


def _two(group: Group, other: Group) -> tuple[Group, Group]:
    if group.pk == other.pk:
        raise BadInput(_("Choose a group other than this one."))
    return _current(group), _current(other)


def _title(title: str) -> str:
    title = one_line(title)
    if len(title) > LONGEST_TITLE:
        raise BadInput(_("A title holds at most %(limit)d characters.") % {"limit": LONGEST_TITLE})
    return title


def _members(group: Group) -> list[Member]:
    members = group.members.select_related("article__latest").order_by("at", "article")
    return list(members.defer("topic", "article__latest__body"))


def _move(
    action: str, articles: Collection[int], group: Group, into: Group, actor: User, reason: str
) -> None:
    members, left = _members(group), _name(group)
    chosen = [member for member in members if member.article_id in articles]
    if not articles:
        raise BadInput(_("Choose at least one article."))
    if missing := set(articles) - {member.article_id for member in chosen}:
        raise Conflict(
            _("These articles aren't in this group, or have been moved: %(ids)s.")
            % {"ids": ", ".join(map(str, sorted(missing)))}
        )
    if len(chosen) == len(members):
        raise BadInput(_("One article must stay. To move them all, merge the groups."))
    group.members.filter(article__in=articles).update(group=into, created_at=timezone.now())
    _save(group)
    _save(into)
    _log_move(action, chosen, group, left, into, actor, reason)


def _save(group: Group) -> None:
    group.edited = True
    store.save(group)


def _name(group: Group) -> str:
    return f"#{group.pk} {group.title}"


def _log_move(
    action: str,
    members: list[Member],
    group: Group,
    left: str,
    into: Group,
    actor: User,
    reason: str,
) -> None:
    """Under both groups, so that the history of each is whole."""
    moved = "\n".join(f"#{member.article_id} {member}" for member in members)
    for subject, old, new in ((group, moved, None), (into, None, moved)):
        differences = [("group", left, _name(into)), ("articles", old, new)]
        log(subject, action=action, actor=actor, reason=reason, differences=differences)
