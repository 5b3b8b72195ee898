"""The answer to a request that failed on our side. A full disk is named, and costs no words."""

import re
import sys
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers
from django.views import defaults

from crcheck import disk

INSUFFICIENT_STORAGE = 507
# What a person wrote, unlike the ids, choices, tokens and JSON that travel with it.
_TYPED = re.compile(r"""(?!\{\s*"|\[\s*["{]).*?(\s|@|://|[^\x00-\x7f])""", re.DOTALL)


def server_error(request: HttpRequest) -> HttpResponse:
    """Django's `handler500`, which unlike a middleware also hears of other middleware's errors."""
    if not disk.is_full(sys.exception()):
        return defaults.server_error(request)
    response: HttpResponse
    if request.path.startswith("/api/"):
        response = JsonResponse({"detail": disk.full_message()})
    else:
        # Without the request, so that nothing asks the database.
        context = {"cause": disk.full_message(), **_posted(request)}
        response = HttpResponse(render_to_string("507.html", context))
    response.status_code = INSUFFICIENT_STORAGE
    add_never_cache_headers(response)
    return response


def _posted(request: HttpRequest) -> dict[str, Any]:
    """The form, to be sent again with its own CSRF token. A password is never sent back."""
    try:
        posted, has_files = request.POST, bool(request.FILES)
    except OSError:  # An upload didn't fit.
        posted, has_files = QueryDict(), True
    fields = [(name, value) for name, values in posted.lists() for value in values]
    kept = [(name, value) for name, value in fields if "password" not in name]
    return {
        "typed": [value for _name, value in kept if _TYPED.match(value)],
        "fields": kept if kept == fields and not has_files else [],
        "is_post": request.method == "POST",
    }
