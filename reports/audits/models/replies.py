"""Asking an outlet for its answer, and what it answers.

Steps are tracked. Whatever may hold a secret or someone's contact details lives in a plain table
beside them, which has no history and so can be erased.
"""

import secrets
from datetime import datetime

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from crcheck.history.models import TrackedModel
from crcheck.jobs.models import Job
from crcheck.mail.services import site_url
from crcheck.pagecache.keeping import has_passed
from crcheck.plain_model import PlainModel
from reports.audits.content import Content
from reports.audits.models.reports import Report
from reports.review.models import Document, Revision


class Delivery(models.TextChoices):
    BY_HAND = "by_hand", pgettext_lazy("reply", "Not handed over yet")
    QUEUED = "queued", pgettext_lazy("reply", "Being sent")
    FAILED = "failed", pgettext_lazy("reply", "The e-mail didn't go out")
    TOO_LATE = "too_late", pgettext_lazy("reply", "Went out after the deadline")
    MAILED = "mailed", pgettext_lazy("reply", "Sent by e-mail")
    HANDED_OVER = "handed_over", pgettext_lazy("reply", "Handed over")


class Channel(models.TextChoices):
    LINK = "link", pgettext_lazy("reply", "Private link")
    PHONE = "phone", pgettext_lazy("reply", "Phone")
    EMAIL = "email", pgettext_lazy("reply", "E-mail")


class AnswerStatus(models.TextChoices):
    WAITING = "waiting", pgettext_lazy("reply", "Waiting for review")
    APPROVED = "approved", pgettext_lazy("reply", "Approved")
    DECLINED = "declined", pgettext_lazy("reply", "Declined")
    TAKEN_DOWN = "taken_down", pgettext_lazy("reply", "Taken down")
    VOID = "void", pgettext_lazy("reply", "Not the outlet's answer")


class JointLetter(PlainModel):
    """One letter that carries the invitations of several reports on one outlet."""

    source = models.ForeignKey(Document, models.PROTECT, related_name="+")  # such as a monitor
    title = models.TextField()  # the source's, as the editor read it in the letter


class Invitation(TrackedModel):
    """One request to the outlet to answer the findings of one revision."""

    report = models.ForeignKey(
        Report, models.PROTECT, related_name="invitations", verbose_name=_("report")
    )
    revision = models.ForeignKey(
        Revision, models.PROTECT, related_name="+", verbose_name=_("revision")
    )
    asked_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, related_name="+", verbose_name=_("requested by")
    )
    deadline = models.DateTimeField(pgettext_lazy("reply", "deadline"))
    # The job that mails the letter. Null when an editor delivers it by hand.
    job = models.ForeignKey(Job, models.PROTECT, null=True, related_name="+", verbose_name=_("job"))
    joint_letter = models.ForeignKey(
        JointLetter,
        models.PROTECT,
        null=True,
        related_name="invitations",
        verbose_name=_("joint letter"),
    )
    created_at = models.DateTimeField(_("requested at"), default=timezone.now)
    handed_over_at = models.DateTimeField(pgettext_lazy("reply", "handed over"), null=True)
    revoked_at = models.DateTimeField(pgettext_lazy("reply", "revoked"), null=True)
    erased_at = models.DateTimeField(pgettext_lazy("reply", "contact details erased"), null=True)

    fixed_fields = ("report", "revision", "asked_by", "deadline", "joint_letter", "created_at")

    class Meta:
        ordering = ["id"]
        verbose_name = _("request for the outlet's answer")
        verbose_name_plural = _("requests for the outlet's answer")
        default_permissions = ()

    def __str__(self) -> str:
        return _("Request to the outlet about report %(report)d") % {"report": self.report_id}

    @property
    def content(self) -> Content:
        return Content.model_validate(self.revision.content)

    @property
    def topic(self) -> str:
        """Names its letter in the mail queue. Recalling one part of a joint letter stops it all."""
        return f"replies {self.joint_letter_id}" if self.joint_letter_id else f"reply {self.pk}"

    @property
    def delivery(self) -> Delivery:
        if self.handed_over_at:
            return Delivery.HANDED_OVER
        if self.job is None:
            return Delivery.BY_HAND
        if self.job.finished_at is None:
            return Delivery.QUEUED
        if not self.job.result.get("sent"):
            return Delivery.FAILED
        return Delivery.MAILED if self.job.finished_at < self.deadline else Delivery.TOO_LATE

    @property
    def delivered_at(self) -> datetime | None:
        """When the request left us, if it did so in time to be answered."""
        if self.job and self.delivery == Delivery.MAILED:
            return self.job.finished_at
        return self.handed_over_at

    @property
    def is_overdue(self) -> bool:
        return has_passed(self.deadline)

    @property
    def can_be_handed_over(self) -> bool:
        return not (self.delivered_at or self.revoked_at or self.is_overdue)


def new_token() -> str:
    return secrets.token_urlsafe(32)


class Envelope(PlainModel):
    """Where a request went, and the secret of its link."""

    invitation = models.OneToOneField(
        Invitation, models.PROTECT, primary_key=True, related_name="envelope"
    )
    address = models.EmailField(blank=True)
    token = models.CharField(max_length=64, unique=True, default=new_token)

    @property
    def link(self) -> str:
        return site_url(reverse("reply", args=[self.token]))


class Answer(TrackedModel):
    """That the outlet answered, and what the desk decided about it."""

    report = models.ForeignKey(
        Report, models.PROTECT, related_name="answers", verbose_name=_("report")
    )
    # The request through whose link it came. Null when an editor recorded it.
    invitation = models.ForeignKey(
        Invitation,
        models.PROTECT,
        null=True,
        related_name="answers",
        verbose_name=_("request for the outlet's answer"),
    )
    channel = models.CharField(pgettext_lazy("reply", "channel"), max_length=10, choices=Channel)
    status = models.CharField(
        _("status"),
        max_length=10,
        choices=AnswerStatus,
        default=AnswerStatus.WAITING,
        db_index=True,
    )
    received_at = models.DateTimeField(pgettext_lazy("reply", "received"), default=timezone.now)
    erased_at = models.DateTimeField(pgettext_lazy("reply", "contact details erased"), null=True)

    fixed_fields = ("report", "invitation", "channel", "received_at")

    class Meta:
        ordering = ["received_at", "id"]
        verbose_name = _("outlet's answer")
        verbose_name_plural = _("outlets' answers")
        default_permissions = ()

    def __str__(self) -> str:
        return self.report.title or f"#{self.report_id}"

    def get_desk_url(self) -> str:
        return reverse("admin:audits_answer_report", args=[self.report_id]) + f"#answer-{self.pk}"


class AnswerText(PlainModel):
    """An answer's words. They never change, except that erasing blanks out contact details."""

    answer = models.OneToOneField(Answer, models.PROTECT, primary_key=True, related_name="words")
    text = models.TextField()
    sender = models.CharField(max_length=200, blank=True)  # name and contact, for editors only
