from typing import Any

from django.db import models
from django.utils.translation import gettext_lazy as _

from crcheck.plain_model import PlainModel


class Watch(PlainModel):
    """One row: when the watch last ran, and what its doctor last found."""

    ran_at = models.DateTimeField(null=True)
    doctor_called_at = models.DateTimeField(null=True)
    doctor_ran_at = models.DateTimeField(null=True)
    errors = models.PositiveIntegerField(default=0)
    warnings = models.PositiveIntegerField(default=0)
    findings = models.JSONField(default=list)  # the first few of each check

    class Meta(PlainModel.Meta):
        verbose_name = verbose_name_plural = _("dashboard")

    @classmethod
    def current(cls) -> "Watch":
        return cls.objects.filter(pk=1).first() or cls()

    @classmethod
    def note(cls, **values: Any) -> None:
        cls.objects.update_or_create(pk=1, defaults=values)
