from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from crcheck.plain_model import PlainModel


class Outcome(models.TextChoices):
    USABLE = "usable", _("Usable")
    PARTIAL = "partial", _("Partly usable")
    INVALID = "invalid", _("Failed validation")
    TRUNCATED = "truncated", _("Cut off")
    REFUSED = "refused", _("Declined by the model")


class Call(models.Model):
    """One paid reply. The rows are both the ledger and the checkpoints."""

    job = models.ForeignKey(
        "jobs.Job",
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="claude_calls",
        verbose_name=_("job"),
    )
    created_at = models.DateTimeField(_("received at"), auto_now_add=True, db_index=True)
    purpose = models.CharField(_("purpose"), max_length=40)
    model = models.CharField(_("model"), max_length=200)
    prompt_version = models.CharField(_("prompt version"), max_length=80)
    digest = models.CharField(_("request digest"), max_length=64, db_index=True)
    input_tokens = models.PositiveIntegerField(_("input tokens"))
    output_tokens = models.PositiveIntegerField(_("output tokens"))
    cache_read_tokens = models.PositiveIntegerField(_("tokens read from cache"))
    cache_write_tokens = models.PositiveIntegerField(_("tokens written to cache"))
    searches = models.PositiveSmallIntegerField(_("web searches"), default=0)
    cost_usd = models.DecimalField(_("cost (USD)"), max_digits=14, decimal_places=9)
    seconds = models.FloatField(_("seconds taken"))
    outcome = models.CharField(_("outcome"), max_length=20, choices=Outcome)
    # Empty unless some of it was usable.
    reply = models.TextField(pgettext_lazy("of a model", "reply"), blank=True)

    class Meta:
        verbose_name = _("Claude call")
        verbose_name_plural = _("Claude calls")

    def __str__(self) -> str:
        return f"{self.purpose} · {self.model}"


class Hold(PlainModel):
    """The most that a request under way can cost.

    It stays when the answer is lost or the worker dies, since Anthropic may bill it all the same.
    """

    job = models.ForeignKey("jobs.Job", models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True, db_index=True)
    cost_usd = models.DecimalField(max_digits=14, decimal_places=9)


class Breaker(PlainModel):
    """What all workers know of one model's outages and rate limit."""

    model = models.CharField(max_length=200, unique=True)
    failures = models.PositiveIntegerField(default=0)  # in a row
    probes = models.PositiveIntegerField(default=0)  # in a row, since it opened
    next_probe_at = models.DateTimeField(default=timezone.now)
    limited_until = models.DateTimeField(default=timezone.now)
