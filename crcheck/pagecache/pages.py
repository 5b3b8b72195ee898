"""The decorator of public views: conditional requests, and a cache that can't go stale."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.template.response import SimpleTemplateResponse
from django.utils.cache import get_conditional_response, patch_cache_control, set_response_etag

from crcheck.pagecache.keeping import for_reader, keep

View = Callable[..., HttpResponseBase]


def always_fresh(view: View) -> View:
    """For a view that only reads, and by nothing but its address and the language."""

    @wraps(view)
    def fresh(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        with for_reader(request):
            response, is_page = keep(
                f"page {request.build_absolute_uri()}",
                lambda: _finished(view(request, *args, **kwargs)),
                only_if=lambda made: made[1] and not made[0].cookies,
            )
        if is_page and isinstance(response, HttpResponse):
            etag = response.get("ETag")
            return get_conditional_response(request, etag, response=response) or response
        return response

    fresh.is_public = True  # type: ignore[attr-defined]  # for the form of readers' requests
    return fresh


def _finished(response: HttpResponseBase) -> tuple[HttpResponseBase, bool]:
    """And whether it is a page. An image brings its own ETag, and has a cache of its own."""
    if isinstance(response, SimpleTemplateResponse):
        response.render()
    # Any other cache must ask us each time, or a withdrawn page would live on in it.
    patch_cache_control(response, no_cache=True)
    if not isinstance(response, HttpResponse) or response.status_code != 200 or "ETag" in response:
        return response, False
    del response["Last-Modified"]  # A withdrawal changes a list without making it newer.
    return set_response_etag(response), True
