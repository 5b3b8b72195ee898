"""Outlets' answers in the admin: one list, and the screens of one report."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _

from crcheck.desk import DeskAdmin, Routes, require, row_or_404
from reports.audits.models.replies import Answer
from reports.audits.replies import desk
from reports.audits.selectors import all_reports
from reports.review import roles


@admin.register(Answer)
class AnswerAdmin(DeskAdmin[Answer]):
    list_display = ["headline", "status", "channel", "received_at"]
    list_filter = ["status", "channel"]
    list_select_related = ["report"]

    @admin.display(description=_("headline"))
    def headline(self, answer: Answer) -> str:
        return str(answer)

    def routes(self) -> Routes:
        return {
            "report": ("report/<int:pk>/", self.report_view),
            "ask": ("report/<int:pk>/ask/", self.ask_view),
        }

    def report_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        require(request, roles.READ)
        report = get_object_or_404(all_reports(), pk=pk)
        return desk.overview(request, report, self.page_context(request))

    def ask_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        actor = require(request, roles.DECIDE)
        report = get_object_or_404(all_reports(), pk=pk)
        return desk.ask(request, report, actor, self.page_context(request))

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        require(request, roles.READ)
        return redirect(row_or_404(Answer, object_id).get_desk_url())

    def history_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        return self.change_view(request, object_id)
