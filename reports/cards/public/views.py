"""A deck's images."""

from collections.abc import Callable

from django.core.cache import caches
from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.utils.cache import get_conditional_response
from django.utils.translation import gettext as _

from crcheck import throttles
from crcheck.errors import Refusal
from reports.cards.models import Deck
from reports.cards.public.page import DeckPage
from reports.cards.rendering import export
from reports.publishing import building
from reports.publishing.desk import render_preview
from reports.publishing.drawing import fonts


class TooMany(Refusal):
    http_status = 429


def slide(request: HttpRequest, page: DeckPage, number: int) -> HttpResponseBase:
    if not 1 <= number <= len(page.content.slides):
        raise Http404

    def image() -> HttpResponse:
        return HttpResponse(_png(request, page, number - 1), content_type="image/png")

    return _file(request, image, etag=f'"{page.version}-{number}"')


def all_slides(request: HttpRequest, page: DeckPage) -> HttpResponseBase:
    def archive() -> HttpResponse:
        images = [_png(request, page, index) for index in range(len(page.content.slides))]
        return HttpResponse(
            export.zip_of(page.content, images),
            content_type="application/zip",
            headers={"Content-Disposition": f'attachment; filename="cards-{page.id}.zip"'},
        )

    return _file(request, archive, etag=f'"{page.version}"')


def preview(request: HttpRequest, deck: Deck) -> HttpResponse:
    """The newest revision's page, or with `?slide=N` its image. The caller checks the role."""
    page, _masks = building.preview(deck)
    if "slide" in request.GET:
        indexes = {str(index + 1): index for index in range(len(page.content.slides))}
        if (index := indexes.get(request.GET["slide"])) is None:
            raise Http404
        try:
            image = export.slide_png(page.content, index, draft=not page.is_live, dated=page.dated)
        except Refusal as refusal:
            return _refused(refusal)
        return HttpResponse(image, content_type="image/png")
    try:
        fonts.fonts()
    except fonts.NoFont as refusal:
        return render_preview(request, deck, no_font=str(refusal))
    return render_preview(request, deck, missing=export.missing_glyphs(page.content))


def _png(request: HttpRequest, page: DeckPage, index: int) -> bytes:
    """Only drawing counts against a reader's limit."""
    cache, key = caches["card-images"], f"{page.version}:{index}"
    image: bytes | None = cache.get(key)
    if image is None:
        if not throttles.allow(request, "images"):
            raise TooMany(_("Too many requests"))
        image = export.slide_png(page.content, index, dated=page.dated)
        cache.set(key, image)
    return image


def _file(request: HttpRequest, make: Callable[[], HttpResponse], *, etag: str) -> HttpResponseBase:
    try:
        response = get_conditional_response(request, etag) or make()
    except Refusal as refusal:
        return _refused(refusal)
    response["ETag"] = etag
    return response


def _refused(refusal: Refusal) -> HttpResponse:
    return HttpResponse(
        str(refusal), content_type="text/plain; charset=utf-8", status=refusal.http_status
    )
