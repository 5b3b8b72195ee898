"""What pages, the desk and the API read about requests."""

from django.db.models import F, Q, QuerySet

from reports.review.models import Action, Document, Event
from reports.review.models.requests import (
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
