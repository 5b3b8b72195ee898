"""The public pages of checks. Everything here starts from published_checks()."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from crcheck.pagecache.pages import always_fresh
from reports.audits.models import Report
from reports.audits.public.views import PAGE_LENGTH
from reports.claims import labels
from reports.claims.models import Check
from reports.claims.public.filters import CheckFilter
from reports.claims.public.markup import structured_data
from reports.claims.public.output import live_pages, public_json
from reports.claims.public.presentation import public_pages
from reports.claims.public.selectors import Checks, published_checks
from reports.claims.public.teasers import teasers
from reports.review.models import Revision
from reports.review.pages import absence_notice


@require_safe
@always_fresh
def check_page(request: HttpRequest, pk: int) -> HttpResponse:
    check = _whole_checks().filter(pk=pk).first()
    if check is None or check.live is None:
        return absence_notice(request, Check, pk)
    return render(request, "claims/check.html", page_context(check, check.live))


@require_safe
@always_fresh
def check_text(request: HttpRequest, pk: int) -> HttpResponse:
    [page] = live_pages([get_object_or_404(_whole_checks(), pk=pk)])
    return HttpResponse(
        page.message, content_type="text/plain; charset=utf-8", headers=_attachment(pk, "txt")
    )


@require_safe
@always_fresh
def check_json(request: HttpRequest, pk: int) -> HttpResponse:
    """What the API gives an anonymous caller, also when an editor is signed in."""
    return JsonResponse(
        public_json(get_object_or_404(_whole_checks(), pk=pk)),
        json_dumps_params={"ensure_ascii": False, "indent": 2},
        headers=_attachment(pk, "json"),
    )


@require_safe
@always_fresh
def check_list(request: HttpRequest) -> HttpResponse:
    filterset = CheckFilter(request.GET, published_checks())
    valid = filterset.is_valid()
    given = {name: value for name, value in filterset.form.cleaned_data.items() if value}
    context: dict[str, Any] = {"form": filterset.form, "given": given, "verdicts": labels.VERDICTS}
    if valid:
        found: Any = filterset.results()
        page = Paginator(found, PAGE_LENGTH).get_page(request.GET.get("page"))
        context |= {"page": page, "teasers": teasers(page)}
    return render(request, "claims/list.html", context, status=200 if valid else 400)


def page_context(check: Check, revision: Revision) -> dict[str, Any]:
    """For claims/check.html, which shows text from `page` alone, since `check` isn't masked."""
    [page] = public_pages([(check, revision)])
    context = {"check": check, "page": page, "data": page.approval and structured_data(page)}
    if check.article:
        reports = Report.objects.published().filter(article__article=check.article.article_id)
        context["report_id"] = reports.order_by("pk").values_list("pk", flat=True).last()
    return context


def _whole_checks() -> Checks:
    """With the article's body, in which speakers are looked up."""
    return published_checks().defer(None)


def _attachment(pk: int, extension: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="check-{pk}.{extension}"'}
