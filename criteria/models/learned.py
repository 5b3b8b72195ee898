"""Every version of the learned model that this newsroom has had, and which is in use."""

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from crcheck.history.models import TrackedModel


class Fitting(models.Model):
    """Never changed or deleted, since reports name its version."""

    version = models.CharField(_("version"), max_length=12, unique=True)
    weights = models.TextField()  # the model's JSON, as text so that its digest holds
    is_shipped = models.BooleanField(default=False)
    created_at = models.DateTimeField(_("fitted"), auto_now_add=True)
    created_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+"
    )
    trial = models.JSONField(default=dict)  # its held-back scores, and those of the one then in use

    class Meta:
        ordering = ["-pk"]
        verbose_name = _("learned model")
        verbose_name_plural = _("learned model")
        default_permissions = ("view", "change")

    def __str__(self) -> str:
        return self.version


class ModelChoice(TrackedModel):
    """One row. Like the rest of the library, it follows new releases until staff change it."""

    ONLY = 1

    version = models.CharField(_("version"), max_length=12)

    class Meta:
        verbose_name = _("learned model in use")
        verbose_name_plural = _("learned model in use")
        default_permissions = ("view",)  # which shows its changes in the log

    def __str__(self) -> str:
        return str(self._meta.verbose_name)
