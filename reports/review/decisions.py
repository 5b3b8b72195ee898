"""The decision panel's form, and what its buttons do once any edits are saved."""

from typing import Self

from django import forms
from django.contrib.auth.models import User
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from crcheck.errors import Conflict
from reports.review import workflow
from reports.review.forms import NoteField
from reports.review.models import D, Document

APPROVALS, REMOVALS = ("approve", "approve_next"), ("reject", "withdraw")


class DecisionForm(forms.Form):
    """Posted along with the screen's edits, whichever button sends them."""

    anchor = "decision"  # where on the screen it stands

    revision = forms.IntegerField()
    live = forms.IntegerField(required=False)  # the public revision back then; 0 for none
    action = forms.CharField(required=False, empty_value="save")
    note = NoteField(
        label=_("Correction note for readers"),
        required=False,
        show_hidden_initial=True,  # so that an untouched box doesn't undo a colleague's note
        help_text=_(
            "Say what was wrong and what changed. It stands on the public page, with the date."
        ),
    )
    reason = NoteField(
        label=_("Reason for the log"),
        required=False,
        help_text=_(
            "Readers don't see it. Rejecting and withdrawing need one; "
            "a save without one logs what you changed."
        ),
    )

    def about(self, document: Document) -> Self:
        if document.is_update:
            note = self.fields["note"]
            note.label = _("Update note for readers")
            note.help_text = _(
                "Say what is new. Changing what readers were told makes it a correction."
            )
        return self

    def require_current(self, document: Document) -> None:
        """Publishing makes no new revision, yet it turns the next save into a correction."""
        live = self.cleaned_data["live"]
        if document.live and document.approval and live not in (None, document.live.number):
            text = _("%(name)s has just published this. Saving your edits now starts a correction.")
            raise Conflict(text % {"name": document.approval.actor_name})
        workflow.require_current(document, self.cleaned_data["revision"])

    def approve(self, document: D, actor: User) -> D:
        note, reason = self.cleaned_data["note"], self.cleaned_data["reason"]
        revision = document.newest.number
        if not document.is_published:
            return workflow.approve(document, actor=actor, revision=revision, reason=reason)
        # Left empty, the note would be the first approver's, which this editor may not have seen.
        if document.is_waiting and not note:
            raise workflow.note_missing(document)
        return workflow.approve(
            document, actor=actor, revision=revision, reason=note, remark=reason
        )

    def close(self, document: D, actor: User) -> D:
        reason, revision = self.cleaned_data["reason"], document.newest.number
        return workflow.close(document, actor=actor, revision=revision, reason=reason)

    def remove(self, document: Document, actor: User) -> str:
        """Reject or withdraw, and say what came of it."""
        given = {name: self.cleaned_data[name] for name in ("revision", "reason")}
        if self.cleaned_data["action"] == "withdraw":
            workflow.withdraw(document, actor=actor, **given)
            return str(_("Withdrawn. Readers now see only a notice."))
        if workflow.reject(document, actor=actor, **given).is_published:
            return str(_("The correction is discarded; the public page is unchanged."))
        return str(_("Rejected. It won't be published."))


def after_approval(document: Document, corrects: bool) -> str:
    """What to tell the editor."""
    link: tuple[str, object] = document.get_desk_url(), str(document)
    text: object
    if document.is_waiting:
        text = _("Your approval is recorded. It goes public once a second editor approves.")
    elif document.is_public:
        text = _("The revision is published.") if corrects else _("Published.")
        link = document.get_absolute_url(), _("Open the public page")
    elif document.is_scheduled:
        when = date_format(timezone.localtime(document.published_at), "DATETIME_FORMAT")
        text = _("Approved. It goes public at %s.") % when
    else:
        text = _("Approved. The page stays hidden until an editor shows it again.")
    return format_html('{} <a href="{}">{}</a>', text, *link)


def after_closing(request: HttpRequest, document: Document) -> str:
    """What to tell the editor, with a button that undoes it."""
    return render_to_string("review/desk/closed_message.html", {"document": document}, request)
