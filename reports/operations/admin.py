"""The dashboard."""

from datetime import timedelta
from typing import Any

from django.apps import apps
from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from crcheck.desk import DECIDE, DeskAdmin, require
from crcheck.engines import engine_named
from reports.articles.models.feeds import Health
from reports.audits.drafting.engines import THOROUGH
from reports.operations import figures, space
from reports.operations.labels import KINDS
from reports.operations.models import Watch
from reports.operations.watch import call_doctor

WATCH_IS_LATE = timedelta(minutes=5)


@admin.register(Watch)
class Dashboard(DeskAdmin[Watch]):
    view_permission = DECIDE

    def get_urls(self) -> list[URLPattern]:
        staff = self.admin_site.admin_view
        return [
            path("", staff(require_safe(self.page)), name="operations_watch_changelist"),
            path("doctor/", staff(require_POST(self.doctor)), name="operations_watch_doctor"),
        ]

    def page(self, request: HttpRequest) -> HttpResponse:
        require(request, DECIDE)
        context = {**self.page_context(request), "title": _("Dashboard"), **_shown()}
        return TemplateResponse(request, "operations/dashboard.html", context)

    def doctor(self, request: HttpRequest) -> HttpResponse:
        call_doctor(actor=require(request, DECIDE))
        messages.info(request, _("The check is queued. Reload this page to see its result."))
        return redirect("admin:operations_watch_changelist")


def _engine_label(requested: str) -> object:
    return _("Thorough audit") if requested == THOROUGH else engine_named(requested).label


def _shown() -> dict[str, Any]:
    now = figures.measure()
    phases = {"screen": _("Screening"), "diagnose": _("Diagnosis"), "explain": _("Explanation")}
    return {
        "now": now,
        "disk_warning": space.warning(),
        "jobs": [(KINDS.get(kind, kind), ended) for kind, ended in now.jobs.items()],
        "sample": figures.SAMPLE,
        "phases": [
            (_engine_label(engine), label, now.phases[engine, phase])
            for engine in dict.fromkeys(engine for engine, _phase in now.phases)
            for phase, label in phases.items()
            if (engine, phase) in now.phases
        ],
        "review": [(apps.get_model(k)._meta.verbose_name, s) for k, s in now.review.items()],
        "feeds": [(Health(name).label, count) for name, count in now.feeds.items() if count],
        "is_late": now.watch.ran_at and timezone.now() - now.watch.ran_at > WATCH_IS_LATE,
    }
