"""Tells static/js/unsaved.js when a form's words are stored, so that the browser drops its copy."""

import re
from collections.abc import Callable

from django.contrib import messages
from django.http import HttpRequest, HttpResponse

View = Callable[[HttpRequest], HttpResponse]


def acknowledge_saves(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        # A redirect means success, unless it leads to the login or carries an error.
        if request.method == "POST" and response.status_code == 302 and request.user.is_staff:
            record = request.POST.get("kept", "")
            if re.fullmatch(r"[0-9a-z]{1,32}", record) and not _has_error(request):
                response.set_cookie(
                    "saved", record, max_age=7 * 86400, samesite="Lax", secure=request.is_secure()
                )
        return response

    return middleware


def _has_error(request: HttpRequest) -> bool:
    # Iterating over the storage would use up the messages, and include earlier requests'.
    queued = getattr(messages.get_messages(request), "_queued_messages", ())
    return any(message.level == messages.ERROR for message in queued)
