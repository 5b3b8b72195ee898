from datetime import datetime, timedelta

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from crcheck.pagecache.pages import has_passed
from reports.cards.content import Content, DeckType
from reports.review.content import ContentOf
from reports.review.models import Document


class Deck(Document):
    """Card news: a published document retold in a few square slides."""

    type = models.CharField(_("type"), max_length=20, choices=DeckType)
    source = models.ForeignKey(
        Document, models.PROTECT, null=True, related_name="decks", verbose_name=_("made from")
    )

    content = ContentOf("latest", Content)
    live_content = ContentOf("live", Content)

    class Meta:
        verbose_name = _("card deck")
        verbose_name_plural = _("card news")
        default_permissions = ()

    @property
    def expires_at(self) -> datetime | None:
        """When readers start to see it marked as dated."""
        if self.type == DeckType.EVERGREEN or not (self.live_id and self.published_at):
            return None
        hours = self.live_content.lifetime_hours or settings.CRCHECK_CARD_LIFETIME_HOURS
        return self.published_at + timedelta(hours=hours)

    @property
    def is_dated(self) -> bool:
        return self.expires_at is not None and has_passed(self.expires_at)

    def mask(self, text: str) -> str:
        return self.source.specific().mask(text) if self.source else super().mask(text)
