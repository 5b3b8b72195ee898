"""What pages, the desk and the API read about requests."""

from django.db.models import F, QuerySet

from reports.review.models import Action, Document, Event
from reports.review.models.requests import (
    OPEN,
    ReaderRequest,
    RequestEvent,
    Step,
)

# The most pressing first, and after them the finished ones, newest first.
BY_DEADLINE = (F("due_at").asc(nulls_last=True), "-pk")


def all_requests() -> QuerySet[ReaderRequest]:
    return ReaderRequest.objects.select_related("details", "document").order_by(*BY_DEADLINE)


def due_soon() -> QuerySet[ReaderRequest]:
    """Everything with a running deadline, the nearest first. These rows hold no personal data."""
    return ReaderRequest.objects.filter(due_at__isnull=False).order_by("due_at", "pk")


def hidden_for(document: Document) -> QuerySet[ReaderRequest]:
    """The open requests that rely on the page being hidden."""
    return document.reader_requests.filter(state__in=OPEN, hidden_until__isnull=False)


def find_by_key(key: str) -> ReaderRequest | None:
    return all_requests().filter(details__key=key).first()


def log_of(request: ReaderRequest) -> QuerySet[RequestEvent]:
    return request.events.select_related("message")


def progress_of(request: ReaderRequest) -> QuerySet[RequestEvent]:
    """The log as the requester sees it."""
    return log_of(request).exclude(step=Step.NOTE)


def correction_since(request: ReaderRequest) -> Event | None:
    """The newest correction that was published on the page after the request came in."""
    return Event.objects.filter(
        document=request.document_id, action=Action.CORRECT, created_at__gte=request.received_at
    ).last()
