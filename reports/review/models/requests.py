"""Readers' requests. Only reports.review.requests writes these rows.

What happened is kept for good, in ReaderRequest and RequestEvent. Whatever anybody typed may be
personal data, so it lies in the three plain tables, which have no history and can be erased.
"""

import secrets
from datetime import date, timedelta
from urllib.parse import urlencode

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from crcheck.history.models import TrackedModel
from crcheck.history.records import Record
from crcheck.plain_model import PlainModel
from reports.review.models.documents import Document


class Kind(models.TextChoices):
    SUGGESTION = "suggestion", _("Article suggestion")
    ERROR = "error", _("Report of an error")
    CORRECTION = "correction", _("Claim for a correction")
    REPLY = "reply", _("Claim for a reply")
    FOLLOWUP = "followup", _("Claim for a follow-up")
    APPEAL = "appeal", _("Appeal against a classification")
    REMOVAL = "removal", _("Request to remove a source")
    LEGAL = "legal", _("Legal request")


STATUTORY = (Kind.CORRECTION, Kind.REPLY, Kind.FOLLOWUP)
# Once accepted, these stay open until something has been published.
NEEDS_CORRECTION = (Kind.ERROR, Kind.CORRECTION)
NEEDS_STATEMENT = (Kind.REPLY, Kind.FOLLOWUP)


class State(models.TextChoices):
    RECEIVED = "received", pgettext_lazy("request", "Received")
    IN_REVIEW = "in_review", pgettext_lazy("request", "In review")
    ACCEPTED = "accepted", pgettext_lazy("request", "Accepted, to be published")
    RESOLVED = "resolved", pgettext_lazy("request", "Accepted and done")
    REFUSED = "refused", pgettext_lazy("request", "Refused")
    RETRACTED = "retracted", pgettext_lazy("request", "Withdrawn by the requester")


AWAITING_DECISION = (State.RECEIVED, State.IN_REVIEW)
OPEN = (*AWAITING_DECISION, State.ACCEPTED)


class Ground(models.TextChoices):
    """The five grounds of 언론중재법 제15조④, then the ways in which no claim arises at all."""

    NO_INTEREST = "no_interest", _("The claimant has no legitimate interest")
    PLAINLY_FALSE = "plainly_false", _("The requested wording is plainly untrue")
    UNLAWFUL = "unlawful", _("The requested wording is plainly unlawful")
    ADVERTISING = "advertising", _("The claim serves only as commercial advertising")
    PROCEEDINGS = "proceedings", _("It concerns a factual account of a public meeting or trial")
    LATE = "late", _("The period for claiming has passed")
    ACCURATE = "accurate", _("The disputed passage is true")
    NOT_CLEARED = "not_cleared", _("The case didn't end in an acquittal or its equivalent")


class Step(models.TextChoices):
    FILE = "file", pgettext_lazy("request", "Received")
    TAKE = "take", _("Taken into review")
    NOTE = "note", _("Internal note")
    ANSWER = "answer", _("Message from the desk")
    ACCEPT = "accept", pgettext_lazy("request", "Accepted")
    REFUSE = "refuse", pgettext_lazy("request", "Refused")
    HIDE = "hide", _("Page hidden during the dispute")
    UNHIDE = "unhide", _("Page shown again")
    END_DISPUTE = "end_dispute", _("Page no longer hidden for this request, but for another reason")
    WITHDRAW = "withdraw", _("Page withdrawn")
    PUBLISH = "publish", _("Statement published")
    UNPUBLISH = "unpublish", _("Statement taken down")
    COMPLETE = "complete", _("Carried out")
    RETRACT = "retract", pgettext_lazy("request", "Withdrawn by the requester")
    ERASE_CONTACT = "erase_contact", _("Contact details erased")
    ERASE = "erase", _("Contact details and text erased")


class ReaderRequest(TrackedModel):
    kind = models.CharField(_("kind of request"), max_length=20, choices=Kind)
    state = models.CharField(_("status"), max_length=20, choices=State, default=State.RECEIVED)
    document = models.ForeignKey(
        Document,
        models.PROTECT,
        null=True,
        related_name="reader_requests",
        verbose_name=_("page concerned"),
    )
    # Of a page that is no document, such as an outlet's.
    path = models.CharField(_("page concerned"), max_length=300, blank=True)
    ground = models.CharField(_("ground for refusal"), max_length=20, choices=Ground, blank=True)
    received_at = models.DateTimeField(_("time of receipt"))
    # Fixed on receipt: a changed setting doesn't move a date that the requester was given.
    decide_by = models.DateTimeField(_("decision due"))
    publish_by = models.DateTimeField(_("publication due"), null=True)
    hidden_until = models.DateTimeField(_("hiding must end by"), null=True)
    # The earliest of those that still run, stored for sorting.
    due_at = models.DateTimeField(_("next deadline"), null=True, db_index=True)
    closed_at = models.DateTimeField(_("time of closing"), null=True)
    erased_at = models.DateTimeField(_("time of erasure"), null=True)

    fixed_fields = ("kind", "document", "path", "received_at", "decide_by", "publish_by")

    class Meta:
        verbose_name = _("reader's request")
        verbose_name_plural = _("readers' requests")
        default_permissions = ()
        constraints = [
            models.CheckConstraint(
                name="a_refused_claim_has_a_ground",
                condition=~Q(state=State.REFUSED, kind__in=STATUTORY, ground=""),
            ),
            models.CheckConstraint(
                name="truth_answers_only_a_correction",
                condition=~Q(ground=Ground.ACCURATE) | Q(kind=Kind.CORRECTION),
            ),
        ]

    def __str__(self) -> str:
        return f"{self.get_kind_display()} #{self.pk}"

    def get_desk_url(self) -> str:
        return reverse("admin:review_readerrequest_change", args=[self.pk])

    @property
    def page(self) -> Document | None:
        """The page as it stands today, which may have superseded the one that was named."""
        return self.document.standing if self.document else None

    @property
    def named_path(self) -> str:
        return self.document.get_absolute_url() if self.document else self.path

    @property
    def mediate_by(self) -> date | None:
        """A refusal ends the talks, which starts the period of 언론중재법 제18조③."""
        if not (self.ground and self.closed_at):
            return None
        return timezone.localdate(self.closed_at) + timedelta(settings.CRCHECK_MEDIATION_DAYS)

    @property
    def is_statutory(self) -> bool:
        return self.kind in STATUTORY

    @property
    def is_open(self) -> bool:
        return self.state in OPEN

    @property
    def awaits_decision(self) -> bool:
        return self.state in AWAITING_DECISION

    @property
    def is_overdue(self) -> bool:
        return self.due_at is not None and self.due_at < timezone.now()


def new_key() -> str:
    return secrets.token_urlsafe(32)


class RequestDetails(PlainModel):
    """What the reader typed. Erasure empties it and leaves the key, so the status link lives on."""

    CONTACT = ("name", "email", "phone", "address")
    TEXT = ("outlet", "url", "passage", "reason", "wording")

    request = models.OneToOneField(
        ReaderRequest, models.PROTECT, primary_key=True, related_name="details"
    )
    key = models.CharField(max_length=43, unique=True, default=new_key)
    # Recognises a second submission of the same form while the request is open.
    fingerprint = models.CharField(max_length=64, unique=True, null=True, blank=True)
    language = models.CharField(max_length=10)

    name = models.CharField(max_length=100, blank=True)
    email = models.EmailField(blank=True, db_index=True)
    phone = models.CharField(max_length=30, blank=True)
    address = models.CharField(max_length=300, blank=True)
    outlet = models.CharField(max_length=200, blank=True)
    url = models.URLField(max_length=2000, blank=True)
    passage = models.TextField(blank=True)
    reason = models.TextField(blank=True)
    wording = models.TextField(blank=True)
    learned_on = models.DateField(null=True)

    def get_status_url(self) -> str:
        # In the query, because Django logs the path of a request that fails.
        return f"{reverse('request-status')}?{urlencode({'key': self.key})}"

    @property
    def has_contact(self) -> bool:
        return any(getattr(self, name) for name in self.CONTACT)


class RequestEvent(Record):
    """One step in a request's log. Its reason is a fixed phrase; typed words are its message."""

    request = models.ForeignKey(ReaderRequest, models.PROTECT, related_name="events")
    step = models.CharField(_("action"), max_length=20, choices=Step)

    class Meta:
        ordering = ["id"]
        verbose_name = _("step in a reader's request")
        verbose_name_plural = _("steps in readers' requests")
        default_permissions = ()

    def __str__(self) -> str:
        return f"#{self.request_id} {self.get_step_display()}"

    @property
    def text(self) -> str:
        return self.message.text if hasattr(self, "message") else ""


class RequestMessage(PlainModel):
    """An editor's answer or note, which is likely to name the requester."""

    event = models.OneToOneField(
        RequestEvent, models.PROTECT, primary_key=True, related_name="message"
    )
    text = models.TextField()


class ReaderStatement(PlainModel):
    """A reply or follow-up as an editor approved it. While published, it outlasts erasure."""

    document = models.ForeignKey(Document, models.PROTECT, related_name="reader_statements")
    request = models.ForeignKey(ReaderRequest, models.PROTECT, related_name="statements")
    approval = models.OneToOneField(RequestEvent, models.PROTECT, related_name="+")
    kind = models.CharField(max_length=20, choices=Kind)
    claimant = models.CharField(max_length=100)
    text = models.TextField()
    published_at = models.DateTimeField()
    removed_at = models.DateTimeField(null=True)

    class Meta(PlainModel.Meta):
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(
                fields=["request"], condition=Q(removed_at=None), name="one_statement_per_claim"
            )
        ]
