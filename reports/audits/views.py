"""The public pages. Everything here starts from published_reports()."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from crcheck.engines import site_engine
from crcheck.pagecache.pages import always_fresh
from criteria.models import Category, Question
from reports.audits import labels
from reports.audits.api.output import ReportSerializer
from reports.audits.models import Report
from reports.audits.public.markdown import page_markdown
from reports.audits.public.presentation import public_page
from reports.audits.selectors import Reports, published_reports
from reports.review.models import Revision
from reports.review.pages import absence_notice
from reports.review.requests.periods import deadlines


@require_safe
@always_fresh
def report_page(request: HttpRequest, pk: int) -> HttpResponse:
    report = _whole_reports().filter(pk=pk).first()
    if report is None or report.live is None:
        return absence_notice(request, Report, pk)
    context = page_context(report, report.live, request.GET.get("view", ""))
    return render(request, "audits/report.html", context)


@require_safe
@always_fresh
def report_markdown(request: HttpRequest, pk: int) -> HttpResponse:
    report = get_object_or_404(_whole_reports(), pk=pk)
    assert report.live is not None
    return markdown_download(report, report.live, request.GET.get("view", ""))


@require_safe
@always_fresh
def report_json(request: HttpRequest, pk: int) -> HttpResponse:
    """What the API gives an anonymous caller, also when an editor is signed in."""
    report = get_object_or_404(_whole_reports(), pk=pk)
    return JsonResponse(
        ReportSerializer(report, context={"sees_drafts": False}).data,
        json_dumps_params={"ensure_ascii": False, "indent": 2},
        headers=_attachment(report, "json"),
    )


@require_safe
@always_fresh
def methodology(request: HttpRequest) -> HttpResponse:
    context = {
        "categories": Category.objects.prefetch_related("criteria"),
        "question_count": Question.objects.filter(active=True).count(),
        "uses_claude": site_engine().calls_claude,
        "second_approval": settings.CRCHECK_SECOND_APPROVAL,
        "deadlines": deadlines(),
    }
    return render(request, "audits/methodology.html", context)


def page_context(report: Report, revision: Revision, view: str = "") -> dict[str, Any]:
    """For audits/report.html, which shows text from `page` alone, since `report` isn't masked."""
    return {
        "report": report,
        "page": public_page(report, revision, view),
        "views": labels.VIEWS.values(),
        "helpline": labels.HELPLINE,
    }


def markdown_download(report: Report, revision: Revision, view: str = "") -> HttpResponse:
    return HttpResponse(
        page_markdown(public_page(report, revision, view)),
        content_type="text/markdown; charset=utf-8",
        headers=_attachment(report, "md"),
    )


def _whole_reports() -> Reports:
    """With the article's body, which masking reads."""
    return published_reports().defer(None).prefetch_related("events")


def _attachment(report: Report, extension: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="report-{report.pk}.{extension}"'}
