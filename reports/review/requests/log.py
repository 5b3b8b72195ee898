"""The frame around every step of a request: a lock, a history row and an entry in its log."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.utils import timezone, translation

from crcheck.history.changes import Actor, System, change
from crcheck.history.records import signed
from reports.review.models.requests import ReaderRequest, RequestEvent, RequestMessage, State, Step
from reports.review.requests.periods import next_deadline
from reports.review.steps import take_turn

# Whoever holds a status link. A name here would be kept for good.
REQUESTER = System("requester")


def reason_for(step: Step) -> str:
    """A fixed phrase, because reasons can't be erased."""
    with translation.override(settings.LANGUAGE_CODE):
        return str(step.label)


@contextmanager
def locked(request: ReaderRequest, actor: Actor, step: Step) -> Iterator[ReaderRequest]:
    """The request as stored. Nobody else changes it until the block ends."""
    with change(actor=actor, reason=reason_for(step)):
        take_turn()
        yield ReaderRequest.objects.select_for_update().get(pk=request.pk)


def record(request: ReaderRequest, actor: Actor, step: Step, text: str = "") -> RequestEvent:
    """Save the request and log the step."""
    request.due_at = next_deadline(request)
    request.save()
    event = request.events.create(step=step, **signed(actor, reason_for(step)))
    if text:
        RequestMessage.objects.create(event=event, text=text)
    return event


def close(request: ReaderRequest, state: State) -> None:
    request.state, request.closed_at = state, timezone.now()
    request.details.fingerprint = None
    request.details.save(update_fields=["fingerprint"])
