from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from crcheck.history.models import TrackedModel
from crcheck.korean.text import one_line

DEFAULT_NAME = "CR-Check"


class Logo(models.Model):
    """In the database, so that backups hold it. A replaced one stays, for history to restore."""

    digest = models.CharField(primary_key=True, max_length=20)
    png = models.BinaryField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.digest[:8]}.png"


class Newsroom(TrackedModel):
    """At most one row. Read it through `identity.current()`."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1, editable=False)
    name = models.CharField(
        pgettext_lazy("newsroom", "name"),
        max_length=30,
        blank=True,
        help_text=_("On every page, image, feed and letter. Left empty, it is CR-Check."),
    )
    publisher = models.CharField(
        pgettext_lazy("newsroom", "publisher"),
        max_length=100,
        blank=True,
        help_text=_("The organisation that answers for what you publish."),
    )
    contact = models.CharField(
        pgettext_lazy("newsroom", "contact"),
        max_length=150,
        blank=True,
        help_text=_("An e-mail address or a phone number, which everybody can read."),
    )
    logo = models.ForeignKey(
        Logo, models.PROTECT, null=True, blank=True, related_name="+", verbose_name=_("logo")
    )

    class Meta:
        verbose_name = verbose_name_plural = _("Name and logo")
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_newsroom")]

    def __str__(self) -> str:
        return self.name or DEFAULT_NAME

    def clean(self) -> None:
        """These go into mail subjects and XML, where a line break or a stray code does harm."""
        for field in ("name", "publisher", "contact"):
            text = one_line(getattr(self, field))
            if not text.isprintable():
                raise ValidationError({field: _("This holds a character that can't be printed.")})
            setattr(self, field, text)
