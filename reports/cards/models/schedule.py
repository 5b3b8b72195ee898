"""When decks appear, and when the machine redrafted them."""

from django.db import models
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _

from crcheck.history.models import TrackedModel
from crcheck.plain_model import PlainModel
from reports.stories.models import Story


class Slot(TrackedModel):
    """A dated place at the top of the public card page."""

    at = models.DateTimeField(_("goes live at"), unique=True)
    deck = models.OneToOneField(
        "cards.Deck",
        models.PROTECT,
        null=True,
        blank=True,
        related_name="slot",
        verbose_name=_("card deck"),
        help_text=_("Once approved, it waits for this time. Taken out, it goes live at once."),
    )
    stand_in = models.ForeignKey(
        "cards.Deck",
        models.PROTECT,
        null=True,
        blank=True,
        related_name="stand_ins",
        verbose_name=_("shown instead"),
        help_text=_("A published media-literacy deck that takes this slot."),
    )

    class Meta:
        verbose_name = _("slot")
        verbose_name_plural = _("schedule")
        ordering = ["-at"]

    def __str__(self) -> str:
        return date_format(timezone.localtime(self.at), "DATETIME_FORMAT")


class Redraft(PlainModel):
    """One time that beat set the machine to work on a story's expired deck."""

    story = models.ForeignKey(Story, models.PROTECT, related_name="+")
    at = models.DateTimeField(default=timezone.now)
