from datetime import datetime

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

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
        return self.live_content.expires_at(self.published_at) if self.live_id else None

    @property
    def is_dated(self) -> bool:
        return self.expires_at is not None and self.expires_at <= timezone.now()
