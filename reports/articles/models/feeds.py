"""Feeds as staff set them up, how polling them goes, and what became of each item."""

from datetime import datetime, timedelta

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from crcheck.history.models import TrackedModel
from crcheck.jobs.models import Job
from crcheck.plain_model import PlainModel
from reports.articles.incoming import is_link
from reports.articles.models.articles import ArticleVersion

MAX_ADDRESS = 800
LONGEST_PAUSE = timedelta(days=1)


class Feed(TrackedModel):
    name = models.CharField(_("name"), max_length=200)
    url = models.URLField(_("feed address"), max_length=MAX_ADDRESS, unique=True)
    enabled = models.BooleanField(_("watch this feed"), default=True)
    interval = models.PositiveSmallIntegerField(
        _("minutes between polls"),
        default=15,
        validators=[MinValueValidator(5), MaxValueValidator(24 * 60)],
    )
    sections = models.TextField(
        _("only these sections"),
        blank=True,
        help_text=_("As the feed or the page names them. Part of a name is enough."),
    )
    skipped_sections = models.TextField(_("never these sections"), blank=True)
    keywords = models.TextField(
        _("only with one of these words"),
        blank=True,
        help_text=_("Looked for in the headline and the body."),
    )
    skipped_keywords = models.TextField(
        _("never with these words"), blank=True, help_text=_("Looked for in the headline alone.")
    )
    min_length = models.PositiveSmallIntegerField(
        _("shortest body"), default=300, help_text=_("In characters, with spaces.")
    )
    audit_copies = models.BooleanField(
        _("audit near-copies"),
        default=True,
        help_text=_(
            "Text copied from another outlet, or posted again under a new headline, can be a fault "
            "of its own. Untick this to only store and link such articles. An outlet's repeat "
            "under the same headline is never audited."
        ),
    )
    check_relevance = models.BooleanField(
        _("ask Claude whether an article is relevant"),
        default=False,
        help_text=_("Only while the Claude engine is on. It is paid from the daily budget."),
    )
    topic = models.TextField(
        _("what counts as relevant"),
        blank=True,
        max_length=2000,
        help_text=_("A few sentences, as you would tell a colleague."),
    )

    class Meta:
        ordering = ["name"]
        verbose_name = _("feed")
        verbose_name_plural = _("feeds")

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        if self.url and not is_link(self.url):
            raise ValidationError({"url": _("Enter an http or https address.")})
        if self.check_relevance and not self.topic.strip():
            raise ValidationError({"topic": _("Claude needs to be told what counts as relevant.")})


class Health(models.TextChoices):
    UNKNOWN = "unknown", _("Not polled yet")
    HEALTHY = "healthy", pgettext_lazy("feed", "Healthy")
    QUIET = "quiet", _("Nothing new for a week")
    FAILING = "failing", pgettext_lazy("feed", "Failing")
    REFUSED = "refused", _("Refused by the site")
    ROBOTS = "robots", _("Forbidden by robots.txt")
    GONE = "gone", pgettext_lazy("feed", "Gone")
    NO_FEED = "no_feed", _("Not a feed")


class FeedState(PlainModel):
    """Apart from the feed, so that a poll writes no history and makes no open form stale."""

    feed = models.OneToOneField(Feed, models.CASCADE, primary_key=True, related_name="state")
    url = models.URLField(max_length=MAX_ADDRESS)  # that the rest of this row is about
    health = models.CharField(_("health"), max_length=10, choices=Health, default=Health.UNKNOWN)
    error = models.TextField(blank=True)
    failures = models.PositiveIntegerField(default=0)  # in a row
    validators = models.JSONField(default=dict)  # the headers of a conditional request
    job = models.ForeignKey(Job, models.SET_NULL, null=True, related_name="+")
    polled_at = models.DateTimeField(null=True)
    read_at = models.DateTimeField(null=True)  # when the feed last came in full
    newest_at = models.DateTimeField(null=True)  # the date of its newest item

    def __str__(self) -> str:
        return self.get_health_display()

    @property
    def next_poll_at(self) -> datetime | None:
        """The pause doubles with each failure. None means at once."""
        if self.polled_at is None or self.url != self.feed.url:
            return None
        pause = timedelta(minutes=self.feed.interval << min(self.failures, 10))
        return self.polled_at + min(pause, LONGEST_PAUSE)


class Outcome(models.TextChoices):
    PENDING = "pending", _("Being checked")
    WAITING = "waiting", _("Waiting for budget")
    AUDITED = "audited", _("Sent for audit")
    OLD = "old", _("Not new")
    FILTERED = "filtered", _("Filtered out")
    DUPLICATE = "duplicate", pgettext_lazy("feed item", "Duplicate")
    COPY = "copy", _("Stored as a near-copy")
    IRRELEVANT = "irrelevant", _("Not relevant")
    ROBOTS = "robots", _("Forbidden by robots.txt")
    OVER_BUDGET = "over_budget", _("Over budget")
    FAILED = "failed", _("Couldn't be read")


class FeedItem(models.Model):
    feed = models.ForeignKey(Feed, models.CASCADE, related_name="items", verbose_name=_("feed"))
    key = models.CharField(max_length=64)
    title = models.CharField(_("headline"), max_length=300, blank=True)
    link = models.URLField(_("link"), max_length=2000, blank=True)
    section = models.CharField(max_length=300, blank=True)
    published = models.DateTimeField(_("article date"), null=True)
    seen_at = models.DateTimeField(_("first seen"), default=timezone.now)
    listed_at = models.DateTimeField(default=timezone.now)  # when the feed last held it
    outcome = models.CharField(_("outcome"), max_length=12, choices=Outcome, db_index=True)
    reason = models.TextField(_("why"), blank=True)
    # The article as stored, or the one that this item repeats.
    version = models.ForeignKey(ArticleVersion, models.PROTECT, null=True, related_name="+")
    # The one job that may decide the outcome.
    job = models.ForeignKey(Job, models.SET_NULL, null=True, related_name="+")
    failures = models.PositiveSmallIntegerField(default=0)

    class Meta:
        verbose_name = _("feed item")
        verbose_name_plural = _("feed items")
        default_permissions = ("view",)
        constraints = [models.UniqueConstraint(name="feed_item_once", fields=["feed", "key"])]

    def __str__(self) -> str:
        return self.title or self.link


class FeedDay(PlainModel):
    """What feeds had audited on one Korean day. Workers lock the row to take turns."""

    date = models.DateField(primary_key=True)
    articles = models.PositiveIntegerField(default=0)
    audits = models.ManyToManyField(Job, related_name="+")

    def __str__(self) -> str:
        return str(self.date)
