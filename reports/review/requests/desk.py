"""The desk's screen for one request. Every button calls a service."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from crcheck.errors import BadInput, Refusal
from crcheck.mail.services import can_send
from reports.review.disputes import STILL_HIDDEN
from reports.review.models.requests import NEEDS_CORRECTION, ReaderRequest, State
from reports.review.requests import erasure, letters, periods, remedies, selectors, services
from reports.review.requests.forms import long_text
from reports.review.requests.kinds import GROUNDS, QUESTIONNAIRES


class HandlingForm(forms.Form):
    """One form for the whole screen, so that no button discards what was typed for another."""

    text = long_text(label=gettext_lazy("Answer to the requester"), required=False)
    ground = forms.CharField(
        label=gettext_lazy("Ground, if you refuse"), required=False, widget=forms.Select
    )
    claimant = forms.CharField(
        label=gettext_lazy("The claimant's name as readers will see it"),
        max_length=100,
        required=False,
    )
    statement = long_text(label=gettext_lazy("The statement as it will appear"), required=False)
    page = forms.CharField(
        label=gettext_lazy("Address of the report or other piece that carries it"),
        max_length=2000,
        required=False,
    )
    note = long_text(label=gettext_lazy("Internal note"), required=False)

    def __init__(self, item: ReaderRequest, data: Any = None, **kwargs: Any) -> None:
        super().__init__(data, label_suffix="", **kwargs)
        grounds = [(ground.value, ground.label) for ground in GROUNDS.get(item.kind, ())]
        self.fields["ground"].widget.choices = [("", _("Choose a ground")), *grounds]

    def clean_claimant(self) -> str:
        # Not `required`: the browser would then hold back the screen's other buttons too.
        claimant: str = self.cleaned_data["claimant"]
        if self.data.get("do") == "publish" and not claimant:
            raise forms.ValidationError(remedies.NAME_MISSING)
        return claimant


# What each button has used up. The rest of the form is shown again as it was typed.
_CONSUMES = {
    "answer": ("text",),
    "accept": ("text", "ground"),
    "refuse": ("text", "ground"),
    "unpublish": ("text",),
    "note": ("note",),
    "publish": ("claimant", "statement", "page"),
    "erase": tuple(HandlingForm.base_fields),
}
_EFFECTS = {
    "take": gettext_lazy("The request is now in review."),
    "note": gettext_lazy("The note is saved. The requester doesn't see it."),
    "answer": gettext_lazy("Your message is on the requester's status page."),
    "accept": gettext_lazy("The request is accepted. Your answer is on its status page."),
    "refuse": gettext_lazy("The request is refused. Your answer is on its status page."),
    "complete": gettext_lazy("The request is closed as carried out."),
    "hide": gettext_lazy("The page is hidden. The requester's status page says so."),
    "unhide": gettext_lazy("Readers can see the page again."),
    "publish": gettext_lazy("The statement is now on the public page."),
    "unpublish": gettext_lazy("The statement is taken off the public page."),
    "send-again": gettext_lazy("The e-mail is being sent again."),
    "erase-contact": gettext_lazy("The requester's contact details are erased."),
    "erase": gettext_lazy("The request's contact details and text are erased."),
}


def handle(
    request: HttpRequest, item: ReaderRequest, actor: User, context: dict[str, Any]
) -> HttpResponse:
    # The name isn't offered: a claimant may not want it published.
    initial = {"statement": item.details.wording}
    form, status = HandlingForm(item, initial=initial), 200
    if request.method == "POST":
        form = HandlingForm(item, request.POST)
        button = request.POST.get("do", "")
        try:
            if not form.is_valid():
                raise BadInput(_("Nothing was saved. See the message beside the text."))
            _press(button, item, actor, form.cleaned_data)
        except Refusal as refusal:
            messages.error(request, str(refusal))
            status = refusal.http_status
        else:
            still_hidden = button == "unhide" and item.page and item.page.disputes.exists()
            messages.success(request, STILL_HIDDEN if still_hidden else _EFFECTS[button])
            unsent = {
                name: value
                for name, value in form.cleaned_data.items()
                if value and value != initial.get(name) and name not in _CONSUMES.get(button, ())
            }
            if not unsent:
                return redirect(item.get_desk_url())
            form = HandlingForm(item, initial=initial | unsent)
        item = selectors.all_requests().get(pk=item.pk)
    context = {**context, **_context(item), "form": form}
    return render(request, "requests/desk/request.html", context, status=status)


def _press(button: str, item: ReaderRequest, actor: User, typed: dict[str, str]) -> None:
    text = typed["text"]
    steps: dict[str, Callable[[], None]] = {
        "take": lambda: services.take(item, actor=actor),
        "note": lambda: services.note(item, actor=actor, text=typed["note"]),
        "answer": lambda: services.answer(item, actor=actor, text=text),
        "accept": lambda: services.accept(item, actor=actor, text=text),
        "refuse": lambda: services.refuse(item, actor=actor, text=text, ground=typed["ground"]),
        "complete": lambda: services.complete(item, actor=actor),
        "hide": lambda: remedies.hide_page(item, actor=actor),
        "unhide": lambda: remedies.unhide_page(item, actor=actor),
        "publish": lambda: remedies.publish_statement(
            item,
            actor=actor,
            claimant=typed["claimant"],
            text=typed["statement"],
            page=typed["page"],
        ),
        "unpublish": lambda: remedies.unpublish_statement(item, actor=actor, text=text),
        "send-again": lambda: letters.send_again(item, actor=actor),
        "erase-contact": lambda: erasure.erase(item, actor=actor, contact_only=True),
        "erase": lambda: erasure.erase(item, actor=actor),
    }
    if button not in steps:
        raise BadInput(_("Choose what to do."))
    steps[button]()


def _context(item: ReaderRequest) -> dict[str, Any]:
    questionnaire = QUESTIONNAIRES[item.kind]
    awaits_correction = item.state == State.ACCEPTED and item.kind in NEEDS_CORRECTION
    undelivered = letters.undelivered(item)
    return {
        "title": str(item),
        "item": item,
        "details": item.details,
        "document": item.page,
        "answers": [
            (ask, value)
            for ask in (*questionnaire.asks, *questionnaire.contact)
            if ask.field != "page" and (value := getattr(item.details, ask.field))
        ],
        "events": selectors.log_of(item).reverse(),
        "seems_late": item.awaits_decision and periods.seems_late(item),
        "mailed": can_send() and bool(item.details.email),
        "undelivered": undelivered,
        "is_mail_given_up": any(each.is_given_up for each in undelivered),
        "mediation": periods.mediation_notice(item),
        "awaits_correction": awaits_correction,
        "correction": selectors.correction_since(item) if awaits_correction else None,
        "can_complete": services.can_complete(item),
        "takes_statement": remedies.takes_statement(item),
        "statement": item.statements.filter(removed_at=None).first(),
    }
