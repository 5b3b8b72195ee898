"""What lies below a monitor's address: the rest of its list, and its files."""

from collections.abc import Iterator

from django.core.paginator import Paginator
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.utils.translation import gettext as _

from crcheck import throttles
from reports.monitors.counting.freezing import stored_rows
from reports.monitors.counting.values import Row
from reports.monitors.public import xlsx
from reports.monitors.public.page import LISTED, MonitorPage
from reports.publishing import selectors
from reports.publishing.fields import for_readers
from reports.publishing.images import TooMany, refused
from reports.publishing.kinds import kind_named
from reports.publishing.views import attachment


def public_rows(page: MonitorPage, part: slice | None = None) -> Iterator[Row]:
    """They are too many to be stored with the page, so they get its masks as they are read."""
    if not (page.snapshot and (found := selectors.find(kind_named(page.kind), page.id))):
        raise Http404
    return (
        for_readers(page.as_it_stands(row), found[1]) for row in stored_rows(page.snapshot, part)
    )


def articles(request: HttpRequest, page: MonitorPage) -> HttpResponse:
    listing = Paginator(range(page.counts.total.articles), LISTED).get_page(request.GET.get("page"))
    rows = list(public_rows(page, slice(listing.start_index() - 1, listing.end_index())))
    return render(
        request, "monitors/articles.html", {"monitor": page, "page": listing, "rows": rows}
    )


def as_docx(request: HttpRequest, page: MonitorPage) -> HttpResponse:
    if not throttles.allow(request, "exports"):
        return refused(TooMany(_("Too many requests")))
    return docx_response(page)


def as_xlsx(request: HttpRequest, page: MonitorPage) -> HttpResponseBase:
    if not throttles.allow(request, "exports"):
        return refused(TooMany(_("Too many requests")))
    return xlsx_response(page, public_rows(page))


def docx_response(page: MonitorPage) -> HttpResponse:
    from crcheck.files import word
    from reports.monitors.public import docx

    headers = attachment(page, "docx")
    return HttpResponse(docx.write(page), content_type=word.CONTENT_TYPE, headers=headers)


def xlsx_response(page: MonitorPage, rows: Iterator[Row]) -> FileResponse:
    return FileResponse(
        xlsx.write(page, rows),
        as_attachment=True,
        filename=f"monitor-{page.id}.xlsx",
        content_type=xlsx.CONTENT_TYPE,
    )
