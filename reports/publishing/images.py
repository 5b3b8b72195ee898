"""Serving drawn images: kept by each process, and throttled."""

from collections.abc import Callable

from django.core.cache import caches
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.utils.cache import get_conditional_response
from django.utils.translation import gettext as _

from crcheck import throttles
from crcheck.errors import Refusal


class TooMany(Refusal):
    http_status = 429


def kept(request: HttpRequest, key: str, draw: Callable[[], bytes]) -> bytes:
    """`key` must change with the image. Only drawing counts against a reader's limit."""
    cache = caches["card-images"]
    image: bytes | None = cache.get(key)
    if image is None:
        if not throttles.allow(request, "images"):
            raise TooMany(_("Too many requests"))
        image = draw()
        cache.set(key, image)
    return image


def serve(request: HttpRequest, make: Callable[[], HttpResponse], *, etag: str) -> HttpResponseBase:
    try:
        response = get_conditional_response(request, etag) or make()
    except Refusal as refusal:
        return refused(refusal)
    response["ETag"] = etag
    return response


def refused(refusal: Refusal) -> HttpResponse:
    return HttpResponse(
        str(refusal), content_type="text/plain; charset=utf-8", status=refusal.http_status
    )
