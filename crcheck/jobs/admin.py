from collections.abc import Iterable

from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from crcheck.desk import ReadOnlyAdmin, Routes, require
from crcheck.errors import Refusal
from crcheck.jobs import services
from crcheck.jobs.models import Job


@admin.register(Job)
class JobAdmin(ReadOnlyAdmin[Job]):
    list_display = ["title", "status", "attempts", "error", "created_by", "created_at"]
    list_filter = ["status", "priority"]
    list_select_related = ["created_by"]
    search_fields = ["title"]
    show_full_result_count = False
    actions = ["retry"]
    fieldsets = [
        (None, {"fields": ["title", "status", "error", "priority", "attempts", "created_by"]}),
        (_("Timings"), {"fields": ["created_at", "due_at", "started_at", "finished_at"]}),
        (
            _("Technical details"),
            {"fields": ["kind", "stage", "payload", "result"], "classes": ["collapse"]},
        ),
    ]

    def routes(self) -> Routes:
        return {"retry": ("<int:pk>/retry/", require_POST(self.retry_view))}

    def retry_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        """The button on the home page."""
        require(request, "jobs.view_job")
        self.retry(request, [get_object_or_404(Job, pk=pk)])
        return redirect("admin:index")

    @admin.action(description=_("Retry the selected failed jobs"))
    def retry(self, request: HttpRequest, queryset: Iterable[Job]) -> None:
        assert isinstance(request.user, User)
        count = 0
        for job in queryset:
            try:
                services.retry(job=job, actor=request.user)
            except Refusal as refusal:
                messages.warning(request, f"{job}: {refusal}")
            else:
                count += 1
        if count:
            done = ngettext(
                "%(count)d job is queued again.", "%(count)d jobs are queued again.", count
            )
            messages.success(request, done % {"count": count})
