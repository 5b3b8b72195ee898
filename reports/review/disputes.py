"""A page is hidden from the start of its first dispute to the end of its last.

Only those two moments are logged as HIDE and UNHIDE, which readers see in the page's history.
The caller holds the document in a `step`.
"""

from collections.abc import Sequence

from django.contrib.auth.models import User
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from crcheck.errors import Conflict
from reports.review import signals
from reports.review.models import Action, Dispute, Document, Event
from reports.review.models.requests import ReaderRequest
from reports.review.steps import announce, log, wrong_state

STILL_HIDDEN = gettext_lazy("That dispute has ended. Another one still keeps the page hidden.")


def begin(
    document: Document,
    actor: User,
    reason: str,
    request: ReaderRequest | None = None,
    with_source: bool = False,
) -> None:
    same = document.disputes.filter(request=request, with_source=with_source)
    if not (request or with_source):
        same = same.filter(event__user=actor, event__reason=reason)
    if same.exists():  # a double click
        return
    event = _log(document, Action.DISPUTE if document.hidden_at else Action.HIDE, actor, reason)
    document.disputes.create(event=event, request=request, with_source=with_source)
    if not document.hidden_at:
        document.hidden_at = event.created_at
        document.save()
        announce(document, event)


def chosen(document: Document, pk: int | None) -> list[Dispute]:
    """What an editor ends: this dispute or the only one, and with the last those that lapsed."""
    disputes = document.standing_disputes
    holding = [dispute for dispute in disputes if not dispute.has_lapsed]
    if pk is None:
        named = [dispute for dispute in holding if not dispute.with_source] or holding
    elif not (named := [dispute for dispute in disputes if dispute.pk == pk]):
        raise Conflict(_("That dispute has ended already, or isn't about this page."))
    if len(named) > 1:
        raise Conflict(_("Several disputes keep this page hidden. Say which one has ended."))
    if named and named[0].with_source:
        raise Conflict(_("What this page was made from is hidden. Show that first."))
    return disputes if set(holding) <= set(named) else named


def end(document: Document, ending: Sequence[Dispute], actor: User, reason: str) -> None:
    if document.live and not document.hidden_at:
        return
    others_stand = document.disputes.count() > len(ending)
    event = _log(document, Action.END_DISPUTE if others_stand else Action.UNHIDE, actor, reason)
    drop(ending, event)
    if not others_stand:
        document.hidden_at = None
        document.save()
        announce(document, event)


def drop(disputes: Sequence[Dispute], event: Event) -> None:
    for dispute in disputes:
        signals.dispute_ended.send(Dispute, dispute=dispute, event=event)
        dispute.delete()


def pass_on(old: Document, new: Document, actor: User) -> None:
    """A disputed page must not come back as its successor, nor its period start again."""
    for dispute in old.standing_disputes:
        _log(new, Action.DISPUTE, actor, dispute.event.reason)
    old.disputes.update(document=new)
    new.hidden_at = min(filter(None, [old.hidden_at, new.hidden_at]), default=None)


def _log(document: Document, action: Action, actor: User, reason: str) -> Event:
    if document.live is None:
        raise wrong_state(document)
    return log(document, document.live, action, actor, reason)
