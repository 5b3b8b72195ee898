"""Asking for a story, and keeping it up with its group."""

from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _

from crcheck.engines import RULES, engine_named, site_engine
from crcheck.errors import BadInput, Conflict
from crcheck.history.changes import Actor, System
from crcheck.jobs.models import Job, Priority
from crcheck.jobs.services import enqueue
from reports.articles.models import ArticleVersion
from reports.publishing.masks import masks_for
from reports.review import roles, workflow
from reports.review.models import Status
from reports.stories.content import Content
from reports.stories.drafting.engines import read_coverage, write_draft
from reports.stories.drafting.passages import Coverage
from reports.stories.drafting.updating import things_to_check, with_new_sources
from reports.stories.entries import Past
from reports.stories.grouping.selectors import open_story, versions_of
from reports.stories.measures import figures_in
from reports.stories.models import Group, Story
from reports.stories.outlets import as_named_today
from reports.stories.verification import MAX_SOURCES, MAX_TITLE, is_sound

DRAFT = "draft_story"
WORKER = System("worker")


class Outrun(Conflict):
    """The story or its group changed while the draft was being written."""


@dataclass(frozen=True)
class Draft:
    group: Group
    story: Story | None  # the open one, as it was when the writing began
    content: Content | None  # None: people have worked on the story, and there is nothing to add
    reason: str = ""  # for an update of such a story


def request_story(*, group: Group, actor: Actor, engine: str | None = None) -> Job:
    """Have a worker draft the group's story, or update its open one. Asking twice gives one job."""
    person = actor if isinstance(actor, User) else None
    if person:
        roles.require(person, roles.EDIT)
    engine = engine or settings.CRCHECK_ENGINE
    if engine_named(engine).calls_claude and not site_engine().calls_claude:
        raise Conflict(_("Claude isn't the engine here, so a story is drafted by the rules."))
    group = _current(group)
    if not group.members.exists():
        raise _no_articles()
    return enqueue(
        kind=DRAFT,
        payload={"group": group.pk, "engine": engine},
        title=str(group),
        actor=person,
        priority=Priority.HIGH if person else Priority.NORMAL,
        key=f"{group.pk} {engine}",
    )


def has_new_articles(story: Story) -> bool:
    """Whether an update would add an article, or a source's changed figures."""
    if not story.is_open:
        return False
    content = story.content
    seen = [*content.set_aside, *(source.article for source in content.sources)]
    has_room = len(content.sources) < MAX_SOURCES
    if has_room and story.group.members.exclude(article__in=seen).exists():
        return True
    rewritten = ArticleVersion.objects.filter(pk__in=[s.version for s in content.sources]).exclude(
        article__latest=F("pk")
    )
    return any(_followed(v) != v for v in rewritten.select_related("article__latest"))


def prepare_draft(*, group: Group, engine: str, job_id: int | None = None) -> Draft:
    """The slow half, which saves nothing. Never call this inside a transaction."""
    group, engine = _current(group), engine_named(engine).name
    story = open_story(group)
    if story and story.status != Status.AI_DRAFT:
        if not has_new_articles(story):
            return Draft(group, story, None)
        engine = RULES.name  # a model's prose would be paid for and then have no place
    versions = _versions(group, story)
    if not versions:
        raise _no_articles()
    coverage = read_coverage(_numbered(versions[:MAX_SOURCES], story))
    content = write_draft(coverage, engine=engine, job_id=job_id)
    if story and story.status != Status.AI_DRAFT:
        return _update(story, content, coverage)
    changes: dict[str, Any] = {}
    if len(versions) > MAX_SOURCES:
        notice = f"기사 {len(versions)}건 가운데 먼저 나온 {MAX_SOURCES}건만 실었습니다."
        changes["notices"] = (*content.notices, notice)
    # Unless a person chose it, a group's title is some outlet's headline.
    if group.renamed and len(group.title) <= MAX_TITLE and is_sound(group.title, ()):
        changes["title"] = group.title
    return Draft(group, story, content.model_copy(update=changes))


@transaction.atomic
def save_draft(draft: Draft) -> Story:
    group = Group.objects.select_for_update().get(pk=draft.group.pk)
    story, content = open_story(group), draft.content
    if story:
        story = Story.objects.select_for_update().get(pk=story.pk)
    if group.merged_into_id or _mark(story) != _mark(draft.story):
        raise Outrun(_("The story changed while it was being drafted. Ask again."))
    if content is None:
        assert story is not None
        return story
    if story is None:
        story = Story(group=group)
        return workflow.draft(story, content=content.to_json(), actor=WORKER, reason="초안 작성")
    kept = story.content
    if story.status == Status.AI_DRAFT:
        content = content.model_copy(update={"set_aside": kept.set_aside, "masked": kept.masked})
        return workflow.redraft(
            story, content=content.to_json(), actor=WORKER, reason="초안 다시 작성"
        )
    grown = content.to_json()
    return workflow.supplement(story, amend=lambda _story: grown, actor=WORKER, reason=draft.reason)


def _update(story: Story, draft: Content, coverage: Coverage) -> Draft:
    # Or an outlet that was renamed since would count as two.
    kept, _diversity = as_named_today(story.content, masks_for(story, story.content))
    grown = with_new_sources(kept, draft, coverage, Past.of(story))
    return Draft(story.group, story, grown, things_to_check(kept, grown, draft, coverage))


def _followed(version: ArticleVersion) -> ArticleVersion:
    """People keep the text that they saw, unless its figures have changed since."""
    newest = version.article.newest
    is_same = figures_in(version.title, version.body) == figures_in(newest.title, newest.body)
    return version if is_same else newest


def _versions(group: Group, story: Story | None) -> list[ArticleVersion]:
    if story is None:
        return versions_of(group)
    content = story.content
    kept = () if story.status == Status.AI_DRAFT else content.sources
    pinned = ArticleVersion.objects.select_related("article__outlet", "article__latest").in_bulk(
        [source.version for source in kept]
    )
    seen = {*content.set_aside, *(source.article for source in kept)}
    new = [version for version in versions_of(group) if version.article_id not in seen]
    return [*(_followed(pinned[source.version]) for source in kept), *new]


def _numbered(versions: list[ArticleVersion], story: Story | None) -> dict[str, ArticleVersion]:
    """An article keeps its id through every revision, and no other article ever gets it."""
    past = (
        story.revisions.order_by("pk").values_list("content__sources", flat=True) if story else []
    )
    ids = {source["article"]: source["id"] for sources in past for source in sources}
    last = max((int(name[1:]) for name in ids.values()), default=0)
    new = [version.article_id for version in versions if version.article_id not in ids]
    ids |= {article: f"S{number}" for number, article in enumerate(new, last + 1)}
    return {ids[version.article_id]: version for version in versions}


def _mark(story: Story | None) -> object:
    return story and (story.pk, story.latest_id, story.status)


def _current(group: Group) -> Group:
    group = Group.objects.get(pk=group.pk)
    return group.merged_into or group


def _no_articles() -> BadInput:
    return BadInput(_("The group has no articles to draft a story from."))
