"""The base of every kind of document's admin: its list, and the posts of the "colleagues" panel."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.views.main import ChangeList
from django.contrib.auth.models import User
from django.db.models import Q, prefetch_related_objects
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from crcheck.desk import DeskAdmin, OptionFilter, Routes, require
from crcheck.errors import BadInput, Refusal
from crcheck.history.changes import actor_name
from reports.review import assignments, disputes, forms, queue, roles, workflow
from reports.review.models import D
from reports.review.templatetags.review import status_badge

# Each route's form, the service that takes its fields, and what to say when it is done.
_POSTS: dict[str, tuple[type[forms.PanelForm], Callable[..., object], Any]] = {
    "take": (forms.PanelForm, assignments.take, _("It's yours now.")),
    "assign": (forms.AssignForm, assignments.assign, _("The assignment is saved.")),
    "comment": (forms.CommentForm, assignments.comment, _("Your comment is saved.")),
    "send_back": (forms.SendBackForm, assignments.send_back, _("Sent back with your note.")),
    "hide": (forms.HideForm, workflow.hide, _("Hidden. Readers now see only a notice.")),
    "unhide": (forms.UnhideForm, workflow.unhide, _("Readers can see it again.")),
}


class WaitingFilter(OptionFilter):
    title = _("To do")
    parameter_name = "waiting"
    options = {
        "yes": (_("Waiting for review"), lambda rows, user: rows.waiting()),
        "me": (_("Waiting for me"), lambda rows, user: queue.open_to(user, rows)),
    }


class AssigneeFilter(OptionFilter):
    title = _("assignee")
    parameter_name = "assigned"
    options = {
        "me": (_("Assigned to me"), lambda rows, user: rows.filter(assignee=user)),
        "nobody": (_("Unassigned"), Q(assignee=None)),
    }


class HiddenFilter(OptionFilter):
    title = _("Hiding")
    parameter_name = "hidden"
    options = {
        "yes": (_("Hidden"), Q(hidden_at__isnull=False)),
        "overdue": (
            _("Hidden past the limit"),
            lambda rows, user: rows.filter(pk__in=queue.overdue_hides()),
        ),
    }


class DocumentAdmin(DeskAdmin[D]):
    """A subclass brings `change_view`, whose page shows `{% colleagues document %}`."""

    can_add = True
    list_display = ["__str__", "standing", "assigned_to", "created_at"]
    list_filter = [WaitingFilter, AssigneeFilter, "status", HiddenFilter]
    list_per_page = 25

    @admin.display(description=_("status"), ordering="status")
    def standing(self, document: D) -> str:
        return status_badge(document)

    @admin.display(description=_("assignee"), ordering="assignee")
    def assigned_to(self, document: D) -> str | None:
        return actor_name(document.assignee) if document.assignee else None

    def get_changelist_instance(self, request: HttpRequest) -> ChangeList:
        changelist = super().get_changelist_instance(request)
        # Here, so that it holds whatever a subclass's `get_queryset` selects.
        prefetch_related_objects(list(changelist.result_list), "assignee")
        return changelist

    def routes(self) -> Routes:
        view = require_POST(self.colleagues_view)
        return {
            name: (f"<int:pk>/{name.replace('_', '-')}/", partial(view, name=name))
            for name in _POSTS
        }

    def colleagues_view(self, request: HttpRequest, pk: int, name: str) -> HttpResponse:
        actor: User = require(request, roles.READ)
        document = get_object_or_404(self.model, pk=pk)
        form_class, service, done = _POSTS[name]
        form = form_class(request.POST)
        try:
            if not form.is_valid():
                raise BadInput(_("Please correct the errors below."))
            service(document, actor=actor, **form.cleaned_data)
        except Refusal as refusal:
            document.refresh_from_db()
            context = {
                **self.page_context(request),
                "title": str(document),
                "document": document,
                "refusal": refusal,
                "refused": form,
            }
            return render(request, "review/desk/refused.html", context, status=refusal.http_status)
        if name == "unhide" and document.disputes.exists():
            done = disputes.STILL_HIDDEN
        messages.success(request, done)
        return redirect(f"{document.get_desk_url()}#colleagues")
