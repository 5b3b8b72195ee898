from django.db import models
from django.utils.translation import gettext_lazy as _

from reports.review.content import ContentOf
from reports.review.models import Document
from reports.stories.content import Content
from reports.stories.models.groups import Group


class Story(Document):
    """One page about one event, across outlets."""

    group = models.ForeignKey(Group, models.PROTECT, related_name="stories")

    content = ContentOf("latest", Content)
    live_content = ContentOf("live", Content)

    class Meta:
        verbose_name = _("story")
        verbose_name_plural = _("stories")
        default_permissions = ()
