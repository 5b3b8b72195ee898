"""The review screen of every kind of document.

The edits and the decision panel are one form, so whatever button is pressed takes the edits along.
"""

import re
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import BadRequest
from django.db import transaction
from django.db.models import QuerySet
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from crcheck.desk import Routes, require, row_or_404
from crcheck.errors import BadInput, Conflict, Refusal
from crcheck.history.diff import brief_diff
from crcheck.korean.text import normalise
from reports.publishing import building, masks, remasking, selectors, views
from reports.publishing.models import Mask
from reports.publishing.page import Step
from reports.review import roles, workflow, worklists
from reports.review.content import only_masks_differ
from reports.review.decisions import (
    APPROVALS,
    REMOVALS,
    DecisionForm,
    after_approval,
    after_closing,
)
from reports.review.desk import DocumentAdmin
from reports.review.models import Action, D, Document, Revision
from reports.review.progress import Progress
from reports.review.search import Search
from reports.review.steps import take_turn

# Steps that can't make a screen stale, so that a collision isn't laid at their actor's door.
HARMLESS = (
    *(Action.ASSIGN, Action.RELEASE, Action.SEND_BACK, Action.REMARK),
    *(Action.HIDE, Action.UNHIDE, Action.DISPUTE, Action.END_DISPUTE),
)


class KindAdmin(DocumentAdmin[D]):
    """Every kind starts from this. For edits, a subclass brings `screen`, `edits` and `save`."""

    edits_masks = False  # whether its own worksheet has the list of marked words
    progress: Progress  # for a kind that routes `progress_view`
    saving_actions: tuple[str, ...] = ("save",)
    search_fields = ["title"]  # shows the box; get_search_results does the work
    show_facets = admin.ShowFacets.NEVER  # Each count would be a pass over all documents.

    def screen(self, request: HttpRequest, document: D, context: dict[str, Any]) -> HttpResponse:
        """The newest revision's page. After a refusal, the context has `refused` and `refusal`."""
        text = document.as_text(document.newest.content)
        return render(request, "review/desk/screen.html", {**context, "text": text})

    def preview(self, request: HttpRequest, document: D) -> HttpResponse:
        """The newest revision in the public template."""
        return render_preview(request, document)

    def edits(self, request: HttpRequest, document: D, seen: Revision) -> Form | None:
        """The posted edits, read against the revision that they were drawn from."""
        return None

    def save(self, request: HttpRequest, document: D, edits: Any, reason: str) -> str | None:
        """Store valid edits. If that starts a job instead, return where to follow it."""
        raise NotImplementedError

    def save_masks(self, request: HttpRequest, document: D, reason: str) -> D:
        """Store what was typed into the masks' panel."""
        lifted, own = request.POST.getlist("unmask"), document.read(document.newest).masked
        typed = (*request.POST.getlist("mask"), *request.POST.getlist("masked"))
        added = [word for word in map(normalise, typed) if word and word not in own]
        if marked := normalise(request.POST.get("mask", "")):
            require(request, roles.EDIT)
            remasking.vouch(document, marked)
        if not (lifted or added):
            return document
        # An approval lifts what its document listed and dropped, so they are listed first.
        for words in ([*own, *added, *lifted], [w for w in (*own, *added) if w not in lifted]):
            document = masks.set_words(
                document,
                actor=require(request, roles.EDIT),
                revision=document.newest.number,
                words=words,
                reason=reason,
            )
        return document

    def after_save(self, request: HttpRequest, document: D, edits: Any) -> None:
        """Tell the editor of anything that their edits cost."""

    def shows_unseen_text(self, request: HttpRequest, document: D, edits: Any) -> bool:
        """Whether saving the edits brought in text that wasn't on the screen."""
        return False

    def check_approval(self, request: HttpRequest, document: D) -> None:
        """Raise a refusal to undo an approval that has just been made."""

    def before_approval(self, request: HttpRequest, document: D) -> None:
        """Raise BadInput if the desk asks for more than the workflow does."""

    def before_closing(self, request: HttpRequest, document: D) -> None:
        """Likewise, once the edits are saved."""

    @admin.display(description=gettext_lazy("title"))
    def headline(self, document: D) -> str:
        return format_html('<span lang="ko">{}</span>', document)

    @admin.display(description=gettext_lazy("drafted"), ordering="pk")
    def drafted(self, document: D) -> str:
        return f"{timezone.localtime(document.created_at):%Y-%m-%d %H:%M}"

    def get_queryset(self, request: HttpRequest) -> QuerySet[D]:
        return super().get_queryset(request).select_related("latest")

    def get_search_results(
        self, request: HttpRequest, queryset: Any, search_term: str
    ) -> tuple[QuerySet[D], bool]:
        return Search(search_term).narrow(queryset), False

    def routes(self) -> Routes:
        return super().routes() | {
            "save": ("<int:pk>/save/", self.submit_view),
            "decide": ("<int:pk>/decide/", self.submit_view),
            "next": ("<int:pk>/next/", require_safe(self.next_view)),
            "preview": ("<int:pk>/preview/", require_safe(self.preview_view)),
        }

    def document(self, request: HttpRequest, pk: int | str) -> D:
        require(request, roles.READ)
        return row_or_404(self.model, pk)

    def start(self, request: HttpRequest, kind: Any, title: object) -> HttpResponse:
        """An add view, for a kind of form whose `save(actor)` makes a document."""
        actor = require(request, roles.EDIT)
        form = kind(request.POST if request.method == "POST" else None)
        if form.is_valid():
            try:
                return redirect(form.save(actor).get_desk_url())
            except BadInput as error:
                form.add_error(None, str(error))
        status = 400 if form.errors else 200
        context = {**self.page_context(request), "title": title, "form": form}
        return render(request, "review/desk/start.html", context, status=status)

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if request.method == "POST":
            return self.submit_view(request, object_id)
        document = self.document(request, object_id)
        worklists.enter(request, self, document)
        return self.screen(request, document, self.screen_context(request, document))

    def history_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        return redirect(f"{self.document(request, object_id).get_desk_url()}#log")

    def preview_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        return self.preview(request, self.document(request, pk))

    def progress_view(self, request: HttpRequest, job_id: int) -> HttpResponse:
        return self.progress.view(self, request, job_id)

    def next_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        document = self.document(request, pk)
        return redirect(worklists.advance(request, worklists.after(request, document)))

    def submit_view(self, request: HttpRequest, pk: int | str) -> HttpResponse:
        document = self.document(request, pk)
        if request.method != "POST":  # as after signing in again
            return redirect(document.get_desk_url())
        edits = self.edits(request, document, drawn_from(request, document))
        data = request.POST.copy()
        for field in edits or ():
            data.pop(field.html_name, None)  # A verdict has a `note` too.
        form = DecisionForm(data, label_suffix="")
        try:
            if not form.is_valid():
                raise BadInput(_("Please correct the errors below."))
            destination = self._act(request, document, form, edits)
        except Refusal as refusal:
            typed = {"decision": form.about(document)} if "reason" in data or "note" in data else {}
            return self.refuse(request, document, edits or form, refusal, **typed)
        return redirect(destination)

    def _act(
        self, request: HttpRequest, document: D, form: DecisionForm, edits: Form | None
    ) -> str:
        """Do all that the pressed button names or none of it, and return where to go next."""
        actor, action = require(request, roles.READ), form.cleaned_data["action"]
        decides = action in (*APPROVALS, *REMOVALS, "close")
        roles.require(actor, roles.DECIDE if decides else roles.EDIT)
        if action in REMOVALS:
            with transaction.atomic():
                # Other edits end with it, but a mask matters to the article's other pages.
                is_current = form.cleaned_data["revision"] == document.newest.number
                masked = self.save_masks(request, document, form.cleaned_data["reason"])
                if is_current:
                    form.cleaned_data["revision"] = masked.newest.number
                messages.success(request, form.remove(masked, actor))
            return document.get_desk_url()
        if action == "restore":  # Edits that the browser kept are shown first, not saved.
            raise Conflict(_("This has changed since you typed these edits."))
        if action not in (*APPROVALS, *self.saving_actions, "preview", "close"):
            raise BadInput(_("Choose what to do with this document."))

        goes_on = action in ("approve_next", "close")
        worklist = worklists.after(request, document) if goes_on else None
        reason, job_url = form.cleaned_data["reason"], None
        with transaction.atomic():
            take_turn()
            document.refresh_from_db()
            form.require_current(document)
            corrects, before = document.is_published, document.latest_id
            marked = set(document.read(document.newest).masked)
            if edits and (action in self.saving_actions or edits.has_changed()):
                if not edits.is_valid():
                    raise BadInput(_("Please correct the errors below."))
                job_url = self.save(request, document, edits, reason)
                document.refresh_from_db()
            document = self.save_masks(request, document, reason)
            saved = document.latest_id != before
            if noted := corrects and "note" in form.changed_data:
                document = workflow.keep_note(document, actor=actor, note=form.cleaned_data["note"])
            unseen = saved and self.shows_unseen_text(request, document, edits)
            if approved := action in APPROVALS and not unseen:
                self.before_approval(request, document)
                document = form.approve(document, actor)
                self.check_approval(request, document)
            elif action == "close":
                self.before_closing(request, document)
                document = form.close(document, actor)

        decided = approved or action == "close"
        if "reason" in form.data:
            _hold_reason(request, document, "" if saved or decided else reason)
        if action == "close":
            messages.success(request, after_closing(request, document))
        elif approved:
            messages.success(request, after_approval(document, corrects))
        elif saved:
            text = _("Saved as revision %(number)d, which readers won't see until it's approved.")
            if set(document.read(document.newest).masked) - marked:
                text = _(
                    "Saved as revision %(number)d. New masks hold at once; readers won't see the "
                    "rest until it's approved."
                )
            messages.success(request, text % {"number": document.newest.number})
        elif noted:
            messages.success(request, _("The correction note is saved."))
        elif action != "preview" and not job_url:
            messages.info(request, _("Nothing was changed."))
        if action in APPROVALS and unseen:
            text = _("Not approved yet: some of this text wasn't on your screen. Read it first.")
            messages.warning(request, text)
        if edits:
            self.after_save(request, document, edits)
        if worklist and decided:
            return worklists.advance(request, worklist)
        return job_url or document.get_desk_url("preview" if action == "preview" else "change")

    def refuse(
        self, request: HttpRequest, document: D, form: Form, refusal: Refusal, **more: Any
    ) -> HttpResponse:
        """The screen as it is now, with the form as it was typed and what changed meanwhile."""
        document.refresh_from_db()
        context = self.screen_context(request, document) | more
        context |= {"refused": form, "refusal": refusal}
        context["missed"] = _missed(document, drawn_from(request, document))
        if isinstance(refusal, Conflict):
            context["collision"] = {"event": document.events.exclude(action__in=HARMLESS).last()}
        response = self.screen(request, document, context)
        response.status_code = refusal.http_status
        return response

    def screen_context(self, request: HttpRequest, document: D) -> dict[str, Any]:
        first = document.first_approval
        held = {
            "note": document.note or (first.reason if first else ""),
            "reason": request.session.get(f"reason:{document.pk}", ""),
        }
        return {
            **self.page_context(request),
            "title": str(document),
            "document": document,
            "revision": document.newest,
            "live": document.live.number if document.live else 0,
            "decision": DecisionForm(initial=held, label_suffix="").about(document),
            "can_edit": document.is_open and request.user.has_perm(roles.EDIT),
            "can_decide": document.is_open and request.user.has_perm(roles.DECIDE),
            "shared_masks": self._masks_panel(request, document),
        }

    def _masks_panel(self, request: HttpRequest, document: D) -> dict[str, Any]:
        own = document.read(document.newest).masked
        # One that only a closed document lists can be lifted from any other.
        rows = sorted(masks.marked_words(document), key=lambda row: _holds(row, document))
        holders = {row.text: row.document if _holds(row, document) else None for row in rows}
        if self.edits_masks:
            holders = {word: holder for word, holder in holders.items() if word not in own}
        lifting = {row.text for row in masks.liftable(document) if document.is_waiting}
        return {
            "holders": [pair for pair in holders.items() if pair[0] not in lifting],
            "own": own,
            "ticked": request.POST.getlist("unmask"),
            "typed": "" if self.edits_masks else request.POST.get("mask", ""),
            "lifting": sorted(lifting),
            "is_all": document.live
            and document.is_waiting
            and not lifting
            and only_masks_differ(document.read(document.newest), document.read(document.live)),
            "has_box": not self.edits_masks,
        }


def drawn_from(request: HttpRequest, document: Document) -> Revision:
    """The revision that a posted form was drawn from, which may be stale by now."""
    number = re.fullmatch(r"[0-9]{1,9}", request.POST.get("revision", ""))
    if seen := number and document.revisions.filter(number=number[0]).first():
        return seen
    raise BadRequest("The form names no revision of this document.")


def _hold_reason(request: HttpRequest, document: Document, reason: str) -> None:
    """A reason stays in its box until there is a step to log it with."""
    request.session.pop(f"reason:{document.pk}", None)
    if reason:
        request.session[f"reason:{document.pk}"] = reason


def _missed(document: Document, seen: Revision) -> str:
    """What changed since."""
    old, new = (document.as_text(revision.content) for revision in (seen, document.newest))
    return brief_diff(old, new) if old != new else ""


def render_preview(request: HttpRequest, document: D, **more: object) -> HttpResponse:
    page, hidden = building.preview(document)
    if document.is_published and document.is_waiting and document.note:
        note = hidden.text(document.note)
        step = Step(
            date=timezone.now(),
            action=Action.CORRECT,
            editor="",
            note=note,
            is_update=document.is_update,
        )
        page = page.model_copy(update={"history": (*page.history, step)})
    related = selectors.related(page, hidden)
    return views.render_page(request, page, related, preview=document.get_desk_url(), **more)


def _holds(row: Mask, document: D) -> bool:
    """Whether the row is another open document's, on whose screen it must be lifted."""
    return row.document_id != document.pk and row.document.is_open
