"""A report's preview image, as a download."""

from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase

from reports.audits.public.page import ReportPage
from reports.publishing import images


def download(request: HttpRequest, page: ReportPage) -> HttpResponseBase:
    if not (preview := page.preview):
        raise Http404

    def image() -> HttpResponse:
        png = images.kept(request, preview.version, lambda: preview.draw().png())
        return HttpResponse(png, content_type="image/png")

    return images.serve(request, image, etag=f'"{preview.version}"')
