from django.db import models


class PlainModel(models.Model):
    """A table that only services write, so that no role needs a permission for it."""

    class Meta:
        abstract = True
        default_permissions = ()

    def __str__(self) -> str:
        return f"#{self.pk}"
