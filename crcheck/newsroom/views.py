from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.utils.cache import get_conditional_response, patch_cache_control
from django.views.decorators.http import require_safe

from crcheck.newsroom import identity

A_YEAR = 365 * 24 * 3600


@require_safe
def logo(request: HttpRequest) -> HttpResponseBase:
    newsroom = identity.current()
    if not newsroom.logo:
        raise Http404
    etag = f'"{newsroom.logo}"'
    response = get_conditional_response(request, etag) or HttpResponse(
        newsroom.logo_png(), content_type="image/png"
    )
    response["ETag"] = etag
    if request.GET.get("v") == newsroom.logo:  # Another logo has another address.
        patch_cache_control(response, max_age=A_YEAR)
    else:
        patch_cache_control(response, no_cache=True)
    return response
