"""Reports in the admin. No admin form writes a report: every button calls the workflow.

There are no bulk actions, since each approval is of one revision that somebody read.
"""

import re
from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path
from django.utils import timezone
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe

from crcheck.desk import require
from criteria.models import Severity
from reports.audits.content import SEVERITY_ORDER
from reports.audits.desk import intake, precision, provisions, screen, thorough
from reports.audits.drafting.services import request_audit
from reports.audits.drafting.thorough import is_offered
from reports.audits.models import Report
from reports.audits.public import markdown
from reports.audits.selectors import Reports, all_reports, citing_old_text
from reports.audits.templatetags.audits import finding_badges
from reports.publishing import building
from reports.publishing.desk import render_preview
from reports.review import roles
from reports.review.desk import DocumentAdmin
from reports.review.search import Search

MOST_FOUND = 1000


class SeverityFilter(admin.SimpleListFilter):
    title = _("Most severe finding")
    parameter_name = "worst"
    # As Report.describe numbers them.
    URGENCIES = dict(zip([*SEVERITY_ORDER, "none"], range(3, -1, -1), strict=True))

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [*((key, Severity(key).label) for key in SEVERITY_ORDER), ("none", _("No findings"))]

    def queryset(self, request: HttpRequest, queryset: Any) -> Any:
        urgency = self.URGENCIES.get(self.value() or "")
        return queryset if urgency is None else queryset.filter(urgency=urgency)


class OutdatedFilter(admin.SimpleListFilter):
    title = _("Grounds")
    parameter_name = "outdated"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [("yes", _("Cites a provision that has changed since"))]

    def queryset(self, request: HttpRequest, queryset: Any) -> Any:
        return citing_old_text(queryset) if self.value() else queryset


@admin.register(Report)
class ReportAdmin(DocumentAdmin[Report]):
    list_display = ["headline", "outlet", "findings", "standing", "assigned_to", "drafted"]
    list_filter = [*DocumentAdmin.list_filter, SeverityFilter, OutdatedFilter]
    search_fields = ["article__title"]  # shows the box; get_search_results does the work
    search_help_text = _("Searches headlines, outlets and findings.")
    # Each count would be a pass over all reports.
    show_facets = admin.ShowFacets.NEVER

    @admin.display(description=_("headline"))
    def headline(self, report: Report) -> str:
        return format_html('<span lang="ko">{}</span>', report)

    @admin.display(description=_("outlet"), ordering="article__outlet")
    def outlet(self, report: Report) -> str:
        return format_html('<span lang="ko">{}</span>', report.article.outlet or "–")

    @admin.display(description=_("Findings"), ordering="-urgency")
    def findings(self, report: Report) -> str:
        return finding_badges(report.content)

    @admin.display(description=_("drafted"), ordering="pk")
    def drafted(self, report: Report) -> str:
        return f"{timezone.localtime(report.created_at):%Y-%m-%d %H:%M}"

    def get_queryset(self, request: HttpRequest) -> Reports:
        return all_reports().defer("article__body")

    def get_search_results(
        self, request: HttpRequest, queryset: Any, search_term: str
    ) -> tuple[QuerySet[Report], bool]:
        asked = Search(search_term)
        if not asked.terms or request.GET.keys() - {"q", "p"}:
            return asked.narrow(queryset, within="latest"), False
        # With nothing else to narrow it, a word that most reports hold would read them all.
        revisions = asked.newest_revisions(MOST_FOUND)
        if len(revisions) == MOST_FOUND:
            note = _("Only the most recent matches are listed. Add a word or choose a filter.")
            self.message_user(request, note, messages.WARNING)
        return queryset.filter(latest__in=revisions), False

    def get_urls(self) -> list[URLPattern]:
        routes: dict[str, tuple[str, Any]] = {
            "progress": ("jobs/<int:job_id>/", self.progress_view),
            "preview": ("<int:pk>/preview/", require_safe(self.preview_view)),
            "markdown": ("<int:pk>/markdown/", require_safe(self.markdown_view)),
            "provisions": ("<int:pk>/provisions/", require_safe(self.provisions_view)),
            "precision": ("precision/", require_safe(self.precision_view)),
            "decisions": ("decisions/", require_safe(self.decisions_view)),
            "rerun": ("<int:pk>/rerun/", require_POST(self.rerun_view)),
            "thorough": ("<int:pk>/thorough/", self.thorough_view),
        }
        return [
            path(route, self.admin_site.admin_view(view), name=f"audits_report_{name}")
            for name, (route, view) in routes.items()
        ] + super().get_urls()

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        require(request, roles.EDIT)
        return intake.submit(request, self.page_context(request))

    def progress_view(self, request: HttpRequest, job_id: int) -> HttpResponse:
        require(request, roles.READ)
        return intake.progress(request, job_id, self.page_context(request))

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        context = {**self.page_context(request), "offers_thorough": is_offered()}
        return screen.review(request, _report(request, object_id), context)

    def history_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        report = _report(request, object_id)
        return redirect(f"{report.get_desk_url()}#log")

    def preview_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        report = _report(request, pk)
        return render_preview(request, report)

    def provisions_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        return provisions.search(request, _report(request, pk))

    def markdown_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        report = _report(request, pk)
        return markdown.download(request, building.preview(report)[0])

    def rerun_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        actor = require(request, roles.EDIT)
        job = request_audit(article=_report(request, pk).article, actor=actor, rerun=True)
        return redirect("admin:audits_report_progress", job.pk)

    def thorough_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        require(request, roles.DECIDE)
        return thorough.confirm(request, _report(request, pk), self.page_context(request))

    def precision_view(self, request: HttpRequest) -> HttpResponse:
        require(request, roles.READ)
        return precision.table(request, self.page_context(request))

    def decisions_view(self, request: HttpRequest) -> HttpResponse:
        require(request, roles.READ)
        return precision.download()


def _report(request: HttpRequest, pk: int | str) -> Report:
    require(request, roles.READ)
    if not re.fullmatch(r"[0-9]{1,18}", str(pk)):
        raise Http404
    return get_object_or_404(all_reports(), pk=pk)
