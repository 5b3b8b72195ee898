"""A deck's images."""

from functools import partial

from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase

from crcheck.errors import Refusal
from reports.cards.models import Deck
from reports.cards.public.page import DeckPage
from reports.cards.rendering import export
from reports.publishing import building, images
from reports.publishing.desk import render_preview
from reports.publishing.drawing import fonts


def slide(request: HttpRequest, page: DeckPage, number: int) -> HttpResponseBase:
    if not 1 <= number <= len(page.content.slides):
        raise Http404

    def image() -> HttpResponse:
        return HttpResponse(_png(request, page, number - 1), content_type="image/png")

    return images.serve(request, image, etag=f'"{page.version}-{number}"')


def all_slides(request: HttpRequest, page: DeckPage) -> HttpResponseBase:
    def archive() -> HttpResponse:
        drawn = [_png(request, page, index) for index in range(len(page.content.slides))]
        return HttpResponse(
            export.zip_of(page.content, drawn),
            content_type="application/zip",
            headers={"Content-Disposition": f'attachment; filename="cards-{page.id}.zip"'},
        )

    return images.serve(request, archive, etag=f'"{page.version}"')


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
            return images.refused(refusal)
        return HttpResponse(image, content_type="image/png")
    try:
        fonts.fonts()
    except fonts.NoFont as refusal:
        return render_preview(request, deck, no_font=str(refusal))
    return render_preview(request, deck, missing=export.missing_glyphs(page.content))


def _png(request: HttpRequest, page: DeckPage, index: int) -> bytes:
    draw = partial(export.slide_png, page.content, index, dated=page.dated)
    return images.kept(request, f"{page.version}:{index}", draw)
