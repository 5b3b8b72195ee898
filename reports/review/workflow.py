"""The one review workflow. Nothing else changes a document's state or what readers see.

    AI_DRAFT ─► IN_REVIEW ─► PUBLISHED ─► WITHDRAWN or SUPERSEDED
        └───────────┴──────► REJECTED, or CLOSED until it is reopened
    AI_DRAFT ─► SUPERSEDED, when it gives way to a draft on the corrected or completed text

Every step names the revision that its actor saw, and is checked under a row lock.
"""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.db.models import Max
from django.utils.translation import gettext as _

from crcheck.errors import BadInput, Conflict
from crcheck.history.changes import Actor, System, change
from crcheck.history.records import signed
from crcheck.korean.text import normalise
from reports.review import disputes, notices, roles, search, signals
from reports.review.content import only_masks_differ
from reports.review.models import UNDECIDED, Action, D, Document, Event, Revision, Status
from reports.review.steps import announce, hand_over, log, required, step, touch, wrong_state

ROUTINE_APPROVAL, NOTE_KEPT = "검토 후 승인", "정정 안내문 작성"
READ_AND_CLOSED, CLOSED_IN_BULK, REOPENED = (
    "읽음, 지적할 내용 없음",
    "읽지 않고 일괄 종결",
    "종결 취소",
)


def draft(document: D, *, content: dict[str, Any], actor: System, reason: str) -> D:
    """Save a new document with the machine's text as its first revision."""
    with change(actor=actor, reason=reason):
        document.kind = document._meta.label_lower
        _describe(document, _read(document, content))
        document.save()
        _add_revision(document, content, Action.DRAFT, actor, reason)
    return document


def redraft(document: D, *, content: dict[str, Any], actor: System, reason: str) -> D:
    """Replace the machine's text, which is allowed only until a person has touched it."""
    with step(document, actor, reason) as document:
        if document.status != Status.AI_DRAFT:
            raise Conflict(_("An editor has worked on this, so the machine can't replace it."))
        if _differs(document, content):
            _add_revision(document, content, Action.DRAFT, actor, reason)
    return document


def give_way(document: D, *, to: D, actor: System) -> D:
    """Take a draft out of the queue for a better one, unless a person has touched it.

    It gets no `superseded_by`, which would make it part of the other's public history.
    """
    reason = f"#{to.pk} 초안으로 대체"
    with step(document, actor, reason) as document:
        if document.status == Status.AI_DRAFT:
            log(document, document.newest, Action.SUPERSEDE, actor, reason)
            document.status = Status.SUPERSEDED
            _settle(document)
    return document


def supplement(
    document: D,
    *,
    amend: Callable[[D], dict[str, Any]],
    actor: System,
    reason: str,
    action: Action = Action.DRAFT,
) -> D:
    """Add the machine's work to the newest text, whoever wrote it. `amend` runs under the lock."""
    with step(document, actor, reason) as document:
        if not document.is_open:
            raise wrong_state(document)
        content = amend(document)
        if _differs(document, content):
            _add_revision(document, content, action, actor, reason)
    return document


def edit(document: D, *, content: dict[str, Any], actor: User, revision: int, reason: str) -> D:
    """Add a revision. If the document is public, readers keep seeing the approved one."""
    roles.require(actor, roles.EDIT)
    reason = required(reason)
    with step(document, actor, reason) as document:
        require_current(document, revision)
        if not document.is_open:
            raise wrong_state(document)
        if _differs(document, content):
            touch(document)
            _add_revision(document, content, Action.EDIT, actor, reason)
            if document.sent_back and document.assignee == actor:
                asker = document.sent_back.user
                still_here = asker and asker.has_perm(roles.EDIT)
                hand_over(document, asker if still_here else None, actor, reason)
    return document


def keep_note(document: D, *, actor: User, note: str) -> D:
    """Keep a correction's note until it is approved. Only the preview shows it."""
    roles.require(actor, roles.EDIT)
    with step(document, actor, NOTE_KEPT) as document:
        if document.is_published and document.note != normalise(note):
            document.note = normalise(note)
            document.save()
    return document


def approve(document: D, *, actor: User, revision: int, reason: str = "", remark: str = "") -> D:
    """Publish exactly this revision.

    For a correction, `reason` is the note that readers see, and `remark` the reason for the log.

    Where two must approve, the first approval returns a document that still `is_waiting`.
    """
    roles.require(actor, roles.DECIDE)
    given = normalise(reason)
    reason = given or ROUTINE_APPROVAL
    with step(document, actor, reason) as document:
        require_current(document, revision)
        if not document.is_waiting:
            raise wrong_state(document)
        first = document.first_approval
        if document.is_published:
            reason = given or (first.reason if first else "")
            if not reason:
                raise note_missing(document)
            document.rules.verify_note(document, reason)
            if first and first.reason != reason:
                first = None  # The note goes public too, so both must have approved its words.
        elif newer := document.rules.overtaken_by(document):
            text = _("#%(id)s is published and rests on a newer version, so this can't replace it.")
            raise Conflict(text % {"id": newer.pk})
        content = _read(document, document.newest.content)
        document.rules.verify(document, content)
        document.rules.verify_complete(document, content)
        if document.is_published and (remark := normalise(remark)):
            log(document, document.newest, Action.REMARK, actor, remark)
        if settings.CRCHECK_SECOND_APPROVAL:
            if first is None:
                document.rules.approved(document, content, is_final=False)
                return _approve_first(document, actor, reason)
            if first.user == actor:
                raise Conflict(_("You have approved this already. Another editor must be second."))
        document.rules.approved(document, content, is_final=True)
        replaced = [] if document.is_published else document.rules.replaces(document)
        action = Action.CORRECT if document.is_published else Action.APPROVE
        document.approval = log(document, document.newest, action, actor, reason)
        document.live = document.newest
        document.status = Status.PUBLISHED
        document.published_at = document.published_at or _going_live(document, document.approval)
        ended = [_supersede(old, document, actor) for old in replaced]
        _settle(document)
        for old, event in ended:
            announce(old, event)
        announce(document, document.approval)
    return document


def note_missing(document: Document) -> BadInput:
    if document.is_update:
        return BadInput(_("An update needs a note that tells readers what is new."))
    return BadInput(_("A correction needs a note that tells readers what changed."))


def reject(document: D, *, actor: User, revision: int, reason: str) -> D:
    """Turn down a draft. Turning down a correction leaves the public revision as it is."""
    roles.require(actor, roles.DECIDE)
    reason = required(reason)
    with step(document, actor, reason) as document:
        require_current(document, revision)
        if not document.is_waiting:
            raise wrong_state(document)
        if document.is_published:
            _discard_correction(document, actor, reason)
            _settle(document)
        else:
            event = log(document, document.newest, Action.REJECT, actor, reason)
            document.status = Status.REJECTED
            _settle(document)
            signals.rejected.send(type(document), document=document, event=event)
    return document


def close(document: D, *, actor: User, revision: int, reason: str = "", in_bulk: bool = False) -> D:
    """Read, and nothing to report. Closing one that was closed in bulk records that it was read."""
    roles.require(actor, roles.DECIDE)
    reason = normalise(reason) or (CLOSED_IN_BULK if in_bulk else READ_AND_CLOSED)
    with step(document, actor, reason) as document:
        if not document.rules.can_close:
            raise Conflict(_("Only a report can be closed."))
        require_current(document, revision)
        confirms = document.closed_in_bulk and not in_bulk
        if document.status not in UNDECIDED and not confirms:
            raise wrong_state(document)
        action = Action.BULK_CLOSE if in_bulk else Action.CLOSE
        event = log(document, document.newest, action, actor, reason)
        document.status, document.closed_in_bulk = Status.CLOSED, in_bulk
        _settle(document)
        signals.closed.send(type(document), document=document, event=event)
    return document


def reopen(document: D, *, actor: User, revision: int, reason: str = "") -> D:
    """Undo a close. A draft that nobody had worked on is the machine's again."""
    roles.require(actor, roles.DECIDE)
    reason = normalise(reason) or REOPENED
    with step(document, actor, reason) as document:
        require_current(document, revision)
        if not document.is_closed:
            raise wrong_state(document)
        closings = [Action.CLOSE, Action.BULK_CLOSE, Action.REOPEN]
        work = document.events.exclude(user=None).exclude(action__in=closings)
        is_touched = work.exists() or document.comments.exists()
        document.status = Status.IN_REVIEW if is_touched else Status.AI_DRAFT
        document.closed_in_bulk = False
        document.save()
        log(document, document.newest, Action.REOPEN, actor, reason)
    return document


def withdraw(document: D, *, actor: User, revision: int, reason: str) -> D:
    roles.require(actor, roles.DECIDE)
    reason = required(reason)
    with step(document, actor, reason) as document:
        if document.live is None:
            raise wrong_state(document)
        # Somebody's half-written correction must not delay taking a page down.
        if revision != document.live.number:
            require_current(document, revision)
        _take_down(document, actor, reason)
    return document


def withdraw_with_source(document: Document, *, actor: Actor, reason: str) -> None:
    """What it retells has ceased to hold. That is no decision, so it asks for no role."""
    with step(document, actor, reason) as document:
        _take_down(document, actor, reason)


def _take_down(document: Document, actor: Actor, reason: str) -> None:
    event = _retire(document, Status.WITHDRAWN, Action.WITHDRAW, actor, reason)
    if document.is_scheduled:
        document.published_at = None  # Readers never saw it, so they get no notice either.
    _settle(document)
    announce(document, event)


def hide(document: D, *, actor: User, reason: str) -> D:
    """Take a page down while a dispute runs. It names no revision, so that nothing delays it."""
    roles.require(actor, roles.DECIDE)
    reason = required(reason)
    with step(document, actor, reason) as document:
        disputes.begin(document, actor, reason)
    return document


def unhide(document: D, *, actor: User, reason: str, dispute: int | None = None) -> D:
    """End a dispute, by default the only one. The page comes back when no other stands."""
    roles.require(actor, roles.DECIDE)
    reason = required(reason)
    with step(document, actor, reason) as document:
        disputes.end(document, disputes.chosen(document, dispute), actor, reason)
    return document


def reschedule(document: D, *, actor: User, reason: str) -> D:
    """Follow a change of `planned_for`. What readers have seen already stays where it is."""
    roles.require(actor, roles.DECIDE)
    with step(document, actor, reason) as document:
        if document.live and document.is_scheduled:
            event = log(document, document.live, Action.RESCHEDULE, actor, reason)
            document.published_at = _going_live(document, event)
            document.save()
            announce(document, event)
    return document


def _going_live(document: Document, event: Event) -> datetime:
    return max(event.created_at, document.rules.planned_for(document) or event.created_at)


def _supersede(old: D, new: D, actor: User) -> tuple[D, Event]:
    reason = f"#{new.pk} 승인으로 대체"
    with step(old, actor, reason) as old:
        disputes.pass_on(old, new, actor)
        event = _retire(old, Status.SUPERSEDED, Action.SUPERSEDE, actor, reason)
        replaced: list[Document] = [*old.superseded.all(), old]
        for earlier in replaced:
            earlier.superseded_by = new
            _settle(earlier)
    return old, event


def _retire(document: Document, status: Status, action: Action, actor: Actor, reason: str) -> Event:
    """End a publication. Its newest revision is then the last approved one, masks included."""
    if document.latest_id != document.live_id:
        _discard_correction(document, actor, reason)
    event = log(document, document.newest, action, actor, reason)
    disputes.drop(document.standing_disputes, event)
    document.status = status
    document.live = document.approval = document.hidden_at = None
    return event


def as_seen(document: D, revision: int) -> D:
    """As it is stored now; refused if `revision` is stale. `edit` checks again under the lock."""
    current = type(document).objects.select_related("latest").get(pk=document.pk)
    require_current(current, revision)
    return current


def require_current(document: Document, revision: int) -> None:
    if revision != document.newest.number:
        raise Conflict(
            _("You were looking at revision %(seen)d, but the newest is %(newest)d. Read it first.")
            % {"seen": revision, "newest": document.newest.number}
        )


def _approve_first(document: D, actor: User, reason: str) -> D:
    touch(document)
    event = log(document, document.newest, Action.FIRST_APPROVAL, actor, reason)
    document.first_approval, document.sent_back = event, None
    holder = document.assignee
    if holder and (holder == actor or not holder.has_perm(roles.DECIDE)):
        document.assignee = None  # or it would wait for someone who can't be second
    document.save()
    notices.second_approval_needed(document, event)
    return document


def _discard_correction(document: Document, actor: Actor, reason: str) -> None:
    log(document, document.newest, Action.DISCARD, actor, reason)
    document.latest = document.live
    _describe(document, _read(document, document.newest.content))


def _describe(document: Document, content: Any) -> None:
    document.title, document.urgency = document.rules.describe(document, content)
    document.priority = document.rules.priority(document, content)


def _settle(document: Document) -> None:
    """Save a decision, after which the document waits for nobody."""
    document.assignee = document.sent_back = document.first_approval = None
    document.note = ""
    document.save()


def _read(document: Document, content: dict[str, Any]) -> Any:
    return document.rules.format.model_validate(content)


def _differs(document: Document, content: dict[str, Any]) -> bool:
    """As read, since an older revision lacks the keys that were added to its format."""
    return bool(_read(document, content) != _read(document, document.newest.content))


def _add_revision(
    document: Document, content: dict[str, Any], action: Action, actor: Actor, reason: str
) -> None:
    rules = document.rules
    admitted = _read(document, content)
    # No other fault may hold up a mask. Approval verifies the whole again.
    if not (document.latest and only_masks_differ(admitted, document.read(document.latest))):
        admitted = rules.admit(document, admitted, actor)
        rules.verify(document, admitted)
    # Not `latest` + 1: a discarded correction keeps its number.
    last = document.revisions.aggregate(last=Max("number"))["last"] if document.latest_id else 0
    document.latest = Revision.objects.create(
        document=document,
        number=last + 1,
        parent=document.latest,
        content=admitted.to_json(),
        **signed(actor, reason),
    )
    _describe(document, admitted)
    document.first_approval = None
    document.save(
        update_fields=["latest", "status", "title", "urgency", "priority", "first_approval"]
    )
    rules.saved(document, document.latest, admitted)
    search.index_revision(document, document.latest)
    log(document, document.latest, action, actor, reason)
    signals.revised.send(type(document), document=document)
