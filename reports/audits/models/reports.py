from django.db import models
from django.utils.translation import gettext_lazy as _

from crcheck.plain_model import PlainModel
from criteria.models import Question
from ethics.models import Provision
from reports.articles.models import ArticleVersion
from reports.audits.content import Content
from reports.review.content import ContentOf
from reports.review.models import Document, Revision


class Report(Document):
    """The audit of one version of one article."""

    article = models.ForeignKey(
        ArticleVersion, models.PROTECT, related_name="reports", verbose_name=_("article")
    )
    # What was asked for. The content names the engine that really answered.
    requested_engine = models.CharField(_("requested engine"), max_length=20)

    content = ContentOf("latest", Content)
    live_content = ContentOf("live", Content)

    class Meta:
        verbose_name = _("report")
        verbose_name_plural = _("reports")
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.article)

    @property
    def last_run(self) -> "AuditRun":
        return max(self.runs.all(), key=lambda run: run.pk)  # in Python, to use a prefetch


class AuditRun(PlainModel):
    """One pass of the machine over a report's article, and what it took."""

    report = models.ForeignKey(Report, models.PROTECT, related_name="runs")
    # Empty when the engine fell short, so that submitting the article again tries again.
    library_digest = models.CharField(max_length=64, blank=True)
    usage = models.JSONField()
    created_at = models.DateTimeField(auto_now_add=True)


class Reference(PlainModel):
    """A revision cites this provision for this question; neither can then be deleted."""

    revision = models.ForeignKey(Revision, models.PROTECT, related_name="references")
    question = models.ForeignKey(Question, models.PROTECT, related_name="references")
    provision = models.ForeignKey(Provision, models.PROTECT, related_name="references")
    text = models.TextField()  # as cited, to tell when the provision has moved on

    class Meta(PlainModel.Meta):
        verbose_name = _("citation in a report")
        verbose_name_plural = _("citations in reports")
