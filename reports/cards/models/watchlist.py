"""Names that need an editor's sign-off, and the curators' reviews of that list."""

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from crcheck.history.models import TrackedModel
from crcheck.history.records import Record
from reports.cards.spelling import squeezed


class WatchedName(TrackedModel):
    """A person or body. A deck that is about them needs an editor's explicit sign-off."""

    name = models.CharField(_("name"), max_length=100, unique=True)
    aliases = models.TextField(
        pgettext_lazy("watch list", "other names"),
        blank=True,
        help_text=_("One a line: short forms, former names, Hanja, Latin spellings."),
    )
    grounds = models.TextField(pgettext_lazy("watch list", "why it is listed"), blank=True)

    class Meta:
        verbose_name = _("watched name")
        verbose_name_plural = _("watch list")
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name

    @property
    def spellings(self) -> list[str]:
        return [self.name, *filter(None, map(str.strip, self.aliases.splitlines()))]

    def clean(self) -> None:
        for spelling in filter(None, self.spellings):
            letters = squeezed(spelling)
            # One Hanja is how headlines name a person: 尹.
            if len(letters) < 2 and not "\u4e00" <= letters <= "\u9fff":
                message = _("“%s” is too short to tell a name from other words.") % spelling
                raise ValidationError({"name" if spelling == self.name else "aliases": message})


class WatchListReview(Record):
    """A curator's word that they have gone through the list."""

    class Meta:
        verbose_name = _("review of the watch list")
        default_permissions = ()

    def __str__(self) -> str:
        return str(_("watch list"))
