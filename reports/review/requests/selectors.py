"""What pages, the desk and the API read about requests."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import F, Prefetch, Q, QuerySet
from django.utils.translation import gettext_lazy as _

from reports.review.models import Action, Document, Event
from reports.review.models.requests import (
    OPEN,
    STATUTORY,
    Kind,
    ReaderRequest,
    ReaderStatement,
    RequestEvent,
    Step,
)

# The most pressing first, and after them the finished ones, newest first.
BY_DEADLINE = (F("due_at").asc(nulls_last=True), "-pk")

_PENDING_CLAIMS = ReaderRequest.objects.filter(kind__in=STATUTORY, state__in=OPEN).order_by("pk")
# For lists that call public_notices(): documents.prefetch_related(*PREFETCH).
PREFETCH = (
    Prefetch("reader_requests", _PENDING_CLAIMS, to_attr="pending_claims"),
    "reader_statements",
)

_PENDING = {
    Kind.CORRECTION.value: _("A correction to this page has been claimed. We are dealing with it."),
    Kind.REPLY.value: _("A reply to this page has been claimed. We are dealing with it."),
    Kind.FOLLOWUP.value: _("A follow-up to this page has been claimed. We are dealing with it."),
}
_PUBLISHED = {Kind.REPLY.value: _("Published reply"), Kind.FOLLOWUP.value: _("Published follow-up")}


@dataclass(frozen=True)
class Notice:
    """A pending claim, in our own fixed words, or a statement that an editor approved."""

    kind: str
    pending: bool
    label: str
    date: datetime
    claimant: str = ""
    text: str = ""


def public_notices(document: Document) -> list[Notice]:
    if not document.is_public:
        return []
    claims = getattr(document, "pending_claims", None)
    flags: dict[str, Notice] = {}
    for claim in _PENDING_CLAIMS.filter(document=document) if claims is None else claims:
        label = str(_PENDING[claim.kind])
        flags.setdefault(claim.kind, Notice(claim.kind, True, label, claim.received_at))
    statements = [
        _published(statement, document.specific())
        for statement in document.reader_statements.all()
        if statement.removed_at is None
    ]
    return [*flags.values(), *statements]


def _published(statement: ReaderStatement, document: Document) -> Notice:
    return Notice(
        kind=statement.kind,
        pending=False,
        label=str(_PUBLISHED[statement.kind]),
        date=statement.published_at,
        claimant=document.mask(statement.claimant),
        text=document.mask(statement.text),
    )


def all_requests() -> QuerySet[ReaderRequest]:
    return ReaderRequest.objects.select_related("details", "document").order_by(*BY_DEADLINE)


def due_soon() -> QuerySet[ReaderRequest]:
    """Everything with a running deadline, the nearest first. These rows hold no personal data."""
    return ReaderRequest.objects.filter(due_at__isnull=False).order_by("due_at", "pk")


def about(document: Document) -> Q:
    """For rows that belong to this document, or to one that it superseded."""
    return Q(document__in=[document.pk, *document.superseded.values_list("pk", flat=True)])


def find_by_key(key: str) -> ReaderRequest | None:
    return all_requests().filter(details__key=key).first()


def log_of(request: ReaderRequest) -> QuerySet[RequestEvent]:
    return request.events.select_related("message")


def progress_of(request: ReaderRequest) -> QuerySet[RequestEvent]:
    """The log as the requester sees it."""
    return log_of(request).exclude(step=Step.NOTE)


def correction_since(request: ReaderRequest) -> Event | None:
    """The page's newest correction, or its supersession, after the request came in."""
    if request.page is None:
        return None
    since = Event.objects.filter(about(request.page), created_at__gte=request.received_at)
    return since.filter(action__in=[Action.CORRECT, Action.SUPERSEDE]).last()
