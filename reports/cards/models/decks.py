from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from crcheck.history.changes import Actor
from crcheck.pagecache.pages import has_passed
from reports.cards import verification
from reports.cards.content import Content, DeckType
from reports.cards.gates import admission, approval
from reports.cards.transcript import transcript
from reports.review.content import ContentOf
from reports.review.models import Document, Revision
from reports.review.search import index_revision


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

    @property
    def _stored(self) -> Content | None:
        return self.content if self.latest_id else None

    def planned_for(self) -> datetime | None:
        return self.slot.at if hasattr(self, "slot") else None

    def mask(self, text: str) -> str:
        return self.source.specific().mask(text) if self.source else super().mask(text)

    def admit(self, content: dict[str, Any], actor: Actor) -> dict[str, Any]:
        new = Content.model_validate(content)
        return admission.admit(self._stored, new, actor=actor, source=self.source).to_json()

    def verify(self, content: dict[str, Any]) -> None:
        verification.verify(
            Content.model_validate(content), source=self.source, stored=self._stored
        )

    def verify_complete(self, content: dict[str, Any]) -> None:
        approval.require_passed(Content.model_validate(content), self.source)

    def verify_note(self, note: str) -> None:
        approval.verify_note(note, newest=self.content, live=self.live_content, source=self.source)

    def describe(self, content: dict[str, Any]) -> tuple[str, int]:
        title = next((slide["heading"] for slide in content["slides"]), "")
        return title, 3 if content.get("degraded") else 1

    def as_text(self, content: dict[str, Any]) -> str:
        return transcript(Content.model_validate(content))

    def index(self, revision: Revision) -> None:
        index_revision(revision, text=self.as_text(revision.content), tags=())
