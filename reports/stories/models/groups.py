"""Articles gathered by event. Only `reports.stories.grouping` writes these rows."""

from typing import TypedDict

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from crcheck.plain_model import PlainModel
from reports.articles.models import Article
from reports.stories.diversity import ENOUGH


class Summary(TypedDict):
    """What a group needs to take another article without reading those that it has."""

    topic: dict[str, float]
    owners: dict[str, int]  # each one's number of articles
    typical: int | None  # the article whose headline is the machine's title


class Group(PlainModel):
    title = models.TextField(_("title"), blank=True)
    renamed = models.BooleanField(default=False)  # so the machine leaves the title alone
    edited = models.BooleanField(default=False)  # by a person, so the machine never merges it away
    # A merged group is empty, and stays so that links to it lead on. This is never a merged one.
    merged_into = models.ForeignKey("self", models.PROTECT, null=True, related_name="merged")

    # Worked out from the members, so that the desk's list needn't read them.
    first_at = models.DateTimeField(_("first article"), default=timezone.now)
    last_at = models.DateTimeField(_("latest article"), default=timezone.now, db_index=True)
    article_count = models.PositiveIntegerField(_("articles"), default=0)
    outlet_count = models.PositiveIntegerField(_("outlets"), default=0)
    diversity = models.FloatField(_("source diversity"), default=0)
    rank = models.FloatField(default=0, db_index=True)
    summary = models.JSONField(null=True, editable=False)  # a Summary, made when first needed

    class Meta(PlainModel.Meta):
        verbose_name = _("event group")
        verbose_name_plural = _("event groups")

    def __str__(self) -> str:
        return self.title or gettext("(no title)")

    def get_desk_url(self) -> str:
        return reverse("admin:stories_group_change", args=[self.pk])

    @property
    def lacks_diversity(self) -> bool:
        return self.diversity < ENOUGH


class Member(PlainModel):
    group = models.ForeignKey(Group, models.PROTECT, related_name="members")
    article = models.OneToOneField(Article, models.PROTECT, related_name="membership")
    created_at = models.DateTimeField(default=timezone.now)  # when it came into this group
    at = models.DateTimeField(default=timezone.now, db_index=True)  # the date it was grouped by
    topic = models.JSONField(default=dict)  # its words, as they were weighed on arrival

    def __str__(self) -> str:
        return str(self.article)


class Bookmark(PlainModel):
    """One row, which says how far the archive is grouped. Whoever changes a group locks it."""

    through = models.BigIntegerField(default=0)  # every article up to this id has its group
