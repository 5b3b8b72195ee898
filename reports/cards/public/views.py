"""The public pages and images of decks. Everything here starts from published_decks()."""

from collections.abc import Callable

from django.core.cache import caches
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils.cache import get_conditional_response
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from crcheck import throttles
from crcheck.errors import Refusal
from crcheck.pagecache.pages import always_fresh
from reports.audits.public.filters import MAX_QUERY
from reports.cards.models import Deck
from reports.cards.public.masking import masks_of
from reports.cards.public.presentation import Shown
from reports.cards.public.selectors import published_decks
from reports.cards.rendering import export, fonts
from reports.cards.schedule import slots
from reports.review.pages import absence_notice
from reports.review.search import Search

PAGE_LENGTH = 12


class TooMany(Refusal):
    http_status = 429


@require_safe
@always_fresh
def deck_list(request: HttpRequest) -> HttpResponse:
    query = request.GET.get("q", "").strip()[:MAX_QUERY]
    found = Search(query).narrow(published_decks(), within="live")
    page = Paginator(found, PAGE_LENGTH).get_page(request.GET.get("page"))
    context: dict[str, object] = {"query": query, "page": page, "decks": Shown.all(list(page))}
    if not query and page.number == 1:
        current = slots.deck_in_slot(published_decks())
        context["current"] = current and Shown.all([current])[0]
        context["upcoming"] = slots.upcoming_times()
    return render(request, "cards/list.html", context)


@require_safe
@always_fresh
def deck_page(request: HttpRequest, pk: int) -> HttpResponse:
    if not (shown := _published(pk)):
        return absence_notice(request, Deck, pk)
    return render(request, "cards/deck.html", {"deck": shown.deck, "page": shown})


@require_safe
@always_fresh
def deck_slide(request: HttpRequest, pk: int, number: int) -> HttpResponseBase:
    if not (shown := _published(pk)):
        return absence_notice(request, Deck, pk)
    if not 1 <= number <= shown.length:
        raise Http404

    def image() -> HttpResponse:
        return HttpResponse(_png(request, shown, number - 1), content_type="image/png")

    return _file(request, image, etag=f'"{shown.version}-{number}"')


@require_safe
@always_fresh
def deck_zip(request: HttpRequest, pk: int) -> HttpResponseBase:
    if not (shown := _published(pk)):
        return absence_notice(request, Deck, pk)

    def archive() -> HttpResponse:
        images = [_png(request, shown, index) for index in range(shown.length)]
        return HttpResponse(
            export.zip_of(shown.content, images),
            content_type="application/zip",
            headers={"Content-Disposition": f'attachment; filename="cards-{pk}.zip"'},
        )

    return _file(request, archive, etag=f'"{shown.version}"')


def preview(request: HttpRequest, deck: Deck) -> HttpResponse:
    """The newest revision's page, or with `?slide=N` its image. The caller checks the role."""
    [masks] = masks_of([deck])
    shown = Shown(deck, masks, preview=True)
    if "slide" in request.GET:
        indexes = {str(index + 1): index for index in range(shown.length)}
        if (index := indexes.get(request.GET["slide"])) is None:
            raise Http404
        draft = not (shown.is_approved and deck.is_public)
        try:
            image = export.slide_png(shown.content, index, draft=draft, dated=shown.dated)
        except Refusal as refusal:
            return _refused(refusal)
        return HttpResponse(image, content_type="image/png")
    context = {"deck": deck, "page": shown, "missing": export.missing_glyphs(shown.content)}
    try:
        fonts.fonts()
    except fonts.NoFont as refusal:
        context["no_font"] = str(refusal)
    return render(request, "cards/deck.html", context)


def _published(pk: int) -> Shown | None:
    return next(iter(Shown.all(list(published_decks().filter(pk=pk)))), None)


def _png(request: HttpRequest, shown: Shown, index: int) -> bytes:
    """Only drawing counts against a reader's limit."""
    cache, key = caches["card-images"], f"{shown.version}:{index}"
    image: bytes | None = cache.get(key)
    if image is None:
        if not throttles.allow(request, "images"):
            raise TooMany(_("Too many requests"))
        image = export.slide_png(shown.content, index, dated=shown.dated)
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
