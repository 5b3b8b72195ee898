from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import RegexValidator
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from crcheck.history.models import TrackedModel
from ethics.citations import citation_mark


class Code(TrackedModel):
    key = models.SlugField(
        _("public id"),
        max_length=80,
        unique=True,
        help_text=_("Such as newspaper_ethics_practice. It can't be changed later."),
    )
    name = models.CharField(_("name"), max_length=200)
    issuer = models.CharField(_("issued by"), max_length=300, blank=True)

    fixed_fields = ("key",)

    class Meta:
        ordering = ["name"]
        verbose_name = _("ethics code")
        verbose_name_plural = _("ethics codes")

    def __str__(self) -> str:
        return self.name

    def save(self, **kwargs: Any) -> None:
        super().save(**kwargs)
        for provision in self.provisions.exclude(code_name=self.name):
            provision.save(update_fields=["code_name"])


class Edition(TrackedModel):
    """One state of a code, and where our copy of it came from. Clause numbers move between them."""

    code = models.ForeignKey(
        Code, models.CASCADE, related_name="editions", verbose_name=_("ethics code")
    )
    label = models.CharField(
        _("name"), max_length=100, help_text=_("Such as “2021년 4월 6일 개정”.")
    )
    date = models.DateField(_("adopted on"), null=True, blank=True)
    source = models.CharField(
        _("source of the text"),
        max_length=1000,
        blank=True,
        help_text=_("The address or file that the wording was taken from."),
    )
    digest = models.CharField(
        _("SHA-256 of the source"),
        max_length=64,
        blank=True,
        validators=[RegexValidator(r"\A[0-9a-f]{64}\Z", _("Enter 64 characters, 0-9 and a-f."))],
    )
    secondary = models.BooleanField(
        _("secondary copy"),
        default=False,
        help_text=_("The source isn't the issuer's own publication."),
    )
    unverified = models.BooleanField(
        _("origin unknown"),
        default=False,
        help_text=_("Nobody has checked this wording against the published code."),
    )

    fixed_fields = ("code",)

    class Meta:
        ordering = ["code", "-date", "label"]
        verbose_name = _("edition")
        verbose_name_plural = _("editions")
        constraints = [models.UniqueConstraint(fields=["code", "label"], name="edition_once")]

    def __str__(self) -> str:
        return f"{self.code} ({self.label})"


class Provision(TrackedModel):
    """The smallest numbered unit of a code, or an article's lead paragraph."""

    key = models.SlugField(
        _("public id"),
        max_length=120,
        unique=True,
        help_text=_(
            "The code's id and the numbers, such as newspaper_ethics_practice_3_4. "
            "It can't be changed later."
        ),
    )
    code = models.ForeignKey(
        Code, models.PROTECT, related_name="provisions", verbose_name=_("ethics code")
    )
    # A copy, so that one history row holds a whole citation even after the code is renamed.
    code_name = models.CharField(_("name of the code"), max_length=200, editable=False, blank=True)
    edition = models.ForeignKey(
        Edition,
        models.PROTECT,
        null=True,
        blank=True,
        related_name="provisions",
        verbose_name=_("edition"),
    )
    article = models.CharField(
        pgettext_lazy("provision", "article"), max_length=50, help_text=_("Such as 제3조 or 전문.")
    )
    clause = models.CharField(
        pgettext_lazy("provision", "clause"),
        max_length=50,
        blank=True,
        help_text=_("Such as 4항. Leave it empty for a lead paragraph."),
    )
    heading = models.CharField(pgettext_lazy("provision", "heading"), max_length=200, blank=True)
    gist = models.TextField(
        _("gist"),
        blank=True,
        help_text=_("A summary in our own words. Reports show it while there is no wording."),
    )
    wording = models.TextField(
        _("published wording"),
        blank=True,
        help_text=_("Exactly as issued, without its number and heading. Reports quote it."),
    )
    keywords = models.TextField(_("keywords"), blank=True, help_text=_("One a line."))
    order = models.PositiveIntegerField(
        _("position"), default=0, help_text=_("Lower numbers come first.")
    )
    retired = models.BooleanField(
        _("retired"),
        default=False,
        help_text=_("New audits don't cite it. Existing reports stay as they are."),
    )
    # An id follows the number, and a rule may change its number. This follows the rule: the id
    # that it first had. Empty while that is `key`. Only imports set it.
    rule = models.CharField(_("id of its rule"), max_length=130, blank=True, editable=False)

    fixed_fields = ("key", "code")
    edited_together = ("wording", "edition", "article", "clause", "heading", "order")

    class Meta:
        ordering = ["code_name", "order", "key"]
        verbose_name = _("provision")
        verbose_name_plural = _("provisions")
        constraints = [
            models.CheckConstraint(
                name="provision_has_text",
                condition=~Q(gist="", wording=""),
                violation_error_message=_("Give a gist, the published wording, or both."),
            )
        ]

    def __str__(self) -> str:
        return self.label

    def save(self, **kwargs: Any) -> None:
        self.code_name = Code.objects.get(pk=self.code_id).name
        super().save(**kwargs)

    @property
    def label(self) -> str:
        place = " ".join(part for part in (self.code_name, self.article, self.clause) if part)
        return f"{place}({self.heading})" if self.heading else place

    @property
    def text(self) -> str:
        return self.wording or self.gist

    @property
    def rule_id(self) -> str:
        return self.rule or self.key

    @property
    def mark(self) -> str:
        return citation_mark(self.label, self.text)

    def clean(self) -> None:
        if self.wording and not self.edition_id:
            raise ValidationError({"edition": _("Say which edition the wording comes from.")})
        if Edition.objects.filter(pk=self.edition_id or 0).exclude(code=self.code_id).exists():
            raise ValidationError({"edition": _("This edition belongs to another code.")})
