"""What every reviewed thing has: a state, immutable revisions and a log of decisions."""

from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar

from django.apps import apps
from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from crcheck.history.models import TrackedModel, TrackedQuerySet
from crcheck.history.records import Record
from reports.review.rules import Rules

if TYPE_CHECKING:
    from reports.review.models.disputes import Dispute

D = TypeVar("D", bound="Document")

RULES: dict[str, Rules[Any, Any]] = {}  # by `Document.kind`


class Status(models.TextChoices):
    AI_DRAFT = "AI_DRAFT", _("AI draft")
    IN_REVIEW = "IN_REVIEW", _("In review")
    PUBLISHED = "PUBLISHED", _("Published")
    REJECTED = "REJECTED", _("Rejected")
    CLOSED = "CLOSED", _("Nothing to report")
    WITHDRAWN = "WITHDRAWN", _("Withdrawn")
    SUPERSEDED = "SUPERSEDED", _("Superseded")


class Action(models.TextChoices):
    DRAFT = "draft", _("Drafted by the machine")
    CARRY = "carry", _("Earlier decisions carried over")
    EDIT = "edit", _("Edited")
    ASSIGN = "assign", _("Assigned")
    RELEASE = "release", _("Assignment released")
    SEND_BACK = "send_back", _("Sent back")
    FIRST_APPROVAL = "first_approval", _("First of two approvals; not published")
    APPROVE = "approve", _("Approved and published")
    CORRECT = "correct", _("Correction published")
    REJECT = "reject", _("Rejected")
    CLOSE = "close", _("Read; nothing to report")
    BULK_CLOSE = "bulk_close", _("Closed in bulk, unread")
    REOPEN = "reopen", _("Reopened")
    DISCARD = "discard", _("Correction discarded")
    WITHDRAW = "withdraw", _("Withdrawn")
    HIDE = "hide", _("Hidden during a dispute")
    DISPUTE = "dispute", _("Kept hidden for a dispute")
    END_DISPUTE = "end_dispute", _("One dispute ended; still hidden")
    UNHIDE = "unhide", _("Shown again")
    RESCHEDULE = "reschedule", _("Rescheduled")
    SUPERSEDE = "supersede", _("Superseded")
    REMARK = "remark", _("Reason for the log")  # where the step's own reason is a public note


UNDECIDED = (Status.AI_DRAFT, Status.IN_REVIEW)
APPROVALS = (Action.FIRST_APPROVAL, Action.APPROVE, Action.CORRECT)
WRITING = (Action.DRAFT, Action.CARRY, Action.EDIT)  # each adds a revision
_EDITED_SINCE = Q(latest__gt=models.F("live"))


class DocumentQuerySet(TrackedQuerySet[D]):
    def published(self) -> Self:
        """The one definition of public. Readers see `live`, never `latest`."""
        return self.filter(
            status=Status.PUBLISHED, hidden_at=None, published_at__lte=timezone.now()
        )

    def decided(self) -> Self:
        """By a person: not a draft that only gave way to another."""
        gave_way = Q(status=Status.SUPERSEDED, published_at=None)
        return self.exclude(Q(status__in=UNDECIDED) | gave_way)

    def waiting(self) -> Self:
        """Drafts and corrections that nobody has decided on."""
        return self.filter(Q(status__in=UNDECIDED) | Q(_EDITED_SINCE, status=Status.PUBLISHED))


DocumentManager = models.Manager.from_queryset(DocumentQuerySet)


class Document(TrackedModel):
    """The base of everything that is drafted, reviewed and published.

    Only reports.review's `workflow` and `assignments` write these fields.
    """

    kind = models.CharField(max_length=50)  # the subclass, such as "audits.report"
    # Copied from the newest revision, so that one query lists every kind. For the desk only.
    title = models.TextField(_("title"), blank=True)
    urgency = models.PositiveSmallIntegerField(_("urgency"), default=0)
    priority = models.FloatField(_("review priority"), default=0)  # the urgency, and a fraction
    assignee = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.PROTECT,
        null=True,
        related_name="+",
        verbose_name=_("assignee"),
    )
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.AI_DRAFT)
    # Swept away with a list, so it doesn't count as read.
    closed_in_bulk = models.BooleanField(_("closed in bulk"), default=False)
    # Null only inside the transaction that creates the document and its first revision.
    latest = models.ForeignKey(
        "Revision", models.PROTECT, null=True, related_name="+", verbose_name=_("newest revision")
    )
    live = models.ForeignKey(
        "Revision", models.PROTECT, null=True, related_name="+", verbose_name=_("public revision")
    )
    approval = models.ForeignKey(
        "Event", models.PROTECT, null=True, related_name="+", verbose_name=_("approval")
    )
    # These three hold only while the newest revision waits.
    first_approval = models.ForeignKey(
        "Event", models.PROTECT, null=True, related_name="+", verbose_name=_("first approval")
    )
    sent_back = models.ForeignKey(
        "Event", models.PROTECT, null=True, related_name="+", verbose_name=_("Sent back")
    )
    note = models.TextField(_("Correction note for readers"), blank=True)  # until it's approved
    # The document that stands in its place today, however many came in between.
    superseded_by = models.ForeignKey(
        "self",
        models.PROTECT,
        null=True,
        related_name="superseded",
        verbose_name=_("superseded by"),
    )
    created_at = models.DateTimeField(_("drafted"), auto_now_add=True)
    # In the future, if the document was approved ahead of its time.
    published_at = models.DateTimeField(_("first published"), null=True)
    hidden_at = models.DateTimeField(_("hidden since"), null=True)

    objects: ClassVar["DocumentManager[Self]"] = DocumentManager()

    class Meta:
        verbose_name = _("document")
        verbose_name_plural = _("documents")
        default_permissions = ()
        permissions = [
            ("read_drafts", "Can read unpublished documents"),
            ("edit_drafts", "Can submit articles and edit drafts"),
            ("decide", "Can approve, reject and withdraw"),
        ]
        indexes = [
            models.Index(fields=["status", "-published_at"]),
            # Partial, so that the desk's queues don't grow slower with the archive.
            models.Index(name="document_corrected", fields=["status"], condition=_EDITED_SINCE),
            models.Index(
                name="document_hidden", fields=["hidden_at"], condition=Q(hidden_at__isnull=False)
            ),
        ]
        constraints = [
            models.CheckConstraint(
                name="published_means_approved",
                condition=Q(status=Status.PUBLISHED, live__isnull=False, approval__isnull=False)
                | (~Q(status=Status.PUBLISHED) & Q(live__isnull=True, approval__isnull=True)),
            ),
            models.CheckConstraint(
                name="in_bulk_means_closed",
                condition=Q(closed_in_bulk=False) | Q(status=Status.CLOSED),
            ),
        ]

    def __str__(self) -> str:
        return self.title or f"#{self.pk}"

    def get_absolute_url(self) -> str:
        """The public page. Its route is named after the subclass."""
        return reverse(self.kind.partition(".")[2], args=[self.pk])

    def get_desk_url(self, route: str = "change") -> str:
        return reverse(f"admin:{self.kind.replace('.', '_')}_{route}", args=[self.pk])

    def specific(self) -> "Document":
        """This document as its subclass, which the workflow needs."""
        model: type[Document] = apps.get_model(self.kind)
        return self if isinstance(self, model) else model.objects.get(pk=self.pk)

    @property
    def standing(self) -> "Document":
        """The document that superseded it, or else itself."""
        return self.superseded_by.specific() if self.superseded_by else self

    @property
    def rules(self) -> Rules[Any, Any]:
        return RULES[self.kind]

    def read(self, revision: "Revision") -> Any:
        """A revision's content, in the format of this kind."""
        return self.rules.format.model_validate(revision.content)

    def as_text(self, content: dict[str, Any]) -> str:
        read = self.rules.format.model_validate(content)
        return "\n".join([self.rules.transcript(read), *(f"가림: {word}" for word in read.masked)])

    @property
    def newest(self) -> "Revision":
        assert self.latest is not None
        return self.latest

    @property
    def is_published(self) -> bool:
        return self.status == Status.PUBLISHED

    @property
    def is_closed(self) -> bool:
        return self.status == Status.CLOSED

    @property
    def is_public(self) -> bool:
        return self.is_published and self.hidden_at is None and not self.is_scheduled

    @property
    def is_scheduled(self) -> bool:
        return self.published_at is not None and self.published_at > timezone.now()

    @property
    def is_open(self) -> bool:
        """Whether it can still be edited."""
        return self.status in UNDECIDED or self.is_published

    @property
    def is_waiting(self) -> bool:
        return self.is_open and self.latest_id != self.live_id

    @property
    def is_update(self) -> bool:
        """Whether readers would get its waiting revision as an update, and not as a correction."""
        if not (self.live and self.is_waiting):
            return False
        return self.rules.is_update(self.read(self.live), self.read(self.newest))

    @property
    def awaits_second_approval(self) -> bool:
        return bool(settings.CRCHECK_SECOND_APPROVAL and self.first_approval_id)

    @property
    def hidden_until(self) -> datetime | None:
        """When an editor must have shown it again or withdrawn it. Nothing happens by itself."""
        return self.hidden_at and self.hidden_at + timedelta(days=settings.CRCHECK_HIDE_DAYS)

    @property
    def standing_disputes(self) -> list["Dispute"]:
        return list(self.disputes.select_related("event", "request")) if self.hidden_at else []

    @property
    def is_hidden_too_long(self) -> bool:
        return self.hidden_until is not None and self.hidden_until < timezone.now()

    @property
    def approvals(self) -> list["Event"]:
        """The approvals that stand behind the newest revision."""
        standing: list[Event] = []
        for event in self.events.all():
            if event.revision_id == self.latest_id:
                if event.action in {Action.SEND_BACK, Action.FIRST_APPROVAL}:
                    standing.clear()
                if event.action in APPROVALS:
                    standing.append(event)
        return standing

    @property
    def corrections(self) -> list["Event"]:
        # Filtered in Python, to use a prefetch.
        return [event for event in self.events.all() if event.action == Action.CORRECT]


class Revision(Record):
    """One state of a document's whole content. Approval names a revision, not a document."""

    document = models.ForeignKey(Document, models.PROTECT, related_name="revisions")
    number = models.PositiveIntegerField(_("revision"))
    parent = models.ForeignKey("self", models.PROTECT, null=True, related_name="+")
    content = models.JSONField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["document", "number"], name="one_revision_per_number")
        ]

    def __str__(self) -> str:
        return str(self.number)

    @property
    def label(self) -> str:
        if self.number == 1:
            return str(_("First draft"))
        return _("Revision %(number)s") % {"number": self.number}


class Event(Record):
    """One step of the workflow. The reason for a correction is public; the others are not."""

    document = models.ForeignKey(Document, models.PROTECT, related_name="events")
    revision = models.ForeignKey(Revision, models.PROTECT, related_name="events")
    action = models.CharField(_("action"), max_length=20, choices=Action)
    # Whom it was assigned or sent back to.
    assignee = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+"
    )

    class Meta:
        ordering = ["id"]
        indexes = [models.Index(name="event_by_action", fields=["action", "created_at"])]
        constraints = [
            models.CheckConstraint(
                name="only_people_approve",
                condition=~Q(action__in=APPROVALS) | Q(user__isnull=False),
            )
        ]

    def __str__(self) -> str:
        return f"{self.get_action_display()} ({self.actor_name})"
