"""An editor's answers and decisions.

received ─► in review ─► accepted ─► resolved
    └───────────┴──────► refused, or resolved at once when there is nothing to publish
"""

from django.contrib.auth.models import User
from django.utils.translation import gettext as _

from crcheck.errors import BadInput, Conflict, NotAllowed
from crcheck.korean.text import normalise
from reports.review import roles
from reports.review.models import Status
from reports.review.models.requests import (
    NEEDS_CORRECTION,
    NEEDS_STATEMENT,
    ReaderRequest,
    State,
    Step,
)
from reports.review.requests import letters
from reports.review.requests.kinds import GROUNDS
from reports.review.requests.log import close, locked, record
from reports.review.requests.selectors import correction_since, log_of
from reports.review.steps import wrong_status


def take(request: ReaderRequest, *, actor: User) -> None:
    require_editor(actor)
    with locked(request, actor, Step.TAKE) as request:
        if request.state != State.RECEIVED:
            raise wrong_state(request)
        request.state = State.IN_REVIEW
        record(request, actor, Step.TAKE)


def note(request: ReaderRequest, *, actor: User, text: str) -> None:
    """For other editors only."""
    require_editor(actor)
    text = required(text)
    with locked(request, actor, Step.NOTE) as request:
        if not _repeats(request, Step.NOTE, text):
            record(request, actor, Step.NOTE, text)


def answer(request: ReaderRequest, *, actor: User, text: str) -> None:
    """Write to the requester without deciding. The deadline keeps running."""
    require_editor(actor)
    text = required(text)
    with locked(request, actor, Step.ANSWER) as request:
        if request.state == State.RECEIVED:
            request.state = State.IN_REVIEW
        if not _repeats(request, Step.ANSWER, text):
            letters.tell_requester(request, record(request, actor, Step.ANSWER, text))


def accept(request: ReaderRequest, *, actor: User, text: str) -> None:
    require_editor(actor)
    text = required(text)
    with locked(request, actor, Step.ACCEPT) as request:
        if not request.awaits_decision:
            raise wrong_state(request)
        if request.kind in NEEDS_CORRECTION + NEEDS_STATEMENT:
            request.state = State.ACCEPTED
        else:
            close(request, State.RESOLVED)
        letters.tell_requester(request, record(request, actor, Step.ACCEPT, text))


def refuse(request: ReaderRequest, *, actor: User, text: str, ground: str = "") -> None:
    require_editor(actor)
    text = required(text)
    if request.is_statutory and not ground:
        raise BadInput(_("Choose the ground on which this claim is refused."))
    if ground and ground not in GROUNDS.get(request.kind, ()):
        raise BadInput(_("That is no ground for refusing this kind of request."))
    with locked(request, actor, Step.REFUSE) as request:
        if not request.awaits_decision:
            raise wrong_state(request)
        request.ground = ground
        close(request, State.REFUSED)
        letters.tell_requester(request, record(request, actor, Step.REFUSE, text))


def complete(request: ReaderRequest, *, actor: User) -> None:
    """Confirm that the page's correction, or its withdrawal, meets an accepted request.

    A person says so, because a correction published meanwhile may be about something else.
    """
    require_editor(actor)
    with locked(request, actor, Step.COMPLETE) as request:
        if request.state != State.ACCEPTED:
            raise wrong_state(request)
        if not can_complete(request):
            raise Conflict(_("Readers can't see a correction or statement for this request yet."))
        close(request, State.RESOLVED)
        letters.tell_requester(request, record(request, actor, Step.COMPLETE))


def can_complete(request: ReaderRequest) -> bool:
    document = request.page
    if request.state != State.ACCEPTED:
        return False
    if document is None:
        return True  # Any other page has no revisions, so only the editor can tell.
    if document.status == Status.WITHDRAWN:
        return True
    return (
        request.kind in NEEDS_CORRECTION
        and document.is_public
        and correction_since(request) is not None
    )


def require_editor(actor: User) -> None:
    if not actor.has_perm(roles.DECIDE):
        raise NotAllowed(_("Only an editor can see and handle readers' requests."))


def required(text: str) -> str:
    if text := normalise(text):
        return text
    raise BadInput(_("Write the text first."))


def wrong_state(request: ReaderRequest) -> Conflict:
    return wrong_status(request.get_state_display())


def _repeats(request: ReaderRequest, step: Step, text: str) -> bool:
    """Whether this is the second half of a double click."""
    last = log_of(request).last()
    return last is not None and (last.step, last.text) == (step, text)
