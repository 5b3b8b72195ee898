"""Readers' requests in the admin. They hold personal data, so only editors get in."""

from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from crcheck.desk import DeskAdmin, OptionFilter, require, row_or_404
from reports.review import roles
from reports.review.models.requests import ReaderRequest
from reports.review.requests import desk
from reports.review.requests.selectors import BY_DEADLINE, all_requests


class DeadlineFilter(OptionFilter):
    title = _("Next deadline")
    parameter_name = "due"
    options = {
        "running": (_("Still to do"), Q(due_at__isnull=False)),
        "overdue": (_("Overdue"), lambda rows, user: rows.filter(due_at__lt=timezone.now())),
    }


@admin.register(ReaderRequest)
class RequestAdmin(DeskAdmin[ReaderRequest]):
    view_permission = roles.DECIDE
    list_display = ["name", "deadline", "standing", "subject", "received_at"]
    list_filter = [DeadlineFilter, "kind", "state"]
    list_per_page = 50

    @admin.display(description=_("reader's request"), ordering="pk")
    def name(self, item: ReaderRequest) -> str:
        return str(item)

    @admin.display(description=_("next deadline"), ordering="due_at")
    def deadline(self, item: ReaderRequest) -> str:
        return render_to_string("requests/desk/due.html", {"item": item})

    @admin.display(description=_("status"), ordering="state")
    def standing(self, item: ReaderRequest) -> str:
        return render_to_string("requests/state.html", {"item": item})

    @admin.display(description=_("What it is about"))
    def subject(self, item: ReaderRequest) -> str:
        return Truncator(
            item.document or item.path or item.details.outlet or item.details.url
        ).chars(60)

    def get_queryset(self, request: HttpRequest) -> QuerySet[ReaderRequest]:
        return all_requests()

    def get_ordering(self, request: HttpRequest) -> Any:
        return BY_DEADLINE

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        return super().changelist_view(request, {"title": _("Readers' requests")})

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        actor = require(request, roles.DECIDE)
        return desk.handle(
            request, row_or_404(all_requests(), object_id), actor, self.page_context(request)
        )

    def history_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        require(request, roles.DECIDE)
        return redirect(f"{row_or_404(all_requests(), object_id).get_desk_url()}#log")
