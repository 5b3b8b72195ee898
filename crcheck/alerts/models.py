from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from crcheck.plain_model import PlainModel


class Alert(PlainModel):
    """A condition, from when it was noticed until it ended."""

    key = models.CharField(max_length=100)  # such as "cards.redrafts.12"
    message = models.TextField()
    path = models.CharField(max_length=200)  # the desk's page for dealing with it
    raised_at = models.DateTimeField(default=timezone.now)
    cleared_at = models.DateTimeField(null=True)

    class Meta(PlainModel.Meta):
        verbose_name = _("alert")
        constraints = [
            models.UniqueConstraint(
                name="one_open_alert_per_key", fields=["key"], condition=Q(cleared_at=None)
            )
        ]

    def __str__(self) -> str:
        return self.message
