"""What a request does to the disputed page: hiding it, and publishing a statement on it."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.dispatch import receiver
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from crcheck.errors import BadInput, Conflict
from crcheck.history.changes import current_change
from crcheck.korean.text import normalise
from reports.review import disputes, roles, signals, steps, workflow
from reports.review.models import Action, Dispute, Document, Event
from reports.review.models.requests import NEEDS_STATEMENT, ReaderRequest, State, Step
from reports.review.requests import letters
from reports.review.requests.log import close, locked, reason_for, record
from reports.review.requests.pages import find_page
from reports.review.requests.services import require_editor, required, wrong_state

DISPUTE_ENDED = "요청에 따른 임시 비공개 종료"
NAME_MISSING = gettext_lazy("Give the claimant's name as readers are to see it.")
_ENDINGS = {Action.UNHIDE.value: Step.UNHIDE, Action.WITHDRAW.value: Step.WITHDRAW}


def hide_page(request: ReaderRequest, *, actor: User) -> None:
    """임시조치. If the page is hidden already, its period runs from that earlier moment."""
    require_editor(actor)
    with locked(request, actor, Step.HIDE) as request:
        if request.hidden_until:
            return
        reason = f"{reason_for(Step.HIDE)} (#{request.pk})"
        with steps.step(_page(request), actor, reason) as document:
            disputes.begin(document, actor, reason, request)
        assert document.hidden_at is not None
        days = settings.CRCHECK_HIDE_DAYS
        request.hidden_until = document.hidden_at + timedelta(days=days)
        letters.tell_requester(request, record(request, actor, Step.HIDE))
        approver = document.approval and document.approval.user
        if approver and approver.has_perm(roles.DECIDE):
            news = gettext_lazy("A page that you approved has been hidden")
            letters.tell_editors(request, news, [approver])


def unhide_page(request: ReaderRequest, *, actor: User) -> None:
    """End this request's dispute, and never one that still stands for somebody else."""
    require_editor(actor)
    with locked(request, actor, Step.UNHIDE) as request:
        page = _page(request)
        own = page.disputes.filter(request=request).first()
        if own is None and not all(other.has_lapsed for other in page.standing_disputes):
            raise Conflict(_("The page is hidden for another dispute. See its review screen."))
        reason = f"{DISPUTE_ENDED} (#{request.pk})"
        workflow.unhide(page, actor=actor, reason=reason, dispute=own.pk if own else None)


@receiver(signals.dispute_ended)
def end_hiding(dispute: Dispute, event: Event, **kwargs: Any) -> None:
    """However a request's hiding ends, stop its clock and tell the requester."""
    if dispute.request:
        actor, step = current_change().actor, _ENDINGS.get(event.action, Step.END_DISPUTE)
        with locked(dispute.request, actor, step) as request:
            request.hidden_until = None
            letters.tell_requester(request, record(request, actor, step))


def publish_statement(
    request: ReaderRequest, *, actor: User, claimant: str, text: str, page: str = ""
) -> None:
    """Approve these exact words for the page. `claimant` is the name that readers see.

    Only a document has masks, so a claim about another page needs one as `page`.
    """
    require_editor(actor)
    if not (claimant := normalise(claimant)):
        raise BadInput(str(NAME_MISSING))
    text = required(text)
    with locked(request, actor, Step.PUBLISH) as request:
        if not takes_statement(request):
            raise wrong_state(request)
        document = request.page or _chosen_document(page)
        if not document.is_public:
            raise Conflict(_("The page isn't public, so nobody would see the statement."))
        close(request, State.RESOLVED)
        event = record(request, actor, Step.PUBLISH, text)
        request.statements.create(
            document=document,
            approval=event,
            kind=request.kind,
            claimant=claimant,
            text=text,
            published_at=event.created_at,
        )
        signals.reply_changed.send(Document, document=document, actor=actor)
        letters.tell_requester(request, event)


def unpublish_statement(request: ReaderRequest, *, actor: User, text: str) -> None:
    """Take a statement down, telling the claimant why. An amended one can then be published."""
    require_editor(actor)
    text = required(text)
    with locked(request, actor, Step.UNPUBLISH) as request:
        statement = request.statements.filter(removed_at=None).first()
        if statement is None:
            raise Conflict(_("No statement is published for this request."))
        event = record(request, actor, Step.UNPUBLISH, text)
        statement.removed_at = event.created_at
        statement.save()
        signals.reply_changed.send(Document, document=statement.document.standing, actor=actor)
        letters.tell_requester(request, event)


def takes_statement(request: ReaderRequest) -> bool:
    return (
        request.kind in NEEDS_STATEMENT
        and request.state in {State.ACCEPTED, State.RESOLVED}
        and not request.statements.filter(removed_at=None).exists()
    )


def _chosen_document(address: str) -> Document:
    if address and isinstance(page := find_page(address), Document):
        return page.standing
    raise BadInput(_("Give the address of the report or other piece that is to carry it."))


def _page(request: ReaderRequest) -> Document:
    if request.path:
        raise BadInput(_("Only a report or another piece can be hidden, and this page is neither."))
    if request.page is None:
        raise BadInput(_("This request isn't about one of our pages."))
    return request.page.specific()
